#include "settings/settings.h"

#include "base/complain.h"
#include "base/problem.h"
#include "settings/cpus.h"

#include <inttypes.h>
#include <stdlib.h>

enum kind {
    TEXT,
    ORIGIN,
    NUMBER,
    SIZE
};

struct option {
    const char *flag, *variable, *placeholder;
    enum kind kind;
    size_t offset;
    int64_t least, most;
    const char *usual; /* null where the default is worked out, or is none */
    const char *help;
};

#define AT(field) offsetof(struct settings, field)

enum {
    MAX_THREADS = 256,
    A_DAY = 86400
};

static const struct option options[] = {
    {"--host", "KEIMA_HOST", "ADDRESS", TEXT, AT(host), 0, 0, "127.0.0.1", "where to listen"},
    {"--port", "KEIMA_PORT", "N", NUMBER, AT(port), 0, 65535, "8080",
     "also PORT; 0 picks a free one"},
    {"--threads", "KEIMA_THREADS", "N", NUMBER, AT(threads), 1, MAX_THREADS, NULL,
     "I/O threads (the usable CPUs)"},
    {"--workers", "KEIMA_WORKERS", "N", NUMBER, AT(workers), 1, MAX_THREADS, NULL,
     "threads for heavy work (the usable CPUs)"},
    {"--queue", "KEIMA_QUEUE", "N", NUMBER, AT(queue), 1, 1 << 20, "256",
     "requests that may wait for a worker"},
    {"--max-memory", "KEIMA_MAX_MEMORY", "SIZE", SIZE, AT(max_memory), 1 << 20, INT64_C(1) << 40,
     "256M", "for bodies, jobs and unsent answers"},
    {"--max-connections", "KEIMA_MAX_CONNECTIONS", "N", NUMBER, AT(max_connections), 1, 1 << 24,
     "16384", "more wait to be accepted"},
    {"--max-header", "KEIMA_MAX_HEADER", "SIZE", SIZE, AT(max_header), 1 << 10, 1 << 20, "7000",
     "request line and headers"},
    {"--timeout", "KEIMA_TIMEOUT", "SECONDS", NUMBER, AT(timeout), 1, A_DAY, "30",
     "to stay idle, send a request, or read an answer"},
    {"--drain-delay", "KEIMA_DRAIN_DELAY", "SECONDS", NUMBER, AT(drain_delay), 0, A_DAY, "1",
     "to go on accepting after SIGTERM"},
    {"--shutdown-timeout", "KEIMA_SHUTDOWN_TIMEOUT", "SECONDS", NUMBER, AT(shutdown_timeout), 0,
     A_DAY, "7", "after that, to finish requests in flight"},
    {"--cors-origin", "KEIMA_CORS_ORIGIN", "ORIGIN", ORIGIN, AT(cors_origin), 0, 0, "*",
     "the origin whose pages may call"},
    {"--access-log", "KEIMA_ACCESS_LOG", "FILE", TEXT, AT(access_log), 0, 0, NULL,
     "log JSON lines there; - is standard output"},
};

static const struct {
    const char *flag;
    enum action action;
    const char *help;
} actions[] = {
    {"--health-check", ACTION_HEALTH_CHECK, "exit 0 if a keima at that host and port is alive"},
    {"--version", ACTION_VERSION, "print the version"},
    {"--help", ACTION_HELP, "print this"},
};

enum {
    OPTION_COUNT = sizeof options / sizeof *options,
    ACTION_COUNT = sizeof actions / sizeof *actions
};

/* Bytes, or a number with K, M or G and perhaps B or iB after it; all are powers of 1024. */
static bool read_size(struct span text, int64_t *size) {
    size_t digits = 0;
    while (digits < text.size && is_digit(text.at[digits])) {
        digits++;
    }
    struct span unit = span_after(text, digits);
    int shift = 0;
    if (unit.size > 0) {
        const char *letters = "kmg";
        const char *letter = strchr(letters, unit.at[0] | 0x20);
        unit = span_after(unit, 1);
        if (letter == NULL || !(unit.size == 0 || span_is_word(unit, "b") ||
                                span_is_word(unit, "i") || span_is_word(unit, "ib"))) {
            return false;
        }
        shift = 10 * (int)(letter - letters + 1);
    }
    bool fits = span_to_number((struct span){text.at, digits}, size) && *size <= INT64_MAX >> shift;
    *size = fits ? *size << shift : 0;
    return fits;
}

