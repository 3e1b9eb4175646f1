/* Answers and problems as JSON: each is made as a tree, which jansson serialises.
 *
 * A tree costs some fifty bytes and nanoseconds for each entry, so a list or map of over 1,000
 * entries stands in it as an empty array. Its inside is then written between jansson's brackets,
 * by the function that writes it as text. */
#include "base/json.h"
#include "render/render.h"
#include "render/words.h"

#include <math.h>

enum {
    MOST_TREE_ENTRIES = 1000,
    STEPS_PER_OBJECT = 290,
    STEPS_PER_TREE_ENTRY = 15
};

/* Passes on a null for want of memory, and then releases both. */
static json_t *with_entry(json_t *array, json_t *entry) {
    if (json_array_append_new(array, entry) != 0) {
        json_decref(array);
        return NULL;
    }
    return array;
}

static json_t *cell_tree(const struct spelling *spelling, keima_cell cell) {
    struct name name;
    return json_stringn_nocheck(name.text,
                                (size_t)(put_cell(name.text, spelling, cell) - name.text));
}

static json_t *cells_tree(const struct spelling *spelling, keima_cells cells) {
    json_t *array = json_array();
    for (size_t i = 0; i < cells.count; i++) {
        array = with_entry(array, cell_tree(spelling, cells.at[i]));
    }
    return array;
}

/* An array for each file. */
static json_t *map_tree(keima_board board, const int32_t *distance) {
    json_t *files = json_array();
    for (int64_t file = 1; file <= keima_file_count(board); file++) {
        json_t *ranks = json_array();
        for (int64_t left = keima_rank_count(board, file); left > 0; left--, distance++) {
            ranks = with_entry(ranks, *distance < 0 ? json_null() : json_integer(*distance));
        }
        files = with_entry(files, ranks);
    }
    return files;
}

/* One entry of a list of moves, pieces, rows, played moves or hexagons. */
static json_t *entry_tree(const struct spelling *spelling, enum shape shape,
                          const struct value *value, size_t i) {
    if (shape == SHAPE_GAME_MOVES) {
        return json_stringn_nocheck(value->moves.at[i].name, value->moves.at[i].length);
    }
    if (shape == SHAPE_PIECES) {
        return json_string_nocheck(piece_name(spelling, value->occupants.at[i]).text);
    }
    if (shape == SHAPE_ROWS) {
        return cells_tree(spelling, row_at(value->rows, i));
    }
    if (shape == SHAPE_HISTORY) {
        const keima_ply *ply = &value->history.at[i];
        return json_pack("{ss ss ss}", "move", ply->move.name, "san", ply->san.name, "fen",
                         ply->fen);
    }
    const keima_cell cell = value->cells.at[i];
    int64_t q;
    int64_t r;
    keima_color color;
    if (keima_cell_axial(spelling->board, cell, &q, &r) != KEIMA_OK ||
        keima_cell_color(spelling->board, cell, &color) != KEIMA_OK) {
        return NULL;
    }
    return json_pack("{so si si ss}", "cell", cell_tree(spelling, cell), "q", (int)q, "r", (int)r,
                     "color", color_name(color));
}

static json_t *value_tree(const struct answer *answer, enum field field) {
    const struct spelling *spelling = &answer->spelling;
    const struct value *value = &answer->values[field];
    const enum shape shape = fields[field].shape;
    switch (shape) {
    case SHAPE_NUMBER:
        return json_integer(value->number);
    case SHAPE_REAL: /* a chance, which is 0 or 1 where it is whole */
        return value->real == floor(value->real) ? json_integer((json_int_t)value->real)
                                                 : json_real(value->real);
    case SHAPE_TRUTH:
        return json_boolean(value->number);
    case SHAPE_COLOR:
        return json_string_nocheck(color_name((keima_color)value->number));
    case SHAPE_BIG_COUNT:
    case SHAPE_TEXT:
        return json_string(value->text);
    case SHAPE_CELL:
        return cell_tree(spelling, value->cell);
    case SHAPE_BOARD:
        return json_string_nocheck(board_value(*value->board).text);
    case SHAPE_CELLS:
        return cells_tree(spelling, value->cells);
    case SHAPE_MAP:
        return map_tree(spelling->board, value->map->distances);
    case SHAPE_GAME_MOVES:
    case SHAPE_PIECES:
    case SHAPE_ROWS:
    case SHAPE_HISTORY:
    case SHAPE_HEX_CELLS:
        break;
    }
    const size_t count =
        shape == SHAPE_ROWS ? value->rows.count : answer_list_length(answer, field);
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++) {
        array = with_entry(array, entry_tree(spelling, shape, value, i));
    }
    return array;
}

