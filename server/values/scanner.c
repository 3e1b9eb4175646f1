/* Scanning cells, pieces and words out of a list. What stands between two items is their gap, and
 * the kinds of separator in it decide whether the items can be told apart. */
#include "values/scanner.h"

#include "base/text.h"

/* Kinds of character, as bits, so that a gap between items is the set of kinds in it. */
enum {
    SPACE = 1 << 0,
    QUOTE = 1 << 1,
    OPEN = 1 << 2,
    CLOSE = 1 << 3,
    COMMA = 1 << 4,
    SEMICOLON = 1 << 5,
    DASH = 1 << 6,
    TWO_MARKS = 1 << 7, /* only in gaps */
    STRAY_CLOSE = 1 << 8,
    MARK = COMMA | SEMICOLON | DASH
};

static const unsigned char separators[128] = {
    [' '] = SPACE, ['\t'] = SPACE, ['\r'] = SPACE,    ['\n'] = SPACE, ['"'] = QUOTE, ['\''] = QUOTE,
    ['`'] = QUOTE, ['('] = OPEN,   ['['] = OPEN,      ['{'] = OPEN,   [')'] = CLOSE, [']'] = CLOSE,
    ['}'] = CLOSE, [','] = COMMA,  [';'] = SEMICOLON, ['-'] = DASH,
};

/* What keyboards and word processors put in place of ASCII. */
static const struct {
    uint32_t character;
    char ascii;
} look_alikes[] = {
    {0x00A0, ' '}, {0x2007, ' '}, {0x2009, ' '}, {0x202F, ' '}, {0xFEFF, ' '}, /* spaces */
    {0x2018, '"'}, {0x2019, '"'}, {0x201C, '"'}, {0x201D, '"'}, {0x201E, '"'}, /* quotes */
    {0x00AB, '"'}, {0x00BB, '"'},                                              /* guillemets */
    {0x2011, '-'}, {0x2013, '-'}, {0x2014, '-'}, {0x2212, '-'},                /* dashes, minus */
    {0x0430, 'a'}, {0x0441, 'c'}, {0x0435, 'e'},                               /* Cyrillic */
    {0x0410, 'a'}, {0x0421, 'c'}, {0x0415, 'e'},
};

struct glyph {
    char ascii; /* '?' for a character that stands for none, '\0' at the end */
    unsigned char size;
};

static struct glyph fold_to_ascii(struct span text) {
    uint32_t character;
    size_t size = utf8_decode(text, &character);
    for (size_t i = 0; size > 0 && i < sizeof look_alikes / sizeof *look_alikes; i++) {
        if (look_alikes[i].character == character) {
            return (struct glyph){look_alikes[i].ascii, (unsigned char)size};
        }
    }
    return (struct glyph){'?', 1};
}

static inline struct glyph peek(const struct scanner *scanner) {
    if (scanner->at == scanner->end) {
        return (struct glyph){'\0', 0};
    }
    return (unsigned char)*scanner->at < 0x80
               ? (struct glyph){*scanner->at, 1}
               : fold_to_ascii(span_between(scanner->at, scanner->end));
}

static unsigned kind_of(struct glyph glyph) {
    return separators[(unsigned char)glyph.ascii];
}

/* Passes the separators. A dash before a digit is a minus sign, and stays. */
static inline unsigned skip_gap(struct scanner *scanner) {
    unsigned gap = 0;
    for (;;) {
        struct glyph glyph = peek(scanner);
        unsigned kind = kind_of(glyph);
        const char *next = scanner->at + glyph.size;
        if (kind == 0 || (kind == DASH && next != scanner->end && is_digit(*next))) {
            return gap;
        }
        if (kind != SPACE) {
            scanner->open_brackets += (kind == OPEN) - (kind == CLOSE);
            gap |= ((kind & MARK) != 0 && (gap & MARK) != 0 ? TWO_MARKS : 0) |
                   (scanner->open_brackets < 0 ? STRAY_CLOSE : 0);
        }
        gap |= kind;
        scanner->at += glyph.size;
    }
}

