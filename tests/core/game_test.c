/* The rules of the game: against published counts of move sequences (perft), and against the plain
 * rules in random games. */
#include "support/faults.h"
#include "support/positions.h"
#include "support/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_MOVES = 512,
    MOST_PIECES = 91,
    FEN_SIZE = 200,
    ALL_BUT_HISTORY = KEIMA_LEGAL_FEN | KEIMA_LEGAL_MOVES | KEIMA_LEGAL_SAN | KEIMA_LEGAL_STATUS
};

#define KIWIPETE "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -"

static keima_status start(keima_solver *solver, keima_shape shape, const char *fen) {
    keima_fault fault;
    return keima_start_game(solver, shape, KEIMA_CASTLING_BY_FEN, fen,
                            fen == NULL ? 0 : strlen(fen), &fault);
}

static keima_status play(keima_solver *solver, const char *move) {
    keima_fault fault;
    return keima_play(solver, move, strlen(move), &fault);
}

static const keima_legal *legal_of(keima_solver *solver) {
    const keima_legal *legal;
    REQUIRE_OK(keima_find_legal(solver, NULL, ALL_BUT_HISTORY, &legal));
    return legal;
}

/* Each move is taken back by way of the FEN, so that is checked too. */
static size_t perft(keima_solver *solver, int depth) { /* NOLINT(misc-no-recursion) */
    const keima_legal *legal;
    REQUIRE_OK(keima_find_legal(solver, NULL,
                                KEIMA_LEGAL_MOVES | (depth > 1 ? KEIMA_LEGAL_FEN : 0U), &legal));
    const size_t count = legal->moves.count;
    if (depth == 1 || count == 0) {
        return count;
    }
    keima_move moves[MOST_MOVES];
    char fen[FEN_SIZE];
    size_t total = 0;
    memcpy(moves, legal->moves.at, count * sizeof *moves);
    snprintf(fen, sizeof fen, "%s", legal->fen);
    for (size_t i = 0; i < count; i++) {
        REQUIRE_OK(start(solver, KEIMA_RECTANGLE, fen));
        REQUIRE_OK(play(solver, moves[i].name));
        total += perft(solver, depth - 1);
    }
    return total;
}

