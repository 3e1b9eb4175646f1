/* Holds the route table and openapi.yaml to each other. */
#include "server/ask.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <yaml.h>

static yaml_document_t document;

static void load_document(void) {
    FILE *file = fopen("openapi.yaml", "r");
    cr_assert_not_null(file, "run this from the top of the project");
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_file(&parser, file);
    cr_assert(yaml_parser_load(&parser, &document), "line %zu: %s", parser.problem_mark.line + 1,
              parser.problem);
    yaml_parser_delete(&parser);
    fclose(file);
}

static void free_document(void) {
    yaml_document_delete(&document);
}

TestSuite(openapi, .init = load_document, .fini = free_document);

/* These take a null node as an empty one. */

static const char *scalar_of(const yaml_node_t *node) {
    return node != NULL && node->type == YAML_SCALAR_NODE ? (char *)node->data.scalar.value : "";
}

static size_t size_of(const yaml_node_t *node) {
    if (node == NULL || node->type == YAML_SCALAR_NODE) {
        return 0;
    }
    return node->type == YAML_MAPPING_NODE
               ? (size_t)(node->data.mapping.pairs.top - node->data.mapping.pairs.start)
               : (size_t)(node->data.sequence.items.top - node->data.sequence.items.start);
}

static const char *key_at(const yaml_node_t *mapping, size_t index) {
    return scalar_of(
        yaml_document_get_node(&document, mapping->data.mapping.pairs.start[index].key));
}

static const yaml_node_t *value_at(const yaml_node_t *node, size_t index) {
    return yaml_document_get_node(&document, node->type == YAML_MAPPING_NODE
                                                 ? node->data.mapping.pairs.start[index].value
                                                 : node->data.sequence.items.start[index]);
}

static const yaml_node_t *member_named(const yaml_node_t *mapping, struct span key) {
    for (size_t i = 0; i < size_of(mapping); i++) {
        if (span_is(key, key_at(mapping, i))) {
            return value_at(mapping, i);
        }
    }
    return NULL;
}

static const yaml_node_t *member(const yaml_node_t *mapping, const char *key) {
    return member_named(mapping, span_of(key));
}

static const yaml_node_t *at_pointer(const char *pointer) {
    const yaml_node_t *node = yaml_document_get_root_node(&document);
    for (struct span rest = span_after(span_of(pointer), strlen("#/")); rest.size > 0;) {
        node = member_named(node, span_cut(&rest, '/'));
    }
    cr_assert_not_null(node, "%s leads nowhere", pointer);
    return node;
}

static const yaml_node_t *resolved(const yaml_node_t *node) {
    const yaml_node_t *reference = member(node, "$ref");
    return reference == NULL ? node : at_pointer(scalar_of(reference));
}

/* Calls back for each path in the document, and for a template once with each piece. */
static void for_each_path(void (*visit)(const char *path, const yaml_node_t *item)) {
    const yaml_node_t *paths = at_pointer("#/paths");
    const yaml_node_t *pieces = at_pointer("#/components/schemas/Piece/enum");
    for (size_t i = 0; i < size_of(paths); i++) {
        const char *pattern = key_at(paths, i);
        const char *hole = strstr(pattern, "{piece}");
        if (hole == NULL) {
            visit(pattern, value_at(paths, i));
            continue;
        }
        for (size_t piece = 0; piece < size_of(pieces); piece++) {
            char path[64];
            snprintf(path, sizeof path, "%.*s%s%s", (int)(hole - pattern), pattern,
                     scalar_of(value_at(pieces, piece)), hole + strlen("{piece}"));
            visit(path, value_at(paths, i));
        }
    }
}

static const struct route *route_at(const char *path) {
    const struct route *route = routes_find(&the_service()->routes, span_of(path));
    cr_assert_not_null(route, "%s is described but not served", path);
    return route;
}

static bool is_described[1000];

static void tick_off(const char *path, const yaml_node_t *item) {
    (void)item;
    is_described[route_at(path)->number] = true;
}

Test(openapi, has_the_same_paths) {
    for_each_path(tick_off);
    for (size_t i = 0; i < the_service()->routes.count; i++) {
        const struct route *route = &the_service()->routes.at[i];
        cr_expect(is_described[i] || starts_with(route->path, "/web/"),
                  "%s is served but not described", route->path);
    }
}

