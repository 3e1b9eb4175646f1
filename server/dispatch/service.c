/* Setting up what all requests share, and screening a request line before its body is read. */
#include "dispatch/service.h"

#include "base/json.h"
#include "dispatch/routes.h"
#include "values/arguments.h"

bool service_init(struct service *service, const struct page *pages, size_t thread_count,
                  size_t max_memory) {
    struct routes *routes = &service->routes;
    *service = (struct service){.budget.limit = max_memory};
    json_memory_install();
    return routes_build(routes, pages) && precomputed_build(&service->precomputed, routes) &&
           metrics_init(&service->metrics, thread_count, routes->paths, routes->count);
}

void service_free(struct service *service) {
    metrics_free(&service->metrics);
    precomputed_free(&service->precomputed);
    routes_free(&service->routes);
}

static enum method method_named(const char *name) {
    if (strcmp(name, "GET") == 0 || strcmp(name, "HEAD") == 0) {
        return METHOD_GET;
    }
    if (strcmp(name, "POST") == 0) {
        return METHOD_POST;
    }
    return strcmp(name, "OPTIONS") == 0 ? METHOD_OPTIONS : METHOD_OTHER;
}

/* A proxy may leave the scheme and the host on a path. */
static struct span without_origin(struct span path) {
    struct span rest = path;
    const struct span scheme = span_cut(&rest, ':');
    if ((!span_is_word(scheme, "http") && !span_is_word(scheme, "https")) ||
        !span_starts_with(rest, "//")) {
        return path;
    }
    rest = span_after(rest, strlen("//"));
    while (rest.size > 0 && rest.at[0] != '/') {
        rest = span_after(rest, 1);
    }
    return rest.size == 0 ? span_of("/") : rest;
}

struct request service_route(const struct service *service, const char *method, struct span target,
                             struct memory_quota *quota) {
    const struct span none = span_of("");
    struct span path = span_cut(&target, '?');
    const struct route *route = routes_find(&service->routes, path);
    if (route == NULL) {
        path = without_origin(path);
        /* It may be written with escapes, or with a slash at its end. */
        char decoded[128];
        const char *end = path.size <= sizeof decoded ? query_decode(decoded, path) : NULL;
        if (end != NULL) {
            end -= end - decoded > 1 && end[-1] == '/';
            route = routes_find(&service->routes, span_between(decoded, end));
        }
    }
    return (struct request){quota,  method_named(method), method,       route,       path,
                            target, .accept = none,       .form = none, .body = none};
}

const char *request_allowed_methods(const struct request *request) {
    const bool is_page = request->route != NULL && request->route->page != NULL;
    return is_page ? "GET, HEAD, OPTIONS" : "GET, HEAD, POST, OPTIONS";
}

struct reply service_screen(const struct service *service, const struct request *request) {
    struct problem problem;
    struct reply reply = UNDECIDED_REPLY;
    if (request->method == METHOD_OPTIONS) {
        reply.status = 204; /* on any path, so that a browser may go on to see the 404 */
    } else if (request->route == NULL) {
        fail_as_not_found(&problem, &service->routes, request->path, request->query);
        reply = reply_of_problem(&problem);
    } else if (request->method == METHOD_OTHER ||
               (request->method == METHOD_POST && request->route->page != NULL)) {
        fail(&problem, METHOD_NOT_ALLOWED, NULL, "%s takes %s, not %s.", request->route->path,
             request_allowed_methods(request), excerpt_of(span_of(request->method_name)).text);
        reply = reply_of_problem(&problem);
    }
    return reply;
}
