/* Whatever answers share, be it a table made at start-up or the rest of a batch, each is the answer
 * that its question gets alone. The cases come from the tables, so new rows are covered too. */
#include "server/ask.h"

enum {
    BATCH = 4,
    STEPS_ALONE = 3000000,
    STREAMED = 24000, /* different questions, whose answers pass what is rendered early */
    COMPARED = 50
};

static void compare_with_tables(const struct route *route, const char *more) {
    const parameter_set needs = route->kind->needs;
    const enum parameter first = set_first(needs);
    const enum parameter second = set_next(needs, first);
    for (int i = 0; i < 64; i++) {
        const char *cell = text_of("%c%d", 'a' + i / 8, 1 + i % 8);
        const char *target = text_of("%s?%s&%s=%s", route->path, more, parameter_name(first),
                                     second == NO_PARAMETER ? cell
                                     : i % 2 == 0           ? "e2"
                                                            : "1,1");
        if (second != NO_PARAMETER) {
            target = text_of("%s&%s=%s", target, parameter_name(second), cell);
        }
        REQUIRE(strcmp(ask(target, NULL).body, ask_without_tables(target).body) == 0, "%s", target);
    }
}

Test(sharing, precomputed_answers_ignore_no_parameter) {
    size_t tabled = 0;
    for (size_t i = 0; question_route(i) != NULL; i++) {
        const struct route *route = question_route(i);
        if (!ask(route_example(route).text, NULL).from_table) {
            continue;
        }
        tabled++;
        FOR_EACH_PARAMETER(each, route->parameters & ~route->kind->needs) {
            compare_with_tables(route,
                                text_of("%s=%s", parameter_name(each), example_of(each, route)));
        }
    }
    cr_expect_geq(tabled, 3);
}

/* The same parameters, with other values in each question. */
struct batch {
    const char *target;
    bool fits_a_sheet;
    size_t count, size;
    enum parameter names[PARAMETER_COUNT];
    const char *values[BATCH][PARAMETER_COUNT];
};

/* A parameter's example, and every other time a value that differs from it. */
static const char *value_for(enum parameter parameter, const struct route *route, size_t turn) {
    static const char *const others[] = {
        [TYPE_CELL] = "b2", [TYPE_CELLS] = "a2,b1", [TYPE_BOARD] = "7", [TYPE_PIECES] = "Nb1",
        [TYPE_BETZA] = "N", [TYPE_VECTORS] = "0,1", [TYPE_TEXT] = NULL};
    const struct parameter_row *row = &parameters[parameter];
    const char *example = example_of(parameter, route);
    if (turn % 2 == 0) {
        return example;
    }
    if (row->type == TYPE_FLAG) {
        return strcmp(example, "true") == 0 ? "false" : "true";
    }
    if (row->type == TYPE_NUMBER) {
        return text_of("%ld", row->least + 1);
    }
    if (row->type == TYPE_CHOICE) {
        return row->choices[strcmp(row->choices[1], example) == 0 ? 0 : 1];
    }
    return others[row->type] == NULL ? example : others[row->type];
}

static void add_column(struct batch *batch, enum parameter parameter, const struct route *route) {
    for (size_t i = 0; i < BATCH; i++) {
        batch->values[i][batch->size] = value_for(parameter, route, i >> batch->size % 2);
    }
    batch->names[batch->size++] = parameter;
}

/* Writes each name and value by a format, with a joint between them and an end after each question.
 */
static const char *body_of(const struct batch *batch, size_t first, size_t count, const char *start,
                           bool has_names, const char *joint, const char *end) {
    const char *body = "";
    for (size_t i = first; i < first + count; i++) {
        for (size_t k = 0; k < batch->size; k++) {
            const char *name = has_names ? text_of("%s\":\"", parameter_name(batch->names[k])) : "";
            body = text_of("%s%s%s%s", body, k == 0 ? start : joint, name, batch->values[i][k]);
        }
        body = text_of("%s%s", body, end);
    }
    return body;
}

static const char *names_of(const struct batch *batch) {
    struct name_list names = {""};
    for (size_t k = 0; k < batch->size; k++) {
        name_list_add(&names, parameter_name(batch->names[k]));
    }
    return text_of("%s", names.text);
}

static void expect_batch(const char *target, const char *body, const char *wanted) {
    const char *got = ask(target, body).body;
    REQUIRE(strcmp(got, wanted) == 0, "%s with\n%s\ngave %s, not %s", target, body, got, wanted);
}

/* False if some question has no answer, so that there is nothing to compare. */
static bool compare_batch(const struct batch *batch) {
    const char *lines = "";
    const char *array = "";
    const char *objects = "";
    bool fits_a_stream = true;
    limit_work(STEPS_ALONE);
    for (size_t i = 0; i < BATCH; i++) {
        const char *object = body_of(batch, i, 1, "{\"", true, "\",\"", "\"}");
        const struct asked alone = ask(batch->target, object);
        if (alone.status != 200) {
            return false;
        }
        lines = text_of("%s%s", lines, alone.body);
        array =
            text_of("%s%s%.*s", array, i == 0 ? "" : ",", (int)strlen(alone.body) - 1, alone.body);
        objects = text_of("%s%s%s", objects, i == 0 ? "" : ",", object);
    }
    array = text_of("[%s]\n", array);
    limit_work(FULL_STEPS);
    expect_batch(batch->target, text_of("[%s]", objects), array);
    expect_batch(batch->target, body_of(batch, 0, BATCH, "{\"", true, "\",\"", "\"}\n"), lines);
    if (batch->fits_a_sheet) {
        expect_batch(batch->target,
                     text_of("id,%s\n%s", names_of(batch),
                             body_of(batch, 0, BATCH, "7,\"", false, "\",\"", "\"\n")),
                     array);
    }
    for (size_t k = 0; k < batch->size; k++) {
        const struct parameter_row *row = &parameters[batch->names[k]];
        fits_a_stream &= row->topic != TOPIC_NOTATION && row->type != TYPE_GRID;
    }
    if (fits_a_stream) {
        expect_batch(text_of("%s&read=%s", batch->target, names_of(batch)),
                     body_of(batch, 0, BATCH, "", false, "\n", "\n"), array);
    }
    return true;
}

