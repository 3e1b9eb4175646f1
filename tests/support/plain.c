#include "support/plain.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const keima_cell no_cell = {INT32_MIN, INT32_MIN};

/* The lowest and the highest rank of each file, in hexadecimal digits. */
static const char *const outlines[][2] = {
    [KEIMA_SHAFRAN] = {"111112345", "6789aaaaa"},
    [KEIMA_BRUSKY] = {"111111111234", "567888888888"},
    [KEIMA_DE_VASA] = {"111111111", "999999999"},
};

static int64_t digit_value(char digit) {
    return digit == 'a' ? 10 : digit - '0';
}

static int outline_cells(const char *lowest, const char *highest, keima_cell *cells) {
    int count = 0;
    for (int i = 0; lowest[i] != '\0'; i++) {
        for (int64_t rank = digit_value(lowest[i]); rank <= digit_value(highest[i]); rank++) {
            cells[count++] = (keima_cell){i + 1, rank};
        }
    }
    return count;
}

int plain_cells(keima_board board, keima_cell *cells) {
    if (board.shape >= KEIMA_SHAFRAN) {
        return outline_cells(outlines[board.shape][0], outlines[board.shape][1], cells);
    }
    bool hex = board.shape == KEIMA_HEXAGON;
    int64_t files = hex ? 2 * board.width - 1 : board.width;
    int count = 0;
    for (int64_t file = 1; file <= files; file++) {
        int64_t ranks = hex ? files - llabs(file - board.width) : board.height;
        for (int64_t rank = 1; rank <= ranks; rank++) {
            cells[count++] = (keima_cell){file, rank};
        }
    }
    return count;
}

bool plain_same(keima_cell a, keima_cell b) {
    return a.file == b.file && a.rank == b.rank;
}

static bool is_listed(keima_cells list, keima_cell cell) {
    for (size_t i = 0; i < list.count; i++) {
        if (plain_same(list.at[i], cell)) {
            return true;
        }
    }
    return false;
}

static int terrain_at(const keima_position *position, keima_cell cell) {
    if (position->terrain == NULL) {
        return KEIMA_FREE;
    }
    return position->terrain[(cell.file - 1) * position->board.height + cell.rank - 1];
}

bool plain_is_blocked(const keima_position *position, keima_cell cell) {
    return is_listed(position->blocked, cell) || terrain_at(position, cell) == KEIMA_WALL;
}

const keima_occupant *plain_occupant(const keima_position *position, keima_cell cell) {
    for (size_t i = 0; i < position->occupants.count; i++) {
        if (plain_same(position->occupants.at[i].cell, cell)) {
            return &position->occupants.at[i];
        }
    }
    return NULL;
}

/* A move as it is drawn: in files across, and up in cells on squares or half cells on hexagons. */
struct attempt {
    const keima_position *position;
    keima_cell lifted, from;
    int64_t across, up;
    bool hex, black, captures;
};

static int64_t height_of(keima_board board, keima_cell cell) {
    if (board.shape == KEIMA_HEXAGON) {
        return 2 * cell.rank + llabs(cell.file - board.width);
    }
    return board.shape >= KEIMA_SHAFRAN ? 2 * cell.rank - cell.file : cell.rank;
}

static struct attempt attempt_of(const keima_position *position, keima_cell lifted, keima_cell from,
                                 keima_cell to) {
    keima_board board = position->board;
    return (struct attempt){.position = position,
                            .lifted = lifted,
                            .from = from,
                            .across = to.file - from.file,
                            .up = height_of(board, to) - height_of(board, from),
                            .hex = board.shape == KEIMA_HEXAGON || board.shape >= KEIMA_SHAFRAN};
}

static bool is_in_the_way(const struct attempt *move, int64_t across, int64_t up) {
    keima_board board = move->position->board;
    keima_cell cell = {move->from.file + across, 0};
    cell.rank = (height_of(board, move->from) + up - height_of(board, cell)) / (move->hex ? 2 : 1);
    return plain_is_blocked(move->position, cell) ||
           (plain_occupant(move->position, cell) != NULL && !plain_same(cell, move->lifted));
}

static bool is_single_atom(char atom, bool hex, int64_t across, int64_t up) {
    static const char letters[] = "WFNDHAGCLZJ";
    static const int squares[][2] = {{0, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 3}, {2, 2},
                                     {3, 3}, {1, 3}, {1, 3}, {2, 3}, {2, 3}};
    static const int hexagons[][3][2] = {
        {{0, 2}, {1, 1}}, {{2, 0}, {1, 3}}, {{1, 5}, {2, 4}, {3, 1}}, {{0, 4}, {2, 2}},
        {{0, 6}, {3, 3}}, {{4, 0}, {2, 6}}, {{6, 0}, {3, 9}}};
    ptrdiff_t row = strchr(letters, atom) - letters;
    for (int i = 0; hex && i < 3; i++) {
        if (hexagons[row][i][0] == across && hexagons[row][i][1] == up) {
            return true;
        }
    }
    const int *sides = squares[row];
    return !hex &&
           ((across == sides[0] && up == sides[1]) || (across == sides[1] && up == sides[0]));
}

