#include "values/accept.h"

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

bool accept_negotiate(struct span accept, struct format_offer offer, enum format *format) {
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
