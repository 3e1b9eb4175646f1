/* Questions about pieces that all stand still. */
#include "questions/questions.h"
#include "render/words.h"

#include <inttypes.h>
#include <stdlib.h>

#define TWO_PIECES "pieces=Ke1,qd5"

static keima_status solve_attackers(keima_solver *solver, const struct question *question,
                                    struct answer *answer) {
    keima_cells attackers = {0};
    const unsigned flags = question->xray ? KEIMA_ATTACKERS_XRAY : 0;
    const keima_status status =
        keima_find_attackers(solver, question->cell, question->by, flags, &attackers);
    answer_set_cells(answer, FIELD_ATTACKERS, attackers);
    return status;
}

static void say_whose(struct buffer *out, keima_side side) {
    if (side != KEIMA_EITHER_SIDE) {
        buffer_add_text(out, side == KEIMA_WHITE ? " by White" : " by Black");
    }
}

static void describe_attackers(struct buffer *out, const struct answer *answer) {
    const struct question *question = answer->question;
    const keima_cells attackers = answer_cells(answer, FIELD_ATTACKERS);
    say_cell(out, &answer->spelling, question->cell);
    buffer_add_text(out, attackers.count == 0 ? " is not attacked" : " is attacked");
    say_whose(out, question->by);
    if (attackers.count > 0) {
        buffer_add_text(out, " from ");
        say_cells(out, &answer->spelling, attackers, " ");
        buffer_add_text(out, question->xray ? ", X-rays included" : "");
    }
    buffer_add_char(out, '.');
}

const struct question_kind attackers_question = {
    .name = "attackers",
    .summary = "The pieces that attack a cell",
    .square_path = "/square/attackers",
    .hex_path = "/hex/attackers",
    .needs = ONLY(P_CELL),
    .options = ONLY(P_BY) | ONLY(P_XRAY),
    .example = TWO_PIECES,
    .takes_position = true,
    .needs_pieces = true,
    FIELDS(FIELD_CELL, FIELD_ATTACKERS),
    .bare = FIELD_ATTACKERS,
    .advice = {.less = "Put less on the board."},
    .solve = solve_attackers,
    .describe = describe_attackers,
};

static keima_status solve_attacked(keima_solver *solver, const struct question *question,
                                   struct answer *answer) {
    const unsigned flags = answer_wants(answer, FIELD_LIST_LENGTH) ? KEIMA_ATTACKED_COUNTS : 0;
    const keima_attacked *found;
    const keima_status status = keima_find_attacked(solver, question->by, flags, &found);
    if (status != KEIMA_OK) {
        return status;
    }
    if (flags == 0) {
        answer_set_cells(answer, FIELD_ATTACKED, found->attacked);
        answer_set_cells(answer, FIELD_SAFE, found->safe);
        return KEIMA_OK;
    }
    const char *count =
        answer_wants(answer, FIELD_SAFE) ? found->safe_count : found->attacked_count;
    answer_set_text(answer, FIELD_LIST_LENGTH, count);
    return count == NULL ? KEIMA_LIST_LIMIT : KEIMA_OK;
}

static void describe_attacked(struct buffer *out, const struct answer *answer) {
    const size_t attacked = answer_cells(answer, FIELD_ATTACKED).count;
    const size_t safe = answer_cells(answer, FIELD_SAFE).count;
    say_count(out, attacked, "empty cell is", "empty cells are");
    buffer_add_text(out, " attacked");
    say_whose(out, answer->question->by);
    buffer_add_text(out, ", and ");
    say_count(out, safe, "is not.", "are not.");
}

const struct question_kind attacked_question = {
    .name = "attacked",
    .other_names = "attacks safe",
    .summary = "The empty cells that are attacked, and those that are safe",
    .square_path = "/square/attacked",
    .hex_path = "/hex/attacked",
    .options = ONLY(P_BY),
    .example = TWO_PIECES,
    .takes_position = true,
    .needs_pieces = true,
    FIELDS(FIELD_ATTACKED, FIELD_SAFE),
    .bare = FIELD_ATTACKED,
    .advice = {.less = "Use a smaller board. format=count needs no list.",
               .search = "Use a smaller board, or fewer pieces that ride.",
               .endless = "The infinite board has no end of safe cells. Give a board, or ask for "
                          "the attackers of one cell."},
    .solve = solve_attacked,
    .describe = describe_attacked,
};

