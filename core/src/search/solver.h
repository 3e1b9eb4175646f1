/* The state behind keima_solver, and the first steps that every question takes. */
#ifndef KEIMA_SOLVER_H
#define KEIMA_SOLVER_H

#include "search/best_first.h"
#include "search/flood.h"
#include "search/graph.h"

/* What the questions about one graph share. Each part is built on first use. */
struct searches {
    struct pool pool;
    struct grid grid;
    struct flood flood;
    struct distance_cache cache;
    const struct estimate *estimates[ROLE_COUNT]; /* by the role of a path's last move */
    struct point last_from, last_to; /* of the latest distance or path that needed a search */
    struct landmarks landmarks;
    /* What search/shortest.c chooses by. */
    uint64_t run_steps; /* spent in place of a flood, by the latest questions that share an end */
    uint64_t debt;      /* steps that better landmarks might have saved */
    bool best_first_lost;
};

/* What `safe` rules out. It depends on nothing but the side and the occupant that was lifted. */
struct unsafe_cells {
    struct cell_map map;
    keima_side side; /* either, while there is no map */
    struct point lifted;
};

struct keima_solver {
    struct work work;
    struct pool scratch; /* lasts until the next question: working memory and the answer */
    struct chess_set chess;
    struct position position;
    struct graph graph; /* of the mover on the latest start */
    struct unsafe_cells unsafe;
    struct searches searches;
    struct game *game; /* null until one is started; placing leaves it alone */
    struct pool game_pool;
};

/* Drops the previous answer. */
static inline void solver_begin(keima_solver *solver) {
    pool_clear(&solver->scratch);
}

/* Turns a question's outcome into its status. */
static inline keima_status solver_end(const keima_solver *solver, bool succeeded) {
    return succeeded ? KEIMA_OK : solver->work.failure;
}

enum {
    STEPS_PER_LOCATING = 4
};

/* Finds a cell on the lattice; fails if it is off the board. */
static inline bool solver_locate(keima_solver *solver, keima_cell cell, struct point *point) {
    if (!board_has_cell(&solver->position.board, cell)) {
        return work_fail_at(&solver->work, KEIMA_OFF_BOARD, cell);
    }
    *point = board_point(&solver->position.board, cell);
    return work_spend(&solver->work, STEPS_PER_LOCATING);
}

/* On an empty board the first start settles the mover for all. */
static inline bool solver_keeps_mover(const keima_solver *solver) {
    return solver->graph.moves != NULL && solver->position.cells.count == 0;
}

/* Makes solver->graph that of the mover on a start. For a question that has no start it is NOWHERE,
 * and the mover is as it would be on any free cell. */
bool solver_put_mover(keima_solver *solver, struct point start);

/* Locates a start and puts the mover there. Fails if it is blocked. */
static inline bool solver_stand(keima_solver *solver, keima_cell cell, struct point *point) {
    return solver_locate(solver, cell, point) &&
           (solver_keeps_mover(solver) || solver_put_mover(solver, *point));
}

/* Writes a list of an answer whose length is not known beforehand. */
struct list_writer {
    keima_cells *list;
    keima_cell *at;
    size_t room;
};

/* Empties the list. */
static inline struct list_writer list_writer_for(keima_cells *list) {
    *list = (keima_cells){0};
    return (struct list_writer){.list = list};
}

/* Adds the point's cell. Fails with KEIMA_LIST_LIMIT if the list is full. */
bool solver_append(keima_solver *solver, struct list_writer *writer, struct point point);

/* Makes the points the cells of an answer. */
bool solver_list_points(keima_solver *solver, const struct point *points, size_t count,
                        keima_cells *cells);

/* Of solver->graph, which must have a mover; null on failure. */
const struct grid *solver_grid(keima_solver *solver);
struct flood *solver_flood(keima_solver *solver);
const struct estimate *solver_estimate(keima_solver *solver, struct point to);

#endif
