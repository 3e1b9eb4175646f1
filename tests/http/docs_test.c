/* The manual's examples, run as a reader would run them. */
#include "http/fetch.h"

#include <glob.h>
#include <stdlib.h>

TestSuite(docs, .init = service_start, .fini = service_stop);

/* An example is a line that begins with "$ ", and then what it prints. */
static void check_example(const char *example) {
    const size_t length = strcspn(example, "\n");
    const char *command = text_of("%.*s", (int)length, example);
    const char *host = strstr(command, "localhost:8080");
    cr_assert_not_null(host, "%s", command);
    int status;
    /* Into a pipe, curl shows a progress meter that a reader at a terminal does not get. */
    const char *output = output_of(
        text_of("curl() { command curl -sS \"$@\"; }; %.*s127.0.0.1:%d%s", (int)(host - command),
                command, service.port, host + strlen("localhost:8080")),
        &status);
    cr_expect(status == 0 && strcmp(output, example + length + 1) == 0, "%s printed:\n%s", command,
              output);
}

static int check_examples(const char *path) {
    int count = 0;
    setenv("no_proxy", "*", 1);
    for (const char *at = file_text(path); (at = strstr(at, "\n$ ")) != NULL; count++) {
        at += strlen("\n$ ");
        const char *next = strstr(at, "\n$ ");
        const char *end = strstr(at, "\n```");
        end = next != NULL && next < end ? next : end;
        check_example(text_of("%.*s\n", (int)(end - at), at));
    }
    return count;
}

Test(docs, examples_print_what_they_show) {
    glob_t pages;
    cr_assert_eq(glob("docs/*.md", 0, NULL, &pages), 0);
    int count = 0;
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        count += check_examples(pages.gl_pathv[i]);
    }
    globfree(&pages);
    cr_expect_geq(count, 30);
    cr_expect_geq(check_examples("README.md"), 3);
}

Test(docs, the_readme_picture_is_what_keima_draws) {
    const char *link = strstr(file_text("README.md"), "`/knight/trip?");
    cr_assert_not_null(link);
    const char *target = text_of("%.*s", (int)strcspn(link + 1, "`"), link + 1);
    cr_expect(strcmp(get(target).body, file_text("docs/trip.svg")) == 0);
}

Test(docs, the_c_example_prints_what_it_shows) {
    int status;
    const char *output = output_of(text_of("$(dirname %s)/example", keima_binary()), &status);
    cr_expect(status == 0 &&
                  strstr(file_text("docs/library.md"), text_of("```text\n%s```", output)),
              "%s", output);
}
