#include "pages/cheat_sheet.h"

#include "pages/paragraph.h"
#include "questions/questions.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    WIDTH = TERMINAL_WIDTH,
    INDENT = 10,
    LONGEST_EXAMPLE = 10 /* longer ones are left to /docs */
};

static struct paragraph begin_paragraph(struct buffer *out, const char *label) {
    return paragraph_begin(out, span_of(label), INDENT);
}

__attribute__((format(printf, 2, 3))) static void add_word(struct paragraph *paragraph,
                                                           const char *format, ...) {
    char word[WIDTH];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(word, sizeof word, format, arguments);
    va_end(arguments);
    paragraph_add_word(paragraph, span_of(word));
}

static void append(char word[WIDTH], const char *joint, const char *text) {
    const size_t used = strlen(word);
    snprintf(word + used, WIDTH - used, "%s%s", joint, text);
}

static bool is_under(const struct question_kind *kind, const char *prefix) {
    return kind != NULL && kind->square_path != NULL &&
           span_starts_with(span_of(kind->square_path), prefix);
}

/* Neighbours that need the same are one word, such as distance|path?from&to. */
static void write_square_questions(struct buffer *out, const char *prefix) {
    struct paragraph paragraph = begin_paragraph(out, prefix);
    char word[WIDTH] = "";
    for (const struct question_kind *const *kind = question_kinds; *kind != NULL; kind++) {
        if (!is_under(*kind, prefix)) {
            continue;
        }
        const parameter_set needs = (*kind)->needs;
        append(word, word[0] == '\0' ? "" : "|", (*kind)->square_path + strlen(prefix));
        if (needs == 0 || !is_under(kind[1], prefix) || kind[1]->needs != needs) {
            FOR_EACH_PARAMETER(each, needs) {
                append(word, each == set_first(needs) ? "?" : "&", parameters[each].name);
            }
            add_word(&paragraph, "%s", word);
            word[0] = '\0';
        }
    }
}

static void write_hex_questions(struct buffer *out) {
    struct paragraph paragraph = begin_paragraph(out, "/hex/");
    add_word(&paragraph, "{piece}-distance and so on;");
    for (const struct question_kind *const *kind = question_kinds; *kind != NULL; kind++) {
        if ((*kind)->hex_path != NULL && strchr((*kind)->hex_path, '{') == NULL) {
            add_word(&paragraph, "%s", (*kind)->hex_path + strlen("/hex/"));
        }
    }
    char names[WIDTH] = "";
    for (size_t i = 0; keima_hex_board(i) != NULL; i++) {
        append(names, "|", keima_hex_board(i)->name);
    }
    add_word(&paragraph, "board=%d..%d%s", KEIMA_MIN_HEXAGON_SIDE, KEIMA_MAX_HEXAGON_SIDE, names);
}

static void write_pieces(struct buffer *out) {
    struct paragraph paragraph = begin_paragraph(out, "{piece}");
    for (size_t i = 0; i < named_piece_count; i++) {
        add_word(&paragraph, "%s", named_pieces[i].name);
    }
}

const char *topic_title(enum topic topic) {
    switch (topic) {
    case TOPIC_QUESTION:
        return "Question";
    case TOPIC_BOARD:
        return "Board";
    case TOPIC_POSITION:
    case TOPIC_MOVER:
        return "Moving";
    case TOPIC_NOTATION:
        return "Notation";
    case TOPIC_PICTURE:
        return "Picture";
    case TOPIC_OUTPUT:
        return "Output";
    case TOPIC_FILE:
        return "Files";
    }
    return "";
}

parameter_set set_under_title_of(parameter_set set, enum topic topic) {
    parameter_set members = 0;
    FOR_EACH_PARAMETER(each, set) {
        if (strcmp(topic_title(parameters[each].topic), topic_title(topic)) == 0) {
            members |= ONLY(each);
        }
    }
    return members;
}

static void add_choices(struct paragraph *paragraph, const struct parameter_row *row) {
    char word[WIDTH] = "";
    for (const char *const *choice = row->choices; *choice != NULL; choice++) {
        append(word, word[0] == '\0' ? "" : "|", *choice);
    }
    add_word(paragraph, "%s=%s", row->name, word);
}

/* Of two choices, the example shows one and so implies the other. */
static void add_parameter(struct paragraph *paragraph, const struct parameter_row *row) {
    if (row->type == TYPE_COORDINATE || strlen(row->example) > LONGEST_EXAMPLE) {
        add_word(paragraph, "%s", row->name);
    } else if (row->type == TYPE_BOARD) {
        add_word(paragraph, "%s=%s|12x5|infinite", row->name, row->example);
    } else if (row->type == TYPE_CHOICE && row->choices[0][0] != '\0' && row->choices[2] != NULL) {
        add_choices(paragraph, row);
    } else {
        add_word(paragraph, "%s=%s", row->name, row->example);
    }
}

static void write_options(struct buffer *out, const struct routes *routes) {
    parameter_set taken = 0;
    parameter_set needed = 0;
    for (const struct route *route = routes->at; route < routes->at + routes->count; route++) {
        taken |= route->parameters;
        needed |= route->kind == NULL ? 0 : route->kind->needs;
    }
    for (parameter_set left = taken & ~needed; left != 0;) {
        const enum topic topic = parameters[set_first(left)].topic;
        struct paragraph paragraph = begin_paragraph(out, topic_title(topic));
        const parameter_set members = set_under_title_of(left, topic);
        FOR_EACH_PARAMETER(each, members) {
            add_parameter(&paragraph, &parameters[each]);
        }
        left &= ~members;
    }
}

void cheat_sheet_write(struct buffer *out, const struct routes *routes) {
    static const char *const first_paths[] = {"/knight/distance", "/hex/knight-moves",
                                              "/square/is-white"};
    buffer_add_text(out, "keima " KEIMA_VERSION
                         ": chess-board geometry. A cell is e4 or 5,4. All the rest is in /docs");
    for (size_t i = 0; i < sizeof first_paths / sizeof *first_paths; i++) {
        const struct route *route = routes_find(routes, span_of(first_paths[i]));
        buffer_printf(out, "\n  %-34s%s", route_example(route).text, route->kind->summary);
    }
    write_square_questions(out, "/{piece}/");
    write_square_questions(out, "/square/");
    write_hex_questions(out);
    write_pieces(out);
    write_options(out, routes);
    buffer_add_text(out, "\nBatches   curl --data-binary @pairs.txt HOST/knight/distance "
                         "(lines of: e2 e4)\n");
}
