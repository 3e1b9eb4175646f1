/* From replies to the library's responses, with their headers. */
#ifndef RESPONSES_H
#define RESPONSES_H

#include "dispatch/service.h"

#include <microhttpd.h>

struct responses {
    const char *cors_origin;
    struct MHD_Response **prepared; /* by table entry; shared by all threads */
    size_t prepared_count;
};

/* Free them even if this fails. */
bool responses_prepare(struct responses *responses, const struct precomputed *precomputed,
                       const char *cors_origin);
void responses_free(struct responses *responses);

struct delivery {
    struct span if_none_match;
    bool closes; /* the connection, afterwards */
};

/* Queues the reply, which must outlive the sending. Its status may turn into 304. */
bool responses_send(const struct responses *responses, struct MHD_Connection *connection,
                    const struct request *request, struct reply *reply, struct delivery delivery);

#endif
