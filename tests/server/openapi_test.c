/* The served description against the routes. `make test-openapi` checks that it is fresh. */
#include "server/ask.h"

#include <criterion/criterion.h>
#include <jansson.h>

static json_t *document;

static void load_document(void) {
    const char *text = ask("/openapi.json", NULL).body;
    document = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    cr_assert_not_null(document);
}

static void free_document(void) {
    json_decref(document);
}

TestSuite(openapi, .init = load_document, .fini = free_document);

/* Follows keys between slashes, and then a reference if it finds one. */
/* NOLINTNEXTLINE(misc-no-recursion): a reference is followed in the same way */
static json_t *at(json_t *node, const char *keys) {
    for (struct span rest = span_of(keys); rest.size > 0;) {
        const struct span key = span_cut(&rest, '/');
        node = json_object_getn(node, key.at, key.size);
    }
    const char *reference = json_string_value(json_object_get(node, "$ref"));
    return reference == NULL ? node : at(document, reference + strlen("#/"));
}

static const char *text_at(json_t *node, const char *keys) {
    const char *text = json_string_value(at(node, keys));
    return text == NULL ? "" : text;
}

static bool lists(const json_t *array, const char *text) {
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (strcmp(json_string_value(json_array_get(array, i)), text) == 0) {
            return true;
        }
    }
    return false;
}

/* As OpenAPI matches: a path of its own first, and else a template. */
static json_t *item_for(const struct route *route) {
    json_t *item = json_object_get(at(document, "paths"), route->path);
    if (item == NULL && route->piece != NULL) {
        cr_assert(lists(at(document, "components/schemas/Piece/enum"), route->piece->name));
        item = json_object_get(at(document, "paths"),
                               route->hexagonal ? route->kind->hex_path : route->kind->square_path);
    }
    cr_assert_not_null(item, "%s is served but not described", route->path);
    return item;
}

static parameter_set query_in(const json_t *list, const struct route *route) {
    parameter_set set = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        json_t *parameter = at(json_array_get(list, i), "");
        const json_t *pieces = at(parameter, "x-only-for-pieces");
        if (strcmp(text_at(parameter, "in"), "query") == 0 &&
            (pieces == NULL || lists(pieces, route->piece->name))) {
            set |= ONLY(parameter_named(span_of(text_at(parameter, "name")), route->parameters));
        }
    }
    return set;
}

Test(openapi, every_route_is_described_with_its_parameters) {
    const struct route *route;
    for (size_t i = 0; (route = question_route(i)) != NULL; i++) {
        json_t *item = item_for(route);
        const parameter_set files = set_on_topic(route->parameters, TOPIC_FILE);
        const parameter_set shared = query_in(at(item, "parameters"), route);
        cr_expect_eq(query_in(at(item, "get/parameters"), route),
                     route->parameters & ~files & ~shared, "GET %s", route->path);
        cr_expect_eq(query_in(at(item, "post/parameters"), route), route->parameters & ~shared,
                     "POST %s", route->path);
        cr_expect_eq(shared & files, 0, "%s", route->path);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): a schema extends another */
static bool has_property(json_t *schema, const char *name) {
    const json_t *parts = at(schema, "allOf");
    for (size_t i = 0; i < json_array_size(parts); i++) {
        if (has_property(at(json_array_get(parts, i), ""), name)) {
            return true;
        }
    }
    return json_object_get(at(schema, "properties"), name) != NULL;
}

Test(openapi, a_json_body_has_just_the_parameters_that_its_question_takes) {
    const struct route *route;
    for (size_t i = 0; (route = question_route(i)) != NULL; i++) {
        json_t *content = at(at(item_for(route), "post/requestBody"), "content");
        const json_t *forms = at(json_object_get(content, "application/json"), "schema/oneOf");
        json_t *schema = at(json_array_get(forms, 0), "");
        const parameter_set files = set_on_topic(route->parameters, TOPIC_FILE);
        FOR_EACH_PARAMETER(each, route->parameters & ~files) {
            cr_assert(has_property(schema, parameters[each].name), "%s", route->path);
        }
        FOR_EACH_PARAMETER(each, route->kind->refuses) {
            cr_assert(!has_property(schema, parameters[each].name), "%s", route->path);
        }
    }
}

Test(openapi, the_common_schemas_keep_what_a_few_questions_refuse) {
    cr_expect(has_property(at(document, "components/schemas/BoardQuestion"), "base"));
    cr_expect(has_property(at(document, "components/schemas/HexBoardQuestion"), "board"));
    cr_expect(has_property(at(document, "components/schemas/PieceQuestion"), "safe"));
}