/* As browsers send it: a scheme and a host, with no path. */
static bool is_origin(const char *text) {
    const char *host = strstr(text, "://");
    const char *allowed = "abcdefghijklmnopqrstuvwxyz0123456789+-._:[]";
    return strcmp(text, "*") == 0 ||
           (host != NULL && host > text && text + strspn(text, allowed) == host + 1 &&
            host[3] != '\0' && host[3 + strspn(host + 3, allowed)] == '\0' && strlen(text) < 300);
}

static bool set(struct settings *settings, const struct option *option, const char *source,
                const char *value) {
    void *field = (char *)settings + option->offset;
    const struct excerpt shown = excerpt_of(span_of(value));
    if (option->kind == ORIGIN && !is_origin(value)) {
        return complain("%s takes * or one lower-case origin such as https://app.example, with no "
                        "path, not \"%s\"",
                        source, shown.text);
    }
    if (option->kind == TEXT || option->kind == ORIGIN) {
        *(const char **)field = value;
        return *value != '\0' || complain("%s needs a value", source);
    }
    int64_t *number = field;
    bool read = (option->kind == SIZE ? read_size : span_to_number)(span_of(value), number);
    return (read && *number >= option->least && *number <= option->most) ||
           complain("%s takes %s from %" PRId64 " to %" PRId64 ", not \"%s\"", source,
                    option->kind == SIZE ? "a size (such as 8K, 256M or 1G) in bytes"
                                         : "a whole number",
                    option->least, option->most, shown.text);
}

/* Where an option's value comes from. */
struct choice {
    const char *source, *value;
};

static void choose_variable(struct choice *choice, const char *variable) {
    const char *value = getenv(variable);
    /* Kubernetes gives KEIMA_PORT=tcp://... to every pod beside a Service named keima. */
    if (value != NULL && *value != '\0' && !span_starts_with(span_of(value), "tcp://")) {
        *choice = (struct choice){variable, value};
    }
}

/* Reads one flag, and its value from the next word if need be. */
static bool read_flag(struct settings *settings, struct choice *choices, char ***words) {
    const char *word = *(*words)++;
    const char *equals = strchr(word, '=');
    const struct span flag = equals == NULL ? span_of(word) : span_between(word, equals);
    for (size_t i = 0; i < ACTION_COUNT; i++) {
        if (strcmp(word, actions[i].flag) == 0) {
            settings->action = actions[i].action;
            return true;
        }
    }
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        if (span_is(flag, options[i].flag)) {
            bool has_next = **words != NULL && !span_starts_with(span_of(**words), "--");
            choices[i].source = options[i].flag;
            choices[i].value = equals != NULL ? equals + 1 : has_next ? *(*words)++ : "";
            return true;
        }
    }
    return complain("unknown flag \"%s\"; see keima --help", excerpt_of(span_of(word)).text);
}

bool settings_read(struct settings *settings, int argc, char **argv) {
    const int64_t usable = usable_cpus();
    const int64_t cpus = usable < MAX_THREADS ? usable : MAX_THREADS;
    struct choice choices[OPTION_COUNT];
    *settings = (struct settings){.threads = cpus, .workers = cpus};
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        choices[i] = (struct choice){options[i].flag, options[i].usual};
        if (options[i].offset == AT(port)) {
            choose_variable(&choices[i], "PORT");
        }
        choose_variable(&choices[i], options[i].variable);
    }
    for (char **words = argv + 1; words < argv + argc;) {
        if (!read_flag(settings, choices, &words)) {
            return false;
        }
    }
    const bool only_prints = settings->action == ACTION_HELP || settings->action == ACTION_VERSION;
    for (size_t i = 0; i < OPTION_COUNT && !only_prints; i++) {
        if (choices[i].value != NULL &&
            !set(settings, &options[i], choices[i].source, choices[i].value)) {
            return false;
        }
    }
    return true;
}

void settings_write_help(FILE *out) {
    enum {
        COLUMN = 28
    };
    fputs("usage: keima [FLAG]...\nServes chess-board geometry over HTTP.\n\n", out);
    for (const struct option *option = options; option < options + OPTION_COUNT; option++) {
        fprintf(out, "  %s %-*s%s", option->flag, COLUMN - 1 - (int)strlen(option->flag),
                option->placeholder, option->help);
        if (option->usual != NULL) {
            fprintf(out, " (%s)", option->usual);
        }
        fputc('\n', out);
    }
    for (size_t i = 0; i < ACTION_COUNT; i++) {
        fprintf(out, "  %-*s%s\n", COLUMN, actions[i].flag, actions[i].help);
    }
    fputs(
        "\nEach flag with a value has a variable: KEIMA_MAX_MEMORY for --max-memory. Flags win.\n",
        out);
}
