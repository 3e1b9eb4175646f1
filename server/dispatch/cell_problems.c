#include "dispatch/cell_problems.h"

#include "render/words.h"

#include <inttypes.h>
#include <stdlib.h>

/* The cell as its parameter wrote it. */
static struct name name_in(const struct question *question, enum parameter parameter,
                           keima_cell cell) {
    const bool has_index = keima_contains(question->position.board, cell);
    return cell_name(question, cell,
                     set_has(question->numeric, parameter) &&
                         (question->notation != NOTATION_INDEX || has_index));
}

static bool fail_off_hexagon(struct problem *problem, const char *parameter, const char *name,
                             keima_board board, keima_cell cell) {
    const int64_t ranks = keima_rank_count(board, cell.file);
    const int64_t first_rank = keima_first_rank(board, cell.file);
    const char last_file = keima_file_letter(board.shape, keima_file_count(board));
    if (ranks == 0) {
        return fail(problem, OFF_BOARD, parameter, "%s is not on %s, whose files are a to %c%s.",
                    name, board_name(board).text, last_file,
                    last_file > 'j' && keima_file_number(board.shape, 'j') == 0 ? " without j"
                                                                                : "");
    }
    return fail(problem, OFF_BOARD, parameter,
                "%s is not on %s, where file %c has ranks %" PRId64 " to %" PRId64 ".", name,
                board_name(board).text, name[0], first_rank, first_rank + ranks - 1);
}

static bool fail_off_board(struct problem *problem, const struct question *question,
                           enum parameter giver, keima_cell cell) {
    const keima_board board = question->position.board;
    const char *parameter = parameter_name(giver);
    const struct name name = name_in(question, giver, cell);
    if (question->route->hexagonal) {
        return fail_off_hexagon(problem, parameter, name.text, board, cell);
    }
    const char last_file = keima_file_letter(board.shape, board.width);
    if (is_letter(name.text[0]) && last_file != '\0') {
        return fail(problem, OFF_BOARD, parameter,
                    "%s is not on %s, whose files are a to %c and ranks 1 to %" PRId64 ".",
                    name.text, board_name(board).text, last_file, board.height);
    }
    const bool has_rows = !is_letter(name.text[0]) && question->notation != NOTATION_XY;
    const int64_t base = is_letter(name.text[0]) ? 1 : question->base;
    fail(problem, OFF_BOARD, parameter,
         "%s is not on %s, whose %s are %" PRId64 " to %" PRId64 " and %s %" PRId64 " to %" PRId64
         ".",
         name.text, board_name(board).text, has_rows ? "columns" : "files", base,
         board.width - 1 + base, has_rows ? "rows" : "ranks", base, board.height - 1 + base);
    const int64_t rank_zero = has_rows ? board.height + 1 : 0;
    if (!is_letter(name.text[0]) && base == 1 && (cell.file == 0 || cell.rank == rank_zero)) {
        problem_add_hint(problem, "To count from 0, add base=0.");
    }
    return false;
}

bool find_off_board(struct problem *problem, const struct question *question) {
    FOR_EACH_PARAMETER(each, question->given) {
        const keima_cells cells = question_cells(question, each);
        for (size_t i = 0; i < cells.count; i++) {
            if (!keima_contains(question->position.board, cells.at[i])) {
                return fail_off_board(problem, question, each, cells.at[i]);
            }
        }
    }
    for (size_t i = 0; i < question->position.occupants.count; i++) {
        const keima_cell cell = question->position.occupants.at[i].cell;
        if (!keima_contains(question->position.board, cell)) {
            return fail_off_board(problem, question, P_PIECES, cell);
        }
    }
    return fail(problem, INTERNAL, NULL, "The core refused a cell that is on the board.");
}

static bool holds(keima_cells cells, keima_cell cell) {
    for (size_t i = 0; i < cells.count; i++) {
        if (compare_cells(&cells.at[i], &cell) == 0) {
            return true;
        }
    }
    return false;
}

