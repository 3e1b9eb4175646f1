/* What a drawing of an answer shows on each cell, whether in text or in SVG. */
#ifndef SCENE_H
#define SCENE_H

#include "render/layout.h"

enum mark {
    MARK_BLOCKED = 1 << 0,
    MARK_AVOIDED = 1 << 1,
    MARK_START = 1 << 2,
    MARK_TARGET = 1 << 3,
    MARK_STOP = 1 << 4,
    MARK_ASKED = 1 << 5,  /* the question's `cell` */
    MARK_CHOSEN = 1 << 6, /* one of the picture's `marks` */
    MARK_MOVE = 1 << 7,
    MARK_BETWEEN = 1 << 8,
    MARK_REACHED = 1 << 9,
    MARK_FARTHEST = 1 << 10,
    MARK_ATTACKED = 1 << 11,
    MARK_ATTACKER = 1 << 12,
    MARK_CAPTURE = 1 << 13,
    MARK_YES = 1 << 14,
    MARK_NO = 1 << 15,
    MARK_MOVER = 1 << 16,
    MARK_PIECE = 1 << 17 /* one that stands still */
};

struct face {
    unsigned marks;
    keima_piece piece;  /* with MARK_PIECE */
    keima_side side;    /* also of the mover, which is White's by default */
    int number_count;   /* a trip may land on a cell many times */
    int64_t numbers[2]; /* the first of them: a distance, or places in a walk or tour */
};

struct scene {
    const struct answer *answer;
    struct layout layout;
    struct face *faces; /* one for each tile */
    keima_cells walk;   /* the path or the tour; in text, also the first of the paths */
    keima_cells web;    /* in a picture, the moves of all shortest paths: from, to, from, to... */
    struct buffer memory;
};

/* The frame must be small. On failure the output buffer is failed, and there is nothing to free. */
bool scene_build(struct scene *scene, const struct answer *answer, struct buffer *out);
void scene_free(struct scene *scene);

static inline bool face_has(const struct face *face, unsigned any_of_marks) {
    return (face->marks & any_of_marks) != 0;
}

#endif
