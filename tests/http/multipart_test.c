/* Bodies from `curl -F` and a browser's FormData. */
#include "http/fetch.h"

#define TYPE "Content-Type: multipart/form-data; boundary=edge"
#define FIELD(name, value)                                                                         \
    "--edge\r\nContent-Disposition: form-data; name=\"" name "\"\r\n\r\n" value "\r\n"
#define UPLOAD(file_name, content)                                                                 \
    "--edge\r\nContent-Disposition: form-data; name=\"file\"; filename=\"" file_name               \
    "\"\r\nContent-Type: text/plain\r\n\r\n" content "\r\n"
#define END "--edge--\r\n"

TestSuite(multipart, .init = service_start, .fini = service_stop);

static struct response send_as(const char *type, const char *body) {
    return fetch((struct request){"/knight/distance?format=value", .body = body, .header = type});
}

static void expect_answer(const char *type, const char *body, const char *answer) {
    const char *actual = send_as(type, body).body;
    cr_expect(strcmp(actual, answer) == 0, "%.300s gave %.300s", body, actual);
}

Test(multipart, curl_sends_a_file_and_fields) {
    int status;
    const char *output = output_of(
        text_of("printf 'a1 h8\\r\\n1 1 9 9\\r\\n' | iconv -t UTF-16 | curl -sS --noproxy '*' "
                "-F board=9 -F 'file=@-;filename=pairs.txt' -F format=value "
                "127.0.0.1:%d/knight/distance",
                service.port),
        &status);
    cr_expect_str_eq(output, "6\n6\n");
}

Test(multipart, the_file_is_the_body_and_fields_are_parameters) {
    expect_answer(TYPE, UPLOAD("p.txt", "a1 h8\r\ne2 e4") END, "6\n2\n");
    expect_answer(TYPE, UPLOAD("p.json", "{\"from\":\"e2\"}") FIELD("to", "e4") END, "2\n");
    expect_answer(TYPE, FIELD("from", "a1") FIELD("to", "(8, 8)") FIELD("blocked", "") END, "6\n");
    expect_answer(TYPE, FIELD("blocked", "b3") UPLOAD("p", "a1 h8") FIELD("blocked", "c2") END,
                  "-1\n");
    expect_answer(TYPE, UPLOAD("", "") FIELD("from", "e2") FIELD("to", "e4") UPLOAD("", "") END,
                  "2\n");
    expect_answer("content-type: Multipart/Form-Data; boundary=\"edge\"",
                  "\r\n" UPLOAD("p", "--- title\r\n--edg\r\na1 h8") "--edge--", "6\n");
}

#define PART(headers) "--edge\r\n" headers "\r\n\r\na1 h8\r\n" END

Test(multipart, headers_are_read_as_the_rfcs_allow) {
    const char *bodies[] = {
        PART("Content-Type: text/plain; charset=utf-8\r\n"
             "Content-Disposition: form-data; name=file; filename=p.txt; filename*=utf-8''p.txt"),
        PART("content-disposition:form-data;FILENAME=\"p\";Name=\"pairs\""),
        PART("Content-Disposition: form-data; name=pairs; filename*=utf-8''p.txt"),
        PART("Content-Disposition: form-data; name=\"file\""),
        PART("Content-Disposition: form-data;\r\n\tname = file\r\nContent-Transfer-Encoding: 8BIT"),
        PART("Content-Disposition: form-data; note=\"a\\\"; name=to\"; name=file"),
        "A preamble.\r\n--edgy\r\n" UPLOAD("p", "a1 h8") END "An epilogue.\r\n--edge\r\ne2 e4",
        FIELD("_charset_", "UTF-8") UPLOAD("p", "--edges\r\na1 h8") END,
        "--edge \t\nContent-Disposition: form-data; name=file\n\na1 h8\n--edge--\n",
        "--edge\r\nContent-Disposition: form-data; name=files\r\n"
        "Content-Type: multipart/mixed; boundary=in\r\n\r\n--in\r\n"
        "Content-Disposition: file; filename=p\r\n\r\na1 h8\r\n--in--\r\n" END,
    };
    for (size_t i = 0; i < COUNT(bodies); i++) {
        expect_answer(TYPE, bodies[i], "6\n");
    }
    expect_answer(TYPE "; charset=UTF-8", bodies[0], "6\n");
    expect_answer("Content-Type: multipart/form-data;charset=\"a;b\";BOUNDARY=edge", bodies[0],
                  "6\n");
}