static parameter_set compare_batches(const struct route *route, const char *shared) {
    parameter_set compared = 0;
    FOR_EACH_PARAMETER(each, route->parameters & route->columns) {
        struct batch batch = {
            .target = text_of("%s?format=json&%s&%s", route->path, shared, options_of(route))};
        /* On peaceful, a column of that name is the row's own number. */
        batch.fits_a_sheet = each != P_NUMBER || route->piece != NULL;
        const parameter_set replaced = each == P_NUMBERS ? ONLY(P_CELLS) : 0;
        FOR_EACH_PARAMETER(column, (route->kind->needs & ~replaced) | ONLY(each)) {
            add_column(&batch, column, route);
        }
        compared |= compare_batch(&batch) ? ONLY(each) : 0;
    }
    return compared;
}

Test(sharing, a_batch_of_any_kind_equals_its_single_answers) {
    parameter_set offered = 0;
    parameter_set compared = 0;
    for (size_t i = 0; question_route(i) != NULL; i++) {
        const struct route *route = question_route(i);
        if (route->piece != NULL && route->piece->options == 0) {
            continue;
        }
        FOR_EACH_PARAMETER(each, route->parameters & route->columns) {
            offered |= parameters[each].type == TYPE_COORDINATE ? 0 : ONLY(each);
        }
        compared |= compare_batches(route, "");
        if (set_has(route->parameters, P_STOPS) && !route->hexagonal) {
            compared |= compare_batches(route, "legend=*:stop&grid=......../......../.....*../"
                                               "......../..*...../......../......../........");
        }
    }
    cr_expect_eq(offered & ~compared, 0, "never compared: %s",
                 parameter_names(offered & ~compared).text);
}

static const char *cell_text(const struct route *route, const char *setting, int number) {
    const int file = number % 13;
    const int rank = number / 13;
    if (route->hexagonal) {
        return text_of("%c%d", "abcdefghiklmn"[file], 1 + rank % 13);
    }
    if (strstr(setting, "index") != NULL) {
        return text_of("%d", number);
    }
    if (strstr(setting, "rowcol") != NULL) {
        return text_of("%d,%d", 1 + rank, 1 + file);
    }
    return number % 2 == 0 ? text_of("%c%d", 'a' + file, 1 + rank)
                           : text_of("%d,%d", 1 + file, 1 + rank);
}

/* The last answers of a long batch are rendered as they are read. */
static void compare_stream(const struct route *route, const char *setting) {
    const char *target = text_of("%s?%s", route->path, setting);
    const bool has_two = set_has(route->kind->needs, P_TO);
    const char *first = parameter_name(set_first(route->kind->needs));
    struct buffer body = {0};
    struct buffer wanted = {0};
    for (int i = 0; i < STREAMED; i++) {
        const char *from = cell_text(route, setting, has_two ? i / 160 : i);
        const char *to = has_two ? cell_text(route, setting, i % 160) : "";
        /* The blanks keep the few cells of a hex board from being repeats. */
        buffer_printf(&body, "%s%*s%s\n", from, 1 + i / 169 * !has_two, "", to);
        if (i >= STREAMED - COMPARED) {
            const char *alone =
                ask(text_of("%s&%s=%s&%s%s", target, first, from, has_two ? "to=" : "", to), NULL)
                    .body;
            buffer_printf(&wanted, "%s%.*s", strstr(setting, "json") != NULL ? "," : "\n",
                          (int)strlen(alone) - 1, alone);
        }
    }
    const struct asked got = ask(target, keep(body.bytes));
    REQUIRE(strlen(got.body) > wanted.size + 2, "%s gave %s", target, got.body);
    REQUIRE(strstr(got.body + strlen(got.body) - wanted.size - 2, keep(wanted.bytes)) != NULL, "%s",
            target);
}

Test(sharing, a_streamed_batch_equals_its_single_answers) {
    static const char *const settings[] = {"board=20x2000&format=json",
                                           "board=20x2000&format=text&base=0",
                                           "board=20x2000&format=json&notation=rowcol",
                                           "board=20x2000&format=text&notation=colrow&base=0",
                                           "board=20x2000&format=json&notation=index"};
    for (size_t i = 0; question_route(i) != NULL; i++) {
        const struct route *route = question_route(i);
        if (!route->answers_one_number || (route->piece != NULL && route->piece != named_pieces)) {
            continue;
        }
        for (size_t k = 0; k < (route->hexagonal ? 1 : COUNT(settings)); k++) {
            compare_stream(route, route->hexagonal ? "board=13&format=json" : settings[k]);
        }
    }
}

Test(sharing, a_new_mover_does_not_read_the_drawing_again) {
    const char *body =
        text_of("316\n%s10000\n%s", repeated(text_of("#%s\n", repeated(".", 315)), 316),
                repeated("9 9 1 2\n9 9 0 3\n", 5000));
    const char *got = ask("/knight/moves?read=board,grid,cases,from,leap&format=count", body).body;
    cr_expect(strcmp(got, repeated("8\n4\n", 5000)) == 0, "%.300s", got);
}
