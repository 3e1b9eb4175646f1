/* Batches that read describes: first the layout in that parameter, and then the body by it. */
#include "files/layout.h"

#include "drawings/grid.h"
#include "files/columns.h"
#include "files/lines.h"
#include "values/readers.h"

#include <inttypes.h>

static const struct item structure[] = {
    {"count", ITEM_COUNT, .parameter = NO_PARAMETER},
    {"all", ITEM_ALL, .parameter = NO_PARAMETER},
    {"cases", ITEM_CASES, .parameter = NO_PARAMETER},
    {"_", ITEM_IGNORED, .parameter = NO_PARAMETER},
};

/* How other values are written cannot change in the middle of a stream. */
static parameter_set readable_parameters(const struct route *route) {
    return route->columns & ~set_on_topic(route->columns, TOPIC_NOTATION);
}

static bool find_item(struct span word, const struct arguments *query, struct item *item,
                      struct problem *problem) {
    for (size_t i = 0; i < sizeof structure / sizeof *structure; i++) {
        if (span_is_word(word, structure[i].name)) {
            *item = structure[i];
            return true;
        }
    }
    const parameter_set readable = readable_parameters(query->route);
    const enum parameter parameter = parameter_called(word, readable);
    if (parameter != NO_PARAMETER) {
        *item = (struct item){parameter_name(parameter), ITEM_VALUE, .parameter = parameter};
        if (single_values(ONLY(parameter)) == 0) {
            const bool is_list = parameter_is_list(parameter) || is_word_list(parameter);
            item->kind = is_list ? ITEM_LIST : parameter == P_FEN ? ITEM_FEN : ITEM_GRID;
        }
        return true;
    }
    const bool takes_letters = set_has(readable, P_PIECES);
    if (takes_letters && word.size == 1 && is_letter(*word.at) &&
        (strchr(OCCUPANT_LETTERS, *word.at) != NULL ||
         set_has(arguments_given(query), P_LETTERS))) {
        *item = (struct item){"a piece's cells", ITEM_LIST, P_PIECES, .letter = *word.at};
        return true;
    }
    return fail(problem, BAD_PARAMETER, "read",
                "read has no item \"%s\" here. It takes cases, count, all, _, %s%s.",
                excerpt_of(word).text, takes_letters ? "a piece's letter, " : "",
                parameter_names(readable).text);
}

static bool fail_for_count(struct problem *problem) {
    return fail(problem, BAD_PARAMETER, "read",
                "In read, each count or all gives the length of the next list, such as blocked or "
                "stops, and one has none. For the number of questions, write cases.");
}

/* A count or all sets the kind of the next list. */
static bool add_item(struct layout *layout, struct item item, enum item_kind *next_list,
                     struct problem *problem) {
    if (layout->count == MAX_LAYOUT_ITEMS) {
        return fail(problem, OVER_LIMIT, "read", "read has at most 64 items.");
    }
    const bool may_repeat = item.kind == ITEM_IGNORED || item.kind == ITEM_COUNT ||
                            item.kind == ITEM_ALL || item.kind == ITEM_LIST;
    for (size_t i = 0; !may_repeat && i < layout->count; i++) {
        if (layout->items[i].name == item.name) {
            return fail(problem, BAD_PARAMETER, "read", "read names %s twice.", item.name);
        }
    }
    if (item.kind == ITEM_COUNT || item.kind == ITEM_ALL) {
        if (*next_list != ITEM_LIST) {
            return fail_for_count(problem);
        }
        *next_list = item.kind == ITEM_COUNT ? ITEM_COUNTED_LIST : ITEM_LONG_LIST;
    } else if (item.kind == ITEM_LIST) {
        item.kind = *next_list;
        *next_list = ITEM_LIST;
    }
    if (item.kind != ITEM_ALL) { /* it takes nothing from the body */
        layout->items[layout->count++] = item;
    }
    if (item.kind == ITEM_CASES) {
        layout->shared = layout->count;
    }
    return true;
}

