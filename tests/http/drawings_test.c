/* Text and SVG, byte for byte against the files in tests/http/drawings. After changing either on
 * purpose, rewrite the files and review their difference:
 *
 *     KEIMA_REWRITE=1 make test-http ARGS="--filter 'drawings/as_*'"
 */
#include "http/fetch.h"

#include <stdio.h>
#include <stdlib.h>

TestSuite(drawings, .init = service_start, .fini = service_stop);

static const struct {
    const char *name, *target;
} cases[] = {
    {"distance", "/knight/distance?board=4&from=a1&to=d4"},
    {"distance-none", "/bishop/distance?board=3&from=a1&to=a2"},
    {"path", "/rook/path?board=4&from=a1&to=d4&blocked=a3,d1"},
    {"path-infinite", "/knight/path?board=infinite&from=0,0&to=-1,2"},
    {"paths", "/knight/paths?board=4&from=a1&to=d4"},
    {"moves", "/bishop/moves?board=4&from=b2&blocked=d4"},
    {"map", "/knight/map?board=4x3&from=0,0&base=0&blocked=d1"},
    {"trip", "/knight/trip?board=4&stops=a1,b3,d4"},
    {"trip-open", "/knight/trip?board=4&stops=a1,d4&closed=false&blocked=c2"},
    {"trip-none", "/knight/trip?board=3&stops=a1,b2"},
    {"tour-closed", "/knight/tour?board=3&blocked=b2&closed=true"},
    {"tour-open", "/knight/tour?board=3&blocked=b2,c2"},
    {"tour-none", "/knight/tour?board=3"},
    {"color", "/square/color?board=2&cell=a1"},
    {"is-white-yes", "/square/is-white?board=2&cell=a2"},
    {"is-white-no", "/square/is-white?board=2&cell=a1"},
    {"same-color-yes", "/square/same-color?board=2&from=a1&to=b2"},
    {"same-color-no", "/square/same-color?board=2&from=a1&to=a2"},
    {"move-yes", "/square/queen-move?board=3&from=a1&to=c3"},
    {"move-no", "/square/king-move?board=3&from=a1&to=c3"},
    {"between", "/square/between?board=4&from=d4&to=a1"},
    {"between-none", "/square/between?board=3&from=a1&to=b3"},
    {"hex-cells", "/hex/cells?board=2"},
    {"hex-color", "/hex/color?board=2&cell=b3"},
    {"hex-distance", "/hex/rook-distance?board=2&from=a1&to=c2&blocked=b2"},
    {"hex-path", "/hex/king-path?board=2&from=a1&to=c2&blocked=b2"},
    {"hex-paths", "/hex/rook-paths?board=2&from=a1&to=b3"},
    {"hex-moves", "/hex/knight-moves?board=3&from=a1"},
    {"hex-map", "/hex/rook-map?board=2&from=a1"},
    {"hex-trip", "/hex/knight-trip?board=3&stops=a1,d3&closed=false"},
    {"hex-tour", "/hex/knight-tour?board=3&blocked=c3"},
    {"trip-revisit", "/knight/trip?board=4&stops=a1,d4&blocked=c2"},
    {"capture", "/rook/path?fen=2n1/4/1p2/R2K&from=a1&to=c4&safe=true"},
    {"captures", "/piece/moves?fen=3/1p1/N1B&from=b2&avoid=b1"},
    {"reach", "/wazir/reach?board=4&from=a1&within=2&pieces=pb1&blocked=b2"},
    {"attackers", "/square/attackers?fen=q2/1n1/K1R&cell=a1"},
    {"attacked", "/square/attacked?fen=3/3/R1k&by=white"},
    {"peaceful-yes", "/square/peaceful?board=3&pieces=Qa1,Qb3"},
    {"peaceful-no", "/square/peaceful?board=3&pieces=Ra1,na3"},
    {"position", "/square/position?grid=S.%23/.qE&avoid=a1"},
    {"options",
     "/square/"
     "position?board=3&orientation=black&coordinates=false&pixels=90&marks=a1&arrows=a1,b3"},
    {"shafran", "/hex/knight-path?board=shafran&from=a1&to=i10"},
    {"brusky", "/hex/king-map?board=brusky&from=a1"},
    {"devasa", "/hex/position?board=devasa&pieces=Ke1,ke9"},
    {"trip-overlap", "/rook/trip?board=4x1&stops=a1,d1,b1,c1&ordered=true"},
    {"shapes", "/square/position?board=3&shapes=Ga1b3,Rc3,Ya2c2,Bb1&arrows=a3,a3"},
    {"hex-avoid", "/hex/position?board=2&avoid=b2"},
    {"letters", "/piece/moves?fen=2k/1c1/A1S&letters=A:archbishop,C:RN,S:knight,K:WD&from=a1"},
    {"letters-position", "/square/position?fen=2k/1c1/A1S&letters=A:archbishop,C:RN,S:knight"},
    {"threats", "/square/threats?fen=k2r/n3/1B2/R2K"},
    {"legal", "/square/legal?fen=1n2k3/P7/8/8/8/8/8/4K2R+w+K"},
    {"legal-from", "/square/legal?play=e2e4,d7d5&from=e4"},
    {"legal-mate", "/square/legal?fen=R5k1/5ppp/8/8/8/8/8/4K3+b"},
    {"hex-legal", "/hex/legal?from=d1"},
    {"hex-threats", "/hex/threats?board=2&pieces=Kb1,Nb2,rb3"},
    {"placement", "/queen/placement?board=4&pieces=Qa2"},
    {"placement-none", "/queen/placement?board=3&number=3"},
    {"placements", "/rook/placements?board=3&blocked=b2&avoid=a1&side=black"},
    {"hex-placements", "/hex/rook-placements?board=2"},
    {"covers", "/wazir/covers?board=3x2"},
    {"hex-cover", "/hex/rook-cover?board=2"},
    {"tour-to-none", "/king/tour?board=3x1&to=b1"},
    {"tours", "/knight/tours?board=4x3"},
    {"tours-none", "/knight/tours?board=3"},
    {"hex-tours", "/hex/king-tours?board=2&from=a1&to=c2"},
    {"walks", "/knight/walks?board=4&from=a1&length=2&pieces=pd4&side=white"},
    {"walks-none", "/knight/walks?board=3&from=a1&to=b2&length=2"},
    {"hex-walks", "/hex/knight-walks?board=3&from=a1&length=1"},
    {"verify-closed", "/knight/verify?board=4&cells=a1,b3,d4,c2&closed=true"},
    {"verify-no", "/knight/verify?board=4&cells=a1,b3,d4,d2,b1"},
    {"verify-tour", "/knight/verify?numbers=1,4,7/6,-1,2/3,8,5&tour=true"},
    {"hex-verify", "/hex/rook-verify?board=2&cells=a1,c2,c1&tour=true"},
};

