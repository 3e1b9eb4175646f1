/* libkeima: chess-board geometry on rectangles, hexagons and the unbounded plane.
 *
 * Make a solver, place a piece on a board, then ask questions. The library does no I/O and has no
 * global state: threads may work freely as long as they do not share a solver.
 *
 * "There is no way" is an answer, not an error: the status is KEIMA_OK and the distance is
 * KEIMA_UNREACHABLE. Whatever an answer points to belongs to the solver and lasts until the next
 * question, which may take it as an argument, or keima_place(). After an error, the output is
 * unspecified and the solver still works. No pointer may be null unless its description says so.
 *
 * A cell is free if it has no wall and no piece, and is not avoided. Counts are decimal strings. A
 * modulus from 2 to 10^18 gives a count's remainder, and lifts the limit on digits; 0 is none. */
#ifndef KEIMA_H
#define KEIMA_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#define KEIMA_API __attribute__((visibility("default")))
#else
#define KEIMA_API
#endif

/* ---- The version, limits and statuses ---- */

#define KEIMA_VERSION "0.4.0"
#define KEIMA_MAX_SIDE INT64_C(1000000000000000) /* also bounds leaps and coordinates */
#define KEIMA_MIN_HEXAGON_SIDE 2
#define KEIMA_MAX_HEXAGON_SIDE 13
#define KEIMA_MAX_SEARCHED_CELLS 4194304
#define KEIMA_MAX_LISTED_CELLS 1048576
#define KEIMA_MAX_COUNT_DIGITS 10000
#define KEIMA_MAX_STOPS 100
#define KEIMA_MAX_STOPS_TIMES_CELLS 33554432
#define KEIMA_MAX_ONE_WAY_STOPS 16
#define KEIMA_MAX_BOARD_MOVES 2097152
#define KEIMA_MAX_BETZA_LENGTH 64
#define KEIMA_MAX_VECTORS 256
#define KEIMA_MAX_OCCUPANTS 1048576
#define KEIMA_MAX_FEN_CELLS 16384
#define KEIMA_MAX_VARIATION_DEPTH 100

/* Later versions only add to the end of this list. */
typedef enum keima_status {
    KEIMA_OK = 0,
    KEIMA_BAD_ARGUMENT,  /* a malformed board, piece, leap, name or option */
    KEIMA_OFF_BOARD,     /* a cell is not on the board */
    KEIMA_BLOCKED_START, /* the piece would have to stand on a blocked cell */
    KEIMA_REPEATED_STOP, /* a trip without revisits names a stop twice */
    KEIMA_NO_MEMORY,
    KEIMA_INTERRUPTED,       /* keima_options.interrupted returned true */
    KEIMA_STEP_LIMIT,        /* keima_options.max_steps ran out */
    KEIMA_SEARCH_LIMIT,      /* it needs a search of more than KEIMA_MAX_SEARCHED_CELLS */
    KEIMA_LIST_LIMIT,        /* the answer would hold more than KEIMA_MAX_LISTED_CELLS */
    KEIMA_DIGIT_LIMIT,       /* the count has more than KEIMA_MAX_COUNT_DIGITS */
    KEIMA_STOP_LIMIT,        /* past KEIMA_MAX_STOPS or KEIMA_MAX_STOPS_TIMES_CELLS */
    KEIMA_UNDECIDED,         /* a bounded search neither found an answer nor ruled one out */
    KEIMA_UNSUITED_PIECE,    /* a pawn on a board without pawns; a piece that the question bars */
    KEIMA_NO_MOVER,          /* KEIMA_OCCUPANT, but nothing stands on the start */
    KEIMA_CROWDED_CELL,      /* two occupants, or an occupant and a wall, share a cell */
    KEIMA_OCCUPIED_STOP,     /* a trip's later stop holds a piece */
    KEIMA_VECTOR_LIMIT,      /* the piece has more than KEIMA_MAX_VECTORS */
    KEIMA_POSITION_LIMIT,    /* past KEIMA_MAX_OCCUPANTS, or safe rules out too many cells */
    KEIMA_MOVE_LIMIT,        /* it needs a list of more than KEIMA_MAX_BOARD_MOVES */
    KEIMA_WIDTH_LIMIT,       /* the board is too wide for a count that sweeps along it */
    KEIMA_ONE_WAY_STOP_LIMIT /* past KEIMA_MAX_ONE_WAY_STOPS */
} keima_status;

