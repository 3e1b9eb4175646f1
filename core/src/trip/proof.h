/* The parts of branch and cut. proof.c searches the subproblems, and relaxation.c bounds each,
 * with cuts from cuts.c and the linear programming of simplex.c. */
#ifndef KEIMA_TRIP_PROOF_H
#define KEIMA_TRIP_PROOF_H

#include "trip/simplex.h"
#include "trip/tsp.h"

/* ---- Subproblems ---- */

enum tsp_state {
    TSP_FORBIDDEN,
    TSP_FREE,
    TSP_REQUIRED
};

struct tsp_edge {
    uint8_t a, b;
};

/* A subproblem of branch and cut: the cycles that use every required edge and no forbidden one.
 * The edges are listed as they are fixed, so that backtracking can free them again. */
struct tsp_edges {
    const struct tsp *tsp;
    uint8_t *states; /* node_count by node_count, symmetric */
    struct tsp_edge *fixed;
    int fixed_count;
    int required_at[TSP_MAX_NODES], free_at[TSP_MAX_NODES]; /* the number of such edges, by node */
};

/* Starts with the missing legs forbidden, and the edge from the end to the start required. */
bool tsp_edges_build(struct tsp_edges *edges, const struct tsp *tsp);

static inline enum tsp_state tsp_edges_state(const struct tsp_edges *edges, int a, int b) {
    return edges->states[tsp_pair(edges->tsp, a, b)];
}

/* Requires or forbids an edge that is free. */
void tsp_edges_fix(struct tsp_edges *edges, int a, int b, enum tsp_state state);

/* Frees all but the edges that were fixed first. */
void tsp_edges_undo(struct tsp_edges *edges, int kept);

/* Fixes whatever follows from each node having two edges; false if some node cannot. */
bool tsp_edges_propagate(struct tsp_edges *edges);

/* ---- Cuts ---- */

enum {
    TSP_ONE = 1 << 16, /* an edge's value in a cycle that uses it */
    TSP_MAX_SUPPORT = 4 * TSP_MAX_NODES,
    TSP_MAX_NEW_CUTS = 32
};

/* The support of a solution of the LP relaxation: its edges whose values are above zero. Values are
 * fixed-point, and those at each node add up to two. */
struct tsp_support {
    int node_count, count;
    struct tsp_variable {
        struct tsp_edge edge;
        int value;
    } at[TSP_MAX_SUPPORT];
};

/* How far a value is from both 0 and 1. */
static inline int tsp_fractionality(struct tsp_variable variable) {
    return (int)lesser(variable.value, TSP_ONE - variable.value);
}

/* Of the edges inside a set of nodes, and of its teeth, which are edges that leave the set, a cycle
 * uses at most `most`. There are two kinds.
 *
 * A subtour cut has no teeth. A cycle leaves the set, so it has fewer edges than nodes inside.
 *
 * A blossom has an odd number of teeth. Counting two edges at each node of the set, and one more
 * for each tooth, counts all these edges twice. That sum is odd, so its half is rounded down. */
struct tsp_cut {
    bool inside[TSP_MAX_NODES];
    uint8_t teeth[TSP_MAX_NODES]; /* by node inside: the other end of its tooth, or else itself */
    int most;
};

static inline bool tsp_cut_has(const struct tsp_cut *cut, struct tsp_edge edge) {
    return (cut->inside[edge.a] && cut->inside[edge.b]) || cut->teeth[edge.a] == edge.b ||
           cut->teeth[edge.b] == edge.a;
}

struct tsp_cuts {
    int count;
    struct tsp_cut at[TSP_MAX_NEW_CUTS];
    int steps; /* that finding them took */
};

/* Finds cuts that the solution violates. It may miss some. */
void tsp_separate(struct tsp_cuts *cuts, const struct tsp_support *support);

/* ---- The relaxation ---- */

