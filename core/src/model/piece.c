#include "model/piece.h"

#include <string.h>

/* One move of each family; its turns and reflections give the others. */
struct family {
    struct point on_squares, on_hexagons;
};

static const struct family orthogonal = {{0, 1}, {0, 1}};
static const struct family diagonal = {{1, 1}, {1, 2}};
static const struct family knightly = {{1, 2}, {1, 3}};

static void add_vector(struct piece *piece, struct point vector) {
    int place = 0;
    while (place < piece->vector_count && point_before(piece->vectors[place], vector)) {
        place++;
    }
    if (place < piece->vector_count && point_equal(piece->vectors[place], vector)) {
        return;
    }
    memmove(&piece->vectors[place + 1], &piece->vectors[place],
            (size_t)(piece->vector_count - place) * sizeof vector);
    piece->vectors[place] = vector;
    piece->vector_count++;
}

static void add_family(struct piece *piece, struct family family, keima_shape shape) {
    bool hexagonal = shape == KEIMA_HEXAGON;
    struct point vector = hexagonal ? family.on_hexagons : family.on_squares;
    for (int turn = 0; turn < (hexagonal ? 6 : 4); turn++) {
        add_vector(piece, vector);
        add_vector(piece, (struct point){vector.y, vector.x});
        vector = (struct point){hexagonal ? vector.x - vector.y : -vector.y, vector.x};
    }
}

bool piece_from(keima_piece kind, const int64_t leap[2], keima_shape shape, struct piece *piece) {
    *piece = (struct piece){.kind = kind, .leap = knightly.on_squares};
    if (leap[0] != 0 || leap[1] != 0) {
        piece->leap = (struct point){lesser(leap[0], leap[1]), greater(leap[0], leap[1])};
        if (kind != KEIMA_KNIGHT || shape == KEIMA_HEXAGON || piece->leap.x < 0 ||
            piece->leap.y > KEIMA_MAX_SIDE) {
            return false;
        }
    }
    if (kind == KEIMA_KNIGHT) {
        add_family(piece, (struct family){piece->leap, knightly.on_hexagons}, shape);
    }
    if (kind == KEIMA_ROOK || kind == KEIMA_QUEEN || kind == KEIMA_KING) {
        add_family(piece, orthogonal, shape);
    }
    if (kind == KEIMA_BISHOP || kind == KEIMA_QUEEN || kind == KEIMA_KING) {
        add_family(piece, diagonal, shape);
    }
    piece->slides = kind == KEIMA_ROOK || kind == KEIMA_BISHOP || kind == KEIMA_QUEEN;
    return piece->vector_count > 0;
}

bool piece_has_odd_leap(const struct piece *piece) {
    return !point_equal(piece->leap, knightly.on_squares);
}

int64_t piece_repeats(const struct piece *piece, struct point vector, struct point offset) {
    if (!piece->slides) {
        return point_equal(vector, offset);
    }
    /* A slider's vectors are short and in lowest terms: no overflow, and no remainder. */
    if (vector.x * offset.y != vector.y * offset.x) {
        return 0;
    }
    return greater(0, vector.x != 0 ? offset.x / vector.x : offset.y / vector.y);
}

const struct point *piece_direction(const struct piece *piece, struct point offset) {
    for (int i = 0; i < piece->vector_count; i++) {
        if (piece_repeats(piece, piece->vectors[i], offset) > 0) {
            return &piece->vectors[i];
        }
    }
    return NULL;
}
