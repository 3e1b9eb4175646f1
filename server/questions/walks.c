/* Walks, in which cells may repeat: their number, and the check of someone else's. */
#include "questions/questions.h"
#include "render/words.h"

static keima_status solve_walks(keima_solver *solver, const struct question *question,
                                struct answer *answer) {
    const keima_cell *from = given_cell(question, P_FROM);
    const int64_t length = question_has(question, P_LENGTH) ? question->length : KEIMA_ANY_LENGTH;
    unsigned flags = (answer_wants(answer, FIELD_WAYS) ? KEIMA_WALKS_COUNT : 0U) |
                     (answer_wants(answer, FIELD_ENDS) ? KEIMA_WALKS_ENDS : 0U) |
                     (answer_wants(answer, FIELD_PROBABILITY) ? KEIMA_WALKS_PROBABILITY : 0U);
    if (from != NULL && keima_inspect(solver, *from).blocked &&
        excuse_drawn_wall(solver, question) == KEIMA_OK) {
        flags |= KEIMA_WALKS_BLOCKED_START;
    }
    const keima_walks *walks;
    const keima_status status = keima_find_walks(solver, from, given_cell(question, P_TO), length,
                                                 (uint64_t)question->mod, flags, &walks);
    if (status != KEIMA_OK) {
        return status;
    }
    note_walled_end(solver, answer);
    answer_set_number(answer, FIELD_LENGTH, length);
    answer_set_text(answer, FIELD_WAYS, walks->count);
    answer_set_cells(answer, FIELD_ENDS, walks->ends);
    if (walks->probability >= 0) {
        answer_add(answer, FIELD_PROBABILITY)->real = walks->probability;
    }
    return KEIMA_OK;
}

static void describe_walks(struct buffer *out, const struct answer *answer) {
    const struct question *question = answer->question;
    const size_t ends = answer_cells(answer, FIELD_ENDS).count;
    buffer_add_text(out, "The number of walks of ");
    if (question_has(question, P_LENGTH)) {
        say_move_count(out, answer, question->length);
    } else {
        buffer_add_text(out, "any length");
    }
    say_number_of_ways(out, answer);
    if (answer_has(answer, FIELD_PROBABILITY)) {
        buffer_add_text(out, ", a probability of ");
        say_real(out, answer->values[FIELD_PROBABILITY].real);
    }
    buffer_add_char(out, '.');
    say_walled_end(out, answer);
    if (ends > 0 && !question_has(question, P_TO)) {
        buffer_add_text(out, " They end on ");
        say_count(out, ends, "cell.", "cells.");
    }
}

const struct question_kind walks_question = {
    .name = "walks",
    .other_names = "probability",
    .summary = "The number of walks of a given length, and where they end",
    .square_path = "/{piece}/walks",
    .hex_path = "/hex/{piece}-walks",
    .options = ONLY(P_FROM) | ONLY(P_TO) | ONLY(P_LENGTH) | ONLY(P_MOD),
    .example = "from=e2&length=2",
    FIELDS(FIELD_LENGTH, FIELD_WAYS, FIELD_ENDS, FIELD_PROBABILITY),
    .optional = FIELD_BIT(FIELD_PROBABILITY),
    .bare = FIELD_WAYS,
    .advice = {.less = "Lower length or use a smaller board. The count alone, with mod and "
                       "format=value, takes the least work; on at most 128 free cells it allows "
                       "any length.",
               .search = "On the infinite board, and others so large, walks needs from, a piece "
                         "that only jumps and a length that keeps it among fewer cells.",
               .digits = "Add mod for its remainder, or ask for just the cells or the probability "
                         "with field.",
               .piece = "Give length. Walks of every length are counted only with from, to and a "
                        "piece that can never come back, because all its moves point to one side "
                        "of some line."},
    .solve = solve_walks,
    .describe = describe_walks,
};

/* ---- Verify ---- */

static void say_flaw(struct buffer *out, const struct answer *answer, keima_verdict verdict) {
    const struct question *question = answer->question;
    const struct spelling *spelling = &answer->spelling;
    const struct name name = cell_name(spelling, verdict.cell);
    const keima_cell before = question->cells.at[verdict.sound == 0 ? 0 : verdict.sound - 1];
    const size_t move = verdict.sound;
    switch (verdict.flaw) {
    case KEIMA_FLAW_NONE:
        buffer_add_text(out, question->misnumbering);
        break;
    case KEIMA_FLAW_WRONG_START:
        buffer_printf(out, "The walk starts on %s, not on %s.", name.text,
                      cell_name(spelling, question->from).text);
        break;
    case KEIMA_FLAW_BLOCKED:
        if (move == 0) {
            buffer_printf(out, "The walk starts on %s, which is a wall.", name.text);
        } else {
            buffer_printf(out, "Move %zu lands on %s, which is a wall.", move, name.text);
        }
        break;
    case KEIMA_FLAW_AVOIDED:
        buffer_printf(out, "Move %zu lands on %s, which is to be avoided.", move, name.text);
        break;
    case KEIMA_FLAW_OCCUPIED:
        buffer_printf(out, "Move %zu lands on %s, which holds a piece %s.", move, name.text,
                      question->tour ? "that a tour may not capture" : "of the same side");
        break;
    case KEIMA_FLAW_AFTER_CAPTURE:
        buffer_printf(out, "Move %zu follows a capture on %s, which can only be the last move.",
                      move, cell_name(spelling, before).text);
        break;
    case KEIMA_FLAW_NO_MOVE:
        buffer_printf(out, "Move %zu, from %s %s %s, is not one that the piece can make.", move,
                      cell_name(spelling, before).text,
                      move == question->cells.count ? "back to" : "to", name.text);
        break;
    case KEIMA_FLAW_REPEATED:
        buffer_printf(out, "Move %zu visits %s a second time.", move, name.text);
        break;
    case KEIMA_FLAW_WRONG_END:
        buffer_printf(out, "The walk ends on %s, not on %s.", name.text,
                      cell_name(spelling, question->to).text);
        break;
    case KEIMA_FLAW_TOO_SHORT:
        buffer_add_text(out, "A closed tour needs at least three cells.");
        break;
    case KEIMA_FLAW_LEFT_OUT:
        buffer_printf(out, "The tour leaves out %s.", name.text);
        break;
    }
}

