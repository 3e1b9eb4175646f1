/* A FEN as people copy it: bare, in quotes, as a PGN tag, as a lichess address or as a line of UCI.
 * It is unwrapped here, and then the core reads it: its first field alone for a position, and all
 * of them for a game. */
#include "values/fen.h"

#include "values/arguments.h"

#include <inttypes.h>

enum {
    CHESS_SIDE = 8,
    FIELDS_BEFORE_COUNTERS = 4 /* placement, side to move, castling and en passant */
};

/* Its parts point into the given text, or into the parser's buffer for fen. */
struct fen_text {
    struct span fields;    /* all that there are, parted by spaces or '_' */
    struct span placement; /* the first of them, with any pocket */
    struct span moves;     /* all after the word "moves", if that follows the fields */
    struct span rest;      /* anything else that follows them, such as EPD's operations */
    struct span variant;   /* that an address names */
};

/* ---- Unwrapping ---- */

static bool parts_fields(char byte) {
    return is_blank(byte) || byte == '_';
}

static struct span without_gap(struct span text) {
    while (text.size > 0 && parts_fields(*text.at)) {
        text = span_after(text, 1);
    }
    return text;
}

/* Empty at the end. */
static struct span cut_field(struct span *rest) {
    *rest = without_gap(*rest);
    struct span field = {rest->at, 0};
    while (field.size < rest->size && !parts_fields(field.at[field.size])) {
        field.size++;
    }
    *rest = span_after(*rest, field.size);
    return field;
}

/* A tab or a line end does not end it, or a FEN that was wrapped would lose its lower ranks. */
static struct span cut_placement(struct span *rest) {
    const struct span text = without_gap(*rest);
    struct span placement = text;
    placement = span_cut(&placement, ' ');
    placement = span_cut(&placement, '_');
    *rest = span_after(text, placement.size);
    return span_trim(placement);
}

/* Leaves what stands before the mark, and gives what follows it. False if there is no mark. */
static bool split_at(struct span *text, const char *mark, struct span *after) {
    const char *found = memmem(text->at, text->size, mark, strlen(mark));
    if (found == NULL) {
        return false;
    }
    *after = span_between(found + strlen(mark), span_end(*text));
    *text = span_between(text->at, found);
    return true;
}

/* Takes off one pair of quotes, or one tag, and gives what follows it. */
static bool take_off_wrapper(struct span *text, struct span *after) {
    static const struct {
        const char *opening, *closing;
    } wrappers[] = {{"\"", "\""}, {"'", "'"}, {"`", "`"}, {"“", "”"}, {"‘", "’"}, {"[FEN", "\"]"}};
    for (size_t i = 0; i < sizeof wrappers / sizeof *wrappers; i++) {
        if (!starts_ignoring_case(*text, wrappers[i].opening)) {
            continue;
        }
        struct span inside = span_trim(span_after(*text, strlen(wrappers[i].opening)));
        /* The quote that opens a tag's value may have blanks before it. */
        inside = span_after(inside, span_starts_with(inside, "\""));
        if (split_at(&inside, wrappers[i].closing, after)) {
            *text = span_trim(inside);
            return true;
        }
    }
    return false;
}

/* Whether it is /analysis/standard/ or the like. No rank of a FEN is one of these words. */
static bool is_lichess_word(struct span word) {
    static const char *const words[] = {"analysis", "editor",     "standard",      "fromPosition",
                                        "chess960", "crazyhouse", "threeCheck",    "antichess",
                                        "atomic",   "horde",      "kingOfTheHill", "racingKings"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        if (span_is_word(word, words[i])) {
            return true;
        }
    }
    return false;
}

/* The FEN of an address, still encoded: the query's fen, or else the end of the path. */
static struct span fen_in_address(struct span path_and_query, struct span *variant) {
    struct span query = span_cut(&path_and_query, '#');
    struct span path = span_cut(&query, '?');
    struct span fen = span_of("");
    for (struct span word; is_lichess_word(word = span_cut(&path, '/')); fen = path) {
        *variant = span_is_word(word, "analysis") || span_is_word(word, "editor") ? *variant : word;
    }
    while (query.size > 0) {
        struct span value = span_cut(&query, '&');
        const struct span name = span_cut(&value, '=');
        fen = span_is(name, "fen") ? value : fen;
        *variant = span_is(name, "variant") ? value : *variant;
    }
    return fen;
}

