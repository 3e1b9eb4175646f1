/* Memory bounds a sweep before time does, so records lie end to end in chunks, and the hash table
 * holds only their numbers. A chunk of the old level is reused for the new one once it is read. */
#include "search/sweep.h"

#include <string.h>

enum {
    CHUNK_RECORDS = 512,
    BATCH_STATES = 16, /* their branches' slots are fetched from memory together */
    /* A slot holds a record's number plus one, and above that a few bits of its hash. */
    NUMBER_BITS = 27,
    NUMBER_MASK = (1 << NUMBER_BITS) - 1,
    FEWEST_SLOTS = 16,
    CACHED_SLOTS = 1 << 18, /* a larger level no longer fits the processor's cache */
    STEPS_PER_LEVEL = 10,
    STEPS_PER_ARRIVAL = 3,
    STEPS_PER_CACHE_MISS = 3,
    SLOTS_PER_STEP = 16
};

static size_t state_words(const struct sweep *sweep) {
    return sweep->problem.key_words + sweep->problem.note_words;
}

static size_t record_words(const struct sweep *sweep) {
    return state_words(sweep) + sweep->form.limbs;
}

static uint64_t *record_at(const struct sweep *sweep, const struct sweep_level *level,
                           size_t number) {
    return level->chunks[number / CHUNK_RECORDS] + number % CHUNK_RECORDS * record_words(sweep);
}

/* For a word or two, a loop is faster than a call of memcpy(). */
static void copy_words(uint64_t *to, const uint64_t *from, size_t count) {
    for (size_t i = 0; i < count; i++) {
        to[i] = from[i];
    }
}

/* ---- Chunks ---- */

static bool check_size(const struct sweep *sweep) {
    const size_t records =
        sweep->level.count - sweep->first_live_chunk * CHUNK_RECORDS + sweep->next.count;
    const size_t bytes =
        records * record_words(sweep) * sizeof(uint64_t) + sweep->slot_room * sizeof *sweep->slots;
    if (bytes > sweep->problem.most_bytes || sweep->slot_room > NUMBER_MASK) {
        return work_fail(sweep->pool.work, KEIMA_UNDECIDED);
    }
    return true;
}

static uint64_t *take_chunk(struct sweep *sweep) {
    void *reused = sweep->free_chunks;
    if (reused == NULL) {
        const size_t words = record_words(sweep) * CHUNK_RECORDS;
        return check_size(sweep) ? pool_take(&sweep->pool, words, sizeof(uint64_t)) : NULL;
    }
    memcpy(&sweep->free_chunks, reused, sizeof reused);
    return reused;
}

/* A new last record, with any contents; null on failure. */
static uint64_t *append_record(struct sweep *sweep, struct sweep_level *level) {
    if (level->count % CHUNK_RECORDS == 0) {
        const size_t last = level->count / CHUNK_RECORDS;
        uint64_t **chunks =
            pool_reserve(&sweep->pool, level->chunks, &level->chunk_room, last + 1, sizeof *chunks);
        if (chunks == NULL) {
            return NULL;
        }
        level->chunks = chunks;
        chunks[last] = take_chunk(sweep);
        if (chunks[last] == NULL) {
            return NULL;
        }
    }
    return record_at(sweep, level, level->count++);
}

static bool widen_level(struct sweep *sweep, struct sweep_level *level, size_t first_chunk,
                        size_t words) {
    const size_t old_words = record_words(sweep);
    for (size_t chunk = first_chunk; chunk * CHUNK_RECORDS < level->count; chunk++) {
        uint64_t *wider = pool_take_zeroed(&sweep->pool, words, CHUNK_RECORDS * sizeof *wider);
        if (wider == NULL) {
            return false;
        }
        for (size_t i = 0; i < CHUNK_RECORDS && chunk * CHUNK_RECORDS + i < level->count; i++) {
            copy_words(wider + i * words, level->chunks[chunk] + i * old_words, old_words);
        }
        pool_release(&sweep->pool, level->chunks[chunk]);
        level->chunks[chunk] = wider;
    }
    return true;
}

