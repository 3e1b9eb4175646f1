/* The one table of other names, and reading a name by it. */
#include "schema/names.h"

#include <ctype.h>

#define ENDS (ONLY(P_FROM) | ONLY(P_TO))
#define AXES (ONLY(P_X) | ONLY(P_Y))

static const char *const other_names[PARAMETER_COUNT] = {
    [P_FROM] = "start source src origin",
    [P_TO] = "end target destination dest dst finish goal",
    [P_CELL] = "square",
    [P_PLAY] = "moves uci san pgn",
    [P_MOD] = "modulo modulus",
    [P_X] = "file col column",
    [P_Y] = "rank row",
    [P_BOARD] = "size n dimension dimensions boardsize",
    [P_WIDTH] = "w",
    [P_HEIGHT] = "h",
    [P_FEN] = "position epd",
    [P_BLOCKED] = "obstacle obstacles wall walls forbidden",
};

static const char labels[] = "# name note notes comment description date";

struct plain_name plain_name_of(struct span name) {
    struct plain_name plain = {.size = 0};
    for (size_t i = 0; i < name.size && plain.size + 1 < sizeof plain.text; i++) {
        if (!is_blank(name.at[i]) && name.at[i] != '_' && name.at[i] != '-') {
            plain.text[plain.size++] = (char)tolower((unsigned char)name.at[i]);
        }
    }
    return plain;
}

/* A word of camelCase begins at the X of startX, and at the S of XStart. */
struct span cut_name_word(struct span *rest) {
    struct span word = span_cut_word(rest);
    for (size_t i = 1; i < word.size; i++) {
        const bool small_follows = i + 1 < word.size && islower((unsigned char)word.at[i + 1]);
        if (isupper((unsigned char)word.at[i]) &&
            (!isupper((unsigned char)word.at[i - 1]) || small_follows)) {
            *rest = span_between(word.at + i, span_end(*rest));
            word.size = i;
        }
    }
    return word;
}

bool is_listed(struct span word, const char *list) {
    for (struct span rest = span_of(list == NULL ? "" : list); rest.size > 0;) {
        const struct span listed = span_cut(&rest, ' ');
        if (listed.size == word.size && memcmp(listed.at, word.at, word.size) == 0) {
            return true;
        }
    }
    return false;
}

static enum parameter look_up(struct span word, parameter_set set) {
    FOR_EACH_PARAMETER(each, set) {
        if (span_is(word, parameter_name(each)) || is_listed(word, other_names[each])) {
            return each;
        }
    }
    return NO_PARAMETER;
}

static struct heading coordinate(struct span axis, enum parameter owner) {
    return (struct heading){look_up(axis, AXES), owner, span_is(axis, "row"), axis.size == 1,
                            false};
}

/* A name of two parts: row1, c2, sx, startx, xstart or tosquare. */
static struct heading read_pair(struct span word, bool counts_from_zero) {
    const struct span stem = {word.at, word.size - 1};
    const int number = word.at[stem.size] - '0' + counts_from_zero;
    if (number == 1 || number == 2) {
        const char *axis = span_is(stem, "r") ? "row" : span_is(stem, "c") ? "col" : NULL;
        return coordinate(axis == NULL ? stem : span_of(axis), number == 1 ? P_FROM : P_TO);
    }
    if (is_listed(stem, "s e t")) {
        return coordinate(span_after(word, 1), *word.at == 's' ? P_FROM : P_TO);
    }
    for (struct span first = {word.at, 1}; first.size < word.size; first.size++) {
        const struct span second = span_after(word, first.size);
        const enum parameter end = look_up(first, ENDS);
        if (end != NO_PARAMETER && look_up(second, ONLY(P_CELL)) == P_CELL) {
            return (struct heading){end, .owner = NO_PARAMETER};
        }
        if (end != NO_PARAMETER && look_up(second, AXES) != NO_PARAMETER) {
            return coordinate(second, end);
        }
        if (look_up(first, AXES) != NO_PARAMETER && look_up(second, ENDS) != NO_PARAMETER) {
            return coordinate(first, look_up(second, ENDS));
        }
    }
    return coordinate(word, NO_PARAMETER);
}

struct heading heading_read(struct span name, const struct route *route, bool counts_from_zero) {
    const struct plain_name plain = plain_name_of(name);
    const struct span word = {plain.text, plain.size};
    const parameter_set takes = route->columns | route->parameters;
    struct heading heading = {NO_PARAMETER, .owner = NO_PARAMETER};
    if (word.size > 0) {
        heading = read_pair(word, counts_from_zero);
    }
    if (heading.meaning == NO_PARAMETER) {
        heading = (struct heading){look_up(word, takes | ONLY(P_CELL)), .owner = NO_PARAMETER};
    }
    /* A cell is the start of a question that needs no other. */
    if (heading.meaning == P_CELL && (route->kind->needs & (ONLY(P_CELL) | ONLY(P_TO))) == 0) {
        heading.meaning = P_FROM;
    }
    if (!set_has(takes, heading.meaning)) {
        struct span last = span_of("");
        for (struct span next; (next = cut_name_word(&name)).size > 0;) {
            last = next;
        }
        heading.meaning = NO_PARAMETER;
        heading.is_label =
            is_listed(word, labels) || span_is_word(last, "id") || span_is_word(last, "url");
    }
    return heading;
}

enum parameter parameter_likely(struct span name, const struct route *route) {
    const struct heading heading = heading_read(name, route, false);
    if (heading.owner != NO_PARAMETER && heading.meaning != NO_PARAMETER) {
        const struct coordinate_pair *pair = &coordinate_pairs[heading.owner == P_FROM ? 1 : 2];
        return set_first(route->parameters & ONLY(heading.meaning == P_X ? pair->x : pair->y));
    }
    enum parameter nearest = heading.meaning;
    size_t fewest = nearest == NO_PARAMETER ? 1 + name.size / 3 : 0;
    FOR_EACH_PARAMETER(each, route->parameters) {
        const size_t edits = span_edits(name, parameter_name(each));
        if (edits < fewest) {
            nearest = each;
            fewest = edits;
        }
    }
    return nearest;
}
