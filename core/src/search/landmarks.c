/* A* on a grid, for many different pairs on one large board, and a piece whose short jumps can be
 * undone. It is Goldberg and Harrelson's ALT: A*, landmarks and the triangle inequality.
 *
 * Each cell has a few heights: numbers that no move changes by more than one. So two cells are at
 * least as many moves apart as any of their heights differ, and that is the estimate. Two heights
 * are plain slopes across the board, which are all that open country needs. The others are the
 * distances from landmarks, cells that lie far apart, and these know the walls: in a maze they
 * keep the search close to the way through. A landmark costs a flood, so one is added only after
 * the searches have shown that it would pay.
 *
 * A cell's bound is its distance plus its estimate. One move raises that by 0, 1 or 2, so three
 * stacks serve as the priority queue. If every move changes colour, the colours of the two ends fix
 * the parity of the distance, and bounds are rounded up to it. */
#include "search/flood.h"

enum {
    LONGEST_JUMP = 8,
    MOST_NODES = 1 << 21,
    SLOPES = 2,
    LANDMARKS = 4,
    LANES = 8,
    STACKS = 3,
    SLOPE_BITS = 16,
    STEPS_PER_NODE = 2, /* to lay it out, or to give it a height */
    STEPS_PER_POP = 3,
    POPS_PER_PAYMENT = 1024
};

#define CLOSED_MARK UINT32_MAX

/* A cell in 16 bytes, which are compared with another's as one vector. */
union landmark_node {
    int16_t lanes[LANES];
    struct {
        /* A landmark's is from the distance plus one, and the least where it cannot get. */
        int16_t heights[SLOPES + LANDMARKS];
        /* The search's base less the distance found so far. Each search has a base so much higher
         * that older marks count as unseen, and need no clearing. */
        uint32_t mark;
    };
};

/* The most that any move gains in a direction, but at least 1. */
static int64_t greatest_gain(const struct rules *moves, struct point direction) {
    int64_t gain = 1;
    for (int i = 0; i < moves->count; i++) {
        gain = greater(gain, (int64_t)point_dot(direction, moves->at[i].vector));
    }
    return gain;
}

/* Closed nodes all round the board, as wide as any jump, take the place of tests for its edge. */
static int64_t margin_of(const struct rules *moves) {
    return greater(greatest_gain(moves, (struct point){1, 0}),
                   greatest_gain(moves, (struct point){0, 1}));
}

static int64_t node_count(const struct graph *graph) {
    const struct board *board = graph_board(graph);
    const int64_t margin = margin_of(graph->moves);
    return (board->width + 2 * margin + 1) * (board->height + margin);
}

bool landmarks_apply(const struct graph *graph) {
    return graph_only_has(graph, FEATURES_OF_CLOSED_CELLS | FEATURE_CAPTURES) &&
           margin_of(graph->moves) <= LONGEST_JUMP && node_count(graph) <= MOST_NODES;
}

static union landmark_node *node_at(const struct landmarks *landmarks, struct point point) {
    return &landmarks->corner[point.x * landmarks->stride + point.y];
}

/* A value from 0 up, moved down to fill a signed lane. It stops growing at the top, which only
 * weakens the estimate. */
static int16_t as_height(int64_t value) {
    return (int16_t)(lesser(value, UINT16_MAX) + INT16_MIN);
}

/* Gives every node its slopes, no landmark and no mark. The slopes run along the files and ranks,
 * unless a move gains no more along a diagonal, as a wazir's does: then those say more. */
