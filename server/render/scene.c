#include "render/scene.h"

static const struct {
    enum field field;
    enum mark mark;
} field_marks[] = {
    {FIELD_STOPS, MARK_STOP},         {FIELD_MOVES, MARK_MOVE},    {FIELD_BETWEEN, MARK_BETWEEN},
    {FIELD_FARTHEST, MARK_FARTHEST},  {FIELD_REACH, MARK_REACHED}, {FIELD_ATTACKED, MARK_ATTACKED},
    {FIELD_ATTACKERS, MARK_ATTACKER},
};

/* Null if the cell is not in view. */
static struct face *face_at(const struct scene *scene, keima_cell cell) {
    const struct tile *tile = layout_find(&scene->layout, cell);
    return tile == NULL ? NULL : &scene->faces[tile - scene->layout.tiles];
}

static void mark(struct scene *scene, keima_cells cells, unsigned marks) {
    for (size_t i = 0; i < cells.count; i++) {
        struct face *face = face_at(scene, cells.at[i]);
        if (face != NULL) {
            face->marks |= marks;
        }
    }
}

/* A list of one cell, or of none. */
static keima_cells cell_of(const struct answer *answer, enum field field) {
    return (keima_cells){&answer->values[field].cell, answer_has(answer, field)};
}

static keima_cells start_of(const struct answer *answer) {
    if (answer->mover != NULL && answer->question->stops.count > 0) {
        return (keima_cells){answer->question->stops.at, 1};
    }
    return cell_of(answer, FIELD_FROM);
}

static void set_position(struct scene *scene) {
    for (size_t i = 0; i < scene->layout.count; i++) {
        const keima_contents contents =
            keima_inspect(scene->answer->solver, scene->layout.tiles[i].cell);
        struct face *face = &scene->faces[i];
        if (contents.blocked) {
            face->marks = MARK_BLOCKED;
        } else if (contents.occupied) {
            *face =
                (struct face){.marks = MARK_PIECE, .piece = contents.piece, .side = contents.side};
        }
        if (contents.avoided && !contents.blocked) {
            face->marks |= MARK_AVOIDED;
        }
    }
}

static void set_mover(struct scene *scene) {
    const struct answer *answer = scene->answer;
    const keima_cells start = start_of(answer);
    if (answer->mover == NULL || start.count == 0) {
        return;
    }
    const keima_side side = answer->question->position.side;
    struct face *face = face_at(scene, *start.at);
    if (side != KEIMA_EITHER_SIDE) {
        face->side = side;
    }
    face->marks = (face->marks & ~(unsigned)MARK_PIECE) | MARK_MOVER;
}

static void mark_answer(struct scene *scene) {
    const struct answer *answer = scene->answer;
    mark(scene, answer->question->marks, MARK_CHOSEN);
    mark(scene, start_of(answer), MARK_START);
    mark(scene, cell_of(answer, FIELD_TO), MARK_TARGET);
    mark(scene, cell_of(answer, FIELD_CELL), MARK_ASKED);
    if (answer_has(answer, FIELD_TOUR) && scene->walk.count > 1) {
        mark(scene, (keima_cells){scene->walk.at + scene->walk.count - 1, 1}, MARK_TARGET);
    }
    for (size_t i = 0; i < sizeof field_marks / sizeof *field_marks; i++) {
        mark(scene, answer_cells(answer, field_marks[i].field), field_marks[i].mark);
    }
}

static void add_number(struct face *face, int64_t number) {
    if (number == KEIMA_UNREACHABLE) {
        return;
    }
    if (face->number_count < 2) {
        face->numbers[face->number_count] = number;
    }
    face->number_count++;
}

/* The moves come level by level, so the start of each has its number already. */
static void number_web(struct scene *scene) {
    add_number(face_at(scene, scene->web.at[0]), 0);
    for (size_t i = 0; i < scene->web.count; i += 2) {
        struct face *end = face_at(scene, scene->web.at[i + 1]);
        if (end->number_count == 0) {
            add_number(end, face_at(scene, scene->web.at[i])->numbers[0] + 1);
        }
    }
}

