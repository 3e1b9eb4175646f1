#include "server/ask.h"
#include "support/random.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>

Test(tours, end_on_the_given_cell) {
    static const struct answer_case cases[] = {
        {"/wazir/tour?board=3x2&from=a1&to=a2&format=value", NULL, "a1 b1 c1 c2 b2 a2"},
        {"/wazir/tour?grid=E../S..&format=value", NULL, "a1 b1 c1 c2 b2 a2"},
        {"/wazir/tour?board=3x1&to=a1&format=value", NULL, "c1 b1 a1"},
        {"/wazir/tour?board=3x1&from=any&to=a1&format=value", NULL, "c1 b1 a1"},
        {"/wazir/tour?board=2&from=a1&to=b1&closed=true&format=value", NULL, "a1 a2 b2 b1"},
        {"/wazir/tour?board=3x1&format=count", "from,to\na1,c1\na1,b1\nc1,a1", "3\n-1\n3"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(tours, a_reason_says_which_ends_it_rules_out) {
    static const char *const cases[][2] = {
        {"/knight/tour?from=a1&to=h8", "these two ends: moves alternate"},
        {"/knight/tour?from=a1&to=a1", "visits its start only once"},
        {"/knight/tour?from=a1&to=h1&closed=true", "not one move apart"},
        {"/knight/tour?to=h1&blocked=h1", "No tour ends on this cell: it is blocked"},
        {"/knight/tour?board=5&to=b1", "No tour ends on this cell, since none can start there"},
        {"/knight/tour?board=3&to=a1", "The board has no tour"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *body = ask(cases[i][0], NULL).body;
        cr_expect(strstr(body, cases[i][1]) != NULL, "%s gave %s", cases[i][0], body);
    }
}

Test(tours, are_counted) {
    static const struct answer_case cases[] = {
        {"/wazir/tours?board=3x1", NULL, "{\"count\":\"2\",\"starts\":[\"a1\",\"c1\"]}"},
        {"/wazir/tours?grid=S../.../..E", NULL, "{\"count\":\"2\",\"starts\":[\"a3\"]}"},
        {"/knight/tours?board=4", NULL, "{\"count\":\"0\",\"starts\":[]}"},
        {"/knight/tours?board=5&format=count", NULL, "1728"},
        {"/knight/tours?board=5&from=any&mod=1000&format=value", NULL, "728"},
        {"/knight/tours?board=5&from=any&to=c3&format=value", NULL, "64"},
        {"/knight/tours?board=10x3&closed=true&from=a1&format=value", NULL, "32"},
        {"/knight/tours?board=7x3&field=starts&format=count", NULL, "10"},
        {"/knight/tours?field=starts&format=count", NULL, "64"},
        {"/wazir/tours?board=7&from=top-left&to=bottom-left&format=value", NULL, "88418"},
        {"/king/tours?closed=true&format=value", "board\n2\n3\n4", "3\n16\n2830"},
        {"/queen/tours?board=4&format=value", NULL, "20443470512"},
        {"/rook/tours?board=20x1&format=value", NULL, "2432902008176640000"}, /* 20! */
        {"/rook/tours?board=12x1&closed=true&mod=1000003&format=value", NULL,
         "958343"}, /* 11! / 2 */
        {"/rook/tours?board=200&field=starts&format=count", NULL, "40000"},
        {"/piece/tours?betza=nN&board=40&blocked=c3&field=starts&format=count", NULL, "800"},
        {"/hex/wazir-tours?board=2&closed=true&format=value", NULL, "6"},
    };
    expect_answers(cases, COUNT(cases));
}

Test(tours, only_the_start_may_be_any) {
    expect_problem("/knight/tour?from=a1&to=any", NULL, "bad-cell", "any");
}

Test(tours, what_cannot_be_counted_gets_advice) {
    static const struct problem_case cases[] = {
        {"/knight/tours?board=40", NULL, "over-limit", "field=starts"},
        {"/knight/tours?board=40", NULL, "over-limit", "too wide"},
        {"/wazir/tours?board=2x350000&closed=true", NULL, "over-limit", "2,097,152"},
        {"/bishop/tours?board=200&field=starts", NULL, "over-limit", "2,097,152"},
        {"/knight/tours?board=infinite", NULL, "over-limit", "has no end"},
    };
    expect_problems(cases, COUNT(cases));
}

Test(tours, start_on_the_first_free_cell_if_they_can) {
    static const struct answer_case cases[] = {
        {"/knight/tour?board=6&blocked=a1&field=from", NULL, "a2"},
        {"/knight/tour?board=3x4&blocked=a1&from=a2&format=count", NULL, "-1"},
        {"/knight/tour?board=3x4&blocked=a1&format=count", NULL, "11"},
    };
    expect_answers(cases, COUNT(cases));
    const char *none = ask("/knight/tour?board=3x4&blocked=b2,b3&format=text", NULL).body;
    cr_expect(strstr(none, "no tour from any cell. The board has no tour") != NULL, "%s", none);
    const char *picture = "/knight/tour?board=4&format=svg";
    cr_expect(strstr(ask(picture, NULL).body, "knight on a1") == NULL);
    cr_expect(strstr(ask(text_of("%s&from=a1", picture), NULL).body, "knight on a1") != NULL);
}

Test(trips, take_a_start_and_an_end) {
    static const struct answer_case cases[] = {
        {"/wazir/trip?board=4x1&from=b1&stops=a1,d1&closed=false&field=path", NULL,
         "b1 a1 b1 c1 d1"},
        {"/wazir/trip?board=4x1&from=b1&stops=d1,a1&closed=false&field=stops", NULL, "a1 d1"},
        {"/wazir/trip?board=4x1&from=b1&stops=a1,d1&format=value", NULL, "6"},
        {"/wazir/trip?board=4x1&from=b1&stops=a1,b1,d1&closed=false&format=value", NULL, "-1"},
        {"/wazir/trip?board=4x1&from=b1&stops=d1&to=a1&field=path", NULL, "b1 c1 d1 c1 b1 a1"},
        {"/wazir/trip?board=4x1&from=b1&stops=a1,d1&to=a1&field=stops", NULL, "d1 a1"},
        {"/wazir/trip?board=4x1&stops=a1,c1&to=a1&field=path", NULL, "a1 b1 c1 b1 a1"},
        {"/wazir/trip?grid=E.S.*&legend=*:stop&revisit=true&field=stops", NULL, "c1 e1 a1"},
        {"/wazir/trip?grid=..S.*&legend=*:stop&from=a1&closed=false&field=stops", NULL, "c1 e1"},
        {"/wazir/trip?format=value", "from,stops\na1,c1\na1,d1", "4\n6"},
        {"/wazir/trip?grid=E.S.*&legend=*:stop,E:free&format=value", NULL, "4"},
        {"/wazir/trip?board=4x1&format=value", "from,stops,to\nb1,c1 d1,d1\na1,b1 c1,d1", "2\n3"},
    };
    expect_answers(cases, COUNT(cases));
    static const struct problem_case problems[] = {
        {"/knight/trip?stops=a1,c2&to=h8&closed=true", NULL, "bad-parameter", "Leave out closed"},
        {"/knight/trip?grid=S.E&closed=true", NULL, "bad-parameter", "drawing's E"},
        {"/knight/trip?stops=a1,c2&from=any", NULL, "bad-parameter", "starts on one cell"},
        {"/knight/trip?stops=c2,a1&from=a1&ordered=true", NULL, "bad-parameter", "given twice"},
        {"/knight/trip?stops=a1,c2&to=h8&pieces=ph8", NULL, "bad-parameter", "captures nothing"},
        {"/knight/trip?stops=a1,c2&to=h9", NULL, "off-board", "h9"},
    };
    expect_problems(problems, COUNT(problems));
}

Test(tours, are_closed_only_with_three_cells) {
    static const struct answer_case cases[] = {
        {"/wazir/verify?board=2x1&cells=a1,b1&tour=true&closed=true&field=reason", NULL,
         "A closed tour needs at least three cells."},
        {"/wazir/verify?board=2x1&cells=a1,b1,a1&tour=true&closed=true&format=value", NULL,
         "false"},
        {"/wazir/verify?board=2x1&cells=a1,b1&tour=true&format=value", NULL, "true"},
        {"/wazir/verify?board=2x1&cells=a1,b1&closed=true&format=value", NULL, "true"},
        {"/rook/verify?board=3x1&cells=a1,b1,c1&tour=true&closed=true&format=value", NULL, "true"},
    };
    expect_answers(cases, COUNT(cases));
}

/* Capitals are always scanned, so they are the plain method. */
Test(tours, a_plain_list_of_names_is_read_as_any_other) {
    static const char *const routes[] = {"/king/verify?board=12", "/hex/king-verify?board=6"};
    static const char *const items[] = {" a1", " b2",   ",b1", " a2", " b10", ",c11", " j1", " k1",
                                        " a0", " a100", " a",  ",",   " ",    "x",    " 1"};
    uint64_t seed = 1;
    int answered = 0;
    for (int round = 0; round < 4000; round++) {
        char lists[2][64] = {"a1"};
        for (int i = random_below(&seed, 9); i > 0; i--) {
            const size_t used = strlen(lists[0]);
            snprintf(lists[0] + used, sizeof lists[0] - used, "%s",
                     items[random_below(&seed, random_below(&seed, 5) == 0 ? COUNT(items) : 6)]);
        }
        for (size_t i = 0; lists[0][i] != '\0'; i++) {
            lists[1][i] = (char)toupper(lists[0][i]);
        }
        const char *target = text_of("%s&columns=cells", routes[round % 2]);
        const struct asked plain = ask(target, lists[0]);
        const struct asked scanned = ask(target, lists[1]);
        REQUIRE(strcasecmp(plain.body, scanned.body) == 0, "%s gave %s", lists[0], plain.body);
        answered += plain.status == 200;
    }
    cr_expect_gt(answered, 1000);
}

/* Stops in three long rows defeat the proof. */
Test(trips, a_bare_distance_is_never_a_guess) {
    const char *target = "/wazir/trip?board=1000&revisit=true&format=value&stops=1,1";
    for (int i = 1; i < 99; i++) {
        target = text_of("%s;%d,%d", target, 1 + i % 33 * 4 + i / 33, 1 + i / 33 * 9);
    }
    expect_problem(target, NULL, "over-limit", "The shortest trip takes from");
}
