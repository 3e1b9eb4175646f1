/* A text is a run of terms. A term is modifiers, an atom and perhaps a range, so fmWcFNN is the
 * three terms fmW, cF and NN. */
#include "model/board.h"
#include "model/piece.h"

/* The shorter side first. A leap that hexagons lack is zero there. */
struct leap {
    struct point on_squares, on_hexagons;
    bool may_be_lame;
};

static const struct leap wazir = {{0, 1}, {0, 1}, false};
static const struct leap ferz = {{1, 1}, {1, 2}, false};
static const struct leap dabbaba = {{0, 2}, {0, 2}, true};
static const struct leap knight = {{1, 2}, {1, 3}, true};
static const struct leap alfil = {{2, 2}, {2, 4}, true};
static const struct leap threeleaper = {{0, 3}, {0, 3}, false};
static const struct leap camel = {{1, 3}, {0, 0}, false};
static const struct leap zebra = {{2, 3}, {0, 0}, false};
static const struct leap tripper = {{3, 3}, {3, 6}, false};

static const struct atom {
    char letter;
    int64_t range;
    const struct leap *leaps[2];
} atoms[] = {
    {'N', 1, {&knight}},
    {'K', 1, {&wazir, &ferz}},
    {'R', UNLIMITED, {&wazir}},
    {'B', UNLIMITED, {&ferz}},
    {'Q', UNLIMITED, {&wazir, &ferz}},
    {'W', 1, {&wazir}},
    {'F', 1, {&ferz}},
    {'D', 1, {&dabbaba}},
    {'A', 1, {&alfil}},
    {'H', 1, {&threeleaper}},
    {'C', 1, {&camel}},
    {'L', 1, {&camel}},
    {'Z', 1, {&zebra}},
    {'J', 1, {&zebra}},
    {'G', 1, {&tripper}},
};

/* The eight ways to lay a leap on squares, by where its long and its short side point. They are in
 * the cell order of their vectors, in which a draft takes them fastest. */
static const struct betza_way {
    char along, across;
} ways[] = {{'l', 'b'}, {'l', 'f'}, {'b', 'l'}, {'f', 'l'},
            {'b', 'r'}, {'f', 'r'}, {'r', 'b'}, {'r', 'f'}};

enum {
    WAY_COUNT = 8,
    /* Sets of ways have a bit for each. These four are turns of one another: lf, bl, fr and rb. */
    TURNS = 0x66,
    MIRROR_IMAGES = 0x99
};

struct betza_reader {
    const char *text;
    size_t at;
    bool is_hex;
    keima_fault *fault;
};

struct betza_term {
    const struct atom *atom;
    int64_t range;
    bool roles[ROLE_COUNT]; /* none means both */
    bool lame;
    unsigned ways; /* none means all */
};

static bool refuse(const struct betza_reader *reader, size_t offset, const char *reason) {
    *reader->fault = (keima_fault){.reason = reason, .offset = offset};
    return false;
}

static bool is_vertical(char letter) {
    return letter == 'f' || letter == 'b' || letter == 'v' || letter == 'h';
}

static bool is_horizontal(char letter) {
    return letter == 'l' || letter == 'r' || letter == 's' || letter == 'h';
}

static bool is_modifier(char letter) {
    return letter == 'm' || letter == 'c' || letter == 'n' || is_vertical(letter) ||
           is_horizontal(letter);
}

static unsigned ways_along(char letter) {
    unsigned chosen = 0;
    for (unsigned i = 0; i < WAY_COUNT; i++) {
        const char both_ways = is_vertical(ways[i].along) ? 'v' : 's';
        if (letter == ways[i].along || letter == both_ways) {
            chosen |= 1U << i;
        }
    }
    return chosen;
}

static unsigned ways_across(char letter) {
    unsigned chosen = 0;
    for (unsigned i = 0; i < WAY_COUNT; i++) {
        if (letter == ways[i].across) {
            chosen |= 1U << i;
        }
    }
    return chosen;
}

/* For a knight:   . lf .  rf .     fh is all four, ff or f the upper two, fs the lower two.
 *                 fl .  .  . fr    hr is rf and its turns; hl is lf and its turns.
 *                 .  .  N  .  . */
static unsigned ways_of_pair(char first, char second) {
    if (first == 'h' && second == 'r') {
        return TURNS;
    }
    if (first == 'h' && second == 'l') {
        return MIRROR_IMAGES;
    }
    if (second == 'h' && ways_across(first) != 0) {
        return ways_along(first) | ways_across(first);
    }
    return ways_across(first) & ways_along(second);
}

/* Reads one direction, of one letter or two. */
static unsigned read_ways(struct betza_reader *reader, const struct atom *atom) {
    const char first = reader->text[reader->at++];
    const char second = reader->text[reader->at];
    if (second == first) {
        reader->at++;
        return ways_along(first);
    }
    if (!(is_vertical(first) && is_horizontal(second)) &&
        !(is_horizontal(first) && is_vertical(second))) {
        return ways_along(first);
    }
    reader->at++;
    if (atom->leaps[1] == NULL && atom->leaps[0]->on_squares.x == 0) {
        /* A straight leap has no short side, so each letter stands for itself: fsW is fW and sW. */
        if (first == 'h' || (second == 'h' && ways_across(first) == 0)) {
            return 0;
        }
        return ways_along(first) | ways_along(second);
    }
    return ways_of_pair(first, second);
}

