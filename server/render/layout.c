#include "render/layout.h"

#include <limits.h>
#include <stdlib.h>
#include <sys/param.h>

enum {
    MARGIN = 2 /* cells shown around the answer on the infinite board */
};

struct bounds {
    keima_cell least, most;
};

static void include(struct bounds *bounds, keima_cells cells) {
    for (size_t i = 0; i < cells.count; i++) {
        const keima_cell cell = cells.at[i];
        bounds->least.file = MIN(bounds->least.file, cell.file);
        bounds->least.rank = MIN(bounds->least.rank, cell.rank);
        bounds->most.file = MAX(bounds->most.file, cell.file);
        bounds->most.rank = MAX(bounds->most.rank, cell.rank);
    }
}

static bool is_picture(const struct question *question) {
    return question->output.format == FORMAT_SVG;
}

static struct frame frame_around(const struct answer *answer) {
    static const enum parameter shown[] = {P_FROM, P_TO, P_CELL, P_STOPS};
    struct bounds bounds = {{INT64_MAX, INT64_MAX}, {INT64_MIN, INT64_MIN}};
    for (size_t i = 0; i < sizeof shown / sizeof *shown; i++) {
        include(&bounds, question_cells(answer->question, shown[i]));
    }
    if (is_picture(answer->question)) {
        include(&bounds, answer->question->marks);
        include(&bounds, answer->question->arrows);
    }
    for (enum field field = 0; field < FIELD_COUNT; field++) {
        if (fields[field].shape == SHAPE_CELLS || fields[field].shape == SHAPE_ROWS) {
            include(&bounds, answer_cells(answer, field));
        }
    }
    if (answer_has(answer, FIELD_PIECES) || answer_has(answer, FIELD_PAIRS)) {
        const keima_occupants pieces = answer->question->position.occupants;
        for (size_t i = 0; i < pieces.count; i++) {
            include(&bounds, (keima_cells){&pieces.at[i].cell, 1});
        }
    }
    if (bounds.least.file > bounds.most.file) {
        bounds = (struct bounds){{1, 1}, {1, 1}};
    }
    return (struct frame){{bounds.least.file - MARGIN, bounds.least.rank - MARGIN},
                          bounds.most.file - bounds.least.file + 1 + 2 * MARGIN,
                          bounds.most.rank - bounds.least.rank + 1 + 2 * MARGIN};
}

struct frame frame_of(const struct answer *answer) {
    const keima_board board = answer->question->position.board;
    if (board.shape == KEIMA_INFINITE) {
        return frame_around(answer);
    }
    if (board.shape == KEIMA_RECTANGLE) {
        return (struct frame){{1, 1}, board.width, board.height};
    }
    struct frame frame = {{1, 1}, keima_file_count(board), 0};
    for (int64_t file = 1; file <= frame.files; file++) {
        const int64_t top = keima_first_rank(board, file) + keima_rank_count(board, file) - 1;
        frame.ranks = MAX(frame.ranks, top);
    }
    return frame;
}

uint64_t frame_area(struct frame frame) {
    if (frame.files > INT32_MAX || frame.ranks > INT32_MAX) {
        return UINT64_MAX;
    }
    return (uint64_t)(frame.files * frame.ranks);
}

static void arrange_squares(struct layout *layout) {
    const struct frame frame = layout->frame;
    const keima_board plane = {.shape = KEIMA_INFINITE};
    keima_color colors[2];
    keima_cell_color(plane, (keima_cell){0, 0}, &colors[0]);
    keima_cell_color(plane, (keima_cell){0, 1}, &colors[1]);
    layout->lattice = LATTICE_SQUARES;
    layout->columns = (int)frame.files;
    layout->rows = (int)frame.ranks;
    layout->to_left = (struct place){-1, 0};
    layout->to_foot = (struct place){0, 1};
    for (int column = 0; column < layout->columns; column++) {
        for (int up = 0; up < layout->rows; up++) {
            const keima_cell cell = {frame.first.file + column, frame.first.rank + up};
            layout->tiles[layout->count++] = (struct tile){
                cell, {column, layout->rows - 1 - up}, colors[(cell.file + cell.rank) % 2 != 0]};
        }
    }
}

static enum lattice hex_lattice(keima_board board) {
    const keima_named_board *named;
    for (size_t i = 0; (named = keima_hex_board(i)) != NULL; i++) {
        if (named->board.shape == board.shape && named->ranks_level) {
            return LATTICE_LEVEL_RANKS;
        }
    }
    return LATTICE_UPRIGHT_FILES;
}

static struct place axial_place(const struct layout *layout, keima_cell cell) {
    int64_t q = 0;
    int64_t r = 0;
    keima_cell_axial(layout->question->position.board, cell, &q, &r);
    if (layout->lattice == LATTICE_LEVEL_RANKS) {
        return (struct place){(int)(2 * q + r), (int)r};
    }
    return (struct place){(int)q, (int)(2 * r + q)};
}

static struct place hex_step(const struct layout *layout, keima_cell from, keima_cell to) {
    const struct place start = axial_place(layout, from);
    const struct place end = axial_place(layout, to);
    return (struct place){end.column - start.column, end.row - start.row};
}

/* Ranks may bend in the middle, so each end has its own step. */
static void find_hex_steps(struct layout *layout) {
    const keima_board board = layout->question->position.board;
    const int64_t last = layout->frame.files;
    const int64_t left = keima_first_rank(board, 2);
    const int64_t right = keima_first_rank(board, last);
    layout->to_left = hex_step(layout, (keima_cell){2, left}, (keima_cell){1, left});
    layout->to_right = hex_step(layout, (keima_cell){last - 1, right}, (keima_cell){last, right});
    layout->to_foot = hex_step(layout, (keima_cell){2, left + 1}, (keima_cell){2, left});
}

