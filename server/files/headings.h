/* The words that may head a column, and what they mean. */
#ifndef HEADINGS_H
#define HEADINGS_H

#include "files/columns.h"

/* What a word does to the column under it. */
enum use {
    USE_NAME,        /* the column is the parameter */
    USE_OWN_NAME,    /* the same, but the word is too common in titles to tell of an order */
    USE_NEAR_NAME,   /* it may be the parameter, so it is refused rather than ignored */
    USE_IN_PATH,     /* it is refused, since the path names the piece */
    USE_ABOVE_FEN,   /* it is refused if it holds a FEN, and else ignored */
    USE_ABOVE_SIDE,  /* the same for a side */
    USE_ABOVE_START, /* the same for a cell, which a trip could only take as its first stop */
    USE_ABOVE_ENTRY, /* the same for an entry of the list before it; its heading is blank */
    USE_INITIAL,     /* it tells only of the order, as in sx,ex,sy,ey */
    USE_NONE
};

enum {
    MOST_TERM_WORDS = 24
};

struct term {
    enum parameter meaning; /* P_X and P_Y are halves of any cell */
    enum use use;
    const char *words[MOST_TERM_WORDS + 1]; /* ends with null */
};

/* The manual prints this table, row for row. */
extern const struct term vocabulary[];
extern const size_t vocabulary_size;

struct heading {
    enum parameter meaning; /* NO_PARAMETER for nothing */
    enum use use;
    enum parameter owner; /* of a half: P_FROM or P_TO, if the heading says which */
    bool is_row, is_xy;   /* the half is called row; it is called x or y */
    bool is_phrase;       /* such as "Start square", which a title may hold too */
};

static inline bool is_axis(enum parameter meaning) {
    return meaning == P_X || meaning == P_Y;
}

/* The line without the "# " that NumPy puts before a header. Before a tab, # heads a column. */
struct span header_text(struct span line);

/* In a header that counts from zero, x0 is the first cell's and x1 the second's. */
struct heading heading_read(struct span text, const struct route *route, bool counts_from_zero);
bool header_counts_from_zero(struct span line);

/* True for a line without digits, and for one whose only digits are in x1, y1, x2 and y2. */
bool is_all_words(struct span line);

/* False if such a line, or a comment, is a header that says that the columns have another order. */
bool header_agrees(struct span line, const struct columns *columns, enum notation notation);

#endif