static bool lay_out(struct landmarks *landmarks, const struct grid *grid, struct work *work) {
    const struct rules *moves = grid->graph->moves;
    const int64_t slant = greatest_gain(moves, (struct point){1, 1}) == margin_of(moves);
    const int64_t scales[SLOPES] = {
        (1 << SLOPE_BITS) / greatest_gain(moves, (struct point){1, slant}),
        (1 << SLOPE_BITS) / greatest_gain(moves, (struct point){-slant, 1})};
    const int64_t count = node_count(grid->graph);
    if (!work_spend(work, (uint64_t)count * STEPS_PER_NODE)) {
        return false;
    }
    memset(landmarks->nodes, UINT8_MAX, (size_t)count * sizeof *landmarks->nodes);
    const bool *open = grid->open;
    for (int64_t x = 0, height = grid->height; x < grid->width; x++) {
        union landmark_node *file = node_at(landmarks, (struct point){x, 0});
        const int64_t rest = slant * (grid->width - x);
        for (int64_t y = 0; y < height; y++) {
            file[y] = (union landmark_node){
                .heights = {as_height((x + slant * y) * scales[0] >> SLOPE_BITS),
                            as_height((y + rest) * scales[1] >> SLOPE_BITS)},
                .mark = *open++ ? 0 : CLOSED_MARK};
        }
    }
    landmarks->base = 0;
    landmarks->floods = 0;
    return true;
}

bool landmarks_build(struct landmarks *landmarks, const struct grid *grid, struct pool *pool) {
    const int64_t margin = margin_of(grid->graph->moves);
    struct landmarks built = {.stride = grid->height + margin};
    /* No cell comes twice with one bound, so no stack holds more than the open cells. */
    built.stacks = pool_take(pool, (size_t)grid->open_count * STACKS, sizeof *built.stacks);
    built.nodes = pool_take(pool, (size_t)node_count(grid->graph), sizeof *built.nodes);
    if (built.stacks == NULL || built.nodes == NULL) {
        return false;
    }
    built.corner = built.nodes + margin * (built.stride + 1);
    if (!lay_out(&built, grid, pool->work)) {
        return false;
    }
    *landmarks = built;
    return true;
}

/* Floods from the next landmark, and picks the cell that is farthest from them all to follow it.
 * The first is only the target of a costly search, so the last replaces it. */
bool landmarks_add(struct landmarks *landmarks, struct flood *flood) {
    const struct grid *grid = flood->grid;
    const int lane = SLOPES + landmarks->floods % LANDMARKS;
    const int lanes = SLOPES + (int)lesser(landmarks->floods + 1, LANDMARKS);
    if (landmarks->floods > LANDMARKS) {
        return true;
    }
    flood_start(flood, grid_index(grid, landmarks->next), FORWARD);
    if (!flood_cover(flood, UNLIMITED) ||
        !work_spend(flood->work, (uint64_t)grid->size * STEPS_PER_NODE)) {
        return false;
    }
    int64_t farthest = INT16_MIN;
    for (struct point at = {0, 0}; at.x < grid->width; at.x++) {
        for (at.y = 0; at.y < grid->height; at.y++) {
            int16_t *heights = node_at(landmarks, at)->heights;
            int64_t nearest = heights[lane] =
                as_height(flood_distance(flood, grid_index(grid, at)) + 1);
            for (int other = SLOPES; other < lanes; other++) {
                nearest = lesser(nearest, heights[other]);
            }
            if (nearest > farthest) {
                farthest = nearest;
                landmarks->next = at;
            }
        }
    }
    landmarks->floods++;
    return true;
}

/* Over whole lanes and without a branch, so that the compiler does all at once. */
static inline uint32_t estimate_between(const union landmark_node *a,
                                        const union landmark_node *b) {
    static const union landmark_node is_height = {.heights = {-1, -1, -1, -1, -1, -1}};
    int16_t most = INT16_MIN; /* less 2^15, since signed numbers compare more quickly */
    for (int i = 0; i < LANES; i++) {
        const int16_t high = (int16_t)(a->lanes[i] > b->lanes[i] ? a->lanes[i] : b->lanes[i]);
        const int16_t low = (int16_t)(a->lanes[i] > b->lanes[i] ? b->lanes[i] : a->lanes[i]);
        const int16_t gap = (int16_t)(((high - low) & is_height.lanes[i]) + INT16_MIN);
        most = (int16_t)(gap > most ? gap : most);
    }
    return (uint32_t)(most - INT16_MIN);
}

