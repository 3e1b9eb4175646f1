/* Gathering the text of each parameter from queries and forms, in layers. */
#include "values/arguments.h"

#include "schema/names.h"

#include <ctype.h>

void parameter_buffers_init(struct parameter_buffers *buffers, struct memory_quota *quota) {
    buffers->quota = quota;
    buffers->made = 0;
}

struct buffer *parameter_buffer(struct parameter_buffers *buffers, enum parameter parameter) {
    if (!set_has(buffers->made, parameter)) {
        buffers->made |= ONLY(parameter);
        buffers->of[parameter] = (struct buffer){.quota = buffers->quota};
    }
    return &buffers->of[parameter];
}

void parameter_buffers_free(struct parameter_buffers *buffers) {
    FOR_EACH_PARAMETER(each, buffers->made) {
        buffer_free(&buffers->of[each]);
    }
}

void arguments_init(struct arguments *arguments, const struct route *route,
                    const struct arguments *beneath, struct memory_quota *quota) {
    arguments->route = route;
    arguments->beneath = beneath;
    arguments->given = 0;
    arguments->repeats_lists = false;
    parameter_buffers_init(&arguments->copies, quota);
}

void arguments_free(struct arguments *arguments) {
    parameter_buffers_free(&arguments->copies);
}

bool arguments_find(const struct arguments *arguments, struct span name, enum parameter *parameter,
                    struct problem *problem) {
    const struct route *route = arguments->route;
    *parameter = parameter_named(name, route->parameters);
    if (*parameter != NO_PARAMETER) {
        return true;
    }
    const struct excerpt shown = excerpt_of(name);
    const enum parameter likely = parameter_likely(name, route);
    const parameter_set usual =
        ONLY(P_BOARD) | ONLY(P_BLOCKED) | ONLY(P_PIECES) | ONLY(P_FEN) | ONLY(P_FORMAT);
    fail(problem, BAD_PARAMETER, shown.text, "%s has no parameter \"%s\".", route->path,
         shown.text);
    if (route->piece != NULL && span_is_word(name, "piece")) {
        problem_add_hint(problem, "The piece goes in the path.");
    } else if (route->piece != NULL &&
               parameter_named(name, route->hexagonal ? ONLY(P_BETZA) : MOVE_PARAMETERS) !=
                   NO_PARAMETER) {
        problem_add_hint(problem, "For moves of your own, write piece in the path in place of %s.",
                         route->piece->name);
    } else if (likely != NO_PARAMETER) {
        problem_add_hint(problem, "Did you mean %s?",
                         parameter_name(set_has(route->parameters, likely) ? likely : P_BOARD));
    } else {
        problem_add_hint(
            problem, "It takes %s, and more that /docs lists.",
            parameter_names(route->parameters & (route->kind->needs | route->kind->options | usual))
                .text);
    }
    return false;
}

struct buffer *arguments_open(struct arguments *arguments, enum parameter parameter,
                              struct problem *problem) {
    struct buffer *copy = parameter_buffer(&arguments->copies, parameter);
    const struct span *earlier = &arguments->of[parameter].text;
    if (!set_has(arguments->given, parameter)) {
        copy->size = 0;
        return copy;
    }
    if (!parameter_is_list(parameter)) {
        fail(problem, BAD_PARAMETER, parameter_name(parameter),
             "%s is given more than once. Only lists may be repeated.", parameter_name(parameter));
        return NULL;
    }
    if (earlier->at != copy->bytes) {
        copy->size = 0;
        buffer_add_span(copy, *earlier);
    }
    buffer_add_char(copy, LIST_BREAK);
    return copy;
}

static void set_text(struct arguments *arguments, enum parameter parameter, struct span text) {
    arguments->given |= ONLY(parameter);
    arguments->of[parameter].text = text;
    arguments->of[parameter].is_scanned = arguments->of[parameter].is_row = false;
}

bool arguments_close(struct arguments *arguments, enum parameter parameter,
                     struct problem *problem) {
    const struct buffer *copy = parameter_buffer(&arguments->copies, parameter);
    if (copy->failed) {
        return fail_for_memory(problem, copy->quota);
    }
    struct span added = buffer_span(copy);
    if (set_has(arguments->given, parameter)) {
        added = span_after(added, arguments->of[parameter].text.size + 1);
    }
    if (span_has(added, '\0')) {
        return fail(problem, BAD_PARAMETER, parameter_name(parameter), "%s holds a NUL character.",
                    parameter_name(parameter));
    }
    set_text(arguments, parameter, buffer_span(copy));
    return true;
}

bool arguments_give(struct arguments *arguments, enum parameter parameter, struct span text,
                    struct problem *problem) {
    if (!set_has(arguments->given, parameter)) {
        set_text(arguments, parameter, text);
        return true;
    }
    struct buffer *copy = arguments_open(arguments, parameter, problem);
    if (copy == NULL) {
        return false;
    }
    buffer_add_span(copy, text);
    return arguments_close(arguments, parameter, problem);
}

