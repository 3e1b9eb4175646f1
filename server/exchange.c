#include "exchange.h"

#include "answering/attempt.h"
#include "answering/tally.h"
#include "render/problem_json.h"
#include "request/query.h"

/* Handing work to another thread costs about as much as this, so less is done on the spot. */
enum {
    QUICK_STEPS = 20000,
    QUICK_SIZE = 2048 /* of the query and the body */
};

void exchange_init(struct exchange *exchange, struct service *service) {
    *exchange = (struct exchange){
        .service = service,
        .account.budget = &service->budget,
        .query = span_of(""),
        .accept = span_of(""),
        .body.account = &exchange->account,
        .reply = {.table_entry = NO_TABLE_ENTRY, .buffer.account = &exchange->account},
    };
}

void exchange_free(struct exchange *exchange) {
    buffer_free(&exchange->body);
    reply_reset(&exchange->reply);
}

void reply_reset(struct reply *reply) {
    tally_free(reply->tally);
    buffer_free(&reply->buffer);
    *reply = (struct reply){.table_entry = NO_TABLE_ENTRY, .buffer = reply->buffer};
}

static enum method method_named(const char *name) {
    return strcmp(name, "GET") == 0 || strcmp(name, "HEAD") == 0 ? METHOD_GET
           : strcmp(name, "POST") == 0                           ? METHOD_POST
           : strcmp(name, "OPTIONS") == 0                        ? METHOD_OPTIONS
                                                                 : METHOD_OTHER;
}

/* Also takes a path with escapes, or with the scheme and host that a proxy may leave on it. */
static const struct route *find_route(struct span path) {
    const struct route *route = route_find(path);
    if (route != NULL) {
        return route;
    }
    if (span_starts_with(path, "http://")) {
        path = span_after(path, strlen("http://"));
        while (path.size > 0 && path.at[0] != '/') {
            path = span_after(path, 1);
        }
    }
    char decoded[128];
    const char *end = path.size <= sizeof decoded ? query_decode(decoded, path) : NULL;
    return end == NULL ? NULL : route_find(span_between(decoded, end));
}

const char *exchange_allowed_methods(const struct exchange *exchange) {
    bool is_page = exchange->route != NULL && exchange->route->page != NULL;
    return is_page ? "GET, HEAD, OPTIONS" : "GET, HEAD, POST, OPTIONS";
}

void exchange_route(struct exchange *exchange, const char *method, struct span target) {
    const struct span path = span_cut(&target, '?');
    struct problem problem;
    exchange->query = target;
    exchange->method = method_named(method);
    exchange->route = find_route(path);
    if (exchange->method == METHOD_OPTIONS) {
        exchange->reply.status = 204; /* on any path, so that a browser may go on to see the 404 */
    } else if (exchange->route == NULL) {
        fail(&problem, NOT_FOUND, NULL, "There is no route %s. Try %s or see / for them all.",
             excerpt_of(path).text, route_example(route_nearest(path)).text);
        exchange_fail(exchange, &problem);
    } else if (exchange->method == METHOD_OTHER ||
               (exchange->method == METHOD_POST && exchange->route->page != NULL)) {
        fail(&problem, METHOD_NOT_ALLOWED, NULL, "%s takes %s, not %s.", exchange->route->path,
             exchange_allowed_methods(exchange), excerpt_of(span_of(method)).text);
        exchange_fail(exchange, &problem);
    }
}

bool exchange_try(struct exchange *exchange) {
    if (exchange->reply.status != 0) {
        return true;
    }
    if (exchange->route->page != NULL) {
        exchange->route->page(exchange);
        return true;
    }
    return exchange->query.size + exchange->body.size <= QUICK_SIZE &&
           attempt_answer(exchange, QUICK_STEPS, NULL);
}

void exchange_work(struct exchange *exchange, const atomic_bool *cancelled) {
    attempt_answer(exchange, FULL_STEPS, cancelled);
}

void exchange_succeed(struct exchange *exchange, const char *media_type, enum caching caching) {
    if (exchange->reply.buffer.failed) {
        struct problem problem;
        fail_for_memory(&problem, &exchange->account);
        exchange_fail(exchange, &problem);
        return;
    }
    buffer_free(&exchange->body);
    exchange->reply.status = 200;
    exchange->reply.media_type = media_type;
    exchange->reply.caching = caching;
    if (caching != CACHE_NEVER && exchange->reply.constant.at == NULL) {
        exchange->reply.etag = etag_of(buffer_span(&exchange->reply.buffer));
    }
}

void exchange_fail(struct exchange *exchange, const struct problem *problem) {
    exchange_free(exchange);
    exchange->reply.status = problem_status(problem);
    exchange->reply.media_type = "application/problem+json";
    render_problem(&exchange->reply.buffer, problem);
}
