/* Turns an answer into marks, pieces and numbers on the cells in view. It goes by each field's role
 * and mark, and by the question's own start, target and position. */
#include "render/scene.h"

struct face *scene_face_at(const struct scene *scene, keima_cell cell) {
    const struct shown_cell *shown = view_find(&scene->view, cell);
    return shown == NULL ? NULL : &scene->faces[shown - scene->view.cells];
}

static void mark(struct scene *scene, keima_cells cells, unsigned marks) {
    for (size_t i = 0; i < cells.count; i++) {
        struct face *face = scene_face_at(scene, cells.at[i]);
        if (face != NULL) {
            face->marks |= marks;
        }
    }
}

static keima_cells last_of(keima_cells cells) {
    return cells.count == 0 ? cells : (keima_cells){&cells.at[cells.count - 1], 1};
}

/* From the answer if it has a start, and otherwise from the question. */
static keima_cells start_of(const struct scene *scene) {
    const struct answer *answer = scene->answer;
    const struct question *question = answer->question;
    const bool may_start_anywhere = question->from_any || !question_has(question, P_FROM);
    if (scene->is_tour && scene->walk.count == 0 && may_start_anywhere) {
        return (keima_cells){0};
    }
    if (answer_has_role(answer, ROLE_START)) {
        return answer_cells_with(answer, ROLE_START);
    }
    if (answer->mover == NULL) {
        return question_cells(answer->question, P_FROM);
    }
    const keima_cell *start =
        scene->walk.count > 0 ? scene->walk.at : question_start(answer->question);
    return (keima_cells){start, start != NULL};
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

/* Whether a piece has the board to itself. A game has no mover, and places its own position. */
static bool moves_alone(const struct answer *answer) {
    const keima_position *position = &answer->question->position;
    return answer->mover != NULL && position->terrain == NULL &&
           position->blocked.count + position->avoid.count + position->occupants.count == 0;
}

static void set_position(struct scene *scene) {
    for (size_t i = 0; i < scene->view.count; i++) {
        const keima_contents contents =
            keima_inspect(scene->answer->solver, scene->view.cells[i].cell);
        struct face *face = &scene->faces[i];
        if (contents.blocked) {
            face->marks = MARK_BLOCKED;
        } else if (contents.occupied) {
            face->marks = MARK_PIECE;
            face->piece = standing_piece(scene->answer->question->position.letters, contents.piece);
            face->letter = occupant_letter((keima_occupant){.piece = contents.piece});
            face->side = contents.side;
        }
        if (contents.avoided && !contents.blocked) {
            face->marks |= MARK_AVOIDED;
        }
    }
}

/* Draws the route's piece on the cells, in place of what stands there. But /piece/ with no moves
 * given is the standing piece, which keeps its look. */
static void set_route_pieces(struct scene *scene, keima_cells cells, enum mark as) {
    const struct answer *answer = scene->answer;
    const keima_position *position = &answer->question->position;
    const bool is_occupant =
        position->piece == KEIMA_OCCUPANT && (answer->question->given & MOVE_PARAMETERS) == 0;
    for (size_t i = 0; answer->mover != NULL && i < cells.count; i++) {
        struct face *face = scene_face_at(scene, cells.at[i]);
        if (!is_occupant || !face_has(face, MARK_PIECE)) {
            face->piece = answer->mover;
            face->letter = answer->mover->letter;
        }
        if (position->side != KEIMA_EITHER_SIDE) {
            face->side = position->side;
        }
        face->marks = (face->marks & ~(unsigned)MARK_PIECE) | as;
    }
}

static void mark_answer(struct scene *scene) {
    const struct answer *answer = scene->answer;
    mark(scene, answer->question->marks, MARK_CHOSEN);
    mark(scene, scene->start, MARK_START);
    mark(scene, question_cells(answer->question, P_TO), MARK_TARGET);
    if (answer_has_role(answer, ROLE_TOUR) && scene->walk.count > 1) {
        mark(scene, last_of(scene->walk), MARK_TARGET);
    }
    FOR_EACH_FIELD(each, answer) {
        if (fields[each].mark != 0) {
            mark(scene, answer_cells(answer, each), fields[each].mark);
        }
    }
}

/* The moves of one piece are dots. Those of several need arrows, to say whose they are. */
static void mark_game_moves(struct scene *scene) {
    const enum field field = answer_field_with(scene->answer, ROLE_GAME_MOVES);
    if (field == NO_FIELD) {
        return;
    }
    const keima_moves moves = scene->answer->values[field].moves;
    const bool is_one_piece = scene->start.count > 0;
    for (size_t i = 0; i < moves.count; i++) {
        struct face *face = scene_face_at(scene, moves.at[i].to);
        /* A king that castles in Chess960 moves to its own rook. */
        if (face_has(face, MARK_PIECE) &&
            face->side != scene_face_at(scene, moves.at[i].from)->side) {
            face->marks |= MARK_CAPTURE;
        } else if (is_one_piece) {
            face->marks |= MARK_MOVE;
        }
    }
    if (!is_one_piece) {
        scene->game_moves = moves;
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
    add_number(scene_face_at(scene, scene->web.at[0]), 0);
    for (size_t i = 0; i < scene->web.count; i += 2) {
        struct face *end = scene_face_at(scene, scene->web.at[i + 1]);
        if (end->number_count == 0) {
            add_number(end, scene_face_at(scene, scene->web.at[i])->numbers[0] + 1);
            end->marks |= end->numbers[0] == 1 ? MARK_NEXT : 0;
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
            add_number(scene_face_at(scene, scene->walk.at[i]), first + (int64_t)i);
        }
    } else if (scene->map != NULL) {
        for (size_t i = 0; i < scene->view.count; i++) {
            add_number(&scene->faces[i], scene->map->distances[i]);
        }
    } else if (answer_has_role(answer, ROLE_DISTANCE) && answer_has_role(answer, ROLE_TARGET)) {
        add_number(scene_face_at(scene, answer->question->to),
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
    const bool is_peaceful = scene_affirms(scene, ROLE_VERDICT);
    for (size_t i = 0; i < pairs.count; i += 2) {
        mark(scene, (keima_cells){pairs.at + i, 1}, MARK_ATTACKER);
    }
    for (size_t i = 0; is_peaceful && i < scene->view.count; i++) {
        if (face_has(&scene->faces[i], MARK_PIECE)) {
            scene->faces[i].marks |= MARK_YES;
        }
    }
    scene->is_crossed_out = !is_peaceful && pairs.count == 0;
}

bool answer_says_none(const struct answer *answer) {
    FOR_EACH_FIELD(each, answer) {
        const struct field_row *row = &fields[each];
        const struct value *value = &answer->values[each];
        if (value->is_null && (row->role != NO_ROLE || row->mark != 0)) {
            return true;
        }
        /* A count of 0 says so too, unless it is a remainder or only backs up a verdict. */
        if (row->shape == SHAPE_BIG_COUNT && answer->question->mod == 0 && !value->is_null &&
            strcmp(value->text, "0") == 0 && !answer_has_role(answer, ROLE_VERDICT)) {
            return true;
        }
    }
    return false;
}

/* The cell that the question is most about, if there is one. */
static keima_cells subject_of(const struct scene *scene) {
    const keima_cells candidates[] = {
        last_of(answer_cells_with(scene->answer, ROLE_FAULT)),
        last_of(scene->walk),
        question_cells(scene->answer->question, P_TO),
        answer_cells_with(scene->answer, ROLE_SUBJECT),
        scene->start,
    };
    for (size_t i = 0; i < sizeof candidates / sizeof *candidates; i++) {
        if (candidates[i].count > 0) {
            return candidates[i];
        }
    }
    return (keima_cells){0};
}

/* A yes, a no or "there is none". */
static void mark_verdict(struct scene *scene) {
    const struct answer *answer = scene->answer;
    const keima_cells subject = subject_of(scene);
    if (answer_has_role(answer, ROLE_CONFLICTS)) {
        mark_peace(scene);
    } else if (scene_affirms(scene, ROLE_VERDICT)) {
        mark(scene, subject, MARK_YES);
    } else if (answer_has_role(answer, ROLE_VERDICT) || answer_says_none(answer)) {
        mark(scene, subject, MARK_NO);
        scene->is_crossed_out = subject.count == 0;
    }
}

static void mark_captures(struct scene *scene) {
    const struct answer *answer = scene->answer;
    if (answer->mover == NULL || answer->question->position.occupants.count == 0) {
        return;
    }
    for (size_t i = 0; i < scene->view.count; i++) {
        struct face *face = &scene->faces[i];
        if (face_has(face, MARK_PIECE) &&
            (face->number_count > 0 || face_has(face, MARK_MOVE | MARK_REACHED | MARK_YES))) {
            face->marks |= MARK_CAPTURE;
        }
    }
}

/* The start of a request's memory for scenes. The view's cells follow, and then the faces. */
struct kept_view {
    struct view view;
    struct spelling spelling;
};

static bool is_same_view(const struct kept_view *kept, struct frame frame,
                         const struct spelling *spelling) {
    const struct spelling *old = &kept->spelling;
    return memcmp(&kept->view.frame, &frame, sizeof frame) == 0 &&
           old->board.shape == spelling->board.shape && old->is_numeric == spelling->is_numeric &&
           old->notation == spelling->notation && old->base == spelling->base;
}

/* The answers of a batch mostly share one view, so it is arranged only when it changes. */
static bool set_view(struct scene *scene, struct memory_quota *quota) {
    const struct answer *answer = scene->answer;
    const struct frame frame = frame_of(answer);
    const size_t area = frame_area(frame);
    struct buffer *memory = &answer->kept->scene;
    struct kept_view *kept = (void *)memory->bytes;
    scene->has_new_view = kept == NULL || !is_same_view(kept, frame, &answer->spelling);
    if (scene->has_new_view) {
        memory->quota = quota;
        if (buffer_room(memory, sizeof *kept + area * (sizeof(struct shown_cell) +
                                                       sizeof(struct face))) == NULL) {
            return false;
        }
        kept = (void *)memory->bytes;
        *kept = (struct kept_view){
            {answer->question, &kept->spelling, frame, .cells = (void *)(kept + 1)},
            answer->spelling};
        view_arrange(&kept->view);
    }
    scene->view = kept->view;
    scene->view.question = answer->question;
    scene->faces = memset(kept->view.cells + area, 0, kept->view.count * sizeof(struct face));
    return true;
}

bool scene_build(struct scene *scene, const struct answer *answer, struct buffer *out) {
    const bool has_tour = answer_has_role(answer, ROLE_TOUR);
    const enum field map = answer_field_with(answer, ROLE_MAP);
    *scene = (struct scene){
        .answer = answer,

        .walk = first_list(answer, has_tour ? ROLE_TOUR : ROLE_PATH),
        .is_tour = has_tour || answer->question->tour,
        .web = answer_cells_with(answer, ROLE_WEB),
        .map = map == NO_FIELD ? NULL : answer->values[map].map,
        .names_cells = answer_has_role(answer, ROLE_CELL_NAMES),

    };
    scene->start = start_of(scene);
    if (!set_view(scene, out->quota)) {
        out->failed = true;
        return false;
    }
    if (!moves_alone(answer)) {
        set_position(scene);
    }
    set_route_pieces(scene, scene->start, MARK_MOVER);
    set_route_pieces(scene, first_list(answer, ROLE_ADDED), MARK_ADDED);
    mark_answer(scene);
    mark_game_moves(scene);
    number_cells(scene);
    mark_verdict(scene);
    mark_captures(scene);
    return true;
}
