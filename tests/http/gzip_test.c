/* Pages go out gzipped if the client takes that. Bodies come in plain. */
#include "http/fetch.h"

TestSuite(gzip, .init = service_start, .fini = service_stop);

static struct response get_with(const char *target, const char *codings) {
    return fetch((struct request){target, .header = text_of("Accept-Encoding: %s", codings)});
}

Test(gzip, follows_what_the_client_takes) {
    static const char *const cases[][2] = {
        {"gzip", "gzip"},     {"br, GZIP;q=0.5", "gzip"},   {"*", "gzip"},
        {"identity", ""},     {"br, deflate", ""},          {"gzip;q=0", ""},
        {"*, gzip; q=0", ""}, {"gzip;q=0.5, identity", ""},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const struct response response = get_with("/openapi.json", cases[i][0]);
        cr_expect_str_eq(header_of(response, "Content-Encoding"), cases[i][1], "%s", cases[i][0]);
        cr_expect_eq(response.body[0], cases[i][1][0] == '\0' ? '{' : '\x1f', "%s", cases[i][0]);
        cr_expect(strstr(response.head, "Vary: Accept-Encoding") != NULL);
    }
    cr_expect_str_eq(header_of(get_with(SMALL_QUESTION, "gzip"), "Content-Encoding"), "");
}

Test(gzip, each_form_has_its_own_tag) {
    const char *plain = header_of(get("/docs"), "ETag");
    cr_expect_str_neq(header_of(get_with("/docs", "gzip"), "ETag"), plain);
}

Test(gzip, unpacks_to_the_plain_file) {
    static const char *const files[][2] = {{"/openapi.yaml", "openapi.yaml"},
                                           {"/docs", "server/pages/reference.txt"},
                                           {"/web/reference.js", "server/web/reference.js"}};
    for (size_t i = 0; i < COUNT(files); i++) {
        int status;
        output_of(text_of("curl -s --noproxy '*' -H 'Accept-Encoding: gzip' 127.0.0.1:%d%s | gzip "
                          "-d | cmp - %s",
                          service.port, files[i][0], files[i][1]),
                  &status);
        cr_expect_eq(status, 0, "%s", files[i][0]);
    }
}

Test(gzip, a_compressed_body_is_refused_however_it_is_sent) {
    const char *const ways[] = {"--data-binary @-", "--data-binary @- -H 'Content-Encoding: gzip'",
                                "-F file=@-",
                                "--data-binary @- -H 'Content-Type: multipart/form-data'"};
    for (size_t i = 0; i < COUNT(ways); i++) {
        int status;
        const char *output = output_of(
            text_of("echo e2 e4 | gzip | curl -si --noproxy '*' %s 127.0.0.1:%d/knight/distance",
                    ways[i], service.port),
            &status);
        cr_expect(starts_with(output, "HTTP/1.1 415") && strstr(output, "(gzip)") &&
                      strstr(output, "Accept-Encoding: identity"),
                  "%s: %s", ways[i], output);
    }
    expect_error(post("/knight/distance", "PK\3\4\x14"), 415, "compressed-body", "(zip)");
}

Test(gzip, only_a_compression_in_content_encoding_is_refused) {
    struct request request = {"/knight/distance", .body = "e2 e4"};
    const char *const codings[][2] = {
        {"x-gzip", "(gzip)"}, {"identity, BR", "(br)"}, {"identity", NULL}, {"UTF-8", NULL}};
    for (size_t i = 0; i < COUNT(codings); i++) {
        request.header = text_of("Content-Encoding: %s", codings[i][0]);
        if (codings[i][1] == NULL) {
            cr_expect_eq(fetch(request).status, 200, "%s", codings[i][0]);
        } else {
            expect_error(fetch(request), 415, "compressed-body", codings[i][1]);
        }
    }
}