static bool layout_read(struct layout *layout, const struct arguments *query,
                        struct problem *problem) {
    struct span text = arguments_text(query, P_READ);
    struct scanner scanner = scanner_of(text);
    struct span word;
    enum scan result;
    enum item_kind next_list = ITEM_LIST;
    *layout = (struct layout){0};
    while ((result = scan_word(&scanner, &word)) == SCAN_FOUND) {
        struct item item = {0};
        if (!find_item(word, query, &item, problem) ||
            !add_item(layout, item, &next_list, problem)) {
            return false;
        }
    }
    if (next_list != ITEM_LIST) {
        return fail_for_count(problem);
    }
    if (result == SCAN_BAD || layout->count == layout->shared) {
        return fail(problem, BAD_PARAMETER, "read",
                    "read lists what each question holds, after any cases, as in "
                    "cases,board,from,to; not \"%s\".",
                    excerpt_of(text).text);
    }
    layout->items[layout->count - 1].is_last = true;
    return true;
}

/* ---- Reading the body ---- */

static void go_on_from(struct scanner *scanner, struct span rest) {
    scanner->at = rest.at;
    scanner->after = AFTER_NOTHING;
}

/* Moves to the start of the next line that holds anything, if this one holds no more. A bracket
 * stops it, as the scanner must see those. */
static void pass_empty_lines(struct scanner *scanner) {
    for (const char *at = scanner->at;; at++) {
        if (at == scanner->end) {
            scanner->at = at;
            return;
        }
        if (is_line_end(*at)) {
            go_on_from(scanner, span_between(at + 1, scanner->end));
        } else if (*at != ' ' && *at != '\t' && *at != ',' && *at != ';') {
            return;
        }
    }
}

/* Moves past the brackets and quotes that close the latest value, and then past empty lines. */
static void begin_item(struct layout_batch *batch) {
    struct scanner *scanner = &batch->scanner;
    if (scanner->after != AFTER_NOTHING) {
        scan_closing_marks(scanner);
    }
    pass_empty_lines(scanner);
    scanner->pair_joint = 0;
    batch->item_start = scanner->at;
}

static bool is_at_until(const struct layout_batch *batch) {
    struct span rest = scanner_rest(&batch->scanner);
    return batch->until.size > 0 && batch->scanner.after == AFTER_NOTHING &&
           line_matches(span_cut_line(&rest), batch->until);
}

static inline void begin_value(struct layout_batch *batch, enum item_kind kind) {
    begin_item(batch);
    if (kind == ITEM_FEN) {
        while (is_fen_comment(scanner_rest(&batch->scanner)) && !is_at_until(batch)) {
            struct span rest = scanner_rest(&batch->scanner);
            span_cut_line(&rest);
            go_on_from(&batch->scanner, rest);
            begin_item(batch);
        }
    }
}

static bool fail_in_scan(const struct layout_batch *batch, enum scan result, struct item item,
                         struct problem *problem) {
    if (result == SCAN_END && batch->grid_took_rest) {
        return fail(problem, BAD_BODY, NULL,
                    "The grid runs to the end of the body, and leaves nothing for %s. Give its "
                    "height before it, or put a blank line under it.",
                    item.name);
    }
    if (result == SCAN_END) {
        return fail(problem, BAD_BODY, NULL,
                    "The body ends where read expects %s. If a last line marks the end, name it "
                    "with until.",
                    item.name);
    }
    struct span rest = span_between(batch->item_start, span_end(batch->reader.body));
    fail_to_scan(&batch->scanner, span_cut_line(&rest), item.parameter, batch->shared.route,
                 problem);
    problem_add_hint(problem, "read expects %s here.", item.name);
    return false;
}

static bool read_length(struct layout_batch *batch, struct item item, int64_t *length,
                        struct problem *problem) {
    struct span word;
    const enum scan result = scan_word(&batch->scanner, &word);
    if (result != SCAN_FOUND) {
        return fail_in_scan(batch, result, item, problem);
    }
    if (!span_to_whole(word, length)) {
        return fail(problem, BAD_BODY, NULL, "read expects %s here, a whole number; not \"%s\".",
                    item.name, excerpt_of(word).text);
    }
    if (item.kind == ITEM_CASES && *length > MAX_QUESTIONS) {
        return fail_for_batch_size(problem);
    }
    if (*length > (int64_t)scanner_rest(&batch->scanner).size) {
        return fail(problem, BAD_BODY, NULL, "%s is %s, but the body is too short to hold so many.",
                    item.name, excerpt_of(word).text);
    }
    return true;
}

