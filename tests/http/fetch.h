/* Requests to the running service through libcurl. */
#ifndef TESTS_FETCH_H
#define TESTS_FETCH_H

#include "http/service.h"

#include <string.h>

struct request {
    const char *target;
    const char *method; /* null for GET, or POST with a body */
    const char *body;
    const char *header;
};

struct response {
    long status;
    const char *head, *body;
};

struct response fetch(struct request request);
struct response get(const char *target);
struct response post(const char *target, const char *body);

/* Empty if it is absent. */
const char *header_of(struct response response, const char *name);

void expect_error(struct response response, long status, const char *code, const char *words);

#endif
