#include "render/words.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    FEW_CELLS = 12,
    CELL_ROOM = 2 * NUMBER_ROOM + 1
};

const char *color_name(keima_color color) {
    static const char *const names[] = {
        [KEIMA_DARK] = "dark", [KEIMA_LIGHT] = "light", [KEIMA_MID] = "mid"};
    return names[color];
}

static const keima_named_board *find_named(keima_board board) {
    const keima_named_board *named;
    for (size_t i = 0; (named = keima_hex_board(i)) != NULL; i++) {
        if (named->board.shape == board.shape && named->board.width == board.width) {
            break;
        }
    }
    return named;
}

struct name board_value(keima_board board) {
    struct name name = {"infinite"};
    if (find_named(board) != NULL) {
        snprintf(name.text, sizeof name.text, "%s", find_named(board)->name);
    } else if (board.shape == KEIMA_HEXAGON) {
        snprintf(name.text, sizeof name.text, "%" PRId64, board.width);
    } else if (board.shape == KEIMA_RECTANGLE) {
        snprintf(name.text, sizeof name.text, "%" PRId64 "x%" PRId64, board.width, board.height);
    }
    return name;
}

struct name board_name(keima_board board) {
    struct name name;
    if (board.shape == KEIMA_HEXAGON) {
        snprintf(name.text, sizeof name.text, "the hexagon of side %" PRId64, board.width);
    } else if (find_named(board) != NULL) {
        snprintf(name.text, sizeof name.text, "%s", find_named(board)->title);
    } else {
        snprintf(name.text, sizeof name.text, "the %.40s board", board_value(board).text);
    }
    return name;
}

static char *put_pair(char *out, int64_t first, int64_t second) {
    out = put_number(out, first);
    *out++ = ',';
    return put_number(out, second);
}

static char *put_numbers(char *out, const struct question *question, keima_cell cell) {
    const keima_board *board = &question->position.board;
    const int64_t column = cell.file - 1 + question->base;
    const int64_t row = board->height - cell.rank + question->base;
    switch (question->notation) {
    case NOTATION_ROWCOL:
        return put_pair(out, row, column);
    case NOTATION_COLROW:
        return put_pair(out, column, row);
    case NOTATION_INDEX:
        return put_number(out, (cell.rank - 1) * board->width + cell.file - 1);
    default:
        return put_pair(out, column, cell.rank - 1 + question->base);
    }
}

static char *put_cell(char *out, const struct question *question, keima_cell cell, bool numeric) {
    if (!numeric) {
        *out = keima_file_letter(question->position.board.shape, cell.file);
        if (*out != '\0') {
            return put_number(out + 1, cell.rank);
        }
    }
    return put_numbers(out, question, cell);
}

struct name cell_name(const struct question *question, keima_cell cell, bool numeric) {
    struct name name;
    *put_cell(name.text, question, cell, numeric) = '\0';
    return name;
}

void say_cell(struct buffer *out, const struct question *question, keima_cell cell) {
    char *room = buffer_room(out, CELL_ROOM);
    if (room != NULL) {
        buffer_keep(out, put_cell(room, question, cell, question_is_numeric(question)));
    }
}

void say_cells(struct buffer *out, const struct question *question, keima_cells cells,
               const char *separator) {
    const struct span between = span_of(separator);
    for (size_t i = 0; i < cells.count; i++) {
        buffer_add(out, between.at, i == 0 ? 0 : between.size);
        say_cell(out, question, cells.at[i]);
    }
}

void say_few_cells(struct buffer *out, const struct question *question, keima_cells cells) {
    if (cells.count > FEW_CELLS) {
        buffer_printf(out, "%zu cells", cells.count);
    } else {
        say_cells(out, question, cells, " ");
    }
}

void say_pieces(struct buffer *out, const struct question *question, keima_occupants pieces,
                const char *separator) {
    for (size_t i = 0; i < pieces.count; i++) {
        buffer_add_text(out, i == 0 ? "" : separator);
        buffer_add_char(out, occupant_letter(pieces.at[i]));
        say_cell(out, question, pieces.at[i].cell);
    }
}

void say_count(struct buffer *out, size_t count, const char *one, const char *many) {
    buffer_add_number(out, (int64_t)count);
    buffer_add_char(out, ' ');
    buffer_add_text(out, count == 1 ? one : many);
}

void say_ends(struct buffer *out, const struct question *question, const char *between) {
    say_cell(out, question, question->from);
    buffer_add_text(out, between);
    say_cell(out, question, question->to);
}

void say_move_count(struct buffer *out, const struct answer *answer, int64_t count) {
    buffer_add_number(out, count);
    buffer_add_char(out, ' ');
    buffer_add_text(out, answer->mover->name);
    buffer_add_text(out, count == 1 ? " move" : " moves");
}

static void say_distances(struct buffer *out, const int32_t *distances, size_t count,
                          char separator, const char *unreachable) {
    const struct span word = span_of(unreachable);
    for (size_t i = 0; i < count; i++) {
        char *at = buffer_room(out, 1 + NUMBER_ROOM + word.size);
        if (at == NULL) {
            return;
        }
        *at = separator;
        at += i > 0;
        buffer_keep(out, distances[i] == KEIMA_UNREACHABLE ? mempcpy(at, word.at, word.size)
                                                           : put_number(at, distances[i]));
    }
}

void say_map(struct buffer *out, const struct question *question, const keima_map *map,
             const char *between_files, char between_ranks, const char *unreachable) {
    const keima_board board = question->position.board;
    const int32_t *distances = map->distances;
    for (int64_t file = 1; file <= keima_file_count(board); file++) {
        const size_t ranks = (size_t)keima_rank_count(board, file);
        buffer_add_text(out, file == 1 ? "" : between_files);
        say_distances(out, distances, ranks, between_ranks, unreachable);
        distances += ranks;
    }
}
