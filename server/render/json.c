/* jansson writes free text and problems. Names, numbers and cells need no escaping, and are written
 * directly: a tree of them would cost more than finding the answer. */
#include "base/json.h"
#include "render/render.h"
#include "render/words.h"

static void write_word(struct buffer *out, const char *word) {
    buffer_add_char(out, '"');
    buffer_add_text(out, word);
    buffer_add_char(out, '"');
}

static void write_cell(struct buffer *out, const struct spelling *spelling, keima_cell cell) {
    buffer_add_char(out, '"');
    say_cell(out, spelling, cell);
    buffer_add_char(out, '"');
}

static void write_cells(struct buffer *out, const struct spelling *spelling, keima_cells cells) {
    buffer_add_text(out, cells.count == 0 ? "[" : "[\"");
    say_cells(out, spelling, cells, "\",\"");
    buffer_add_text(out, cells.count == 0 ? "]" : "\"]");
}

static void write_pieces(struct buffer *out, const struct spelling *spelling,
                         keima_occupants pieces) {
    buffer_add_text(out, pieces.count == 0 ? "[" : "[\"");
    say_pieces(out, spelling, pieces, "\",\"");
    buffer_add_text(out, pieces.count == 0 ? "]" : "\"]");
}

static void write_game_moves(struct buffer *out, keima_moves moves) {
    buffer_add_text(out, moves.count == 0 ? "[" : "[\"");
    say_game_moves(out, moves, "\",\"");
    buffer_add_text(out, moves.count == 0 ? "]" : "\"]");
}

/* keima's own texts, such as a FEN, seldom hold anything to escape. */
static void write_text(struct buffer *out, const char *text) {
    const char *at = text;
    while (*at >= ' ' && *at <= '~' && *at != '"' && *at != '\\') {
        at++;
    }
    if (*at == '\0') {
        write_word(out, text);
    } else {
        json_write(out, json_string(text), JSON_ENCODE_ANY);
    }
}

static void write_rows(struct buffer *out, const struct spelling *spelling, struct cell_rows rows) {
    buffer_add_char(out, '[');
    for (size_t i = 0; i < rows.count; i++) {
        buffer_add_text(out, i == 0 ? "" : ",");
        write_cells(out, spelling, row_at(rows, i));
    }
    buffer_add_char(out, ']');
}

static void write_map(struct buffer *out, const struct spelling *spelling, const keima_map *map) {
    buffer_add_text(out, "[[");
    say_map(out, spelling, map, "],[", ',', "null");
    buffer_add_text(out, "]]");
}

static void write_hex_cell(struct buffer *out, const struct spelling *spelling, keima_cell cell) {
    int64_t q;
    int64_t r;
    keima_color color;
    if (keima_cell_axial(spelling->board, cell, &q, &r) != KEIMA_OK ||
        keima_cell_color(spelling->board, cell, &color) != KEIMA_OK) {
        out->failed = true;
        return;
    }
    buffer_add_text(out, "{\"cell\":");
    write_cell(out, spelling, cell);
    buffer_printf(out, ",\"q\":%d,\"r\":%d,\"color\":\"%s\"}", (int)q, (int)r, color_name(color));
}

static void write_hex_cells(struct buffer *out, const struct spelling *spelling,
                            keima_cells cells) {
    buffer_add_char(out, '[');
    for (size_t i = 0; i < cells.count; i++) {
        buffer_add_text(out, i == 0 ? "" : ",");
        write_hex_cell(out, spelling, cells.at[i]);
    }
    buffer_add_char(out, ']');
}

static void write_value(struct buffer *out, const struct spelling *spelling, enum shape shape,
                        const struct value *value) {
    if (value->is_null) {
        buffer_add_text(out, "null");
        return;
    }
    switch (shape) {
    case SHAPE_NUMBER:
        buffer_add_number(out, value->number);
        break;
    case SHAPE_REAL:
        say_real(out, value->real);
        break;
    case SHAPE_TRUTH:
        buffer_add_text(out, value->number ? "true" : "false");
        break;
    case SHAPE_COLOR:
        write_word(out, color_name((keima_color)value->number));
        break;
    case SHAPE_BIG_COUNT:
        write_word(out, value->text);
        break;
    case SHAPE_TEXT:
        write_text(out, value->text);
        break;
    case SHAPE_CELL:
        write_cell(out, spelling, value->cell);
        break;
    case SHAPE_BOARD:
        write_word(out, board_value(*value->board).text);
        break;
    case SHAPE_PIECES:
        write_pieces(out, spelling, value->occupants);
        break;
    case SHAPE_CELLS:
        write_cells(out, spelling, value->cells);
        break;
    case SHAPE_ROWS:
        write_rows(out, spelling, value->rows);
        break;
    case SHAPE_GAME_MOVES:
        write_game_moves(out, value->moves);
        break;
    case SHAPE_MAP:
        write_map(out, spelling, value->map);
        break;
    case SHAPE_HEX_CELLS:
        write_hex_cells(out, spelling, value->cells);
        break;
    }
}

void render_json(struct buffer *out, const struct answer *answer) {
    const struct question *question = answer->question;
    char before = '{';
    for (const enum field *field = question->route->kind->fields; *field != NO_FIELD; field++) {
        if (answer_has(answer, *field)) {
            buffer_add_char(out, before);
            write_word(out, fields[*field].name);
            buffer_add_char(out, ':');
            write_value(out, &answer->spelling, fields[*field].shape, &answer->values[*field]);
            before = ',';
        }
    }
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
