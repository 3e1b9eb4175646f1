#include "http/call.h"

#include "http/head.h"
#include "parse/body.h"
#include "telemetry/access_log.h"

#include <stdlib.h>

struct call {
    struct job job; /* first, so that a job leads to its call */
    struct client *client;
    enum {
        READING_HEAD,
        READING_BODY,
        AT_WORK,
        DECIDED,
        ANSWERED
    } stage;
    uint64_t began;
    const char *method; /* the library's, until it says that the request is completed */
    struct head head;
    size_t received;
    struct memory_quota quota;
    struct buffer body;
    struct request request;
    struct reply reply;
    size_t target_size;
    char target[];
};

/* We parse the query ourselves. The library would also index its arguments in the connection's
 * small memory, and hang on 150 of them, so its copy, which is writable, is cut short. */
static void hide_query(const char *target) {
    char *mark = strchr(target, '?');
    if (mark != NULL) {
        mark[1] = '\0';
    }
}

void *call_begin(void *unused, const char *target, struct MHD_Connection *connection) {
    (void)unused;
    struct client *client =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (client == NULL || target == NULL) {
        return NULL;
    }
    const size_t size = strlen(target);
    struct call *call = malloc(sizeof *call + size);
    if (call == NULL) {
        return NULL;
    }
    call->client = client;
    call->stage = READING_HEAD;
    call->began = client->loop->now;
    call->received = 0;
    call->target_size = size;
    memcpy(call->target, target, size);
    hide_query(target);
    call->quota = (struct memory_quota){.budget = &client->loop->server->service->budget};
    call->body = (struct buffer){.quota = &call->quota};
    call->reply = UNDECIDED_REPLY;
    call_end(client);
    client->call = call;
    client->loop->calls++;
    client_renew_deadline(client);
    return client;
}

void call_end(struct client *client) {
    if (client->call != NULL) {
        buffer_free(&client->call->body);
        reply_free(&client->call->reply);
        free(client->call);
        client->call = NULL;
        client->loop->calls--;
    }
}

static void record(const struct call *call) {
    const uint64_t nanoseconds = clock_now() - call->began;
    const struct loop *loop = call->client->loop;
    const unsigned status = call->reply.status;
    const struct route *route = call->request.route;
    counters_add_request(loop->counters,
                         route == NULL ? loop->server->service->routes.count : route->number,
                         status, nanoseconds);
    if (loop->server->access_log >= 0) {
        const union MHD_ConnectionInfo *peer =
            MHD_get_connection_info(call->client->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS);
        access_log_write(loop->server->access_log,
                         &(struct access){.client = peer == NULL ? NULL : peer->client_addr,
                                          .method = call->method,
                                          .target = {call->target, call->target_size},
                                          .status = status,
                                          .nanoseconds = nanoseconds});
    }
}

void call_completed(void *unused, struct MHD_Connection *connection, void **context,
                    enum MHD_RequestTerminationCode reason) {
    (void)unused;
    (void)connection;
    (void)reason;
    struct client *client = *context;
    if (client == NULL) {
        return;
    }
    /* The library may notice a hang-up before it asks for the reply. That request counts too. */
    if (client->call != NULL && client->call->stage == DECIDED) {
        record(client->call);
    }
    call_end(client);
    client_renew_deadline(client);
}

static bool respond(struct call *call) {
    const struct server *server = call->client->loop->server;
    const struct delivery delivery = {
        .if_none_match = call->head.if_none_match,
        .closes = call->stage == READING_HEAD || atomic_load(&server->service->draining),
    };
    const bool queued = responses_send(&server->responses, call->client->connection, &call->request,
                                       &call->reply, delivery);
    call->stage = ANSWERED;
    record(call);
    client_renew_deadline(call->client);
    return queued;
}

static void decide(struct call *call, struct reply reply) {
    buffer_free(&call->body);
    reply_free(&call->reply);
    call->reply = reply;
}

static bool wants_body(const struct call *call) {
    return call->reply.status == 0 && call->request.method == METHOD_POST;
}

/* A response from here closes the connection, and a client that is still sending may then lose it.
 * So unless the head is at fault or the client awaits our word, an unwanted body is read first. */
