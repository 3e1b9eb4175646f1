/* One request's way over its connection. The library calls back at each stage:
 *
 * 1. At the request line an exchange is made, with its own copy of the target.
 * 2. At the end of the head, the framing and the sizes are checked, and the route is found.
 * 3. A body is gathered as it arrives, from the memory budget.
 * 4. The request is dispatched on the I/O thread with a few steps. If they run out, the connection
 *    is suspended and the request starts again as a job (workers.h).
 * 5. The reply is sent, and then counted and logged. */
#include "http/exchange.h"

#include "dispatch/dispatch.h"
#include "files/body.h"
#include "http/multipart.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/param.h>

enum {
    /* A time slice ends by the clock. These keep it from beginning work that cannot be stopped. */
    SLICE_STEPS = 50000000,
    STEPS_PER_MULTIPART_BYTE = 20 /* at worst */
};

enum stage {
    READING_HEAD,
    READING_BODY,
    AT_WORK,
    DECIDED,
    RESPONDING
};

/* A header that may come in several lines, which together are one list. */
struct header_list {
    struct span text;
    struct buffer joined; /* holds the text, if there was more than one line */
};

/* The request headers that matter here. The text is the library's, until the request is over. */
struct head {
    struct header_list accept, if_none_match, codings;
    struct span content_type, origin;
    int64_t content_length; /* 0 when there is none */
    int lengths, encodings; /* how many lines of Content-Length and of Transfer-Encoding */
    const char *fault;      /* in the framing, which a proxy might read differently; or null */
    bool awaits_continue;
};

struct exchange {
    struct job job; /* first, so that a job leads to its exchange */
    struct client *client;
    struct server *server;
    enum stage stage;
    bool ends_connection;
    bool was_deserted; /* its client hung up while it had a job */
    uint64_t began, responded;
    const char *why_cancelled;
    struct memory_quota quota;
    struct head head;
    size_t received; /* bytes of the body, kept or not */
    struct buffer body, form;
    bool is_multipart; /* and still to be unpacked */
    struct request request;
    struct reply reply;
    size_t target_size;
    char target[];
};

void *exchange_begin(void *unused, const char *target, struct MHD_Connection *connection) {
    (void)unused;
    struct client *client =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (client == NULL || target == NULL) {
        return NULL;
    }
    /* A target past the limit will be refused, so only enough is kept to show that. */
    const size_t size = strnlen(target, (size_t)client->loop->server->settings->max_header + 1);
    struct exchange *exchange = malloc(sizeof *exchange + size);
    if (exchange == NULL) {
        return NULL;
    }
    *exchange = (struct exchange){
        .client = client,
        .server = client->loop->server,
        .began = client->loop->now,
        .quota.budget = &client->loop->server->service->budget,
        .head = {.accept.text = span_of(""), .content_type = span_of(""), .origin = span_of("")},
        .body.quota = &exchange->quota,
        .form.quota = &exchange->quota,
        .request.method_name = "",
        .reply = UNDECIDED_REPLY,
        .target_size = size,
    };
    memcpy(exchange->target, target, size);
    exchange_end(client);
    client->exchange = exchange;
    client->loop->exchanges++;
    return client;
}

static void free_body(struct exchange *exchange) {
    buffer_free(&exchange->body);
    buffer_free(&exchange->form);
}

void exchange_end(struct client *client) {
    struct exchange *exchange = client->exchange;
    if (exchange != NULL) {
        reply_free(&exchange->reply);
        free_body(exchange);
        buffer_free(&exchange->head.accept.joined);
        buffer_free(&exchange->head.if_none_match.joined);
        buffer_free(&exchange->head.codings.joined);
        free(exchange);
        client->exchange = NULL;
        client->loop->exchanges--;
    }
}

/* ---- Replying ---- */

static bool is_decided(const struct exchange *exchange) {
    return exchange->reply.status != 0;
}

