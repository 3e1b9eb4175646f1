#include "files/vocabulary.h"

enum {
    LONGEST_JOINED = 24 /* of two words that run together */
};

/* A parameter that is not here goes by its exact name alone. The table is closed, because each new
 * word would break the files that have an ignored column of that name. */
/* clang-format off */
const struct term vocabulary[] = {
    {P_FROM, USE_NAME, {"from", "start", "source", "src", "origin"}},
    {P_TO, USE_NAME, {"to", "end", "target", "destination", "dest", "dst", "finish", "goal"}},
    {P_CELL, USE_NAME, {"cell", "square"}},
    {P_BOARD, USE_NAME, {"board", "size", "n"}},
    {P_WIDTH, USE_NAME, {"width", "w"}},
    {P_HEIGHT, USE_NAME, {"height", "h"}},
    {P_LEAP, USE_NAME, {"leap"}},
    {P_X, USE_NAME, {"x", "file", "col", "column"}},
    {P_Y, USE_NAME, {"y", "rank", "row"}},
    {NO_PARAMETER, USE_OWN_NAME, {"stops", "within", "limit", "closed", "revisit", "ordered", "by",
        "fen", "grid", "pieces", "blocked", "avoid", "side", "safe", "betza", "jumps", "base",
        "notation", "legend", "orientation", "pixels", "coordinates", "marks", "arrows"}},
    {P_BLOCKED, USE_NEAR_NAME, {"obstacle", "obstacles", "wall", "walls", "forbidden"}},
    {P_BOARD, USE_NEAR_NAME, {"dimension", "dimensions"}},
    {P_WIDTH, USE_NEAR_NAME, {"cols", "columns", "files"}},
    {P_HEIGHT, USE_NEAR_NAME, {"rows", "ranks", "m"}},
    {P_PIECES, USE_IN_PATH, {"piece"}},
    {P_FEN, USE_ABOVE_FEN, {"position", "epd"}},
    {P_SIDE, USE_ABOVE_SIDE, {"colour", "color", "player", "turn"}},
    {NO_PARAMETER, USE_NONE, {"cells", "squares", "move"}},
    {P_FROM, USE_INITIAL, {"s"}},
    {P_TO, USE_INITIAL, {"e", "t"}},
    {P_X, USE_INITIAL, {"c"}},
    {P_Y, USE_INITIAL, {"r"}},
};
/* clang-format on */

const size_t vocabulary_size = sizeof vocabulary / sizeof *vocabulary;

struct word word_look_up(struct span text) {
    const enum parameter half = parameter_called(text, NUMBERED_HALVES);
    if (half != NO_PARAMETER) {
        return (struct word){text, half, USE_NAME, true};
    }
    for (const struct term *term = vocabulary; term < vocabulary + vocabulary_size; term++) {
        for (const char *const *word = term->words; *word != NULL && text.size > 0; word++) {
            if ((*text.at | 0x20) == **word && span_is_word(text, *word)) {
                return (struct word){text, term->meaning, term->use, true};
            }
        }
    }
    return (struct word){text, NO_PARAMETER, USE_NONE, false};
}

static bool is_whole_word(struct word word) {
    return word.is_known && word.use != USE_INITIAL;
}

static void add_word(struct words *words, struct word word) {
    if (words->count < MOST_WORDS) {
        words->at[words->count++] = word;
        words->known += is_whole_word(word);
    }
}

static bool is_capital(char byte) {
    return byte >= 'A' && byte <= 'Z';
}

/* A word of camelCase begins at the X of startX, and at the S of XStart. */
static bool begins_hump(const char *at, const char *end) {
    return is_capital(*at) && (!is_capital(at[-1]) || (at + 1 != end && at[1] >= 'a'));
}

static struct span cut_hump(struct span *rest) {
    const char *at = rest->at + 1;
    const char *end = span_end(*rest);
    while (at != end && !begins_hump(at, end)) {
        at++;
    }
    const struct span hump = span_between(rest->at, at);
    *rest = span_between(at, end);
    return hump;
}

/* Splits a heading of one unknown word into two known ones (startx), or two letters (sx). */
static void part_by_guess(struct words *words) {
    const struct span text = words->at[0].text;
    for (size_t size = 1; size < text.size; size++) {
        const struct word first = word_look_up((struct span){text.at, size});
        if (text.size > 2 && !is_whole_word(first)) {
            continue;
        }
        const struct word second = word_look_up(span_after(text, size));
        if (text.size == 2 || is_whole_word(second)) {
            words->parting = text.size == 2 ? BY_LETTERS : BY_NOTHING;
            words->count = 0;
            add_word(words, first);
            add_word(words, second);
            return;
        }
    }
}

void words_split(struct span heading, struct words *words) {
    words->parting = BY_MARKS;
    words->count = words->known = 0;
    for (struct span run; words->count < MOST_WORDS && (run = span_cut_word(&heading)).size > 0;) {
        const struct word whole = word_look_up(run);
        struct span rest = run;
        if (whole.is_known || cut_hump(&rest).size == run.size) {
            add_word(words, whole);
            continue;
        }
        if (words->count == 0) {
            words->parting = BY_CAPITALS;
        }
        while (run.size > 0 && words->count < MOST_WORDS) {
            add_word(words, word_look_up(cut_hump(&run)));
        }
    }
    const struct word *only = words->count == 1 ? words->at : NULL;
    if (only != NULL && !only->is_known && only->text.size <= LONGEST_JOINED &&
        is_letter(span_end(only->text)[-1])) {
        part_by_guess(words);
    }
}
