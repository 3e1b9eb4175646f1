#include "ask.h"

#include "answering/attempt.h"
#include "answering/tally.h"
#include "base/json_memory.h"
#include "require.h"
#include "well_formed.h"

enum {
    /* Enough to reach the second attempt, which a worker makes, but over in milliseconds. */
    PATIENT_STEPS = 200000,
    /* The least that --max-memory takes, so that short inputs can exhaust it. */
    BUDGET = 1 << 20,
    /* Odd and small, so that reads end in the middle of answers. */
    READ_SIZE = 61
};

static struct service *the_service(void) {
    static struct service service;
    if (service.budget.limit == 0) {
        service.budget.limit = BUDGET;
        json_memory_install();
        REQUIRE(tables_build(&service.tables) && metrics_init(&service.metrics, 1));
    }
    return &service;
}

static void receive(struct buffer *out, const struct reply *reply) {
    if (reply->tally == NULL) {
        REQUIRE(!reply->buffer.failed);
        buffer_add(out, reply_bytes(reply).at, reply_bytes(reply).size);
        return;
    }
    char piece[READ_SIZE];
    for (size_t size; (size = tally_read(reply->tally, piece, sizeof piece)) > 0;) {
        buffer_add(out, piece, size);
    }
    REQUIRE(!reply->tally->rendered.failed);
}

/* FNV-1a. */
static uint64_t digest_of(struct span bytes) {
    uint64_t digest = UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < bytes.size; i++) {
        digest = (digest ^ (unsigned char)bytes.at[i]) * UINT64_C(0x100000001b3);
    }
    return digest;
}

static struct outcome examine(const struct reply *reply) {
    struct account unlimited = {0};
    struct buffer body = {.account = &unlimited};
    receive(&body, reply);
    require_well_formed(reply->status, reply->media_type, buffer_span(&body));
    const uint64_t digest = digest_of(buffer_span(&body));
    buffer_free(&body);
    return (struct outcome){reply->status, reply->media_type, digest};
}

struct outcome ask(struct request request) {
    struct exchange exchange;
    exchange_init(&exchange, the_service());
    exchange_route(&exchange, request.method, request.target);
    if (request.accept.size > 0) {
        exchange.accept = request.accept;
    }
    if (exchange.reply.status == 0 && request.body.size > 0) {
        /* No spare room, so that AddressSanitizer sees a read past the end. */
        REQUIRE(buffer_resize(&exchange.body, request.body.size));
        memcpy(exchange.body.bytes, request.body.at, request.body.size);
        exchange.body.size = request.body.size;
    }
    const bool decided = exchange_try(&exchange) || attempt_answer(&exchange, PATIENT_STEPS, NULL);
    const struct outcome outcome = decided ? examine(&exchange.reply) : (struct outcome){0};
    exchange_free(&exchange);
    REQUIRE(exchange.account.used == 0);
    REQUIRE(atomic_load(&exchange.service->budget.used) == 0);
    return outcome;
}

void require_same_answer(struct outcome first, struct outcome second) {
    /* A longer spelling costs more steps and memory, so it may pass a limit. */
    if (second.status != 0 && second.status != 422) {
        REQUIRE(second.status == first.status);
        REQUIRE(second.digest == first.digest);
    }
}