/* A question's list adds to the one that all cases share. */
static bool give_list(const struct layout_batch *batch, struct item item, struct span text,
                      struct arguments *arguments, struct problem *problem) {
    const enum parameter list = item.parameter;
    if (parameter_is_list(list) && set_has(batch->shared.given & ~arguments->given, list) &&
        !arguments_give(arguments, list, batch->shared.of[list].text, problem)) {
        return false;
    }
    if (item.letter == '\0') {
        return arguments_give(arguments, list, text, problem);
    }
    struct buffer *value = arguments_open(arguments, P_PIECES, problem);
    if (value == NULL) {
        return false;
    }
    buffer_add(value, (char[]){item.letter, ':'}, 2);
    buffer_add_span(value, text);
    return arguments_close(arguments, P_PIECES, problem);
}

/* A FEN, or a list that is counted or takes the rest of its line. */
static bool read_text(struct layout_batch *batch, struct item item, struct arguments *arguments,
                      struct problem *problem) {
    struct scanner *scanner = &batch->scanner;
    struct span text = span_of("");
    if (item.kind != ITEM_COUNTED_LIST) {
        struct span rest = span_between(scanner_item_start(scanner), scanner->end);
        text = span_trim(span_cut_line(&rest));
        go_on_from(scanner, rest);
        return text.size > 0 ? give_list(batch, item, text, arguments, problem)
                             : fail_in_scan(batch, SCAN_END, item, problem);
    }
    for (int64_t i = 0; i < batch->count; i++) {
        begin_item(batch);
        const char *start = i == 0 ? scanner_item_start(scanner) : text.at;
        /* A letter's entries are cells or ranges, as those of blocked are. */
        const enum scan result =
            scan_entry(scanner, item.letter != '\0' ? P_BLOCKED : item.parameter);
        if (result != SCAN_FOUND) {
            return fail_in_scan(batch, result, item, problem);
        }
        scan_closing_marks(scanner);
        text = span_between(start, scanner->at);
    }
    return give_list(batch, item, text, arguments, problem);
}

/* The body from the latest value on, or from the next line if this one holds no more. */
static struct span rest_of_body(struct scanner *scanner) {
    if (scanner->after == AFTER_NOTHING) {
        return scanner_rest(scanner);
    }
    scan_closing_marks(scanner);
    struct span below = scanner_rest(scanner);
    return line_is_empty(span_cut_line(&below)) ? below : scanner_rest(scanner);
}

static bool has_line(struct span text, struct span wanted) {
    while (text.size > 0) {
        if (line_matches(span_cut_line(&text), wanted)) {
            return true;
        }
    }
    return false;
}

static bool read_long_list(struct layout_batch *batch, struct item item,
                           struct arguments *arguments, struct problem *problem) {
    struct span rest = rest_of_body(&batch->scanner);
    const char *start = batch->item_start = rest.at;
    const char *end = start;
    /* A line of brackets belongs to its list, as when JSON is laid out over lines. */
    for (struct span line;
         !line_is_empty(line = span_cut_line(&rest)) || span_has(line, '[') || span_has(line, ']');
         end = span_end(line)) {
        /* That line ends the body too, unless the question has more items or a later list ends so.
         */
        if (line_matches(line, batch->until)) {
            if (item.is_last && !has_line(rest, batch->until)) {
                rest = span_after(rest, rest.size);
            }
            break;
        }
    }
    go_on_from(&batch->scanner, rest);
    const struct scanner list = scanner_of(span_between(start, end));
    return give_list(batch, item, span_between(scanner_item_start(&list), end), arguments, problem);
}

