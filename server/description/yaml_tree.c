/* YAML to and from jansson's trees, by libyaml. */
/* NOLINTBEGIN(misc-no-recursion): trees nest */
#include "description/description.h"

#include <strings.h>
#include <yaml.h>

enum {
    LINE_WIDTH = 90,   /* the emitter breaks a line after the word that passes this */
    SHORT_LENGTH = 72, /* of a collection that goes on one line, as JSON */
};

static json_t *tree_of(yaml_document_t *document, int index) {
    const yaml_node_t *node = yaml_document_get_node(document, index);
    if (node->type == YAML_SCALAR_NODE) {
        const char *text = (const char *)node->data.scalar.value;
        const bool is_plain = node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
        json_t *value = is_plain ? json_loads(text, JSON_DECODE_ANY, NULL) : NULL;
        return value != NULL ? value : json_string(text);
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

static int add_text(yaml_document_t *document, const char *text, bool is_string) {
    yaml_scalar_style_t style = YAML_PLAIN_SCALAR_STYLE;
    if (strchr(text, '\n') != NULL) {
        style = YAML_LITERAL_SCALAR_STYLE;
    } else if (is_string && needs_quotes(text)) {
        style = YAML_SINGLE_QUOTED_SCALAR_STYLE;
    }
    return yaml_document_add_scalar(document, NULL, (const yaml_char_t *)text, -1, style);
}

/* Returns its node. A collection goes on one line if it is short, or is a list of scalars. */
static int add_tree(yaml_document_t *document, json_t *tree) {
    char scalar[32] = "";
    const bool is_short =
        json_dumpb(tree, scalar, sizeof scalar - 1, JSON_ENCODE_ANY) <= SHORT_LENGTH;
    json_t *member;
    if (json_is_object(tree)) {
        const int node = yaml_document_add_mapping(
            document, NULL, is_short ? YAML_FLOW_MAPPING_STYLE : YAML_BLOCK_MAPPING_STYLE);
        const char *name;
        json_object_foreach(tree, name, member) {
            const int key = add_text(document, name, true);
            yaml_document_append_mapping_pair(document, node, key, add_tree(document, member));
        }
        return node;
    }
    if (json_is_array(tree)) {
        bool nests = false;
        size_t i;
        json_array_foreach(tree, i, member) {
            nests = nests || json_is_object(member) || json_is_array(member);
        }
        const int node = yaml_document_add_sequence(document, NULL,
                                                    is_short || !nests ? YAML_FLOW_SEQUENCE_STYLE
                                                                       : YAML_BLOCK_SEQUENCE_STYLE);
        json_array_foreach(tree, i, member) {
            yaml_document_append_sequence_item(document, node, add_tree(document, member));
        }
        return node;
    }
    return add_text(document, json_is_string(tree) ? json_string_value(tree) : scalar,
                    json_is_string(tree));
}

void yaml_tree_write(json_t *tree, const char *path) {
    FILE *file = fopen(path, "w");
    yaml_emitter_t emitter;
    yaml_document_t document;
    if (file == NULL || !yaml_emitter_initialize(&emitter) ||
        !yaml_document_initialize(&document, NULL, NULL, NULL, true, true)) {
        err(EXIT_FAILURE, "%s", path);
    }
    yaml_emitter_set_output_file(&emitter, file);
    yaml_emitter_set_unicode(&emitter, true);
    yaml_emitter_set_width(&emitter, LINE_WIDTH);
    add_tree(&document, tree);
    if (!yaml_emitter_dump(&emitter, &document) || !yaml_emitter_close(&emitter) ||
        fclose(file) != 0) {
        err(EXIT_FAILURE, "%s", path);
    }
    yaml_emitter_delete(&emitter);
}
/* NOLINTEND(misc-no-recursion) */
