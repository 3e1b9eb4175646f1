/* Queries and form bodies. */
#ifndef QUERY_H
#define QUERY_H

#include "parse/arguments.h"

bool query_read(struct span query, struct arguments *arguments, struct problem *problem);

/* Undoes %XX and +, writing at most text.size bytes. Returns their end; null for a bad escape. */
char *query_decode(char *out, struct span text);

#endif