static bool read_head(struct call *call) {
    struct problem problem;
    const struct service *service = call->client->loop->server->service;
    call->request = service_route(service, call->method,
                                  (struct span){call->target, call->target_size}, &call->quota);
    call->reply = service_screen(service, &call->request);
    if (!head_read(&call->head, call->client->connection,
                   call->client->loop->server->settings->max_header, &problem)) {
        decide(call, reply_of_problem(&problem));
        return respond(call);
    }
    call->request.accept = call->head.accept;
    if (wants_body(call) && !quota_has_room(&call->quota, (size_t)call->head.content_length)) {
        fail_for_memory(&problem, &call->quota);
        decide(call, reply_of_problem(&problem));
    }
    if (call->reply.status != 0 && call->head.awaits_continue) {
        return respond(call);
    }
    call->stage = READING_BODY;
    return true;
}

/* Memory is taken as the bytes arrive, so that a client holds none just by declaring a length. */
static void keep_piece(struct buffer *body, struct span piece, size_t declared) {
    const size_t needed = body->size + piece.size;
    if (needed > body->capacity && needed <= declared) {
        buffer_resize(body, 2 * needed < declared ? 2 * needed : declared);
    }
    buffer_add(body, piece.at, piece.size);
}

static void read_body(struct call *call, struct span piece) {
    struct problem problem;
    const bool was_in_bounds = call->received <= MAX_BODY_SIZE;
    call->received += was_in_bounds ? piece.size : 0;
    if (was_in_bounds && call->received > MAX_BODY_SIZE) {
        fail_for_body_size(&problem);
        decide(call, reply_of_problem(&problem));
    }
    if (wants_body(call)) {
        keep_piece(&call->body, piece, (size_t)call->head.content_length);
        if (call->body.failed) {
            fail_for_memory(&problem, &call->quota);
            decide(call, reply_of_problem(&problem));
        }
    }
}

static struct reply busy_reply(const char *why) {
    struct problem problem;
    fail(&problem, BUSY, NULL, "%s Try again in a moment.", why);
    return reply_of_problem(&problem);
}

static void hand_back(struct job *job) {
    loop_hand_back(((struct call *)job)->client->loop, job);
}

static bool answer(struct call *call) {
    struct loop *loop = call->client->loop;
    const struct service *service = loop->server->service;
    call->request.body = buffer_span(&call->body);
    if (call->reply.status == 0) {
        call->reply = dispatch(service, &call->request, (struct allowance){QUICK_STEPS, NULL});
    }
    if (call->reply.status != 0) {
        buffer_free(&call->body);
        return respond(call);
    }
    call->job = (struct job){.service = service, .request = &call->request, .done = hand_back};
    if (!workers_submit(&loop->server->workers, &call->job)) {
        decide(call, busy_reply("The queue of heavy requests is full."));
        return respond(call);
    }
    MHD_suspend_connection(call->client->connection);
    call->stage = AT_WORK;
    loop->calls_at_work++;
    client_renew_deadline(call->client);
    return true;
}

enum MHD_Result call_proceed(void *unused, struct MHD_Connection *connection, const char *path,
                             const char *method, const char *version, const char *upload,
                             size_t *upload_size, void **context) {
    (void)unused;
    (void)connection;
    (void)path;
    (void)version;
    const struct client *client = *context;
    struct call *call = client == NULL ? NULL : client->call;
    if (call == NULL) {
        return MHD_NO;
    }
    call->method = method;
    if (*upload_size > 0) {
        read_body(call, (struct span){upload, *upload_size});
        *upload_size = 0;
        return MHD_YES;
    }
    const bool going = call->stage == READING_HEAD   ? read_head(call)
                       : call->stage == READING_BODY ? answer(call)
                                                     : call->stage != DECIDED || respond(call);
    return going ? MHD_YES : MHD_NO;
}

bool call_is_at_work(const struct call *call) {
    return call != NULL && call->stage == AT_WORK;
}

void call_resume(struct job *job) {
    struct call *call = (struct call *)job;
    decide(call, job->reply);
    call->stage = DECIDED;
    call->client->loop->calls_at_work--;
    client_renew_deadline(call->client);
    MHD_resume_connection(call->client->connection);
}

void call_withdraw(struct call *call) {
    if (workers_withdraw(&call->client->loop->server->workers, &call->job)) {
        call->job.reply = busy_reply("No worker came free for this request in time.");
        call_resume(&call->job);
    }
}

void call_cancel(struct call *call) {
    atomic_store(&call->job.cancelled, true);
    call_withdraw(call);
}