static bool read_drawing(struct layout_batch *batch, struct item item, struct arguments *arguments,
                         struct problem *problem) {
    struct span rest = rest_of_body(&batch->scanner);
    /* The height is 0 if it is not given, or if it is wrong, which reading the question will tell.
     */
    keima_board board;
    const bool has_height = arguments_giving(arguments, ONLY(P_BOARD) | ONLY(P_HEIGHT)) != NULL &&
                            read_board(arguments, &board, problem);
    const int64_t height = has_height ? board.height : 0;
    struct span grid;
    const int64_t rows = grid_cut(&rest, &batch->legend, height, &grid);
    go_on_from(&batch->scanner, rest);
    batch->item_start = grid.at;
    if (rows == 0) {
        return fail_in_scan(batch, SCAN_END, item, problem);
    }
    if (!batch->has_row_end && height != 1) {
        return fail(problem, BAD_BODY, item.name,
                    "The body is one line, so the drawing would have one row. Send a file with "
                    "curl --data-binary @file: -d drops the newlines. If one row is meant, end it "
                    "with a newline, or give a board such as 9x1.");
    }
    if (rows < height) {
        return fail(problem, BAD_BODY, item.name,
                    "The %s ends after row %" PRId64 ", but the board has %" PRId64
                    " rows. Is it the height that comes first?",
                    item.parameter == P_GRID ? "grid" : "matrix", rows, height);
    }
    batch->grid_took_rest = height == 0 && rest.size == 0;
    return arguments_give(arguments, item.parameter, grid, problem);
}

/* A list is the rest of this line, or the next line if this one is used up. Taking any later line
 * would make the next question's values into its entries. */
static bool is_at_empty_list(struct layout_batch *batch) {
    struct span rest = scanner_rest(&batch->scanner);
    batch->item_start = rest.at;
    if (batch->scanner.after != AFTER_NOTHING) {
        struct scanner ahead = batch->scanner;
        scan_closing_marks(&ahead);
        rest = scanner_rest(&ahead);
        if (!line_is_empty(span_cut_line(&rest))) {
            return false;
        }
        batch->item_start = rest.at;
    }
    return rest.size > 0 && line_is_empty(span_cut_line(&rest));
}

static inline bool read_item(struct layout_batch *batch, struct item item,
                             struct arguments *arguments, struct problem *problem) {
    struct span ignored;
    enum scan result;
    if (item.kind == ITEM_GRID) {
        return read_drawing(batch, item, arguments, problem);
    }
    if (item.kind == ITEM_LONG_LIST) {
        return read_long_list(batch, item, arguments, problem);
    }
    if (item.kind == ITEM_LIST && is_at_empty_list(batch)) {
        return fail(problem, BAD_BODY, NULL,
                    "read expects %s on a line that is empty. A list that may be empty needs a "
                    "count before it.",
                    item.name);
    }
    begin_value(batch, item.kind);
    switch (item.kind) {
    case ITEM_VALUE:
        result = scan_argument(&batch->scanner, item.parameter, arguments);
        break;
    case ITEM_IGNORED:
        result = scan_word(&batch->scanner, &ignored);
        break;
    case ITEM_COUNT:
        return read_length(batch, item, &batch->count, problem);
    case ITEM_CASES:
        return read_length(batch, item, &batch->cases, problem);
    default:
        return read_text(batch, item, arguments, problem);
    }
    if (result != SCAN_FOUND) {
        return fail_in_scan(batch, result, item, problem);
    }
    return true;
}

static inline bool read_items(struct layout_batch *batch, size_t first, size_t end,
                              struct arguments *arguments, struct problem *problem) {
    for (size_t i = first; i < end; i++) {
        if (!read_item(batch, batch->layout.items[i], arguments, problem)) {
            batch->item_failed = true;
            return false;
        }
    }
    return true;
}

