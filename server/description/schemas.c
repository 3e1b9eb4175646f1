/* The rows of the tables as OpenAPI's parameters and schemas. */
#include "description/description.h"

#include "schema/problem.h"

static json_t *number_schema(const struct parameter_row *row) {
    json_t *number = FILL("number", {"least", json_integer(row->least)},
                          {"most", row->most <= INT32_MAX ? json_integer(row->most) : NULL},
                          {"default", row->usual != 0 ? json_integer(row->usual) : NULL});
    if (row->word == NULL) {
        return number;
    }
    return FILL("numberOrWord", {"number", number}, {"word", json_string(row->word)});
}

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

static json_t *hex_board_schema(void) {
    json_t *names = json_array();
    for (size_t i = 0; keima_hex_board(i) != NULL; i++) {
        json_array_append_new(names, json_string(keima_hex_board(i)->name));
    }
    return define("schemas", "HexBoard", FILL("hexBoard", {"names", names}));
}

/* The schemas that are only named here stand in prose.yaml. A default is stated only where to give
 * it changes nothing, since some clients send them all. */
static json_t *query_schema(const struct parameter_row *row, bool hexagonal) {
    const struct name name = name_of("", row->name, "");
    switch (row->type) {
    case TYPE_FLAG:
        /* openapi-typescript makes a property required if its default stands in place. */
        return row->usual ? define("schemas", name.text, FILL("flag", {"default", json_true()}))
                          : COPY("flag");
    case TYPE_NUMBER:
        return define("schemas", name.text, number_schema(row));
    case TYPE_CHOICE:
        return define("schemas", name.text, choice_schema(row->choices));
    case TYPE_CELLS:
        return schema_named("CellList");
    case TYPE_PIECES:
        return schema_named("Occupants");
    case TYPE_COORDINATE:
        return schema_named("Coordinate");
    case TYPE_BOARD:
        return hexagonal ? hex_board_schema() : schema_named("Board");
    case TYPE_CELL:
        return schema_named("Cell");
    case TYPE_FEN:
    case TYPE_GRID:
    case TYPE_BETZA:
    case TYPE_VECTORS:
        break;
    case TYPE_TEXT:
        if (parameter_is_list((enum parameter)(row - parameters))) {
            return define("schemas", "Words", COPY("words"));
        }
        break;
    }
    return json_pack("{ss}", "type", "string");
}

