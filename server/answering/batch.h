/* Batches are solved whole before anything is sent, so that one bad question fails them all. */
#ifndef BATCH_H
#define BATCH_H

#include "answering/attempt.h"

/* These put the answers in the reply, or fail with the attempt's problem. */
bool answer_line_batch(struct attempt *attempt, struct span body);
bool answer_json_batch(struct attempt *attempt, struct span body);

#endif
