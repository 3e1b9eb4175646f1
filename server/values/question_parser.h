/* From arguments to a typed question. */
#ifndef QUESTION_PARSER_H
#define QUESTION_PARSER_H

#include "schema/budget.h"
#include "values/arguments.h"

/* What each question of a batch has of its own. All else is shared, and stays as it was read for as
 * long as the top layer of the arguments gives the same parameters. */
struct own_part {
    bool is_known;
    parameter_set given;  /* by the top layer */
    parameter_set values; /* the same, with the cells that coordinates stand for */
    enum change change;   /* that new values bring */
};

struct question_parser {
    struct question question;
    struct parameter_buffers stores; /* what the question's lists point into */
    struct buffer drawn_stops;
    char misnumbering[64];
    struct output output; /* for every question; the caller sets it */
    struct step_budget *budget;
    uint64_t range_cells; /* in the question so far */
    struct own_part own;
};

/* Whether a top layer that gives these leaves the shared part as it is. */
static inline bool parser_shares_rest(const struct question_parser *parser, parameter_set given) {
    return parser->own.is_known && parser->own.given == given;
}

void question_parser_init(struct question_parser *parser, struct memory_quota *quota,
                          struct step_budget *budget);
void question_parser_free(struct question_parser *parser);

/* Replaces the question by what the arguments say, with defaults for the rest. */
bool parse_partial_question(struct question_parser *parser, const struct arguments *arguments,
                            struct problem *problem);

/* The same, but the question must have all that it needs. Between calls, only the top layer of the
 * arguments may change. */
bool parse_question(struct question_parser *parser, const struct arguments *arguments,
                    struct problem *problem);

#endif
