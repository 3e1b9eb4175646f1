/* The position that a FEN gives. */
#ifndef FEN_H
#define FEN_H

#include "values/question_parser.h"

/* Adds its pieces to those of the parser, makes its walls the first of blocked, and gives its
 * board. The question's own board only settles whether a last row is a pocket. */
bool read_fen(struct question_parser *parser, struct span text, keima_board *board,
              struct problem *problem);

/* Only unwraps it: the core reads a game's FEN itself. */
bool read_fen_of_game(struct question_parser *parser, struct span text, struct problem *problem);

bool fail_for_fen(struct span text, keima_fault fault, struct problem *problem);

#endif
