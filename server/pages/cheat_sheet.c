#include "pages/cheat_sheet.h"

/* The route of the same question on the other kind of board, or null. */
static const struct route *twin_of(const struct routes *routes, const struct route *route) {
    for (const struct route *other = routes->at; other < routes->at + routes->count; other++) {
        if (other->kind == route->kind && other->piece == route->piece &&
            other->hexagonal != route->hexagonal) {
            return other;
        }
    }
    return NULL;
}

void cheat_sheet_write(struct buffer *out, const struct routes *routes) {
    buffer_add_text(out, "keima " KEIMA_VERSION
                         ": chess-board geometry. Everything is in /openapi.yaml\n\n");
    for (const struct route *route = routes->at; route < routes->at + routes->count; route++) {
        const struct route *twin = twin_of(routes, route);
        if (route->kind == NULL || (route->piece != NULL && route->piece != named_pieces) ||
            (route->hexagonal && twin != NULL)) {
            continue;
        }
        if (twin == NULL) {
            buffer_printf(out, "  %s\n", route_example(route).text);
        } else {
            buffer_printf(out, "  %-38s%s\n", route_example(route).text, route_example(twin).text);
        }
    }
    buffer_add_text(
        out, "\n"
             "Pieces   knight, or but for trips and tours: king, rook, bishop, queen\n"
             "Boards   board=10, 12x5 or infinite; on hex, glinski or a side from 2 to 13\n"
             "Options  blocked=b3,c2  leap=1,3  base=0  limit=5  closed=true  revisit=true\n"
             "Formats  format=json, text, value or svg. Cells are e4 or 5,4\n"
             "Batches  curl --data-binary @pairs.txt HOST/knight/distance (lines of: e2 e4)\n");
}
