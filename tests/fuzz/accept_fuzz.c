/* The input is an Accept header. It may pick a format or refuse them all, and nothing more. */
#include "ask.h"
#include "require.h"

#define QUESTION "/knight/distance?board=3&from=a1&to=b3"

static struct outcome get(const char *target, struct span accept) {
    return ask((struct asking){"GET", .target = span_of(target), .accept = accept});
}

static bool comes_as(struct outcome outcome, const char *media_type) {
    return outcome.status == 200 && span_starts_with(span_of(outcome.media_type), media_type);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const struct span accept = {(const char *)data, size};
    const struct outcome one = get(QUESTION, accept);
    const struct outcome batch =
        ask((struct asking){"POST", .target = span_of("/knight/distance"), .accept = accept,
                            .body = span_of("e2 e4\na1 h8")});
    const bool one_is_plain = comes_as(one, "application/json") || comes_as(one, "text/plain");
    const bool batch_is_plain =
        comes_as(batch, "application/json") || comes_as(batch, "text/plain");

    REQUIRE(one_is_plain || comes_as(one, "image/svg+xml") || one.status == 406);
    REQUIRE(batch_is_plain || batch.status == 406);
    /* A batch of two lacks only the picture. */
    REQUIRE(!one_is_plain || batch_is_plain);
    REQUIRE(!batch_is_plain || one.status == 200);
    /* The parameter wins. */
    REQUIRE(comes_as(get(QUESTION "&format=json", accept), "application/json"));
    return 0;
}
