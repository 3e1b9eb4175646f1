#include "http/head.h"

#include "files/body.h"

#include <inttypes.h>
#include <sys/param.h>

enum {
    INDEX_ENTRY = 64, /* the library's, for each header and each cookie */
    PROMISED_HEADERS = 100,
    PROMISED_COOKIES = 50,
    RESPONSE_HEAD = 768,
    READ_AHEAD = 1024 /* how far the library may read past a head that fills its buffer */
};

/* The library reads into half of it, or more for a long head; the rest must hold its indexes and
 * the response's head. It clears all of it for every request, so more costs time. */
size_t connection_memory(size_t max_head) {
    size_t rest = PROMISED_HEADERS * INDEX_ENTRY + RESPONSE_HEAD;
    if (strverscmp(MHD_get_version(), "1.0.1") > 0) { /* cookies cannot be hidden from these */
        rest += max_head + PROMISED_COOKIES * INDEX_ENTRY;
    }
    return rest + MAX(rest, max_head + READ_AHEAD);
}

/* The target is the library's own copy, and writable. Up to version 1.0.1 it reads only the first
 * Cookie header, which is made an empty one. That value must lie in the library's buffer:
 * version 1.0 reuses the room that follows the last header's value. */
void head_spare_the_library(struct MHD_Connection *connection, const char *target) {
    MHD_set_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_COOKIE,
                             target + strlen(target));
    char *query = strchr(target, '?');
    if (query != NULL) {
        query[1] = '\0';
    }
}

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

struct reading {
    struct head *head;
    int lengths, encodings;
    const char *fault;
};

/* For a header that goes on in a second line, version 0.9.75 of the library joins that line to the
 * name, not to the value, in a copy that lies further on in its memory. */
static bool is_folded_framing(struct span name, struct span value) {
    return (uintptr_t)name.at > (uintptr_t)value.at &&
           (starts_ignoring_case(name, "Content-Length") ||
            starts_ignoring_case(name, "Transfer-Encoding"));
}

static void read_framing(struct reading *reading, struct span name, struct span value) {
    if (span_trim(name).size != name.size) {
        reading->fault = "A header's name has white space around it.";
    } else if (is_folded_framing(name, value)) {
        reading->fault = "Content-Length and Transfer-Encoding must each stand on one line.";
    } else if (span_is_word(name, "Content-Length")) {
        reading->lengths++;
        if (!span_to_number(span_trim(value), &reading->head->content_length)) {
            reading->fault = "Content-Length must be one number.";
        }
    } else if (span_is_word(name, "Transfer-Encoding")) {
        reading->encodings++;
        if (!span_is_word(value, "chunked")) {
            reading->fault = "The only Transfer-Encoding that keima takes is chunked.";
        }
    }
}

static enum MHD_Result read_header(void *user, enum MHD_ValueKind kind, const char *name_text,
                                   size_t name_size, const char *value_text, size_t value_size) {
    (void)kind;
    struct reading *reading = user;
    struct head *head = reading->head;
    const struct span name = {name_text, name_size};
    const struct span value = {value_text, value_size};
    if (span_is_word(name, "Accept")) {
        add_line(&head->accept, value);
    } else if (span_is_word(name, "If-None-Match")) {
        add_line(&head->if_none_match, value);
    } else if (span_is_word(name, "Content-Type")) {
        head->content_type = value;
    } else if (span_is_word(name, "Origin")) {
        head->origin = span_trim(value);
    } else if (span_is_word(name, "Expect")) {
        head->awaits_continue = span_is_word(value, "100-continue");
    } else {
        read_framing(reading, name, value);
    }
    return MHD_YES;
}

static bool check_sizes(const struct head *head, struct MHD_Connection *connection,
                        int64_t max_size, struct problem *problem) {
    const union MHD_ConnectionInfo *info =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE);
    if (info != NULL && info->header_size > (size_t)max_size) {
        return fail(problem, OVER_LIMIT, NULL,
                    "The request line and headers pass the limit of %" PRId64
                    " bytes. Send long lists by POST.",
                    max_size);
    }
    if (head->content_length > MAX_BODY_SIZE) {
        return fail_for_body_size(problem);
    }
    return true;
}

bool head_read(struct head *head, struct MHD_Connection *connection, const char *version,
               int64_t max_size, struct problem *problem) {
    struct reading reading = {.head = head};
    head->accept.text = head->content_type = head->origin = span_of("");
    MHD_get_connection_values_n(connection, MHD_HEADER_KIND, read_header, &reading);
    if (reading.lengths + reading.encodings > 1) {
        reading.fault = "Send one Content-Length or one Transfer-Encoding, not several.";
    }
    if (reading.fault != NULL) {
        return fail(problem, BAD_REQUEST, NULL, "%s", reading.fault);
    }
    if (head->accept.joined.failed || head->if_none_match.joined.failed) {
        return fail(problem, BUSY, NULL, "The server is out of memory. Try again in a moment.");
    }
    /* HTTP/1.0 has no chunks. */
    head->ends_connection = reading.encodings > 0 && strcmp(version, MHD_HTTP_VERSION_1_0) == 0;
    return check_sizes(head, connection, max_size, problem);
}

void head_free(struct head *head) {
    buffer_free(&head->accept.joined);
    buffer_free(&head->if_none_match.joined);
}

bool fail_for_body_size(struct problem *problem) {
    return fail(problem, BODY_TOO_LARGE, NULL,
                "A request body is at most 32 MiB (33,554,432 bytes). Split the batch.");
}
