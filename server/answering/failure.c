/* The core says only what kind of thing went wrong. Finding the cell at fault is done here, after
 * the event, so that good questions are checked only once. */
#include "answering/failure.h"

#include "render/words.h"
#include "routes.h"

#include <inttypes.h>

/* The cells of one parameter. */
struct suspects {
    enum parameter parameter;
    keima_cells cells;
    bool numeric;
};

static struct suspects single(enum parameter parameter, const struct given_cell *cell) {
    return (struct suspects){parameter, {&cell->cell, cell->given}, cell->numeric};
}

static struct suspects starts_of(const struct question *question) {
    const uint32_t needs = question->route->kind->needs;
    return set_has(needs, P_STOPS)
               ? (struct suspects){P_STOPS, question->stops, question->from.numeric}
               : single(set_has(needs, P_CELL) ? P_CELL : P_FROM, &question->from);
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
                           struct suspects suspects, keima_cell cell) {
    const keima_board board = question->position.board;
    const char *parameter = parameter_name(suspects.parameter);
    const struct name name = cell_name(question, cell, suspects.numeric);
    if (board.shape == KEIMA_HEXAGON) {
        return fail_off_hexagon(problem, parameter, name.text, board, cell);
    }
    const char last_file = keima_file_letter(board.shape, board.width);
    if (is_letter(name.text[0]) && last_file != '\0') {
        return fail(problem, OFF_BOARD, parameter,
                    "%s is not on %s, whose files are a to %c and ranks 1 to %" PRId64 ".",
                    name.text, board_name(board).text, last_file, board.height);
    }
    const int64_t base = is_letter(name.text[0]) ? 1 : question->base;
    fail(problem, OFF_BOARD, parameter,
         "%s is not on %s, whose files are %" PRId64 " to %" PRId64 " and ranks %" PRId64
         " to %" PRId64 ".",
         name.text, board_name(board).text, base, board.width - 1 + base, base,
         board.height - 1 + base);
    if (suspects.numeric && base == 1 && (cell.file == 0 || cell.rank == 0)) {
        problem_add_hint(problem, "To count from 0, add base=0.");
    }
    return false;
}

static bool find_off_board(struct problem *problem, const struct question *question) {
    const struct suspects all[] = {
        starts_of(question),
        single(P_TO, &question->to),
        {P_BLOCKED, question->position.blocked, question->blocked_numeric},
    };
    for (size_t list = 0; list < sizeof all / sizeof *all; list++) {
        for (size_t i = 0; i < all[list].cells.count; i++) {
            if (!keima_contains(question->position.board, all[list].cells.at[i])) {
                return fail_off_board(problem, question, all[list], all[list].cells.at[i]);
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
    const struct suspects starts = starts_of(question);
    const char *parameter = parameter_name(starts.parameter);
    for (size_t i = 0; i < starts.cells.count; i++) {
        const keima_cell cell = starts.cells.at[i];
        const struct name name = cell_name(question, cell, starts.numeric);
        if (holds(question->position.blocked, cell)) {
            return fail(
                problem, BAD_PARAMETER, parameter,
                "%s is blocked, so the %s cannot stand on it. Take it out of blocked or %s.",
                name.text, piece_name(question->position.piece), parameter);
        }
        if (holds((keima_cells){starts.cells.at, i}, cell)) {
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

bool fail_for_status(struct problem *problem, keima_status status,
                     const struct question *question) {
    if (limit_detail(status) != NULL) {
        return fail(problem, OVER_LIMIT, status == KEIMA_STOP_LIMIT ? "stops" : NULL, "%s",
                    limit_detail(status));
    }
    if (status == KEIMA_INTERRUPTED) {
        return fail(problem, BUSY, NULL, "The server had to abandon this request. Try again.");
    }
    if (question != NULL && status == KEIMA_OFF_BOARD) {
        return find_off_board(problem, question);
    }
    if (question != NULL && (status == KEIMA_BLOCKED_START || status == KEIMA_REPEATED_STOP)) {
        return find_bad_start(problem, question);
    }
    return fail(problem, INTERNAL, NULL, "The core failed: %s.", keima_status_text(status));
}

const char *way_to_ask_less(const struct question *question, bool shares_request) {
    const uint32_t takes = question == NULL ? 0 : route_parameters(question->route);
    if (shares_request) {
        return set_has(takes, P_LIMIT) ? "Split the batch, or lower limit." : "Split the batch.";
    }
    if (set_has(takes, P_STOPS)) {
        return "Choose fewer or nearer stops.";
    }
    if (!set_has(takes, P_TO)) {
        return "Use a smaller board.";
    }
    return question->route->names_piece && question->route->kind != &distance_question
               ? "Choose cells that are nearer to each other, or ask for the distance alone."
               : "Choose cells that are nearer to each other.";
}
