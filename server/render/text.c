/* A sentence, then any paths, then a board where one helps and fits. */
#include "render/drawing.h"
#include "render/render.h"
#include "render/scene.h"

enum {
    STEPS_PER_CELL = 40,
    MOST_FILES = 32,
    MOST_RANKS = 64
};

bool text_spans_lines(const struct answer *answer) {
    return spread_of(answer) != NO_FIELD;
}

static bool text_draws_board(const struct answer *answer) {
    const enum field spread = spread_of(answer);
    if (spread == NO_FIELD ||
        (spread != FIELD_DISTANCES && answer_cells(answer, spread).count == 0)) {
        return false;
    }
    const struct frame frame = frame_of(answer);
    return frame.files <= MOST_FILES && frame.ranks <= MOST_RANKS;
}

uint64_t text_estimate(const struct answer *answer) {
    return text_draws_board(answer) ? frame_area(frame_of(answer)) * STEPS_PER_CELL : 0;
}

static struct name face_of(const struct scene *scene, const struct tile *tile) {
    if (answer_has(scene->answer, FIELD_HEX_CELLS)) {
        return cell_name(scene->answer->question, tile->cell, false);
    }
    struct name face = {"."};
    if ((tile->marks & MARK_BLOCKED) != 0) {
        face.text[0] = '#';
    } else if (tile->label != NO_LABEL) {
        face.text[0] = '*';
        *put_number(face.text + ((tile->marks & MARK_STOP) != 0), tile->label) = '\0';
    }
    return face;
}

static size_t wider(size_t width, struct name name) {
    return strlen(name.text) > width ? strlen(name.text) : width;
}

/* Lines of equal length to write into anywhere: a gutter, then a slot for each file. */
struct canvas {
    char *characters;
    size_t gutter, slot, line_length;
};

static struct canvas measure(const struct scene *scene) {
    const struct tile *first = scene->tiles;
    const struct tile *last = &scene->tiles[scene->tile_count - 1];
    size_t widest = wider(wider(0, scene_file_label(scene, first->cell.file)),
                          scene_file_label(scene, last->cell.file));
    for (const struct tile *tile = first; tile <= last; tile++) {
        widest = wider(widest, face_of(scene, tile));
    }
    struct canvas canvas = {.slot = widest + (scene->hexagonal || widest == 1 ? 2 : 1)};
    if (!scene->hexagonal) {
        canvas.gutter = wider(wider(0, scene_rank_label(scene, first->cell.rank)),
                              scene_rank_label(scene, last->cell.rank)) +
                        strlen(" |");
    }
    canvas.line_length = canvas.gutter + (size_t)scene->frame.files * canvas.slot;
    return canvas;
}

/* Right-aligned, ending just before the given place. */
static void stamp(struct canvas canvas, int row, size_t end, const char *text) {
    const struct span span = span_of(text);
    memcpy(canvas.characters + (size_t)row * canvas.line_length + end - span.size, span.at,
           span.size);
}

static void paint(struct canvas canvas, const struct scene *scene) {
    for (size_t i = 0; i < scene->tile_count; i++) {
        const struct tile *tile = &scene->tiles[i];
        const size_t end = canvas.gutter + (size_t)(tile->column + 1) * canvas.slot;
        stamp(canvas, tile->row, end, face_of(scene, tile).text);
        if (tile->cell.rank == scene->frame.first.rank) {
            stamp(canvas, tile->row + 2, end, scene_file_label(scene, tile->cell.file).text);
        }
        if (tile->column == 0 && !scene->hexagonal) {
            stamp(canvas, tile->row, canvas.gutter - 2,
                  scene_rank_label(scene, tile->cell.rank).text);
            stamp(canvas, tile->row, canvas.gutter, "|");
        }
    }
    if (!scene->hexagonal) {
        memset(canvas.characters + (size_t)scene->rows * canvas.line_length + canvas.gutter, '-',
               canvas.line_length - canvas.gutter);
        stamp(canvas, scene->rows, canvas.gutter, "+");
    }
}

static void draw(struct buffer *out, const struct scene *scene) {
    struct canvas canvas = measure(scene);
    const size_t lines = (size_t)scene->rows + 2;
    struct buffer memory = {.quota = out->quota};
    if (!buffer_resize(&memory, lines * canvas.line_length)) {
        out->failed = true;
        return;
    }
    canvas.characters = memset(memory.bytes, ' ', memory.capacity);
    paint(canvas, scene);
    buffer_add_char(out, '\n');
    for (size_t row = 0; row < lines; row++) {
        const char *start = canvas.characters + row * canvas.line_length;
        struct span ink = span_trim((struct span){start, canvas.line_length});
        buffer_add_char(out, '\n');
        buffer_add(out, start, (size_t)(ink.at - start) + ink.size);
    }
    buffer_free(&memory);
}

void render_text(struct buffer *out, const struct answer *answer) {
    const struct question *question = answer->question;
    question->route->kind->describe(out, answer);
    const enum field spread = spread_of(answer);
    if (spread == NO_FIELD ||
        (spread != FIELD_DISTANCES && answer_cells(answer, spread).count == 0)) {
        return;
    }
    const bool drawn = text_draws_board(answer);
    if (spread == FIELD_PATHS || spread == FIELD_PATH || !drawn) {
        buffer_add_char(out, '\n');
        render_value(out, answer, spread);
    }
    struct scene scene;
    if (drawn && scene_build(&scene, answer, out)) {
        draw(out, &scene);
        scene_free(&scene);
    }
}
