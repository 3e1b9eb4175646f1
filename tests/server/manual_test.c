/* No question or parameter may go without a place in the manual. */
#include "questions/questions.h"
#include "server/ask.h"

static const char *files_text(const char *pattern) {
    int status;
    const char *text = output_of(text_of("cat %s", pattern), &status);
    cr_assert_eq(status, 0);
    return text;
}

Test(manual, every_question_is_in_the_manual) {
    const char *manual = file_text("docs/api.md");
    for (const struct question_kind *const *kind = question_kinds; *kind != NULL; kind++) {
        const char *path = (*kind)->square_path != NULL ? (*kind)->square_path : (*kind)->hex_path;
        cr_expect(strstr(manual, text_of("`%s`", path)) != NULL, "docs/api.md lacks %s", path);
    }
}

Test(manual, every_parameter_is_in_the_manual) {
    const char *manual = files_text("docs/*.md");
    for (enum parameter each = 0; each < PARAMETER_COUNT; each++) {
        cr_expect(strstr(manual, text_of("`%s`", parameter_name(each))) != NULL ||
                      strstr(manual, text_of("`%s=", parameter_name(each))) != NULL,
                  "the manual lacks %s", parameter_name(each));
    }
}
