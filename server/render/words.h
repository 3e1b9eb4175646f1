/* How things are spelled in answers. Nothing here ever needs escaping in JSON or XML. */
#ifndef WORDS_H
#define WORDS_H

#include "questions/question.h"

const char *piece_name(keima_piece piece);
const char *color_name(keima_color color);

struct name {
    char text[64];
};

/* Such as "the 8x8 board". */
struct name board_name(keima_board board);

/* Whether the answer writes cells as x,y rather than by name. */
bool answers_in_numbers(const struct question *question);

/* A cell that has no name comes out as x,y all the same. */
struct name cell_name(const struct question *question, keima_cell cell, bool numeric);

void say_cell(struct buffer *out, const struct question *question, keima_cell cell);
void say_cells(struct buffer *out, const struct question *question, keima_cells cells,
               const char *separator);

/* from and to, with something between. */
void say_ends(struct buffer *out, const struct question *question, const char *between);

/* Such as "2 knight moves". */
void say_move_count(struct buffer *out, const struct question *question, int64_t count);

void say_distance(struct buffer *out, const struct question *question, int64_t distance);

/* The distances file by file, with a word for those that are unreachable. */
void say_map(struct buffer *out, const struct question *question, const keima_map *map,
             const char *between_files, char between_ranks, const char *unreachable);

#endif
