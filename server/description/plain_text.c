/* The reference as a terminal shows it, from the tables and the finished description. */
#include "description/description.h"

#include "questions/questions.h"

#include <unistr.h>

enum {
    TERMINAL_WIDTH = 80,
    MEANING_INDENT = 18
};

/* Words that wrap at the edge of a terminal, beside a label. */
struct paragraph {
    struct buffer *out;
    size_t indent, column;
};

static size_t width_of(struct span text) {
    return u8_mbsnlen((const uint8_t *)text.at, text.size);
}

/* Starts a new line with the label. If that reaches the indent, the words start on the next. */
static struct paragraph paragraph_begin(struct buffer *out, struct span label, size_t indent) {
    buffer_add_char(out, '\n');
    buffer_add_span(out, label);
    const bool fills_line = label.size > 0 && width_of(label) >= indent;
    return (struct paragraph){out, indent, fills_line ? TERMINAL_WIDTH : width_of(label)};
}

/* Its words are parted by spaces or line ends, and are never broken. */
static void paragraph_add(struct paragraph *paragraph, struct span text) {
    for (struct span line = {0}; text.size + line.size > 0;) {
        line = line.size > 0 ? line : span_cut_line(&text);
        const struct span word = span_cut(&line, ' ');
        if (word.size == 0) {
            continue;
        }
        if (paragraph->column > paragraph->indent &&
            paragraph->column + 1 + width_of(word) > TERMINAL_WIDTH) {
            buffer_add_char(paragraph->out, '\n');
            paragraph->column = 0;
        }
        const size_t gap =
            paragraph->column <= paragraph->indent ? paragraph->indent - paragraph->column : 1;
        buffer_printf(paragraph->out, "%*s%.*s", (int)gap, "", (int)word.size, word.at);
        paragraph->column += gap + width_of(word);
    }
}

static struct paragraph begin_entry(struct buffer *out, struct span term) {
    char label[TERMINAL_WIDTH];
    snprintf(label, sizeof label, "  %.*s", (int)term.size, term.at);
    return paragraph_begin(out, span_of(label), MEANING_INDENT);
}

static struct paragraph write_entry(struct buffer *out, const char *term, const char *meaning) {
    struct paragraph paragraph = begin_entry(out, span_of(term));
    paragraph_add(&paragraph, span_of(meaning));
    return paragraph;
}

static void write_heading(struct buffer *out, struct span title) {
    buffer_printf(out, "\n\n\n%.*s\n", (int)title.size, title.at);
    for (size_t i = 0; i < title.size; i++) {
        buffer_add_char(out, '-');
    }
}

/* Each row is an entry, whose term is its first cell. The rule under the head is left out. */
static void write_table(struct buffer *out, struct span table) {
    while (table.size > 0) {
        struct span row = span_after(span_cut_line(&table), 1);
        if (span_starts_with(row, "---")) {
            continue;
        }
        struct paragraph paragraph = begin_entry(out, span_trim(span_cut(&row, '|')));
        while (row.size > 0) {
            paragraph_add(&paragraph, span_cut(&row, '|'));
            paragraph_add(&paragraph, span_of(row.size > 0 ? "--" : ""));
        }
    }
}

/* As much Markdown as the description uses: headings, tables and paragraphs. */
static void write_markdown(struct buffer *out, const char *markdown) {
    for (struct span rest = span_of(markdown); rest.size > 0;) {
        if (span_starts_with(rest, "## ")) {
            write_heading(out, span_after(span_cut_line(&rest), strlen("## ")));
            continue;
        }
        const char *gap = strstr(rest.at, "\n\n");
        const struct span block = gap == NULL ? rest : span_between(rest.at, gap);
        rest = span_after(rest, gap == NULL ? block.size : block.size + strlen("\n\n"));
        buffer_add_char(out, '\n');
        if (span_starts_with(block, "|")) {
            write_table(out, block);
        } else {
            struct paragraph paragraph = paragraph_begin(out, span_of(""), 0);
            paragraph_add(&paragraph, block);
        }
    }
}

static void write_names(struct buffer *out, const char *term, parameter_set set) {
    if (set != 0) {
        write_entry(out, term, parameter_names(set).text);
    }
}

/* The list ends with null, and may be null. An empty word is no choice. */
static void add_choices(struct paragraph *paragraph, const char *const *choices) {
    struct name_list names = {""};
    for (; choices != NULL && *choices != NULL; choices++) {
        if (**choices != '\0') {
            name_list_add(&names, *choices);
        }
    }
    if (names.text[0] != '\0') {
        paragraph_add(paragraph, span_of("One of:"));
        paragraph_add(paragraph, span_of(names.text));
    }
}

