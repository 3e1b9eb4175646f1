/* Builds files into the binary. The Makefile defines WEB_FILES(DO, prefix) as
 * DO(symbol, prefix "name") for each file in server/web, and pages.mk gzips them. */
#include "pages/pages.h"

#define EACH_ASSET(DO)                                                                             \
    DO(openapi_yaml, "openapi.yaml")                                                               \
    DO(openapi_json, "server/pages/openapi.json")                                                  \
    DO(reference_text, "server/pages/reference.txt") WEB_FILES(DO, "server/web/")

/* C17 cannot embed a file, but the assembler can. The gzipped twin follows the plain file. */
#define DECLARE(label) extern const char(label)[] __attribute__((visibility("hidden")));
#define EMBED(symbol, path)                                                                        \
    __asm__(".pushsection .rodata\n" #symbol "_plain:\n.incbin \"" path "\"\n" #symbol             \
            "_gzipped:\n.incbin \"" GZIPPED_FOLDER path ".gz\"\n" #symbol "_end:\n.popsection");   \
    DECLARE(symbol##_plain) DECLARE(symbol##_gzipped) DECLARE(symbol##_end)
#define ROW(symbol, path) {path, symbol##_plain, symbol##_gzipped, symbol##_end},

EACH_ASSET(EMBED)

static const struct embedded {
    const char *path, *plain, *gzipped, *end;
} embedded[] = {EACH_ASSET(ROW)};

struct asset asset_at(const char *path) {
    const struct embedded *file = embedded;
    while (strcmp(path, file->path) != 0) {
        file++;
    }
    return (struct asset){span_between(file->plain, file->gzipped),
                          span_between(file->gzipped, file->end)};
}
