#include "http/upload.h"

#include "files/body.h"
#include "http/multipart.h"

#include <sys/param.h>

enum {
    STEPS_PER_PACKED_BYTE = 20 /* at worst */
};

void upload_free(struct upload *upload) {
    buffer_free(&upload->body);
    buffer_free(&upload->form);
}

bool upload_expect(struct upload *upload, const struct head *head, struct problem *problem) {
    upload->declared = (size_t)head->content_length;
    upload->content_type = head->content_type;
    if (!quota_has_room(upload->body.quota, upload->declared)) {
        return fail_for_memory(problem, upload->body.quota);
    }
    return true;
}

/* Memory is taken as the bytes arrive, so that a client holds none just by declaring a length. */
static void keep(struct upload *upload, struct span piece) {
    struct buffer *body = &upload->body;
    const size_t needed = body->size + piece.size;
    if (needed > body->capacity && needed <= upload->declared) {
        buffer_resize(body, MIN(2 * needed, upload->declared));
    }
    buffer_add(body, piece.at, piece.size);
}

bool upload_receive(struct upload *upload, struct span piece, bool is_wanted,
                    struct problem *problem) {
    if (upload->received > MAX_BODY_SIZE) {
        return true; /* it has been refused, and the rest is passed over */
    }
    upload->received += piece.size;
    if (upload->received > MAX_BODY_SIZE) {
        return fail_for_body_size(problem);
    }
    if (is_wanted) {
        keep(upload, piece);
    }
    if (upload->body.failed) {
        return fail_for_memory(problem, upload->body.quota);
    }
    return true;
}

bool upload_unpacks_within(const struct upload *upload, uint64_t steps) {
    return upload->body.size <= steps / STEPS_PER_PACKED_BYTE ||
           !is_labelled_multipart(upload->content_type);
}

bool upload_unpack(struct upload *upload, struct request *request, struct problem *problem) {
    if (is_labelled_multipart(upload->content_type) &&
        !multipart_unpack(upload->content_type, &upload->body, &upload->form, problem)) {
        return false;
    }
    upload->content_type = span_of("");
    request->body = buffer_span(&upload->body);
    request->form = buffer_span(&upload->form);
    return true;
}
