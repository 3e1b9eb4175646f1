/* The fields of a spreadsheet's row, quoted or not. They are borrowed, so a doubled quote stays. */
#ifndef CSV_H
#define CSV_H

#include "base/span.h"

struct csv_row {
    struct span rest; /* may go on past the row's end */
    char separator;   /* a space stands for any run of blanks */
    bool ended;
    bool is_torn; /* a quote was never closed */
};

/* The first of tab, semicolon, comma and bar that the line has; else a space. */
char csv_separator(struct span header);

/* Gives the next field, trimmed; false after the last. The rest then begins with the line end. */
bool csv_next_field(struct csv_row *row, struct span *field);

#endif
