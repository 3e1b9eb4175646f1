/* Questions in JSON: one, an array of them, or JSON Lines. jansson is given one at a time, and only
 * after its size is known, because a tree can take 77 times the memory of its text. Each value is
 * then spelled as a query would have it, so that every type has one reader. */
#include "files/body.h"

#include "files/columns.h"

#include <jansson.h>
#include <math.h>

enum {
    MAX_JSON_VALUES = 100000,
    MAX_DEPTH = 32,
    /* What jansson may need while it parses: its token buffer doubles, and strings are copied. */
    BYTES_PER_BYTE = 4,
    BYTES_PER_VALUE = 256
};

struct json_extent {
    size_t size, values, depth;
};

/* Measures the object that the text begins with. It checks nothing: that is left to jansson. */
static struct json_extent measure(struct span text) {
    struct json_extent extent = {.size = text.size, .values = 1};
    size_t depth = 0;
    bool just_opened = false;
    for (size_t at = 0; at < text.size; at++) {
        const char byte = text.at[at];
        if (is_blank(byte)) {
            continue;
        }
        const bool closes = byte == '}' || byte == ']';
        extent.values += byte == ',' || (just_opened && !closes);
        just_opened = byte == '{' || byte == '[';
        if (byte == '"') {
            for (at++; at < text.size && text.at[at] != '"'; at++) {
                at += text.at[at] == '\\';
            }
        } else if (just_opened && ++depth > extent.depth) {
            extent.depth = depth;
        } else if (closes && --depth == 0) {
            extent.size = at + 1;
            break;
        }
    }
    return extent;
}

/* Any whole number will do: 5, 5.0 or 1e9. */
static bool spell_number(const json_t *value, struct buffer *out) {
    if (json_is_integer(value)) {
        buffer_add_number(out, json_integer_value(value));
        return true;
    }
    const double real = json_real_value(value);
    const double ceiling = (double)NUMBER_CEILING;
    const double bounded = fmax(-ceiling, fmin(real, ceiling));
    buffer_add_number(out, (int64_t)bounded);
    return json_is_real(value) && (double)(int64_t)bounded == bounded;
}

static bool is_cell(enum parameter parameter) {
    return parameters[parameter].type == TYPE_CELL || parameters[parameter].type == TYPE_CELLS;
}

/* A string, or an array of cells. In a grid each is one character, a digit or -1. */
static bool spell_row(const json_t *row, enum parameter parameter, struct buffer *out) {
    if (json_is_string(row)) {
        buffer_add(out, json_string_value(row), json_string_length(row));
        return true;
    }
    for (size_t i = 0; i < json_array_size(row); i++) {
        const json_t *cell = json_array_get(row, i);
        const struct span text = {json_string_value(cell), json_string_length(cell)};
        const double number = json_number_value(cell);
        const bool is_in_range = parameter == P_NUMBERS || (number >= -1 && number <= 9);
        uint32_t character;
        buffer_add_text(out, i == 0 ? "" : ",");
        if (text.size > 0 && utf8_decode(text, &character) == text.size) {
            buffer_add_span(out, text);
        } else if (!is_in_range || !spell_number(cell, out)) {
            return false;
        }
    }
    return json_array_size(row) > 0;
}

static bool spell_words(const json_t *array, struct buffer *out) {
    for (size_t i = 0; i < json_array_size(array); i++) {
        const json_t *word = json_array_get(array, i);
        if (!json_is_string(word)) {
            return false;
        }
        buffer_add_text(out, i == 0 ? "" : ",");
        buffer_add(out, json_string_value(word), json_string_length(word));
    }
    return true;
}

/* One question's object, on its way into arguments. */
struct json_reading {
    const json_t *object;
    struct arguments *arguments;
    struct problem *problem;
};

/* Under any other notation, a list such as [5,4] may be meant as one cell or as two. */
static bool are_cells_indexed(const struct json_reading *reading) {
    const json_t *own = json_object_get(reading->object, parameter_name(P_NOTATION));
    struct span notation = span_of(json_is_string(own) ? json_string_value(own) : "");
    if (own == NULL || json_is_null(own)) {
        arguments_get(reading->arguments, P_NOTATION, &notation);
    }
    return span_is_word(span_trim(notation), parameters[P_NOTATION].choices[NOTATION_INDEX]);
}

