/* A spreadsheet: a header that names parameters, and a question in each row. */
#ifndef SHEET_H
#define SHEET_H

#include "files/lines.h"
#include "files/suspects.h"

enum {
    MAX_SHEET_COLUMNS = 2 * PARAMETER_COUNT /* that mean something; lists may be repeated */
};

struct sheet_column {
    size_t place; /* among all the fields of a row */
    enum parameter parameter;
    bool is_row; /* a y that counts from the top */
};

struct sheet {
    struct span header;
    char separator;
    size_t field_count; /* of the header */
    size_t named_count; /* the same, without the empty ones at its end */
    size_t row_width;   /* the fields of the first row */
    size_t count, suspect_count;
    struct sheet_column columns[MAX_SHEET_COLUMNS];
    struct suspect suspects[MAX_SHEET_COLUMNS];
    parameter_set named;
    bool has_others;    /* columns that are ignored */
    bool ends_in_other; /* the last one is */
    bool may_be_title;  /* it is parted like prose, names nothing expected, or spans columns */
    bool is_plain;      /* it has just the expected columns, in order */
    bool lacks_quotes;  /* its rows are known to, so each is one line */
    bool is_doubtful;   /* it is to be refused, if it is the header */
    struct problem doubt;
};

/* False unless the line names the cells that the partial question lacks. */
bool sheet_read_header(struct sheet *sheet, struct span line, const struct question *partial,
                       const struct columns *expected);

/* Like lines_next(), but a quoted field may hold line ends. */
bool sheet_next_row(const struct sheet *sheet, struct lines *lines, struct span *row);

/* False unless the row has a field for each name. It then sets the width of all rows. */
bool sheet_take_first_row(struct sheet *sheet, struct span row);

/* Replaces the arguments by one row's values, and the parser's question by theirs. */
bool sheet_parse(const struct sheet *sheet, struct span row, struct question_parser *parser,
                 struct arguments *arguments, struct problem *problem);

/* Adds the names of the columns that are not used, percent-encoded and between commas. A long list
 * is cut short, and ends in an ellipsis. */
void sheet_list_ignored(const struct sheet *sheet, struct buffer *out);

#endif
