/* From arguments to a typed question. */
#ifndef DRAFT_H
#define DRAFT_H

#include "questions/question.h"
#include "request/arguments.h"

/* A question with the memory that its lists point into. */
struct draft {
    struct question question;
    struct buffer blocked, stops;
    uint32_t cells_given; /* out of from, to, cell and stops */
};

void draft_init(struct draft *draft, struct account *account);
void draft_free(struct draft *draft);

/* Replaces the question by what the arguments say, with defaults for the rest. */
bool draft_read(struct draft *draft, const struct arguments *arguments, struct problem *problem);

/* Fails if a cell that the route needs is not given. */
bool draft_check_whole(const struct draft *draft, struct problem *problem);

#endif
