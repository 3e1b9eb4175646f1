/* Questions about the board itself: its cells and their colours. */
#include "questions/questions.h"
#include "render/words.h"

/* A cell's colour, or for is-white whether that is light. */
static keima_status solve_color(keima_solver *solver, const struct question *question,
                                struct answer *answer) {
    (void)solver;
    const enum field field = question->route->kind->bare;
    keima_color color = KEIMA_DARK;
    keima_status status = keima_cell_color(question->position.board, question->cell, &color);
    answer_set_number(answer, field, field == FIELD_COLOR ? color : color == KEIMA_LIGHT);
    return status;
}

static void describe_color(struct buffer *out, const struct answer *answer) {
    say_cell(out, &answer->spelling, answer->values[FIELD_CELL].cell);
    buffer_printf(out, " is %s.", color_name((keima_color)answer_number(answer, FIELD_COLOR)));
}

const struct question_kind color_question = {
    .name = "color",
    .other_names = "colour",
    .summary = "The colour of a cell",
    .square_path = "/square/color",
    .hex_path = "/hex/color",
    .needs = ONLY(P_CELL),
    FIELDS(FIELD_CELL, FIELD_COLOR),
    .bare = FIELD_COLOR,
    .solve = solve_color,
    .describe = describe_color,
};

static void describe_is_white(struct buffer *out, const struct answer *answer) {
    say_cell(out, &answer->spelling, answer->values[FIELD_CELL].cell);
    buffer_add_text(out, answer_number(answer, FIELD_RESULT) ? " is white." : " is not white.");
}

const struct question_kind is_white_question = {
    .name = "is-white",
    .other_names = "black",
    .summary = "Whether a square is white",
    .square_path = "/square/is-white",
    .needs = ONLY(P_CELL),
    FIELDS(FIELD_CELL, FIELD_RESULT),
    .bare = FIELD_RESULT,
    .solve = solve_color,
    .describe = describe_is_white,
};

static keima_status solve_same_color(keima_solver *solver, const struct question *question,
                                     struct answer *answer) {
    (void)solver;
    keima_color first = KEIMA_DARK;
    keima_color second = KEIMA_DARK;
    keima_status status = keima_cell_color(question->position.board, question->from, &first);
    if (status == KEIMA_OK) {
        status = keima_cell_color(question->position.board, question->to, &second);
    }
    answer_set_number(answer, FIELD_RESULT, first == second);
    return status;
}

static void describe_same_color(struct buffer *out, const struct answer *answer) {
    say_ends(out, answer, " and ");
    buffer_add_text(out, answer_number(answer, FIELD_RESULT) ? " are the same colour."
                                                             : " are different colours.");
}

const struct question_kind same_color_question = {
    .name = "same-color",
    .summary = "Whether two squares have the same colour",
    .square_path = "/square/same-color",
    .needs = ONLY(P_FROM) | ONLY(P_TO),
    FIELDS(FIELD_FROM, FIELD_TO, FIELD_RESULT),
    .bare = FIELD_RESULT,
    .solve = solve_same_color,
    .describe = describe_same_color,
};

static keima_status solve_cells(keima_solver *solver, const struct question *question,
                                struct answer *answer) {
    (void)solver;
    const keima_board board = question->position.board;
    for (int64_t file = 1; file <= keima_file_count(board); file++) {
        for (int64_t i = 0; i < keima_rank_count(board, file); i++) {
            answer_list_cell(answer, (keima_cell){file, keima_first_rank(board, file) + i});
        }
    }
    return answer_set_listed(answer, FIELD_HEX_CELLS);
}

static void describe_cells(struct buffer *out, const struct answer *answer) {
    buffer_printf(out, "There are %zu cells on %s.", answer_cells(answer, FIELD_HEX_CELLS).count,
                  board_name(answer->question->position.board).text);
}

const struct question_kind cells_question = {
    .name = "cells",
    .summary = "Every cell of a board of hexagons",
    .hex_path = "/hex/cells",
    FIELDS(FIELD_HEX_CELLS),
    .bare = FIELD_HEX_CELLS,
    .solve = solve_cells,
    .describe = describe_cells,
};
