/* The input is the target of a GET. A query that is answered must mean the same as a form. */
#include "ask.h"
#include "files/body.h"
#include "require.h"

/* A body is trimmed, and must be text and on one line; a query need not. */
static bool can_be_form(struct span query) {
    for (size_t i = 0; i < query.size; i++) {
        if (query.at[i] <= ' ' || query.at[i] > '~') {
            return false;
        }
    }
    return query.size > 0 && body_kind_of(query, 0) == BODY_FORM;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const struct span target = {(const char *)data, size};
    const struct outcome got = ask((struct asking){"GET", .target = target});

    struct span query = target;
    const struct span path = span_cut(&query, '?');
    if (got.status == 200 && can_be_form(query)) {
        const struct outcome posted = ask((struct asking){"POST", .target = path, .body = query});
        if (posted.status != 405) { /* a page */
            require_same_answer(got, posted);
        }
    }
    return 0;
}
