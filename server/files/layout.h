/* A batch whose questions may span lines: a stream of values, laid out as read says. */
#ifndef LAYOUT_H
#define LAYOUT_H

#include "drawings/grid.h"
#include "files/body.h"

enum {
    MAX_LAYOUT_ITEMS = 64
};

enum item_kind {
    ITEM_VALUE, /* one cell or word */
    ITEM_LIST,  /* the rest of the line */
    ITEM_COUNTED_LIST,
    ITEM_LONG_LIST, /* up to a blank line */
    ITEM_FEN,
    ITEM_GRID,
    ITEM_COUNT,
    ITEM_ALL,
    ITEM_CASES,
    ITEM_IGNORED
};

struct item {
    const char *name;
    enum item_kind kind;
    enum parameter parameter; /* NO_PARAMETER for the last four kinds */
    char letter;              /* of the piece, in a list of the cells that hold it */
    bool is_last;
};

struct layout {
    size_t count;
    size_t shared; /* the items up to and with cases, which are read once; 0 without cases */
    struct item items[MAX_LAYOUT_ITEMS];
};

struct layout_batch {
    struct batch_reader reader;
    struct layout layout;
    struct arguments shared; /* lies just beneath the reader's */
    struct legend legend;
    struct span until;
    struct scanner scanner;
    const char *question_start, *item_start;
    bool item_failed;
    bool has_row_end;         /* something in the body could end a drawing's row */
    bool grid_took_rest;      /* of the body, having no height to stop at */
    int64_t cases, questions; /* announced, and begun */
    int64_t count, shared_count;
};

/* Reads the shared items. Free the batch even if this fails. */
bool layout_batch_open(struct layout_batch *batch, struct problem *problem);
void layout_batch_free(struct layout_batch *batch);

#endif
