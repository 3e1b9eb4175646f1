/* YAML to and from jansson's trees, by libyaml. */
/* NOLINTBEGIN(misc-no-recursion): trees nest */
#include "description/description.h"

#include <err.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <yaml.h>

enum {
    LINE_WIDTH = 90,   /* the emitter breaks a line after the word that passes this */
    SHORT_LENGTH = 72, /* of a collection that goes on one line, as JSON */
};

static json_t *scalar_of(const yaml_node_t *node) {
    const char *text = (const char *)node->data.scalar.value;
    json_t *value = NULL;
    if (node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE) {
        value = json_loads(text, JSON_DECODE_ANY, NULL);
    }
    return value != NULL ? value : json_string(text);
}

static json_t *tree_of(yaml_document_t *document, int index) {
    const yaml_node_t *node = yaml_document_get_node(document, index);
    if (node->type == YAML_SCALAR_NODE) {
        return scalar_of(node);
    }
    if (node->type == YAML_SEQUENCE_NODE) {
        json_t *array = json_array();
        for (const int *item = node->data.sequence.items.start;
             item < node->data.sequence.items.top; item++) {
            json_array_append_new(array, tree_of(document, *item));
        }
        return array;
    }
    json_t *object = json_object();
    for (const yaml_node_pair_t *pair = node->data.mapping.pairs.start;
         pair < node->data.mapping.pairs.top; pair++) {
        const yaml_node_t *key = yaml_document_get_node(document, pair->key);
        if (key->type != YAML_SCALAR_NODE) {
            errx(EXIT_FAILURE, "the key on line %zu is no text", key->start_mark.line + 1);
        }
        json_object_set_new(object, (const char *)key->data.scalar.value,
                            tree_of(document, pair->value));
    }
    return object;
}

json_t *yaml_tree_read(const char *path) {
    FILE *file = fopen(path, "r");
    yaml_parser_t parser;
    yaml_document_t document;
    if (file == NULL || !yaml_parser_initialize(&parser)) {
        err(EXIT_FAILURE, "%s", path);
    }
    yaml_parser_set_input_file(&parser, file);
    if (!yaml_parser_load(&parser, &document)) {
        errx(EXIT_FAILURE, "%s:%zu: %s", path, parser.problem_mark.line + 1, parser.problem);
    }
    if (yaml_document_get_root_node(&document) == NULL) {
        errx(EXIT_FAILURE, "%s is empty", path);
    }
    json_t *tree = tree_of(&document, 1);
    yaml_document_delete(&document);
    yaml_parser_delete(&parser);
    fclose(file);
    return tree;
}

/* Whether some version of YAML might take the bare text for a number, a truth or null. */
static bool needs_quotes(const char *text) {
    static const char *const words[] = {"y",   "n",    "yes",   "no",  "on",
                                        "off", "true", "false", "null"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (strcasecmp(text, words[i]) == 0) {
            return true;
        }
    }
    const bool is_version = strchr(text, '.') != strrchr(text, '.');
    return strchr("0123456789+-.~=", text[0]) != NULL && !is_version;
}

static int add_scalar(yaml_document_t *document, const char *text, yaml_scalar_style_t style) {
    return yaml_document_add_scalar(document, NULL, (const yaml_char_t *)text, -1, style);
}

static int add_text(yaml_document_t *document, const char *text) {
    if (strchr(text, '\n') != NULL) {
        return add_scalar(document, text, YAML_LITERAL_SCALAR_STYLE);
    }
    if (needs_quotes(text)) {
        return add_scalar(document, text, YAML_SINGLE_QUOTED_SCALAR_STYLE);
    }
    return add_scalar(document, text, YAML_PLAIN_SCALAR_STYLE);
}

static bool is_short(const json_t *tree) {
    return json_dumpb(tree, NULL, 0, JSON_ENCODE_ANY) <= SHORT_LENGTH;
}

static bool holds_only_words(const json_t *array) {
    for (size_t i = 0; i < json_array_size(array); i++) {
        const json_t *item = json_array_get(array, i);
        if (json_is_object(item) || json_is_array(item)) {
            return false;
        }
    }
    return true;
}

static int add_tree(yaml_document_t *document, json_t *tree);

static int add_object(yaml_document_t *document, json_t *object) {
    const int node = yaml_document_add_mapping(
        document, NULL, is_short(object) ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE);
    const char *name;
    json_t *member;
    json_object_foreach(object, name, member) {
        const int key = add_text(document, name);
        yaml_document_append_mapping_pair(document, node, key, add_tree(document, member));
    }
    return node;
}

static int add_array(yaml_document_t *document, json_t *array) {
    const bool flows = is_short(array) || holds_only_words(array);
    const int node = yaml_document_add_sequence(
        document, NULL, flows ? YAML_FLOW_SEQUENCE_STYLE : YAML_BLOCK_SEQUENCE_STYLE);
    for (size_t i = 0; i < json_array_size(array); i++) {
        yaml_document_append_sequence_item(document, node,
                                           add_tree(document, json_array_get(array, i)));
    }
    return node;
}

static int add_tree(yaml_document_t *document, json_t *tree) {
    if (json_is_object(tree)) {
        return add_object(document, tree);
    }
    if (json_is_array(tree)) {
        return add_array(document, tree);
    }
    if (json_is_string(tree)) {
        return add_text(document, json_string_value(tree));
    }
    char word[32] = "";
    json_dumpb(tree, word, sizeof word - 1, JSON_ENCODE_ANY);
    return add_scalar(document, word, YAML_PLAIN_SCALAR_STYLE);
}

void yaml_tree_write(json_t *tree, FILE *file) {
    yaml_emitter_t emitter;
    yaml_document_t document;
    if (!yaml_emitter_initialize(&emitter) ||
        !yaml_document_initialize(&document, NULL, NULL, NULL, true, true)) {
        err(EXIT_FAILURE, "libyaml");
    }
    yaml_emitter_set_output_file(&emitter, file);
    yaml_emitter_set_unicode(&emitter, true);
    yaml_emitter_set_width(&emitter, LINE_WIDTH);
    add_tree(&document, tree);
    if (!yaml_emitter_dump(&emitter, &document) || !yaml_emitter_close(&emitter)) {
        errx(EXIT_FAILURE, "%s", emitter.problem);
    }
    yaml_emitter_delete(&emitter);
}
/* NOLINTEND(misc-no-recursion) */
