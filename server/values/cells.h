/* The readers of a cell and of lists of cells or pieces. They apply the question's board and
 * notation, and leave it to the core to say whether a cell is on the board. */
#ifndef CELLS_H
#define CELLS_H

#include "values/question_parser.h"

/* The parameter's cell comes by its own name, or as an x and a y. */
bool read_cell(const struct arguments *arguments, enum parameter parameter,
               struct question *question, struct problem *problem);

bool read_cells(struct question_parser *parser, struct span text, enum parameter parameter,
                struct problem *problem);

/* Adds to a buffer of keima_occupant. */
bool read_pieces(struct question_parser *parser, struct span text, struct buffer *occupants,
                 struct problem *problem);

/* Fails if the notation cannot name the cells of the board. */
bool check_notation(const struct question *question, struct problem *problem);

/* Adds to a set the cells that its coordinates stand for. */
parameter_set with_their_cells(parameter_set set, const struct route *route);

/* Describes the scanner's fault in the given text. The parameter may be NO_PARAMETER. */
bool fail_to_scan(const struct scanner *scanner, struct span text, enum parameter parameter,
                  const struct route *route, struct problem *problem);

#endif
