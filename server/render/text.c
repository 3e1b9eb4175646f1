/* A sentence, then any paths, then a board where one helps and fits.
 *
 * Most cells of most boards are blank. So a board is a copy of the blank one with its coordinates,
 * on which the other cells are stamped, and a batch paints the blank one only when it changes. */
#include "render/render.h"
#include "render/scene.h"

#include <ctype.h>
#include <sys/param.h>

enum {
    STEPS_PER_SENTENCE = 290,
    STEPS_PER_CELL = 10,
    MOST_FILES = 32,
    MOST_RANKS = 64,
    MOST_LINES = MOST_RANKS + 2 /* the largest hexagon has 49 rows */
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
        return STEPS_PER_SENTENCE;
    }
    const struct frame frame = frame_of(answer);
    return STEPS_PER_SENTENCE + (fits(frame) ? frame_area(frame) * STEPS_PER_CELL : 0);
}

struct sign {
    unsigned marks;
    char symbol;
};

/* Each table ends with no marks, and the first row that applies wins. These are for a cell with
 * neither a number nor a piece. */
static const struct sign symbols[] = {
    {MARK_BLOCKED, '#'},  {MARK_START, 'S'},   {MARK_TARGET, 'E'},
    {MARK_STOP, '*'},     {MARK_ASKED, '?'},   {MARK_REACHED | MARK_MOVE | MARK_NEXT, 'o'},
    {MARK_ATTACKED, '!'}, {MARK_AVOIDED, '-'}, {0, '.'},
};

/* Before a piece's letter. */
static const struct sign prefixes[] = {
    {MARK_CAPTURE, 'x'}, {MARK_ATTACKER, '!'}, {MARK_ASKED, '?'},      {MARK_ADDED, '*'},
    {MARK_CHECKED, '+'}, {MARK_HANGING, '@'},  {MARK_THREATENED, '>'}, {0, '\0'},
};

static char sign_of(const struct face *face, const struct sign *signs) {
    while (signs->marks != 0 && !face_has(face, signs->marks)) {
        signs++;
    }
    return signs->symbol;
}

/* Writes it in the room that is given. */
static struct span text_of_cell(const struct scene *scene, size_t index, struct name *room) {
    const struct face *face = &scene->faces[index];
    char *at = room->text;
    if (scene->names_cells) {
        return span_between(at, put_cell(at, scene->view.spelling, scene->view.cells[index].cell));
    }
    if (face->number_count > 0) {
        if (face_has(face, MARK_STOP)) {
            *at++ = '*';
        }
        at = put_number(at, face->numbers[0]);
    }
    if (face_has(face, MARK_PIECE | MARK_ADDED)) {
        if (face_has(face, MARK_PINNED)) {
            *at++ = '=';
        }
        *at = sign_of(face, prefixes);
        at += *at != '\0';
        *at++ = (char)(face->side == KEIMA_BLACK ? tolower(face->letter) : face->letter);
    }
    if (at == room->text) {
        *at++ = sign_of(face, symbols);
    }
    if (face_has(face, MARK_NO) && answer_has_role(scene->answer, ROLE_FAULT)) {
        *at++ = '?';
    }
    return span_between(room->text, at);
}

/* A board with a dot on every cell. Each line is a newline, a gutter for the ranks, and columns. */
struct blank_board {
    int widest;              /* the longest text of a cell that it was measured for */
    int gutter, slot, pitch; /* a cell's text takes a slot, and columns are a pitch apart */
    int line_starts[MOST_LINES], size;
    char text[];
};

static struct blank_board measure(const struct view *view, int widest) {
    struct blank_board blank = {widest, .gutter = view->rank_label_length + (int)strlen(" |")};
    widest = MAX(widest, view->file_label_length);
    switch (view->mesh) {
    case MESH_SQUARES:
        blank.slot = blank.pitch = MAX(widest + 1, 3);
        break;
    case MESH_UPRIGHT_FILES:
        blank.slot = blank.pitch = widest + 2;
        blank.gutter = 0;
        break;
    case MESH_LEVEL_RANKS:
        blank.pitch = MAX(widest / 2 + 1, 2);
        blank.slot = 2 * blank.pitch;
        break;
    }
    return blank;
}

/* The offset just past a place's text. */
static int end_of(const struct blank_board *blank, struct place place) {
    return blank->line_starts[place.row] + 1 + blank->gutter + blank->slot +
           place.column * blank->pitch;
}