/* Gives every count more limbs. This moves the records. */
static bool widen(struct sweep *sweep) {
    if (sweep->form.limbs >= MAX_LIMBS) {
        return work_fail(sweep->pool.work, KEIMA_DIGIT_LIMIT);
    }
    while (sweep->free_chunks != NULL) {
        pool_release(&sweep->pool, take_chunk(sweep));
    }
    const size_t added = 1 + sweep->form.limbs / 8;
    const size_t words = record_words(sweep) + added;
    if (!widen_level(sweep, &sweep->level, sweep->first_live_chunk, words) ||
        !widen_level(sweep, &sweep->next, 0, words)) {
        return false;
    }
    sweep->form.limbs += added;
    return true;
}

/* ---- The hash table ---- */

static uint64_t hash_key(const struct sweep *sweep, const uint64_t *key) {
    const uint64_t odd = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t hash = 0;
    for (size_t i = 0; i < sweep->problem.key_words; i++) {
        hash = (hash ^ key[i]) * odd;
        hash ^= hash >> 32;
    }
    return hash * odd;
}

static size_t home_slot(const struct sweep *sweep, uint64_t hash) {
    return (size_t)((hash >> 32) * sweep->slot_count >> 32);
}

static uint32_t hash_tag(uint64_t hash) {
    return (uint32_t)hash & ~(uint32_t)NUMBER_MASK;
}

static size_t slot_after(const struct sweep *sweep, size_t slot) {
    return slot + 1 == sweep->slot_count ? 0 : slot + 1;
}

static uint64_t arrival_steps(const struct sweep *sweep) {
    return STEPS_PER_ARRIVAL + record_words(sweep) / 2 +
           (sweep->slot_count > CACHED_SLOTS ? STEPS_PER_CACHE_MISS : 0);
}

/* Makes a table of the next level as it is, which so many records would fill to a half. */
static bool build_table(struct sweep *sweep, size_t records) {
    sweep->slot_count = FEWEST_SLOTS + 2 * records;
    if (sweep->slot_count > sweep->slot_room) {
        sweep->slot_room = sweep->slot_count;
        if (!check_size(sweep)) {
            return false;
        }
        pool_release(&sweep->pool, sweep->slots);
        sweep->slots = pool_take(&sweep->pool, sweep->slot_room, sizeof *sweep->slots);
        if (sweep->slots == NULL) {
            return false;
        }
    }
    memset(sweep->slots, 0, sweep->slot_count * sizeof *sweep->slots);
    for (uint32_t number = 0; number < sweep->next.count; number++) {
        const uint64_t hash = hash_key(sweep, record_at(sweep, &sweep->next, number));
        size_t slot = home_slot(sweep, hash);
        while (sweep->slots[slot] != 0) {
            slot = slot_after(sweep, slot);
        }
        sweep->slots[slot] = hash_tag(hash) | (number + 1);
    }
    return work_spend(sweep->pool.work, sweep->slot_count / SLOTS_PER_STEP +
                                            sweep->next.count * arrival_steps(sweep));
}

static bool same_key(const struct sweep *sweep, const uint64_t *a, const uint64_t *b) {
    for (size_t i = 0; i < sweep->problem.key_words; i++) {
        if (a[i] != b[i]) {
            return false;
        }
    }
    return true;
}

/* The slot that has the key, or else the empty one where it belongs. */
static uint32_t *find_slot(const struct sweep *sweep, const uint64_t *key, uint64_t hash) {
    for (size_t slot = home_slot(sweep, hash);; slot = slot_after(sweep, slot)) {
        const uint32_t held = sweep->slots[slot];
        const uint32_t number = (held ^ hash_tag(hash)) - 1;
        if (held == 0 || (number < NUMBER_MASK &&
                          same_key(sweep, key, record_at(sweep, &sweep->next, number)))) {
            return &sweep->slots[slot];
        }
    }
}

/* ---- Levels ---- */

static bool add_ways(struct sweep *sweep, size_t number, const uint64_t *ways) {
    const size_t limbs = sweep->form.limbs;
    uint64_t *sum = record_at(sweep, &sweep->next, number) + state_words(sweep);
    if (!count_add(sweep->form, sum, ways) || sweep->form.modulus != 0) {
        return true;
    }
    if (!widen(sweep)) {
        return false;
    }
    record_at(sweep, &sweep->next, number)[state_words(sweep) + limbs] = 1;
    return true;
}

