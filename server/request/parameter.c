#include "request/parameter.h"

#include <stdio.h>

#define NAME(text)                                                                                 \
    { text, sizeof(text) - 1 }

static const struct span names[PARAMETER_COUNT] = {
    [P_FROM] = NAME("from"),
    [P_TO] = NAME("to"),
    [P_CELL] = NAME("cell"),
    [P_STOPS] = NAME("stops"),
    [P_BOARD] = NAME("board"),
    [P_BLOCKED] = NAME("blocked"),
    [P_LEAP] = NAME("leap"),
    [P_BASE] = NAME("base"),
    [P_LIMIT] = NAME("limit"),
    [P_CLOSED] = NAME("closed"),
    [P_REVISIT] = NAME("revisit"),
    [P_COLUMNS] = NAME("columns"),
    [P_FORMAT] = NAME("format"),
    [P_X] = NAME("x"),
    [P_Y] = NAME("y"),
    [P_X1] = NAME("x1"),
    [P_Y1] = NAME("y1"),
    [P_X2] = NAME("x2"),
    [P_Y2] = NAME("y2"),
    [P_WIDTH] = NAME("width"),
    [P_HEIGHT] = NAME("height"),
};

const char *parameter_name(enum parameter parameter) {
    return names[parameter].at;
}

bool parameter_find(struct span name, uint32_t set, enum parameter *parameter) {
    for (enum parameter each = 0; each < PARAMETER_COUNT; each++) {
        if (name.size == names[each].size && memcmp(name.at, names[each].at, name.size) == 0) {
            *parameter = each;
            return set_has(set, each);
        }
    }
    return false;
}

void parameter_list_add(struct parameter_list *list, enum parameter parameter) {
    size_t used = strlen(list->text);
    snprintf(list->text + used, sizeof list->text - used, "%s%s", used == 0 ? "" : ", ",
             names[parameter].at);
}

struct parameter_list parameter_list_of(uint32_t set) {
    struct parameter_list list = {""};
    for (enum parameter each = 0; each < PARAMETER_COUNT; each++) {
        if (set_has(set, each)) {
            parameter_list_add(&list, each);
        }
    }
    return list;
}
