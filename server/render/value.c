/* One field of an answer, bare, for scripts. */
#include "render/render.h"
#include "render/words.h"

static void write_rows(struct buffer *out, const struct question *question, struct cell_rows rows) {
    for (size_t i = 0; i < row_count(rows); i++) {
        buffer_add_text(out, i == 0 ? "" : "\n");
        say_cells(out, question, row_at(rows, i), " ");
    }
}

void render_value(struct buffer *out, const struct answer *answer, enum field field) {
    const struct value *value = &answer->values[field];
    if (!answer_has(answer, field) || value->is_null) {
        buffer_add_text(out, "-1");
        return;
    }
    switch (fields[field].shape) {
    case SHAPE_NUMBER:
        buffer_add_number(out, value->number);
        break;
    case SHAPE_TRUTH:
        buffer_add_text(out, value->number ? "true" : "false");
        break;
    case SHAPE_COLOR:
        buffer_add_text(out, color_name((keima_color)value->number));
        break;
    case SHAPE_TEXT:
        buffer_add_text(out, value->text);
        break;
    case SHAPE_CELL:
        say_cell(out, answer->question, value->cell);
        break;
    case SHAPE_CELLS:
    case SHAPE_HEX_CELLS:
        say_cells(out, answer->question, value->cells, " ");
        break;
    case SHAPE_ROWS:
        write_rows(out, answer->question, value->rows);
        break;
    case SHAPE_MAP:
        say_map(out, answer->question, value->map, "\n", ' ', "-1");
        break;
    }
}