static void number_cells(struct scene *scene) {
    const struct answer *answer = scene->answer;
    if (scene->web.count > 0) {
        number_web(scene);
    } else if (scene->walk.count > 0) {
        const int64_t first = answer_has(answer, FIELD_TOUR) ? 1 : 0;
        for (size_t i = 0; i < scene->walk.count; i++) {
            add_number(face_at(scene, scene->walk.at[i]), first + (int64_t)i);
        }
    } else if (answer_has(answer, FIELD_DISTANCES)) {
        for (size_t i = 0; i < scene->layout.count; i++) {
            add_number(&scene->faces[i], answer->values[FIELD_DISTANCES].map->distances[i]);
        }
    } else if (answer_has(answer, FIELD_DISTANCE) && answer_has(answer, FIELD_TO)) {
        add_number(face_at(scene, answer->question->to), answer_number(answer, FIELD_DISTANCE));
    }
}

/* Each attacker is marked, or else each piece gets a tick. */
static void mark_peace(struct scene *scene) {
    const keima_cells pairs = answer_cells(scene->answer, FIELD_PAIRS);
    for (size_t i = 0; i < pairs.count; i += 2) {
        mark(scene, (keima_cells){pairs.at + i, 1}, MARK_ATTACKER);
    }
    for (size_t i = 0; i < scene->layout.count; i++) {
        if (answer_number(scene->answer, FIELD_RESULT) != 0 &&
            face_has(&scene->faces[i], MARK_PIECE)) {
            scene->faces[i].marks |= MARK_YES;
        }
    }
}

static bool is_null(const struct answer *answer, enum field field) {
    return answer_has(answer, field) && answer->values[field].is_null;
}

/* A yes, a no or "there is none" stands on the cell that the question is most about. */
static void mark_verdict(struct scene *scene) {
    const struct answer *answer = scene->answer;
    keima_cells subject = start_of(answer);
    if (answer_has(answer, FIELD_TO)) {
        subject = cell_of(answer, FIELD_TO);
    } else if (answer_has(answer, FIELD_CELL)) {
        subject = cell_of(answer, FIELD_CELL);
    }
    if (answer_has(answer, FIELD_PAIRS)) {
        mark_peace(scene);
    } else if (answer_has(answer, FIELD_RESULT)) {
        mark(scene, subject, answer_number(answer, FIELD_RESULT) != 0 ? MARK_YES : MARK_NO);
    } else if (is_null(answer, FIELD_DISTANCE) || is_null(answer, FIELD_TOUR) ||
               is_null(answer, FIELD_BETWEEN)) {
        mark(scene, subject, MARK_NO);
    }
}

static void mark_captures(struct scene *scene) {
    for (size_t i = 0; scene->answer->mover != NULL && i < scene->layout.count; i++) {
        struct face *face = &scene->faces[i];
        if (face_has(face, MARK_PIECE) &&
            (face->number_count > 0 || face_has(face, MARK_MOVE | MARK_REACHED | MARK_YES))) {
            face->marks |= MARK_CAPTURE;
        }
    }
}

static keima_cells walk_of(const struct answer *answer) {
    if (answer_cells(answer, FIELD_PATHS).count > 0) {
        return row_at(answer->values[FIELD_PATHS].rows, 0);
    }
    return answer_cells(answer, answer_has(answer, FIELD_TOUR) ? FIELD_TOUR : FIELD_PATH);
}

bool scene_build(struct scene *scene, const struct answer *answer, struct buffer *out) {
    *scene = (struct scene){
        .answer = answer,
        .layout = {.question = answer->question, .frame = frame_of(answer)},
        .walk = walk_of(answer),
        .web = answer_cells(answer, FIELD_PATH_MOVES),
        .memory.quota = out->quota,
    };
    const size_t area = frame_area(scene->layout.frame);
    if (!buffer_resize(&scene->memory, area * (sizeof(struct tile) + sizeof(struct face)))) {
        out->failed = true;
        return false;
    }
    scene->layout.tiles = (void *)scene->memory.bytes;
    scene->faces = memset(scene->layout.tiles + area, 0, area * sizeof(struct face));
    layout_arrange(&scene->layout);
    set_position(scene);
    set_mover(scene);
    mark_answer(scene);
    number_cells(scene);
    mark_verdict(scene);
    mark_captures(scene);
    return true;
}

void scene_free(struct scene *scene) {
    buffer_free(&scene->memory);
}