static enum scan reject(struct scanner *scanner, const char *fault) {
    scanner->fault = fault;
    return SCAN_BAD;
}

/* Moves to the next item, and checks that what was passed may stand before it. */
static inline enum scan begin_item(struct scanner *scanner, bool may_be_name, unsigned *gap) {
    *gap = skip_gap(scanner);
    const bool ended = scanner->at == scanner->end;
    const bool is_name = may_be_name && is_letter(peek(scanner).ascii);
    const bool between_names = is_name && scanner->after == AFTER_NAME;
    const bool first = scanner->after == AFTER_NOTHING;
    if ((*gap & STRAY_CLOSE) != 0 || (ended && scanner->open_brackets != 0)) {
        return reject(scanner, "its brackets do not pair up");
    }
    if ((*gap & DASH) != 0 && !between_names) {
        return reject(scanner, "a dash may only stand between two named cells");
    }
    if (ended) {
        return SCAN_END;
    }
    if ((*gap & (first ? MARK : TWO_MARKS)) != 0) {
        return reject(scanner, "a value is missing before a separator");
    }
    if (*gap == 0 && !first && !between_names) {
        return reject(scanner, peek(scanner).ascii == '-'
                                   ? "a dash may only stand between two named cells"
                                   : "something is attached to a cell");
    }
    scanner->after = is_name ? AFTER_NAME : AFTER_OTHER;
    return SCAN_FOUND;
}

static bool take_signed(struct scanner *scanner, int64_t *number) {
    struct glyph sign = peek(scanner);
    bool negative = sign.ascii == '-';
    scanner->at += negative ? sign.size : 0;
    const char *start = scanner->at;
    scanner->at = read_whole(start, scanner->end, number);
    *number = negative ? -*number : *number;
    return scanner->at != start;
}

/* Takes a letter and a rank, with any spaces between them; or else the name of a corner. */
static enum scan take_name(struct scanner *scanner, struct written_cell *cell) {
    const char *const start = scanner->at;
    struct glyph glyph = peek(scanner);
    *cell = (struct written_cell){.letter = glyph.ascii};
    do {
        scanner->at += glyph.size;
        glyph = peek(scanner);
    } while (kind_of(glyph) == SPACE);
    const char *const rank = scanner->at;
    scanner->at = read_digits(rank, scanner->end, &cell->y);
    if (scanner->at != rank) {
        return SCAN_FOUND;
    }
    scanner->at = start;
    static const char *const names[] = {"bottom-left", "bottom-right", "top-left", "top-right"};
    for (int i = 0; i < 4; i++) {
        if (starts_ignoring_case(scanner_rest(scanner), names[i])) {
            *cell = (struct written_cell){CORNER, i % 2, i / 2};
            scanner->at += strlen(names[i]);
            scanner->after = AFTER_OTHER;
            return SCAN_FOUND;
        }
    }
    return reject(scanner, "a name is one letter and a rank number");
}

enum scan scan_cell(struct scanner *scanner, struct written_cell *cell) {
    unsigned gap;
    enum scan result = begin_item(scanner, true, &gap);
    if (result != SCAN_FOUND) {
        return result;
    }
    if (scanner->after == AFTER_NAME) {
        return take_name(scanner, cell);
    }
    cell->letter = '\0';
    if (!take_signed(scanner, &cell->x)) {
        return reject(scanner, "a cell begins with a letter or a number");
    }
    if (scanner->single_numbers) {
        cell->y = 0;
        return SCAN_FOUND;
    }
    unsigned joint = skip_gap(scanner);
    if ((joint & TWO_MARKS) != 0 && scanner->at != scanner->end) {
        return reject(scanner, "a value is missing before a separator");
    }
    if (joint == 0 || (joint & (OPEN | CLOSE | DASH)) != 0 || !take_signed(scanner, &cell->y)) {
        return reject(scanner, "whole numbers must come in pairs, x and y");
    }
    /* Pairs without brackets must all be joined alike, or 1,2,3;4 would pass for two cells. */
    if ((gap & OPEN) == 0) {
        joint |= SPACE;
        if (scanner->pair_joint != 0 && scanner->pair_joint != joint) {
            return reject(scanner, "its separators leave it unclear which numbers make a cell");
        }
        scanner->pair_joint = joint;
    }
    return SCAN_FOUND;
}