static bool spell(const struct json_reading *reading, const json_t *value, enum parameter parameter,
                  struct buffer *out) {
    if (json_is_string(value)) {
        buffer_add(out, json_string_value(value), json_string_length(value));
        return true;
    }
    if (parameters[parameter].type == TYPE_GRID) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            if (!spell_row(json_array_get(value, i), parameter, out)) {
                return false;
            }
            buffer_add_char(out, '\n');
        }
        return json_is_array(value);
    }
    if (is_word_list(parameter) && json_is_array(value)) {
        return spell_words(value, out);
    }
    if (is_cell(parameter) && json_is_number(value)) {
        return are_cells_indexed(reading) && spell_number(value, out);
    }
    if (json_is_array(value) || is_cell(parameter)) {
        const bool is_pair = (is_cell(parameter) || parameters[parameter].type == TYPE_VECTORS) &&
                             json_array_size(value) == 2 &&
                             spell_number(json_array_get(value, 0), out);
        buffer_add_char(out, ',');
        return is_pair && spell_number(json_array_get(value, 1), out);
    }
    if (json_is_boolean(value)) {
        buffer_add_text(out, json_is_true(value) ? "true" : "false");
        return true;
    }
    return spell_number(value, out);
}

static bool read_value(const struct json_reading *reading, const json_t *value,
                       enum parameter parameter) {
    struct arguments *arguments = reading->arguments;
    struct problem *problem = reading->problem;
    const char *name = parameter_name(parameter);
    struct buffer *store = arguments_open(arguments, parameter, problem);
    if (store == NULL) {
        return false;
    }
    if (value == NULL || spell(reading, value, parameter, store)) {
        return arguments_close(arguments, parameter, problem);
    }
    if (is_cell(parameter)) {
        return fail(problem, BAD_CELL, name,
                    "%s has a value that is not a cell. In JSON a cell is \"e4\" or [5,4], and a "
                    "list is one string or an array of cells, such as [[5,4]].",
                    name);
    }
    if (parameters[parameter].type == TYPE_GRID) {
        return fail(problem, BAD_PARAMETER, name,
                    "In JSON %s is a string, an array of strings, or a matrix in which each "
                    "cell is %s.",
                    parameter == P_GRID ? "a grid" : name,
                    parameter == P_GRID ? "one digit or character, or -1" : "a whole number");
    }
    return fail(problem, BAD_PARAMETER, name,
                "%s has a JSON value of the wrong type. Give a string, a whole number, true or "
                "false, or leave it out.",
                name);
}

static bool read_member(const struct json_reading *reading, const json_t *value,
                        enum parameter parameter) {
    if (json_is_null(value)) {
        return true;
    }
    const bool is_one_vector =
        parameters[parameter].type == TYPE_VECTORS && json_is_number(json_array_get(value, 0));
    if (!parameter_is_list(parameter) || !json_is_array(value) || is_one_vector) {
        return read_value(reading, value, parameter);
    }
    /* An empty array is one empty value, so that it still wins over the query. */
    size_t index = 0;
    do {
        if (!read_value(reading, json_array_get(value, index), parameter)) {
            return false;
        }
    } while (++index < json_array_size(value));
    return true;
}

static bool read_members(json_t *object, struct arguments *arguments, struct problem *problem) {
    const struct json_reading reading = {object, arguments, problem};
    for (void *member = json_object_iter(object); member != NULL;
         member = json_object_iter_next(object, member)) {
        struct span name = span_of(json_object_iter_key(member));
        enum parameter parameter;
        if (!span_is(name, "_") &&
            !(arguments_find(arguments, name, &parameter, problem) &&
              read_member(&reading, json_object_iter_value(member), parameter))) {
            return false;
        }
    }
    return true;
}

void advise_on_quoting(struct problem *problem) {
    problem_add_hint(problem, "JSON needs double quotes, and a shell may have taken them. On "
                              "Windows, write them as \" inside double quotes, or send a file.");
}

static bool fail_to_parse(const json_error_t *error, struct span text, struct memory_quota *quota,
                          struct problem *problem) {
    switch (json_error_code(error)) {
    case json_error_out_of_memory:
        return fail_for_memory(problem, quota);
    case json_error_numeric_overflow:
        return fail(problem, OVER_LIMIT, NULL, "A number is past the limit of 10^15: %s.",
                    error->text);
    case json_error_duplicate_key:
        return fail(problem, BAD_PARAMETER, NULL, "A parameter is given more than once: %s.",
                    error->text);
    default:
        fail(problem, BAD_BODY, NULL,
             "The JSON is malformed: %s, at line %d, column %d of the question.", error->text,
             error->line, error->column);
        if (span_has(text, ':') && !span_has(text, '"')) {
            advise_on_quoting(problem);
        }
        return false;
    }
}

