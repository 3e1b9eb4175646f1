/* Threats, X-rays and the other questions about standing pieces, which here may move in any way,
 * against their definitions. */
#include "support/faults.h"
#include "support/positions.h"
#include "support/random.h"

#include <stdlib.h>
#include <string.h>

enum {
    POSITIONS = 500,
    MOST_PIECES = 24,
    MOST_LETTERS = 13
};

/* The position points into it. The pieces are in cell order. */
struct scene {
    int number;
    struct random_setup setup;
    keima_occupant pieces[MOST_PIECES];
    size_t count;
    keima_letter letters[MOST_LETTERS];
    char betzas[MOST_LETTERS][KEIMA_MAX_BETZA_LENGTH + 1];
    keima_cell cells[PLAIN_MAX_CELLS];
    int cell_count;
};

/* How often the rarer answers came up. */
struct tally {
    int pinned, hanging, checks, xrays;
};

#define CHECK(condition) REQUIRE(condition, "position %d: %s", scene->number, #condition)

static void random_betza(uint64_t *seed, keima_board board, char *betza) {
    struct random_setup mover;
    do {
        mover.position = (keima_position){.board = board};
        random_mover(seed, &mover);
    } while (mover.position.betza == NULL);
    memcpy(betza, mover.betza, strlen(mover.betza) + 1);
}

/* With eleven new letters or more, the core keeps even a small board as a list. */
static size_t define_letters(uint64_t *seed, struct scene *scene) {
    static const char capitals[] = "ACKDEFGHIJLMO";
    const size_t count = random_below(seed, 4) == 0 ? MOST_LETTERS : random_below(seed, 4);
    for (size_t i = 0; i < count; i++) {
        random_betza(seed, scene->setup.position.board, scene->betzas[i]);
        scene->letters[i] = (keima_letter){.letter = capitals[i], .betza = scene->betzas[i]};
    }
    scene->setup.position.letters = (keima_letters){scene->letters, count};
    return count;
}

static keima_piece random_piece(uint64_t *seed, const struct scene *scene, size_t letters) {
    const keima_board board = scene->setup.position.board;
    if (letters > 0 && random_below(seed, 2) == 0) {
        const char letter = scene->letters[random_below(seed, (int)letters)].letter;
        return letter == 'K' ? KEIMA_KING : (keima_piece)letter;
    }
    if (random_below(seed, 5) == 0) {
        return KEIMA_KING;
    }
    return (keima_piece)random_below(seed, board.shape == KEIMA_RECTANGLE ? 6 : 5);
}

static void make_scene(uint64_t *seed, struct scene *scene) {
    random_setup(seed, &scene->setup);
    keima_position *position = &scene->setup.position;
    *position = (keima_position){.board = position->board,
                                 .blocked = {position->blocked.at, position->blocked.count / 2},
                                 .avoid = position->avoid};
    const size_t letters = define_letters(seed, scene);
    scene->cell_count = plain_cells(position->board, scene->cells);
    scene->count = 0;
    for (int i = 0; i < scene->cell_count && scene->count < MOST_PIECES; i++) {
        if (random_below(seed, 3) == 0 && !plain_is_blocked(position, scene->cells[i])) {
            const keima_piece piece = random_piece(seed, scene, letters);
            scene->pieces[scene->count++] =
                (keima_occupant){scene->cells[i], piece, (keima_side)(1 + random_below(seed, 2))};
        }
    }
    position->occupants = (keima_occupants){scene->pieces, scene->count};
}

/* ---- The definitions ---- */