static keima_status solve_threats(keima_solver *solver, const struct question *question,
                                  struct answer *answer) {
    const keima_threats *threats;
    const unsigned flags = answer_wants(answer, FIELD_PINNED) ? KEIMA_THREATS_PINNED : 0;
    const keima_status status = keima_find_threats(solver, question->by, flags, &threats);
    if (status != KEIMA_OK) {
        return status;
    }
    answer_set_cells(answer, FIELD_THREATENED, threats->threatened);
    answer_set_cells(answer, FIELD_CHECKS, threats->checks);
    answer_set_cells(answer, FIELD_HANGING, threats->hanging);
    answer_set_cells(answer, FIELD_PINNED, threats->pinned);
    return KEIMA_OK;
}

static void say_list_if_any(struct buffer *out, const struct answer *answer, const char *title,
                            enum field field) {
    const keima_cells cells = answer_cells(answer, field);
    if (cells.count > 0) {
        buffer_add_text(out, title);
        say_few_cells(out, &answer->spelling, cells);
        buffer_add_char(out, '.');
    }
}

static void describe_threats(struct buffer *out, const struct answer *answer) {
    const keima_cells threatened = answer_cells(answer, FIELD_THREATENED);
    buffer_add_text(out, threatened.count == 0 ? "No piece is threatened" : "Threatened");
    say_whose(out, answer->question->by);
    if (threatened.count == 0) {
        buffer_add_char(out, '.');
    }
    say_list_if_any(out, answer, ": ", FIELD_THREATENED);
    say_list_if_any(out, answer, " In check: ", FIELD_CHECKS);
    say_list_if_any(out, answer, " Hanging: ", FIELD_HANGING);
    say_list_if_any(out, answer, " Pinned: ", FIELD_PINNED);
}

const struct question_kind threats_question = {
    .name = "threats",
    .other_names = "pins pinned",
    .summary = "The pieces that are threatened, in check, hanging or pinned",
    .square_path = "/square/threats",
    .hex_path = "/hex/threats",
    .options = ONLY(P_BY),
    .example = "pieces=Ke1,Ne3,re6",
    .takes_position = true,
    .needs_pieces = true,
    FIELDS(FIELD_THREATENED, FIELD_CHECKS, FIELD_HANGING, FIELD_PINNED),
    .bare = FIELD_THREATENED,
    .advice = {.less = "Put less on the board."},
    .solve = solve_threats,
    .describe = describe_threats,
};

static bool has_wrong_number(const struct question *question) {
    return question_has(question, P_NUMBER) &&
           question_number(question) != (int64_t)question->position.occupants.count;
}

static keima_status solve_peaceful(keima_solver *solver, const struct question *question,
                                   struct answer *answer) {
    const int64_t limit = answer_wants(answer, FIELD_PAIRS) ? question->limit : 0;
    const bool counts = answer_wants(answer, FIELD_WAYS);
    const keima_conflicts *found;
    const keima_status status =
        keima_find_conflicts(solver, (uint64_t)limit, counts ? KEIMA_CONFLICTS_COUNT : 0, &found);
    if (status != KEIMA_OK) {
        return status;
    }
    answer_set_number(answer, FIELD_RESULT, found->peaceful && !has_wrong_number(question));
    answer_set_rows(answer, FIELD_PAIRS, found->pairs, found->pairs.count / 2, 2);
    if (!counts) {
        return KEIMA_OK;
    }
    buffer_add_number(answer->own_list, (int64_t)found->count);
    buffer_add_char(answer->own_list, '\0');
    answer_set_text(answer, FIELD_WAYS, answer->own_list->bytes);
    return answer->own_list->failed ? KEIMA_NO_MEMORY : KEIMA_OK;
}

static void describe_peaceful(struct buffer *out, const struct answer *answer) {
    const struct question *question = answer->question;
    const keima_cells pairs = answer_cells(answer, FIELD_PAIRS);
    const uint64_t count = strtoull(answer->values[FIELD_WAYS].text, NULL, 10);
    if (has_wrong_number(question)) {
        say_count(out, question->position.occupants.count, "piece stands", "pieces stand");
        buffer_printf(out, " on the board, not %" PRId64 ".", question_number(question));
        if (count == 0) {
            return;
        }
        buffer_add_char(out, ' ');
    }
    if (answer_number(answer, FIELD_RESULT)) {
        buffer_add_text(out, "No piece attacks another.");
        return;
    }
    buffer_add_text(out, "Some piece attacks another");
    for (size_t i = 0; i < pairs.count; i += 2) {
        buffer_add_text(out, i == 0 ? ": " : ", ");
        say_cells(out, &answer->spelling, (keima_cells){pairs.at + i, 2}, " attacks ");
    }
    buffer_add_char(out, '.');
    if (pairs.count / 2 < count) {
        buffer_printf(out, " That lists %zu of ", pairs.count / 2);
        say_count(out, count, "pair", "pairs");
        buffer_add_text(out, "; raise limit for more.");
    }
}

