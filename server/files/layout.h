/* The value of read: what a stream of values holds, item by item. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "parse/arguments.h"

enum {
    MAX_LAYOUT_ITEMS = 64
};

enum item_kind {
    ITEM_VALUE, /* one cell or word */
    ITEM_LIST,  /* the rest of the line */
    ITEM_COUNTED_LIST,
    ITEM_LINE,
    ITEM_GRID,
    ITEM_COUNT,
    ITEM_CASES,
    ITEM_IGNORED
};

struct item {
    const char *name;
    enum item_kind kind;
    enum parameter parameter; /* NO_PARAMETER for the last three kinds */
};

struct layout {
    size_t count;
    size_t shared; /* the items up to and with cases, which are read once; 0 without cases */
    struct item items[MAX_LAYOUT_ITEMS];
};

bool layout_read(struct layout *layout, struct span text, const struct route *route,
                 struct problem *problem);

#endif
