/* What every fuzz target needs: libFuzzer's entry point, and a check that NDEBUG cannot remove. */
#ifndef REQUIRE_H
#define REQUIRE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(property) require(property, #property, __FILE__, __LINE__)

static inline void require(bool holds, const char *property, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: does not hold: %s\n", file, line, property);
        abort();
    }
}

#endif