const struct question_kind peaceful_question = {
    .name = "peaceful",
    .summary = "Whether no piece attacks another",
    .square_path = "/square/peaceful",
    .hex_path = "/hex/peaceful",
    .options = ONLY(P_NUMBER) | ONLY(P_LIMIT),
    .example = "pieces=Qa1,Qd4",
    .takes_position = true,
    .needs_pieces = true,
    FIELDS(FIELD_WAYS, FIELD_RESULT, FIELD_PAIRS),
    .bare = FIELD_RESULT,
    .advice = {.less = "Lower limit, or put less on the board."},
    .solve = solve_peaceful,
    .describe = describe_peaceful,
};

/* It is copied, since the solver's next answer replaces it. */
static keima_status set_fen(keima_solver *solver, struct answer *answer) {
    const char *fen;
    const keima_status status = keima_find_fen(solver, &fen);
    if (status != KEIMA_OK || fen == NULL) {
        return status;
    }
    buffer_add(answer->own_list, fen, strlen(fen) + 1);
    answer_set_text(answer, FIELD_FEN, answer->own_list->bytes);
    return answer->own_list->failed ? KEIMA_NO_MEMORY : KEIMA_OK;
}

static keima_status solve_position(keima_solver *solver, const struct question *question,
                                   struct answer *answer) {
    const keima_setup *setup;
    keima_status status = answer_wants(answer, FIELD_FEN) ? set_fen(solver, answer) : KEIMA_OK;
    if (status == KEIMA_OK) {
        status = keima_find_setup(solver, &setup);
    }
    if (status != KEIMA_OK) {
        return status;
    }
    answer_set(answer, FIELD_BOARD, (struct value){.board = &question->position.board});
    answer_set(answer, FIELD_PIECES, (struct value){.occupants = setup->occupants});
    answer_set_cells(answer, FIELD_BLOCKED, setup->blocked);
    answer_set_cells(answer, FIELD_AVOID, setup->avoid);
    if (question_has(question, P_FROM)) {
        answer_set(answer, FIELD_FROM, (struct value){.cell = question->from});
    }
    if (question_has(question, P_TO)) {
        answer_set(answer, FIELD_TO, (struct value){.cell = question->to});
    }
    if (question_has(question, P_STOPS)) {
        answer_set_cells(answer, FIELD_STOPS, question->stops);
    }
    return KEIMA_OK;
}

static void describe_position(struct buffer *out, const struct answer *answer) {
    buffer_printf(out, "On %s: ", board_name(answer->question->position.board).text);
    say_count(out, answer->values[FIELD_PIECES].occupants.count, "piece, ", "pieces, ");
    say_count(out, answer_cells(answer, FIELD_BLOCKED).count, "wall and ", "walls and ");
    say_count(out, answer_cells(answer, FIELD_AVOID).count, "cell to avoid.", "cells to avoid.");
}

const struct question_kind position_question = {
    .name = "position",
    .other_names = "fen diagram draw",
    .summary = "A position as keima reads it, or a plain diagram",
    .square_path = "/square/position",
    .hex_path = "/hex/position",
    .example = TWO_PIECES,
    .takes_position = true,
    .shows_marks = true,
    FIELDS(FIELD_BOARD, FIELD_PIECES, FIELD_BLOCKED, FIELD_AVOID, FIELD_FROM, FIELD_TO, FIELD_STOPS,
           FIELD_FEN),
    .optional =
        FIELD_BIT(FIELD_FROM) | FIELD_BIT(FIELD_TO) | FIELD_BIT(FIELD_STOPS) | FIELD_BIT(FIELD_FEN),
    .bare = FIELD_PIECES,
    .advice = {.less = "Put less on the board."},
    .solve = solve_position,
    .describe = describe_position,
};
