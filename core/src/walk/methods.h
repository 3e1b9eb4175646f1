/* The ways to count walks. Each hands what it finds to task_end(). */
#ifndef KEIMA_WALK_METHODS_H
#define KEIMA_WALK_METHODS_H

#include "search/tally.h"
#include "walk/task.h"

enum {
    MOST_CELLS_FOR_POWERS = 128 + 1 /* the free ones, and a start that is avoided */
};

/* Move by move over a table of the window, which must be small enough to search and hold any given
 * ends. */
bool walks_by_table(struct walk_task *task);

/* Walks of any length between two different cells, in one pass over such a window. */
bool walks_in_one_pass(struct walk_task *task);

/* Move by move over just the cells that are reached from the start, on a board of any size. */
bool walks_by_levels(struct walk_task *task);

/* The same from a level that other means have reached, after so many moves. */
bool walks_on_from(struct walk_task *task, struct tally *level, int64_t moves);

/* By powers of the adjacency matrix. It needs a modulus, a length of at least 1, and the cells that
 * a move may begin on, in cell order: the free ones and the start. */
bool walks_by_powers(struct walk_task *task, const struct point_list *cells);

#endif
