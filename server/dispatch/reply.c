/* Making replies, and the tags by which caches know them. */
#include "dispatch/reply.h"

#include "base/hash.h"
#include "dispatch/batch_stream.h"
#include "render/render.h"

struct reply reply_of_constant(struct span bytes, const char *media_type, enum caching caching) {
    return (struct reply){200, media_type, caching, .constant = bytes,
                          .precomputed = NOT_PRECOMPUTED};
}

struct reply reply_of_buffer(struct buffer bytes, const char *media_type, enum caching caching) {
    if (bytes.failed) {
        struct problem problem;
        buffer_free(&bytes);
        fail_for_memory(&problem, bytes.quota);
        return reply_of_problem(&problem);
    }
    struct reply reply = {200, media_type, caching, .buffer = bytes,
                          .precomputed = NOT_PRECOMPUTED};
    if (caching != CACHE_NEVER) {
        reply.hash = hash_of(buffer_span(&bytes));
    }
    return reply;
}

struct reply reply_of_problem(const struct problem *problem) {
    struct reply reply = {problem_kinds[problem->code].status, "application/problem+json",
                          .precomputed = NOT_PRECOMPUTED};
    render_problem(&reply.buffer, problem);
    return reply;
}

void reply_free(struct reply *reply) {
    batch_stream_free(reply->stream);
    buffer_free(&reply->buffer);
    *reply = UNDECIDED_REPLY;
}

struct etag reply_etag(const struct reply *reply) {
    uint64_t hash = reply->constant.at != NULL ? hash_of(reply->constant) : reply->hash;
    struct etag etag = {"\"................\""};
    for (int digit = 16; digit > 0; digit--, hash >>= 4) {
        etag.text[digit] = "0123456789abcdef"[hash & 15];
    }
    return etag;
}

bool etag_is_listed(const struct etag *etag, struct span header) {
    while (header.size > 0) {
        struct span tag = span_trim(span_cut(&header, ','));
        if (span_starts_with(tag, "W/")) {
            tag = span_after(tag, 2);
        }
        if (span_is(tag, "*") || span_is(tag, etag->text)) {
            return true;
        }
    }
    return false;
}