static const char *drawn(const char *target, const char *format) {
    const struct response response = get(text_of("%s&format=%s", target, format));
    REQUIRE(response.status == 200, "%s: %s", target, response.body);
    return response.body;
}

static void expect_file(const char *name, const char *text) {
    const char *path = text_of("tests/http/drawings/%s", name);
    if (getenv("KEIMA_REWRITE") != NULL) {
        FILE *file = fopen(path, "w");
        REQUIRE(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s",
                path);
    }
    const char *expected = file_text(path);
    size_t line = 0;
    size_t at = 0;
    for (; text[at] != '\0' && text[at] == expected[at]; at++) {
        line = text[at] == '\n' ? at + 1 : line;
    }
    cr_expect(text[at] == expected[at], "%s has\n%.300s\nbut the answer has\n%.300s", path,
              expected + line, text + line);
}

Test(drawings, as_text) {
    const char *all = "";
    for (size_t i = 0; i < COUNT(cases); i++) {
        all = text_of("%s> %s\n%s\n", all, cases[i].target, drawn(cases[i].target, "text"));
    }
    expect_file("text.txt", all);
}

Test(drawings, as_svg) {
    for (size_t i = 0; i < COUNT(cases); i++) {
        expect_file(text_of("%s.svg", cases[i].name), drawn(cases[i].target, "svg"));
    }
}

Test(drawings, every_class_is_in_the_manual) {
    const char *manual = file_text("docs/diagrams.md");
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *at = drawn(cases[i].target, "svg");
        while ((at = strstr(at, " class=\"")) != NULL) {
            at = strchr(at, '"') + 1;
            char *rest = text_of("%.*s", (int)strcspn(at, "\""), at);
            const int name_of_piece = starts_with(at, "piece ") ? 2 : -1;
            const char *class;
            for (int place = 0; (class = strtok_r(NULL, " ", &rest)) != NULL; place++) {
                REQUIRE(place == name_of_piece || strstr(manual, text_of("`%s`", class)) != NULL,
                        "%s", class);
            }
        }
    }
}
