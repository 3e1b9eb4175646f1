/* The routes that are not questions. */
#ifndef PAGES_H
#define PAGES_H

#include "dispatch/reply.h"

extern const struct page pages[]; /* ends with one whose path is null */

#endif
