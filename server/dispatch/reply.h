/* A request and its reply, with nothing of the connection that carries them. */
#ifndef REPLY_H
#define REPLY_H

#include "schema/problem.h"
#include "schema/question.h"

struct service;

enum method {
    METHOD_GET, /* and HEAD */
    METHOD_POST,
    METHOD_OPTIONS,
    METHOD_OTHER
};

/* Its text is borrowed, and no span is null. */
struct request {
    struct memory_quota *quota; /* pays for the work and the reply */
    enum method method;
    const char *method_name;
    const struct route *route; /* null if the path is unknown */
    struct span path, query, accept;
    struct span form; /* further parameters, spelled like the query, and winning over it */
    struct span body;
};

enum caching {
    CACHE_NEVER,
    CACHE_IF_UNCHANGED,
    CACHE_FOR_A_DAY
};

/* A strong tag, the same on every replica, because it depends on the bytes alone. */
struct etag {
    char text[sizeof "\"0123456789abcdef\""];
};

#define NOT_PRECOMPUTED SIZE_MAX

/* The body is the stream if there is one, else the constant if there is one, else the buffer. */
struct reply {
    unsigned status; /* 0 while it is undecided */
    const char *media_type;
    enum caching caching;
    struct batch_stream *stream;
    struct span constant;
    struct span gzipped; /* the constant again, for a client that takes it so; may be empty */
    size_t precomputed;  /* the entry that the constant comes from */
    struct buffer buffer;
    uint64_t hash; /* of a buffer to be cached; made with it, so a large one is a worker's job */
};

/* A route that is no question. It takes only GET. */
struct page {
    const char *path;
    struct reply (*serve)(const struct service *service, const struct request *request);
    const char *name, *summary, *media_type; /* for the description; no name leaves it out */
};

#define UNDECIDED_REPLY ((struct reply){.precomputed = NOT_PRECOMPUTED})

struct reply reply_of_constant(struct span bytes, const char *media_type, enum caching caching);

/* Takes over the buffer. If that has failed, the reply is the problem that says so. */
struct reply reply_of_buffer(struct buffer bytes, const char *media_type, enum caching caching);

/* It needs nothing from the budget. */
struct reply reply_of_problem(const struct problem *problem);

/* Leaves it undecided. */
void reply_free(struct reply *reply);

static inline struct span reply_bytes(const struct reply *reply) {
    return reply->constant.at != NULL ? reply->constant : buffer_span(&reply->buffer);
}

struct etag reply_etag(const struct reply *reply);

/* Whether an If-None-Match header lists the tag. */
bool etag_is_listed(const struct etag *etag, struct span header);

#endif
