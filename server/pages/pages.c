/* The home page, the reference, the description, the probes, the metrics and the files of the
 * playground. */
#include "pages/pages.h"

#include "dispatch/service.h"
#include "values/output.h"

#include <limits.h>
#include <stdio.h>

#define TEXT "text/plain; charset=utf-8"
#define HTML "text/html; charset=utf-8"

/* One screen of help for someone with curl. The tests run each call. */
static const char cheat_sheet[] =
    "keima " KEIMA_VERSION ": chess-board geometry. Put a call after this server's address:\n"
    "curl 'localhost:8080/knight/moves?from=e4'. A cell is e4 or 5,4.\n"
    "  /knight/distance?from=a1&to=h8                     Fewest knight moves\n"
    "  /knight/path?board=100&from=1,1&to=100,100         A shortest path\n"
    "  /rook/paths?from=a1&to=h8&blocked=a4,d1            All of them, round walls\n"
    "  /wazir/path?grid=S.X/X../X.E&format=directions     A maze; X is a wall\n"
    "  /knight/map?from=a1&format=svg                     Every distance, drawn\n"
    "  /knight/tour?board=6&closed=true&format=grid       A knight's tour\n"
    "  /knight/trip?stops=a1,h8,c6,g2                     The best round trip\n"
    "  /king/walks?from=a1&length=10&field=count          Counting walks\n"
    "  /queen/placement?board=8&format=text               n queens\n"
    "  /queen/placements?board=10&field=count             n queens, counted\n"
    "  /queen/cover?board=6&format=text                   Fewest to attack it all\n"
    "  /piece/moves?betza=WD&from=d4                      A piece of your own\n"
    "  /hex/knight-moves?from=f6                          Moves on hexagons\n"
    "  /square/is-white?cell=e4                           A square's colour\n"
    "  /square/threats?fen=k2r4/8/8/8/8/8/8/3R3K          Hanging pieces in a FEN\n"
    "  /square/legal?play=e4,e5,Nf3&field=san             Legal moves\n"
    "  /square/legal?field=status -d '1.f3 e5 2.g4 Qh4#'  How a PGN ends\n"
    "  /knight/distance -d 'e2 e4'                        One question a line\n"
    "To send a file, write --data-binary @game.pgn in place of -d and its text.\n"
    "Any piece may stand for the knight. All the questions and options are in /docs.\n";

static struct reply reply_of_asset(const char *path, const char *media_type) {
    const struct asset asset = asset_at(path);
    struct reply reply = reply_of_constant(asset.plain, media_type, CACHE_IF_UNCHANGED);
    reply.gzipped = asset.gzipped;
    return reply;
}

static struct reply serve_home(const struct service *service, const struct request *request) {
    (void)service;
    if (accept_names_html(request->accept)) {
        return reply_of_asset("server/web/playground.html", HTML);
    }
    return reply_of_constant(span_of(cheat_sheet), TEXT, CACHE_IF_UNCHANGED);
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