static bool is_atom(char atom, bool hex, int64_t across, int64_t up) {
    if (atom != 'K' && atom != 'Q' && atom != 'R' && atom != 'B') {
        return is_single_atom(atom, hex, across, up);
    }
    return (atom != 'B' && is_single_atom('W', hex, across, up)) ||
           (atom != 'R' && is_single_atom('F', hex, across, up));
}

/* Only the directions that random_mover() writes: one letter for an atom. */
static bool heads(char direction, int64_t across, int64_t up) {
    bool upright = llabs(up) >= llabs(across);
    bool level = llabs(across) >= llabs(up);
    return (direction == 'f' && upright && up > 0) || (direction == 'b' && upright && up < 0) ||
           (direction == 'l' && level && across < 0) || (direction == 'r' && level && across > 0) ||
           (direction == 'v' && upright) || (direction == 's' && level);
}

struct term {
    char role, direction, atom;
    bool lame;
    int64_t range;
};

static bool is_lamed(const struct attempt *move) {
    if (llabs(move->across) == 1) {
        return is_in_the_way(move, 0, move->up > 0 ? 1 : -1);
    }
    if (llabs(move->up) == 1) {
        return is_in_the_way(move, move->across > 0 ? 1 : -1, 0);
    }
    return is_in_the_way(move, move->across / 2, move->up / 2);
}

static bool repeats(const struct attempt *move, struct term term, int64_t times) {
    int64_t across = move->across / times;
    int64_t up = move->up / times;
    int64_t turn = move->black ? -1 : 1;
    if (across * times != move->across || up * times != move->up ||
        !is_atom(term.atom, move->hex, llabs(across), llabs(up)) ||
        (term.direction != 0 && !heads(term.direction, turn * across, turn * up))) {
        return false;
    }
    for (int64_t passed = 1; passed < times; passed++) {
        if (is_in_the_way(move, across * passed, up * passed)) {
            return false;
        }
    }
    return !term.lame || !is_lamed(move);
}

static const char *read_term(const char *text, struct term *term) {
    *term = (struct term){0};
    for (; islower((unsigned char)*text); text++) {
        if (*text == 'm' || *text == 'c') {
            term->role = *text;
        } else if (*text == 'n') {
            term->lame = true;
        } else {
            term->direction = *text;
        }
    }
    term->atom = *text++;
    term->range = strchr("RBQ", term->atom) != NULL ? INT64_MAX : 1;
    if (*text == term->atom || isdigit((unsigned char)*text)) {
        term->range = *text == term->atom || *text == '0' ? INT64_MAX : *text - '0';
        text++;
    }
    return text;
}

static int64_t greatest_divisor(int64_t a, int64_t b) {
    while (a != 0) {
        int64_t smaller = b % a;
        b = a;
        a = smaller;
    }
    return b;
}

