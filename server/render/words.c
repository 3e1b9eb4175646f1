/* Boards, cells, numbers and whole values as text, which every format shares. */
#include "render/words.h"

#include <assert.h>
#include <float.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>

enum {
    FEW_CELLS = 12,
    CELL_ROOM = 2 * NUMBER_ROOM + 1,
    DISTANCE_ROOM = sizeof "1048575", /* the farthest in a map, and a separator */
    MOST_NUMERALS = 4096
};

const char *color_name(keima_color color) {
    static const char *const names[] = {
        [KEIMA_DARK] = "dark", [KEIMA_LIGHT] = "light", [KEIMA_MID] = "mid"};
    return names[color];
}

const keima_named_board *named_board(keima_board board) {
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
    if (named_board(board) != NULL) {
        snprintf(name.text, sizeof name.text, "%s", named_board(board)->name);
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
    } else if (named_board(board) != NULL) {
        snprintf(name.text, sizeof name.text, "%s", named_board(board)->title);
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

static char *put_numbers(char *out, const struct spelling *spelling, keima_cell cell) {
    const keima_board *board = &spelling->board;
    const int64_t column = cell.file - 1 + spelling->base;
    const int64_t row = board->height - cell.rank + spelling->base;
    switch (spelling->notation) {
    case NOTATION_ROWCOL:
        return put_pair(out, row, column);
    case NOTATION_COLROW:
        return put_pair(out, column, row);
    case NOTATION_INDEX:
        return put_number(out, (cell.rank - 1) * board->width + cell.file - 1);
    default:
        return put_pair(out, column, cell.rank - 1 + spelling->base);
    }
}

char *put_cell(char *out, const struct spelling *spelling, keima_cell cell) {
    if (!spelling->is_numeric) {
        *out = keima_file_letter(spelling->board.shape, cell.file);
        if (*out != '\0') {
            return put_number(out + 1, cell.rank);
        }
    }
    return put_numbers(out, spelling, cell);
}

struct name cell_name(const struct spelling *spelling, keima_cell cell) {
    struct name name;
    *put_cell(name.text, spelling, cell) = '\0';
    return name;
}

void say_cell(struct buffer *out, const struct spelling *spelling, keima_cell cell) {
    char *room = buffer_room(out, CELL_ROOM);
    if (room != NULL) {
        buffer_keep(out, put_cell(room, spelling, cell));
    }
}

void say_cells(struct buffer *out, const struct spelling *spelling, keima_cells cells,
               const char *separator) {
    const struct span between = span_of(separator);
    for (size_t i = 0; i < cells.count; i++) {
        char *at = buffer_room(out, between.size + CELL_ROOM);
        if (at == NULL) {
            return;
        }
        for (size_t j = 0; i > 0 && j < between.size; j++) {
            *at++ = between.at[j];
        }
        buffer_keep(out, put_cell(at, spelling, cells.at[i]));
    }
}

void say_few_cells(struct buffer *out, const struct spelling *spelling, keima_cells cells) {
    if (cells.count > FEW_CELLS) {
        buffer_printf(out, "%zu cells", cells.count);
    } else {
        say_cells(out, spelling, cells, " ");
    }
}

struct name piece_name(const struct spelling *spelling, keima_occupant piece) {
    struct name name = {{occupant_letter(piece)}};
    *put_cell(name.text + 1, spelling, piece.cell) = '\0';
    return name;
}

static void say_game_moves(struct buffer *out, keima_moves moves, const char *separator) {
    /* Whole arrays are copied, and what lies past their text is overwritten. */
    char between[sizeof(uint64_t)] = "";
    const size_t gap = strlen(separator);
    assert(gap < sizeof between);
    memcpy(between, separator, gap + 1);
    char *at = buffer_room(out, moves.count * (sizeof moves.at->name + sizeof between));
    if (at == NULL || moves.count == 0) {
        return;
    }
    for (const keima_move *move = moves.at; move < moves.at + moves.count; move++) {
        memcpy(at, move->name, sizeof move->name);
        at += move->length;
        memcpy(at, between, sizeof between);
        at += gap;
    }
    buffer_keep(out, at - gap);
}

void say_history(struct buffer *out, keima_plies history, const char *before_san,
                 const char *before_fen, const char *between) {
    for (size_t i = 0; i < history.count; i++) {
        const keima_ply *ply = &history.at[i];
        buffer_printf(out, "%s%s%s%s%s%s", i == 0 ? "" : between, ply->move.name, before_san,
                      ply->san.name, before_fen, ply->fen);
    }
}

int real_digits(double real) {
    int digits = DBL_DIG;
    for (struct name name; digits < DBL_DECIMAL_DIG; digits++) {
        snprintf(name.text, sizeof name.text, "%.*g", digits, real);
        if (strtod(name.text, NULL) == real) {
            break;
        }
    }
    return digits;
}

void say_real(struct buffer *out, double real) {
    buffer_printf(out, "%.*g", real_digits(real), real);
}

void say_count(struct buffer *out, size_t count, const char *one, const char *many) {
    buffer_add_number(out, (int64_t)count);
    buffer_add_char(out, ' ');
    buffer_add_text(out, count == 1 ? one : many);
}

void say_ends(struct buffer *out, const struct answer *answer, const char *between) {
    say_cell(out, &answer->spelling, answer->values[FIELD_FROM].cell);
    buffer_add_text(out, between);
    say_cell(out, &answer->spelling, answer->values[FIELD_TO].cell);
}

void say_move_count(struct buffer *out, const struct answer *answer, int64_t count) {
    buffer_add_number(out, count);
    buffer_add_char(out, ' ');
    buffer_add_text(out, answer->mover->name);
    buffer_add_text(out, count == 1 ? " move" : " moves");
}

/* A map has many cells but few distances, so each of the nearer ones is spelled only once. */
struct numerals {
    char separator;
    struct numeral {
        char text[DISTANCE_ROOM - 1]; /* with the separator after it */
        uint8_t size;
    } of[MOST_NUMERALS]; /* from KEIMA_UNREACHABLE up */
};

static void spell_distances(struct numerals *numerals, int64_t max, char separator,
                            const char *unreachable) {
    numerals->separator = separator;
    for (int32_t i = 0; i < MOST_NUMERALS && i + KEIMA_UNREACHABLE <= max; i++) {
        struct numeral *numeral = &numerals->of[i];
        char *end = i == 0 ? stpcpy(numeral->text, unreachable)
                           : put_number(numeral->text, i + KEIMA_UNREACHABLE);
        *end++ = separator;
        numeral->size = (uint8_t)(end - numeral->text);
    }
}

/* Each is followed by the separator, and may write DISTANCE_ROOM bytes whatever its size. */
static char *put_distances(char *out, const int32_t *distances, size_t count,
                           const struct numerals *numerals) {
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        const ptrdiff_t place = (ptrdiff_t)distances[i] - KEIMA_UNREACHABLE;
        if (place < MOST_NUMERALS) {
            const size_t size = numerals->of[place].size;
            memcpy(out, &numerals->of[place], DISTANCE_ROOM);
            out += size;
        } else {
            out = put_number(out, distances[i]);
            *out++ = numerals->separator;
        }
    }
    return out;
}

static void say_map(struct buffer *out, keima_board board, const keima_map *map,
                    const struct punctuation *marks) {
    const int64_t files = keima_file_count(board);
    const int32_t *distances = map->distances;
    struct numerals numerals;
    spell_distances(&numerals, map->max, marks->between_entries[0], marks->none);
    /* Room for most maps at once, so that a large one is not moved as it grows. */
    buffer_room(out, map->count * numerals.of[MIN(map->max + 1, MOST_NUMERALS - 1)].size);
    for (int64_t file = 1; file <= files; file++) {
        const size_t ranks = (size_t)keima_rank_count(board, file);
        buffer_add_text(out, file == 1 ? "" : marks->between_rows);
        char *at = buffer_room(out, ranks * DISTANCE_ROOM);
        if (at == NULL) {
            return;
        }
        buffer_keep(out, put_distances(at, distances, ranks, &numerals) - 1);
        distances += ranks;
    }
}

void say_value(struct buffer *out, const struct answer *answer, enum field field,
               const struct punctuation *marks) {
    const struct spelling *spelling = &answer->spelling;
    const struct value *value = &answer->values[field];
    if (!answer_has(answer, field) || value->is_null) {
        buffer_add_text(out, marks->none);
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
        say_cell(out, spelling, value->cell);
        break;
    case SHAPE_BOARD:
        buffer_add_text(out, board_value(*value->board).text);
        break;
    case SHAPE_PIECES:
        for (size_t i = 0; i < value->occupants.count; i++) {
            buffer_add_text(out, i == 0 ? "" : marks->between_entries);
            buffer_add_text(out, piece_name(spelling, value->occupants.at[i]).text);
        }
        break;
    case SHAPE_CELLS:
    case SHAPE_HEX_CELLS:
        say_cells(out, spelling, value->cells, marks->between_entries);
        break;
    case SHAPE_ROWS:
        for (size_t i = 0; i < value->rows.count; i++) {
            buffer_add_text(out, i == 0 ? "" : marks->between_rows);
            say_cells(out, spelling, row_at(value->rows, i), marks->between_entries);
        }
        break;
    case SHAPE_GAME_MOVES:
        say_game_moves(out, value->moves, marks->between_entries);
        break;
    case SHAPE_HISTORY:
        say_history(out, value->history, " ", " ", marks->between_rows);
        break;
    case SHAPE_MAP:
        say_map(out, spelling->board, value->map, marks);
        break;
    }
}
