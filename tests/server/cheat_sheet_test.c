#include "server/ask.h"

#include <criterion/criterion.h>

Test(cheat_sheet, fits_one_screen_with_the_prompt_below_it) {
    size_t count = 0;
    for (struct span rest = span_of(ask("/", NULL).body); rest.size > 0; count++) {
        const struct span line = span_cut(&rest, '\n');
        cr_expect_leq(line.size, 80, "%.*s", (int)line.size, line.at);
    }
    cr_expect_leq(count, 23);
}

/* A line is a target, perhaps -d and a body in quotes, two spaces or more, and the problem. */
static struct asked run(struct span line) {
    const struct span target = span_cut(&line, ' ');
    const char *body = NULL;
    if (span_starts_with(line, "-d '")) {
        span_cut(&line, '\'');
        const struct span quoted = span_cut(&line, '\'');
        body = text_of("%.*s", (int)quoted.size, quoted.at);
    }
    return ask(text_of("%.*s", (int)target.size, target.at), body);
}

Test(cheat_sheet, each_call_runs_and_solves_the_problem_beside_it) {
    static const char *const solved[][2] = {
        {"Fewest knight moves", "\"distance\":6"},
        {"A maze", "R D "},
        {"A knight's tour", " 36"},
        {"n queens, counted", "724\n"},
        {"Hanging", "\"hanging\":[\"d1\",\"d8\"]"},
        {"Legal moves", "Nc6"},
        {"PGN", "checkmate\n"},
    };
    size_t found = 0;
    for (struct span rest = span_of(ask("/", NULL).body); rest.size > 0;) {
        const struct span line = span_trim(span_cut(&rest, '\n'));
        if (!span_starts_with(line, "/")) {
            continue;
        }
        const char *text = text_of("%.*s", (int)line.size, line.at);
        const struct asked asked = run(line);
        cr_expect_eq(asked.status, 200, "%s: %s", text, asked.body);
        for (size_t i = 0; i < COUNT(solved); i++) {
            if (strstr(text, solved[i][0]) != NULL) {
                cr_expect_not_null(strstr(asked.body, solved[i][1]), "%s: %s", text, asked.body);
                found++;
            }
        }
    }
    cr_expect_eq(found, COUNT(solved));
}
