#include "values/fen_text.h"

#include "values/arguments.h"

enum {
    FIELDS_BEFORE_COUNTERS = 4 /* placement, side to move, castling and en passant */
};

static bool parts_fields(char byte) {
    return is_blank(byte) || byte == '_';
}

static struct span without_gap(struct span text) {
    while (text.size > 0 && parts_fields(*text.at)) {
        text = span_after(text, 1);
    }
    return text;
}

/* Empty at the end. */
static struct span cut_field(struct span *rest) {
    *rest = without_gap(*rest);
    struct span field = {rest->at, 0};
    while (field.size < rest->size && !parts_fields(field.at[field.size])) {
        field.size++;
    }
    *rest = span_after(*rest, field.size);
    return field;
}

/* A tab or a line end does not end it, or a FEN that was wrapped would lose its lower ranks. */
static struct span cut_placement(struct span *rest) {
    const struct span text = without_gap(*rest);
    struct span placement = text;
    placement = span_cut(&placement, ' ');
    placement = span_cut(&placement, '_');
    *rest = span_after(text, placement.size);
    return span_trim(placement);
}

/* Leaves what stands before the mark, and gives what follows it. False if there is no mark. */
static bool split_at(struct span *text, const char *mark, struct span *after) {
    const char *found = memmem(text->at, text->size, mark, strlen(mark));
    if (found == NULL) {
        return false;
    }
    *after = span_between(found + strlen(mark), span_end(*text));
    *text = span_between(text->at, found);
    return true;
}

/* Takes off one pair of quotes, or one tag, and gives what follows it. */
static bool take_off_wrapper(struct span *text, struct span *after) {
    static const struct {
        const char *opening, *closing;
    } wrappers[] = {{"\"", "\""}, {"'", "'"}, {"`", "`"}, {"“", "”"}, {"‘", "’"}, {"[FEN", "\"]"}};
    for (size_t i = 0; i < sizeof wrappers / sizeof *wrappers; i++) {
        if (!starts_ignoring_case(*text, wrappers[i].opening)) {
            continue;
        }
        struct span inside = span_trim(span_after(*text, strlen(wrappers[i].opening)));
        /* The quote that opens a tag's value may have blanks before it. */
        inside = span_after(inside, span_starts_with(inside, "\""));
        if (split_at(&inside, wrappers[i].closing, after)) {
            *text = span_trim(inside);
            return true;
        }
    }
    return false;
}

/* Whether it is /analysis/standard/ or the like. No rank of a FEN is one of these words. */
static bool is_lichess_word(struct span word) {
    static const char *const words[] = {"analysis", "editor",     "standard",      "fromPosition",
                                        "chess960", "crazyhouse", "threeCheck",    "antichess",
                                        "atomic",   "horde",      "kingOfTheHill", "racingKings"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (span_is_word(word, words[i])) {
            return true;
        }
    }
    return false;
}

/* The FEN of an address, still encoded: the query's fen, or else the end of the path. */
static struct span fen_in_address(struct span path_and_query) {
    struct span query = span_cut(&path_and_query, '#');
    struct span path = span_cut(&query, '?');
    while (query.size > 0) {
        struct span value = span_cut(&query, '&');
        if (span_is(span_cut(&value, '='), "fen")) {
            return value;
        }
    }
    struct span fen = span_of("");
    while (is_lichess_word(span_cut(&path, '/'))) {
        fen = path;
    }
    return fen;
}

/* Leaves a text that is no lichess address as it is. */
static bool follow_address(struct span *text, struct buffer *spare, struct problem *problem) {
    struct span scheme = *text;
    struct span address;
    if (!split_at(&scheme, "lichess.org/", &address) || span_has(scheme, ' ')) {
        return true;
    }
    const struct span encoded = fen_in_address(address);
    spare->size = 0;
    char *decoded = buffer_room(spare, encoded.size);
    if (decoded == NULL) {
        return fail_for_memory(problem, spare->quota);
    }
    const char *end = query_decode(decoded, encoded);
    if (end == NULL || end == decoded) {
        return fail(problem, BAD_PARAMETER, "fen",
                    "The address \"%s\" holds no FEN. Copy that of lichess's analysis board or "
                    "board editor, or the FEN itself.",
                    excerpt_of(*text).text);
    }
    *text = span_between(decoded, end);
    return true;
}

/* A '#' begins a comment. Past the fourth field there are only counters, such as 0, 1 or
 * three-check's +0+0. */
static bool is_field(struct span word, int place) {
    if (word.size == 0 || *word.at == '#' || span_is_word(word, "moves")) {
        return false;
    }
    return place < FIELDS_BEFORE_COUNTERS || is_digit(*word.at) || *word.at == '+' ||
           *word.at == '-';
}

/* As in "white moves first". Every way to write a move has a digit or a hyphen. */
static bool begins_with_plain_word(struct span text) {
    const struct span word = cut_field(&text);
    size_t letters = 0;
    while (letters < word.size && is_letter(word.at[letters])) {
        letters++;
    }
    return letters > 0 && letters == word.size;
}

static void note_what_follows(struct fen_text *fen, struct span text) {
    struct span after_word = text;
    if (span_is_word(cut_field(&after_word), "moves") && !begins_with_plain_word(after_word)) {
        fen->moves = without_gap(after_word);
    } else {
        fen->rest = without_gap(text);
    }
}

static void split_fields(struct span text, struct fen_text *fen) {
    *fen = (struct fen_text){.moves = span_of(""), .rest = span_of("")};
    fen->fields = fen->placement = cut_placement(&text);
    struct span ahead = text;
    for (int place = 1; is_field(cut_field(&ahead), place); place++) {
        text = ahead;
    }
    fen->fields = span_between(fen->placement.at, text.at);
    note_what_follows(fen, text);
}

bool fen_unwrap(struct span text, struct buffer *spare, struct fen_text *fen,
                struct problem *problem) {
    struct span outside = span_of("");
    text = span_trim(text);
    if (text.size > 0 && !is_letter(*text.at) && !is_digit(*text.at)) {
        take_off_wrapper(&text, &outside);
    }
    if (span_has(text, '.') && !follow_address(&text, spare, problem)) {
        return false;
    }
    split_fields(text, fen);
    while (outside.size > 0 && strchr(" \t,;", *outside.at) != NULL) {
        outside = span_after(outside, 1);
    }
    if (outside.size > 0 && fen->moves.size + fen->rest.size == 0) {
        note_what_follows(fen, outside);
        outside = fen->rest;
    }
    if (outside.size > 0) {
        return fail(problem, BAD_PARAMETER, "fen",
                    "\"%s\" follows the end of the FEN. Give one position, and nothing more.",
                    excerpt_of(span_trim(outside)).text);
    }
    return true;
}
