/* What went wrong with a request, in the contract's terms. */
#ifndef PROBLEM_H
#define PROBLEM_H

#include "base/text.h"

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
    TARGET_TOO_LONG,
    COMPRESSED_BODY,
    OVER_LIMIT,
    HEAD_TOO_LARGE,
    INTERNAL,
    BUSY,
    PROBLEM_CODE_COUNT
};

struct problem_kind {
    const char *code;
    unsigned status;
    const char *title;
};

extern const struct problem_kind problem_kinds[PROBLEM_CODE_COUNT];

#define NO_PLACE SIZE_MAX

struct problem {
    enum problem_code code;
    struct excerpt parameter; /* empty if no single one is at fault */
    size_t line, index;       /* in a batch; otherwise NO_PLACE */
    const char
        *at; /* the byte at fault in a value of many lines, for a file to find its line; or null */
    char cure[48]; /* parameters that would mend the call, as in a query; may be empty */
    char detail[768];
};

/* These return false, so that `return fail(...)` ends a function that has found a fault.
 * The parameter may be null. */
__attribute__((cold, format(printf, 4, 5))) bool fail(struct problem *problem,
                                                      enum problem_code code, const char *parameter,
                                                      const char *format, ...);
bool fail_for_memory(struct problem *problem, const struct memory_quota *quota);
bool fail_as_abandoned(struct problem *problem);

/* Fails if the buffer has. */
bool check_memory(const struct buffer *buffer, struct problem *problem);

/* Says that the request, or just reading that parameter, passes the work limit of so many steps. */
bool fail_for_work(struct problem *problem, const char *parameter, uint64_t limit);

/* Adds a parameter to the cure. */
void problem_add_cure(struct problem *problem, const char *name, const char *value);

/* Adds a sentence to the detail. */
__attribute__((format(printf, 2, 3))) void problem_add_hint(struct problem *problem,
                                                            const char *format, ...);

#endif
