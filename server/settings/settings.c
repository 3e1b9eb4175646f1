/* Reads the settings. One table gives each its flag, variable, range, default and help. A flag wins
 * over its variable, and that over the default; only the winner is checked. */
#include "settings/settings.h"

#include "base/text.h"
#include "settings/cpus.h"

#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

enum kind {
    TEXT,
    ORIGINS,
    NUMBER,
    SIZE
};

struct setting {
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

static const struct setting table[] = {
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
    {"--max-work", "KEIMA_MAX_WORK", "STEPS", NUMBER, AT(max_work), 100000, INT64_C(1000000000000),
     "1000000000", "for one request; a step is about 3 ns"},
    {"--max-connections", "KEIMA_MAX_CONNECTIONS", "N", NUMBER, AT(max_connections), 1, 1 << 24,
     "16384", "more wait to be accepted"},
    {"--max-header", "KEIMA_MAX_HEADER", "SIZE", SIZE, AT(max_header), 1 << 10, 1 << 20, "8000",
     "request line and headers"},
    {"--timeout", "KEIMA_TIMEOUT", "SECONDS", NUMBER, AT(timeout), 1, A_DAY, "30",
     "for each of: idling, asking and work, reading"},
    {"--drain-delay", "KEIMA_DRAIN_DELAY", "SECONDS", NUMBER, AT(drain_delay), 0, A_DAY, "1",
     "to go on accepting after SIGTERM"},
    {"--shutdown-timeout", "KEIMA_SHUTDOWN_TIMEOUT", "SECONDS", NUMBER, AT(shutdown_timeout), 0,
     A_DAY, "7", "after that, to finish requests in flight"},
    {"--cors-origin", "KEIMA_CORS_ORIGIN", "ORIGIN", ORIGINS, AT(cors_origins), 0, 0, "*",
     "whose pages may call; may be repeated"},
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
    SETTING_COUNT = sizeof table / sizeof *table,
    ACTION_COUNT = sizeof actions / sizeof *actions
};

/* Bytes, or a number with K, M or G and perhaps B or iB after it; all are powers of 1024. */
static bool read_size(struct span text, int64_t *size) {
    const struct span digits = {text.at, strspn(text.at, "0123456789")};
    if (!span_to_number(digits, size)) {
        return false;
    }
    if (digits.size == text.size) {
        return true;
    }
    const char *letters = "kmg";
    const char *letter = strchr(letters, text.at[digits.size] | 0x20);
    const struct span ending = span_after(text, digits.size + 1);
    if (letter == NULL || !(ending.size == 0 || span_is_word(ending, "b") ||
                            span_is_word(ending, "i") || span_is_word(ending, "ib"))) {
        return false;
    }
    return !__builtin_mul_overflow(*size, INT64_C(1024) << 10 * (letter - letters), size);
}

/* A setting's value, and the flag or variable that gave it. */
struct setting_value {
    const char *source, *value;
};

/* Complains unless the value is a number or size within the setting's range. */
static bool set_number(int64_t *number, const struct setting *setting,
                       struct setting_value choice) {
    const struct span text = span_of(choice.value);
    const char *wanted = "a whole number";
    bool (*read)(struct span, int64_t *) = span_to_number;
    if (setting->kind == SIZE) {
        wanted = "a size (such as 8K, 256M or 1G) in bytes";
        read = read_size;
    }
    if (!read(text, number) || *number < setting->least || *number > setting->most) {
        return complain("%s takes %s from %" PRId64 " to %" PRId64 ", not \"%s\"", choice.source,
                        wanted, setting->least, setting->most, excerpt_of(text).text);
    }
    return true;
}

/* As browsers send it: a scheme and a host, with no path. */
static bool is_origin(const char *text) {
    const char *allowed = "abcdefghijklmnopqrstuvwxyz0123456789+-._:[]";
    const char *slashes = text + strspn(text, allowed);
    if (slashes < text + 2 || strncmp(slashes - 1, "://", 3) != 0) {
        return false;
    }
    const char *host = slashes + 2;
    return *host != '\0' && host[strspn(host, allowed)] == '\0';
}

/* A browser leaves it out of Origin. */
static void drop_default_port(char *origin) {
    char *port = strrchr(origin, ':');
    const struct span text = span_of(origin);
    if ((span_starts_with(text, "http://") && strcmp(port, ":80") == 0) ||
        (span_starts_with(text, "https://") && strcmp(port, ":443") == 0)) {
        *port = '\0';
    }
}

/* Complains if the text is no origin, or one too many. */
static bool add_origin(struct origins *origins, struct span text, const char *source) {
    if (origins->count == MAX_ORIGINS) {
        return complain("%s takes at most %d origins", source, MAX_ORIGINS);
    }
    char *name = origins->names[origins->count++];
    if (snprintf(name, ORIGIN_ROOM, "%.*s", (int)text.size, text.at) >= ORIGIN_ROOM ||
        !is_origin(name)) {
        return complain("%s takes * alone, or lower-case origins such as https://app.example, with "
                        "no path, not \"%s\"",
                        source, excerpt_of(text).text);
    }
    drop_default_port(name);
    return true;
}

/* Origins add up, but a "*" neither joins the others nor outlasts them. */
static bool add_origins(struct origins *origins, struct setting_value choice) {
    struct span list = span_of(choice.value);
    if (span_is(list, "*")) {
        *origins = (struct origins){.count = 1, .names = {"*"}};
        return true;
    }
    if (strcmp(origins->names[0], "*") == 0) {
        origins->count = 0;
    }
    do {
        if (!add_origin(origins, span_trim(span_cut(&list, ',')), choice.source)) {
            return false;
        }
    } while (list.size > 0);
    return true;
}

/* Stores a value by its setting's kind. Complains if it is not of that kind. */
static bool set(struct settings *settings, const struct setting *setting,
                struct setting_value choice) {
    void *field = (char *)settings + setting->offset;
    if (setting->kind == NUMBER || setting->kind == SIZE) {
        return set_number(field, setting, choice);
    }
    if (setting->kind == ORIGINS) {
        return add_origins(field, choice);
    }
    if (*choice.value == '\0') {
        return complain("%s needs a value", choice.source);
    }
    *(const char **)field = choice.value;
    return true;
}

/* Takes the variable's value, if it has one. */
static void choose_variable(struct setting_value *choice, const char *variable) {
    const char *value = getenv(variable);
    /* Kubernetes gives KEIMA_PORT=tcp://... to every pod beside a Service named keima. */
    if (value != NULL && *value != '\0' && !span_starts_with(span_of(value), "tcp://")) {
        *choice = (struct setting_value){variable, value};
    }
}

/* The settings, then the actions. A value is "optional" so that the flag which follows a
 * forgotten one is never taken for it. */
static void list_options(struct option options[SETTING_COUNT + ACTION_COUNT]) {
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        *options++ = (struct option){.name = table[i].flag + 2, .has_arg = optional_argument};
    }
    for (size_t i = 0; i < ACTION_COUNT; i++) {
        *options++ = (struct option){.name = actions[i].flag + 2, .has_arg = no_argument};
    }
}