/* Makes the problem the reply, in place of any other. */
static void refuse(struct exchange *exchange, const struct problem *problem) {
    free_body(exchange);
    reply_free(&exchange->reply);
    exchange->reply = reply_of_problem(problem);
}

static void refuse_as_busy(struct exchange *exchange, const char *reason) {
    struct problem problem;
    fail(&problem, BUSY, NULL, "%s Try again in a moment.", reason);
    refuse(exchange, &problem);
}

/* Gives the reply to the library. False if that fails, and the connection must be dropped. */
static bool respond(struct exchange *exchange) {
    free_body(exchange);
    const struct delivery delivery = {
        .request = &exchange->request,
        .origin = exchange->head.origin,
        .if_none_match = exchange->head.if_none_match.text,
        .closes = exchange->stage == READING_HEAD || exchange->ends_connection ||
                  atomic_load(&exchange->server->service->draining),
    };
    if (!responses_send(&exchange->server->responses, exchange->client->connection,
                        &exchange->reply, delivery)) {
        return false;
    }
    exchange->client->was_cut_short = exchange->stage == READING_HEAD;
    exchange->stage = RESPONDING;
    exchange->responded = clock_now();
    client_set_deadline(exchange->client, exchange->responded);
    return true;
}

/* ---- The head ---- */

static void add_line(struct header_list *list, struct span line) {
    if (list->text.size == 0) {
        list->text = line;
        return;
    }
    if (list->joined.size == 0) {
        buffer_add(&list->joined, list->text.at, list->text.size);
    }
    buffer_add_char(&list->joined, ',');
    buffer_add(&list->joined, line.at, line.size);
    list->text = buffer_span(&list->joined);
}

/* Whether a header that frames the body went on in a second line. libmicrohttpd 1.0 unfolds or
 * refuses such a header. Older ones join that line to the name, in a copy past the value. */
static bool is_folded_framing(struct span name, struct span value) {
    return (uintptr_t)name.at > (uintptr_t)value.at &&
           (starts_ignoring_case(name, "Content-Length") ||
            starts_ignoring_case(name, "Transfer-Encoding"));
}

/* The library's callback for each header. */
static enum MHD_Result read_header(void *user, enum MHD_ValueKind kind, const char *name_text,
                                   size_t name_size, const char *value_text, size_t value_size) {
    (void)kind;
    struct head *head = user;
    const struct span name = {name_text, name_size};
    const struct span value = {value_text, value_size};
    if (span_is_word(name, "Accept")) {
        add_line(&head->accept, value);
    } else if (span_is_word(name, "If-None-Match")) {
        add_line(&head->if_none_match, value);
    } else if (span_is_word(name, "Content-Encoding")) {
        add_line(&head->codings, value);
    } else if (span_is_word(name, "Content-Type")) {
        head->content_type = value;
    } else if (span_is_word(name, "Origin")) {
        head->origin = span_trim(value);
    } else if (span_is_word(name, "Expect")) {
        head->awaits_continue = span_is_word(value, "100-continue");
    } else if (span_trim(name).size != name.size) {
        head->fault = "A header's name has white space around it.";
    } else if (is_folded_framing(name, value)) {
        head->fault = "Content-Length and Transfer-Encoding must each stand on one line.";
    } else if (span_is_word(name, "Content-Length")) {
        head->lengths++;
        if (!span_to_number(span_trim(value), &head->content_length)) {
            head->fault = "Content-Length must be one number.";
        }
    } else if (span_is_word(name, "Transfer-Encoding")) {
        head->encodings++;
        if (!span_is_word(value, "chunked")) {
            head->fault = "The only Transfer-Encoding that keima takes is chunked.";
        }
    }
    return MHD_YES;
}

static bool fail_for_body_size(struct problem *problem) {
    return fail(problem, BODY_TOO_LARGE, NULL,
                "A request body is at most 32 MiB (33,554,432 bytes). Split the batch.");
}

/* Fails for framing that a proxy might read differently, a head that is too long, and a body that
 * is declared too large. The connection must then close. */
