/* In which form a client wants its answer. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include "values/accept.h"
#include "values/arguments.h"

/* The format parameter wins over the Accept header, which wins over the usual format. */
bool output_choose(const struct arguments *arguments, struct span accept, struct format_offer offer,
                   struct output *output, struct problem *problem);

#endif
