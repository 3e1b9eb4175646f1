#ifndef WELL_FORMED_H
#define WELL_FORMED_H

#include "base/span.h"

/* Aborts unless this is a reply that an idle keima may give to a GET or a POST. */
void require_well_formed(unsigned status, const char *media_type, struct span body);

#endif
