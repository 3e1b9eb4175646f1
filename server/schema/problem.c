/* The kinds of problem, and describing one. */
#include "schema/problem.h"

#include <stdarg.h>
#include <stdio.h>

const struct problem_kind problem_kinds[PROBLEM_CODE_COUNT] = {
    [BAD_PARAMETER] = {"bad-parameter", 400, "Bad Request"},
    [BAD_CELL] = {"bad-cell", 400, "Bad Request"},
    [OFF_BOARD] = {"off-board", 400, "Bad Request"},
    [BAD_BODY] = {"bad-body", 400, "Bad Request"},
    [BAD_REQUEST] = {"bad-request", 400, "Bad Request"},
    [NOT_FOUND] = {"not-found", 404, "Not Found"},
    [METHOD_NOT_ALLOWED] = {"method-not-allowed", 405, "Method Not Allowed"},
    [NOT_ACCEPTABLE] = {"not-acceptable", 406, "Not Acceptable"},
    [BODY_TOO_LARGE] = {"body-too-large", 413, "Content Too Large"},
    [TARGET_TOO_LONG] = {"target-too-long", 414, "URI Too Long"},
    [COMPRESSED_BODY] = {"compressed-body", 415, "Unsupported Media Type"},
    [OVER_LIMIT] = {"over-limit", 422, "Unprocessable Content"},
    [HEAD_TOO_LARGE] = {"head-too-large", 431, "Request Header Fields Too Large"},
    [INTERNAL] = {"internal", 500, "Internal Server Error"},
    [BUSY] = {"busy", 503, "Service Unavailable"},
};

bool fail(struct problem *problem, enum problem_code code, const char *parameter,
          const char *format, ...) {
    problem->code = code;
    problem->parameter = excerpt_of(span_of(parameter == NULL ? "" : parameter));
    problem->line = problem->index = NO_PLACE;
    problem->cure[0] = '\0';
    problem->at = NULL;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->detail, sizeof problem->detail, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_for_memory(struct problem *problem, const struct memory_quota *quota) {
    if (quota->outgrew_budget) {
        return fail(problem, OVER_LIMIT, NULL,
                    "This request needs more memory than this server's budget of %zu MiB "
                    "(--max-memory) gives to one request. Ask for less at a time.",
                    quota->budget->limit >> 20);
    }
    return fail(problem, BUSY, NULL, "The server's memory is taken up. Try again in a moment.");
}

bool check_memory(const struct buffer *buffer, struct problem *problem) {
    return !buffer->failed || fail_for_memory(problem, buffer->quota);
}

bool fail_for_work(struct problem *problem, const char *parameter, uint64_t limit) {
    char grouped[sizeof "18,446,744,073,709,551,615"] = "";
    char *start = grouped + sizeof grouped - 1;
    for (int digits = 0; digits == 0 || limit > 0; digits++, limit /= 10) {
        if (digits > 0 && digits % 3 == 0) {
            *--start = ',';
        }
        *--start = (char)('0' + limit % 10);
    }
    return fail(problem, OVER_LIMIT, parameter,
                "%s%s is more than the work limit for one request, %s steps (--max-work).",
                parameter == NULL ? "This" : "Reading ", parameter == NULL ? "" : parameter, start);
}

bool fail_as_abandoned(struct problem *problem) {
    return fail(problem, BUSY, NULL, "The server had to abandon this request. Try again.");
}

void problem_add_hint(struct problem *problem, const char *format, ...) {
    size_t used = strlen(problem->detail);
    if (used + 1 < sizeof problem->detail) {
        problem->detail[used++] = ' ';
    }
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->detail + used, sizeof problem->detail - used, format, arguments);
    va_end(arguments);
}

void problem_add_cure(struct problem *problem, const char *name, const char *value) {
    const size_t used = strlen(problem->cure);
    snprintf(problem->cure + used, sizeof problem->cure - used, "%s%s=%s", used == 0 ? "" : "&",
             name, value);
}
