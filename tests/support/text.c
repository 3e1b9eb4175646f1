#include "support/text.h"

#include "support/require.h"

#include <search.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

static int by_address(const void *a, const void *b) {
    return (a > b) - (a < b);
}

/* Each test is a process of its own, so it is enough that the leak checker can reach these. */
char *keep(char *text) {
    static void *kept;
    REQUIRE(text != NULL && tsearch(text, &kept, by_address) != NULL, "out of memory");
    return text;
}

char *text_of(const char *format, ...) {
    char *text;
    va_list arguments;
    va_start(arguments, format);
    int size = vasprintf(&text, format, arguments);
    va_end(arguments);
    return keep(size < 0 ? NULL : text);
}

char *repeated(const char *piece, size_t times) {
    const size_t size = strlen(piece);
    char *text = keep(calloc(size * times + 1, 1));
    for (char *end = text; times > 0; times--) {
        end = mempcpy(end, piece, size);
    }
    return text;
}

static char *read_all(FILE *stream) {
    char *text = NULL;
    size_t room = 0;
    if (getdelim(&text, &room, '\0', stream) < 0) {
        free(text);
        text = strdup("");
    }
    return keep(text);
}

char *file_text(const char *path) {
    FILE *file = fopen(path, "r");
    REQUIRE(file != NULL, "cannot read %s", path);
    char *text = read_all(file);
    fclose(file);
    return text;
}

size_t occurrences(const char *text, const char *piece) {
    const char *end = text + strlen(text);
    const size_t size = strlen(piece);
    size_t count = 0;
    while ((text = memmem(text, (size_t)(end - text), piece, size)) != NULL) {
        text += size;
        count++;
    }
    return count;
}

bool starts_with(const char *text, const char *prefix) {
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

char *output_of(const char *command, int *exit_status) {
    FILE *pipe = popen(command, "r"); /* NOLINT(cert-env33-c): users type these into a shell */
    REQUIRE(pipe != NULL, "cannot run %s", command);
    char *output = read_all(pipe);
    int status = pclose(pipe);
    *exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return output;
}
