/* The description as it grows, and the templates of templates.yaml that its parts are made from. */

#include "base/buffer.h"
#include "description/description.h"
#include "keima.h"

#include <ctype.h>
#include <err.h>
#include <stdlib.h>

static json_t *prose, *templates, *paths, *components;

void document_begin(void) {
    prose = yaml_tree_read("server/description/prose.yaml");
    templates = yaml_tree_read("server/description/templates.yaml");
    paths = json_object();
    components =
        json_pack("{s{} s{} s{} s{}}", "parameters", "requestBodies", "responses", "schemas");
}

/* The made parts keep their order, and the prose says where they stand. */
static void lay_prose_over(const char *key, json_t *made) {
    json_object_update_recursive(made, json_object_get(prose, key));
    json_object_set_new(prose, key, made);
}

/* By name, since the order in which they were defined is up to the compiler. */
static void sort_components(void) {
    const char *section;
    json_t *defined;
    json_object_foreach(components, section, defined) {
        json_t *sorted = json_object();
        while (json_object_size(defined) > 0) {
            const char *first = NULL;
            const char *name;
            json_t *definition;
            json_object_foreach(defined, name, definition) {
                first = first == NULL || strcmp(name, first) < 0 ? name : first;
            }
            json_object_set(sorted, first, json_object_get(defined, first));
            json_object_del(defined, first);
        }
        json_object_update_new(defined, sorted);
    }
}

json_t *document_end(void) {
    const char *path;
    json_t *item;
    json_object_foreach(json_object_get(prose, "paths"), path, item) {
        if (json_object_get(paths, path) == NULL) {
            errx(EXIT_FAILURE, "prose.yaml speaks of %s, which is no path", path);
        }
    }
    json_object_set_new(json_object_get(prose, "info"), "version", json_string(KEIMA_VERSION));
    lay_prose_over("paths", paths);
    lay_prose_over("components", components);
    sort_components();
    return prose;
}

void document_free(void) {
    json_decref(templates);
    json_decref(prose);
}

void document_add_path(const char *path, json_t *item) {
    json_object_set_new(paths, path, item);
}

struct name name_of(const char *prefix, const char *words, const char *suffix) {
    struct buffer joined = {0};
    for (const char *at = words; *at != '\0'; at++) {
        if (at == words || at[-1] == '-') {
            buffer_add_char(&joined, (char)toupper(*at));
        } else if (*at != '-') {
            buffer_add_char(&joined, *at);
        }
    }
    struct name name;
    snprintf(name.text, sizeof name.text, "%s%.*s%s", prefix, (int)joined.size,
             buffer_span(&joined).at, suffix);
    buffer_free(&joined);
    return name;
}

const char *look_up(const char *table, const char *key) {
    return json_string_value(json_object_get(json_object_get(templates, table), key));
}

static json_t *reference_to(const char *section, const char *name) {
    return json_pack("{so}", "$ref", json_sprintf("#/components/%s/%s", section, name));
}

json_t *schema_named(const char *name) {
    return reference_to("schemas", name);
}

json_t *define(const char *section, const char *name, json_t *definition) {
    json_t *defined = json_object_get(components, section);

    const json_t *earlier = json_object_get(defined, name);
    if (earlier != NULL && !json_equal(earlier, definition)) {
        errx(EXIT_FAILURE, "two different %s are called %s", section, name);
    }
    json_object_set_new(defined, name, definition);
    return reference_to(section, name);
}

static json_t *value_for(struct span name, const struct blank *blanks) {
    for (; blanks->name != NULL; blanks++) {
        if (span_is(name, blanks->name)) {
            return blanks->value;
        }
    }
    return NULL;
}

static json_t *filled_text(const char *text, const struct blank *blanks) {
    struct span rest = span_of(text);
    if (text[0] == '<' && strchr(text, '>') == &text[rest.size - 1]) {
        return json_incref(value_for(span_between(text + 1, &text[rest.size - 1]), blanks));
    }
    struct buffer out = {0};
    while (rest.size > 0) {
        buffer_add_span(&out, span_cut(&rest, '<'));
        const char *value = json_string_value(value_for(span_cut(&rest, '>'), blanks));
        buffer_add_text(&out, value == NULL ? "" : value);
    }
    json_t *string = json_stringn(buffer_span(&out).at, out.size);
    buffer_free(&out);
    return string;
}

/* jansson stores nothing for a null pointer, which is how a blank is left out. */
/* NOLINTNEXTLINE(misc-no-recursion): trees nest */
static json_t *filled(json_t *template, const struct blank *blanks) {
    if (json_is_string(template)) {
        return filled_text(json_string_value(template), blanks);
    }
    if (json_is_array(template)) {
        json_t *array = json_array();
        for (size_t i = 0; i < json_array_size(template); i++) {
            json_array_append_new(array, filled(json_array_get(template, i), blanks));
        }
        return array;
    }
    if (json_is_object(template)) {
        json_t *object = json_object();
        const char *key;
        json_t *member;
        json_object_foreach(template, key, member) {
            json_object_set_new(object, key, filled(member, blanks));
        }
        return object;
    }
    return json_incref(template);
}

json_t *fill(const char *template, const struct blank *blanks) {
    json_t *tree = filled(json_object_get(templates, template), blanks);
    if (tree == NULL) {
        errx(EXIT_FAILURE, "templates.yaml has no %s", template);
    }
    for (; blanks->name != NULL; blanks++) {
        json_decref(blanks->value);
    }
    return tree;
}
