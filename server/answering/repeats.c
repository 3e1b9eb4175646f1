#include "answering/repeats.h"

enum {
    SLOT_BITS = 15,
    SLOTS = 1 << SLOT_BITS,
    MOST_PROBES = 8 /* so that no choice of questions can make searches slow */
};

void repeats_begin(struct repeats *repeats) {
    if (buffer_resize(&repeats->slots, SLOTS * sizeof(struct repeat))) {
        memset(repeats->slots.bytes, 0, repeats->slots.capacity);
    }
}

/* The question's slot, or a free one for it, or null. */
static struct repeat *slot_for(const struct repeats *repeats, struct span question) {
    struct repeat *slots = (void *)repeats->slots.bytes;
    if (slots == NULL) {
        return NULL;
    }
    uint64_t hash = 0;
    for (size_t i = 0; i < question.size; i++) {
        hash = hash * 33 + (unsigned char)question.at[i];
    }
    hash = hash * UINT64_C(0x9E3779B97F4A7C15) >> (64 - SLOT_BITS);
    for (uint64_t probe = 0; probe < MOST_PROBES; probe++) {
        struct repeat *slot = &slots[(hash + probe) % SLOTS];
        if (slot->question == NULL || (slot->question_size == question.size &&
                                       memcmp(slot->question, question.at, question.size) == 0)) {
            return slot;
        }
    }
    return NULL;
}

const struct repeat *repeats_find(const struct repeats *repeats, struct span question) {
    const struct repeat *slot = slot_for(repeats, question);
    return slot == NULL || slot->question == NULL ? NULL : slot;
}

void repeats_add(struct repeats *repeats, struct span question, uint32_t answer_start,
                 uint32_t answer_size) {
    struct repeat *slot = slot_for(repeats, question);
    if (slot != NULL) {
        *slot = (struct repeat){question.at, (uint32_t)question.size, answer_start, answer_size};
    }
}