/* HEAD and OPTIONS work everywhere, so the description says that once. */
static void check_methods(const char *path, const yaml_node_t *item) {
    static const char *const methods[] = {"get", "post", "put", "patch", "delete"};
    const char *allowed = request_allowed_methods(&(struct request){.route = route_at(path)});
    for (size_t i = 0; i < sizeof methods / sizeof *methods; i++) {
        cr_expect_eq(member(item, methods[i]) != NULL, strcasestr(allowed, methods[i]) != NULL,
                     "%s allows %s, but the description differs on %s", path, allowed, methods[i]);
    }
}

Test(openapi, has_the_same_methods) {
    for_each_path(check_methods);
}

/* The parameter as a set, which is empty if it is meant for another route's piece. */
static parameter_set parameter_on(const struct route *route, const char *name) {
    const enum parameter parameter = parameter_named(span_of(name), ONLY(PARAMETER_COUNT) - 1);
    cr_assert(parameter != NO_PARAMETER, "%s takes no %s", route->path, name);
    const yaml_node_t *component = member(at_pointer("#/components/parameters"), name);
    const yaml_node_t *piece = member(component, "x-only-for-piece");
    const bool applies = piece == NULL || strcmp(scalar_of(piece), route->piece->name) == 0;
    return applies ? ONLY(parameter) : 0;
}

struct query {
    parameter_set all, required;
};

static struct query query_of(const struct route *route, const yaml_node_t *item,
                             const char *method) {
    const yaml_node_t *lists[] = {member(item, "parameters"),
                                  member(member(item, method), "parameters")};
    struct query query = {0};
    for (size_t list = 0; list < sizeof lists / sizeof(yaml_node_t *); list++) {
        for (size_t i = 0; i < size_of(lists[list]); i++) {
            const yaml_node_t *parameter = resolved(value_at(lists[list], i));
            if (strcmp(scalar_of(member(parameter, "in")), "query") == 0) {
                const parameter_set set = parameter_on(route, scalar_of(member(parameter, "name")));
                query.all |= set;
                query.required |=
                    strcmp(scalar_of(member(parameter, "required")), "true") ? 0 : set;
            }
        }
    }
    return query;
}

/* NOLINTNEXTLINE(misc-no-recursion): schemas nest */
static parameter_set properties_of(const struct route *route, const yaml_node_t *schema) {
    const yaml_node_t *properties = member(resolved(schema), "properties");
    const yaml_node_t *parts = member(resolved(schema), "allOf");
    parameter_set set = 0;
    for (size_t i = 0; i < size_of(properties); i++) {
        set |= parameter_on(route, key_at(properties, i));
    }
    for (size_t i = 0; i < size_of(parts); i++) {
        set |= properties_of(route, value_at(parts, i));
    }
    return set;
}

static void expect_set(const char *path, const char *what, parameter_set described,
                       parameter_set served) {
    cr_expect_eq(described, served, "%s, %s: described as {%s}, served as {%s}", path, what,
                 parameter_names(described).text, parameter_names(served).text);
}

static void check_queries(const char *path, const yaml_node_t *item) {
    const struct route *route = route_at(path);
    const bool is_page = route->kind == NULL;
    const parameter_set all = is_page ? 0 : route->parameters;
    const parameter_set needs = is_page || starts_with(path, "/square/") ? 0 : route->kind->needs;
    const struct query get = query_of(route, item, "get");
    const struct query post = query_of(route, item, "post");
    expect_set(path, "GET", get.all, all & ~ONLY(P_COLUMNS));
    expect_set(path, "required by GET", get.required, needs);
    expect_set(path, "POST", post.all, all);
    expect_set(path, "required by POST", post.required, 0);
}

Test(openapi, has_the_same_query_parameters) {
    for_each_path(check_queries);
}

static void check_bodies(const char *path, const yaml_node_t *item) {
    const struct route *route = route_at(path);
    if (route->kind == NULL) {
        return;
    }
    const parameter_set fields = route->parameters & ~ONLY(P_COLUMNS);
    const yaml_node_t *content =
        member(resolved(member(member(item, "post"), "requestBody")), "content");
    const yaml_node_t *form =
        member(member(content, "application/x-www-form-urlencoded"), "schema");
    const yaml_node_t *json =
        member(member(member(content, "application/json"), "schema"), "oneOf");
    cr_assert_eq(size_of(json), 2, "%s takes one question or a batch", path);
    expect_set(path, "form", properties_of(route, form), fields);
    expect_set(path, "JSON", properties_of(route, value_at(json, 0)), fields);
    expect_set(path, "batch", properties_of(route, member(value_at(json, 1), "items")), fields);
}

Test(openapi, has_the_same_body_fields) {
    for_each_path(check_bodies);
}

Test(openapi, has_the_same_version) {
    cr_expect_str_eq(scalar_of(at_pointer("#/info/version")), KEIMA_VERSION);
}
