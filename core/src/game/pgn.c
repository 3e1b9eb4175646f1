/* A game as text: PGN, or a plain list of moves. One scanner serves both to cut a file into games
 * and to play one, so the two agree on what is a comment and where a game ends.
 *
 * Files are taken as they come. A game ends with its result; one that lacks it ends where the next
 * plainly begins. Bytes outside ASCII may be in any encoding, since only comments and the values
 * of tags hold them. Every byte is looked at a bounded number of times. */
#include "game/game.h"

enum {
    BLANK = 1,
    SEPARATOR = 2, /* parts the items of a list, or follows a move's number */
    MARK = 4,      /* begins something of its own */
    FOREIGN = 8    /* may begin one of the separators that are not ASCII */
};

static const uint8_t byte_kinds[UINT8_MAX + 1] = {
    [' '] = BLANK,     ['\t'] = BLANK,    ['\n'] = BLANK,    ['\r'] = BLANK,     ['\f'] = BLANK,
    ['\0'] = BLANK,    ['\x1A'] = BLANK,  [','] = SEPARATOR, ['.'] = SEPARATOR,  ['_'] = SEPARATOR,
    ['"'] = SEPARATOR, ['`'] = SEPARATOR, [']'] = SEPARATOR, ['\''] = SEPARATOR, [';'] = MARK,
    ['['] = MARK,      ['('] = MARK,      [')'] = MARK,      ['{'] = MARK,       ['}'] = MARK,
    ['$'] = MARK,      ['*'] = MARK,      [0xC2] = FOREIGN,  [0xE2] = FOREIGN,   [0xEF] = FOREIGN,
};

static unsigned byte_kind(char byte) {
    return byte_kinds[(unsigned char)byte];
}

/* ---- Words ---- */

/* The size of the separator outside ASCII that begins a text, or 0. */
static size_t foreign_separator(struct word text) {
    static const char *const separators[] = {"\xC2\xA0", "\xEF\xBB\xBF", "…", "“", "”", "‘", "’"};
    for (size_t i = 0; i < sizeof separators / sizeof *separators; i++) {
        if (word_starts_with(text, separators[i])) {
            return strlen(separators[i]);
        }
    }
    return 0;
}

static inline const char *skip_separators(struct word text) {
    while (text.at < text.end && (byte_kind(*text.at) & (BLANK | SEPARATOR | FOREIGN)) != 0) {
        const size_t size = byte_kind(*text.at) == FOREIGN ? foreign_separator(text) : 1;
        if (size == 0) {
            break;
        }
        text.at += size;
    }
    return text.at;
}

static const char *skip_blanks(struct word text) {
    while (text.at < text.end && byte_kind(*text.at) == BLANK) {
        text.at++;
    }
    return text.at;
}

/* Empty if the text begins with a separator or a mark. */
static inline struct word first_word(struct word text) {
    const char *start = text.at;
    while (text.at < text.end && (byte_kind(*text.at) == 0 || (byte_kind(*text.at) == FOREIGN &&
                                                               foreign_separator(text) == 0))) {
        text.at++;
    }
    return (struct word){start, text.at};
}

/* The first word after a mark. */
static struct word word_after(const char *mark, const char *end) {
    return first_word((struct word){skip_separators((struct word){mark + 1, end}), end});
}

static inline bool is_made_of(struct word word, const char *bytes) {
    while (word.at < word.end && is_among(*word.at, bytes)) {
        word.at++;
    }
    return word.at == word.end;
}

/* A null byte parts the values of a list, and so is like the end of a line. */
static bool ends_line(char byte) {
    return byte == '\n' || byte == '\r' || byte == '\0';
}

static const char *line_end(struct word text) {
    while (text.at < text.end && !ends_line(*text.at)) {
        text.at++;
    }
    return text.at;
}

