#include "files/columns.h"

#include "values/values.h"

struct plain_line {
    const char *at, *end, *text_end;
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

static inline bool take_separator(struct plain_line *plain) {
    if (plain->at == plain->end) {
        return false;
    }
    const char byte = *plain->at++;
    return byte == ' ' || byte == ',' || byte == '\t';
}

static inline bool take_joint(struct plain_line *plain) {
    if (!take_separator(plain) || (plain->joint != '\0' && plain->joint != plain->at[-1])) {
        return false;
    }
    plain->joint = plain->at[-1];
    return true;
}

static inline bool take_number(struct plain_line *plain, int64_t *number) {
    const char *start = plain->at;
    plain->at = read_digits(start, plain->text_end, number);
    return plain->at != start && is_exact(*number);
}

static bool take_name(struct plain_line *plain, const struct question *question, keima_cell *cell) {
    cell->file = keima_file_number(question->position.board.shape, *plain->at++);
    return cell->file != 0 && take_number(plain, &cell->rank);
}

static inline bool take_pair(struct plain_line *plain, const struct question *question,
                             keima_cell *cell) {
    int64_t x;
    int64_t y;
    if (!take_number(plain, &x) || !take_joint(plain) || !take_number(plain, &y)) {
        return false;
    }
    *cell = (keima_cell){x - question->base + 1, y - question->base + 1};
    return true;
}

static bool take_cell(struct plain_line *plain, struct question *question, enum parameter column) {
    keima_cell *cell = question_place(question, column);
    if (plain->at != plain->end && is_letter(*plain->at)) {
        question->numeric &= ~ONLY(column);
        return take_name(plain, question, cell);
    }
    question->numeric |= ONLY(column);
    return !question->route->hexagonal && take_pair(plain, question, cell);
}

bool parse_plain_line(struct question_parser *parser, const struct columns *columns,
                      struct span line, const char *text_end) {
    struct plain_line plain = {line.at, span_end(line), text_end, '\0'};
    if (!parser_shares_rest(parser, columns->set) || parser->question.from_any) {
        return false;
    }
    parser->question.change = CHANGED_NOTHING;
    for (size_t i = 0; i < columns->count; i++) {
        if ((i > 0 && !take_separator(&plain)) ||
            !take_cell(&plain, &parser->question, columns->order[i])) {
            return false;
        }
    }
    return plain.at == plain.end;
}
