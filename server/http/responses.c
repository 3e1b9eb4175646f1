#include "http/responses.h"

#include "dispatch/batch_stream.h"
#include "dispatch/service.h"
#include "http/quirks.h"
#include "render/render.h"
#include "values/output.h"

#include <stdlib.h>

/* A response in the making. Once a header has failed to go in, it is not to be sent. */
struct draft {
    struct MHD_Response *response;
    bool failed;
};

static void add(struct draft *draft, const char *name, const char *value) {
    if (draft->failed || MHD_add_response_header(draft->response, name, value) != MHD_YES) {
        draft->failed = true;
    }
}

static ssize_t read_stream(void *stream, uint64_t position, char *out, size_t capacity) {
    (void)position;
    const size_t size = batch_stream_read(stream, out, capacity);
    if (batch_stream_has_failed(stream)) {
        return MHD_CONTENT_READER_END_WITH_ERROR;
    }
    return size == 0 ? MHD_CONTENT_READER_END_OF_STREAM : (ssize_t)size;
}

static struct MHD_Response *response_of(const struct reply *reply) {
    if (reply->stream != NULL) {
        const uint64_t size = batch_stream_size(reply->stream);
        return MHD_create_response_from_callback(
            size == STREAM_SIZE_UNKNOWN ? MHD_SIZE_UNKNOWN : size,
            batch_stream_block_size(reply->stream), read_stream, reply->stream, NULL);
    }
    /* The library only reads a persistent buffer, but does not declare it const. */
    const struct span bytes = reply_bytes(reply);
    union {
        const char *given;
        void *taken;
    } body = {bytes.at};
    return MHD_create_response_from_buffer(bytes.size, body.taken, MHD_RESPMEM_PERSISTENT);
}

static void add_cache_headers(struct draft *draft, const struct reply *reply, bool by_origin) {
    static const char *const cache_controls[] = {[CACHE_NEVER] = "no-store",
                                                 [CACHE_IF_UNCHANGED] = "no-cache",
                                                 [CACHE_FOR_A_DAY] = "public, max-age=86400"};
    add(draft, "Cache-Control", cache_controls[reply->caching]);
    if (reply->caching != CACHE_NEVER) {
        add(draft, "ETag", reply_etag(reply).text);
        add(draft, "Vary", by_origin ? "Accept, Origin" : "Accept");
        if (reply->gzipped.size > 0) {
            add(draft, "Vary", "Accept-Encoding");
        }
    } else if (by_origin) {
        add(draft, "Vary", "Origin");
    }
}

/* A header can name only one origin, so out of several it is the caller's or none. */
static void add_cors_headers(struct draft *draft, const struct origins *allowed, struct span caller,
                             bool is_batch) {
    for (size_t i = 0; i < allowed->count; i++) {
        if (allowed->count == 1 || span_is(caller, allowed->names[i])) {
            add(draft, "Access-Control-Allow-Origin", allowed->names[i]);
            add(draft, "Access-Control-Expose-Headers",
                is_batch ? "ETag, Retry-After, Keima-Ignored-Columns" : "ETag, Retry-After");
            return;
        }
    }
}

static struct draft draft_of(const struct reply *reply, const struct origins *allowed,
                             struct span caller) {
    struct draft draft = {.response = response_of(reply)};
    draft.failed = draft.response == NULL || reply->buffer.failed;
    if (reply->media_type != NULL) {
        add(&draft, "Content-Type", reply->media_type);
    }
    add_cache_headers(&draft, reply, allowed->count > 1);
    add_cors_headers(&draft, allowed, caller, reply->stream != NULL);
    if (reply->stream != NULL && batch_stream_ignored_columns(reply->stream)->size > 0) {
        add(&draft, "Keima-Ignored-Columns", batch_stream_ignored_columns(reply->stream)->bytes);
    }
    return draft;
}

static void add_status_headers(struct draft *draft, unsigned status,
                               const struct request *request) {
    if (status == MHD_HTTP_NO_CONTENT) { /* the reply to a preflight */
        add(draft, "Allow", request_allowed_methods(request));
        add(draft, "Access-Control-Allow-Methods", request_allowed_methods(request));
        /* The star stands for every header but Authorization. */
        add(draft, "Access-Control-Allow-Headers",
            "Content-Type, Accept, If-None-Match, Authorization, *");
        add(draft, "Access-Control-Max-Age", "86400");
    } else if (status == MHD_HTTP_METHOD_NOT_ALLOWED) {
        add(draft, "Allow", request_allowed_methods(request));
    } else if (status == MHD_HTTP_SERVICE_UNAVAILABLE) {
        add(draft, "Retry-After", "1");
    }
    if (status >= MHD_HTTP_BAD_REQUEST) { /* only errors quote the client's text */
        add(draft, "X-Content-Type-Options", "nosniff");
    }
}

