#include "values/output.h"

#include "values/readers.h"

static bool choose_format(const struct arguments *arguments, struct span accept,
                          struct format_offer offer, enum format *format, struct problem *problem) {
    struct span name;
    if (arguments_get(arguments, P_FORMAT, &name)) {
        return read_choice(name, P_FORMAT, format, problem);
    }
    if (arguments_giving(arguments, ONLY(P_FIELD)) != NULL) {
        *format = FORMAT_VALUE;
        return true;
    }
    if (!accept_negotiate(span_trim(accept), offer, format)) {
        return fail(problem, NOT_ACCEPTABLE, NULL,
                    "Accept is \"%s\", but this answer comes as application/json, text/plain or "
                    "image/svg+xml. Accept one of them, or give format.",
                    excerpt_of(accept).text);
    }
    return true;
}

static bool read_field(struct span name, const struct route *route, enum field *field,
                       struct problem *problem) {
    struct name_list names = {""};
    for (const enum field *each = route->kind->fields; *each != NO_FIELD; each++) {
        if (span_is_word(span_trim(name), fields[*each].name)) {
            *field = *each;
            return true;
        }
        name_list_add(&names, fields[*each].name);
    }
    return fail(problem, BAD_PARAMETER, "field", "The answer of %s has %s; not \"%s\".",
                route->path, names.text, excerpt_of(name).text);
}

static bool check_countable(enum field field, struct problem *problem) {
    const enum shape shape = fields[field].shape;
    if (shape == SHAPE_MAP) {
        return fail(problem, BAD_PARAMETER, "format",
                    "count gives the length of a list, but a map is a table. To count the cells "
                    "that a piece can get to, ask for reach.");
    }
    if (!shape_is_list(shape) && shape != SHAPE_BIG_COUNT) {
        return fail(problem, BAD_PARAMETER, "format",
                    "count gives the length of a list, and %s is none. Use format=value, or "
                    "choose a list with field.",
                    fields[field].name);
    }
    return true;
}

static bool check_grid(const struct route *route, struct problem *problem) {
    const enum field field = route->kind->bare;
    if (route->hexagonal || (fields[field].role != ROLE_MAP && fields[field].role != ROLE_TOUR)) {
        return fail(problem, BAD_PARAMETER, "format",
                    "format=grid is for a map or a tour on squares. Use format=value.");
    }
    return true;
}

static bool choose_walk(const struct route *route, enum field *walk, struct problem *problem) {
    for (const enum field *each = route->kind->fields; *each != NO_FIELD; each++) {
        const struct field_row *row = &fields[*each];
        if (!route->hexagonal && row->shape == SHAPE_CELLS &&
            (row->role == ROLE_PATH || row->role == ROLE_TOUR)) {
            *walk = *each;
            return true;
        }
    }
    return fail(problem, BAD_PARAMETER, "format",
                "format=directions is for a path, a trip or a tour on squares. Use format=value.");
}

static bool choose_field(const struct arguments *arguments, struct output *output,
                         struct problem *problem) {
    const struct route *route = arguments->route;
    const bool is_bare = output->format == FORMAT_VALUE || output->format == FORMAT_COUNT;
    struct span name;
    output->field = is_bare || output->format == FORMAT_GRID ? route->kind->bare : NO_FIELD;
    if (!arguments_get(arguments, P_FIELD, &name)) {
        return true;
    }
    if (!is_bare) {
        return fail(problem, BAD_PARAMETER, "field",
                    "field goes with format=value or format=count, or with no format.");
    }
    return read_field(name, route, &output->field, problem);
}

bool output_choose(const struct arguments *arguments, struct span accept, struct format_offer offer,
                   struct output *output, struct problem *problem) {
    output->is_batch = offer.is_batch;
    if (!choose_format(arguments, accept, offer, &output->format, problem) ||
        !choose_field(arguments, output, problem)) {
        return false;
    }
    if (output->format == FORMAT_JSON && offer.usual == FORMAT_JSON_LINES) {
        output->format = FORMAT_JSON_LINES;
    }
    if ((output->format == FORMAT_COUNT && !check_countable(output->field, problem)) ||
        (output->format == FORMAT_DIRECTIONS &&
         !choose_walk(arguments->route, &output->field, problem)) ||
        (output->format == FORMAT_GRID && !check_grid(arguments->route, problem))) {
        return false;
    }
    output_complete(output, arguments->route->kind);
    return true;
}
