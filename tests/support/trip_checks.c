#include "support/trip_checks.h"

#include "support/plain.h"
#include "support/positions.h"
#include "support/random.h"

int trip_shuffled_cells(const keima_position *position, uint64_t *seed, keima_cell *cells) {
    keima_cell all[PLAIN_MAX_CELLS];
    const int all_count = plain_cells(position->board, all);
    int count = 0;
    for (int i = 0; i < all_count; i++) {
        if (!plain_is_blocked(position, all[i]) && plain_occupant(position, all[i]) == NULL) {
            const int place = random_below(seed, count + 1);
            cells[count] = all[i];
            cells[count++] = cells[place];
            cells[place] = all[i];
        }
    }
    return count;
}

static bool is_among(keima_cell cell, const keima_cell *cells, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (plain_same(cell, cells[i])) {
            return true;
        }
    }
    return false;
}

static void check_no_trip(keima_cells stops, const keima_trip *trip) {
    REQUIRE(trip->optimal && trip->lower_bound == KEIMA_UNREACHABLE && trip->path.count == 0,
            "no trip, but a path or a bound");
    REQUIRE(trip->reason != NULL && trip->stops.count == stops.count, "no reason, or no stops");
    for (size_t i = 0; i < stops.count; i++) {
        REQUIRE(plain_same(trip->stops.at[i], stops.at[i]), "stop %zu is not as given", i);
    }
}

static void check_moves(const keima_position *position, keima_cells path) {
    for (size_t i = 1; i < path.count; i++) {
        REQUIRE(keima_contains(position->board, path.at[i]) &&
                    plain_is_step(position, path.at[0], path.at[i - 1], path.at[i]),
                "move %zu is not lawful", i);
    }
}

static void check_landings(keima_cells stops, unsigned flags, const keima_trip *trip) {
    const keima_cells path = trip->path;
    const bool closed = (flags & KEIMA_TRIP_OPEN) == 0;
    size_t landed = 0;
    for (size_t i = 0; i < path.count; i++) {
        if (is_among(path.at[i], trip->stops.at, landed)) {
            REQUIRE((flags & KEIMA_TRIP_REVISIT) != 0 || (closed && i == path.count - 1),
                    "move %zu lands on a stop again", i);
        } else if (is_among(path.at[i], stops.at, stops.count)) {
            REQUIRE(landed < trip->stops.count && plain_same(path.at[i], trip->stops.at[landed]),
                    "the stops are out of order");
            landed++;
        }
    }
    REQUIRE(landed == trip->stops.count, "only %zu stops are landed on", landed);
    for (size_t i = 0; i < stops.count; i++) {
        REQUIRE(is_among(stops.at[i], trip->stops.at, landed), "stop %zu is left out", i);
    }
}

static void check_order(keima_cells stops, const keima_trip *trip) {
    REQUIRE(trip->stops.count == stops.count, "%zu stops are listed", trip->stops.count);
    size_t place = 0;
    for (size_t i = 0; i < stops.count; i++) {
        REQUIRE(plain_same(trip->stops.at[i], stops.at[i]), "stop %zu is not as given", i);
        while (!plain_same(trip->path.at[place], stops.at[i])) {
            place++;
            REQUIRE(place < trip->path.count, "stop %zu is not landed on in its turn", i);
        }
    }
}

static void check_ends(keima_cells stops, unsigned flags, keima_cells path) {
    const bool closed = (flags & KEIMA_TRIP_OPEN) == 0;
    REQUIRE(plain_same(path.at[0], stops.at[0]), "the path starts elsewhere");
    REQUIRE(is_among(path.at[path.count - 1], stops.at, closed ? 1 : stops.count),
            "the path ends in the wrong place");
}

void trip_check(const keima_position *position, keima_cells stops, unsigned flags,
                const keima_trip *trip) {
    if (trip->distance == KEIMA_UNREACHABLE) {
        check_no_trip(stops, trip);
        return;
    }
    REQUIRE(trip->reason == NULL, "both a trip and a reason");
    REQUIRE(trip->optimal ? trip->lower_bound == trip->distance
                          : trip->lower_bound < trip->distance,
            "the bound disagrees with optimal");
    if ((flags & KEIMA_TRIP_LENGTH_ONLY) != 0) {
        REQUIRE(trip->path.count == 0, "there is a path");
        return;
    }
    REQUIRE(trip->path.count == (size_t)trip->distance + 1, "the path has the wrong length");
    check_moves(position, trip->path);
    check_ends(stops, flags, trip->path);
    if ((flags & KEIMA_TRIP_ORDERED) != 0) {
        check_order(stops, trip);
    }
    if ((flags & KEIMA_TRIP_ORDERED) == 0 || (flags & KEIMA_TRIP_REVISIT) == 0) {
        check_landings(stops, flags, trip);
    }
}

int64_t trip_proved_distance(keima_position position, keima_cells stops, unsigned flags) {
    keima_solver *solver = solver_with(position);
    const keima_trip *trip;
    REQUIRE_OK(keima_find_trip(solver, stops, NULL, NULL, flags, &trip));
    trip_check(&position, stops, flags, trip);
    REQUIRE(trip->optimal, "%zu stops with flags %u are not proved", stops.count, flags);
    const int64_t distance = trip->distance;
    keima_solver_free(solver);
    return distance;
}
