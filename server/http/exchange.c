#include "http/exchange.h"

#include "dispatch/dispatch.h"
#include "http/head.h"
#include "http/quirks.h"
#include "http/upload.h"

#include <stdlib.h>

/* A trial ends by the clock. These keep it from beginning long work that cannot be interrupted. */
#define TRIAL_STEPS (FULL_STEPS / 20)

enum stage {
    READING_HEAD,
    READING_BODY,
    AT_WORK,
    DECIDED,
    RESPONDING
};

struct exchange {
    struct job job; /* first, so that a job leads to its exchange */
    struct client *client;
    enum stage stage;
    uint64_t began, responded;
    const char *why_cancelled;
    struct memory_quota quota;
    struct head head;
    struct upload upload;
    struct request request;
    struct reply reply;
    struct spare *spare;
    size_t target_size;
    char target[];
};

static struct server *server_of(const struct exchange *exchange) {
    return exchange->client->loop->server;
}

void *exchange_begin(void *unused, const char *target, struct MHD_Connection *connection) {
    (void)unused;
    struct client *client =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (client == NULL || target == NULL) {
        return NULL;
    }
    const size_t size = strlen(target);
    struct exchange *exchange = malloc(sizeof *exchange + size + 1);
    if (exchange == NULL) {
        return NULL;
    }
    *exchange = (struct exchange){
        .client = client,
        .began = client->loop->now,
        .quota.budget = &client->loop->server->service->budget,
        .upload = upload_of(&exchange->quota),
        .request.method_name = "",
        .reply = UNDECIDED_REPLY,
        .target_size = size,
    };
    memcpy(exchange->target, target, size + 1);
    if (client->loop->knows_quirks) {
        hide_query_and_cookies(connection, target);
    }
    exchange_end(client);
    client->exchange = exchange;
    client->loop->exchanges++;
    return client;
}

void exchange_end(struct client *client) {
    struct exchange *exchange = client->exchange;
    if (exchange != NULL) {
        spare_release(exchange->spare);
        reply_free(&exchange->reply);
        upload_free(&exchange->upload);
        head_free(&exchange->head);
        free(exchange);
        client->exchange = NULL;
        client->loop->exchanges--;
    }
}

static bool is_decided(const struct exchange *exchange) {
    return exchange->reply.status != 0;
}

static void refuse(struct exchange *exchange, const struct problem *problem) {
    upload_free(&exchange->upload);
    reply_free(&exchange->reply);
    exchange->reply = reply_of_problem(problem);
}

static void refuse_as_busy(struct exchange *exchange, const char *reason) {
    struct problem problem;
    fail(&problem, BUSY, NULL, "%s Try again in a moment.", reason);
    refuse(exchange, &problem);
}

static bool respond(struct exchange *exchange) {
    const struct server *server = server_of(exchange);
    struct loop *loop = exchange->client->loop;
    const struct delivery delivery = {
        .head = &exchange->head,
        .request = &exchange->request,
        .closes = exchange->stage == READING_HEAD || exchange->head.ends_connection ||
                  atomic_load(&server->service->draining),
        .spares = loop->knows_quirks ? &loop->spares : NULL,
        .taken = &exchange->spare,
    };
    if (!responses_send(&server->responses, exchange->client->connection, &exchange->reply,
                        delivery)) {
        return false;
    }
    exchange->client->was_cut_short = exchange->stage == READING_HEAD;
    exchange->stage = RESPONDING;
    exchange->responded = clock_now();
    client_set_deadline(exchange->client, exchange->responded);
    return true;
}

static bool wants_body(const struct exchange *exchange) {
    return !is_decided(exchange) && exchange->request.method == METHOD_POST;
}

/* A response from here closes the connection. So unless the head is at fault or the client awaits
 * our word, an unwanted body is read first. */
static bool read_head(struct exchange *exchange, const char *method, const char *version) {
    const struct server *server = server_of(exchange);
    const struct span target = {exchange->target, exchange->target_size};
    struct problem problem;
    exchange->request = service_route(server->service, method, target, &exchange->quota);
    if (!head_read(&exchange->head, exchange->client->connection, version,
                   server->settings->max_header, &problem)) {
        refuse(exchange, &problem);
        return respond(exchange);
    }
    exchange->request.accept = exchange->head.accept.text;
    exchange->reply = service_screen(server->service, &exchange->request);
    if (wants_body(exchange) && !upload_expect(&exchange->upload, &exchange->head, &problem)) {
        refuse(exchange, &problem);
    }
    if (is_decided(exchange) && exchange->head.awaits_continue) {
        return respond(exchange);
    }
    exchange->stage = READING_BODY;
    /* The head had to come within the idle time, but the work must not pay for that. */
    client_set_deadline(exchange->client, exchange->began);
    return true;
}

static void read_body(struct exchange *exchange, struct span piece) {
    struct problem problem;
    if (!upload_receive(&exchange->upload, piece, wants_body(exchange), &problem)) {
        refuse(exchange, &problem);
    }
}

/* False if the allowance did not suffice. */
static bool decide(struct exchange *exchange, struct allowance allowance) {
    struct problem problem;
    if (allowance.steps < FULL_STEPS &&
        !upload_unpacks_within(&exchange->upload, allowance.steps)) {
        return false;
    }
    if (!upload_unpack(&exchange->upload, &exchange->request, &problem)) {
        refuse(exchange, &problem);
        return true;
    }
    exchange->reply = dispatch(server_of(exchange)->service, &exchange->request, allowance);
    if (allowance.steps == TRIAL_STEPS && exchange->reply.status == MHD_HTTP_SERVICE_UNAVAILABLE) {
        reply_free(&exchange->reply); /* the jobs ahead of it will have freed their memory */
    }
    if (is_decided(exchange)) {
        upload_free(&exchange->upload);
    }
    return is_decided(exchange);
}

