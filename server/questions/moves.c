/* Questions about a single move. */
#include "questions/questions.h"
#include "render/words.h"

static keima_status solve_moves(keima_solver *solver, const struct question *question,
                                struct answer *answer) {
    keima_cells moves = {0};
    keima_status status = keima_find_moves(solver, question->from, &moves);
    answer_set_cells(answer, FIELD_MOVES, moves);
    const bool shows_captures =
        question_has_occupants(question) || answer_wants(answer, FIELD_LIST_LENGTH);
    if (status != KEIMA_OK || !shows_captures) {
        return status;
    }
    for (size_t i = 0; i < moves.count; i++) {
        if (keima_inspect(solver, moves.at[i]).occupied) {
            answer_list_cell(answer, moves.at[i]);
        }
    }
    return answer_set_listed(answer, FIELD_CAPTURES);
}

static void describe_moves(struct buffer *out, const struct answer *answer) {
    say_cells(out, &answer->spelling, answer_cells(answer, FIELD_MOVES), ", ");
}

const struct question_kind moves_question = {
    .name = "moves",
    .other_names = "neighbours neighbors attacks",
    .summary = "The cells one move away",
    .square_path = "/{piece}/moves",
    .hex_path = "/hex/{piece}-moves",
    .needs = ONLY(P_FROM),
    FIELDS(FIELD_FROM, FIELD_MOVES, FIELD_CAPTURES),
    .optional = FIELD_BIT(FIELD_CAPTURES),
    .bare = FIELD_MOVES,
    .advice = {.less = "Use a smaller board.",
               .endless = "A ride across the infinite board has no end. Give a board, or ask about "
                          "one move at /square/{piece}-move."},
    .solve = solve_moves,
    .describe = describe_moves,
};

static keima_status solve_is_move(keima_solver *solver, const struct question *question,
                                  struct answer *answer) {
    bool is_move = false;
    keima_status status = keima_is_move(solver, question->from, question->to, &is_move);
    answer_set_number(answer, FIELD_RESULT, is_move);
    return status;
}

static void describe_is_move(struct buffer *out, const struct answer *answer) {
    const char *name = answer->mover->name;
    say_ends(out, answer, " to ");
    buffer_add_text(out, answer_number(answer, FIELD_RESULT) ? " is " : " is not ");
    buffer_add_text(out, strchr("aeiou", name[0]) != NULL ? "an " : "a ");
    buffer_add_text(out, name);
    buffer_add_text(out, " move.");
}

const struct question_kind is_move_question = {
    .name = "move",
    .summary = "Whether one move leads from one square to another",
    .square_path = "/square/{piece}-move",
    .needs = ONLY(P_FROM) | ONLY(P_TO),
    FIELDS(FIELD_FROM, FIELD_TO, FIELD_RESULT),
    .bare = FIELD_RESULT,
    .advice = {.less = "Put less on the board."},
    .solve = solve_is_move,
    .describe = describe_is_move,
};

static keima_status solve_between(keima_solver *solver, const struct question *question,
                                  struct answer *answer) {
    keima_cells between = {0};
    bool aligned = false;
    keima_status status =
        keima_find_between(solver, question->from, question->to, &aligned, &between);
    answer_set(answer, FIELD_BETWEEN, (struct value){.is_null = !aligned, .cells = between});
    return status;
}

static void describe_between(struct buffer *out, const struct answer *answer) {
    const struct value *between = &answer->values[FIELD_BETWEEN];
    buffer_add_text(out, between->is_null ? "No line joins " : "Between ");
    say_ends(out, answer, " and ");
    if (!between->is_null) {
        buffer_add_text(out, between->cells.count == 0 ? ": nothing" : ": ");
        say_cells(out, &answer->spelling, between->cells, " ");
    }
    buffer_add_char(out, '.');
}

const struct question_kind between_question = {
    .name = "between",
    .summary = "The squares between two on one line",
    .square_path = "/square/between",
    .needs = ONLY(P_FROM) | ONLY(P_TO),
    FIELDS(FIELD_FROM, FIELD_TO, FIELD_BETWEEN),
    .bare = FIELD_BETWEEN,
    .advice = {.less = "Choose cells that are nearer to each other."},
    .solve = solve_between,
    .describe = describe_between,
};
