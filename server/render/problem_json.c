#include "render/problem_json.h"

#include "base/utf8.h"
#include "render/json.h"

static const struct {
    const char *code;
    unsigned status;
    const char *title;
} kinds[] = {
    [BAD_PARAMETER] = {"bad-parameter", 400, "Bad Request"},
    [BAD_CELL] = {"bad-cell", 400, "Bad Request"},
    [OFF_BOARD] = {"off-board", 400, "Bad Request"},
    [BAD_BODY] = {"bad-body", 400, "Bad Request"},
    [BAD_REQUEST] = {"bad-request", 400, "Bad Request"},
    [NOT_FOUND] = {"not-found", 404, "Not Found"},
    [METHOD_NOT_ALLOWED] = {"method-not-allowed", 405, "Method Not Allowed"},
    [NOT_ACCEPTABLE] = {"not-acceptable", 406, "Not Acceptable"},
    [BODY_TOO_LARGE] = {"body-too-large", 413, "Content Too Large"},
    [OVER_LIMIT] = {"over-limit", 422, "Unprocessable Content"},
    [INTERNAL] = {"internal", 500, "Internal Server Error"},
    [BUSY] = {"busy", 503, "Service Unavailable"},
};

unsigned problem_status(const struct problem *problem) {
    return kinds[problem->code].status;
}

void render_problem(struct buffer *out, const struct problem *problem) {
    char detail[sizeof problem->detail];
    utf8_clean(detail, sizeof detail, span_of(problem->detail));
    const char *parameter = problem->parameter.text[0] == '\0' ? NULL : problem->parameter.text;
    json_t *object = json_pack("{ss si ss ss* ss}", "title", kinds[problem->code].title, "status",
                               (int)problem_status(problem), "code", kinds[problem->code].code,
                               "parameter", parameter, "detail", detail);
    if (problem->place_name != NULL &&
        json_object_set_new(object, problem->place_name,
                            json_integer((json_int_t)problem->place)) != 0) {
        out->failed = true;
    }
    json_write(out, object, 0);
    buffer_add_char(out, '\n');
}
