/* What every kind of batch body provides: its questions, one after another. */
#ifndef BATCH_READER_H
#define BATCH_READER_H

#include "values/question_parser.h"

enum {
    MAX_QUESTIONS = 1 << 20
};

static inline bool fail_for_batch_size(struct problem *problem) {
    return fail(problem, OVER_LIMIT, NULL, "A batch holds at most 1,048,576 questions. Split it.");
}

enum next {
    NEXT_QUESTION,
    NEXT_END,
    NEXT_FAULT
};

/* Each kind begins its own struct with this one. */
struct batch_reader {
    /* The caller sets these two. When a batch is opened, the parser holds the part of a question
     * that the layers beneath the arguments give. */
    struct question_parser *parser;
    struct arguments *arguments;

    /* Opening a batch sets the rest. */
    parameter_set line_lists; /* the lists that end with their line, and not by a count */

    /* Finds the next question's text. With the query, that decides its answer. */
    enum next (*next)(struct batch_reader *reader, struct span *text, struct problem *problem);
    /* Replaces the parser's question by the one in that text. */
    bool (*parse)(struct batch_reader *reader, struct span text, struct problem *problem);
    /* Adds the latest question's place to a problem, and any advice about the file. */
    void (*locate)(const struct batch_reader *reader, struct problem *problem);
};

#endif
