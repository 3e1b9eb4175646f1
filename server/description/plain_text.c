/* The reference as a terminal shows it, from the tables and the finished description. */
#include "description/description.h"

#include "dispatch/reply.h"
#include "pages/cheat_sheet.h"
#include "pages/paragraph.h"
#include "questions/questions.h"

enum {
    MEANING_INDENT = 18
};

static struct paragraph begin_entry(struct buffer *out, struct span term) {
    char label[TERMINAL_WIDTH];
    snprintf(label, sizeof label, "  %.*s", (int)term.size, term.at);
    return paragraph_begin(out, span_of(label), MEANING_INDENT);
}

static struct paragraph write_entry(struct buffer *out, const char *term, const char *meaning) {
    struct paragraph paragraph = begin_entry(out, span_of(term));
    paragraph_add_text(&paragraph, span_of(meaning));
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
            paragraph_add_text(&paragraph, span_cut(&row, '|'));
            paragraph_add_text(&paragraph, span_of(row.size > 0 ? "--" : ""));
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
            paragraph_add_text(&paragraph, block);
        }
    }
}

static void write_names(struct buffer *out, const char *term, parameter_set set) {
    if (set != 0) {
        write_entry(out, term, parameter_names(set).text);
    }
}

static const struct route *first_route_of(const struct routes *routes,
                                          const struct question_kind *kind) {
    const struct route *route = routes->at;
    while (route->kind != kind) {
        route++;
    }
    return route;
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
    paragraph_add_text(&about, span_of(summary));
    paragraph_add_text(&about, span_of(note == NULL ? "" : note));
    write_entry(out, "Example", route_example(route).text);
    write_names(out, "Needs", kind->needs);
    write_names(out, "Options", kind->options);
    write_entry(out, "format=value", fields[kind->bare].name);
    for (const enum field *field = kind->fields; *field != NO_FIELD; field++) {
        struct name term;
        snprintf(term.text, sizeof term.text, "\"%s\"", fields[*field].name);
        write_entry(out, term.text, fields[*field].help);
    }
}

static void write_parameter(struct buffer *out, enum parameter parameter) {
    const struct parameter_row *row = &parameters[parameter];
    struct paragraph paragraph = write_entry(out, row->name, row->help);
    char sentence[2 * TERMINAL_WIDTH];
    if (row->type == TYPE_CHOICE) {
        snprintf(sentence, sizeof sentence, "One of: %.120s.", parameter_choices(parameter).text);
    } else {
        snprintf(sentence, sizeof sentence, "Example: %s=%s", row->name, row->example);
    }
    if (row->squares_only) {
        paragraph_add_text(&paragraph, span_of("Only on squares."));
    }
    paragraph_add_text(&paragraph, span_of(sentence));
}

static void write_parameters(struct buffer *out) {
    write_heading(out, span_of("Parameters"));
    for (parameter_set left = ONLY(PARAMETER_COUNT) - 1; left != 0;) {
        const enum topic topic = parameters[set_first(left)].topic;
        const parameter_set members = set_under_title_of(left, topic);
        buffer_printf(out, "\n\n%s", topic_title(topic));
        FOR_EACH_PARAMETER(each, members) {
            write_parameter(out, each);
        }
        left &= ~members;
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
        write_question(out, first_route_of(routes, *kind));
    }
    write_parameters(out);
    write_heading(out, span_of("Errors"));
    write_markdown(out, description_in(json_object_get(responses, "Failed")));
    buffer_add_char(out, '\n');
}
