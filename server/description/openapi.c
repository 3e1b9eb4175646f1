/* The rows of the tables as OpenAPI's schemas, parameters and paths: a path for each question on
 * each lattice, and one for each page. The service itself answers the examples, so they cannot be
 * wrong. */

#include "description/description.h"
#include "dispatch/dispatch.h"

/* ---- Parameters and schemas ---- */

/* An empty word stands for a value that no request can give. */
static json_t *choice_schema(const char *const *words) {
    json_t *choices = json_array();
    for (; *words != NULL; words++) {
        if (**words != '\0') {
            json_array_append_new(choices, json_string(*words));
        }
    }
    return FILL("choice", {"choices", choices});
}

/* The schemas in prose.yaml, for a query and for JSON, which has further ways to write some types.
 * A type without one is a string, or is made from its row. */
static const struct {
    const char *query, *json, *hex_json;
} type_schemas[] = {
    [TYPE_CELL] = {"Cell", "Square", "Cell"},
    [TYPE_CELLS] = {"CellList", "Squares", "Hexagons"},
    [TYPE_PIECES] = {"Occupants", "OccupantsOrText", "OccupantsOrText"},
    [TYPE_COORDINATE] = {"Coordinate", "Coordinate", NULL},
    [TYPE_VECTORS] = {NULL, "Leap", "Leap"},
    [TYPE_GRID] = {NULL, "Drawing", "Drawing"},
};

/* A default is stated only where to give it changes nothing, since some clients send them all. */
static json_t *parameter_schema(enum parameter parameter, bool hexagonal, bool in_json) {
    const struct parameter_row *row = &parameters[parameter];
    const struct identifier name = name_of("", row->name, "");
    if (row->type < sizeof type_schemas / sizeof *type_schemas) {
        const char *json =
            hexagonal ? type_schemas[row->type].hex_json : type_schemas[row->type].json;
        const char *named = in_json ? json : type_schemas[row->type].query;
        if (named != NULL) {
            return reference_to("schemas", named);
        }
    }
    if (row->type == TYPE_FLAG) {
        /* openapi-typescript makes a property required if its default stands in place. */
        return row->usual ? define("schemas", name.text, FILL("flag", {"default", json_true()}))
                          : COPY("flag");
    }
    if (row->type == TYPE_NUMBER) {
        json_t *number = FILL("number", {"least", json_integer(row->least)},
                              {"most", row->most <= INT32_MAX ? json_integer(row->most) : NULL},
                              {"default", row->usual != 0 ? json_integer(row->usual) : NULL});
        if (row->word != NULL) {
            number = FILL("numberOrWord", {"number", number}, {"word", json_string(row->word)});
        }
        return define("schemas", name.text, number);
    }
    if (row->type == TYPE_CHOICE) {
        return define("schemas", name.text, choice_schema(row->choices));
    }
    if (row->type == TYPE_BOARD && hexagonal) {
        json_t *names = json_array();
        for (size_t i = 0; keima_hex_board(i) != NULL; i++) {
            json_array_append_new(names, json_string(keima_hex_board(i)->name));
        }
        return define("schemas", "HexBoard", FILL("hexBoard", {"names", names}));
    }
    if (row->type == TYPE_BOARD) {
        return reference_to("schemas", "Board");
    }
    const bool is_words = row->type == TYPE_TEXT && parameter_is_list(parameter);
    return is_words ? define("schemas", "Words", COPY("words")) : COPY("textField");
}

/* An example's text, in the type that the parameter's schema gives. */
static json_t *typed(const struct parameter_row *row, struct span text) {
    if (row->type == TYPE_NUMBER || row->type == TYPE_FLAG) {
        return json_loadb(text.at, text.size, JSON_DECODE_ANY, NULL);
    }
    if (row->type != TYPE_CELLS && row->type != TYPE_PIECES) {
        return json_stringn(text.at, text.size);
    }
    json_t *list = json_array();
    while (text.size > 0) {
        const struct span item = span_cut(&text, ',');
        json_array_append_new(list, json_stringn(item.at, item.size));
    }
    return list;
}

