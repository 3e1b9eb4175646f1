/* How far it is: to one cell, by which ways, to every cell, and to the near ones. */
#include "questions/questions.h"
#include "render/words.h"

#include <inttypes.h>

#define NEARER "Choose cells that are nearer to each other"
#define FAR_SEARCH                                                                                 \
    "On the infinite board, and others so large, walls that force a detour, long leaps and rides " \
    "all widen it. " NEARER ", or a smaller board."

static keima_status solve_distance(keima_solver *solver, const struct question *question,
                                   struct answer *answer) {
    int64_t distance = KEIMA_UNREACHABLE;
    keima_status status = keima_find_distance(solver, question->from, question->to, &distance);
    answer_set_number(answer, FIELD_DISTANCE, distance);
    if (distance == KEIMA_UNREACHABLE) {
        note_walled_end(solver, answer);
    }
    return status == KEIMA_BLOCKED_START ? excuse_drawn_wall(solver, question) : status;
}

static void describe_distance(struct buffer *out, const struct answer *answer) {
    const int64_t distance = answer_number(answer, FIELD_DISTANCE);
    if (distance == KEIMA_UNREACHABLE) {
        buffer_printf(out, "No %s moves lead from ", answer->mover->name);
        say_ends(out, answer, " to ");
        buffer_add_char(out, '.');
        say_walled_end(out, answer);
        return;
    }
    buffer_add_text(out, "To get from ");
    say_ends(out, answer, " to ");
    buffer_add_text(out, " takes ");
    say_move_count(out, answer, distance);
    buffer_add_text(out, distance == 1 && answer->mover->has_fixed_sentence ? "s." : ".");
}

const struct question_kind distance_question = {
    .name = "distance",
    .other_names = "dist steps length min minimum",
    .summary = "The fewest moves between two cells",
    .square_path = "/{piece}/distance",
    .hex_path = "/hex/{piece}-distance",
    .needs = ONLY(P_FROM) | ONLY(P_TO),
    FIELDS(FIELD_FROM, FIELD_TO, FIELD_DISTANCE),
    .bare = FIELD_DISTANCE,
    .advice = {.less = NEARER ".", .search = FAR_SEARCH},
    .solve = solve_distance,
    .describe = describe_distance,
};

static keima_status solve_path(keima_solver *solver, const struct question *question,
                               struct answer *answer) {
    keima_cells path;
    keima_status status = keima_find_path(solver, question->from, question->to, &path);
    if (status == KEIMA_BLOCKED_START) {
        status = excuse_drawn_wall(solver, question);
        path = (keima_cells){0};
    }
    if (status == KEIMA_OK) {
        answer_set_number(answer, FIELD_DISTANCE, (int64_t)path.count - 1);
        answer_set_walk(answer, FIELD_PATH, path);
        note_walled_end(solver, answer);
    }
    return status;
}

const struct question_kind path_question = {
    .name = "path",
    .other_names = "route way solve",
    .summary = "The first shortest path between two cells",
    .square_path = "/{piece}/path",
    .hex_path = "/hex/{piece}-path",
    .needs = ONLY(P_FROM) | ONLY(P_TO),
    FIELDS(FIELD_FROM, FIELD_TO, FIELD_DISTANCE, FIELD_PATH),
    .bare = FIELD_PATH,
    .advice = {.less = NEARER ", or ask for the distance alone.", .search = FAR_SEARCH},
    .solve = solve_path,
    .describe = describe_distance,
};

static keima_status solve_paths(keima_solver *solver, const struct question *question,
                                struct answer *answer) {
    static const keima_paths no_paths = {.distance = KEIMA_UNREACHABLE, .count = "0"};

    unsigned flags = answer_wants(answer, FIELD_WAYS) ? KEIMA_PATHS_COUNT : 0;
    uint64_t limit = answer_wants(answer, FIELD_PATHS) ? (uint64_t)question->limit : 0;
    if (answer_wants(answer, FIELD_PATH_MOVES)) {
        /* A picture draws the moves of all paths, and needs just one of them whole. */
        flags |= KEIMA_PATHS_MOVES;
        limit = 1;
    } else if (answer_wants(answer, FIELD_NEXT)) {
        flags |= KEIMA_PATHS_NEXT;
    }
    const keima_paths *paths;
    keima_status status = keima_find_paths(solver, question->from, question->to, limit,
                                           (uint64_t)question->mod, flags, &paths);
    if (status == KEIMA_BLOCKED_START) {
        status = excuse_drawn_wall(solver, question);
        paths = &no_paths;
    }
    if (status == KEIMA_OK) {
        const size_t length = (size_t)(paths->distance + 1);
        answer_set_number(answer, FIELD_DISTANCE, paths->distance);
        answer_set_text(answer, FIELD_WAYS, paths->count);
        answer_set_rows(answer, FIELD_PATHS, paths->cells,
                        length == 0 ? 0 : paths->cells.count / length, length);
        answer_set_cells(answer, FIELD_NEXT, paths->next);
        answer_set_cells(answer, FIELD_PATH_MOVES, paths->moves);
        note_walled_end(solver, answer);
    }
    return status;
}

