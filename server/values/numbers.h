/* A walk as a matrix: each cell holds its place in the walk, or a negative number for a wall. */
#ifndef NUMBERS_H
#define NUMBERS_H

#include "values/question_parser.h"

/* Sets the question's walls and cells, and gives the board. If a number is repeated or left out,
 * the question's misnumbering says so, and its cells are the walk up to there. */
bool read_numbers(struct question_parser *parser, struct span text, keima_board *board,
                  struct problem *problem);

#endif