static bool is_drawn_wall(const keima_position *position, keima_cell cell) {
    return position->terrain != NULL &&
           position->terrain[(cell.file - 1) * position->board.height + cell.rank - 1] ==
               KEIMA_WALL;
}

static bool is_occupied(const keima_position *position, keima_cell cell) {
    for (size_t i = 0; i < position->occupants.count; i++) {
        if (compare_cells(&position->occupants.at[i].cell, &cell) == 0) {
            return true;
        }
    }
    return false;
}

bool find_bad_start(struct problem *problem, keima_status status, const struct question *question) {
    const keima_position *position = &question->position;
    const enum parameter giver = question_has(question, P_STOPS) ? P_STOPS : P_FROM;
    const keima_cells starts = question_cells(question, giver);
    const char *parameter = parameter_name(giver);
    for (size_t i = 0; i < starts.count; i++) {
        const keima_cell cell = starts.at[i];
        const struct name name = name_in(question, giver, cell);
        if (status == KEIMA_BLOCKED_START &&
            (holds(position->blocked, cell) || is_drawn_wall(position, cell))) {
            return fail(problem, BAD_PARAMETER, parameter,
                        "%s is blocked, so the %s cannot stand on it. Take it out of %s or %s.",
                        name.text, question->route->piece->name,
                        is_drawn_wall(position, cell) ? "the grid's walls" : "blocked", parameter);
        }
        if (status == KEIMA_REPEATED_STOP && holds((keima_cells){starts.at, i}, cell)) {
            return fail(problem, BAD_PARAMETER, parameter,
                        "%s is given twice. Name each stop once, or add revisit=true. A trip "
                        "returns to the first by itself unless closed=false.",
                        name.text);
        }
        if (status == KEIMA_OCCUPIED_STOP && compare_cells(&cell, starts.at) != 0 &&
            is_occupied(position, cell)) {
            return fail(problem, BAD_PARAMETER, parameter,
                        "A piece stands on the stop %s, and a trip captures nothing. Take one of "
                        "the two away.",
                        name.text);
        }
    }
    return fail(problem, BAD_PARAMETER, "blocked",
                "Every cell is blocked, avoided or taken. Leave at least one free.");
}

static bool fail_as_crowded(struct problem *problem, const struct question *question,
                            keima_cell cell, const char *what) {
    return fail(problem, BAD_PARAMETER, question_has(question, P_PIECES) ? "pieces" : "blocked",
                "%s holds %s. Keep one of them.", name_in(question, P_PIECES, cell).text, what);
}

static bool find_among_sorted(struct problem *problem, const struct question *question,
                              keima_cells taken) {
    const keima_position *position = &question->position;
    for (size_t i = 0; i < taken.count; i++) {
        if (i > 0 && compare_cells(&taken.at[i - 1], &taken.at[i]) == 0) {
            return fail_as_crowded(problem, question, taken.at[i], "two pieces");
        }
        if (is_drawn_wall(position, taken.at[i])) {
            return fail_as_crowded(problem, question, taken.at[i], "a piece and a wall");
        }
    }
    for (size_t i = 0; i < position->blocked.count; i++) {
        const keima_cell *wall = &position->blocked.at[i];
        if (bsearch(wall, taken.at, taken.count, sizeof *wall, compare_cells) != NULL) {
            return fail_as_crowded(problem, question, *wall, "a piece and a wall");
        }
    }
    return fail(problem, INTERNAL, NULL, "The core found two things on a cell that has one.");
}

bool find_crowded_cell(struct problem *problem, const struct question *question,
                       struct memory_quota *quota) {
    const keima_occupants occupants = question->position.occupants;
    struct buffer memory = {.quota = quota};
    keima_cell *cells = (void *)buffer_room(&memory, occupants.count * sizeof *cells);
    if (cells == NULL) {
        return fail_for_memory(problem, quota);
    }
    for (size_t i = 0; i < occupants.count; i++) {
        cells[i] = occupants.at[i].cell;
    }
    qsort(cells, occupants.count, sizeof *cells, compare_cells);
    find_among_sorted(problem, question, (keima_cells){cells, occupants.count});
    buffer_free(&memory);
    return false;
}
