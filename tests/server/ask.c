#include "server/ask.h"

#include "dispatch/batch_stream.h"
#include "pages/pages.h"

#include <jansson.h>

struct service *the_service(void) {
    static struct service service;
    if (service.routes.count == 0) {
        REQUIRE(service_init(&service, pages, 1, 256 << 20), "no service");
    }
    return &service;
}

static bool answers_nothing(const struct route *route) {
    const char *name = route->piece == NULL ? "-" : route->piece->name;
    if (route->hexagonal && strstr("camel zebra", name) != NULL) {
        return true;
    }
    return strcmp(route->kind->name, "tour") == 0 &&
           strstr("knight king wazir ferz camel zebra piece", name) == NULL;
}

const struct route *question_route(size_t index) {
    /* The pages come last. */
    for (const struct route *route = the_service()->routes.at; route->kind != NULL; route++) {
        if (!answers_nothing(route) && index-- == 0) {
            return route;
        }
    }
    return NULL;
}

const char *example_of(enum parameter parameter, const struct route *route) {
    const struct parameter_row *row = &parameters[parameter];
    return route->hexagonal && row->hex_example != NULL ? row->hex_example : row->example;
}

const char *options_of(const struct route *route) {
    return route_example_options(route) == NULL ? "" : route_example_options(route);
}

static uint64_t worker_steps = FULL_STEPS;

void limit_work(uint64_t steps) {
    worker_steps = steps;
}

static const char *body_of(struct reply *reply) {
    char piece[100]; /* smaller than some answers, to split them */
    size_t size;
    while (reply->stream != NULL && (size = batch_stream_read(reply->stream, piece, 100)) > 0) {
        buffer_add(&reply->buffer, piece, size);
    }
    return keep(strndup(reply_bytes(reply).at, reply_bytes(reply).size));
}

struct asked ask_with(const char *target, struct span body, const char *accept) {
    struct service *service = the_service();
    struct memory_quota quota = {.budget = &service->budget};
    struct request request =
        service_route(service, body.at == NULL ? "GET" : "POST", span_of(target), &quota);
    request.accept = span_of(accept);
    request.body = body.at == NULL ? request.body : body;
    struct reply reply = service_screen(service, &request);
    if (reply.status == 0) {
        reply = dispatch(service, &request, (struct allowance){QUICK_STEPS, .is_partial = true});
    }
    const bool needed_worker = reply.status == 0;
    if (needed_worker) {
        reply = dispatch(service, &request,
                         (struct allowance){worker_steps, .is_partial = worker_steps < FULL_STEPS});
    }
    struct asked asked = {reply.status, reply.media_type, body_of(&reply),
                          reply.precomputed != NOT_PRECOMPUTED, needed_worker};
    reply_free(&reply);
    REQUIRE(quota.used == 0 && service->budget.used == 0, "%s leaked", target);
    return asked;
}

struct asked ask(const char *target, const char *body) {
    return ask_with(target, body == NULL ? (struct span){0} : span_of(body), "");
}

struct asked ask_without_tables(const char *target) {
    const struct request request = service_route(the_service(), "GET", span_of(target), NULL);
    size_t *entries = the_service()->precomputed.first_entries[request.route->number];
    const size_t kept[] = {entries[0], entries[1]};
    entries[0] = entries[1] = NOT_PRECOMPUTED;
    const struct asked asked = ask(target, NULL);
    memcpy(entries, kept, sizeof kept);
    REQUIRE(!asked.from_table, "%s came from a table", target);
    return asked;
}

void expect_answer(const char *target, const char *body, const char *answer) {
    struct asked asked = ask(target, body);
    REQUIRE(asked.status == 200 && strcmp(asked.body, text_of("%s\n", answer)) == 0,
            "%s with \"%.200s\" gave %.500s", target, body == NULL ? "" : body, asked.body);
}

void expect_problem(const char *target, const char *body, const char *code, const char *words) {
    struct asked asked = ask(target, body);
    json_t *problem = json_loads(asked.body, 0, NULL);
    const char *given = json_string_value(json_object_get(problem, "code"));
    REQUIRE(given != NULL && strcmp(given, code) == 0 && strstr(asked.body, words) != NULL &&
                json_integer_value(json_object_get(problem, "status")) == asked.status,
            "%s with \"%.200s\" gave %.500s", target, body == NULL ? "" : body, asked.body);
    json_decref(problem);
}

void expect_answers(const struct answer_case *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        expect_answer(cases[i].target, cases[i].body, cases[i].answer);
    }
}

void expect_problems(const struct problem_case *cases, size_t count) {
    for (size_t i = 0; i < count; i++) {
        expect_problem(cases[i].target, cases[i].body, cases[i].code, cases[i].words);
    }
}
