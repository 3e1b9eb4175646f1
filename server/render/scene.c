#include "render/scene.h"

/* Null if the cell is not in view. */
static struct face *face_at(const struct scene *scene, keima_cell cell) {
    const struct shown_cell *shown = view_find(&scene->view, cell);
    return shown == NULL ? NULL : &scene->faces[shown - scene->view.cells];
}

static void mark(struct scene *scene, keima_cells cells, unsigned marks) {
    for (size_t i = 0; i < cells.count; i++) {
        struct face *face = face_at(scene, cells.at[i]);
        if (face != NULL) {
            face->marks |= marks;
        }
    }
}

static keima_cells start_of(const struct answer *answer) {
    if (answer->mover != NULL && answer->question->stops.count > 0) {
        return (keima_cells){answer->question->stops.at, 1};
    }
    return answer_cells_with(answer, ROLE_START);
}

static void set_position(struct scene *scene) {
    for (size_t i = 0; i < scene->view.count; i++) {
        const keima_contents contents =
            keima_inspect(scene->answer->solver, scene->view.cells[i].cell);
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
    if (scene->is_tour && scene->walk.count > 1) {
        mark(scene, (keima_cells){scene->walk.at + scene->walk.count - 1, 1}, MARK_TARGET);
    }
    FOR_EACH_FIELD(each, answer) {
        if (fields[each].mark != 0) {
            mark(scene, answer_cells(answer, each), fields[each].mark);
        }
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
        const int64_t first = scene->is_tour ? 1 : 0;
        for (size_t i = 0; i < scene->walk.count; i++) {
            add_number(face_at(scene, scene->walk.at[i]), first + (int64_t)i);
        }
    } else if (scene->map != NULL) {
        for (size_t i = 0; i < scene->view.count; i++) {
            add_number(&scene->faces[i], scene->map->distances[i]);
        }
    } else if (answer_has_role(answer, ROLE_DISTANCE) && answer_has_role(answer, ROLE_TARGET)) {
        add_number(face_at(scene, answer->question->to),
                   answer_number(answer, answer_field_with(answer, ROLE_DISTANCE)));
    }
}

bool scene_affirms(const struct scene *scene, enum field_role role) {
    const enum field field = answer_field_with(scene->answer, role);
    return field != NO_FIELD && answer_number(scene->answer, field) != 0;
}

/* Each attacker is marked, or else each piece gets a tick. */
static void mark_peace(struct scene *scene) {
    const keima_cells pairs = answer_cells_with(scene->answer, ROLE_CONFLICTS);
    for (size_t i = 0; i < pairs.count; i += 2) {
        mark(scene, (keima_cells){pairs.at + i, 1}, MARK_ATTACKER);
    }
    for (size_t i = 0; i < scene->view.count; i++) {
        if (scene_affirms(scene, ROLE_VERDICT) && face_has(&scene->faces[i], MARK_PIECE)) {
            scene->faces[i].marks |= MARK_YES;
        }
    }
}

static bool says_none(const struct answer *answer) {
    FOR_EACH_FIELD(each, answer) {
        if (answer->values[each].is_null) {
            return true;
        }
    }
    return false;
}

/* A yes, a no or "there is none" stands on the cell that the question is most about. */
static void mark_verdict(struct scene *scene) {
    const struct answer *answer = scene->answer;
    keima_cells subject = answer_cells_with(answer, ROLE_TARGET);
    if (subject.count == 0) {
        subject =
            answer->mover != NULL ? start_of(answer) : answer_cells_with(answer, ROLE_SUBJECT);
    }
    if (answer_has_role(answer, ROLE_CONFLICTS)) {
        mark_peace(scene);
    } else if (answer_has_role(answer, ROLE_VERDICT)) {
        mark(scene, subject, scene_affirms(scene, ROLE_VERDICT) ? MARK_YES : MARK_NO);
    } else if (says_none(answer)) {
        mark(scene, subject, MARK_NO);
    }
}

static void mark_captures(struct scene *scene) {
    for (size_t i = 0; scene->answer->mover != NULL && i < scene->view.count; i++) {
        struct face *face = &scene->faces[i];
        if (face_has(face, MARK_PIECE) &&
            (face->number_count > 0 || face_has(face, MARK_MOVE | MARK_REACHED | MARK_YES))) {
            face->marks |= MARK_CAPTURE;
        }
    }
}

/* The cells of a list, or of the first of its rows. */
static keima_cells first_list(const struct answer *answer, enum field_role role) {
    const enum field field = answer_field_with(answer, role);
    const keima_cells cells = answer_cells(answer, field);
    if (fields[field].shape == SHAPE_ROWS && cells.count > 0) {
        return row_at(answer->values[field].rows, 0);
    }
    return cells;
}

bool scene_build(struct scene *scene, const struct answer *answer, struct buffer *out) {
    const bool is_tour = answer_has_role(answer, ROLE_TOUR);
    const enum field map = answer_field_with(answer, ROLE_MAP);
    *scene = (struct scene){
        .answer = answer,
        .view = {answer->question, &answer->spelling, .frame = frame_of(answer)},
        .walk = first_list(answer, is_tour ? ROLE_TOUR : ROLE_PATH),
        .is_tour = is_tour,
        .web = answer_cells_with(answer, ROLE_WEB),
        .map = map == NO_FIELD ? NULL : answer->values[map].map,
        .memory.quota = out->quota,
    };
    const size_t area = frame_area(scene->view.frame);
    if (!buffer_resize(&scene->memory, area * (sizeof(struct shown_cell) + sizeof(struct face)))) {
        out->failed = true;
        return false;
    }
    scene->view.cells = (void *)scene->memory.bytes;
    scene->faces = memset(scene->view.cells + area, 0, area * sizeof(struct face));
    view_arrange(&scene->view);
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
