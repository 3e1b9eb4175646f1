/* In which form a client wants its answer. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include "values/arguments.h"

/* A batch gets a picture only if it asks for nothing else, and must then hold one question. */
struct format_offer {
    enum format usual;
    bool is_batch;
};

/* The format parameter wins over the Accept header, which wins over the usual format. */
bool output_choose(const struct arguments *arguments, struct span accept, struct format_offer offer,
                   struct output *output, struct problem *problem);

/* Whether the header asks for HTML by name, as a browser's address bar does. */
bool accept_names_html(struct span accept);

/* Whether an Accept-Encoding header likes gzip, and no less than the plain bytes. */
bool accept_encoding_takes_gzip(struct span header);

#endif
