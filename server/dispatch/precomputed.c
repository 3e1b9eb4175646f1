/* Building the tables of precomputed answers, and finding a question in them. */
#include "dispatch/precomputed.h"

#include "dispatch/request_solver.h"
#include "render/render.h"

#include <stdlib.h>

/* Any other parameter, whatever its value, sends a question the general way. */
#define ALLOWED                                                                                    \
    (ONLY(P_FROM) | ONLY(P_TO) | ONLY(P_CELL) | ONLY(P_X) | ONLY(P_Y) | ONLY(P_X1) | ONLY(P_Y1) |  \
     ONLY(P_X2) | ONLY(P_Y2) | ONLY(P_FORMAT))

enum {
    BUSIEST_TABLES = 2
};

static const struct {
    const char *path;
    bool numeric;
} tables[] = {
    /* The busiest: a ready-made response is a little faster still, at 0.9 KB an answer. */
    {"/knight/distance", false},   {"/hex/knight-moves", false},

    {"/knight/distance", true},    {"/square/is-white", false},   {"/square/is-white", true},
    {"/square/same-color", false}, {"/square/same-color", true},  {"/square/knight-move", false},
    {"/square/knight-move", true}, {"/square/king-move", false},  {"/square/king-move", true},
    {"/square/rook-move", false},  {"/square/rook-move", true},   {"/square/bishop-move", false},
    {"/square/bishop-move", true}, {"/square/queen-move", false}, {"/square/queen-move", true},
};

static size_t entry_count(const struct precomputed *precomputed) {
    return precomputed->ends.size / sizeof(uint32_t);
}

static bool add_table(struct precomputed *precomputed, const struct route *route, bool numeric) {
    struct arena arena;
    struct request_solver solver =
        request_solver_of((struct allowance){.steps = FULL_STEPS}, NULL, &arena);
    struct question *question = &(struct question){0};
    question_set_defaults(question, route);
    output_complete(&question->output, route->kind);
    question->change = CHANGED_ALL;
    question->given = route->kind->needs;
    question->numeric = numeric ? question->given : 0;
    const int64_t side = keima_file_count(question->position.board);
    const int64_t targets = question_has(question, P_TO) ? side * side : 1;
    bool going = true;
    precomputed->first_entries[route->number][numeric] = entry_count(precomputed);
    for (int64_t number = 0; going && number < side * side * targets; number++) {
        const int64_t from = number / targets;
        const int64_t to = number % targets;
        question->from = question->cell = (keima_cell){from / side + 1, from % side + 1};
        question->to = (keima_cell){to / side + 1, to % side + 1};
        struct answer answer;
        struct problem problem;
        if (solve_question(&solver, question, &answer, &problem)) {
            render_json(&precomputed->bytes, &answer);
            buffer_add_char(&precomputed->bytes, '\n');
        } else {
            going = problem.code == OFF_BOARD;
        }
        const uint32_t end = (uint32_t)precomputed->bytes.size;
        buffer_add(&precomputed->ends, &end, sizeof end);
        question->change = CHANGED_NOTHING;
    }
    request_solver_free(&solver);
    return going && !precomputed->bytes.failed && !precomputed->ends.failed;
}

bool precomputed_build(struct precomputed *precomputed, const struct routes *routes) {
    *precomputed = (struct precomputed){
        .first_entries = calloc(routes->count, sizeof *precomputed->first_entries)};
    if (precomputed->first_entries == NULL) {
        return false;
    }
    for (size_t i = 0; i < routes->count; i++) {
        precomputed->first_entries[i][0] = precomputed->first_entries[i][1] = NOT_PRECOMPUTED;
    }
    for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
        if (i == BUSIEST_TABLES) {
            precomputed->busiest_count = entry_count(precomputed);
        }
        if (!add_table(precomputed, routes_find(routes, span_of(tables[i].path)),
                       tables[i].numeric)) {
            return false;
        }
    }
    return true;
}

void precomputed_free(struct precomputed *precomputed) {
    free(precomputed->first_entries);
    buffer_free(&precomputed->bytes);
    buffer_free(&precomputed->ends);
}

size_t precomputed_find(const struct precomputed *precomputed, const struct question *question) {
    if ((question->given & ~ALLOWED) != 0 || question->output.format != FORMAT_JSON) {
        return NOT_PRECOMPUTED;
    }
    const size_t first =
        precomputed->first_entries[question->route->number][question_is_numeric(question)];
    if (first == NOT_PRECOMPUTED) {
        return first;
    }
    /* A question's number has two digits for each cell that it needs, in the base of the side of
     * the square that holds the standard board. */
    const int64_t side = keima_file_count(question->position.board);
    int64_t number = 0;
    FOR_EACH_PARAMETER(each, question->route->kind->needs) {
        const keima_cell cell = *question_cells(question, each).at;
        if (!keima_contains(question->position.board, cell)) {
            return NOT_PRECOMPUTED;
        }
        number = (number * side + cell.file - 1) * side + cell.rank - 1;
    }
    return first + (size_t)number;
}

struct span precomputed_bytes(const struct precomputed *precomputed, size_t entry) {
    const uint32_t *ends = (const void *)precomputed->ends.bytes;
    return span_between(precomputed->bytes.bytes + (entry == 0 ? 0 : ends[entry - 1]),
                        precomputed->bytes.bytes + ends[entry]);
}
