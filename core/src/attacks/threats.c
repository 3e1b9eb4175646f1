/* What the occupants do to each other: threats and pins, and the pairs in which one attacks
 * another. Each occupant looks along each of its captures; for pins, it also looks past the first
 * piece that it sees. */
#include "attacks/sight.h"
#include "search/solver.h"

enum {
    PINNED = 1
};

struct threats {
    struct sight sight;
    uint8_t *notes; /* by place: PINNED, and CELL_WHITE or CELL_BLACK if that side attacks it */
    struct targets_seen targets;
};

/* Finds the shield, a wall or piece that stops a rule, and what the rule would hit without it.
 * These are a lame jump's leg and target, or the first two solid cells on a ride. */
static bool look_behind(struct sight *sight, const struct sighting *attacker,
                        const struct rule *rule, struct sighting *shield, struct sighting *behind) {
    *shield = *behind = (struct sighting){0};
    if (!sight_look(sight, attacker, rule->lame ? rule_leg(rule) : rule->vector, rule->range,
                    shield)) {
        return false;
    }
    if (shield->contents == 0) {
        return true;
    }
    if (rule->lame) {
        return sight_look(sight, attacker, rule->vector, 1, behind);
    }
    const int64_t left = range_left(rule->range, rule->vector, attacker->point, shield->point);
    return sight_look(sight, shield, rule->vector, left, behind);
}

static bool is_target(const struct targets_seen *targets, const struct sighting *occupant) {
    for (size_t i = 0; i < targets->count; i++) {
        if (targets->at[i].place == occupant->place) {
            return true;
        }
    }
    return false;
}

/* A piece that already attacks the king by another rule would be no new attacker. */
static bool note_pins(struct threats *threats, const struct sighting *attacker) {
    const struct piece *piece =
        position_occupant(threats->sight.graph.position, attacker->contents);
    const keima_side side = opponent_of(contents_side(attacker->contents));
    for (int i = 0; piece != NULL && i < piece->captures->count; i++) {
        const struct rule *rule = &piece->captures->at[i];
        struct sighting shield;
        struct sighting behind;
        if (rule->range == 1 && !rule->lame) {
            continue;
        }
        if (!look_behind(&threats->sight, attacker, rule, &shield, &behind)) {
            return false;
        }
        if (is_king_of(behind.contents, side) && (shield.contents & side_contents(side)) != 0 &&
            !is_king_of(shield.contents, side) && !is_target(&threats->targets, &behind)) {
            threats->notes[shield.place] |= PINNED;
        }
    }
    return piece != NULL;
}

static bool note_attacks(struct threats *threats) {
    struct sighting attacker;
    for (size_t cursor = 0; sight_next_occupant(&threats->sight, &cursor, &attacker);) {
        if (!sight_targets(&threats->sight, &attacker, &threats->targets) ||
            !note_pins(threats, &attacker)) {
            return false;
        }
        for (size_t i = 0; i < threats->targets.count; i++) {
            threats->notes[threats->targets.at[i].place] |= attacker.contents & CELL_OCCUPIED;
        }
    }
    return true;
}

struct threat_lists {
    struct cell_list threatened, checks, hanging, pinned;
};

static bool list_piece(keima_solver *solver, const struct sighting *piece, unsigned note,
                       struct threat_lists *lists) {
    const keima_side side = contents_side(piece->contents);
    if ((note & PINNED) != 0 && !solver_append(solver, &lists->pinned, piece->point)) {
        return false;
    }
    if ((note & side_contents(opponent_of(side))) == 0) {
        return true;
    }
    if (!solver_append(solver, &lists->threatened, piece->point)) {
        return false;
    }
    if (is_king_of(piece->contents, side)) {
        return solver_append(solver, &lists->checks, piece->point);
    }
    const bool is_defended = (note & side_contents(side)) != 0;
    return is_defended || solver_append(solver, &lists->hanging, piece->point);
}

static keima_cells cells_of(struct cell_list list) {
    return (keima_cells){list.at, list.count};
}

static bool find_threats(keima_solver *solver, keima_side by, keima_threats *found) {
    struct threats threats;
    struct threat_lists lists = {0};
    struct sighting piece;
    threats.sight = sight_of(&solver->position, &solver->scratch);
    threats.notes = pool_take_zeroed(&solver->scratch, sight_place_count(&threats.sight), 1);
    if (threats.notes == NULL ||
        !work_spend(&solver->work, 2 * cell_map_pass_steps(&solver->position.cells)) ||
        !note_attacks(&threats)) {
        return false;
    }
    for (size_t cursor = 0; sight_next_occupant(&threats.sight, &cursor, &piece);) {
        if (contents_side(piece.contents) != by &&
            !list_piece(solver, &piece, threats.notes[piece.place], &lists)) {
            return false;
        }
    }
    *found = (keima_threats){cells_of(lists.threatened), cells_of(lists.checks),
                             cells_of(lists.hanging), cells_of(lists.pinned)};
    return true;
}

keima_status keima_find_threats(keima_solver *solver, keima_side by,
                                const keima_threats **threats) {
    solver_begin(solver);
    if ((unsigned)by > KEIMA_BLACK) {
        return KEIMA_BAD_ARGUMENT;
    }
    keima_threats *found = pool_take(&solver->scratch, 1, sizeof *found);
    *threats = found;
    return solver_end(solver, found != NULL && find_threats(solver, by, found));
}

/* ---- Conflicts ---- */

/* Goes through the attackers in cell order, until nothing that is asked for can change. */
static bool find_conflicts(keima_solver *solver, uint64_t limit, bool counts,
                           keima_conflicts *found) {
    struct sight sight = sight_of(&solver->position, &solver->scratch);
    struct cell_list pairs = {0};
    struct sighting attacker;
    struct targets_seen targets;
    uint64_t count = 0;
    for (size_t cursor = 0; (counts || count == 0 || count < limit) &&
                            sight_next_occupant(&sight, &cursor, &attacker);) {
        if (!sight_targets(&sight, &attacker, &targets)) {
            return false;
        }
        for (size_t i = 0; i < targets.count && count + i < limit; i++) {
            if (!solver_append(solver, &pairs, attacker.point) ||
                !solver_append(solver, &pairs, targets.at[i].point)) {
                return false;
            }
        }
        count += targets.count;
    }
    *found = (keima_conflicts){count == 0, counts ? count : 0, cells_of(pairs)};
    return work_spend(&solver->work, cell_map_pass_steps(&solver->position.cells));
}

keima_status keima_find_conflicts(keima_solver *solver, uint64_t limit, unsigned flags,
                                  const keima_conflicts **conflicts) {
    solver_begin(solver);
    if (flags > KEIMA_CONFLICTS_COUNT) {
        return KEIMA_BAD_ARGUMENT;
    }
    keima_conflicts *found = pool_take(&solver->scratch, 1, sizeof *found);
    *conflicts = found;
    return solver_end(solver, found != NULL && find_conflicts(solver, limit, flags != 0, found));
}
