/* Writes the description as YAML and as JSON, and the plain reference. Run it from the top of the
 * project, as `make openapi` does. */
#include "description/description.h"
#include "pages/pages.h"

int main(int count, char **words) {
    static struct service service;
    if (count != 4) {
        errx(EXIT_FAILURE, "usage: describe YAML-FILE JSON-FILE TEXT-FILE");
    }
    if (!service_init(&service, pages, 1, SIZE_MAX)) {
        errx(EXIT_FAILURE, "no memory");
    }
    document_begin();
    json_t *document = document_end(describe_paths(&service));
    yaml_tree_write(document, words[1]);
    if (json_dump_file(document, words[2], JSON_COMPACT) != 0) {
        err(EXIT_FAILURE, "%s", words[2]);
    }
    struct buffer text = {0};
    write_plain_text(&text, &service.routes, document);
    FILE *file = fopen(words[3], "w");
    if (text.failed || file == NULL || fwrite(text.bytes, text.size, 1, file) != 1 ||
        fclose(file) != 0) {
        err(EXIT_FAILURE, "%s", words[3]);
    }
    buffer_free(&text);
    json_decref(document);
    service_free(&service);
    return EXIT_SUCCESS;
}
