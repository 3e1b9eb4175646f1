/* From what the core refused to a problem that names the cause and the cure. */
#ifndef FAULTS_H
#define FAULTS_H

#include "schema/question.h"

struct fault {
    keima_status status;
    bool is_in_position; /* placing failed, so the question was never put */
    bool is_in_batch;
    bool has_cell;
    keima_cell cell;
};

/* Returns false. */
bool fail_for_fault(struct problem *problem, const struct fault *fault,
                    const struct question *question, const struct memory_quota *quota);

#endif