/* Reads m, c, n or a direction, for a term that has its atom. */
static bool read_modifier(struct betza_reader *reader, struct betza_term *term) {
    const size_t start = reader->at;
    const char letter = reader->text[start];
    if (letter == 'm' || letter == 'c') {
        term->roles[letter == 'm' ? ROLE_MOVE : ROLE_CAPTURE] = true;
        reader->at++;
        return true;
    }
    if (reader->is_hex) {
        return refuse(reader, start,
                      letter == 'n' ? "n is for squares only" : "directions are for squares only");
    }
    if (letter != 'n') {
        const unsigned chosen = read_ways(reader, term->atom);
        term->ways |= chosen;
        return chosen != 0 || refuse(reader, start, "this direction selects no move");
    }
    if (term->range != 1) {
        return refuse(reader, start, "a rider cannot be lame");
    }
    term->lame = true;
    reader->at++;
    return term->atom->leaps[0]->may_be_lame ||
           refuse(reader, start, "only N, D and A can be lame");
}

static const char *why_no_atom(char letter) {
    if (letter == '\0') {
        return "an atom such as W, F or N is missing at the end";
    }
    if (letter == 'p' || letter == 'g') {
        return "hoppers are not supported";
    }
    if (is_within(letter, '0', '9')) {
        return "a range is one digit, straight after an atom that is not doubled";
    }
    return "this is neither an atom (WFDNAHCLZJGKRBQ) nor a modifier (mcnfblrvsh)";
}

static bool read_atom(struct betza_reader *reader, struct betza_term *term) {
    const char letter = reader->text[reader->at];
    for (size_t i = 0; term->atom == NULL && i < sizeof atoms / sizeof *atoms; i++) {
        term->atom = atoms[i].letter == letter ? &atoms[i] : NULL;
    }
    if (term->atom == NULL) {
        return refuse(reader, reader->at, why_no_atom(letter));
    }
    if (reader->is_hex && point_is_zero(term->atom->leaps[0]->on_hexagons)) {
        return refuse(reader, reader->at, "this atom is for squares only");
    }
    const char suffix = reader->text[++reader->at];
    term->range = term->atom->range;
    if (suffix == letter || suffix == '0') {
        term->range = UNLIMITED;
        reader->at++;
    } else if (is_within(suffix, '1', '9')) {
        term->range = suffix - '0';
        reader->at++;
    }
    return true;
}

static struct point toward(char letter, int64_t length) {
    const struct point unit = {(letter == 'r') - (letter == 'l'),
                               (letter == 'f') - (letter == 'b')};
    return point_times(unit, length);
}

/* All the atoms together have 48 vectors, so the draft never fills. */
static void draft_leap(struct rule_draft *draft, const struct betza_term *term,
                       const struct leap *leap, bool is_hex) {
    struct rule rule = {.range = term->range, .lame = term->lame};
    if (is_hex) {
        rule.vector = leap->on_hexagons;
        draft_add_all_ways(draft, rule, true);
        return;
    }
    const bool is_own_mirror_image =
        leap->on_squares.x == 0 || leap->on_squares.x == leap->on_squares.y;
    const unsigned all_ways = is_own_mirror_image ? TURNS : TURNS | MIRROR_IMAGES;
    const unsigned chosen = term->ways != 0 ? term->ways : all_ways;
#pragma GCC unroll 8 /* so that the compiler reads the table */
    for (unsigned i = 0; i < WAY_COUNT; i++) {
        if ((chosen >> i & 1U) != 0) {
            rule.vector = point_plus(toward(ways[i].along, leap->on_squares.y),
                                     toward(ways[i].across, leap->on_squares.x));
            draft_add(draft, rule);
        }
    }
}

bool betza_read(const char *text, bool is_hex, enum role role, struct rule_draft *draft,
                keima_fault *fault) {
    struct betza_reader reader = {.text = text, .is_hex = is_hex, .fault = fault};
    for (size_t length = 0; text[length] != '\0'; length++) {
        if (length == KEIMA_MAX_BETZA_LENGTH) {
            return refuse(&reader, length, "it is longer than 64 characters");
        }
    }
    draft->count = 0;
    do {
        struct betza_term term = {0};
        /* The atom first, because what its modifiers mean depends on it. */
        struct betza_reader modifiers = reader;
        while (is_modifier(reader.text[reader.at])) {
            reader.at++;
        }
        if (!read_atom(&reader, &term)) {
            return false;
        }
        while (is_modifier(modifiers.text[modifiers.at])) {
            if (!read_modifier(&modifiers, &term)) {
                return false;
            }
        }
        const bool has_role = term.roles[role] || term.roles[ROLE_MOVE] == term.roles[ROLE_CAPTURE];
        for (int i = 0; has_role && i < 2 && term.atom->leaps[i] != NULL; i++) {
            draft_leap(draft, &term, term.atom->leaps[i], is_hex);
        }
    } while (text[reader.at] != '\0');
    return true;
}

keima_status keima_check_betza(const char *betza, keima_shape shape, keima_fault *fault) {
    struct rule_draft draft;
    const bool is_well_formed = betza_read(betza, shape_is_hex(shape), ROLE_MOVE, &draft, fault);
    return is_well_formed ? KEIMA_OK : KEIMA_BAD_ARGUMENT;
}
