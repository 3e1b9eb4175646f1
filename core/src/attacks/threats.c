/* What the occupants do to each other: threats and pins, and the pairs in which one attacks
 * another.
 *
 * Each occupant looks along each of its captures. For pins, each king looks backward along every
 * capture of the other side that something can stop, past the first piece that it sees. */
#include "attacks/sight.h"

#include <stdlib.h>

/* ---- Pins ---- */

/* Finds the shield, a wall or piece that keeps a rule from the king, and what could use the rule
 * without it. These are a lame jump's leg and start, or the first two solid cells on a ride. */
static bool look_behind(struct sight *sight, const struct sighting *king, const struct rule *rule,
                        struct sighting *shield, struct sighting *behind) {
    const struct point back = point_times(rule->vector, BACKWARD);
    *behind = (struct sighting){0};
    if (!sight_look(sight, king, rule->lame ? point_plus(back, rule_leg(rule)) : back, rule->range,
                    shield)) {
        return false;
    }
    if (shield->contents == 0) {
        return true;
    }
    return rule->lame
               ? sight_look(sight, king, back, 1, behind)
               : sight_look(sight, shield, back,
                            range_left(rule->range, back, king->point, shield->point), behind);
}

/* Adds the pieces that the attackers of one kind pin to a king. */
static bool add_pins(struct sight *sight, const struct sighting *king, unsigned kind,
                     struct point_list *pinned) {
    const keima_side side = contents_side(king->contents);
    const struct piece *piece = position_occupant(sight->graph.position, kind);
    for (int i = 0; piece != NULL && i < piece->captures->count; i++) {
        const struct rule *rule = &piece->captures->at[i];
        struct sighting shield;
        struct sighting behind;
        struct targets_seen targets;
        if (rule->range == 1 && !rule->lame) {
            continue;
        }
        if (!look_behind(sight, king, rule, &shield, &behind)) {
            return false;
        }
        if ((behind.contents & ~(unsigned)CELL_AVOIDED) != kind ||
            (shield.contents & side_contents(side)) == 0 || is_king_of(shield.contents, side)) {
            continue;
        }
        /* A piece that already attacks the king by another rule would be no new attacker. */
        if (!sight_targets(sight, &behind, &targets) ||
            (bsearch(king, targets.at, targets.count, sizeof *king, point_compare) == NULL &&
             !point_list_add(pinned, shield.point))) {
            return false;
        }
    }
    return piece != NULL;
}

static bool find_pins(keima_solver *solver, struct sight *sight, keima_side by,
                      keima_cells *cells) {
    const struct position *position = &solver->position;
    struct point_list pinned = {.pool = &solver->scratch};
    struct sighting king;
    for (size_t cursor = 0; sight_next_occupant(sight, &cursor, &king);) {
        if (contents_piece(king.contents) != KEIMA_KING || contents_side(king.contents) == by) {
            continue;
        }
        for (size_t i = 0; i < position->occupant_kind_count; i++) {
            const unsigned kind = position->occupant_kinds[i];
            if ((kind & king.contents & CELL_OCCUPIED) == 0 &&
                !add_pins(sight, &king, kind, &pinned)) {
                return false;
            }
        }
    }
    return work_spend(&solver->work, cell_map_pass_steps(&position->cells) +
                                         position->cells.count * position->occupant_kind_count) &&
           point_list_sort(&pinned) && solver_list_points(solver, pinned.at, pinned.count, cells);
}

/* ---- Threats ---- */

static bool find_threats(keima_solver *solver, struct sight *sight, keima_side by,
                         keima_threats *found) {
    /* 1. Note on each piece, by its place, the sides that attack it. */
    uint8_t *notes = pool_take_zeroed(&solver->scratch, sight_place_count(sight), 1);
    struct sighting piece;
    struct targets_seen targets;
    if (notes == NULL ||
        !work_spend(&solver->work, 2 * cell_map_pass_steps(&solver->position.cells))) {
        return false;
    }
    for (size_t cursor = 0; sight_next_occupant(sight, &cursor, &piece);) {
        if (!sight_targets(sight, &piece, &targets)) {
            return false;
        }
        for (size_t i = 0; i < targets.count; i++) {
            notes[targets.at[i].place] |= piece.contents & CELL_OCCUPIED;
        }
    }

    /* 2. List the pieces that the other side attacks. */
    struct list_writer threatened = list_writer_for(&found->threatened);
    struct list_writer checks = list_writer_for(&found->checks);
    struct list_writer hanging = list_writer_for(&found->hanging);
    for (size_t cursor = 0; sight_next_occupant(sight, &cursor, &piece);) {
        const keima_side side = contents_side(piece.contents);
        const bool is_king = is_king_of(piece.contents, side);
        const bool is_defended = (notes[piece.place] & side_contents(side)) != 0;
        if (side == by || (notes[piece.place] & side_contents(opponent_of(side))) == 0) {
            continue;
        }
        if (!solver_append(solver, &threatened, piece.point) ||
            ((is_king || !is_defended) &&
             !solver_append(solver, is_king ? &checks : &hanging, piece.point))) {
            return false;
        }
    }
    return true;
}

static bool find_threats_in_tile(keima_solver *solver, keima_side by, keima_threats *found) {
    struct tile_sight tile;
    if (!sight_of_tile(&solver->position, &tile)) {
        return false;
    }
    const uint64_t threatened = (by != KEIMA_BLACK ? tile.attacks[0] & tile.pieces[1] : 0) |
                                (by != KEIMA_WHITE ? tile.attacks[1] & tile.pieces[0] : 0);
    const uint64_t defended =
        (tile.attacks[0] & tile.pieces[0]) | (tile.attacks[1] & tile.pieces[1]);
    return sight_list_bits(solver, threatened, &found->threatened) &&
           sight_list_bits(solver, threatened & tile.kings, &found->checks) &&
           sight_list_bits(solver, threatened & ~tile.kings & ~defended, &found->hanging);
}

keima_status keima_find_threats(keima_solver *solver, keima_side by, unsigned flags,
                                const keima_threats **threats) {
    struct sight sight = sight_of(&solver->position, &solver->scratch);
    solver_begin(solver);
    if ((unsigned)by > KEIMA_BLACK || flags > KEIMA_THREATS_PINNED) {
        return KEIMA_BAD_ARGUMENT;
    }
    keima_threats *found = pool_take_zeroed(&solver->scratch, 1, sizeof *found);
    *threats = found;
    return solver_end(solver, found != NULL &&
                                  (sight_fits_tile(&solver->position)
                                       ? find_threats_in_tile(solver, by, found)
                                       : find_threats(solver, &sight, by, found)) &&
                                  (flags == 0 || find_pins(solver, &sight, by, &found->pinned)));
}

/* ---- Conflicts ---- */

/* Goes through the attackers in cell order, until nothing that is asked for can change. */
static bool find_conflicts(keima_solver *solver, uint64_t limit, bool counts,
                           keima_conflicts *found) {
    struct sight sight = sight_of(&solver->position, &solver->scratch);
    struct list_writer pairs = list_writer_for(&found->pairs);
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
    found->peaceful = count == 0;
    found->count = counts ? count : 0;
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
