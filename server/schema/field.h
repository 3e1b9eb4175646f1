/* The table of the fields that answers have, and the forms in which they can be asked for. */
#ifndef FIELD_H
#define FIELD_H

#include <stdbool.h>
#include <stdint.h>

enum field {
    NO_FIELD,
    FIELD_FROM,
    FIELD_TO,
    FIELD_CELL,
    FIELD_DISTANCE,
    FIELD_PATH,
    FIELD_PATH_COUNT,
    FIELD_PATHS,
    FIELD_MOVES,
    FIELD_MAX,
    FIELD_FARTHEST,
    FIELD_DISTANCES,
    FIELD_STOPS,
    FIELD_OPTIMAL,
    FIELD_LOWER_BOUND,
    FIELD_CLOSED,
    FIELD_TOUR,
    FIELD_REASON,
    FIELD_COLOR,
    FIELD_RESULT,
    FIELD_BETWEEN,
    FIELD_HEX_CELLS,
    FIELD_CAPTURES,
    FIELD_WITHIN,
    FIELD_REACH,
    FIELD_ATTACKERS,
    FIELD_ATTACKED,
    FIELD_SAFE,
    FIELD_PAIRS,
    FIELD_BOARD,
    FIELD_PIECES,
    FIELD_BLOCKED,
    FIELD_AVOID,
    FIELD_PATH_MOVES,
    FIELD_COUNT
};

typedef uint64_t field_set;
_Static_assert(FIELD_COUNT <= 64, "a field_set has a bit for each field");

#define FIELD_BIT(field) (UINT64_C(1) << (field))

/* Each renderer knows every shape, and no field. */
enum shape {
    SHAPE_NUMBER,
    SHAPE_TRUTH,
    SHAPE_COLOR,
    SHAPE_TEXT,
    SHAPE_CELL,
    SHAPE_CELLS,
    SHAPE_ROWS, /* lists of cells, all of one length */
    SHAPE_MAP,
    SHAPE_BOARD,
    SHAPE_PIECES,
    SHAPE_HEX_CELLS /* cells, each with its coordinates and colour */
};

static inline bool shape_is_list(enum shape shape) {
    return shape == SHAPE_CELLS || shape == SHAPE_ROWS || shape == SHAPE_PIECES ||
           shape == SHAPE_HEX_CELLS;
}

struct field_row {
    const char *name;
    enum shape shape;
    bool may_be_null;
    const char *help;
};

extern const struct field_row fields[FIELD_COUNT];

enum format {
    FORMAT_JSON,
    FORMAT_TEXT,
    FORMAT_VALUE,
    FORMAT_SVG,
    FORMAT_COUNT,
    FORMAT_GRID,
    FORMAT_JSON_LINES /* no parameter names it: it is JSON for a batch that came that way */
};

struct output {
    enum format format;
    enum field field; /* the only one that is shown; NO_FIELD if all may be */
};

static inline bool output_shows(struct output output, enum field field) {
    return output.field == NO_FIELD || output.field == field;
}

#endif
