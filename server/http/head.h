/* The request headers that matter here. */
#ifndef HEAD_H
#define HEAD_H

#include "base/buffer.h"
#include "schema/problem.h"

#include <microhttpd.h>

/* A header that may come in several lines, which together are one list. */
struct header_list {
    struct span text;
    struct buffer joined; /* holds the text, if there was more than one line */
};

/* Its text is the library's, until the request is completed. */
struct head {
    struct header_list accept, if_none_match;
    struct span content_type, origin;
    int64_t content_length; /* 0 when there is none */
    bool awaits_continue;
    bool ends_connection; /* a proxy might disagree about where the next request begins */
};

/* Fills in a head that is all zero. Fails for a head that is too long, a body that is declared too
 * large, and framing that a proxy might read differently. The connection must then close. */
bool head_read(struct head *head, struct MHD_Connection *connection, const char *version,
               int64_t max_size, struct problem *problem);

void head_free(struct head *head);

bool fail_for_body_size(struct problem *problem);

#endif
