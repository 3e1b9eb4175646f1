/* A batch whose questions may span lines: a stream of values, laid out as read says. */
#ifndef LAYOUT_BATCH_H
#define LAYOUT_BATCH_H

#include "files/batch_reader.h"
#include "files/layout.h"
#include "parse/legend.h"

struct layout_batch {
    struct batch_reader reader;
    struct layout layout;
    struct arguments shared; /* lies just beneath the reader's */
    struct legend legend;
    struct span body, until;
    struct scanner scanner;
    const char *question_start, *item_start;
    bool item_failed;
    bool grid_took_rest;      /* of the body, having no height to stop at */
    int64_t cases, questions; /* announced, and begun */
    int64_t count, shared_count;
};

/* Reads the shared items. Free the batch even if this fails. */
bool layout_batch_open(struct layout_batch *batch, struct span body, struct problem *problem);
void layout_batch_free(struct layout_batch *batch);

#endif
