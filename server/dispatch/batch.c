/* Answering the questions of a batch in turn, into a stream. */
#include "dispatch/batch.h"

#include "dispatch/repeats.h"
#include "files/columns.h"
#include "render/render.h"

enum {
    LONG_BATCH = 1024,           /* from here on, looking for repeats pays */
    MOST_EARLY_BYTES = 512 << 10 /* enough for every pair of cells on either standard board */
};

struct batch {
    struct batch_reader *reader;
    struct request_solver *solver;
    struct problem *problem;
    struct batch_stream *stream;
    struct repeats repeats;
    bool is_one_number;     /* each answer is a single number */
    bool has_lone_cells;    /* so far, each trip or walk is one cell on a line */
    bool lone_cells_differ; /* and those cells are not all the same, so they may be one list */
    keima_cell first_cell;
    size_t count;
};

static bool add_answer(struct batch *batch, struct span text, const struct answer *answer) {
    /* One-number answers are rendered late if that saves memory, which for a bare value it does
     * not. */
    if (batch->is_one_number && answer->question->output.field == NO_FIELD &&
        batch_stream_rendered_size(batch->stream) >= MOST_EARLY_BYTES) {
        repeats_end(&batch->repeats);
        batch_stream_defer(batch->stream, answer);
        return true;
    }
    if (!pay_for_rendering(batch->solver, answer, batch->problem)) {
        return false;
    }
    /* Only the first answer has a joint of its own, and that one is never repeated. */
    const struct stream_piece piece =
        batch_stream_render(batch->stream, batch_joint(answer, batch->count), answer);
    if (batch->is_one_number && batch->count == LONG_BATCH) {
        repeats_begin(&batch->repeats);
    }
    repeats_add(&batch->repeats, text, piece);
    return true;
}

static bool is_picture(const struct batch *batch) {
    return batch->reader->parser->output.format == FORMAT_SVG;
}

static bool fail_as_picture(const struct batch *batch) {
    const bool is_named = question_has(&batch->reader->parser->question, P_FORMAT);
    return fail(batch->problem, is_named ? BAD_PARAMETER : NOT_ACCEPTABLE,
                is_named ? "format" : NULL,
                "svg draws exactly one question. For this batch use json, text or value.");
}

static void note_lone_cell(struct batch *batch, const struct question *question) {
    const keima_cells list = question->stops.count > 0 ? question->stops : question->cells;
    /* With ends of its own, one stop makes a trip. */
    const bool has_ends = (batch->reader->parser->own.values & (ONLY(P_FROM) | ONLY(P_TO))) != 0;
    if (list.count != 1 || (has_ends && question->stops.count > 0)) {
        batch->has_lone_cells = false;
    } else if (batch->count == 0) {
        batch->first_cell = list.at[0];
    } else if (compare_cells(list.at, &batch->first_cell) != 0) {
        batch->lone_cells_differ = true;
    }
}

/* Not inlined, so that the loop over a batch of repeats stays small. What it calls is inlined,
 * since for a short answer the calls cost as much as the work. */
__attribute__((noinline, flatten)) static bool answer_anew(struct batch *batch, struct span text) {
    struct batch_reader *reader = batch->reader;
    struct answer answer;
    if (!reader->parse(reader, text, batch->problem)) {
        return false;
    }
    if (batch->has_lone_cells) {
        note_lone_cell(batch, &reader->parser->question);
    }
    return solve_question(batch->solver, &reader->parser->question, &answer, batch->problem) &&
           add_answer(batch, text, &answer);
}

static inline bool answer_next(struct batch *batch, struct span text) {
    struct problem *problem = batch->problem;
    if (batch->count == MAX_QUESTIONS) {
        return fail_for_batch_size(problem);
    }
    const struct stream_piece *earlier = repeats_find(&batch->repeats, text);
    if (earlier != NULL) {
        batch_stream_repeat(batch->stream, *earlier);
    } else if (!answer_anew(batch, text)) {
        return false;
    }
    /* Going on without the repeats would make the count of steps depend on the server's load. */
    if (batch_stream_has_failed(batch->stream) || batch->repeats.memory.failed) {
        return fail_for_memory(problem, batch->solver->quota);
    }
    batch->count++;
    return true;
}

static bool answer_all(struct batch *batch) {
    struct batch_reader *reader = batch->reader;
    struct span text;
    enum next next = reader->next(reader, &text, batch->problem);
    while (next == NEXT_QUESTION && answer_next(batch, text)) {
        next = reader->next(reader, &text, batch->problem);
        if (next == NEXT_QUESTION && is_picture(batch)) {
            return fail_as_picture(batch);
        }
    }
    buffer_free(&batch->repeats.memory);
    if (next != NEXT_END) {
        reader->locate(reader, batch->problem);
        return false;
    }
    if (batch->has_lone_cells && batch->lone_cells_differ) {
        const char *list = parameter_name(set_first(batch->reader->line_lists & CELL_SEQUENCES));
        return fail(batch->problem, BAD_BODY, NULL,
                    "Each line is a question of its own, and each has only one cell for its %s. If "
                    "they are one list, with no header, send it with read=all,%s.",
                    list, list);
    }
    if (batch->count == 0 && is_picture(batch)) {
        return fail_as_picture(batch);
    }
    const enum format format = reader->parser->output.format;
    if (!batch_stream_finish(batch->stream, batch_end(format, batch->count))) {
        return fail_for_memory(batch->problem, batch->solver->quota);
    }
    return true;
}

bool answer_batch(struct batch_reader *reader, struct request_solver *solver, struct reply *reply,
                  struct problem *problem) {
    const struct question *partial = &reader->parser->question;
    struct batch batch = {
        .reader = reader,
        .solver = solver,
        .problem = problem,
        .stream = batch_stream_new(partial->route, partial->output, solver->quota),
        .repeats.memory.quota = solver->quota,
        .is_one_number = partial->route->answers_one_number,
        .has_lone_cells = (reader->line_lists & CELL_SEQUENCES) != 0,
    };
    if (batch.stream == NULL) {
        return fail_for_memory(problem, solver->quota);
    }
    if (!answer_all(&batch)) {
        batch_stream_free(batch.stream);
        return false;
    }
    *reply = (struct reply){200, format_media_type(partial->output.format), CACHE_NEVER,
                            .stream = batch.stream, .precomputed = NOT_PRECOMPUTED};
    return true;
}
