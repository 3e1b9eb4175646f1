#include "base/etag.h"

static uint64_t mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    return hash ^ hash >> 32;
}

struct etag etag_of(struct span body) {
    uint64_t hash = body.size;
    uint64_t word = 0;
    for (; body.size >= sizeof word; body = span_after(body, sizeof word)) {
        memcpy(&word, body.at, sizeof word);
        hash = mix(hash, word);
    }
    memcpy(&word, body.at, body.size);
    hash = mix(mix(hash, word), 0);

    struct etag etag = {"\"................\""};
    for (int digit = 16; digit > 0; digit--, hash >>= 4) {
        etag.text[digit] = "0123456789abcdef"[hash & 15];
    }
    return etag;
}

bool etag_is_listed(const struct etag *etag, struct span header) {
    while (header.size > 0) {
        struct span tag = span_trim(span_cut(&header, ','));
        if (span_is(tag, "*") ||
            span_is(span_starts_with(tag, "W/") ? span_after(tag, 2) : tag, etag->text)) {
            return true;
        }
    }
    return false;
}
