#include "request/json_values.h"

/* Any whole number will do: 5, 5.0 or 1e9. */
static bool spell_number(const json_t *value, struct buffer *out) {
    if (json_is_integer(value)) {
        buffer_add_number(out, json_integer_value(value));
        return true;
    }
    const double real = json_real_value(value);
    const double ceiling = (double)NUMBER_CEILING;
    const double bounded = real > ceiling ? ceiling : real < -ceiling ? -ceiling : real;
    buffer_add_number(out, (int64_t)bounded);
    return json_is_real(value) && (double)(int64_t)bounded == bounded;
}

static bool spell_pair(const json_t *array, struct buffer *out) {
    if (json_array_size(array) != 2 || !spell_number(json_array_get(array, 0), out)) {
        return false;
    }
    buffer_add_char(out, ',');
    return spell_number(json_array_get(array, 1), out);
}

static bool is_cell(enum parameter parameter) {
    return set_has(ONLY(P_FROM) | ONLY(P_TO) | ONLY(P_CELL) | ONLY(P_STOPS) | ONLY(P_BLOCKED),
                   parameter);
}

static bool spell(const json_t *value, enum parameter parameter, struct buffer *out) {
    if (json_is_string(value)) {
        buffer_add(out, json_string_value(value), json_string_length(value));
        return true;
    }
    if (json_is_array(value) || is_cell(parameter)) {
        return (is_cell(parameter) || parameter == P_LEAP) && spell_pair(value, out);
    }
    if (json_is_boolean(value)) {
        buffer_add_text(out, json_is_true(value) ? "true" : "false");
        return true;
    }
    return spell_number(value, out);
}

static bool read_value(const json_t *value, enum parameter parameter, struct arguments *arguments,
                       struct problem *problem) {
    const char *name = parameter_name(parameter);
    struct buffer *store = arguments_open(arguments, parameter, problem);
    if (store == NULL) {
        return false;
    }
    if (value == NULL || spell(value, parameter, store)) {
        return arguments_close(arguments, parameter, problem);
    }
    if (is_cell(parameter)) {
        return fail(problem, BAD_CELL, name,
                    "%s has a value that is not a cell. In JSON a cell is \"e4\" or [5,4], and a "
                    "list is one string or an array of cells, such as [[5,4]].",
                    name);
    }
    return fail(problem, BAD_PARAMETER, name,
                "%s has a JSON value of the wrong type. Give a string, a whole number, true or "
                "false, or leave it out.",
                name);
}

static bool read_member(const json_t *value, enum parameter parameter, struct arguments *arguments,
                        struct problem *problem) {
    if ((parameter != P_BLOCKED && parameter != P_STOPS) || !json_is_array(value)) {
        return read_value(value, parameter, arguments, problem);
    }
    /* An empty array is one empty value, so that it still wins over the query. */
    size_t index = 0;
    do {
        if (!read_value(json_array_get(value, index), parameter, arguments, problem)) {
            return false;
        }
    } while (++index < json_array_size(value));
    return true;
}

bool json_values_read(json_t *object, struct arguments *arguments, struct problem *problem) {
    for (void *member = json_object_iter(object); member != NULL;
         member = json_object_iter_next(object, member)) {
        struct span name = span_of(json_object_iter_key(member));
        enum parameter parameter;
        if (!span_is(name, "_") &&
            !(arguments_find(arguments, name, &parameter, problem) &&
              read_member(json_object_iter_value(member), parameter, arguments, problem))) {
            return false;
        }
    }
    return true;
}
