#include "files/headings.h"

enum {
    SHORTEST_SLIP = 4 /* a shorter name is one typing slip away from too many words */
};

static const struct heading meaningless = {NO_PARAMETER, USE_NONE, .owner = NO_PARAMETER};

static struct heading heading_of(enum parameter meaning, enum use use) {
    return meaning == NO_PARAMETER ? meaningless
                                   : (struct heading){meaning, use, .owner = NO_PARAMETER};
}

static enum parameter name_in(struct word word) {
    return word.use == USE_NAME ? word.meaning : NO_PARAMETER;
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
    return half_of(word_look_up(axis), number == 1 ? P_FROM : P_TO);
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
    return word_look_up(span_of(parameter_name(parameter))).use <= USE_OWN_NAME;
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

/* A question that may go without a cell would be answered without the one under startPos or sy. Of
 * two coordinates only y is looked at, since ex and tx are words in their own right. */
static struct heading read_optional_cell(const struct words *words, const struct route *route) {
    const parameter_set optional = route->columns & ~route->kind->needs;
    enum parameter end = NO_PARAMETER;
    bool has_y = false;
    for (size_t i = 0; i < words->count; i++) {
        const struct word word = words->at[i];
        if (is_end(word.meaning) && (word.use == USE_NAME || words->parting == BY_LETTERS)) {
            end = word.meaning;
        }
        has_y |= name_in(word) == P_Y;
    }
    /* A tour's files may rely on such a column being ignored, and its answer shows both ends. */
    if (!set_has(optional, end) || set_has(route->kind->line_holds, P_FROM)) {
        return meaningless;
    }
    return (struct heading){has_y ? P_Y : end, USE_ABOVE_CELL, .owner = end};
}

/* A game would go on from the opening position without a start_fen, and with White's move without
 * a side. */
static struct heading read_game_word(const struct words *words) {
    for (size_t i = 0; i < words->count; i++) {
        if (span_is_word(words->at[i].text, "fen")) {
            return heading_of(P_FEN, USE_ABOVE_FEN);
        }
        if (span_is_word(words->at[i].text, "side")) {
            return heading_of(P_SIDE, USE_ABOVE_SIDE);
        }
    }
    return meaningless;
}

/* On a route that adds no pieces, a column "number" is far likelier to number the rows. */
static parameter_set parameters_by_name(const struct route *route) {
    return route->piece == NULL ? route->columns & ~ONLY(P_NUMBER) : route->columns;
}

/* Each rule is tried only if those before it find nothing. Words that no marks part count only if
 * all of them are known, so that boardId is not taken for a board. */
struct heading heading_read(struct span text, const struct route *route, bool counts_from_zero) {
    struct words words;
    words_split(text, &words);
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
    if (heading.use == USE_NONE && set_has(route->parameters, P_PLAY)) {
        heading = read_game_word(&words);
    }
    return heading.use == USE_NONE ? read_optional_cell(&words, route) : heading;
}
