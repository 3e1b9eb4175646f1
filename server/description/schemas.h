/* The rows of the tables as OpenAPI's parameters and schemas. */
#ifndef SCHEMAS_H
#define SCHEMAS_H

#include "description/document.h"
#include "schema/question.h"

static inline const char *lattice_prefix(bool hexagonal) {
    return hexagonal ? "Hex" : "";
}

/* The next three return references to what they define. */
json_t *piece_parameter(void);
json_t *optional_parameter(enum parameter parameter, bool hexagonal);
json_t *answer_schema(const struct question_kind *kind);

/* A parameter that the route's example gives. */
json_t *example_parameter(enum parameter parameter, const struct route *route);

/* An object with a property for each member of the set, as a JSON question has them. */
json_t *json_properties(parameter_set set, bool hexagonal);

/* The same with the examples as text, for a form. */
json_t *form_properties(parameter_set set);

/* A JSON question of the members' examples. */
json_t *json_example(parameter_set set);

void define_problem_schema(void);

#endif