/* A piece attacks a cell if it could capture there. The pieces that are gone are a set of bits. */
static bool attacks(const struct scene *scene, size_t attacker, keima_cell cell, unsigned gone) {
    const keima_position *whole = &scene->setup.position;
    const keima_occupant *piece = &scene->pieces[attacker];
    const keima_side other = piece->side == KEIMA_WHITE ? KEIMA_BLACK : KEIMA_WHITE;
    keima_occupant left[MOST_PIECES + 1] = {{cell, KEIMA_KNIGHT, other}};
    keima_position position = {.board = whole->board,
                               .piece = piece->piece,
                               .side = piece->side,
                               .blocked = whole->blocked,
                               .occupants = {left, 1}};
    for (size_t i = 0; i < scene->count; i++) {
        if ((gone >> i & 1) == 0) {
            left[position.occupants.count++] = scene->pieces[i];
        }
    }
    for (size_t i = 0; i < whole->letters.count; i++) {
        if (scene->letters[i].letter == (piece->piece == KEIMA_KING ? 'K' : (char)piece->piece)) {
            position.betza = scene->letters[i].betza;
        }
    }
    return !plain_same(piece->cell, cell) && plain_is_move(&position, piece->cell, cell);
}

static unsigned pieces_of(const struct scene *scene, keima_side side) {
    unsigned set = 0;
    for (size_t i = 0; i < scene->count; i++) {
        set |= (unsigned)(side == KEIMA_EITHER_SIDE || scene->pieces[i].side == side) << i;
    }
    return set;
}

static unsigned kings(const struct scene *scene) {
    unsigned set = 0;
    for (size_t i = 0; i < scene->count; i++) {
        set |= (unsigned)(scene->pieces[i].piece == KEIMA_KING) << i;
    }
    return set;
}

static unsigned attackers_of(const struct scene *scene, keima_cell cell, unsigned gone) {
    unsigned set = 0;
    for (size_t i = 0; i < scene->count; i++) {
        set |= (unsigned)attacks(scene, i, cell, gone) << i;
    }
    return set;
}

static unsigned xray_attackers_of(const struct scene *scene, keima_cell cell) {
    for (unsigned set = 0;;) {
        const unsigned before = set;
        for (size_t i = 0; i < scene->count; i++) {
            const unsigned their_kings = kings(scene) & ~pieces_of(scene, scene->pieces[i].side);
            set |= (unsigned)attacks(scene, i, cell, set | their_kings) << i;
        }
        if (set == before) {
            return set;
        }
    }
}

static bool is_pinned(const struct scene *scene, size_t piece) {
    const unsigned own = pieces_of(scene, scene->pieces[piece].side);
    for (size_t king = 0; king < scene->count; king++) {
        const keima_cell cell = scene->pieces[king].cell;
        if (((kings(scene) & own) >> king & 1) != 0 &&
            (attackers_of(scene, cell, 1U << piece) & ~own & ~attackers_of(scene, cell, 0)) != 0) {
            return true;
        }
    }
    return false;
}

struct expected {
    unsigned attackers[MOST_PIECES];
    unsigned threatened, defended, pinned;
    keima_cell target;
    unsigned direct, xray;
};

static struct expected expect_of(uint64_t *seed, const struct scene *scene) {
    struct expected expected = {.target = scene->cells[random_below(seed, scene->cell_count)]};
    for (size_t i = 0; i < scene->count; i++) {
        const unsigned own = pieces_of(scene, scene->pieces[i].side);
        expected.attackers[i] = attackers_of(scene, scene->pieces[i].cell, 0);
        expected.threatened |= (unsigned)((expected.attackers[i] & ~own) != 0) << i;
        expected.defended |= (unsigned)((expected.attackers[i] & own) != 0) << i;
        expected.pinned |= (unsigned)(scene->pieces[i].piece != KEIMA_KING && is_pinned(scene, i))
                           << i;
    }
    expected.direct = attackers_of(scene, expected.target, 0);
    expected.xray = xray_attackers_of(scene, expected.target);
    return expected;
}

/* ---- The comparisons ---- */

static bool lists(const struct scene *scene, keima_cells list, unsigned set) {
    size_t listed = 0;
    for (size_t i = 0; i < scene->count; i++) {
        if ((set >> i & 1) != 0 &&
            (listed == list.count || !plain_same(list.at[listed++], scene->pieces[i].cell))) {
            return false;
        }
    }
    return listed == list.count;
}

