/* A hash table from a question's text to its rendered answer. */
#include "dispatch/repeats.h"

#include "base/hash.h"

enum {
    MOST_QUESTIONS = 1 << 14,
    SLOTS = 2 * MOST_QUESTIONS,
    MOST_PROBES = 8, /* so that no choice of questions can make searches slow */
    LONGEST_IN_KEY = 7
};

struct repeat {
    uint64_t key;
    const char *question;
    struct stream_piece answer;
};

/* Small slots and packed questions keep what is in use within the processor's cache. */
struct repeat_table {
    uint16_t slots[SLOTS]; /* places among the known, from 1; 0 in a free slot */
    struct repeat known[1 + MOST_QUESTIONS];
};

void repeats_begin(struct repeats *repeats) {
    if (buffer_resize(&repeats->memory, sizeof(struct repeat_table))) {
        struct repeat_table *table = (void *)repeats->memory.bytes;
        memset(table->slots, 0, sizeof table->slots);
    }
}

void repeats_end(struct repeats *repeats) {
    if (repeats->memory.bytes != NULL) {
        buffer_free(&repeats->memory);
    }
}

/* A short question is its own key, after a 1. A long one's has the top bit, a hash and the size. */
static inline uint64_t key_of(struct span question) {
    uint64_t key = 1;
    if (question.size > LONGEST_IN_KEY) {
        return key << 63 | hash_of(question) << 32 | question.size;
    }
    uint32_t first_four;
    if (question.size >= sizeof first_four) {
        memcpy(&first_four, question.at, sizeof first_four);
        key = key << 32 | first_four;
        question = span_after(question, sizeof first_four);
    }
    for (size_t i = 0; i < question.size; i++) {
        key = key << 8 | (uint8_t)question.at[i];
    }
    return key;
}

static inline bool is_same(const struct repeat *known, struct span question, uint64_t key) {
    return known->key == key && (question.size <= LONGEST_IN_KEY ||
                                 memcmp(known->question, question.at, question.size) == 0);
}

/* The question's slot, or a free one for it, or null. */
static inline uint16_t *slot_for(struct repeat_table *table, struct span question, uint64_t key) {
    const uint32_t first = hash_of_number(key);
    for (uint32_t probe = 0; probe < MOST_PROBES; probe++) {
        uint16_t *slot = &table->slots[(first + probe) % SLOTS];
        if (*slot == 0 || is_same(&table->known[*slot], question, key)) {
            return slot;
        }
    }
    return NULL;
}

const struct stream_piece *repeats_find(const struct repeats *repeats, struct span question) {
    struct repeat_table *table = (void *)repeats->memory.bytes;
    if (table == NULL) {
        return NULL;
    }
    const uint16_t *slot = slot_for(table, question, key_of(question));
    return slot == NULL || *slot == 0 ? NULL : &table->known[*slot].answer;
}

void repeats_add(struct repeats *repeats, struct span question, struct stream_piece answer) {
    struct repeat_table *table = (void *)repeats->memory.bytes;
    if (table == NULL) {
        return;
    }
    const uint64_t key = key_of(question);
    uint16_t *slot = slot_for(table, question, key);
    table->known[++repeats->count] = (struct repeat){key, question.at, answer};
    if (slot != NULL) {
        *slot = repeats->count;
    }
    if (repeats->count == MOST_QUESTIONS) {
        repeats_end(repeats);
    }
}
