#include "parse/output.h"

#include "parse/values.h"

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

static bool prefers(struct liking a, struct liking b) {
    return a.quality > b.quality || (a.quality == b.quality && a.match > b.match);
}

static bool negotiate(struct span accept, struct format_offer offer, enum format *format) {
    *format = offer.usual;
    if (accept.size == 0 || span_is(accept, "*/*")) {
        return true;
    }
    struct liking likings[] = {
        [FORMAT_JSON] = liking_for(accept, "application", "json"),
        [FORMAT_TEXT] = liking_for(accept, "text", "plain"),
        [FORMAT_SVG] = liking_for(accept, "image", "svg+xml"),
    };
    enum format best =
        prefers(likings[FORMAT_TEXT], likings[FORMAT_JSON]) ? FORMAT_TEXT : FORMAT_JSON;
    /* An address bar lists image types too, and some <img> tags list them without naming SVG. */
    if (offer.has_svg && !(accept_names_html(accept) && likings[best].quality > 0)) {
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

static bool choose_format(const struct arguments *arguments, struct span accept,
                          struct format_offer offer, enum format *format, struct problem *problem) {
    struct span name;
    if (!arguments_get(arguments, P_FORMAT, &name)) {
        if (negotiate(span_trim(accept), offer, format)) {
            return true;
        }
        return fail(problem, NOT_ACCEPTABLE, NULL,
                    "Accept is \"%s\", but this answer comes as application/json%s. Accept one of "
                    "them, or give format.",
                    excerpt_of(accept).text,
                    offer.has_svg ? ", text/plain or image/svg+xml" : " or text/plain");
    }
    if (!read_choice(name, P_FORMAT, format, problem)) {
        return false;
    }
    if (*format == FORMAT_SVG && !offer.has_svg) {
        return fail(problem, BAD_PARAMETER, "format",
                    "svg draws one question. For a batch use json, text or value.");
    }
    return true;
}

bool output_choose(const struct arguments *arguments, struct span accept, struct format_offer offer,
                   struct output *output, struct problem *problem) {
    if (!choose_format(arguments, accept, offer, &output->format, problem)) {
        return false;
    }
    output->field = output->format == FORMAT_VALUE ? arguments->route->kind->bare : NO_FIELD;
    return true;
}
