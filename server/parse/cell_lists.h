/* Readers for lists of cells, with their ranges, and for lists of pieces. */
#ifndef CELL_LISTS_H
#define CELL_LISTS_H

#include "parse/question_parser.h"

bool read_cells(struct question_parser *parser, struct span text, enum parameter parameter,
                struct problem *problem);

/* Adds to a buffer of keima_occupant. */
bool read_pieces(struct question *question, struct span text, struct buffer *occupants,
                 struct problem *problem);

#endif
