/* A request's body, from its first piece to the text that is dispatched. */
#ifndef UPLOAD_H
#define UPLOAD_H

#include "dispatch/reply.h"
#include "http/head.h"

struct upload {
    size_t declared;          /* 0 if it comes in chunks */
    size_t received;          /* kept or not */
    struct span content_type; /* empty once the body is unpacked */
    struct buffer body, form;
};

static inline struct upload upload_of(struct memory_quota *quota) {
    return (struct upload){.body.quota = quota, .form.quota = quota};
}

/* Frees the bytes; it goes on counting. */
void upload_free(struct upload *upload);

/* Fails if the budget has no room for the declared length just now. It reserves nothing. */
bool upload_expect(struct upload *upload, const struct head *head, struct problem *problem);

/* Counts the next piece, and keeps it if it is wanted. */
bool upload_receive(struct upload *upload, struct span piece, bool is_wanted,
                    struct problem *problem);

/* Whether that many steps are enough for upload_unpack(), which cannot be interrupted. */
bool upload_unpacks_within(const struct upload *upload, uint64_t steps);

/* Lends the request its body and form. It may be called again. */
bool upload_unpack(struct upload *upload, struct request *request, struct problem *problem);

#endif
