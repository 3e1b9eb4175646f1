/* The core says only what kind of thing went wrong. Finding the cell at fault is done here, after
 * the event, so that good questions are checked only once. */
#include "dispatch/core_problems.h"

#include "questions/questions.h"
#include "render/words.h"

#include <inttypes.h>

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
    const char last_file = keima_file_letter(board.shape, keima_file_count(board));
    if (ranks == 0) {
        return fail(problem, OFF_BOARD, parameter, "%s is not on %s, whose files are a to %c%s.",
                    name, board_name(board).text, last_file, last_file > 'j' ? " without j" : "");
    }
    return fail(problem, OFF_BOARD, parameter,
                "%s is not on %s, where file %c has ranks 1 to %" PRId64 ".", name,
                board_name(board).text, name[0], ranks);
}

static bool fail_off_board(struct problem *problem, const struct question *question,
                           enum parameter giver, keima_cell cell) {
    const keima_board board = question->position.board;
    const char *parameter = parameter_name(giver);
    const struct name name = name_in(question, giver, cell);
    if (board.shape == KEIMA_HEXAGON) {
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

static bool find_off_board(struct problem *problem, const struct question *question) {
    FOR_EACH_PARAMETER(each, question->given) {
        const keima_cells cells = question_cells(question, each);
        for (size_t i = 0; i < cells.count; i++) {
            if (!keima_contains(question->position.board, cells.at[i])) {
                return fail_off_board(problem, question, each, cells.at[i]);
            }
        }
    }
    return fail(problem, INTERNAL, NULL, "The core refused a cell that is on the board.");
}

static bool holds(keima_cells cells, keima_cell cell) {
    for (size_t i = 0; i < cells.count; i++) {
        if (cells.at[i].file == cell.file && cells.at[i].rank == cell.rank) {
            return true;
        }
    }
    return false;
}

static bool find_bad_start(struct problem *problem, const struct question *question) {
    const enum parameter giver = question_has(question, P_STOPS) ? P_STOPS : P_FROM;
    const keima_cells starts = question_cells(question, giver);
    const char *parameter = parameter_name(giver);
    for (size_t i = 0; i < starts.count; i++) {
        const keima_cell cell = starts.at[i];
        const struct name name = name_in(question, giver, cell);
        if (holds(question->position.blocked, cell)) {
            return fail(
                problem, BAD_PARAMETER, parameter,
                "%s is blocked, so the %s cannot stand on it. Take it out of blocked or %s.",
                name.text, question->route->piece->name, parameter);
        }
        if (holds((keima_cells){starts.at, i}, cell)) {
            return fail(problem, BAD_PARAMETER, parameter,
                        "%s is given twice. Name each stop once: a trip returns to the first by "
                        "itself unless closed=false.",
                        name.text);
        }
    }
    return fail(problem, BAD_PARAMETER, "blocked",
                "Every cell is blocked. Leave at least one free.");
}

static const char *limit_detail(keima_status status) {
    switch (status) {
    case KEIMA_STEP_LIMIT:
        return "This is more than the work limit for one request, 1,000,000,000 steps.";
    case KEIMA_SEARCH_LIMIT:
        return "This needs a search, and a searched board has at most 4,194,304 cells and is never "
               "infinite. Use a smaller board. Searches come from blocked, leap, a trip without "
               "revisit=true, or a bishop on an oblong board.";
    case KEIMA_LIST_LIMIT:
        return "One request lists at most 1,048,576 cells, and this needs more.";
    case KEIMA_DIGIT_LIMIT:
        return "The count of paths has more than the limit of 10,000 digits. Ask for path or "
               "distance instead.";
    case KEIMA_STOP_LIMIT:
        return "A trip has at most 100 stops, and stops times cells is at most 2^25 (33,554,432) "
               "unless revisit=true and distances need no search. Use fewer stops or cells.";
    case KEIMA_UNDECIDED:
        return "The search reached its work limit without finding an answer or proving that there "
               "is none. Try a smaller or less constrained puzzle.";
    default:
        return NULL;
    }
}

static const char *way_to_ask_less(const struct route *route, bool is_in_batch) {
    if (is_in_batch) {
        return set_has(route->parameters, P_LIMIT) ? "Split the batch, or lower limit."
                                                   : "Split the batch.";
    }
    if (set_has(route->parameters, P_STOPS)) {
        return "Choose fewer or nearer stops.";
    }
    if (!set_has(route->parameters, P_TO)) {
        return "Use a smaller board.";
    }
    if (route->kind == &path_question || route->kind == &paths_question) {
        return "Choose cells that are nearer to each other, or ask for the distance alone.";
    }
    return "Choose cells that are nearer to each other.";
}

bool fail_for_status(struct problem *problem, keima_status status, const struct question *question,
                     bool is_in_batch) {
    switch (status) {
    case KEIMA_OFF_BOARD:
        return find_off_board(problem, question);
    case KEIMA_BLOCKED_START:
    case KEIMA_REPEATED_STOP:
        return find_bad_start(problem, question);
    case KEIMA_INTERRUPTED:
        return fail(problem, BUSY, NULL, "The server had to abandon this request. Try again.");
    case KEIMA_STEP_LIMIT:
    case KEIMA_LIST_LIMIT:
        return fail(problem, OVER_LIMIT, NULL, "%s %s", limit_detail(status),
                    way_to_ask_less(question->route, is_in_batch));
    case KEIMA_STOP_LIMIT:
        return fail(problem, OVER_LIMIT, "stops", "%s", limit_detail(status));
    case KEIMA_SEARCH_LIMIT:
    case KEIMA_DIGIT_LIMIT:
    case KEIMA_UNDECIDED:
        return fail(problem, OVER_LIMIT, NULL, "%s", limit_detail(status));
    default:
        return fail(problem, INTERNAL, NULL, "The core failed: %s.", keima_status_text(status));
    }
}
