/* The board of a diagram: where cells lie, their shapes and the coordinates around them. */
#ifndef SVG_BOARD_H
#define SVG_BOARD_H

#include "render/scene.h"

enum {
    CELL_SIZE = 40 /* in the picture's own units */
};

struct spot {
    int x, y;
};

/* The first cell's centre is at 0,0. */
struct spot svg_centre(const struct scene *scene, const struct tile *tile);

/* Opens the svg element, sized for the board and its coordinates. */
void svg_open(struct buffer *out, const struct scene *scene);

void svg_draw_board(struct buffer *out, const struct scene *scene);

/* Writes an element in the cell's shape, less an inset, and leaves its tag open for attributes. */
void svg_open_shape(struct buffer *out, const struct scene *scene, const struct tile *tile,
                    int inset);

/* Text centred on a spot, as large as the size or else as the width allows. */
void svg_write(struct buffer *out, struct spot at, const char *text, int size, int width);

#endif
