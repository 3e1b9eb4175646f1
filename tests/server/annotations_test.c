/* Arrows and circles: those that a request adds, and those that are moved apart. */
#include "render/svg.h"
#include "server/ask.h"
#include "support/random.h"

#include <math.h>

static const char *picture(const char *query) {
    const struct asked asked = ask(text_of("/square/position?format=svg&%s", query), NULL);
    REQUIRE(asked.status == 200, "%s: %s", query, asked.body);
    return asked.body;
}

Test(annotations, shapes_are_arrows_and_circles_in_four_colours) {
    static const char *const classes[] = {"arrow green", "arrow red circle", "arrow yellow",
                                          "arrow blue circle"};
    const char *svg = picture("shapes=Ge2e4,Rd5+yA1h8;Bh7h7");
    for (size_t i = 0; i < COUNT(classes); i++) {
        cr_expect_eq(occurrences(svg, text_of("class=\"%s\"", classes[i])), 1, "%s", classes[i]);
    }
    cr_expect_str_eq(picture("shapes="), picture(""));
}

Test(annotations, a_shape_lies_where_the_same_arrow_does) {
    const char *shape = ask("/hex/position?format=svg&shapes=Gf11k2", NULL).body;
    const char *arrow = ask("/hex/position?format=svg&arrows=f11,k2", NULL).body;
    cr_expect_str_eq(strstr(strstr(shape, "\"arrow"), " d="),
                     strstr(strstr(arrow, "\"arrow"), " d="));
}

Test(annotations, the_infinite_board_is_framed_around_shapes) {
    cr_expect_eq(occurrences(picture("board=infinite&shapes=Ga1c2"), "data-cell="), 7 * 6);
}

Test(annotations, bad_shapes_are_named) {
    static const char *const unreadable[] = {"G", "Xe2", "e2e4", "Ge", "Ge2e4e6", "Ge2-e4", "G5"};
    for (size_t i = 0; i < COUNT(unreadable); i++) {
        expect_problem(text_of("/square/position?shapes=Rd5,%s", unreadable[i]), NULL,
                       "bad-parameter", text_of("%s\\\" in shapes", unreadable[i]));
    }
    expect_problem("/square/position?shapes=Ge2e9", NULL, "off-board", "Ge2e9");
    expect_problem("/square/position?shapes=Ga99999999999999999999", NULL, "off-board", "Ga9");
    expect_problem("/square/position?board=infinite&shapes=Ga99999999999999999999", NULL,
                   "off-board", "Ga9");
    expect_problem("/hex/position?shapes=Rj1", NULL, "off-board", "Rj1");
    expect_problem("/square/position?format=svg", text_of("shapes=%s", repeated("Ga1,", 16385)),
                   "over-limit", "16,384 arrows and circles");
}

Test(annotations, a_natural_size_is_one_that_librsvg_takes) {
    cr_expect(strstr(picture("board=1700x1"), " width=\"32767\" ") != NULL);
    cr_expect(strstr(picture("board=1x16384"), " height=\"32767\" ") != NULL);
    cr_expect(strstr(picture("board=1700x1&pixels=40000"), " width=\"40000\" ") != NULL);
}

static int cross(struct leg leg, struct spot spot) {
    return (leg.end.x - leg.start.x) * (spot.y - leg.start.y) -
           (leg.end.y - leg.start.y) * (spot.x - leg.start.x);
}

static int along(struct leg leg, struct spot spot) {
    return (leg.end.x - leg.start.x) * (spot.x - leg.start.x) +
           (leg.end.y - leg.start.y) * (spot.y - leg.start.y);
}

static bool overlap(struct leg a, struct leg b) {
    return cross(a, b.start) == 0 && cross(a, b.end) == 0 &&
           fmax(along(a, b.start), along(a, b.end)) > 0 &&
           fmin(along(a, b.start), along(a, b.end)) < along(a, a.end);
}

/* A rook's, a bishop's or a nightrider's, on one of a few lines so that many overlap. */
static struct leg random_leg(uint64_t *seed) {
    static const struct spot directions[] = {{40, 0}, {0, 40}, {40, -40}, {40, 80}};
    const struct spot step = directions[random_below(seed, COUNT(directions))];
    const int aside = 40 * random_below(seed, 2);
    const int from = random_below(seed, 5);
    const int to = (from + 1 + random_below(seed, 4)) % 5;
    return (struct leg){.start = {aside + from * step.x, from * step.y},
                        .end = {aside + to * step.x, to * step.y}};
}

Test(annotations, just_the_legs_that_overlap_are_moved_apart) {
    uint64_t seed = 24;
    size_t overlaps = 0;
    for (int trial = 0; trial < 2000; trial++) {
        struct leg legs[6];
        for (size_t i = 0; i < COUNT(legs); i++) {
            legs[i] = random_leg(&seed);
        }
        REQUIRE(part_legs(legs, COUNT(legs), &(struct memory_quota){0}), "no memory");
        for (const struct leg *a = legs; a < legs + COUNT(legs); a++) {
            bool is_alone = true;
            for (const struct leg *b = legs; b < legs + COUNT(legs); b++) {
                if (a != b && overlap(*a, *b)) {
                    const bool are_opposed = along(*a, b->end) < along(*a, b->start);
                    const double gap = fabs(a->shift - (are_opposed ? -b->shift : b->shift));
                    REQUIRE(gap > 4 && fabs(a->shift) < CELL_SIZE / 2.0, "trial %d", trial);
                    is_alone = false;
                    overlaps++;
                }
            }
            REQUIRE(!is_alone || a->shift == 0, "trial %d", trial);
        }
    }
    cr_expect_gt(overlaps, 2000);
}
