#include "schema/field.h"

#define NULLABLE .may_be_null = true

/* clang-format off */
const struct field_row fields[FIELD_COUNT] = {
    [FIELD_FROM] = {"from", SHAPE_CELL, .help = "The start."},
    [FIELD_TO] = {"to", SHAPE_CELL, .help = "The target."},
    [FIELD_CELL] = {"cell", SHAPE_CELL, .help = "The cell that was asked about."},
    [FIELD_DISTANCE] = {"distance", SHAPE_NUMBER, NULLABLE,
        .help = "The number of moves, or null where there is no way."},
    [FIELD_PATH] = {"path", SHAPE_CELLS, NULLABLE,
        .help = "The cells landed on, with both ends, or null where there is no way."},
    [FIELD_PATH_COUNT] = {"count", SHAPE_TEXT,
        .help = "The exact number of shortest paths, in a string since it can pass 2^64."},
    [FIELD_PATHS] = {"paths", SHAPE_ROWS,
        .help = "The first shortest paths in cell order, as many as fit up to limit."},
    [FIELD_MOVES] = {"moves", SHAPE_CELLS, .help = "The cells one move away, in cell order."},
    [FIELD_MAX] = {"max", SHAPE_NUMBER, .help = "The distance of the farthest cells in reach."},
    [FIELD_FARTHEST] = {"farthest", SHAPE_CELLS, .help = "The cells at that distance."},
    [FIELD_DISTANCES] = {"distances", SHAPE_MAP,
        .help = "One array for each file, from its lowest rank up. Null is out of reach."},
    [FIELD_STOPS] = {"stops", SHAPE_CELLS, .help = "The stops, in visiting order."},
    [FIELD_OPTIMAL] = {"optimal", SHAPE_TRUTH, .help = "True only when it is proved."},
    [FIELD_LOWER_BOUND] = {"lower_bound", SHAPE_NUMBER, NULLABLE,
        .help = "No trip is shorter than this. Null when it is proved that there is none."},
    [FIELD_CLOSED] = {"closed", SHAPE_TRUTH,
        .help = "Whether the last cell is one move from the first."},
    [FIELD_TOUR] = {"tour", SHAPE_CELLS, NULLABLE,
        .help = "Every free cell once. Null when it is proved that there is no such tour."},
    [FIELD_REASON] = {"reason", SHAPE_TEXT, .help = "Why there is none. Absent if there is one."},
    [FIELD_COLOR] = {"color", SHAPE_COLOR, .help = "a1 is a dark square. Only hexagons are mid."},
    [FIELD_RESULT] = {"result", SHAPE_TRUTH, .help = "Yes or no."},
    [FIELD_BETWEEN] = {"between", SHAPE_CELLS, NULLABLE,
        .help = "The cells between, without the ends. Null unless they differ and share a line."},
    [FIELD_HEX_CELLS] = {"cells", SHAPE_HEX_CELLS,
        .help = "Every cell, with its colour and axial coordinates: q to the right, r downward."},
};
/* clang-format on */
