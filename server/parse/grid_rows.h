/* The rows of a drawn board, and the cells of a row. */
#ifndef GRID_ROWS_H
#define GRID_ROWS_H

#include "parse/legend.h"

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

#endif
