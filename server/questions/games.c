/* The question about a whole game. The core reads its FEN and its moves, so their faults are put
 * into words here. */
#include "questions/questions.h"
#include "render/words.h"
#include "values/fen.h"

enum {
    MOST_PIECES = 91 /* the cells of Gliński's board */
};

static bool is_separator(char byte) {
    return is_blank(byte) || is_line_end(byte) || byte == ',' || byte == ';' || byte == '_' ||
           byte == LIST_BREAK;
}

/* Empty after the last. */
static struct span cut_word(struct span *rest) {
    while (rest->size > 0 && is_separator(*rest->at)) {
        *rest = span_after(*rest, 1);
    }
    struct span word = {rest->at, 0};
    for (; rest->size > 0 && !is_separator(*rest->at); word.size++) {
        *rest = span_after(*rest, 1);
    }
    return word;
}

static keima_status start_game(keima_solver *solver, const struct question *question,
                               struct answer *answer) {
    const struct span fen = question->fen;
    keima_fault fault;
    const keima_status status =
        keima_start_game(solver, question->position.board.shape, fen.at, fen.size, &fault);
    if (status != KEIMA_BAD_ARGUMENT) {
        return status;
    }
    struct span rest = span_after(fen, fault.offset);
    if (fault.rank != 0) {
        fail_for_fen(fen, fault, answer_refuse(answer));
    } else if (fault.offset > 0) {
        fail(answer_refuse(answer), BAD_PARAMETER, "fen", "Cannot read \"%s\" in the FEN: %s.",
             excerpt_of(cut_word(&rest)).text, fault.reason);
    } else {
        fail(answer_refuse(answer), BAD_PARAMETER, "fen", "No game can start from this FEN: %s.",
             fault.reason);
    }
    return status;
}

/* The message gives the position before the move, to show where the caller's game differs. */
static keima_status refuse_move(keima_solver *solver, enum parameter giver, size_t number,
                                struct span move, const char *reason, struct answer *answer) {
    const keima_legal *legal;
    const keima_status status = keima_find_legal(solver, NULL, &legal);
    if (status != KEIMA_OK) {
        return status;
    }
    fail(answer_refuse(answer), BAD_PARAMETER, parameter_name(giver),
         "Cannot play \"%s\", move %zu of %s: %s. The position is then %s", excerpt_of(move).text,
         number, giver == P_FEN ? "the FEN's moves" : "play",
         legal->status == KEIMA_PLAYING ? reason : "the game is over", legal->fen);
    return KEIMA_BAD_ARGUMENT;
}

static keima_status play_moves(keima_solver *solver, struct span moves, enum parameter giver,
                               struct answer *answer) {
    keima_status status = KEIMA_OK;
    for (size_t number = 1; status == KEIMA_OK; number++) {
        const struct span move = cut_word(&moves);
        keima_fault fault;
        if (move.size == 0) {
            break;
        }
        status = keima_play(solver, move.at, move.size, &fault);
        if (status == KEIMA_BAD_ARGUMENT) {
            return refuse_move(solver, giver, number, move, fault.reason, answer);
        }
    }
    return status;
}

/* A drawing shows what is placed in the solver, and marks a king that is in check. */
static keima_status place_for_drawing(keima_solver *solver, struct answer *answer) {
    keima_position position = answer->question->position;
    keima_occupant pieces[MOST_PIECES];
    const keima_legal *legal;
    keima_fen fen = {.occupants = pieces, .occupant_capacity = MOST_PIECES};
    keima_status status = keima_find_legal(solver, NULL, &legal);
    if (status == KEIMA_OK) {
        status = keima_parse_fen(legal->fen, strlen(legal->fen), position.board.shape, &fen);
    }
    if (status != KEIMA_OK) {
        return status;
    }
    for (size_t i = 0; i < fen.occupant_count; i++) {
        if (legal->check && pieces[i].piece == KEIMA_KING && pieces[i].side == legal->turn) {
            answer_list_cell(answer, pieces[i].cell);
        }
    }
    position.occupants = (keima_occupants){pieces, fen.occupant_count};
    status = keima_place(solver, &position);
    return status == KEIMA_OK ? answer_set_listed(answer, FIELD_CHECKS) : status;
}

static keima_status list_moves(keima_solver *solver, const struct question *question,
                               struct answer *answer) {
    static const char *const statuses[] = {[KEIMA_PLAYING] = "playing",
                                           [KEIMA_CHECKMATE] = "checkmate",
                                           [KEIMA_STALEMATE] = "stalemate"};
    const keima_legal *legal;
    const keima_status status =
        keima_find_legal(solver, question_has(question, P_FROM) ? &question->from : NULL, &legal);
    if (status != KEIMA_OK) {
        return status;
    }
    answer_set_text(answer, FIELD_FEN, legal->fen);
    answer_set_text(answer, FIELD_TURN, legal->turn == KEIMA_WHITE ? "white" : "black");
    answer_add(answer, FIELD_GAME_MOVES)->moves = legal->moves;
    answer_set_number(answer, FIELD_CHECK, legal->check);
    answer_set_text(answer, FIELD_STATUS, statuses[legal->status]);
    return KEIMA_OK;
}

static keima_status solve_legal(keima_solver *solver, const struct question *question,
                                struct answer *answer) {

    keima_status status = start_game(solver, question, answer);
    if (status == KEIMA_OK) {
        status = play_moves(solver, question->fen_moves, P_FEN, answer);
    }
    if (status == KEIMA_OK) {
        status = play_moves(solver, question->play, P_PLAY, answer);
    }
    if (status == KEIMA_OK && answer_wants(answer, FIELD_CHECKS)) {
        status = place_for_drawing(solver, answer);
    }
    return status == KEIMA_OK ? list_moves(solver, question, answer) : status;
}

static void describe_legal(struct buffer *out, const struct answer *answer) {
    const struct question *question = answer->question;
    const char *status = answer->values[FIELD_STATUS].text;
    buffer_add_text(out, strcmp(answer->values[FIELD_TURN].text, "white") == 0 ? "White" : "Black");
    if (strcmp(status, "playing") != 0) {
        buffer_printf(out, " is %sd.", status);
        return;
    }
    buffer_add_text(out, answer_number(answer, FIELD_CHECK) ? " is in check, and has " : " has ");
    say_count(out, answer->values[FIELD_GAME_MOVES].moves.count, "legal move", "legal moves");
    if (question_has(question, P_FROM)) {
        buffer_add_text(out, " from ");
        say_cell(out, &answer->spelling, question->from);
    }
    buffer_add_char(out, '.');
}

const struct question_kind legal_question = {
    .name = "legal",
    .summary = "The legal moves in a game of chess, or of Gliński's",
    .square_path = "/square/legal",
    .hex_path = "/hex/legal",
    .options = ONLY(P_FEN) | ONLY(P_PLAY) | ONLY(P_FROM),
    .refuses = ONLY(P_BOARD) | ONLY(P_WIDTH) | ONLY(P_HEIGHT) | ONLY(P_BASE) | ONLY(P_NOTATION) |
               ONLY(P_X) | ONLY(P_Y) | ONLY(P_X1) | ONLY(P_Y1),
    .line_holds = ONLY(P_FEN),

    FIELDS(FIELD_FEN, FIELD_TURN, FIELD_GAME_MOVES, FIELD_CHECK, FIELD_STATUS),
    .drawn = FIELD_BIT(FIELD_CHECKS),
    .bare = FIELD_GAME_MOVES,
    .advice = {.less = "Start from a later FEN, with fewer moves to play."},
    .solve = solve_legal,
    .describe = describe_legal,
};
