#ifndef TESTS_REQUIRE_H
#define TESTS_REQUIRE_H

#include <criterion/criterion.h>

/* cr_assert reports every success to the runner, which is too slow for inner loops. */
#define REQUIRE(condition, ...)                                                                    \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            cr_assert_fail(__VA_ARGS__);                                                           \
        }                                                                                          \
    } while (0)

#define COUNT(array) (sizeof(array) / sizeof *(array))

#endif
