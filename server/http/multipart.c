#include "http/multipart.h"

#include "http/head.h"

#include <strings.h>
#include <sys/param.h>

enum {
    LONGEST_HEADER = 4096 /* of a part; the size of the library's buffer */
};

/* Empty if it names none. */
static struct span boundary_of(struct span content_type) {
    while (content_type.size > 0) {
        struct span parameter = span_trim(span_cut(&content_type, ';'));
        if (span_is_word(span_cut(&parameter, '='), "boundary")) {
            if (span_starts_with(parameter, "\"")) {
                parameter = span_after(parameter, 1);
            }
            return span_cut(&parameter, '"');
        }
    }
    return span_of("");
}

bool is_multipart(struct span content_type, struct span body) {
    if (!starts_ignoring_case(content_type, "multipart/form-data")) {
        return false;
    }
    body = span_trim_start((struct span){body.at, MIN(body.size, LONGEST_HEADER)});
    if (!span_starts_with(body, "--")) {
        return false;
    }
    const struct span boundary = boundary_of(content_type);
    const struct span delimiter = span_after(span_cut(&body, '\n'), strlen("--"));
    if (boundary.size > 0 && delimiter.size >= boundary.size &&
        memcmp(delimiter.at, boundary.at, boundary.size) == 0) {
        return true;
    }
    /* A script that sets the header itself leaves the boundary out, and needs to be told so. */
    return starts_ignoring_case(body, "Content-Disposition:");
}

struct parts {
    struct buffer *body, *form;
    size_t files, file_size;
    bool has_any;
    const char *fault;
};

static void add_encoded(struct buffer *form, struct span text) {
    for (size_t i = 0; i < text.size; i++) {
        const unsigned char byte = (unsigned char)text.at[i];
        if (is_letter(text.at[i]) || is_digit(text.at[i]) || byte == ',') {
            buffer_add_char(form, text.at[i]);
        } else {
            const char *digits = "0123456789ABCDEF";
            buffer_add(form, (char[]){'%', digits[byte / 16], digits[byte % 16]}, 3);
        }
    }
}

static void add_to_field(struct parts *parts, const char *name, bool begins, struct span piece) {
    if (begins) {
        if (parts->form->size > 0) {
            buffer_add_char(parts->form, '&');
        }
        add_encoded(parts->form, span_of(name));
        buffer_add_char(parts->form, '=');
    }
    add_encoded(parts->form, piece);
}

/* The piece is the library's copy of bytes further on in the body, so the file can take the
 * body's place as it is read. */
static void add_to_file(struct parts *parts, bool begins, struct span piece) {
    if (begins && ++parts->files > 1) {
        parts->fault = "has two files. Send one, and the parameters as plain fields";
    }
    memcpy(parts->body->bytes + parts->file_size, piece.at, piece.size);
    parts->file_size += piece.size;
}

static enum MHD_Result read_piece(void *user, enum MHD_ValueKind kind, const char *name,
                                  const char *file_name, const char *type, const char *encoding,
                                  const char *bytes, uint64_t offset, size_t size) {
    (void)kind;
    (void)type;
    struct parts *parts = user;
    parts->has_any = true;
    if (encoding != NULL && strcasestr(encoding, "bit") == NULL &&
        strcasecmp(encoding, "binary") != 0) {
        parts->fault = "has a part with a Content-Transfer-Encoding. Send its bytes as they are";
    } else if (name == NULL) {
        parts->fault = "has a part with no name in quotes";
    } else if (file_name == NULL) {
        add_to_field(parts, name, offset == 0, (struct span){bytes, size});
    } else if (*file_name != '\0' || size > 0) { /* else a form's file input was left empty */
        add_to_file(parts, offset == 0, (struct span){bytes, size});
    }
    return parts->fault == NULL && !parts->form->failed ? MHD_YES : MHD_NO;
}

bool multipart_unpack(struct MHD_Connection *connection, struct buffer *body, struct buffer *form,
                      struct problem *problem) {
    struct parts parts = {.body = body, .form = form};
    struct MHD_PostProcessor *processor =
        MHD_create_post_processor(connection, LONGEST_HEADER, read_piece, &parts);
    if (processor == NULL) {
        return fail(problem, BAD_BODY, NULL,
                    "The multipart body's Content-Type names no boundary that can be used. Leave "
                    "that header to "
                    "curl or the browser.");
    }
    const bool was_read = MHD_post_process(processor, body->bytes, body->size) == MHD_YES;
    const bool was_whole = MHD_destroy_post_processor(processor) == MHD_YES;
    if (form->failed) {
        return fail_for_memory(problem, form->quota);
    }
    if (parts.fault == NULL && !(was_read && was_whole && parts.has_any)) {
        parts.fault = "is empty, malformed or cut short, or Content-Type names another boundary";
    }
    if (parts.fault != NULL) {
        return fail(problem, BAD_BODY, NULL, "The multipart body %s.", parts.fault);
    }
    body->size = parts.file_size;
    return true;
}
