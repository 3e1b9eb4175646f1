/* The rules written the plain way, sharing nothing with the core: a move is a fact about two
 * cells' coordinates, and a search tries every cell against every other. */
#ifndef TESTS_PLAIN_H
#define TESTS_PLAIN_H

#include "keima.h"

enum {
    PLAIN_MAX_CELLS = 512
};

/* Lists a finite board's cells in cell order and returns their number. */
int plain_cells(keima_board board, keima_cell *cells);

bool plain_same(keima_cell a, keima_cell b);
bool plain_is_blocked(const keima_position *position, keima_cell cell);

/* The occupant of a cell, or null. */
const keima_occupant *plain_occupant(const keima_position *position, keima_cell cell);

bool plain_attacks(const keima_position *position, const keima_occupant *attacker, keima_cell cell);

/* Whether the mover that began on start may not land on the cell, by `avoid` or by `safe`. */
bool plain_is_avoided(const keima_position *position, keima_cell start, keima_cell cell);

/* One move of the mover that began on start. None leads on from a capture. */
bool plain_is_step(const keima_position *position, keima_cell start, keima_cell from,
                   keima_cell to);

/* The same for its first move. */
bool plain_is_move(const keima_position *position, keima_cell from, keima_cell to);

struct plain_graph {
    int count;
    keima_cell cells[PLAIN_MAX_CELLS];
    bool moves[PLAIN_MAX_CELLS][PLAIN_MAX_CELLS];
};

/* The steps of the mover that began on start, or on no cell of the board. The caller frees it. */
struct plain_graph *plain_graph_from(const keima_position *position, keima_cell start);
struct plain_graph *plain_graph_new(const keima_position *position);

/* Fills in the distance to every cell, -1 where there is no way. */
void plain_distances(const struct plain_graph *graph, int from, int *distances);

#endif
