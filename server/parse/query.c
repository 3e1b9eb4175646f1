#include "parse/query.h"

static int hex_value(char digit) {
    if (is_digit(digit)) {
        return digit - '0';
    }
    int lower = digit | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

char *query_decode(char *out, struct span text) {
    for (size_t i = 0; i < text.size; i++) {
        if (text.at[i] != '%') {
            *out++ = (char)(text.at[i] == '+' ? ' ' : text.at[i]);
            continue;
        }
        if (text.size - i < 3 || hex_value(text.at[i + 1]) < 0 || hex_value(text.at[i + 2]) < 0) {
            return NULL;
        }
        *out++ = (char)(hex_value(text.at[i + 1]) * 16 + hex_value(text.at[i + 2]));
        i += 2;
    }
    return out;
}

static bool has_escapes(struct span text) {
    for (size_t i = 0; i < text.size; i++) {
        if (text.at[i] == '%' || text.at[i] == '+') {
            return true;
        }
    }
    return false;
}

static bool fail_for_escape(struct problem *problem, const char *parameter, struct span text) {
    return fail(problem, BAD_PARAMETER, parameter,
                "\"%s\" has a %% that is not followed by two hexadecimal digits.",
                excerpt_of(text).text);
}

static bool read_value(struct span value, enum parameter parameter, struct arguments *arguments,
                       struct problem *problem) {
    if (!has_escapes(value)) {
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

/* Browsers' libraries write a list as name[]=value, again and again. */
static struct span without_brackets(struct span name) {
    if (name.size > 2 && span_is(span_after(name, name.size - 2), "[]")) {
        name.size -= 2;
    }
    return name;
}

static bool read_pair(struct span pair, struct arguments *arguments, struct problem *problem) {
    const size_t size = pair.size;
    struct span name = span_cut(&pair, '=');
    const bool is_bare = name.size == size;
    char decoded[64]; /* a longer name is unknown, however it is spelled */
    if (name.size <= sizeof decoded) {
        const char *end = query_decode(decoded, name);
        if (end == NULL) {
            return fail_for_escape(problem, NULL, name);
        }
        name = span_between(decoded, end);
    }
    enum parameter parameter;
    if (span_is(name, "_")) {
        return true;
    }
    if (arguments_find(arguments, without_brackets(name), &parameter, problem)) {
        return read_value(pair, parameter, arguments, problem);
    }
    if (is_bare) {
        problem_add_hint(problem, "To get past a cache, write _=%s: keima ignores _.",
                         excerpt_of(name).text);
    }
    return false;
}

bool query_read(struct span query, struct arguments *arguments, struct problem *problem) {
    while (query.size > 0) {
        struct span pair = span_cut(&query, '&');
        if (pair.size > 0 && !read_pair(pair, arguments, problem)) {
            return false;
        }
    }
    return true;
}
