#include "base/problem.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>

struct excerpt excerpt_of(struct span text) {
    struct excerpt excerpt;
    utf8_clean(excerpt.text, sizeof excerpt.text, text);
    return excerpt;
}

bool fail(struct problem *problem, enum problem_code code, const char *parameter,
          const char *format, ...) {
    problem->code = code;
    snprintf(problem->parameter.text, sizeof problem->parameter.text, "%s",
             parameter == NULL ? "" : parameter);
    problem->place_name = NULL;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->detail, sizeof problem->detail, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_for_memory(struct problem *problem, const struct account *account) {
    if (account->outgrew_budget) {
        return fail(problem, OVER_LIMIT, NULL,
                    "This request needs more memory than this server's budget of %zu MiB "
                    "(--max-memory) gives to one request. Ask for less at a time.",
                    account->budget->limit >> 20);
    }
    return fail(problem, BUSY, NULL, "The server's memory is taken up. Try again in a moment.");
}

bool fail_on_line(struct problem *problem, size_t line) {
    problem->place_name = "line";
    problem->place = line;
    return false;
}

bool fail_at_index(struct problem *problem, size_t index) {
    problem->place_name = "index";
    problem->place = index;
    return false;
}

void problem_add_hint(struct problem *problem, const char *hint) {
    size_t used = strlen(problem->detail);
    snprintf(problem->detail + used, sizeof problem->detail - used, " %s", hint);
}
