#include "http/quirks.h"

#include <assert.h>
#include <sys/param.h>

enum {
    INDEX_ENTRY = 64, /* the library's, for each header, cookie and argument */
    PROMISED_HEADERS = 100,
    PROMISED_COOKIES = 50,
    PROMISED_ARGUMENTS = 200,
    RESPONSE_HEAD = 768,
    READ_AHEAD = 1024 /* how far the library may read past a head that fills its buffer */
};

/* Those of Debian 12 and of the image. */
bool quirks_are_known(void) {
    return strcmp(MHD_get_version(), "0.9.75") == 0 || strcmp(MHD_get_version(), "1.0.1") == 0;
}

/* The library reads into half of it, or more for a long head; the rest must hold its indexes and
 * the response's head. It clears all of it for every request, so more costs time. */
size_t connection_memory(size_t max_head) {
    size_t rest = PROMISED_HEADERS * INDEX_ENTRY + RESPONSE_HEAD;
    if (!quirks_are_known()) {
        rest += max_head + (PROMISED_COOKIES + PROMISED_ARGUMENTS) * INDEX_ENTRY;
    }
    return rest + MAX(rest, max_head + READ_AHEAD);
}

/* The target is the library's own copy, and writable. It reads only the first Cookie header, which
 * is made an empty one. That value must lie in the library's buffer: version 1.0 reuses the room
 * that follows the last header's value. */
void hide_query_and_cookies(struct MHD_Connection *connection, const char *target) {
    MHD_set_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_COOKIE,
                             target + strlen(target));
    char *query = strchr(target, '?');
    if (query != NULL) {
        query[1] = '\0';
    }
}

/* The library's copy of the value is on the heap, and writable. */
void overwrite_header(struct MHD_Response *response, const char *name, const char *value) {
    const union {
        const char *given;
        char *taken;
    } copy = {MHD_get_response_header(response, name)};
    assert(copy.taken != NULL && strlen(copy.given) == strlen(value));
    memcpy(copy.taken, value, strlen(value));
}
