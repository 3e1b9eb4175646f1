/* The table of the fields that answers have, and the forms in which they can be asked for. */
#ifndef FIELD_H
#define FIELD_H

#include <stdbool.h>
#include <stdint.h>

enum field {
    NO_FIELD,
    FIELD_FROM,
    FIELD_TO,
    FIELD_CELL,
    FIELD_DISTANCE,
    FIELD_PATH,
    FIELD_WAYS,
    FIELD_PATHS,
    FIELD_MOVES,
    FIELD_MAX,
    FIELD_FARTHEST,
    FIELD_DISTANCES,
    FIELD_STOPS,
    FIELD_OPTIMAL,
    FIELD_LOWER_BOUND,
    FIELD_CLOSED,
    FIELD_TOUR,
    FIELD_REASON,
    FIELD_COLOR,
    FIELD_RESULT,
    FIELD_BETWEEN,
    FIELD_HEX_CELLS,
    FIELD_CAPTURES,
    FIELD_WITHIN,
    FIELD_REACH,
    FIELD_ATTACKERS,
    FIELD_ATTACKED,
    FIELD_SAFE,
    FIELD_PAIRS,
    FIELD_BOARD,
    FIELD_PIECES,
    FIELD_BLOCKED,
    FIELD_AVOID,
    FIELD_PATH_MOVES,
    FIELD_NEXT,
    FIELD_NUMBER,
    FIELD_ADDED,
    FIELD_PLACEMENTS,
    FIELD_COVERS,
    FIELD_LENGTH,
    FIELD_ENDS,
    FIELD_STARTS,
    FIELD_FEN,
    FIELD_TURN,
    FIELD_CHECK,
    FIELD_STATUS,
    FIELD_THREATENED,
    FIELD_CHECKS,
    FIELD_HANGING,
    FIELD_PINNED,
    FIELD_PROBABILITY,
    FIELD_GAME_MOVES,
    FIELD_SAN,
    FIELD_DRAW,
    FIELD_HISTORY,
    FIELD_FAULT,
    FIELD_LIST_LENGTH,
    FIELD_COUNT
};

typedef uint64_t field_set;
_Static_assert(FIELD_COUNT < 64, "a field_set has a bit for each field");

#define FIELD_BIT(field) (UINT64_C(1) << (field))

/* FIELD_COUNT if the set is empty. */
static inline enum field field_first(field_set set) {
    return (enum field)__builtin_ctzll(set | FIELD_BIT(FIELD_COUNT));
}

/* The renderers know shapes and roles, and no field. A shape says how a value is written. */
enum shape {
    SHAPE_NUMBER,
    SHAPE_BIG_COUNT, /* in decimal text */
    SHAPE_REAL,
    SHAPE_TRUTH,
    SHAPE_COLOR,
    SHAPE_TEXT,
    SHAPE_CELL,
    SHAPE_CELLS,
    SHAPE_ROWS, /* lists of cells, all of one length */
    SHAPE_GAME_MOVES,
    SHAPE_HISTORY, /* moves, each with its SAN and the FEN after it */
    SHAPE_MAP,
    SHAPE_BOARD,
    SHAPE_PIECES,
    SHAPE_HEX_CELLS /* cells, each with its coordinates and colour */
};

static inline bool shape_is_list(enum shape shape) {
    return shape == SHAPE_CELLS || shape == SHAPE_ROWS || shape == SHAPE_PIECES ||
           shape == SHAPE_HEX_CELLS || shape == SHAPE_GAME_MOVES || shape == SHAPE_HISTORY;
}

/* How a value is drawn, besides any mark on its cells. An answer has each role once at most. */
enum field_role {
    NO_ROLE,
    ROLE_START,
    ROLE_TARGET,
    ROLE_SUBJECT,    /* the cell that a question without a mover is about */
    ROLE_DISTANCE,   /* a number on the target */
    ROLE_PATH,       /* arrows, with the moves numbered; of rows, the first */
    ROLE_TOUR,       /* a line, with the cells numbered */
    ROLE_CLOSURE,    /* whether that line is closed */
    ROLE_WEB,        /* moves in pairs, level by level; drawn in place of a path */
    ROLE_MAP,        /* a number and a shade on each cell */
    ROLE_VERDICT,    /* a tick or a cross */
    ROLE_ATTACKERS,  /* arrows to the subject */
    ROLE_CONFLICTS,  /* pairs, each an arrow from an attacker to its target */
    ROLE_PIECES,     /* all that stand on the board are in view */
    ROLE_CELL_NAMES, /* each cell is labelled */
    ROLE_COLOR,      /* a word on the subject */
    ROLE_ADDED,      /* pieces of the route's kind; of rows, the first */
    ROLE_GAME_MOVES, /* dots if one piece makes them all, and else arrows */
    ROLE_FAULT,      /* a cross on its last cell, and a refused move if it has two */
    ROLE_LIST_LENGTH /* not drawn: what format=count gives, where no list was made */
};

/* What a drawing puts on a cell. */
enum mark {
    MARK_BLOCKED = 1 << 0,
    MARK_AVOIDED = 1 << 1,
    MARK_START = 1 << 2,
    MARK_TARGET = 1 << 3,
    MARK_STOP = 1 << 4,
    MARK_ASKED = 1 << 5,  /* the question's `cell` */
    MARK_CHOSEN = 1 << 6, /* one of the picture's `marks` */
    MARK_MOVE = 1 << 7,
    MARK_BETWEEN = 1 << 8,
    MARK_REACHED = 1 << 9,
    MARK_FARTHEST = 1 << 10,
    MARK_ATTACKED = 1 << 11,
    MARK_ATTACKER = 1 << 12,
    MARK_CAPTURE = 1 << 13,
    MARK_YES = 1 << 14,
    MARK_NO = 1 << 15,
    MARK_MOVER = 1 << 16,
    MARK_PIECE = 1 << 17, /* one that stands still */
    MARK_ADDED = 1 << 18, /* a piece of the route's kind */
    MARK_NEXT = 1 << 19,
    MARK_THREATENED = 1 << 20,
    MARK_HANGING = 1 << 21,
    MARK_CHECKED = 1 << 22,
    MARK_PINNED = 1 << 23
};

/* What format=text shows of a field under its sentence. An answer has one such field at most. */
enum text_form {
    TEXT_NOTHING,
    TEXT_LIST_AND_BOARD,
    TEXT_BOARD_OR_LIST, /* the list only if the board is too large */
    TEXT_BOARD
};

struct field_row {
    const char *name;
    enum shape shape;
    enum field_role role;
    enum mark mark; /* on each of its cells; may be 0 */
    enum text_form text;
    bool may_be_null; /* with a role or a mark, that is "there is none", and is drawn as a cross */
    const char *const *choices; /* of a text that is one of a few words; ends with null */
    const char *help;
};

extern const struct field_row fields[FIELD_COUNT];

enum format {
    FORMAT_JSON,
    FORMAT_TEXT,
    FORMAT_VALUE,
    FORMAT_SVG,
    FORMAT_COUNT,
    FORMAT_GRID,
    FORMAT_DIRECTIONS,
    FORMAT_JSON_LINES /* no parameter names it: it is JSON for a batch that came that way */
};

struct output {
    enum format format;
    enum field field; /* the only one that is shown; NO_FIELD if all may be */
    bool is_batch;
    field_set wanted;     /* what the form needs; a handler need work out no other field */
    field_set on_request; /* wanted too, by a question that gives a limit */
};

#endif
