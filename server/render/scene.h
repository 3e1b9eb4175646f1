/* What a drawing of an answer shows on each cell, whether in text or in SVG. */
#ifndef SCENE_H
#define SCENE_H

#include "render/view.h"

/* Any of these puts a figure or a disc on a cell. */
#define ANY_PIECE (MARK_PIECE | MARK_MOVER | MARK_ADDED)

struct face {
    unsigned marks;
    int number_count;   /* a trip may land on a cell many times */
    int64_t numbers[2]; /* the first of them: a distance, or places in a walk or tour */
    /* These three are set with ANY_PIECE. */
    const struct named_piece *piece; /* what it moves as */
    char letter;                     /* a capital */
    keima_side side;                 /* White, unless it is Black */
};

struct scene {
    const struct answer *answer;
    struct view view;
    struct face *faces;     /* one for each cell */
    keima_cells start;      /* one cell, or none */
    keima_cells walk;       /* the path or the tour */
    bool is_tour;           /* the walk is one, or is checked as one */
    keima_cells web;        /* the moves of all shortest paths, as pairs of cells */
    keima_moves game_moves; /* those that are drawn as arrows */
    const keima_map *map;   /* or null */
    bool names_cells;       /* each cell shows its own name */
    bool is_crossed_out;    /* the answer is no, and is about no one cell */
    bool has_new_view;      /* rather than that of the request's last drawing */
};

/* The frame must be small. The scene lasts until the request's next one. Without memory, this fails
 * the output buffer. */
bool scene_build(struct scene *scene, const struct answer *answer, struct buffer *out);

/* Null if the cell is not in view. */
struct face *scene_face_at(const struct scene *scene, keima_cell cell);

/* Whether there is no way, or a count is 0. */
bool answer_says_none(const struct answer *answer);

/* Whether the field with that role is present and true. */
bool scene_affirms(const struct scene *scene, enum field_role role);

static inline bool face_has(const struct face *face, unsigned any_of_marks) {
    return (face->marks & any_of_marks) != 0;
}

#endif
