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

static struct frame frame_around(const struct answer *answer) {
    struct bounds bounds = {{INT64_MAX, INT64_MAX}, {INT64_MIN, INT64_MIN}};
    const struct question *question = answer->question;
    const keima_cell *start = question_start(question);
    include(&bounds, (keima_cells){start, start != NULL});
    include(&bounds, question_cells(question, P_TO));
    if (question->output.format == FORMAT_SVG) {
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

static bool is_turned(const struct view *view) {
    return view->question->output.format == FORMAT_SVG &&
           view->question->orientation == ORIENTATION_BLACK;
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

/* As the board is seen: unlike those of squares, the labels of hexagons turn with it. */
static struct place hex_step(const struct view *view, keima_cell from, keima_cell to) {
    const struct place start = axial_place(view, is_turned(view) ? to : from);
    const struct place end = axial_place(view, is_turned(view) ? from : to);
    return (struct place){end.column - start.column, end.row - start.row};
}

static void arrange_hexagons(struct view *view) {
    const keima_board board = view->question->position.board;
    const keima_named_board *named = named_board(board);
    view->mesh = named != NULL && named->ranks_level ? MESH_LEVEL_RANKS : MESH_UPRIGHT_FILES;
    const int64_t last = view->frame.files;
    struct place least = {INT_MAX, INT_MAX};
    for (int64_t file = 1; file <= last; file++) {
        for (keima_cell cell = {file, keima_first_rank(board, file)}; keima_contains(board, cell);
             cell.rank++) {
            struct shown_cell *shown = &view->cells[view->count++];
            *shown = (struct shown_cell){.cell = cell, .place = axial_place(view, cell)};
            keima_cell_color(board, cell, &shown->color);
            least.column = MIN(least.column, shown->place.column);
            least.row = MIN(least.row, shown->place.row);
        }
    }
    for (size_t i = 0; i < view->count; i++) {
        struct place *place = &view->cells[i].place;
        *place = (struct place){place->column - least.column, place->row - least.row};
        view->columns = MAX(view->columns, place->column + 1);
        view->rows = MAX(view->rows, place->row + 1);
    }
    /* Ranks may bend in the middle, so each end has its own step. */
    const int64_t left = keima_first_rank(board, 2);
    const int64_t right = keima_first_rank(board, last);
    view->to_left = hex_step(view, (keima_cell){2, left}, (keima_cell){1, left});
    view->to_right = hex_step(view, (keima_cell){last - 1, right}, (keima_cell){last, right});
    view->to_foot = hex_step(view, (keima_cell){2, left + 1}, (keima_cell){2, left});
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
    return number_name(file - 1 + (spelling->notation == NOTATION_INDEX ? 0 : spelling->base));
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

void view_arrange(struct view *view) {
    if (view->question->route->hexagonal) {
        arrange_hexagons(view);
    } else {
        arrange_squares(view);
    }
    for (size_t i = 0; is_turned(view) && i < view->count; i++) {
        struct place *place = &view->cells[i].place;
        *place = (struct place){view->columns - 1 - place->column, view->rows - 1 - place->row};
    }
    const keima_cell first = view->frame.first;
    const keima_cell last = {first.file + view->frame.files - 1,
                             first.rank + view->frame.ranks - 1};
    const struct spelling *spelling = view->spelling;
    view->file_label_length =
        longer_length(file_label(spelling, first.file), file_label(spelling, last.file));
    view->rank_label_length =
        longer_length(rank_label(spelling, first.rank), rank_label(spelling, last.rank));
}
