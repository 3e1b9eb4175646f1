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

Test(cheat_sheet, begins_with_three_requests_that_work) {
    static const char *const starts[] = {"/knight/distance?", "/hex/knight-moves?", "/square/"};
    struct span rest = span_of(ask("/", NULL).body);
    span_cut(&rest, '\n');
    for (size_t i = 0; i < 3; i++) {
        struct span line = span_trim(span_cut(&rest, '\n'));
        const struct span target = span_cut(&line, ' ');
        cr_expect(span_starts_with(target, starts[i]));
        cr_expect_eq(ask(text_of("%.*s", (int)target.size, target.at), NULL).status, 200);
    }
}

static bool has_word(const char *text, const char *word) {
    for (const char *at = text; (at = strstr(at, word)) != NULL; at++) {
        if (at > text && strchr(" ?&-|", at[-1]) && strchr(" ?&=|\n", at[strlen(word)])) {
            return true;
        }
    }
    return false;
}

Test(cheat_sheet, names_every_question_piece_and_parameter) {
    const char *sheet = ask("/", NULL).body;
    const struct route *route;
    for (size_t i = 0; (route = question_route(i)) != NULL; i++) {
        cr_assert(has_word(sheet, route->kind->name), "%s", route->path);
        cr_assert(route->piece == NULL || has_word(sheet, route->piece->name), "%s", route->path);
        FOR_EACH_PARAMETER(each, route->parameters) {
            cr_assert(has_word(sheet, parameters[each].name), "%s", parameters[each].name);
        }
    }
}
