#include "http/head.h"

#include "parse/body.h"

#include <inttypes.h>

struct reading {
    struct head *head;
    int framing_headers;
    const char *fault;
};

static enum MHD_Result read_header(void *user, enum MHD_ValueKind kind, const char *name_text,
                                   size_t name_size, const char *value_text, size_t value_size) {
    (void)kind;
    struct reading *reading = user;
    struct head *head = reading->head;
    const struct span name = {name_text, name_size};
    const struct span value = {value_text, value_size};
    if (span_trim(name).size != name.size) {
        reading->fault = "A header's name has white space around it.";
    } else if (span_is_word(name, "Accept")) {
        head->accept = value;
    } else if (span_is_word(name, "If-None-Match")) {
        head->if_none_match = value;
    } else if (span_is_word(name, "Expect")) {
        head->awaits_continue = span_is_word(value, "100-continue");
    } else if (span_is_word(name, "Content-Length")) {
        reading->framing_headers++;
        if (!span_to_number(span_trim(value), &head->content_length)) {
            reading->fault = "Content-Length must be one number.";
        }
    } else if (span_is_word(name, "Transfer-Encoding")) {
        reading->framing_headers++;
        if (!span_is_word(value, "chunked")) {
            reading->fault = "The only Transfer-Encoding that keima takes is chunked.";
        }
    }
    return MHD_YES;
}

bool head_read(struct head *head, struct MHD_Connection *connection, int64_t max_size,
               struct problem *problem) {
    struct reading reading = {.head = head};
    *head = (struct head){.accept = span_of("")};
    MHD_get_connection_values_n(connection, MHD_HEADER_KIND, read_header, &reading);
    if (reading.framing_headers > 1) {
        reading.fault = "Send one Content-Length or one Transfer-Encoding, not several.";
    }
    if (reading.fault != NULL) {
        return fail(problem, BAD_REQUEST, NULL, "%s", reading.fault);
    }
    const union MHD_ConnectionInfo *info =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE);
    if (info != NULL && info->header_size > (size_t)max_size) {
        return fail(problem, OVER_LIMIT, NULL,
                    "The request line and headers pass the limit of %" PRId64
                    " bytes. Send long lists by POST.",
                    max_size);
    }
    return head->content_length <= MAX_BODY_SIZE || fail_for_body_size(problem);
}

bool fail_for_body_size(struct problem *problem) {
    return fail(problem, BODY_TOO_LARGE, NULL,
                "A request body is at most 32 MiB (33,554,432 bytes). Split the batch.");
}