KEIMA_API const char *keima_status_text(keima_status status); /* in short English; never null */

/* ---- Boards and cells ---- */

typedef enum keima_shape {
    KEIMA_RECTANGLE, /* width files by height ranks */
    KEIMA_HEXAGON,   /* width is the side, 6 for Gliński's board; height is ignored */
    KEIMA_INFINITE,  /* squares without an edge; from here on, width and height are ignored */
    KEIMA_SHAFRAN,   /* 70 hexagonal cells */
    KEIMA_BRUSKY,    /* 84 hexagonal cells */
    KEIMA_DE_VASA    /* 81 hexagonal cells */
} keima_shape;

typedef struct keima_board {
    keima_shape shape;
    int64_t width, height;
} keima_board;

typedef struct keima_named_board {
    const char *name;  /* such as "shafran" */
    const char *title; /* such as "Shafran's board" */
    keima_board board;
    bool ranks_level; /* it is drawn with level ranks rather than upright files */
} keima_named_board;

/* The hex boards that have a name, Gliński's first; null past the last. */
KEIMA_API const keima_named_board *keima_hex_board(size_t index);

/* Both count from 1 as in the cell's name, so e4 is {5, 4}. "Cell order" is by file, then by rank.
 * On a KEIMA_HEXAGON each file's ranks start at its lower end; on the other hex boards ranks run
 * straight, and a file may lack the first few. On the infinite board either may be given up to
 * KEIMA_MAX_SIDE + 1 to either side of zero, and the cells of an answer may lie beyond that. */
typedef struct keima_cell {
    int64_t file, rank;
} keima_cell;

typedef struct keima_cells {
    const keima_cell *at;
    size_t count;
} keima_cells;

typedef enum keima_color {
    KEIMA_DARK,
    KEIMA_LIGHT,
    KEIMA_MID /* hex boards only */
} keima_color;

/* The number of files, the number of ranks in one file, and the lowest of those ranks; 0 if the
 * board is infinite or malformed, or lacks the file. */
KEIMA_API int64_t keima_file_count(keima_board board);
KEIMA_API int64_t keima_rank_count(keima_board board, int64_t file);
KEIMA_API int64_t keima_first_rank(keima_board board, int64_t file);

KEIMA_API bool keima_contains(keima_board board, keima_cell cell);

/* a1 is dark. The centre of a hexagon is mid, with light above it and dark below. */
KEIMA_API keima_status keima_cell_color(keima_board board, keima_cell cell, keima_color *color);

/* On a hex board: q to the right and r downward, from a KEIMA_HEXAGON's centre or another's a1. */
KEIMA_API keima_status keima_cell_axial(keima_board board, keima_cell cell, int64_t *q, int64_t *r);

/* A file's lower-case letter, or '\0'; and back from either case, or 0. KEIMA_HEXAGON skips j. */
KEIMA_API char keima_file_letter(keima_shape shape, int64_t file);
KEIMA_API int64_t keima_file_number(keima_shape shape, char letter);

/* Reads a name such as "e4" or "F11", with nothing around it. */
KEIMA_API keima_status keima_parse_cell(keima_board board, const char *name, keima_cell *cell);

/* ---- Solvers ---- */

typedef struct keima_solver keima_solver;

/* Leave zero whatever you do not need. */
typedef struct keima_options {
    /* Work allowed in the solver's whole life; 0 is no limit. A step takes a few nanoseconds, and
     * the same calls always take the same steps. */
    uint64_t max_steps;
    /* Replaces realloc and free. The block is null for a new one; a new_size of 0 frees it. */
    void *(*reallocate)(void *user, void *block, size_t old_size, size_t new_size);
    /* Polled every few milliseconds of work; true abandons the question. */
    bool (*interrupted)(void *user);
    void *user;
} keima_options;

/* Makes a solver that holds a knight on an empty 8x8 board. The options may be null. */
KEIMA_API keima_status keima_solver_new(const keima_options *options, keima_solver **solver);
KEIMA_API void keima_solver_free(keima_solver *solver); /* with its answers; it may be null */

