/* Readers for each kind of value, shared by arguments and the columns of a line. */
#ifndef VALUES_H
#define VALUES_H

#include "base/buffer.h"
#include "base/problem.h"
#include "questions/question.h"
#include "request/scanner.h"

bool read_board(struct span text, struct question *question, struct problem *problem);

/* A rectangle's width or height. */
bool read_side(struct span text, enum parameter parameter, int64_t *side, struct problem *problem);

bool read_leap(struct written_cell pair, struct question *question, struct problem *problem);

/* Applies the question's kind of board and base. Whether the cell is on the board is left to the
 * core, since the board may yet change. */
bool read_cell(struct written_cell written, enum parameter parameter,
               const struct question *question, struct given_cell *cell, struct problem *problem);

/* Adds the cells left in the scanner to a buffer of keima_cell, and sets the question's list. */
bool read_list(struct scanner *scanner, enum parameter parameter, struct buffer *cells,
               struct question *question, struct problem *problem);

/* Describes the scanner's fault in the given text. */
bool fail_to_scan(const struct scanner *scanner, struct span text, enum parameter parameter,
                  const struct question *question, struct problem *problem);

#endif
