/* A tour but for being in one piece: every cell has two links, except the start and the end of an
 * open tour, which have one. Where moves alternate in colour, finding a cover is a matching
 * problem, which augmenting paths solve exactly. Elsewhere they can miss one, and chance helps. */
#ifndef KEIMA_TOUR_COVER_H
#define KEIMA_TOUR_COVER_H

#include "tour/links.h"
#include "tour/task.h"

struct tour_cover {
    struct tour_task *task;
    struct tour_links *links;
    uint32_t *parents; /* by index, in the search for an augmenting path; else TOUR_NO_CELL */
    uint32_t *queue;   /* the cells whose moves that search tries */
    uint32_t queued;
    uint32_t *entered; /* and the cells that those moves lead to */
    uint32_t entered_count;
    bool built;
};

/* Covers a surveyed task, or gives the verdict that nothing does, or fails. */
bool tour_cover_build(struct tour_cover *cover, struct tour_task *task);

/* Changes to a similar cover in which two linked cells are not linked, if it finds one. */
bool tour_cover_avoid(struct tour_cover *cover, uint32_t a, uint32_t b);

#endif