Test(game, perft_gives_the_published_counts) {
    static const struct {
        const char *fen;
        size_t counts[5];
    } cases[] = {
        {NULL, {20, 400, 8902, 197281}},
        /* Castling out of, through and into check. */
        {KIWIPETE, {48, 2039, 97862}},
        /* En passant that uncovers the king. */
        {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", {14, 191, 2812, 43238, 674624}},
        /* Promotions, for either side, and rooks that are captured at home. */
        {"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1",
         {6, 264, 9467, 422333}},
        {"r2q1rk1/pP1p2pp/Q4n2/bbp1p3/Np6/1B3NBn/pPPP1PPP/R3K2R b KQ - 0 1", {6, 264, 9467}},
        {"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", {44, 1486, 62379}},
        {"r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
         {46, 2079, 89890}},
        /* Chess960. */
        {"bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9",
         {21, 528, 12189, 326672}},
        {"2nnrbkr/p1qppppp/8/1ppb4/6PP/3PP3/PPP2P2/BQNNRBKR w HEhe - 1 9",
         {21, 807, 18002, 667366}},
        {"b1q1rrkb/pppppppp/3nn3/8/P7/1PPP4/4PPPP/BQNNRKRB w GE - 1 9", {20, 479, 10471, 273318}},
        {"qbbnnrkr/2pp2pp/p7/1p2pp2/8/P3PP2/1PPP1KPP/QBBNNR1R w hf - 0 9",
         {22, 593, 13440, 382958}},
        {"1nbbnrkr/p1p1ppp1/3p4/1p3P1p/3Pq2P/8/PPP1P1P1/QNBBNRKR w HFhf - 0 9", {28, 1120, 31058}},
    };
    keima_solver *solver = solver_with(on_plane(KEIMA_KING));
    for (size_t i = 0; i < COUNT(cases); i++) {
        for (int depth = 1; depth <= 5 && cases[i].counts[depth - 1] != 0; depth++) {
            REQUIRE_OK(start(solver, KEIMA_RECTANGLE, cases[i].fen));
            cr_expect_eq(perft(solver, depth), cases[i].counts[depth - 1], "case %zu, depth %d", i,
                         depth);
        }
    }
    REQUIRE_OK(start(solver, KEIMA_HEXAGON, NULL));
    cr_expect_eq(perft(solver, 1), 51);
    keima_solver_free(solver);
}

/* ---- A game by the plain rules, without castling. It is a list of pieces. ---- */

struct plain_game {
    keima_board board;
    keima_occupant pieces[MOST_PIECES];
    size_t count;
    keima_side turn;
    keima_cell passed; /* by a pawn's double step just now; else in file 0 */
};

static keima_position position_of(const struct plain_game *game) {
    return (keima_position){
        .board = game->board, .piece = KEIMA_OCCUPANT, .occupants = {game->pieces, game->count}};
}

static keima_cell ahead_of(keima_cell cell, keima_side side) {
    return (keima_cell){cell.file, cell.rank + (side == KEIMA_WHITE ? 1 : -1)};
}

static void take_off(struct plain_game *game, keima_cell cell) {
    for (size_t i = 0; i < game->count; i++) {
        if (plain_same(game->pieces[i].cell, cell)) {
            game->pieces[i] = game->pieces[--game->count];
        }
    }
}

static struct plain_game after(struct plain_game game, keima_cell from, keima_cell to,
                               keima_piece becomes) {
    const keima_position position = position_of(&game);
    const keima_occupant mover = *plain_occupant(&position, from);
    const bool is_pawn = mover.piece == KEIMA_PAWN;
    game.turn = mover.side == KEIMA_WHITE ? KEIMA_BLACK : KEIMA_WHITE;
    take_off(&game, from);
    take_off(&game, is_pawn && plain_same(to, game.passed) ? ahead_of(to, game.turn) : to);
    game.pieces[game.count++] = (keima_occupant){to, becomes, mover.side};
    const bool is_double = is_pawn && from.file == to.file && llabs(from.rank - to.rank) == 2;
    game.passed = is_double ? ahead_of(from, mover.side) : (keima_cell){0};
    return game;
}

static bool is_in_check(const struct plain_game *game, keima_side side) {
    const keima_position position = position_of(game);
    const keima_occupant *king = game->pieces;
    while (king->piece != KEIMA_KING || king->side != side) {
        king++;
    }
    for (size_t i = 0; i < game->count; i++) {
        if (game->pieces[i].side != side &&
            plain_attacks(&position, &game->pieces[i], king->cell)) {
            return true;
        }
    }
    return false;
}

static bool is_legal(const struct plain_game *game, keima_cell from, keima_cell to) {
    const keima_position position = position_of(game);
    const keima_occupant *mover = plain_occupant(&position, from);
    if (mover == NULL || mover->side != game->turn) {
        return false;
    }
    const bool is_en_passant = mover->piece == KEIMA_PAWN && plain_same(to, game->passed) &&
                               plain_attacks(&position, mover, to);
    if (!is_en_passant && !plain_is_move(&position, from, to)) {
        return false;
    }
    const struct plain_game next = after(*game, from, to, mover->piece);
    return !is_in_check(&next, game->turn);
}

struct plain_move {
    keima_move move;
    keima_piece becomes;
};

static struct plain_move named(keima_shape shape, keima_cell from, keima_cell to,
                               const char *ending, keima_piece becomes) {
    struct plain_move made = {{.from = from, .to = to}, becomes};
    char name[FEN_SIZE] = "";
    snprintf(name, sizeof name, "%c%d%c%d%s", keima_file_letter(shape, from.file), (int)from.rank,
             keima_file_letter(shape, to.file), (int)to.rank, ending);
    memcpy(made.move.name, name, sizeof made.move.name);
    return made;
}

static size_t add_moves(const struct plain_game *game, const keima_occupant *mover, keima_cell to,
                        struct plain_move *moves) {
    const keima_shape shape = game->board.shape;
    if (mover->piece != KEIMA_PAWN || keima_contains(game->board, ahead_of(to, mover->side))) {
        moves[0] = named(shape, mover->cell, to, "", mover->piece);
        return 1;
    }
    moves[0] = named(shape, mover->cell, to, "q", KEIMA_QUEEN);
    moves[1] = named(shape, mover->cell, to, "r", KEIMA_ROOK);
    moves[2] = named(shape, mover->cell, to, "b", KEIMA_BISHOP);
    moves[3] = named(shape, mover->cell, to, "n", KEIMA_KNIGHT);
    return 4;
}

/* On the way, keima must refuse to play any other move of these pieces. */
static size_t list_plainly(keima_solver *solver, const struct plain_game *game,
                           struct plain_move *moves) {
    const keima_position position = position_of(game);
    keima_cell cells[PLAIN_MAX_CELLS];
    const int cell_count = plain_cells(game->board, cells);
    size_t count = 0;
    for (int a = 0; a < cell_count; a++) {
        const keima_occupant *mover = plain_occupant(&position, cells[a]);
        for (int b = 0; mover != NULL && mover->side == game->turn && b < cell_count; b++) {
            if (is_legal(game, cells[a], cells[b])) {
                count += add_moves(game, mover, cells[b], moves + count);
                continue;
            }
            add_moves(game, mover, cells[b], moves + count);
            REQUIRE(play(solver, moves[count].move.name) == KEIMA_BAD_ARGUMENT, "%s was played",
                    moves[count].move.name);
        }
    }
    return count;
}

struct rarities {
    int checks, promotions, en_passants;
};

static void check_state(const keima_legal *legal, const struct plain_game *game,
                        const struct plain_move *moves, size_t count) {
    const bool check = is_in_check(game, game->turn);
    const keima_game_status end = check ? KEIMA_CHECKMATE : KEIMA_STALEMATE;
    REQUIRE(legal->moves.count == count && legal->turn == game->turn && legal->check == check &&
                (count == 0 ? legal->status == end
                            : legal->status == KEIMA_PLAYING || legal->status == KEIMA_DRAWN),
            "%s", legal->fen);
    for (size_t i = 0; i < count; i++) {
        const keima_move *move = &legal->moves.at[i];
        REQUIRE(strcmp(move->name, moves[i].move.name) == 0 &&
                    plain_same(move->from, moves[i].move.from) &&
                    plain_same(move->to, moves[i].move.to),
                "%s: %s", legal->fen, moves[i].move.name);
    }
}

static bool is_pawn_move(const struct plain_game *game, const keima_move *move) {
    const keima_position position = position_of(game);
    return plain_occupant(&position, move->from)->piece == KEIMA_PAWN;
}

/* Pawns move more often than chance would have it, or few would get far. */
static const struct plain_move *choose(uint64_t *seed, const struct plain_game *game,
                                       const struct plain_move *moves, size_t count) {
    const struct plain_move *chosen = &moves[random_below(seed, (int)count)];
    for (int tries = 0; tries < 3 && !is_pawn_move(game, &chosen->move); tries++) {
        chosen = &moves[random_below(seed, (int)count)];
    }
    return chosen;
}

static void play_at_random(uint64_t *seed, keima_shape shape, const char *fen,
                           struct rarities *met) {
    keima_solver *solver = solver_with(on_plane(KEIMA_KING));
    struct plain_game game = {.turn = KEIMA_WHITE};
    keima_fen read = {.occupants = game.pieces, .occupant_capacity = MOST_PIECES};
    REQUIRE_OK(start(solver, shape, fen));
    fen = legal_of(solver)->fen;
    REQUIRE_OK(keima_parse_fen(fen, strlen(fen), shape, &read));
    game.board = read.board;
    game.count = read.occupant_count;
    for (int ply = 0; ply < 120; ply++) {
        struct plain_move moves[MOST_MOVES];
        const size_t count = list_plainly(solver, &game, moves);
        check_state(legal_of(solver), &game, moves, count);
        if (count == 0) {
            break;
        }
        for (size_t i = 0; i < count; i++) {
            const bool is_pawn = is_pawn_move(&game, &moves[i].move);
            met->en_passants += is_pawn && plain_same(moves[i].move.to, game.passed);
            met->promotions += is_pawn && moves[i].becomes != KEIMA_PAWN;
        }
        met->checks += is_in_check(&game, game.turn);
        const struct plain_move *chosen = choose(seed, &game, moves, count);
        REQUIRE_OK(play(solver, chosen->move.name));
        game = after(game, chosen->move.from, chosen->move.to, chosen->becomes);
    }
    keima_solver_free(solver);
}

static void check_random_games(keima_shape shape, const char *fen) {
    uint64_t seed = 23;
    struct rarities met = {0};
    for (int i = 0; i < 6; i++) {
        play_at_random(&seed, shape, fen, &met);
    }
    cr_expect(met.checks > 0 && met.promotions > 0 && met.en_passants > 0, "%d %d %d", met.checks,
              met.promotions, met.en_passants);
}

Test(game, random_games_of_chess_follow_the_plain_rules) {
    check_random_games(KEIMA_RECTANGLE, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
}

Test(game, random_games_on_hexagons_follow_the_plain_rules) {
    check_random_games(KEIMA_HEXAGON, NULL);
}

/* ---- SAN ---- */

struct san_rarities {
    int by_file, by_rank, by_both, checks, mates, castlings;
};

/* Whether the SAN still reads once the byte at that place is left out. */
static bool reads_without(keima_solver *solver, const char *san, int place) {
    char shorter[FEN_SIZE];
    snprintf(shorter, sizeof shorter, "%.*s%s", place, san, san + place + 1);
    return play(solver, shorter) == KEIMA_OK;
}

/* The SAN must play the move, mark check and mate truly, and name no start that is not needed. */
static void check_san(keima_solver *solver, keima_shape shape, const char *fen,
                      const keima_move *move, const keima_move *san, struct san_rarities *met) {
    const keima_legal *legal;
    REQUIRE_OK(start(solver, shape, fen));
    REQUIRE(play(solver, san->name) == KEIMA_OK, "%s: %s", fen, san->name);
    REQUIRE_OK(keima_find_legal(solver, NULL, KEIMA_LEGAL_STATUS | KEIMA_LEGAL_HISTORY, &legal));
    const keima_ply *ply = legal->history.at;
    const char last = san->name[san->length - 1];
    REQUIRE(strcmp(ply->move.name, move->name) == 0 && strcmp(ply->san.name, san->name) == 0 &&
                (last == '#') == (legal->status == KEIMA_CHECKMATE) &&
                (last == '#' || last == '+') == legal->check && strlen(san->name) == san->length,
            "%s: %s as %s", fen, move->name, san->name);
    met->checks += last == '+';
    met->mates += last == '#';
    met->castlings += san->name[0] == 'O';
    const int start_size =
        (int)strcspn(san->name, "+#") - 3 - (san->to.rank >= 10) - (strchr(san->name, 'x') != NULL);
    if (strchr("NBRQ", san->name[0]) != NULL && start_size > 0) {
        const bool has_file = san->name[1] >= 'a';
        met->by_file += has_file && start_size == 1;
        met->by_rank += !has_file;
        met->by_both += has_file && start_size > 1;
        REQUIRE_OK(start(solver, shape, fen));
        REQUIRE((!has_file && start_size > 1) || !reads_without(solver, san->name, 1), "%s: %s",
                fen, san->name);
    }
}

static void check_san_of_games(keima_shape shape, const char *const *fens, size_t fen_count) {
    keima_solver *game = solver_with(on_plane(KEIMA_KING));
    keima_solver *other = solver_with(on_plane(KEIMA_KING));
    struct san_rarities met = {0};
    uint64_t seed = 30;
    for (size_t round = 0; round < 8 * fen_count; round++) {
        REQUIRE_OK(start(game, shape, fens[round % fen_count]));
        const keima_legal *legal = legal_of(game);
        for (int ply = 0; ply < 100 && legal->moves.count > 0; ply++, legal = legal_of(game)) {
            REQUIRE(legal->san.count == legal->moves.count, "%s", legal->fen);
            for (size_t i = 0; i < legal->moves.count; i++) {
                check_san(other, shape, legal->fen, &legal->moves.at[i], &legal->san.at[i], &met);
            }
            const keima_move chosen = legal->san.at[random_below(&seed, (int)legal->san.count)];
            REQUIRE_OK(play(game, chosen.name));
        }
    }
    cr_expect(met.by_file > 0 && met.by_rank > 0 && met.by_both > 0 && met.checks > 0 &&
                  met.mates > 0,
              "%d %d %d %d %d", met.by_file, met.by_rank, met.by_both, met.checks, met.mates);
    cr_expect((met.castlings > 0) == (shape == KEIMA_RECTANGLE));
    keima_solver_free(game);
    keima_solver_free(other);
}

Test(game, every_san_reads_back_as_its_move) {
    static const char *const squares[] = {NULL, KIWIPETE,
                                          "1r2k1r1/pPpppppp/8/8/8/8/PpPPPPPP/2RK3R w HCgb",
                                          "6k1/5ppp/8/Q2Q4/8/Q7/1pp2PPP/6K1 w"};
    static const char *const hexagons[] = {
        NULL, "k/3/5/7/P3P3P/11/2N1N1N4/2N1N1N4/2N1N1N4/p1N1N1N1p1p/5K5",
        "k/3/2K2/7/9/11/11/11/11/11/1Q7Q1"};
    check_san_of_games(KEIMA_RECTANGLE, squares, COUNT(squares));
    check_san_of_games(KEIMA_HEXAGON, hexagons, COUNT(hexagons));
}

/* ---- Draws ---- */

#define SHUFFLE "Nf3 Nf6 Ng1 Ng8 "
#define ROOK "4k3/8/8/8/8/8/8/R3K3 w - - "

Test(game, each_draw_holds_from_its_move_and_not_before) {
    static const struct {
        const char *fen, *moves, *last;
        keima_draw before, after;
    } cases[] = {
        {NULL, SHUFFLE "Nf3 Nf6 Ng1", "Ng8", KEIMA_NO_DRAW, KEIMA_THREEFOLD_REPETITION},
        {NULL, SHUFFLE SHUFFLE SHUFFLE "Nf3 Nf6 Ng1", "Ng8", KEIMA_THREEFOLD_REPETITION,
         KEIMA_FIVEFOLD_REPETITION},
        /* A position differs from one with a right to castle, or to capture en passant, */
        {"4k3/8/8/8/8/8/8/R3K3 w Q", "Ra2 Ke7 Ra1 Ke8 Ra2 Ke7 Ra1 Ke8", "Ra2", KEIMA_NO_DRAW,
         KEIMA_THREEFOLD_REPETITION},
        {NULL, "e4 a6 e5 d5 " SHUFFLE SHUFFLE, "Nf3", KEIMA_NO_DRAW, KEIMA_THREEFOLD_REPETITION},
        /* but not from one in which a pawn has merely stepped two. */
        {NULL, "e4 e5 " SHUFFLE "Nf3 Nf6 Ng1", "Ng8", KEIMA_NO_DRAW, KEIMA_THREEFOLD_REPETITION},
        {ROOK "98 80", "Ra2", "Ke7", KEIMA_NO_DRAW, KEIMA_FIFTY_MOVES},
        {ROOK "148 80", "Ra2", "Ke7", KEIMA_FIFTY_MOVES, KEIMA_SEVENTY_FIVE_MOVES},
        {ROOK "142 80", "Ra2 Ke7 Ra1 Ke8 Ra2 Ke7 Ra1", "Ke8", KEIMA_FIFTY_MOVES,
         KEIMA_SEVENTY_FIVE_MOVES},
        {"4k3/8/8/8/8/8/4r3/4K3", "", "Kxe2", KEIMA_NO_DRAW, KEIMA_INSUFFICIENT_MATERIAL},
        {"4k3/8/8/8/8/8/4n3/N3K3", "", "Kxe2", KEIMA_NO_DRAW, KEIMA_INSUFFICIENT_MATERIAL},
        {"4kb2/8/8/8/8/8/4b3/B1B1K3", "", "Kxe2", KEIMA_NO_DRAW, KEIMA_INSUFFICIENT_MATERIAL},
        {"4k3/8/8/8/8/8/4n3/B3K3", "", "Kxe2", KEIMA_NO_DRAW, KEIMA_INSUFFICIENT_MATERIAL},
    };
    keima_solver *solver = solver_with(on_plane(KEIMA_KING));
    for (size_t i = 0; i < COUNT(cases); i++) {
        REQUIRE_OK(start(solver, KEIMA_RECTANGLE, cases[i].fen));
        REQUIRE_OK(play(solver, cases[i].moves));
        cr_expect_eq(legal_of(solver)->draw, cases[i].before, "case %zu", i);
        cr_expect_eq(legal_of(solver)->status, KEIMA_PLAYING, "case %zu", i);
        REQUIRE_OK(play(solver, cases[i].last));
        const keima_legal *legal = legal_of(solver);
        cr_expect_eq(legal->draw, cases[i].after, "case %zu", i);
        cr_expect_eq(legal->status,
                     cases[i].after <= KEIMA_SEVENTY_FIVE_MOVES ? KEIMA_DRAWN : KEIMA_PLAYING,
                     "case %zu", i);
        cr_expect_gt(legal->moves.count, 0);
    }
    keima_solver_free(solver);
}

Test(game, mate_stalemate_and_bare_kings_on_hexagons_are_no_draw) {
    keima_solver *solver = solver_with(on_plane(KEIMA_KING));
    REQUIRE_OK(start(solver, KEIMA_RECTANGLE, "6k1/8/6K1/8/8/8/8/R7 w - - 149 90"));
    REQUIRE_OK(play(solver, "Ra8"));
    cr_expect(legal_of(solver)->status == KEIMA_CHECKMATE &&
              legal_of(solver)->draw == KEIMA_NO_DRAW);
    REQUIRE_OK(start(solver, KEIMA_RECTANGLE, "k7/8/1K6/4B3/8/8/8/8 b"));
    cr_expect(legal_of(solver)->status == KEIMA_STALEMATE &&
              legal_of(solver)->draw == KEIMA_NO_DRAW);
    REQUIRE_OK(start(solver, KEIMA_HEXAGON, "k/3/5/7/9/11/11/11/11/11/5K5"));
    cr_expect(legal_of(solver)->status == KEIMA_PLAYING && legal_of(solver)->draw == KEIMA_NO_DRAW);
    keima_solver_free(solver);
}

/* ---- The calls ---- */

Test(game, needs_a_start_and_outlasts_errors_and_placing) {
    keima_solver *solver = solver_with(on_plane(KEIMA_KING));
    const keima_position position = on_rectangle(KEIMA_ROOK, 3, 3);
    const keima_legal *legal;
    keima_cells moves;
    cr_expect_eq(keima_find_legal(solver, NULL, ALL_BUT_HISTORY, &legal), KEIMA_BAD_ARGUMENT);
    cr_expect_eq(play(solver, "e2e4"), KEIMA_BAD_ARGUMENT);
    REQUIRE_OK(keima_place(solver, &position));
    REQUIRE_OK(start(solver, KEIMA_RECTANGLE, "4k3/8/8/8/8/8/8/4K2R w K"));
    cr_expect_eq(start(solver, KEIMA_SHAFRAN, NULL), KEIMA_BAD_ARGUMENT);
    cr_expect_eq(start(solver, KEIMA_HEXAGON, "4k3/8/8/8/8/8/8/4K3"), KEIMA_BAD_ARGUMENT);
    cr_expect_eq(start(solver, KEIMA_RECTANGLE, "4k3/8/8/8/8/8/8/8"), KEIMA_BAD_ARGUMENT);
    cr_expect_eq(keima_find_legal(solver, &(keima_cell){9, 1}, ALL_BUT_HISTORY, &legal),
                 KEIMA_OFF_BOARD);
    REQUIRE_OK(keima_find_moves(solver, (keima_cell){1, 1}, &moves));
    cr_expect_eq(moves.count, 4);
    REQUIRE_OK(keima_place(solver, &(keima_position){.board.shape = KEIMA_INFINITE}));
    REQUIRE_OK(play(solver, "e1g1"));
    cr_expect_str_eq(legal_of(solver)->fen, "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
    keima_solver_free(solver);
}

/* The position with the most legal moves that is known. */
static keima_status ask_218_moves(keima_solver *solver) {
    const keima_legal *legal;
    keima_status status =
        start(solver, KEIMA_RECTANGLE, "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1");
    if (status == KEIMA_OK) {
        status = keima_find_legal(solver, NULL, ALL_BUT_HISTORY, &legal);
    }
    REQUIRE(status != KEIMA_OK || legal->moves.count == 218, "%zu moves", legal->moves.count);
    return status;
}

static keima_status ask_history(keima_solver *solver) {
    const keima_legal *legal;
    keima_status status = start(solver, KEIMA_RECTANGLE, NULL);
    for (int i = 0; i < 20 && status == KEIMA_OK; i++) {
        status = play(solver, SHUFFLE);
    }
    if (status == KEIMA_OK) {
        status = keima_find_legal(solver, NULL, ALL_BUT_HISTORY | KEIMA_LEGAL_HISTORY, &legal);
    }
    REQUIRE(status != KEIMA_OK || legal->history.count == 80, "%zu moves", legal->history.count);
    return status;
}

Test(game, survives_every_failed_allocation) {
    fail_each_allocation(on_plane(KEIMA_KING), ask_history);
    fail_each_allocation(on_plane(KEIMA_KING), ask_218_moves);
}
