#include "well_formed.h"

#include "require.h"

#include <jansson.h>

/* Not internal, and not busy either: no other request holds memory. */
static const struct {
    unsigned status;
    const char *code;
} problems[] = {
    {400, "bad-parameter"},  {400, "bad-cell"},   {400, "off-board"},
    {400, "bad-body"},       {404, "not-found"},  {405, "method-not-allowed"},
    {406, "not-acceptable"}, {422, "over-limit"},
};

static bool is_known_problem(unsigned status, const char *code) {
    for (size_t i = 0; i < sizeof problems / sizeof *problems; i++) {
        if (problems[i].status == status && strcmp(problems[i].code, code) == 0) {
            return true;
        }
    }
    return false;
}

static json_t *require_json(struct span body) {
    json_t *tree = json_loadb(body.at, body.size, JSON_REJECT_DUPLICATES, NULL);
    REQUIRE(tree != NULL);
    return tree;
}

static void require_problem(unsigned status, struct span body) {
    json_t *problem = require_json(body);
    int stated;
    const char *title;
    const char *code;
    const char *detail;
    REQUIRE(json_unpack(problem, "{si ss ss ss}", "status", &stated, "title", &title, "code", &code,
                        "detail", &detail) == 0);
    REQUIRE(stated == (int)status);
    REQUIRE(is_known_problem(status, code));
    REQUIRE(*title != '\0' && *detail != '\0');
    json_decref(problem);
}

/* jansson is the judge, so that our own decoder does not mark its own work. */
static void require_utf8(struct span body) {
    json_t *text = json_stringn(body.at, body.size);
    REQUIRE(text != NULL);
    REQUIRE(!span_has(body, '\0'));
    json_decref(text);
}

void require_well_formed(unsigned status, const char *media_type, struct span body) {
    REQUIRE(body.size > 0 && body.at[body.size - 1] == '\n');
    if (status != 200) {
        REQUIRE(strcmp(media_type, "application/problem+json") == 0);
        require_problem(status, body);
    } else if (strcmp(media_type, "application/json") == 0) {
        json_decref(require_json(body));
    } else {
        require_utf8(body);
    }
}