static void write_question(struct buffer *out, const struct route *route) {
    const struct question_kind *kind = route->kind;
    const char *note = look_up("questionNotes", kind->name);
    const bool has_both = kind->square_path != NULL && kind->hex_path != NULL;
    buffer_printf(out, "\n\n%s%s%s", kind->square_path == NULL ? "" : kind->square_path,
                  has_both ? "   " : "", kind->hex_path == NULL ? "" : kind->hex_path);
    char summary[2 * TERMINAL_WIDTH];
    snprintf(summary, sizeof summary, "%s.", kind->summary);
    struct paragraph about = paragraph_begin(out, span_of(""), 2);
    paragraph_add(&about, span_of(summary));
    paragraph_add(&about, span_of(note == NULL ? "" : note));
    write_entry(out, "Example", route_example(route).text);
    write_names(out, "Needs", kind->needs);
    write_names(out, "Options", kind->options);
    write_entry(out, "format=value", fields[kind->bare].name);
    for (const enum field *field = kind->fields; *field != NO_FIELD; field++) {
        struct identifier term;
        snprintf(term.text, sizeof term.text, "\"%s\"", fields[*field].name);
        struct paragraph entry = write_entry(out, term.text, fields[*field].help);
        add_choices(&entry, fields[*field].choices);
    }
}

static void write_parameter(struct buffer *out, enum parameter parameter) {
    const struct parameter_row *row = &parameters[parameter];
    struct paragraph paragraph = write_entry(out, row->name, row->help);
    if (row->squares_only) {
        paragraph_add(&paragraph, span_of("Only on squares."));
    }
    if (row->type == TYPE_CHOICE) {
        add_choices(&paragraph, row->choices);
    } else {
        char example[2 * TERMINAL_WIDTH];
        snprintf(example, sizeof example, "Example: %s=%s", row->name, row->example);
        paragraph_add(&paragraph, span_of(example));
    }
}

const char *topic_title(enum topic topic) {
    static const char *const titles[] = {
        [TOPIC_QUESTION] = "Question", [TOPIC_BOARD] = "Board",       [TOPIC_POSITION] = "Moving",
        [TOPIC_MOVER] = "Moving",      [TOPIC_NOTATION] = "Notation", [TOPIC_PICTURE] = "Picture",
        [TOPIC_OUTPUT] = "Output",     [TOPIC_FILE] = "Files"};
    return titles[topic];
}

static void write_parameters(struct buffer *out) {
    write_heading(out, span_of("Parameters"));
    for (parameter_set left = ONLY(PARAMETER_COUNT) - 1; left != 0;) {
        const char *title = topic_title(parameters[set_first(left)].topic);
        const parameter_set candidates = left;
        buffer_printf(out, "\n\n%s", title);
        FOR_EACH_PARAMETER(each, candidates) {
            if (strcmp(topic_title(parameters[each].topic), title) == 0) {
                write_parameter(out, each);
                left &= ~ONLY(each);
            }
        }
    }
}

static void write_pieces_and_pages(struct buffer *out, const struct routes *routes) {
    struct name_list names = {""};
    for (size_t i = 0; i < named_piece_count; i++) {
        name_list_add(&names, named_pieces[i].name);
    }
    write_heading(out, span_of("Paths"));
    buffer_add_char(out, '\n');
    write_entry(out, "{piece}", names.text);
    for (const struct route *route = routes->at; route < routes->at + routes->count; route++) {
        if (route->page != NULL && route->page->name != NULL) {
            write_entry(out, route->path, route->page->summary);
        }
    }
}

static const char *description_in(const json_t *object) {
    return json_string_value(json_object_get(object, "description"));
}

void write_plain_text(struct buffer *out, const struct routes *routes, const json_t *document) {
    const json_t *responses = json_object_get(json_object_get(document, "components"), "responses");
    buffer_add_text(out, "keima " KEIMA_VERSION " reference. For one screen of help, ask for /");
    write_markdown(out, description_in(json_object_get(document, "info")));
    write_pieces_and_pages(out, routes);
    write_heading(out, span_of("Questions"));
    for (const struct question_kind *const *kind = question_kinds; *kind != NULL; kind++) {
        const struct route *route = routes->at;
        while (route->kind != *kind) {
            route++;
        }
        write_question(out, route);
    }
    write_parameters(out);
    write_heading(out, span_of("Errors"));
    write_markdown(out, description_in(json_object_get(responses, "Failed")));
    buffer_add_char(out, '\n');
}
