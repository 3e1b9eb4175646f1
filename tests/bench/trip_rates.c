/* Prints how many random trips are proved, and fails if any size falls short of its target.
 * Usage: trip_rates [sets per size] */
#include "../support/random.h"
#include "keima.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>
#include <time.h>

enum {
    WORK_LIMIT = 1000000000, /* the steps of one request */
    DEFAULT_SETS = 100,
    MAX_SETS = 1000000
};

struct target {
    const char *name;
    keima_board board;
    int fewest_stops, most_stops;
    int percent;
    int thinning; /* slow trips get this many times fewer sets */
};

static const struct target targets[] = {
    {"8×8", {KEIMA_RECTANGLE, 8, 8}, 17, 64, 99, 1},
    {"Gliński's", {KEIMA_HEXAGON, 6, 0}, 17, 91, 95, 1},
    {"20×20", {KEIMA_RECTANGLE, 20, 20}, 40, 40, 95, 1},
    {"50×50", {KEIMA_RECTANGLE, 50, 50}, 100, 100, 95, 5},
    {"100×100", {KEIMA_RECTANGLE, 100, 100}, 100, 100, 95, 5},
    {"300×300", {KEIMA_RECTANGLE, 300, 300}, 100, 100, 95, 5},
};

static bool is_among(keima_cell cell, const keima_cell *cells, int count) {
    for (int i = 0; i < count; i++) {
        if (cells[i].file == cell.file && cells[i].rank == cell.rank) {
            return true;
        }
    }
    return false;
}

/* No board here has more ranks than files. */
static void pick_stops(keima_board board, uint64_t *seed, keima_cell *stops, int size) {
    const int side = (int)keima_file_count(board);
    for (int count = 0; count < size;) {
        stops[count].file = 1 + random_below(seed, side);
        stops[count].rank = 1 + random_below(seed, side);
        count += keima_contains(board, stops[count]) && !is_among(stops[count], stops, count);
    }
}

static bool is_proved(keima_board board, keima_cells stops, unsigned flags) {
    const keima_options options = {.max_steps = WORK_LIMIT};
    const keima_position position = {.board = board};
    keima_solver *solver = NULL;
    const keima_trip *trip = NULL;
    const bool proved = keima_solver_new(&options, &solver) == KEIMA_OK &&
                        keima_place(solver, &position) == KEIMA_OK &&
                        keima_find_trip(solver, stops, NULL, NULL, flags, &trip) == KEIMA_OK &&
                        trip->optimal;
    keima_solver_free(solver);
    return proved;
}

static long count_proved(keima_board board, int size, unsigned flags, long sets) {
    keima_cell stops[KEIMA_MAX_STOPS];
    uint64_t seed = (uint64_t)size;
    long proved = 0;
    for (long set = 0; set < sets; set++) {
        pick_stops(board, &seed, stops, size);
        proved += is_proved(board, (keima_cells){stops, (size_t)size}, flags);
    }
    return proved;
}

/* Prints one row, for the worst size and kind of trip, and returns whether the target is met. */
static bool measure(const struct target *target, long sets) {
    long fewest = sets;
    clock_t slowest = 0;
    for (unsigned flags = 0; flags <= (KEIMA_TRIP_OPEN | KEIMA_TRIP_REVISIT); flags++) {
        const clock_t start = clock();
        for (int size = target->fewest_stops; size <= target->most_stops; size++) {
            const long proved = count_proved(target->board, size, flags, sets);
            fewest = MIN(fewest, proved);
        }
        const clock_t taken = clock() - start;
        slowest = MAX(slowest, taken);
    }
    const double asked = (double)sets * (target->most_stops - target->fewest_stops + 1);
    printf("| %s | %d", target->name, target->fewest_stops);
    if (target->most_stops > target->fewest_stops) {
        printf(" to %d", target->most_stops);
    }
    printf(" | %ld | %.0f%% | %.1f ms |\n", sets, 100.0 * (double)fewest / (double)sets,
           1000.0 * (double)slowest / CLOCKS_PER_SEC / asked);
    return 100 * fewest >= target->percent * sets;
}

static bool measure_all(long sets) {
    bool met = true;
    puts("| Board | Stops | Sets | Proved | Mean time |");
    puts("|---|---|---|---|---|");
    for (size_t i = 0; i < sizeof targets / sizeof *targets; i++) {
        met = measure(&targets[i], (sets + targets[i].thinning - 1) / targets[i].thinning) && met;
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
    return measure_all(sets) ? EXIT_SUCCESS : EXIT_FAILURE;
}
