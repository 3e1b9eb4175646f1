/* Files that are built into the binary. The Makefile defines WEB_FILES(DO, prefix) as
 * DO(symbol, prefix "name") for each file in server/web. */
#ifndef ASSETS_H
#define ASSETS_H

#include "base/span.h"

/* By its path from the top of the project. Empty if there is none. */
struct span asset_at(const char *path);

#endif