/* An answer has just one buffer of its own, so the faulty move's two cells and the reason's text
 * share it. */
static keima_status set_flaw(struct answer *answer, keima_verdict verdict, keima_cell last) {
    const bool is_of_move = verdict.sound > 0 && verdict.flaw != KEIMA_FLAW_NONE &&
                            verdict.flaw != KEIMA_FLAW_WRONG_END &&
                            verdict.flaw != KEIMA_FLAW_LEFT_OUT &&
                            verdict.flaw != KEIMA_FLAW_TOO_SHORT;
    struct buffer *own = answer->own_list;
    answer_list_cell(answer, last);
    answer_list_cell(answer, verdict.flaw == KEIMA_FLAW_NONE ? last : verdict.cell);
    say_flaw(own, answer, verdict);
    buffer_add_char(own, '\0');
    if (own->failed) {
        return KEIMA_NO_MEMORY;
    }
    const keima_cell *move = (const void *)own->bytes;
    answer_set_text(answer, FIELD_REASON, (const char *)(move + 2));
    answer_set_cells(answer, FIELD_FAULT,
                     is_of_move ? (keima_cells){move, 2} : (keima_cells){move + 1, 1});
    return KEIMA_OK;
}

static keima_status solve_verify(keima_solver *solver, const struct question *question,
                                 struct answer *answer) {
    /* After a repeat or a gap in `numbers` the walk is cut short, so only its moves are checked. */
    const bool is_whole = question->misnumbering == NULL;
    const unsigned flags = (question->tour && is_whole ? KEIMA_VERIFY_TOUR : 0U) |
                           (question->closed && is_whole ? KEIMA_VERIFY_CLOSED : 0U);
    keima_verdict verdict;
    keima_status status =
        keima_verify_walk(solver, question->cells, given_cell(question, P_FROM),
                          is_whole ? given_cell(question, P_TO) : NULL, flags, &verdict);
    if (status != KEIMA_OK) {
        return status;
    }
    const bool is_right = verdict.flaw == KEIMA_FLAW_NONE && is_whole;
    const keima_cells drawn = {question->cells.at, verdict.sound == 0 ? 1 : verdict.sound};
    answer_set_number(answer, FIELD_RESULT, is_right);
    answer_set_cells(answer, FIELD_PATH, drawn);
    return is_right ? KEIMA_OK : set_flaw(answer, verdict, drawn.at[drawn.count - 1]);
}

static void describe_verify(struct buffer *out, const struct answer *answer) {
    const struct question *question = answer->question;
    const bool is_right = answer_number(answer, FIELD_RESULT) != 0;
    buffer_printf(out, "This is %sa %s%s", is_right ? "" : "not ",
                  question->closed ? "closed " : "", question->tour ? "tour" : "walk");
    if (!is_right) {
        buffer_printf(out, ". %s", answer->values[FIELD_REASON].text);
        return;
    }
    const keima_cells cells = question->cells;
    const bool omits_return =
        question->closed && compare_cells(&cells.at[0], &cells.at[cells.count - 1]) != 0;
    buffer_add_text(out, " of ");
    say_move_count(out, answer, (int64_t)cells.count - 1 + omits_return);
    buffer_add_char(out, '.');
}

const struct question_kind verify_question = {
    .name = "verify",
    .other_names = "check validate",
    .summary = "Whether a list of cells is a walk or a tour",
    .square_path = "/{piece}/verify",
    .hex_path = "/hex/{piece}-verify",
    .needs = ONLY(P_CELLS),
    .options = ONLY(P_FROM) | ONLY(P_TO) | ONLY(P_TOUR) | ONLY(P_CLOSED) | ONLY(P_NUMBERS),
    FIELDS(FIELD_RESULT, FIELD_REASON),
    .optional = FIELD_BIT(FIELD_REASON),
    .bare = FIELD_RESULT,
    .advice = {.less = "Give fewer cells, or put less on the board."},
    .solve = solve_verify,
    .describe = describe_verify,
};
