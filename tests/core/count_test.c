/* Counts too large to enumerate, against plain arithmetic modulo a prime. */
#include "support/plain.h"
#include "support/positions.h"

#include <stdlib.h>
#include <string.h>

#define PRIME UINT64_C(1000000007)

static uint64_t residue(const char *digits) {
    uint64_t value = 0;
    for (; *digits != '\0'; digits++) {
        value = (value * 10 + (uint64_t)(*digits - '0')) % PRIME;
    }
    return value;
}

static uint64_t plain_count_first_to_last(const keima_position *position) {
    struct plain_graph *graph = plain_graph_new(position);
    int distances[PLAIN_MAX_CELLS];
    uint64_t counts[PLAIN_MAX_CELLS] = {1};
    const int last = graph->count - 1;
    plain_distances(graph, 0, distances);
    for (int level = 1; level <= distances[last]; level++) {
        for (int to = 0; to <= last; to++) {
            for (int from = 0; distances[to] == level && from <= last; from++) {
                if (distances[from] == level - 1 && graph->moves[from][to]) {
                    counts[to] = (counts[to] + counts[from]) % PRIME;
                }
            }
        }
    }
    free(graph);
    return counts[last];
}

static uint64_t power_of_two(int exponent) {
    uint64_t power = 1;
    for (int i = 0; i < exponent; i++) {
        power = power * 2 % PRIME;
    }
    return power;
}

static uint64_t large_count_first_to_last(keima_position position) {
    keima_solver *solver = solver_with(position);
    keima_cell last = {position.board.width, position.board.height};
    const keima_paths *paths;
    REQUIRE_OK(keima_find_paths(solver, (keima_cell){1, 1}, last, 0, 0, KEIMA_PATHS_COUNT, &paths));
    cr_assert_gt(strlen(paths->count), 20, "%s", paths->count);
    uint64_t remainder = residue(paths->count);
    keima_solver_free(solver);
    return remainder;
}

Test(count, a_king_on_a_strip) {
    keima_position position = on_rectangle(KEIMA_KING, 4, 120);
    cr_assert_eq(large_count_first_to_last(position), plain_count_first_to_last(&position));
}

Test(count, a_rook_passes_each_pillar_of_a_corridor_on_either_side) {
    enum {
        GATES = 200
    };
    keima_cell blocked[3 * GATES];
    keima_position position = on_rectangle(KEIMA_ROOK, 3, 4 * GATES - 1);
    position.blocked.at = blocked;
    for (int gate = 2; gate < 4 * GATES; gate += 4) {
        blocked[position.blocked.count++] = (keima_cell){1, gate};
        blocked[position.blocked.count++] = (keima_cell){3, gate};
        if (gate > 2) {
            blocked[position.blocked.count++] = (keima_cell){2, gate - 2};
        }
    }
    cr_assert_eq(large_count_first_to_last(position), power_of_two(GATES - 1));
}

Test(count, formula_and_search_agree_where_the_count_passes_64_bits) {
    const keima_cell far_corner = {86, 1};
    keima_position position = on_rectangle(KEIMA_KNIGHT, 86, 86);
    keima_solver *by_formula = solver_with(position);
    position.blocked = (keima_cells){&far_corner, 1};
    keima_solver *by_search = solver_with(position);
    const keima_paths *a;
    const keima_paths *b;
    REQUIRE_OK(keima_find_paths(by_formula, (keima_cell){1, 1}, (keima_cell){86, 86}, 50, 0,
                                KEIMA_PATHS_COUNT, &a));
    REQUIRE_OK(keima_find_paths(by_search, (keima_cell){1, 1}, (keima_cell){86, 86}, 50, 0,
                                KEIMA_PATHS_COUNT, &b));
    cr_assert_gt(strtod(a->count, NULL), 0x1p64);
    cr_assert_str_eq(a->count, b->count);
    cr_assert_eq(a->cells.count, b->cells.count);
    cr_assert_arr_eq(a->cells.at, b->cells.at, a->cells.count * sizeof(keima_cell));
    keima_solver_free(by_formula);
    keima_solver_free(by_search);
}

/* On two files a king chooses its file freely on each rank between the ends: 2^(ranks - 2). */
static keima_status count_on_two_files(int64_t ranks, size_t *digits, uint64_t *remainder) {
    keima_solver *solver = solver_with(on_rectangle(KEIMA_KING, 2, ranks));
    const keima_paths *paths;
    keima_status status = keima_find_paths(solver, (keima_cell){1, 1}, (keima_cell){1, ranks}, 0, 0,
                                           KEIMA_PATHS_COUNT, &paths);
    if (status == KEIMA_OK) {
        *digits = strlen(paths->count);
        *remainder = residue(paths->count);
    }
    keima_solver_free(solver);
    return status;
}

Test(count, ten_thousand_digits_and_no_more) {
    size_t digits = 0;
    uint64_t remainder = 0;
    cr_assert_eq(count_on_two_files(33219 + 2, &digits, &remainder), KEIMA_OK);
    cr_assert_eq(digits, KEIMA_MAX_COUNT_DIGITS);
    cr_assert_eq(remainder, power_of_two(33219));
    cr_assert_eq(count_on_two_files(33220 + 2, &digits, &remainder), KEIMA_DIGIT_LIMIT);
    cr_assert_eq(count_on_two_files(1000000, &digits, &remainder), KEIMA_DIGIT_LIMIT);
}
