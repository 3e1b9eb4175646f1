#include "files/headings.h"

enum {
    MOST_WORDS = 3,   /* that are looked at; no heading that is understood has as many */
    SHORTEST_SLIP = 4 /* shorter names are one slip from too many words */
};

enum use {
    NAMES,    /* the column is the parameter */
    RESEMBLES /* it may be, so that it would be wrong to ignore it */
};

struct term {
    const char *word;
    enum parameter meaning;
    enum use use;
};

/* Each parameter also goes by its own name. */
/* clang-format off */
static const struct term vocabulary[] = {
    {"from", P_FROM, NAMES}, {"start", P_FROM, NAMES}, {"source", P_FROM, NAMES},
    {"src", P_FROM, NAMES}, {"origin", P_FROM, NAMES},
    {"to", P_TO, NAMES}, {"end", P_TO, NAMES}, {"target", P_TO, NAMES}, {"goal", P_TO, NAMES},
    {"destination", P_TO, NAMES}, {"dest", P_TO, NAMES}, {"dst", P_TO, NAMES},
    {"finish", P_TO, NAMES},
    {"cell", P_CELL, NAMES}, {"square", P_CELL, NAMES}, {"leap", P_LEAP, NAMES},
    {"board", P_BOARD, NAMES}, {"size", P_BOARD, NAMES}, {"n", P_BOARD, NAMES},
    {"width", P_WIDTH, NAMES}, {"w", P_WIDTH, NAMES},
    {"height", P_HEIGHT, NAMES}, {"h", P_HEIGHT, NAMES},
    {"x", P_X, NAMES}, {"file", P_X, NAMES}, {"col", P_X, NAMES}, {"column", P_X, NAMES},
    {"y", P_Y, NAMES}, {"rank", P_Y, NAMES}, {"row", P_Y, NAMES},
    {"x1", P_X1, NAMES}, {"y1", P_Y1, NAMES}, {"x2", P_X2, NAMES}, {"y2", P_Y2, NAMES},
    {"obstacle", P_BLOCKED, RESEMBLES}, {"obstacles", P_BLOCKED, RESEMBLES},
    {"wall", P_BLOCKED, RESEMBLES}, {"walls", P_BLOCKED, RESEMBLES},
    {"cols", P_WIDTH, RESEMBLES}, {"columns", P_WIDTH, RESEMBLES}, {"files", P_WIDTH, RESEMBLES},
    {"rows", P_HEIGHT, RESEMBLES}, {"ranks", P_HEIGHT, RESEMBLES}, {"m", P_HEIGHT, RESEMBLES},
};
/* clang-format on */

static enum parameter look_up(struct span word, enum use use) {
    for (size_t i = 0; i < sizeof vocabulary / sizeof *vocabulary; i++) {
        if (vocabulary[i].use == use && span_is_word(word, vocabulary[i].word)) {
            return vocabulary[i].meaning;
        }
    }
    return NO_PARAMETER;
}

struct words {
    size_t count;
    struct span text[MOST_WORDS];
    enum parameter meaning[MOST_WORDS];
};

static struct words words_of(struct span text) {
    struct words words = {0};
    for (size_t i = 0; i < MOST_WORDS; i++) {
        words.text[i] = span_cut_word(&text);
        words.meaning[i] = look_up(words.text[i], NAMES);
        words.count += words.text[i].size > 0;
    }
    return words;
}

static bool is_end(enum parameter meaning) {
    return meaning == P_FROM || meaning == P_TO;
}

static struct heading half_of(struct span axis, enum parameter owner) {
    const enum parameter meaning = look_up(axis, NAMES);
    return (struct heading){meaning == P_X || meaning == P_Y ? meaning : NO_PARAMETER, owner,
                            .is_row = span_is_word(axis, "row"), .is_xy = axis.size == 1};
}

/* A heading such as x, start_col, row2 or r1. */
static struct heading read_half(const struct words *words, bool counts_from_zero) {
    if (words->count == 2 && is_end(words->meaning[0])) {
        return half_of(words->text[1], words->meaning[0]);
    }
    if (words->count == 2 && is_end(words->meaning[1])) {
        return half_of(words->text[0], words->meaning[1]);
    }
    if (words->count != 1) {
        return (struct heading){.meaning = NO_PARAMETER};
    }
    struct span axis = words->text[0];
    const int number = axis.at[--axis.size] - '0' + counts_from_zero;
    if (number != 1 && number != 2) {
        return half_of(words->text[0], NO_PARAMETER);
    }
    if (span_is_word(axis, "r") || span_is_word(axis, "c")) {
        axis = span_of(span_is_word(axis, "r") ? "row" : "col");
    }
    return half_of(axis, number == 1 ? P_FROM : P_TO);
}

