/* Chooses the format and the field of an answer, from the parameters and the Accept header. */
#include "values/output.h"

#include "values/readers.h"

enum {
    FULL_QUALITY = 1000
};

/* How much a header wants one media type. The closest matching range decides. */
struct liking {
    int quality;
    enum {
        UNMATCHED,
        BY_ANY,
        BY_TYPE,
        BY_NAME
    } match;
};

/* In thousandths. A malformed weight counts as none given. */
static int quality_in(struct span options) {
    while (options.size > 0) {
        struct span value = span_trim(span_cut(&options, ';'));
        if (!span_is_word(span_cut(&value, '='), "q") || value.size == 0) {
            continue;
        }
        struct span units = span_cut(&value, '.');
        if (units.size > 0 && !span_is(units, "0")) {
            break;
        }
        int quality = 0;
        for (size_t i = 0; i < 3; i++) {
            quality =
                quality * 10 + (i < value.size && is_digit(value.at[i]) ? value.at[i] - '0' : 0);
        }
        return quality;
    }
    return FULL_QUALITY;
}

static struct liking liking_for(struct span accept, const char *type, const char *subtype) {
    struct liking best = {0, UNMATCHED};
    while (accept.size > 0) {
        struct span options = span_cut(&accept, ',');
        struct span range = span_trim(span_cut(&options, ';'));
        struct span range_type = span_cut(&range, '/');
        struct liking liking = {0, UNMATCHED};
        if (span_is(range_type, "*")) {
            liking.match = BY_ANY;
        } else if (span_is_word(range_type, type) && span_is_word(range, subtype)) {
            liking.match = BY_NAME;
        } else if (span_is_word(range_type, type) && span_is(range, "*")) {
            liking.match = BY_TYPE;
        }
        if (liking.match > best.match) {
            best = (struct liking){quality_in(options), liking.match};
        }
    }
    return best;
}

bool accept_names_html(struct span accept) {
    struct liking html = liking_for(accept, "text", "html");
    return html.match == BY_NAME && html.quality > 0;
}

/* A coding that the header does not name has the quality of its star, or else none. */
static int quality_of_coding(struct span header, const char *coding) {
    int of_others = 0;
    while (header.size > 0) {
        struct span options = span_cut(&header, ',');
        const struct span name = span_trim(span_cut(&options, ';'));
        if (span_is_word(name, coding)) {
            return quality_in(options);
        }
        if (span_is(name, "*")) {
            of_others = quality_in(options);
        }
    }
    return of_others;
}

bool accept_encoding_takes_gzip(struct span header) {
    const int quality = quality_of_coding(header, "gzip");
    return quality > 0 && quality >= quality_of_coding(header, "identity");
}

static bool prefers(struct liking a, struct liking b) {
    return a.quality > b.quality || (a.quality == b.quality && a.match > b.match);
}

static struct liking liking_for_json_lines(struct span accept, struct liking best) {
    static const char *const subtypes[] = {"x-ndjson", "jsonl"};
    for (size_t i = 0; i < sizeof subtypes / sizeof *subtypes; i++) {
        const struct liking liking = liking_for(accept, "application", subtypes[i]);
        best = prefers(liking, best) ? liking : best;
    }
    return best;
}

/* False if the header takes none of the formats. */
static bool accept_negotiate(struct span accept, struct format_offer offer, enum format *format) {
    *format = offer.usual;
    if (accept.size == 0 || span_is(accept, "*/*")) {
        return true;
    }
    struct liking likings[] = {
        [FORMAT_JSON] = liking_for(accept, "application", "json"),
        [FORMAT_TEXT] = liking_for(accept, "text", "plain"),
        [FORMAT_SVG] = liking_for(accept, "image", "svg+xml"),
    };
    if (offer.usual == FORMAT_JSON_LINES) {
        likings[FORMAT_JSON] = liking_for_json_lines(accept, likings[FORMAT_JSON]);
        offer.usual = FORMAT_JSON;
    }
    enum format best =
        prefers(likings[FORMAT_TEXT], likings[FORMAT_JSON]) ? FORMAT_TEXT : FORMAT_JSON;
    /* An address bar lists image types too, and some <img> tags list them without naming SVG. */
    if (likings[best].quality == 0 || (!offer.is_batch && !accept_names_html(accept))) {
        bool images_first = span_starts_with(accept, "image/");
        if (prefers(likings[FORMAT_SVG], likings[best]) ||
            (images_first && !prefers(likings[best], likings[FORMAT_SVG]) &&
             likings[best].match == BY_ANY)) {
            *format = FORMAT_SVG;
            return likings[FORMAT_SVG].quality > 0;
        }
    }
    if (likings[best].match != BY_ANY || prefers(likings[best], likings[offer.usual])) {
        *format = best;
    }
    return likings[best].quality > 0;
}

