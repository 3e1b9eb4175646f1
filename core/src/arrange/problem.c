/* The graph of a placement or a cover: its pieces, its cells and what they reach, and the ways that
 * have been found. problem.h has the terms. */
#include "arrange/problem.h"

enum {
    STEPS_PER_LIST = 6
};

/* ---- The pieces ---- */

/* The rules turned round, perhaps together with the rules as they are; null on failure. */
static const struct rules *reverse(const struct rules *rules, bool keeps_both, struct pool *pool) {
    if (features_within(rules->features, FEATURE_RIDES)) {
        return rules;
    }
    struct rule_draft draft;
    draft.count = rules->count;
    memcpy(draft.at, rules->at, (size_t)rules->count * sizeof *rules->at);
    draft_turn_round(&draft);
    for (int i = 0; keeps_both && i < rules->count; i++) {
        if (!draft_add(&draft, rules->at[i])) {
            work_fail(pool->work, KEIMA_VECTOR_LIMIT);
            return NULL;
        }
    }
    return rules_from(&draft, pool);
}

/* Whether the piece's attacks do not depend on added pieces, and in a cover are just theirs. */
static bool suits(const struct arrangement *problem, const struct piece *piece) {
    const struct rules *own = piece->captures;
    const struct rules *added = problem->added->captures;
    bool is_alike = own->count == added->count;
    for (int i = 0; problem->is_cover && is_alike && i < own->count; i++) {
        is_alike = point_equal(own->at[i].vector, added->at[i].vector) &&
                   own->at[i].range == added->at[i].range;
    }
    return features_within(own->features, FEATURE_RIDES | FEATURE_ONE_WAY) &&
           (is_alike || !problem->is_cover);
}

bool arrangement_check(struct arrangement *problem) {
    struct position *position = problem->graph.position;
    struct work *work = problem->pool->work;
    const struct piece *added = problem->added = position_mover(position, 0);
    if (added == NULL || !(suits(problem, added) || work_fail(work, KEIMA_UNSUITED_PIECE))) {
        return false;
    }
    problem->reversed = *added;
    problem->reversed.captures = reverse(added->captures, !problem->is_cover, problem->pool);
    problem->piece = problem->is_cover ? *added : problem->reversed;
    if (problem->reversed.captures == NULL || (position->cells.present & CELL_OCCUPIED) == 0) {
        return problem->reversed.captures != NULL;
    }
    struct cell_entry entry;
    for (size_t cursor = 0; cell_map_next(&position->cells, CELL_OCCUPIED, &cursor, &entry);) {
        const struct piece *piece = position_occupant(position, entry.contents);
        if (piece == NULL || !work_spend(work, (uint64_t)piece->captures->count)) {
            return false;
        }
        if (!suits(problem, piece)) {
            return work_fail_at(work, KEIMA_UNSUITED_PIECE,
                                board_cell(&position->board, entry.point));
        }
    }
    return work_spend(work, cell_map_pass_steps(&position->cells));
}

/* ---- The cells ---- */

/* Strikes out the cells that a piece attacks, and sets the flag if one of them holds a piece. */
static bool strike(struct arrangement *problem, const struct piece *piece, struct point from,
                   bool *cells, bool *attacks_piece) {
    const struct point_list *attacked = &problem->attacked;
    if (piece == NULL || !graph_attacks(&problem->graph, piece, from, &problem->attacked)) {
        return false;
    }
    for (size_t i = 0; i < attacked->count; i++) {
        const uint32_t index = grid_index(&problem->grid, attacked->at[i]);
        cells[index] = false;
        *attacks_piece |= !problem->grid.clear[index];
    }
    return true;
}

/* Strikes out the cells that the occupants attack and, in a placement, the cells from which an
 * added piece would attack an occupant. */
static bool strike_for_occupants(struct arrangement *problem, bool *cells) {
    struct position *position = problem->graph.position;
    struct piece back = *problem->added;
    struct cell_entry entry;
    bool has_conflict = false;
    bool unused = false;
    back.captures = reverse(back.captures, false, problem->pool);
    bool going = back.captures != NULL;
    for (size_t cursor = 0;
         going && cell_map_next(&position->cells, CELL_OCCUPIED, &cursor, &entry);) {
        const struct piece *piece = position_occupant(position, entry.contents);
        going = strike(problem, piece, entry.point, cells, &has_conflict) &&
                (problem->is_cover || strike(problem, &back, entry.point, cells, &unused));
    }
    problem->has_no_way = has_conflict && !problem->is_cover;
    return going;
}