/* A slip keeps the first letter: "case" is no slip for "base". */
static bool is_slip(struct span word, const char *name) {
    return strlen(name) >= SHORTEST_SLIP && (word.at[0] | 0x20) == name[0] &&
           span_edits(word, name) <= 1;
}

/* For a heading such as obstacles, blockd or "board size". */
static enum parameter parameter_resembled(const struct words *words, parameter_set columns) {
    const struct span first = words->text[0];
    if (words->count != 1) {
        return parameter_called(first, columns & ~set_on_topic(columns, TOPIC_QUESTION));
    }
    if (set_has(columns, look_up(first, RESEMBLES))) {
        return look_up(first, RESEMBLES);
    }
    FOR_EACH_PARAMETER(each, columns) {
        if (is_slip(first, parameter_name(each))) {
            return each;
        }
    }
    return NO_PARAMETER;
}

struct heading heading_read(struct span text, const struct route *route, bool counts_from_zero) {
    const struct words words = words_of(text);
    const struct heading half = read_half(&words, counts_from_zero);
    if (half.meaning != NO_PARAMETER) {
        return half;
    }
    if (words.count == 2 && is_end(words.meaning[0]) && words.meaning[1] == P_CELL) {
        return (struct heading){words.meaning[0], .is_phrase = true};
    }
    enum parameter meaning = parameter_called(text, route->columns);
    if (meaning == NO_PARAMETER && words.text[0].size == text.size) {
        meaning = words.meaning[0];
    }
    if (meaning == P_CELL && (route->columns & (ONLY(P_CELL) | ONLY(P_TO))) == 0) {
        meaning = P_FROM;
    }
    if (meaning != NO_PARAMETER) {
        return (struct heading){.meaning = meaning};
    }
    meaning = parameter_resembled(&words, route->columns);
    return (struct heading){meaning, .is_doubtful = meaning != NO_PARAMETER};
}

/* ---- Whole lines ---- */

bool header_counts_from_zero(struct span line) {
    for (struct span word; (word = span_cut_word(&line)).size > 0;) {
        if (span_is_word(word, "x0") || span_is_word(word, "r0")) {
            return true;
        }
    }
    return false;
}

static bool has_digit(struct span word) {
    for (size_t i = 0; i < word.size; i++) {
        if (is_digit(word.at[i])) {
            return true;
        }
    }
    return false;
}

bool is_all_words(struct span line) {
    const parameter_set all_four = ONLY(P_X1) | ONLY(P_Y1) | ONLY(P_X2) | ONLY(P_Y2);
    parameter_set numbered = 0;
    for (struct span word; (word = span_cut_word(&line)).size > 0 && (numbered & ~all_four) == 0;) {
        numbered |= has_digit(word) ? ONLY(look_up(word, NAMES)) : 0;
    }
    return numbered == 0 || numbered == all_four;
}

bool header_agrees(struct span line, const struct columns *columns) {
    const bool has_fields = span_has(line, ',') || span_has(line, ';') || span_has(line, '\t');
    bool in_order = true;
    bool y_is_next = false;
    size_t reached = 0;
    for (struct span word; (word = span_cut_word(&line)).size > 0;) {
        enum parameter meaning = look_up(word, NAMES);
        if (meaning == NO_PARAMETER && !has_fields) {
            return true; /* prose: a title */
        }
        for (size_t i = 0; i < COORDINATE_PAIR_COUNT; i++) {
            const struct coordinate_pair *pair = &coordinate_pairs[i];
            if (meaning == pair->x || meaning == pair->y) {
                in_order = in_order && y_is_next == (meaning == pair->y);
                y_is_next = !y_is_next;
                meaning = pair->x == P_X ? NO_PARAMETER : set_first(pair->cells);
            }
        }
        while (set_has(columns->set, meaning) && in_order && columns->order[reached] != meaning) {
            in_order = ++reached < columns->count;
        }
    }
    return in_order;
}
