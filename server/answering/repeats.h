/* The questions that a batch has asked already, by their text. A small board has few different
 * ones, so a long batch about it is nearly all repeats. */
#ifndef REPEATS_H
#define REPEATS_H

#include "base/buffer.h"

struct repeat {
    uint64_t key;
    const char *question; /* null in a free slot */
    uint32_t question_size;
    uint32_t answer_start, answer_size;
};

struct repeats {
    struct buffer slots; /* empty until repeats_begin() */
};

/* Sets slots.failed when there is no memory. */
void repeats_begin(struct repeats *repeats);

/* Null if it is not known. */
const struct repeat *repeats_find(const struct repeats *repeats, struct span question);

/* The text must outlive the searches. */
void repeats_add(struct repeats *repeats, struct span question, uint32_t answer_start,
                 uint32_t answer_size);

#endif
