#include "answering/repeats.h"

enum {
    SLOT_BITS = 14,
    SLOTS = 1 << SLOT_BITS,
    EXACT_SIZE = 8,
    MOST_PROBES = 8 /* so that no choice of questions can make searches slow */
};

#define GOLDEN UINT64_C(0x9E3779B97F4A7C15)

void repeats_begin(struct repeats *repeats) {
    if (buffer_resize(&repeats->slots, SLOTS * sizeof(struct repeat))) {
        memset(repeats->slots.bytes, 0, repeats->slots.capacity);
    }
}

/* Up to EXACT_SIZE bytes, no other text of the same size has the same key. */
static inline uint64_t key_of(struct span text) {
    uint32_t word;
    uint64_t key = 0;
    if (text.size < sizeof word) {
        memcpy(&key, text.at, text.size);
        return key;
    }
    for (size_t at = 0; at + sizeof word < text.size; at += sizeof word) {
        memcpy(&word, text.at + at, sizeof word);
        key = key * GOLDEN + word;
    }
    memcpy(&word, text.at + text.size - sizeof word, sizeof word); /* may overlap the last */
    return (key << 32 | key >> 32) ^ word;
}

static bool holds(const struct repeat *slot, struct span question, uint64_t key) {
    return slot->key == key && slot->question_size == question.size &&
           (question.size <= EXACT_SIZE || memcmp(slot->question, question.at, question.size) == 0);
}

/* The question's slot, or a free one for it, or null. */
static inline struct repeat *slot_for(const struct repeats *repeats, struct span question,
                                      uint64_t key) {
    struct repeat *slots = (void *)repeats->slots.bytes;
    const uint64_t mixed = key * GOLDEN; /* once is too little: cells' names are very regular */
    const uint64_t first = (mixed ^ mixed >> 32) * GOLDEN >> (64 - SLOT_BITS);
    for (uint64_t probe = 0; slots != NULL && probe < MOST_PROBES; probe++) {
        struct repeat *slot = &slots[(first + probe) % SLOTS];
        if (slot->question == NULL || holds(slot, question, key)) {
            return slot;
        }
    }
    return NULL;
}

const struct repeat *repeats_find(const struct repeats *repeats, struct span question) {
    const struct repeat *slot = slot_for(repeats, question, key_of(question));
    return slot == NULL || slot->question == NULL ? NULL : slot;
}

void repeats_add(struct repeats *repeats, struct span question, uint32_t answer_start,
                 uint32_t answer_size) {
    const uint64_t key = key_of(question);
    struct repeat *slot = slot_for(repeats, question, key);
    if (slot != NULL) {
        *slot =
            (struct repeat){key, question.at, (uint32_t)question.size, answer_start, answer_size};
    }
}
