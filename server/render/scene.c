#include "render/scene.h"

#include <stdlib.h>

enum {
    MARGIN = 2 /* cells shown around the answer on the infinite board */
};

static enum field first_present(const struct answer *answer, const enum field *choices) {
    while (*choices != NO_FIELD && !answer_has(answer, *choices)) {
        choices++;
    }
    return *choices;
}

enum field spread_of(const struct answer *answer) {
    static const enum field spreads[] = {FIELD_PATH,      FIELD_TOUR,      FIELD_PATHS,
                                         FIELD_DISTANCES, FIELD_HEX_CELLS, NO_FIELD};
    return first_present(answer, spreads);
}

static keima_cells set_of(const struct answer *answer) {
    static const enum field sets[] = {FIELD_MOVES, FIELD_BETWEEN, FIELD_FARTHEST, NO_FIELD};
    return answer_cells(answer, first_present(answer, sets));
}

static keima_cells line_of(const struct answer *answer) {
    if (answer_cells(answer, FIELD_PATHS).count > 0) {
        return row_at(answer->values[FIELD_PATHS].rows, 0);
    }
    return answer_cells(answer, answer_has(answer, FIELD_TOUR) ? FIELD_TOUR : FIELD_PATH);
}

static struct frame frame_around(const keima_cells *lists, size_t list_count) {
    keima_cell least = {INT64_MAX, INT64_MAX};
    keima_cell most = {INT64_MIN, INT64_MIN};
    for (size_t list = 0; list < list_count; list++) {
        for (size_t i = 0; i < lists[list].count; i++) {
            const keima_cell cell = lists[list].at[i];
            least.file = cell.file < least.file ? cell.file : least.file;
            least.rank = cell.rank < least.rank ? cell.rank : least.rank;
            most.file = cell.file > most.file ? cell.file : most.file;
            most.rank = cell.rank > most.rank ? cell.rank : most.rank;
        }
    }
    return (struct frame){{least.file - MARGIN, least.rank - MARGIN},
                          most.file - least.file + 1 + 2 * MARGIN,
                          most.rank - least.rank + 1 + 2 * MARGIN};
}

struct frame frame_of(const struct answer *answer) {
    const struct question *question = answer->question;
    const keima_board board = question->position.board;
    if (board.shape != KEIMA_INFINITE) {
        const int64_t files = keima_file_count(board);
        return (struct frame){{1, 1}, files, keima_rank_count(board, (files + 1) / 2)};
    }
    const keima_cells shown[] = {question_cells(question, P_FROM),
                                 question_cells(question, P_CELL),
                                 question_cells(question, P_TO),
                                 question->stops,
                                 line_of(answer),
                                 set_of(answer)};
    return frame_around(shown, sizeof shown / sizeof *shown);
}

uint64_t frame_area(struct frame frame) {
    return frame.files > INT32_MAX || frame.ranks > INT32_MAX
               ? UINT64_MAX
               : (uint64_t)(frame.files * frame.ranks);
}

static int compare_with_tile(const void *key, const void *element) {
    const keima_cell *a = key;
    const keima_cell *b = &((const struct tile *)element)->cell;
    return a->file != b->file ? (a->file > b->file) - (a->file < b->file)
                              : (a->rank > b->rank) - (a->rank < b->rank);
}

struct tile *scene_tile(const struct scene *scene, keima_cell cell) {
    return bsearch(&cell, scene->tiles, scene->tile_count, sizeof *scene->tiles, compare_with_tile);
}

static void lay_tiles(struct scene *scene) {
    const keima_board board = scene->answer->question->position.board;
    const struct frame frame = scene->frame;
    for (int column = 0; column < frame.files; column++) {
        const int64_t file = frame.first.file + column;
        const int ranks = (int)(scene->hexagonal ? keima_rank_count(board, file) : frame.ranks);
        for (int up = 0; up < ranks; up++) {
            struct tile *tile = &scene->tiles[scene->tile_count++];
            const int down = ranks - 1 - up;
            *tile = (struct tile){
                .cell = {file, frame.first.rank + up},
                .column = column,
                .row = scene->hexagonal ? (int)frame.ranks - ranks + 2 * down : down,
                .label = NO_LABEL,
            };
            /* The margin may pass the last coordinate that the core takes, so use a like cell. */
            keima_cell like = board.shape == KEIMA_INFINITE
                                  ? (keima_cell){file % 2, tile->cell.rank % 2}
                                  : tile->cell;
            keima_cell_color(board, like, &tile->color);
        }
    }
}

static void mark(struct scene *scene, keima_cells cells, enum mark mark) {
    for (size_t i = 0; i < cells.count; i++) {
        struct tile *tile = scene_tile(scene, cells.at[i]);
        if (tile != NULL) {
            tile->marks |= mark;
        }
    }
}

static void label(struct scene *scene) {
    const struct answer *answer = scene->answer;
    const enum field spread = spread_of(answer);
    const struct question *question = scene->answer->question;
    if (spread == NO_FIELD) {
        if (answer_has(answer, FIELD_DISTANCE)) {
            scene_tile(scene, question->to)->label = answer_number(answer, FIELD_DISTANCE);
        }
        return;
    }
    for (size_t i = 0; spread == FIELD_DISTANCES && i < scene->tile_count; i++) {
        scene->tiles[i].label = answer->values[spread].map->distances[i];
    }
    /* Backward, so that a cell keeps the number of its first visit. Tours count from 1. */
    for (size_t i = scene->line.count; i-- > 0;) {
        scene_tile(scene, scene->line.at[i])->label = (int64_t)i + (spread == FIELD_TOUR);
    }
}

bool scene_build(struct scene *scene, const struct answer *answer, struct buffer *out) {
    const struct question *question = answer->question;
    *scene = (struct scene){
        .answer = answer,
        .frame = frame_of(answer),
        .hexagonal = question->position.board.shape == KEIMA_HEXAGON,
        .line = line_of(answer),
        .memory.quota = out->quota,
    };
    scene->rows = (int)(scene->hexagonal ? 2 * scene->frame.ranks - 1 : scene->frame.ranks);
    if (!buffer_resize(&scene->memory, frame_area(scene->frame) * sizeof *scene->tiles)) {
        out->failed = true;
        return false;
    }
    scene->tiles = (void *)scene->memory.bytes;
    lay_tiles(scene);
    mark(scene, (keima_cells){&answer->values[FIELD_FROM].cell, answer_has(answer, FIELD_FROM)},
         MARK_START);
    mark(scene, question_cells(question, P_CELL), MARK_START);
    mark(scene, (keima_cells){question->stops.at, question->stops.count > 0}, MARK_START);
    mark(scene, question_cells(question, P_TO), MARK_TARGET);
    mark(scene, question->stops, MARK_STOP);
    mark(scene, question->position.blocked, MARK_BLOCKED);
    mark(scene, set_of(answer), MARK_MEMBER);
    label(scene);
    return true;
}

void scene_free(struct scene *scene) {
    buffer_free(&scene->memory);
}

struct name scene_rank_label(const struct scene *scene, int64_t rank) {
    const struct question *question = scene->answer->question;
    struct name name;
    *put_number(name.text, question_is_numeric(question) ? rank - 1 + question->base : rank) = '\0';
    return name;
}

struct name scene_file_label(const struct scene *scene, int64_t file) {
    const struct question *question = scene->answer->question;
    return question_is_numeric(question)
               ? scene_rank_label(scene, file)
               : (struct name){{keima_file_letter(question->position.board.shape, file)}};
}
