/* All that relies on libmicrohttpd's insides, and not on what it documents. */
#ifndef QUIRKS_H
#define QUIRKS_H

#include "base/span.h"

#include <microhttpd.h>

/* Whether the library is of a version that the tests have been run on. */
bool quirks_are_known(void);

/* What the library needs for each connection, if heads may be that long. */
size_t connection_memory(size_t max_head);

/* Only if the quirks are known, and at the request line. The library would index the query's
 * arguments, and copy and index the cookies, all in the connection's small memory. */
void hide_query_and_cookies(struct MHD_Connection *connection, const char *target);

/* Only if the quirks are known. Replaces a header's value by one of the same length, in a response
 * that is not being sent. Its persistent body may be overwritten too: the library copies neither
 * until it sends them. */
void overwrite_header(struct MHD_Response *response, const char *name, const char *value);

/* For a header that goes on in a second line, version 0.9.75 joins that line to the name, not to
 * the value, in a copy that lies further on in its memory. Later ones refuse or unfold it. */
static inline bool header_was_folded(struct span name, struct span value) {
    return (uintptr_t)name.at > (uintptr_t)value.at;
}

#endif
