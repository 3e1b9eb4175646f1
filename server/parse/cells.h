/* The reader of one cell. It applies the question's board and notation, and leaves it to the core
 * to say whether the cell is on the board. */
#ifndef CELLS_H
#define CELLS_H

#include "parse/arguments.h"

/* The parameter's cell comes by its own name, or as an x and a y. */
bool read_cell(const struct arguments *arguments, enum parameter parameter,
               struct question *question, struct problem *problem);

/* The steps of that, which lists share. */
struct scanner scanner_for(struct span text, const struct question *question);
void note_spelling(struct question *question, enum parameter parameter, struct written_cell first);
bool locate_cell(struct written_cell written, enum notation notation, enum parameter parameter,
                 const struct question *question, keima_cell *cell, struct problem *problem);

/* Fails if the notation cannot name the cells of the board. */
bool check_notation(const struct question *question, struct problem *problem);

/* Adds to a set the cells that its coordinates stand for. */
parameter_set with_their_cells(parameter_set set, const struct route *route);

/* Describes the scanner's fault in the given text. The parameter may be NO_PARAMETER. */
bool fail_to_scan(const struct scanner *scanner, struct span text, enum parameter parameter,
                  const struct route *route, struct problem *problem);

#endif