/* The pieces whose routes take all of a set as their own options; null if none does. */
static json_t *pieces_taking(parameter_set options) {
    json_t *names = NULL;
    for (size_t i = 0; i < named_piece_count; i++) {
        if ((options & ~named_pieces[i].options) == 0) {
            names = names == NULL ? json_array() : names;
            json_array_append_new(names, json_string(named_pieces[i].name));
        }
    }
    return names;
}

/* It is spelled out in each path, since Swagger UI misses a path's references in the first
 * operation that is opened, and could then send no request. */
static json_t *piece_parameter(void) {
    json_t *schema = define("schemas", "Piece", FILL("choice", {"choices", pieces_taking(0)}));
    return FILL("pieceParameter", {"schema", schema},
                {"example", json_string(named_pieces[0].name)});
}

static json_t *optional_parameter(enum parameter parameter, bool hexagonal) {
    const struct parameter_row *row = &parameters[parameter];
    const bool differs = hexagonal && (row->type == TYPE_BOARD || row->hex_example != NULL);
    const char *example = differs && row->hex_example != NULL ? row->hex_example : row->example;
    return define("parameters", differs ? name_of("hex", row->name, "").text : row->name,
                  FILL("optionalParameter", {"name", json_string(row->name)},
                       {"help", json_string(row->help)}, {"example", json_string(example)},
                       {"topic", json_string(topic_title(row->topic))},
                       {"pieces", pieces_taking(ONLY(parameter))},
                       {"schema", parameter_schema(parameter, hexagonal, false)}));
}

static json_t *example_parameter(enum parameter parameter, const struct route *route,
                                 struct span example) {
    const struct parameter_row *row = &parameters[parameter];
    /* On squares, coordinates or the marks of a drawn board may stand in for cells. */
    const bool has_stand_in =
        !route->hexagonal && (row->type == TYPE_CELL || row->type == TYPE_CELLS);
    const bool is_required = set_has(route->kind->needs, parameter) && !has_stand_in;
    return FILL("exampleParameter", {"name", json_string(row->name)},
                {"required", is_required ? json_true() : NULL}, {"help", json_string(row->help)},
                {"example", typed(row, example)},
                {"schema", parameter_schema(parameter, route->hexagonal, false)});
}

static const char *const field_templates[] = {
    [SHAPE_NUMBER] = "numberField",      [SHAPE_REAL] = "realField",
    [SHAPE_TRUTH] = "truthField",        [SHAPE_COLOR] = "colorField",
    [SHAPE_BIG_COUNT] = "textField",     [SHAPE_TEXT] = "textField",
    [SHAPE_BOARD] = "textField",         [SHAPE_CELL] = "cellField",
    [SHAPE_CELLS] = "cellsField",        [SHAPE_PIECES] = "piecesField",
    [SHAPE_ROWS] = "rowsField",          [SHAPE_GAME_MOVES] = "gameMovesField",
    [SHAPE_HISTORY] = "historyField",    [SHAPE_MAP] = "mapField",
    [SHAPE_HEX_CELLS] = "hexCellsField",
};

static json_t *field_schema(const struct field_row *row) {
    json_t *schema = json_pack("{ss}", "description", row->help);
    json_object_update_new(schema, row->choices != NULL ? choice_schema(row->choices)
                                                        : COPY(field_templates[row->shape]));
    if (row->may_be_null) {
        json_object_set_new(schema, "type",
                            json_pack("[Os]", json_object_get(schema, "type"), "null"));
    }
    if (row->may_be_null && row->choices != NULL) {
        json_array_append_new(json_object_get(schema, "enum"), json_null());
    }
    return schema;
}

static json_t *answer_schema(const struct question_kind *kind) {
    json_t *required = json_array();
    json_t *properties = json_object();
    for (const enum field *field = kind->fields; *field != NO_FIELD; field++) {
        if ((kind->optional & FIELD_BIT(*field)) == 0) {
            json_array_append_new(required, json_string(fields[*field].name));
        }
        json_object_set_new(properties, fields[*field].name, field_schema(&fields[*field]));
    }
    return define("schemas", name_of("", kind->name, "").text,
                  FILL("object", {"required", required}, {"properties", properties}));
}

