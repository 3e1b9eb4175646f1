/* Which format a client wants. */
#ifndef FORMAT_H
#define FORMAT_H

#include "render/render.h"
#include "request/arguments.h"

struct format_offer {
    enum format usual;
    bool has_svg; /* a batch has no picture */
};

/* The format parameter wins over the Accept header, which wins over the usual format. */
bool format_choose(const struct arguments *arguments, struct span accept, struct format_offer offer,
                   enum format *format, struct problem *problem);

/* Whether the header asks for HTML by name, as a browser's address bar does. */
bool accept_names_html(struct span accept);

#endif