static void move_to_corner(struct layout *layout) {
    struct place least = {INT_MAX, INT_MAX};
    for (size_t i = 0; i < layout->count; i++) {
        least.column = MIN(least.column, layout->tiles[i].place.column);
        least.row = MIN(least.row, layout->tiles[i].place.row);
    }
    for (size_t i = 0; i < layout->count; i++) {
        struct place *place = &layout->tiles[i].place;
        *place = (struct place){place->column - least.column, place->row - least.row};
        layout->columns = MAX(layout->columns, place->column + 1);
        layout->rows = MAX(layout->rows, place->row + 1);
    }
}

static void arrange_hexagons(struct layout *layout) {
    const keima_board board = layout->question->position.board;
    layout->lattice = hex_lattice(board);
    for (int64_t file = 1; file <= layout->frame.files; file++) {
        for (keima_cell cell = {file, keima_first_rank(board, file)}; keima_contains(board, cell);
             cell.rank++) {
            struct tile *tile = &layout->tiles[layout->count++];
            *tile = (struct tile){.cell = cell, .place = axial_place(layout, cell)};
            keima_cell_color(board, cell, &tile->color);
        }
    }
    move_to_corner(layout);
    find_hex_steps(layout);
}

static struct place opposite(struct place step) {
    return (struct place){-step.column, -step.row};
}

/* The labels of squares stay at the left and the foot; those of hexagons turn with the board. */
static void turn_round(struct layout *layout) {
    for (size_t i = 0; i < layout->count; i++) {
        struct place *place = &layout->tiles[i].place;
        *place = (struct place){layout->columns - 1 - place->column, layout->rows - 1 - place->row};
    }
    if (layout->lattice != LATTICE_SQUARES) {
        layout->to_left = opposite(layout->to_left);
        layout->to_right = opposite(layout->to_right);
        layout->to_foot = opposite(layout->to_foot);
    }
}

void layout_arrange(struct layout *layout) {
    if (layout->question->route->hexagonal) {
        arrange_hexagons(layout);
    } else {
        arrange_squares(layout);
    }
    if (is_picture(layout->question) && layout->question->orientation == ORIENTATION_BLACK) {
        turn_round(layout);
    }
}

const struct tile *layout_find(const struct layout *layout, keima_cell cell) {
    if (layout->lattice != LATTICE_SQUARES) {
        return bsearch(&cell, layout->tiles, layout->count, sizeof *layout->tiles, compare_cells);
    }
    const struct frame frame = layout->frame;
    const int64_t file = cell.file - frame.first.file;
    const int64_t rank = cell.rank - frame.first.rank;
    if (file < 0 || file >= frame.files || rank < 0 || rank >= frame.ranks) {
        return NULL;
    }
    return &layout->tiles[file * frame.ranks + rank];
}

static struct name file_label(const struct question *question, int64_t file) {
    if (!question_is_numeric(question)) {
        return (struct name){{keima_file_letter(question->position.board.shape, file)}};
    }
    if (question->notation == NOTATION_INDEX) {
        return number_name(file - 1);
    }
    return number_name(file - 1 + question->base);
}

/* An index is the sum of its two labels. */
static struct name rank_label(const struct question *question, int64_t rank) {
    const keima_board board = question->position.board;
    if (!question_is_numeric(question)) {
        return number_name(rank);
    }
    switch (question->notation) {
    case NOTATION_ROWCOL:
    case NOTATION_COLROW:
        return number_name(board.height - rank + question->base);
    case NOTATION_INDEX:
        return number_name((rank - 1) * board.width);
    default:
        return number_name(rank - 1 + question->base);
    }
}

size_t layout_axis_labels(const struct layout *layout, const struct tile *tile,
                          struct axis_label labels[MOST_AXIS_LABELS]) {
    const struct question *question = layout->question;
    const keima_board board = question->position.board;
    const int64_t file = tile->cell.file;
    const int64_t rank = tile->cell.rank;
    bool at_foot = tile->place.row == layout->rows - 1;
    bool at_left = tile->place.column == 0;
    bool at_right = false;
    if (layout->lattice != LATTICE_SQUARES) {
        at_foot = !keima_contains(board, (keima_cell){file, rank - 1});
        at_left = !keima_contains(board, (keima_cell){file - 1, rank});
        /* Under a cell of the next file stands that file's letter instead. */
        at_right = !keima_contains(board, (keima_cell){file + 1, rank}) &&
                   !keima_contains(board, (keima_cell){file + 1, rank + 1});
    }
    size_t count = 0;
    if (at_foot) {
        labels[count++] = (struct axis_label){file_label(question, file), true, layout->to_foot};
    }
    if (at_left) {
        labels[count++] = (struct axis_label){rank_label(question, rank), false, layout->to_left};
    }
    if (at_right) {
        labels[count++] = (struct axis_label){rank_label(question, rank), false, layout->to_right};
    }
    return count;
}

static int longer_length(struct name a, struct name b) {
    return (int)MAX(strlen(a.text), strlen(b.text));
}

int layout_file_label_length(const struct layout *layout) {
    const struct frame frame = layout->frame;
    return longer_length(file_label(layout->question, frame.first.file),
                         file_label(layout->question, frame.first.file + frame.files - 1));
}

int layout_rank_label_length(const struct layout *layout) {
    const struct frame frame = layout->frame;
    return longer_length(rank_label(layout->question, frame.first.rank),
                         rank_label(layout->question, frame.first.rank + frame.ranks - 1));
}
