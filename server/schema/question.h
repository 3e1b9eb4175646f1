/* A kind of question, a route that asks it, and one typed question. */
#ifndef QUESTION_H
#define QUESTION_H

#include "base/buffer.h"
#include "keima.h"
#include "schema/field.h"
#include "schema/piece.h"

enum brush {
    BRUSH_GREEN,
    BRUSH_RED,
    BRUSH_YELLOW,
    BRUSH_BLUE,
    BRUSH_COUNT
};

/* What the shapes parameter adds to a picture: an arrow, or a circle if its two cells are one. */
struct annotation {
    keima_cell from, to;
    enum brush brush;
};

struct annotations {
    const struct annotation *at;
    size_t count;
};

struct answer;
struct page;
struct question;

#define FIELDS(...) .fields = ((const enum field[]){__VA_ARGS__, NO_FIELD})

/* What a refused question is told. Each is null if the core cannot refuse it in that way. */
struct advice {
    const char *less;    /* how to ask for less work, or for a shorter list */
    const char *search;  /* in its place, where the board is too large to search */
    const char *effort;  /* in its place, where a search gave up: after what, and what helps */
    const char *endless; /* where the infinite board is refused, or a list on it is too long */
    const char *digits;  /* where a count is too long */
    const char *moves;   /* in place of less, where the board has too many moves to list */
    const char *piece;   /* which pieces suit the question */
};

struct question_kind {
    const char *name, *summary;
    const char *other_names; /* that people try in a path, with a space between; may be null */
    const char *square_path, *hex_path; /* either may be null; {piece} is any named piece */
    parameter_set needs, options;
    parameter_set refuses;     /* of those that it would take by their scope */
    parameter_set line_holds;  /* the options that a line of a batch holds by default */
    const char *example;       /* what its example needs besides; may be null */
    const char *hex_example;   /* in its place on hexagons, if it needs a smaller board */
    bool takes_position;       /* true anyway if the path names a piece */
    bool needs_pieces;         /* so a drawing with walls and none must lack its legend */
    bool shows_marks;          /* it answers with whatever cells a drawing marks */
    const enum field *fields;  /* in the order of the JSON answer */
    field_set optional;        /* the fields that an answer may lack */
    field_set drawn, pictured; /* further fields, for text and pictures; for pictures alone */
    enum field bare;           /* what the value format gives */
    struct advice advice;
    /* Sets all fields but the cells that it needs. The position is already placed in the solver. */
    keima_status (*solve)(keima_solver *solver, const struct question *question,
                          struct answer *answer);
    /* The answer as one line of English, without the newline. If the answer is one number, truth
     * or colour, this may use only the answer's fields and its mover: a batch keeps no more. */
    void (*describe)(struct buffer *out, const struct answer *answer);
};

struct route {
    const char *path;
    size_t number;           /* its place among the routes */
    const struct page *page; /* either this, or a question's fields below */
    const struct question_kind *kind;
    const struct named_piece *piece; /* null if the path names none */
    bool hexagonal;
    bool has_position; /* a FEN is read as its pieces; without one it stays text, for the handler */
    bool answers_one_number;  /* or truth or colour, and no more but the cells asked about */
    parameter_set parameters; /* that its query takes */
    parameter_set columns;    /* that a question in a file may hold */
};

/* Completes a question's route, whose path, kind, piece and lattice are set. */
void route_complete(struct route *route);

keima_board route_standard_board(const struct route *route);

struct example {
    char text[160];
};

/* What the example has besides the parameters that the question needs; may be null. */
const char *route_example_options(const struct route *route);

/* A path and query that work. */
struct example route_example(const struct route *route);

/* Sets the wanted fields of an output whose other members are set. */
void output_complete(struct output *output, const struct question_kind *kind);

enum notation {
    NOTATION_XY,
    NOTATION_ROWCOL,
    NOTATION_COLROW,
    NOTATION_INDEX
};

enum orientation {
    ORIENTATION_WHITE,
    ORIENTATION_BLACK
};

/* All that says how cells are written. */
struct spelling {
    bool is_numeric; /* rather than by name */
    enum notation notation;
    int64_t base;
    keima_board board;
};

/* What of its position the solver must be told again, after the question before it. Each includes
 * those before it. */
enum change {
    CHANGED_NOTHING,
    CHANGED_MOVER,
    CHANGED_ALL
};

struct question {
    const struct route *route;
    struct output output;
    parameter_set given;   /* a cell that came as x and y counts under its own name too */
    parameter_set numeric; /* the cells and lists that began in numbers rather than by name */
    keima_position position;
    enum change change;
    keima_cell from, to, cell;
    keima_cells stops, cells;
    int64_t base, limit, within, length;
    int64_t number; /* read it with question_number() */
    int64_t mod;    /* 0 for an exact count */
    bool closed, revisit, ordered, tour, xray, chess960, history;
    bool from_any;   /* in place of a cell */
    bool is_partial; /* a body may yet change its board or add pieces */
    keima_side by;
    const char *misnumbering;         /* a sentence on a repeat or a gap in numbers; else null */
    struct span fen, fen_moves, play; /* of a game: the FEN's fields, what follows them, and play */
    struct span variant;              /* that the FEN's address names */
    enum notation notation;
    /* For a picture. */
    enum orientation orientation;
    int64_t pixels; /* 0 for its natural width */
    bool coordinates;
    keima_cells marks, arrows;
    struct annotations shapes;
};

/* On the standard board, with nothing given. */
void question_set_defaults(struct question *question, const struct route *route);

static inline bool question_has(const struct question *question, enum parameter parameter) {
    return set_has(question->given, parameter);
}

static inline bool question_has_occupants(const struct question *question) {
    return (question->given & (ONLY(P_FEN) | ONLY(P_GRID) | ONLY(P_PIECES))) != 0;
}

static inline int64_t question_number(const struct question *question) {
    if (question->number == NUMBER_AS_WORD) {
        return keima_file_count(question->position.board);
    }
    return question->number;
}

/* A list that stands alone has no count to show that it is cut, so only a limit may cut it. */
static inline bool question_lists_all(const struct question *question) {
    return fields[question->output.field].shape == SHAPE_ROWS && !question_has(question, P_LIMIT);
}

static inline bool question_counts_from_top(const struct question *question) {
    return question->notation == NOTATION_ROWCOL || question->notation == NOTATION_COLROW;
}

/* What it needs and does not have. An empty list of stops or cells is none. */
static inline parameter_set question_lacks(const struct question *question) {
    const parameter_set empty = (question->stops.count == 0 ? ONLY(P_STOPS) : 0) |
                                (question->cells.count == 0 ? ONLY(P_CELLS) : 0);
    return question->route->kind->needs & (~question->given | empty);
}

/* Where a parameter's value goes; its row gives the type. */
static inline void *question_place(struct question *question, enum parameter parameter) {
    return (char *)question + parameters[parameter].offset;
}

/* A parameter's cells; none if it is not given, or is of another type. */
keima_cells question_cells(const struct question *question, enum parameter parameter);

/* The cell on which the mover begins; null if the question names none. */
const keima_cell *question_start(const struct question *question);

/* Whether its answer writes cells in numbers rather than by name. */
bool question_is_numeric(const struct question *question);

static inline struct spelling question_spelling(const struct question *question) {
    return (struct spelling){question_is_numeric(question), question->notation, question->base,
                             question->position.board};
}

#endif
