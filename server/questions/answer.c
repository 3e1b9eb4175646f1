#include "questions/answer.h"

const struct field *answer_find(const struct answer *answer, enum shape shape) {
    for (size_t i = 0; i < answer->count; i++) {
        if (answer->fields[i].shape == shape) {
            return &answer->fields[i];
        }
    }
    return NULL;
}

const struct field *answer_spread(const struct answer *answer) {
    for (size_t i = 0; i < answer->count; i++) {
        if (answer->fields[i].shape >= SHAPE_WALK) {
            return &answer->fields[i];
        }
    }
    return NULL;
}

static size_t board_size(keima_board board) {
    size_t size = 0;
    for (int64_t file = 1; file <= keima_file_count(board); file++) {
        size += (size_t)keima_rank_count(board, file);
    }
    return size;
}

/* The longest list counts, so that any answer that the core can give fits in a request. */
size_t answer_listed_cells(const struct answer *answer) {
    size_t most = 0;
    for (size_t i = 0; i < answer->count; i++) {
        const struct field *field = &answer->fields[i];
        size_t count = field->shape == SHAPE_BOARD   ? board_size(answer->question->position.board)
                       : field->shape == SHAPE_MAP   ? field->map->count
                       : field->shape == SHAPE_PATHS ? field->paths->cells.count
                       : field->shape >= SHAPE_SET   ? field->cells.count
                                                     : 0;
        most = count > most ? count : most;
    }
    return most;
}