/* Counts the caller's own work against max_steps, so that one budget covers both. */
KEIMA_API keima_status keima_spend(keima_solver *solver, uint64_t steps);

/* After KEIMA_OFF_BOARD, KEIMA_BLOCKED_START, KEIMA_CROWDED_CELL, KEIMA_REPEATED_STOP or
 * KEIMA_OCCUPIED_STOP: the cell at fault. False if no single one is. */
KEIMA_API bool keima_fault_cell(const keima_solver *solver, keima_cell *cell);

/* ---- Positions ---- */

typedef enum keima_piece {
    KEIMA_KNIGHT,
    KEIMA_KING,
    KEIMA_ROOK,
    KEIMA_BISHOP,
    KEIMA_QUEEN,
    KEIMA_PAWN,     /* on rectangles and Gliński's board */
    KEIMA_OCCUPANT, /* for the mover only: whatever stands on each question's start */
    /* For occupants only: a capital of keima_position.letters is its own keima_piece, but for
     * KQRBNP, which keep the values above. */
    KEIMA_LETTER_A = 'A',
    KEIMA_LETTER_Z = 'Z'
} keima_piece;

typedef enum keima_side {
    KEIMA_EITHER_SIDE,
    KEIMA_WHITE,
    KEIMA_BLACK
} keima_side;

typedef struct keima_vector {
    int64_t x, y; /* to the right, and up; not both zero */
} keima_vector;

typedef struct keima_vectors {
    const keima_vector *at;
    size_t count;
} keima_vectors;

/* A piece that stands still. */
typedef struct keima_occupant {
    keima_cell cell;
    keima_piece piece;
    keima_side side; /* White or Black */
} keima_occupant;

typedef struct keima_occupants {
    const keima_occupant *at;
    size_t count;
} keima_occupants;

typedef struct keima_letter {
    char letter;       /* a capital; one of KQRBNP gives that chess piece's occupants new moves */
    keima_piece piece; /* a chess piece, whose moves count if betza is null */
    const char *betza; /* how the occupants that have this letter move */
} keima_letter;

typedef struct keima_letters {
    const keima_letter *at;
    size_t count;
} keima_letters;

/* The bytes of keima_position.terrain. */
enum {
    KEIMA_FREE,
    KEIMA_WALL,
    KEIMA_AVOIDED
};

/* A board, what stands on it, and the one piece that moves. That mover stands on each question's
 * start, in place of any occupant there. Its own side's occupants are like blocked cells. It may
 * capture the other side's, but only with the last move of a path. Leave zero whatever you do not
 * need. Give at most one of betza, leaps and jumps; it replaces the mover's moves whatever piece
 * says. */
typedef struct keima_position {
    keima_board board;
    keima_piece piece;
    keima_cells blocked; /* walls: nothing lands on these or slides through them */
    keima_side side;     /* of the mover; by default that of the start's occupant, or else White */
    bool safe;         /* also avoid what the other side attacks once the mover is off the board */
    const char *betza; /* the moves in Betza's notation, which turn round for Black */
    keima_vectors leaps; /* on squares: these jumps, with their turns and reflections */
    keima_vectors jumps; /* on squares: exactly these, whatever the side */
    keima_occupants occupants;
    keima_cells avoid;      /* may be slid or jumped over, or be the start, but not be landed on */
    const uint8_t *terrain; /* on a rectangle, a byte for each cell in cell order: more of both */
    keima_letters letters;  /* each at most once */
} keima_position;

/* Copies the position that later questions are about; after an error the old one stays. Questions
 * about one position share their searches, and placing it again keeps them. */
KEIMA_API keima_status keima_place(keima_solver *solver, const keima_position *position);

/* The same, but it reads only piece, betza, leaps, jumps, side and safe. The board and all on it
 * stay as they were placed, so this costs as little on a large board as on a small. */
KEIMA_API keima_status keima_place_mover(keima_solver *solver, const keima_position *position);

typedef struct keima_contents {
    bool blocked, avoided, occupied;
    keima_piece piece; /* this and the side are the occupant's */
    keima_side side;
} keima_contents;

/* What was placed on a cell; all false off the board. Avoided includes what safe ruled out for the
 * latest start. This is no question: it leaves the latest answer alone and takes no steps. */
