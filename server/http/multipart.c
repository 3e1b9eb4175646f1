/* Splits a multipart body into its file and its fields.
 *
 * The body is whole in memory, so its parts are found with memmem(). libmicrohttpd's post processor
 * would refuse valid uploads: it wants quotes round each name, and no parameter after the boundary.
 * Lines may end in LF alone, as they do in a body that was written by hand. */
#include "http/multipart.h"

#include "values/arguments.h"

enum {
    LONGEST_BOUNDARY = 250 /* the RFC allows 70 */
};

/* ---- Headers ---- */

/* Cuts off a token or a quoted string, and all up to the next semicolon. Escapes stay as they are:
 * no boundary and no parameter's name needs one. */
static struct span cut_value(struct span *rest) {
    *rest = span_trim_start(*rest);
    if (!span_starts_with(*rest, "\"")) {
        return span_trim(span_cut(rest, ';'));
    }
    size_t end = 1;
    while (end < rest->size && rest->at[end] != '"') {
        end += rest->at[end] == '\\' && end + 1 < rest->size ? 2 : 1;
    }
    const struct span value = {rest->at + 1, end - 1};
    *rest = span_after(*rest, end);
    span_cut(rest, ';');
    return value;
}

/* Finds a parameter in a header's value, such as the name in form-data; name="to". */
static bool find_parameter(struct span header, const char *wanted, struct span *value) {
    span_cut(&header, ';');
    while (header.size > 0) {
        size_t size = 0;
        while (size < header.size && header.at[size] != '=' && header.at[size] != ';') {
            size++;
        }
        const struct span name = span_trim((struct span){header.at, size});
        const bool has_value = size < header.size && header.at[size] == '=';
        header = span_after(header, size + (size < header.size));
        const struct span found = has_value ? cut_value(&header) : span_of("");
        if (span_is_word(name, wanted)) {
            *value = found;
            return true;
        }
    }
    return false;
}

struct form_part {
    struct span disposition, type, encoding; /* the values of its headers; may be empty */
    struct span content;
};

/* A line that begins with a blank goes on with the header above it. */
static struct span cut_header(struct span *rest) {
    struct span header = span_cut_line(rest);
    while (header.size > 0 && (span_starts_with(*rest, " ") || span_starts_with(*rest, "\t"))) {
        header = span_between(header.at, span_end(span_cut_line(rest)));
    }
    return header;
}

/* Parts the text at its first empty line, and picks out the headers that matter. */
static struct form_part part_of(struct span text) {
    struct form_part part = {span_of(""), span_of(""), span_of(""), text};
    for (struct span value; (value = cut_header(&part.content)).size > 0;) {
        const struct span name = span_trim(span_cut(&value, ':'));
        if (span_is_word(name, "content-disposition")) {
            part.disposition = span_trim(value);
        } else if (span_is_word(name, "content-type")) {
            part.type = span_trim(value);
        } else if (span_is_word(name, "content-transfer-encoding")) {
            part.encoding = span_trim(value);
        }
    }
    return part;
}

/* ---- Splitting ---- */

struct splitter {
    char delimiter[sizeof "\n--" + LONGEST_BOUNDARY]; /* that, and the boundary */
    size_t size;
    struct span rest; /* from the start of the next part */
    bool is_closed;   /* the last delimiter has been passed */
};

/* If the boundary that ends here fills its line, moves to what follows. */
static bool pass_delimiter(struct splitter *splitter, struct span after) {
    splitter->is_closed = span_starts_with(after, "--");
    while (span_starts_with(after, " ") || span_starts_with(after, "\t")) {
        after = span_after(after, 1);
    }
    if (!splitter->is_closed && after.size > 0 && !is_line_end(*after.at)) {
        return false;
    }
    span_cut_line(&after);
    splitter->rest = after;
    return true;
}

/* Gives all up to the next delimiter, which owns the line end before it. False if there is none. */
static bool cut_part(struct splitter *splitter, struct span *text) {
    const struct span rest = splitter->rest;
    struct span ahead = rest;
    const char *found;
    do {
        found = memmem(ahead.at, ahead.size, splitter->delimiter, splitter->size);
        if (found == NULL) {
            return false;
        }
        ahead = span_between(found + splitter->size, span_end(rest));
    } while (!pass_delimiter(splitter, ahead));
    *text = span_between(rest.at, found > rest.at && found[-1] == '\r' ? found - 1 : found);
    return true;
}

/* Passes any preamble. False if the type has no boundary within the limit, or the text does not
 * hold it. */
static bool splitter_open(struct splitter *splitter, struct span type, struct span text) {
    struct span boundary;
    if (!find_parameter(type, "boundary", &boundary) || boundary.size == 0 ||
        boundary.size > LONGEST_BOUNDARY) {
        return false;
    }
    *splitter = (struct splitter){"\n--", strlen("\n--") + boundary.size, text, false};
    memcpy(splitter->delimiter + strlen("\n--"), boundary.at, boundary.size);
    /* The first delimiter needs no line end before it. */
    const size_t size = splitter->size - 1;
    if (text.size >= size && memcmp(text.at, splitter->delimiter + 1, size) == 0 &&
        pass_delimiter(splitter, span_after(text, size))) {
        return true;
    }
    struct span preamble;
    return cut_part(splitter, &preamble);
}

