/* Plain sockets to the running service, for what a well-behaved client would not do. */
#ifndef TESTS_WIRE_H
#define TESTS_WIRE_H

#include "http/fetch.h"

#include <unistd.h>

int wire_open(void);

/* One whose own buffer takes hardly any of an answer. */
int wire_open_narrow(void);

/* False if the other end has closed. */
bool wire_send(int wire, const char *text);

/* Sends a whole GET that asks for the connection to be closed afterwards. */
int wire_get(const char *target);

/* Sends a whole request on a new connection, and reads until the other end closes. */
struct response wire_ask(const char *request);

/* Sends the head of a POST to /knight/distance, with no body yet. */
int wire_begin_upload(size_t size);

/* Reads until the other end closes, and closes too. The status is 0 if nothing came. */
struct response wire_finish(int wire);

/* Whether there is something to read, or the other end has closed. */
bool wire_is_ready(int wire);

#endif
