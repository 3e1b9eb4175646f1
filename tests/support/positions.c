#include "support/positions.h"

#include "support/random.h"

#include <string.h>

static keima_position on_board(keima_piece piece, keima_board board) {
    return (keima_position){.board = board, .piece = piece};
}

keima_position on_rectangle(keima_piece piece, int64_t width, int64_t height) {
    return on_board(piece, (keima_board){KEIMA_RECTANGLE, width, height});
}

keima_position on_hexagon(keima_piece piece, int64_t side) {
    return on_board(piece, (keima_board){KEIMA_HEXAGON, side, 0});
}

keima_position on_plane(keima_piece piece) {
    return on_board(piece, (keima_board){KEIMA_INFINITE, 0, 0});
}

keima_vectors one_leap(int64_t across, int64_t up) {
    static keima_vector leaps[64];
    static size_t used;
    keima_vector *leap = &leaps[used++ % 64];
    *leap = (keima_vector){across, up};
    return (keima_vectors){leap, 1};
}

keima_solver *solver_with(keima_position position) {
    keima_solver *solver;
    REQUIRE_OK(keima_solver_new(NULL, &solver));
    REQUIRE_OK(keima_place(solver, &position));
    return solver;
}

keima_position random_position(uint64_t *seed, keima_cell *blocked) {
    keima_piece piece = (keima_piece)random_below(seed, 5);
    int width = 1 + random_below(seed, 9);
    int height = 1 + random_below(seed, 9);
    bool hex = random_below(seed, 4) == 0;
    keima_position position =
        hex ? on_hexagon(piece, 2 + width % 4) : on_rectangle(piece, width, height);
    if (piece == KEIMA_KNIGHT && !hex && random_below(seed, 2) == 0) {
        const int across = random_below(seed, 4);
        position.leaps = one_leap(across, 1 + random_below(seed, 5));
    }
    keima_cell cells[PLAIN_MAX_CELLS];
    int count = plain_cells(position.board, cells);
    int percent = 12 * random_below(seed, 4);
    position.blocked.at = blocked;
    for (int i = 0; i < count; i++) {
        if (random_below(seed, 100) < percent) {
            blocked[position.blocked.count++] = cells[i];
        }
    }
    return position;
}

static keima_board random_board(uint64_t *seed) {
    switch (random_below(seed, 12)) {
    case 0:
        return (keima_board){(keima_shape)(KEIMA_SHAFRAN + random_below(seed, 3)), 0, 0};
    case 1:
        return (keima_board){KEIMA_HEXAGON, 2 + random_below(seed, 5), 0};
    case 2:
        return (keima_board){KEIMA_RECTANGLE, 1 + random_below(seed, 3),
                             10 + random_below(seed, 25)};
    default:
        return (keima_board){KEIMA_RECTANGLE, 1 + random_below(seed, 9), 1 + random_below(seed, 9)};
    }
}

static bool is_square(keima_board board) {
    return board.shape == KEIMA_RECTANGLE || board.shape == KEIMA_INFINITE;
}

static keima_piece random_chess_piece(uint64_t *seed, keima_board board) {
    bool has_pawns =
        board.shape == KEIMA_RECTANGLE || (board.shape == KEIMA_HEXAGON && board.width == 6);
    return (keima_piece)random_below(seed, has_pawns ? 6 : 5);
}

static char one_of(uint64_t *seed, const char *letters) {
    return letters[random_below(seed, (int)strlen(letters))];
}

/* Atoms on one line come often, since their moves overlap. */
static char *write_term(uint64_t *seed, bool square, bool may_ride, char *text) {
    const char *jumpers = square ? "WDHWDHFAGNKCZ" : "WDHWDHFAGNK";
    bool rides = may_ride && random_below(seed, 3) > 0;
    char atom = one_of(seed, rides && random_below(seed, 4) == 0 ? "RBQ" : jumpers);
    if (random_below(seed, 5) == 0) {
        *text++ = one_of(seed, "mc");
    }
    if (square && random_below(seed, 3) == 0) {
        *text++ = one_of(seed, "fblrvs");
    }
    if (square && !rides && strchr("NDA", atom) != NULL && random_below(seed, 2) == 0) {
        *text++ = 'n';
    }
    *text++ = atom;
    /* A range of 1 keeps the next term from doubling this one. */
    *text++ = one_of(seed, rides ? "00023" : "1");
    return text;
}

static keima_vectors random_vectors(uint64_t *seed, int most, int least, keima_vector *vectors) {
    int count = 1 + random_below(seed, most);
    for (int i = 0; i < count; i++) {
        do {
            vectors[i].x = least + random_below(seed, LONGEST_RANDOM_VECTOR + 1 - least);
            vectors[i].y = least + random_below(seed, LONGEST_RANDOM_VECTOR + 1 - least);
        } while (vectors[i].x == 0 && vectors[i].y == 0);
    }
    return (keima_vectors){vectors, (size_t)count};
}

void random_mover(uint64_t *seed, struct random_setup *setup) {
    keima_position *position = &setup->position;
    bool square = is_square(position->board);
    int kind = random_below(seed, 10);
    if (kind < 3) {
        position->piece = random_chess_piece(seed, position->board);
    } else if (kind == 3 && square) {
        position->leaps = random_vectors(seed, 2, 0, setup->vectors);
    } else if (kind == 4 && square) {
        position->jumps = random_vectors(seed, 8, -LONGEST_RANDOM_VECTOR, setup->vectors);
    } else {
        char *end = setup->betza;
        for (int terms = 1 + random_below(seed, 4); terms > 0; terms--) {
            end = write_term(seed, square, kind > 6, end);
        }
        *end = '\0';
        position->betza = setup->betza;
    }
}

static void random_contents(uint64_t *seed, struct random_setup *setup) {
    keima_position *position = &setup->position;
    keima_cell cells[PLAIN_MAX_CELLS];
    int count = plain_cells(position->board, cells);
    int walls = 10 * random_below(seed, 3);
    int avoided = 15 * random_below(seed, 2);
    int occupied = 8 * random_below(seed, 3);
    bool drawn = position->board.shape == KEIMA_RECTANGLE && random_below(seed, 5) == 0;
    position->terrain = drawn ? setup->terrain : NULL;
    for (int i = count - 1; i >= 0; i--) {
        int roll = random_below(seed, 100);
        setup->terrain[i] = KEIMA_FREE;
        if (roll < walls && drawn && roll % 2 == 0) {
            setup->terrain[i] = roll % 4 == 0 ? KEIMA_WALL : KEIMA_AVOIDED;
        } else if (roll < walls) {
            setup->blocked[position->blocked.count++] = cells[i];
        } else if (roll < walls + occupied) {
            keima_piece piece = random_chess_piece(seed, position->board);
            setup->occupants[position->occupants.count++] =
                (keima_occupant){cells[i], piece, (keima_side)(1 + random_below(seed, 2))};
        }
        if (random_below(seed, 100) < avoided) {
            setup->avoid[position->avoid.count++] = cells[i];
        }
    }
}

void random_setup(uint64_t *seed, struct random_setup *setup) {
    keima_position *position = &setup->position;
    *position = on_board(KEIMA_KNIGHT, random_board(seed));
    position->blocked.at = setup->blocked;
    position->avoid.at = setup->avoid;
    position->occupants.at = setup->occupants;
    position->side = (keima_side)random_below(seed, 3);
    position->safe = random_below(seed, 4) == 0;
    random_contents(seed, setup);
    if (position->occupants.count > 0 && random_below(seed, 8) == 0) {
        position->piece = KEIMA_OCCUPANT;
    } else {
        random_mover(seed, setup);
    }
}