static void define_problem_schema(void) {
    json_t *codes = json_array();
    struct buffer table = {0};
    for (const struct problem_kind *kind = problem_kinds; kind < problem_kinds + PROBLEM_CODE_COUNT;
         kind++) {
        const char *meaning = look_up("problemMeanings", kind->code);
        json_array_append_new(codes, json_string(kind->code));
        buffer_printf(&table, "| %u | `%s` | %s |\n", kind->status, kind->code,
                      meaning == NULL ? kind->title : meaning);
    }
    json_t *schema = define("schemas", "Problem", FILL("problem", {"codes", codes}));
    json_decref(define(
        "responses", "Failed",
        FILL("failed", {"schema", schema}, {"rows", json_stringn(table.bytes, table.size)})));
    buffer_free(&table);
}

/* ---- Paths ---- */

/* The values of an example, as a query has them. */
struct sample {
    parameter_set given;
    struct span values[PARAMETER_COUNT];
};

static const char *lattice_prefix(bool hexagonal) {
    return hexagonal ? "Hex" : "";
}

/* A path of the description: one route, or the same question of every piece. */
struct endpoint {
    const struct service *service;
    const struct route *route; /* the first */
    const char *name;          /* of its operations */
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
    json_t *properties = json_object();
    FOR_EACH_PARAMETER(each, added) {
        json_object_set_new(properties, parameters[each].name,
                            parameter_schema(each, hexagonal, true));
    }
    json_t *schema = FILL("object", {"properties", properties});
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

/* The example as JSON, as a form and as a spreadsheet. A form lists only the example's fields,
 * since Swagger UI makes up a value for each. */
static json_t *request_body(const struct endpoint *endpoint) {
    const struct route *route = endpoint->route;
    struct sample sample = endpoint->sample;
    if (sample.given == 0) { /* a body must hold something; in either game, b1 has a move */
        sample.given = set_has(route->parameters, P_BOARD) ? ONLY(P_BOARD) : ONLY(P_FROM);
        sample.values[P_BOARD] = span_of("6");
        sample.values[P_FROM] = span_of("b1");
    }
    json_t *question = json_object();
    json_t *form = json_object();
    struct buffer header = {0};
    struct buffer row = {0};
    FOR_EACH_PARAMETER(each, sample.given) {
        const char *name = parameters[each].name;
        const struct span text = sample.values[each];
        const char *comma = header.size == 0 ? "" : ",";
        const char *quote = span_has(text, ',') ? "\"" : "";
        json_object_set_new(question, name, typed(&parameters[each], text));
        json_object_set_new(form, name,
                            FILL("formField", {"example", json_stringn(text.at, text.size)}));
        buffer_printf(&header, "%s%s", comma, name);
        buffer_printf(&row, "%s%s%.*s%s", comma, quote, (int)text.size, text.at, quote);
    }
    json_t *lines =
        json_sprintf("%.*s\n%.*s\n", (int)header.size, header.bytes, (int)row.size, row.bytes);
    char *line = json_dumps(question, JSON_COMPACT);
    json_t *body =
        FILL("requestBody", {"schema", question_schema(endpoint)}, {"question", question},
             {"jsonLine", json_string(line)}, {"formFields", form}, {"lines", lines});
    free(line);
    buffer_free(&header);
    buffer_free(&row);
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

/* The question's own come first, and the coordinates that stand in for cells last. */
static json_t *add_optional(json_t *list, parameter_set set, const struct route *route) {
    const parameter_set own = set & (route->kind->needs | route->kind->options);
    const parameter_set coordinates = set_on_topic(set & ~own, TOPIC_QUESTION);
    const parameter_set groups[] = {own, set & ~own & ~coordinates, coordinates};
    for (size_t i = 0; i < sizeof groups / sizeof *groups; i++) {
        FOR_EACH_PARAMETER(each, groups[i]) {
            json_array_append_new(list, optional_parameter(each, route->hexagonal));
        }
    }
    return list;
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

/* The path lists the parameters that GET and POST take alike. The example's are not among them,
 * since GET may require them; and only POST takes those of files. The marks are laid over it all.
 */
static json_t *path_item(const struct endpoint *endpoint, json_t *shared, json_t *marks) {
    const struct route *route = endpoint->route;
    const struct sample *sample = &endpoint->sample;
    const parameter_set of_post = sample->given | set_on_topic(endpoint->parameters, TOPIC_FILE);
    json_t *of_get = json_array();
    FOR_EACH_PARAMETER(each, sample->given) {
        json_array_append_new(of_get, example_parameter(each, route, sample->values[each]));
    }
    struct reply reply = reply_to(endpoint->service, endpoint->target);
    json_t *item = FILL(
        "question", {"name", json_string(endpoint->name)},
        {"summary", json_string(route->kind->summary)}, {"tag", json_string(tag_of(route))},
        {"description", json_string(look_up("questionNotes", route->kind->name))},
        {"parameters", add_optional(shared, endpoint->parameters & ~of_post, route)},
        {"getParameters", of_get}, {"postParameters", add_optional(json_array(), of_post, route)},
        {"schema", answer_schema(route->kind)},
        {"bare", json_string(fields[route->kind->bare].name)},
        {"target", json_string(endpoint->target)},
        {"answer", json_loadb(reply_bytes(&reply).at, reply_bytes(&reply).size, 0, NULL)},
        {"requestBody", request_body(endpoint)});
    json_object_update_recursive(item, marks);
    json_decref(marks);
    reply_free(&reply);
    return item;
}

/* A founding route has its own path. The first piece's route stands for every piece's. */
static void describe_question(json_t *paths, const struct service *service,
                              const struct route *route) {
    const struct question_kind *kind = route->kind;
    const char *template = route->hexagonal ? kind->hex_path : kind->square_path;
    const struct identifier general = name_of(lattice_prefix(route->hexagonal), kind->name, "");
    const struct example example = route_example(route);
    struct endpoint endpoint = {service, route, look_up("ownPaths", route->path), route->parameters,
                                .target = example.text};
    struct span query = span_of(example.text);
    for (span_cut(&query, '?'); query.size > 0;) {
        struct span value = span_cut(&query, '&');
        const enum parameter parameter = parameter_named(span_cut(&value, '='), route->parameters);
        if (parameter == NO_PARAMETER) {
            errx(EXIT_FAILURE, "the example of %s has an unknown parameter", route->path);
        }
        endpoint.sample.given |= ONLY(parameter);
        endpoint.sample.values[parameter] = value;
    }
    if (endpoint.name != NULL) {
        json_t *marks =
            FILL("ownPath", {"summary", json_string(kind->summary)},
                 {"piece", json_string(route->piece->name)}, {"template", json_string(template)},
                 {"general", json_string(general.text)});
        json_object_set_new(paths, route->path, path_item(&endpoint, json_array(), marks));
    }
    if (route->piece == NULL || route->piece == named_pieces) {
        endpoint.name = general.text;
        endpoint.parameters = parameters_of_kind(&service->routes, route);
        json_t *shared = json_pack("[o*]", route->piece == NULL ? NULL : piece_parameter());
        json_t *marks = FILL("generalPath", {"question", json_string(kind->name)},
                             {"needs", names_of(kind->needs)},
                             {"options", names_of(kind->options & endpoint.parameters)},
                             {"formats", formats_of(&endpoint)});
        json_object_set_new(paths, template, path_item(&endpoint, shared, marks));
    }
}

static json_t *page_item(const struct service *service, const struct page *page) {
    struct reply reply = reply_to(service, page->path);
    json_t *unchanged = reply.caching == CACHE_NEVER ? NULL : COPY("notModified");
    reply_free(&reply);
    const char *type = strcmp(page->media_type, "application/json") == 0 ? "object" : "string";
    return FILL("page", {"name", json_string(page->name)}, {"summary", json_string(page->summary)},
                {"content", json_pack("{s{s{ss}}}", page->media_type, "schema", "type", type)},
                {"notModified", unchanged});
}

json_t *describe_paths(const struct service *service) {
    json_t *paths = json_object();
    const struct routes *routes = &service->routes;
    for (const struct route *route = routes->at; route < routes->at + routes->count; route++) {
        if (route->kind != NULL) {
            describe_question(paths, service, route);
        } else if (route->page->name != NULL) {
            json_object_set_new(paths, route->path, page_item(service, route->page));
        }
    }
    define_problem_schema();
    return paths;
}
