/* A tool for development, and no part of the service: it writes the OpenAPI description and the
 * plain reference that follow from the tables. A function that is given a tree takes it over. A
 * fault ends the program. */
#ifndef DESCRIPTION_H
#define DESCRIPTION_H

#include "dispatch/service.h"

#include <err.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>

/* ---- YAML to and from trees ---- */

json_t *yaml_tree_read(const char *path);
void yaml_tree_write(json_t *tree, const char *path);

/* ---- The document ---- */

void document_begin(void);

/* The whole of it: the paths and the components, with the prose laid over them. */
json_t *document_end(json_t *paths);

struct identifier {
    char text[64];
};

/* Such as HexSameColor, for "Hex", "same-color" and "". */
struct identifier name_of(const char *prefix, const char *words, const char *suffix);

/* What the table of that name in templates.yaml says of a key, or null. */
const char *look_up(const char *table, const char *key);

/* These return a reference. A component may be defined again, but only as the same. */
json_t *define(const char *section, const char *name, json_t *definition);
json_t *reference_to(const char *section, const char *name);

struct blank {
    const char *name;
    json_t *value;
};

/* A copy of a template, with a value for each <name>. A blank that stands alone and has no value
 * is left out, along with its key. */
#define FILL(template, ...) fill(template, (const struct blank[]){__VA_ARGS__, {0}})
#define COPY(template) fill(template, &(const struct blank){0})
json_t *fill(const char *template, const struct blank *blanks);

/* ---- OpenAPI's paths, and the plain reference ---- */

/* Every question and named page. It defines the components that they use, and the service answers
 * the examples. */
json_t *describe_paths(const struct service *service);

/* The reference as a terminal shows it, from the tables and the finished description. */
void write_plain_text(struct buffer *out, const struct routes *routes, const json_t *document);

/* The heading of a topic's parameters. */
const char *topic_title(enum topic topic);

#endif
