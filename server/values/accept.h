/* The headers Accept and Accept-Encoding. */
#ifndef ACCEPT_H
#define ACCEPT_H

#include "base/span.h"
#include "schema/field.h"

/* A batch gets a picture only if it asks for nothing else, and must then hold one question. */
struct format_offer {
    enum format usual;
    bool is_batch;
};

/* False if the header takes none of the formats. */
bool accept_negotiate(struct span accept, struct format_offer offer, enum format *format);

/* Whether the header asks for HTML by name, as a browser's address bar does. */
bool accept_names_html(struct span accept);

/* Whether an Accept-Encoding header likes gzip, and no less than the plain bytes. */
bool accept_encoding_takes_gzip(struct span header);

#endif
