#include "model/board.h"

enum {
    LETTERS = 26,
    PLACE_OF_J = 10
};

char keima_file_letter(keima_shape shape, int64_t file) {
    int skipped = shape == KEIMA_HEXAGON && file >= PLACE_OF_J;
    if (file < 1 || file > LETTERS - skipped) {
        return '\0';
    }
    return (char)('a' + file - 1 + skipped);
}

int64_t keima_file_number(keima_shape shape, char letter) {
    int place = letter - (letter >= 'a' ? 'a' : 'A') + 1;
    if (place < 1 || place > LETTERS) {
        return 0;
    }
    if (shape != KEIMA_HEXAGON || place < PLACE_OF_J) {
        return place;
    }
    return place == PLACE_OF_J ? 0 : place - 1;
}

keima_status keima_parse_cell(keima_board board, const char *name, keima_cell *cell) {
    struct board lattice;
    if (!board_from(board, &lattice) || keima_file_number(KEIMA_RECTANGLE, name[0]) == 0 ||
        name[1] == '\0') {
        return KEIMA_BAD_ARGUMENT;
    }
    *cell = (keima_cell){.file = keima_file_number(board.shape, name[0])};
    for (const char *digit = name + 1; *digit != '\0'; digit++) {
        if (*digit < '0' || *digit > '9') {
            return KEIMA_BAD_ARGUMENT;
        }
        /* Stops growing once it is off every board. */
        cell->rank = lesser(cell->rank * 10 + (*digit - '0'), 2 * KEIMA_MAX_SIDE);
    }
    return board_has_cell(&lattice, *cell) ? KEIMA_OK : KEIMA_OFF_BOARD;
}
