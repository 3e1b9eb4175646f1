#include "description/schemas.h"

#include "schema/problem.h"

static json_t *of_type(const char *type) {
    return json_pack("{ss}", "type", type);
}

static json_t *described(json_t *schema, json_t *description) {
    json_t *whole = json_pack("{so}", "description", description);
    json_object_update_new(whole, schema);
    return whole;
}

/* A default is stated only where to give it changes nothing, since some clients send them all. */
static json_t *flag_schema(const struct parameter_row *row) {
    return FILL("flag", {"default", row->usual ? json_true() : NULL});
}

static json_t *number_schema(const struct parameter_row *row) {
    return FILL("number", {"least", json_integer(row->least)},
                {"most", row->most <= INT32_MAX ? json_integer(row->most) : NULL},
                {"default", row->usual != 0 ? json_integer(row->usual) : NULL});
}

static json_t *choice_schema(const struct parameter_row *row) {
    json_t *choices = json_array();
    for (const char *const *choice = row->choices; *choice != NULL; choice++) {
        if (**choice != '\0') {
            json_array_append_new(choices, json_string(*choice));
        }
    }
    return FILL("choice", {"choices", choices});
}

/* The schemas that are named here stand in prose.yaml. */
static json_t *query_schema(const struct parameter_row *row, bool hexagonal) {
    const struct name name = name_of("", row->name, "");
    switch (row->type) {
    case TYPE_FLAG:
        return define("schemas", name.text, flag_schema(row));
    case TYPE_NUMBER:
        return define("schemas", name.text, number_schema(row));
    case TYPE_CHOICE:
        return define("schemas", name.text, choice_schema(row));
    case TYPE_CELLS:
        return schema_named("Cells");
    case TYPE_COORDINATE:
        return schema_named("Coordinate");
    case TYPE_BOARD:
        return schema_named(hexagonal ? "HexBoard" : "Board");
    case TYPE_CELL:
    case TYPE_FEN:
    case TYPE_GRID:
    case TYPE_PIECES:
    case TYPE_BETZA:
    case TYPE_VECTORS:
    case TYPE_TEXT:
        break;
    }
    return of_type("string");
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
    case TYPE_FEN:
    case TYPE_GRID:
    case TYPE_PIECES:
    case TYPE_BETZA:
    case TYPE_FLAG:
    case TYPE_NUMBER:
    case TYPE_CHOICE:
    case TYPE_COORDINATE:
    case TYPE_BOARD:
    case TYPE_TEXT:
        break;
    }
    return query_schema(row, hexagonal);
}

static json_t *example_of(enum parameter parameter) {
    const struct parameter_row *row = &parameters[parameter];
    if (row->type == TYPE_NUMBER || row->type == TYPE_FLAG) {
        return json_loads(row->example, JSON_DECODE_ANY, NULL);
    }
    if (!parameter_is_list(parameter)) {
        return json_string(row->example);
    }
    json_t *list = json_array();
    for (struct span rest = span_of(row->example); rest.size > 0;) {
        const struct span item = span_cut(&rest, ',');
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
    const bool is_hex_board = hexagonal && row->type == TYPE_BOARD;
    return define("parameters", is_hex_board ? name_of("hex", row->name, "").text : row->name,
                  FILL("optionalParameter", {"name", json_string(row->name)},
                       {"help", json_string(row->help)}, {"example", json_string(row->example)},
                       {"pieces", pieces_taking(parameter)},
                       {"schema", query_schema(row, hexagonal)}));
}

/* On squares, coordinates or the marks of a drawn board may stand in for cells. */
static bool is_required(enum parameter parameter, const struct route *route) {
    const enum value_type type = parameters[parameter].type;
    const bool has_stand_in = !route->hexagonal && (type == TYPE_CELL || type == TYPE_CELLS);
    return set_has(route->kind->needs, parameter) && !has_stand_in;
}

json_t *example_parameter(enum parameter parameter, const struct route *route) {
    const struct parameter_row *row = &parameters[parameter];
    return FILL("exampleParameter", {"name", json_string(row->name)},
                {"required", is_required(parameter, route) ? json_true() : NULL},
                {"help", json_string(row->help)}, {"example", example_of(parameter)},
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

json_t *form_properties(parameter_set set) {
    json_t *properties = json_object();
    FOR_EACH_PARAMETER(each, set) {
        json_object_set_new(properties, parameters[each].name,
                            FILL("formField", {"example", json_string(parameters[each].example)}));
    }
    return properties;
}

json_t *json_example(parameter_set set) {
    json_t *question = json_object();
    FOR_EACH_PARAMETER(each, set) {
        json_object_set_new(question, parameters[each].name, example_of(each));
    }
    return question;
}

static const char *template_for(enum shape shape) {
    switch (shape) {
    case SHAPE_NUMBER:
        return "numberField";
    case SHAPE_TRUTH:
        return "truthField";
    case SHAPE_COLOR:
        return "colorField";
    case SHAPE_BOARD:
    case SHAPE_TEXT:
        return "textField";
    case SHAPE_CELL:
        return "cellField";
    case SHAPE_PIECES:
    case SHAPE_CELLS:
        return "cellsField";
    case SHAPE_ROWS:
        return "rowsField";
    case SHAPE_MAP:
        return "mapField";
    case SHAPE_HEX_CELLS:
        return "hexCellsField";
    }
    return NULL;
}

static json_t *field_schema(const struct field_row *row) {
    json_t *schema = fill(template_for(row->shape), &(struct blank){0});
    if (row->may_be_null) {
        json_object_set_new(schema, "type",
                            json_pack("[Os]", json_object_get(schema, "type"), "null"));
    }
    return described(schema, json_string(row->help));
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
