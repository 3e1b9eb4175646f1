#include "dispatch/core_problems.h"

#include "dispatch/cell_problems.h"
#include "questions/questions.h"

static const char *limit_detail(keima_status status) {
    switch (status) {
    case KEIMA_STEP_LIMIT:
        return "This is more than the work limit for one request, 1,000,000,000 steps.";
    case KEIMA_SEARCH_LIMIT:
        return "This needs a search of more than 4,194,304 cells. On the infinite board, and on "
               "others so large, only a piece that just jumps gets a distance, a path or its "
               "reach among obstacles. Use a smaller board, or nearer cells.";
    case KEIMA_VECTOR_LIMIT:
        return "A piece has at most 256 different jumps and directions.";
    case KEIMA_POSITION_LIMIT:
        return "safe may rule out at most 4,194,304 cells, and here the pieces attack more. Use a "
               "smaller board.";
    case KEIMA_ONE_WAY_STOP_LIMIT:
        return "This piece is lame or cannot undo all its moves, so its trip has at most 16 stops "
               "unless ordered=true.";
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
    if (set_has(route->parameters, P_WITHIN)) {
        return "Lower within.";
    }
    if (!set_has(route->parameters, P_TO)) {
        return "Use a smaller board.";
    }
    if (route->kind == &path_question || route->kind == &paths_question) {
        return "Choose cells that are nearer to each other, or ask for the distance alone.";
    }
    return "Choose cells that are nearer to each other.";
}

static bool fail_as_unsuited(struct problem *problem, const struct question *question) {
    const keima_board board = question->position.board;
    const keima_board standard = route_standard_board(question->route);
    bool has_pawn = question->position.piece == KEIMA_PAWN;
    for (size_t i = 0; i < question->position.occupants.count; i++) {
        has_pawn |= question->position.occupants.at[i].piece == KEIMA_PAWN;
    }
    const bool takes_pawns = board.shape == standard.shape &&
                             (!question->route->hexagonal || board.width == standard.width);
    if (has_pawn && !takes_pawns) {
        return fail(problem, BAD_PARAMETER, "board",
                    "A pawn needs to know its second rank, so it plays only on rectangles and on "
                    "Gliński's board.");
    }
    return fail(problem, BAD_PARAMETER, NULL,
                "A tour is for a piece that only jumps, is not lame and can undo each move, such "
                "as the knight, king, wazir or zebra. For others, ask for a trip.");
}

/* A tour that chooses its own start chooses a free cell. */
static bool fail_without_mover(struct problem *problem, const struct question *question) {
    const bool has_start =
        question_has(question, P_STOPS) || (question_has(question, P_FROM) && !question->from_any);
    return fail(problem, BAD_PARAMETER, "betza",
                "No piece stands on the start, so say how this one moves with betza, leap or "
                "jumps; or %s.",
                has_start ? "put one there with fen or pieces" : "name a piece's cell as from");
}

bool fail_for_status(struct problem *problem, keima_status status, const struct question *question,
                     bool is_in_batch, struct memory_quota *quota) {
    switch (status) {
    case KEIMA_OFF_BOARD:
        return find_off_board(problem, question);
    case KEIMA_BLOCKED_START:
    case KEIMA_REPEATED_STOP:
    case KEIMA_OCCUPIED_STOP:
        return find_bad_start(problem, status, question);
    case KEIMA_CROWDED_CELL:
        return find_crowded_cell(problem, question, quota);
    case KEIMA_UNSUITED_PIECE:
        return fail_as_unsuited(problem, question);
    case KEIMA_NO_MOVER:
        return fail_without_mover(problem, question);
    case KEIMA_NO_MEMORY:
        return fail_for_memory(problem, quota);
    case KEIMA_INTERRUPTED:
        return fail(problem, BUSY, NULL, "The server had to abandon this request. Try again.");
    case KEIMA_STEP_LIMIT:
    case KEIMA_LIST_LIMIT:
        return fail(problem, OVER_LIMIT, NULL, "%s %s", limit_detail(status),
                    way_to_ask_less(question->route, is_in_batch));
    case KEIMA_STOP_LIMIT:
    case KEIMA_ONE_WAY_STOP_LIMIT:
        return fail(problem, OVER_LIMIT, "stops", "%s", limit_detail(status));
    case KEIMA_SEARCH_LIMIT:
        fail(problem, OVER_LIMIT, NULL, "%s", limit_detail(status));
        if (question->stops.count > 2 && !question->revisit) {
            problem_add_hint(problem,
                             "Or add revisit=true, which needs only the paths between stops.");
        }
        return false;
    case KEIMA_VECTOR_LIMIT:
    case KEIMA_POSITION_LIMIT:
    case KEIMA_DIGIT_LIMIT:
    case KEIMA_UNDECIDED:
        return fail(problem, OVER_LIMIT, NULL, "%s", limit_detail(status));
    default:
        return fail(problem, INTERNAL, NULL, "The core failed: %s.", keima_status_text(status));
    }
}
