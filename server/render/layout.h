/* Where the cells of a drawing lie, and the coordinates around them. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "render/words.h"

/* The files and ranks in view: a whole board, or what matters of the infinite one. */
struct frame {
    keima_cell first;
    int64_t files, ranks;
};

struct frame frame_of(const struct answer *answer);

/* UINT64_MAX when it is past every limit. */
uint64_t frame_area(struct frame frame);

/* Hexagons interlock, so they take every other row, or every other column:
 *
 *     upright files:     b2         level ranks:   a2  b2
 *                    a1      c1                      a1  b1
 *                        b1
 */
enum lattice {
    LATTICE_SQUARES,
    LATTICE_UPRIGHT_FILES,
    LATTICE_LEVEL_RANKS
};

/* From the top left. */
struct place {
    int column, row;
};

struct tile {
    keima_cell cell; /* first, so that tiles compare as cells do */
    struct place place;
    keima_color color;
};

struct layout {
    const struct question *question;
    struct frame frame;
    enum lattice lattice;
    int columns, rows;
    struct place to_left, to_right, to_foot; /* steps off a rank's two ends and a file's foot */
    struct tile *tiles;                      /* in cell order */
    size_t count;
};

/* The question, the frame and room for a tile for each cell of its area must be set. */
void layout_arrange(struct layout *layout);

/* Null if the cell is not in view. */
const struct tile *layout_find(const struct layout *layout, keima_cell cell);

static inline struct name number_name(int64_t number) {
    struct name name;
    *put_number(name.text, number) = '\0';
    return name;
}

/* A file's or rank's name, which stands one step outside a tile. */
struct axis_label {
    struct name name;
    bool is_file;
    struct place step;
};

enum {
    MOST_AXIS_LABELS = 3
};

/* Lists those of one tile, and returns their number. */
size_t layout_axis_labels(const struct layout *layout, const struct tile *tile,
                          struct axis_label labels[MOST_AXIS_LABELS]);

/* The characters in the longest name of a file, and of a rank. */
int layout_file_label_length(const struct layout *layout);
int layout_rank_label_length(const struct layout *layout);

#endif
