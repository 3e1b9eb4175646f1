/* Strings for tests. They last until the test ends. */
#ifndef TESTS_TEXT_H
#define TESTS_TEXT_H

#include <stdbool.h>
#include <stddef.h>

/* Takes over memory from malloc. */
char *keep(char *text);

__attribute__((format(printf, 1, 2))) char *text_of(const char *format, ...);

char *repeated(const char *piece, size_t times);

char *file_text(const char *path);

size_t occurrences(const char *text, const char *piece);

bool starts_with(const char *text, const char *prefix);

/* Runs a shell command and returns its standard output. */
char *output_of(const char *command, int *exit_status);

#endif
