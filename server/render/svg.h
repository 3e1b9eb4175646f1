/* The layers of a diagram, and the means to draw them. Only attributes style a diagram and it has
 * no ids, so any number can be pasted into one page, whose CSS then wins. */
#ifndef SVG_H
#define SVG_H

#include "render/scene.h"

#define INK "#1f2430"
#define BLUE "#1b5fae"
#define GREEN "#1f7a3d"
#define PURPLE "#86219b"
#define RED "#c0281e"
#define WALL "#44403c"

enum {
    CELL_SIZE = 40, /* in the picture's own units */
    MOST_INSET = 2
};

struct spot {
    int x, y;
};

struct picture {
    struct buffer *out;
    const struct scene *scene;
    double pixels_per_unit;
};

/* As printf, several times faster, but for %s, %d and %.1f alone. */
__attribute__((format(printf, 2, 3))) void svg_put(const struct picture *picture,
                                                   const char *format, ...);

/* Opens the svg element, sized for the board and its coordinates. */
struct picture svg_open(struct buffer *out, const struct scene *scene);

void svg_draw_board(const struct picture *picture);

/* The top left place is at 0,0. */
struct spot svg_centre(const struct picture *picture, const struct shown_cell *shown);

/* The cell's shape less an inset, and a circle. Their tags stay open for more attributes. */
void svg_open_shape(const struct picture *picture, const struct shown_cell *shown,
                    const char *class, int inset);

void svg_open_circle(const struct picture *picture, struct spot at, int radius);

void svg_draw_hatching(const struct picture *picture, const struct shown_cell *shown,
                       const char *class);

/* The font size, up to the given one, at which so many characters fit a width. */
int svg_fitting_size(size_t characters, int size, int width);

/* Text centred on a spot. It needs no escaping. */
void svg_write(const struct picture *picture, struct spot at, const char *text, int size);

/* The moves and attacks of the answer. A tour's line is fainter where its cells are shaded. */
void svg_draw_lines(const struct picture *picture, bool shaded);

/* The arrows and circles that the request asks for. */
void svg_draw_chosen_arrows(const struct picture *picture);

/* The face must have one. */
void svg_draw_piece(const struct picture *picture, const struct shown_cell *shown,
                    const struct face *face);

/* One arrow. Those that overlap along one line are moved aside, each into a lane of its own. */
struct leg {
    struct spot start, end;
    double shift;      /* to its right, as the picture is seen */
    double lane_width; /* 0 if it overlaps no other, and so has no shift */
};

/* Sets each leg's lane. False if memory runs out. */
bool part_legs(struct leg *legs, size_t count, struct memory_quota *quota);

#endif
