/* Files that are built into the binary. */
#ifndef ASSETS_H
#define ASSETS_H

#include "base/span.h"

struct span asset_openapi(void);

#endif
