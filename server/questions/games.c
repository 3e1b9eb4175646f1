/* The question about a whole game. The core reads its FEN and its moves, so their faults are put
 * into words here. */
#include "questions/questions.h"
#include "render/words.h"
#include "values/fen.h"

#include <stdio.h>

enum {
    MOST_PIECES = 91 /* the cells of Gliński's board */
};

/* ---- The start ---- */

/* Letter case, and all but letters and digits, do not count. */
static bool is_one_of(struct span name, const char *names) {
    char key[sizeof " fischerrandomchess "] = " ";
    size_t size = 1;
    for (size_t i = 0; i < name.size && size < sizeof key - 2; i++) {
        if (is_letter(name.at[i]) || is_digit(name.at[i])) {
            key[size++] = (char)(name.at[i] | ' ');
        }
    }
    key[size] = ' ';
    return size == 1 || strstr(names, key) != NULL;
}

/* Heeds the variant that a tag or an address names. False if the answer is refused. */
static bool follow_variant(struct span variant, enum parameter giver, keima_castling *castling,
                           struct answer *answer) {
    const bool is_hex = answer->question->route->hexagonal;
    if (variant.size == 0 || is_one_of(variant, " standard chess normal classical fromposition ") ||
        (is_hex && is_one_of(variant, " glinski gliski hexagonal "))) {
        return true;
    }
    if (is_hex || !is_one_of(variant, " chess960 960 fischerandom fischerrandom frc ")) {
        fail(answer_refuse(answer), BAD_PARAMETER, parameter_name(giver),
             "The game's variant is \"%s\", but %s knows only %s.", excerpt_of(variant).text,
             answer->question->route->path, is_hex ? "Gliński's chess" : "chess and Chess960");
    } else if (*castling == KEIMA_STANDARD_CASTLING) {
        fail(answer_refuse(answer), BAD_PARAMETER, "chess960",
             "The game's variant is \"%s\", but chess960 is false.", excerpt_of(variant).text);
    } else {
        *castling = KEIMA_CHESS960;
        return true;
    }
    answer->problem->at = variant.at;
    return false;
}

static keima_status start_game(keima_solver *solver, const struct question *question,
                               struct answer *answer) {
    /* 1. Read the tags, if play has any. A fault in it is named when the moves get there. */
    keima_pgn tags = {0};
    keima_fault fault;
    if (question->play.size > 0 && span_has(question->play, '[')) {
        keima_parse_pgn(question->play.at, question->play.size, &tags, &fault);
    }
    keima_castling castling = KEIMA_CASTLING_BY_FEN;
    if (question_has(question, P_CHESS960)) {
        castling = question->chess960 ? KEIMA_CHESS960 : KEIMA_STANDARD_CASTLING;
    }
    if (!follow_variant(question->variant, P_FEN, &castling, answer) ||
        !follow_variant((struct span){tags.variant.at, tags.variant.size}, P_PLAY, &castling,
                        answer)) {
        return KEIMA_BAD_ARGUMENT;
    }
    /* A file's reader gives each game's tag as its fen, which is then the same text. */
    struct span fen = question->fen;
    if (tags.fen.size > 0 && fen.at == NULL) {
        fen = (struct span){tags.fen.at, tags.fen.size};
    } else if (tags.fen.size > 0 && memmem(tags.fen.at, tags.fen.size, fen.at, fen.size) == NULL) {
        fail(answer_refuse(answer), BAD_PARAMETER, "fen",
             "The game in play has a FEN tag, and fen says otherwise. Leave out one of them.");
        return KEIMA_BAD_ARGUMENT;
    }

    /* 2. Start, or say what is wrong with the FEN. */
    const keima_status status = keima_start_game(solver, question->position.board.shape, castling,
                                                 fen.at, fen.size, &fault);
    if (status != KEIMA_BAD_ARGUMENT) {
        return status;
    }
    if (fault.rank != 0) {
        fail_for_fen(fen, fault, answer_refuse(answer));
    } else if (fault.length > 0) {
        fail(answer_refuse(answer), BAD_PARAMETER, "fen", "Cannot read \"%s\" in the FEN: %s.",
             excerpt_of((struct span){fen.at + fault.offset, fault.length}).text, fault.reason);
    } else {
        fail(answer_refuse(answer), BAD_PARAMETER, "fen", "No game can start from this FEN: %s.",
             fault.reason);
    }
    if (!span_has(fen, '/')) {
        problem_add_hint(answer->problem, "Moves go in play, and a file of them needs read=play.");
    }
    answer->problem->at = tags.fen.at;
    return status;
}

