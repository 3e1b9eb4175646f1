#ifndef DRAWN_WALL_H
#define DRAWN_WALL_H

#include "schema/question.h"

/* A maze may be drawn with a wall on its start, and then has no way through. In `blocked`, that is
 * more likely a slip. Call this after KEIMA_BLOCKED_START: it gives KEIMA_OK if the answer is that
 * there is no way, and otherwise the error. */
keima_status excuse_drawn_wall(keima_solver *solver, const struct question *question);

#endif
