/* What went wrong with a request, in the contract's terms. */
#ifndef PROBLEM_H
#define PROBLEM_H

#include "base/account.h"
#include "base/span.h"

enum problem_code {
    BAD_PARAMETER,
    BAD_CELL,
    OFF_BOARD,
    BAD_BODY,
    BAD_REQUEST,
    NOT_FOUND,
    METHOD_NOT_ALLOWED,
    NOT_ACCEPTABLE,
    BODY_TOO_LARGE,
    OVER_LIMIT,
    INTERNAL,
    BUSY
};

/* The start of a user's text, made fit to be shown. */
struct excerpt {
    char text[64];
};

struct excerpt excerpt_of(struct span text);

struct problem {
    enum problem_code code;
    struct excerpt parameter; /* empty if no single one is at fault */
    const char *place_name;   /* "line" or "index" in a batch; otherwise null */
    size_t place;
    char detail[512];
};

/* These return false, so that `return fail(...)` ends a function that has found a fault.
 * The parameter may be null. */
__attribute__((format(printf, 4, 5))) bool fail(struct problem *problem, enum problem_code code,
                                                const char *parameter, const char *format, ...);
bool fail_for_memory(struct problem *problem, const struct account *account);

/* Adds the place in a batch to a problem that is already described. */
bool fail_on_line(struct problem *problem, size_t line);
bool fail_at_index(struct problem *problem, size_t index);

/* Adds a sentence to the detail. */
void problem_add_hint(struct problem *problem, const char *hint);

#endif