bool landmarks_find(struct landmarks *landmarks, const struct grid *grid, struct point from,
                    struct point to, bool finds_all, int64_t *distance) {
    const struct rules *moves = grid->graph->moves;
    struct work *work = graph_work(grid->graph);
    union landmark_node *nodes = landmarks->nodes;
    const union landmark_node goal = *node_at(landmarks, from);
    const uint32_t start = (uint32_t)(node_at(landmarks, from) - nodes);
    const uint32_t target = (uint32_t)(node_at(landmarks, to) - nodes);
    *distance = KEIMA_UNREACHABLE;
    landmarks->next = landmarks->floods == 0 ? to : landmarks->next;

    /* 1. No way joins a cell that a landmark reaches to one that it does not. */
    if ((goal.heights[SLOPES] == INT16_MIN) != (nodes[target].heights[SLOPES] == INT16_MIN)) {
        return true;
    }

    /* 2. Take a new base, and begin afresh if they have run out. */
    if (landmarks->base >= CLOSED_MARK - 2 * grid->size && !lay_out(landmarks, grid, work)) {
        return false;
    }
    const uint32_t base = landmarks->base += grid->size + 1;

    /* 3. Turn the jumps into differences of nodes. */
    uint32_t hops[MAX_VECTORS];
    const uint32_t *hops_end = hops + moves->count;
    uint32_t alternates = 1;
    for (int i = 0; i < moves->count; i++) {
        const struct point vector = moves->at[i].vector;
        hops[i] = (uint32_t)(vector.x * landmarks->stride + vector.y);
        alternates &= (uint32_t)(vector.x + vector.y);
    }

    /* 4. Search back from the target, bound by bound. The newest cell goes first, so that the
     * search runs straight at the start for as long as the estimate holds. */
    uint32_t *bottoms[STACKS];
    uint32_t *tops[STACKS];
    for (size_t i = 0; i < STACKS; i++) {
        bottoms[i] = tops[i] = landmarks->stacks + i * grid->open_count;
    }
    uint32_t bound = estimate_between(&nodes[target], &goal);
    bound += (bound + (uint32_t)(from.x + from.y + to.x + to.y)) & alternates;
    nodes[target].mark = base;
    *tops[0]++ = target;
    while (tops[0] > bottoms[0] || tops[1] > bottoms[1] || tops[2] > bottoms[2]) {
        uint64_t pops = 0;
        uint32_t *top = tops[0];
        for (; top > bottoms[0] && pops < POPS_PER_PAYMENT; pops++) {
            const uint32_t here = *--top;
            const uint32_t mark = nodes[here].mark - 1;
            if (here == start) {
                *distance = base - mark - 1;
                if (!finds_all) {
                    return work_spend(work, pops * (STEPS_PER_POP + (uint64_t)moves->count / 2));
                }
            }
            for (const uint32_t *hop = hops; hop < hops_end; hop++) {
                union landmark_node *next = &nodes[here + *hop];
                if (next->mark < mark) {
                    const uint32_t own = base - mark + estimate_between(next, &goal);
                    next->mark = mark;
                    /* A branch, so that the next cell need not wait for this estimate. */
                    if (own <= bound) {
                        *top++ = here + *hop;
                    } else {
                        *tops[(own + alternates - bound) >> alternates]++ = here + *hop;
                    }
                }
            }
        }
        tops[0] = top;
        if (!work_spend(work, 1 + pops * (STEPS_PER_POP + (uint64_t)moves->count / 2))) {
            return false;
        }
        if (tops[0] > bottoms[0]) {
            continue;
        }
        if (*distance != KEIMA_UNREACHABLE) {
            break;
        }
        uint32_t *emptied = bottoms[0];
        for (int i = 0; i < STACKS; i++) {
            bottoms[i] = i + 1 < STACKS ? bottoms[i + 1] : emptied;
            tops[i] = i + 1 < STACKS ? tops[i + 1] : emptied;
        }
        bound += 1 + alternates;
    }
    return true;
}

int64_t landmarks_distance(const struct landmarks *landmarks, struct point point) {
    return (int64_t)landmarks->base - node_at(landmarks, point)->mark;
}
