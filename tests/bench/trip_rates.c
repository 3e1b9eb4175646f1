/* Prints how many random trips are proved, and fails if any size falls short of its target.
 * Usage: trip_rates [sets per size] */
#include "../support/random.h"
#include "keima.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    MAX_CELLS = 400,
    DEFAULT_SETS = 100,
    MAX_SETS = 1000000
};

struct target {
    const char *name;
    keima_board board;
    int fewest_stops, most_stops;
    int percent;
};

static const struct target targets[] = {
    {"8x8", {KEIMA_RECTANGLE, 8, 8}, 17, 64, 99},
    {"Glinski", {KEIMA_HEXAGON, 6, 0}, 17, 91, 95},
    {"20x20", {KEIMA_RECTANGLE, 20, 20}, 40, 40, 95},
};

static const char *const kinds[] = {
    [0] = "closed",
    [KEIMA_TRIP_OPEN] = "open",
    [KEIMA_TRIP_REVISIT] = "closed, revisit",
    [KEIMA_TRIP_OPEN | KEIMA_TRIP_REVISIT] = "open, revisit",
};

/* Lists the board's cells in random order. */
static void shuffle_cells(keima_board board, uint64_t *seed, keima_cell *cells) {
    int count = 0;
    for (int64_t file = 1; file <= keima_file_count(board); file++) {
        for (int64_t rank = 1; rank <= keima_rank_count(board, file); rank++) {
            const int place = random_below(seed, count + 1);
            cells[count++] = cells[place];
            cells[place] = (keima_cell){file, rank};
        }
    }
}

static long count_proved(keima_solver *solver, keima_board board, int size, unsigned flags,
                         long sets) {
    keima_cell cells[MAX_CELLS] = {0};
    uint64_t seed = (uint64_t)size;
    long proved = 0;
    for (long set = 0; set < sets; set++) {
        const keima_trip *trip = NULL;
        shuffle_cells(board, &seed, cells);
        proved +=
            keima_find_trip(solver, (keima_cells){cells, (size_t)size}, flags, &trip) == KEIMA_OK &&
            trip->optimal;
    }
    return proved;
}

/* Prints one row, and returns whether the target is met. */
static bool measure(keima_solver *solver, const struct target *target, unsigned flags, long sets) {
    const clock_t start = clock();
    long total = 0;
    long worst = sets + 1;
    int worst_size = 0;
    for (int size = target->fewest_stops; size <= target->most_stops; size++) {
        const long proved = count_proved(solver, target->board, size, flags, sets);
        total += proved;
        if (proved < worst) {
            worst = proved;
            worst_size = size;
        }
    }
    const double asked = (double)sets * (target->most_stops - target->fewest_stops + 1);
    const double milliseconds = 1000.0 * (double)(clock() - start) / CLOCKS_PER_SEC;
    printf("%-8s %2d-%2d  %-16s %5d%% %7.2f%% %7.2f%% (%2d) %8.2f\n", target->name,
           target->fewest_stops, target->most_stops, kinds[flags], target->percent,
           100.0 * (double)total / asked, 100.0 * (double)worst / (double)sets, worst_size,
           milliseconds / asked);
    return 100 * worst >= target->percent * sets;
}

static bool measure_all(keima_solver *solver, long sets) {
    bool met = true;
    printf("Trips proved, of %ld random sets per size\n", sets);
    printf("%-8s %-6s %-16s %6s %8s %13s %8s\n", "board", "stops", "kind", "target", "overall",
           "worst (size)", "mean ms");
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++) {
        const keima_position position = {.size = sizeof position, .board = targets[i].board};
        if (keima_place(solver, &position) != KEIMA_OK) {
            return false;
        }
        for (unsigned flags = 0; flags < sizeof kinds / sizeof *kinds; flags++) {
            met = measure(solver, &targets[i], flags, sets) && met;
        }
    }
    return met;
}

int main(int argc, char **argv) {
    char *rest = "";
    const long sets = argc > 1 ? strtol(argv[1], &rest, 10) : DEFAULT_SETS;
    if (argc > 2 || *rest != '\0' || sets < 1 || sets > MAX_SETS) {
        fprintf(stderr, "usage: trip_rates [sets per size, 1 to %d]\n", MAX_SETS);
        return EXIT_FAILURE;
    }
    keima_solver *solver;
    const bool met = keima_solver_new(NULL, &solver) == KEIMA_OK && measure_all(solver, sets);
    keima_solver_free(solver);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
