/* Files that are built into the binary. The Makefile defines WEB_FILES(DO, prefix) as
 * DO(symbol, prefix "name") for each file in server/web, and pages.mk gzips them. */
#ifndef ASSETS_H
#define ASSETS_H

#include "base/span.h"

struct asset {
    struct span plain, gzipped;
};

/* By its path from the top of the project. It must be one of them. */
struct asset asset_at(const char *path);

#endif
