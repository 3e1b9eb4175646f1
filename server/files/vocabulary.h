/* The words that may head a column, and how a heading is split into them. */
#ifndef VOCABULARY_H
#define VOCABULARY_H

#include "files/columns.h"

#define NUMBERED_HALVES (ONLY(P_X1) | ONLY(P_Y1) | ONLY(P_X2) | ONLY(P_Y2))

/* What a word does to the column under it. */
enum use {
    USE_NAME,        /* the column is the parameter */
    USE_OWN_NAME,    /* the same, but the word is too common in titles to tell of an order */
    USE_NEAR_NAME,   /* it may be the parameter, so it is refused rather than ignored */
    USE_IN_PATH,     /* it is refused, since the path names the piece */
    USE_ABOVE_FEN,   /* it is refused if it holds a FEN, and else ignored */
    USE_ABOVE_SIDE,  /* the same for a side */
    USE_ABOVE_START, /* the same for a cell, which a trip could only take as its first stop */
    USE_ABOVE_CELL,  /* the same for a cell, where the question would go without its from or to */
    USE_ABOVE_ENTRY, /* the same for an entry of the list before it; its heading is blank */
    USE_INITIAL,     /* it tells only of the order, as in sx,ex,sy,ey */
    USE_NONE
};

enum {
    MOST_TERM_WORDS = 24,
    MOST_WORDS = 16 /* of a heading; any more are not looked at */
};

struct term {
    enum parameter meaning; /* P_X and P_Y stand for the coordinates of any cell */
    enum use use;
    const char *words[MOST_TERM_WORDS + 1]; /* ends with null */
};

/* The manual prints this table, row for row. */
extern const struct term vocabulary[];
extern const size_t vocabulary_size;

struct word {
    struct span text;
    enum parameter meaning;
    enum use use;
    bool is_known;
};

struct word word_look_up(struct span text);

/* What parts a heading's first word from the next, from the surest to the least sure. */
enum parting {
    BY_MARKS,    /* start_x, "Start square" */
    BY_CAPITALS, /* startX */
    BY_NOTHING,  /* startx */
    BY_LETTERS   /* sx */
};

struct words {
    enum parting parting;
    size_t count;
    size_t known; /* those in the vocabulary, but for initials */
    struct word at[MOST_WORDS];
};

void words_split(struct span heading, struct words *words);

static inline bool is_axis(enum parameter meaning) {
    return meaning == P_X || meaning == P_Y;
}

static inline bool is_end(enum parameter meaning) {
    return meaning == P_FROM || meaning == P_TO;
}

#endif
