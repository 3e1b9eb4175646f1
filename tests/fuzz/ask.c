#include "ask.h"

#include "base/hash.h"
#include "dispatch/batch_stream.h"
#include "dispatch/dispatch.h"
#include "pages/pages.h"
#include "require.h"
#include "well_formed.h"

enum {
    /* Enough for any parser, but over in milliseconds. */
    PATIENT_STEPS = 200000,
    /* The least that --max-memory takes, so that short inputs can exhaust it. */
    BUDGET = 1 << 20,
    /* Odd and small, so that reads end in the middle of answers. */
    READ_SIZE = 61
};

static struct service *the_service(void) {
    static struct service service;
    if (service.budget.limit == 0) {
        REQUIRE(service_init(&service, pages, 1, BUDGET));
    }
    return &service;
}

static void receive(struct buffer *out, const struct reply *reply) {
    if (reply->stream == NULL) {
        REQUIRE(!reply->buffer.failed);
        buffer_add(out, reply_bytes(reply).at, reply_bytes(reply).size);
        return;
    }
    char piece[READ_SIZE];
    for (size_t size; (size = batch_stream_read(reply->stream, piece, sizeof piece)) > 0;) {
        buffer_add(out, piece, size);
    }
    REQUIRE(!batch_stream_has_failed(reply->stream));
}

static struct outcome examine(const struct reply *reply) {
    struct buffer body = {0};
    receive(&body, reply);
    require_well_formed(reply->status, reply->media_type, buffer_span(&body));
    const uint64_t digest = hash_of(buffer_span(&body));
    buffer_free(&body);
    return (struct outcome){reply->status, reply->media_type, digest};
}

struct outcome ask(struct asking asking) {
    struct service *service = the_service();
    struct memory_quota quota = {.budget = &service->budget};
    struct request request = service_route(service, asking.method, asking.target, &quota);
    request.accept = asking.accept.size > 0 ? asking.accept : request.accept;
    request.body = asking.body.size > 0 ? asking.body : request.body;
    struct reply reply = service_screen(service, &request);
    if (reply.status == 0) {
        reply = dispatch(service, &request, (struct allowance){PATIENT_STEPS, .is_partial = true});
    }
    const struct outcome outcome = reply.status != 0 ? examine(&reply) : (struct outcome){0};
    reply_free(&reply);
    REQUIRE(quota.used == 0);
    REQUIRE(atomic_load(&service->budget.used) == 0);
    return outcome;
}

void require_same_answer(struct outcome first, struct outcome second) {
    /* A longer spelling costs more steps and memory, so it may pass a limit. */
    if (second.status != 0 && second.status != 422) {
        REQUIRE(second.status == first.status);
        REQUIRE(second.digest == first.digest);
    }
}
