/* The routes that are not questions. */
#ifndef PAGES_H
#define PAGES_H

#include "exchange.h"

void serve_home(struct exchange *exchange);
void serve_openapi(struct exchange *exchange);
void serve_health(struct exchange *exchange);
void serve_readiness(struct exchange *exchange);
void serve_metrics(struct exchange *exchange);

#endif
