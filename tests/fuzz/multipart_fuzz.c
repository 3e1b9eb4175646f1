/* The input is a Content-Type on one line, and then a body. Whatever is unpacked must come from
 * that body; and the body, once it is packed as a file and as a field, must come back unchanged. */
#include "http/multipart.h"
#include "require.h"
#include "values/arguments.h"

#define BOUNDARY "a boundary"

static bool holds(struct span text, struct span part) {
    return memmem(text.at, text.size, part.at, part.size) != NULL;
}

static bool are_equal(struct span first, struct span second) {
    return first.size == second.size && holds(first, second);
}

static void unpack_as_it_is(struct span type, struct span text) {
    struct buffer body = {0};
    struct buffer form = {0};
    struct problem problem;
    buffer_add_span(&body, text);
    buffer_resize(&body, text.size > 0 ? text.size : 1); /* so that a read past the end shows */
    if (multipart_unpack(type, &body, &form, &problem)) {
        REQUIRE(holds(text, buffer_span(&body)));
    } else {
        REQUIRE(problem.code == BAD_BODY || problem.code == OVER_LIMIT);
    }
    buffer_free(&body);
    buffer_free(&form);
}

static void pack_and_unpack(struct span text) {
    struct buffer body = {0};
    struct buffer form = {0};
    struct problem problem;
    buffer_add_text(&body, "--" BOUNDARY "\r\nContent-Disposition: form-data; name=file\r\n\r\n");
    buffer_add_span(&body, text);
    buffer_add_text(&body, "\r\n--" BOUNDARY "\r\nContent-Disposition: form-data; name=f\r\n\r\n");
    buffer_add_span(&body, text);
    buffer_add_text(&body, "\r\n--" BOUNDARY "--");
    REQUIRE(multipart_unpack(span_of("multipart/form-data; boundary=\"" BOUNDARY "\""), &body,
                             &form, &problem));
    REQUIRE(are_equal(buffer_span(&body), text));
    struct span value = buffer_span(&form);
    REQUIRE(span_is(span_cut(&value, '='), "f") && !span_has(value, '&'));
    REQUIRE(form.bytes != NULL);
    const char *end = query_decode(form.bytes, value);
    REQUIRE(end != NULL && are_equal(span_between(form.bytes, end), text));
    buffer_free(&body);
    buffer_free(&form);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct span text = {(const char *)data, size};
    const struct span type = span_cut(&text, '\n');
    unpack_as_it_is(type, text);
    if (text.size > 0 && !holds(text, span_of("--" BOUNDARY))) {
        pack_and_unpack(text);
    }
    return 0;
}
