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

#endif
