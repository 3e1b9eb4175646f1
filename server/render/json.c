/* jansson writes each run of plain fields. Lists are written between the runs directly, since a
 * tree with a node for each of a million cells costs far more than finding them. */
#include "render/json.h"

#include "render/render.h"
#include "render/words.h"
#include "routes.h"

static int add_to_buffer(const char *bytes, size_t size, void *out) {
    buffer_add(out, bytes, size);
    return 0;
}

void json_write(struct buffer *out, json_t *value, size_t flags) {
    if (value == NULL || json_dump_callback(value, add_to_buffer, out, JSON_COMPACT | flags) != 0) {
        out->failed = true;
    }
    json_decref(value);
}

struct writer {
    struct buffer *out;
    const struct question *question;
    json_t *run; /* plain fields that are not written yet */
    bool begun;
};

static void begin_member(struct writer *writer) {
    buffer_add_char(writer->out, writer->begun ? ',' : '{');
    writer->begun = true;
}

static void flush_run(struct writer *writer) {
    if (writer->run != NULL) {
        begin_member(writer);
        json_write(writer->out, writer->run, JSON_EMBED);
        writer->run = NULL;
    }
}

static void add_to_run(struct writer *writer, const char *name, json_t *value) {
    if (writer->run == NULL) {
        writer->run = json_object();
    }
    if (json_object_set_new_nocheck(writer->run, name, value) != 0) {
        writer->out->failed = true;
    }
}

static json_t *cell_value(const struct question *question, keima_cell cell) {
    return json_string_nocheck(cell_name(question, cell, answers_in_numbers(question)).text);
}

static json_t *plain_value(const struct question *question, const struct field *field) {
    if (field->is_null) {
        return json_null();
    }
    switch (field->shape) {
    case SHAPE_NUMBER:
        return json_integer(field->number);
    case SHAPE_TRUTH:
        return json_boolean(field->number);
    case SHAPE_COLOR:
        return json_string(color_name((keima_color)field->number));
    case SHAPE_TEXT:
        return json_string(field->text);
    default:
        return cell_value(question, field->cell);
    }
}

static void write_cells(struct buffer *out, const struct question *question, keima_cells cells) {
    buffer_add_text(out, cells.count == 0 ? "[" : "[\"");
    say_cells(out, question, cells, "\",\"");
    buffer_add_text(out, cells.count == 0 ? "]" : "\"]");
}

static void write_paths(struct buffer *out, const struct question *question,
                        const keima_paths *paths) {
    buffer_add_char(out, '[');
    for (size_t i = 0; i < listed_path_count(paths); i++) {
        buffer_add_text(out, i == 0 ? "" : ",");
        write_cells(out, question, listed_path(paths, i));
    }
    buffer_add_char(out, ']');
}

static json_t *hex_cell_value(const struct question *question, keima_cell cell) {
    int64_t q;
    int64_t r;
    keima_color color;
    if (keima_cell_axial(question->position.board, cell, &q, &r) != KEIMA_OK ||
        keima_cell_color(question->position.board, cell, &color) != KEIMA_OK) {
        return NULL;
    }
    return json_pack("{so sI sI ss}", "cell", cell_value(question, cell), "q", (json_int_t)q, "r",
                     (json_int_t)r, "color", color_name(color));
}

static void write_board(struct buffer *out, const struct question *question) {
    const keima_board board = question->position.board;
    char before = '[';
    for (keima_cell cell = {1, 1}; keima_contains(board, cell); cell = cell_after(board, cell)) {
        buffer_add_char(out, before);
        json_write(out, hex_cell_value(question, cell), 0);
        before = ',';
    }
    buffer_add_char(out, ']');
}

static void write_list(struct writer *writer, const struct field *field) {
    struct buffer *out = writer->out;
    flush_run(writer);
    begin_member(writer);
    buffer_add_char(out, '"');
    buffer_add_text(out, field->name);
    buffer_add_text(out, "\":");
    if (field->shape == SHAPE_PATHS) {
        write_paths(out, writer->question, field->paths);
    } else if (field->shape == SHAPE_MAP) {
        buffer_add_text(out, "[[");
        say_map(out, writer->question, field->map, "],[", ',', "null");
        buffer_add_text(out, "]]");
    } else if (field->shape == SHAPE_BOARD) {
        write_board(out, writer->question);
    } else {
        write_cells(out, writer->question, field->cells);
    }
}

void render_json(struct buffer *out, const struct answer *answer) {
    const struct question *question = answer->question;
    struct writer writer = {.out = out, .question = question};
    for (enum parameter name = P_FROM; name <= P_CELL; name++) {
        if (set_has(question->route->kind->needs, name)) {
            keima_cell cell = name == P_TO ? question->to.cell : question->from.cell;
            add_to_run(&writer, parameter_name(name), cell_value(question, cell));
        }
    }
    for (size_t i = 0; i < answer->count; i++) {
        const struct field *field = &answer->fields[i];
        if (field->is_null || field->shape < SHAPE_SET) {
            add_to_run(&writer, field->name, plain_value(question, field));
        } else {
            write_list(&writer, field);
        }
    }
    flush_run(&writer);
    buffer_add_char(out, '}');
}
