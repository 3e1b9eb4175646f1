/* A line that names the columns under it, and the rows that are read by it. */
#ifndef HEADER_H
#define HEADER_H

#include "files/columns.h"

enum {
    MAX_HEADINGS = 4096
};

enum column_use {
    COLUMN_UNKNOWN, /* it is passed over only if its values are harmless */
    COLUMN_LABEL,   /* it is passed over */
    COLUMN_VALUE,
    COLUMN_ROW,    /* a y that counts from the top */
    COLUMN_REFUSED /* it is unknown, and holds what could change an answer */
};

struct header {
    struct span text;
    char separator;
    size_t field_count;
    size_t least_fields; /* of a row, which may leave out the blank headings at the end */
    struct {
        uint8_t use, parameter;
    } columns[MAX_HEADINGS];
    struct columns named;              /* in order, and each once */
    size_t unknown_count, label_count; /* blank headings are not counted */
    bool has_unknown;                  /* blank ones too */
    bool has_other_inside;             /* one of those stands before a named column */
    bool has_xy;                       /* a coordinate is called x or y */
    bool has_odd_half;                 /* a coordinate is alone, or a rank stands before its file */
    bool has_fault;                    /* no row can be read by it */
    struct problem fault;
    /* Of the latest row: what it gives, whether it has cells in numbers, and what is still open. */
    parameter_set given, open;
    bool is_numeric;
};

/* Reads a line as a header. False unless it names what the query's part of a question lacks, or
 * some parameter if that, with columns, lacks nothing. The names to ignore stand between commas. */
bool header_read(struct header *header, struct span line, const struct question *partial,
                 struct span ignored);

/* Whether the row has a field for each heading, and no value past them. With a question, each
 * field must also look like a value of its parameter. */
bool header_fits(const struct header *header, struct span row, const struct question *question);

/* Replaces the arguments by one row's values. */
bool header_fill(const struct header *header, struct span row, struct arguments *arguments,
                 struct problem *problem);

/* Marks the unknown columns in which the row has something that could change the question's answer.
 * True if there is one. */
bool header_mark_refused(struct header *header, struct span row, const struct question *question);

/* Names the marked columns, and how to ignore them. Returns false. */
bool fail_for_refused(const struct header *header, struct span ignored, struct problem *problem);

#endif
