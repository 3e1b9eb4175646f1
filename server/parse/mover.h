/* Readers for how the piece moves. */
#ifndef MOVER_H
#define MOVER_H

#include "parse/question_parser.h"

bool read_betza(struct question_parser *parser, struct span text, struct problem *problem);

/* For leap or jumps. */
bool read_vectors(struct question_parser *parser, const struct argument *argument,
                  enum parameter parameter, struct problem *problem);

/* Fails if the moves are given in two ways, or the route's piece has none on this board. */
bool check_mover(const struct question *question, struct problem *problem);

#endif