parameter_set arguments_given(const struct arguments *arguments) {
    parameter_set given = 0;
    for (; arguments != NULL; arguments = arguments->beneath) {
        given |= arguments->given;
    }
    return given;
}

bool arguments_get(const struct arguments *arguments, enum parameter parameter, struct span *text) {
    const struct arguments *giver = arguments_giving(arguments, ONLY(parameter));
    if (giver != NULL) {
        *text = giver->of[parameter].text;
    }
    return giver != NULL;
}

struct span arguments_text(const struct arguments *arguments, enum parameter parameter) {
    const struct arguments *giver = arguments_giving(arguments, ONLY(parameter));
    return giver == NULL ? span_of("") : giver->of[parameter].text;
}

/* ---- Queries and forms ---- */

/* The digit is known to be hexadecimal. */
static int hex_value(char digit) {
    return is_digit(digit) ? digit - '0' : (digit | 0x20) - 'a' + 10;
}

char *query_decode(char *out, struct span text) {
    for (size_t i = 0; i < text.size; i++) {
        if (text.at[i] != '%') {
            *out++ = (char)(text.at[i] == '+' ? ' ' : text.at[i]);
            continue;
        }
        if (text.size - i < 3 || !isxdigit((uint8_t)text.at[i + 1]) ||
            !isxdigit((uint8_t)text.at[i + 2])) {
            return NULL;
        }
        *out++ = (char)(hex_value(text.at[i + 1]) * 16 + hex_value(text.at[i + 2]));
        i += 2;
    }
    return out;
}

void percent_encode(struct buffer *out, struct span text) {
    static const char digits[] = "0123456789ABCDEF";
    for (size_t i = 0; i < text.size; i++) {
        const char byte = text.at[i];
        if (is_letter(byte) || is_digit(byte) || (byte != '\0' && strchr("-._~", byte) != NULL)) {
            buffer_add_char(out, byte);
        } else {
            buffer_add(out, (char[]){'%', digits[(uint8_t)byte / 16], digits[(uint8_t)byte % 16]},
                       3);
        }
    }
}

static bool fail_for_escape(struct problem *problem, const char *parameter, struct span text) {
    return fail(problem, BAD_PARAMETER, parameter,
                "\"%s\" has a %% that is not followed by two hexadecimal digits.",
                excerpt_of(text).text);
}

/* Gives a parameter its value, decoded. Text that needs no decoding is not copied. */
static bool read_value(struct span value, enum parameter parameter, struct arguments *arguments,
                       struct problem *problem) {
    if (!span_has(value, '%') && !span_has(value, '+')) {
        return arguments_give(arguments, parameter, value, problem);
    }
    struct buffer *store = arguments_open(arguments, parameter, problem);
    if (store == NULL) {
        return false;
    }
    char *room = buffer_room(store, value.size);
    if (room != NULL) {
        const char *end = query_decode(room, value);
        if (end == NULL) {
            return fail_for_escape(problem, parameter_name(parameter), value);
        }
        buffer_keep(store, end);
    }
    return arguments_close(arguments, parameter, problem);
}

/* Scripts add _ to get past a cache, and other sites add the rest to the links that they show. */
bool query_ignores(struct span name) {
    return span_is(name, "_") || span_starts_with(name, "utm_") || span_is(name, "fbclid") ||
           span_is(name, "gclid");
}

bool query_read(struct span query, struct arguments *arguments, struct problem *problem) {
    while (query.size > 0) {
        const struct span pair = span_cut(&query, '&');
        struct span value = pair;
        struct span name = span_cut(&value, '=');
        char decoded[64]; /* a longer name is unknown, however it is spelled */
        if (name.size <= sizeof decoded) {
            const char *end = query_decode(decoded, name);
            if (end == NULL) {
                return fail_for_escape(problem, NULL, name);
            }
            name = span_between(decoded, end);
        }
        if (pair.size == 0 || query_ignores(name)) {
            continue;
        }
        /* Browsers' libraries write a list as name[]=value, again and again. */
        const bool has_brackets = name.size > 2 && span_is(span_after(name, name.size - 2), "[]");
        const struct span stem = {name.at, name.size - (has_brackets ? 2 : 0)};
        enum parameter parameter;
        if (!arguments_find(arguments, stem, &parameter, problem)) {
            if (!span_has(pair, '=')) {
                problem_add_hint(problem, "To get past a cache, write _=%s: keima ignores _.",
                                 excerpt_of(name).text);
            }
            return false;
        }
        if (!read_value(value, parameter, arguments, problem)) {
            return false;
        }
    }
    return true;
}
