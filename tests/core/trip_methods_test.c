/* Branch and cut against the exact method for few stops. The tables are random, since those of
 * real boards are so kind that they seldom make it branch. */
#include "search/solver.h"
#include "support/positions.h"
#include "support/random.h"

#include "trip/proof.h"
#include <math.h>

enum {
    ROUNDS = 1500
};

/* Half of the tables have the parities of a board of squares. */
static struct tsp random_table(keima_solver *solver, uint64_t *seed) {
    const int ranges[] = {2, 5, 100, 1 << 22, 3};
    const int kind = random_below(seed, 5);
    const int64_t unit = kind == 4 ? KEIMA_MAX_SIDE : 0; /* too coarse for the relaxation */
    const int range = ranges[kind];
    const int missing_percent = 22 * random_below(seed, 4);
    const bool coloured = random_below(seed, 2) == 0;
    const int colours = random_below(seed, 1 << TSP_MAX_SUBSET_STOPS);
    const int count =
        4 + random_below(seed, random_below(seed, 10) == 0 ? TSP_MAX_SUBSET_STOPS - 3 : 10);
    struct tsp tsp;
    solver_begin(solver);
    REQUIRE(tsp_build(&tsp, count, random_below(seed, 2) == 0, &solver->scratch), "no table");
    for (int a = 0; a < count; a++) {
        for (int b = 0; b < a; b++) {
            int64_t leg = 1 + random_below(seed, range) + unit * random_below(seed, 3);
            leg += coloured ? (leg + (colours >> a) + (colours >> b)) % 2 : 0;
            tsp_set_leg(&tsp, a, b, random_below(seed, 100) < missing_percent ? TSP_NO_WAY : leg);
        }
    }
    if (!tsp_is_open(&tsp) && random_below(seed, 2) == 0) {
        tsp_end_on_last_stop(&tsp);
    }
    return tsp;
}

static int64_t exact_length(struct tsp tsp) {
    struct tsp_result result;
    REQUIRE(tsp_solve_by_subsets(&tsp, &result), "the exact method failed");
    return result.best.length;
}

static void check_cycle(const struct tsp *tsp, struct tsp_cycle cycle, int64_t length) {
    REQUIRE(lesser(cycle.length, TSP_NO_WAY) == length, "the cycle is not the shortest");
    if (length == TSP_NO_WAY) {
        return;
    }
    tsp_orient(tsp, &cycle);
    tsp_measure(tsp, &cycle);
    uint32_t nodes = 0;
    for (int i = 0; i < tsp->node_count; i++) {
        nodes |= 1U << cycle.nodes[i];
    }
    REQUIRE(cycle.length == length && nodes == (1U << tsp->node_count) - 1, "it is no such cycle");
    REQUIRE(!tsp_is_open(tsp) || cycle.nodes[tsp->stop_count] == tsp_end(tsp),
            "the end is not last");
}

Test(trip_methods, search_agrees_with_subsets) {
    keima_solver *solver = solver_with(on_plane(KEIMA_KNIGHT));
    uint64_t seed = 1;
    int impossible = 0;
    for (int round = 0; round < ROUNDS; round++) {
        struct tsp tsp = random_table(solver, &seed);
        const int64_t exact = exact_length(tsp);
        struct tsp_result result;
        REQUIRE(tsp_solve_in_turns(&tsp, UINT64_MAX, &result), "the search failed");
        REQUIRE(result.lower_bound == exact, "round %d has the wrong bound", round);
        check_cycle(&tsp, result.best, exact);
        impossible += exact == TSP_NO_WAY;
    }
    cr_assert(impossible > ROUNDS / 50 && impossible < ROUNDS / 2);
    keima_solver_free(solver);
}

static void start_proof(struct tsp_proof *proof, struct tsp *tsp, struct tsp_cycle *best) {
    *best = (struct tsp_cycle){.length = TSP_NO_WAY};
    for (int node = 0; node < tsp->node_count; node++) {
        best->nodes[node] = (uint8_t)node;
    }
    REQUIRE(tsp_find_near(tsp), "no near nodes");
    REQUIRE(tsp_proof_build(proof, tsp, (struct tsp_lengths){.stride = 1}), "no proof");
}

