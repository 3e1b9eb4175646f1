/* The first field of a FEN: ranks from the top, parted by '/', each a row of letters for pieces and
 * numbers for runs of empty cells. */
#include "model/fen.h"

#include <string.h>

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

/* What the usual bytes mean. Any other has no side and is no digit. */
static const struct fen_byte {
    uint8_t piece, side;
    bool is_digit;
} fen_bytes[UINT8_MAX + 1] = {['N'] = {KEIMA_KNIGHT, KEIMA_WHITE, false},
                              ['n'] = {KEIMA_KNIGHT, KEIMA_BLACK, false},
                              ['K'] = {KEIMA_KING, KEIMA_WHITE, false},
                              ['k'] = {KEIMA_KING, KEIMA_BLACK, false},
                              ['R'] = {KEIMA_ROOK, KEIMA_WHITE, false},
                              ['r'] = {KEIMA_ROOK, KEIMA_BLACK, false},
                              ['B'] = {KEIMA_BISHOP, KEIMA_WHITE, false},
                              ['b'] = {KEIMA_BISHOP, KEIMA_BLACK, false},
                              ['Q'] = {KEIMA_QUEEN, KEIMA_WHITE, false},
                              ['q'] = {KEIMA_QUEEN, KEIMA_BLACK, false},
                              ['P'] = {KEIMA_PAWN, KEIMA_WHITE, false},
                              ['p'] = {KEIMA_PAWN, KEIMA_BLACK, false},
                              ['1'].is_digit = true,
                              ['2'].is_digit = true,
                              ['3'].is_digit = true,
                              ['4'].is_digit = true,
                              ['5'].is_digit = true,
                              ['6'].is_digit = true,
                              ['7'].is_digit = true,
                              ['8'].is_digit = true,
                              ['9'].is_digit = true};

/* A wall, or a piece with one of the caller's own letters. False after a fault. */
static bool read_unusual(const struct reader *reader, size_t at, keima_cell cell,
                         struct fen_byte *meaning) {
    keima_fen *fen = reader->fen;
    const char letter = reader->text[at];
    if (letter == '*' && fen->allows_walls) {
        if (fen->wall_count < fen->wall_capacity && !reader->only_measures) {
            fen->walls[fen->wall_count] = cell;
        }
        fen->wall_count += !reader->only_measures;
        return true;
    }
    const bool is_small = is_within(letter, 'a', 'z');
    meaning->piece = (uint8_t)(is_small ? letter - 'a' + 'A' : letter);
    meaning->side = is_small ? KEIMA_BLACK : KEIMA_WHITE;
    for (size_t i = 0; i < fen->letters.count; i++) {
        if ((uint8_t)fen->letters.at[i].letter == meaning->piece) {
            return true;
        }
    }
    return refuse(reader, at,
                  letter == '0'   ? "a run of empty cells cannot begin with 0"
                  : letter == '*' ? "there can be no wall here"
                                  : "a piece is one of KQRBNP or kqrbnp");
}

/* Reads a rank and the '/' after it, and counts its cells. Pieces and digits follow each other at
 * random, so no branch tells them apart: each byte is written as a piece, which only counts if it
 * is one. */
static bool read_rank(struct reader *reader, int64_t first_file, int64_t *width) {
    keima_fen *fen = reader->fen;
    const char *text = reader->text;
    const size_t capacity = reader->only_measures ? 0 : fen->occupant_capacity;
    size_t count = fen->occupant_count;
    size_t at = reader->at;
    int64_t cells = 0; /* before the run of empty ones that is being read */
    int64_t run = 0;
    for (; at < reader->end && text[at] != '/' && cells + run <= KEIMA_MAX_SIDE; at++) {
        struct fen_byte meaning = fen_bytes[(unsigned char)text[at]];
        const keima_cell cell = {first_file + cells + run, reader->rank};
        if ((meaning.side | meaning.is_digit) == 0) {
            /* Crazyhouse marks a piece that was promoted. */
            if (text[at] == '~' && at > 0 && is_within(text[at - 1] | ('a' - 'A'), 'a', 'z')) {
                continue;
            }
            meaning.is_digit = text[at] == '0' && run > 0;
            if (!meaning.is_digit && !read_unusual(reader, at, cell, &meaning)) {
                return false;
            }
        }
        if (count < capacity) {
            fen->occupants[count] = (keima_occupant){cell, meaning.piece, meaning.side};
        }
        count += meaning.side != KEIMA_EITHER_SIDE;
        const int64_t if_digit = -(int64_t)meaning.is_digit;
        cells += (run + 1) & ~if_digit;
        run = (run * 10 + text[at] - '0') & if_digit;
    }
    *width = cells + run;
    if (!is_within(*width, 1, KEIMA_MAX_SIDE)) {
        return refuse(reader, reader->at,
                      *width == 0 ? "the rank is empty" : "the rank is wider than any board");
    }
    fen->occupant_count = reader->only_measures ? fen->occupant_count : count;
    reader->at = at + 1;
    return true;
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

/* A rectangle is as wide as its top rank. */
static bool find_board(struct reader reader, keima_shape shape, keima_board *board) {
    const int64_t ranks = reader.rank;
    if (shape == KEIMA_RECTANGLE) {
        *board = (keima_board){KEIMA_RECTANGLE, 0, ranks};
        reader.only_measures = true;
        return read_rank(&reader, 1, &board->width);
    }
    reader.rank = 0; /* the fault is of no one rank */
    if (shape != KEIMA_HEXAGON) {
        return refuse(&reader, 0, "only rectangles and Gliński's board have a FEN");
    }
    *board = keima_hex_board(0)->board;
    if (ranks != keima_file_count(*board)) {
        return refuse(&reader, 0, "Gliński's board has 11 ranks");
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
    struct reader reader = {.text = text, .end = size, .rank = 1, .fen = fen};
    fen->occupant_count = fen->wall_count = 0;
    for (const char *stop = " _"; *stop != '\0'; stop++) {
        const char *found = memchr(text, *stop, reader.end);
        reader.end = found != NULL ? (size_t)(found - text) : reader.end;
    }
    for (size_t at = 0; at < reader.end; at++) {
        reader.rank += text[at] == '/';
    }
    if (!find_board(reader, shape, &fen->board)) {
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
        const char capital = letters[contents_piece(contents)];
        const int letter = contents_side(contents) == KEIMA_BLACK ? capital - 'A' + 'a' : capital;
        *out++ = (char)((contents & CELL_WALL) != 0 ? '*' : letter);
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