static enum next next_question(struct batch_reader *reader, struct span *text,
                               struct problem *problem) {
    struct layout_batch *batch = (struct layout_batch *)reader;
    const struct layout *layout = &batch->layout;
    reader->arguments->given = 0;
    const struct scanner before = batch->scanner;
    begin_value(batch, layout->items[layout->shared].kind);
    if (batch->scanner.at == batch->scanner.end || is_at_until(batch)) {
        if (batch->questions == 0) {
            fail(problem, BAD_BODY, NULL, "The body holds no question.");
        } else if (layout->shared > 0 && batch->questions != batch->cases) {
            fail(problem, BAD_BODY, NULL,
                 "cases is %" PRId64 ", but the body ends after %" PRId64 ".", batch->cases,
                 batch->questions);
        } else {
            return NEXT_END;
        }
        return NEXT_FAULT;
    }
    batch->question_start = batch->scanner.at;
    if (layout->shared > 0 && batch->questions == batch->cases) {
        fail(problem, BAD_BODY, NULL, "cases is %" PRId64 ", but more follows that many questions.",
             batch->cases);
        return NEXT_FAULT;
    }
    if (layout->items[layout->shared].kind == ITEM_GRID) {
        batch->scanner = before; /* a line of spaces may be its first row */
    }
    batch->questions++;
    batch->count = batch->shared_count;
    if (!read_items(batch, layout->shared, layout->count, reader->arguments, problem)) {
        return NEXT_FAULT;
    }
    *text = span_between(before.at, batch->scanner.at);
    if (batch->scanner.at <= batch->question_start) {
        fail(problem, BAD_BODY, NULL,
             "A question that read describes takes nothing from the body.");
        return NEXT_FAULT;
    }
    return NEXT_QUESTION;
}

/* Finding the question's end has filled the arguments already. */
static bool parse(struct batch_reader *reader, struct span text, struct problem *problem) {
    (void)text;
    return parse_question(reader->parser, reader->arguments, problem);
}

/* The place is that of the item or value at fault, or else the start of its question. */
static void locate(const struct batch_reader *reader, struct problem *problem) {
    const struct layout_batch *batch = (const struct layout_batch *)reader;
    const parameter_set in_body = reader->arguments->given | batch->shared.given;
    const enum parameter faulty = parameter_named(span_of(problem->parameter.text), in_body);
    const char *last = span_end(span_trim(reader->body));
    const char *place = batch->item_failed ? batch->item_start : batch->question_start;
    struct span text;
    if (!batch->item_failed && faulty != NO_PARAMETER &&
        arguments_get(reader->arguments, faulty, &text) &&
        (uintptr_t)text.at - (uintptr_t)reader->body.at < reader->body.size) {
        place = text.at;
    }
    problem->line = batch_line_at(reader, place < last ? place : last);
}

bool layout_batch_open(struct layout_batch *batch, struct problem *problem) {
    struct batch_reader *reader = &batch->reader;
    struct arguments *own = reader->arguments;
    reader->next = next_question;
    reader->parse = parse;
    reader->locate = locate;
    batch->question_start = reader->body.at;
    for (const char *end = ROW_ENDS; *end != '\0' && !batch->has_row_end; end++) {
        batch->has_row_end = span_has(reader->body, *end);
    }
    batch->scanner = scanner_of(reader->body);
    batch->scanner.single_numbers = reader->parser->question.notation == NOTATION_INDEX;
    arguments_init(&batch->shared, own->route, own->beneath, own->copies.quota);
    own->beneath = &batch->shared;
    own->repeats_lists = true;
    arguments_get(own, P_UNTIL, &batch->until);
    const char *rival =
        parameter_name(set_first(arguments_given(own) & (ONLY(P_COLUMNS) | ONLY(P_IGNORE))));
    if (rival != NULL) {
        return fail(problem, BAD_PARAMETER, rival, "Give either read or %s, not both.", rival);
    }
    if (!layout_read(&batch->layout, own, problem) ||
        !legend_read(&batch->legend, arguments_text(own, P_LEGEND), (keima_letters){0}, problem)) {
        return false;
    }
    if (!read_items(batch, 0, batch->layout.shared, &batch->shared, problem)) {
        locate(reader, problem);
        return false;
    }
    batch->shared_count = batch->count;
    for (size_t i = batch->layout.shared; i < batch->layout.count; i++) {
        const struct item item = batch->layout.items[i];
        reader->line_lists |= item.kind == ITEM_LIST ? ONLY(item.parameter) : 0;
    }
    return true;
}

void layout_batch_free(struct layout_batch *batch) {
    batch->reader.arguments->beneath = batch->shared.beneath;
    arguments_free(&batch->shared);
}
