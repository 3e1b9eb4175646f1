/* Building a question from its arguments, topic by topic. In a batch, only what a question has of
 * its own is read again. */
#include "values/readers.h"

enum {
    STEPS_PER_BYTE = 2
};

void question_parser_init(struct question_parser *parser, struct memory_quota *quota,
                          struct step_budget *budget) {
    parameter_buffers_init(&parser->stores, quota);
    parser->drawn_stops = (struct buffer){.quota = quota};
    parser->output = (struct output){0};
    parser->own.is_known = false;
    parser->budget = budget;
}

void question_parser_free(struct question_parser *parser) {
    parameter_buffers_free(&parser->stores);
    buffer_free(&parser->drawn_stops);
}

static bool read_value(struct question_parser *parser, const struct arguments *arguments,
                       enum parameter parameter, struct problem *problem) {
    struct question *question = &parser->question;
    if (parameters[parameter].type == TYPE_CELL) {
        return read_cell(arguments, parameter, question, problem);
    }
    const struct argument *argument = &arguments_giving(arguments, ONLY(parameter))->of[parameter];
    const struct span text = argument->text;
    void *place = question_place(question, parameter);
    budget_spend(parser->budget, text.size * STEPS_PER_BYTE);
    switch (parameters[parameter].type) {
    case TYPE_FLAG:
        return read_flag(text, parameter, place, problem);
    case TYPE_NUMBER:
        return read_number(text, parameter, place, problem);
    case TYPE_CHOICE:
        return read_choice(text, parameter, place, problem);
    case TYPE_CELLS:
        return read_cells(parser, text, parameter, problem);
    case TYPE_VECTORS:
        return read_vectors(parser, argument, parameter, problem);
    case TYPE_BETZA:
        return read_betza(parser, text, problem);
    default:
        break;
    }
    /* The other types have a reader for each parameter. */
    switch (parameter) {
    case P_LETTERS:
        return read_letters(parser, text, problem);
    case P_SHAPES:
        return read_shapes(parser, text, problem);
    case P_FEN:
        return read_fen_of_game(parser, text, problem);
    case P_PLAY:
        question->play = text;
        return true;
    default:
        return true; /* it is read with the value that it is a part of */
    }
}

static bool read_values(struct question_parser *parser, const struct arguments *arguments,
                        parameter_set set, struct problem *problem) {
    FOR_EACH_PARAMETER(each, set) {
        if (!read_value(parser, arguments, each, problem)) {
            return false;
        }
    }
    return true;
}

/* The values that change nothing but one question. A game's FEN is one: it gives no position. */
static parameter_set own_values(parameter_set given, const struct route *route) {
    return set_on_topic(given, TOPIC_QUESTION) | (route->has_position ? 0 : given & ONLY(P_FEN));
}

/* Reads all the layers into a question that starts from its defaults. */
static bool read_anew(struct question_parser *parser, const struct arguments *arguments,
                      bool is_partial, struct problem *problem) {
    struct question *question = &parser->question;
    const parameter_set given = with_their_cells(arguments_given(arguments), arguments->route);
    if (!budget_pay(parser->budget, 0, NULL, problem)) {
        return false;
    }

    /* A single value replaces the one beneath it. Two lists might be meant to add up, or not. */
    for (const struct arguments *layer = arguments; layer->beneath != NULL;
         layer = layer->beneath) {
        const struct arguments *beneath =
            layer->repeats_lists ? layer->beneath->beneath : layer->beneath;
        const parameter_set twice = layer->given == 0 ? 0 : layer->given & arguments_given(beneath);
        FOR_EACH_PARAMETER(each, twice) {
            if (parameter_is_list(each)) {
                return fail(
                    problem, BAD_PARAMETER, parameter_name(each),
                    "Both the query and the body give %s. Put the whole list in one of them.",
                    parameter_name(each));
            }
        }
    }

    question_set_defaults(question, arguments->route);
    question->output = parser->output;
    question->given = given;
    question->is_partial = is_partial;
    question->change = CHANGED_ALL;
    parser->own.is_known = false;
    parser->range_cells = 0;
    if (question_lists_all(question)) {
        question->limit = NUMBER_CEILING;
    }

    /* Each topic may depend on those before it. */
    return read_values(parser, arguments, set_on_topic(given, TOPIC_NOTATION), problem) &&
           check_mover(question, problem) && read_setup(parser, arguments, problem) &&
           read_values(parser, arguments, set_on_topic(given, TOPIC_PICTURE), problem) &&
           read_values(parser, arguments, set_on_topic(given, TOPIC_POSITION), problem) &&
           read_values(parser, arguments, set_on_topic(given, TOPIC_MOVER), problem) &&
           read_values(parser, arguments, own_values(given, question->route), problem) &&
           (!set_has(given, P_GRID) || add_drawn_stops(parser, problem));
}

bool parse_partial_question(struct question_parser *parser, const struct arguments *arguments,
                            struct problem *problem) {
    return read_anew(parser, arguments, true, problem);
}

/* Fails if the question lacks something that it needs, and says how to give it. */
static bool check_whole(const struct question *question, struct problem *problem) {
    if (question->number == NUMBER_AS_WORD && question->position.board.shape == KEIMA_INFINITE) {
        return fail(problem, BAD_PARAMETER, "number",
                    "The infinite board has no width. Give number as a whole number.");
    }
    const enum parameter lacking = set_first(question_lacks(question));
    if (lacking == NO_PARAMETER) {
        return true;
    }
    const char *name = parameter_name(lacking);
    fail(problem, BAD_PARAMETER, name, "%s is missing.", name);
    FOR_EACH_PARAMETER(each, question_lacks(question) & ~question->given) {
        problem_add_cure(problem, parameter_name(each), parameters[each].example);
    }
    if (!question_has(question, P_GRID)) {
        return false;
    }
    if (lacking == P_FROM || lacking == P_TO) {
        problem_add_hint(problem,
                         "Give it, or mark it in the grid: S is from and E is to, unless legend "
                         "says otherwise. In a file, a blank line ends a grid.");
    } else if (lacking == P_STOPS) {
        problem_add_hint(problem, "Give them, or mark them in the grid, as with legend=*:stop.");
    } else {
        problem_add_hint(
            problem, "The grid cannot mark it. If a file has it under the grid, use read=grid,%s.",
            name);
    }
    return false;
}

bool parse_question(struct question_parser *parser, const struct arguments *arguments,
                    struct problem *problem) {
    struct question *question = &parser->question;
    if (parser_shares_rest(parser, arguments->given)) {
        question->change = parser->own.change;
        return read_values(parser, arguments, parser->own.values, problem) &&
               check_whole(question, problem);
    }
    if (!read_anew(parser, arguments, false, problem)) {
        return false;
    }
    /* Note whether the next question's top layer can be read apart from the rest. Stops cannot if
     * there is a drawing, whose own stops are joined to them. */
    const parameter_set values = with_their_cells(arguments->given, question->route);
    const parameter_set of_mover = set_on_topic(values, TOPIC_MOVER);
    const bool joins_drawing = set_has(values, P_STOPS) && question_has(question, P_GRID);
    const bool is_apart =
        (own_values(values, question->route) | of_mover) == values && !joins_drawing;
    parser->own = (struct own_part){is_apart, arguments->given, values,
                                    of_mover != 0 ? CHANGED_MOVER : CHANGED_NOTHING};
    return check_whole(question, problem);
}
