/* Tours to a given cell, and the number of tours. */
#ifndef KEIMA_TOURS_H
#define KEIMA_TOURS_H

#include "keima.h"

/* The same as keima_find_tour(), for a tour whose last cell is `to`. With a null from, it starts
 * wherever it can. Any board may be KEIMA_UNDECIDED. */
KEIMA_API keima_status keima_find_tour_to(keima_solver *solver, const keima_cell *from,
                                          keima_cell to, unsigned flags, const keima_tour **tour);

enum {
    KEIMA_TOURS_COUNT = 4,
    KEIMA_TOURS_STARTS = 8
};

typedef struct keima_tours {
    const char *count;  /* in decimal; null without KEIMA_TOURS_COUNT */
    keima_cells starts; /* of those tours, in cell order; empty without KEIMA_TOURS_STARTS */
} keima_tours;

/* All tours of any piece, as sequences of cells; a null from or to is any free cell. The flags say
 * what to work out, and may include KEIMA_TOUR_CLOSED. With that and neither cell, a loop counts
 * once, whatever its start and direction. A modulus from 2 to 10^18 gives the count's remainder,
 * and 0 the count itself. Counting is KEIMA_UNDECIDED on all but small or narrow boards; the starts
 * can be found on much larger ones. */
KEIMA_API keima_status keima_find_tours(keima_solver *solver, const keima_cell *from,
                                        const keima_cell *to, uint64_t modulus, unsigned flags,
                                        const keima_tours **tours);

#endif
