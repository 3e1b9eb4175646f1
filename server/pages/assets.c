#include "pages/assets.h"

/* C17 cannot embed a file, but the assembler can. Paths are from the top of the project. */
#define ASSET(function, path)                                                                      \
    __asm__(".pushsection .rodata\n" #function "_start: .incbin \"" path "\"\n" #function          \
            "_end:\n.popsection");                                                                 \
    extern const char function##_start[] __attribute__((visibility("hidden")));                    \
    extern const char function##_end[] __attribute__((visibility("hidden")));                      \
    struct span function(void) {                                                                   \
        return span_between(function##_start, function##_end);                                     \
    }

ASSET(asset_openapi, "openapi.yaml")