/* Whether only blanks stand before it on its line. */
static bool begins_line(const struct movetext *text, const char *at) {
    while (at > text->start && (at[-1] == ' ' || at[-1] == '\t')) {
        at--;
    }
    return at == text->start || ends_line(at[-1]);
}

/* ---- Tags and comments ---- */

static bool has_seen(const struct movetext *text, enum token token) {
    return (text->seen & 1U << token) != 0;
}

static enum token fail_at(struct movetext *text, const char *at, const char *reason) {
    text->word = (struct word){at, at};
    text->reason = reason;
    return TOKEN_FAULT;
}

/* For a text that begins with '[': where the value starts if this is a tag, or else null. */
static const char *open_tag(struct word text, struct word *name) {
    name->at = name->end = skip_blanks((struct word){text.at + 1, text.end});
    while (name->end < text.end &&
           (is_alphabetic(*name->end) || is_numeral(*name->end) || is_among(*name->end, "_-"))) {
        name->end++;
    }
    const char *quote = skip_blanks((struct word){name->end, text.end});
    return name->at < name->end && quote < text.end && *quote == '"' ? quote + 1 : NULL;
}

/* The value ends at a quote before ']'. Not all programs escape quotes and backslashes, so any
 * other quote is part of it, and one after a backslash ends it only at the end of the line. */
static enum token close_tag(struct movetext *text, const char *value) {
    const char *end = text->rest.end;
    bool is_escaped = false;
    for (const char *at = value; at < end && !ends_line(*at); at++) {
        const char *bracket = *at == '"' ? skip_blanks((struct word){at + 1, end}) : end;
        if (bracket < end && *bracket == ']' &&
            (!is_escaped || bracket + 1 == end || ends_line(bracket[1]))) {
            text->value = (struct word){value, at};
            text->rest.at = bracket + 1;
            return TOKEN_TAG;
        }
        is_escaped = *at == '\\' && !is_escaped;
    }
    return fail_at(text, text->rest.at, "the tag does not end with \"] on its line");
}

/* The end of the comment that begins the text, or null if it has none. One that holds a line of
 * tags and then a '{' has none either: the '}' is that of a comment in a later game. */
static const char *comment_end(struct word text) {
    const char *close = memchr(text.at, '}', word_size(text));
    if (close == NULL) {
        return NULL;
    }
    const char *inner = memchr(text.at + 1, '{', (size_t)(close - text.at - 1));
    for (const char *at = text.at + 1; inner != NULL && at < inner; at++) {
        struct word name;
        if (*at == '[' && ends_line(at[-1]) && open_tag((struct word){at, inner}, &name) != NULL) {
            return NULL;
        }
    }
    return close + 1;
}

/* Whether the rest of the line is a comment. A ';' begins one in PGN, but parts the items of a
 * list, and those of "1. e4 e5; 2. Nf3" if there are no tags. */
static bool begins_line_comment(const struct movetext *text, const char *at) {
    if (!is_among(*at, ";%#")) {
        return false;
    }
    if (begins_line(text, at)) {
        return true;
    }
    const bool is_apart = byte_kind(at[-1]) == BLANK;
    if (*at != ';' || has_seen(text, TOKEN_TAG)) {
        return *at == ';' || (*at == '#' && is_apart);
    }
    const struct word next = word_after(at, text->rest.end);
    const bool is_item = next.at < next.end && (is_numeral(*next.at) || word_is_move(next));
    return has_seen(text, TOKEN_NUMBER) && (is_apart || !is_item);
}

/* ---- Tokens ---- */

/* A number needs no dot if a word follows it. Any other is taken for a move, and so refused. */
static bool is_move_number(struct word word, const char *end) {
    for (const char *at = word.at; at < word.end; at++) {
        if (!is_numeral(*at)) {
            return false;
        }
    }
    const struct word next = {skip_blanks((struct word){word.end, end}), end};
    return *word.at != '0' && next.at < end &&
           (*next.at == '.' || is_alphabetic(*next.at) || word_starts_with(next, "…") ||
            word_starts_with(next, "0-0"));
}

