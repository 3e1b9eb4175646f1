#include "pages/assets.h"

/* C17 cannot embed a file, but the assembler can. Paths are from the top of the project. */
#define BYTES_OF(path) ".incbin \"" path "\"\n"
#define ASSET(function, files)                                                                     \
    __asm__(".pushsection .rodata\n" #function "_start:\n" files #function "_end:\n.popsection");  \
    extern const char function##_start[] __attribute__((visibility("hidden")));                    \
    extern const char function##_end[] __attribute__((visibility("hidden")));                      \
    struct span function(void) {                                                                   \
        return span_between(function##_start, function##_end);                                     \
    }

ASSET(asset_openapi, BYTES_OF("openapi.yaml"))
ASSET(asset_playground_page, BYTES_OF("server/web/playground.html"))
ASSET(asset_playground_style, BYTES_OF("server/web/playground.css"))

/* Each module comes after those that it imports. */
/* clang-format off */
ASSET(asset_playground_modules,
      BYTES_OF("server/web/dom.js")
      BYTES_OF("server/web/cells.js")
      BYTES_OF("server/web/questions.js")
      BYTES_OF("server/web/api.js")
      BYTES_OF("server/web/form.js")
      BYTES_OF("server/web/board.js")
      BYTES_OF("server/web/report.js")
      BYTES_OF("server/web/main.js"))
/* clang-format on */