KEIMA_API keima_contents keima_inspect(const keima_solver *solver, keima_cell cell);

/* Where and why a text is malformed. */
typedef struct keima_fault {
    const char *reason; /* a static English clause, such as "hoppers are not supported" */
    size_t offset;      /* of the byte at fault, from 0 */
    size_t length;      /* of the field or the move at fault there, in a game; otherwise 0 */
    int64_t rank;       /* in a FEN, the rank at fault as the board numbers it; otherwise 0 */
} keima_fault;

/* KEIMA_OK, or KEIMA_BAD_ARGUMENT with a fault. */
KEIMA_API keima_status keima_check_betza(const char *betza, keima_shape shape, keima_fault *fault);

/* The caller sets the members before `board`, and leaves zero what it does not need. */
typedef struct keima_fen {
    keima_letters letters; /* that may stand besides KQRBNP; their moves are not looked at */
    bool allows_walls;     /* written as '*' */
    keima_occupant *occupants;
    keima_cell *walls;
    size_t occupant_capacity, wall_capacity; /* what does not fit is only counted */

    keima_board board;
    size_t occupant_count, wall_count;
    keima_fault fault; /* set with KEIMA_BAD_ARGUMENT */
} keima_fen;

/* Reads the first field of a FEN, which ends at a space or '_', for a KEIMA_RECTANGLE of any size
 * or for Gliński's KEIMA_HEXAGON. */
KEIMA_API keima_status keima_parse_fen(const char *text, size_t size, keima_shape shape,
                                       keima_fen *fen);

/* ---- Moves, distances and paths ---- */

#define KEIMA_UNREACHABLE (-1)
#define KEIMA_ANY_DISTANCE INT64_MAX /* for keima_find_reach() */

/* The cells one move away, in cell order. */
KEIMA_API keima_status keima_find_moves(keima_solver *solver, keima_cell from, keima_cells *moves);

/* Whether one move leads there. Staying put is no move. */
KEIMA_API keima_status keima_is_move(keima_solver *solver, keima_cell from, keima_cell to,
                                     bool *is_move);

/* The cells strictly between two that differ and share a queen's line, whatever is placed or
 * blocked, starting next to from. For any other pair, aligned is false and the list is empty. */
KEIMA_API keima_status keima_find_between(keima_solver *solver, keima_cell from, keima_cell to,
                                          bool *aligned, keima_cells *between);

/* The least number of moves, or KEIMA_UNREACHABLE. */
KEIMA_API keima_status keima_find_distance(keima_solver *solver, keima_cell from, keima_cell to,
                                           int64_t *distance);

/* The first shortest path in cell order, both ends included; empty when there is none. */
KEIMA_API keima_status keima_find_path(keima_solver *solver, keima_cell from, keima_cell to,
                                       keima_cells *path);

enum {
    KEIMA_PATHS_COUNT = 1,
    KEIMA_PATHS_NEXT = 2,
    KEIMA_PATHS_MOVES = 4
};

/* Each of the last three parts is null or empty unless its flag asks for it. */
typedef struct keima_paths {
    int64_t distance;
    keima_cells cells; /* the listed paths end to end, each of distance + 1 cells */
    const char *count; /* of all shortest paths, in decimal */
    keima_cells next;  /* every cell that the first move of a shortest path can land on */
    keima_cells moves; /* all their moves, each once and the first ones first: from, to, from... */
} keima_paths;

/* Lists the first in cell order: up to limit, as many as fit in KEIMA_MAX_LISTED_CELLS. */
KEIMA_API keima_status keima_find_paths(keima_solver *solver, keima_cell from, keima_cell to,
                                        uint64_t limit, uint64_t modulus, unsigned flags,
                                        const keima_paths **paths);

typedef struct keima_map {
    const int32_t *distances; /* of every cell in cell order; a blocked one is unreachable */
    size_t count;
    int64_t max;
    keima_cells farthest; /* the cells at distance max, in cell order */
} keima_map;

KEIMA_API keima_status keima_find_map(keima_solver *solver, keima_cell from, const keima_map **map);

/* The cells at most `within` moves away, from included, in cell order; and the greatest of their
 * distances. If cells is null, no list is made. */
KEIMA_API keima_status keima_find_reach(keima_solver *solver, keima_cell from, int64_t within,
                                        keima_cells *cells, int64_t *max);

