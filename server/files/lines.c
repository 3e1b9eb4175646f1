/* Cutting a file into lines, and a row into fields. */
#include "files/lines.h"

#include "values/scanner.h"

#include <strings.h>

bool line_is_empty(struct span line) {
    struct scanner scanner = scanner_of(line);
    return scan_rest(&scanner) == SCAN_END;
}

bool is_comment(struct span line) {
    line = span_trim(line);
    return span_starts_with(line, "#") && (line.size == 1 || is_blank(line.at[1]));
}

static inline struct span take(struct lines *lines, bool takes_comments) {
    while (lines->rest.size > 0) {
        const struct span line = span_cut_line(&lines->rest);
        lines->number++;
        if (lines->until.size > 0 && line_matches(line, lines->until)) {
            lines->rest.size = 0;
        } else if (is_letter(*line.at) || is_digit(*line.at) ||
                   (is_comment(line) || (lines->are_fens && is_fen_comment(span_trim(line)))
                        ? takes_comments
                        : !line_is_empty(line))) {
            return line;
        }
    }
    return lines->rest;
}

struct span lines_take(struct lines *lines) {
    return take(lines, false);
}

bool lines_next_or_comment(struct lines *lines, struct span *line) {
    *line = take(lines, true);
    return line->size > 0;
}

static bool is_separator(char byte) {
    return is_blank(byte) || byte == ',' || byte == ';' || byte == '"';
}

static struct span cut_token(struct span *rest) {
    while (rest->size > 0 && is_separator(*rest->at)) {
        *rest = span_after(*rest, 1);
    }
    const char *start = rest->at;
    while (rest->size > 0 && !is_separator(*rest->at)) {
        *rest = span_after(*rest, 1);
    }
    return span_between(start, rest->at);
}

bool line_matches(struct span line, struct span wanted) {
    for (bool has_begun = false;; has_begun = true) {
        const struct span a = cut_token(&line);
        const struct span b = cut_token(&wanted);
        if (a.size != b.size || strncasecmp(a.at, b.at, a.size) != 0) {
            return false;
        }
        if (a.size == 0) {
            return has_begun;
        }
    }
}

struct span lone_word(struct span line) {
    struct scanner scanner = scanner_of(line);
    struct span word;
    const bool alone = scan_word(&scanner, &word) == SCAN_FOUND && scan_rest(&scanner) == SCAN_END;
    return alone ? word : span_of("");
}

size_t count_line_ends(struct span text) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++) {
        const bool ends_pair = text.at[i] == '\n' && i > 0 && text.at[i - 1] == '\r';
        count += is_line_end(text.at[i]) && !ends_pair;
    }
    return count;
}

/* ---- Fields ---- */

char csv_separator(struct span header) {
    static const char separators[] = "\t;,| ";
    const char *first = strchr(separators, ' ');
    bool is_quoted = false;
    for (size_t i = 0; i < header.size; i++) {
        const char *found = strchr(separators, header.at[i]);
        is_quoted ^= header.at[i] == '"';
        first = !is_quoted && found != NULL && found < first ? found : first;
    }
    return *first;
}

static void pass_padding(struct csv_row *row) {
    while (row->rest.size > 0 &&
           (*row->rest.at == ' ' || (*row->rest.at == '\t' && row->separator != '\t'))) {
        row->rest = span_after(row->rest, 1);
    }
}

bool csv_next_field(struct csv_row *row, struct span *field) {
    if (row->ended) {
        return false;
    }
    pass_padding(row);
    const char *start = row->rest.at;
    /* A doubled quote ends one such stretch and begins the next. */
    while (span_starts_with(row->rest, "\"")) {
        const char *close = memchr(row->rest.at + 1, '"', row->rest.size - 1);
        row->is_torn |= close == NULL;
        row->rest =
            span_between(close == NULL ? span_end(row->rest) : close + 1, span_end(row->rest));
    }
    /* Where spaces part the fields, so do tabs. */
    const char separator = row->separator;
    const char *at = row->rest.at;
    const char *end = span_end(row->rest);
    for (; at != end && *at != separator; at++) {
        if (*at < ' ' && (is_line_end(*at) || (*at == '\t' && separator == ' '))) {
            break;
        }
    }
    row->rest = span_between(at, end);
    *field = span_between(start, row->rest.at);
    if (field->size > 0 && is_blank(row->rest.at[-1])) {
        *field = span_trim(*field);
    }
    if (field->size >= 2 && field->at[0] == '"' && field->at[field->size - 1] == '"') {
        *field = (struct span){field->at + 1, field->size - 2};
    }
    pass_padding(row);
    row->ended = row->rest.size == 0 || is_line_end(*row->rest.at);
    if (!row->ended && row->separator != ' ') {
        row->rest = span_after(row->rest, 1);
    }
    return true;
}
