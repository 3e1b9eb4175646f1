#include "http/head.h"

#include "files/body.h"
#include "http/quirks.h"

#include <inttypes.h>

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

static bool is_folded_framing(struct span name, struct span value) {
    return header_was_folded(name, value) && (starts_ignoring_case(name, "Content-Length") ||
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
