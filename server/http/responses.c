/* From replies to the library's responses, with the headers for caches and for other origins'
 * pages. A response is either a constant, built at start-up and shared by all threads, or it
 * belongs to one request. */
#include "http/responses.h"

#include "dispatch/batch_stream.h"
#include "dispatch/service.h"
#include "render/render.h"
#include "values/output.h"

#include <stdlib.h>

/* A response in the making. Once a header has failed to go in, it is not to be sent. */
struct response_draft {
    struct MHD_Response *response;
    bool failed;
};

static void add(struct response_draft *draft, const char *name, const char *value) {
    if (draft->failed || MHD_add_response_header(draft->response, name, value) != MHD_YES) {
        draft->failed = true;
    }
}

/* The library's callback for the next bytes of a batch's answers. */
static ssize_t read_stream(void *stream, uint64_t position, char *out, size_t capacity) {
    (void)position;
    const size_t size = batch_stream_read(stream, out, capacity);
    if (batch_stream_has_failed(stream)) {
        return MHD_CONTENT_READER_END_WITH_ERROR;
    }
    return size == 0 ? MHD_CONTENT_READER_END_OF_STREAM : (ssize_t)size;
}

/* A response with the reply's body and no headers; null when there is no memory. */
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

/* Says how long the reply may be kept, and which request headers chose it. */
static void add_cache_headers(struct response_draft *draft, const struct reply *reply,
                              bool by_origin) {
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
static void add_cors_headers(struct response_draft *draft, const struct origins *allowed,
                             struct span caller) {
    for (size_t i = 0; i < allowed->count; i++) {
        if (allowed->count == 1 || span_is(caller, allowed->names[i])) {
            add(draft, "Access-Control-Allow-Origin", allowed->names[i]);
            add(draft, "Access-Control-Expose-Headers", "ETag, Retry-After");
            return;
        }
    }
}

/* A response with the headers that do not depend on the status. */
static struct response_draft draft_of(const struct reply *reply, const struct origins *allowed,
                                      struct span caller) {
    struct response_draft draft = {.response = response_of(reply)};
    draft.failed = draft.response == NULL || reply->buffer.failed;
    if (reply->media_type != NULL) {
        add(&draft, "Content-Type", reply->media_type);
    }
    add_cache_headers(&draft, reply, allowed->count > 1);
    add_cors_headers(&draft, allowed, caller);
    return draft;
}

/* The headers that preflights and errors need. */
static void add_status_headers(struct response_draft *draft, unsigned status,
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
    } else if (status == MHD_HTTP_UNSUPPORTED_MEDIA_TYPE) {
        add(draft, "Accept-Encoding", "identity");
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
        const struct response_draft draft = draft_of(&reply, cors_origins, span_of(""));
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

bool responses_send(const struct responses *responses, struct MHD_Connection *connection,
                    struct reply *reply, struct delivery delivery) {
    /* Few replies have a gzipped form, so this header is not read with the rest of the head. */
    const char *codings =
        reply->gzipped.size == 0
            ? NULL
            : MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Accept-Encoding");
    const bool is_gzipped = codings != NULL && accept_encoding_takes_gzip(span_of(codings));
    if (is_gzipped) {
        reply->constant = reply->gzipped;
    }
    if (reply->caching != CACHE_NEVER && delivery.if_none_match.size > 0) {
        const struct etag etag = reply_etag(reply);
        if (etag_is_listed(&etag, delivery.if_none_match)) {
            reply->status = MHD_HTTP_NOT_MODIFIED; /* the library leaves the body out */
        }
    }
    if (!delivery.closes && reply->precomputed < responses->precomputed_count &&
        reply->caching == CACHE_FOR_A_DAY) {
        struct MHD_Response *constant = responses->precomputed[reply->precomputed];
        return MHD_queue_response(connection, reply->status, constant) == MHD_YES;
    }
    struct response_draft draft = draft_of(reply, responses->cors_origins, delivery.origin);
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
