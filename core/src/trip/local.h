/* Local search for short cycles: chains of exchanges, and a kick whenever no chain helps. It proves
 * nothing, but the shorter its cycle, the less is left to prove. */
#ifndef KEIMA_TRIP_LOCAL_H
#define KEIMA_TRIP_LOCAL_H

#include "trip/chain.h"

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

/* Works until the best cycle is no longer than the goal or the effort reaches the mark. */
bool tsp_local_advance(struct tsp_local *local, struct tsp_cycle *best, int64_t goal,
                       uint64_t mark);

#endif
