/* A path is taken apart into words, each of which may name a piece, a question or the lattice. The
 * suggestion is the route that has the most of them. */
#include "dispatch/routes.h"

#include "dispatch/reply.h"
#include "values/arguments.h"

enum {
    MOST_WORDS = 12,
    LONGEST_DECODED = 256
};

/* What people call things, and what keima does. */
static const char *const synonyms[][2] = {
    {"dist", "distance"},    {"steps", "distance"}, {"length", "distance"},  {"min", "distance"},
    {"minimum", "distance"}, {"route", "path"},     {"way", "path"},         {"solve", "path"},
    {"routes", "paths"},     {"count", "paths"},    {"ways", "paths"},       {"distances", "map"},
    {"heatmap", "map"},      {"legal", "moves"},    {"neighbours", "moves"}, {"neighbors", "moves"},
    {"reachable", "reach"},  {"within", "reach"},   {"tsp", "trip"},         {"stops", "trip"},
    {"attacks", "attacked"}, {"safe", "attacked"},  {"queens", "peaceful"},  {"fen", "position"},
    {"diagram", "position"}, {"colour", "color"},   {"black", "white"},      {"horse", "knight"},
    {"night", "knight"},     {"castle", "rook"},    {"maze", "wazir"},       {"betza", "piece"},
    {"fairy", "piece"},      {"leaper", "piece"},   {"hexagon", "hex"},      {"hexagonal", "hex"},
    {"glinski", "hex"},      {"health", "healthz"}, {"ready", "readyz"},     {"swagger", "openapi"},
    {"help", "docs"},        {"doc", "docs"},
};

/* Words that say nothing about which route is meant. */
static const char *const fillers[] = {"api",    "v1",      "v2", "chess",    "get",
                                      "find",   "is",      "s",  "shortest", "all",
                                      "square", "squares", "to", "of",       "board"};

struct path_words {
    struct span at[MOST_WORDS];
    size_t count;
};

static bool is_filler(struct span word) {
    for (size_t i = 0; i < sizeof fillers / sizeof *fillers; i++) {
        if (span_is_word(word, fillers[i])) {
            return true;
        }
    }
    return false;
}

static struct span plain_word(struct span word) {
    for (size_t i = 0; i < sizeof synonyms / sizeof *synonyms; i++) {
        if (span_is_word(word, synonyms[i][0])) {
            return span_of(synonyms[i][1]);
        }
    }
    return word;
}

/* A capital after a small letter begins a word too. Cells and numbers are passed over. */
static struct path_words words_of(struct span path) {
    struct path_words words = {.count = 0};
    for (struct span word = span_cut_word(&path); word.size > 0; word = span_cut_word(&path)) {
        while (word.size > 0 && words.count < MOST_WORDS && !is_digit(word.at[word.size - 1])) {
            size_t size = 1;
            while (size < word.size && !(word.at[size] < 'a' && word.at[size - 1] >= 'a')) {
                size++;
            }
            if (!is_filler((struct span){word.at, size})) {
                words.at[words.count++] = plain_word((struct span){word.at, size});
            }
            word = span_after(word, size);
        }
    }
    return words;
}

enum likeness {
    UNLIKE = 0,
    MISSPELT = 3,
    SAME = 4
};

static enum likeness likeness_of(struct span word, struct span name) {
    char text[32];
    if (name.size >= sizeof text || word.size > name.size + 2 || word.size + 2 < name.size) {
        return UNLIKE;
    }
    *(char *)mempcpy(text, name.at, name.size) = '\0';
    const size_t edits = span_edits(word, text);
    if (edits == 0) {
        return SAME;
    }
    return edits <= name.size / 4 ? MISSPELT : UNLIKE;
}

static enum likeness best_likeness(const struct path_words *words, struct span name) {
    enum likeness best = UNLIKE;
    for (size_t i = 0; i < words->count; i++) {
        const enum likeness likeness = likeness_of(words->at[i], name);
        best = likeness > best ? likeness : best;
    }
    return best;
}

/* Each word of the route counts for it if it was typed, and a little against it if not. */
static int score_of(const struct path_words *typed, const struct route *route) {
    struct span path = span_of(route->path);
    int score = 0;
    for (struct span name = span_cut_word(&path); name.size > 0; name = span_cut_word(&path)) {
        const enum likeness likeness = best_likeness(typed, name);
        if (likeness != UNLIKE) {
            score += 2 * (int)likeness;
        } else if (!span_is(name, "square") && !span_is(name, "is")) {
            score--;
        }
    }
    return score;
}

/* A word that the route has no use for; empty if there is none. */
static struct span stray_word(const struct path_words *typed, const struct route *route) {
    const struct path_words own = words_of(span_of(route->path));
    for (size_t i = 0; i < typed->count; i++) {
        const struct path_words one = {{typed->at[i]}, 1};
        size_t k = 0;
        while (k < own.count && best_likeness(&one, own.at[k]) == UNLIKE) {
            k++;
        }
        if (k == own.count) {
            return typed->at[i];
        }
    }
    return span_of("");
}

static void tell_the_pieces(struct problem *problem, struct span unknown) {
    struct name_list names = {""};
    for (size_t i = 0; i < named_piece_count; i++) {
        name_list_add(&names, named_pieces[i].name);
    }
    problem_add_hint(problem,
                     "\"%s\" is none of the pieces: %s. For any other, use piece with betza, as in "
                     "/piece/moves?from=e4&betza=WD.",
                     excerpt_of(unknown).text, names.text);
}

void fail_as_not_found(struct problem *problem, const struct routes *routes, struct span path) {
    char decoded[LONGEST_DECODED];
    const char *end = path.size <= sizeof decoded ? query_decode(decoded, path) : NULL;
    const struct path_words typed = words_of(end == NULL ? path : span_between(decoded, end));
    const struct route *best = routes->at;
    int best_score = 0;
    for (const struct route *route = routes->at; route < routes->at + routes->count; route++) {
        const int score =
            route->page != NULL && route->page->name == NULL ? 0 : score_of(&typed, route);
        if (score > best_score) {
            best = route;
            best_score = score;
        }
    }
    fail(problem, NOT_FOUND, NULL, "There is no route %s. Try %s or see / for them all.",
         excerpt_of(path).text, route_example(best).text);
    const struct span stray = stray_word(&typed, best);
    if (best_score > 0 && best->piece != NULL && stray.size > 0 &&
        best_likeness(&typed, span_of(best->piece->name)) == UNLIKE) {
        tell_the_pieces(problem, stray);
    }
}
