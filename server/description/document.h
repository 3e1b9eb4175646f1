/* The description as it grows, and the templates that its parts are made from. A function that is
 * given a tree takes it over. A fault ends the program. */
#ifndef DOCUMENT_H
#define DOCUMENT_H

#include <jansson.h>
#include <stdbool.h>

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

/* What release 0.1 called it, or else the name itself. */
const char *published_name(const char *section, const char *name);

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
json_t *fill(const char *template, const struct blank *blanks);

#endif
