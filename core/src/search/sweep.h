/* Counts the ways to make a long series of choices without trying them one by one.
 *
 * Choices are made in a fixed order, one to a level: put a piece on this cell or not, use this move
 * or not. All that the later choices need to know of the earlier ones is a short state, which
 * describes the frontier between the two. Ways that lead to equal states have the same future, so
 * they merge, and only their number is kept. This is frontier-based search, also known as dynamic
 * programming over a broken profile.
 *
 * A state is a few words: first its key, which decides what merges, then perhaps a note, which the
 * problem merges by a rule of its own. */
#ifndef KEIMA_SWEEP_H
#define KEIMA_SWEEP_H

#include "support/bignum.h"

enum {
    SWEEP_USUAL_BYTES = 96 << 20
};

/* Whose ways count, when a state arrives at a level that has its key already. */
enum sweep_verdict {
    SWEEP_BOTH,
    SWEEP_KEPT,
    SWEEP_ARRIVING
};

struct sweep_problem {
    size_t key_words, note_words;
    size_t most_branches;  /* of one state */
    size_t most_bytes;     /* of both levels and the table; more is KEIMA_UNDECIDED */
    uint64_t branch_steps; /* what one call of branch costs */
    uint64_t modulus;      /* 0 for exact counts, or from 2 to 10^18 */
    void *context;
    /* Writes, end to end, the states that this level's choices lead to, and returns how many. */
    size_t (*branch)(void *context, const uint64_t *state, uint64_t *branches);
    /* Updates the kept note. It may be null: then both count, and the first note stays. */
    enum sweep_verdict (*merge)(void *context, uint64_t *kept_note, const uint64_t *arriving_note);
};

/* Records in the order of their arrival, each a state and then its count. */
struct sweep_level {
    uint64_t **chunks;
    size_t chunk_room;
    size_t count;
};

struct sweep {
    struct sweep_problem problem; /* its context and functions may change between levels */
    struct pool pool;
    struct sweep_level level, next;
    struct count_form form;  /* it gains limbs as the counts grow */
    size_t first_live_chunk; /* of the level: those before it have been read, and are reused */
    void *free_chunks;       /* each begins with a pointer to the next */
    uint32_t *slots;         /* a hash table of the next level */
    size_t slot_count, slot_room;
    uint64_t *branches, *hashes; /* of one batch */
    uint32_t *parents;
};

/* Makes a level of one state, which is reached in one way. Call sweep_end() whatever it returns. */
bool sweep_start(struct sweep *sweep, struct sweep_problem problem, const uint64_t *first,
                 struct work *work);

/* Replaces the level by the branches of its states. If level.count becomes 0, there is no way.
 * After a failure the sweep can only be ended. */
bool sweep_advance(struct sweep *sweep);

/* One of the level's states, by its number below level.count, and the ways to it. */
const uint64_t *sweep_state(const struct sweep *sweep, size_t number);
const uint64_t *sweep_ways(const struct sweep *sweep, size_t number);

static inline void sweep_end(struct sweep *sweep) {
    pool_clear(&sweep->pool);
}

#endif
