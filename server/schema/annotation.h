/* What the shapes parameter adds to a picture. */
#ifndef ANNOTATION_H
#define ANNOTATION_H

#include "keima.h"

enum brush {
    BRUSH_GREEN,
    BRUSH_RED,
    BRUSH_YELLOW,
    BRUSH_BLUE,
    BRUSH_COUNT
};

/* An arrow, or a circle if its two cells are one. */
struct annotation {
    keima_cell from, to;
    enum brush brush;
};

struct annotations {
    const struct annotation *at;
    size_t count;
};

#endif
