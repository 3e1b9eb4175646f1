/* The pieces that attack one cell.
 *
 * Each capture of each kind of piece is followed backward from the cell, to see whether such a
 * piece stands at its end. So the work does not grow with the number of pieces.
 *
 * X-rays add the attackers that stand behind others. A probe follows one rule of one kind of piece
 * backward from the target. Where it meets such a piece, that is an attacker. Where it meets an
 * attacker or the opposing king, it passes through. At any other piece it waits, since another
 * probe may yet find that one to be an attacker. So the probes take turns until a whole round finds
 * nothing new. */
#include "attacks/sight.h"

/* Follows each of a piece's captures back from the target, to see whether such a piece is there. */
static bool add_attackers(const struct graph *graph, struct point target, unsigned occupant,
                          struct point_list *attackers) {
    const struct piece *piece = position_occupant(graph->position, occupant);
    for (int i = 0; piece != NULL && i < piece->captures->count; i++) {
        struct ray ray;
        if (!graph_ray(graph, target, &piece->captures->at[i], BACKWARD, &ray)) {
            return false;
        }
        if ((graph_ray_end(graph, &ray) & ~(unsigned)CELL_AVOIDED) == occupant &&
            !point_list_add(attackers, ray_at(&ray, ray.length))) {
            return false;
        }
    }
    return piece != NULL;
}

/* Lists the attackers that nothing stands in front of. */
static bool find_direct_attackers(const struct graph *graph, struct point target, keima_side by,
                                  struct point_list *attackers) {
    const struct position *position = graph->position;
    for (size_t i = 0; i < position->occupant_kind_count; i++) {
        const unsigned occupant = position->occupant_kinds[i];
        if ((occupant & side_contents(by)) != 0 &&
            !add_attackers(graph, target, occupant, attackers)) {
            return false;
        }
    }
    return true;
}

/* ---- X-rays ---- */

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
    bool found_new;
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
    xray->is_attacker[attacker->place] = xray->found_new = true;
    return (attacker->contents & side_contents(xray->by)) == 0 ||
           point_list_add(&xray->attackers, attacker->point);
}

/* Moves a probe on until it has to wait, or has nothing more ahead. */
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
    xray->found_new = false;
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
    /* As if it were empty, so that no direction is sorted until a probe passes through a piece. */
    xray->target = (struct sighting){.point = target};
    xray->is_attacker =
        pool_take_zeroed(xray->sight.pool, sight_place_count(&xray->sight), sizeof(bool));
    bool going = xray->is_attacker != NULL;
    for (size_t i = 0; going && i < position->occupant_kind_count; i++) {
        going = add_probes(xray, position->occupant_kinds[i]);
    }
    for (xray->found_new = true; going && xray->found_new;) {
        going = advance_all(xray);
    }
    return going;
}

keima_status keima_find_attackers(keima_solver *solver, keima_cell cell, keima_side by,
                                  unsigned flags, keima_cells *attackers) {
    struct point target;
    struct xray xray = {.sight = sight_of(&solver->position, &solver->scratch),
                        .by = by,
                        .attackers.pool = &solver->scratch};
    struct point_list *list = &xray.attackers;
    solver_begin(solver);
    if ((unsigned)by > KEIMA_BLACK || flags > KEIMA_ATTACKERS_XRAY) {
        return KEIMA_BAD_ARGUMENT;
    }
    bool going = solver_locate(solver, cell, &target);
    if (going && (graph_contents(&xray.sight.graph, target) & CELL_WALL) == 0) {
        going = flags != 0 ? find_xray_attackers(&xray, target)
                           : find_direct_attackers(&xray.sight.graph, target, by, list);
    }
    return solver_end(solver, going && point_list_sort(list) &&
                                  solver_list_points(solver, list->at, list->count, attackers));
}