Test(multipart, a_field_stays_one_value) {
    expect_error(send_as(TYPE, FIELD("from", "a1&to=h8") FIELD("to", "a2") END), 400, "bad-cell",
                 "a1&to=h8");
    expect_error(send_as(TYPE, FIELD("to=h8&from", "a1") END), 400, "bad-parameter", "to=h8&from");
}

Test(multipart, large_parts_arrive_whole) {
    expect_answer(TYPE,
                  text_of(FIELD("blocked", "%sb3") UPLOAD("p", "%s") END, repeated("h1 ", 5000),
                          repeated("e2 e4\r\na1 b3\r\n", 20000)),
                  repeated("2\n-1\n", 20000));
}

Test(multipart, faults_are_named) {
    const char *cases[][3] = {
        {TYPE, UPLOAD("a", "a1 h8") UPLOAD("b", "e2 e4") END, "two files"},
        {TYPE, UPLOAD("a", "a1 h8") "--edge-\r\n", "malformed"},
        {TYPE, UPLOAD("a", "a1 h8") FIELD("file", "e2 e4") END, "two files"},
        {TYPE, END, "empty"},
        {TYPE, FIELD("from", "e2") FIELD("to", "e4") UPLOAD("a", "") END, "empty file"},
        {TYPE, FIELD("from", "e2") FIELD("to", "e4") FIELD("file", "") END, "empty file"},
        {TYPE, "--edge\r\n\r\na1 h8\r\n" END, "no name"},
        {TYPE,
         "--edge\r\nContent-Disposition: form-data; name=\"to\"\r\n"
         "Content-Transfer-Encoding: base64\r\n\r\nYTE=\r\n" END,
         "Content-Transfer-Encoding"},
        {TYPE "2", UPLOAD("a", "a1 h8") END, "another boundary"},
        {"Content-Type: multipart/form-data", UPLOAD("a", "a1 h8") END, "no boundary"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        expect_error(send_as(cases[i][0], cases[i][1]), 400, "bad-body", cases[i][2]);
    }
}

static struct response send_with_boundary(size_t size) {
    const char *edge = repeated("b", size);
    return send_as(
        text_of("Content-Type: multipart/form-data; boundary=%s", edge),
        text_of("--%s\r\nContent-Disposition: form-data; name=file\r\n\r\na1 h8\r\n--%s--", edge,
                edge));
}

Test(multipart, a_long_boundary_is_told_its_limit) {
    cr_expect_str_eq(send_with_boundary(250).body, "6\n");
    expect_error(send_with_boundary(251), 422, "over-limit", "250 bytes");
}

Test(multipart, a_body_that_is_cut_short_anywhere_is_refused) {
    const char *whole = FIELD("board", "10") UPLOAD("p", "a1 h8\r\ne2 e4") "--edge--";
    for (int size = (int)strlen("--edge"); size < (int)strlen(whole); size++) {
        expect_error(send_as(TYPE, text_of("%.*s", size, whole)), 400, "bad-body", "cut short");
    }
}

Test(multipart, a_wrong_label_is_ignored) {
    expect_answer(TYPE, "a1 h8\n", "6\n");
    expect_answer(TYPE, "--- pairs ---\na1 h8\n", "6\n");
    expect_answer("Content-Type: multipart/form-data", "{\"from\":\"e2\",\"to\":\"e4\"}", "2\n");
}
