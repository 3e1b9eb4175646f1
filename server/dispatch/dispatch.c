/* From a request to its reply: reads the query, tells what kind the body is, and answers its one
 * question or its batch. */
#include "dispatch/dispatch.h"

#include "dispatch/batch.h"
#include "files/body.h"
#include "files/layout.h"
#include "files/line_batch.h"
#include "render/render.h"
#include "values/arguments.h"
#include "values/output.h"

enum {
    /* What a byte of input is expected to cost, so that a small allowance need not even begin. */
    STEPS_PER_INPUT_BYTE = 10
};

/* The work on one request. Each function that takes it fails with its problem or sets its reply. */
struct request_task {
    const struct service *service;
    const struct request *request;
    struct arguments query, form, body; /* each lies over the one before */
    struct buffer converted_body;
    struct question_parser parser;
    struct request_solver solver;
    struct problem problem;
    struct reply reply;
    struct arena arena;
};

/* Chooses the output for a body of that kind. A single question counts as a form. */
static bool prepare(struct request_task *task, enum body_kind kind) {
    const bool is_text = kind == BODY_PGN || kind == BODY_LINES || kind == BODY_LAYOUT;
    const enum format usual = is_text                   ? FORMAT_TEXT
                              : kind == BODY_JSON_LINES ? FORMAT_JSON_LINES
                                                        : FORMAT_JSON;
    const struct format_offer offer = {usual, kind != BODY_FORM};
    const char *name =
        parameter_name(set_first(set_on_topic(arguments_given(&task->body), TOPIC_FILE)));
    if (name != NULL && !is_text) {
        return fail(&task->problem, BAD_PARAMETER, name,
                    "%s is only for a POST whose body is a file of plain text.", name);
    }
    return output_choose(&task->body, task->request->accept, offer, &task->parser.output,
                         &task->problem);
}

static bool answer_one(struct request_task *task) {
    if (!prepare(task, BODY_FORM) || !parse_question(&task->parser, &task->body, &task->problem)) {
        return false;
    }
    const struct question *question = &task->parser.question;
    const struct precomputed *precomputed = &task->service->precomputed;
    const char *media_type = format_media_type(question->output.format);
    const enum caching caching =
        task->request->method == METHOD_POST ? CACHE_NEVER : CACHE_FOR_A_DAY;
    const size_t entry = precomputed_find(precomputed, question);
    if (entry != NOT_PRECOMPUTED) {
        task->reply = reply_of_constant(precomputed_bytes(precomputed, entry), media_type, caching);
        task->reply.precomputed = entry;
        return true;
    }
    struct answer answer;
    if (!solve_question(&task->solver, question, &answer, &task->problem) ||
        !pay_for_rendering(&task->solver, &answer, &task->problem)) {
        return false;
    }
    struct buffer out = {.quota = task->request->quota};
    render(&out, &answer);
    buffer_add_char(&out, '\n');
    task->reply = reply_of_buffer(out, media_type, caching);
    return true;
}

static bool answer_many(struct request_task *task, struct span text, enum body_kind kind) {
    struct problem *problem = &task->problem;
    union {
        struct batch_reader reader;
        struct json_batch json;
        struct pgn_batch pgn;
        struct line_batch lines;
        struct layout_batch layout;
    } batch;
    memset(&batch, 0, sizeof batch);
    batch.reader = (struct batch_reader){&task->parser, &task->body, .body = text};
    /* The query is read alone first, so that its faults are not laid at a line or an index. */
    if ((kind == BODY_PGN && !pgn_batch_open(&batch.pgn, problem)) || !prepare(task, kind) ||
        !parse_partial_question(&task->parser, &task->body, problem)) {
        return false;
    }
    bool is_open = true;
    if (kind == BODY_LINES) {
        is_open = line_batch_open(&batch.lines, problem);
    } else if (kind == BODY_LAYOUT) {
        is_open = layout_batch_open(&batch.layout, problem);
    } else if (kind != BODY_PGN) {
        json_batch_open(&batch.json);
    }
    const bool answered =
        is_open && answer_batch(&batch.reader, &task->solver, &task->reply, problem);
    if (kind == BODY_LAYOUT) {
        layout_batch_free(&batch.layout);
    }
    return answered;
}

static bool answer_body(struct request_task *task, struct span text) {
    const enum body_kind kind =
        body_kind_of(text, set_on_topic(arguments_given(&task->body), TOPIC_FILE));
    if (kind == BODY_FORM) {
        return query_read(span_trim(text), &task->body, &task->problem) && answer_one(task);
    }
    if (kind != BODY_JSON) {
        return answer_many(task, text, kind);
    }
    if (json_question_read(text, &task->body, &task->problem) && answer_one(task)) {
        return true;
    }
    /* For a client that takes only JSON Lines, one object is a batch of one. */
    task->body.given = 0;
    return task->problem.code == NOT_ACCEPTABLE && answer_many(task, text, BODY_JSON_LINES);
}

static bool answer(struct request_task *task) {
    const struct request *request = task->request;
    if (!query_read(request->query, &task->query, &task->problem) ||
        !query_read(request->form, &task->form, &task->problem)) {
        return false;
    }
    if (request->method != METHOD_POST) {
        return answer_one(task);
    }
    if (request->body.size == 0) {
        return request->form.size > 0
                   ? answer_one(task)
                   : fail(&task->problem, BAD_BODY, NULL,
                          "The body is empty. Check the file's name, or ask with GET.");
    }
    struct span text;
    if (!body_decode(request->body, &task->converted_body, &text, &task->problem)) {
        return false;
    }
    return answer_body(task, text) || advise_on_encoding(&task->problem, text);
}

struct reply dispatch(const struct service *service, const struct request *request,
                      struct allowance allowance) {
    if (request->route->page != NULL) {
        return request->route->page->serve(service, request);
    }
    const size_t input_size = request->query.size + request->form.size + request->body.size;
    if (allowance.is_partial && input_size > allowance.steps / STEPS_PER_INPUT_BYTE) {
        return UNDECIDED_REPLY;
    }

    /* Member by member: a task is too large to clear for every request. */
    struct request_task task;
    task.service = service;
    task.request = request;
    arguments_init(&task.query, request->route, NULL, request->quota);
    arguments_init(&task.form, request->route, &task.query, request->quota);
    arguments_init(&task.body, request->route, &task.form, request->quota);
    task.converted_body = (struct buffer){.quota = request->quota};
    question_parser_init(&task.parser, request->quota, &task.solver.budget);
    task.solver = request_solver_of(allowance, request->quota, &task.arena);

    const bool answered = answer(&task);
    const bool gave_up = allowance.is_partial && task.solver.budget.status != KEIMA_OK;

    request_solver_free(&task.solver);
    question_parser_free(&task.parser);
    buffer_free(&task.converted_body);
    arguments_free(&task.body);
    arguments_free(&task.form);
    arguments_free(&task.query);

    if (answered) {
        return task.reply;
    }
    if (gave_up) {
        return UNDECIDED_REPLY;
    }
    suggest_call(&task.problem, request->route, request->query);
    return reply_of_problem(&task.problem);
}
