/* A heading is split into words, each of which is looked up once in the vocabulary. Two things are
 * then read from the words: what the heading's column holds, and, for a line that cannot decide the
 * columns, whether it contradicts the order in which they are read. */
#include "files/headings.h"

#include "files/csv.h"
#include "files/lines.h"

enum {
    MOST_WORDS = 16,     /* of a heading; any more are not looked at */
    LONGEST_JOINED = 24, /* of two words that run together */
    SHORTEST_SLIP = 4    /* shorter names are one slip from too many words */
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

#define NUMBERED_HALVES (ONLY(P_X1) | ONLY(P_Y1) | ONLY(P_X2) | ONLY(P_Y2))

/* ---- From a heading to its words ---- */

struct word {
    struct span text;
    enum parameter meaning;
    enum use use;
    bool is_known;
};

static struct word look_up(struct span text) {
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

static enum parameter name_in(struct word word) {
    return word.use == USE_NAME ? word.meaning : NO_PARAMETER;
}

/* What parts a heading's first word from the next, from the surest to the least sure. */
enum parting {
    BY_MARKS,    /* start_x, "Start square" */
    BY_CAPITALS, /* startX */
    BY_NOTHING,  /* startx */
    BY_LETTERS   /* sx */
};

struct words {
    enum parting parting;
    size_t count, known;
    struct word at[MOST_WORDS];
};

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

/* For a heading of one unknown word: two known ones, or any two letters. */
static void part_by_guess(struct words *words) {
    const struct span text = words->at[0].text;
    for (size_t size = 1; size < text.size; size++) {
        const struct word first = look_up((struct span){text.at, size});
        if (text.size > 2 && !is_whole_word(first)) {
            continue;
        }
        const struct word second = look_up(span_after(text, size));
        if (text.size == 2 || is_whole_word(second)) {
            words->parting = text.size == 2 ? BY_LETTERS : BY_NOTHING;
            words->count = 0;
            add_word(words, first);
            add_word(words, second);
            return;
        }
    }
}

static void split(struct span text, struct words *words) {
    words->parting = BY_MARKS;
    words->count = words->known = 0;
    for (struct span run; words->count < MOST_WORDS && (run = span_cut_word(&text)).size > 0;) {
        const struct word whole = look_up(run);
        struct span rest = run;
        if (whole.is_known || cut_hump(&rest).size == run.size) {
            add_word(words, whole);
            continue;
        }
        if (words->count == 0) {
            words->parting = BY_CAPITALS;
        }
        while (run.size > 0 && words->count < MOST_WORDS) {
            add_word(words, look_up(cut_hump(&run)));
        }
    }
    const struct word *only = words->count == 1 ? words->at : NULL;
    if (only != NULL && !only->is_known && only->text.size <= LONGEST_JOINED &&
        is_letter(span_end(only->text)[-1])) {
        part_by_guess(words);
    }
}

/* ---- What one heading means ---- */

static const struct heading meaningless = {NO_PARAMETER, USE_NONE, .owner = NO_PARAMETER};

static struct heading heading_of(enum parameter meaning, enum use use) {
    return meaning == NO_PARAMETER ? meaningless
                                   : (struct heading){meaning, use, .owner = NO_PARAMETER};
}

static bool is_end(enum parameter meaning) {
    return meaning == P_FROM || meaning == P_TO;
}

static struct heading half_of(struct word axis, enum parameter owner) {
    if (!is_axis(name_in(axis))) {
        return meaningless;
    }
    return (struct heading){axis.meaning, USE_NAME, owner, .is_row = span_is_word(axis.text, "row"),
                            .is_xy = axis.text.size == 1};
}

/* A heading such as x, start_col, row2 or r1. */
static struct heading read_half(const struct words *words, bool counts_from_zero) {
    const struct word *at = words->at;
    if (words->count == 2 && is_end(name_in(at[0]))) {
        return half_of(at[1], at[0].meaning);
    }
    if (words->count == 2 && is_end(name_in(at[1]))) {
        return half_of(at[0], at[1].meaning);
    }
    if (words->count != 1) {
        return meaningless;
    }
    struct span axis = at[0].text;
    const int number = axis.at[--axis.size] - '0' + counts_from_zero;
    if (number != 1 && number != 2) {
        return half_of(at[0], NO_PARAMETER);
    }
    if (span_is_word(axis, "r") || span_is_word(axis, "c")) {
        axis = span_of(span_is_word(axis, "r") ? "row" : "col");
    }
    return half_of(look_up(axis), number == 1 ? P_FROM : P_TO);
}

/* A heading that is some parameter's, for certain. */
static struct heading read_name(const struct words *words, struct span text,
                                const struct route *route) {
    const struct word *at = words->at;
    if (words->count == 2 && is_end(name_in(at[0])) && name_in(at[1]) == P_CELL) {
        return (struct heading){at[0].meaning, USE_NAME, NO_PARAMETER, .is_phrase = true};
    }
    if (words->count != 1 || at[0].text.size != text.size) {
        return meaningless;
    }
    const bool is_start = name_in(at[0]) == P_CELL && set_has(route->columns, P_FROM) &&
                          (line_parameters(route) & (ONLY(P_CELL) | ONLY(P_TO))) == 0;
    return heading_of(is_start ? P_FROM : name_in(at[0]), USE_NAME);
}

static bool is_in_vocabulary(enum parameter parameter) {
    return look_up(span_of(parameter_name(parameter))).use <= USE_OWN_NAME;
}

/* A slip keeps the first letter: "case" is no slip for "base". */
static enum parameter parameter_slipped(struct span word, parameter_set columns) {
    FOR_EACH_PARAMETER(each, columns) {
        const char *name = parameter_name(each);
        if ((*word.at | 0x20) == *name && strlen(name) >= SHORTEST_SLIP &&
            span_edits(word, name) <= 1 && is_in_vocabulary(each)) {
            return each;
        }
    }
    return NO_PARAMETER;
}

/* "board size" and board_width begin with a parameter's name. Their last word may say more. */
static enum parameter parameter_begun(const struct words *words, parameter_set columns) {
    const parameter_set sizes = ONLY(P_BOARD) | ONLY(P_WIDTH) | ONLY(P_HEIGHT);
    const enum parameter first = parameter_called(words->at[0].text, columns);
    const enum parameter last = words->at[words->count - 1].meaning;
    if (first == NO_PARAMETER || parameters[first].topic == TOPIC_QUESTION ||
        !is_in_vocabulary(first)) {
        return NO_PARAMETER;
    }
    return parameters[first].topic == TOPIC_BOARD && set_has(sizes & columns, last) ? last : first;
}

/* A heading such as obstacles, forbidden_squares or player_colour. */
static struct heading read_near_name(const struct words *words, const struct route *route) {
    const struct word first = words->at[0];
    const struct word last = words->at[words->count - 1];
    if (words->known < words->count) {
        return meaningless;
    }
    if (first.use == USE_IN_PATH && words->count == 1 && route->piece != NULL) {
        return heading_of(first.meaning, USE_IN_PATH);
    }
    if (first.use == USE_NEAR_NAME && (words->count == 1 || last.use == USE_NONE) &&
        set_has(route->columns, first.meaning)) {
        return heading_of(first.meaning, USE_NEAR_NAME);
    }
    const bool depends_on_value = last.use == USE_ABOVE_FEN || last.use == USE_ABOVE_SIDE;
    return depends_on_value ? heading_of(last.meaning, last.use) : meaningless;
}

/* On a route that adds no pieces, a column "number" is far likelier to number the rows. */
static parameter_set parameters_by_name(const struct route *route) {
    return route->piece == NULL ? route->columns & ~ONLY(P_NUMBER) : route->columns;
}

/* Each rule is tried only if those before it find nothing. Words that no marks part count only if
 * all of them are known, so that boardId is not taken for a board. */
struct heading heading_read(struct span text, const struct route *route, bool counts_from_zero) {
    struct words words;
    split(text, &words);
    const bool are_words = words.count > 0 && words.parting != BY_LETTERS &&
                           (words.parting == BY_MARKS || words.known == words.count);
    struct heading heading = are_words ? read_half(&words, counts_from_zero) : meaningless;
    if (heading.use == USE_NONE) {
        heading = heading_of(parameter_called(text, parameters_by_name(route)), USE_NAME);
    }
    if (heading.use == USE_NONE && are_words) {
        heading = read_name(&words, text, route);
    }
    if (heading.use == USE_NONE && are_words && words.count > 1) {
        heading = heading_of(parameter_begun(&words, route->columns), USE_NEAR_NAME);
    }
    if (heading.use == USE_NONE && are_words) {
        heading = read_near_name(&words, route);
    }
    const struct span run = span_cut_word(&text);
    if (heading.use == USE_NONE && run.size > 0 && span_cut_word(&text).size == 0) {
        heading = heading_of(parameter_slipped(run, route->columns), USE_NEAR_NAME);
    }
    return heading;
}

/* ---- What a whole line says ---- */

struct span header_text(struct span line) {
    const struct span text = span_trim_start(line);
    return span_starts_with(text, "# ") ? span_after(text, strlen("# ")) : line;
}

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
    parameter_set numbered = 0;
    for (struct span word;
         (numbered & ~NUMBERED_HALVES) == 0 && (word = span_cut_word(&line)).size > 0;) {
        numbered |= has_digit(word) ? ONLY(parameter_called(word, NUMBERED_HALVES)) : 0;
    }
    return numbered == 0 || numbered == NUMBERED_HALVES;
}

/* A first look at a line's fields. */
struct outline {
    size_t count;
    bool has_prose;     /* a field in which nothing names a column */
    bool has_sentence;  /* a field with a space and an unknown word */
    bool takes_letters; /* fields such as sx or r have both axes; one alone is chance, as in "my" */
};

/* Whether the word tells of an order. One letter does only in a field such as sx or r. */
static bool is_telling(struct word word, struct span field, enum parting parting,
                       bool takes_letters) {
    if (parting == BY_LETTERS || word.use == USE_INITIAL) {
        return takes_letters && field.size <= 2 &&
               (word.use == USE_NAME || word.use == USE_INITIAL);
    }
    return word.use == USE_NAME;
}

static struct outline outline_of(struct csv_row row) {
    struct outline outline = {0};
    parameter_set letters = 0;
    bool needs_letters = false; /* a field would be prose without them */
    struct words words;
    for (struct span field; csv_next_field(&row, &field);) {
        split(field, &words);
        bool has_name = false;
        bool has_letter = false;
        for (size_t i = 0; i < words.count; i++) {
            if (is_telling(words.at[i], field, words.parting, false)) {
                has_name = true;
            } else if (is_telling(words.at[i], field, words.parting, true)) {
                has_letter = true;
                letters |= ONLY(words.at[i].meaning);
            }
        }
        outline.count += words.count > 0;
        outline.has_prose |= words.count > 0 && !has_name && !has_letter;
        outline.has_sentence |= words.known < words.count && span_has(field, ' ');
        needs_letters |= has_letter && !has_name;
    }
    outline.takes_letters = set_has(letters, P_X) && set_has(letters, P_Y);
    outline.has_prose |= needs_letters && !outline.takes_letters;
    return outline;
}

/* The column of a field, if there is a field for each column or for each number. */
static enum parameter column_at(const struct columns *columns, size_t place, size_t field_count) {
    enum parameter by_number = NO_PARAMETER;
    size_t numbers = 0;
    for (size_t i = 0; i < columns->count; i++) {
        const enum value_type type = parameters[columns->order[i]].type;
        by_number = numbers <= place ? columns->order[i] : by_number;
        numbers += type == TYPE_CELL || type == TYPE_VECTORS ? 2 : 1;
    }
    if (field_count == columns->count) {
        return columns->order[place];
    }
    return field_count == numbers ? by_number : NO_PARAMETER;
}

/* How far a line's words have got through the columns. */
struct order {
    const struct columns *columns;
    bool is_rowcol;
    size_t reached;
    enum parameter next_axis; /* NO_PARAMETER before the first */
};

/* Under notation=rowcol a row comes first, and people call it either x or y. */
static bool axis_is_next(struct order *order, enum parameter axis, struct span word) {
    if (order->next_axis == NO_PARAMETER) {
        const bool is_xy = starts_ignoring_case(word, "x") || starts_ignoring_case(word, "y");
        const enum parameter row = is_xy ? axis : P_Y;
        order->next_axis = order->is_rowcol ? row : P_X;
    }
    const bool is_next = axis == order->next_axis;
    order->next_axis = axis == P_X ? P_Y : P_X;
    return is_next;
}

/* The column is the one that the word's field would be read as, if that is known. */
static bool word_is_next(struct order *order, struct word word, enum parameter column) {
    const struct columns *columns = order->columns;
    enum parameter meaning = word.meaning;
    for (size_t i = 0; i < COORDINATE_PAIR_COUNT; i++) {
        const struct coordinate_pair *pair = &coordinate_pairs[i];
        if (word.meaning != pair->x && word.meaning != pair->y) {
            continue;
        }
        if (!axis_is_next(order, word.meaning == pair->x ? P_X : P_Y, word.text)) {
            return false;
        }
        meaning = pair->x == P_X ? NO_PARAMETER : set_first(pair->cells);
    }
    if (!set_has(columns->set, meaning)) {
        return true;
    }
    while (order->reached < columns->count && columns->order[order->reached] != meaning) {
        order->reached++;
    }
    const bool is_misplaced = is_end(meaning) && column != NO_PARAMETER && column != meaning;
    return order->reached < columns->count && !is_misplaced;
}

/* Titles and comments may hold keima's words by chance, as "From here to there" and "Toy" do. */
static bool may_be_header(const struct outline *outline, char separator, bool in_comment) {
    if (in_comment) {
        return outline->count > 1 && !outline->has_prose && !outline->has_sentence;
    }
    return separator != ' ' || !outline->has_prose;
}

bool header_agrees(struct span line, const struct columns *columns, enum notation notation) {
    const struct span text = header_text(line);
    struct csv_row row = {.rest = text, .separator = csv_separator(text)};
    const struct outline outline = outline_of(row);
    if (!may_be_header(&outline, row.separator, is_comment(line))) {
        return true;
    }
    struct order order = {columns, notation == NOTATION_ROWCOL, .next_axis = NO_PARAMETER};
    struct words words;
    size_t place = 0;
    for (struct span field; csv_next_field(&row, &field); place += words.count > 0) {
        split(field, &words);
        if (words.parting == BY_NOTHING && outline.count == 1) {
            return true;
        }
        const enum parameter column =
            outline.has_sentence ? NO_PARAMETER : column_at(columns, place, outline.count);
        for (size_t i = 0; i < words.count; i++) {
            if (is_telling(words.at[i], field, words.parting, outline.takes_letters) &&
                !word_is_next(&order, words.at[i], column)) {
                return false;
            }
        }
    }
    return true;
}
