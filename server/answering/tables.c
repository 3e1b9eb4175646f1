#include "answering/tables.h"

#include "answering/effort.h"
#include "render/render.h"

/* Cells are numbered through the square that holds the standard board. */
static int64_t side_of(const struct route *route) {
    return keima_file_count(route_standard_board(route->hexagonal));
}

static bool takes_pairs(const struct route *route) {
    return set_has(route->kind->needs, P_TO);
}

static size_t entry_count(const struct tables *tables) {
    return tables->ends.size / sizeof(uint32_t);
}

static bool add_entry(struct tables *tables, const struct question *question) {
    struct effort effort = {.account = &tables->account};
    struct answer answer;
    struct problem problem;
    bool solved = effort_place(&effort, question, &problem) &&
                  effort_solve(&effort, question, &answer, &problem);
    if (solved) {
        render_json(&tables->bytes, &answer);
        buffer_add_char(&tables->bytes, '\n');
    }
    effort_end(&effort);
    const uint32_t end = (uint32_t)tables->bytes.size;
    buffer_add(&tables->ends, &end, sizeof end);
    return (solved || problem.code == OFF_BOARD) && !tables->bytes.failed && !tables->ends.failed;
}

static bool add_table(struct tables *tables, const struct route *route, bool numeric) {
    const int64_t side = side_of(route);
    const int64_t targets = takes_pairs(route) ? side * side : 1;
    struct question question = question_with_defaults(route);
    tables->first_entry[route - routes][numeric] = (uint32_t)entry_count(tables);
    for (int64_t from = 0; from < side * side; from++) {
        for (int64_t to = 0; to < targets; to++) {
            question.from = (struct given_cell){{from / side + 1, from % side + 1}, true, numeric};
            question.to = (struct given_cell){{to / side + 1, to % side + 1}, targets > 1, numeric};
            if (!add_entry(tables, &question)) {
                return false;
            }
        }
    }
    return true;
}

static bool add_tables(struct tables *tables, enum preparation preparation, bool numeric) {
    for (const struct route *route = routes; route < routes + route_count; route++) {
        if (route->preparation == preparation && !(numeric && route->hexagonal) &&
            !add_table(tables, route, numeric)) {
            return false;
        }
    }
    return true;
}

bool tables_build(struct tables *tables) {
    *tables = (struct tables){.bytes.account = &tables->account, .ends.account = &tables->account};
    bool built = add_tables(tables, PREPARED_RESPONSES, false);
    tables->response_count = entry_count(tables);
    return built && add_tables(tables, PREPARED_RESPONSES, true) &&
           add_tables(tables, PREPARED_BYTES, false) && add_tables(tables, PREPARED_BYTES, true);
}

void tables_free(struct tables *tables) {
    buffer_free(&tables->bytes);
    buffer_free(&tables->ends);
}

static bool is_standard(const struct question *question) {
    const keima_position *position = &question->position;
    const keima_board standard = route_standard_board(question->route->hexagonal);
    return position->board.shape == standard.shape && position->board.width == standard.width &&
           position->board.height == standard.height && position->blocked.count == 0 &&
           position->leap[0] == 0 && position->leap[1] == 0 &&
           (question->base == 1 || !question->from.numeric);
}

static bool number_cell(const struct question *question, keima_cell cell, int64_t *number) {
    if (!keima_contains(question->position.board, cell)) {
        return false;
    }
    const int64_t side = side_of(question->route);
    *number = (*number * side + cell.file - 1) * side + cell.rank - 1;
    return true;
}

bool tables_find(const struct tables *tables, const struct question *question, size_t *entry) {
    const struct route *route = question->route;
    int64_t number = 0;
    if (route->preparation == UNPREPARED || !is_standard(question) ||
        !number_cell(question, question->from.cell, &number) ||
        (takes_pairs(route) && !number_cell(question, question->to.cell, &number))) {
        return false;
    }
    *entry = tables->first_entry[route - routes][question->from.numeric] + (size_t)number;
    return true;
}

struct span tables_bytes(const struct tables *tables, size_t entry) {
    const uint32_t *ends = (const void *)tables->ends.bytes;
    return span_between(tables->bytes.bytes + (entry == 0 ? 0 : ends[entry - 1]),
                        tables->bytes.bytes + ends[entry]);
}