/* ---- Parts ---- */

struct unpacking {
    struct buffer *form;
    struct span file;
    bool has_file;
    struct problem *problem;
};

static bool fail_to_unpack(const struct unpacking *unpacking, const char *fault) {
    return fail(unpacking->problem, BAD_BODY, NULL, "The multipart body %s.", fault);
}

static bool is_unencoded(struct span encoding) {
    return encoding.size == 0 || span_is_word(encoding, "7bit") || span_is_word(encoding, "8bit") ||
           span_is_word(encoding, "binary");
}

/* Keeps a file, or adds a field to the form. Fails for an empty or second file, a field with no
 * name, and encoded bytes. */
static bool take_part(struct unpacking *unpacking, struct form_part part) {
    struct span name = span_of("");
    struct span file_name = span_of("");
    const bool has_name = find_parameter(part.disposition, "name", &name);
    const bool has_file_name = find_parameter(part.disposition, "filename", &file_name) ||
                               find_parameter(part.disposition, "filename*", &file_name);
    const bool is_file = has_file_name || span_is(name, "file");
    if (!is_unencoded(part.encoding)) {
        return fail_to_unpack(
            unpacking, "has a part with a Content-Transfer-Encoding. Send its bytes as they are");
    }
    if (has_file_name && file_name.size + part.content.size == 0) {
        return true; /* a browser's file input, for which no file was chosen */
    }
    if (is_file && part.content.size == 0) {
        return fail_to_unpack(unpacking, "has an empty file. Send one with a question in it");
    }
    if (is_file && unpacking->has_file) {
        return fail_to_unpack(unpacking,
                              "has two files. Send one, and the parameters as plain fields");
    }
    if (is_file) {
        unpacking->has_file = true;
        unpacking->file = part.content;
    } else if (!has_name) {
        return fail_to_unpack(unpacking, "has a part with no name");
    } else if (!span_is(name, "_charset_")) { /* a browser's note, and no parameter */
        buffer_add_text(unpacking->form, unpacking->form->size == 0 ? "" : "&");
        percent_encode(unpacking->form, name);
        buffer_add_char(unpacking->form, '=');
        percent_encode(unpacking->form, part.content);
    }
    return true;
}

/* Fails if no delimiter follows. */
static bool next_part(const struct unpacking *unpacking, struct splitter *splitter,
                      struct form_part *part) {
    struct span text;
    if (!cut_part(splitter, &text)) {
        return fail_to_unpack(unpacking, "is malformed or cut short: its last boundary is missing");
    }
    *part = part_of(text);
    return true;
}

/* Fails if the boundary that a Content-Type names is past the limit. */
static bool check_boundary(struct span type, struct problem *problem) {
    struct span boundary;
    return !find_parameter(type, "boundary", &boundary) || boundary.size <= LONGEST_BOUNDARY ||
           fail(problem, OVER_LIMIT, NULL,
                "A multipart boundary is at most %d bytes, and this one has %zu.", LONGEST_BOUNDARY,
                boundary.size);
}

/* Older clients wrap their files in a part of the type multipart/mixed. */
static bool take_part_or_files(struct unpacking *unpacking, struct form_part part) {
    struct splitter files;
    if (!starts_ignoring_case(part.type, "multipart/mixed") ||
        !splitter_open(&files, part.type, part.content)) {
        return check_boundary(part.type, unpacking->problem) && take_part(unpacking, part);
    }
    while (!files.is_closed) {
        if (!next_part(unpacking, &files, &part) || !take_part(unpacking, part)) {
            return false;
        }
    }
    return true;
}

/* A script that sets the header itself leaves the boundary out, and needs to be told so. */
static bool check_unsplit(const struct unpacking *unpacking, struct span body) {
    body = span_trim_start(body);
    if (!span_starts_with(span_cut_line(&body), "--") || !starts_ignoring_case(body, "Content-")) {
        return true;
    }
    return fail_to_unpack(unpacking,
                          "has a Content-Type that names no boundary, or another "
                          "boundary than its own. Leave that header to curl or the browser");
}

bool multipart_unpack(struct span content_type, struct buffer *body, struct buffer *form,
                      struct problem *problem) {
    struct unpacking unpacking = {form, span_of(""), .problem = problem};
    struct splitter splitter;
    if (!splitter_open(&splitter, content_type, buffer_span(body))) {
        return check_boundary(content_type, problem) &&
               check_unsplit(&unpacking, buffer_span(body));
    }
    if (splitter.is_closed) {
        return fail_to_unpack(&unpacking, "is empty");
    }
    while (!splitter.is_closed) {
        struct form_part part = {0};
        if (!next_part(&unpacking, &splitter, &part) || !take_part_or_files(&unpacking, part)) {
            return false;
        }
    }
    if (form->failed) {
        return fail_for_memory(problem, form->quota);
    }
    memmove(body->bytes, unpacking.file.at, unpacking.file.size);
    body->size = unpacking.file.size;
    return true;
}
