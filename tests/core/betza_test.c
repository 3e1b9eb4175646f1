#include "support/positions.h"

#include <stdio.h>
#include <string.h>

/* The moves from d4, by name. */
static const char *moves_of(const char *betza, keima_side side) {
    static char names[4 * 64];
    keima_position position = on_rectangle(KEIMA_KNIGHT, 8, 8);
    keima_cells moves;
    position.betza = betza;
    position.side = side;
    keima_solver *solver = solver_with(position);
    REQUIRE_OK(keima_find_moves(solver, (keima_cell){4, 4}, &moves));
    for (size_t i = 0; i < moves.count; i++) {
        sprintf(names + 3 * i, "%c%c ", (int)('a' + moves.at[i].file - 1),
                (int)('0' + moves.at[i].rank));
    }
    names[moves.count == 0 ? 0 : 3 * moves.count - 1] = '\0';
    keima_solver_free(solver);
    return names;
}

Test(betza, two_letters_make_one_direction) {
    static const char *const cases[][2] = {{"ffN", "c6 e6"},
                                           {"fsN", "b5 f5"},
                                           {"bsN", "b3 f3"},
                                           {"lvN", "c2 c6"},
                                           {"frN", "f5"},
                                           {"rfN", "e6"},
                                           {"blC", "a3"},
                                           {"lhN", "b3 b5 c2 c6"},
                                           {"fhZ", "a6 b7 f7 g6"},
                                           {"hrC", "a5 c1 e7 g3"},
                                           {"hlZ", "a2 b7 f1 g6"},
                                           {"frF", "e5"},
                                           {"blW", "c4 d3"},
                                           {"fsD", "b4 d6 f4"},
                                           {"fbW", "d3 d5"},
                                           {"flbrF", "c5 e3"},
                                           {"fhK", "c4 c5 d5 e4 e5"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        cr_expect_str_eq(moves_of(cases[i][0], KEIMA_WHITE), cases[i][1], "%s", cases[i][0]);
    }
}

Test(betza, directions_turn_round_for_black) {
    cr_assert_str_eq(moves_of("frN", KEIMA_BLACK), "b3");
    cr_assert_str_eq(moves_of("lWfA", KEIMA_BLACK), "b2 e4 f2");
}

Test(betza, a_range_counts_repeats_of_the_atom) {
    cr_assert_str_eq(moves_of("fDD", KEIMA_WHITE), "d6 d8");
    cr_assert_str_eq(moves_of("fR3", KEIMA_WHITE), "d5 d6 d7");
    cr_assert_str_eq(moves_of("fR3fW2", KEIMA_WHITE), "d5 d6 d7");
    cr_assert_str_eq(moves_of("rfL0rfJ", KEIMA_WHITE), "e7 f7");
    cr_assert_str_eq(moves_of("cQ", KEIMA_WHITE), "");
}

static void expect_fault(const char *betza, keima_shape shape, size_t offset, const char *reason) {
    keima_fault fault;
    cr_assert_eq(keima_check_betza(betza, shape, &fault), KEIMA_BAD_ARGUMENT, "%s", betza);
    cr_expect(fault.offset == offset && strstr(fault.reason, reason) != NULL, "%s at %zu: %s",
              betza, fault.offset, fault.reason);
}

Test(betza, nothing_is_ignored) {
    static const struct {
        const char *betza;
        size_t offset;
        const char *reason;
    } cases[] = {
        {"", 0, "missing"},           {"Wfm", 3, "missing"},      {"mRcpR", 3, "hoppers"},
        {"gQ", 0, "hoppers"},         {"NX", 1, "neither"},       {"iW", 0, "neither"},
        {"W F", 1, "neither"},        {"\xc3\x91", 0, "neither"}, {"WW2", 2, "one digit"},
        {"R10", 2, "one digit"},      {"4R", 0, "one digit"},     {"nNN", 0, "rider"},
        {"WfnD3", 2, "rider"},        {"nR", 0, "rider"},         {"nW", 0, "only N, D and A"},
        {"nK", 0, "only N, D and A"}, {"hN", 0, "selects no"},    {"fWmsfN", 3, "selects no"},
        {"hrW", 0, "selects no"},     {"vhF", 0, "selects no"}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        expect_fault(cases[i].betza, KEIMA_RECTANGLE, cases[i].offset, cases[i].reason);
    }
}

Test(betza, hex_boards_lack_some_of_it) {
    expect_fault("NC", KEIMA_HEXAGON, 1, "squares only");
    expect_fault("J", KEIMA_SHAFRAN, 0, "squares only");
    expect_fault("mfW", KEIMA_BRUSKY, 1, "squares only");
    expect_fault("nD", KEIMA_DE_VASA, 0, "squares only");
}

Test(betza, at_most_64_characters) {
    char betza[KEIMA_MAX_BETZA_LENGTH + 2] = {0};
    memset(betza, 'f', KEIMA_MAX_BETZA_LENGTH - 1);
    betza[KEIMA_MAX_BETZA_LENGTH - 1] = 'W';
    cr_assert_str_eq(moves_of(betza, KEIMA_WHITE), "d5");
    betza[KEIMA_MAX_BETZA_LENGTH] = 'F';
    expect_fault(betza, KEIMA_RECTANGLE, KEIMA_MAX_BETZA_LENGTH, "64");
}
