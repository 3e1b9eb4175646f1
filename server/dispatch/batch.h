#ifndef BATCH_H
#define BATCH_H

#include "dispatch/reply.h"
#include "dispatch/request_solver.h"
#include "files/body.h"

/* Solves a batch whole before anything is sent, so that one bad question fails them all. */
bool answer_batch(struct batch_reader *reader, struct request_solver *solver, struct reply *reply,
                  struct problem *problem);

#endif
