/* The one reader of cells as people write them. It knows nothing of boards. */
#ifndef SCANNER_H
#define SCANNER_H

#include "base/span.h"

enum scan {
    SCAN_FOUND,
    SCAN_END, /* nothing but separators was left */
    SCAN_BAD
};

/* In place of a file's letter. Then x is 1 for the right edge and y for the top, and else 0. */
#define CORNER '^'

struct written_cell {
    char letter;  /* '\0' when it is written in numbers */
    int64_t x, y; /* as they stand; a name's rank is y, and a single number x */
};

struct scanner {
    const char *at, *end;
    const char *fault;   /* after SCAN_BAD: what was wrong, as a clause */
    bool single_numbers; /* a cell in numbers is one number rather than two */
    int64_t open_brackets;
    enum {
        AFTER_NOTHING,
        AFTER_NAME,
        AFTER_OTHER
    } after;
    unsigned pair_joint; /* what stood inside the previous bare x,y */
};

static inline struct scanner scanner_of(struct span text) {
    return (struct scanner){.at = text.at, .end = text.at + text.size};
}

static inline struct span scanner_rest(const struct scanner *scanner) {
    return span_between(scanner->at, scanner->end);
}

enum scan scan_cell(struct scanner *scanner, struct written_cell *cell);

/* A letter and a cell, such as Ke1 or "n 5 4". */
enum scan scan_piece(struct scanner *scanner, char *letter, struct written_cell *cell);

/* After a cell: passes a colon if one follows, so that the other corner of a range is next. */
bool scan_colon(struct scanner *scanner);

/* Passes the Q: of Q:a1,b5 or of Q:queen, if that is next. */
bool scan_letter_and_colon(struct scanner *scanner, char *letter);

/* Everything up to the next separator, such as 8x8 or 12. */
enum scan scan_word(struct scanner *scanner, struct span *word);

/* For a reader that takes a stream apart between items: passes the quotes and brackets that close
 * the latest one, and finds where the next one's own text begins. */
void scan_closing_marks(struct scanner *scanner);
const char *scanner_item_start(const struct scanner *scanner);

/* All the items that are left, as a text that can be scanned on its own. */
enum scan scan_tail(struct scanner *scanner, struct span *tail);

/* SCAN_END if no item is left, as it should be at the end of a value or a line. */
enum scan scan_rest(struct scanner *scanner);

#endif
