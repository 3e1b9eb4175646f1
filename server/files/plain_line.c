#include "files/plain_line.h"

#include "parse/values.h"

struct cursor {
    const char *at, *end;
    char joint; /* what stands inside the line's pairs, once there has been one */
};

bool columns_allow_plain_lines(const struct columns *columns, const struct question *partial) {
    FOR_EACH_PARAMETER(each, columns->set) {
        if (parameters[each].type != TYPE_CELL) {
            return false;
        }
    }
    return partial->notation == NOTATION_XY;
}

static inline bool take_separator(struct cursor *cursor) {
    if (cursor->at == cursor->end) {
        return false;
    }
    const char byte = *cursor->at++;
    return byte == ' ' || byte == ',' || byte == '\t';
}

static inline bool take_joint(struct cursor *cursor) {
    if (!take_separator(cursor) || (cursor->joint != '\0' && cursor->joint != cursor->at[-1])) {
        return false;
    }
    cursor->joint = cursor->at[-1];
    return true;
}

static inline bool take_number(struct cursor *cursor, int64_t *number) {
    const char *start = cursor->at;
    cursor->at = read_digits(start, cursor->end, number);
    return cursor->at != start && is_exact(*number);
}

static bool take_name(struct cursor *cursor, const struct question *question, keima_cell *cell) {
    cell->file = keima_file_number(question->position.board.shape, *cursor->at++);
    return cell->file != 0 && take_number(cursor, &cell->rank);
}

static inline bool take_pair(struct cursor *cursor, const struct question *question,
                             keima_cell *cell) {
    int64_t x;
    int64_t y;
    if (!take_number(cursor, &x) || !take_joint(cursor) || !take_number(cursor, &y)) {
        return false;
    }
    *cell = (keima_cell){x - question->base + 1, y - question->base + 1};
    return true;
}

static bool take_cell(struct cursor *cursor, struct question *question, enum parameter column) {
    keima_cell *cell = question_place(question, column);
    if (cursor->at != cursor->end && is_letter(*cursor->at)) {
        question->numeric &= ~ONLY(column);
        return take_name(cursor, question, cell);
    }
    question->numeric |= ONLY(column);
    return !question->route->hexagonal && take_pair(cursor, question, cell);
}

bool parse_plain_line(struct question_parser *parser, const struct columns *columns,
                      struct span line) {
    struct cursor cursor = {line.at, span_end(line), '\0'};
    if (!parser->has_pattern || parser->pattern != columns->set || parser->question.from_any) {
        return false;
    }
    for (size_t i = 0; i < columns->count; i++) {
        if ((i > 0 && !take_separator(&cursor)) ||
            !take_cell(&cursor, &parser->question, columns->order[i])) {
            return false;
        }
    }
    return cursor.at == cursor.end;
}
