/* What all requests share. */
#ifndef SERVICE_H
#define SERVICE_H

#include "answering/tables.h"
#include "watch/metrics.h"

struct service {
    struct tables tables;
    struct budget budget;
    struct metrics metrics;
    atomic_bool draining;
};

#endif
