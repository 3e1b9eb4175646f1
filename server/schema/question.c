/* What follows from a question's row: a route's parameters and example, and the defaults. */
#include "schema/question.h"

#include <stdio.h>

enum {
    NAMED_FILES = 26
};

void route_complete(struct route *route) {
    const struct question_kind *kind = route->kind;
    const enum shape shape = fields[kind->bare].shape;
    route->has_position = route->piece != NULL || kind->takes_position;
    route->answers_one_number =
        shape == SHAPE_NUMBER || shape == SHAPE_TRUTH || shape == SHAPE_COLOR;
    for (const enum field *field = kind->fields; *field != NO_FIELD; field++) {
        route->answers_one_number &= *field == kind->bare || fields[*field].shape == SHAPE_CELL;
    }

    /* It takes the parameters that its question or piece names, with their cells' coordinates. */
    parameter_set named = kind->needs | kind->options;
    if (route->piece != NULL) {
        named |= route->piece->options;
    }
    named |= coordinates_of(named);

    /* It also takes those in whose scope it is, unless its lattice or its question rules them out.
     */
    for (enum parameter each = 0; each < PARAMETER_COUNT; each++) {
        const struct parameter_row *row = &parameters[each];
        const bool is_taken = set_has(named, each) || row->scope == SCOPE_ALL ||
                              (row->scope == SCOPE_POSITIONS && route->has_position) ||
                              (row->scope == SCOPE_MOVERS && route->piece != NULL);
        if ((row->squares_only && route->hexagonal) || set_has(kind->refuses, each)) {
            continue;
        }
        if (is_taken) {
            route->parameters |= ONLY(each);
        }
        if ((is_taken || row->scope == SCOPE_COLUMNS) && row->topic != TOPIC_OUTPUT &&
            row->topic != TOPIC_FILE) {
            route->columns |= ONLY(each);
        }
    }
}

keima_board route_standard_board(const struct route *route) {
    if (route->hexagonal) {
        return keima_hex_board(0)->board;
    }
    return (keima_board){KEIMA_RECTANGLE, 8, 8};
}

static void add_to_example(struct example *example, const char *name, const char *value) {
    const size_t used = strlen(example->text);
    snprintf(example->text + used, sizeof example->text - used, "%c%s%s%s",
             strchr(example->text, '?') == NULL ? '?' : '&', name, value == NULL ? "" : "=",
             value == NULL ? "" : value);
}

const char *route_example_options(const struct route *route) {
    if (!route->hexagonal || route->kind->hex_example == NULL) {
        return route->kind->example;
    }
    /* A pawn plays on no other hex board than the usual one. */
    const bool is_pawn = route->piece != NULL && route->piece->piece == KEIMA_PAWN;
    return is_pawn ? NULL : route->kind->hex_example;
}

struct example route_example(const struct route *route) {
    struct example example;
    snprintf(example.text, sizeof example.text, "%s", route->path);
    if (route->kind == NULL) {
        return example;
    }
    parameter_set shown = route->kind->needs;
    if (route->piece != NULL && route->piece->piece == KEIMA_OCCUPANT) {
        shown |= ONLY(P_BETZA);
    }
    FOR_EACH_PARAMETER(each, shown) {
        add_to_example(&example, parameters[each].name, parameters[each].example);
    }
    if (route_example_options(route) != NULL) {
        add_to_example(&example, route_example_options(route), NULL);
    }
    return example;
}

void output_complete(struct output *output, const struct question_kind *kind) {
    output->wanted = output->on_request = 0;
    /* Rows are the first few of the ways that count counts, so that is their number. */
    if (output->format == FORMAT_COUNT && fields[output->field].shape == SHAPE_ROWS) {
        output->field = FIELD_WAYS;
    }
    if (output->field != NO_FIELD) {
        output->wanted = FIELD_BIT(output->field) |
                         (output->format == FORMAT_COUNT ? FIELD_BIT(FIELD_LIST_LENGTH) : 0);
        return;
    }
    for (const enum field *field = kind->fields; *field != NO_FIELD; field++) {
        /* In a batch as text, a count's sentence stands alone unless a limit asks for the ways. */
        const bool is_extra = output->is_batch && output->format == FORMAT_TEXT &&
                              fields[*field].shape == SHAPE_ROWS &&
                              fields[*field].role == ROLE_ADDED;
        *(is_extra ? &output->on_request : &output->wanted) |= FIELD_BIT(*field);
    }
    if (output->format == FORMAT_TEXT || output->format == FORMAT_SVG) {
        output->wanted |= kind->drawn;
    }
    if (output->format == FORMAT_SVG) {
        output->wanted |= kind->pictured;
    }
}

void question_set_defaults(struct question *question, const struct route *route) {
    *question = (struct question){
        .route = route,
        .position = {.board = route_standard_board(route)},
    };
    if (route->piece != NULL) {
        question->position.piece = route->piece->piece;
        question->position.betza = route->piece->betza;
    }
#pragma GCC unroll 64 /* so that the compiler reads the table, and only the stores are left */
    for (enum parameter each = 0; each < PARAMETER_COUNT; each++) {
        if (parameters[each].type == TYPE_NUMBER) {
            *(int64_t *)question_place(question, each) = parameters[each].usual;
        } else if (parameters[each].type == TYPE_FLAG) {
            *(bool *)question_place(question, each) = parameters[each].usual != 0;
        }
    }
}

keima_cells question_cells(const struct question *question, enum parameter parameter) {
    const void *place = (const char *)question + parameters[parameter].offset;
    if (parameters[parameter].type == TYPE_CELL) {
        const bool is_any = parameter == P_FROM && question->from_any;
        return (keima_cells){place, question_has(question, parameter) && !is_any};
    }
    if (parameters[parameter].type == TYPE_CELLS) {
        return *(const keima_cells *)place;
    }
    return (keima_cells){0};
}

const keima_cell *question_start(const struct question *question) {
    FOR_EACH_PARAMETER(each, ONLY(P_FROM) | ONLY(P_STOPS) | ONLY(P_CELLS)) {
        const keima_cells cells = question_cells(question, each);
        if (cells.count > 0) {
            return cells.at;
        }
    }
    return NULL;
}

bool question_is_numeric(const struct question *question) {
    const keima_board *board = &question->position.board;
    parameter_set first_cells = ONLY(P_FROM) | ONLY(P_CELL) | ONLY(P_STOPS) | ONLY(P_CELLS);
    if ((question->route->parameters & first_cells) == 0) {
        first_cells = ONLY(P_PIECES);
    }
    return (question->numeric & first_cells) != 0 || question_has(question, P_NOTATION) ||
           board->shape == KEIMA_INFINITE ||
           (board->shape == KEIMA_RECTANGLE && board->width > NAMED_FILES);
}