/* ---- The moves ---- */

static const char *dots_for(keima_side side) {
    return side == KEIMA_WHITE ? "." : "...";
}

/* A move is counted from the start of its list, of which `before` moves are no part. The message
 * gives the position, to show where the caller's game differs. */
static keima_status play_moves(keima_solver *solver, struct span moves, enum parameter giver,
                               size_t before, struct answer *answer) {
    keima_fault fault;
    const keima_legal *legal;
    keima_status status = keima_play(solver, moves.at, moves.size, &fault);
    if (status != KEIMA_BAD_ARGUMENT ||
        (status = keima_find_legal(solver, NULL, KEIMA_LEGAL_FEN | KEIMA_LEGAL_STATUS, &legal)) !=
            KEIMA_OK) {
        return status;
    }
    const char *list = giver == P_FEN ? "the FEN's moves" : "play";
    struct span rest = span_after(moves, fault.offset);
    if (fault.length == 0) {
        fail(answer_refuse(answer), BAD_PARAMETER, parameter_name(giver),
             "Cannot read %s at \"%s\": %s.", list, excerpt_of(span_cut_line(&rest)).text,
             fault.reason);
    } else {
        const struct excerpt move = excerpt_of((struct span){rest.at, fault.length});
        char as_in_pgn[sizeof " (99999999... )" + sizeof move] = "";
        if (span_has((struct span){moves.at, fault.offset}, '.')) {
            snprintf(as_in_pgn, sizeof as_in_pgn, " (%d%s %s)", (int)legal->move_number,
                     dots_for(legal->turn), move.text);
        }
        const bool is_over = legal->status == KEIMA_CHECKMATE || legal->status == KEIMA_STALEMATE;
        fail(answer_refuse(answer), BAD_PARAMETER, parameter_name(giver),
             "Cannot play \"%s\", move %zu of %s%s: %s. The position is then %s", move.text,
             legal->played - before + 1, list, as_in_pgn,
             is_over ? "the game is over" : fault.reason, legal->fen);
    }
    answer->problem->at = moves.at + fault.offset;
    return KEIMA_BAD_ARGUMENT;
}

static keima_status play_game(keima_solver *solver, const struct question *question,
                              struct answer *answer) {
    const keima_legal *legal = &(keima_legal){0};
    keima_status status = start_game(solver, question, answer);
    if (status == KEIMA_OK && question->fen_moves.size > 0) {
        status = play_moves(solver, question->fen_moves, P_FEN, 0, answer);
        status = status == KEIMA_OK ? keima_find_legal(solver, NULL, 0, &legal) : status;
    }
    if (status == KEIMA_OK && question->play.size > 0) {
        status = play_moves(solver, question->play, P_PLAY, legal->played, answer);
    }
    return status;
}

/* ---- The answer ---- */

