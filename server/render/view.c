/* Chooses the cells that a drawing shows, lays them out in columns and rows, and labels the axes.
 */
#include "render/view.h"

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
    struct bounds bounds = {{INT64_MAX, INT64_MAX}, {INT64_MIN, INT64_MIN}};
    const struct question *question = answer->question;
    const keima_cell *start = question_start(question);
    include(&bounds, (keima_cells){start, start != NULL});
    include(&bounds, question_cells(question, P_TO));
    if (is_picture(question)) {
        include(&bounds, question->marks);
        include(&bounds, question->arrows);
        for (size_t i = 0; i < question->shapes.count; i++) {
            include(&bounds, (keima_cells){&question->shapes.at[i].from, 1});
            include(&bounds, (keima_cells){&question->shapes.at[i].to, 1});
        }
    }
    FOR_EACH_FIELD(each, answer) {
        include(&bounds, answer_cells(answer, each));
    }
    if (answer_has_role(answer, ROLE_PIECES) || answer_has_role(answer, ROLE_CONFLICTS)) {
        const keima_occupants pieces = question->position.occupants;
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

struct frame frame_of_board(keima_board board) {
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

struct frame frame_of(const struct answer *answer) {
    const keima_board board = answer->question->position.board;
    return board.shape == KEIMA_INFINITE ? frame_around(answer) : frame_of_board(board);
}

uint64_t frame_area(struct frame frame) {
    if (frame.files > INT32_MAX || frame.ranks > INT32_MAX) {
        return UINT64_MAX;
    }
    return (uint64_t)(frame.files * frame.ranks);
}

static void arrange_squares(struct view *view) {
    const struct frame frame = view->frame;
    const keima_board plane = {.shape = KEIMA_INFINITE};
    keima_color colors[2];
    keima_cell_color(plane, (keima_cell){0, 0}, &colors[0]);
    keima_cell_color(plane, (keima_cell){0, 1}, &colors[1]);
    view->mesh = MESH_SQUARES;
    view->columns = (int)frame.files;
    view->rows = (int)frame.ranks;
    view->to_left = (struct place){-1, 0};
    view->to_foot = (struct place){0, 1};
    for (int column = 0; column < view->columns; column++) {
        for (int up = 0; up < view->rows; up++) {
            const keima_cell cell = {frame.first.file + column, frame.first.rank + up};
            view->cells[view->count++] = (struct shown_cell){
                cell, {column, view->rows - 1 - up}, colors[(cell.file + cell.rank) % 2 != 0]};
        }
    }
}

static enum mesh hex_mesh(keima_board board) {
    const keima_named_board *named;
    for (size_t i = 0; (named = keima_hex_board(i)) != NULL; i++) {
        if (named->board.shape == board.shape && named->ranks_level) {
            return MESH_LEVEL_RANKS;
        }
    }
    return MESH_UPRIGHT_FILES;
}

static struct place axial_place(const struct view *view, keima_cell cell) {
    int64_t q = 0;
    int64_t r = 0;
    keima_cell_axial(view->question->position.board, cell, &q, &r);
    if (view->mesh == MESH_LEVEL_RANKS) {
        return (struct place){(int)(2 * q + r), (int)r};
    }
    return (struct place){(int)q, (int)(2 * r + q)};
}

static struct place hex_step(const struct view *view, keima_cell from, keima_cell to) {
    const struct place start = axial_place(view, from);
    const struct place end = axial_place(view, to);
    return (struct place){end.column - start.column, end.row - start.row};
}

/* Ranks may bend in the middle, so each end has its own step. */
static void find_hex_steps(struct view *view) {
    const keima_board board = view->question->position.board;
    const int64_t last = view->frame.files;
    const int64_t left = keima_first_rank(board, 2);
    const int64_t right = keima_first_rank(board, last);
    view->to_left = hex_step(view, (keima_cell){2, left}, (keima_cell){1, left});
    view->to_right = hex_step(view, (keima_cell){last - 1, right}, (keima_cell){last, right});
    view->to_foot = hex_step(view, (keima_cell){2, left + 1}, (keima_cell){2, left});
}

static void move_to_corner(struct view *view) {
    struct place least = {INT_MAX, INT_MAX};
    for (size_t i = 0; i < view->count; i++) {
        least.column = MIN(least.column, view->cells[i].place.column);
        least.row = MIN(least.row, view->cells[i].place.row);
    }
    for (size_t i = 0; i < view->count; i++) {
        struct place *place = &view->cells[i].place;
        *place = (struct place){place->column - least.column, place->row - least.row};
        view->columns = MAX(view->columns, place->column + 1);
        view->rows = MAX(view->rows, place->row + 1);
    }
}

static void arrange_hexagons(struct view *view) {
    const keima_board board = view->question->position.board;
    view->mesh = hex_mesh(board);
    for (int64_t file = 1; file <= view->frame.files; file++) {
        for (keima_cell cell = {file, keima_first_rank(board, file)}; keima_contains(board, cell);
             cell.rank++) {
            struct shown_cell *shown = &view->cells[view->count++];
            *shown = (struct shown_cell){.cell = cell, .place = axial_place(view, cell)};
            keima_cell_color(board, cell, &shown->color);
        }
    }
    move_to_corner(view);
    find_hex_steps(view);
}

static struct place opposite(struct place step) {
    return (struct place){-step.column, -step.row};
}

/* The labels of squares stay at the left and the foot; those of hexagons turn with the board. */
static void turn_round(struct view *view) {
    for (size_t i = 0; i < view->count; i++) {
        struct place *place = &view->cells[i].place;
        *place = (struct place){view->columns - 1 - place->column, view->rows - 1 - place->row};
    }
    if (view->mesh != MESH_SQUARES) {
        view->to_left = opposite(view->to_left);
        view->to_right = opposite(view->to_right);
        view->to_foot = opposite(view->to_foot);
    }
}

void view_arrange(struct view *view) {
    if (view->question->route->hexagonal) {
        arrange_hexagons(view);
    } else {
        arrange_squares(view);
    }
    if (is_picture(view->question) && view->question->orientation == ORIENTATION_BLACK) {
        turn_round(view);
    }
}

const struct shown_cell *view_find(const struct view *view, keima_cell cell) {
    if (view->mesh != MESH_SQUARES) {
        return bsearch(&cell, view->cells, view->count, sizeof *view->cells, compare_cells);
    }
    const struct frame frame = view->frame;
    const int64_t file = cell.file - frame.first.file;
    const int64_t rank = cell.rank - frame.first.rank;
    if (file < 0 || file >= frame.files || rank < 0 || rank >= frame.ranks) {
        return NULL;
    }
    return &view->cells[file * frame.ranks + rank];
}

static struct name file_label(const struct spelling *spelling, int64_t file) {
    if (!spelling->is_numeric) {
        return (struct name){{keima_file_letter(spelling->board.shape, file)}};
    }
    if (spelling->notation == NOTATION_INDEX) {
        return number_name(file - 1);
    }
    return number_name(file - 1 + spelling->base);
}

/* An index is the sum of its two labels. */
static struct name rank_label(const struct spelling *spelling, int64_t rank) {
    const keima_board board = spelling->board;
    if (!spelling->is_numeric) {
        return number_name(rank);
    }
    switch (spelling->notation) {
    case NOTATION_ROWCOL:
    case NOTATION_COLROW:
        return number_name(board.height - rank + spelling->base);
    case NOTATION_INDEX:
        return number_name((rank - 1) * board.width);
    default:
        return number_name(rank - 1 + spelling->base);
    }
}

size_t view_axis_labels(const struct view *view, const struct shown_cell *shown,
                        struct axis_label labels[MOST_AXIS_LABELS]) {
    const struct spelling *spelling = view->spelling;
    const keima_board board = spelling->board;
    const int64_t file = shown->cell.file;
    const int64_t rank = shown->cell.rank;
    bool at_foot = shown->place.row == view->rows - 1;
    bool at_left = shown->place.column == 0;
    bool at_right = false;
    if (view->mesh != MESH_SQUARES) {
        at_foot = !keima_contains(board, (keima_cell){file, rank - 1});
        at_left = !keima_contains(board, (keima_cell){file - 1, rank});
        /* Under a cell of the next file stands that file's letter instead. */
        at_right = !keima_contains(board, (keima_cell){file + 1, rank}) &&
                   !keima_contains(board, (keima_cell){file + 1, rank + 1});
    }
    size_t count = 0;
    if (at_foot) {
        labels[count++] = (struct axis_label){file_label(spelling, file), true, view->to_foot};
    }
    if (at_left) {
        labels[count++] = (struct axis_label){rank_label(spelling, rank), false, view->to_left};
    }
    if (at_right) {
        labels[count++] = (struct axis_label){rank_label(spelling, rank), false, view->to_right};
    }
    return count;
}

static int longer_length(struct name a, struct name b) {
    return (int)MAX(strlen(a.text), strlen(b.text));
}

int view_file_label_length(const struct view *view) {
    const struct frame frame = view->frame;
    return longer_length(file_label(view->spelling, frame.first.file),
                         file_label(view->spelling, frame.first.file + frame.files - 1));
}

int view_rank_label_length(const struct view *view) {
    const struct frame frame = view->frame;
    return longer_length(rank_label(view->spelling, frame.first.rank),
                         rank_label(view->spelling, frame.first.rank + frame.ranks - 1));
}