/* Reads the object at the start of the text, and leaves what follows it and any blanks. */
static bool read_object(struct span *text, struct arguments *arguments, struct problem *problem) {
    if (!span_starts_with(*text, "{")) {
        return fail(problem, BAD_BODY, NULL, "A question is a JSON object, but \"%s\" stands here.",
                    excerpt_of(*text).text);
    }
    const struct json_extent extent = measure(*text);
    if (extent.depth > MAX_DEPTH) {
        return fail(problem, BAD_BODY, NULL, "The JSON is nested deeper than any question.");
    }
    if (extent.values > MAX_JSON_VALUES) {
        return fail(problem, OVER_LIMIT, NULL,
                    "One JSON question holds at most 100,000 values. Send a longer list as one "
                    "string, such as \"1,2 3,4\".");
    }
    struct memory_quota *quota = arguments->copies.quota;
    const size_t tree_size = extent.size * BYTES_PER_BYTE + extent.values * BYTES_PER_VALUE;
    if (!quota_charge(quota, tree_size)) {
        return fail_for_memory(problem, quota);
    }
    json_error_t error;
    json_t *object = json_loadb(text->at, extent.size, JSON_REJECT_DUPLICATES, &error);
    bool read = object != NULL ? read_members(object, arguments, problem)
                               : fail_to_parse(&error, *text, quota, problem);
    json_decref(object);
    quota_refund(quota, tree_size);
    *text = span_trim_start(span_after(*text, extent.size));
    return read;
}

static bool expect_end(struct span rest, struct problem *problem) {
    rest = span_trim(rest);
    if (rest.size > 0) {
        return fail(problem, BAD_BODY, NULL,
                    "\"%s\" follows the end of the JSON. Put several questions in one array, or "
                    "each on its own line with no comma.",
                    excerpt_of(rest).text);
    }
    return true;
}

bool json_question_read(struct span text, struct arguments *arguments, struct problem *problem) {
    text = span_trim_start(text);
    return read_object(&text, arguments, problem) && expect_end(text, problem);
}

struct span json_cut_object(struct span *rest) {
    const struct span object = {rest->at, measure(*rest).size};
    *rest = span_after(*rest, object.size);
    return object;
}

/* ---- Batches ---- */

enum {
    STEPS_PER_QUESTION = 200,
    STEPS_PER_BYTE = 8
};

static bool pass(struct json_batch *batch, const char *mark) {
    batch->rest = span_trim_start(batch->rest);
    if (!span_starts_with(batch->rest, mark)) {
        return false;
    }
    batch->rest = span_trim_start(span_after(batch->rest, strlen(mark)));
    return true;
}

static enum next next_element(struct batch_reader *reader, struct span *text,
                              struct problem *problem) {
    struct json_batch *batch = (struct json_batch *)reader;
    if (pass(batch, "]")) {
        return expect_end(batch->rest, problem) ? NEXT_END : NEXT_FAULT;
    }
    if (batch->count > 0 && !pass(batch, ",")) {
        fail(problem, BAD_BODY, NULL, "A comma or ] must follow each question of a batch.");
        return NEXT_FAULT;
    }
    *text = json_cut_object(&batch->rest);
    batch->count++;
    return NEXT_QUESTION;
}

static enum next next_line(struct batch_reader *reader, struct span *text,
                           struct problem *problem) {
    (void)problem;
    struct json_batch *batch = (struct json_batch *)reader;
    batch->rest = span_trim_start(batch->rest);
    if (batch->rest.size == 0) {
        return NEXT_END;
    }
    batch->latest = batch->rest.at;
    *text = json_cut_object(&batch->rest);
    batch->count++;
    return NEXT_QUESTION;
}

static bool parse(struct batch_reader *reader, struct span text, struct problem *problem) {
    struct arguments *arguments = reader->arguments;
    arguments->given = 0;
    budget_spend(reader->parser->budget, STEPS_PER_QUESTION + text.size * STEPS_PER_BYTE);
    if (!json_question_read(text, arguments, problem)) {
        return false;
    }
    const char *name = parameter_name(set_first(arguments->given & ~arguments->route->columns));
    if (name != NULL) {
        return fail(problem, BAD_PARAMETER, name,
                    "%s is not for one question of a batch. Give it in the query.", name);
    }
    return parse_question(reader->parser, arguments, problem);
}

static void locate(const struct batch_reader *reader, struct problem *problem) {
    const struct json_batch *batch = (const struct json_batch *)reader;
    if (batch->count > 0) {
        problem->index = batch->count - 1;
    }
    if (batch->latest != NULL) {
        problem->line = batch_line_at(reader, batch->latest);
    }
}

void json_batch_open(struct json_batch *batch) {
    batch->rest = batch->reader.body;
    batch->reader.next = pass(batch, "[") ? next_element : next_line;
    batch->reader.parse = parse;
    batch->reader.locate = locate;
}
