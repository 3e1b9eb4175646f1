/* Chess with plain bitboards, for one FEN a line, which it takes on trust.
 * usage: bitboards legal|threats|attacked <FILE
 * It prints what keima does with format=value. A square is 8 * file + rank, which is cell order. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BIT(square) (UINT64_C(1) << (square))
#define LOWEST(bits) __builtin_ctzll(bits)

enum {
    PAWN = 1,
    KNIGHT,
    BISHOP,
    ROOK,
    QUEEN,
    KING
};

struct chess {
    uint64_t sides[2], kinds[KING + 1], all;
    unsigned char board[64];
    int turn, passant;
    unsigned rights; /* KQkq, from the lowest bit */
};

/* The first four directions lead to higher squares. */
static uint64_t rays[8][64], knights[64], kings[64], pawns[2][64], between[64][64];
static unsigned char kind_of[256];

static void make_tables(void) {
    static const int dx[] = {0, 1, 1, 1, 0, -1, -1, -1};
    static const int dy[] = {1, 0, 1, -1, -1, 0, -1, 1};
    for (int i = 0; i < KING; i++) {
        kind_of[(int)"PNBRQK"[i]] = kind_of[(int)"pnbrqk"[i]] = (unsigned char)(PAWN + i);
    }
    for (int from = 0; from < 64; from++) {
        for (int d = 0; d < 8; d++) {
            for (int x = from / 8 + dx[d], y = from % 8 + dy[d]; x >= 0 && x < 8 && y >= 0 && y < 8;
                 x += dx[d], y += dy[d]) {
                between[from][x * 8 + y] = rays[d][from];
                rays[d][from] |= BIT(x * 8 + y);
            }
        }
        for (int to = 0; to < 64; to++) {
            const int across = abs(to / 8 - from / 8);
            const int up = to % 8 - from % 8;
            knights[from] |= across * abs(up) == 2 ? BIT(to) : 0;
            kings[from] |= to != from && across < 2 && abs(up) < 2 ? BIT(to) : 0;
            pawns[up < 0][from] |= across == 1 && abs(up) == 1 ? BIT(to) : 0;
        }
    }
}

static inline uint64_t line(int d, int from, uint64_t all) {
    const uint64_t up = rays[d][from];
    const uint64_t down = rays[d + 4][from];
    return (up ^ rays[d][LOWEST((up & all) | BIT(63))]) |
           (down ^ rays[d + 4][63 - __builtin_clzll((down & all) | 1)]);
}

static inline uint64_t straight(int from, uint64_t all) {
    return line(0, from, all) | line(1, from, all);
}

static inline uint64_t slanting(int from, uint64_t all) {
    return line(2, from, all) | line(3, from, all);
}

static inline uint64_t riders_on(const struct chess *chess, int square, uint64_t all) {
    return (straight(square, all) & (chess->kinds[ROOK] | chess->kinds[QUEEN])) |
           (slanting(square, all) & (chess->kinds[BISHOP] | chess->kinds[QUEEN]));
}

/* The pieces that attack a square, of the side that is not to move. */
static inline uint64_t attackers(const struct chess *chess, int square, uint64_t all) {
    return chess->sides[!chess->turn] &
           ((pawns[chess->turn][square] & chess->kinds[PAWN]) |
            (knights[square] & chess->kinds[KNIGHT]) | (kings[square] & chess->kinds[KING]) |
            riders_on(chess, square, all));
}

static inline uint64_t attacks(const struct chess *chess, int from, int side) {
    switch (chess->board[from]) {
    case PAWN:
        return pawns[side][from];
    case KNIGHT:
        return knights[from];
    case BISHOP:
        return slanting(from, chess->all);
    case ROOK:
        return straight(from, chess->all);
    case QUEEN:
        return straight(from, chess->all) | slanting(from, chess->all);
    default:
        return kings[from];
    }
}

static void read_fen(struct chess *chess, const char *fen) {
    memset(chess, 0, sizeof *chess);
    for (int square = 7; *fen != ' '; fen++) {
        if (*fen == '/') {
            square = square % 8 - 1;
        } else if (*fen <= '8') {
            square += 8 * (*fen - '0');
        } else {
            chess->board[square] = kind_of[(unsigned char)*fen];
            chess->kinds[chess->board[square]] |= BIT(square & 63);
            chess->sides[*fen >= 'a'] |= BIT(square & 63);
            square += 8;
        }
    }
    chess->all = chess->sides[0] | chess->sides[1];
    chess->turn = fen[1] == 'b';
    for (fen += 3; *fen != ' '; fen++) {
        chess->rights |=
            (*fen == 'K') | (*fen == 'Q') << 1 | (*fen == 'k') << 2 | (*fen == 'q') << 3;
    }
    chess->passant = fen[1] == '-' ? -1 : (fen[1] - 'a') * 8 + fen[2] - '1';
}

