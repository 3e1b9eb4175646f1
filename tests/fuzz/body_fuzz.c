/* The input is the target of a POST on one line, and then its body. A body that is answered must
 * mean the same in UTF-16. */
#include "ask.h"
#include "require.h"

static bool is_ascii(struct span text) {
    for (size_t i = 0; i < text.size; i++) {
        if ((unsigned char)text.at[i] >= 0x80) {
            return false;
        }
    }
    return true;
}

static struct outcome ask_in_utf16(struct asking request) {
    const size_t size = 2 + 2 * request.body.size;
    char *wide = calloc(size, 1);
    REQUIRE(wide != NULL);
    wide[0] = '\xFF';
    wide[1] = '\xFE';
    for (size_t i = 0; i < request.body.size; i++) {
        wide[2 + 2 * i] = request.body.at[i];
    }
    request.body = (struct span){wide, size};
    const struct outcome outcome = ask(request);
    free(wide);
    return outcome;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct asking request = {"POST", .body = {(const char *)data, size}};
    request.target = span_cut(&request.body, '\n');
    const struct outcome outcome = ask(request);
    if (outcome.status == 200 && request.body.size > 0 && is_ascii(request.body)) {
        require_same_answer(outcome, ask_in_utf16(request));
    }
    return 0;
}