static bool number_cells(const struct arrangement *problem, const bool *cells,
                         struct numbering *numbering) {
    const uint32_t size = problem->grid.size;
    *numbering =
        (struct numbering){.indexes = pool_take(problem->pool, size, 2 * sizeof(uint32_t))};
    if (numbering->indexes == NULL) {
        return false;
    }
    numbering->numbers = numbering->indexes + size;
    for (uint32_t index = 0; index < size; index++) {
        numbering->numbers[index] = NOT_NUMBERED;
        if (cells[index]) {
            numbering->indexes[numbering->count] = index;
            numbering->numbers[index] = numbering->count++;
        }
    }
    return work_spend(problem->pool->work, size);
}

bool arrangement_lay_out(struct arrangement *problem) {
    const struct grid *grid = &problem->grid;
    problem->attacked.pool = problem->pool;
    if (!grid_build(&problem->grid, &problem->graph, problem->pool)) {
        return false;
    }
    bool *targets = pool_take(problem->pool, grid->size, sizeof *targets);
    if (targets == NULL) {
        return false;
    }
    memcpy(targets, problem->is_cover ? grid->clear : grid->open, grid->size);
    if (!strike_for_occupants(problem, targets) ||
        !number_cells(problem, targets, &problem->targets)) {
        return false;
    }
    problem->candidates = problem->targets;
    return !problem->is_cover || number_cells(problem, grid->open, &problem->candidates);
}

/* A piece that only jumps does without graph_attacks(), which would double a matching's cost. */
static bool list_reached(struct arrangement *problem, const struct piece *piece, uint32_t index,
                         const struct numbering *among) {
    const struct grid grid = problem->grid;
    const struct rules *rules = piece->captures;
    const struct point from = grid_point(&grid, index);
    const bool only_jumps = features_within(rules->features, FEATURE_ONE_WAY);
    if (!only_jumps && !graph_attacks(&problem->graph, piece, from, &problem->attacked)) {
        return false;
    }
    const size_t most = only_jumps ? (size_t)rules->count : problem->attacked.count;
    problem->reached.count = 0;
    uint32_t *reached = numbers_extend(&problem->reached, 1 + most, problem->pool);
    if (reached == NULL) {
        return false;
    }
    reached[0] = among->numbers[index];
    size_t count = reached[0] != NOT_NUMBERED;
    for (size_t i = 0; i < most; i++) {
        const struct point to =
            only_jumps ? point_plus(from, rules->at[i].vector) : problem->attacked.at[i];
        if (grid_is_clear(&grid, to)) {
            reached[count] = among->numbers[grid_index(&grid, to)];
            count += reached[count] != NOT_NUMBERED;
        }
    }
    problem->reached.count = count;
    return work_spend(problem->pool->work, STEPS_PER_LIST + most);
}

bool arrangement_targets(struct arrangement *problem, uint32_t candidate) {
    return list_reached(problem, &problem->piece, problem->candidates.indexes[candidate],
                        &problem->targets);
}

bool arrangement_sources(struct arrangement *problem, uint32_t target) {
    return list_reached(problem, &problem->reversed, problem->targets.indexes[target],
                        &problem->candidates);
}

/* ---- What is found ---- */

bool arrangement_list(struct arrangement *problem, const uint32_t *candidates) {
    const size_t number = (size_t)problem->number;
    uint32_t *way = numbers_extend(&problem->ways, number, problem->pool);
    if (way == NULL) {
        return false;
    }
    for (size_t i = 0; i < number; i++) {
        way[i] = problem->candidates.indexes[candidates[i]];
    }
    problem->listed++;
    return work_spend(problem->pool->work, number);
}

bool arrangement_set_count(struct arrangement *problem, uint64_t count) {
    const struct count_form form = count_form_of(problem->modulus);
    uint64_t limbs[2];
    count_set(form, limbs, count);
    problem->count = count_text(form, limbs, problem->pool);
    return problem->count != NULL;
}

void arrangement_bound(struct arrangement *problem, int64_t bound) {
    const bool is_too_good = problem->is_cover ? problem->number < bound : problem->number > bound;
    if (is_too_good && problem->seeks_best) {
        problem->number = bound;
    } else if (is_too_good) {
        problem->has_no_way = true;
    }
}
