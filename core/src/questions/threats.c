/* Threats, pins and batteries: what the occupants attack, and would attack if one stepped aside.
 * A king is whatever has that letter, and a side may have any number of them. */
#include "keima_games.h"
#include "questions/sight.h"
#include "search/solver.h"

static bool is_king_of(unsigned contents, keima_side side) {
    return (contents & side_contents(side)) != 0 && contents_piece(contents) == KEIMA_KING;
}

/* ---- Threats ---- */

enum {
    PINNED = 1 /* in a note, beside CELL_WHITE and CELL_BLACK for the sides that attack it */
};

struct threats {
    struct sight sight;
    uint8_t *notes; /* by place */
    struct targets_seen targets;
};

/* The one solid cell that stands in a rule's way, and the next that the rule would hit without it.
 * That is a lame jump's leg and its target, or the first two on a ride. */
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

/* ---- X-ray attackers ----
 *
 * A probe follows one rule of one kind of piece backward from the target. Where it meets such a
 * piece, that is an attacker. Where it meets an attacker or the opposing king, it passes through.
 * At any other piece it waits, since another probe may yet find that one to be an attacker. So the
 * probes take turns until a whole round finds nothing new. */

struct probe {
    unsigned kind; /* the contents that it looks for */
    const struct rule *rule;
    struct sighting at;
};

struct xray {
    struct sight sight;
    struct sighting target;
    keima_side by;
    bool *is_attacker; /* by place, and of both sides */
    bool has_news;
    struct point_list attackers; /* of the side that was asked for */
    struct probe *probes;
    size_t probe_count, probe_room;
};

static struct point backward(const struct rule *rule) {
    return point_times(rule->vector, BACKWARD);
}

static bool add_probes(struct xray *xray, unsigned kind) {
    const struct piece *piece = position_occupant(xray->sight.graph.position, kind);
    if (piece == NULL) {
        return false;
    }
    const struct rules *rules = piece->captures;
    xray->probes = pool_reserve(xray->sight.pool, xray->probes, &xray->probe_room,
                                xray->probe_count + (size_t)rules->count, sizeof *xray->probes);
    for (int i = 0; xray->probes != NULL && i < rules->count; i++) {
        struct probe *probe = &xray->probes[xray->probe_count];
        *probe = (struct probe){.kind = kind, .rule = &rules->at[i]};
        if (!sight_look(&xray->sight, &xray->target, backward(probe->rule), probe->rule->range,
                        &probe->at)) {
            return false;
        }
        xray->probe_count += (probe->at.contents & CELL_OCCUPIED) != 0;
    }
    return xray->probes != NULL;
}

static bool may_pass(const struct xray *xray, const struct probe *probe,
                     const struct sighting *cell) {
    return cell->contents == 0 || xray->is_attacker[cell->place] ||
           is_king_of(cell->contents, opponent_of(contents_side(probe->kind)));
}

static bool has_found_attacker(const struct xray *xray, const struct probe *probe) {
    if ((probe->at.contents & ~(unsigned)CELL_AVOIDED) != probe->kind) {
        return false;
    }
    if (!probe->rule->lame) {
        return true;
    }
    const struct sighting leg =
        sight_at(&xray->sight, point_plus(probe->at.point, rule_leg(probe->rule)));
    return may_pass(xray, probe, &leg);
}

static bool note_attacker(struct xray *xray, const struct sighting *attacker) {
    if (xray->is_attacker[attacker->place]) {
        return true;
    }
    xray->is_attacker[attacker->place] = xray->has_news = true;
    return (attacker->contents & side_contents(xray->by)) == 0 ||
           point_list_add(&xray->attackers, attacker->point);
}

/* Until it has to wait, or has nothing more ahead. */
static bool advance(struct xray *xray, struct probe *probe) {
    const struct rule *rule = probe->rule;
    while (probe->at.contents != 0) {
        if (!work_spend(xray->sight.pool->work,
                        2 + (rule->lame ? xray->sight.graph.look_steps : 0))) {
            return false;
        }
        if (has_found_attacker(xray, probe) && !note_attacker(xray, &probe->at)) {
            return false;
        }
        if (!may_pass(xray, probe, &probe->at)) {
            break;
        }
        const int64_t left =
            range_left(rule->range, rule->vector, xray->target.point, probe->at.point);
        if (!sight_look(&xray->sight, &probe->at, backward(rule), left, &probe->at)) {
            return false;
        }
    }
    return true;
}

/* One round. A probe that has nothing more ahead is dropped. */
static bool advance_all(struct xray *xray) {
    size_t kept = 0;
    xray->has_news = false;
    for (size_t i = 0; i < xray->probe_count; i++) {
        if (!advance(xray, &xray->probes[i])) {
            return false;
        }
        if (xray->probes[i].at.contents != 0) {
            xray->probes[kept++] = xray->probes[i];
        }
    }
    xray->probe_count = kept;
    return true;
}

static bool find_xray_attackers(struct xray *xray, struct point target) {
    const struct position *position = xray->sight.graph.position;
    if ((graph_contents(&xray->sight.graph, target) & CELL_WALL) != 0) {
        return true;
    }
    /* As if it were empty, so that no direction is sorted until a probe passes through a piece. */
    xray->target = (struct sighting){.point = target};
    xray->is_attacker =
        pool_take_zeroed(xray->sight.pool, sight_place_count(&xray->sight), sizeof(bool));
    bool going = xray->is_attacker != NULL;
    for (size_t i = 0; going && i < position->occupant_kind_count; i++) {
        going = add_probes(xray, position->occupant_kinds[i]);
    }
    for (xray->has_news = true; going && xray->has_news;) {
        going = advance_all(xray);
    }
    return going && point_list_sort(&xray->attackers);
}

keima_status keima_find_xray_attackers(keima_solver *solver, keima_cell cell, keima_side by,
                                       keima_cells *attackers) {
    struct point target;
    struct xray xray = {.sight = sight_of(&solver->position, &solver->scratch),
                        .by = by,
                        .attackers.pool = &solver->scratch};
    solver_begin(solver);
    if ((unsigned)by > KEIMA_BLACK) {
        return KEIMA_BAD_ARGUMENT;
    }
    return solver_end(
        solver, solver_locate(solver, cell, &target) && find_xray_attackers(&xray, target) &&
                    solver_list_points(solver, xray.attackers.at, xray.attackers.count, attackers));
}
