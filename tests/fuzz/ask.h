/* Requests without sockets, and the checks that every reply must pass. */
#ifndef ASK_H
#define ASK_H

#include "base/span.h"

struct asking {
    const char *method;
    struct span target, accept, body; /* the last two may be left zero */
};

struct outcome {
    unsigned status; /* 0 if the work was too long for a fuzzer to wait for */
    const char *media_type;
    uint64_t digest; /* of the body */
};

/* Aborts if the reply is malformed, or if memory stays charged to the request afterwards. */
struct outcome ask(struct asking asking);

/* For two spellings of one question, of which the first was answered. */
void require_same_answer(struct outcome first, struct outcome second);

#endif
