#include "model/letters.h"

#include <string.h>

enum {
    STEPS_PER_ALPHABET = 200
};

static size_t place_of(const struct alphabet *alphabet, int letter) {
    size_t place = 0;
    while (place < alphabet->count && alphabet->letters[place] != letter) {
        place++;
    }
    return place;
}

static bool define(struct alphabet *alphabet, const keima_letter *given, const struct board *board,
                   struct work *work) {
    const size_t place = place_of(alphabet, given->letter);
    alphabet->letters[place] = given->letter;
    alphabet->count += place == alphabet->count;
    if (given->betza != NULL) {
        alphabet->kinds[place] = (struct piece_kind){0};
        return piece_kind_read_betza(&alphabet->kinds[place], given->betza, board, work);
    }
    if ((unsigned)given->piece >= CHESS_PIECE_COUNT) {
        return work_fail(work, KEIMA_BAD_ARGUMENT);
    }
    alphabet->kinds[place] = (struct piece_kind){.name = given->piece};
    return true;
}

static bool are_different_capitals(keima_letters given) {
    bool is_seen[MAX_KINDS] = {false};
    for (size_t i = 0; i < given.count; i++) {
        const char letter = given.at[i].letter;
        if (!is_within(letter, 'A', 'Z') || is_seen[letter - 'A']) {
            return false;
        }
        is_seen[letter - 'A'] = true;
    }
    return true;
}

struct alphabet *alphabet_read(keima_letters given, const struct board *board, struct pool *pool) {
    if (given.at == NULL || !are_different_capitals(given)) {
        work_fail(pool->work, KEIMA_BAD_ARGUMENT);
        return NULL;
    }
    struct alphabet *alphabet = pool_take(pool, 1, sizeof *alphabet);
    if (alphabet == NULL || !work_spend(pool->work, STEPS_PER_ALPHABET)) {
        return NULL;
    }
    *alphabet = (struct alphabet){.count = CHESS_PIECE_COUNT, .letters = CHESS_LETTERS};
    for (int piece = 0; piece < CHESS_PIECE_COUNT; piece++) {
        alphabet->kinds[piece].name = (keima_piece)piece;
    }
    for (size_t i = 0; i < given.count; i++) {
        if (!define(alphabet, &given.at[i], board, pool->work)) {
            return NULL;
        }
    }
    return alphabet;
}

bool alphabet_equal(const struct alphabet *a, const struct alphabet *b) {
    if (a == NULL || b == NULL) {
        return a == b;
    }
    bool same = strcmp(a->letters, b->letters) == 0;
    for (size_t i = 0; same && i < a->count; i++) {
        same = piece_kind_equal(&a->kinds[i], &b->kinds[i]);
    }
    return same;
}

size_t alphabet_find(const struct alphabet *alphabet, keima_piece piece) {
    if (alphabet == NULL) {
        return MAX_KINDS;
    }
    const size_t place = place_of(alphabet, (int)piece);
    return place >= CHESS_PIECE_COUNT && place < alphabet->count ? place : MAX_KINDS;
}
