/* From replies to the library's responses, with their headers. */
#ifndef RESPONSES_H
#define RESPONSES_H

#include "dispatch/precomputed.h"
#include "http/head.h"
#include "settings/settings.h"

struct responses {
    const struct origins *cors_origins;
    struct MHD_Response **precomputed; /* by precomputed entry; shared by all threads */
    size_t precomputed_count;
};

/* Free them even if this fails. */
bool responses_prepare(struct responses *responses, const struct precomputed *precomputed,
                       const struct origins *cors_origins);
void responses_free(struct responses *responses);

enum {
    SPARE_SIZES = 512
};

/* One thread's responses for small answers in JSON. Building one costs more than most such answers
 * do, so one of each size is kept, and filled anew. Zeroed, there are none. */
struct spares {
    struct spare *of_size[SPARE_SIZES];
};

/* Once its response has been sent or abandoned. It may be null. */
void spare_release(struct spare *spare);
void spares_free(struct spares *spares);

/* What the headers depend on, besides the reply. */
struct delivery {
    const struct head *head;
    const struct request *request;
    bool closes;           /* the connection, afterwards */
    struct spares *spares; /* null if the library's quirks are not known */
    struct spare **taken;  /* set if a spare is sent */
};

/* Queues the reply, which must outlive the sending. Its status may turn into 304. */
bool responses_send(const struct responses *responses, struct MHD_Connection *connection,
                    struct reply *reply, struct delivery delivery);

#endif
