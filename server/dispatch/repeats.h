/* The questions that a batch has asked already, by their text. A small board has few different
 * ones, so a long batch about it is nearly all repeats. */
#ifndef REPEATS_H
#define REPEATS_H

#include "dispatch/batch_stream.h"

/* It knows and learns nothing before it has begun or after it has ended. */
struct repeats {
    struct buffer memory;
    uint16_t count;
};

/* Sets memory.failed when there is no memory. */
void repeats_begin(struct repeats *repeats);
void repeats_end(struct repeats *repeats);

/* Null if it is not known. */
const struct stream_piece *repeats_find(const struct repeats *repeats, struct span question);

/* The text must outlive the searches. When too many questions differ, this ends the repeats. */
void repeats_add(struct repeats *repeats, struct span question, struct stream_piece answer);

#endif