static bool run_job(struct job *job, bool is_trial) {
    const uint64_t steps = is_trial ? TRIAL_STEPS : FULL_STEPS;
    return decide((struct exchange *)job, (struct allowance){steps, job_must_stop, job});
}

/* On the worker's thread. */
static void hand_back(struct job *job) {
    struct loop *loop = ((struct exchange *)job)->client->loop;
    pthread_mutex_lock(&loop->lock);
    TAILQ_INSERT_TAIL(&loop->finished, job, siblings);
    loop_wake(loop); /* under the lock, or the loop could stop and close the eventfd first */
    pthread_mutex_unlock(&loop->lock);
}

static const char queue_is_full[] = "The queue of heavy requests is full.";

static bool answer(struct exchange *exchange) {
    if (is_decided(exchange) || decide(exchange, (struct allowance){.steps = QUICK_STEPS})) {
        return respond(exchange);
    }
    exchange->job = (struct job){.run = run_job, .done = hand_back};
    if (!workers_submit(&server_of(exchange)->workers, &exchange->job)) {
        refuse_as_busy(exchange, queue_is_full);
        return respond(exchange);
    }
    MHD_suspend_connection(exchange->client->connection);
    exchange->stage = AT_WORK;
    exchange->client->loop->exchanges_at_work++;
    return true;
}

static bool advance(struct exchange *exchange, const char *method, const char *version) {
    switch (exchange->stage) {
    case READING_HEAD:
        return read_head(exchange, method, version);
    case READING_BODY:
        return answer(exchange);
    case DECIDED:
        return respond(exchange);
    default:
        return true;
    }
}

enum MHD_Result exchange_proceed(void *unused, struct MHD_Connection *connection, const char *path,
                                 const char *method, const char *version, const char *upload,
                                 size_t *upload_size, void **context) {
    (void)unused;
    (void)connection;
    (void)path;
    const struct client *client = *context;
    if (client == NULL || client->exchange == NULL) {
        return MHD_NO;
    }
    if (*upload_size > 0) {
        read_body(client->exchange, (struct span){upload, *upload_size});
        *upload_size = 0;
        return MHD_YES;
    }
    return advance(client->exchange, method, version) ? MHD_YES : MHD_NO;
}

bool exchange_is_at_work(const struct exchange *exchange) {
    return exchange != NULL && exchange->stage == AT_WORK;
}

void exchange_resume(struct job *job) {
    struct exchange *exchange = (struct exchange *)job;
    const bool is_unanswered =
        !is_decided(exchange) || exchange->reply.status == MHD_HTTP_SERVICE_UNAVAILABLE;
    if (is_unanswered && exchange->why_cancelled != NULL) {
        refuse_as_busy(exchange, exchange->why_cancelled);
    } else if (!is_decided(exchange)) {
        refuse_as_busy(exchange, queue_is_full);
    }
    exchange->stage = DECIDED;
    exchange->client->loop->exchanges_at_work--;
    client_set_deadline(exchange->client, exchange->client->loop->now);
    MHD_resume_connection(exchange->client->connection);
}

void exchange_cancel(struct exchange *exchange, const char *reason) {
    exchange->why_cancelled = reason;
    if (workers_cancel(&server_of(exchange)->workers, &exchange->job)) {
        exchange_resume(&exchange->job);
    }
}

/* The library may have sent a refusal of its own, or nothing, or only part of our reply. */
static unsigned status_sent(const struct exchange *exchange, enum MHD_RequestTerminationCode end) {
    if (exchange->stage == RESPONDING) {
        return end == MHD_REQUEST_TERMINATED_COMPLETED_OK ? exchange->reply.status : STATUS_UNSENT;
    }
    const union MHD_ConnectionInfo *refusal =
        MHD_get_connection_info(exchange->client->connection, MHD_CONNECTION_INFO_HTTP_STATUS);
    return refusal != NULL ? refusal->http_status : STATUS_UNSENT;
}

static void record(const struct exchange *exchange, unsigned status) {
    const struct client *client = exchange->client;
    const struct route *route = exchange->request.route;
    struct access_log *log = &server_of(exchange)->access_log;
    const uint64_t end = exchange->stage == RESPONDING ? exchange->responded : clock_now();
    const size_t row = route == NULL ? server_of(exchange)->service->routes.count : route->number;
    counters_add_request(client->loop->counters, row, status, end - exchange->began);
    if (log->path == NULL) {
        return;
    }
    const struct access access = {
        .client = MHD_get_connection_info(client->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
                      ->client_addr,
        .method = exchange->request.method_name,
        .target = {exchange->target, exchange->target_size},
        .status = status,
        .nanoseconds = end - exchange->began,
    };
    if (!access_log_write(log, &access)) {
        counters_add_dropped_line(client->loop->counters);
    }
}

void exchange_completed(void *unused, struct MHD_Connection *connection, void **context,
                        enum MHD_RequestTerminationCode reason) {
    (void)unused;
    (void)connection;
    struct client *client = *context;
    if (client != NULL && client->exchange != NULL) {
        record(client->exchange, status_sent(client->exchange, reason));
        exchange_end(client);
        client_set_deadline(client, client->loop->now);
    }
}
