/* A call that was guessed is told the right one. */
#include "server/ask.h"

Test(suggestions, an_unknown_path_is_told_what_it_meant) {
    static const char *const cases[][2] = {
        {"/knight/shortest-path", "/knight/path?"},
        {"/distance/rook", "/rook/distance?"},
        {"/api/v1/knightMoves/e4", "/knight/moves?"},
        {"/hex/bishop/route", "/hex/bishop-path?"},
        {"/Knight/Distance", "/knight/distance?"},
        {"/square/colour", "/square/color?"},
        {"/kinght/tuor", "/knight/tour "},
        {"/king-move", "/square/king-move?"},
        {"/is_white", "/square/is-white?"},
        {"/health", "/healthz"},
        {"/queen", "/queen/distance?"},
        {"/samecolor/same-colour", "/square/same-color?"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        expect_problem(cases[i][0], NULL, "not-found", text_of("Try %s", cases[i][1]));
    }
    expect_problem("/%7Bpiece%7D/distance", NULL, "not-found", "Try /piece/distance?");
    expect_problem("/unicorn/moves", NULL, "not-found", "pieces: knight, king");
    expect_problem("/hex/unicorn-path", NULL, "not-found", "betza");
}

Test(suggestions, the_corrected_call_has_the_users_values_and_works) {
    static const char *const cases[][2] = {
        {"/queen/placements?n=8", "/queen/placements?board=8"},
        {"/knight/tour?size=6", "/knight/tour?board=6"},
        {"/knight/tour?width=5&height=6", "/knight/tour?board=5x6"},
        {"/knight/path?from=a1&to=h8&obstacles=b3", "/knight/path?from=a1&to=h8&blocked=b3"},
        {"/knight/distance?start=a1&end=h8", "/knight/distance?from=a1&to=h8"},
        {"/knight/distance?a=a1&b=h8&_=1", "/knight/distance?from=a1&to=h8"},
        {"/knight/distance?form=a1&To=h8", "/knight/distance?from=a1&to=h8"},
        {"/knight/distance?sx=1&sy=1&ex=2&ey=3", "/knight/distance?x1=1&y1=1&x2=2&y2=3"},
        {"/knight/distance?piece=rook&from=a1&to=h8", "/rook/distance?from=a1&to=h8"},
        {"/knight/moves?from=a1&betza=WD", "/piece/moves?from=a1&betza=WD"},
        {"/knight/moves?position=c3", "/knight/moves?from=c3"},
        {"/knight/distance?from=a1", "/knight/distance?from=a1&to=e4"},
        {"/knight/distance?from=1,1&to=100,100", "/knight/distance?from=1,1&to=100,100&board=100"},
        {"/knight/distance?from=0,0&to=7,9", "/knight/distance?from=0,0&to=7,9&base=0&board=10"},
        {"/knight/distance?from=0,0&to=-5,3", "/knight/distance?from=0,0&to=-5,3&board=infinite"},
        {"/square/legal?moves=e4", "/square/legal?play=e4"},
        {"/knight/reach?from=a1&moves=2", "/knight/reach?from=a1&within=2"},
        {"/maze?grid=S.E", "/wazir/distance?grid=S.E"},
        {"/queen/placements?board=8&n=2", "/queen/placements?board=8&number=2"},
        {"/knight/paths?from=a1&to=h8&top=3", "/knight/paths?from=a1&to=h8&limit=3"},
        {"/queens", "/queen/placements"},
        {"/n-queens?n=6", "/queen/placements?board=6"},
        {"/nqueens/6", "/queen/placements?board=6"},
        {"/legal", "/square/legal"},
        {"/pgn", "/square/legal"},
        {"/api/v1/knight/distance/a1/h8", "/knight/distance?from=a1&to=h8"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *body = ask(cases[i][0], NULL).body;
        const char *call = strstr(body, "Try ");
        call = call == NULL ? "" : call + strlen("Try ");
        cr_expect_str_eq(text_of("%.*s", (int)strcspn(call, " \""), call), cases[i][1], "%s", body);
        cr_expect_eq(ask(cases[i][1], NULL).status, 200, "%s", cases[i][1]);
    }
}

Test(suggestions, a_name_that_is_like_none_gets_the_questions_own) {
    const char *body = ask("/knight/walks?depth=deep", NULL).body;
    cr_expect_not_null(strstr(body, "length"));
    cr_expect_null(strstr(body, "pixels"));
    cr_expect_null(strstr(body, "Try"));
}
