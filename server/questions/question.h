/* A typed question, and what each kind of question must provide. */
#ifndef QUESTION_H
#define QUESTION_H

#include "base/buffer.h"
#include "keima.h"
#include "request/parameter.h"

struct answer;
struct route;

struct given_cell {
    keima_cell cell;
    bool given;
    bool numeric; /* it was written as x,y */
};

struct question {
    const struct route *route;
    keima_position position;
    bool blocked_numeric;
    struct given_cell from; /* also `cell`; and numeric tells of the first stop */
    struct given_cell to;
    keima_cells stops;
    int64_t base, limit;
    bool closed, revisit;
};

/* On the standard board, with no cells given. */
struct question question_with_defaults(const struct route *route);

/* The place of from, to or cell. */
static inline struct given_cell *question_cell(struct question *question, enum parameter name) {
    return name == P_TO ? &question->to : &question->from;
}

struct question_kind {
    const char *name;
    uint32_t needs;   /* cells that must be given; all but stops are echoed in the answer */
    uint32_t options; /* further parameters of its own */
    bool closed_by_default;
    /* The question's position is already placed in the solver. */
    keima_status (*solve)(keima_solver *solver, const struct question *question,
                          struct answer *answer);
    /* The answer as one line of English, without the newline. If the answer is one number, truth
     * or colour, this may use only that, the piece and the two cells: a batch keeps no more. */
    void (*describe)(struct buffer *out, const struct answer *answer);
};

extern const struct question_kind between_question, cells_question, color_question,
    distance_question, is_move_question, is_white_question, map_question, moves_question,
    path_question, paths_question, same_color_question, tour_question, trip_question;

#endif
