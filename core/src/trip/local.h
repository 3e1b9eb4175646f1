/* Local search for short cycles. It proves nothing, but the shorter its cycle, the less is left to
 * prove. */
#ifndef KEIMA_TRIP_LOCAL_H
#define KEIMA_TRIP_LOCAL_H

#include "trip/tsp.h"

/* A cycle that knows each node's place in it, so that it can be changed quickly. */
struct tsp_ring {
    int count;
    struct tsp_cycle cycle;
    uint8_t places[TSP_MAX_NODES]; /* by node */
};

struct tsp_local {
    struct tsp *tsp;
    struct tsp_ring ring;
    uint8_t pending[TSP_MAX_NODES]; /* the nodes where a chain may help */
    bool is_pending[TSP_MAX_NODES];
    int pending_count;
    uint64_t kick_count, random;
};

/* Makes a first cycle. There must be at least four nodes. */
bool tsp_local_start(struct tsp_local *local, struct tsp *tsp, struct tsp_cycle *best);

/* Works until the best cycle is no longer than the goal or the effort reaches `until`. */
bool tsp_local_advance(struct tsp_local *local, struct tsp_cycle *best, int64_t goal,
                       uint64_t until);

#endif
