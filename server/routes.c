#include "routes.h"

#include "pages/pages.h"

#include <stdio.h>

/* clang-format off */
#define ON_SQUARES(path, question, who) \
    {path, .kind = &(question), .piece = (who), .names_piece = true}
#define ON_HEXAGONS(path, question, who) \
    {path, .kind = &(question), .piece = (who), .names_piece = true, .hexagonal = true}
#define ON_BOTH(piece_name, question_name, question, who) \
    ON_SQUARES("/" piece_name "/" question_name, question, who), \
    ON_HEXAGONS("/hex/" piece_name "-" question_name, question, who)
#define FOR_THE_OTHER_PIECES(question_name, question) \
    ON_BOTH("king", question_name, question, KEIMA_KING), \
    ON_BOTH("rook", question_name, question, KEIMA_ROOK), \
    ON_BOTH("bishop", question_name, question, KEIMA_BISHOP), \
    ON_BOTH("queen", question_name, question, KEIMA_QUEEN)
#define FOR_EVERY_PIECE(question_name, question) \
    ON_BOTH("knight", question_name, question, KEIMA_KNIGHT), \
    FOR_THE_OTHER_PIECES(question_name, question)
#define ONE_MOVE(piece_name, who) \
    {"/square/" piece_name "-move", .kind = &is_move_question, .piece = (who), \
     .names_piece = true, .takes_coordinates = true, .preparation = PREPARED_BYTES}

/* Searched in order, so the busiest come first. */
const struct route routes[] = {
    {"/knight/distance", .kind = &distance_question, .piece = KEIMA_KNIGHT, .names_piece = true,
     .preparation = PREPARED_RESPONSES},
    {"/hex/knight-moves", .kind = &moves_question, .piece = KEIMA_KNIGHT, .names_piece = true,
     .hexagonal = true, .preparation = PREPARED_RESPONSES},

    {"/square/is-white", .kind = &is_white_question, .takes_coordinates = true,
     .preparation = PREPARED_BYTES},
    {"/square/same-color", .kind = &same_color_question, .takes_coordinates = true,
     .preparation = PREPARED_BYTES},
    ONE_MOVE("knight", KEIMA_KNIGHT),
    ONE_MOVE("king", KEIMA_KING),
    ONE_MOVE("rook", KEIMA_ROOK),
    ONE_MOVE("bishop", KEIMA_BISHOP),
    ONE_MOVE("queen", KEIMA_QUEEN),
    {"/square/color", .kind = &color_question, .takes_coordinates = true},
    {"/square/between", .kind = &between_question, .takes_coordinates = true},
    {"/hex/color", .kind = &color_question, .hexagonal = true},
    {"/hex/cells", .kind = &cells_question, .hexagonal = true},

    ON_HEXAGONS("/hex/knight-distance", distance_question, KEIMA_KNIGHT),
    FOR_THE_OTHER_PIECES("distance", distance_question),
    ON_SQUARES("/knight/moves", moves_question, KEIMA_KNIGHT),
    FOR_THE_OTHER_PIECES("moves", moves_question),
    FOR_EVERY_PIECE("path", path_question),
    FOR_EVERY_PIECE("paths", paths_question),
    FOR_EVERY_PIECE("map", map_question),
    ON_BOTH("knight", "trip", trip_question, KEIMA_KNIGHT),
    ON_BOTH("knight", "tour", tour_question, KEIMA_KNIGHT),

    {"/", .page = serve_home},
    {"/openapi.yaml", .page = serve_openapi},
    {"/healthz", .page = serve_health},
    {"/readyz", .page = serve_readiness},
    {"/metrics", .page = serve_metrics},
};
/* clang-format on */

const size_t route_count = sizeof routes / sizeof *routes;
_Static_assert(sizeof routes / sizeof *routes <= MAX_ROUTES, "raise MAX_ROUTES");

const struct route *route_find(struct span path) {
    for (size_t i = 0; i < route_count; i++) {
        if (span_is(path, routes[i].path)) {
            return &routes[i];
        }
    }
    return NULL;
}

enum {
    COMPARED_LENGTH = 32
};

/* Levenshtein's distance, blind to letter case, from the start of the typed text. */
static size_t edits_between(struct span typed, const char *path) {
    const size_t length = typed.size < COMPARED_LENGTH ? typed.size : COMPARED_LENGTH;
    size_t row[COMPARED_LENGTH + 1];
    for (size_t i = 0; i <= length; i++) {
        row[i] = i;
    }
    for (; *path != '\0'; path++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            size_t replaced = diagonal + ((typed.at[i - 1] | 0x20) != *path);
            size_t shifted = 1 + (row[i] < row[i - 1] ? row[i] : row[i - 1]);
            diagonal = row[i];
            row[i] = replaced < shifted ? replaced : shifted;
        }
    }
    return row[length];
}

const struct route *route_nearest(struct span path) {
    const struct route *nearest = routes;
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < route_count; i++) {
        size_t edits = edits_between(path, routes[i].path);
        if (edits < least && (routes[i].kind != NULL || edits <= 2)) {
            least = edits;
            nearest = &routes[i];
        }
    }
    return nearest;
}

uint32_t route_parameters(const struct route *route) {
    const uint32_t needs = route->kind->needs;
    uint32_t set = needs | route->kind->options | ONLY(P_BOARD) | ONLY(P_COLUMNS) | ONLY(P_FORMAT);
    if (route->names_piece) {
        set |= ONLY(P_BLOCKED);
    }
    if (!route->hexagonal) {
        set |= ONLY(P_BASE);
        set |= route->names_piece && route->piece == KEIMA_KNIGHT ? ONLY(P_LEAP) : 0;
    }
    if (route->takes_coordinates) {
        set |= set_has(needs, P_CELL) ? ONLY(P_X) | ONLY(P_Y)
                                      : ONLY(P_X1) | ONLY(P_Y1) | ONLY(P_X2) | ONLY(P_Y2);
    }
    return set;
}

keima_board route_standard_board(bool hexagonal) {
    return hexagonal ? (keima_board){KEIMA_HEXAGON, 6, 0} : (keima_board){KEIMA_RECTANGLE, 8, 8};
}

struct example route_example(const struct route *route) {
    const uint32_t needs = route->kind == NULL ? 0 : route->kind->needs;
    /* These cells are on both standard boards. */
    const char *query = set_has(needs, P_TO)      ? "?from=e2&to=e4"
                        : set_has(needs, P_FROM)  ? "?from=f6"
                        : set_has(needs, P_CELL)  ? "?cell=e4"
                        : set_has(needs, P_STOPS) ? "?stops=a1,d4,g6"
                                                  : "";
    struct example example;
    snprintf(example.text, sizeof example.text, "%s%s", route->path, query);
    return example;
}
