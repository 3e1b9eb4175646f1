/* The table of parameters. Parsing in every kind of body, error hints and the
 * description all follow from its rows. */
#ifndef PARAMETER_H
#define PARAMETER_H

#include "base/span.h"

enum parameter {
    P_FROM,
    P_TO,
    P_CELL,
    P_STOPS,
    P_CELLS,
    P_PLAY,
    P_NUMBER,
    P_LENGTH,
    P_WITHIN,
    P_MOD,
    P_LIMIT,
    P_TOUR,
    P_CLOSED,
    P_REVISIT,
    P_ORDERED,
    P_BY,
    P_XRAY,
    P_CHESS960,
    P_HISTORY,
    P_X,
    P_Y,
    P_X1,
    P_Y1,
    P_X2,
    P_Y2,
    P_BOARD,
    P_WIDTH,
    P_HEIGHT,
    P_FEN,
    P_GRID,
    P_NUMBERS,
    P_PIECES,
    P_BLOCKED,
    P_AVOID,
    P_SIDE,
    P_SAFE,
    P_BETZA,
    P_LEAP,
    P_JUMPS,
    P_BASE,
    P_NOTATION,
    P_LEGEND,
    P_LETTERS,
    P_ORIENTATION,
    P_PIXELS,
    P_COORDINATES,
    P_MARKS,
    P_ARROWS,
    P_SHAPES,
    P_FORMAT,
    P_FIELD,
    P_COLUMNS,
    P_IGNORE,
    P_READ,
    P_UNTIL,
    PARAMETER_COUNT,
    NO_PARAMETER = PARAMETER_COUNT
};

typedef uint64_t parameter_set;
_Static_assert(NO_PARAMETER < 64, "a parameter_set has a bit for each parameter");

/* How a value is written, and the type of its place in the question. */
enum value_type {
    TYPE_FLAG,       /* bool */
    TYPE_NUMBER,     /* int64_t, from least to most; NUMBER_AS_WORD for its row's word */
    TYPE_CHOICE,     /* an enum, whose values are the places of the choices; 0 by default */
    TYPE_CELL,       /* keima_cell */
    TYPE_CELLS,      /* keima_cells; may be repeated */
    TYPE_COORDINATE, /* half of a cell */
    TYPE_BOARD,
    TYPE_FEN,
    TYPE_GRID,
    TYPE_PIECES, /* may be repeated */
    TYPE_BETZA,
    TYPE_VECTORS, /* keima_vectors; may be repeated */
    TYPE_TEXT     /* the code that uses it reads it */
};

enum {
    NUMBER_AS_WORD = -1
};

/* What a parameter is about. */
enum topic {
    TOPIC_QUESTION, /* changes nothing but the one question */
    TOPIC_BOARD,
    TOPIC_POSITION,
    TOPIC_MOVER,    /* changes nothing on the board */
    TOPIC_NOTATION, /* how other values are written */
    TOPIC_PICTURE,
    TOPIC_OUTPUT, /* holds for a whole request */
    TOPIC_FILE    /* how a body is laid out; only in the query of a POST */
};

/* Which routes take a parameter, besides those whose question or piece names it. */
enum scope {
    SCOPE_NAMED,
    SCOPE_ALL,
    SCOPE_POSITIONS, /* questions in which obstacles matter */
    SCOPE_MOVERS,    /* routes that name a piece */
    SCOPE_COLUMNS    /* no route's query, but a file may hold it */
};

struct parameter_row {
    const char *name;
    enum value_type type;
    enum topic topic;
    enum scope scope;
    bool squares_only;
    bool takes_ranges, in_pairs; /* of a list of cells */
    size_t offset;               /* of its place in a struct question */
    int64_t usual, least, most;  /* a flag's or number's default, and a number's range */
    const char *word;            /* that may stand for the number; may be null */
    const char *const *choices;  /* ends with null; an empty one cannot be chosen */
    const char *example;         /* works on both standard boards, if both take the parameter */
    const char *hex_example;     /* where one value cannot */
    const char *help;
};

extern const struct parameter_row parameters[PARAMETER_COUNT];

#define ONLY(parameter) (UINT64_C(1) << (parameter))

static inline bool set_has(parameter_set set, enum parameter parameter) {
    return (set & ONLY(parameter)) != 0;
}

/* NO_PARAMETER if the set is empty. */
static inline enum parameter set_first(parameter_set set) {
    return (enum parameter)__builtin_ctzll(set | ONLY(NO_PARAMETER));
}

static inline enum parameter set_next(parameter_set set, enum parameter after) {
    return set_first(set & (~UINT64_C(1) << after));
}

#define FOR_EACH_PARAMETER(each, set)                                                              \
    for (enum parameter each = set_first(set); (each) != NO_PARAMETER; (each) = set_next(set, each))

/* The members that have that topic. */
__attribute__((always_inline)) static inline parameter_set set_on_topic(parameter_set set,
                                                                        enum topic topic) {
    parameter_set members = 0;
#pragma GCC unroll 64 /* so that the compiler reads the table, and only a mask is left */
    for (enum parameter each = 0; each < PARAMETER_COUNT; each++) {
        if (parameters[each].topic == topic) {
            members |= ONLY(each);
        }
    }
    return set & members;
}

/* Null for NO_PARAMETER. */
const char *parameter_name(enum parameter parameter);

/* NO_PARAMETER if no member of the set has that name. */
enum parameter parameter_named(struct span name, parameter_set set);

/* The same in any letter case, as a file may have it. */
enum parameter parameter_called(struct span word, parameter_set set);

bool parameter_is_list(enum parameter parameter);

/* The parameters that give a cell as its file and rank. */
struct coordinate_pair {
    enum parameter x, y;
    parameter_set both;
    parameter_set cells; /* it stands for whichever of these the route takes */
};

enum {
    COORDINATE_PAIR_COUNT = 3
};

extern const struct coordinate_pair coordinate_pairs[COORDINATE_PAIR_COUNT];

/* The coordinates that can stand for any cell of the set. */
static inline parameter_set coordinates_of(parameter_set cells) {
    parameter_set set = 0;
    for (size_t i = 0; i < COORDINATE_PAIR_COUNT; i++) {
        set |= (coordinate_pairs[i].cells & cells) != 0 ? coordinate_pairs[i].both : 0;
    }
    return set;
}

/* Names between commas, for messages. */
struct name_list {
    char text[PARAMETER_COUNT * sizeof "orientation, "];
};

void name_list_add(struct name_list *list, const char *name);
struct name_list parameter_names(parameter_set set);

#endif
