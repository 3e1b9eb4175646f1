/* Bodies from `curl -F` and a browser's FormData. */
#ifndef MULTIPART_H
#define MULTIPART_H

#include "base/buffer.h"
#include "schema/problem.h"

#include <microhttpd.h>

/* Whether the body is labelled multipart and also begins like one. A label alone may be a slip. */
bool is_multipart(struct span content_type, struct span body);

/* Leaves only the file part in the body, and adds the other parts to the form as name=value&... */
bool multipart_unpack(struct MHD_Connection *connection, struct buffer *body, struct buffer *form,
                      struct problem *problem);

#endif
