#ifndef JSON_VALUES_H
#define JSON_VALUES_H

#include "request/arguments.h"

#include <jansson.h>

/* Gives an object's members to the arguments, spelled as they would be in a query. */
bool json_values_read(json_t *object, struct arguments *arguments, struct problem *problem);

#endif
