#include "http/fetch.h"

#define IGNORED "Keima-Ignored-Columns"

TestSuite(ignored_columns, .init = service_start, .fini = service_stop);

static const char *ignored_in(const char *body) {
    const struct response response = post("/knight/distance?format=value", body);
    cr_expect_str_eq(response.body, "2\n");
    return header_of(response, IGNORED);
}

Test(ignored_columns, are_named_and_stay_text) {
    cr_expect_str_eq(ignored_in(",id,from,position,to\n0,1,e2,3,e4"), "id,position");
    cr_expect_str_eq(ignored_in("#;from;to;\"é, \"\"a\"\": 5%\"\n1;e2;e4;x"),
                     "%23,%C3%A9%2C%20%22a%22%3A%205%25");
    cr_expect_str_eq(ignored_in("to,from\ne4,e2"), "");
    cr_expect_str_eq(ignored_in("e2 e4"), "");
}

Test(ignored_columns, a_long_list_is_cut_short) {
    const char *names =
        ignored_in(text_of("%sfrom,to\n%se2,e4", repeated("note,", 3000), repeated(",", 3000)));
    cr_expect_str_eq(names, text_of("%s%%E2%%80%%A6", repeated("note,", 400)));
}

Test(ignored_columns, may_be_read_by_pages) {
    const struct response response = post("/knight/distance", "id,from,to\n1,e2,e4");
    cr_expect_not_null(strstr(header_of(response, "Access-Control-Expose-Headers"), IGNORED));
}