/* JSON has further ways to write some types. */
static json_t *json_schema(const struct parameter_row *row, bool hexagonal) {
    switch (row->type) {
    case TYPE_CELL:
        return schema_named(hexagonal ? "Cell" : "Square");
    case TYPE_CELLS:
        return schema_named(hexagonal ? "Hexagons" : "Squares");
    case TYPE_VECTORS:
        return schema_named("Leap");
    case TYPE_GRID:
        return schema_named("Drawing");
    case TYPE_PIECES:
        return schema_named("OccupantsOrText");
    case TYPE_FLAG:
    case TYPE_NUMBER:
    case TYPE_CHOICE:
    case TYPE_COORDINATE:
    case TYPE_BOARD:
    case TYPE_FEN:
    case TYPE_BETZA:
    case TYPE_TEXT:
        break;
    }
    return query_schema(row, hexagonal);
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

/* The pieces whose routes alone take it; null if it is no piece's own. */
static json_t *pieces_taking(enum parameter parameter) {
    json_t *names = NULL;
    for (size_t i = 0; i < named_piece_count; i++) {
        if (set_has(named_pieces[i].options, parameter)) {
            names = names == NULL ? json_array() : names;
            json_array_append_new(names, json_string(named_pieces[i].name));
        }
    }
    return names;
}

json_t *piece_parameter(void) {
    json_t *names = json_array();
    for (size_t i = 0; i < named_piece_count; i++) {
        json_array_append_new(names, json_string(named_pieces[i].name));
    }
    json_t *schema = define("schemas", "Piece", FILL("choice", {"choices", names}));
    return define(
        "parameters", "piece",
        FILL("pieceParameter", {"schema", schema}, {"example", json_string(named_pieces[0].name)}));
}

json_t *optional_parameter(enum parameter parameter, bool hexagonal) {
    const struct parameter_row *row = &parameters[parameter];
    const bool differs = hexagonal && (row->type == TYPE_BOARD || row->hex_example != NULL);
    const char *example = differs && row->hex_example != NULL ? row->hex_example : row->example;
    return define("parameters", differs ? name_of("hex", row->name, "").text : row->name,
                  FILL("optionalParameter", {"name", json_string(row->name)},
                       {"help", json_string(row->help)}, {"example", json_string(example)},
                       {"topic", json_string(topic_title(row->topic))},
                       {"pieces", pieces_taking(parameter)},
                       {"schema", query_schema(row, hexagonal)}));
}

/* On squares, coordinates or the marks of a drawn board may stand in for cells. */
static bool is_required(enum parameter parameter, const struct route *route) {
    const enum value_type type = parameters[parameter].type;
    const bool has_stand_in = !route->hexagonal && (type == TYPE_CELL || type == TYPE_CELLS);
    return set_has(route->kind->needs, parameter) && !has_stand_in;
}

json_t *example_parameter(enum parameter parameter, const struct route *route,
                          struct span example) {
    const struct parameter_row *row = &parameters[parameter];
    return FILL("exampleParameter", {"name", json_string(row->name)},
                {"required", is_required(parameter, route) ? json_true() : NULL},
                {"help", json_string(row->help)}, {"example", typed(row, example)},
                {"schema", query_schema(row, route->hexagonal)});
}

json_t *json_properties(parameter_set set, bool hexagonal) {
    json_t *properties = json_object();
    FOR_EACH_PARAMETER(each, set) {
        json_object_set_new(properties, parameters[each].name,
                            json_schema(&parameters[each], hexagonal));
    }
    return FILL("object", {"properties", properties});
}

json_t *form_properties(const struct sample *sample) {
    json_t *properties = json_object();
    FOR_EACH_PARAMETER(each, sample->given) {
        const struct span text = sample->values[each];
        json_object_set_new(properties, parameters[each].name,
                            FILL("formField", {"example", json_stringn(text.at, text.size)}));
    }
    return properties;
}

json_t *json_example(const struct sample *sample) {
    json_t *question = json_object();
    FOR_EACH_PARAMETER(each, sample->given) {
        json_object_set_new(question, parameters[each].name,
                            typed(&parameters[each], sample->values[each]));
    }
    return question;
}

json_t *spreadsheet_example(const struct sample *sample) {
    struct buffer header = {0};
    struct buffer row = {0};
    FOR_EACH_PARAMETER(each, sample->given) {
        const struct span text = sample->values[each];
        const char *comma = each == set_first(sample->given) ? "" : ",";
        const char *quote = span_has(text, ',') ? "\"" : "";
        buffer_printf(&header, "%s%s", comma, parameters[each].name);
        buffer_printf(&row, "%s%s%.*s%s", comma, quote, (int)text.size, text.at, quote);
    }
    json_t *file = json_sprintf("%.*s\n%.*s\n", (int)header.size, buffer_span(&header).at,
                                (int)row.size, buffer_span(&row).at);
    buffer_free(&header);
    buffer_free(&row);
    return file;
}

static const char *template_for(enum shape shape) {
    switch (shape) {
    case SHAPE_NUMBER:
        return "numberField";
    case SHAPE_REAL:
        return "realField";
    case SHAPE_TRUTH:
        return "truthField";
    case SHAPE_COLOR:
        return "colorField";
    case SHAPE_BIG_COUNT:
    case SHAPE_TEXT:
    case SHAPE_BOARD:
        return "textField";
    case SHAPE_CELL:
        return "cellField";
    case SHAPE_CELLS:
        return "cellsField";
    case SHAPE_PIECES:
        return "piecesField";
    case SHAPE_ROWS:
        return "rowsField";
    case SHAPE_GAME_MOVES:
        return "gameMovesField";
    case SHAPE_HISTORY:
        return "historyField";
    case SHAPE_MAP:
        return "mapField";
    case SHAPE_HEX_CELLS:
        return "hexCellsField";
    }
    return NULL;
}

static json_t *field_schema(const struct field_row *row) {
    json_t *schema = json_pack("{ss}", "description", row->help);
    json_object_update_new(schema, row->choices != NULL ? choice_schema(row->choices)
                                                        : COPY(template_for(row->shape)));
    if (row->may_be_null) {
        json_object_set_new(schema, "type",
                            json_pack("[Os]", json_object_get(schema, "type"), "null"));
    }
    if (row->may_be_null && row->choices != NULL) {
        json_array_append_new(json_object_get(schema, "enum"), json_null());
    }
    return schema;
}

json_t *answer_schema(const struct question_kind *kind) {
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

void define_problem_schema(void) {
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
