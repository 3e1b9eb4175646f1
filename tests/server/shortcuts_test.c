/* Each fast way of reading or writing text, against the plain way. */
#include "files/columns.h"
#include "server/ask.h"
#include "support/random.h"
#include "values/arguments.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

Test(shortcuts, numbers_are_written_as_printf_writes_them) {
    for (int64_t power = 1, digits = 1; digits < 19; digits++, power *= 10) {
        for (int64_t near = -120; near <= 120; near++) {
            const int64_t numbers[] = {power + near, near - power, power * 7 + near * 101,
                                       INT64_MAX - 120 + near, INT64_MIN + 120 + near};
            for (size_t i = 0; i < COUNT(numbers); i++) {
                char got[NUMBER_ROOM + 1];
                char wanted[NUMBER_ROOM + 1];
                *put_number(got, numbers[i]) = '\0';
                snprintf(wanted, sizeof wanted, "%" PRId64, numbers[i]);
                REQUIRE(strcmp(got, wanted) == 0, "%s for %s", got, wanted);
            }
        }
    }
}

Test(shortcuts, digits_are_read_as_strtoull_reads_them) {
    uint64_t seed = 5;
    for (int round = 0; round < 100000; round++) {
        char text[32] = "1";
        for (int i = random_below(&seed, sizeof text); i-- > 1;) {
            const bool is_odd = random_below(&seed, 12) == 0;
            text[i] = (char)(is_odd ? 1 + random_below(&seed, 255) : '0' + random_below(&seed, 10));
        }
        text[0] = (char)('0' + round % 10);
        char *end;
        const uint64_t wanted = strtoull(text, &end, 10);
        int64_t got;
        REQUIRE(read_digits(text, text + strlen(text), &got) == end &&
                    got == (wanted < NUMBER_CEILING ? (int64_t)wanted : NUMBER_CEILING),
                "%s", text);
    }
}

Test(shortcuts, a_line_ends_at_its_first_cr_or_lf) {
    static const char bytes[] = "\n\r\t\x01\x1f \x8a\x8d\xff!aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa";
    uint64_t seed = 1;
    for (int round = 0; round < 50000; round++) {
        char text[40] = "";
        for (int i = random_below(&seed, sizeof text); i-- > 0;) {
            text[i] = bytes[random_below(&seed, sizeof bytes - 1)];
        }
        struct span rest = span_of(text);
        const char *end = text + strcspn(text, "\r\n");
        const char *next = end + (*end != '\0') + (strncmp(end, "\r\n", 2) == 0);
        REQUIRE(span_end(span_cut_line(&rest)) == end && rest.at == next &&
                    rest.size == strlen(next),
                "round %d", round);
    }
}

Test(shortcuts, a_map_spells_near_and_far_distances_alike) {
    char wanted[40000] = "[[0";
    char *end = wanted + strlen(wanted);
    for (int distance = 1; distance < 5000; distance++) {
        end += sprintf(end, ",%d", distance);
    }
    sprintf(end, ",null,null]]}\n");
    const char *got = ask("/wazir/map?board=1x5002&from=1,1&blocked=1,5001", NULL).body;
    cr_expect_str_eq(strstr(got, "[["), wanted);
}

/* Mostly plain, but often wrong in one place. */
static void make_line(char *line, int cell_count, uint64_t *seed) {
    static const char *const cells[] = {"e4",
                                        "J11",
                                        "k6",
                                        "z0",
                                        "5 4",
                                        "12 007",
                                        "0 3",
                                        "5,4",
                                        "9,99",
                                        "5\t4",
                                        "5;4",
                                        "e 4",
                                        "-1 2",
                                        "(5,4)",
                                        "5  4",
                                        "any",
                                        "5",
                                        "e",
                                        "",
                                        "e4!",
                                        "1000000000000000 1",
                                        "1 1000000000000001",
                                        "a99999999999999999999"};
    static const char *const gaps[] = {" ", " ", " ", ",", ",", "\t", "", "-", ",,"};
    line = stpcpy(line, cells[random_below(seed, COUNT(cells))]);
    for (int i = 1; i < cell_count + (random_below(seed, 10) == 0); i++) {
        line = stpcpy(line, gaps[random_below(seed, COUNT(gaps))]);
        line = stpcpy(line, cells[random_below(seed, COUNT(cells))]);
    }
}

static bool have_same_cells(const struct question *a, const struct question *b) {
    return compare_cells(&a->from, &b->from) == 0 && compare_cells(&a->to, &b->to) == 0 &&
           compare_cells(&a->cell, &b->cell) == 0 && a->numeric == b->numeric &&
           a->from_any == b->from_any;
}

