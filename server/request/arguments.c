#include "request/arguments.h"

void arguments_init(struct arguments *arguments, const struct route *route,
                    const struct arguments *fallback, struct account *account) {
    arguments->route = route;
    arguments->fallback = fallback;
    arguments->given = 0;
    arguments->scalars = arguments->blocked = arguments->stops =
        (struct buffer){.account = account};
}

void arguments_clear(struct arguments *arguments) {
    arguments->given = 0;
    arguments->scalars.size = arguments->blocked.size = arguments->stops.size = 0;
}

void arguments_free(struct arguments *arguments) {
    buffer_free(&arguments->scalars);
    buffer_free(&arguments->blocked);
    buffer_free(&arguments->stops);
}

bool arguments_find(const struct arguments *arguments, struct span name, enum parameter *parameter,
                    struct problem *problem) {
    const struct route *route = arguments->route;
    const uint32_t known = route_parameters(route);
    if (parameter_find(name, known, parameter)) {
        return true;
    }
    const struct excerpt shown = excerpt_of(name);
    return fail(problem, BAD_PARAMETER, shown.text,
                "%s has no parameter \"%s\". It takes %s. Try %s", route->path, shown.text,
                parameter_list_of(known).text, route_example(route).text);
}

static struct buffer *store_of(struct arguments *arguments, enum parameter parameter) {
    return parameter == P_BLOCKED ? &arguments->blocked
           : parameter == P_STOPS ? &arguments->stops
                                  : &arguments->scalars;
}

struct buffer *arguments_open(struct arguments *arguments, enum parameter parameter,
                              struct problem *problem) {
    struct buffer *store = store_of(arguments, parameter);
    if (set_has(arguments->given, parameter)) {
        if (store == &arguments->scalars) {
            fail(problem, BAD_PARAMETER, parameter_name(parameter),
                 "%s is given more than once. Only blocked and stops may be repeated.",
                 parameter_name(parameter));
            return NULL;
        }
        buffer_add_char(store, LIST_BREAK);
    }
    arguments->given |= ONLY(parameter);
    arguments->places[parameter].start = (uint32_t)store->size;
    return store;
}

bool arguments_close(struct arguments *arguments, enum parameter parameter,
                     struct problem *problem) {
    const struct buffer *store = store_of(arguments, parameter);
    if (store->failed) {
        return fail_for_memory(problem, store->account);
    }
    struct span value = span_after(buffer_span(store), arguments->places[parameter].start);
    arguments->places[parameter].size = (uint32_t)value.size;
    return !span_has(value, '\0') || fail(problem, BAD_PARAMETER, parameter_name(parameter),
                                          "%s holds a NUL character.", parameter_name(parameter));
}

const struct arguments *arguments_giving(const struct arguments *arguments, uint32_t set) {
    while (arguments != NULL && (arguments->given & set) == 0) {
        arguments = arguments->fallback;
    }
    return arguments;
}

bool arguments_get(const struct arguments *arguments, enum parameter parameter, struct span *text) {
    arguments = arguments_giving(arguments, ONLY(parameter));
    if (arguments == NULL) {
        return false;
    }
    if (parameter == P_BLOCKED || parameter == P_STOPS) {
        *text = buffer_span(parameter == P_BLOCKED ? &arguments->blocked : &arguments->stops);
    } else {
        *text = span_after(buffer_span(&arguments->scalars), arguments->places[parameter].start);
        text->size = arguments->places[parameter].size;
    }
    return true;
}
