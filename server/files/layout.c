#include "files/layout_batch.h"

#include "files/columns.h"

static const struct item structure[] = {
    {"count", ITEM_COUNT, .parameter = NO_PARAMETER},
    {"all", ITEM_ALL, .parameter = NO_PARAMETER},
    {"cases", ITEM_CASES, .parameter = NO_PARAMETER},
    {"_", ITEM_IGNORED, .parameter = NO_PARAMETER},
};

/* How other values are written cannot change in the middle of a stream. */
static parameter_set readable_parameters(const struct route *route) {
    return route->columns & ~set_on_topic(route->columns, TOPIC_NOTATION);
}

static enum item_kind kind_for(enum parameter parameter) {
    if (single_values(ONLY(parameter)) != 0) {
        return ITEM_VALUE;
    }
    if (parameter_is_list(parameter) || is_word_list(parameter)) {
        return ITEM_LIST;
    }
    return parameters[parameter].type == TYPE_GRID ? ITEM_GRID : ITEM_FEN;
}

static bool is_piece_letter(struct span word, const struct arguments *query) {
    if (word.size != 1 || !is_letter(*word.at)) {
        return false;
    }
    return strchr(OCCUPANT_LETTERS, *word.at) != NULL ||
           arguments_giving(query, ONLY(P_LETTERS)) != NULL;
}

static bool find_item(struct span word, const struct arguments *query, struct item *item,
                      struct problem *problem) {
    for (size_t i = 0; i < sizeof structure / sizeof *structure; i++) {
        if (span_is_word(word, structure[i].name)) {
            *item = structure[i];
            return true;
        }
    }
    const parameter_set readable = readable_parameters(query->route);
    const enum parameter parameter = parameter_called(word, readable);
    if (parameter != NO_PARAMETER) {
        *item = (struct item){parameter_name(parameter), kind_for(parameter), parameter, '\0'};
        return true;
    }
    const bool takes_letters = set_has(readable, P_PIECES);
    if (takes_letters && is_piece_letter(word, query)) {
        *item = (struct item){"a piece's cells", ITEM_LIST, P_PIECES, *word.at};
        return true;
    }
    return fail(problem, BAD_PARAMETER, "read",
                "read has no item \"%s\" here. It takes cases, count, all, _, %s%s.",
                excerpt_of(word).text, takes_letters ? "a piece's letter, " : "",
                parameter_names(readable).text);
}

static bool is_repeat(const struct layout *layout, struct item item) {
    if (item.kind == ITEM_IGNORED || item.kind == ITEM_COUNT || item.kind == ITEM_ALL ||
        item.kind == ITEM_LIST) {
        return false;
    }
    for (size_t i = 0; i < layout->count; i++) {
        if (layout->items[i].name == item.name) {
            return true;
        }
    }
    return false;
}

static bool fail_for_count(struct problem *problem) {
    return fail(problem, BAD_PARAMETER, "read",
                "In read, each count or all gives the length of the next list, such as blocked or "
                "stops, and one has none. For the number of questions, write cases.");
}

/* A count or all sets the kind of the next list. */
static bool add_item(struct layout *layout, struct item item, enum item_kind *next_list,
                     struct problem *problem) {
    if (layout->count == MAX_LAYOUT_ITEMS) {
        return fail(problem, OVER_LIMIT, "read", "read has at most 64 items.");
    }
    if (is_repeat(layout, item)) {
        return fail(problem, BAD_PARAMETER, "read", "read names %s twice.", item.name);
    }
    if (item.kind == ITEM_COUNT || item.kind == ITEM_ALL) {
        if (*next_list != ITEM_LIST) {
            return fail_for_count(problem);
        }
        *next_list = item.kind == ITEM_COUNT ? ITEM_COUNTED_LIST : ITEM_LONG_LIST;
    } else if (item.kind == ITEM_LIST) {
        item.kind = *next_list;
        *next_list = ITEM_LIST;
    }
    if (item.kind != ITEM_ALL) { /* it takes nothing from the body */
        layout->items[layout->count++] = item;
    }
    if (item.kind == ITEM_CASES) {
        layout->shared = layout->count;
    }
    layout->has_letters |= item.letter != '\0';
    return true;
}

bool layout_read(struct layout *layout, const struct arguments *query, struct problem *problem) {
    struct span text = span_of("");
    arguments_get(query, P_READ, &text);
    struct scanner scanner = scanner_of(text);
    struct span word;
    enum scan result;
    enum item_kind next_list = ITEM_LIST;
    *layout = (struct layout){0};
    while ((result = scan_word(&scanner, &word)) == SCAN_FOUND) {
        struct item item = {0};
        if (!find_item(word, query, &item, problem) ||
            !add_item(layout, item, &next_list, problem)) {
            return false;
        }
    }
    if (next_list != ITEM_LIST) {
        return fail_for_count(problem);
    }
    if (result == SCAN_BAD || layout->count == layout->shared) {
        return fail(problem, BAD_PARAMETER, "read",
                    "read lists what each question holds, after any cases, as in "
                    "cases,board,from,to; not \"%s\".",
                    excerpt_of(text).text);
    }
    return true;
}
