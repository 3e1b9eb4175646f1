/* What the pieces of random positions attack, against the plain rules. */
#include "support/trials.h"

#include <stdlib.h>
#include <string.h>

static bool is_by(const keima_occupant *occupant, keima_side by) {
    return occupant != NULL && (by == KEIMA_EITHER_SIDE || occupant->side == by);
}

static void check_attackers(const struct trial *trial) {
    const keima_side by = (keima_side)(trial->from % 3);
    bool attacks[PLAIN_MAX_CELLS];
    keima_cells attackers;
    for (int i = 0; i < trial->graph->count; i++) {
        const keima_occupant *occupant = plain_occupant(trial->position, trial->graph->cells[i]);
        attacks[i] =
            is_by(occupant, by) && plain_attacks(trial->position, occupant, start_of(trial));
    }
    REQUIRE_OK(keima_find_attackers(trial->solver, start_of(trial), by, 0, &attackers));
    check_list(trial, attackers, attacks);
}

static void check_conflicts(const struct trial *trial) {
    const keima_cell *cells = trial->graph->cells;
    const uint64_t limit = trial->from % 2 == 0 ? UINT64_MAX : (uint64_t)trial->from % 3;
    const keima_conflicts *conflicts;
    uint64_t count = 0;
    const unsigned flags = trial->from / 2 % 2 == 0 ? KEIMA_CONFLICTS_COUNT : 0;
    REQUIRE_OK(keima_find_conflicts(trial->solver, limit, flags, &conflicts));
    for (int a = 0; a < trial->graph->count; a++) {
        const keima_occupant *attacker = plain_occupant(trial->position, cells[a]);
        for (int b = 0; attacker != NULL && b < trial->graph->count; b++) {
            if (plain_occupant(trial->position, cells[b]) != NULL &&
                plain_attacks(trial->position, attacker, cells[b]) && count++ < limit) {
                CHECK(2 * count <= conflicts->pairs.count &&
                      plain_same(conflicts->pairs.at[2 * count - 2], cells[a]) &&
                      plain_same(conflicts->pairs.at[2 * count - 1], cells[b]));
            }
        }
    }
    CHECK(conflicts->count == (flags != 0 ? count : 0));
    CHECK(conflicts->peaceful == (count == 0) &&
          conflicts->pairs.count == 2 * (count < limit ? count : limit));
}

static void check_attackers_and_conflicts(const struct trial *trial) {
    check_attackers(trial);
    check_conflicts(trial);
}

Test(attacks, attackers_and_conflicts_follow_the_rules) {
    for_random_starts(19, NULL, check_attackers_and_conflicts);
    for_random_starts(20, &huge, check_attackers_and_conflicts);
    for_random_starts(21, &plane, check_attackers_and_conflicts);
}

static void check_attacked(const struct trial *trial) {
    const keima_position *position = trial->position;
    const keima_side by = (keima_side)(trial->from % 3);
    bool is_attacked[PLAIN_MAX_CELLS] = {0};
    bool is_safe[PLAIN_MAX_CELLS];
    const keima_attacked *found;
    for (int i = 0; i < trial->graph->count; i++) {
        const keima_cell cell = trial->graph->cells[i];
        const bool empty =
            !plain_is_blocked(position, cell) && plain_occupant(position, cell) == NULL;
        for (size_t k = 0; empty && k < position->occupants.count; k++) {
            const keima_occupant *occupant = &position->occupants.at[k];
            is_attacked[i] |= is_by(occupant, by) && plain_attacks(position, occupant, cell);
        }
        is_safe[i] = empty && !is_attacked[i];
    }
    REQUIRE_OK(keima_find_attacked(trial->solver, by, 0, &found));
    check_list(trial, found->attacked, is_attacked);
    check_list(trial, found->safe, is_safe);
    const size_t counts[] = {found->attacked.count, found->safe.count};
    REQUIRE_OK(keima_find_attacked(trial->solver, by, KEIMA_ATTACKED_COUNTS, &found));
    CHECK(strtoull(found->attacked_count, NULL, 10) == counts[0] &&
          strtoull(found->safe_count, NULL, 10) == counts[1]);
}

static void check_setup(const struct trial *trial) {
    keima_position unsafe = *trial->position;
    bool is_blocked[PLAIN_MAX_CELLS];
    bool is_avoided[PLAIN_MAX_CELLS];
    const keima_setup *setup;
    size_t count = 0;
    unsafe.safe = false;
    REQUIRE_OK(keima_find_setup(trial->solver, &setup));
    for (int i = 0; i < trial->graph->count; i++) {
        const keima_cell cell = trial->graph->cells[i];
        const keima_occupant *occupant = plain_occupant(&unsafe, cell);
        is_blocked[i] = plain_is_blocked(&unsafe, cell);
        is_avoided[i] = plain_is_avoided(&unsafe, cell, cell);
        CHECK(occupant == NULL ||
              (count < setup->occupants.count &&
               memcmp(&setup->occupants.at[count++], occupant, sizeof *occupant) == 0));
    }
    CHECK(count == setup->occupants.count);
    check_list(trial, setup->blocked, is_blocked);
    check_list(trial, setup->avoid, is_avoided);
}

static void check_whole_board(const struct trial *trial) {
    check_attacked(trial);
    check_setup(trial);
}

Test(attacks, attacked_cells_and_the_setup_cover_the_board) {
    for_random_starts(22, NULL, check_whole_board);
}
