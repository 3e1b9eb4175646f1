#include "pages/pages.h"

#include "pages/assets.h"
#include "pages/cheat_sheet.h"
#include "pages/playground.h"
#include "render/render.h"
#include "request/format.h"

void serve_home(struct exchange *exchange) {
    if (accept_names_html(exchange->accept)) {
        playground_write(&exchange->reply.buffer);
        exchange_succeed(exchange, "text/html; charset=utf-8", CACHE_IF_UNCHANGED);
        return;
    }
    cheat_sheet_write(&exchange->reply.buffer);
    exchange_succeed(exchange, format_media_type(FORMAT_TEXT), CACHE_IF_UNCHANGED);
}

void serve_openapi(struct exchange *exchange) {
    exchange->reply.constant = asset_openapi();
    exchange_succeed(exchange, "application/yaml", CACHE_IF_UNCHANGED);
}

void serve_health(struct exchange *exchange) {
    exchange->reply.constant = span_of("ok\n");
    exchange_succeed(exchange, format_media_type(FORMAT_TEXT), CACHE_NEVER);
}

void serve_readiness(struct exchange *exchange) {
    if (!atomic_load(&exchange->service->draining)) {
        serve_health(exchange);
        return;
    }
    struct problem problem;
    fail(&problem, BUSY, NULL, "The server is shutting down. Use another replica.");
    exchange_fail(exchange, &problem);
}

void serve_metrics(struct exchange *exchange) {
    const struct service *service = exchange->service;
    metrics_write(&exchange->reply.buffer, &service->metrics, &service->budget);
    exchange_succeed(exchange, "text/plain; version=0.0.4; charset=utf-8", CACHE_NEVER);
}
