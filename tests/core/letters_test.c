/* Pieces that letters define, against the plain rules. */
#include "support/random.h"
#include "support/trials.h"

#include <stdlib.h>
#include <string.h>

enum {
    POSITIONS = 300,
    CAPITALS = 26
};

/* The position points into it. */
struct lettered {
    struct random_setup setup;
    keima_letter letters[CAPITALS];
    char betzas[CAPITALS][KEIMA_MAX_BETZA_LENGTH + 1];
};

static keima_letter random_letter(uint64_t *seed, keima_board board, char capital, char *betza) {
    struct random_setup mover = {.position.board = board};
    random_mover(seed, &mover);
    if (mover.position.betza == NULL) {
        return (keima_letter){capital, mover.position.piece, NULL};
    }
    memcpy(betza, mover.betza, strlen(mover.betza) + 1);
    return (keima_letter){.letter = capital, .betza = betza};
}

/* A few letters, or so many that the core keeps the cells in another way. */
static void make_lettered(uint64_t *seed, struct lettered *lettered) {
    static const char chess[] = "NKRBQP";
    keima_position *position = &lettered->setup.position;
    do {
        random_setup(seed, &lettered->setup);
    } while (position->occupants.count == 0);
    const int count = 1 + random_below(seed, random_below(seed, 2) == 0 ? 4 : CAPITALS);
    const int first = random_below(seed, CAPITALS);
    for (int i = 0; i < count; i++) {
        const char capital = (char)('A' + (first + i) % CAPITALS);
        lettered->letters[i] = random_letter(seed, position->board, capital, lettered->betzas[i]);
    }
    for (size_t i = 0; i < position->occupants.count; i++) {
        const char capital = lettered->letters[random_below(seed, count)].letter;
        const char *known = strchr(chess, capital);
        if (random_below(seed, 4) > 0) {
            lettered->setup.occupants[i].piece = (keima_piece)(known ? known - chess : capital);
        }
    }
    position->letters = (keima_letters){lettered->letters, (size_t)count};
    position->piece = KEIMA_OCCUPANT;
    position->betza = NULL;
    position->leaps.count = position->jumps.count = 0;
}

static void check_mover(struct trial *trial) {
    const keima_map *map;
    keima_cells moves;
    REQUIRE_OK(keima_find_moves(trial->solver, start_of(trial), &moves));
    check_list(trial, moves, trial->graph->moves[trial->from]);
    plain_distances(trial->graph, trial->from, trial->distances);
    REQUIRE_OK(keima_find_map(trial->solver, start_of(trial), &map));
    CHECK(memcmp(map->distances, trial->distances, map->count * sizeof *map->distances) == 0);
}

static void check_cell(const struct trial *trial, keima_cell cell) {
    const keima_occupant *occupant = plain_occupant(trial->position, cell);
    bool attacks[PLAIN_MAX_CELLS];
    keima_cells attackers;
    for (int i = 0; i < trial->graph->count; i++) {
        const keima_occupant *piece = plain_occupant(trial->position, trial->graph->cells[i]);
        attacks[i] = piece != NULL && plain_attacks(trial->position, piece, cell);
    }
    REQUIRE_OK(keima_find_attackers(trial->solver, cell, KEIMA_EITHER_SIDE, 0, &attackers));
    check_list(trial, attackers, attacks);
    const keima_contents contents = keima_inspect(trial->solver, cell);
    CHECK(contents.occupied == (occupant != NULL));
    CHECK(occupant == NULL ||
          (contents.piece == occupant->piece && contents.side == occupant->side));
}

Test(letters, lettered_pieces_move_and_attack_by_the_plain_rules) {
    static struct lettered lettered;
    const keima_position *position = &lettered.setup.position;
    uint64_t seed = 41;
    for (int number = 0; number < POSITIONS; number++) {
        make_lettered(&seed, &lettered);
        const keima_cell start =
            position->occupants.at[random_below(&seed, (int)position->occupants.count)].cell;
        struct plain_graph *graph = plain_graph_from(position, start);
        struct trial trial = {number, solver_with(*position), position, graph, .from = 0};
        while (!plain_same(start_of(&trial), start)) {
            trial.from++;
        }
        check_mover(&trial);
        for (int i = 0; i < graph->count; i++) {
            check_cell(&trial, graph->cells[i]);
        }
        keima_solver_free(trial.solver);
        free(graph);
    }
}

Test(letters, a_bad_definition_is_refused) {
    static const keima_letter bad[][2] = {
        {{'A', .betza = "W"}, {'A', .betza = "F"}},
        {{'A', .betza = "W"}, {'c', .betza = "F"}},
        {{'A', .betza = "W"}, {'C', .betza = "pR"}},
        {{'A', .betza = "W"}, {'C', .piece = KEIMA_OCCUPANT}},
        {{'B', .betza = "W"}, {'C', .betza = "F"}}, /* but none for A */
    };
    keima_position position = on_rectangle(KEIMA_KNIGHT, 3, 3);
    keima_solver *solver = solver_with(position);
    const keima_occupant occupant = {{1, 1}, (keima_piece)'A', KEIMA_WHITE};
    position.occupants = (keima_occupants){&occupant, 1};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        position.letters = (keima_letters){bad[i], 2};
        cr_expect_eq(keima_place(solver, &position), KEIMA_BAD_ARGUMENT, "case %zu", i);
    }
    keima_solver_free(solver);
}
