/* Readers for the values that stand alone: flags, numbers, choices and boards. */
#ifndef VALUES_H
#define VALUES_H

#include "parse/arguments.h"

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

static inline bool is_exact(int64_t number) {
    return number >= -KEIMA_MAX_SIDE && number <= KEIMA_MAX_SIDE;
}

/* For a number past 10^15. */
bool fail_for_size(struct problem *problem, enum parameter parameter, const char *what);

#endif
