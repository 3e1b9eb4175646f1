#include "answering/batch.h"

#include "answering/tally.h"
#include "request/json_body.h"
#include "request/lines.h"

enum {
    MAX_QUESTIONS = 1 << 20,
    STEPS_PER_JSON_QUESTION = 200,
    STEPS_PER_JSON_BYTE = 8,
    STEPS_PER_QUERY_BYTE = 2
};

static bool keep_in_tally(struct attempt *attempt, struct span text, const struct answer *answer) {
    struct exchange *exchange = attempt->exchange;
    struct tally **tally = &exchange->reply.tally;
    if (*tally == NULL) {
        *tally = tally_new(answer, attempt->format, &exchange->account);
    }
    if (*tally == NULL) {
        return fail_for_memory(&attempt->problem, &exchange->account);
    }
    if (tally_renders_early(*tally) && !attempt_pay_for_rendering(attempt, answer)) {
        return false;
    }
    return tally_add(*tally, text, answer) ||
           fail_for_memory(&attempt->problem, &exchange->account);
}

static bool has_room_for(struct attempt *attempt, size_t index) {
    return index < MAX_QUESTIONS || fail(&attempt->problem, OVER_LIMIT, NULL,
                                         "A batch holds at most 1,048,576 questions. Split it.");
}

/* A question's answer depends on its text and the query alone. */
static bool answer_as_before(struct attempt *attempt, struct span text) {
    struct tally *tally = attempt->exchange->reply.tally;
    return tally != NULL && tally_repeat(tally, text);
}

/* Answers the draft's question, whose position is placed. */
static bool answer_next(struct attempt *attempt, struct span text, size_t index) {
    struct answer answer;
    if (!attempt_solve(attempt, &answer)) {
        return false;
    }
    if (tally_takes(&answer)) {
        return keep_in_tally(attempt, text, &answer);
    }
    buffer_add_text(&attempt->exchange->reply.buffer, batch_joint(attempt->format, index, &answer));
    return attempt_render(attempt, &answer);
}

static bool finish(struct attempt *attempt, size_t count) {
    struct reply *reply = &attempt->exchange->reply;
    if (reply->tally != NULL) {
        return tally_finish(reply->tally) ||
               fail_for_memory(&attempt->problem, &attempt->exchange->account);
    }
    buffer_add_text(&reply->buffer, batch_end(attempt->format, count));
    return true;
}

static bool place(struct attempt *attempt) {
    return effort_place(&attempt->effort, &attempt->draft.question, &attempt->problem);
}

static void hint_at_lost_newlines(struct problem *problem, const struct lines *lines) {
    if (lines->number == 1 && span_trim(lines->rest).size == 0 &&
        (problem->code == BAD_BODY || problem->code == BAD_CELL)) {
        problem_add_hint(problem, "If this was a file of several lines, send it with curl "
                                  "--data-binary @file: -d drops the newlines.");
    }
}

bool answer_line_batch(struct attempt *attempt, struct span body) {
    struct problem *problem = &attempt->problem;
    struct columns columns;
    struct lines lines;
    if (!draft_read(&attempt->draft, &attempt->query, problem) ||
        !columns_choose(&columns, &attempt->query, &attempt->draft, problem) ||
        !lines_open(&lines, body, &columns, problem)) {
        return false;
    }
    const bool place_each = columns_change_position(&columns);
    if (!place_each && !place(attempt)) {
        return false;
    }
    size_t count = 0;
    for (struct span line; lines_next(&lines, &line); count++) {
        if (!has_room_for(attempt, count)) {
            return fail_on_line(problem, lines.number);
        }
        if (answer_as_before(attempt, line)) {
            continue;
        }
        if (!columns_fill(&columns, line, &attempt->draft, problem)) {
            hint_at_lost_newlines(problem, &lines);
            return fail_on_line(problem, lines.number);
        }
        if ((place_each && !place(attempt)) || !answer_next(attempt, line, count)) {
            return fail_on_line(problem, lines.number);
        }
    }
    return finish(attempt, count);
}

static bool answer_element(struct attempt *attempt, struct span text, size_t index) {
    struct problem *problem = &attempt->problem;
    arguments_clear(&attempt->body);
    if (!json_body_read(text, &attempt->body, problem)) {
        return false;
    }
    if (set_has(attempt->body.given, P_FORMAT)) {
        return fail(problem, BAD_PARAMETER, "format",
                    "A batch has one format. Give it in the query.");
    }
    const uint64_t steps = STEPS_PER_JSON_QUESTION + text.size * STEPS_PER_JSON_BYTE +
                           attempt->exchange->query.size * STEPS_PER_QUERY_BYTE;
    return effort_spend(&attempt->effort, steps, problem) &&
           columns_forbid(&attempt->body, problem) &&
           draft_read(&attempt->draft, &attempt->body, problem) &&
           draft_check_whole(&attempt->draft, problem) && place(attempt) &&
           answer_next(attempt, text, index);
}

bool answer_json_batch(struct attempt *attempt, struct span body) {
    struct problem *problem = &attempt->problem;
    struct json_batch batch;
    /* The query is read alone first, so that its faults are not laid at an index. */
    if (!columns_forbid(&attempt->query, problem) ||
        !draft_read(&attempt->draft, &attempt->query, problem) ||
        !json_batch_open(&batch, body, problem)) {
        return false;
    }
    size_t count = 0;
    for (; !batch.ended; count++) {
        const struct span text = json_batch_peek(&batch);
        if (!has_room_for(attempt, count) ||
            !(answer_as_before(attempt, text) || answer_element(attempt, text, count)) ||
            !json_batch_pass(&batch, text, problem)) {
            return fail_at_index(problem, count);
        }
    }
    return finish(attempt, count);
}
