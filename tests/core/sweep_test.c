/* The sweep engine, on tosses of a coin: a state's key is the number of heads so far. */
#include "search/solver.h"
#include "search/sweep.h"

#include <criterion/criterion.h>

static size_t toss(void *context, const uint64_t *state, uint64_t *branches) {
    const uint64_t *worth = context;
    branches[0] = state[0];
    branches[1] = state[0] + *worth;
    return 2;
}

static size_t forget(void *context, const uint64_t *state, uint64_t *branches) {
    (void)context;
    (void)state;
    branches[0] = 0;
    return 1;
}

/* The ways to make so many tosses. A head is worth twice the last, up to so many states. */
static void expect_total(int tosses, uint64_t states, uint64_t modulus, const char *total) {
    keima_solver *solver;
    cr_assert_eq(keima_solver_new(NULL, &solver), KEIMA_OK);
    uint64_t worth = 1;
    const struct sweep_problem problem = {.key_words = 1,
                                          .most_branches = 2,
                                          .most_bytes = SWEEP_USUAL_BYTES,
                                          .modulus = modulus,
                                          .context = &worth,
                                          .branch = toss};
    struct sweep sweep;
    cr_assert(sweep_start(&sweep, problem, &(uint64_t){0}, &solver->work));
    for (int i = 0; i < tosses; i++) {
        cr_assert(sweep_advance(&sweep));
        worth = worth * 2 % states;
    }
    cr_assert_eq(sweep.level.count, states);
    sweep.problem.branch = forget;
    cr_assert(sweep_advance(&sweep));
    cr_assert_eq(sweep.level.count, 1);
    cr_assert_str_eq(count_text(sweep.form, sweep_ways(&sweep, 0), &solver->scratch), total);
    sweep_end(&sweep);
    keima_solver_free(solver);
}

Test(sweep, keeps_every_way_as_levels_and_counts_grow) {
    expect_total(16, 65536, 0, "65536");
    expect_total(200, 2048, 0, "1606938044258990275541962092341162602522202993782792835301376");
}

Test(sweep, gives_remainders) {
    expect_total(200, 2048, 1000000000000000000, "993782792835301376");
    expect_total(200, 4, 7, "4");
}
