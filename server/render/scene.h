/* What a drawing of an answer shows on each cell, whether in text or in SVG. */
#ifndef SCENE_H
#define SCENE_H

#include "render/view.h"

struct face {
    unsigned marks;
    keima_piece piece;  /* with MARK_PIECE */
    keima_side side;    /* also of the mover, which is White's by default */
    int number_count;   /* a trip may land on a cell many times */
    int64_t numbers[2]; /* the first of them: a distance, or places in a walk or tour */
};

struct scene {
    const struct answer *answer;
    struct view view;
    struct face *faces; /* one for each cell */
    keima_cells walk;   /* the path or the tour */
    bool is_tour;
    keima_cells web;
    const keima_map *map; /* or null */
    struct buffer memory;
};

/* The frame must be small. On failure the output buffer is failed, and there is nothing to free. */
bool scene_build(struct scene *scene, const struct answer *answer, struct buffer *out);
void scene_free(struct scene *scene);

/* Whether the field with that role is present and true. */
bool scene_affirms(const struct scene *scene, enum field_role role);

static inline bool face_has(const struct face *face, unsigned any_of_marks) {
    return (face->marks & any_of_marks) != 0;
}

#endif
