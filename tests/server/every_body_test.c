/* Every parameter, by its row alone, means the same in every kind of body. */
#include "server/ask.h"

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
static const char *target_without(const struct route *route, enum parameter parameter) {
    const char *target = text_of("%s?format=text", route->path);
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
    const char *target = target_without(route, parameter);
    const char *expected = outcome_of(text_of("%s&%s=%s", target, name, value), NULL);
    const char *object = text_of("{\"%s\":\"%s\"}", name, value);
    const char *bodies[] = {object, text_of("[%s]", object), text_of("%s=%s", name, value),
                            text_of("id,%s\n1,\"%s\"", name, value)};
    const bool is_column = parameter != P_NUMBER || adds_pieces(route);
    for (size_t i = 0; i < COUNT(bodies) - !is_column; i++) {
        const char *outcome = outcome_of(target, bodies[i]);
        REQUIRE(strcmp(outcome, expected) == 0, "%s with %s gave %s", target, bodies[i], outcome);
    }
    if (parameters[parameter].topic != TOPIC_NOTATION) {
        const char *outcome = outcome_of(text_of("%s&read=%s", target, name), value);
        REQUIRE(strcmp(outcome, expected) == 0, "%s by read=%s gave %s", target, name, outcome);
    }
    return expected[0] != '{';
}

Test(every_body, gives_each_parameter_as_the_query_does) {
    parameter_set answered = 0;
    parameter_set tried = 0;
    limit_work(3000000);
    for (size_t i = 0; question_route(i) != NULL; i++) {
        const struct route *route = question_route(i);
        if (route->piece != NULL && route->piece->options == 0) {
            continue;
        }
        FOR_EACH_PARAMETER(each, route->parameters & route->columns) {
            if (parameters[each].type != TYPE_COORDINATE) { /* one alone is no cell */
                tried |= ONLY(each);
                answered |= check_parameter(route, each) ? ONLY(each) : 0;
            }
        }
    }
    cr_expect_eq(answered, tried, "never answered: %s", parameter_names(tried & ~answered).text);
}
