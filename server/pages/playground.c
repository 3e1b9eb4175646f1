#include "pages/playground.h"

#include "pages/assets.h"

/* Copies the page up to a tag, and returns what is left. */
static struct span copy_until(struct buffer *out, struct span page, const char *tag) {
    const char *found = memmem(page.at, page.size, tag, strlen(tag));
    const size_t size = found == NULL ? page.size : (size_t)(found - page.at);
    buffer_add(out, page.at, size);
    return span_after(page, size);
}

/* Joined, the modules share one scope and need no imports. So in their sources each import stays
 * on one line, and no two top-level names are alike. */
static void copy_without_imports(struct buffer *out, struct span modules) {
    while (modules.size > 0) {
        const struct span line = span_cut(&modules, '\n');
        if (!span_starts_with(line, "import ")) {
            buffer_add(out, line.at, line.size);
            buffer_add_char(out, '\n');
        }
    }
}

void playground_write(struct buffer *out) {
    const struct span style = asset_playground_style();
    struct span page = copy_until(out, asset_playground_page(), "</style>");
    buffer_add(out, style.at, style.size);
    page = copy_until(out, page, "</script>");
    copy_without_imports(out, asset_playground_modules());
    buffer_add(out, page.at, page.size);
}
