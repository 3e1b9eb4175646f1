#include "dispatch/routes.h"
#include "render/render.h"
#include "server/ask.h"
#include "support/plain.h"

#include <math.h>
#include <stdlib.h>

Test(diagram, text_draws_boards_where_they_fit) {
    expect_answer("/hex/king-path?from=a1&to=c2&board=2&blocked=b2&format=text", NULL,
                  "To get from a1 to c2 takes 2 king moves.\na1 a2 c2\n\n"
                  "     .\n  1     2\n     #\n  0     .\n     .\n  a     c\n     b");
    cr_expect_eq(occurrences(ask("/knight/tour?board=40&format=text", NULL).body, "\n"), 2);
}

/* Every question for the knight, and every piece on a path: some counts take seconds for others. */
Test(diagram, every_diagram_names_each_cell_once) {
    const struct route *route;
    for (size_t i = 0; (route = question_route(i)) != NULL; i++) {
        if (route->piece != NULL && route->piece != named_pieces &&
            strcmp(route->kind->name, "path") != 0) {
            continue;
        }
        const struct example example = route_example(route);
        const char *svg = ask_with(example.text, (struct span){0}, "image/svg+xml").body;
        const char *board = strstr(example.text, "board=");
        char *rest = NULL;
        const long side = board == NULL ? route_standard_board(route).width
                                        : strtol(board + strlen("board="), &rest, 10);
        const long height = rest != NULL && *rest == 'x' ? strtol(rest + 1, NULL, 10) : side;
        const long cells = route->hexagonal ? 3 * side * (side - 1) + 1 : side * height;
        cr_expect(starts_with(svg, "<svg ") && occurrences(svg, "<title>") == 1, "%s", svg);
        cr_expect_eq(occurrences(svg, "data-cell="), (size_t)cells, "%s", example.text);
        cr_expect_eq(occurrences(svg, "data-cell=\"b2\""), 1);
    }
}

static const char *picture(const char *target) {
    const struct asked asked = ask(text_of("%s&format=svg", target), NULL);
    REQUIRE(asked.status == 200, "%s: %s", target, asked.body);
    return asked.body;
}

static size_t count_of(const char *svg, const char *class) {
    return occurrences(svg, text_of("class=\"%s\"", class));
}

static const char *line_with(const char *svg, const char *words) {
    const char *at = strstr(svg, words);
    REQUIRE(at != NULL, "no %s in %s", words, svg);
    while (at > svg && at[-1] != '\n') {
        at--;
    }
    return text_of("%.*s", (int)strcspn(at, "\n"), at);
}

Test(diagram, options_change_the_view) {
    const char *target = "/square/color?cell=a1&board=4x2&coordinates=false";
    const char *bare = picture(target);
    cr_expect(strstr(bare, "viewBox=\"-20 -20 160 80\" width=\"480\" height=\"240\"") != NULL);
    cr_expect_eq(count_of(bare, "coordinates") + count_of(bare, "background"), 0);
    cr_expect(strstr(line_with(bare, "data-cell=\"a1\""), "x=\"-20\" y=\"20\"") != NULL);
    const char *turned = picture(text_of("%s&orientation=black&pixels=90", target));
    cr_expect(strstr(turned, "width=\"90\" height=\"45\"") != NULL);
    cr_expect(strstr(line_with(turned, "data-cell=\"a1\""), "x=\"100\" y=\"-20\"") != NULL);
    const char *marked = picture(text_of("%s&marks=a1,b2,a1&arrows=a1,d2,b1,b2,c1,c1", target));
    cr_expect_eq(count_of(marked, "mark"), 2);
    cr_expect_eq(count_of(marked, "arrow"), 2);
    cr_expect_eq(count_of(marked, "arrow circle"), 1);
}

Test(diagram, options_leave_text_alone) {
    const char *target = "/king/path?from=1,1&to=2,3&board=infinite&format=text";
    cr_expect_str_eq(ask(text_of("%s&orientation=black&marks=9,9", target), NULL).body,
                     ask(target, NULL).body);
}

Test(diagram, the_infinite_board_is_framed_around_what_is_shown) {
    const char *edge = "/king/moves?board=infinite&from=1000000000000000,0&base=0";
    cr_expect_eq(occurrences(picture(edge), "data-cell="), 7 * 7);
    const char *far_arrow = "/king/moves?board=infinite&from=0,0&arrows=0,0;5,0&marks=0,-3";
    cr_expect_eq(occurrences(picture(far_arrow), "data-cell="), 11 * 9);
}

