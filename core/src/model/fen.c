/* The first field of a FEN: ranks from the top, parted by '/', each a row of letters for pieces and
 * numbers for runs of empty cells. */
#include "model/fen.h"

/* ---- Reading ---- */

struct reader {
    const char *text;
    size_t at, end;
    int64_t rank;
    keima_fen *fen;
    bool only_measures; /* a rank's width, and so writes no cell */
};

static bool refuse(const struct reader *reader, size_t offset, const char *reason) {
    reader->fen->fault = (keima_fault){.reason = reason, .offset = offset, .rank = reader->rank};
    return false;
}

static bool at_rank_end(const struct reader *reader) {
    return reader->at == reader->end || reader->text[reader->at] == '/';
}

static bool at_digit(const struct reader *reader) {
    return reader->at < reader->end && is_within(reader->text[reader->at], '0', '9');
}

static bool read_run(struct reader *reader, int64_t *cells) {
    const size_t start = reader->at;
    if (reader->text[start] == '0') {
        return refuse(reader, start, "a run of empty cells cannot begin with 0");
    }
    int64_t run = 0;
    for (; at_digit(reader); reader->at++) {
        run = lesser(run * 10 + (reader->text[reader->at] - '0'), KEIMA_MAX_SIDE + 1);
    }
    *cells += run;
    return true;
}

static bool read_wall(struct reader *reader, int64_t file) {
    keima_fen *fen = reader->fen;
    if (!fen->allows_walls) {
        return refuse(reader, reader->at, "there can be no wall here");
    }
    if (!reader->only_measures && fen->wall_count++ < fen->wall_capacity) {
        fen->walls[fen->wall_count - 1] = (keima_cell){file, reader->rank};
    }
    reader->at++;
    return true;
}

/* Gives the piece and the side. False if the letter is not one of the variant's own. */
static bool find_new_letter(const struct reader *reader, char letter, keima_occupant *occupant) {
    const bool is_small = is_within(letter, 'a', 'z');
    const int capital = is_small ? letter - 'a' + 'A' : letter;
    occupant->piece = (keima_piece)capital;
    occupant->side = is_small ? KEIMA_BLACK : KEIMA_WHITE;
    for (size_t i = 0; i < reader->fen->letters.count; i++) {
        if (reader->fen->letters.at[i].letter == capital) {
            return true;
        }
    }
    return false;
}

static bool read_piece(struct reader *reader, int64_t file) {
    static const struct {
        uint8_t piece, side;
    } letters[UINT8_MAX + 1] = {
        ['N'] = {KEIMA_KNIGHT, KEIMA_WHITE}, ['n'] = {KEIMA_KNIGHT, KEIMA_BLACK},
        ['K'] = {KEIMA_KING, KEIMA_WHITE},   ['k'] = {KEIMA_KING, KEIMA_BLACK},
        ['R'] = {KEIMA_ROOK, KEIMA_WHITE},   ['r'] = {KEIMA_ROOK, KEIMA_BLACK},
        ['B'] = {KEIMA_BISHOP, KEIMA_WHITE}, ['b'] = {KEIMA_BISHOP, KEIMA_BLACK},
        ['Q'] = {KEIMA_QUEEN, KEIMA_WHITE},  ['q'] = {KEIMA_QUEEN, KEIMA_BLACK},
        ['P'] = {KEIMA_PAWN, KEIMA_WHITE},   ['p'] = {KEIMA_PAWN, KEIMA_BLACK},
    };
    const unsigned char letter = (unsigned char)reader->text[reader->at];
    keima_occupant occupant = {
        {file, reader->rank}, (keima_piece)letters[letter].piece, (keima_side)letters[letter].side};
    if (occupant.side == KEIMA_EITHER_SIDE) {
        if (letter == '*') {
            return read_wall(reader, file);
        }
        if (!find_new_letter(reader, (char)letter, &occupant)) {
            return refuse(reader, reader->at, "a piece is one of KQRBNP or kqrbnp");
        }
    }
    keima_fen *fen = reader->fen;
    if (!reader->only_measures && fen->occupant_count++ < fen->occupant_capacity) {
        fen->occupants[fen->occupant_count - 1] = occupant;
    }
    reader->at++;
    /* Crazyhouse marks a piece that was promoted. */
    reader->at += reader->at < reader->end && reader->text[reader->at] == '~';
    return true;
}

/* Reads a rank and the '/' after it, and counts its cells. */
static bool read_rank(struct reader *reader, int64_t first_file, int64_t *cells) {
    const size_t start = reader->at;
    if (at_rank_end(reader)) {
        return refuse(reader, start, "the rank is empty");
    }
    for (*cells = 0; !at_rank_end(reader);) {
        const bool read = at_digit(reader) ? read_run(reader, cells)
                                           : read_piece(reader, first_file + (*cells)++);
        if (!read) {
            return false;
        }
        if (*cells > KEIMA_MAX_SIDE) {
            return refuse(reader, start, "the rank is wider than any board");
        }
    }
    reader->at++;
    return true;
}

