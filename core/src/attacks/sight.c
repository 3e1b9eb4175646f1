/* Finds the next wall or piece in a direction: by walking in an array, and by links between
 * neighbours in a list. On a board of at most 8x8, all pieces of one kind also look at once, as
 * the bits of a word. */
#include "attacks/sight.h"

#include <stdlib.h>
#include <string.h>

#define NO_NEIGHBOUR UINT32_MAX

enum {
    STEPS_PER_LINK = 2,
    STEPS_PER_TILE = 60,
    STEPS_PER_TILE_RULE = 2
};

struct line_link {
    uint32_t before, after; /* places, or NO_NEIGHBOUR */
};

/* A list's solid cells, linked along every line of one direction. */
struct sorted_lines {
    struct sorted_lines *next;
    struct point stride;     /* the one of the two opposites that leads on in cell order */
    struct line_link *links; /* by place */
};

bool sight_next_occupant(const struct sight *sight, size_t *cursor, struct sighting *occupant) {
    struct cell_entry entry;
    if (!cell_map_next(&sight->graph.position->cells, CELL_OCCUPIED, cursor, &entry)) {
        return false;
    }
    *occupant = (struct sighting){entry.point, entry.contents, *cursor - 1};
    return true;
}

struct sighting sight_at(const struct sight *sight, struct point point) {
    const struct cell_map *cells = &sight->graph.position->cells;
    const struct sighting nothing = {.point = point};
    if (cells->count == 0 || !board_has_point(graph_board(&sight->graph), point)) {
        return nothing;
    }
    const unsigned contents = cell_map_at(cells, point);
    if ((contents & CELL_SOLID) == 0) {
        return nothing;
    }
    if (cells->dense != NULL) {
        return (struct sighting){point, contents,
                                 (size_t)point.x * cells->height + (size_t)point.y};
    }
    const struct cell_entry *entry =
        bsearch(&point, cells->entries, cells->count, sizeof *entry, point_compare);
    return (struct sighting){point, contents, (size_t)(entry - cells->entries)};
}

/* ---- Sorting a list along its lines ---- */

/* A solid cell, and its line. A long stride skips cells, which are then on other lines. */
struct cell_on_line {
    struct point line;
    uint32_t place;
};

/* The same point for all points that are a whole number of strides apart. */
static struct point line_through(struct point point, struct point stride) {
    const int64_t along = stride.x != 0 ? point.x : point.y;
    const int64_t step = stride.x != 0 ? stride.x : stride.y;
    const int64_t strides = along / step - (along % step < 0);
    return point_minus(point, point_times(stride, strides));
}

/* Places rise along a line, since a list is in cell order. */
static int compare_by_line(const void *a, const void *b) {
    const struct cell_on_line *first = a;
    const struct cell_on_line *second = b;
    if (!point_equal(first->line, second->line)) {
        return point_compare(a, b);
    }
    return (first->place > second->place) - (first->place < second->place);
}

static bool link_lines(const struct sight *sight, struct sorted_lines *lines) {
    const struct cell_map *cells = &sight->graph.position->cells;
    struct cell_on_line *sorted = pool_take(sight->pool, cells->count, sizeof *sorted);
    struct cell_entry entry;
    size_t count = 0;
    if (sorted == NULL) {
        return false;
    }
    for (size_t cursor = 0; cell_map_next(cells, CELL_SOLID, &cursor, &entry);) {
        sorted[count++] =
            (struct cell_on_line){line_through(entry.point, lines->stride), (uint32_t)cursor - 1};
    }
    if (!work_sort(sight->pool->work, sorted, count, sizeof *sorted, compare_by_line)) {
        return false;
    }
    memset(lines->links, UINT8_MAX, cells->count * sizeof *lines->links);
    for (size_t i = 1; i < count; i++) {
        if (point_equal(sorted[i - 1].line, sorted[i].line)) {
            lines->links[sorted[i - 1].place].after = sorted[i].place;
            lines->links[sorted[i].place].before = sorted[i - 1].place;
        }
    }
    pool_release(sight->pool, sorted);
    return work_spend(sight->pool->work, 2 * cell_map_pass_steps(cells));
}

static const struct sorted_lines *lines_along(struct sight *sight, struct point stride) {
    const size_t count = sight_place_count(sight);
    for (const struct sorted_lines *each = sight->lines; each != NULL; each = each->next) {
        if (point_equal(each->stride, stride)) {
            return each;
        }
    }
    if (count >= NO_NEIGHBOUR) {
        work_fail(sight->pool->work, KEIMA_POSITION_LIMIT);
        return NULL;
    }
    struct sorted_lines *lines = pool_take(sight->pool, 1, sizeof *lines);
    if (lines == NULL) {
        return NULL;
    }
    *lines = (struct sorted_lines){sight->lines, stride,
                                   pool_take(sight->pool, count, sizeof *lines->links)};
    if (lines->links == NULL || !link_lines(sight, lines)) {
        return NULL;
    }
    sight->lines = lines;
    return lines;
}

/* ---- Looking ---- */

int64_t range_left(int64_t range, struct point stride, struct point from, struct point to) {
    if (range == UNLIMITED) {
        return UNLIMITED;
    }
    return range - point_length(point_minus(to, from)) / point_length(stride);
}

