/* A batch of one-number answers, kept as a few bytes each. The first different ones are rendered
 * at once and shared by their repeats; the rest are rendered as the client reads. */
#ifndef TALLY_H
#define TALLY_H

#include "answering/repeats.h"
#include "render/render.h"

struct tally {
    enum format format;
    struct buffer records;
    struct buffer early_answers;
    struct repeats repeats;
    size_t count;
    uint64_t size; /* of the whole reply, or TALLY_SIZE_UNKNOWN */
    /* What all the answers share; each record fills in the rest. */
    struct question question;
    struct answer answer;
    /* Reading. */
    size_t block_size; /* of the reader's buffer, which the tally pays for */
    const char *next_record;
    size_t pieces_begun;
    struct span unread;     /* of the latest piece */
    struct buffer rendered; /* the latest late answer */
};

#define TALLY_SIZE_UNKNOWN UINT64_MAX

/* Whether the answer is one number, truth or colour. All answers of a route are alike in this. */
static inline bool tally_takes(const struct answer *answer) {
    return answer->count == 1 && answer->fields[0].shape <= SHAPE_COLOR;
}

/* Null when there is no memory. */
struct tally *tally_new(const struct answer *first, enum format format, struct account *account);
void tally_free(struct tally *tally);

/* Whether the next answer will be rendered as it is added. */
bool tally_renders_early(const struct tally *tally);

/* The text is the question as it stands in the batch. False when there is no memory. */
bool tally_add(struct tally *tally, struct span text, const struct answer *answer);

/* Adds the answer that the same text had before; false if that is not known. */
bool tally_repeat(struct tally *tally, struct span text);

/* False if memory ran out here or earlier. Reading needs no more, so it cannot fail. */
bool tally_finish(struct tally *tally);

/* Gives the next bytes of the batch's answer; none at the end. */
size_t tally_read(struct tally *tally, char *out, size_t capacity);

#endif
