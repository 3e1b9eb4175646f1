/* One attempt at answering a request's question or batch. */
#ifndef ATTEMPT_H
#define ATTEMPT_H

#include "answering/effort.h"
#include "exchange.h"
#include "render/render.h"
#include "request/draft.h"

struct attempt {
    struct exchange *exchange;
    struct effort effort;
    struct arguments query, body; /* the body's lie over the query's */
    struct draft draft;
    enum format format;
    struct problem problem;
};

/* Solves the draft's question, whose position is placed. */
bool attempt_solve(struct attempt *attempt, struct answer *answer);

bool attempt_pay_for_rendering(struct attempt *attempt, const struct answer *answer);

/* Writes an answer to the reply's buffer, paying for it first. */
bool attempt_render(struct attempt *attempt, const struct answer *answer);

/* Fills in the exchange's reply with an answer or a problem. Only if it had fewer than FULL_STEPS
 * and ran out does it return false instead, leaving the exchange ready for another attempt. */
bool attempt_answer(struct exchange *exchange, uint64_t max_steps, const atomic_bool *cancelled);

#endif
