#include "files/json_batch.h"

#include "files/json_question.h"
#include "files/lines.h"

enum {
    STEPS_PER_QUESTION = 200,
    STEPS_PER_BYTE = 8
};

static bool pass(struct json_batch *batch, const char *mark) {
    batch->rest = span_trim_start(batch->rest);
    if (!span_starts_with(batch->rest, mark)) {
        return false;
    }
    batch->rest = span_trim_start(span_after(batch->rest, strlen(mark)));
    return true;
}

static enum next next_element(struct batch_reader *reader, struct span *text,
                              struct problem *problem) {
    struct json_batch *batch = (struct json_batch *)reader;
    if (pass(batch, "]")) {
        return json_expect_end(batch->rest, problem) ? NEXT_END : NEXT_FAULT;
    }
    if (batch->count > 0 && !pass(batch, ",")) {
        fail(problem, BAD_BODY, NULL, "A comma or ] must follow each question of a batch.");
        return NEXT_FAULT;
    }
    *text = json_cut_object(&batch->rest);
    batch->count++;
    return NEXT_QUESTION;
}

static enum next next_line(struct batch_reader *reader, struct span *text,
                           struct problem *problem) {
    (void)problem;
    struct json_batch *batch = (struct json_batch *)reader;
    batch->rest = span_trim_start(batch->rest);
    if (batch->rest.size == 0) {
        return NEXT_END;
    }
    batch->latest = batch->rest.at;
    *text = json_cut_object(&batch->rest);
    batch->count++;
    return NEXT_QUESTION;
}

static bool parse(struct batch_reader *reader, struct span text, struct problem *problem) {
    struct arguments *arguments = reader->arguments;
    arguments->given = 0;
    reader->parser->steps += STEPS_PER_QUESTION + text.size * STEPS_PER_BYTE;
    if (!json_question_read(text, arguments, problem)) {
        return false;
    }
    const char *name = parameter_name(set_first(arguments->given & ~arguments->route->columns));
    if (name != NULL) {
        return fail(problem, BAD_PARAMETER, name,
                    "%s is not for one question of a batch. Give it in the query.", name);
    }
    return parse_question(reader->parser, arguments, problem);
}

static void locate(const struct batch_reader *reader, struct problem *problem) {
    const struct json_batch *batch = (const struct json_batch *)reader;
    if (batch->count > 0) {
        problem->index = batch->count - 1;
    }
    if (batch->latest != NULL) {
        problem->line = 1 + count_line_ends(span_between(batch->body.at, batch->latest));
    }
}

void json_batch_open(struct json_batch *batch, struct span body) {
    batch->body = batch->rest = body;
    batch->latest = NULL;
    batch->count = 0;
    batch->reader.next = pass(batch, "[") ? next_element : next_line;
    batch->reader.parse = parse;
    batch->reader.locate = locate;
}