/* ---- Attacks ---- */

/* These questions are about the occupants, and have no mover. A piece attacks the cells on which it
 * could capture, the first piece of either side in each line included, but never a blocked cell.
 * Their lists are in cell order. Each flag belongs to the question that it names. */
enum {
    /* A line, and a lame jump's leg, also passes through every piece of either side that is itself
     * such an attacker, and through the king of the attacker's opponent. */
    KEIMA_ATTACKERS_XRAY = 1,
    /* Give the counts in place of the lists. The board may then be of any size, as long as there
     * are at most KEIMA_MAX_SEARCHED_CELLS attacks. */
    KEIMA_ATTACKED_COUNTS = 1,
    KEIMA_CONFLICTS_COUNT = 1,
    KEIMA_THREATS_PINNED = 1 /* without it, that list is empty */
};

/* The occupants that attack a cell. The side only filters the answer. */
KEIMA_API keima_status keima_find_attackers(keima_solver *solver, keima_cell cell, keima_side by,
                                            unsigned flags, keima_cells *attackers);

typedef struct keima_attacked {
    keima_cells attacked, safe;
    const char *attacked_count; /* in decimal; null without KEIMA_ATTACKED_COUNTS */
    const char *safe_count;     /* likewise, and null on the infinite board */
} keima_attacked;

/* The empty, unblocked cells that are attacked, and those that are not. */
KEIMA_API keima_status keima_find_attacked(keima_solver *solver, keima_side by, unsigned flags,
                                           const keima_attacked **attacked);

typedef struct keima_conflicts {
    bool peaceful;     /* no piece attacks another, of either side */
    uint64_t count;    /* of all pairs of attacker and target; 0 without KEIMA_CONFLICTS_COUNT */
    keima_cells pairs; /* the first, up to the limit: attacker, target, attacker and so on */
} keima_conflicts;

KEIMA_API keima_status keima_find_conflicts(keima_solver *solver, uint64_t limit, unsigned flags,
                                            const keima_conflicts **conflicts);

/* The cells of occupants. A king is a piece with that letter, however it moves. */
typedef struct keima_threats {
    keima_cells threatened; /* the other side attacks them */
    keima_cells checks;     /* of those, the kings */
    keima_cells hanging;    /* of the rest, those that no piece of their own side attacks */
    keima_cells pinned; /* no kings, whose removal gives a king of theirs a new opposing attacker */
} keima_threats;

/* One side's threats are to the other side's pieces. */
KEIMA_API keima_status keima_find_threats(keima_solver *solver, keima_side by, unsigned flags,
                                          const keima_threats **threats);

typedef struct keima_setup {
    keima_occupants occupants;
    keima_cells blocked, avoid;
} keima_setup;

/* The position as placed, without repeats and with its terrain. */
KEIMA_API keima_status keima_find_setup(keima_solver *solver, const keima_setup **setup);

/* A FEN's first field, with '*' for a wall. It is null unless the board is Gliński's, or a
 * rectangle of up to KEIMA_MAX_FEN_CELLS. */
KEIMA_API keima_status keima_find_fen(keima_solver *solver, const char **fen);

/* ---- Trips and tours ---- */

enum {
    KEIMA_TRIP_OPEN = 1,       /* end at any stop instead of returning to the first */
    KEIMA_TRIP_REVISIT = 2,    /* stops may be landed on, and named, more than once */
    KEIMA_TRIP_ORDERED = 4,    /* visit the stops in the order given */
    KEIMA_TRIP_LENGTH_ONLY = 8 /* leave the path empty and the stops unspecified */
};

typedef struct keima_trip {
    int64_t distance;    /* KEIMA_UNREACHABLE when it is proved that no trip exists */
    int64_t lower_bound; /* no trip is shorter; KEIMA_UNREACHABLE with the distance */
    bool optimal;        /* the distance, or that there is none, is proved */
    keima_cells stops;   /* in visiting order; as given when there is no trip */
    keima_cells path;    /* distance + 1 cells; empty when there is no trip */
    const char *reason;  /* then, why not, as an English sentence; otherwise null */
} keima_trip;

