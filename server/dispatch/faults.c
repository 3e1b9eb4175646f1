/* From what the core refused to a problem that names the cause and the cure. */
#include "dispatch/request_solver.h"

#include "render/words.h"

#include <inttypes.h>
#include <stdio.h>
#include <sys/param.h>

/* ---- Faults of one cell ---- */

/* The cell as its parameter wrote it. */
static struct name name_in(const struct question *question, enum parameter parameter,
                           keima_cell cell) {
    const bool has_index = keima_contains(question->position.board, cell);
    struct spelling spelling = question_spelling(question);
    spelling.is_numeric = set_has(question->numeric, parameter) &&
                          (question->notation != NOTATION_INDEX || has_index);
    return cell_name(&spelling, cell);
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

/* Where no board was given, the cure is the smallest square one that holds all the cells. */
static void add_larger_board(struct problem *problem, const struct question *question,
                             keima_cell faulty) {
    int64_t least = MIN(faulty.file, faulty.rank);
    int64_t most = MAX(faulty.file, faulty.rank);
    if (question->notation != NOTATION_XY || !set_has(question->route->parameters, P_BOARD) ||
        set_on_topic(question->given & ~ONLY(P_PIECES), TOPIC_BOARD) != 0) {
        return;
    }
    FOR_EACH_PARAMETER(each, question->given) {
        const keima_cells cells = question_cells(question, each);
        for (size_t i = 0; i < cells.count; i++) {
            least = MIN(least, MIN(cells.at[i].file, cells.at[i].rank));
            most = MAX(most, MAX(cells.at[i].file, cells.at[i].rank));
        }
    }
    if (least == 0 && question->numeric != 0 && !question_has(question, P_BASE)) {
        problem_add_cure(problem, "base", "0");
        least++;
        most++;
    }
    char side[sizeof "-9223372036854775808"];
    snprintf(side, sizeof side, "%" PRId64, most);
    if (least < 1 || most > question->position.board.width) {
        problem_add_cure(problem, "board", least < 1 ? "infinite" : side);
    }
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

static bool holds(keima_cells cells, keima_cell cell) {
    for (size_t i = 0; i < cells.count; i++) {
        if (compare_cells(&cells.at[i], &cell) == 0) {
            return true;
        }
    }
    return false;
}

/* The parameter that named the cell. Pieces are the only cells that are in no plain list. */
static enum parameter giver_of(const struct question *question, keima_cell cell) {
    FOR_EACH_PARAMETER(each, question->given) {
        if (holds(question_cells(question, each), cell)) {
            return each;
        }
    }
    return P_PIECES;
}

static bool fail_as_crowded(struct problem *problem, const struct question *question,
                            keima_cell cell) {
    const keima_occupants occupants = question->position.occupants;
    size_t pieces = 0;
    for (size_t i = 0; i < occupants.count; i++) {
        pieces += compare_cells(&occupants.at[i].cell, &cell) == 0;
    }
    return fail(problem, BAD_PARAMETER, question_has(question, P_PIECES) ? "pieces" : "blocked",
                "%s holds %s. Keep one of them.", name_in(question, P_PIECES, cell).text,
                pieces > 1 ? "two pieces" : "a piece and a wall");
}

static bool fail_for_stop(struct problem *problem, const struct fault *fault,
                          const struct question *question) {
    if (!fault->has_cell) {
        return fail(problem, BAD_PARAMETER, "blocked",
                    "Every cell is blocked, avoided or taken. Leave at least one free.");
    }
    const enum parameter giver = giver_of(question, fault->cell);
    const char *parameter = parameter_name(giver);
    const struct name name = name_in(question, giver, fault->cell);
    if (fault->status == KEIMA_REPEATED_STOP) {
        return fail(problem, BAD_PARAMETER, parameter,
                    "%s is given twice. Name each stop once, or add revisit=true. A trip returns "
                    "to the first by itself unless closed=false.",
                    name.text);
    }
    if (fault->status == KEIMA_OCCUPIED_STOP) {
        return fail(problem, BAD_PARAMETER, parameter,
                    "A piece stands on the stop %s, and a trip captures nothing. Take one of the "
                    "two away.",
                    name.text);
    }
    return fail(problem, BAD_PARAMETER, parameter,
                "%s is blocked, so the %s cannot stand on it. Take it out of %s or %s.", name.text,
                question->route->piece->name,
                holds(question->position.blocked, fault->cell) ? "blocked" : "the grid's walls",
                parameter);
}

/* ---- Faults of the piece ---- */

static bool fail_as_unsuited(struct problem *problem, const struct fault *fault,
                             const struct question *question) {
    if (fault->is_in_position) {
        return fail(problem, BAD_PARAMETER, "board",
                    "A pawn needs to know its second rank, so it plays only on rectangles and on "
                    "Gliński's board.");
    }
    fail(problem, BAD_PARAMETER, NULL, "%s", question->route->kind->advice.piece);
    if (fault->has_cell) {
        problem_add_hint(problem, "The piece on %s does not suit.",
                         name_in(question, P_PIECES, fault->cell).text);
    }
    return false;
}

/* ---- Limits ---- */

static const char *limit_text(keima_status status) {
    switch (status) {
    case KEIMA_SEARCH_LIMIT:
        return "This needs a search of more than 4,194,304 cells.";
    case KEIMA_LIST_LIMIT:
        return "One answer lists at most 1,048,576 cells, and this needs more.";
    case KEIMA_UNDECIDED:
        return "The search reached its limit without finding an answer or proving that there is "
               "none.";
    case KEIMA_MOVE_LIMIT:
        return "This needs a list of all the piece's moves on the board, which holds at most "
               "2,097,152.";
    case KEIMA_WIDTH_LIMIT:
        return "The board is too wide for this count, which sweeps along it. The sweep's frontier "
               "holds at most 63 cells, and its states at most 96 MiB.";
    case KEIMA_VECTOR_LIMIT:
        return "A piece has at most 256 different jumps and directions.";
    case KEIMA_POSITION_LIMIT:
        return "safe may rule out at most 4,194,304 cells, and here the pieces attack more. Use a "
               "smaller board.";
    case KEIMA_DIGIT_LIMIT:
        return "The count has more than the limit of 10,000 digits.";
    case KEIMA_STOP_LIMIT:
        return "A trip has at most 100 stops, and stops times cells is at most 2^25 (33,554,432) "
               "unless revisit=true and distances need no search. Use fewer stops or cells.";
    case KEIMA_ONE_WAY_STOP_LIMIT:
        return "This piece is lame or cannot undo all its moves, so its trip has at most 16 stops "
               "unless ordered=true.";
    default:
        return NULL;
    }
}

/* Null where the limit's own text says all. */
static const char *advice_for(const struct fault *fault, const struct question *question) {
    const struct advice *advice = &question->route->kind->advice;
    const keima_status status = fault->status;
    if (status == KEIMA_DIGIT_LIMIT) {
        return advice->digits;
    }
    if (status == KEIMA_UNDECIDED && advice->effort != NULL) {
        return advice->effort;
    }
    if (status == KEIMA_MOVE_LIMIT && advice->moves != NULL) {
        return advice->moves;
    }
    if (status == KEIMA_SEARCH_LIMIT && advice->search != NULL) {
        return advice->search;
    }
    if (status == KEIMA_LIST_LIMIT && advice->endless != NULL &&
        question->position.board.shape == KEIMA_INFINITE) {
        return advice->endless;
    }
    if (status == KEIMA_LIST_LIMIT && question_lists_all(question)) {
        return "Give a limit to list only the first.";
    }
    if (status == KEIMA_STEP_LIMIT && fault->is_in_batch) {
        return set_has(question->route->parameters, P_LIMIT) ? "Split the batch, or lower limit."
                                                             : "Split the batch.";
    }
    const bool is_too_much = status == KEIMA_STEP_LIMIT || status == KEIMA_LIST_LIMIT;
    if (is_too_much && fault->is_in_position) {
        return "Put less on the board.";
    }
    if (is_too_much || status == KEIMA_SEARCH_LIMIT || status == KEIMA_UNDECIDED ||
        status == KEIMA_MOVE_LIMIT || status == KEIMA_WIDTH_LIMIT) {
        return advice->less;
    }
    return NULL;
}

static bool fail_over_limit(struct problem *problem, const struct fault *fault,
                            const struct question *question) {
    const keima_status status = fault->status;
    const bool is_of_stops = status == KEIMA_STOP_LIMIT || status == KEIMA_ONE_WAY_STOP_LIMIT;
    if (status == KEIMA_STEP_LIMIT) {
        fail_for_work(problem, NULL, fault->work_limit);
    } else if (limit_text(status) != NULL) {
        fail(problem, OVER_LIMIT, is_of_stops ? "stops" : NULL, "%s", limit_text(status));
    } else {
        return fail(problem, INTERNAL, NULL, "The core failed: %s.", keima_status_text(status));
    }
    const char *advice = advice_for(fault, question);
    if (advice != NULL) {
        problem_add_hint(problem, "%s", advice);
    }
    return false;
}

bool fail_for_fault(struct problem *problem, const struct fault *fault,
                    const struct question *question, const struct memory_quota *quota) {
    const char *endless = question->route->kind->advice.endless;
    if (fault->status == KEIMA_BAD_ARGUMENT && endless != NULL &&
        question->position.board.shape == KEIMA_INFINITE) {
        return fail(problem, BAD_PARAMETER, "board", "%s", endless);
    }
    switch (fault->status) {
    case KEIMA_OFF_BOARD:
        fail_off_board(problem, question, giver_of(question, fault->cell), fault->cell);
        if (!question->route->hexagonal) {
            add_larger_board(problem, question, fault->cell);
        }
        return false;
    case KEIMA_BLOCKED_START:
    case KEIMA_REPEATED_STOP:
    case KEIMA_OCCUPIED_STOP:
        return fail_for_stop(problem, fault, question);
    case KEIMA_CROWDED_CELL:
        return fail_as_crowded(problem, question, fault->cell);
    case KEIMA_UNSUITED_PIECE:
        return fail_as_unsuited(problem, fault, question);
    case KEIMA_NO_MOVER:
        fail(problem, BAD_PARAMETER, "betza",
             "Say how this piece moves, with betza, leap or jumps.");
        if (question_start(question) != NULL) {
            problem_add_hint(problem,
                             "No piece stands on the start, or it would be that one: put one "
                             "there with fen or pieces.");
        } else if (set_has(question->route->parameters, P_FROM)) {
            problem_add_hint(problem, "Or name a piece's cell as from.");
        }
        return false;
    case KEIMA_NO_MEMORY:
        return fail_for_memory(problem, quota);
    case KEIMA_INTERRUPTED:
        return fail_as_abandoned(problem);
    default:
        return fail_over_limit(problem, fault, question);
    }
}
