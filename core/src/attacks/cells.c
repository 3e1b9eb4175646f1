/* Attacks on cells: the pieces that attack one, and all the cells that are attacked.
 *
 * A probe follows one capture of one kind of piece backward from the target, so the work does not
 * grow with the number of pieces. Where it meets such a piece, that is an attacker.
 *
 * With X-rays, a probe passes through an attacker or the opposing king. At any other piece it
 * waits, since another probe may yet find that one to be an attacker. So the probes take turns
 * until a whole round finds nothing new. */
#include "attacks/sight.h"
#include "support/bignum.h"

struct probe {
    unsigned kind; /* the contents that it looks for */
    const struct rule *rule;
    struct sighting at;
};

struct probing {
    struct sight sight;
    /* It counts as empty, so that no direction is sorted until a probe passes through a piece. */
    struct sighting target;
    keima_side by;
    bool *is_attacker; /* by place, and of both sides; null without X-rays */
    bool found_new;
    struct point_list attackers; /* of the side that was asked for */
    struct probe *probes;
    size_t probe_count, probe_room;
};

/* Starts a probe for each capture of one kind, and keeps those that see a piece. */
static bool add_probes(struct probing *search, unsigned kind) {
    const struct piece *piece = position_occupant(search->sight.graph.position, kind);
    if (piece == NULL) {
        return false;
    }
    const struct rules *rules = piece->captures;
    search->probes =
        pool_reserve(search->sight.pool, search->probes, &search->probe_room,
                     search->probe_count + (size_t)rules->count, sizeof *search->probes);
    for (int i = 0; search->probes != NULL && i < rules->count; i++) {
        struct probe *probe = &search->probes[search->probe_count];
        *probe = (struct probe){.kind = kind, .rule = &rules->at[i]};
        if (!sight_look(&search->sight, &search->target, point_times(probe->rule->vector, BACKWARD),
                        probe->rule->range, &probe->at)) {
            return false;
        }
        search->probe_count += (probe->at.contents & CELL_OCCUPIED) != 0;
    }
    return search->probes != NULL;
}

static bool may_pass(const struct probing *search, const struct probe *probe,
                     const struct sighting *cell) {
    return cell->contents == 0 ||
           (search->is_attacker != NULL &&
            (search->is_attacker[cell->place] ||
             is_king_of(cell->contents, opponent_of(contents_side(probe->kind)))));
}

static bool has_found_attacker(const struct probing *search, const struct probe *probe) {
    if ((probe->at.contents & ~(unsigned)CELL_AVOIDED) != probe->kind) {
        return false;
    }
    if (!probe->rule->lame) {
        return true;
    }
    const struct sighting leg =
        sight_at(&search->sight, point_plus(probe->at.point, rule_leg(probe->rule)));
    return may_pass(search, probe, &leg);
}

/* Moves a probe on until it has to wait, or has nothing more ahead. */
static bool advance(struct probing *search, struct probe *probe) {
    const struct rule *rule = probe->rule;
    while (probe->at.contents != 0) {
        if (!work_spend(search->sight.pool->work,
                        2 + (rule->lame ? search->sight.graph.look_steps : 0))) {
            return false;
        }
        if (has_found_attacker(search, probe)) {
            if (search->is_attacker != NULL) {
                search->found_new |= !search->is_attacker[probe->at.place];
                search->is_attacker[probe->at.place] = true;
            }
            if ((probe->kind & side_contents(search->by)) != 0 &&
                !point_list_add(&search->attackers, probe->at.point)) {
                return false;
            }
        }
        if (!may_pass(search, probe, &probe->at)) {
            break;
        }
        const int64_t left =
            range_left(rule->range, rule->vector, search->target.point, probe->at.point);
        if (!sight_look(&search->sight, &probe->at, point_times(rule->vector, BACKWARD), left,
                        &probe->at)) {
            return false;
        }
    }
    return true;
}

keima_status keima_find_attackers(keima_solver *solver, keima_cell cell, keima_side by,
                                  unsigned flags, keima_cells *attackers) {
    struct probing search = {.sight = sight_of(&solver->position, &solver->scratch),
                             .by = by,
                             .attackers.pool = &solver->scratch};
    struct point_list *list = &search.attackers;
    solver_begin(solver);
    if ((unsigned)by > KEIMA_BLACK || flags > KEIMA_ATTACKERS_XRAY) {
        return KEIMA_BAD_ARGUMENT;
    }
    if (!solver_locate(solver, cell, &search.target.point)) {
        return solver->work.failure;
    }
    const struct position *position = &solver->position;
    const bool is_wall = (cell_map_at(&position->cells, search.target.point) & CELL_WALL) != 0;
    if (flags != 0) {
        search.is_attacker =
            pool_take_zeroed(&solver->scratch, sight_place_count(&search.sight), 1);
    }
    bool going = flags == 0 || search.is_attacker != NULL;
    for (size_t i = 0; going && !is_wall && i < position->occupant_kind_count; i++) {
        const unsigned kind = position->occupant_kinds[i];
        going = (flags == 0 && (kind & side_contents(by)) == 0) || add_probes(&search, kind);
    }
    /* Each round drops the probes that have nothing more ahead. */
    for (search.found_new = true; going && search.found_new;) {
        const size_t count = search.probe_count;
        search.found_new = false;
        search.probe_count = 0;
        for (size_t i = 0; going && i < count; i++) {
            going = advance(&search, &search.probes[i]);
            search.probes[search.probe_count] = search.probes[i];
            search.probe_count += search.probes[i].at.contents != 0;
        }
    }
    return solver_end(solver, going && point_list_sort(list) &&
                                  solver_list_points(solver, list->at, list->count, attackers));
}

