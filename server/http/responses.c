#include "http/responses.h"

#include "dispatch/batch_stream.h"
#include "render/render.h"

#include <stdlib.h>

struct header {
    const char *name;
    const char *value; /* null leaves it out */
};

static bool add_headers(struct MHD_Response *response, const struct header *headers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (headers[i].value != NULL &&
            MHD_add_response_header(response, headers[i].name, headers[i].value) != MHD_YES) {
            return false;
        }
    }
    return true;
}

static bool add_usual_headers(struct MHD_Response *response, const struct responses *responses,
                              const struct reply *reply) {
    static const char *const cache_controls[] = {[CACHE_NEVER] = "no-store",
                                                 [CACHE_IF_UNCHANGED] = "no-cache",
                                                 [CACHE_FOR_A_DAY] = "public, max-age=86400"};
    const bool cached = reply->caching != CACHE_NEVER;
    const struct etag etag = cached ? reply_etag(reply) : (struct etag){""};
    const struct header headers[] = {
        {"Content-Type", reply->media_type},
        {"Cache-Control", cache_controls[reply->caching]},
        {"ETag", cached ? etag.text : NULL},
        {"Vary", cached ? "Accept" : NULL},
        {"Access-Control-Allow-Origin", responses->cors_origin},
        {"Access-Control-Expose-Headers", "ETag, Retry-After"},
    };
    return add_headers(response, headers, sizeof headers / sizeof *headers);
}

static bool add_occasional_headers(struct MHD_Response *response, const struct request *request,
                                   unsigned status, bool closes) {
    const char *methods = request_allowed_methods(request);
    const bool preflight = status == MHD_HTTP_NO_CONTENT;
    const struct header headers[] = {
        {"Allow", preflight || status == MHD_HTTP_METHOD_NOT_ALLOWED ? methods : NULL},
        {"Access-Control-Allow-Methods", preflight ? methods : NULL},
        {"Access-Control-Allow-Headers", preflight ? "Content-Type, Accept, If-None-Match" : NULL},
        {"Access-Control-Max-Age", preflight ? "86400" : NULL},
        {"Retry-After", status == MHD_HTTP_SERVICE_UNAVAILABLE ? "1" : NULL},
        /* Only errors quote the client's text. */
        {"X-Content-Type-Options", status >= MHD_HTTP_BAD_REQUEST ? "nosniff" : NULL},
        {"Connection", closes ? "close" : NULL},
    };
    return add_headers(response, headers, sizeof headers / sizeof *headers);
}

static ssize_t read_stream(void *stream, uint64_t position, char *out, size_t capacity) {
    (void)position;
    const size_t size = batch_stream_read(stream, out, capacity);
    if (batch_stream_has_failed(stream)) {
        return MHD_CONTENT_READER_END_WITH_ERROR;
    }
    return size == 0 ? MHD_CONTENT_READER_END_OF_STREAM : (ssize_t)size;
}

static struct MHD_Response *create(const struct reply *reply) {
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

bool responses_prepare(struct responses *responses, const struct precomputed *precomputed,
                       const char *cors_origin) {
    *responses = (struct responses){.cors_origin = cors_origin};
    responses->prepared = calloc(precomputed->busiest_count, sizeof(struct MHD_Response *));
    for (size_t entry = 0; responses->prepared != NULL && entry < precomputed->busiest_count;
         entry++) {
        const struct reply reply = {.media_type = format_media_type(FORMAT_JSON),
                                    .caching = CACHE_FOR_A_DAY,
                                    .constant = precomputed_bytes(precomputed, entry)};
        struct MHD_Response *response = create(&reply);
        if (response == NULL) {
            return false;
        }
        responses->prepared[responses->prepared_count++] = response;
        if (!add_usual_headers(response, responses, &reply)) {
            return false;
        }
    }
    return responses->prepared != NULL;
}

void responses_free(struct responses *responses) {
    for (size_t entry = 0; entry < responses->prepared_count; entry++) {
        MHD_destroy_response(responses->prepared[entry]);
    }
    free(responses->prepared);
}

static bool client_has_it(const struct reply *reply, struct span if_none_match) {
    if (reply->caching == CACHE_NEVER || if_none_match.size == 0) {
        return false;
    }
    const struct etag etag = reply_etag(reply);
    return etag_is_listed(&etag, if_none_match);
}

bool responses_send(const struct responses *responses, struct MHD_Connection *connection,
                    const struct request *request, struct reply *reply, struct delivery delivery) {
    if (client_has_it(reply, delivery.if_none_match)) {
        reply->status = MHD_HTTP_NOT_MODIFIED; /* the library leaves the body out */
    }
    if (reply->precomputed < responses->prepared_count && reply->caching == CACHE_FOR_A_DAY &&
        !delivery.closes) {
        return MHD_queue_response(connection, reply->status,
                                  responses->prepared[reply->precomputed]) == MHD_YES;
    }
    struct MHD_Response *response = reply->buffer.failed ? NULL : create(reply);
    if (response == NULL) {
        return false;
    }
    const bool queued = add_usual_headers(response, responses, reply) &&
                        add_occasional_headers(response, request, reply->status, delivery.closes) &&
                        MHD_queue_response(connection, reply->status, response) == MHD_YES;
    MHD_destroy_response(response);
    return queued;
}
