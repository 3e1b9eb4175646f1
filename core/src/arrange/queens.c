/* Shortcuts for n queens: one placement by formula, and a count by bit masks. */
#include "arrange/problem.h"

enum {
    QUEEN_RULES = 8,
    FEWEST_BY_FORMULA = 4,
    MASK_BITS = 32,
    BATCH_NODES = 64,
    STEPS_PER_BATCH = 8
};

/* How many of the rules ride without limit along a queen's line; -1 if any rule leaves those lines,
 * or if the files and ranks are not among them. */
static int count_queen_rides(const struct arrangement *problem) {
    const struct rules *rules = problem->piece.captures;
    int rides = 0;
    int straight_rides = 0;
    for (int i = 0; i < rules->count; i++) {
        const struct point vector = rules->at[i].vector;
        const bool is_straight = vector.x == 0 || vector.y == 0;
        if (!is_straight && magnitude(vector.x) != magnitude(vector.y)) {
            return -1;
        }
        if (rules->at[i].range == UNLIMITED && point_length(vector) == 1) {
            rides++;
            straight_rides += is_straight;
        }
    }
    return straight_rides == QUEEN_RULES / 2 ? rides : -1;
}

/* ---- One placement ---- */

bool queens_have_formula(const struct arrangement *problem) {
    const struct board *board = graph_board(&problem->graph);
    return graph_only_has(&problem->graph, 0) && count_queen_rides(problem) > 0 &&
           greater(board->width, board->height) >= FEWEST_BY_FORMULA;
}

/* The rank, from 0, of the queen on one of n files. The queens form two staircases of knight's
 * moves. Where n leaves 2 when divided by 6 these would share diagonals, so there they start from
 * the middle and wrap round. An odd board is an even one and a corner. */
static int64_t queens_rank(int64_t n, int64_t file) {
    const int64_t even = n - n % 2;
    const int64_t half = even / 2;
    if (file == even) {
        return file;
    }
    if (even % 6 != 2) {
        return file < half ? 2 * file + 1 : 2 * (file - half);
    }
    if (file < half) {
        return (2 * file + half - 1) % even;
    }
    return even - 1 - (2 * (even - 1 - file) + half - 1) % even;
}

/* A board too narrow for the formula gets the part that it holds of the smallest solution. */
void queens_place(const struct arrangement *problem, keima_cell *cells) {
    const struct board *board = graph_board(&problem->graph);
    const int64_t n = greater(lesser(board->width, board->height), FEWEST_BY_FORMULA);
    for (int64_t file = 0, placed = 0; placed < problem->number; file++) {
        const struct point point = {file, queens_rank(n, file)};
        if (point.y < board->height) {
            cells[placed++] = board_cell(board, point);
        }
    }
}

/* ---- Counting ----
 *
 * Backtracking fills one line after another, with a bit for each cell of the line. Done node by
 * node, it spends most of its time on branches that the processor fails to predict. So each line
 * has a stack of nodes, and a whole batch of them takes one step in a loop that has no branch. */

struct queens_node {
    uint32_t across, rising, falling; /* the cells that earlier queens attack, by direction */
    uint32_t untried;                 /* never 0 on a stack */
};

struct queens_line {
    uint32_t place, candidates;
    size_t count;
    struct queens_node nodes[2 * BATCH_NODES];
};

/* Lets up to a batch of the line's nodes each try one cell, and returns how many did. */
static size_t try_cells(struct queens_line *line, struct queens_line *next) {
    const size_t batch = line->count < BATCH_NODES ? line->count : BATCH_NODES;
    const uint32_t gap = next->place - line->place;
    const uint32_t candidates = next->candidates;
    const struct queens_node *end = line->nodes + line->count;
    struct queens_node *kept = line->nodes + line->count - batch;
    struct queens_node *child = next->nodes + next->count;
    for (const struct queens_node *each = kept; each < end; each++) {
        struct queens_node node = *each;
        const uint32_t cell = node.untried & -node.untried;
        const uint32_t across = node.across | cell;
        const uint32_t rising = (node.rising | cell) << gap;
        const uint32_t falling = (node.falling | cell) >> gap;
        const uint32_t untried = candidates & ~(across | rising | falling);
        *child = (struct queens_node){across, rising, falling, untried};
        child += untried != 0;
        *kept = *each;
        kept->untried = node.untried ^ cell;
        kept += node.untried != cell;
    }
    line->count = (size_t)(kept - line->nodes);
    next->count = (size_t)(child - next->nodes);
    return batch;
}