/* A client that takes plain text too, as axios and curl do, can read a bare value. */
static bool takes_only_json(struct span accept, struct format_offer offer) {
    struct liking json = liking_for(accept, "application", "json");
    if (offer.usual == FORMAT_JSON_LINES) {
        json = liking_for_json_lines(accept, json);
    }
    return json.quality > 0 && liking_for(accept, "text", "plain").quality == 0;
}

static bool choose_format(const struct arguments *arguments, struct span accept,
                          struct format_offer offer, enum format *format, struct problem *problem) {
    struct span name;
    if (arguments_get(arguments, P_FORMAT, &name)) {
        return read_choice(name, P_FORMAT, format, problem);
    }
    if (arguments_giving(arguments, ONLY(P_FIELD)) != NULL) {
        *format = takes_only_json(accept, offer) ? FORMAT_JSON : FORMAT_VALUE;
        return true;
    }
    if (!accept_negotiate(span_trim(accept), offer, format)) {
        return fail(problem, NOT_ACCEPTABLE, NULL,
                    "Accept is \"%s\", but this answer comes as application/json, text/plain or "
                    "image/svg+xml. Accept one of them, or give format.",
                    excerpt_of(accept).text);
    }
    return true;
}

static bool read_field(struct span name, const struct route *route, enum field *field,
                       struct problem *problem) {
    struct name_list names = {""};
    for (const enum field *each = route->kind->fields; *each != NO_FIELD; each++) {
        if (span_is_word(span_trim(name), fields[*each].name)) {
            *field = *each;
            return true;
        }
        name_list_add(&names, fields[*each].name);
    }
    return fail(problem, BAD_PARAMETER, "field", "The answer of %s has %s; not \"%s\".",
                route->path, names.text, excerpt_of(name).text);
}

static bool check_countable(enum field field, struct problem *problem) {
    const enum shape shape = fields[field].shape;
    if (shape == SHAPE_MAP) {
        return fail(problem, BAD_PARAMETER, "format",
                    "count gives the length of a list, but a map is a table. To count the cells "
                    "that a piece can get to, ask for reach.");
    }
    if (!shape_is_list(shape) && shape != SHAPE_BIG_COUNT) {
        return fail(problem, BAD_PARAMETER, "format",
                    "count gives the length of a list, and %s is none. Use format=value, or "
                    "choose a list with field.",
                    fields[field].name);
    }
    return true;
}

static bool check_grid(const struct route *route, struct problem *problem) {
    const enum field field = route->kind->bare;
    if (route->hexagonal || (fields[field].role != ROLE_MAP && fields[field].role != ROLE_TOUR)) {
        return fail(problem, BAD_PARAMETER, "format",
                    "format=grid is for a map or a tour on squares. Use format=value.");
    }
    return true;
}

static bool choose_walk(const struct route *route, enum field *walk, struct problem *problem) {
    for (const enum field *each = route->kind->fields; *each != NO_FIELD; each++) {
        const struct field_row *row = &fields[*each];
        if (!route->hexagonal && row->shape == SHAPE_CELLS &&
            (row->role == ROLE_PATH || row->role == ROLE_TOUR)) {
            *walk = *each;
            return true;
        }
    }
    return fail(problem, BAD_PARAMETER, "format",
                "format=directions is for a path, a trip or a tour on squares. Use format=value.");
}

static bool choose_field(const struct arguments *arguments, struct output *output,
                         struct problem *problem) {
    const struct route *route = arguments->route;
    const bool is_bare = output->format == FORMAT_VALUE || output->format == FORMAT_COUNT;
    struct span name;
    output->field = is_bare || output->format == FORMAT_GRID ? route->kind->bare : NO_FIELD;
    if (!arguments_get(arguments, P_FIELD, &name)) {
        return true;
    }
    if (!is_bare && output->format != FORMAT_JSON) {
        return fail(problem, BAD_PARAMETER, "field",
                    "field goes with format=value, json or count, or with no format.");
    }
    return read_field(name, route, &output->field, problem);
}

bool output_choose(const struct arguments *arguments, struct span accept, struct format_offer offer,
                   struct output *output, struct problem *problem) {
    output->is_batch = offer.is_batch;
    if (!choose_format(arguments, accept, offer, &output->format, problem) ||
        !choose_field(arguments, output, problem)) {
        return false;
    }
    if (output->format == FORMAT_JSON && offer.usual == FORMAT_JSON_LINES) {
        output->format = FORMAT_JSON_LINES;
    }
    if ((output->format == FORMAT_COUNT && !check_countable(output->field, problem)) ||
        (output->format == FORMAT_DIRECTIONS &&
         !choose_walk(arguments->route, &output->field, problem)) ||
        (output->format == FORMAT_GRID && !check_grid(arguments->route, problem))) {
        return false;
    }
    output_complete(output, arguments->route->kind);
    return true;
}
