/* A sentence, then any paths, then a board where one helps and fits. */
#include "render/drawing.h"
#include "render/render.h"
#include "render/scene.h"

#include <sys/param.h>

enum {
    STEPS_PER_CELL = 40,
    MOST_FILES = 32,
    MOST_RANKS = 64
};

enum listing {
    LISTED_ALWAYS,
    LISTED_WITHOUT_BOARD,
    LISTED_NEVER /* the sentence has it */
};

/* The fields that are shown on a board. An answer has at most one. */
static const struct spread {
    enum field field;
    enum listing listing;
} spreads[] = {
    {FIELD_PATH, LISTED_ALWAYS},
    {FIELD_PATHS, LISTED_ALWAYS},
    {FIELD_TOUR, LISTED_WITHOUT_BOARD},
    {FIELD_DISTANCES, LISTED_WITHOUT_BOARD},
    {FIELD_HEX_CELLS, LISTED_WITHOUT_BOARD},
    {FIELD_REACH, LISTED_WITHOUT_BOARD},
    {FIELD_ATTACKED, LISTED_WITHOUT_BOARD},
    {FIELD_PIECES, LISTED_WITHOUT_BOARD},
    {FIELD_ATTACKERS, LISTED_NEVER},
    {FIELD_PAIRS, LISTED_NEVER},
};

static const struct spread *spread_of(const struct answer *answer) {
    for (size_t i = 0; i < sizeof spreads / sizeof *spreads; i++) {
        if (answer_has(answer, spreads[i].field)) {
            return &spreads[i];
        }
    }
    return NULL;
}

bool text_spans_lines(const struct answer *answer) {
    return spread_of(answer) != NULL;
}

static bool says_more(const struct answer *answer) {
    const struct spread *spread = spread_of(answer);
    if (spread == NULL || answer->values[spread->field].is_null) {
        return false;
    }
    return spread->field != FIELD_PATHS || answer_cells(answer, FIELD_PATHS).count > 0;
}

static bool fits(struct frame frame) {
    return frame.files <= MOST_FILES && frame.ranks <= MOST_RANKS;
}

uint64_t text_estimate(const struct answer *answer) {
    if (!says_more(answer)) {
        return 0;
    }
    const struct frame frame = frame_of(answer);
    return fits(frame) ? frame_area(frame) * STEPS_PER_CELL : 0;
}

/* For a cell with neither a number nor a piece; the first that applies. */
static char symbol_of(const struct face *face) {
    static const struct {
        enum mark mark;
        char symbol;
    } symbols[] = {{MARK_BLOCKED, '#'},  {MARK_START, 'S'},  {MARK_TARGET, 'E'},
                   {MARK_STOP, '*'},     {MARK_ASKED, '?'},  {MARK_REACHED, 'o'},
                   {MARK_ATTACKED, '!'}, {MARK_AVOIDED, '-'}};
    for (size_t i = 0; i < sizeof symbols / sizeof *symbols; i++) {
        if (face_has(face, symbols[i].mark)) {
            return symbols[i].symbol;
        }
    }
    return '.';
}

static char *put_piece(char *at, const struct face *face) {
    if (face_has(face, MARK_CAPTURE)) {
        *at++ = 'x';
    } else if (face_has(face, MARK_ATTACKER)) {
        *at++ = '!';
    } else if (face_has(face, MARK_ASKED)) {
        *at++ = '?';
    }
    *at++ = occupant_letter((keima_occupant){.piece = face->piece, .side = face->side});
    return at;
}

static struct name text_of_tile(const struct scene *scene, size_t index) {
    if (answer_has(scene->answer, FIELD_HEX_CELLS)) {
        return cell_name(scene->answer->question, scene->layout.tiles[index].cell, false);
    }
    const struct face *face = &scene->faces[index];
    struct name name;
    char *at = name.text;
    if (face->number_count > 0) {
        if (face_has(face, MARK_STOP)) {
            *at++ = '*';
        }
        at = put_number(at, face->numbers[0]);
    }
    if (face_has(face, MARK_PIECE)) {
        at = put_piece(at, face);
    }
    if (at == name.text) {
        *at++ = symbol_of(face);
    }
    *at = '\0';
    return name;
}

/* Lines of equal length to write into anywhere: a gutter for the ranks, then the columns. */
struct canvas {
    char *characters;
    int gutter, slot, pitch; /* a cell's text takes a slot, and columns are a pitch apart */
    int line_length;
};

