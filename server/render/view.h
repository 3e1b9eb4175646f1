/* Where the cells of a drawing lie, and the coordinates around them. */
#ifndef VIEW_H
#define VIEW_H

#include "render/words.h"

/* The files and ranks in view: a whole board, or what matters of the infinite one. */
struct frame {
    keima_cell first;
    int64_t files, ranks;
};

struct frame frame_of(const struct answer *answer);

/* The board must be finite. */
struct frame frame_of_board(keima_board board);

/* UINT64_MAX when it is past every limit. */
uint64_t frame_area(struct frame frame);

/* Hexagons interlock, so they take every other row, or every other column:
 *
 *     upright files:     b2         level ranks:   a2  b2
 *                    a1      c1                      a1  b1
 *                        b1
 */
enum mesh {
    MESH_SQUARES,
    MESH_UPRIGHT_FILES,
    MESH_LEVEL_RANKS
};

/* From the top left. */
struct place {
    int column, row;
};

struct shown_cell {
    keima_cell cell; /* first, so that these compare as cells do */
    struct place place;
    keima_color color;
};

struct view {
    const struct question *question;
    const struct spelling *spelling;
    struct frame frame;
    enum mesh mesh;
    int columns, rows;
    struct place to_left, to_right, to_foot;  /* steps off a rank's two ends and a file's foot */
    int file_label_length, rank_label_length; /* of the longest, in characters */
    struct shown_cell *cells;                 /* in cell order */
    size_t count;
};

/* It needs the question, the spelling and the frame, and room in `cells` for the frame's area. */
void view_arrange(struct view *view);

/* Null if the cell is not in view. */
const struct shown_cell *view_find(const struct view *view, keima_cell cell);

static inline struct name number_name(int64_t number) {
    struct name name;
    *put_number(name.text, number) = '\0';
    return name;
}

/* A file's or rank's name, which stands one step outside a cell. */
struct axis_label {
    struct name name;
    bool is_file;
    struct place step;
};

enum {
    MOST_AXIS_LABELS = 3
};

/* Lists those of one cell, and returns their number. */
size_t view_axis_labels(const struct view *view, const struct shown_cell *shown,
                        struct axis_label labels[MOST_AXIS_LABELS]);

#endif
