/* From a call that was guessed to the one that was most likely meant, with the user's own values.
 */
#include "dispatch/routes.h"

#include "dispatch/reply.h"
#include "files/columns.h"
#include "schema/names.h"
#include "values/readers.h"

enum {
    MOST_WORDS = 12,
    LONGEST_DECODED = 256,
    LONGEST_CALL = 400
};

/* ---- The query ---- */

struct call {
    const struct route *route;
    struct buffer query;
    parameter_set given;
    const char *piece;    /* in place of the route's; or null */
    struct span sides[2]; /* a width and a height, which make a board */
    bool is_changed, has_unknown;
};

static void add_pair(struct call *call, enum parameter parameter, struct span value) {
    buffer_printf(&call->query, "%c%s=", call->query.size == 0 ? '?' : '&',
                  parameter_name(parameter));
    buffer_add_span(&call->query, value);
    call->given = with_their_cells(call->given | ONLY(parameter), call->route);
}

/* The first of the question's own parameters that the call lacks and that the value would suit, or
 * NO_PARAMETER. No flag or modulus is guessed, since a wrong one would not show. */
static enum parameter parameter_for(const struct call *call, struct span value,
                                    parameter_set among) {
    struct question usual;
    question_set_defaults(&usual, call->route);
    const parameter_set needed = call->route->kind->needs & ~call->given;
    FOR_EACH_PARAMETER(each, needed != 0 ? needed : among & ~call->given) {
        if (parameters[each].type != TYPE_FLAG && each != P_MOD &&
            could_be_value(value, each, &usual)) {
            return each;
        }
    }
    return NO_PARAMETER;
}

/* Adds a query's pairs under their right names. Known ones go first, so that the others can fill
 * what is then still needed. */
static void add_query(struct call *call, struct span query) {
    const struct route *route = call->route;
    for (int pass = 0; pass < 2; pass++) {
        for (struct span rest = query; rest.size > 0 && call->query.size < LONGEST_CALL;) {
            struct span value = span_cut(&rest, '&');
            const struct span name = span_cut(&value, '=');
            const enum parameter exact = parameter_named(name, route->parameters);
            if (name.size == 0 || query_ignores(name) || (exact == NO_PARAMETER) != (pass == 1)) {
                continue;
            }
            call->is_changed |= pass == 1;
            if (route->piece != NULL && span_is_word(name, "piece") && piece_named(value) != NULL) {
                call->piece = piece_named(value)->name;
                continue;
            }
            enum parameter meant = parameter_likely(name, route);
            if (pass == 1 && route->piece != NULL &&
                parameter_named(name, MOVE_PARAMETERS) != NO_PARAMETER) {
                call->piece = "piece";
                meant = parameter_named(name, MOVE_PARAMETERS);
            } else if (pass == 1 && (meant == NO_PARAMETER || (meant == P_FEN && value.size <= 3) ||
                                     (set_has(call->given, meant) && !parameter_is_list(meant)))) {
                meant = parameter_for(call, value, route->kind->options & route->parameters);
            }
            if (set_has(SIDES, meant)) {
                call->sides[meant == P_HEIGHT] = value;
            } else if (meant != NO_PARAMETER) {
                add_pair(call, meant, value);
            }
            call->has_unknown |= meant == NO_PARAMETER;
        }
    }
    if (call->sides[0].size + call->sides[1].size > 0) {
        add_pair(call, P_BOARD, call->sides[call->sides[0].size == 0]);
        buffer_add_char(&call->query, 'x');
        buffer_add_span(&call->query, call->sides[call->sides[1].size > 0]);
        call->sides[0].size = call->sides[1].size = 0;
    }
}

/* Ends the call. False if it is too long to show. */
static bool say_call(struct problem *problem, struct call *call) {
    const char *path = call->route->path;
    const char *piece = call->piece == NULL ? path : strstr(path, call->route->piece->name);
    const char *after = call->piece == NULL ? path : piece + strlen(call->route->piece->name);
    const bool fits = !call->query.failed && call->query.size < LONGEST_CALL;
    char query[2 * LONGEST_CALL];
    if (fits) {
        utf8_clean(query, sizeof query, buffer_span(&call->query));
        problem_add_hint(problem, "Try %.*s%s%s%s", (int)(piece - path), path,
                         call->piece == NULL ? "" : call->piece, after, query);
    }
    buffer_free(&call->query);
    return fits;
}

void suggest_call(struct problem *problem, const struct route *route, struct span query) {
    struct call call = {.route = route};
    add_query(&call, query);
    add_query(&call, span_of(problem->cure));
    if (call.has_unknown || (!call.is_changed && problem->cure[0] == '\0')) {
        buffer_free(&call.query);
    } else if (!say_call(problem, &call) && problem->cure[0] != '\0') {
        problem_add_hint(problem, "Add %s.", problem->cure);
    }
}

/* ---- The path ----
 *
 * It is taken apart into words, each of which may name a piece, a question or the lattice. The
 * suggestion is the route that has the most of them. */

/* Other names for the words of a path that are no question and no piece. */
static const char *const other_names[][2] = {
    {"hex", "hexagon hexagonal glinski"},
    {"healthz", "health ping status"},
    {"readyz", "ready"},
    {"openapi", "swagger"},
    {"docs", "help doc"},
};

/* Words that say nothing about which route is meant. */
static const char fillers[] =
    "api v1 v2 chess get find is s n shortest all square squares to of board";

