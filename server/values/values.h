/* Readers for the values that stand alone: flags, numbers, choices, boards, and how the piece
 * moves. */
#ifndef VALUES_H
#define VALUES_H

#include "values/question_parser.h"

bool read_flag(struct span text, enum parameter parameter, bool *flag, struct problem *problem);
bool read_number(struct span text, enum parameter parameter, int64_t *number,
                 struct problem *problem);

/* Gives the place of the choice in its row. */
bool read_choice(struct span text, enum parameter parameter, unsigned *choice,
                 struct problem *problem);

/* Applies board, and then width and height, to the route's standard board. */
bool read_board(const struct arguments *arguments, keima_board *board, struct problem *problem);

/* Whether a word without digits is a value of board. */
bool is_board_name(struct span word);

bool read_betza(struct question_parser *parser, struct span text, struct problem *problem);

/* For leap or jumps. */
bool read_vectors(struct question_parser *parser, const struct argument *argument,
                  enum parameter parameter, struct problem *problem);

/* Fails if the piece has no moves on such a board. The parameter to blame may be null. */
bool check_named_piece(const struct named_piece *piece, keima_shape shape, const char *parameter,
                       struct problem *problem);

/* Fails if the moves are given in two ways, or the route's piece has none on this board. */
bool check_mover(const struct question *question, struct problem *problem);

static inline bool is_exact(int64_t number) {
    return number >= -KEIMA_MAX_SIDE && number <= KEIMA_MAX_SIDE;
}

/* For a number past 10^15. */
bool fail_for_size(struct problem *problem, enum parameter parameter, const char *what);

#endif
