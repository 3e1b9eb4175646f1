#include "files/heading.h"

/* What a header's words may call the columns. x and y are the two halves of any cell. */
static const struct {
    const char *word;
    enum parameter meaning;
} vocabulary[] = {
    {"from", P_FROM},   {"start", P_FROM},    {"source", P_FROM}, {"origin", P_FROM},
    {"to", P_TO},       {"end", P_TO},        {"target", P_TO},   {"destination", P_TO},
    {"finish", P_TO},   {"goal", P_TO},       {"cell", P_CELL},   {"square", P_CELL},
    {"board", P_BOARD}, {"size", P_BOARD},    {"n", P_BOARD},     {"width", P_WIDTH},
    {"w", P_WIDTH},     {"height", P_HEIGHT}, {"h", P_HEIGHT},    {"leap", P_LEAP},
    {"x", P_X},         {"file", P_X},        {"col", P_X},       {"column", P_X},
    {"y", P_Y},         {"rank", P_Y},        {"row", P_Y},       {"x1", P_X1},
    {"y1", P_Y1},       {"x2", P_X2},         {"y2", P_Y2},       {"src", P_FROM},
    {"dst", P_TO},      {"dest", P_TO},
};

enum parameter heading_synonym(struct span word) {
    for (size_t i = 0; i < sizeof vocabulary / sizeof *vocabulary; i++) {
        if (span_is_word(word, vocabulary[i].word)) {
            return vocabulary[i].meaning;
        }
    }
    return NO_PARAMETER;
}

static bool has_digit(struct span word) {
    for (size_t i = 0; i < word.size; i++) {
        if (is_digit(word.at[i])) {
            return true;
        }
    }
    return false;
}

bool is_heading(struct span line) {
    const parameter_set all_four = ONLY(P_X1) | ONLY(P_Y1) | ONLY(P_X2) | ONLY(P_Y2);
    parameter_set numbered = 0;
    for (struct span word; (word = span_cut_word(&line)).size > 0 && (numbered & ~all_four) == 0;) {
        numbered |= has_digit(word) ? ONLY(heading_synonym(word)) : 0;
    }
    return numbered == 0 || numbered == all_four;
}

static size_t place_of(const struct columns *columns, enum parameter column) {
    size_t place = 0;
    while (columns->order[place] != column) {
        place++;
    }
    return place;
}

bool heading_agrees(struct span line, const struct columns *columns) {
    const bool has_fields = span_has(line, ',') || span_has(line, ';') || span_has(line, '\t');
    bool in_order = true;
    bool y_is_next = false;
    size_t reached = 0;
    for (struct span word; (word = span_cut_word(&line)).size > 0;) {
        enum parameter meaning = heading_synonym(word);
        if (meaning == NO_PARAMETER && !has_fields) {
            return true; /* prose: a title */
        }
        for (size_t i = 0; i < COORDINATE_PAIR_COUNT; i++) {
            const struct coordinate_pair *pair = &coordinate_pairs[i];
            if (meaning == pair->x || meaning == pair->y) {
                in_order = in_order && y_is_next == (meaning == pair->y);
                y_is_next = !y_is_next;
                meaning = pair->x == P_X ? NO_PARAMETER : set_first(pair->cells);
            }
        }
        if (set_has(columns->set, meaning)) {
            in_order = in_order && place_of(columns, meaning) >= reached;
            reached = place_of(columns, meaning);
        }
    }
    return in_order;
}
