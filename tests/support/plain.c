#include "support/plain.h"

#include <stdlib.h>

int plain_cells(keima_board board, keima_cell *cells) {
    bool hex = board.shape == KEIMA_HEXAGON;
    int64_t files = hex ? 2 * board.width - 1 : board.width;
    int count = 0;
    for (int64_t file = 1; file <= files; file++) {
        int64_t ranks = hex ? files - llabs(file - board.width) : board.height;
        for (int64_t rank = 1; rank <= ranks; rank++) {
            cells[count++] = (keima_cell){file, rank};
        }
    }
    return count;
}

bool plain_same(keima_cell a, keima_cell b) {
    return a.file == b.file && a.rank == b.rank;
}

bool plain_is_blocked(const keima_position *position, keima_cell cell) {
    for (size_t i = 0; i < position->blocked.count; i++) {
        if (plain_same(position->blocked.at[i], cell)) {
            return true;
        }
    }
    return false;
}

/* How high a cell is drawn: in cells on squares, in half cells on a hexagon. */
static int64_t height_of(keima_board board, keima_cell cell) {
    return board.shape == KEIMA_HEXAGON ? 2 * cell.rank + llabs(cell.file - board.width)
                                        : cell.rank;
}

static bool is_leap(const keima_position *position, int64_t across, int64_t up) {
    if (position->board.shape == KEIMA_HEXAGON) {
        return (across == 1 && up == 5) || (across == 2 && up == 4) || (across == 3 && up == 1);
    }
    bool own = position->leap[0] == 0 && position->leap[1] == 0;
    int64_t a = own ? 1 : position->leap[0];
    int64_t b = own ? 2 : position->leap[1];
    return (across == a && up == b) || (across == b && up == a);
}

/* The number of single steps along a rook's or a bishop's line, or 0 when there is no such line. */
static int64_t rook_steps(bool hex, int64_t across, int64_t up) {
    if (hex) {
        return across == 0 ? up / 2 : across == up ? across : 0;
    }
    return across == 0 || up == 0 ? across + up : 0;
}

static int64_t bishop_steps(bool hex, int64_t across, int64_t up) {
    if (hex) {
        return up == 0 ? across / 2 : up == 3 * across ? across : 0;
    }
    return across == up ? across : 0;
}

bool plain_is_move(const keima_position *position, keima_cell from, keima_cell to) {
    keima_board board = position->board;
    bool hex = board.shape == KEIMA_HEXAGON;
    int64_t across = to.file - from.file;
    int64_t up = height_of(board, to) - height_of(board, from);
    if (plain_is_blocked(position, from) || plain_is_blocked(position, to)) {
        return false;
    }
    if (position->piece == KEIMA_KNIGHT) {
        return is_leap(position, llabs(across), llabs(up));
    }
    int64_t steps =
        (position->piece == KEIMA_BISHOP ? 0 : rook_steps(hex, llabs(across), llabs(up))) +
        (position->piece == KEIMA_ROOK ? 0 : bishop_steps(hex, llabs(across), llabs(up)));
    if (steps == 0 || (position->piece == KEIMA_KING && steps > 1)) {
        return false;
    }
    for (int64_t step = 1; step < steps; step++) {
        for (size_t i = 0; i < position->blocked.count; i++) {
            keima_cell cell = position->blocked.at[i];
            if (cell.file == from.file + across / steps * step &&
                height_of(board, cell) == height_of(board, from) + up / steps * step) {
                return false;
            }
        }
    }
    return true;
}

struct plain_graph *plain_graph_new(const keima_position *position) {
    struct plain_graph *graph = malloc(sizeof *graph);
    if (graph == NULL) {
        abort();
    }
    graph->count = plain_cells(position->board, graph->cells);
    for (int a = 0; a < graph->count; a++) {
        for (int b = 0; b < graph->count; b++) {
            graph->moves[a][b] = plain_is_move(position, graph->cells[a], graph->cells[b]);
        }
    }
    return graph;
}

void plain_distances(const struct plain_graph *graph, int from, int *distances) {
    int queue[PLAIN_MAX_CELLS] = {from};
    for (int i = 0; i < graph->count; i++) {
        distances[i] = i == from ? 0 : -1;
    }
    for (int head = 0, tail = 1; head < tail; head++) {
        for (int next = 0; next < graph->count; next++) {
            if (graph->moves[queue[head]][next] && distances[next] < 0) {
                distances[next] = distances[queue[head]] + 1;
                queue[tail++] = next;
            }
        }
    }
}
