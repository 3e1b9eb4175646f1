/* From a request to its reply: reads the query, tells what kind the body is, and answers its one
 * question or its batch. */
#include "dispatch/dispatch.h"

#include "dispatch/batch.h"
#include "files/body.h"
#include "files/json.h"
#include "files/layout.h"
#include "files/line_batch.h"
#include "files/pgn.h"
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

static bool choose_output(struct request_task *task, enum format usual, bool is_batch) {
    return output_choose(&task->body, task->request->accept, (struct format_offer){usual, is_batch},
                         &task->parser.output, &task->problem);
}

static bool forbid_file_parameters(struct request_task *task) {
    const parameter_set given = set_on_topic(arguments_given(&task->body), TOPIC_FILE);
    const char *name = parameter_name(set_first(given));
    if (name != NULL) {
        return fail(&task->problem, BAD_PARAMETER, name,
                    "%s is only for a POST whose body is a file of plain text.", name);
    }
    return true;
}

static bool answer_parsed(struct request_task *task) {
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

static bool answer_one(struct request_task *task) {
    return forbid_file_parameters(task) && choose_output(task, FORMAT_JSON, false) &&
           parse_question(&task->parser, &task->body, &task->problem) && answer_parsed(task);
}

/* The query is read alone first, so that its faults are not laid at a line or an index. */
static bool prepare_batch(struct request_task *task, struct batch_reader *reader,
                          enum format usual) {
    reader->parser = &task->parser;
    reader->arguments = &task->body;
    return choose_output(task, usual, true) &&
           parse_partial_question(&task->parser, &task->body, &task->problem);
}

static bool answer_json_batch(struct request_task *task, struct span text, enum format usual) {
    struct json_batch batch;
    json_batch_open(&batch, text);
    return forbid_file_parameters(task) && prepare_batch(task, &batch.reader, usual) &&
           answer_batch(&batch.reader, &task->solver, &task->reply, &task->problem);
}

/* For a client that takes only JSON Lines, one object is a batch of one. */
static bool answer_json_object(struct request_task *task, struct span text) {
    if (json_question_read(text, &task->body, &task->problem) && answer_one(task)) {
        return true;
    }
    task->body.given = 0;
    return task->problem.code == NOT_ACCEPTABLE && answer_json_batch(task, text, FORMAT_JSON_LINES);
}

static bool answer_line_batch(struct request_task *task, struct span text) {
    struct line_batch batch;
    return prepare_batch(task, &batch.reader, FORMAT_TEXT) &&
           line_batch_open(&batch, text, &task->problem) &&
           answer_batch(&batch.reader, &task->solver, &task->reply, &task->problem);
}

static bool answer_layout_batch(struct request_task *task, struct span text) {
    struct layout_batch batch;
    if (!prepare_batch(task, &batch.reader, FORMAT_TEXT)) {
        return false;
    }
    const bool answered = layout_batch_open(&batch, text, &task->problem) &&
                          answer_batch(&batch.reader, &task->solver, &task->reply, &task->problem);
    layout_batch_free(&batch);
    return answered;
}

static bool answer_pgn_batch(struct request_task *task, struct span text) {
    struct pgn_batch batch;
    return pgn_batch_open(&batch, text, task->request->route, &task->problem) &&
           prepare_batch(task, &batch.reader, FORMAT_TEXT) &&
           answer_batch(&batch.reader, &task->solver, &task->reply, &task->problem);
}

static bool answer_body(struct request_task *task, struct span text) {
    struct problem *problem = &task->problem;
    if (arguments_giving(&task->body, ONLY(P_READ)) != NULL) {
        return answer_layout_batch(task, text);
    }
    if (set_on_topic(arguments_given(&task->body), TOPIC_FILE) == 0 &&
        keima_is_pgn(text.at, text.size)) {
        return answer_pgn_batch(task, text);
    }
    switch (body_kind_of(text)) {
    case BODY_JSON:
        return answer_json_object(task, text);
    case BODY_FORM:
        return query_read(span_trim(text), &task->body, problem) && answer_one(task);
    case BODY_JSON_BATCH:
        return answer_json_batch(task, text, FORMAT_JSON);
    case BODY_JSON_LINES:
        return answer_json_batch(task, text, FORMAT_JSON_LINES);
    default:
        return answer_line_batch(task, text);
    }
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

/* Member by member: a task is too large to clear for every request. */
static void task_init(struct request_task *task, const struct service *service,
                      const struct request *request, struct allowance allowance) {
    task->service = service;
    task->request = request;
    arguments_init(&task->query, request->route, NULL, request->quota);
    arguments_init(&task->form, request->route, &task->query, request->quota);
    arguments_init(&task->body, request->route, &task->form, request->quota);
    task->converted_body = (struct buffer){.quota = request->quota};
    question_parser_init(&task->parser, request->quota, &task->solver.budget);
    task->solver = request_solver_of(allowance, request->quota, &task->arena);
}

static void task_free(struct request_task *task) {
    request_solver_free(&task->solver);
    question_parser_free(&task->parser);
    buffer_free(&task->converted_body);
    arguments_free(&task->body);
    arguments_free(&task->form);
    arguments_free(&task->query);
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
    struct request_task task;
    task_init(&task, service, request, allowance);
    const bool answered = answer(&task);
    const bool gave_up = allowance.is_partial && task.solver.budget.status != KEIMA_OK;
    task_free(&task);
    if (answered) {
        return task.reply;
    }
    if (gave_up) {
        return UNDECIDED_REPLY;
    }
    suggest_call(&task.problem, request->route, request->query);
    return reply_of_problem(&task.problem);
}
