/* OpenAPI's paths: one for each question on each lattice, and one for each page. The service itself
 * answers the examples, so they cannot be wrong. */

#include "description/description.h"
#include "dispatch/dispatch.h"

#include <err.h>
#include <stdlib.h>

/* A path of the description: one route, or the same question of every piece. */
struct endpoint {
    const struct service *service;
    const struct route *route; /* the first */
    const char *path, *name;
    bool is_general; /* rather than one piece's own path beside the template */
    parameter_set parameters;
    const char *target;   /* a request that works */
    struct sample sample; /* its query */
};

/* What any piece's route takes. */
static parameter_set parameters_of_kind(const struct routes *routes, const struct route *like) {
    parameter_set set = 0;
    for (const struct route *route = routes->at; route < routes->at + routes->count; route++) {
        if (route->kind == like->kind && route->hexagonal == like->hexagonal) {
            set |= route->parameters;
        }
    }
    return set;
}

static parameter_set without_files(parameter_set set) {
    return set & ~set_on_topic(set, TOPIC_FILE);
}

/* What every question on the lattice takes, or every one that names a piece. One that refuses a
 * parameter does not take it away from the others. */
static parameter_set common_parameters(const struct routes *routes, bool hexagonal,
                                       bool of_pieces) {
    parameter_set set = ~UINT64_C(0);
    for (const struct route *route = routes->at; route < routes->at + routes->count; route++) {
        if (route->kind != NULL && route->hexagonal == hexagonal &&
            (route->piece != NULL || !of_pieces)) {
            set &= parameters_of_kind(routes, route) | route->kind->refuses;
        }
    }
    return without_files(set);
}

/* Defines a question as another, which takes the inherited parameters, and the rest. */
static json_t *extend_question(const char *name, bool hexagonal, parameter_set added,
                               json_t *base) {
    json_t *schema = json_properties(added, hexagonal);
    if (base != NULL) {
        schema = FILL("extension", {"base", base}, {"more", schema});
    }
    return define("schemas", name_of(lattice_prefix(hexagonal), name, "Question").text, schema);
}

/* A question extends a common schema only if it takes all that is in it. */
static json_t *question_schema(const struct endpoint *endpoint) {
    const struct routes *routes = &endpoint->service->routes;
    const struct route *route = endpoint->route;
    const bool hexagonal = route->hexagonal;
    const parameter_set taken = without_files(parameters_of_kind(routes, route));
    const parameter_set of_boards = common_parameters(routes, hexagonal, false);
    const parameter_set of_pieces = common_parameters(routes, hexagonal, true);
    parameter_set inherited = 0;
    json_t *schema = NULL;
    if ((of_boards & ~taken) == 0) {
        schema = extend_question("board", hexagonal, of_boards, NULL);
        inherited = of_boards;
    }
    if (route->piece != NULL && (of_pieces & ~taken) == 0) {
        schema = extend_question("piece", hexagonal, of_pieces & ~inherited, schema);
        inherited = of_pieces;
    }
    const parameter_set own = taken & ~inherited;
    return own == 0 ? schema : extend_question(route->kind->name, hexagonal, own, schema);
}

/* A body must hold something, even for a question that needs nothing. */
static struct sample body_sample(const struct endpoint *endpoint) {
    if (endpoint->sample.given != 0) {
        return endpoint->sample;
    }
    if (!set_has(endpoint->route->parameters, P_BOARD)) {
        /* A piece that can move stands there in either game. */
        return (struct sample){ONLY(P_FROM), {[P_FROM] = span_of("b1")}};
    }
    return (struct sample){ONLY(P_BOARD), {[P_BOARD] = span_of("6")}};
}

static json_t *request_body(const struct endpoint *endpoint) {
    const struct route *route = endpoint->route;
    const struct sample sample = body_sample(endpoint);
    json_t *question = json_example(&sample);
    char *line = json_dumps(question, JSON_COMPACT);
    json_t *body =
        FILL("requestBody", {"schema", question_schema(endpoint)}, {"question", question},
             {"jsonLine", json_string(line)}, {"formFields", form_properties(&sample)},
             {"lines", spreadsheet_example(&sample)});
    free(line);
    return define("requestBodies",
                  name_of(lattice_prefix(route->hexagonal), route->kind->name, "Request").text,
                  body);
}