Test(diagram, labels_follow_the_notation) {
    static const char *const cases[][2] = {
        {"xy", "2 |  1  1  2\n1 |  0  1  2\n  +---------\n     1  2  3\n"},
        {"rowcol&base=0", "0 |  1  1  2\n1 |  0  1  2\n  +---------\n     0  1  2\n"},
        {"colrow", "1 |  1  1  2\n2 |  0  1  2\n  +---------\n     1  2  3\n"},
        {"index", "3 |  1  1  2\n0 |  0  1  2\n  +---------\n     0  1  2\n"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *target = "/king/map?from=a1&board=3x2&format=text&notation=";
        const char *text = ask(text_of("%s%s", target, cases[i][0]), NULL).body;
        cr_expect(strstr(text, cases[i][1]) != NULL, "%s", text);
    }
}

Test(diagram, a_hexagon_has_rank_numbers_on_both_sides) {
    const char *svg = picture("/hex/color?cell=a1");
    for (int rank = 1; rank <= 11; rank++) {
        cr_expect_eq(occurrences(svg, text_of(">%d</text>", rank)), 2, "rank %d", rank);
    }
}

Test(diagram, a_tour_is_numbered_where_numbers_fit_and_shaded_elsewhere) {
    static const struct {
        const char *query;
        size_t numbered, shaded;
    } cases[] = {{"board=8", 64, 0},
                 {"board=8&pixels=100", 0, 64},
                 {"board=30", 900, 0},
                 {"board=32", 0, 1024},
                 {"board=32&pixels=1600", 1024, 0}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *svg = picture(text_of("/knight/tour?%s", cases[i].query));
        cr_expect_eq(count_of(svg, "step"), cases[i].numbered, "%s", cases[i].query);
        cr_expect_eq(count_of(svg, "shade"), cases[i].shaded, "%s", cases[i].query);
        cr_expect(count_of(svg, "start") == 1 && count_of(svg, "target") == 1);
    }
}

Test(diagram, paths_show_every_cell_and_move_of_every_path) {
    const char *target = "/knight/paths?from=a1&to=h8";
    bool cells[64] = {0};
    bool moves[64][64] = {0};
    size_t cell_count = 0;
    size_t move_count = 0;
    const char *at = ask(text_of("%s&limit=200&format=value&field=paths", target), NULL).body;
    for (; at[0] != '\0'; at += strlen("a1 ")) {
        if (at[2] == ' ') {
            const int from = (at[0] - 'a') * 8 + at[1] - '1';
            const int to = (at[3] - 'a') * 8 + at[4] - '1';
            cell_count += !cells[to];
            move_count += !moves[from][to];
            cells[to] = moves[from][to] = true;
        }
    }
    const char *svg = picture(text_of("%s&limit=1", target));
    cr_expect_gt(move_count, 6);
    cr_expect_eq(count_of(svg, "step"), cell_count);
    cr_expect_eq(occurrences(line_with(svg, "class=\"line\""), "M"), move_count);
}

struct centre {
    double x, y;
};

static struct centre centre_of(const char *svg, keima_board board, keima_cell cell) {
    const char *name =
        text_of("data-cell=\"%c%d\"", keima_file_letter(board.shape, cell.file), (int)cell.rank);
    char *end;
    const double x = strtod(strchr(line_with(svg, name), 'M') + 1, &end);
    return (struct centre){x, strtod(end, NULL)};
}

static void expect_hexagons_to_tile(const keima_named_board *named) {
    const char *svg = picture(text_of("/hex/cells?board=%s", named->name));
    keima_cell cells[PLAIN_MAX_CELLS];
    struct centre centres[PLAIN_MAX_CELLS];
    const int count = plain_cells(named->board, cells);
    const keima_position rook = {.board = named->board, .piece = KEIMA_ROOK};
    cr_expect_eq(occurrences(svg, "data-cell="), (size_t)count);
    for (int i = 0; i < count; i++) {
        centres[i] = centre_of(svg, named->board, cells[i]);
        for (int j = 0; j < i; j++) {
            const double right = centres[i].x - centres[j].x;
            const double down = centres[i].y - centres[j].y;
            REQUIRE(hypot(right, down) > 41, "%s: cells overlap", named->name);
            if (hypot(right, down) < 43) {
                REQUIRE(plain_is_move(&rook, cells[i], cells[j]), "%s: strangers touch",
                        named->name);
            }
            if (named->ranks_level && cells[i].rank == cells[j].rank) {
                REQUIRE(down == 0 && right == 42.0 * (double)(cells[i].file - cells[j].file), "%s",
                        named->name);
            }
            if (!named->ranks_level && cells[i].file == cells[j].file) {
                REQUIRE(right == 0 && down == 42.0 * (double)(cells[j].rank - cells[i].rank), "%s",
                        named->name);
            }
        }
    }
}

Test(diagram, each_hex_board_lies_as_it_is_played) {
    for (size_t i = 0; keima_hex_board(i) != NULL; i++) {
        expect_hexagons_to_tile(keima_hex_board(i));
    }
}

Test(diagram, the_mover_has_its_side_and_takes_the_place_of_a_piece) {
    static const char *const cases[][2] = {
        {"/rook/moves?from=a1", "piece white rook mover"},
        {"/rook/moves?from=a1&pieces=qa1", "piece black rook mover"},
        {"/piece/moves?from=a1&pieces=qa1&side=white", "piece white queen mover"},
        {"/camel/moves?from=a1&side=black", "piece black camel mover"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const char *svg = picture(cases[i][0]);
        cr_expect(count_of(svg, cases[i][1]) == 1 && occurrences(svg, "data-on=") == 1, "%s",
                  cases[i][0]);
    }
}

Test(diagram, arrows_have_a_limit) {
    const char *target = "/square/position?format=svg";
    const char *most = repeated("a1,h8,", 16384);
    cr_expect_eq(count_of(ask(target, text_of("arrows=%s", most)).body, "arrow"), 16384);
    expect_problem(target, text_of("arrows=%sa1,b2", most), "over-limit", "16,384 arrows");
}

Test(diagram, a_walk_on_a_large_board_is_highlighted) {
    cr_expect_eq(count_of(picture("/knight/path?from=1,1&to=2,3&board=31"), "halo"), 0);
    cr_expect_eq(count_of(picture("/knight/path?from=1,1&to=2,3&board=32"), "halo"), 3);
}

Test(diagram, a_chess_board_needs_no_worker) {
    cr_expect_not(ask("/knight/path?from=a1&to=h8&format=svg", NULL).needed_worker);
    cr_expect_not(ask("/hex/knight-moves?from=f6&format=svg", NULL).needed_worker);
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

Test(diagram, one_that_cannot_fit_is_refused_before_any_search) {
    const struct asked asked = ask("/nightrider/placement?board=200&format=svg", NULL);
    cr_expect(strstr(asked.body, "A picture holds") != NULL, "%s", asked.body);
    cr_expect_not(asked.needed_worker);
}

/* A batch keeps its blank board while the view and the cells' width stay the same. */
Test(diagram, each_board_of_a_batch_is_drawn_as_it_is_alone) {
    static const char *const squares[] = {"from=a1&to=h8",
                                          "from=b1&to=c2",
                                          "from=2,1&to=3,2",
                                          "from=2,1&to=3,2&base=0",
                                          "from=2,1&to=3,2&base=0&notation=rowcol",
                                          "from=a1&to=h8&blocked=b1",
                                          "from=a1&to=h8",
                                          "from=a1&to=h8&pieces=nh8&board=9",
                                          "from=a1&to=c3&board=9",
                                          "from=1,1&to=3,3&board=infinite",
                                          "from=2,2&to=4,4&board=infinite",
                                          NULL};
    static const char *const hexagons[] = {"from=a1&to=a2",
                                           "from=a1&to=l6",
                                           "from=a1&to=a3",
                                           "from=a1&to=b2&board=brusky",
                                           "from=a1&to=b2&board=devasa",
                                           "from=a1&to=b2&board=5",
                                           "from=a1&to=b2&board=shafran",
                                           NULL};
    static const struct {
        const char *route, *const *queries;
    } batches[] = {{"/wazir/path?format=text", squares}, {"/hex/wazir-path?format=text", hexagons}};
    for (size_t i = 0; i < COUNT(batches); i++) {
        const char *body = "";
        const char *expected = "";
        for (const char *const *query = batches[i].queries; *query != NULL; query++) {
            const char *members = "";
            for (struct span rest = span_of(*query); rest.size > 0;) {
                struct span value = span_cut(&rest, '&');
                const struct span name = span_cut(&value, '=');
                members = text_of("%s,\"%.*s\":\"%.*s\"", members, (int)name.size, name.at,
                                  (int)value.size, value.at);
            }
            body = text_of("%s{%s}\n", body, members + 1);
            expected = text_of("%s\n%s", expected,
                               ask(text_of("%s&%s", batches[i].route, *query), NULL).body);
        }
        cr_expect_str_eq(ask(batches[i].route, body).body, expected + 1);
    }
}

Test(diagram, a_move_that_is_allowed_is_an_arrow_and_one_that_is_not_is_dashed) {
    cr_expect_null(
        strstr(ask("/square/knight-move?from=a1&to=b3&format=svg", NULL).body, "dasharray"));
    cr_expect_not_null(
        strstr(ask("/square/knight-move?from=a1&to=b2&format=svg", NULL).body, "dasharray"));
}
