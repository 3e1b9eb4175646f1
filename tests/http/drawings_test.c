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
    {"path-infinite", "/knight/path?board=infinite&from=0,0&to=-1,2"},
    {"paths", "/knight/paths?board=4&from=a1&to=d4"},
    {"map", "/knight/map?board=4x3&from=0,0&base=0&blocked=d1"},
    {"tour-closed", "/knight/tour?board=3&blocked=b2&closed=true"},
    {"hex-cells", "/hex/cells?board=2"},
    {"trip-revisit", "/knight/trip?board=4&stops=a1,d4&blocked=c2"},
    {"reach", "/wazir/reach?board=4&from=a1&within=2&pieces=pb1&blocked=b2"},
    {"attackers", "/square/attackers?fen=q2/1n1/K1R&cell=a1"},
    {"brusky", "/hex/king-map?board=brusky&from=a1"},
    {"shapes", "/square/position?board=3&shapes=Ga1b3,Rc3,Ya2c2,Bb1&arrows=a3,a3"},
    {"letters", "/piece/moves?fen=2k/1c1/A1S&letters=A:archbishop,C:RN,S:knight,K:WD&from=a1"},
    {"threats", "/square/threats?fen=k2r/n3/1B2/R2K"},
    {"legal", "/square/legal?fen=1n2k3/P7/8/8/8/8/8/4K2R+w+K"},
    {"placements", "/rook/placements?board=3&blocked=b2&avoid=a1&side=black"},
    {"verify-no", "/knight/verify?board=4&cells=a1,b3,d4,d2,b1"},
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