static const char *take_value(char **argv) {
    if (optarg != NULL) {
        return optarg;
    }
    if (argv[optind] == NULL || span_starts_with(span_of(argv[optind]), "--")) {
        return "";
    }
    return argv[optind++];
}

/* The last of a repeated flag counts, but each origin does, and so is set at once. */
static bool choose_flag(struct settings *settings, const struct setting *setting,
                        struct setting_value *choice, const char *value) {
    if (setting->kind == ORIGINS) {
        choice->value = NULL;
        return set(settings, setting, (struct setting_value){setting->flag, value});
    }
    *choice = (struct setting_value){setting->flag, value};
    return true;
}

/* Notes the action and each flag's value. Complains of an unknown flag. */
static bool read_flags(struct settings *settings, struct setting_value *choices, int argc,
                       char **argv) {
    struct option options[SETTING_COUNT + ACTION_COUNT + 1] = {0};
    list_options(options);
    while (optind < argc) {
        const char *word = argv[optind];
        int found = 0;
        /* Abbreviations are refused, since the next new flag could make one ambiguous. */
        if (getopt_long(argc, argv, "+:", options, &found) != 0 ||
            strstr(word, options[found].name) != word + 2) {
            return complain("unknown flag \"%s\"; see keima --help",
                            excerpt_of(span_of(word)).text);
        }
        if (found >= SETTING_COUNT) {
            settings->action = actions[found - SETTING_COUNT].action;
        } else if (!choose_flag(settings, &table[found], &choices[found], take_value(argv))) {
            return false;
        }
    }
    return true;
}

bool settings_read(struct settings *settings, int argc, char **argv) {
    const int64_t cpus = usable_cpus(MAX_THREADS);
    struct setting_value choices[SETTING_COUNT];
    *settings = (struct settings){.threads = cpus, .workers = cpus};
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        choices[i] = (struct setting_value){table[i].flag, table[i].usual};
        if (table[i].offset == AT(port)) {
            choose_variable(&choices[i], "PORT");
        }
        choose_variable(&choices[i], table[i].variable);
    }
    if (!read_flags(settings, choices, argc, argv)) {
        return false;
    }
    if (settings->action == ACTION_HELP || settings->action == ACTION_VERSION) {
        return true;
    }
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        if (choices[i].value != NULL && !set(settings, &table[i], choices[i])) {
            return false;
        }
    }
    return true;
}

void settings_warn_of_unknown_variables(void) {
    for (char **entry = environ; *entry != NULL; entry++) {
        const struct span name = {*entry, strcspn(*entry, "=")};
        bool is_unknown = span_starts_with(name, "KEIMA_");
        for (size_t i = 0; i < SETTING_COUNT && is_unknown; i++) {
            is_unknown = !span_is(name, table[i].variable);
        }
        if (is_unknown) {
            complain("warning: %s is no setting, and is ignored; see keima --help",
                     excerpt_of(name).text);
        }
    }
}

void settings_write_help(FILE *out) {
    enum {
        COLUMN = 28
    };
    fputs("usage: keima [FLAG]...\nServes chess-board geometry over HTTP.\n\n", out);
    for (const struct setting *row = table; row < table + SETTING_COUNT; row++) {
        fprintf(out, "  %s %-*s%s", row->flag, COLUMN - 1 - (int)strlen(row->flag),
                row->placeholder, row->help);
        if (row->usual != NULL) {
            fprintf(out, " (%s)", row->usual);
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