static void check_side(keima_solver *solver, const struct scene *scene,
                       const struct expected *expected, keima_side by) {
    const unsigned targets = by == KEIMA_EITHER_SIDE ? ~0U : ~pieces_of(scene, by);
    const unsigned threatened = expected->threatened & targets;
    const keima_threats *threats;
    keima_cells attackers;
    REQUIRE_OK(keima_find_threats(solver, by, KEIMA_THREATS_PINNED, &threats));
    CHECK(lists(scene, threats->threatened, threatened));
    CHECK(lists(scene, threats->checks, threatened & kings(scene)));
    CHECK(lists(scene, threats->hanging, threatened & ~kings(scene) & ~expected->defended));
    CHECK(lists(scene, threats->pinned, expected->pinned & targets));
    REQUIRE_OK(keima_find_attackers(solver, expected->target, by, 0, &attackers));
    CHECK(lists(scene, attackers, expected->direct & pieces_of(scene, by)));
    REQUIRE_OK(
        keima_find_attackers(solver, expected->target, by, KEIMA_ATTACKERS_XRAY, &attackers));
    CHECK(lists(scene, attackers, expected->xray & pieces_of(scene, by)));
}

static void check_conflicts(keima_solver *solver, const struct scene *scene,
                            const struct expected *expected) {
    const keima_conflicts *conflicts;
    size_t listed = 0;
    REQUIRE_OK(keima_find_conflicts(solver, UINT64_MAX, KEIMA_CONFLICTS_COUNT, &conflicts));
    for (size_t a = 0; a < scene->count; a++) {
        for (size_t b = 0; b < scene->count; b++) {
            CHECK((expected->attackers[b] >> a & 1) == 0 ||
                  (listed < conflicts->pairs.count &&
                   plain_same(conflicts->pairs.at[listed++], scene->pieces[a].cell) &&
                   plain_same(conflicts->pairs.at[listed++], scene->pieces[b].cell)));
        }
    }
    CHECK(listed == conflicts->pairs.count && conflicts->peaceful == (listed == 0));
}

static void check_placed(keima_solver *solver, const struct scene *scene,
                         const struct expected *expected) {
    REQUIRE_OK(keima_place(solver, &scene->setup.position));
    for (keima_side by = KEIMA_EITHER_SIDE; by <= KEIMA_BLACK; by++) {
        check_side(solver, scene, expected, by);
    }
    check_conflicts(solver, scene, expected);
}

static void check_attacked(keima_solver *solver, const struct scene *scene) {
    const keima_attacked *found;
    size_t listed = 0;
    REQUIRE_OK(keima_find_attacked(solver, KEIMA_EITHER_SIDE, 0, &found));
    for (const keima_cell *cell = scene->cells; cell < scene->cells + scene->cell_count; cell++) {
        if (plain_occupant(&scene->setup.position, *cell) == NULL &&
            attackers_of(scene, *cell, 0) != 0) {
            CHECK(listed < found->attacked.count &&
                  plain_same(found->attacked.at[listed++], *cell));
        }
    }
    CHECK(listed == found->attacked.count);
}

static keima_cell shifted(keima_cell cell) {
    return (keima_cell){cell.file - 5, cell.rank - 4};
}

/* A rectangle's pieces attack each other alike on any larger board, where they are kept as a list.
 * On the plane they are also moved to both sides of zero. */
static void enlarge(struct scene *scene, struct expected *expected) {
    keima_position *position = &scene->setup.position;
    position->board = (keima_board){KEIMA_RECTANGLE, KEIMA_MAX_SIDE, KEIMA_MAX_SIDE};
    for (size_t i = 0; i < scene->count; i++) {
        if (scene->pieces[i].piece == KEIMA_PAWN) {
            return;
        }
    }
    position->board.shape = KEIMA_INFINITE;
    for (size_t i = 0; i < scene->count; i++) {
        scene->pieces[i].cell = shifted(scene->pieces[i].cell);
    }
    for (size_t i = 0; i < position->blocked.count; i++) {
        scene->setup.blocked[i] = shifted(scene->setup.blocked[i]);
    }
    expected->target = shifted(expected->target);
}

