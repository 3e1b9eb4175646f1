/* Requests that go through the whole service but for the socket. */
#ifndef TESTS_ASK_H
#define TESTS_ASK_H

#include "dispatch/dispatch.h"
#include "support/require.h"
#include "support/text.h"

struct asked {
    unsigned status;
    const char *media_type, *body;
    bool from_table, needed_worker;
};

struct service *the_service(void);

/* The routes that are questions, in turn; null after the last. It leaves out those that answer
 * nothing, since some pieces have no tour, or no moves on hexagons. */
const struct route *question_route(size_t index);

const char *example_of(enum parameter parameter, const struct route *route);

/* The route's example, but for what the question needs; never null. */
const char *options_of(const struct route *route);

/* From now on, a request is over the limit after so many steps. A test that tries every route with
 * every parameter meets many hard questions, and need not wait for them. */
void limit_work(uint64_t steps);

/* A GET if the body is null. */
struct asked ask_with(const char *target, struct span body, const char *accept);
struct asked ask(const char *target, const char *body);
struct asked ask_without_tables(const char *target);

/* The answer, without its last newline. */
void expect_answer(const char *target, const char *body, const char *answer);

/* A problem with that code, in which the words stand somewhere. */
void expect_problem(const char *target, const char *body, const char *code, const char *words);

/* The same for each row of a table. */
struct answer_case {
    const char *target, *body, *answer;
};
struct problem_case {
    const char *target, *body, *code, *words;
};
void expect_answers(const struct answer_case *cases, size_t count);
void expect_problems(const struct problem_case *cases, size_t count);

#endif