/* Leaves a text that is no lichess address as it is. */
static bool follow_address(struct span *text, struct span *variant, struct buffer *store,
                           struct problem *problem) {
    struct span scheme = *text;
    struct span address;
    if (!split_at(&scheme, "lichess.org/", &address) || span_has(scheme, ' ')) {
        return true;
    }
    const struct span encoded = fen_in_address(address, variant);
    store->size = 0;
    char *decoded = buffer_room(store, encoded.size);
    if (decoded == NULL) {
        return fail_for_memory(problem, store->quota);
    }
    const char *end = query_decode(decoded, encoded);
    if (end == NULL || end == decoded) {
        return fail(problem, BAD_PARAMETER, "fen",
                    "The address \"%s\" holds no FEN. Copy that of lichess's analysis board or "
                    "board editor, or the FEN itself.",
                    excerpt_of(*text).text);
    }
    *text = span_between(decoded, end);
    return true;
}

/* A '#' or ';' begins a comment. Past the fourth field there are only counters, such as 0, 1 or
 * three-check's +0+0. */
static bool is_field(struct span word, int place) {
    if (word.size == 0 || *word.at == '#' || *word.at == ';' || span_is_word(word, "moves")) {
        return false;
    }
    return place < FIELDS_BEFORE_COUNTERS || is_digit(*word.at) || *word.at == '+' ||
           *word.at == '-';
}

/* As in "white moves first". Every way to write a move has a digit or a hyphen. */
static bool begins_with_plain_word(struct span text) {
    const struct span word = cut_field(&text);
    size_t letters = 0;
    while (letters < word.size && is_letter(word.at[letters])) {
        letters++;
    }
    return letters > 0 && letters == word.size;
}

static void note_what_follows(struct fen_text *fen, struct span text) {
    struct span after_word = text;
    if (span_is_word(cut_field(&after_word), "moves") && !begins_with_plain_word(after_word)) {
        fen->moves = without_gap(after_word);
    } else {
        fen->rest = without_gap(text);
    }
}

/* Takes off the first word if it is this one. */
static inline bool take_word(struct span *text, const char *word) {
    struct span rest = *text;
    if (text->size == 0 || (*text->at | ' ') != *word || !span_is_word(cut_field(&rest), word)) {
        return false;
    }
    *text = without_gap(rest);
    return true;
}

static void split_fields(struct span text, struct fen_text *fen) {
    fen->placement = cut_placement(&text);
    struct span ahead = text;
    for (int place = 1; is_field(cut_field(&ahead), place); place++) {
        text = ahead;
    }
    fen->fields = span_between(fen->placement.at, text.at);
    note_what_follows(fen, text);
}

static bool unwrap(struct question_parser *parser, struct span text, struct fen_text *fen,
                   struct problem *problem) {
    const bool is_hex = parser->question.route->hexagonal;
    struct span outside = span_of("");
    *fen = (struct fen_text){.moves = outside, .rest = outside, .variant = outside};

    text = span_trim(text);
    const bool has_dot = span_has(text, '.');
    if ((has_dot || span_starts_with(text, "[")) && keima_is_pgn(text.at, text.size)) {
        return fail(problem, BAD_PARAMETER, "fen",
                    "fen holds a game in PGN. Give it to /%s/legal as play, or as the whole body, "
                    "with nothing above it.",
                    is_hex ? "hex" : "square");
    }
    if (text.size > 0 && !is_letter(*text.at) && !is_digit(*text.at)) {
        take_off_wrapper(&text, &outside);
    }
    if (has_dot &&
        !follow_address(&text, &fen->variant, parameter_buffer(&parser->stores, P_FEN), problem)) {
        return false;
    }
    while (outside.size > 0 && strchr(" \t,", *outside.at) != NULL) {
        outside = span_after(outside, 1);
    }
    /* UCI writes "position startpos", or "position fen" and the fields. */
    take_word(&text, "position");
    if (!take_word(&text, "fen")) {
        take_word(&text, "fen:");
    }
    if (take_word(&text, "startpos")) {
        outside = text.size > 0 && !span_is_word(text, "moves") ? text : outside;
        text = span_of(is_hex ? KEIMA_GLINSKI_OPENING : KEIMA_OPENING);
    }
    split_fields(text, fen);
    /* Outside the wrapper there may be moves, or a comment. */
    if (outside.size > 0 && fen->moves.size + fen->rest.size == 0) {
        note_what_follows(fen, span_after(outside, *outside.at == ';'));
        fen->rest.size = 0;
        outside.size = fen->moves.size > 0 ? 0 : outside.size;
    }
    if (outside.size > 0 && *outside.at != '#' && *outside.at != ';') {
        return fail(problem, BAD_PARAMETER, "fen",
                    "\"%s\" follows the end of the FEN. Give one position, and nothing more.",
                    excerpt_of(span_trim(outside)).text);
    }
    return true;
}

