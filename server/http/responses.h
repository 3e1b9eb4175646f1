/* From replies to the library's responses, with their headers. */
#ifndef RESPONSES_H
#define RESPONSES_H

#include "dispatch/precomputed.h"
#include "settings/settings.h"

#include <microhttpd.h>

struct responses {
    const struct origins *cors_origins;
    struct MHD_Response **precomputed; /* by precomputed entry; shared by all threads */
    size_t precomputed_count;
};

/* Builds the responses of the busiest precomputed answers. False when there is no memory; free them
 * either way. */
bool responses_prepare(struct responses *responses, const struct precomputed *precomputed,
                       const struct origins *cors_origins);
void responses_free(struct responses *responses);

/* What the headers depend on, besides the reply. */
struct delivery {
    const struct request *request;
    struct span origin, if_none_match; /* the request's headers; may be empty */
    bool closes;                       /* the connection, afterwards */
};

/* Queues the reply, which must outlive the sending. Its status may turn into 304. False when
 * there is no memory for its response. */
bool responses_send(const struct responses *responses, struct MHD_Connection *connection,
                    struct reply *reply, struct delivery delivery);

#endif
