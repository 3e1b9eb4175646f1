/* Readers for the board and what stands on it: board, fen, grid and pieces. */
#ifndef SETUP_H
#define SETUP_H

#include "parse/grid.h"
#include "parse/question_parser.h"

/* Sets the question's board and occupants, and any cells that a drawing marks. */
bool read_setup(struct question_parser *parser, const struct arguments *arguments,
                struct problem *problem);

/* Once the stops parameter is read, puts the drawn stops after it. */
bool add_drawn_stops(struct question_parser *parser, struct problem *problem);

bool read_legend(const struct arguments *arguments, struct legend *legend, struct problem *problem);

bool fail_for_fen(struct span text, keima_fault fault, struct problem *problem);

#endif
