#include "files/header_line.h"

#include "files/lines.h"
#include "files/vocabulary.h"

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

/* ---- Whether a header contradicts the order of the columns ---- */

/* A first look at a line's fields. */
struct outline {
    size_t count;
    bool has_prose;     /* a field in which nothing names a column */
    bool has_sentence;  /* a field with a space and an unknown word */
    bool takes_letters; /* initials count, as both axes occur; one may be chance, as in "my" */
};

/* A field that is just the name of one of the columns, such as length, is a name like any other. */
static void split_field(struct span field, parameter_set columns, struct words *words) {
    words_split(field, words);
    const enum parameter column = parameter_called(field, columns);
    if (column != NO_PARAMETER) {
        *words = (struct words){BY_MARKS, 1, 1, {{field, column, USE_NAME, true}}};
    }
}

/* Whether the word says which column its field is. An initial can only in a field as short as sx.
 */
static bool is_telling(struct word word, struct span field, enum parting parting,
                       bool takes_letters) {
    if (parting == BY_LETTERS || word.use == USE_INITIAL) {
        return takes_letters && field.size <= 2 &&
               (word.use == USE_NAME || word.use == USE_INITIAL);
    }
    return word.use == USE_NAME;
}

static struct outline outline_of(struct csv_row row, parameter_set columns) {
    struct outline outline = {0};
    parameter_set letters = 0;
    bool needs_letters = false; /* a field would be prose without them */
    struct words words;
    for (struct span field; csv_next_field(&row, &field);) {
        split_field(field, columns, &words);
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

/* The column that a field stands above. It is known only if the line has one field for each column,
 * or one for each number, of which a cell has two. */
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
    const struct outline outline = outline_of(row, columns->set);
    if (!may_be_header(&outline, row.separator, is_comment(line))) {
        return true;
    }
    struct order order = {columns, notation == NOTATION_ROWCOL, .next_axis = NO_PARAMETER};
    struct words words;
    size_t place = 0;
    for (struct span field; csv_next_field(&row, &field); place += words.count > 0) {
        split_field(field, columns->set, &words);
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
