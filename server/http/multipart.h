/* Bodies from `curl -F` and a browser's FormData, by RFC 7578 and RFC 2046. */
#ifndef MULTIPART_H
#define MULTIPART_H

#include "base/buffer.h"
#include "schema/problem.h"

/* Leaves only the file part in the body, and adds the other parts to the form as name=value&...
 * A body with no part in it stays as it is, since its label may be a slip. */
bool multipart_unpack(struct span content_type, struct buffer *body, struct buffer *form,
                      struct problem *problem);

#endif
