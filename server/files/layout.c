#include "files/layout_batch.h"

#include "files/columns.h"

static const struct item structure[] = {
    {"count", ITEM_COUNT, NO_PARAMETER},
    {"cases", ITEM_CASES, NO_PARAMETER},
    {"_", ITEM_IGNORED, NO_PARAMETER},
};

/* How other values are written cannot change in the middle of a stream. */
static parameter_set readable_parameters(const struct route *route) {
    return route->columns & ~set_on_topic(route->columns, TOPIC_NOTATION);
}

static enum item_kind kind_for(enum parameter parameter, bool is_counted) {
    if (single_values(ONLY(parameter)) != 0) {
        return ITEM_VALUE;
    }
    if (parameter_is_list(parameter)) {
        return is_counted ? ITEM_COUNTED_LIST : ITEM_LIST;
    }
    return parameters[parameter].type == TYPE_GRID ? ITEM_GRID : ITEM_LINE;
}

static bool find_item(struct span word, const struct route *route, bool is_counted,
                      struct item *item, struct problem *problem) {
    for (size_t i = 0; i < sizeof structure / sizeof *structure; i++) {
        if (span_is_word(word, structure[i].name)) {
            *item = structure[i];
            return true;
        }
    }
    const enum parameter parameter = parameter_called(word, readable_parameters(route));
    if (parameter == NO_PARAMETER) {
        return fail(problem, BAD_PARAMETER, "read",
                    "read has no item \"%s\" here. It takes cases, count, _, %s.",
                    excerpt_of(word).text, parameter_names(readable_parameters(route)).text);
    }
    *item = (struct item){parameter_name(parameter), kind_for(parameter, is_counted), parameter};
    return true;
}

static bool is_repeat(const struct layout *layout, struct item item) {
    if (item.kind == ITEM_IGNORED || item.kind == ITEM_COUNT || item.kind == ITEM_LIST ||
        item.kind == ITEM_COUNTED_LIST) {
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
                "In read, each count is the length of the next list, such as blocked or stops, "
                "and one has none. For the number of questions, write cases.");
}

static bool add_item(struct layout *layout, struct item item, bool *is_counted,
                     struct problem *problem) {
    if (layout->count == MAX_LAYOUT_ITEMS) {
        return fail(problem, OVER_LIMIT, "read", "read has at most 64 items.");
    }
    if (is_repeat(layout, item)) {
        return fail(problem, BAD_PARAMETER, "read", "read names %s twice.", item.name);
    }
    if (item.kind == ITEM_COUNT && *is_counted) {
        return fail_for_count(problem);
    }
    if (item.kind == ITEM_COUNT || item.kind == ITEM_COUNTED_LIST) {
        *is_counted = item.kind == ITEM_COUNT;
    }
    layout->items[layout->count++] = item;
    if (item.kind == ITEM_CASES) {
        layout->shared = layout->count;
    }
    return true;
}

bool layout_read(struct layout *layout, struct span text, const struct route *route,
                 struct problem *problem) {
    struct scanner scanner = scanner_of(text);
    struct span word;
    enum scan result;
    bool is_counted = false;
    layout->count = layout->shared = 0;
    while ((result = scan_word(&scanner, &word)) == SCAN_FOUND) {
        struct item item = {0};
        if (!find_item(word, route, is_counted, &item, problem) ||
            !add_item(layout, item, &is_counted, problem)) {
            return false;
        }
    }
    if (is_counted) {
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