static bool is_result(struct word word) {
    static const char *const results[] = {"*",   "1-0", "0-1", "1/2-1/2", "1/2",
                                          "½-½", "1–0", "0–1", "½–½"};
    for (size_t i = 0; !is_alphabetic(*word.at) && i < sizeof results / sizeof *results; i++) {
        if (word_is(word, results[i])) {
            return true;
        }
    }
    return false;
}

/* Takes the next word, or the mark that stands in its place. False if it is only a note on a move:
 * $1, !?, += or e.p. */
static bool take_word(struct movetext *text) {
    const char *end = text->rest.end;
    struct word word = first_word(text->rest);
    if (word.at == word.end) {
        word.end = *word.at == '$' ? first_word((struct word){word.at + 1, end}).end : word.at + 1;
    }
    text->rest.at = word.end;
    if (word.end[-1] == 'e' && word_starts_with(text->rest, ".p")) {
        text->rest.at += strlen(".p");
        word.end--;
    }
    text->word = word;
    if (word_starts_with(word, "$")) {
        return word_size(word) == 1 ||
               !is_made_of((struct word){word.at + 1, word.end}, "0123456789");
    }
    return !is_made_of(word, "!?+-=/#") || word_is(word, "--");
}

/* The next token outside comments and variations. */
static enum token scan(struct movetext *text) {
    struct word *rest = &text->rest;
    const char *variation = NULL; /* where the outermost opens */
    int depth = 0;
    while ((rest->at = skip_separators(*rest)) < rest->end) {
        const char *at = rest->at;
        const char *value = *at == '[' ? open_tag(*rest, &text->word) : NULL;
        if (value != NULL) {
            if (depth > 0) {
                break;
            }
            return close_tag(text, value);
        }
        if (begins_line_comment(text, at)) {
            rest->at = line_end(*rest);
        } else if (*at == ';' && has_seen(text, TOKEN_NUMBER) && word_starts_with(*rest, "; ") &&
                   word_is_move(word_after(at, rest->end))) {
            return fail_at(text, at,
                           "the ; could part moves or begin a comment, so leave it out or write "
                           "the comment in { }");
        } else if (is_among(*at, "[;") || (text->is_list && is_among(*at, "(){}"))) {
            rest->at++;
        } else if (*at == '{') {
            rest->at = comment_end(*rest);
            if (rest->at == NULL) {
                return fail_at(text, at, "the comment is never closed by }");
            }
        } else if (*at == '(' || *at == ')') {
            variation = depth == 0 ? at : variation;
            depth += *rest->at++ == '(' ? 1 : -1;
            if (!is_within(depth, 0, KEIMA_MAX_VARIATION_DEPTH)) {
                return fail_at(text, at,
                               depth < 0 ? "the ) closes no variation"
                                         : "variations are nested more than 100 deep");
            }
        } else if (take_word(text) && depth == 0) {
            if (is_move_number(text->word, rest->end)) {
                return TOKEN_NUMBER;
            }
            return is_result(text->word) ? TOKEN_RESULT : TOKEN_MOVE;
        }
    }
    return depth > 0 ? fail_at(text, variation, "the variation is never closed by )") : TOKEN_END;
}

/* A game that has no result ends at a tag after its moves, or at its own first tag again. If it has
 * no tags either, it ends where White's first move comes again. */
static bool begins_next_game(const struct movetext *text, enum token token) {
    const struct word word = text->word;
    if (has_seen(text, TOKEN_RESULT)) {
        return true;
    }
    if (token == TOKEN_TAG) {
        return has_seen(text, TOKEN_MOVE) ||
               (has_seen(text, TOKEN_TAG) && word_size(word) == word_size(text->first_tag) &&
                memcmp(word.at, text->first_tag.at, word_size(word)) == 0);
    }
    return token == TOKEN_NUMBER && word_is(word, "1") && has_seen(text, TOKEN_MOVE) &&
           !has_seen(text, TOKEN_TAG) && !word_starts_with(text->rest, "..") &&
           !word_starts_with(text->rest, ". ..");
}

