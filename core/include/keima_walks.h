/* More about shortest paths and reach; walks; and the check of someone else's walk. */
#ifndef KEIMA_WALKS_H
#define KEIMA_WALKS_H

#include "keima.h"

/* ---- Paths and reach ---- */

enum {
    KEIMA_PATHS_COUNT = 1, /* without it, the count is null */
    KEIMA_PATHS_NEXT = 2,  /* every cell that the first move of a shortest path can land on */
    KEIMA_PATHS_MOVES = 4  /* as from keima_find_path_moves() */
};

/* As keima_find_paths(), with the parts that the KEIMA_PATHS_ flags ask for. A modulus from 2 to
 * 10^18 makes the count a remainder, and lifts the limit on its digits; with 0 it is exact. */
KEIMA_API keima_status keima_find_paths_with(keima_solver *solver, keima_cell from, keima_cell to,
                                             uint64_t limit, uint64_t modulus, unsigned flags,
                                             const keima_paths **paths);

/* Every cell that can be reached, from included, in cell order; and their greatest distance. */
KEIMA_API keima_status keima_find_reachable(keima_solver *solver, keima_cell from,
                                            keima_cells *cells, int64_t *max);

/* The lengths of the lists of keima_find_attacked(), in decimal. The board may be of any size, as
 * long as there are at most KEIMA_MAX_SEARCHED_CELLS attacks. On the infinite board, safe is null.
 */
KEIMA_API keima_status keima_count_attacked(keima_solver *solver, keima_side by,
                                            const char **attacked, const char **safe);

/* ---- Walks ---- */

#define KEIMA_ANY_LENGTH (-1)

enum {
    KEIMA_WALKS_COUNT = 1,
    KEIMA_WALKS_ENDS = 2,
    KEIMA_WALKS_PROBABILITY = 4,
    KEIMA_WALKS_BLOCKED_START = 8 /* a start on a wall has no walks, and is no error */
};

/* Each part is worked out only if its flag asks for it. */
typedef struct keima_walks {
    const char *count; /* in decimal; otherwise null */
    keima_cells ends;  /* the cells on which a walk can end, in cell order, whatever the modulus */
    /* The count over (the piece's different jumps) ^ length. It needs a start, a length, no modulus
     * and a piece that only jumps and is no pawn; otherwise it is negative. */
    double probability;
} keima_walks;

/* The sequences of exactly so many moves, up to KEIMA_MAX_SIDE, in which cells may repeat. A null
 * from is every free cell, and a null to any cell. A modulus from 2 to 10^18 gives the count's
 * remainder, and 0 the count itself.
 *
 * KEIMA_ANY_LENGTH needs both cells, and a piece whose vectors all point to one side of some line,
 * so that it never comes back; otherwise it gives KEIMA_UNSUITED_PIECE. Where the walks can spread
 * over more than KEIMA_MAX_SEARCHED_CELLS, they need a start and a piece that only jumps. */
KEIMA_API keima_status keima_find_walks(keima_solver *solver, const keima_cell *from,
                                        const keima_cell *to, int64_t length, uint64_t modulus,
                                        unsigned flags, const keima_walks **walks);

enum {
    KEIMA_VERIFY_CLOSED = 1, /* a move leads back to the first cell, which may end the list too */
    KEIMA_VERIFY_TOUR = 2    /* each free cell comes exactly once, and nothing is captured */
};

typedef enum keima_flaw {
    KEIMA_FLAW_NONE,
    KEIMA_FLAW_WRONG_START,
    KEIMA_FLAW_BLOCKED,
    KEIMA_FLAW_AVOIDED,
    KEIMA_FLAW_OCCUPIED, /* by the mover's own side, or in a tour by either */
    KEIMA_FLAW_AFTER_CAPTURE,
    KEIMA_FLAW_NO_MOVE,
    KEIMA_FLAW_REPEATED,
    KEIMA_FLAW_WRONG_END,
    KEIMA_FLAW_LEFT_OUT
} keima_flaw;

typedef struct keima_verdict {
    keima_flaw flaw; /* the first */
    size_t sound;    /* how many of the cells come before it */
    keima_cell cell; /* at fault; for a move, the one that it should lead to */
} keima_verdict;

/* Checks that at least one cell is a walk, as keima_find_walks() counts them, and as the
 * KEIMA_VERIFY_ flags demand. Unless they are null, from and to must be its ends. */
KEIMA_API keima_status keima_verify_walk(keima_solver *solver, keima_cells cells,
                                         const keima_cell *from, const keima_cell *to,
                                         unsigned flags, keima_verdict *verdict);

#endif