/* ---- Faults ---- */

/* What follows the last '/', or everything. */
static struct span last_row(struct span text) {
    size_t start = text.size;
    while (start > 0 && text.at[start - 1] != '/') {
        start--;
    }
    return span_after(text, start);
}

bool fail_for_fen(struct span text, keima_fault fault, struct problem *problem) {
    if (fault.rank == 0) {
        return fail(problem, BAD_PARAMETER, "fen", "Cannot read the FEN \"%s\": %s.",
                    excerpt_of(text).text, fault.reason);
    }
    const struct span before = {text.at, fault.offset < text.size ? fault.offset : text.size};
    struct span rank = span_between(last_row(before).at, span_end(text));
    rank = span_cut(&rank, '/');
    return fail(problem, BAD_PARAMETER, "fen",
                "Cannot read rank %" PRId64 " of the FEN, \"%s\": %s.", fault.rank,
                excerpt_of(span_cut(&rank, ' ')).text, fault.reason);
}

/* ---- Pockets: the pieces in hand, which crazyhouse writes after the board ---- */

static bool is_only_letters(struct span text) {
    for (size_t i = 0; i < text.size; i++) {
        if (!is_letter(text.at[i])) {
            return false;
        }
    }
    return true;
}

static bool take_off_brackets(struct span *placement) {
    if (placement->size == 0 || span_end(*placement)[-1] != ']') {
        return false;
    }
    struct span pocket = {placement->at, placement->size - 1};
    const struct span board = span_cut(&pocket, '[');
    if (board.size == placement->size - 1 || !(is_only_letters(pocket) || span_is(pocket, "-"))) {
        return false;
    }
    *placement = board;
    return true;
}

static bool ends_like_pocket(struct span placement) {
    const struct span row = last_row(placement);
    return row.size < placement.size && is_only_letters(row) && !span_has(row, 'K') &&
           !span_has(row, 'k');
}

/* Lichess writes a pocket as one more row. So that a last rank with a slip in it does not vanish,
 * the rows above must be a whole board: one as high as was asked for, or else a square. */
static bool take_off_last_row(const struct question *question, struct span *placement,
                              struct problem *problem) {
    const keima_board asked = question->position.board;
    const struct span row = last_row(*placement);
    const struct span above = {placement->at, placement->size - row.size - 1};
    keima_fen fen = {.letters = question->position.letters, .allows_walls = true};
    if (keima_parse_fen(above.at, above.size, route_standard_board(question->route).shape, &fen) !=
        KEIMA_OK) {
        return true;
    }
    const keima_board board = fen.board;
    if (board.shape != KEIMA_RECTANGLE) {
        *placement = above;
        return true;
    }
    bool is_pocket;
    if (question_has(question, P_BOARD) || question_has(question, P_HEIGHT)) {
        is_pocket = board.height == asked.height;
    } else if ((int64_t)row.size != board.width) {
        is_pocket = board.height == board.width;
    } else if (board.width != CHESS_SIDE || board.height != CHESS_SIDE) {
        is_pocket = false;
    } else if (question->is_partial) {
        is_pocket = true; /* the body may yet say */
    } else {
        return fail(problem, BAD_PARAMETER, "board",
                    "The FEN's ninth row, \"%s\", could be a rank or a crazyhouse pocket. Say "
                    "which: board=8x9 or board=8.",
                    excerpt_of(row).text);
    }
    if (is_pocket) {
        *placement = above;
    }
    return true;
}

/* ---- The board ---- */

static bool fail_for_placement(const struct question *question, struct span placement,
                               keima_fault fault, struct problem *problem) {
    const char letter = (char)(fault.offset < placement.size ? placement.at[fault.offset] : 0);
    fail_for_fen(placement, fault, problem);
    if (fault.rank > 0 && is_letter(letter) &&
        !letter_is_known(question->position.letters, letter)) {
        advise_on_letter(problem, letter);
    }
    if (fault.rank == 1 && ends_like_pocket(placement)) {
        problem_add_hint(problem, "If the last row is a pocket, give board, or put it in brackets "
                                  "in place of the /.");
    }
    return false;
}