static bool measure_top_rank(struct reader reader, int64_t *width) {
    reader.only_measures = true;
    return read_rank(&reader, 1, width);
}

/* The width that most ranks have, by a majority vote, so that the odd rank gets the blame. The vote
 * ends once the ranks that are left cannot overturn it. */
static bool elect_width(struct reader reader, int64_t *width) {
    int64_t lead = 0;
    reader.only_measures = true;
    for (; reader.rank > lead; reader.rank--) {
        int64_t cells;
        if (!read_rank(&reader, 1, &cells)) {
            return false;
        }
        if (lead == 0) {
            *width = cells;
        }
        lead += cells == *width ? 1 : -1;
    }
    return true;
}

static bool find_board(const struct reader *reader, keima_shape shape, keima_board *board) {
    if (shape == KEIMA_RECTANGLE) {
        *board = (keima_board){KEIMA_RECTANGLE, 0, reader->rank};
        return measure_top_rank(*reader, &board->width);
    }
    struct reader whole = *reader;
    whole.rank = 0;
    if (shape != KEIMA_HEXAGON) {
        return refuse(&whole, 0, "only rectangles and Gliński's board have a FEN");
    }
    *board = keima_hex_board(0)->board;
    if (reader->rank != keima_file_count(*board)) {
        return refuse(&whole, 0, "Gliński's board has 11 ranks");
    }
    return true;
}

static bool read_ranks(struct reader *reader, keima_board board) {
    const int64_t files = keima_file_count(board);
    const int64_t full_ranks = keima_rank_count(board, 1);
    for (; reader->rank > 0; reader->rank--) {
        /* A hexagon's upper ranks lack as many files on the left as on the right. */
        const int64_t lacking = greater(0, reader->rank - full_ranks);
        const size_t start = reader->at;
        int64_t cells;
        if (!read_rank(reader, 1 + lacking, &cells)) {
            return false;
        }
        if (cells < files - 2 * lacking) {
            return refuse(reader, start, "the rank has too few cells");
        }
        if (cells > files - 2 * lacking) {
            return refuse(reader, start, "the rank has too many cells");
        }
    }
    return true;
}

keima_status keima_parse_fen(const char *text, size_t size, keima_shape shape, keima_fen *fen) {
    struct reader reader = {.text = text, .rank = 1, .fen = fen};
    fen->occupant_count = fen->wall_count = 0;
    for (; reader.end < size && text[reader.end] != ' ' && text[reader.end] != '_'; reader.end++) {
        reader.rank += text[reader.end] == '/';
    }
    if (!find_board(&reader, shape, &fen->board)) {
        return KEIMA_BAD_ARGUMENT;
    }
    struct reader again = reader;
    if (read_ranks(&reader, fen->board)) {
        return KEIMA_OK;
    }
    /* The top rank may be the odd one. */
    if (shape == KEIMA_RECTANGLE && elect_width(again, &fen->board.width)) {
        read_ranks(&again, fen->board);
    }
    return KEIMA_BAD_ARGUMENT;
}

/* ---- Writing ---- */

bool board_has_fen(const struct board *board) {
    return board->shape == KEIMA_RECTANGLE || board_is_glinski(board);
}

static char letter_of_side(char capital, keima_side side) {
    return (char)(side == KEIMA_BLACK ? capital - 'A' + 'a' : capital);
}

char *fen_put_number(char *out, int64_t number) {
    size_t digits = 1;
    for (int64_t rest = number; rest >= 10; rest /= 10) {
        digits++;
    }
    for (size_t place = digits; place-- > 0; number /= 10) {
        out[place] = (char)('0' + number % 10);
    }
    return out + digits;
}

/* A run of no cells is written as nothing. */
static char *put_run(char *out, int64_t run) {
    *out = (char)('0' + run % 10);
    return run < 10 ? out + (run > 0) : fen_put_number(out, run);
}

static char *put_rank(const struct board *board, const struct cell_map *cells, const char *letters,
                      int64_t rank, char *restrict out) {
    const int64_t lacking = greater(0, rank - board_file_length(board, 0));
    int64_t run = 0;
    for (keima_cell cell = {1 + lacking, rank}; cell.file <= board->width - lacking; cell.file++) {
        const unsigned contents = cell_map_at(cells, board_point(board, cell));
        if ((contents & CELL_SOLID) == 0) {
            run++;
            continue;
        }
        out = put_run(out, run);
        run = 0;
        if ((contents & CELL_WALL) != 0) {
            *out++ = '*';
        } else {
            *out++ = letter_of_side(letters[contents_piece(contents)], contents_side(contents));
        }
    }
    return put_run(out, run);
}

char *fen_write(const struct board *board, const struct cell_map *cells, const char *letters,
                char *out) {
    for (int64_t rank = board->height; rank > 1; rank--) {
        out = put_rank(board, cells, letters, rank, out);
        *out++ = '/';
    }
    return put_rank(board, cells, letters, 1, out);
}
