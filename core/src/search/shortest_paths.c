#include "search/shortest_paths.h"

#include "search/formula.h"

enum {
    STEPS_PER_CANDIDATE = 3
};

bool guide_start(struct guide *guide, keima_solver *solver, struct point from, struct point to) {
    *guide = (struct guide){.solver = solver, .from = from, .to = to};
    if (formula_try(&solver->position, from, to, &guide->distance)) {
        return true;
    }
    struct flood *flood = solver_flood(solver);
    if (flood == NULL) {
        return false;
    }
    guide->flood = flood;
    guide->distance = KEIMA_UNREACHABLE;
    if (flood->grid->open[grid_index(flood->grid, to)]) {
        flood_start(flood, grid_index(flood->grid, to));
        if (!flood_reach(flood, grid_index(flood->grid, from))) {
            return false;
        }
        guide->distance = flood_distance(flood, grid_index(flood->grid, from));
    }
    return true;
}

int64_t guide_remaining(const struct guide *guide, struct point point) {
    const struct position *position = &guide->solver->position;
    if (!board_has_point(&position->board, point)) {
        return KEIMA_UNREACHABLE;
    }
    return guide->flood != NULL
               ? flood_distance(guide->flood, grid_index(guide->flood->grid, point))
               : formula_distance(position, point, guide->to);
}

/* The least of the cells offered that comes after a given one. */
struct choice {
    struct point after, least;
    bool made;
    uint64_t candidates;
};

static const struct point before_all = {INT64_MIN, INT64_MIN};

static void offer(struct choice *choice, struct point point) {
    if (point_before(choice->after, point) &&
        (!choice->made || point_before(point, choice->least))) {
        choice->least = point;
        choice->made = true;
    }
}

static void offer_leaps(const struct guide *guide, struct point from, int64_t remaining,
                        struct choice *choice) {
    const struct piece *piece = &guide->solver->position.piece;
    for (int i = 0; i < piece->vector_count && !choice->made; i++) {
        struct point next = point_plus(from, piece->vectors[i]);
        choice->candidates++;
        if (guide_remaining(guide, next) == remaining) {
            offer(choice, next);
        }
    }
}

static void offer_rays(const struct flood *flood, struct point from, int64_t remaining,
                       struct choice *choice) {
    const struct grid *grid = flood->grid;
    for (int i = 0; i < grid->hop_count; i++) {
        struct cursor next = grid_cursor(grid, grid_index(grid, from));
        while (grid_advance(grid, &next, grid->hops[i]) && grid->open[next.index]) {
            choice->candidates++;
            if (flood_distance(flood, next.index) == remaining) {
                offer(choice, (struct point){next.x, next.y});
            }
        }
    }
}

static void offer_turns(const struct guide *guide, struct choice *choice) {
    struct point turns[MAX_TURNS];
    int count = formula_turns(&guide->solver->position, guide->from, guide->to, turns);
    for (int i = 0; i < count; i++) {
        offer(choice, turns[i]);
    }
    choice->candidates = MAX_TURNS;
}

/* Sets path[place] to the least cell past `after` that continues a shortest path, if any does. */
static bool choose(const struct guide *guide, keima_cell *path, int64_t place, struct point after,
                   bool *found) {
    const struct position *position = &guide->solver->position;
    const struct point from = board_point(&position->board, path[place - 1]);
    const int64_t remaining = guide->distance - place;
    struct choice choice = {.after = after};
    if (remaining == 0) {
        offer(&choice, guide->to);
    } else if (!position->piece.slides) {
        offer_leaps(guide, from, remaining, &choice);
    } else if (guide->flood != NULL) {
        offer_rays(guide->flood, from, remaining, &choice);
    } else {
        offer_turns(guide, &choice);
    }
    if (choice.made) {
        path[place] = board_cell(&position->board, choice.least);
    }
    *found = choice.made;
    return work_spend(&guide->solver->work, (1 + choice.candidates) * STEPS_PER_CANDIDATE);
}

/* Every cell on a shortest path has a next one, so this never meets a dead end. */
static bool complete_path(const struct guide *guide, keima_cell *path, int64_t place) {
    bool found;
    for (; place <= guide->distance; place++) {
        if (!choose(guide, path, place, before_all, &found)) {
            return false;
        }
    }
    return true;
}

bool guide_first_path(const struct guide *guide, keima_cell *path) {
    path[0] = board_cell(&guide->solver->position.board, guide->from);
    return complete_path(guide, path, 1);
}

bool guide_next_path(const struct guide *guide, keima_cell *path) {
    int64_t place = guide->distance;
    for (bool found = false; !found && place > 1;) {
        place--;
        struct point current = board_point(&guide->solver->position.board, path[place]);
        if (!choose(guide, path, place, current, &found)) {
            return false;
        }
    }
    return complete_path(guide, path, place + 1);
}