static struct canvas measure(const struct scene *scene) {
    const struct layout *layout = &scene->layout;
    int widest = layout_file_label_length(layout);
    for (size_t i = 0; i < layout->count; i++) {
        widest = MAX(widest, (int)strlen(text_of_tile(scene, i).text));
    }
    struct canvas canvas = {.gutter = layout_rank_label_length(layout) + (int)strlen(" |")};
    switch (layout->lattice) {
    case LATTICE_SQUARES:
        canvas.slot = canvas.pitch = MAX(widest + 1, 3);
        break;
    case LATTICE_UPRIGHT_FILES:
        canvas.slot = canvas.pitch = widest + 2;
        canvas.gutter = 0;
        break;
    case LATTICE_LEVEL_RANKS:
        canvas.pitch = MAX(widest / 2 + 1, 2);
        canvas.slot = 2 * canvas.pitch;
        break;
    }
    canvas.line_length = canvas.gutter + canvas.slot + layout->columns * canvas.pitch;
    return canvas;
}

/* Right-aligned, ending just before the given place. */
static void stamp(struct canvas canvas, int row, int end, const char *text) {
    const struct span span = span_of(text);
    memcpy(canvas.characters + row * canvas.line_length + end - span.size, span.at, span.size);
}

static int end_of_column(struct canvas canvas, int column) {
    return canvas.gutter + canvas.slot + column * canvas.pitch;
}

/* Upright files have no room for rank numbers, which would read as distances; so a file that does
 * not begin at rank 1 is named by its lowest cell. */
static void paint_label(struct canvas canvas, const struct layout *layout, const struct tile *tile,
                        struct axis_label label) {
    if (label.is_file) {
        const int rule = layout->lattice == LATTICE_SQUARES;
        if (layout->lattice == LATTICE_UPRIGHT_FILES && tile->cell.rank != 1) {
            label.name = cell_name(layout->question, tile->cell, false);
        }
        stamp(canvas, tile->place.row + label.step.row + rule,
              end_of_column(canvas, tile->place.column + label.step.column), label.name.text);
    } else if (canvas.gutter > 0) {
        stamp(canvas, tile->place.row, canvas.gutter - 2, label.name.text);
        stamp(canvas, tile->place.row, canvas.gutter, "|");
    }
}

static void paint(struct canvas canvas, const struct scene *scene) {
    const struct layout *layout = &scene->layout;
    for (size_t i = 0; i < layout->count; i++) {
        const struct tile *tile = &layout->tiles[i];
        struct axis_label labels[MOST_AXIS_LABELS];
        for (size_t label = layout_axis_labels(layout, tile, labels); label-- > 0;) {
            paint_label(canvas, layout, tile, labels[label]);
        }
        stamp(canvas, tile->place.row, end_of_column(canvas, tile->place.column),
              text_of_tile(scene, i).text);
    }
    if (layout->lattice == LATTICE_SQUARES) {
        memset(canvas.characters + layout->rows * canvas.line_length + canvas.gutter, '-',
               (size_t)layout->columns * (size_t)canvas.pitch);
        stamp(canvas, layout->rows, canvas.gutter, "+");
    }
}

static void draw(struct buffer *out, const struct scene *scene) {
    struct canvas canvas = measure(scene);
    const size_t lines = (size_t)scene->layout.rows + 2;
    const size_t length = (size_t)canvas.line_length;
    struct buffer memory = {.quota = out->quota};
    if (!buffer_resize(&memory, lines * length)) {
        out->failed = true;
        return;
    }
    canvas.characters = memset(memory.bytes, ' ', memory.capacity);
    paint(canvas, scene);
    buffer_add_char(out, '\n');
    for (size_t row = 0; row < lines; row++) {
        const char *start = canvas.characters + row * length;
        const struct span ink = span_trim((struct span){start, length});
        if (ink.size > 0) {
            buffer_add_char(out, '\n');
            buffer_add(out, start, (size_t)(ink.at - start) + ink.size);
        }
    }
    buffer_free(&memory);
}

void render_text(struct buffer *out, const struct answer *answer) {
    answer->question->route->kind->describe(out, answer);
    if (!says_more(answer)) {
        return;
    }
    const struct spread *spread = spread_of(answer);
    const bool drawn = fits(frame_of(answer));
    if (spread->listing == LISTED_ALWAYS || (spread->listing == LISTED_WITHOUT_BOARD && !drawn)) {
        buffer_add_char(out, '\n');
        render_value(out, answer, spread->field);
    }
    struct scene scene;
    if (drawn && scene_build(&scene, answer, out)) {
        draw(out, &scene);
        scene_free(&scene);
    }
}