/* Right-aligned. The text is too short to be worth a call to memcpy(). */
static void stamp(char *end, struct span text) {
    while (text.size > 0) {
        *--end = text.at[--text.size];
    }
}

/* Upright files have no room for rank numbers, which would read as distances; so a file that does
 * not begin at rank 1 is named by its lowest cell. */
static void paint_label(struct blank_board *blank, const struct view *view,
                        const struct shown_cell *shown, struct axis_label *label) {
    if (label->is_file) {
        const int rule = view->mesh == MESH_SQUARES;
        const struct place place = {shown->place.column + label->step.column,
                                    shown->place.row + label->step.row + rule};
        if (view->mesh == MESH_UPRIGHT_FILES && shown->cell.rank != 1) {
            label->name = cell_name(view->spelling, shown->cell);
        }
        stamp(blank->text + end_of(blank, place), span_of(label->name.text));
    } else if (blank->gutter > 0) {
        char *bar = blank->text + blank->line_starts[shown->place.row] + blank->gutter;
        *bar = '|';
        stamp(bar - 1, span_of(label->name.text));
    }
}

/* Paints on lines of one length, and then trims them. Null without memory. */
static const struct blank_board *paint_blank_board(struct buffer *memory, const struct view *view,
                                                   int widest) {
    const struct blank_board measured = measure(view, widest);
    const int lines = view->rows + 2;
    const int length = 1 + measured.gutter + measured.slot + view->columns * measured.pitch;
    assert(lines <= MOST_LINES);
    const size_t room = sizeof measured + (size_t)lines * (size_t)length;
    if (buffer_room(memory, room) == NULL) {
        return NULL;
    }
    struct blank_board *blank = memset(memory->bytes, ' ', room);
    memcpy(blank, &measured, offsetof(struct blank_board, text));
    for (int row = 0; row < lines; row++) {
        blank->line_starts[row] = row * length;
        blank->text[blank->line_starts[row]] = '\n';
    }
    for (const struct shown_cell *shown = view->cells; shown < view->cells + view->count; shown++) {
        struct axis_label labels[MOST_AXIS_LABELS];
        for (size_t i = view_axis_labels(view, shown, labels); i-- > 0;) {
            paint_label(blank, view, shown, &labels[i]);
        }
        blank->text[end_of(blank, shown->place) - 1] = '.';
    }
    if (view->mesh == MESH_SQUARES) {
        char *corner = blank->text + blank->line_starts[view->rows] + blank->gutter;
        *corner = '+';
        memset(corner + 1, '-', (size_t)view->columns * (size_t)blank->pitch);
    }
    for (int row = 0; row < lines; row++) {
        const char *line = blank->text + blank->line_starts[row];
        int size = length;
        while (size > 0 && is_blank(line[size - 1])) {
            size--;
        }
        blank->line_starts[row] = blank->size;
        memmove(blank->text + blank->size, line, (size_t)size);
        blank->size += size;
    }
    return blank;
}

static void draw(struct buffer *out, const struct scene *scene) {
    const struct view *view = &scene->view;
    struct name room;
    uint16_t marked[MOST_FILES * MOST_RANKS];
    size_t count = 0;
    int widest = 1;
    for (size_t i = 0; i < view->count; i++) {
        if (scene->faces[i].marks != 0 || scene->faces[i].number_count > 0 || scene->names_cells) {
            const int width = (int)text_of_cell(scene, i, &room).size;
            widest = MAX(widest, width);
            marked[count++] = (uint16_t)i;
        }
    }
    struct buffer *memory = &scene->answer->kept->blank_board;
    const struct blank_board *blank = (const void *)memory->bytes;
    widest = view->mesh == MESH_SQUARES ? MAX(widest, 2) : widest; /* which take the same room */
    if (blank == NULL || scene->has_new_view || blank->widest != widest) {
        memory->quota = out->quota;
        blank = paint_blank_board(memory, view, widest);
    }
    char *board = blank == NULL ? NULL : buffer_room(out, 1 + (size_t)blank->size);
    if (board == NULL) {
        out->failed = true;
        return;
    }
    *board++ = '\n';
    buffer_keep(out, mempcpy(board, blank->text, (size_t)blank->size));
    for (size_t i = 0; i < count; i++) {
        stamp(board + end_of(blank, view->cells[marked[i]].place),
              text_of_cell(scene, marked[i], &room));
    }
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
    }
}
