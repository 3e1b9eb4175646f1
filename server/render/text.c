/* A sentence, then any paths, then a board where one helps and fits. */
#include "render/render.h"
#include "render/scene.h"

#include <ctype.h>
#include <sys/param.h>

enum {
    STEPS_PER_CELL = 40,
    MOST_FILES = 32,
    MOST_RANKS = 64
};

/* The field that the text shows under its sentence, or NO_FIELD. */
static enum field shown_field(const struct answer *answer) {
    FOR_EACH_FIELD(each, answer) {
        if (fields[each].text != TEXT_NOTHING) {
            return each;
        }
    }
    return NO_FIELD;
}

bool text_spans_lines(const struct answer *answer) {
    return shown_field(answer) != NO_FIELD;
}

static bool says_more(const struct answer *answer) {
    const enum field field = shown_field(answer);
    if (field == NO_FIELD || answer_says_none(answer)) {
        return false;
    }
    return fields[field].text != TEXT_LIST_AND_BOARD || fields[field].shape == SHAPE_GAME_MOVES ||
           answer_cells(answer, field).count > 0;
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

struct sign {
    unsigned marks;
    const char *text;
};

/* Each table ends with no marks, and the first row that applies wins. These are for a cell with
 * neither a number nor a piece. */
static const struct sign symbols[] = {
    {MARK_BLOCKED, "#"},  {MARK_START, "S"},   {MARK_TARGET, "E"},
    {MARK_STOP, "*"},     {MARK_ASKED, "?"},   {MARK_REACHED | MARK_MOVE | MARK_NEXT, "o"},
    {MARK_ATTACKED, "!"}, {MARK_AVOIDED, "-"}, {0, "."},
};

/* Before a piece's letter. */
static const struct sign prefixes[] = {
    {MARK_CAPTURE, "x"}, {MARK_ATTACKER, "!"}, {MARK_ASKED, "?"},      {MARK_ADDED, "*"},
    {MARK_CHECKED, "+"}, {MARK_HANGING, "@"},  {MARK_THREATENED, ">"}, {0, ""},
};

static const char *sign_of(const struct face *face, const struct sign *signs) {
    while (signs->marks != 0 && !face_has(face, signs->marks)) {
        signs++;
    }
    return signs->text;
}

static char *put_piece(char *at, const struct face *face) {
    if (face_has(face, MARK_PINNED)) {
        *at++ = '=';
    }
    at = stpcpy(at, sign_of(face, prefixes));
    *at++ = (char)(face->side == KEIMA_BLACK ? tolower(face->letter) : face->letter);
    return at;
}

static struct name text_of_cell(const struct scene *scene, size_t index) {
    if (scene->names_cells) {
        return cell_name(scene->view.spelling, scene->view.cells[index].cell);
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
    if (face_has(face, MARK_PIECE | MARK_ADDED)) {
        at = put_piece(at, face);
    }
    if (at == name.text) {
        at = stpcpy(at, sign_of(face, symbols));
    }
    if (face_has(face, MARK_NO) && answer_has_role(scene->answer, ROLE_FAULT)) {
        *at++ = '?';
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
    const struct view *view = &scene->view;
    int widest = view_file_label_length(view);
    for (size_t i = 0; i < view->count; i++) {
        widest = MAX(widest, (int)strlen(text_of_cell(scene, i).text));
    }
    struct canvas canvas = {.gutter = view_rank_label_length(view) + (int)strlen(" |")};
    switch (view->mesh) {
    case MESH_SQUARES:
        canvas.slot = canvas.pitch = MAX(widest + 1, 3);
        break;
    case MESH_UPRIGHT_FILES:
        canvas.slot = canvas.pitch = widest + 2;
        canvas.gutter = 0;
        break;
    case MESH_LEVEL_RANKS:
        canvas.pitch = MAX(widest / 2 + 1, 2);
        canvas.slot = 2 * canvas.pitch;
        break;
    }
    canvas.line_length = canvas.gutter + canvas.slot + view->columns * canvas.pitch;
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
static void paint_label(struct canvas canvas, const struct view *view,
                        const struct shown_cell *shown, struct axis_label label) {
    if (label.is_file) {
        const int rule = view->mesh == MESH_SQUARES;
        if (view->mesh == MESH_UPRIGHT_FILES && shown->cell.rank != 1) {
            label.name = cell_name(view->spelling, shown->cell);
        }
        stamp(canvas, shown->place.row + label.step.row + rule,
              end_of_column(canvas, shown->place.column + label.step.column), label.name.text);
    } else if (canvas.gutter > 0) {
        stamp(canvas, shown->place.row, canvas.gutter - 2, label.name.text);
        stamp(canvas, shown->place.row, canvas.gutter, "|");
    }
}

static void paint(struct canvas canvas, const struct scene *scene) {
    const struct view *view = &scene->view;
    for (size_t i = 0; i < view->count; i++) {
        const struct shown_cell *shown = &view->cells[i];
        struct axis_label labels[MOST_AXIS_LABELS];
        for (size_t label = view_axis_labels(view, shown, labels); label-- > 0;) {
            paint_label(canvas, view, shown, labels[label]);
        }
        stamp(canvas, shown->place.row, end_of_column(canvas, shown->place.column),
              text_of_cell(scene, i).text);
    }
    if (view->mesh == MESH_SQUARES) {
        memset(canvas.characters + view->rows * canvas.line_length + canvas.gutter, '-',
               (size_t)view->columns * (size_t)canvas.pitch);
        stamp(canvas, view->rows, canvas.gutter, "+");
    }
}

static void draw(struct buffer *out, const struct scene *scene) {
    struct canvas canvas = measure(scene);
    const size_t lines = (size_t)scene->view.rows + 2;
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
    const enum field field = shown_field(answer);
    const bool drawn = fits(frame_of(answer));
    const bool is_listed = fields[field].text == TEXT_LIST_AND_BOARD ||
                           (fields[field].text == TEXT_BOARD_OR_LIST && !drawn);
    if (is_listed && answer_list_length(answer, field) > 0) {
        buffer_add_char(out, '\n');
        render_value(out, answer, field);
    }
    struct scene scene;
    if (drawn && scene_build(&scene, answer, out)) {
        draw(out, &scene);
        scene_free(&scene);
    }
}