bool sight_look(struct sight *sight, const struct sighting *from, struct point stride,
                int64_t range, struct sighting *seen) {
    const struct graph *graph = &sight->graph;
    if (range <= 1) {
        *seen =
            range == 1 ? sight_at(sight, point_plus(from->point, stride)) : (struct sighting){0};
        return work_spend(sight->pool->work, 1 + graph->look_steps);
    }
    if (graph->position->cells.dense == NULL && from->contents != 0) {
        const bool leads_back = point_before(stride, (struct point){0, 0});
        const struct sorted_lines *lines =
            lines_along(sight, point_times(stride, leads_back ? -1 : 1));
        if (lines == NULL) {
            return false;
        }
        const struct cell_entry *entries = graph->position->cells.entries;
        const struct line_link link = lines->links[from->place];
        const uint32_t place = leads_back ? link.before : link.after;
        const bool is_seen = place != NO_NEIGHBOUR &&
                             range_left(range, stride, from->point, entries[place].point) >= 0;
        *seen = is_seen ? (struct sighting){entries[place].point, entries[place].contents, place}
                        : (struct sighting){0};
        return work_spend(sight->pool->work, STEPS_PER_LINK);
    }
    struct ray ray;
    if (!graph_ray(graph, from->point, &(struct rule){.vector = stride, .range = range}, FORWARD,
                   &ray)) {
        return false;
    }
    *seen = graph_ray_end(graph, &ray) == 0 ? (struct sighting){0}
                                            : sight_at(sight, ray_at(&ray, ray.length));
    return true;
}

bool sight_targets(struct sight *sight, const struct sighting *attacker,
                   struct targets_seen *targets) {
    const struct piece *piece = position_occupant(sight->graph.position, attacker->contents);
    struct sighting *at = targets->at;
    size_t count = 0;
    if (piece == NULL) {
        return false;
    }
    for (int i = 0; i < piece->captures->count; i++) {
        const struct rule *rule = &piece->captures->at[i];
        if (!sight_look(sight, attacker, rule->vector, rule->range, &at[count])) {
            return false;
        }
        count += (at[count].contents & CELL_OCCUPIED) != 0 &&
                 graph_allows(&sight->graph, attacker->point, rule);
    }
    if (!work_sort(sight->pool->work, at, count, sizeof *at, point_compare)) {
        return false;
    }
    /* Two rules may hit one piece, as a rook's and a dabbaba's do. */
    targets->count = 0;
    for (size_t i = 0; i < count; i++) {
        if (targets->count == 0 || at[targets->count - 1].place != at[i].place) {
            at[targets->count++] = at[i];
        }
    }
    return true;
}

/* ---- A board that fits in one tile ---- */

/* All that some like pieces attack. */
static uint64_t attacks_of(uint64_t pieces, const struct rules *captures, uint64_t empty) {
    uint64_t attacks = 0;
    for (const struct rule *rule = captures->at; rule < captures->at + captures->count; rule++) {
        uint64_t front = pieces;
        if (rule->lame) {
            front &= tile_shifted(empty, tile_shift_of(point_times(rule_leg(rule), BACKWARD)));
        }
        for (int64_t left = lesser(rule->range, TILE_SIDE - 1); left > 0; left--) {
            front = tile_shifted(front, rule->shift);
            attacks |= front;
            front &= empty;
        }
    }
    return attacks;
}

bool sight_of_tile(struct position *position, struct tile_sight *tile) {
    uint64_t cells[UINT8_MAX + 1] = {0}; /* by contents */
    const uint8_t *contents = position->cells.dense;
    for (int64_t x = 0; x < position->board.width; x++) {
        uint64_t bit = UINT64_C(1) << TILE_SIDE * x;
        for (const uint8_t *end = contents + position->board.height; contents < end; contents++) {
            cells[*contents] |= bit;
            bit <<= 1;
        }
    }
    const uint64_t empty = cells[0] | cells[CELL_AVOIDED];
    *tile = (struct tile_sight){.empty = empty};
    uint64_t steps = STEPS_PER_TILE;
    for (size_t i = 0; i < position->occupant_kind_count; i++) {
        const unsigned kind = position->occupant_kinds[i];
        const uint64_t pieces = cells[kind] | cells[kind | CELL_AVOIDED];
        const struct piece *piece = position_occupant(position, kind);
        if (piece == NULL) {
            return false;
        }
        tile->kings |= contents_piece(kind) == KEIMA_KING ? pieces : 0;
        tile->pieces[piece->side == KEIMA_BLACK] |= pieces;
        tile->attacks[piece->side == KEIMA_BLACK] |= attacks_of(pieces, piece->captures, empty);
        steps += (uint64_t)piece->captures->count * STEPS_PER_TILE_RULE;
    }
    return work_spend(position->pool.work, steps);
}

bool sight_list_bits(keima_solver *solver, uint64_t bits, keima_cells *cells) {
    *cells = (keima_cells){0};
    if (bits == 0) {
        return true;
    }
    keima_cell *list = cells_take(&solver->scratch, (uint64_t)__builtin_popcountll(bits));
    for (cells->at = list; list != NULL && bits != 0; bits &= bits - 1) {
        const int bit = __builtin_ctzll(bits);
        list[cells->count++] = (keima_cell){bit / TILE_SIDE + 1, bit % TILE_SIDE + 1};
    }
    return list != NULL;
}
