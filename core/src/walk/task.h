/* One count of walks: what is asked, where the walks can go, and what a method has found. */
#ifndef KEIMA_WALK_TASK_H
#define KEIMA_WALK_TASK_H

#include "search/moves.h"
#include "support/bignum.h"
#include "walk/bounds.h"

/* How much of each count matters. All methods serve each of these, through task_trim(). */
enum precision {
    PRECISION_FULL,    /* the exact count, or its remainder */
    PRECISION_LEADING, /* its first few hundred digits, which is enough for a probability */
    /* Whether it is zero, which a remainder does not tell. Counts are cut down to 1. They take one
     * limb, as remainders of LIMB_BASE, which no sum of them reaches. */
    PRECISION_TRUTH
};

struct walk_task {
    const struct graph *graph;
    struct pool *pool;
    struct point from, to; /* NOWHERE for every free cell, and for any cell */
    int64_t length;        /* or KEIMA_ANY_LENGTH */
    uint64_t modulus;
    enum precision precision;

    struct box move;   /* holds every move from (0,0), and that point too */
    struct cone cone;  /* holds every move; only for walks of any length */
    struct box window; /* holds every walk */

    /* The results. */
    struct count_form form;
    uint64_t *total;         /* null while there is no walk */
    uint64_t dropped_limbs;  /* from its low end, for PRECISION_LEADING */
    struct point_list *ends; /* null if they are not wanted */
};

/* Sets the move, the cone and the window. Walks of any length fail with KEIMA_UNSUITED_PIECE if the
 * piece can come back. */
bool task_bound(struct walk_task *task);

/* Whether a walk that is on the point after so many moves may yet end on `to`. */
bool task_may_finish(const struct walk_task *task, struct point point, int64_t moves);

/* Drops what does not matter of all the counts after a move. If they are full even so, the caller
 * widens them. It fails once any exact one has too many digits. */
bool task_trim(struct walk_task *task, struct count_form form, uint64_t *counts, size_t number);

/* Takes note of the walks that end on a point, unless they should have ended elsewhere. An exact
 * count must have a limb to spare, and no fewer limbs than the one before. */
bool task_end(struct walk_task *task, struct point point, struct count_form form,
              const uint64_t *count);

#endif