/* ---- Attacked cells ---- */

/* The empty cells that are attacked, and those that are safe: as lists, or only as counts, which
 * need no pass over the board and so work on one of any size. */

/* Sorts every empty cell into one of the two lists. */
static bool list_attacked(keima_solver *solver, const struct graph *graph,
                          const struct cell_map *attacks, keima_attacked *answer) {
    const struct board *board = graph_board(graph);
    struct list_writer attacked = list_writer_for(&answer->attacked);
    struct list_writer safe = list_writer_for(&answer->safe);
    bool going = work_spend(&solver->work, board_cell_count(board) * (1 + graph->look_steps));
    for (struct point at = {0, 0}; going && at.x < board->width; at = board_next(board, at)) {
        if (graph_is_clear(graph, at)) {
            going = solver_append(solver, cell_map_at(attacks, at) != 0 ? &attacked : &safe, at);
        }
    }
    return going;
}

static bool list_attacked_in_tile(keima_solver *solver, keima_side by, keima_attacked *answer) {
    struct tile_sight tile;
    if (!sight_of_tile(&solver->position, &tile)) {
        return false;
    }
    const uint64_t attacks =
        (by != KEIMA_BLACK ? tile.attacks[0] : 0) | (by != KEIMA_WHITE ? tile.attacks[1] : 0);
    return sight_list_bits(solver, tile.empty & attacks, &answer->attacked) &&
           sight_list_bits(solver, tile.empty & ~attacks, &answer->safe);
}

/* Two limbs hold the product of any two sides. */
static const char *decimal(wide count, struct pool *pool) {
    const uint64_t limbs[] = {(uint64_t)(count % LIMB_BASE), (uint64_t)(count / LIMB_BASE)};
    return count_text(count_form_of(0), limbs, pool);
}

/* The safe cells are all cells less the attacked and the solid ones. */
static bool count_attacked(keima_solver *solver, const struct graph *graph,
                           const struct cell_map *attacks, keima_attacked *answer) {
    const struct board *board = graph_board(graph);
    const struct cell_map *cells = &solver->position.cells;
    struct cell_entry entry;
    wide attacked = 0;
    for (size_t cursor = 0; cell_map_next(attacks, CELL_AVOIDED, &cursor, &entry);) {
        attacked += graph_is_clear(graph, entry.point);
    }
    wide safe = board->is_hex ? board_cell_count(board) : (wide)board->width * board->height;
    for (size_t cursor = 0; cell_map_next(cells, CELL_SOLID, &cursor, &entry);) {
        safe--;
    }
    if (!work_spend(&solver->work, cell_map_pass_steps(attacks) + cell_map_pass_steps(cells) +
                                       attacks->count * graph->look_steps)) {
        return false;
    }
    answer->attacked_count = decimal(attacked, &solver->scratch);
    if (answer->attacked_count == NULL || board->shape == KEIMA_INFINITE) {
        return answer->attacked_count != NULL;
    }
    answer->safe_count = decimal(safe - attacked, &solver->scratch);
    return answer->safe_count != NULL;
}

keima_status keima_find_attacked(keima_solver *solver, keima_side by, unsigned flags,
                                 const keima_attacked **attacked) {
    const struct graph graph = graph_of(&solver->position);
    struct cell_map attacks;
    solver_begin(solver);
    if ((unsigned)by > KEIMA_BLACK || flags > KEIMA_ATTACKED_COUNTS) {
        return KEIMA_BAD_ARGUMENT;
    }
    if (flags == 0 && board_cell_count(graph_board(&graph)) > KEIMA_MAX_LISTED_CELLS) {
        return KEIMA_LIST_LIMIT;
    }
    keima_attacked *answer = pool_take_zeroed(&solver->scratch, 1, sizeof *answer);
    *attacked = answer;
    if (answer != NULL && flags == 0 && sight_fits_tile(&solver->position)) {
        return solver_end(solver, list_attacked_in_tile(solver, by, answer));
    }
    if (answer == NULL || !attacks_map(&graph, by, &attacks, &solver->scratch)) {
        /* The position's limit speaks of `safe`, which plays no part here. */
        const keima_status failure = solver->work.failure;
        return failure == KEIMA_POSITION_LIMIT ? KEIMA_SEARCH_LIMIT : failure;
    }
    return solver_end(solver, flags == 0 ? list_attacked(solver, &graph, &attacks, answer)
                                         : count_attacked(solver, &graph, &attacks, answer));
}
