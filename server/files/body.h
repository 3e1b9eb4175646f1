/* The kinds of body. A body is told by its first bytes, because clients label bodies wrongly. */
#ifndef BODY_H
#define BODY_H

#include "values/question_parser.h"

enum {
    MAX_BODY_SIZE = 32 << 20
};

enum body_kind {
    BODY_JSON,
    BODY_JSON_BATCH,
    BODY_JSON_LINES,
    BODY_FORM,
    BODY_PGN,
    BODY_LINES,
    BODY_LAYOUT /* as the read parameter describes */
};

/* Gives the body as UTF-8 without a byte-order mark. UTF-16 goes into the buffer. */
bool body_decode(struct span body, struct buffer *converted, struct span *text,
                 struct problem *problem);

/* Other encodings are read as far as they are ASCII. This adds a hint to a problem whose line, or
 * else whose body, is in one, and returns false. */
bool advise_on_encoding(struct problem *problem, struct span text);

/* The query gives those of the parameters that lay out a file. */
enum body_kind body_kind_of(struct span text, parameter_set layout);

/* ---- Batches: what every kind provides, which is its questions one after another ---- */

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
    /* The caller sets these three. When a batch is opened, the parser holds the part of a question
     * that the layers beneath the arguments give. */
    struct question_parser *parser;
    struct arguments *arguments;
    struct span body;

    /* Opening a batch, whose other members are zero, sets the rest. */
    parameter_set line_lists; /* the lists that end with their line, and not by a count */

    /* Finds the next question's text. With the query, that decides its answer. */
    enum next (*next)(struct batch_reader *reader, struct span *text, struct problem *problem);
    /* Replaces the parser's question by the one in that text. */
    bool (*parse)(struct batch_reader *reader, struct span text, struct problem *problem);
    /* Adds the latest question's place to a problem, and any advice about the file. */
    void (*locate)(const struct batch_reader *reader, struct problem *problem);
};

/* The line of the body, from 1, on which that byte stands. */
size_t batch_line_at(const struct batch_reader *reader, const char *at);

/* ---- JSON: json.c ---- */

/* Gives the members of a text that is one object to the arguments, spelled as in a query. */
bool json_question_read(struct span text, struct arguments *arguments, struct problem *problem);

/* The object that the text begins with, going by its brackets alone; all of it if that is none. */
struct span json_cut_object(struct span *rest);

/* Adds a hint to a problem about JSON that has lost its quotes. */
void advise_on_quoting(struct problem *problem);

struct json_batch {
    struct batch_reader reader;
    struct span rest;
    const char *latest; /* where the latest question begins */
    size_t count;       /* of the questions begun */
};

/* The body must be a BODY_JSON_BATCH or BODY_JSON_LINES. */
void json_batch_open(struct json_batch *batch);

/* ---- PGN, with one question for each game: pgn.c ---- */

struct pgn_batch {
    struct batch_reader reader;
    struct span text; /* of the latest game */
    keima_pgn game;
};

/* Fails if the route plays no games, or the query gives the body a layout. */
bool pgn_batch_open(struct pgn_batch *batch, struct problem *problem);

#endif
