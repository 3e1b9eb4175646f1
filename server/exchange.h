/* A request and its reply, with nothing of the connection that carries them. */
#ifndef EXCHANGE_H
#define EXCHANGE_H

#include "base/etag.h"
#include "base/problem.h"
#include "service.h"

enum method {
    METHOD_GET, /* and HEAD */
    METHOD_POST,
    METHOD_OPTIONS,
    METHOD_OTHER
};

enum caching {
    CACHE_NEVER,
    CACHE_IF_UNCHANGED,
    CACHE_FOR_A_DAY
};

#define NO_TABLE_ENTRY SIZE_MAX

/* The body is the tally if there is one, else the constant if there is one, else the buffer. */
struct reply {
    unsigned status; /* 0 until it is decided */
    const char *media_type;
    enum caching caching;
    struct tally *tally;
    struct span constant;
    size_t table_entry; /* where the constant comes from */
    struct buffer buffer;
    struct etag etag; /* of a buffer to be cached; made with it, so a large one is a worker's job */
};

struct exchange {
    struct service *service;
    struct account account;
    enum method method;
    const struct route *route; /* null if the path is unknown */
    struct span query, accept;
    struct buffer body;
    struct reply reply;
};

/* The exchange must not move afterwards. */
void exchange_init(struct exchange *exchange, struct service *service);
void exchange_free(struct exchange *exchange);

/* Finds the route for a request line. That decides the reply if no route takes it. The target
 * must outlive the exchange. */
void exchange_route(struct exchange *exchange, const char *method, struct span target);

/* The methods that the exchange's route allows. */
const char *exchange_allowed_methods(const struct exchange *exchange);

/* Decides the reply if that takes only microseconds; false if it needs exchange_work(). */
bool exchange_try(struct exchange *exchange);

/* Decides the reply, in seconds at most. */
void exchange_work(struct exchange *exchange, const atomic_bool *cancelled);

/* These decide the reply, and free the request's body. */
void exchange_succeed(struct exchange *exchange, const char *media_type, enum caching caching);
void exchange_fail(struct exchange *exchange, const struct problem *problem);

void reply_reset(struct reply *reply);

static inline struct span reply_bytes(const struct reply *reply) {
    return reply->constant.at != NULL ? reply->constant : buffer_span(&reply->buffer);
}

static inline struct etag reply_etag(const struct reply *reply) {
    return reply->constant.at != NULL ? etag_of(reply->constant) : reply->etag;
}

#endif
