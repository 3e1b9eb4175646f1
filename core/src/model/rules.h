/* How a piece moves, or how it captures: a list of rules, and the features that follow from it.
 * A shortcut asks about those and never about a piece's name. */
#ifndef KEIMA_RULES_H
#define KEIMA_RULES_H

#include "model/point.h"
#include "support/pool.h"

/* The ways in which a position can differ from the simplest: a piece that jumps freely and can undo
 * each jump, alone on a rectangle.
 *
 * A shortcut lists the features that it allows, never those that it forbids. So a feature that is
 * added later takes the general way until someone has shown that a shortcut is right for it. */

enum {
    /* Of a list of rules. */
    FEATURE_RIDES = 1 << 0,
    FEATURE_LAME = 1 << 1,
    FEATURE_ONE_WAY = 1 << 2, /* on some board, a move from a to b has none from b to a */
    /* Of a board. */
    FEATURE_HEXAGONS = 1 << 3,
    FEATURE_NO_EDGE = 1 << 4,
    /* Of what is on it, as the mover finds it. */
    FEATURE_OBSTACLES = 1 << 5, /* walls, or pieces that stand still */
    FEATURE_AVOIDED_CELLS = 1 << 6,
    FEATURE_AVOIDED_START = 1 << 7,
    FEATURE_CAPTURES = 1 << 8,

    /* For methods that only ask which cells are free. */
    FEATURES_OF_CLOSED_CELLS = FEATURE_OBSTACLES | FEATURE_AVOIDED_CELLS | FEATURE_AVOIDED_START
};

typedef unsigned feature_set;

static inline bool features_within(feature_set features, feature_set allowed) {
    return (features & ~allowed) == 0;
}

#define UNLIMITED INT64_MAX

enum {
    MAX_VECTORS = KEIMA_MAX_VECTORS,
    STEPS_PER_LATTICE_VECTOR = 12, /* what rules_span() costs for each */
    TILE_SIDE = 8                  /* a tile is 8x8 cells in one word, with bit 8x + y for a cell */
};

/* How a vector moves the cells of a tile. */
struct tile_shift {
    uint64_t cells; /* those that stay in the tile */
    unsigned bits;  /* to rotate them by */
};

struct tile_shift tile_shift_of(struct point vector);

static inline uint64_t tile_shifted(uint64_t cells, struct tile_shift shift) {
    cells &= shift.cells;
    return cells << shift.bits | cells >> (-shift.bits % 64);
}

/* A rule with a range of 1 jumps. Any other rides: it repeats its vector through clear cells. Only
 * Betza's atoms ride, so those vectors are short. */
struct rule {
    struct point vector;
    int64_t range;           /* the most repeats in one move */
    bool lame;               /* a jump that needs rule_leg() to be clear */
    bool from_home;          /* a pawn's double step, which is also lame */
    struct tile_shift shift; /* of the vector; rules_from() sets it */
};

/* Sets of rules whose distances on an empty board have a formula. All but the slider's are the
 * jumps that the piece of that name has on squares. */
enum pattern {
    PATTERN_NONE,
    PATTERN_KNIGHT,
    PATTERN_KING,
    PATTERN_WAZIR,
    PATTERN_FERZ,
    PATTERN_SLIDER /* rides both ways, without limit, to every lattice point of its lines */
};

struct rules {
    feature_set features;
    enum pattern pattern;
    int count;
    struct rule at[]; /* with distinct vectors, in cell order */
};

/* Whether none of them rides. They may be lame, or lead one way. */
static inline bool rules_only_jump(const struct rules *rules) {
    return features_within(rules->features, FEATURE_LAME | FEATURE_ONE_WAY);
}

/* Where rules are gathered. Only the count needs a first value. */
struct rule_draft {
    int count;
    struct rule at[MAX_VECTORS];
};

/* Two rules with one vector become the one that allows the moves of both. False if it is full. */
bool draft_add(struct rule_draft *draft, struct rule rule);

/* Adds the rule in every turn and reflection of the lattice. */
bool draft_add_all_ways(struct rule_draft *draft, struct rule rule, bool is_hex);

/* Gives every rule half a turn. */
void draft_turn_round(struct rule_draft *draft);

/* Copies the draft into the pool and derives its features; null on failure. */
const struct rules *rules_from(const struct rule_draft *draft, struct pool *pool);

/* From the start of a lame jump to the cell that can stop it: next to the start along a knight's
 * long side, and otherwise halfway. */
static inline struct point rule_leg(const struct rule *rule) {
    return (struct point){rule->vector.x / 2, rule->vector.y / 2};
}

/* How many repeats cover the offset on an empty board; 0 if the rule cannot. */
int64_t rule_repeats(const struct rule *rule, struct point offset);

/* The first rule that covers the offset in one move on an empty board, or null. */
const struct rule *rules_covering(const struct rules *rules, struct point offset);

/* Whether the offset is a sum and difference of the vectors of two lists, which may be the same. No
 * moves along them lead anywhere else, which is why a bishop or a camel keeps its colour. */
bool rules_span(const struct rules *first, const struct rules *second, struct point offset);

#endif