static bool check_head(const struct exchange *exchange, struct problem *problem) {
    const struct head *head = &exchange->head;
    const size_t limit = (size_t)exchange->server->settings->max_header;
    const union MHD_ConnectionInfo *info = MHD_get_connection_info(
        exchange->client->connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE);
    if (head->lengths + head->encodings > 1) {
        return fail(problem, BAD_REQUEST, NULL,
                    "Send one Content-Length or one Transfer-Encoding, not several.");
    }
    if (head->fault != NULL) {
        return fail(problem, BAD_REQUEST, NULL, "%s", head->fault);
    }
    if (head->accept.joined.failed || head->if_none_match.joined.failed ||
        head->codings.joined.failed) {
        return fail(problem, BUSY, NULL, "The server is out of memory. Try again in a moment.");
    }
    if (info != NULL && info->header_size > limit) {
        return fail(problem, exchange->target_size > limit ? TARGET_TOO_LONG : HEAD_TOO_LARGE, NULL,
                    "The request line and headers pass the limit of %zu bytes (--max-header). Send "
                    "long lists by POST.",
                    limit);
    }
    return head->content_length <= MAX_BODY_SIZE || fail_for_body_size(problem);
}

static bool wants_body(const struct exchange *exchange) {
    return !is_decided(exchange) && exchange->request.method == METHOD_POST;
}

/* Routes the request, and refuses what can be refused before the body. A response from here closes
 * the connection, so an unwanted body is read first, unless the head is at fault or the client
 * awaits our word. */
static bool read_head(struct exchange *exchange, const char *method, const char *version) {
    const struct service *service = exchange->server->service;
    const struct span target = {exchange->target, exchange->target_size};
    struct head *head = &exchange->head;
    struct problem problem;
    exchange->request = service_route(service, method, target, &exchange->quota);
    MHD_get_connection_values_n(exchange->client->connection, MHD_HEADER_KIND, read_header, head);
    if (!check_head(exchange, &problem)) {
        refuse(exchange, &problem);
        return respond(exchange);
    }
    /* HTTP/1.0 has no chunks, so a proxy might disagree about where the next request begins. */
    exchange->ends_connection = head->encodings > 0 && strcmp(version, MHD_HTTP_VERSION_1_0) == 0;
    exchange->request.accept = head->accept.text;
    exchange->reply = service_screen(service, &exchange->request);
    if (wants_body(exchange)) {
        exchange->is_multipart = starts_ignoring_case(head->content_type, "multipart/form-data");
        if (!quota_has_room(&exchange->quota, (size_t)head->content_length)) {
            fail_for_memory(&problem, &exchange->quota);
            refuse(exchange, &problem);
        }
    }
    if (is_decided(exchange) && head->awaits_continue) {
        return respond(exchange);
    }
    exchange->stage = READING_BODY;
    /* The head had to come within the idle time, but the work must not pay for that. */
    client_set_deadline(exchange->client, exchange->began);
    return true;
}

/* ---- The body ---- */

/* Counts the next piece, and keeps it if it is wanted. Memory is taken as the bytes arrive, so that
 * a client holds none just by declaring a length. Fails when the body passes its limit or the
 * budget; the rest of it is then passed over. */
static bool read_body(struct exchange *exchange, struct span piece, struct problem *problem) {
    struct buffer *body = &exchange->body;
    const size_t declared = (size_t)exchange->head.content_length;
    const size_t needed = body->size + piece.size;
    if (exchange->received > MAX_BODY_SIZE) {
        return true;
    }
    exchange->received += piece.size;
    if (exchange->received > MAX_BODY_SIZE) {
        return fail_for_body_size(problem);
    }
    if (!wants_body(exchange)) {
        return true;
    }
    if (needed > body->capacity && needed <= declared) {
        buffer_resize(body, MIN(2 * needed, declared));
    }
    buffer_add_span(body, piece);
    return !body->failed || fail_for_memory(problem, body->quota);
}

/* Fails for a body that Content-Encoding calls compressed, or that begins as such a file does.
 * Other words in that header pass, since some clients put a character set there. */
