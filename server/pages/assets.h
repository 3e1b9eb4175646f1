/* Files that are built into the binary. */
#ifndef ASSETS_H
#define ASSETS_H

#include "base/span.h"

struct span asset_openapi(void);
struct span asset_playground_page(void);
struct span asset_playground_style(void);
struct span asset_playground_modules(void);

#endif