enum token movetext_next(struct movetext *text) {
    const enum token token = scan(text);
    if (token >= TOKEN_FAULT) {
        return token;
    }
    if (begins_next_game(text, token)) {
        while (token == TOKEN_TAG && *text->word.at != '[') {
            text->word.at--;
        }
        return TOKEN_NEXT_GAME;
    }
    if (token == TOKEN_TAG && !has_seen(text, TOKEN_TAG)) {
        text->first_tag = text->word;
    }
    text->seen |= 1U << token;
    return token;
}

/* No variation stands before the first move, so a '(' there opens a list. So does a '{' before a
 * move, if nothing follows its '}'. */
struct movetext movetext_of_play(struct word text) {
    struct movetext made = {.start = text.at, .rest = text};
    while ((text.at = skip_separators(text)) < text.end && *text.at == '[') {
        text.at++;
    }
    const char *close = word_starts_with(text, "{") ? comment_end(text) : NULL;
    made.is_list = word_starts_with(text, "(") ||
                   (close != NULL && skip_separators((struct word){close, text.end}) == text.end &&
                    word_is_move(word_after(text.at, close)));
    return made;
}

/* ---- Files ---- */

static bool is_tag_named(struct word name, const char *lower_case) {
    for (; name.at < name.end && (*name.at | ('a' - 'A')) == *lower_case; name.at++) {
        lower_case++;
    }
    return name.at == name.end && *lower_case == '\0';
}

bool keima_is_pgn(const char *text, size_t size) {
    struct movetext reader = {.start = text, .rest = {text, text + size}};
    /* This spares a look at the whole of a long text in JSON. */
    const struct word start = {skip_blanks(reader.rest), reader.rest.end};
    if (word_starts_with(start, "{\"") || word_starts_with(start, "[{")) {
        return false;
    }
    enum token token = scan(&reader);
    const bool has_fen = token == TOKEN_TAG && is_tag_named(reader.word, "fen");
    if (has_fen) {
        token = scan(&reader);
    }
    if (token == TOKEN_NUMBER && *reader.rest.at == '.' && scan(&reader) == TOKEN_MOVE) {
        return word_is_move(reader.word);
    }
    if (token == TOKEN_TAG) {
        return !is_tag_named(reader.word, "fen");
    }
    if (token == TOKEN_FAULT) {
        return *reader.word.at == '[';
    }
    return has_fen && (token == TOKEN_RESULT || (token == TOKEN_MOVE && word_is_move(reader.word)));
}

keima_status keima_parse_pgn(const char *text, size_t size, keima_pgn *game, keima_fault *fault) {
    struct movetext reader = {.start = text, .rest = {text, text + size}};
    enum token token;
    *game = (keima_pgn){0};
    while ((token = movetext_next(&reader)) < TOKEN_NEXT_GAME) {
        const bool is_fen = token == TOKEN_TAG && is_tag_named(reader.word, "fen");
        if (!is_fen && !(token == TOKEN_TAG && is_tag_named(reader.word, "variant"))) {
            continue;
        }
        keima_text *value = is_fen ? &game->fen : &game->variant;
        if (value->at != NULL) {
            token = fail_at(&reader, reader.word.at, "the game has this tag twice");
            break;
        }
        *value = (keima_text){reader.value.at, word_size(reader.value)};
    }
    game->size = token == TOKEN_END ? size : (size_t)(reader.word.at - text);
    *fault = (keima_fault){.reason = reader.reason, .offset = game->size};
    return token == TOKEN_FAULT ? KEIMA_BAD_ARGUMENT : KEIMA_OK;
}
