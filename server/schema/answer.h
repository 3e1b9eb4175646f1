/* An answer: a value for each of its question's fields. Lists borrow the solver's memory. */
#ifndef ANSWER_H
#define ANSWER_H

#include "schema/question.h"

#include <assert.h>

struct cell_rows {
    keima_cells cells; /* the rows end to end */
    size_t count, length;
};

/* The field's shape says which member is set. */
struct value {
    bool is_null;
    union {
        int64_t number; /* also a truth or a colour */
        double real;    /* finite */
        const char *text;
        keima_cell cell;
        keima_cells cells;
        struct cell_rows rows;
        keima_moves moves;
        keima_plies history;
        const keima_map *map;
        const keima_board *board;
        keima_occupants occupants;
    };
};

enum walled_end {
    NO_WALLED_END,
    WALLED_START,
    WALLED_TARGET,
    WALLED_END_COUNT
};

/* What the renderers keep from one drawing of a request to the next. It begins as zeros. */
struct kept_drawing {
    struct buffer scene, blank_board;
};

struct answer {
    const struct question *question;
    struct spelling spelling;
    const struct named_piece *mover; /* null if the question has none */
    const keima_solver *solver;      /* holds the position; null where a batch renders late */
    struct buffer *own_list;
    struct kept_drawing *kept;
    struct problem *problem; /* see answer_refuse() */
    bool is_refused;
    enum walled_end walled_end; /* for the sentence alone */
    field_set wanted, present;
    struct value values[FIELD_COUNT]; /* only those that are present are set */
};

#define FOR_EACH_FIELD(each, answer)                                                               \
    for (enum field each = field_first((answer)->present); (each) != FIELD_COUNT;                  \
         (each) = field_first((answer)->present & (~UINT64_C(1) << (each))))

/* Leaves just the cells that the question needs. */
void answer_begin(struct answer *answer, const struct question *question);

/* A handler may skip the work for a field that is not wanted. */
static inline bool answer_wants(const struct answer *answer, enum field field) {
    return (answer->wanted & FIELD_BIT(field)) != 0;
}

/* For a handler that finds a fault which no status names: gives the problem to fill in. What the
 * handler then returns is not looked at. */
static inline struct problem *answer_refuse(struct answer *answer) {
    answer->is_refused = true;
    return answer->problem;
}

static inline bool answer_has(const struct answer *answer, enum field field) {
    return (answer->present & FIELD_BIT(field)) != 0;
}

/* Gives the value to be filled in. In a batch that is much cheaper than copying a whole one. */
static inline struct value *answer_add(struct answer *answer, enum field field) {
    answer->present |= FIELD_BIT(field);
    answer->values[field].is_null = false;
    return &answer->values[field];
}

static inline void answer_set(struct answer *answer, enum field field, struct value value) {
    *answer_add(answer, field) = value;
}

/* Null when the number is KEIMA_UNREACHABLE. */
static inline void answer_set_number(struct answer *answer, enum field field, int64_t number) {
    struct value *value = answer_add(answer, field);
    value->is_null = number < 0;
    value->number = number;
}

static inline void answer_set_cells(struct answer *answer, enum field field, keima_cells cells) {
    answer_set(answer, field, (struct value){.cells = cells});
}

/* Null when it is empty, as a path or a tour is when there is none. */
static inline void answer_set_walk(struct answer *answer, enum field field, keima_cells cells) {
    answer_set(answer, field, (struct value){.is_null = cells.count == 0, .cells = cells});
}

/* Rows are all of one length, which may be 0. Lists of unequal lengths need a shape of their own.
 */
static inline void answer_set_rows(struct answer *answer, enum field field, keima_cells cells,
                                   size_t count, size_t length) {
    assert(count * length == cells.count);
    answer_add(answer, field)->rows = (struct cell_rows){cells, count, length};
}

/* A null text leaves the field out. */
void answer_set_text(struct answer *answer, enum field field, const char *text);

/* For the one list that a handler makes itself: add its cells, and then name its field. */
void answer_list_cell(struct answer *answer, keima_cell cell);
keima_status answer_set_listed(struct answer *answer, enum field field);

static inline int64_t answer_number(const struct answer *answer, enum field field) {
    return answer->values[field].number;
}

/* A field's cell, or those of its list or its rows; none if it is absent, null or has no cells. */
keima_cells answer_cells(const struct answer *answer, enum field field);

/* The field that is present and has the role; else NO_FIELD, which is never present. */
enum field answer_field_with(const struct answer *answer, enum field_role role);

static inline bool answer_has_role(const struct answer *answer, enum field_role role) {
    return answer_field_with(answer, role) != NO_FIELD;
}

static inline keima_cells answer_cells_with(const struct answer *answer, enum field_role role) {
    return answer_cells(answer, answer_field_with(answer, role));
}

static inline keima_cells row_at(struct cell_rows rows, size_t index) {
    return (keima_cells){rows.length == 0 ? NULL : rows.cells.at + index * rows.length,
                         rows.length};
}

/* The cells, pieces or moves in a field; 0 if it is absent, null or holds none. */
size_t answer_list_length(const struct answer *answer, enum field field);

/* What the answer counts toward KEIMA_MAX_LISTED_CELLS. */
size_t answer_longest_list(const struct answer *answer);

/* The same, without a call where there can be no list. */
static inline size_t answer_listed_cells(const struct answer *answer) {
    return answer->question->route->answers_one_number ? 0 : answer_longest_list(answer);
}

#endif
