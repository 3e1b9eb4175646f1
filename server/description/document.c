/* The description as it grows, and the templates of templates.yaml that its parts are made from. */

#include "description/description.h"

#include <ctype.h>

static json_t *templates, *components;

void document_begin(void) {
    templates = yaml_tree_read("server/description/templates.yaml");
    components =
        json_pack("{s{} s{} s{} s{}}", "parameters", "requestBodies", "responses", "schemas");
}

/* Sorts the members by name, and leaves the order within each alone. */
static void sort_members(json_t *object) {
    json_t *unsorted = json_copy(object);
    char *text = json_dumps(object, JSON_SORT_KEYS);
    json_object_clear(object);
    json_object_update_new(object, json_loads(text, 0, NULL));
    json_object_update_new(object, unsorted);
    free(text);
}

json_t *document_end(json_t *paths) {
    json_t *prose = yaml_tree_read("server/description/prose.yaml");
    const char *key;
    json_t *member;
    json_object_foreach(json_object_get(prose, "paths"), key, member) {
        if (json_object_get(paths, key) == NULL) {
            errx(EXIT_FAILURE, "prose.yaml speaks of %s, which is no path", key);
        }
    }
    json_object_update_recursive(paths, json_object_get(prose, "paths"));
    json_object_update_recursive(components, json_object_get(prose, "components"));
    /* The order in which they were defined is up to the compiler. */
    json_object_foreach(components, key, member) {
        sort_members(member);
    }
    json_object_set_new(json_object_get(prose, "info"), "version", json_string(KEIMA_VERSION));
    json_object_update_new(prose, json_pack("{so so}", "paths", paths, "components", components));
    return prose;
}

struct identifier name_of(const char *prefix, const char *words, const char *suffix) {
    struct identifier name;
    snprintf(name.text, sizeof name.text, "%s-%s%s", prefix, words, suffix);
    char *out = name.text;
    for (const char *at = name.text; *at != '\0'; at++) {
        *out++ = (char)(*at == '-' ? toupper(*++at) : *at);
    }
    *out = '\0';
    return name;
}

const char *look_up(const char *table, const char *key) {
    return json_string_value(json_object_get(json_object_get(templates, table), key));
}

json_t *reference_to(const char *section, const char *name) {
    return json_pack("{so}", "$ref", json_sprintf("#/components/%s/%s", section, name));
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