static bool check_uncompressed(struct span body, struct span codings, struct problem *problem) {
    static const struct {
        const char *name, *signature;
    } compressions[] = {
        {"gzip", "\x1f\x8b"},  {"zstd", "\x28\xb5\x2f\xfd"},
        {"xz", "\xfd\x37zXZ"}, {"bzip2", "BZh91AY&SY"},
        {"zip", "PK\3\4"},     {"deflate", NULL},
        {"br", NULL},          {"compress", NULL},
    };
    for (size_t i = 0; i < sizeof compressions / sizeof *compressions; i++) {
        const char *signature = compressions[i].signature;
        bool matches = signature != NULL && span_starts_with(body, signature);
        for (struct span rest = codings; rest.size > 0 && !matches;) {
            matches = span_is_word(span_cut_word(&rest), compressions[i].name);
        }
        if (matches) {
            return fail(
                problem, COMPRESSED_BODY, NULL,
                "The body is compressed (%s). Send it as plain text, with no Content-Encoding.",
                compressions[i].name);
        }
    }
    return true;
}

/* Lends the request its body and form, as plain text. It may be called again. */
static bool unpack_body(struct exchange *exchange, struct problem *problem) {
    const struct head *head = &exchange->head;
    /* A form may be compressed whole, or only its file. */
    if (exchange->is_multipart &&
        !(check_uncompressed(buffer_span(&exchange->body), head->codings.text, problem) &&
          multipart_unpack(head->content_type, &exchange->body, &exchange->form, problem))) {
        return false;
    }
    exchange->is_multipart = false;
    exchange->request.body = buffer_span(&exchange->body);
    exchange->request.form = buffer_span(&exchange->form);
    return exchange->body.size == 0 ||
           check_uncompressed(exchange->request.body, head->codings.text, problem);
}

/* ---- The work ---- */

/* Dispatches the request. False if the allowance did not suffice; it may then be called again. */
static bool decide(struct exchange *exchange, struct allowance allowance) {
    struct problem problem;
    /* Splitting a form cannot be interrupted. */
    if (exchange->is_multipart && allowance.is_partial &&
        exchange->body.size > allowance.steps / STEPS_PER_MULTIPART_BYTE) {
        return false;
    }
    if (!unpack_body(exchange, &problem)) {
        refuse(exchange, &problem);
        return true;
    }
    exchange->reply = dispatch(exchange->server->service, &exchange->request, allowance);
    return is_decided(exchange);
}

static bool run_job(struct job *job, bool is_slice) {
    struct exchange *exchange = (struct exchange *)job;
    const uint64_t limit = (uint64_t)exchange->server->settings->max_work;
    const uint64_t steps = is_slice ? MIN(limit, SLICE_STEPS) : limit;
    decide(exchange, (struct allowance){steps, steps < limit, job_must_stop, job});
    /* A slice that was cut short, or found no memory, is no reason to refuse: the job has its turn.
     */
    if (is_slice && exchange->reply.status == MHD_HTTP_SERVICE_UNAVAILABLE) {
        reply_free(&exchange->reply);
    }
    if (is_decided(exchange)) {
        free_body(exchange);
    }
    return is_decided(exchange);
}

/* On the worker's thread: gives a finished job back to its loop. */
static void hand_back(struct job *job) {
    struct loop *loop = ((struct exchange *)job)->client->loop;
    pthread_mutex_lock(&loop->lock);
    TAILQ_INSERT_TAIL(&loop->finished, job, siblings);
    eventfd_write(loop->wake_up, 1); /* under the lock, or the loop could stop and close it first */
    pthread_mutex_unlock(&loop->lock);
}

static const char queue_is_full[] = "The queue of heavy requests is full.";