struct tsp_relaxation {
    struct tsp *tsp;
    int64_t unit; /* the moves in one unit of cost: 1, unless legs are enormous */
    struct simplex simplex;
    struct tsp_edge *columns;
    bool *has_column;     /* by pair */
    struct tsp_cut *cuts; /* by row, from the first after those of the nodes */
    uint64_t random;

    /* From tsp_relaxation_solve(), in fixed point. */
    int64_t bound;
    int64_t *reduced_costs; /* by pair, the greater node first */
};

/* The costs of a cycle's edges add up to no more than this. */
#define TSP_MAX_COST (INT64_C(1) << 26)

/* One unit of cost, in fixed point. */
#define TSP_SCALE (INT64_C(1) << 14)

/* Its first columns are the short edges and those of a good cycle. */
bool tsp_relaxation_build(struct tsp_relaxation *relaxation, struct tsp *tsp,
                          const struct tsp_edges *edges, const struct tsp_cycle *cycle);

static inline int64_t tsp_relaxation_cost(const struct tsp_relaxation *relaxation, int a, int b) {
    const int64_t leg = tsp_leg(relaxation->tsp, a, b);
    return relaxation->unit == 1 ? leg : leg / relaxation->unit;
}

/* Runs the simplex, until its cost passes the limit at most, and finds the bound. The support means
 * something only if the outcome is SIMPLEX_SOLVED. */
bool tsp_relaxation_solve(struct tsp_relaxation *relaxation, const struct tsp_edges *edges,
                          int64_t limit, struct tsp_support *support);

/* Finds the bound from the simplex's latest duals. If it was infeasible, all costs count as zero,
 * so that a bound above zero proves that the subproblem has no cycle. */
bool tsp_relaxation_find_bound(struct tsp_relaxation *relaxation, const struct tsp_edges *edges);

/* Reduced-cost fixing: fixes each edge whose other value would take the bound past the limit. */
void tsp_relaxation_fix_edges(const struct tsp_relaxation *relaxation, struct tsp_edges *edges,
                              int64_t limit);

/* Pricing: at each node, gives a column to the edge of most negative reduced cost that has none. */
bool tsp_relaxation_add_columns(struct tsp_relaxation *relaxation, const struct tsp_edges *edges);

/* Adds cuts that the solution violates, and says whether it found any that there was room for. */
bool tsp_relaxation_add_cuts(struct tsp_relaxation *relaxation, const struct tsp_support *support);

/* ---- The search ---- */

/* The lengths that cycles can have: remainder, remainder + stride, and so on. */
struct tsp_lengths {
    int stride, remainder; /* the stride is 1 or 2 */
};

struct tsp_proof {
    struct tsp *tsp;
    struct tsp_lengths lengths;
    int64_t ceiling;     /* no cycle is longer */
    int64_t lower_bound; /* of the cycles that beat the best one; TSP_NO_WAY if none does */
    struct tsp_edges edges;
    struct tsp_relaxation relaxation;
    int rounds;                  /* of cuts, in the current subproblem */
    struct tsp_branch *branches; /* from the root to that subproblem */
    size_t depth, branch_capacity;
};

/* The proof covers all cycles, less those with edges that the caller forbids before advancing. The
 * table must have its near nodes, and every best cycle given later must list all the nodes. */
bool tsp_proof_build(struct tsp_proof *proof, struct tsp *tsp, struct tsp_lengths lengths);

static inline bool tsp_proof_is_done(const struct tsp_proof *proof, const struct tsp_cycle *best) {
    return proof->lower_bound >= best->length || proof->lower_bound == TSP_NO_WAY;
}

/* Works until it is done or the effort reaches `until`. Between calls, best may only improve. */
bool tsp_proof_advance(struct tsp_proof *proof, struct tsp_cycle *best, uint64_t until);

/* Goes back to the root, but keeps the cuts and the edges that were fixed there. */
void tsp_proof_restart(struct tsp_proof *proof);

#endif
