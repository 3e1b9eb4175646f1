#ifndef PLAIN_TEXT_H
#define PLAIN_TEXT_H

#include "description/document.h"
#include "dispatch/routes.h"

/* The reference as a terminal shows it, from the tables and the finished description. */
void write_plain_text(struct buffer *out, const struct routes *routes, const json_t *document);

#endif
