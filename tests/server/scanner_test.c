#include "support/require.h"
#include "support/text.h"
#include "values/scanner.h"

/* The cells of a text as "e2 5,4", or "bad". */
static const char *scanned(const char *text) {
    struct scanner scanner = scanner_of(span_of(text));
    struct written_cell cell;
    const char *cells = "";
    enum scan result;
    while ((result = scan_cell(&scanner, &cell)) == SCAN_FOUND) {
        cells = cell.letter != '\0' ? text_of("%s %c%ld", cells, cell.letter | 0x20, cell.y)
                                    : text_of("%s %ld,%ld", cells, cell.x, cell.y);
    }
    return result == SCAN_BAD ? "bad" : cells + (*cells != '\0');
}

static void expect_all(const char *const *texts, size_t count, const char *cells) {
    for (size_t i = 0; i < count; i++) {
        cr_expect_str_eq(scanned(texts[i]), cells, "\"%s\" gave %s", texts[i], scanned(texts[i]));
    }
}

Test(scanner, names_as_people_write_them) {
    const char *texts[] = {"e2 e4",           "E2-E4",         "e2e4",
                           "E 2 E 4",         "e2,e4",         "e2 ; e4",
                           "\te2\te4\t",      "\"e2\",\"e4\"", "['e2', 'e4']",
                           "(e2)(e4)",        "e2 - e4",       "e2\u00a0e4",
                           "\u04352 \u04154", "e2\u2013e4",    "\u201ce2\u201d e4",
                           "e2,e4,,"};
    expect_all(texts, COUNT(texts), "e2 e4");
    cr_expect_str_eq(scanned("a10b10"), "a10 b10");
    cr_expect_str_eq(scanned("\u04301\u04412"), "a1 c2");
}

Test(scanner, numbers_as_people_write_them) {
    const char *texts[] = {"5 2 5 4",
                           "5,2,5,4",
                           "5,2 5,4",
                           "5;2;5;4",
                           "(5,2);(5,4)",
                           "(5, 2) (5 4)",
                           "[[5,2],[5,4]]",
                           "[5, 2, 5, 4]",
                           "5\t2\t5\t4",
                           "05 02 05 04",
                           "\"5\",\"2\",\"5\",\"4\""};
    expect_all(texts, COUNT(texts), "5,2 5,4");
    cr_expect_str_eq(scanned("-1,-2 \u22123,4"), "-1,-2 -3,4");
    cr_expect_str_eq(scanned("e2 5,4"), "e2 5,4");
}

Test(scanner, it_never_guesses) {
    const char *texts[] = {
        "e2-4", "1,,2,3,4", "(1,2,3);(4)", "1,2,3;4",  "1,2,3",          "e2 4",   "e",
        "ee2",  "e-2",      "5-2",         "1,2-3,4",  "e2--e4",         "e2,,e4", ",e2",
        "e2-",  "(e2",      "e2)",         ")e2(",     "1.5,2",          "1e5,2",  "5,2e4",
        "e2!",  "\xff",     "\u04312",     "e2 - 5,4", "\"1,2,3\",\"4\""};
    expect_all(texts, COUNT(texts), "bad");
}

Test(scanner, huge_numbers_stay_huge) {
    cr_expect_str_eq(scanned("18446744073709551617,1"), text_of("%ld,1", NUMBER_CEILING));
}

Test(scanner, every_square_and_hex_name) {
    for (int letter = 'a'; letter <= 'z'; letter++) {
        for (int rank = 1; rank <= 25; rank++) {
            const char *name = text_of("%c%d", letter, rank);
            REQUIRE(strcmp(scanned(text_of(" %c%d ", letter - 32, rank)), name) == 0, "%s", name);
        }
    }
}