/* Local search finds most optima first, and would hide a proof that dismisses too much. */
Test(trip_methods, a_proof_alone_finds_the_shortest_cycle) {
    keima_solver *solver = solver_with(on_plane(KEIMA_KNIGHT));
    uint64_t seed = 2;
    int branched = 0;
    for (int round = 0; round < ROUNDS; round++) {
        struct tsp tsp = random_table(solver, &seed);
        const int64_t exact = exact_length(tsp);
        struct tsp_cycle best;
        struct tsp_proof proof;
        start_proof(&proof, &tsp, &best);
        while (!tsp_proof_is_done(&proof, &best)) {
            REQUIRE(tsp_proof_advance(&proof, &best, tsp.effort + 1), "the proof failed");
            REQUIRE(lesser(proof.lower_bound, best.length) <= exact, "round %d: false bound",
                    round);
        }
        check_cycle(&tsp, best, exact);
        branched += proof.branch_capacity > 0;
    }
    cr_assert_gt(branched, ROUNDS / 10);
    keima_solver_free(solver);
}

Test(trip_methods, a_search_cut_short_tells_the_truth) {
    keima_solver *solver = solver_with(on_plane(KEIMA_KNIGHT));
    uint64_t seed = 3;
    int unproved = 0;
    for (int round = 0; round < ROUNDS; round++) {
        struct tsp tsp = random_table(solver, &seed);
        const int64_t exact = exact_length(tsp);
        struct tsp_result result;
        REQUIRE(tsp_solve_in_turns(&tsp, (uint64_t)random_below(&seed, 6000), &result),
                "the search failed");
        REQUIRE(result.lower_bound <= exact && exact <= result.best.length, "round %d lies", round);
        unproved += result.lower_bound > 0 && result.lower_bound < exact;
    }
    cr_assert_gt(unproved, 10);
    keima_solver_free(solver);
}

/* Stops in close pairs that are so far apart that the relaxation cannot see the short legs. */
static struct tsp paired_table(keima_solver *solver, uint64_t *seed) {
    struct tsp tsp;
    solver_begin(solver);
    REQUIRE(
        tsp_build(&tsp, TSP_MAX_SUBSET_STOPS / 2 * 2, random_below(seed, 2) == 0, &solver->scratch),
        "no table");
    for (int a = 0; a < tsp.stop_count; a += 2) {
        tsp_set_leg(&tsp, a, a + 1, 1);
        for (int b = 0; b < a; b += 2) {
            const int64_t apart = KEIMA_MAX_SIDE * random_below(seed, 2);
            for (int i = 0; i < 4; i++) {
                tsp_set_leg(&tsp, a + i / 2, b + i % 2, apart + 1 + random_below(seed, 9));
            }
        }
    }
    return tsp;
}

Test(trip_methods, few_stops_are_proved_even_when_they_resist_the_search) {
    const uint64_t more_than_the_search_gets = 2000000;
    keima_solver *solver = solver_with(on_plane(KEIMA_KNIGHT));
    uint64_t seed = 4;
    int resisted = 0;
    for (int round = 0; round < 20; round++) {
        struct tsp tsp = paired_table(solver, &seed);
        struct tsp_result result;
        REQUIRE(tsp_optimise(&tsp, &result), "round %d failed", round);
        check_cycle(&tsp, result.best, result.lower_bound);
        resisted += tsp.effort > more_than_the_search_gets;
    }
    cr_assert_gt(resisted, 0);
    keima_solver_free(solver);
}

static double spoil(double dual, uint64_t *seed) {
    const double spoilt[] = {-dual, dual + 1, dual - 1, 0, 6e7, -6e7, 1e300, NAN};
    const int choice = random_below(seed, 40);
    return choice < 8 ? spoilt[choice] : dual;
}

