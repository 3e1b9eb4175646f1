/* The input is a list of cells. Whatever the scanner reads must survive being written plainly. */
#include "require.h"
#include "values/scanner.h"

#include <inttypes.h>
#include <keima.h>

static void require_core_agrees(const char *name, struct written_cell written) {
    const keima_board board = {KEIMA_RECTANGLE, 26, 1000};
    const keima_cell meant = {keima_file_number(board.shape, written.letter), written.y};
    keima_cell parsed;
    const keima_status status = keima_parse_cell(board, name, &parsed);
    REQUIRE(status == (keima_contains(board, meant) ? KEIMA_OK : KEIMA_OFF_BOARD));
    REQUIRE(status != KEIMA_OK || (parsed.file == meant.file && parsed.rank == meant.rank));
}

static void require_round_trip(struct written_cell cell) {
    char text[64];
    if (cell.letter == '\0') {
        snprintf(text, sizeof text, "%" PRId64 ",%" PRId64, cell.x, cell.y);
    } else if (cell.letter == CORNER) {
        snprintf(text, sizeof text, "%s-%s", cell.y == 1 ? "top" : "bottom",
                 cell.x == 1 ? "right" : "left");
    } else {
        snprintf(text, sizeof text, "%c%" PRId64, cell.letter, cell.y);
        require_core_agrees(text, cell);
    }
    struct scanner scanner = scanner_of(span_of(text));
    struct written_cell again;
    REQUIRE(scan_cell(&scanner, &again) == SCAN_FOUND);
    REQUIRE(again.letter == cell.letter && again.x == cell.x && again.y == cell.y);
    REQUIRE(scan_rest(&scanner) == SCAN_END);
}

static size_t numbers_in(struct span text) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++) {
        /* The digits of a fraction or an exponent, as in 1.5e+01, belong to the number before them.
         */
        const char before = *(i > 0 ? &text.at[i - 1] : " ");
        const bool is_exponent =
            before == '+' || (before == '-' && i > 1 && (text.at[i - 2] | 0x20) == 'e');
        count += is_digit(text.at[i]) && !is_digit(before) && before != '.' && !is_exponent;
    }
    return count;
}

static void scan_as_cells(struct span text) {
    struct scanner scanner = scanner_of(text);
    size_t numbers = 0;
    enum scan result;
    for (struct written_cell cell; (result = scan_cell(&scanner, &cell)) == SCAN_FOUND;) {
        require_round_trip(cell);
        if (cell.letter != CORNER) {
            numbers += cell.letter == '\0' ? 2 : 1;
        }
    }
    /* It never guesses, so no number is dropped, split or made up. */
    REQUIRE(result == SCAN_BAD ? scanner.fault != NULL : numbers == numbers_in(text));
}

static void scan_as_words(struct span text) {
    struct scanner scanner = scanner_of(text);
    for (struct span word; scan_word(&scanner, &word) == SCAN_FOUND;) {
        REQUIRE(word.size > 0 && word.at >= text.at && word.at + word.size <= scanner.end);
        REQUIRE(!span_has(word, ' ') && !span_has(word, ','));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const struct span text = {(const char *)data, size};
    scan_as_cells(text);
    scan_as_words(text);
    return 0;
}