/* Adds the ways in which the first queen is on one of these cells. A line waits for a full batch,
 * unless it is the top one: the first that will get no more nodes. */
static bool add_ways_from(uint32_t cells, struct queens_line *top, struct queens_line *last,
                          uint64_t *ways, struct work *work) {
    top->nodes[0] = (struct queens_node){.untried = cells};
    top->count = cells != 0;
    for (struct queens_line *line = top; top <= last;) {
        if (line != top && line->count < BATCH_NODES) {
            line--;
        } else if (line->count == 0) {
            line = ++top;
        } else if (line == last) {
            while (line->count > 0) {
                *ways += (uint64_t)__builtin_popcount(line->nodes[--line->count].untried);
            }
        } else if (!work_spend(work, STEPS_PER_BATCH + try_cells(line, line + 1) * 3 / 4)) {
            return false;
        } else if (line[1].count >= BATCH_NODES) {
            line++;
        }
    }
    return true;
}

/* The candidates of each file, or of each rank. Returns how many have any. */
static int64_t gather_masks(const struct arrangement *problem, bool by_rank, uint32_t *masks) {
    int64_t lines = 0;
    memset(masks, 0, MASK_BITS * sizeof *masks);
    for (uint32_t i = 0; i < problem->candidates.count; i++) {
        const struct point point = candidate_point(problem, i);
        uint32_t *mask = &masks[by_rank ? point.y : point.x];
        lines += *mask == 0;
        *mask |= UINT32_C(1) << (by_rank ? point.x : point.y);
    }
    return lines;
}

static bool is_symmetric(const uint32_t *masks, uint32_t length) {
    for (int line = 0; line < MASK_BITS; line++) {
        for (uint32_t cell = 0; cell < length / 2; cell++) {
            if ((masks[line] >> cell & 1) != (masks[line] >> (length - 1 - cell) & 1)) {
                return false;
            }
        }
    }
    return true;
}

static bool count_by_masks(struct arrangement *problem, const uint32_t *masks, uint32_t length) {
    struct work *work = problem->pool->work;
    struct queens_line *lines = pool_take(problem->pool, (size_t)problem->number, sizeof *lines);
    if (lines == NULL) {
        return false;
    }
    size_t count = 0;
    for (uint32_t place = 0; place < MASK_BITS; place++) {
        if (masks[place] != 0) {
            lines[count].place = place;
            lines[count].candidates = masks[place];
            lines[count++].count = 0;
        }
    }
    /* A mirror pairs the ways that begin in the lower half with those that begin in the upper. */
    const uint32_t half = is_symmetric(masks, length) ? length / 2 : 0;
    const uint32_t lower = (UINT32_C(1) << half) - 1;
    const uint32_t rest = ~(lower | (uint32_t)((uint64_t)lower << (length - half)));
    uint64_t paired = 0;
    uint64_t single = 0;
    if (!add_ways_from(lines->candidates & lower, lines, &lines[count - 1], &paired, work) ||
        !add_ways_from(lines->candidates & rest, lines, &lines[count - 1], &single, work)) {
        return false;
    }
    if (paired + single == 0) {
        arrangement_bound(problem, problem->number - 1);
        return true;
    }
    return arrangement_set_count(problem, 2 * paired + single);
}

bool queens_count(struct arrangement *problem) {
    const struct grid *grid = &problem->grid;
    if (problem->is_cover || !graph_only_has(&problem->graph, FEATURES_OF_CLOSED_CELLS) ||
        (problem->graph.position->cells.present & CELL_WALL) != 0 ||
        problem->piece.captures->count != QUEEN_RULES ||
        count_queen_rides(problem) != QUEEN_RULES || grid->width > MASK_BITS ||
        grid->height > MASK_BITS || problem->number == 0) {
        return true;
    }
    uint32_t masks[MASK_BITS];
    if (gather_masks(problem, false, masks) == problem->number) {
        return count_by_masks(problem, masks, grid->height);
    }
    if (gather_masks(problem, true, masks) == problem->number) {
        return count_by_masks(problem, masks, grid->width);
    }
    return true;
}