static uint64_t king_moves(const struct chess *chess, int king, uint64_t checkers) {
    uint64_t moves = 0;
    for (uint64_t rest = kings[king] & ~chess->sides[chess->turn]; rest != 0; rest &= rest - 1) {
        moves |= attackers(chess, LOWEST(rest), chess->all ^ BIT(king)) == 0 ? rest & -rest : 0;
    }
    for (int wing = 0; wing < 2 && checkers == 0; wing++) {
        const int step = wing == 0 ? 8 : -8;
        if ((chess->rights >> (2 * chess->turn + wing) & 1) != 0 &&
            (chess->all & between[king][king + (3 + wing) * step]) == 0 &&
            (moves & BIT(king + step)) != 0 && attackers(chess, king + 2 * step, chess->all) == 0) {
            moves |= BIT(king + 2 * step);
        }
    }
    return moves;
}

static uint64_t other_moves(const struct chess *chess, int from, int king, uint64_t checkers,
                            uint64_t pinned) {
    uint64_t moves = attacks(chess, from, chess->turn) & ~chess->sides[chess->turn];
    uint64_t passant = 0;
    if (chess->board[from] == PAWN) {
        const int step = chess->turn ? -1 : 1;
        if (chess->passant >= 0 && (moves & BIT(chess->passant)) != 0) {
            const uint64_t taken = BIT((chess->passant - step) & 63);
            const uint64_t after = chess->all ^ BIT(from) ^ BIT(chess->passant) ^ taken;
            passant = (attackers(chess, king, after) & ~taken) == 0 ? BIT(chess->passant) : 0;
        }
        const uint64_t ahead = BIT((from + step) & 63) & ~chess->all;
        moves = (moves & chess->all) | ahead;
        if (ahead != 0 && from % 8 == (chess->turn ? 6 : 1)) {
            moves |= BIT((from + 2 * step) & 63) & ~chess->all;
        }
    }
    if (checkers != 0) {
        moves &= (checkers & (checkers - 1)) != 0 ? 0 : checkers | between[king][LOWEST(checkers)];
    }
    for (int d = 0; (pinned & BIT(from)) != 0 && d < 8; d++) {
        moves &= (rays[d][king] & BIT(from)) != 0 ? rays[d][king] : UINT64_MAX;
    }
    return moves | passant;
}

static char *put_square(char *out, int square) {
    *out++ = (char)('a' + square / 8);
    *out++ = (char)('1' + square % 8);
    return out;
}

static char *put_legal(char *out, const struct chess *chess) {
    const int king = LOWEST(chess->kinds[KING] & chess->sides[chess->turn]);
    const uint64_t checkers = attackers(chess, king, chess->all);
    uint64_t pinned = 0;
    for (uint64_t rest = chess->sides[!chess->turn] & riders_on(chess, king, 0); rest != 0;
         rest &= rest - 1) {
        const uint64_t shields = between[king][LOWEST(rest)] & chess->all;
        pinned |= (shields & (shields - 1)) == 0 ? shields : 0;
    }
    for (uint64_t pieces = chess->sides[chess->turn]; pieces != 0; pieces &= pieces - 1) {
        const int from = LOWEST(pieces);
        for (uint64_t moves = from == king ? king_moves(chess, king, checkers)
                                           : other_moves(chess, from, king, checkers, pinned);
             moves != 0; moves &= moves - 1) {
            const int to = LOWEST(moves);
            const int promotes = chess->board[from] == PAWN && (to % 8 == 0 || to % 8 == 7);
            for (int i = 0; i < (promotes ? 4 : 1); i++) {
                out = put_square(put_square(out, from), to);
                *out = "qrbn"[i];
                out += promotes;
                *out++ = ' ';
            }
        }
    }
    return out;
}

static char *put_attacks(char *out, const struct chess *chess, int wants_threats) {
    uint64_t by[2] = {0};
    for (int side = 0; side < 2; side++) {
        for (uint64_t pieces = chess->sides[side]; pieces != 0; pieces &= pieces - 1) {
            by[side] |= attacks(chess, LOWEST(pieces), side);
        }
    }
    for (uint64_t squares = wants_threats ? (by[0] & chess->sides[1]) | (by[1] & chess->sides[0])
                                          : (by[0] | by[1]) & ~chess->all;
         squares != 0; squares &= squares - 1) {
        out = put_square(out, LOWEST(squares));
        *out++ = ' ';
    }
    return out;
}

int main(int argc, char **argv) {
    static char fen[256];
    static char answer[4096];
    if (argc != 2) {
        return EXIT_FAILURE;
    }
    make_tables();
    while (fgets(fen, sizeof fen, stdin) != NULL) {
        struct chess chess;
        read_fen(&chess, fen);
        char *end = argv[1][0] == 'l' ? put_legal(answer, &chess)
                                      : put_attacks(answer, &chess, argv[1][0] == 't');
        end -= end > answer;
        *end++ = '\n';
        if (fwrite(answer, (size_t)(end - answer), 1, stdout) != 1) {
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