static void describe_paths(struct buffer *out, const struct answer *answer) {
    const char *count = answer->values[FIELD_WAYS].text;
    describe_distance(out, answer);
    if (answer_number(answer, FIELD_DISTANCE) == KEIMA_UNREACHABLE) {
        return;
    }
    if (answer->question->mod != 0) {
        buffer_printf(out, " The number of shortest paths is %s modulo %" PRId64 ".", count,
                      answer->question->mod);
    } else if (strcmp(count, "1") == 0) {
        buffer_add_text(out, " There is 1 shortest path.");
    } else {
        buffer_printf(out, " There are %s shortest paths.", count);
    }
}

const struct question_kind paths_question = {
    .name = "paths",
    .other_names = "routes count ways",
    .summary = "The number of shortest paths between two cells, and the first ones",
    .square_path = "/{piece}/paths",
    .hex_path = "/hex/{piece}-paths",
    .needs = ONLY(P_FROM) | ONLY(P_TO),
    .options = ONLY(P_LIMIT) | ONLY(P_MOD),
    FIELDS(FIELD_FROM, FIELD_TO, FIELD_DISTANCE, FIELD_WAYS, FIELD_PATHS, FIELD_NEXT),
    .pictured = FIELD_BIT(FIELD_PATH_MOVES),
    .bare = FIELD_WAYS,
    .advice = {.less = NEARER ", or ask for the distance alone.",
               .search = FAR_SEARCH,
               .digits = "Add mod for its remainder, or ask for path or distance instead."},
    .solve = solve_paths,
    .describe = describe_paths,
};

static keima_status solve_map(keima_solver *solver, const struct question *question,
                              struct answer *answer) {
    const keima_map *map;
    keima_status status = keima_find_map(solver, question->from, &map);
    if (status == KEIMA_OK) {
        answer_set_number(answer, FIELD_MAX, map->max);
        answer_set_cells(answer, FIELD_FARTHEST, map->farthest);
        answer_set(answer, FIELD_DISTANCES, (struct value){.map = map});
    }
    return status;
}

static void describe_map(struct buffer *out, const struct answer *answer) {
    buffer_printf(out, "Farthest from %s, at ",
                  cell_name(&answer->spelling, answer->question->from).text);
    say_move_count(out, answer, answer_number(answer, FIELD_MAX));
    buffer_add_text(out, ": ");
    say_few_cells(out, &answer->spelling, answer_cells(answer, FIELD_FARTHEST));
    buffer_add_char(out, '.');
}

const struct question_kind map_question = {
    .name = "map",
    .other_names = "distances heatmap",
    .summary = "The distance to every cell",
    .square_path = "/{piece}/map",
    .hex_path = "/hex/{piece}-map",
    .needs = ONLY(P_FROM),
    FIELDS(FIELD_FROM, FIELD_MAX, FIELD_FARTHEST, FIELD_DISTANCES),
    .bare = FIELD_DISTANCES,
    .advice =
        {.less = "Use a smaller board.",
         .endless =
             "The infinite board has no end, so it has no map. Give a board, or ask for reach."},
    .solve = solve_map,
    .describe = describe_map,
};

static keima_status solve_reach(keima_solver *solver, const struct question *question,
                                struct answer *answer) {
    keima_cells cells = {0};
    int64_t max = 0;
    const bool is_bounded = question_has(question, P_WITHIN);
    const keima_status status =
        keima_find_reach(solver, question->from, is_bounded ? question->within : KEIMA_ANY_DISTANCE,
                         answer_wants(answer, FIELD_REACH) || is_bounded ? &cells : NULL, &max);
    answer_set_number(answer, FIELD_WITHIN, is_bounded ? question->within : max);
    answer_set_cells(answer, FIELD_REACH, cells);
    return status;
}

static void describe_reach(struct buffer *out, const struct answer *answer) {
    say_count(out, answer_cells(answer, FIELD_REACH).count, "cell is within ", "cells are within ");
    say_move_count(out, answer, answer_number(answer, FIELD_WITHIN));
    say_end(out, answer, "of", &answer->question->from);
    buffer_add_text(out, ", itself included.");
}

const struct question_kind reach_question = {
    .name = "reach",
    .other_names = "reachable within",
    .summary = "The cells within a number of moves, or all that can be reached",
    .square_path = "/{piece}/reach",
    .hex_path = "/hex/{piece}-reach",
    .needs = ONLY(P_FROM),
    .options = ONLY(P_WITHIN),
    .line_holds = ONLY(P_WITHIN),
    .example = "within=2",
    FIELDS(FIELD_FROM, FIELD_WITHIN, FIELD_REACH),
    .bare = FIELD_REACH,
    .advice = {.less = "Give a lower within, or use a smaller board.",
               .endless = "The infinite board has no end, and nor has a ride across it. Give a "
                          "lower within, or a board."},
    .solve = solve_reach,
    .describe = describe_reach,
};
