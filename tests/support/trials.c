#include "support/trials.h"

#include "support/random.h"

#include <stdlib.h>
#include <string.h>

enum {
    POSITIONS = 600,
    STARTS = 3,
    MOST_WALLS = 4 * PLAIN_MAX_CELLS
};

/* The same position on a larger board, inside a wall that no random mover can cross. */
static bool wall_in(keima_position *position, keima_board board, keima_cell *walls) {
    const keima_board inner = position->board;
    const int64_t thick = LONGEST_RANDOM_VECTOR;
    bool has_pawn = position->piece == KEIMA_PAWN;
    for (size_t i = 0; i < position->occupants.count; i++) {
        has_pawn |= position->occupants.at[i].piece == KEIMA_PAWN;
    }
    if (inner.shape != KEIMA_RECTANGLE || position->terrain != NULL ||
        (has_pawn && board.shape == KEIMA_INFINITE)) {
        return false;
    }
    position->board = (keima_board){board.shape, board.width, inner.height};
    memcpy(walls, position->blocked.at, position->blocked.count * sizeof *walls);
    position->blocked.at = walls;
    for (int64_t file = 1 - thick; file <= inner.width + thick; file++) {
        for (int64_t rank = 1 - thick; rank <= inner.height + thick; rank++) {
            const keima_cell cell = {file, rank};
            if (keima_contains(position->board, cell) && !keima_contains(inner, cell)) {
                walls[position->blocked.count++] = cell;
            }
        }
    }
    return true;
}

static int random_start(uint64_t *seed, const keima_position *position) {
    keima_cell cells[PLAIN_MAX_CELLS];
    int count = plain_cells(position->board, cells);
    int start = random_below(seed, count);
    bool on_occupant = position->piece == KEIMA_OCCUPANT ||
                       (position->occupants.count > 0 && random_below(seed, 3) == 0);
    while (on_occupant && plain_occupant(position, cells[start]) == NULL) {
        start = (start + 1) % count;
    }
    return start;
}

static void check_random_start(uint64_t *seed, struct trial *trial,
                               void (*check)(const struct trial *)) {
    keima_cell cells[PLAIN_MAX_CELLS];
    keima_cells moves;
    plain_cells(trial->position->board, cells);
    trial->from = random_start(seed, trial->position);
    if (plain_is_blocked(trial->position, cells[trial->from])) {
        CHECK(keima_find_moves(trial->solver, cells[trial->from], &moves) == KEIMA_BLOCKED_START);
        return;
    }
    struct plain_graph *graph = plain_graph_from(trial->position, cells[trial->from]);
    trial->graph = graph;
    plain_distances(graph, trial->from, trial->distances);
    check(trial);
    free(graph);
}

void for_random_starts(uint64_t seed, const keima_board *larger,
                       void (*check)(const struct trial *)) {
    keima_solver *solver = solver_with(on_plane(KEIMA_KING));
    for (int number = 0; number < (larger == NULL ? POSITIONS : POSITIONS / 3); number++) {
        struct random_setup setup;
        keima_cell walls[MOST_WALLS];
        random_setup(&seed, &setup);
        keima_position placed = setup.position;
        if (larger != NULL && !wall_in(&placed, *larger, walls)) {
            continue;
        }
        REQUIRE_OK(keima_place(solver, &placed));
        for (int start = 0; start < STARTS; start++) {
            struct trial trial = {.number = number, .solver = solver, .position = &setup.position};
            check_random_start(&seed, &trial, check);
        }
    }
    keima_solver_free(solver);
}

const keima_board searchable = {KEIMA_RECTANGLE, 4096, 0};
const keima_board huge = {KEIMA_RECTANGLE, KEIMA_MAX_SIDE, 0};
const keima_board plane = {KEIMA_INFINITE, 0, 0};

void check_list(const struct trial *trial, keima_cells list, const bool *wanted) {
    size_t listed = 0;
    for (int i = 0; i < trial->graph->count; i++) {
        CHECK(!wanted[i] ||
              (listed < list.count && plain_same(list.at[listed++], trial->graph->cells[i])));
    }
    CHECK(listed == list.count);
}
