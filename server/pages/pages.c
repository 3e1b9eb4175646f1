#include "pages/pages.h"

#include "dispatch/service.h"
#include "pages/assets.h"
#include "pages/cheat_sheet.h"
#include "values/output.h"

#include <limits.h>
#include <stdio.h>

#define TEXT "text/plain; charset=utf-8"
#define HTML "text/html; charset=utf-8"

static struct reply reply_of_asset(const char *path, const char *media_type) {
    const struct asset asset = asset_at(path);
    struct reply reply = reply_of_constant(asset.plain, media_type, CACHE_IF_UNCHANGED);
    reply.gzipped = asset.gzipped;
    return reply;
}

static struct reply serve_home(const struct service *service, const struct request *request) {
    if (accept_names_html(request->accept)) {
        return reply_of_asset("server/web/playground.html", HTML);
    }
    struct buffer out = {.quota = request->quota};
    cheat_sheet_write(&out, &service->routes);
    return reply_of_buffer(out, TEXT, CACHE_IF_UNCHANGED);
}

static struct reply serve_reference(const struct service *service, const struct request *request) {
    (void)service;
    if (!accept_names_html(request->accept)) {
        return reply_of_asset("server/pages/reference.txt", TEXT);
    }
    /* The page's links are relative, so from /docs/ they would lead one folder too deep. */
    if (request->path.at[request->path.size - 1] == '/') {
        return reply_of_constant(
            span_of("<!doctype html><html lang=en><title>keima reference</title>"
                    "<link rel=icon href=data:,><meta http-equiv=refresh content='0;../docs'>\n"),
            HTML, CACHE_IF_UNCHANGED);
    }
    return reply_of_asset("server/web/reference.html", HTML);
}

static const char *media_type_of(const char *path) {
    static const char *const types[][2] = {{".js", "text/javascript; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".html", HTML},
                                           {".svg", "image/svg+xml"}};
    for (size_t i = 0; i < sizeof types / sizeof *types; i++) {
        if (strcmp(strrchr(path, '.'), types[i][0]) == 0) {
            return types[i][1];
        }
    }
    return "application/octet-stream";
}

static struct reply serve_web_file(const struct service *service, const struct request *request) {
    (void)service;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "server%s", request->route->path);
    return reply_of_asset(path, media_type_of(path));
}

static struct reply serve_yaml(const struct service *service, const struct request *request) {
    (void)service;
    return reply_of_asset("openapi.yaml", request->route->page->media_type);
}

static struct reply serve_json(const struct service *service, const struct request *request) {
    (void)service;
    return reply_of_asset("server/pages/openapi.json", request->route->page->media_type);
}

static struct reply serve_health(const struct service *service, const struct request *request) {
    (void)service;
    (void)request;
    return reply_of_constant(span_of("ok\n"), TEXT, CACHE_NEVER);
}

static struct reply serve_readiness(const struct service *service, const struct request *request) {
    if (!atomic_load(&service->draining)) {
        return serve_health(service, request);
    }
    struct problem problem;
    fail(&problem, BUSY, NULL, "The server is shutting down. Use another replica.");
    return reply_of_problem(&problem);
}

static struct reply serve_metrics(const struct service *service, const struct request *request) {
    struct buffer out = {.quota = request->quota};
    metrics_write(&out, &service->metrics, &service->budget);
    return reply_of_buffer(out, "text/plain; version=0.0.4; charset=utf-8", CACHE_NEVER);
}

#define WEB_PAGE(symbol, web_path) {.path = (web_path), .serve = serve_web_file},

/* clang-format off */
const struct page pages[] = {
    {"/", serve_home, "Home", "The playground, or a cheat sheet", "text/plain"},
    {"/docs", serve_reference, "Docs", "The reference, as a page or as text", "text/plain"},
    {"/openapi.yaml", serve_yaml, "OpenApi", "This description", "application/yaml"},
    {"/openapi.json", serve_json, "OpenApiJson", "This description as JSON", "application/json"},
    {"/healthz", serve_health, "Health", "Whether the process lives", "text/plain"},
    {"/readyz", serve_readiness, "Readiness", "Whether it takes requests", "text/plain"},
    {"/metrics", serve_metrics, "Metrics", "Metrics for Prometheus", "text/plain"},
    WEB_FILES(WEB_PAGE, "/web/")
    {0},
};
/* clang-format on */
