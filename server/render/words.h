/* How things are spelled in answers. Nothing here ever needs escaping in JSON or XML. */
#ifndef WORDS_H
#define WORDS_H

#include "schema/answer.h"

const char *color_name(keima_color color);

struct name {
    char text[64];
};

/* Such as "the 8x8 board". */
struct name board_name(keima_board board);

/* As the board parameter would give it. */
struct name board_value(keima_board board);

/* A cell that has no name comes out in numbers all the same. */
struct name cell_name(const struct spelling *spelling, keima_cell cell);

void say_cell(struct buffer *out, const struct spelling *spelling, keima_cell cell);
void say_cells(struct buffer *out, const struct spelling *spelling, keima_cells cells,
               const char *separator);

/* The cells between spaces, or their number if they are many. */
void say_few_cells(struct buffer *out, const struct spelling *spelling, keima_cells cells);

/* Each is a letter and a cell, such as Ke1. */
void say_pieces(struct buffer *out, const struct spelling *spelling, keima_occupants pieces,
                const char *separator);

void say_game_moves(struct buffer *out, keima_moves moves, const char *separator);

/* With the fewest digits that read back as the same double, in a form that JSON allows. */
void say_real(struct buffer *out, double real);

/* The number, and the words that fit it. */
void say_count(struct buffer *out, size_t count, const char *one, const char *many);

/* from and to, with something between. */
void say_ends(struct buffer *out, const struct answer *answer, const char *between);

/* Such as "2 knight moves". */
void say_move_count(struct buffer *out, const struct answer *answer, int64_t count);

/* The distances file by file, with a word of up to six letters for the unreachable. */
void say_map(struct buffer *out, const struct spelling *spelling, const keima_map *map,
             const char *between_files, char between_ranks, const char *unreachable);

#endif
