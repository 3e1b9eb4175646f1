#include "dispatch/routes.h"
#include "render/drawing.h"
#include "server/ask.h"

Test(diagram, text_draws_boards_where_they_fit) {
    expect_answer("/hex/king-path?from=a1&to=c2&board=2&blocked=b2&format=text", NULL,
                  "To get from a1 to c2 takes 2 king moves.\na1 a2 c2\n\n"
                  "     .\n  1     2\n     #\n  0     .\n     .\n  a     c\n     b");
    cr_expect_eq(occurrences(ask("/knight/tour?board=40&format=text", NULL).body, "\n"), 2);
}

Test(diagram, every_diagram_names_each_cell_once) {
    for (size_t i = 0; question_route(i) != NULL; i++) {
        const struct example example = route_example(question_route(i));
        const char *svg = ask_with(example.text, (struct span){0}, "image/svg+xml").body;
        cr_expect(starts_with(svg, "<svg ") && occurrences(svg, "<title>") == 1, "%s", svg);
        cr_expect_eq(occurrences(svg, "data-cell="), question_route(i)->hexagonal ? 91 : 64);
        cr_expect_eq(occurrences(svg, "data-cell=\"e4\""), 1);
    }
}

Test(diagram, diagrams_show_the_answer) {
    const char *moves = ask("/knight/moves?from=d4&blocked=b3&format=svg", NULL).body;
    cr_expect_eq(occurrences(moves, "<circle"), 7);
    const char *path = ask("/knight/path?from=1,1&to=8,8&format=svg", NULL).body;
    cr_expect_eq(occurrences(path, "<circle"), 6);
    cr_expect_eq(occurrences(path, "data-cell=\"8,8\""), 1);
    const char *edge = "/king/moves?board=infinite&from=1000000000000000,0&base=0&format=svg";
    cr_expect_eq(occurrences(ask(edge, NULL).body, "data-cell="), 7 * 7);
}

Test(diagram, a_walk_on_a_large_board_is_highlighted) {
    const char *target = "/knight/path?from=1,1&to=2,3&format=svg&board=%d";
    const char *small = ask(text_of(target, 31), NULL).body;
    const char *large = ask(text_of(target, 32), NULL).body;
    cr_expect_eq(occurrences(small, "<polyline"), 0);
    cr_expect_eq(occurrences(large, "<polyline"), 1);
    cr_expect_eq(occurrences(large, "<circle"), occurrences(small, "<circle") + 2);
}

/* Only long searches leave a trip unproved, so this answer is made up. */
Test(diagram, an_unproved_trip_tells_its_lower_bound) {
    const keima_cell stops[] = {{1, 1}, {8, 8}};
    struct question question;
    struct answer answer;
    question_set_defaults(&question, routes_find(&the_service()->routes, span_of("/knight/trip")));
    answer_begin(&answer, &question);
    answer_set_cells(&answer, FIELD_STOPS, (keima_cells){stops, COUNT(stops)});
    answer_set_number(&answer, FIELD_DISTANCE, 16);
    answer_set_number(&answer, FIELD_OPTIMAL, false);
    answer_set_number(&answer, FIELD_LOWER_BOUND, 12);
    struct buffer out = {.quota = &(struct memory_quota){0}};
    render_text(&out, &answer);
    buffer_add_char(&out, '\0');
    cr_expect_str_eq(keep(out.bytes), "The round trip through a1 h8 takes 16 knight moves. It may "
                                      "not be the shortest, but none takes fewer than 12.");
}
