/* From arguments to a typed question. */
#ifndef QUESTION_PARSER_H
#define QUESTION_PARSER_H

#include "parse/arguments.h"

struct question_parser {
    struct question question;
    struct parameter_buffers stores; /* what the question's lists point into */
    struct buffer drawn_stops;
    struct output output; /* for every question; the caller sets it */
    /* These two add up until the caller clears them. */
    bool position_changed;
    uint64_t steps;
    uint64_t max_steps;   /* it fails rather than begin work that would take the steps past this */
    uint64_t range_cells; /* in the question so far */
    /* If the latest top layer changed nothing but its own question: what it gave, and what that
     * stands for. A layer like it needs no more than that read again. */
    bool has_pattern;
    parameter_set pattern, varying;
};

void question_parser_init(struct question_parser *parser, struct memory_quota *quota,
                          uint64_t max_steps);
void question_parser_free(struct question_parser *parser);

/* Replaces the question by what the arguments say, with defaults for the rest. */
bool parse_partial_question(struct question_parser *parser, const struct arguments *arguments,
                            struct problem *problem);

/* The same, but the question must have all that it needs. Between calls, only the top layer of the
 * arguments may change. */
bool parse_question(struct question_parser *parser, const struct arguments *arguments,
                    struct problem *problem);

#endif
