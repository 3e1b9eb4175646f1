/* The routes that are not questions. */
#ifndef PAGES_H
#define PAGES_H

#include "dispatch/reply.h"

extern const struct page pages[]; /* ends with one whose path is null */

/* A file that is built into the binary. */
struct asset {
    struct span plain, gzipped;
};

/* By its path from the top of the project. It must be one of them. */
struct asset asset_at(const char *path);

#endif
