/* Readers for the board and what stands on it: board, fen, grid and pieces. */
#ifndef SETUP_H
#define SETUP_H

#include "drawings/grid.h"
#include "values/fen.h"
#include "values/question_parser.h"

/* Sets the question's board and occupants, and any cells that a drawing marks. */
bool read_setup(struct question_parser *parser, const struct arguments *arguments,
                struct problem *problem);

/* Once the stops parameter is read, puts the drawn stops after it. */
bool add_drawn_stops(struct question_parser *parser, struct problem *problem);

/* Without letters, which change what a cell holds but not where a drawing ends. */
bool read_legend(const struct arguments *arguments, struct legend *legend, struct problem *problem);

#endif
