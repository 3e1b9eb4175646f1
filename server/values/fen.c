#include "values/fen.h"

#include "values/fen_text.h"

#include <inttypes.h>

enum {
    CHESS_SIDE = 8
};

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
    const struct span rest = span_after(placement, fault.offset);
    fail_for_fen(placement, fault, problem);
    if (fault.rank > 0 && rest.size > 0 && is_letter(*rest.at) &&
        !letter_is_known(question->position.letters, *rest.at)) {
        advise_on_letter(problem, *rest.at);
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

static bool unwrap(struct question_parser *parser, struct span text, struct fen_text *fen,
                   struct problem *problem) {
    budget_spend(parser->budget, text.size);
    return fen_unwrap(text, parameter_buffer(&parser->stores, P_FEN), fen, problem);
}

bool read_fen(struct question_parser *parser, struct span text, keima_board *board,
              struct problem *problem) {
    const struct question *question = &parser->question;
    struct fen_text fen;
    if (!unwrap(parser, text, &fen, problem)) {
        return false;
    }
    if (fen.moves.size > 0) {
        return fail(problem, BAD_PARAMETER, "fen",
                    "The FEN is followed by the moves \"%s\", and this question plays none. "
                    "/%s/legal does, and answers with the FEN after them.",
                    excerpt_of(fen.moves).text, question->route->hexagonal ? "hex" : "square");
    }
    if (!take_off_brackets(&fen.placement) && ends_like_pocket(fen.placement) &&
        !take_off_last_row(question, &fen.placement, problem)) {
        return false;
    }
    return read_placement(parser, fen.placement, board, problem);
}

/* The core has no use for EPD's operations, which end in ';'. But it must see anything else that
 * follows the fields, to refuse it. */
bool read_fen_of_game(struct question_parser *parser, struct span text, struct problem *problem) {
    struct question *question = &parser->question;
    struct fen_text fen;
    if (!unwrap(parser, text, &fen, problem)) {
        return false;
    }
    question->fen = fen.fields;
    question->fen_moves = fen.moves;
    if (fen.rest.size > 0 && !span_has(fen.rest, ';')) {
        question->fen = span_between(fen.fields.at, span_end(fen.rest));
    }
    return true;
}