/* A drawing shows what is placed in the solver, and marks a king that is in check. */
static keima_status place_for_drawing(keima_solver *solver, struct answer *answer) {
    keima_position position = answer->question->position;
    keima_occupant pieces[MOST_PIECES];
    const keima_legal *legal;
    keima_fen fen = {.occupants = pieces, .occupant_capacity = MOST_PIECES};
    keima_status status = keima_find_legal(solver, NULL, KEIMA_LEGAL_FEN, &legal);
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

static keima_status solve_legal(keima_solver *solver, const struct question *question,
                                struct answer *answer) {
    keima_status status = play_game(solver, question, answer);
    if (status == KEIMA_OK && answer_wants(answer, FIELD_CHECKS)) {
        status = place_for_drawing(solver, answer);
    }
    const bool wants_status =
        answer_wants(answer, FIELD_STATUS) || answer_wants(answer, FIELD_DRAW);
    const unsigned flags =
        (answer_wants(answer, FIELD_FEN) ? KEIMA_LEGAL_FEN : 0U) |
        (answer_wants(answer, FIELD_GAME_MOVES) ? KEIMA_LEGAL_MOVES : 0U) |
        (answer_wants(answer, FIELD_SAN) ? KEIMA_LEGAL_SAN : 0U) |
        (wants_status ? KEIMA_LEGAL_STATUS : 0U) |
        (answer_wants(answer, FIELD_HISTORY) && question->history ? KEIMA_LEGAL_HISTORY : 0U);
    const keima_cell *from = given_cell(question, P_FROM);
    const keima_legal *legal;
    if (status != KEIMA_OK ||
        (status = keima_find_legal(solver, from, flags, &legal)) != KEIMA_OK) {
        return status;
    }
    answer_set_text(answer, FIELD_FEN, legal->fen);
    answer_set_text(answer, FIELD_TURN, fields[FIELD_TURN].choices[legal->turn == KEIMA_BLACK]);
    answer_add(answer, FIELD_GAME_MOVES)->moves = legal->moves;
    answer_add(answer, FIELD_SAN)->moves = legal->san;
    answer_set_number(answer, FIELD_CHECK, legal->check);
    answer_set_text(answer, FIELD_STATUS, fields[FIELD_STATUS].choices[legal->status]);
    const char *draw =
        legal->draw == KEIMA_NO_DRAW ? NULL : fields[FIELD_DRAW].choices[legal->draw - 1];
    answer_set(answer, FIELD_DRAW, (struct value){.is_null = draw == NULL, .text = draw});
    if (question->history) {
        answer_add(answer, FIELD_HISTORY)->history = legal->history;
    }
    return KEIMA_OK;
}

static void describe_history(struct buffer *out, keima_plies history) {
    for (const keima_ply *ply = history.at; ply < history.at + history.count; ply++) {
        buffer_add_text(out, ply == history.at ? "After " : " ");
        if (ply == history.at || ply->side == KEIMA_WHITE) {
            buffer_printf(out, "%d%s ", (int)ply->move_number, dots_for(ply->side));
        }
        buffer_add_text(out, ply->san.name);
    }
    buffer_add_text(out, ", ");
}

static void describe_legal(struct buffer *out, const struct answer *answer) {
    static const char *const draws[] = {
        "The game is drawn: neither side has the material to mate.",
        "The game is drawn: the position has come five times.",
        "The game is drawn: 75 moves have passed with no capture or pawn move.",
        "A draw may be claimed: the position has come three times.",
        "A draw may be claimed: 50 moves have passed with no capture or pawn move."};
    const struct question *question = answer->question;
    const struct value *values = answer->values;
    if (question->history && values[FIELD_HISTORY].history.count > 0) {
        describe_history(out, values[FIELD_HISTORY].history);
    }
    buffer_add_text(out, strcmp(values[FIELD_TURN].text, "white") == 0 ? "White" : "Black");
    if (strstr(values[FIELD_STATUS].text, "mate") != NULL) {
        buffer_printf(out, " is %sd.", values[FIELD_STATUS].text);
        return;
    }
    buffer_add_text(out, answer_number(answer, FIELD_CHECK) ? " is in check, and has " : " has ");
    say_count(out, values[FIELD_GAME_MOVES].moves.count, "legal move", "legal moves");
    say_end(out, answer, "from", given_cell(question, P_FROM));
    buffer_add_char(out, '.');
    for (size_t i = 0; i < sizeof draws / sizeof *draws; i++) {
        if (values[FIELD_DRAW].text == fields[FIELD_DRAW].choices[i]) {
            buffer_printf(out, " %s", draws[i]);
        }
    }
}

const struct question_kind legal_question = {
    .name = "legal",
    .other_names = "game pgn play mate checkmate san",
    .summary = "The legal moves in a game of chess, Chess960 or Gliński's",
    .square_path = "/square/legal",
    .hex_path = "/hex/legal",
    .options = ONLY(P_FEN) | ONLY(P_PLAY) | ONLY(P_FROM) | ONLY(P_CHESS960) | ONLY(P_HISTORY),
    .refuses = ONLY(P_BOARD) | ONLY(P_WIDTH) | ONLY(P_HEIGHT) | ONLY(P_BASE) | ONLY(P_NOTATION) |
               ONLY(P_X) | ONLY(P_Y) | ONLY(P_X1) | ONLY(P_Y1),
    .line_holds = ONLY(P_FEN),
    FIELDS(FIELD_FEN, FIELD_TURN, FIELD_GAME_MOVES, FIELD_SAN, FIELD_CHECK, FIELD_STATUS,
           FIELD_DRAW, FIELD_HISTORY),
    .optional = FIELD_BIT(FIELD_HISTORY),
    .drawn = FIELD_BIT(FIELD_CHECKS),
    .bare = FIELD_GAME_MOVES,
    .advice = {.less = "Start from a later FEN, with fewer moves to play."},
    .solve = solve_legal,
    .describe = describe_legal,
};