struct path_words {
    struct plain_name at[MOST_WORDS];
    size_t count;
};

static struct span text_of_word(const struct plain_name *word) {
    return (struct span){word->text, word->size};
}

/* Cells and numbers are passed over. */
static struct path_words words_of(struct span path) {
    struct path_words words = {.count = 0};
    for (struct span word; words.count < MOST_WORDS && (word = cut_name_word(&path)).size > 0;) {
        words.at[words.count] = plain_name_of(word);
        words.count += !is_digit(word.at[word.size - 1]) &&
                       !is_listed(text_of_word(&words.at[words.count]), fillers);
    }
    return words;
}

enum likeness {
    UNLIKE = 0,
    SIMILAR = 6, /* misspelt, or another name for it */
    SAME = 8
};

/* The name is one word of the route's path. */
static enum likeness likeness_of(struct span word, struct span name, const struct route *route) {
    const struct plain_name plain = plain_name_of(name);
    const bool is_piece = route->piece != NULL && span_is(name, route->piece->name);
    const char *others = is_piece ? route->piece->other_names : NULL;
    if (route->kind != NULL && strstr(route->kind->name, plain.text) != NULL && !is_piece) {
        others = route->kind->other_names;
    }
    for (size_t i = 0; i < sizeof other_names / sizeof *other_names; i++) {
        others = span_is(name, other_names[i][0]) ? other_names[i][1] : others;
    }
    const bool is_near = word.size <= name.size + 2 && name.size <= word.size + 2;
    const size_t edits = is_near ? span_edits(word, plain.text) : SIZE_MAX;
    return edits == 0 ? SAME : edits <= name.size / 4 || is_listed(word, others) ? SIMILAR : UNLIKE;
}

/* Each word of the route counts for it if it was typed, and a little against it if not. Gives the
 * set of the typed words that it has a use for. */
static int score_of(const struct path_words *typed, const struct route *route, unsigned *used) {
    struct span path = span_of(route->path);
    int score = 0;
    *used = 0;
    for (struct span name; (name = span_cut_word(&path)).size > 0;) {
        enum likeness best = UNLIKE;
        for (size_t i = 0; i < typed->count; i++) {
            const enum likeness likeness = likeness_of(text_of_word(&typed->at[i]), name, route);
            *used |= (unsigned)(likeness != UNLIKE) << i;
            best = likeness > best ? likeness : best;
        }
        score += best != UNLIKE ? (int)best : -!is_listed(name, fillers);
    }
    return score;
}

void fail_as_not_found(struct problem *problem, const struct routes *routes, struct span path,
                       struct span query) {
    /* 1. Find the route. */
    char decoded[LONGEST_DECODED];
    const char *end = path.size <= sizeof decoded ? query_decode(decoded, path) : NULL;
    struct span plain = end == NULL ? path : span_between(decoded, end);
    const struct path_words typed = words_of(plain);
    struct call call = {.route = routes->at};
    int best_score = 0;
    unsigned used = 0;
    for (const struct route *route = routes->at; route < routes->at + routes->count; route++) {
        unsigned uses;
        const int score = score_of(&typed, route, &uses);
        if (score > best_score && (route->page == NULL || route->page->name != NULL)) {
            call.route = route;
            best_score = score;
            used = uses;
        }
    }
    const struct route *route = call.route;
    fail(problem, NOT_FOUND, NULL, "There is no route %s.", excerpt_of(path).text);

    /* 2. Give it the query, then values from the path, then examples of what it still needs. */
    if (route->kind != NULL) {
        add_query(&call, query);
        while (plain.size > 0) {
            const struct span part = span_cut(&plain, '/');
            const enum parameter meant =
                parameter_for(&call, part, route->parameters & ONLY(P_BOARD));
            if (meant != NO_PARAMETER && !span_is(part, "v1") && !span_is(part, "v2")) {
                add_pair(&call, meant, part);
            }
        }
        const bool is_drawn = (call.given & (ONLY(P_GRID) | ONLY(P_NUMBERS))) != 0;
        FOR_EACH_PARAMETER(each, is_drawn ? 0 : route->kind->needs & ~call.given) {
            add_pair(&call, each, span_of(parameters[each].example));
        }
    }
    const bool is_own = call.query.size > 0 && (query.size > 0 || route->piece == NULL ||
                                                route->piece->piece != KEIMA_OCCUPANT);
    if (!is_own || !say_call(problem, &call)) {
        buffer_free(&call.query);
        problem_add_hint(problem, "Try %s", route_example(route).text);
    }
    problem_add_hint(problem, "or see / for them all.");

    /* 3. A word that is left over, where no piece was named, may be meant as one. */
    const size_t stray = (size_t)__builtin_ctz(~used);
    bool lacks_piece = best_score > 0 && route->piece != NULL;
    for (size_t i = 0; lacks_piece && i < typed.count; i++) {
        lacks_piece =
            likeness_of(text_of_word(&typed.at[i]), span_of(route->piece->name), route) == UNLIKE;
    }
    if (lacks_piece && stray < typed.count) {
        struct name_list names = {""};
        for (size_t i = 0; i < named_piece_count; i++) {
            name_list_add(&names, named_pieces[i].name);
        }
        problem_add_hint(problem,
                         "\"%s\" is none of the pieces: %s. For any other, use "
                         "piece with betza, as in "
                         "/piece/moves?from=e4&betza=WD.",
                         excerpt_of(text_of_word(&typed.at[stray])).text, names.text);
    }
}
