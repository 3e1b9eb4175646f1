/* How things are spelled in answers. Nothing here ever needs escaping in JSON or XML. */
#ifndef WORDS_H
#define WORDS_H

#include "schema/answer.h"

const char *color_name(keima_color color);

struct name {
    char text[64];
};

/* Null if it has no name of its own. */
const keima_named_board *named_board(keima_board board);

/* Such as "the 8x8 board". */
struct name board_name(keima_board board);

/* As the board parameter would give it. */
struct name board_value(keima_board board);

/* A cell that has no name comes out in numbers all the same. The first writes less than a name
 * holds, without a terminator, and returns the end. */
char *put_cell(char *out, const struct spelling *spelling, keima_cell cell);
struct name cell_name(const struct spelling *spelling, keima_cell cell);

void say_cell(struct buffer *out, const struct spelling *spelling, keima_cell cell);
void say_cells(struct buffer *out, const struct spelling *spelling, keima_cells cells,
               const char *separator);

/* The cells between spaces, or their number if they are many. */
void say_few_cells(struct buffer *out, const struct spelling *spelling, keima_cells cells);

/* A letter and a cell, such as Ke1. */
struct name piece_name(const struct spelling *spelling, keima_occupant piece);

/* The fewest digits, from 15 up, that read back as the same double. */
int real_digits(double real);
void say_real(struct buffer *out, double real);

/* The number, and the words that fit it. */
void say_count(struct buffer *out, size_t count, const char *one, const char *many);

/* from and to, with something between. */
void say_ends(struct buffer *out, const struct answer *answer, const char *between);

/* Such as "2 knight moves". */
void say_move_count(struct buffer *out, const struct answer *answer, int64_t count);

/* Each move, its SAN and its FEN. */
void say_history(struct buffer *out, keima_plies history, const char *before_san,
                 const char *before_fen, const char *between);

struct punctuation {
    const char *between_entries; /* in a map, one character */
    const char *between_rows;    /* or between a map's files */
    const char *none;            /* for null and for a cell out of reach; up to six characters */
};

/* The whole value of a field. One that is absent counts as null. */
void say_value(struct buffer *out, const struct answer *answer, enum field field,
               const struct punctuation *marks);

#endif