/* The shortest walk from the first stop that lands on every stop exactly once and returns, as
 * changed by the KEIMA_TRIP_ flags. It captures nothing, and passing over a stop is no landing.
 * An unordered trip lists a stop once however often it was named.
 *
 * Unless it is null, from is the start in place of the first stop. It is no stop, but a stop on
 * its cell is visited at once, if the order allows. Unless it is null, to is the last stop, on
 * which the trip ends whatever the flags say; the stops need not name it. */
KEIMA_API keima_status keima_find_trip(keima_solver *solver, keima_cells stops,
                                       const keima_cell *from, const keima_cell *to, unsigned flags,
                                       const keima_trip **trip);

enum {
    KEIMA_TOUR_CLOSED = 1,    /* the last cell must be one move from the first */
    KEIMA_TOUR_ANY_START = 2, /* with a null from, prefer no start, which can be quicker */
    KEIMA_TOURS_COUNT = 4,    /* this and the next are for keima_find_tours() */
    KEIMA_TOURS_STARTS = 8
};

typedef struct keima_tour {
    keima_cell from;
    bool closed;        /* what was found, whatever was asked; false when there is no tour */
    keima_cells cells;  /* every free cell once; empty when it is proved that there is no tour */
    const char *reason; /* then, why not, as an English sentence; otherwise null */
} keima_tour;

/* A tour of the start and the free cells. The piece must only jump, not be lame and be able to
 * undo its moves. A null to is any cell. With a null from, the tour starts wherever it can: on
 * the first free cell if to is null too and a tour is found from there. No free cell is
 * KEIMA_BLOCKED_START. A reason says whether it rules out these ends or all. Without to, a knight
 * on an empty rectangle is never KEIMA_UNDECIDED. */
KEIMA_API keima_status keima_find_tour(keima_solver *solver, const keima_cell *from,
                                       const keima_cell *to, unsigned flags,
                                       const keima_tour **tour);

typedef struct keima_tours {
    const char *count;  /* in decimal; null without KEIMA_TOURS_COUNT */
    keima_cells starts; /* of those tours, in cell order; empty without KEIMA_TOURS_STARTS */
} keima_tours;

/* All tours of any piece, as sequences of cells; a null from or to is any free cell. The flags say
 * what to work out, and may include KEIMA_TOUR_CLOSED. With that and neither cell, a loop counts
 * once, whatever its start and direction. Counting is KEIMA_WIDTH_LIMIT on all but small or narrow
 * boards; the starts can be found on much larger ones. */
KEIMA_API keima_status keima_find_tours(keima_solver *solver, const keima_cell *from,
                                        const keima_cell *to, uint64_t modulus, unsigned flags,
                                        const keima_tours **tours);

/* ---- Walks ---- */

#define KEIMA_ANY_LENGTH (-1)

enum {
    KEIMA_WALKS_COUNT = 1,
    KEIMA_WALKS_ENDS = 2,
    KEIMA_WALKS_PROBABILITY = 4,
    KEIMA_WALKS_BLOCKED_START = 8 /* a start on a wall has no walks, and is no error */
};

/* Each part is worked out only if its flag asks for it. */
typedef struct keima_walks {
    const char *count; /* in decimal; otherwise null */
    keima_cells ends;  /* the cells on which a walk can end, in cell order, whatever the modulus */
    /* The count over (the piece's different jumps) ^ length. It needs a start, a length, no modulus
     * and a piece that only jumps and is no pawn; otherwise it is negative. */
    double probability;
} keima_walks;

/* The sequences of exactly so many moves, up to KEIMA_MAX_SIDE, in which cells may repeat. A null
 * from is every free cell, and a null to any cell. KEIMA_ANY_LENGTH needs both cells, and a piece
 * whose vectors all point to one side of some line, so that it never comes back; otherwise it gives
 * KEIMA_UNSUITED_PIECE. Where the walks can spread over more than KEIMA_MAX_SEARCHED_CELLS, they
 * need a start and a piece that only jumps. */
KEIMA_API keima_status keima_find_walks(keima_solver *solver, const keima_cell *from,
                                        const keima_cell *to, int64_t length, uint64_t modulus,
                                        unsigned flags, const keima_walks **walks);

enum {
    KEIMA_VERIFY_CLOSED = 1, /* a move leads back to the first cell, which may end the list too */
    KEIMA_VERIFY_TOUR = 2    /* each free cell comes exactly once, and nothing is captured */
};

