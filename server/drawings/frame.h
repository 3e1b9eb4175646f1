/* The frame of +, - and | that chess programs print round a board, with its labels. */
#ifndef FRAME_H
#define FRAME_H

#include "drawings/grid.h"

/* A run of labels, as one reads them. The letter a counts as 1. */
struct labels {
    int64_t count, first, last, step;
    bool are_letters;
    bool are_uneven; /* their steps differ, or two for one place do */
};

struct framed_board {
    struct span body; /* from its first row to its last */
    int64_t height;
    struct labels files, ranks;
    bool has_inner_rules;
    bool is_own; /* it is open at the top and on the right, as keima prints it */
};

/* If the text begins with a framed board, passes it, with what its program prints around it. */
bool frame_cut(struct span *rest, const struct legend *legend, struct framed_board *frame);

/* What stands between the outer bars of the body's next row. */
struct span frame_cut_row(struct span *body, const struct legend *legend);

struct flips {
    bool files, ranks;
};

/* Finds which way the labels run. With counts_from_top, they may number rows rather than ranks. */
bool frame_find_flips(const struct framed_board *frame, bool counts_from_top, struct flips *flips,
                      struct problem *problem);

#endif
