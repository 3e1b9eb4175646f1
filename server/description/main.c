/* Writes the description as YAML and as JSON, and the plain reference. Run it from the top of the
 * project, as `make openapi` does. */
#include "description/description.h"
#include "pages/pages.h"

#include <err.h>
#include <stdlib.h>

static FILE *create(const char *path) {
    FILE *file = fopen(path, "w");
    if (file == NULL) {
        err(EXIT_FAILURE, "%s", path);
    }
    return file;
}

static void finish(FILE *file, const char *path) {
    if (ferror(file) || fclose(file) != 0) {
        err(EXIT_FAILURE, "%s", path);
    }
}

static void save_description(json_t *document, const char *yaml_path, const char *json_path) {
    FILE *file = create(yaml_path);
    yaml_tree_write(document, file);
    finish(file, yaml_path);
    if (json_dump_file(document, json_path, JSON_COMPACT) != 0) {
        err(EXIT_FAILURE, "%s", json_path);
    }
}

static void save_reference(const json_t *document, const struct routes *routes, const char *path) {
    struct buffer text = {0};
    write_plain_text(&text, routes, document);
    if (text.failed) {
        errx(EXIT_FAILURE, "no memory");
    }
    FILE *file = create(path);
    fwrite(text.bytes, 1, text.size, file);
    finish(file, path);
    buffer_free(&text);
}

int main(int count, char **words) {
    static struct service service;
    if (count != 4) {
        errx(EXIT_FAILURE, "usage: describe YAML-FILE JSON-FILE TEXT-FILE");
    }
    if (!service_init(&service, pages, 1, SIZE_MAX)) {
        errx(EXIT_FAILURE, "no memory");
    }
    document_begin();
    describe_paths(&service);
    define_problem_schema();
    json_t *document = document_end();
    save_description(document, words[1], words[2]);
    save_reference(document, &service.routes, words[3]);
    document_free();
    service_free(&service);
    return EXIT_SUCCESS;
}
