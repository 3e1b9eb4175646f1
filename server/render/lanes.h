/* Arrows that overlap along one line are moved aside, each into a lane of its own. */
#ifndef LANES_H
#define LANES_H

#include "render/svg.h"

struct leg {
    struct spot start, end;
    double shift;      /* to its right, as the picture is seen */
    double lane_width; /* 0 if it overlaps no other, and so has no shift */
};

/* Sets each leg's lane. False if memory runs out. */
bool part_legs(struct leg *legs, size_t count, struct memory_quota *quota);

#endif