/* Gives the number of lines that the shortcut took. */
static int compare_readers(const char *target) {
    const struct request request = service_route(the_service(), "POST", span_of(target), NULL);
    struct arguments query;
    struct arguments row;
    struct question_parser parser;
    struct columns columns;
    struct problem problem;
    arguments_init(&query, request.route, NULL, NULL);
    arguments_init(&row, request.route, &query, NULL);
    struct step_budget budget = {.limit = UINT64_MAX};
    question_parser_init(&parser, NULL, &budget);
    cr_assert(query_read(request.query, &query, &problem) &&
              parse_partial_question(&parser, &row, &problem) &&
              columns_choose(&columns, &row, &parser.question, &problem));
    const int rounds = columns_allow_plain_lines(&columns, &parser.question) ? 10000 : 0;
    int taken = 0;
    uint64_t seed = 2;
    for (int round = 0; round < rounds; round++) {
        char line[128];
        make_line(line, (int)columns.count, &seed);
        char text[sizeof line + 16];
        const int size = sprintf(text, "%s%s", line, round % 2 == 0 ? "" : "\n123456789");
        const bool is_plain =
            parse_plain_line(&parser, &columns, (struct span){text, strlen(line)}, text + size);
        const struct question quick = parser.question;
        parser.own.is_known &= !is_plain; /* so that nothing of the shortcut's is left */
        const bool is_read = columns_fill(&columns, span_of(line), &row, &problem) &&
                             parse_question(&parser, &row, &problem);
        REQUIRE(!is_plain || (is_read && have_same_cells(&quick, &parser.question)), "%s: \"%s\"",
                target, line);
        taken += is_plain;
    }
    question_parser_free(&parser);
    arguments_free(&row);
    arguments_free(&query);
    return taken;
}

Test(shortcuts, plain_lines_are_read_as_the_scanner_reads_them) {
    const char *const plain[] = {"/knight/distance",     "/knight/distance?base=0&columns=to,from",
                                 "/rook/path?to=5,5",    "/square/is-white",
                                 "/hex/knight-distance", "/hex/king-moves?board=shafran",
                                 "/knight/tour"};
    for (size_t i = 0; i < COUNT(plain); i++) {
        cr_expect_gt(compare_readers(plain[i]), 10, "%s", plain[i]);
    }
    cr_expect_eq(compare_readers("/knight/distance?notation=rowcol"), 0);
    cr_expect_eq(compare_readers("/knight/distance?columns=board,from,to"), 0);
    cr_expect_eq(compare_readers("/knight/trip"), 0);
}

/* Short lines are their own keys and long ones are hashed, so both kinds come here. */
Test(shortcuts, a_repeated_line_gets_its_own_answer) {
    struct buffer body = {0};
    struct buffer wanted = {0};
    uint64_t seed = 3;
    for (int line = 0; line < 40000; line++) {
        const int file = random_below(&seed, 26);
        const int rank = 1 + random_below(&seed, 120);
        buffer_printf(&body, line % 2 == 0 ? "a1 %c%d\n" : "a1    %c%d\n", 'a' + file, rank);
        buffer_printf(&wanted, "%d\n", file + rank - 1);
    }
    cr_expect(strcmp(ask("/wazir/distance?board=26x120&format=value", body.bytes).body,
                     wanted.bytes) == 0);
    buffer_free(&body);
    buffer_free(&wanted);
}

/* Free cells are passed eight at a time, and a row's end is sought a stretch at a time. */
Test(shortcuts, a_drawing_has_its_walls_whatever_its_width) {
    static const char *const row_ends[] = {"\n", "\r", "\r\n", "/", "]"};
    static const int widths[] = {1, 7, 8, 9, 16, 17, 27, 511, 512, 513, 1024, 1100};
    uint64_t seed = 4;
    for (size_t round = 0; round < COUNT(widths) * COUNT(row_ends); round++) {
        const int width = widths[round % COUNT(widths)];
        const char *end = row_ends[round / COUNT(widths)];
        char row[1101] = "";
        struct buffer walls = {0};
        for (int x = 0; x < width; x++) {
            row[x] = x == width - 1 || random_below(&seed, 9) == 0 ? '#' : '.';
            if (row[x] == '#') {
                buffer_printf(&walls, "%s%d,1 %d,2", walls.size == 0 ? "" : " ", x + 1, x + 1);
            }
        }
        expect_answer("/square/position?read=grid&notation=xy&format=value&field=blocked",
                      text_of("%s%s%s%s", row, end, row, end), keep(walls.bytes));
    }
}
