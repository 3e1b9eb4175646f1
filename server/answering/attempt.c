#include "answering/attempt.h"

#include "answering/batch.h"
#include "request/body.h"
#include "request/columns.h"
#include "request/format.h"
#include "request/json_body.h"
#include "request/query.h"

bool attempt_solve(struct attempt *attempt, struct answer *answer) {
    struct question *question = &attempt->draft.question;
    if (attempt->format == FORMAT_VALUE) {
        question->limit = 0; /* it shows the count alone */
    }
    return effort_solve(&attempt->effort, question, answer, &attempt->problem);
}

bool attempt_pay_for_rendering(struct attempt *attempt, const struct answer *answer) {
    uint64_t steps;
    return render_estimate(attempt->format, answer, &steps, &attempt->problem) &&
           effort_spend(&attempt->effort, steps, &attempt->problem);
}

bool attempt_render(struct attempt *attempt, const struct answer *answer) {
    if (!attempt_pay_for_rendering(attempt, answer)) {
        return false;
    }
    struct buffer *out = &attempt->exchange->reply.buffer;
    render(out, attempt->format, answer);
    return !out->failed || fail_for_memory(&attempt->problem, out->account);
}

static bool choose_format(struct attempt *attempt, enum format usual, bool is_batch) {
    return format_choose(&attempt->body, attempt->exchange->accept,
                         (struct format_offer){usual, .has_svg = !is_batch}, &attempt->format,
                         &attempt->problem);
}

static bool answer_one(struct attempt *attempt) {
    struct problem *problem = &attempt->problem;
    struct reply *reply = &attempt->exchange->reply;
    const struct question *question = &attempt->draft.question;
    const struct tables *tables = &attempt->exchange->service->tables;
    if (!columns_forbid(&attempt->body, problem) || !choose_format(attempt, FORMAT_JSON, false) ||
        !draft_read(&attempt->draft, &attempt->body, problem) ||
        !draft_check_whole(&attempt->draft, problem)) {
        return false;
    }
    if (attempt->format == FORMAT_JSON && tables_find(tables, question, &reply->table_entry)) {
        reply->constant = tables_bytes(tables, reply->table_entry);
        return true;
    }
    struct answer answer;
    if (!effort_place(&attempt->effort, question, problem) || !attempt_solve(attempt, &answer) ||
        !attempt_render(attempt, &answer)) {
        return false;
    }
    buffer_add_char(&reply->buffer, '\n');
    return true;
}

/* An empty body is fine if the query is a whole question. Otherwise it was meant to hold some. */
static bool answer_without_body(struct attempt *attempt) {
    if (!draft_read(&attempt->draft, &attempt->body, &attempt->problem)) {
        return false;
    }
    if (!draft_check_whole(&attempt->draft, &attempt->problem)) {
        attempt->problem.code = BAD_BODY;
        problem_add_hint(&attempt->problem, "or send a body: this one is empty.");
        return false;
    }
    return answer_one(attempt);
}

static bool answer_post(struct attempt *attempt) {
    struct problem *problem = &attempt->problem;
    struct span text;
    if (attempt->exchange->body.size == 0) {
        return answer_without_body(attempt);
    }
    if (!body_decode(&attempt->exchange->body, &text, problem)) {
        return false;
    }
    switch (body_kind_of(text)) {
    case BODY_JSON:
        return json_body_read(text, &attempt->body, problem) && answer_one(attempt);
    case BODY_FORM:
        return query_read(span_trim(text), &attempt->body, problem) && answer_one(attempt);
    case BODY_JSON_BATCH:
        return choose_format(attempt, FORMAT_JSON, true) && answer_json_batch(attempt, text);
    default:
        return choose_format(attempt, FORMAT_TEXT, true) && answer_line_batch(attempt, text);
    }
}

bool attempt_answer(struct exchange *exchange, uint64_t max_steps, const atomic_bool *cancelled) {
    struct account *account = &exchange->account;
    struct attempt attempt; /* too large to clear for every request */
    attempt.exchange = exchange;
    attempt.effort =
        (struct effort){.account = account, .max_steps = max_steps, .cancelled = cancelled};
    arguments_init(&attempt.query, exchange->route, NULL, account);
    arguments_init(&attempt.body, exchange->route, &attempt.query, account);
    draft_init(&attempt.draft, account);

    const bool is_post = exchange->method == METHOD_POST;
    const bool answered = query_read(exchange->query, &attempt.query, &attempt.problem) &&
                          (is_post ? answer_post(&attempt) : answer_one(&attempt));

    effort_end(&attempt.effort);
    draft_free(&attempt.draft);
    arguments_free(&attempt.body);
    arguments_free(&attempt.query);
    if (answered) {
        exchange_succeed(exchange, format_media_type(attempt.format),
                         is_post ? CACHE_NEVER : CACHE_FOR_A_DAY);
    } else if (attempt.effort.out_of_steps && max_steps < FULL_STEPS) {
        reply_reset(&exchange->reply);
        return false;
    } else {
        exchange_fail(exchange, &attempt.problem);
    }
    return true;
}
