#include "dispatch/repeats.h"

#include "base/hash.h"

enum {
    SLOTS = 1 << 14,
    MOST_ADDITIONS = 4 * SLOTS,
    MOST_PROBES = 8 /* so that no choice of questions can make searches slow */
};

struct repeat {
    const char *question; /* null in a free slot */
    uint32_t size, hash;
    struct stream_piece answer;
};

void repeats_begin(struct repeats *repeats) {
    if (buffer_resize(&repeats->slots, SLOTS * sizeof(struct repeat))) {
        memset(repeats->slots.bytes, 0, repeats->slots.capacity);
    }
}

void repeats_end(struct repeats *repeats) {
    if (repeats->slots.bytes != NULL) {
        buffer_free(&repeats->slots);
    }
}

/* The question's slot, or a free one for it, or null. */
static struct repeat *slot_for(const struct repeats *repeats, struct span question, uint32_t hash) {
    struct repeat *slots = (void *)repeats->slots.bytes;
    for (uint32_t probe = 0; probe < MOST_PROBES; probe++) {
        struct repeat *slot = &slots[(hash + probe) % SLOTS];
        if (slot->question == NULL || (slot->hash == hash && slot->size == question.size &&
                                       memcmp(slot->question, question.at, question.size) == 0)) {
            return slot;
        }
    }
    return NULL;
}

const struct stream_piece *repeats_find(const struct repeats *repeats, struct span question) {
    if (repeats->slots.bytes == NULL) {
        return NULL;
    }
    const struct repeat *slot = slot_for(repeats, question, (uint32_t)hash_of(question));
    return slot == NULL || slot->question == NULL ? NULL : &slot->answer;
}

void repeats_add(struct repeats *repeats, struct span question, struct stream_piece answer) {
    if (repeats->slots.bytes == NULL) {
        return;
    }
    const uint32_t hash = (uint32_t)hash_of(question);
    struct repeat *slot = slot_for(repeats, question, hash);
    if (slot != NULL) {
        *slot = (struct repeat){question.at, (uint32_t)question.size, hash, answer};
    }
    if (++repeats->additions == MOST_ADDITIONS) {
        repeats_end(repeats);
    }
}
