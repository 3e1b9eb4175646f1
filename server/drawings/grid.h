/* Drawn boards: what each character means, how a text falls into rows, and the board that they
 * make. */
#ifndef GRID_H
#define GRID_H

#include "keima.h"
#include "schema/problem.h"

/* ---- Legends: legend.c ---- */

/* A meaning is one of these, or a piece's letter. All below MEANS_UNKNOWN are known cells. */
enum meaning {
    MEANS_FREE,
    MEANS_WALL,
    MEANS_AVOID,
    MEANS_FROM,
    MEANS_TO,
    MEANS_FROM_THEN_TO,
    MEANS_STOP,
    MEANS_UNKNOWN = 0x80, /* so one bit tells all from here on */
    MEANS_WIDE,           /* a byte of a character beyond ASCII */
    /* These are no cells. */
    MEANS_BLANK,
    MEANS_COMMA,
    MEANS_NOTHING,
    MEANS_ROW_END
};

#define ROW_ENDS "\n\r/]}" /* a legend can take some away, but add none */

enum {
    MAX_WIDE_CHARACTERS = 32
};

struct legend {
    uint8_t of_byte[256];
    bool is_named[128]; /* by the text, which then wins over any other use of that character */
    size_t wide_count;
    struct {
        uint32_t character;
        uint8_t meaning;
    } wide[MAX_WIDE_CHARACTERS];
    bool has_stray_space; /* it names a space, but perhaps only by typing one after a comma */
};

/* The defaults, changed by the letters and then by the text; that may be empty. Fails on an entry
 * that cannot be read, and on a character with two meanings. */
bool legend_read(struct legend *legend, struct span text, keima_letters letters,
                 struct problem *problem);

uint8_t legend_wide_meaning(const struct legend *legend, uint32_t character);

/* Adds the signs that keima prints for an avoided cell and a stop. */
void legend_add_own_signs(struct legend *legend);

static inline bool legend_names(const struct legend *legend, char ascii) {
    return legend->is_named[(uint8_t)ascii];
}

static inline uint8_t meaning_at(const struct legend *legend, const char *at) {
    return legend->of_byte[(uint8_t)*at];
}

static inline bool means_cell(uint8_t meaning) {
    return meaning < MEANS_BLANK;
}

/* ---- Rows: rows.c ---- */

enum row_kind {
    ROW_OF_CELLS,
    ROW_BLANK, /* an empty line */
    ROW_NONE   /* the text has ended */
};

/* Where the blank is a cell, editors trim a row of blanks to an empty line. That is a row after the
 * first, for as long as a known height asks for more. */
static inline bool blank_is_row(const struct legend *legend, int64_t rows_so_far, int64_t height) {
    return legend_names(legend, ' ') && rows_so_far > 0 && rows_so_far < height;
}

/* A text that is being cut into rows. */
struct rows {
    struct span rest;
    const struct legend *legend;
    bool are_strings; /* it is within an array of strings, each of which is a row */
    bool are_wrapped; /* a row in brackets may run over several lines */
};

struct rows rows_of(struct span text, const struct legend *legend);

/* Gives the next row, and passes what ends it. Lines of brackets alone are passed over. */
enum row_kind rows_next(struct rows *rows, struct span *row);

/* Gives all up to the next row end, whatever it holds, and passes that end. */
struct span cut_drawn_line(struct span *rest, const struct legend *legend);

/* Cuts a drawing off a stream, and gives its height: all of a frame, or else so many rows, or with
 * 0 all up to a blank line. */
int64_t grid_cut(struct span *rest, const struct legend *legend, int64_t height, struct span *grid);

bool row_has_cell(struct span row, const struct legend *legend);

/* ---- Cells: rows.c ---- */

/* Whether commas, semicolons or tabs leave an empty cell before the row's last one. */
bool row_has_empty_cell(struct span row, const struct legend *legend);

/* The next run of cells that touch; empty at the end. */
struct span row_cut_word(struct span *rest, const struct legend *legend);

/* A whole number, perhaps negative, and perhaps written as 5., 5.0 or 5e+00. */
bool word_to_number(struct span word, int64_t *number);

struct row_cells {
    uint8_t *meanings; /* with room for one for each byte of the row, and one more */
    size_t count;
    bool is_parted; /* by spaces or commas */
    bool ends_in_comma;
    size_t size, final_blanks; /* of its text */
};

/* The number is the row's own, from 1 at the top, for messages. Fails on a character that means
 * nothing, and on spacing that leaves it unclear what the cells are. */
bool grid_read_row(struct span row, int64_t number, const struct legend *legend,
                   struct row_cells *cells, struct problem *problem);

/* The same for a row in which bars part the cells. A blank between them is a free cell. */
bool grid_read_boxes(struct span row, int64_t number, const struct legend *legend,
                     struct row_cells *cells, struct problem *problem);

/* ---- The frame of +, - and | that chess programs print round a board: frame.c ---- */

/* A run of labels, as one reads them. The letter a counts as 1. */
struct labels {
    int64_t count, first, last, step;
    bool are_letters;
    bool are_uneven; /* their steps differ, or two for one place do */
};

struct framed_board {
    struct span body; /* from its first row to its last */
    int64_t height;
    struct labels files, ranks;
    bool has_inner_rules;
    bool is_own;                   /* it is open at the top and on the right, as keima prints it */
    bool flips_files, flips_ranks; /* they run the other way; see frame_find_flips() */
};

/* If the text begins with a framed board, passes it, with what its program prints around it.
 * If not, the frame has a height of 0. */
bool frame_cut(struct span *rest, const struct legend *legend, struct framed_board *frame);

/* What stands between the outer bars of the body's next row. */
struct span frame_cut_row(struct span *body, const struct legend *legend);

/* Finds which way the labels run. With counts_from_top, they may number rows rather than ranks.
 * Fails if they fit no whole board, or number rows against the notation. */
bool frame_find_flips(struct framed_board *frame, bool counts_from_top, struct problem *problem);

/* ---- Boards: grid.c ---- */

/* The caller gives the first four members and the buffers; the occupants are added to. */
struct drawing {
    keima_letters letters;
    bool counts_from_top;              /* the question's notation does */
    int64_t given_width, given_height; /* by the question; else 0 */
    keima_board board;
    struct buffer *terrain;   /* as in keima_position */
    struct buffer *occupants; /* of keima_occupant */
    struct buffer *stops;     /* of keima_cell, in cell order */
    bool has_walls, has_terrain;
    size_t start_count, target_count;
    keima_cell starts[2], targets[2]; /* the first ones, as one reads */
};

/* Fails if the text is not one whole board, holds a character that means nothing, or passes a
 * limit. */
bool grid_read(struct span text, const struct legend *legend, struct drawing *drawing,
               struct problem *problem);

#endif