/* Once the body is whole: responds if that is quick, and otherwise makes the request a job. */
static bool answer(struct exchange *exchange) {
    if (is_decided(exchange) ||
        decide(exchange, (struct allowance){QUICK_STEPS, .is_partial = true})) {
        return respond(exchange);
    }
    exchange->job = (struct job){.run = run_job, .done = hand_back};
    if (!workers_submit(&exchange->server->workers, &exchange->job)) {
        refuse_as_busy(exchange, queue_is_full);
        return respond(exchange);
    }
    MHD_suspend_connection(exchange->client->connection);
    exchange->stage = AT_WORK;
    exchange->client->loop->exchanges_at_work++;
    return true;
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
    struct exchange *exchange = client->exchange;
    struct problem problem;
    bool goes_on = true;
    if (*upload_size > 0) {
        if (!read_body(exchange, (struct span){upload, *upload_size}, &problem)) {
            refuse(exchange, &problem);
        }
        *upload_size = 0;
    } else if (exchange->stage == READING_HEAD) {
        goes_on = read_head(exchange, method, version);
    } else if (exchange->stage == READING_BODY) {
        goes_on = answer(exchange);
    } else if (exchange->stage == DECIDED) {
        goes_on = respond(exchange);
    }
    return goes_on ? MHD_YES : MHD_NO;
}

bool exchange_is_at_work(const struct exchange *exchange) {
    return exchange != NULL && exchange->stage == AT_WORK;
}

/* Lets an exchange go on after its job, with a 503 if that was cancelled or found no room. */
static void resume(struct exchange *exchange) {
    if (!is_decided(exchange) || (exchange->why_cancelled != NULL &&
                                  exchange->reply.status == MHD_HTTP_SERVICE_UNAVAILABLE)) {
        refuse_as_busy(exchange,
                       exchange->why_cancelled != NULL ? exchange->why_cancelled : queue_is_full);
    }
    /* A short job may end before a sweep has seen the hang-up. */
    struct pollfd hang_up = {.fd = socket_of(exchange->client->connection), .events = POLLRDHUP};
    exchange->was_deserted = poll(&hang_up, 1, 0) > 0;
    exchange->stage = DECIDED;
    exchange->client->loop->exchanges_at_work--;
    client_set_deadline(exchange->client, exchange->client->loop->now);
    MHD_resume_connection(exchange->client->connection);
}

void exchanges_resume(struct loop *loop) {
    pthread_mutex_lock(&loop->lock);
    for (struct job *job; (job = TAILQ_FIRST(&loop->finished)) != NULL;) {
        TAILQ_REMOVE(&loop->finished, job, siblings);
        resume((struct exchange *)job);
    }
    pthread_mutex_unlock(&loop->lock);
}

void exchange_cancel(struct exchange *exchange, const char *reason) {
    exchange->why_cancelled = reason;
    if (workers_cancel(&exchange->server->workers, &exchange->job)) {
        resume(exchange);
    }
}

/* ---- The record ---- */

/* The library may have sent a refusal of its own, or nothing, or only part of our reply. It
 * also counts as sent what the kernel took for a client that is gone. */
static unsigned status_sent(const struct exchange *exchange, enum MHD_RequestTerminationCode end) {
    if (exchange->stage == RESPONDING) {
        return end == MHD_REQUEST_TERMINATED_COMPLETED_OK && !exchange->was_deserted
                   ? exchange->reply.status
                   : STATUS_UNSENT;
    }
    const union MHD_ConnectionInfo *refusal =
        MHD_get_connection_info(exchange->client->connection, MHD_CONNECTION_INFO_HTTP_STATUS);
    return refusal != NULL ? refusal->http_status : STATUS_UNSENT;
}

/* Counts the request, and logs it if there is a log. */
static void record(const struct exchange *exchange, unsigned status) {
    const struct client *client = exchange->client;
    const struct route *route = exchange->request.route;
    struct access_log *log = &exchange->server->access_log;
    const uint64_t end = exchange->stage == RESPONDING ? exchange->responded : clock_now();
    const size_t row = route == NULL ? exchange->server->service->routes.count : route->number;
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
        counter_add(&client->loop->counters->dropped_lines, 1);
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