/* Copies serialised text up to a long list's opening bracket, and adds the list's inside. The key
 * cannot be mistaken, since a quote within a string has a backslash before it. */
static void splice(struct buffer *out, struct span *rest, const struct answer *answer,
                   enum field field) {
    const enum shape shape = fields[field].shape;
    assert(shape != SHAPE_HEX_CELLS); /* the largest board has 469 */
    struct name key;
    const size_t size = (size_t)snprintf(key.text, sizeof key.text, "\"%s\":[", fields[field].name);
    const char *inside = (const char *)memmem(rest->at, rest->size, key.text, size) + size;
    buffer_add_span(out, span_between(rest->at, inside));
    *rest = span_between(inside, span_end(*rest));
    if (shape == SHAPE_MAP) {
        buffer_add_char(out, '[');
        say_value(out, answer, field, &(struct punctuation){",", "],[", "null"});
        buffer_add_char(out, ']');
    } else if (shape == SHAPE_HISTORY) {
        buffer_add_text(out, "{\"move\":\"");
        say_history(out, answer->values[field].history, "\",\"san\":\"", "\",\"fen\":\"",
                    "\"},{\"move\":\"");
        buffer_add_text(out, "\"}");
    } else {
        buffer_add_text(out, shape == SHAPE_ROWS ? "[\"" : "\"");
        say_value(out, answer, field, &(struct punctuation){"\",\"", "\"],[\"", "null"});
        buffer_add_text(out, shape == SHAPE_ROWS ? "\"]" : "\"");
    }
}

static bool is_shown(const struct answer *answer, enum field field) {
    const enum field chosen = answer->question->output.field;
    return answer_has(answer, field) && (chosen == NO_FIELD || chosen == field);
}

uint64_t json_estimate(const struct answer *answer) {
    uint64_t steps = STEPS_PER_OBJECT;
    FOR_EACH_FIELD(each, answer) {
        const size_t length = is_shown(answer, each) ? answer_list_length(answer, each) : 0;
        const bool has_objects =
            fields[each].shape == SHAPE_HISTORY || fields[each].shape == SHAPE_HEX_CELLS;
        steps += length > MOST_TREE_ENTRIES
                     ? 0
                     : length * (has_objects ? STEPS_PER_OBJECT : STEPS_PER_TREE_ENTRY);
    }
    return steps;
}

void render_json(struct buffer *out, const struct answer *answer) {
    const enum field *const order = answer->question->route->kind->fields;
    json_t *object = json_object();
    field_set long_lists = 0;
    size_t flags = 0;
    for (const enum field *field = order; *field != NO_FIELD; field++) {
        const enum shape shape = fields[*field].shape;
        const struct value *value = &answer->values[*field];
        if (!is_shown(answer, *field)) {
            continue;
        }
        json_t *member;
        if (value->is_null) {
            member = json_null();
        } else if (answer_list_length(answer, *field) > MOST_TREE_ENTRIES) {
            long_lists |= FIELD_BIT(*field);
            member = json_array();
        } else {
            member = value_tree(answer, *field);
            flags |=
                shape == SHAPE_REAL ? (size_t)JSON_REAL_PRECISION(real_digits(value->real)) : 0;
        }
        out->failed |= json_object_set_new_nocheck(object, fields[*field].name, member) != 0;
    }
    if (long_lists == 0) {
        json_write(out, object, flags);
        return;
    }
    struct buffer text = {.quota = out->quota};
    json_write(&text, object, flags);
    out->failed |= text.failed;
    struct span rest = buffer_span(&text);
    for (const enum field *field = order; *field != NO_FIELD && !out->failed; field++) {
        if ((long_lists & FIELD_BIT(*field)) != 0) {
            splice(out, &rest, answer, *field);
        }
    }
    buffer_add_span(out, rest);
    buffer_free(&text);
}

void render_problem(struct buffer *out, const struct problem *problem) {
    const struct problem_kind *kind = &problem_kinds[problem->code];
    const char *parameter = problem->parameter.text[0] == '\0' ? NULL : problem->parameter.text;
    char detail[sizeof problem->detail];
    utf8_clean(detail, sizeof detail, span_of(problem->detail));
    json_t *line = problem->line == NO_PLACE ? NULL : json_integer((json_int_t)problem->line);
    json_t *index = problem->index == NO_PLACE ? NULL : json_integer((json_int_t)problem->index);
    json_write(out,
               json_pack("{ss si ss ss* ss so* so*}", "title", kind->title, "status",
                         (int)kind->status, "code", kind->code, "parameter", parameter, "detail",
                         detail, "line", line, "index", index),
               0);
    buffer_add_char(out, '\n');
}
