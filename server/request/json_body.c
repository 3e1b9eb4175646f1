#include "request/json_body.h"

#include "request/json_values.h"

enum {
    MAX_DEPTH = 32,
    /* What jansson may need while it parses: its token buffer doubles, and strings are copied. */
    BYTES_PER_BYTE = 4,
    BYTES_PER_VALUE = 256
};

struct extent {
    size_t size, values, depth;
};

static size_t closing_quote(struct span text, size_t at) {
    for (at++; at < text.size && text.at[at] != '"'; at++) {
        at += text.at[at] == '\\';
    }
    return at;
}

/* Measures the object that the text begins with. It checks nothing: that is left to jansson. */
static struct extent measure(struct span text) {
    struct extent extent = {.size = text.size, .values = 1};
    size_t depth = 0;
    bool just_opened = false;
    for (size_t at = 0; at < text.size; at++) {
        const char byte = text.at[at];
        if (is_blank(byte)) {
            continue;
        }
        const bool closes = byte == '}' || byte == ']';
        extent.values += byte == ',' || (just_opened && !closes);
        just_opened = byte == '{' || byte == '[';
        if (byte == '"') {
            at = closing_quote(text, at);
        } else if (just_opened && ++depth > extent.depth) {
            extent.depth = depth;
        } else if (closes && --depth == 0) {
            extent.size = at + 1;
            break;
        }
    }
    return extent;
}

static bool fail_to_parse(const json_error_t *error, struct account *account,
                          struct problem *problem) {
    switch (json_error_code(error)) {
    case json_error_out_of_memory:
        return fail_for_memory(problem, account);
    case json_error_numeric_overflow:
        return fail(problem, OVER_LIMIT, NULL, "A number is past the limit of 10^15: %s.",
                    error->text);
    case json_error_duplicate_key:
        return fail(problem, BAD_PARAMETER, NULL, "A parameter is given more than once: %s.",
                    error->text);
    default:
        return fail(problem, BAD_BODY, NULL,
                    "The JSON is malformed: %s, at line %d, column %d of the question.",
                    error->text, error->line, error->column);
    }
}

/* Reads the object at the start of the text, and leaves what follows it and any blanks. */
static bool read_object(struct span *text, struct arguments *arguments, struct problem *problem) {
    if (!span_starts_with(*text, "{")) {
        return fail(problem, BAD_BODY, NULL, "A question is a JSON object, but \"%s\" stands here.",
                    excerpt_of(*text).text);
    }
    const struct extent extent = measure(*text);
    if (extent.depth > MAX_DEPTH) {
        return fail(problem, BAD_BODY, NULL, "The JSON is nested deeper than any question.");
    }
    if (extent.values > MAX_JSON_VALUES) {
        return fail(problem, OVER_LIMIT, NULL,
                    "One JSON question holds at most 100,000 values. Send a longer list as one "
                    "string, such as \"1,2 3,4\".");
    }
    struct account *account = arguments->scalars.account;
    const size_t tree_size = extent.size * BYTES_PER_BYTE + extent.values * BYTES_PER_VALUE;
    if (!account_charge(account, tree_size)) {
        return fail_for_memory(problem, account);
    }
    json_error_t error;
    json_t *object = json_loadb(text->at, extent.size, JSON_REJECT_DUPLICATES, &error);
    bool read = object != NULL ? json_values_read(object, arguments, problem)
                               : fail_to_parse(&error, account, problem);
    json_decref(object);
    account_refund(account, tree_size);
    *text = span_trim_start(span_after(*text, extent.size));
    return read;
}

static bool expect_end(struct span rest, struct problem *problem) {
    rest = span_trim(rest);
    return rest.size == 0 ||
           fail(problem, BAD_BODY, NULL,
                "\"%s\" follows the end of the JSON. Put several questions in one array.",
                excerpt_of(rest).text);
}

bool json_body_read(struct span body, struct arguments *arguments, struct problem *problem) {
    body = span_trim_start(body);
    return read_object(&body, arguments, problem) && expect_end(body, problem);
}

static bool notice_end(struct json_batch *batch, struct problem *problem) {
    batch->ended = span_starts_with(batch->rest, "]");
    return !batch->ended || expect_end(span_after(batch->rest, 1), problem);
}

bool json_batch_open(struct json_batch *batch, struct span body, struct problem *problem) {
    batch->rest = span_trim_start(span_after(span_trim_start(body), 1));
    return notice_end(batch, problem);
}

struct span json_batch_peek(const struct json_batch *batch) {
    return (struct span){batch->rest.at, measure(batch->rest).size};
}

bool json_batch_pass(struct json_batch *batch, struct span element, struct problem *problem) {
    batch->rest = span_trim_start(span_after(batch->rest, element.size));
    if (!notice_end(batch, problem)) {
        return false;
    }
    if (batch->ended) {
        return true;
    }
    if (!span_starts_with(batch->rest, ",")) {
        return fail(problem, BAD_BODY, NULL, "A comma or ] must follow each question of a batch.");
    }
    batch->rest = span_trim_start(span_after(batch->rest, 1));
    return true;
}
