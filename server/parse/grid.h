/* Drawn boards: what each character means, how a text falls into rows, and the board that they
 * make. */
#ifndef GRID_H
#define GRID_H

#include "keima.h"
#include "schema/problem.h"

/* ---- Legends ---- */

/* A meaning is one of these, or a piece's letter. */
enum meaning {
    MEANS_FREE,
    MEANS_WALL,
    MEANS_AVOID,
    MEANS_FROM,
    MEANS_TO,
    MEANS_FROM_THEN_TO,
    MEANS_STOP,
    MEANS_UNKNOWN,
    MEANS_WIDE, /* a byte of a character beyond ASCII */
    /* These are no cells. */
    MEANS_BLANK,
    MEANS_COMMA,
    MEANS_NOTHING,
    MEANS_ROW_END
};

#define ROW_ENDS "\n\r/]" /* a legend can take some away, but add none */

enum {
    MAX_WIDE_CHARACTERS = 32
};

struct legend {
    uint8_t of_byte[256];
    size_t wide_count;
    struct {
        uint32_t character;
        uint8_t meaning;
    } wide[MAX_WIDE_CHARACTERS];
    bool has_stray_space; /* it names a space, but perhaps only by typing one after a comma */
};

/* The defaults, changed by the letters and then by the text; that may be empty. */
bool legend_read(struct legend *legend, struct span text, keima_letters letters,
                 struct problem *problem);

uint8_t legend_wide_meaning(const struct legend *legend, uint32_t character);

static inline bool means_cell(uint8_t meaning) {
    return meaning < MEANS_BLANK || meaning > MEANS_ROW_END;
}

/* ---- Rows ---- */

enum row_kind {
    ROW_OF_CELLS,
    ROW_BLANK, /* an empty line */
    ROW_NONE   /* the text has ended */
};

/* Gives the next row, and passes what ends it. Lines of brackets alone are passed over. */
enum row_kind grid_cut_row(struct span *rest, const struct legend *legend, struct span *row);

/* Cuts a drawing off a stream: so many rows, or with 0 all up to a blank line. Gives their number.
 */
int64_t grid_cut(struct span *rest, const struct legend *legend, int64_t height, struct span *grid);

struct row_cells {
    uint8_t *meanings; /* with room for one for each byte of the row */
    size_t count;
    bool is_parted; /* by spaces or commas */
    bool ends_in_comma;
    size_t size, final_blanks; /* of its text */
};

/* The number is the row's own, from 1 at the top, for messages. */
bool grid_read_row(struct span row, int64_t number, const struct legend *legend,
                   struct row_cells *cells, struct problem *problem);

/* ---- Boards ---- */

/* The caller gives the letters and the buffers; the occupants are added to. */
struct drawing {
    keima_letters letters;
    keima_board board;
    struct buffer *terrain;   /* as in keima_position */
    struct buffer *occupants; /* of keima_occupant */
    struct buffer *stops;     /* of keima_cell, in cell order */
    bool has_walls, has_terrain;
    size_t start_count, target_count;
    keima_cell starts[2], targets[2]; /* the first ones, as one reads */
};

bool grid_read(struct span text, const struct legend *legend, struct drawing *drawing,
               struct problem *problem);

#endif
