#include "questions/answer.h"
#include "render/words.h"

enum {
    MOST_NAMED = 12
};

static keima_status solve(keima_solver *solver, const struct question *question,
                          struct answer *answer) {
    const keima_map *map;
    keima_status status = keima_find_map(solver, question->from.cell, &map);
    if (status == KEIMA_OK) {
        answer_add(answer, number_field("max", map->max));
        answer_add(answer, (struct field){"farthest", SHAPE_SET, .cells = map->farthest});
        answer_add_bare(answer, (struct field){"distances", SHAPE_MAP, .map = map});
    }
    return status;
}

static void describe(struct buffer *out, const struct answer *answer) {
    const struct question *question = answer->question;
    const keima_map *map = answer_bare(answer)->map;
    buffer_add_text(out, "Farthest from ");
    say_cell(out, question, question->from.cell);
    buffer_add_text(out, ", at ");
    say_move_count(out, question, map->max);
    buffer_add_text(out, ": ");
    if (map->farthest.count > MOST_NAMED) {
        buffer_printf(out, "%zu cells", map->farthest.count);
    } else {
        say_cells(out, question, map->farthest, " ");
    }
    buffer_add_char(out, '.');
}

const struct question_kind map_question = {
    .name = "map",
    .needs = ONLY(P_FROM),
    .solve = solve,
    .describe = describe,
};
