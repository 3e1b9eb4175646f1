/* What each character of a drawn board means. */
#ifndef LEGEND_H
#define LEGEND_H

#include "schema/problem.h"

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

/* The defaults, changed by the text; that may be empty. */
bool legend_read(struct legend *legend, struct span text, struct problem *problem);

uint8_t legend_wide_meaning(const struct legend *legend, uint32_t character);

static inline bool means_cell(uint8_t meaning) {
    return meaning < MEANS_BLANK || meaning > MEANS_ROW_END;
}

#endif
