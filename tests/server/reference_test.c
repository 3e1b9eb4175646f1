/* /docs as plain text. `make test-openapi` checks that it is fresh. */
#include "server/ask.h"

Test(reference, is_text_unless_html_is_asked_for) {
    cr_expect(starts_with(ask("/docs", NULL).media_type, "text/plain"));
    cr_expect(starts_with(ask("/docs/", NULL).body, "keima "));
    cr_expect(starts_with(ask_with("/docs", (struct span){0}, "text/html").body, "<!doctype"));
}

Test(reference, explains_every_question_field_and_parameter) {
    const char *text = ask("/docs", NULL).body;
    const struct route *route;
    for (size_t i = 0; (route = question_route(i)) != NULL; i++) {
        const struct question_kind *kind = route->kind;
        REQUIRE(strstr(text, route->hexagonal ? kind->hex_path : kind->square_path), "%s",
                route->path);
        REQUIRE(strstr(text, text_of("\n  \"%s\" ", fields[kind->bare].name)), "%s", route->path);
    }
    for (enum parameter each = 0; each < PARAMETER_COUNT; each++) {
        cr_expect(strstr(text, text_of("\n  %s ", parameters[each].name)), "%s",
                  parameters[each].name);
    }
}

static const char *section_of(const char *title) {
    const char *start = strstr(ask("/docs", NULL).body, text_of("\n%s\n---", title));
    REQUIRE(start != NULL, "no %s", title);
    return text_of("%.*s", (int)(strstr(start, "\n\n\n") - start), start);
}

/* The legend is prose, so each of its characters is tried, and each that it leaves out. */
Test(reference, gives_the_default_legend) {
    static const char *const meanings[][2] = {{"free", "\"blocked\":[],\"avoid\":[],\"fen"},
                                              {"wall", "\"blocked\":[\"b1\"]"},
                                              {"from", "\"from\":\"b1\""},
                                              {"to", "\"to\":\"b1\""}};
    const char *legend = strstr(section_of("Drawn boards"), "Characters");
    for (int character = '!'; character <= '~'; character++) {
        const char *entry = strstr(legend, text_of("`%c`", character));
        const struct asked asked =
            ask(text_of("/square/position?grid=.../.%%%02X.", character), NULL);
        if (entry == NULL || character == '`') {
            cr_expect(asked.status != 200 || strchr("KQRBNPkqrbnp", character), "%c", character);
            continue;
        }
        const char *line = text_of("%.*s", (int)strcspn(entry, "\n"), entry);
        size_t i = 0;
        while (i < COUNT(meanings) && strcmp(strrchr(line, ' ') + 1, meanings[i][0]) != 0) {
            i++;
        }
        cr_expect(i < COUNT(meanings) && strstr(asked.body, meanings[i][1]), "%s: %s", line,
                  asked.body);
    }
}

/* The error for an unknown item lists the real ones, with those that are no parameters first. */
Test(reference, gives_the_items_of_read) {
    const char *section = section_of("Questions that span lines");
    const char *error = ask("/knight/distance?read=nonsense", "1").body;
    struct span items = span_after(span_of(strstr(error, "It takes ")), strlen("It takes "));
    size_t count = 0;
    for (struct span item; !span_is(item = span_trim(span_cut(&items, ',')), "from"); count++) {
        const char *quoted = text_of("`%.*s`", (int)item.size, item.at);
        REQUIRE(item.size > 0 && (span_has(item, ' ') || strstr(section, quoted)), "%s", quoted);
    }
    cr_expect_geq(count, 3);
}
