/* One field of an answer, bare, for scripts: as it is, counted, as a grid or as directions. */
#include "render/render.h"
#include "render/words.h"

#include <stdlib.h>

enum {
    MAX_DIRECTIONS = 1 << 24
};

static void write_rows(struct buffer *out, const struct spelling *spelling, struct cell_rows rows) {
    for (size_t i = 0; i < rows.count; i++) {
        buffer_add_text(out, i == 0 ? "" : "\n");
        say_cells(out, spelling, row_at(rows, i), " ");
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
    case SHAPE_REAL:
        say_real(out, value->real);
        break;
    case SHAPE_TRUTH:
        buffer_add_text(out, value->number ? "true" : "false");
        break;
    case SHAPE_COLOR:
        buffer_add_text(out, color_name((keima_color)value->number));
        break;
    case SHAPE_BIG_COUNT:
    case SHAPE_TEXT:
        buffer_add_text(out, value->text);
        break;
    case SHAPE_CELL:
        say_cell(out, &answer->spelling, value->cell);
        break;
    case SHAPE_BOARD:
        buffer_add_text(out, board_value(*value->board).text);
        break;
    case SHAPE_PIECES:
        say_pieces(out, &answer->spelling, value->occupants, " ");
        break;
    case SHAPE_CELLS:
    case SHAPE_HEX_CELLS:
        say_cells(out, &answer->spelling, value->cells, " ");
        break;
    case SHAPE_ROWS:
        write_rows(out, &answer->spelling, value->rows);
        break;
    case SHAPE_GAME_MOVES:
        say_game_moves(out, value->moves, " ");
        break;
    case SHAPE_MAP:
        say_map(out, &answer->spelling, value->map, "\n", ' ', "-1");
        break;
    }
}

void render_count(struct buffer *out, const struct answer *answer) {
    const enum field length = answer_field_with(answer, ROLE_LIST_LENGTH);
    const enum field field = length != NO_FIELD ? length : answer->question->output.field;
    const struct value *value = &answer->values[field];
    if (fields[field].shape == SHAPE_BIG_COUNT || !answer_has(answer, field) || value->is_null) {
        render_value(out, answer, field);
    } else if (fields[field].shape == SHAPE_ROWS) {
        buffer_add_number(out, (int64_t)value->rows.count);
    } else if (fields[field].shape == SHAPE_PIECES) {
        buffer_add_number(out, (int64_t)value->occupants.count);
    } else if (fields[field].shape == SHAPE_GAME_MOVES) {
        buffer_add_number(out, (int64_t)value->moves.count);
    } else {
        buffer_add_number(out, (int64_t)value->cells.count);
    }
}

/* The numbers are in cell order. */
static void write_grid(struct buffer *out, keima_board board, const int32_t *numbers) {
    for (int64_t rank = board.height; rank > 0; rank--) {
        char *at = buffer_room(out, (size_t)board.width * sizeof "1048576" + 1);
        if (at == NULL) {
            return;
        }
        for (int64_t file = 0; file < board.width; file++) {
            at = put_number(at, numbers[file * board.height + rank - 1]);
            *at++ = ' ';
        }
        at[-1] = '\n';
        buffer_keep(out, rank == 1 ? at - 1 : at);
    }
}

static void write_tour_grid(struct buffer *out, const struct question *question, keima_cells tour) {
    const keima_board board = question->position.board;
    struct buffer memory = {.quota = out->quota};
    if (!buffer_resize(&memory, (size_t)(board.width * board.height) * sizeof(int32_t))) {
        out->failed = true;
        return;
    }
    int32_t *places = memset(memory.bytes, -1, memory.capacity);
    for (size_t i = 0; i < tour.count; i++) {
        places[(tour.at[i].file - 1) * board.height + tour.at[i].rank - 1] =
            (int32_t)((int64_t)i + question->base);
    }
    write_grid(out, board, places);
    buffer_free(&memory);
}

void render_grid(struct buffer *out, const struct answer *answer) {
    const struct question *question = answer->question;
    const enum field field = question->output.field;
    if (fields[field].role == ROLE_TOUR) {
        write_tour_grid(out, question, answer_cells(answer, field));
    } else {
        write_grid(out, question->position.board, answer->values[field].map->distances);
    }
}

bool directions_estimate(const struct answer *answer, uint64_t *steps, struct problem *problem) {
    const keima_cells walk = answer_cells(answer, answer->question->output.field);
    uint64_t letters = 0;
    for (size_t i = 1; i < walk.count && letters <= MAX_DIRECTIONS; i++) {
        letters += (uint64_t)(llabs(walk.at[i].file - walk.at[i - 1].file) +
                              llabs(walk.at[i].rank - walk.at[i - 1].rank));
    }
    if (letters > MAX_DIRECTIONS) {
        return fail(problem, OVER_LIMIT, "format",
                    "Directions hold at most 16,777,216 letters, one for each file or rank that "
                    "is crossed. Use format=value.");
    }
    *steps = letters;
    return true;
}

static void write_run(struct buffer *out, int64_t change, char if_more, char if_less) {
    const size_t length = (size_t)llabs(change);
    char *at = buffer_room(out, length + 1);
    if (at != NULL) {
        memset(at, change > 0 ? if_more : if_less, length);
        buffer_keep(out, at + length);
    }
}

void render_directions(struct buffer *out, const struct answer *answer) {
    const keima_cells walk = answer_cells(answer, answer->question->output.field);
    if (walk.count == 0) {
        buffer_add_text(out, "-1");
    }
    for (size_t i = 1; i < walk.count; i++) {
        buffer_add_text(out, i == 1 ? "" : " ");
        write_run(out, walk.at[i].file - walk.at[i - 1].file, 'R', 'L');
        write_run(out, walk.at[i].rank - walk.at[i - 1].rank, 'U', 'D');
    }
}
