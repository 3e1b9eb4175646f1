/* jansson writes each run of plain fields. Lists are written between the runs directly, since a
 * tree with a node for each of a million cells costs far more than finding them. */
#include "base/json.h"
#include "render/render.h"
#include "render/words.h"

struct writer {
    struct buffer *out;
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

static void add_to_run(struct writer *writer, enum field field, json_t *value) {
    if (writer->run == NULL) {
        writer->run = json_object();
    }
    if (json_object_set_new_nocheck(writer->run, fields[field].name, value) != 0) {
        writer->out->failed = true;
    }
}

/* Returns where its value goes. */
static struct buffer *begin_list(struct writer *writer, enum field field) {
    flush_run(writer);
    begin_member(writer);
    buffer_add_char(writer->out, '"');
    buffer_add_text(writer->out, fields[field].name);
    buffer_add_text(writer->out, "\":");
    return writer->out;
}

static json_t *cell_value(const struct question *question, keima_cell cell) {
    return json_string_nocheck(cell_name(question, cell, question_is_numeric(question)).text);
}

static void write_cells(struct buffer *out, const struct question *question, keima_cells cells) {
    buffer_add_text(out, cells.count == 0 ? "[" : "[\"");
    say_cells(out, question, cells, "\",\"");
    buffer_add_text(out, cells.count == 0 ? "]" : "\"]");
}

static void write_pieces(struct buffer *out, const struct question *question,
                         keima_occupants pieces) {
    buffer_add_text(out, pieces.count == 0 ? "[" : "[\"");
    say_pieces(out, question, pieces, "\",\"");
    buffer_add_text(out, pieces.count == 0 ? "]" : "\"]");
}

static void write_rows(struct buffer *out, const struct question *question, struct cell_rows rows) {
    buffer_add_char(out, '[');
    for (size_t i = 0; i < row_count(rows); i++) {
        buffer_add_text(out, i == 0 ? "" : ",");
        write_cells(out, question, row_at(rows, i));
    }
    buffer_add_char(out, ']');
}

static void write_map(struct buffer *out, const struct question *question, const keima_map *map) {
    buffer_add_text(out, "[[");
    say_map(out, question, map, "],[", ',', "null");
    buffer_add_text(out, "]]");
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

static void write_hex_cells(struct buffer *out, const struct question *question,
                            keima_cells cells) {
    buffer_add_char(out, '[');
    for (size_t i = 0; i < cells.count; i++) {
        buffer_add_text(out, i == 0 ? "" : ",");
        json_write(out, hex_cell_value(question, cells.at[i]), 0);
    }
    buffer_add_char(out, ']');
}

static void write_field(struct writer *writer, const struct question *question, enum field field,
                        const struct value *value) {
    switch (fields[field].shape) {
    case SHAPE_NUMBER:
        add_to_run(writer, field, json_integer(value->number));
        break;
    case SHAPE_TRUTH:
        add_to_run(writer, field, json_boolean(value->number));
        break;
    case SHAPE_COLOR:
        add_to_run(writer, field, json_string(color_name((keima_color)value->number)));
        break;
    case SHAPE_TEXT:
        add_to_run(writer, field, json_string(value->text));
        break;
    case SHAPE_CELL:
        add_to_run(writer, field, cell_value(question, value->cell));
        break;
    case SHAPE_BOARD:
        add_to_run(writer, field, json_string(board_value(*value->board).text));
        break;
    case SHAPE_PIECES:
        write_pieces(begin_list(writer, field), question, value->occupants);
        break;
    case SHAPE_CELLS:
        write_cells(begin_list(writer, field), question, value->cells);
        break;
    case SHAPE_ROWS:
        write_rows(begin_list(writer, field), question, value->rows);
        break;
    case SHAPE_MAP:
        write_map(begin_list(writer, field), question, value->map);
        break;
    case SHAPE_HEX_CELLS:
        write_hex_cells(begin_list(writer, field), question, value->cells);
        break;
    }
}

void render_json(struct buffer *out, const struct answer *answer) {
    const struct question *question = answer->question;
    struct writer writer = {.out = out};
    for (const enum field *field = question->route->kind->fields; *field != NO_FIELD; field++) {
        if (!answer_has(answer, *field)) {
            continue;
        }
        if (answer->values[*field].is_null) {
            add_to_run(&writer, *field, json_null());
        } else {
            write_field(&writer, question, *field, &answer->values[*field]);
        }
    }
    flush_run(&writer);
    buffer_add_char(out, '}');
}

static json_t *place_value(size_t place) {
    return place == NO_PLACE ? NULL : json_integer((json_int_t)place);
}

void render_problem(struct buffer *out, const struct problem *problem) {
    const struct problem_kind *kind = &problem_kinds[problem->code];
    const char *parameter = problem->parameter.text[0] == '\0' ? NULL : problem->parameter.text;
    char detail[sizeof problem->detail];
    utf8_clean(detail, sizeof detail, span_of(problem->detail));
    json_write(out,
               json_pack("{ss si ss ss* ss so* so*}", "title", kind->title, "status",
                         (int)kind->status, "code", kind->code, "parameter", parameter, "detail",
                         detail, "line", place_value(problem->line), "index",
                         place_value(problem->index)),
               0);
    buffer_add_char(out, '\n');
}
