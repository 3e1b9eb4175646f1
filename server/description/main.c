/* A tool for development, and no part of the service: it writes the OpenAPI description that
 * follows from the tables. Run it from the top of the project, as `make openapi` does. */
#include "description/paths.h"
#include "description/schemas.h"
#include "description/yaml_tree.h"
#include "pages/pages.h"

#include <err.h>
#include <stdlib.h>

static void save(json_t *document, const char *yaml_path, const char *json_path) {
    FILE *file = fopen(yaml_path, "w");
    if (file == NULL) {
        err(EXIT_FAILURE, "%s", yaml_path);
    }
    yaml_tree_write(document, file);
    if (fclose(file) != 0) {
        err(EXIT_FAILURE, "%s", yaml_path);
    }
    if (json_dump_file(document, json_path, JSON_COMPACT) != 0) {
        err(EXIT_FAILURE, "%s", json_path);
    }
}

int main(int count, char **words) {
    static struct service service;
    if (count != 3) {
        errx(EXIT_FAILURE, "usage: describe YAML-FILE JSON-FILE");
    }
    if (!service_init(&service, pages, 1, SIZE_MAX)) {
        errx(EXIT_FAILURE, "no memory");
    }
    document_begin();
    describe_paths(&service);
    define_problem_schema();
    json_t *document = document_end();
    save(document, words[1], words[2]);
    json_decref(document);
    service_free(&service);
    return EXIT_SUCCESS;
}