Test(trip_methods, no_duals_make_the_bound_wrong) {
    keima_solver *solver = solver_with(on_plane(KEIMA_KNIGHT));
    uint64_t seed = 5;
    int positive = 0;
    for (int round = 0; round < ROUNDS; round++) {
        struct tsp tsp = random_table(solver, &seed);
        struct tsp_proof proof;
        struct tsp_cycle best;
        struct tsp_edges all;
        start_proof(&proof, &tsp, &best);
        REQUIRE(tsp_proof_advance(&proof, &best, tsp.effort + 2000), "the proof failed");
        const int64_t exact = exact_length(tsp);
        if (exact == TSP_NO_WAY || proof.relaxation.tsp == NULL) {
            continue;
        }
        struct simplex *simplex = &proof.relaxation.simplex;
        simplex->outcome = SIMPLEX_SOLVED;
        for (int row = 0; row < simplex->row_count; row++) {
            simplex->duals[row] = spoil(simplex->duals[row], &seed);
        }
        REQUIRE(tsp_edges_build(&all, &tsp) && tsp_relaxation_find_bound(&proof.relaxation, &all),
                "no bound");
        REQUIRE(proof.relaxation.bound <= exact / proof.relaxation.unit * TSP_SCALE, "round %d",
                round);
        positive += proof.relaxation.bound > 0;
    }
    cr_assert_gt(positive, ROUNDS / 10);
    keima_solver_free(solver);
}

/* Points of the plane, which unlike random legs call for many cuts of both kinds. */
static struct tsp plane_table(keima_solver *solver, uint64_t *seed, int count) {
    struct point points[TSP_MAX_NODES];
    struct tsp tsp;
    solver_begin(solver);
    REQUIRE(tsp_build(&tsp, count, false, &solver->scratch), "no table");
    for (int a = 0; a < count; a++) {
        points[a].x = random_below(seed, 1000);
        points[a].y = random_below(seed, 1000);
        for (int b = 0; b < a; b++) {
            const struct point offset = point_minus(points[a], points[b]);
            tsp_set_leg(&tsp, a, b, 1 + magnitude(offset.x) + magnitude(offset.y));
        }
    }
    return tsp;
}

/* The most edges of a cut that any cycle has: the shortest cycle, if all other edges are longer. */
static int64_t most_in_a_cycle(struct tsp tsp, const struct tsp_cut *cut) {
    REQUIRE(tsp_build(&tsp, tsp.stop_count, false, tsp.pool), "no table");
    for (int a = 0; a < tsp.node_count; a++) {
        for (int b = 0; b < a; b++) {
            tsp_set_leg(&tsp, a, b, !tsp_cut_has(cut, (struct tsp_edge){a, b}));
        }
    }
    return tsp.node_count - exact_length(tsp);
}

static bool has_teeth(const struct tsp_cut *cut, int node_count) {
    for (int node = 0; node < node_count; node++) {
        if (cut->teeth[node] != node) {
            return true;
        }
    }
    return false;
}

Test(trip_methods, no_cycle_breaks_a_cut) {
    keima_solver *solver = solver_with(on_plane(KEIMA_KNIGHT));
    uint64_t seed = 6;
    int counts[2] = {0};
    for (int round = 0; counts[true] < 40; round++) {
        REQUIRE(round < 5000, "too few blossoms");
        struct tsp tsp = plane_table(solver, &seed, 13);
        struct tsp_proof proof;
        struct tsp_cycle best;
        start_proof(&proof, &tsp, &best);
        REQUIRE(tsp_proof_advance(&proof, &best, UINT64_MAX), "the proof failed");
        for (int i = 0; i < proof.relaxation.simplex.row_count - tsp.node_count; i++) {
            const struct tsp_cut *cut = &proof.relaxation.cuts[i];
            const bool blossom = has_teeth(cut, tsp.node_count);
            if (counts[blossom]++ < 100) {
                REQUIRE(most_in_a_cycle(tsp, cut) <= cut->most, "round %d, cut %d", round, i);
            }
        }
    }
    keima_solver_free(solver);
}

Test(trip_methods, large_tables_are_proved_alike_with_and_without_local_search) {
    keima_solver *solver = solver_with(on_plane(KEIMA_KNIGHT));
    uint64_t seed = 7;
    for (int round = 0; round < 6; round++) {
        struct tsp tsp = plane_table(solver, &seed, 70);
        struct tsp_result result;
        struct tsp_proof proof;
        struct tsp_cycle best;
        REQUIRE(tsp_optimise(&tsp, &result), "the search failed");
        start_proof(&proof, &tsp, &best);
        REQUIRE(tsp_proof_advance(&proof, &best, UINT64_MAX), "the proof failed");
        cr_assert_eq(result.lower_bound, best.length);
        cr_assert_eq(result.best.length, best.length);
    }
    keima_solver_free(solver);
}
