#include "render/render.h"
#include "render/words.h"

static void write_board(struct buffer *out, const struct question *question) {
    const keima_board board = question->position.board;
    const char *before = "";
    for (keima_cell cell = {1, 1}; keima_contains(board, cell); cell = cell_after(board, cell)) {
        buffer_add_text(out, before);
        say_cell(out, question, cell);
        before = " ";
    }
}

void render_value(struct buffer *out, const struct answer *answer) {
    const struct field *field = answer_bare(answer);
    if (field->is_null) {
        buffer_add_text(out, "-1");
        return;
    }
    switch (field->shape) {
    case SHAPE_NUMBER:
        buffer_add_number(out, field->number);
        break;
    case SHAPE_TRUTH:
        buffer_add_text(out, field->number ? "true" : "false");
        break;
    case SHAPE_COLOR:
        buffer_add_text(out, color_name((keima_color)field->number));
        break;
    case SHAPE_TEXT:
        buffer_add_text(out, field->text);
        break;
    case SHAPE_CELL:
        say_cell(out, answer->question, field->cell);
        break;
    case SHAPE_SET:
    case SHAPE_STOPS:
    case SHAPE_WALK:
    case SHAPE_TOUR:
        say_cells(out, answer->question, field->cells, " ");
        break;
    case SHAPE_PATHS:
        say_cells(out, answer->question, field->paths->cells, " ");
        break;
    case SHAPE_MAP:
        say_map(out, answer->question, field->map, "\n", ' ', "-1");
        break;
    case SHAPE_BOARD:
        write_board(out, answer->question);
        break;
    }
}
