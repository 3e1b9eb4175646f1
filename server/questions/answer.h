/* An answer: a few named fields, each of a shape that every renderer knows. Lists borrow the
 * solver's memory. */
#ifndef ANSWER_H
#define ANSWER_H

#include "questions/question.h"

enum shape {
    /* These three hold a number. */
    SHAPE_NUMBER,
    SHAPE_TRUTH,
    SHAPE_COLOR,
    SHAPE_TEXT,
    SHAPE_CELL,
    /* These four hold cells, and differ in how they are drawn. */
    SHAPE_SET,
    SHAPE_STOPS,
    SHAPE_WALK, /* from here on they spread over the board */
    SHAPE_TOUR,
    SHAPE_PATHS,
    SHAPE_MAP,
    SHAPE_BOARD /* every cell of the question's board; holds nothing */
};

struct field {
    const char *name;
    enum shape shape;
    bool is_null;
    union {
        int64_t number;
        const char *text;
        keima_cell cell;
        keima_cells cells;
        const keima_paths *paths;
        const keima_map *map;
    };
};

enum {
    MAX_FIELDS = 5
};

struct answer {
    const struct question *question;
    size_t count;
    size_t bare; /* the field that the value format gives */
    struct field fields[MAX_FIELDS];
};

static inline void answer_add(struct answer *answer, struct field field) {
    answer->fields[answer->count++] = field;
}

static inline void answer_add_bare(struct answer *answer, struct field field) {
    answer->bare = answer->count;
    answer_add(answer, field);
}

static inline const struct field *answer_bare(const struct answer *answer) {
    return &answer->fields[answer->bare];
}

/* Null when the number is KEIMA_UNREACHABLE. */
static inline struct field number_field(const char *name, int64_t number) {
    return (struct field){name, SHAPE_NUMBER, number < 0, .number = number};
}

static inline struct field truth_field(const char *name, bool truth) {
    return (struct field){name, SHAPE_TRUTH, .number = truth};
}

/* Null when it is empty, as a walk or a tour is when there is none. */
static inline struct field walk_field(const char *name, enum shape shape, keima_cells cells) {
    return (struct field){name, shape, cells.count == 0, .cells = cells};
}

static inline size_t listed_path_count(const keima_paths *paths) {
    return paths->cells.count == 0 ? 0 : paths->cells.count / (size_t)(paths->distance + 1);
}

static inline keima_cells listed_path(const keima_paths *paths, size_t index) {
    const size_t length = (size_t)(paths->distance + 1);
    return (keima_cells){paths->cells.at + index * length, length};
}

/* The next cell in cell order; after the last, one that is off the board. */
static inline keima_cell cell_after(keima_board board, keima_cell cell) {
    return cell.rank < keima_rank_count(board, cell.file) ? (keima_cell){cell.file, cell.rank + 1}
                                                          : (keima_cell){cell.file + 1, 1};
}

/* The field of that shape, or null. */
const struct field *answer_find(const struct answer *answer, enum shape shape);

/* The field that is best shown on a board, or null. An answer has at most one. */
const struct field *answer_spread(const struct answer *answer);

/* What the answer counts toward KEIMA_MAX_LISTED_CELLS. */
size_t answer_listed_cells(const struct answer *answer);

#endif