Test(threats, any_pieces_follow_the_definitions) {
    keima_solver *solver = solver_with(on_plane(KEIMA_KING));
    struct tally met = {0};
    uint64_t seed = 23;
    for (int number = 0; number < POSITIONS; number++) {
        struct scene scene = {.number = number};
        make_scene(&seed, &scene);
        struct expected expected = expect_of(&seed, &scene);
        check_placed(solver, &scene, &expected);
        check_attacked(solver, &scene);
        if (scene.setup.position.board.shape == KEIMA_RECTANGLE) {
            enlarge(&scene, &expected);
            check_placed(solver, &scene, &expected);
        }
        met.pinned += expected.pinned != 0;
        met.hanging += (expected.threatened & ~expected.defended & ~kings(&scene)) != 0;
        met.checks += (expected.threatened & kings(&scene)) != 0;
        met.xrays += expected.xray != expected.direct;
    }
    cr_expect(met.pinned > 30 && met.hanging > 30 && met.checks > 30 && met.xrays > 30,
              "%d %d %d %d", met.pinned, met.hanging, met.checks, met.xrays);
    keima_solver_free(solver);
}

/* ---- Work and memory ---- */

/* Rooks and queens by turns, far apart on one rank, so that each hides all that come after it. */
static keima_position long_battery(keima_occupant *pieces, size_t count) {
    keima_position position = on_plane(KEIMA_KING);
    for (size_t i = 0; i < count; i++) {
        pieces[i] = (keima_occupant){{1000000 * ((int64_t)i + 1), 0},
                                     i % 2 == 0 ? KEIMA_ROOK : KEIMA_QUEEN,
                                     i % 3 == 0 ? KEIMA_BLACK : KEIMA_WHITE};
    }
    position.occupants = (keima_occupants){pieces, count};
    return position;
}

Test(threats, a_long_battery_costs_a_sort_and_not_a_scan_for_each_piece) {
    const size_t count = 20000;
    const keima_options options = {.max_steps = 1000 * count};
    keima_occupant *pieces = calloc(count, sizeof *pieces);
    cr_assert_not_null(pieces);
    const keima_position position = long_battery(pieces, count);
    const keima_threats *threats;
    keima_cells attackers;
    keima_solver *solver;
    REQUIRE_OK(keima_solver_new(&options, &solver));
    REQUIRE_OK(keima_place(solver, &position));
    REQUIRE_OK(keima_find_attackers(solver, (keima_cell){0}, KEIMA_EITHER_SIDE,
                                    KEIMA_ATTACKERS_XRAY, &attackers));
    cr_expect_eq(attackers.count, count);
    REQUIRE_OK(keima_find_threats(solver, KEIMA_EITHER_SIDE, KEIMA_THREATS_PINNED, &threats));
    cr_expect(threats->threatened.count == count && threats->hanging.count == count / 3 + 2);
    keima_solver_free(solver);
    free(pieces);
}

static keima_status ask_all(keima_solver *solver) {
    const keima_threats *threats;
    const char *fen;
    keima_cells attackers;
    keima_status status =
        keima_find_threats(solver, KEIMA_EITHER_SIDE, KEIMA_THREATS_PINNED, &threats);
    if (status == KEIMA_OK) {
        status = keima_find_attackers(solver, (keima_cell){1, 1}, KEIMA_WHITE, KEIMA_ATTACKERS_XRAY,
                                      &attackers);
    }
    return status == KEIMA_OK ? keima_find_fen(solver, &fen) : status;
}

Test(threats, survives_every_failed_allocation) {
    static const keima_occupant pieces[] = {{{1, 2}, KEIMA_KING, KEIMA_BLACK},
                                            {{1, 3}, KEIMA_KNIGHT, KEIMA_BLACK},
                                            {{1, 4}, KEIMA_ROOK, KEIMA_WHITE},
                                            {{2, 1}, KEIMA_QUEEN, KEIMA_WHITE},
                                            {{3, 1}, KEIMA_ROOK, KEIMA_WHITE}};
    for (int64_t side = 8; side <= 128; side *= 16) {
        keima_position position = on_rectangle(KEIMA_KING, side, side);
        position.occupants = (keima_occupants){pieces, COUNT(pieces)};
        fail_each_allocation(position, ask_all);
    }
}
