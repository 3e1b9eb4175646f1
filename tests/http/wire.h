/* Plain sockets to the running service, for what a well-behaved client would not do. */
#ifndef TESTS_WIRE_H
#define TESTS_WIRE_H

#include "http/fetch.h"

#include <unistd.h>

int wire_open(void);

/* False if the other end has closed. */
bool wire_send(int wire, const char *text);

/* Sends a whole GET that asks for the connection to be closed afterwards. */
int wire_get(const char *target);

/* Reads until the other end closes, and closes too. The status is 0 if nothing came. */
struct response wire_finish(int wire);

/* Whether there is something to read, or the other end has closed. */
bool wire_is_ready(int wire);

#endif
