/* The lines of a file that hold something. */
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

#endif