static bool arrive(struct sweep *sweep, const uint64_t *state, uint64_t hash, size_t parent) {
    const struct sweep_problem *problem = &sweep->problem;
    const uint64_t *ways = sweep_ways(sweep, parent);
    uint32_t *slot = find_slot(sweep, state, hash);
    if (*slot == 0) {
        uint64_t *record = append_record(sweep, &sweep->next);
        if (record == NULL) {
            return false;
        }
        copy_words(record, state, state_words(sweep));
        copy_words(record + state_words(sweep), ways, sweep->form.limbs);
        *slot = hash_tag(hash) | (uint32_t)sweep->next.count;
        const bool is_crowded = 4 * sweep->next.count > 3 * sweep->slot_count;
        return !is_crowded || build_table(sweep, sweep->next.count + sweep->next.count / 4);
    }
    const size_t number = (*slot & NUMBER_MASK) - 1;
    uint64_t *kept = record_at(sweep, &sweep->next, number);
    enum sweep_verdict verdict = SWEEP_BOTH;
    if (problem->merge != NULL) {
        verdict =
            problem->merge(problem->context, kept + problem->key_words, state + problem->key_words);
    }
    if (verdict == SWEEP_ARRIVING) {
        copy_words(kept + state_words(sweep), ways, sweep->form.limbs);
    }
    return verdict != SWEEP_BOTH || add_ways(sweep, number, ways);
}

static bool advance_batch(struct sweep *sweep, size_t first, size_t end) {
    const struct sweep_problem *problem = &sweep->problem;
    const size_t words = state_words(sweep);
    size_t count = 0;
    for (size_t parent = first; parent < end; parent++) {
        const size_t last = count + problem->branch(problem->context, sweep_state(sweep, parent),
                                                    sweep->branches + count * words);
        for (; count < last; count++) {
            sweep->parents[count] = (uint32_t)parent;
            sweep->hashes[count] = hash_key(sweep, sweep->branches + count * words);
            __builtin_prefetch(&sweep->slots[home_slot(sweep, sweep->hashes[count])]);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (!arrive(sweep, sweep->branches + i * words, sweep->hashes[i], sweep->parents[i])) {
            return false;
        }
    }
    return work_spend(sweep->pool.work,
                      (end - first) * problem->branch_steps + count * arrival_steps(sweep));
}

bool sweep_start(struct sweep *sweep, struct sweep_problem problem, const uint64_t *first,
                 struct work *work) {
    *sweep = (struct sweep){.problem = problem, .pool.work = work, .form = {problem.modulus, 1}};
    const size_t words = state_words(sweep);
    const size_t most = BATCH_STATES * problem.most_branches;
    sweep->branches = pool_take(&sweep->pool, most, words * sizeof *sweep->branches);
    sweep->hashes = pool_take(&sweep->pool, most, sizeof *sweep->hashes);
    sweep->parents = pool_take(&sweep->pool, most, sizeof *sweep->parents);
    uint64_t *record = append_record(sweep, &sweep->level);
    if (sweep->branches == NULL || sweep->hashes == NULL || sweep->parents == NULL ||
        record == NULL) {
        return false;
    }
    copy_words(record, first, words);
    record[words] = 1;
    return true;
}

bool sweep_advance(struct sweep *sweep) {
    const size_t count = sweep->level.count;
    if (!work_spend(sweep->pool.work, STEPS_PER_LEVEL) || !build_table(sweep, count)) {
        return false;
    }
    for (size_t first = 0; first < count; first += BATCH_STATES) {
        const size_t end = first + BATCH_STATES < count ? first + BATCH_STATES : count;
        if (!advance_batch(sweep, first, end)) {
            return false;
        }
        if (end % CHUNK_RECORDS == 0 || end == count) {
            void *chunk = sweep->level.chunks[sweep->first_live_chunk++];
            memcpy(chunk, &sweep->free_chunks, sizeof chunk);
            sweep->free_chunks = chunk;
        }
    }
    const struct sweep_level emptied = {sweep->level.chunks, sweep->level.chunk_room, 0};
    sweep->level = sweep->next;
    sweep->next = emptied;
    sweep->first_live_chunk = 0;
    return true;
}

const uint64_t *sweep_state(const struct sweep *sweep, size_t number) {
    return record_at(sweep, &sweep->level, number);
}

const uint64_t *sweep_ways(const struct sweep *sweep, size_t number) {
    return sweep_state(sweep, number) + state_words(sweep);
}
