/* Filling in an answer, and looking up its fields by role. */
#include "schema/answer.h"

void answer_begin(struct answer *answer, const struct question *question) {
    const parameter_set needs = question->route->kind->needs;
    answer->question = question;
    answer->spelling = question_spelling(question);
    answer->mover = question->route->piece;
    answer->solver = NULL;
    answer->is_refused = false;
    answer->walled_end = NO_WALLED_END;
    answer->present = 0;
    answer->wanted = question->output.wanted |
                     (question_has(question, P_LIMIT) ? question->output.on_request : 0);
    if (set_has(needs, P_FROM)) {
        answer_add(answer, FIELD_FROM)->cell = question->from;
    }
    if (set_has(needs, P_TO)) {
        answer_add(answer, FIELD_TO)->cell = question->to;
    }
    if (set_has(needs, P_CELL)) {
        answer_add(answer, FIELD_CELL)->cell = question->cell;
    }
}

void answer_set_text(struct answer *answer, enum field field, const char *text) {
    if (text != NULL) {
        answer_set(answer, field, (struct value){.text = text});
    }
}

void answer_list_cell(struct answer *answer, keima_cell cell) {
    buffer_add(answer->own_list, &cell, sizeof cell);
}

keima_status answer_set_listed(struct answer *answer, enum field field) {
    answer_set_cells(answer, field, cells_in(answer->own_list));
    return answer->own_list->failed ? KEIMA_NO_MEMORY : KEIMA_OK;
}

keima_cells answer_cells(const struct answer *answer, enum field field) {
    const struct value *value = &answer->values[field];
    if (!answer_has(answer, field) || value->is_null) {
        return (keima_cells){0};
    }
    switch (fields[field].shape) {
    case SHAPE_CELL:
        return (keima_cells){&value->cell, 1};
    case SHAPE_CELLS:
    case SHAPE_HEX_CELLS:
        return value->cells;
    case SHAPE_ROWS:
        return value->rows.cells;
    default:
        return (keima_cells){0};
    }
}

enum field answer_field_with(const struct answer *answer, enum field_role role) {
    FOR_EACH_FIELD(each, answer) {
        if (fields[each].role == role) {
            return each;
        }
    }
    return NO_FIELD;
}

size_t answer_list_length(const struct answer *answer, enum field field) {
    if (!answer_has(answer, field)) {
        return 0;
    }
    switch (fields[field].shape) {
    case SHAPE_GAME_MOVES:
        return answer->values[field].moves.count;
    case SHAPE_HISTORY:
        return answer->values[field].history.count;
    case SHAPE_MAP:
        return answer->values[field].map->count;
    case SHAPE_PIECES:
        return answer->values[field].occupants.count;
    default:
        return shape_is_list(fields[field].shape) ? answer_cells(answer, field).count : 0;
    }
}

/* The longest list counts, so that any answer that the core can give fits in a request. */
size_t answer_longest_list(const struct answer *answer) {
    const struct question *question = answer->question;
    if (question->output.format == FORMAT_COUNT) {
        return 0;
    }
    if (question->output.format == FORMAT_GRID) {
        return (size_t)(question->position.board.width * question->position.board.height);
    }
    if (question->output.field != NO_FIELD) {
        return answer_list_length(answer, question->output.field);
    }
    size_t most = 0;
    for (const enum field *field = question->route->kind->fields; *field != NO_FIELD; field++) {
        const size_t count = answer_list_length(answer, *field);
        most = count > most ? count : most;
    }
    return most;
}
