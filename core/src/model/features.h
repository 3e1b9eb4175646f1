/* The ways in which a position can differ from the simplest: a piece that jumps freely and can undo
 * each jump, alone on a rectangle.
 *
 * A shortcut lists the features that it allows, never those that it forbids. So a feature that is
 * added later takes the general way until someone has shown that a shortcut is right for it. */
#ifndef KEIMA_FEATURES_H
#define KEIMA_FEATURES_H

#include <stdbool.h>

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

#endif
