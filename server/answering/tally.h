/* A batch of one-number answers, kept as a few bytes each and rendered as the client reads. */
#ifndef TALLY_H
#define TALLY_H

#include "answering/tables.h"
#include "render/render.h"

struct tally {
    const struct tables *tables;
    enum format format;
    struct buffer records;
    size_t count;
    /* What all the answers share; each record fills in the rest. */
    struct question question;
    struct answer answer;
    /* Reading. */
    size_t read_bytes, read_count;
    struct buffer rendered; /* but not yet read */
};

enum {
    TALLY_BLOCK = 64 << 10 /* the most that one read gives */
};

/* Whether the answer is one number, truth or colour. All answers of a route are alike in this. */
static inline bool tally_takes(const struct answer *answer) {
    return answer->count == 1 && answer->fields[0].shape <= SHAPE_COLOR;
}

/* Null when there is no memory. */
struct tally *tally_new(const struct answer *first, enum format format, const struct tables *tables,
                        struct account *account);
void tally_free(struct tally *tally);

bool tally_add(struct tally *tally, const struct answer *answer);

/* Sets aside the memory for reading, so that nothing can fail once a status is sent. */
bool tally_finish(struct tally *tally);

/* Gives the next bytes of the batch's answer; none at the end. */
size_t tally_read(struct tally *tally, char *out, size_t capacity);

#endif
