/* Cutting a file into the lines that hold something, and a row into its fields. */
#ifndef LINES_H
#define LINES_H

#include "base/span.h"

struct lines {
    struct span rest;
    size_t number;     /* of the line given last, from 1 */
    struct span until; /* the line that ends the file early; may be empty */
    bool are_fens;     /* so they may have the comments of such files */
};

/* Passes empty rows and comments; empty at the end. */
struct span lines_take(struct lines *lines);

/* The same, for a loop; at the end it is false and leaves the line alone. */
static inline bool lines_next(struct lines *lines, struct span *line) {
    const struct span next = lines_take(lines);
    if (next.size > 0) {
        *line = next;
    }
    return next.size > 0;
}

bool lines_next_or_comment(struct lines *lines, struct span *line);
bool is_comment(struct span line);

/* Files of FENs mark their comments in more ways, with which no FEN can begin. */
static inline bool is_fen_comment(struct span line) {
    return span_starts_with(line, "#") || span_starts_with(line, "%");
}

/* Whether it has nothing but blanks and separators, as a spreadsheet's empty row has. */
bool line_is_empty(struct span line);

/* Whether it is that line, but for letter case and separators. No line is an empty one. */
bool line_matches(struct span line, struct span wanted);

/* The only word of a line, or nothing. */
struct span lone_word(struct span line);

size_t count_line_ends(struct span text);

/* ---- The fields of a spreadsheet's row. They are borrowed, so a doubled quote stays ---- */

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
