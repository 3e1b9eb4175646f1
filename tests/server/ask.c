#include "server/ask.h"

#include "answering/tally.h"
#include "base/json_memory.h"

#include <jansson.h>

struct service *the_service(void) {
    static struct service service = {.budget.limit = 256 << 20};
    if (service.tables.response_count == 0) {
        json_memory_install();
        REQUIRE(tables_build(&service.tables), "no tables");
    }
    return &service;
}

static const char *body_of(struct reply *reply) {
    char piece[100]; /* smaller than some answers, to split them */
    for (size_t size; reply->tally != NULL && (size = tally_read(reply->tally, piece, 100)) > 0;) {
        buffer_add(&reply->buffer, piece, size);
    }
    return keep(strndup(reply_bytes(reply).at, reply_bytes(reply).size));
}

struct asked ask_with(const char *target, struct span body, const char *accept) {
    struct exchange exchange;
    exchange_init(&exchange, the_service());
    exchange_route(&exchange, body.at == NULL ? "GET" : "POST", span_of(target));
    exchange.accept = span_of(accept);
    if (body.size > 0) {
        buffer_add(&exchange.body, body.at, body.size);
    }
    const bool needed_worker = !exchange_try(&exchange);
    if (needed_worker) {
        exchange_work(&exchange, NULL);
    }
    struct reply *reply = &exchange.reply;
    struct asked asked = {reply->status, reply->media_type, body_of(reply),
                          reply->table_entry != NO_TABLE_ENTRY, needed_worker};
    exchange_free(&exchange);
    REQUIRE(exchange.account.used == 0 && exchange.service->budget.used == 0, "%s leaked", target);
    return asked;
}

struct asked ask(const char *target, const char *body) {
    return ask_with(target, body == NULL ? (struct span){0} : span_of(body), "");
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
