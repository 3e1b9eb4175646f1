#include "pages/assets.h"

#define EACH_ASSET(DO)                                                                             \
    DO(openapi_yaml, "openapi.yaml")                                                               \
    DO(openapi_json, "server/pages/openapi.json") WEB_FILES(DO, "server/web/")

/* C17 cannot embed a file, but the assembler can. */
#define EMBED(symbol, path)                                                                        \
    __asm__(".pushsection .rodata\n" #symbol "_start:\n.incbin \"" path "\"\n" #symbol             \
            "_end:\n.popsection");                                                                 \
    extern const char symbol##_start[] __attribute__((visibility("hidden")));                      \
    extern const char symbol##_end[] __attribute__((visibility("hidden")));
#define ROW(symbol, path) {path, symbol##_start, symbol##_end},

EACH_ASSET(EMBED)

static const struct { const char *path, *start, *end; } assets[] = {EACH_ASSET(ROW)};

struct span asset_at(const char *path) {
    for (size_t i = 0; i < sizeof assets / sizeof *assets; i++) {
        if (strcmp(path, assets[i].path) == 0) {
            return span_between(assets[i].start, assets[i].end);
        }
    }
    return span_of("");
}