static bool read_placement(struct question_parser *parser, struct span text, keima_board *board,
                           struct problem *problem) {
    keima_position *position = &parser->question.position;
    struct buffer *occupants = parameter_buffer(&parser->stores, P_PIECES);
    keima_fen fen = {.letters = position->letters, .allows_walls = true};
    for (size_t i = 0; i < text.size; i++) {
        fen.occupant_capacity += is_letter(text.at[i]);
        fen.wall_capacity += text.at[i] == '*';
    }
    if (fen.occupant_capacity > KEIMA_MAX_OCCUPANTS) {
        return fail_for_occupants(problem);
    }
    if (fen.wall_capacity > KEIMA_MAX_SEARCHED_CELLS) {
        return fail(problem, OVER_LIMIT, "fen", "A FEN has at most 4,194,304 walls.");
    }
    if (fen.wall_capacity > 0) {
        struct buffer *walls = parameter_buffer(&parser->stores, P_BLOCKED);
        walls->size = 0;
        fen.walls = (void *)buffer_room(walls, fen.wall_capacity * sizeof(keima_cell));
    }
    fen.occupants = (void *)buffer_room(occupants, fen.occupant_capacity * sizeof(keima_occupant));
    if (fen.occupants == NULL || (fen.wall_capacity > 0 && fen.walls == NULL)) {
        return fail_for_memory(problem, occupants->quota);
    }
    const keima_shape shape = route_standard_board(parser->question.route).shape;
    if (keima_parse_fen(text.at, text.size, shape, &fen) != KEIMA_OK) {
        return fail_for_placement(&parser->question, text, fen.fault, problem);
    }
    buffer_keep(occupants, (char *)(fen.occupants + fen.occupant_count));
    position->blocked = (keima_cells){fen.walls, fen.wall_count};
    *board = fen.board;
    return true;
}

static size_t count_slashes(struct span text) {
    size_t count = 0;
    for (size_t i = 0; i < text.size; i++) {
        count += text.at[i] == '/';
    }
    return count;
}

/* Whether a later word has as many ranks as the placement, as when two lines have run together. */
static bool has_second_placement(const struct fen_text *fen) {
    struct span tail = span_between(span_end(fen->placement),
                                    span_end(fen->rest.size > 0 ? fen->rest : fen->fields));
    const size_t slashes = span_has(tail, '/') ? count_slashes(fen->placement) : 0;
    while (slashes > 0 && tail.size > 0) {
        const struct span word = cut_field(&tail);
        if (word.size == 0 || *word.at == '#' || *word.at == ';') {
            return false;
        }
        if (count_slashes(word) == slashes && !span_has(word, '.') && !span_is(word, "1/2-1/2")) {
            return true;
        }
    }
    return false;
}

bool read_fen(struct question_parser *parser, struct span text, keima_board *board,
              struct problem *problem) {
    const struct question *question = &parser->question;
    struct fen_text fen;
    budget_spend(parser->budget, text.size);
    if (!unwrap(parser, text, &fen, problem)) {
        return false;
    }
    if (fen.moves.size > 0) {
        return fail(problem, BAD_PARAMETER, "fen",
                    "The FEN is followed by the moves \"%s\", and this question plays none. "
                    "/%s/legal does, and answers with the FEN after them.",
                    excerpt_of(fen.moves).text, question->route->hexagonal ? "hex" : "square");
    }
    if (has_second_placement(&fen)) {
        return fail(problem, BAD_PARAMETER, "fen",
                    "A second FEN follows the first. Give one a line, and send a file with curl's "
                    "--data-binary, which keeps its line ends.");
    }
    if (!take_off_brackets(&fen.placement) && ends_like_pocket(fen.placement) &&
        !take_off_last_row(question, &fen.placement, problem)) {
        return false;
    }
    return read_placement(parser, fen.placement, board, problem);
}

/* The core reads what follows the fields too: it may be EPD's counters, or something to refuse. */
bool read_fen_of_game(struct question_parser *parser, struct span text, struct problem *problem) {
    struct question *question = &parser->question;
    struct fen_text fen;
    if (!unwrap(parser, text, &fen, problem)) {
        return false;
    }
    question->fen = fen.fields;
    question->fen_moves = fen.moves;
    question->variant = fen.variant;
    if (fen.rest.size > 0) {
        question->fen = span_between(fen.fields.at, span_end(fen.rest));
    }
    return true;
}