static bool is_betza_move(const struct attempt *move, const char *text) {
    int64_t most = greatest_divisor(llabs(move->across), llabs(move->up));
    while (*text != '\0') {
        struct term term;
        text = read_term(text, &term);
        if (term.role == (move->captures ? 'm' : 'c')) {
            continue;
        }
        /* No atom's sides have a common divisor over 6. */
        for (int64_t divisor = 1; divisor <= 6 && divisor <= most; divisor++) {
            if (most % divisor == 0 && most / divisor <= term.range &&
                repeats(move, term, most / divisor)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_pawn_home(const struct attempt *move) {
    keima_cell from = move->from;
    if (!move->hex) {
        return from.rank == (move->black ? move->position->board.height - 1 : 2);
    }
    return from.rank == (move->black ? 7 : 5 - llabs(from.file - 6));
}

static bool is_pawn_move(const struct attempt *move) {
    int64_t forward = move->black ? -1 : 1;
    int64_t step = move->hex ? 2 * forward : forward;
    if (move->captures) {
        return llabs(move->across) == 1 && move->up == forward;
    }
    return move->across == 0 && (move->up == step || (move->up == 2 * step && is_pawn_home(move) &&
                                                      !is_in_the_way(move, 0, step)));
}

static bool is_chess_move(const struct attempt *move, keima_piece piece) {
    static const char *const texts[] = {"N", "K", "R", "B", "Q"};
    return piece == KEIMA_PAWN ? is_pawn_move(move) : is_betza_move(move, texts[piece]);
}

/* A move of a piece that stands on the board, which letters may define. */
static bool is_occupants_move(const struct attempt *move, keima_piece piece) {
    const keima_letters letters = move->position->letters;
    const int capital = piece <= KEIMA_PAWN ? "NKRBQP"[piece] : (int)piece;
    for (size_t i = 0; i < letters.count; i++) {
        if (letters.at[i].letter == capital) {
            return letters.at[i].betza != NULL ? is_betza_move(move, letters.at[i].betza)
                                               : is_chess_move(move, letters.at[i].piece);
        }
    }
    return is_chess_move(move, piece);
}

static bool is_leap(const struct attempt *move, int64_t a, int64_t b) {
    int64_t across = llabs(move->across);
    int64_t up = llabs(move->up);
    return (across == a && up == b) || (across == b && up == a);
}

static bool is_movers_move(const struct attempt *move) {
    const keima_position *position = move->position;
    bool listed = false;
    for (size_t i = 0; i < position->leaps.count; i++) {
        listed |= is_leap(move, position->leaps.at[i].x, position->leaps.at[i].y);
    }
    for (size_t i = 0; i < position->jumps.count; i++) {
        listed |= move->across == position->jumps.at[i].x && move->up == position->jumps.at[i].y;
    }
    if (position->leaps.count + position->jumps.count > 0) {
        return listed;
    }
    if (position->betza != NULL) {
        return is_betza_move(move, position->betza);
    }
    if (position->piece == KEIMA_OCCUPANT) {
        return is_occupants_move(move, plain_occupant(position, move->lifted)->piece);
    }
    return is_chess_move(move, position->piece);
}

static bool attacks(const keima_position *position, keima_cell lifted,
                    const keima_occupant *attacker, keima_cell cell) {
    struct attempt move = attempt_of(position, lifted, attacker->cell, cell);
    move.black = attacker->side == KEIMA_BLACK;
    move.captures = true;
    return is_occupants_move(&move, attacker->piece) && !plain_is_blocked(position, cell);
}

bool plain_attacks(const keima_position *position, const keima_occupant *attacker,
                   keima_cell cell) {
    return attacks(position, no_cell, attacker, cell);
}

static keima_side side_of_mover(const keima_position *position, keima_cell start) {
    const keima_occupant *replaced = plain_occupant(position, start);
    if (position->side != KEIMA_EITHER_SIDE) {
        return position->side;
    }
    return replaced != NULL ? replaced->side : KEIMA_WHITE;
}

bool plain_is_avoided(const keima_position *position, keima_cell start, keima_cell cell) {
    keima_side side = side_of_mover(position, start);
    for (size_t i = 0; position->safe && i < position->occupants.count; i++) {
        const keima_occupant *other = &position->occupants.at[i];
        if (other->side != side && !plain_same(other->cell, start) &&
            attacks(position, start, other, cell)) {
            return true;
        }
    }
    return is_listed(position->avoid, cell) || terrain_at(position, cell) == KEIMA_AVOIDED;
}

bool plain_is_step(const keima_position *position, keima_cell start, keima_cell from,
                   keima_cell to) {
    keima_side side = side_of_mover(position, start);
    const keima_occupant *target = plain_same(to, start) ? NULL : plain_occupant(position, to);
    struct attempt move = attempt_of(position, start, from, to);
    move.black = side == KEIMA_BLACK;
    move.captures = target != NULL;
    if (!is_movers_move(&move) || (target != NULL && target->side == side)) {
        return false;
    }
    return !is_in_the_way(&move, 0, 0) && !plain_is_blocked(position, to) &&
           !plain_is_avoided(position, start, to);
}

bool plain_is_move(const keima_position *position, keima_cell from, keima_cell to) {
    return plain_is_step(position, from, from, to);
}

struct plain_graph *plain_graph_from(const keima_position *position, keima_cell start) {
    struct plain_graph *graph = malloc(sizeof *graph);
    if (graph == NULL) {
        abort();
    }
    graph->count = plain_cells(position->board, graph->cells);
    for (int a = 0; a < graph->count; a++) {
        for (int b = 0; b < graph->count; b++) {
            graph->moves[a][b] = plain_is_step(position, start, graph->cells[a], graph->cells[b]);
        }
    }
    return graph;
}

struct plain_graph *plain_graph_new(const keima_position *position) {
    return plain_graph_from(position, no_cell);
}

void plain_distances(const struct plain_graph *graph, int from, int *distances) {
    int queue[PLAIN_MAX_CELLS] = {from};
    for (int i = 0; i < graph->count; i++) {
        distances[i] = i == from ? 0 : -1;
    }
    for (int head = 0, tail = 1; head < tail; head++) {
        for (int next = 0; next < graph->count; next++) {
            if (graph->moves[queue[head]][next] && distances[next] < 0) {
                distances[next] = distances[queue[head]] + 1;
                queue[tail++] = next;
            }
        }
    }
}