enum scan scan_piece(struct scanner *scanner, char *letter, struct written_cell *cell) {
    unsigned gap;
    const enum scan result = begin_item(scanner, true, &gap);
    if (result != SCAN_FOUND) {
        return result;
    }
    *letter = *scanner->at++;
    gap = skip_gap(scanner);
    if (!is_letter(*letter) || (gap & (TWO_MARKS | DASH)) != 0 || scanner->at == scanner->end) {
        return reject(scanner, "a piece is a letter and a cell");
    }
    scanner->after = AFTER_NOTHING;
    return scan_cell(scanner, cell);
}

bool scan_colon(struct scanner *scanner) {
    struct scanner ahead = *scanner;
    if ((skip_gap(&ahead) & (MARK | OPEN | STRAY_CLOSE)) != 0 || peek(&ahead).ascii != ':') {
        return false;
    }
    *scanner = ahead;
    scanner->at++;
    scanner->after = AFTER_NOTHING;
    return true;
}

bool scan_letter_and_colon(struct scanner *scanner, char *letter) {
    struct scanner ahead = *scanner;
    if (scan_rest(&ahead) != SCAN_FOUND) {
        return false;
    }
    *letter = *ahead.at++;
    if (!is_letter(*letter) || !scan_colon(&ahead)) {
        return false;
    }
    *scanner = ahead;
    return true;
}

enum scan scan_word(struct scanner *scanner, struct span *word) {
    unsigned gap;
    enum scan result = begin_item(scanner, false, &gap);
    const char *start = scanner->at;
    while (scanner->at != scanner->end && (kind_of(peek(scanner)) & ~(unsigned)DASH) == 0) {
        scanner->at += peek(scanner).size;
    }
    *word = span_between(start, scanner->at);
    return result;
}

void scan_closing_marks(struct scanner *scanner) {
    for (;;) {
        const struct glyph glyph = peek(scanner);
        const bool closes = kind_of(glyph) == CLOSE && scanner->open_brackets > 0;
        if (!closes && kind_of(glyph) != QUOTE) {
            return;
        }
        scanner->open_brackets -= closes;
        scanner->at += glyph.size;
    }
}

const char *scanner_item_start(const struct scanner *scanner) {
    struct scanner ahead = *scanner;
    while ((kind_of(peek(&ahead)) & (SPACE | COMMA | SEMICOLON)) != 0) {
        ahead.at += peek(&ahead).size;
    }
    return ahead.at;
}

enum scan scan_tail(struct scanner *scanner, struct span *tail) {
    struct scanner ahead = *scanner;
    const enum scan result = scan_rest(&ahead);
    if (result != SCAN_FOUND) {
        *scanner = ahead;
        return result;
    }
    while (scanner->at != ahead.at && kind_of(peek(scanner)) != OPEN) {
        scanner->open_brackets -= kind_of(peek(scanner)) == CLOSE;
        scanner->at += peek(scanner).size;
    }
    /* Brackets around the whole line close at its end. */
    *tail = span_trim(scanner_rest(scanner));
    for (; scanner->open_brackets > 0; scanner->open_brackets--) {
        while (tail->size > 0 && strchr(" \t,;\"'", tail->at[tail->size - 1]) != NULL) {
            tail->size--;
        }
        if (tail->size == 0 || strchr(")]}", tail->at[--tail->size]) == NULL) {
            return reject(scanner, "its brackets do not pair up");
        }
    }
    scanner->at = scanner->end;
    return SCAN_FOUND;
}

enum scan scan_rest(struct scanner *scanner) {
    unsigned gap;
    return begin_item(scanner, true, &gap);
}