bool responses_prepare(struct responses *responses, const struct precomputed *precomputed,
                       const struct origins *cors_origins) {
    *responses = (struct responses){.cors_origins = cors_origins};
    if (cors_origins->count > 1) {
        return true; /* no two callers can share a response */
    }
    responses->precomputed = calloc(precomputed->busiest_count, sizeof(struct MHD_Response *));
    if (responses->precomputed == NULL) {
        return false;
    }
    for (size_t entry = 0; entry < precomputed->busiest_count; entry++) {
        const struct reply reply = reply_of_constant(
            precomputed_bytes(precomputed, entry), format_media_type(FORMAT_JSON), CACHE_FOR_A_DAY);
        const struct draft draft = draft_of(&reply, cors_origins, span_of(""));
        responses->precomputed[responses->precomputed_count++] = draft.response;
        if (draft.failed) {
            return false;
        }
    }
    return true;
}

void responses_free(struct responses *responses) {
    for (size_t entry = 0; entry < responses->precomputed_count; entry++) {
        MHD_destroy_response(responses->precomputed[entry]);
    }
    free(responses->precomputed);
}

struct spare {
    struct MHD_Response *response;
    bool is_taken;
    char body[];
};

static struct spare *spare_new(size_t size, const struct origins *cors_origins) {
    struct spare *spare = calloc(1, sizeof *spare + size);
    if (spare == NULL) {
        return NULL;
    }
    const struct reply reply = reply_of_constant((struct span){spare->body, size},
                                                 format_media_type(FORMAT_JSON), CACHE_FOR_A_DAY);
    const struct draft draft = draft_of(&reply, cors_origins, span_of(""));
    if (draft.failed) {
        MHD_destroy_response(draft.response);
        free(spare);
        return NULL;
    }
    spare->response = draft.response;
    return spare;
}

/* Null unless the reply has just the usual headers, and the spare of its size is free. */
static struct spare *spare_take(struct spares *spares, const struct reply *reply,
                                const struct origins *cors_origins) {
    const size_t size = reply->buffer.size;
    if (spares == NULL || size == 0 || size >= SPARE_SIZES || cors_origins->count > 1 ||
        reply->caching != CACHE_FOR_A_DAY || reply->media_type != format_media_type(FORMAT_JSON)) {
        return NULL;
    }
    if (spares->of_size[size] == NULL) {
        spares->of_size[size] = spare_new(size, cors_origins);
    }
    struct spare *spare = spares->of_size[size];
    if (spare == NULL || spare->is_taken) {
        return NULL;
    }
    spare->is_taken = true;
    memcpy(spare->body, reply->buffer.bytes, size);
    overwrite_header(spare->response, "ETag", reply_etag(reply).text);
    return spare;
}

void spare_release(struct spare *spare) {
    if (spare != NULL) {
        spare->is_taken = false;
    }
}

void spares_free(struct spares *spares) {
    for (size_t size = 0; size < SPARE_SIZES; size++) {
        if (spares->of_size[size] != NULL) {
            MHD_destroy_response(spares->of_size[size]->response);
            free(spares->of_size[size]);
        }
    }
}

/* A response that need not be built; null if there is none. */
static struct MHD_Response *ready_response(const struct responses *responses,
                                           const struct reply *reply, struct delivery delivery) {
    if (delivery.closes) {
        return NULL;
    }
    if (reply->precomputed < responses->precomputed_count && reply->caching == CACHE_FOR_A_DAY) {
        return responses->precomputed[reply->precomputed];
    }
    *delivery.taken = spare_take(delivery.spares, reply, responses->cors_origins);
    return *delivery.taken == NULL ? NULL : (*delivery.taken)->response;
}

static bool client_has_it(const struct reply *reply, struct span if_none_match) {
    if (reply->caching == CACHE_NEVER || if_none_match.size == 0) {
        return false;
    }
    const struct etag etag = reply_etag(reply);
    return etag_is_listed(&etag, if_none_match);
}

/* Few replies have a gzipped form, so the header is not read with the rest of the head. */
static bool client_takes_gzip(struct MHD_Connection *connection) {
    const char *header =
        MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Accept-Encoding");
    return header != NULL && accept_encoding_takes_gzip(span_of(header));
}

bool responses_send(const struct responses *responses, struct MHD_Connection *connection,
                    struct reply *reply, struct delivery delivery) {
    const bool is_gzipped = reply->gzipped.size > 0 && client_takes_gzip(connection);
    if (is_gzipped) {
        reply->constant = reply->gzipped;
    }
    if (client_has_it(reply, delivery.head->if_none_match.text)) {
        reply->status = MHD_HTTP_NOT_MODIFIED; /* the library leaves the body out */
    }
    struct MHD_Response *ready = ready_response(responses, reply, delivery);
    if (ready != NULL) {
        return MHD_queue_response(connection, reply->status, ready) == MHD_YES;
    }
    struct draft draft = draft_of(reply, responses->cors_origins, delivery.head->origin);
    add_status_headers(&draft, reply->status, delivery.request);
    if (is_gzipped) {
        add(&draft, "Content-Encoding", "gzip");
    }
    if (delivery.closes) {
        add(&draft, "Connection", "close");
    }
    const bool queued =
        !draft.failed && MHD_queue_response(connection, reply->status, draft.response) == MHD_YES;
    MHD_destroy_response(draft.response);
    return queued;
}
