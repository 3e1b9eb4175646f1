#ifndef PATHS_H
#define PATHS_H

#include "dispatch/service.h"

/* Adds every question and named page to the document. The service answers the examples. */
void describe_paths(const struct service *service);

#endif