static struct reply any_reply_to(const struct service *service, const char *target) {
    const struct request request = service_route(service, "GET", span_of(target), NULL);
    return dispatch(service, &request, (struct allowance){.steps = FULL_STEPS});
}

static struct reply reply_to(const struct service *service, const char *target) {
    const struct reply reply = any_reply_to(service, target);
    if (reply.status != 200) {
        errx(EXIT_FAILURE, "%s gets %.*s", target, (int)reply_bytes(&reply).size,
             reply_bytes(&reply).at);
    }
    return reply;
}

static json_t *answer_to(const struct service *service, const char *target) {
    struct reply reply = reply_to(service, target);
    json_t *answer = json_loadb(reply_bytes(&reply).at, reply_bytes(&reply).size, 0, NULL);
    reply_free(&reply);
    return answer;
}

/* The question's own come first. */
static json_t *add_optional(json_t *list, parameter_set set, const struct route *route) {
    const parameter_set own = set & (route->kind->needs | route->kind->options);
    FOR_EACH_PARAMETER(each, own) {
        json_array_append_new(list, optional_parameter(each, route->hexagonal));
    }
    const parameter_set coordinates = set_on_topic(set & ~own, TOPIC_QUESTION);
    FOR_EACH_PARAMETER(each, set & ~own & ~coordinates) {
        json_array_append_new(list, optional_parameter(each, route->hexagonal));
    }
    FOR_EACH_PARAMETER(each, coordinates) {
        json_array_append_new(list, optional_parameter(each, route->hexagonal));
    }
    return list;
}

/* Those that GET and POST take alike. The example's are not among them, since GET may require them,
 * and only POST takes those of files. */
static json_t *shared_parameters(const struct endpoint *endpoint) {
    json_t *list = json_array();
    if (strcmp(endpoint->path, endpoint->route->path) != 0) {
        json_array_append_new(list, piece_parameter());
    }
    return add_optional(list, without_files(endpoint->parameters) & ~endpoint->sample.given,
                        endpoint->route);
}

static json_t *get_parameters(const struct endpoint *endpoint) {
    const struct sample *sample = &endpoint->sample;
    json_t *list = json_array();
    FOR_EACH_PARAMETER(each, sample->given) {
        json_array_append_new(list, example_parameter(each, endpoint->route, sample->values[each]));
    }
    return list;
}

static json_t *post_parameters(const struct endpoint *endpoint) {
    const parameter_set files = set_on_topic(endpoint->parameters, TOPIC_FILE);
    return add_optional(json_array(), endpoint->sample.given | files, endpoint->route);
}

static const char *tag_of(const struct route *route) {
    if (route->hexagonal) {
        return "hex";
    }
    return span_starts_with(span_of(route->path), "/square/") ? "squares" : "pieces";
}

static json_t *names_of(parameter_set set) {
    json_t *names = json_array();
    FOR_EACH_PARAMETER(each, set) {
        json_array_append_new(names, json_string(parameters[each].name));
    }
    return names;
}

static const char *template_of(const struct route *route) {
    return route->hexagonal ? route->kind->hex_path : route->kind->square_path;
}

static struct name general_name(const struct route *route) {
    return name_of(lattice_prefix(route->hexagonal), route->kind->name, "");
}

/* The operations of a piece's own path say which are the general ones. */
static json_t *own_path_marks(const struct route *route) {
    const struct name name = general_name(route);
    return FILL("ownPath", {"summary", json_string(route->kind->summary)},
                {"piece", json_string(route->piece->name)},
                {"template", json_string(template_of(route))}, {"general", json_string(name.text)});
}