typedef enum keima_flaw {
    KEIMA_FLAW_NONE,
    KEIMA_FLAW_WRONG_START,
    KEIMA_FLAW_BLOCKED,
    KEIMA_FLAW_AVOIDED,
    KEIMA_FLAW_OCCUPIED, /* by the mover's own side, or in a tour by either */
    KEIMA_FLAW_AFTER_CAPTURE,
    KEIMA_FLAW_NO_MOVE,
    KEIMA_FLAW_REPEATED,
    KEIMA_FLAW_WRONG_END,
    KEIMA_FLAW_LEFT_OUT,
    KEIMA_FLAW_TOO_SHORT /* a closed tour has at least three cells */
} keima_flaw;

typedef struct keima_verdict {
    keima_flaw flaw; /* the first */
    size_t sound;    /* how many of the cells come before it */
    keima_cell cell; /* at fault; for a move, the one that it should lead to */
} keima_verdict;

/* Checks that at least one cell is a walk, as keima_find_walks() counts them, and as the
 * KEIMA_VERIFY_ flags demand. Unless they are null, from and to must be its ends. */
KEIMA_API keima_status keima_verify_walk(keima_solver *solver, keima_cells cells,
                                         const keima_cell *from, const keima_cell *to,
                                         unsigned flags, keima_verdict *verdict);

/* ---- Placements and covers ---- */

/* Both add a number of pieces like the mover to free cells, and list up to limit ways: as many as
 * fit in KEIMA_MAX_LISTED_CELLS, and always the same ones. The pieces are White unless the position
 * has a side, and safe is ignored. An infinite board is KEIMA_BAD_ARGUMENT. A piece whose captures
 * are lame is KEIMA_UNSUITED_PIECE, and keima_fault_cell() names it if it is an occupant. Some of
 * these problems would take years: set max_steps or interrupted. */

#define KEIMA_BEST_NUMBER (-1) /* the most that can be placed, or the fewest that cover */

enum {
    KEIMA_ARRANGE_COUNT = 1 /* without it, the count is null: a few ways are far easier to find */
};

typedef struct keima_arrangements {
    int64_t number;    /* as given, or the best; KEIMA_UNREACHABLE if no number has a way */
    const char *count; /* of all ways, in decimal; turned or mirrored ones count apart */
    size_t listed;
    keima_cells cells; /* the listed ways end to end, sorted, and each in cell order */
} keima_arrangements;

/* The ways to add them so that no piece attacks another, of either side. */
KEIMA_API keima_status keima_find_placements(keima_solver *solver, int64_t number, uint64_t limit,
                                             uint64_t modulus, unsigned flags,
                                             const keima_arrangements **placements);

/* The ways to add them so that every empty cell without a wall is attacked. The occupants help, and
 * one that does not attack just as the mover does is KEIMA_UNSUITED_PIECE. */
KEIMA_API keima_status keima_find_covers(keima_solver *solver, int64_t number, uint64_t limit,
                                         uint64_t modulus, unsigned flags,
                                         const keima_arrangements **covers);

/* ---- Games ---- */

/* A solver holds one game, of chess, of Chess960 or of Gliński's hexagonal chess. It is apart from
 * the placed position: neither changes the other. */

#define KEIMA_OPENING "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
#define KEIMA_GLINSKI_OPENING                                                                      \
    "b/qbk/n1b1n/r5r/ppppppppp/11/5P5/4P1P4/3P1B1P3/2P2B2P2/1PRNQBKNRP1 w - 0 1"

typedef enum keima_castling {
    /* Chess960's if the FEN gives a right by its file. Otherwise the standard, and a K, Q, k or q
     * that only Chess960 could honour is a fault. */
    KEIMA_CASTLING_BY_FEN,
    KEIMA_STANDARD_CASTLING, /* drops such a right, and a file is a fault */
    KEIMA_CHESS960
} keima_castling;

/* Starts a game from a whole FEN, on the 8x8 KEIMA_RECTANGLE or on Gliński's KEIMA_HEXAGON, whose
 * FEN has no castling field. Missing fields are "w - - 0 1", and a null text is the opening
 * position. A comment after ';' or '#' may follow, or EPD's operations, of which hmvc and fmvn
 * count. KEIMA_BAD_ARGUMENT comes with a fault. After an error the game is as it was. */
