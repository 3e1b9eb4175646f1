/* Every prepared answer, against the plain rules. */
#include "server/ask.h"
#include "support/plain.h"
#include "support/positions.h"

#include <stdlib.h>

static const char *name_of(keima_cell cell, bool numeric) {
    return numeric ? text_of("%ld,%ld", cell.file, cell.rank)
                   : text_of("%c%ld", (int)('a' + cell.file - 1), cell.rank);
}

static void expect_prepared(const char *target, const char *answer) {
    struct asked asked = ask(target, NULL);
    REQUIRE(asked.from_table && strcmp(asked.body, answer) == 0, "%s gave %s", target, asked.body);
}

static void expect_pair(const char *path, const char *from, const char *to, const char *field) {
    expect_prepared(text_of("%s?from=%s&to=%s", path, from, to),
                    text_of("{\"from\":\"%s\",\"to\":\"%s\",%s}\n", from, to, field));
}

static const char *result(bool truth) {
    return truth ? "\"result\":true" : "\"result\":false";
}

Test(precomputed, every_pair_of_squares) {
    const char *paths[] = {"/square/knight-move", "/square/king-move", "/square/rook-move",
                           "/square/bishop-move", "/square/queen-move"};
    keima_position position = on_rectangle(KEIMA_KNIGHT, 8, 8);
    struct plain_graph *graph = plain_graph_new(&position);
    for (int start = 0; start < 2 * 64; start++) {
        const bool numeric = start >= 64;
        const keima_cell a = graph->cells[start % 64];
        const char *from = name_of(a, numeric);
        const bool white = a.file % 2 != a.rank % 2;
        int distances[64];
        plain_distances(graph, start % 64, distances);
        expect_prepared(text_of("/square/is-white?cell=%s", from),
                        text_of("{\"cell\":\"%s\",%s}\n", from, result(white)));
        for (int end = 0; end < 64; end++) {
            const keima_cell b = graph->cells[end];
            const char *to = name_of(b, numeric);
            expect_pair("/knight/distance", from, to, text_of("\"distance\":%d", distances[end]));
            expect_pair("/square/same-color", from, to,
                        result(white == (b.file % 2 != b.rank % 2)));
            for (position.piece = KEIMA_KNIGHT; position.piece <= KEIMA_QUEEN; position.piece++) {
                expect_pair(paths[position.piece], from, to,
                            result(plain_is_move(&position, a, b)));
            }
        }
    }
    free(graph);
}

static const char *hex_name_of(keima_cell cell) {
    return text_of("%c%ld", " abcdefghikl"[cell.file], cell.rank);
}

Test(precomputed, every_hex_cell) {
    keima_position position = on_hexagon(KEIMA_KNIGHT, 6);
    keima_cell cells[91];
    plain_cells(position.board, cells);
    for (int from = 0; from < 91; from++) {
        const char *moves = "";
        for (int to = 0; to < 91; to++) {
            if (plain_is_move(&position, cells[from], cells[to])) {
                moves = text_of("%s,\"%s\"", moves, hex_name_of(cells[to]));
            }
        }
        const char *name = hex_name_of(cells[from]);
        expect_prepared(text_of("/hex/knight-moves?from=%s", name),
                        text_of("{\"from\":\"%s\",\"moves\":[%s]}\n", name, moves + 1));
    }
}

Test(precomputed, other_positions_are_worked_out) {
    const char *others[] = {"board=8x9", "blocked=b3",  "leap=1,3",
                            "base=0",    "format=text", "blocked="};
    for (size_t i = 0; i < COUNT(others); i++) {
        struct asked asked = ask(text_of("/knight/distance?from=1,1&to=4,4&%s", others[i]), NULL);
        cr_expect(asked.status == 200 && !asked.from_table, "%s", others[i]);
    }
}