/* Those in which the example is answered. */
static json_t *formats_of(const struct endpoint *endpoint) {
    json_t *formats = json_array();
    for (const char *const *format = parameters[P_FORMAT].choices; *format != NULL; format++) {
        json_t *target = json_sprintf("%s%cformat=%s", endpoint->target,
                                      endpoint->sample.given == 0 ? '?' : '&', *format);
        struct reply reply = any_reply_to(endpoint->service, json_string_value(target));
        if (reply.status == 200) {
            json_array_append_new(formats, json_string(*format));
        }
        reply_free(&reply);
        json_decref(target);
    }
    return formats;
}

static json_t *general_marks(const struct endpoint *endpoint) {
    const struct question_kind *kind = endpoint->route->kind;
    return FILL("generalPath", {"question", json_string(kind->name)},
                {"needs", names_of(kind->needs)},
                {"options", names_of(kind->options & endpoint->parameters)},
                {"formats", formats_of(endpoint)});
}

static void add_endpoint(const struct endpoint *endpoint) {
    const struct route *route = endpoint->route;
    json_t *item = FILL(
        "question", {"name", json_string(endpoint->name)},
        {"summary", json_string(route->kind->summary)}, {"tag", json_string(tag_of(route))},
        {"description", json_string(look_up("questionNotes", route->kind->name))},
        {"parameters", shared_parameters(endpoint)}, {"getParameters", get_parameters(endpoint)},
        {"postParameters", post_parameters(endpoint)}, {"schema", answer_schema(route->kind)},
        {"bare", json_string(fields[route->kind->bare].name)},
        {"target", json_string(endpoint->target)},
        {"answer", answer_to(endpoint->service, endpoint->target)},
        {"requestBody", request_body(endpoint)});
    json_t *marks = endpoint->is_general ? general_marks(endpoint) : own_path_marks(route);
    json_object_update_recursive(item, marks);
    json_decref(marks);
    document_add_path(endpoint->path, item);
}

static struct sample sample_in(struct span target, const struct route *route) {
    struct sample sample = {0};
    for (span_cut(&target, '?'); target.size > 0;) {
        struct span value = span_cut(&target, '&');
        const enum parameter parameter = parameter_named(span_cut(&value, '='), route->parameters);
        if (parameter == NO_PARAMETER) {
            errx(EXIT_FAILURE, "the example of %s has an unknown parameter", route->path);
        }
        sample.given |= ONLY(parameter);
        sample.values[parameter] = value;
    }
    return sample;
}

static void describe_question(const struct service *service, const struct route *route) {
    const struct example example = route_example(route);
    struct endpoint endpoint = {service,
                                route,
                                route->path,
                                .parameters = route->parameters,
                                .target = example.text,
                                .sample = sample_in(span_of(example.text), route)};
    endpoint.name = look_up("ownPaths", route->path);
    if (endpoint.name != NULL) {
        add_endpoint(&endpoint);
    }
    if (route->piece == NULL || route->piece == named_pieces) {
        const struct name name = general_name(route);
        endpoint.is_general = true;
        endpoint.path = template_of(route);
        endpoint.name = name.text;
        endpoint.parameters = parameters_of_kind(&service->routes, route);
        add_endpoint(&endpoint);
    }
}

static void describe_page(const struct service *service, const struct page *page) {
    struct reply reply = reply_to(service, page->path);
    const bool is_json = strcmp(page->media_type, "application/json") == 0;
    json_t *content =
        json_pack("{s{s{ss}}}", page->media_type, "schema", "type", is_json ? "object" : "string");
    json_t *unchanged = NULL;
    if (reply.caching != CACHE_NEVER) {
        unchanged = COPY("notModified");
    }
    document_add_path(page->path, FILL("page", {"name", json_string(page->name)},
                                       {"summary", json_string(page->summary)},
                                       {"content", content}, {"notModified", unchanged}));
    reply_free(&reply);
}

void describe_paths(const struct service *service) {
    const struct routes *routes = &service->routes;
    for (const struct route *route = routes->at; route < routes->at + routes->count; route++) {
        if (route->kind != NULL) {
            describe_question(service, route);
        } else if (route->page->name != NULL) {
            describe_page(service, route->page);
        }
    }
}
