/* Every parameter, by its row alone, means the same in every kind of body. */
#include "server/ask.h"

#include "files/columns.h"
#include "support/random.h"

/* A fault must be the same too, but for its place in the batch. */
static const char *outcome_of(const char *target, const char *body) {
    const struct asked asked = ask(target, body);
    const char *detail = strstr(asked.body, "\"detail\"");
    return asked.status == 200 ? asked.body
                               : text_of("%.*s", (int)(detail - asked.body), asked.body);
}

static bool adds_pieces(const struct route *route) {
    return route->piece != NULL && set_has(route->parameters, P_NUMBER);
}

/* The route's example, without the parameter. */
static const char *target_without(const struct route *route, enum parameter parameter,
                                  const char *format) {
    const char *target = text_of("%s?format=%s", route->path, format);
    /* Without a limit, a batch as text would leave the ways out. */
    if (adds_pieces(route) && set_has(route->parameters & ~ONLY(parameter), P_LIMIT)) {
        target = text_of("%s&limit=3", target);
    }
    for (struct span rest = span_of(options_of(route)); rest.size > 0;) {
        const struct span pair = span_cut(&rest, '&');
        if (!span_starts_with(pair, text_of("%s=", parameter_name(parameter)))) {
            target = text_of("%s&%.*s", target, (int)pair.size, pair.at);
        }
    }
    FOR_EACH_PARAMETER(each, route->kind->needs & ~ONLY(parameter)) {
        if (each != P_CELLS || parameter != P_NUMBERS) {
            target = text_of("%s&%s=%s", target, parameter_name(each), example_of(each, route));
        }
    }
    return target;
}

static bool check_parameter(const struct route *route, enum parameter parameter) {
    const char *name = parameter_name(parameter);
    const char *value = example_of(parameter, route);
    const char *target = target_without(route, parameter, "text");
    const char *expected = outcome_of(text_of("%s&%s=%s", target, name, value), NULL);
    const char *object = text_of("{\"%s\":\"%s\"}", name, value);
    const char *bodies[] = {object, text_of("[%s]", object), text_of("%s=%s", name, value),
                            text_of("id,%s\n1,\"%s\"", name, value)};
    for (size_t i = 0; i < COUNT(bodies); i++) {
        const char *outcome = outcome_of(target, bodies[i]);
        REQUIRE(strcmp(outcome, expected) == 0, "%s with %s gave %s", target, bodies[i], outcome);
    }
    if (parameters[parameter].topic != TOPIC_NOTATION) {
        const char *outcome = outcome_of(text_of("%s&read=%s", target, name), value);
        REQUIRE(strcmp(outcome, expected) == 0, "%s by read=%s gave %s", target, name, outcome);
    }
    return expected[0] != '{';
}

/* Of the pieces, only those that have parameters of their own. */
static const struct route *next_route(size_t *index) {
    const struct route *route;
    do {
        route = question_route((*index)++);
    } while (route != NULL && route->piece != NULL && route->piece->options == 0);
    return route;
}

Test(every_body, gives_each_parameter_as_the_query_does) {
    parameter_set answered = 0;
    parameter_set tried = 0;
    const struct route *route;
    limit_work(3000000);
    for (size_t i = 0; (route = next_route(&i)) != NULL;) {
        FOR_EACH_PARAMETER(each, route->parameters & route->columns) {
            if (parameters[each].type != TYPE_COORDINATE) { /* one alone is no cell */
                tried |= ONLY(each);
                answered |= check_parameter(route, each) ? ONLY(each) : 0;
            }
        }
    }
    cr_expect_eq(answered, tried, "never answered: %s", parameter_names(tried & ~answered).text);
}

/* Made up, misspelt by one letter too many, or blank. */
static const char *wrong_heading(uint64_t *seed, const char *name, int kind) {
    const int place = random_below(seed, (int)strlen(name) + 1);
    const char letter = "jqvz"[random_below(seed, 4)];
    if (kind == 0) {
        return text_of("%cx%c", letter, 'a' + random_below(seed, 26));
    }
    return kind == 1 ? text_of("%.*s%c%s", place, name, letter, name + place) : "";
}

Test(every_body, a_column_under_a_wrong_heading_gives_the_same_answer_or_an_error) {
    uint64_t seed = 29;
    parameter_set tried = 0;
    parameter_set mattered = 0;
    const struct route *route;
    limit_work(3000000);
    for (size_t i = 0; (route = next_route(&i)) != NULL;) {
        FOR_EACH_PARAMETER(each, route->parameters & route->columns) {
            struct question usual_question;
            question_set_defaults(&usual_question, route);
            cr_expect(could_be_value(span_of(example_of(each, route)), each, &usual_question), "%s",
                      parameter_name(each));
            const bool is_pictured = parameters[each].topic == TOPIC_PICTURE;
            const char *target = target_without(route, each, is_pictured ? "svg" : "json");
            /* One harmless column makes the line a header. */
            const char *known = each == P_COORDINATES ? "orientation" : "coordinates";
            const char *usual = each == P_COORDINATES ? "white" : "true";
            const char separator = ",;\t|"[random_below(&seed, 4)];
            const char *row = text_of("%s%c\"%s\"", usual, separator, example_of(each, route));
            const char *name = parameter_name(each);
            const struct asked right =
                ask(target, text_of("%s%c%s\n%s", known, separator, name, row));
            const struct asked without = ask(target, text_of("%s\n%s", known, usual));
            if (right.status != 200 || strcmp(right.body, without.body) == 0) {
                continue;
            }
            mattered |= without.status == 200 ? ONLY(each) : 0;
            tried |= ONLY(each);
            for (int kind = 0; kind < 3; kind++) {
                const char *body =
                    text_of("%s%c%s\n%s", known, separator, wrong_heading(&seed, name, kind), row);
                const struct asked wrong = ask(target, body);
                cr_expect(wrong.status == 400 || strcmp(wrong.body, right.body) == 0,
                          "%s drops a column of %s", target, body);
            }
        }
    }
    cr_expect_geq(__builtin_popcountll(mattered), 20, "of %s, only %s could be dropped",
                  parameter_names(tried).text, parameter_names(mattered).text);
}
