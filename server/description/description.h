/* A tool for development, and no part of the service: it writes the OpenAPI description and the
 * plain reference that follow from the tables. A function that is given a tree takes it over. A
 * fault ends the program. */
#ifndef DESCRIPTION_H
#define DESCRIPTION_H

#include "dispatch/service.h"

#include <jansson.h>
#include <stdio.h>

/* ---- YAML to and from trees ---- */

json_t *yaml_tree_read(const char *path);
void yaml_tree_write(json_t *tree, FILE *file);

/* ---- The document ---- */

void document_begin(void);

/* The whole of it, with the prose laid over what was made. It lasts until it is freed. */
json_t *document_end(void);

void document_free(void);

void document_add_path(const char *path, json_t *item);

struct name {
    char text[64];
};

/* Such as HexSameColor, for "Hex", "same-color" and "". */
struct name name_of(const char *prefix, const char *words, const char *suffix);

/* What the table of that name in templates.yaml says of a key, or null. */
const char *look_up(const char *table, const char *key);

/* These return a reference. A component may be defined again, but only as the same. */
json_t *define(const char *section, const char *name, json_t *definition);
json_t *schema_named(const char *name);

struct blank {
    const char *name;
    json_t *value;
};

/* A copy of a template, with a value for each <name>. A blank that stands alone and has no value
 * is left out, along with its key. */
#define FILL(template, ...) fill(template, (const struct blank[]){__VA_ARGS__, {0}})
#define COPY(template) fill(template, &(const struct blank){0})
json_t *fill(const char *template, const struct blank *blanks);

/* ---- Parameters and schemas ---- */

static inline const char *lattice_prefix(bool hexagonal) {
    return hexagonal ? "Hex" : "";
}

/* The next three return references to what they define. */
json_t *piece_parameter(void);
json_t *optional_parameter(enum parameter parameter, bool hexagonal);
json_t *answer_schema(const struct question_kind *kind);

/* A parameter that the route's example gives. */
json_t *example_parameter(enum parameter parameter, const struct route *route, struct span example);

/* An object with a property for each member of the set, as a JSON question has them. */
json_t *json_properties(parameter_set set, bool hexagonal);

/* The values of an example, as a query has them. */
struct sample {
    parameter_set given;
    struct span values[PARAMETER_COUNT];
};

/* Only the sample's own, as text: Swagger UI makes up a value for each field that a form lists. */
json_t *form_properties(const struct sample *sample);

json_t *json_example(const struct sample *sample);
json_t *spreadsheet_example(const struct sample *sample);

void define_problem_schema(void);

/* ---- Paths and the plain reference ---- */

/* Adds every question and named page to the document. The service answers the examples. */
void describe_paths(const struct service *service);

/* The reference as a terminal shows it, from the tables and the finished description. */
void write_plain_text(struct buffer *out, const struct routes *routes, const json_t *document);

/* The heading of a topic's parameters. */
const char *topic_title(enum topic topic);

#endif