KEIMA_API keima_status keima_start_game(keima_solver *solver, keima_shape shape,
                                        keima_castling castling, const char *fen, size_t size,
                                        keima_fault *fault);

/* Makes any number of moves, each in UCI or SAN: "e2e4", "e4,e5,Nf3" or one game in PGN, whose
 * tags, numbers, comments, variations and result are passed over. If the text is malformed, a move
 * is illegal or ambiguous, or no game was started, KEIMA_BAD_ARGUMENT comes with a fault. After an
 * error the moves before it have been made. */
KEIMA_API keima_status keima_play(keima_solver *solver, const char *moves, size_t size,
                                  keima_fault *fault);

typedef struct keima_text {
    const char *at; /* within a text that the caller gave */
    size_t size;
} keima_text;

typedef struct keima_pgn {
    keima_text fen, variant; /* the values of those tags; null if the game lacks them */
    size_t size;             /* of the game's text; the next game begins there */
} keima_pgn;

/* Whether a text begins as PGN does: with tags, but not a FEN tag alone, or a numbered move. */
KEIMA_API bool keima_is_pgn(const char *text, size_t size);

/* Finds the first game of a text, without playing it. KEIMA_BAD_ARGUMENT comes with a fault, such
 * as a comment that never closes; the game then holds what stands before it. */
KEIMA_API keima_status keima_parse_pgn(const char *text, size_t size, keima_pgn *game,
                                       keima_fault *fault);

/* Castling is the king's move: to its rook's cell in Chess960, and otherwise to where it ends. */
typedef struct keima_move {
    keima_cell from, to;
    char name[15];  /* as keima_play() reads it */
    uint8_t length; /* of the name */
} keima_move;

typedef struct keima_moves {
    const keima_move *at;
    size_t count;
} keima_moves;

typedef struct keima_ply {
    keima_side side;
    int64_t move_number;
    keima_move move, san; /* a move that was played, in UCI and in SAN */
    const char *fen;      /* after it */
} keima_ply;

typedef struct keima_plies {
    const keima_ply *at;
    size_t count;
} keima_plies;

typedef enum keima_game_status {
    KEIMA_PLAYING,
    KEIMA_CHECKMATE,
    KEIMA_STALEMATE,
    KEIMA_DRAWN /* it still has its legal moves, and they may be played */
} keima_game_status;

typedef enum keima_draw {
    KEIMA_NO_DRAW,
    KEIMA_INSUFFICIENT_MATERIAL, /* never on hexagons; it and the next two end a game */
    KEIMA_FIVEFOLD_REPETITION,
    KEIMA_SEVENTY_FIVE_MOVES,
    KEIMA_THREEFOLD_REPETITION, /* this and the next may be claimed */
    KEIMA_FIFTY_MOVES
} keima_draw;

enum {
    KEIMA_LEGAL_FEN = 1,
    KEIMA_LEGAL_MOVES = 2,
    KEIMA_LEGAL_SAN = 4,
    KEIMA_LEGAL_STATUS = 8, /* and the draw */
    KEIMA_LEGAL_HISTORY = 16
};

/* The members from `fen` on are zero unless their flags ask for them. */
typedef struct keima_legal {
    keima_side turn;
    bool check;
    int64_t move_number;
    size_t played; /* the moves of both sides since the game was started */
    /* It has an en passant cell only if that capture is legal, and a castling right only if it can
     * be honoured; in Chess960, by its rook's file. */
    const char *fen;
    keima_moves moves; /* in UCI, in cell order of start, then of target; promotions as q r b n */
    keima_moves san;   /* the same in SAN */
    keima_game_status status;
    keima_draw draw;     /* the first that holds; none after mate or stalemate */
    keima_plies history; /* of up to KEIMA_MAX_LISTED_CELLS moves */
} keima_legal;

/* The state of the game and its legal moves: those that start on from, or all if that is null.
 * KEIMA_BAD_ARGUMENT if no game was started. */
KEIMA_API keima_status keima_find_legal(keima_solver *solver, const keima_cell *from,
                                        unsigned flags, const keima_legal **legal);

#ifdef __cplusplus
}
#endif

#endif
