/* The request headers that matter here. */
#ifndef HEAD_H
#define HEAD_H

#include "schema/problem.h"

#include <microhttpd.h>

struct head {
    struct span accept, if_none_match;
    int64_t content_length; /* 0 when there is none */
    bool awaits_continue;
};

/* Fails for a head that is too long, a body that is declared too large, and framing that a proxy
 * might read differently. After any of these the connection must close. */
bool head_read(struct head *head, struct MHD_Connection *connection, int64_t max_size,
               struct problem *problem);

bool fail_for_body_size(struct problem *problem);

#endif
