/* Adding pieces: placements, in which none attacks another, and covers, which attack every cell. */
#include "questions/questions.h"
#include "render/words.h"

#include <inttypes.h>

#define FINITE_ONLY "Pieces are added only to a board that has an edge. Give one, such as board=8."
#define NOT_LAME "No piece may be lame here, since the added ones could block its jumps."
#define ALL_ALIKE                                                                                  \
    "In a cover, standing pieces must attack just as the added ones do, and none may be lame. To " \
    "stop attacks, use blocked."
#define MUST_BE_NARROW(cells)                                                                      \
    "A board of over " cells " cells must be narrow, with at most 524,288 cells and 48 MiB of "    \
    "unfinished ways. Use a smaller board."
#define ROOM(cells)                                                                                \
    .effort = MUST_BE_NARROW(cells),                                                               \
    .moves = "Only a board of at most " cells " cells does without it. Use a smaller board."
#define FEWER_THAN_THE_MOST                                                                        \
    "Use a smaller board, or keep number well below the most: finding a way is far easier than "   \
    "proving the most."
#define MORE_THAN_THE_FEWEST                                                                       \
    "Use a smaller board, or keep number well above the fewest: finding a way is far easier than " \
    "proving the fewest."
#define ADD_MOD "Add mod for its remainder."

/* All in which the handlers and the sentences of placements and covers differ. */
struct aim {
    keima_status (*find)(keima_solver *solver, int64_t number, uint64_t limit, uint64_t modulus,
                         unsigned flags, const keima_arrangements **found);
    enum field list;
    const char *verb, *best, *impossible;
};

static const struct aim placing = {keima_find_placements, FIELD_PLACEMENTS, "place", "most",
                                   "There is no placement: the pieces attack each other already."};
static const struct aim covering = {keima_find_covers, FIELD_COVERS, "cover the board with",
                                    "fewest", "There is no cover: some cell cannot be attacked."};

static const struct aim *aim_of(const struct question *question) {
    const struct question_kind *kind = question->route->kind;
    return kind == &cover_question || kind == &covers_question ? &covering : &placing;
}

/* The number of pieces to add. `width` counts the finished board, so the standing pieces come off
 * it. If they are too many already, it is a number for which no board has room. */
static int64_t number_wanted(const struct question *question) {
    if (!question_has(question, P_NUMBER)) {
        return KEIMA_BEST_NUMBER;
    }
    if (question->number != NUMBER_AS_WORD) {
        return question->number;
    }
    const int64_t lacking = question_number(question) - (int64_t)question->position.occupants.count;
    return lacking >= 0 ? lacking : KEIMA_MAX_SIDE;
}

static void set_number(struct answer *answer, int64_t number) {
    const bool is_overfull =
        answer->question->number == NUMBER_AS_WORD && number > question_number(answer->question);
    answer_set_number(answer, FIELD_NUMBER, is_overfull ? KEIMA_UNREACHABLE : number);
}

static keima_status solve_one(keima_solver *solver, const struct question *question,
                              struct answer *answer) {
    const uint64_t limit = answer_wants(answer, FIELD_ADDED) ? 1 : 0;
    const keima_arrangements *found;
    const keima_status status =
        aim_of(question)->find(solver, number_wanted(question), limit, 0, 0, &found);
    if (status == KEIMA_OK) {
        set_number(answer, found->number);
        answer_set(answer, FIELD_ADDED,
                   (struct value){.is_null = found->listed == 0, .cells = found->cells});
    }
    return status;
}

static keima_status solve_all(keima_solver *solver, const struct question *question,
                              struct answer *answer) {
    const enum field list = aim_of(question)->list;
    const bool lists = answer_wants(answer, list);
    const uint64_t limit = lists ? (uint64_t)question->limit : 0;
    const unsigned flags = answer_wants(answer, FIELD_WAYS) ? KEIMA_ARRANGE_COUNT : 0;
    const keima_arrangements *found;
    const keima_status status = aim_of(question)->find(solver, number_wanted(question), limit,
                                                       (uint64_t)question->mod, flags, &found);
    if (status == KEIMA_OK) {
        set_number(answer, found->number);
        answer_set_text(answer, FIELD_WAYS, found->count);
    }
    if (status == KEIMA_OK && lists) {
        answer_set_rows(answer, list, found->cells, found->listed,
                        found->listed == 0 ? 0 : (size_t)found->number);
    }
    return status;
}

/* Goes on from such as "There are 92 ways", with " to place 7 more queens". Not every name of a
 * piece takes a plain s. */
static void say_aim(struct buffer *out, const struct answer *answer) {
    const struct question *question = answer->question;
    const int64_t number = answer_number(answer, FIELD_NUMBER);
    const char *name = answer->mover->name;
    buffer_printf(out, " to %s %" PRId64 "%s %s", aim_of(question)->verb, number,
                  question->position.occupants.count > 0 ? " more" : "", name);
    if (number != 1) {
        buffer_add_text(out, strchr("sz", name[strlen(name) - 1]) != NULL ? "es" : "s");
    }
    if (!question_has(question, P_NUMBER)) {
        buffer_printf(out, ", which is the %s", aim_of(question)->best);
    }
    buffer_add_char(out, '.');
}

/* The sentence of an answer that has no number. */
static const char *why_impossible(const struct question *question) {
    return question_has(question, P_NUMBER)
               ? "There is no way: more pieces stand than the board has files."
               : aim_of(question)->impossible;
}

static void describe_one(struct buffer *out, const struct answer *answer) {
    if (answer->values[FIELD_NUMBER].is_null) {
        buffer_add_text(out, why_impossible(answer->question));
        return;
    }
    buffer_add_text(out, answer->values[FIELD_ADDED].is_null ? "There is no way" : "One way");
    say_aim(out, answer);
}

static void describe_all(struct buffer *out, const struct answer *answer) {
    const char *count = answer->values[FIELD_WAYS].text;
    if (answer->values[FIELD_NUMBER].is_null) {
        buffer_add_text(out, why_impossible(answer->question));
        return;
    }
    if (answer->question->mod != 0) {
        buffer_printf(out, "Modulo %" PRId64 ", there", answer->question->mod);
    } else {
        buffer_add_text(out, "There");
    }
    buffer_printf(out, strcmp(count, "1") == 0 ? " is %s way" : " are %s ways", count);
    say_aim(out, answer);
}

/* ---- Placements ---- */

const struct question_kind placement_question = {
    .name = "placement",
    .other_names = "place",
    .summary = "One way to add pieces so that none attacks another",
    .square_path = "/{piece}/placement",
    .hex_path = "/hex/{piece}-placement",
    .options = ONLY(P_NUMBER),
    .refuses = ONLY(P_SAFE),
    FIELDS(FIELD_NUMBER, FIELD_ADDED),
    .bare = FIELD_ADDED,
    .advice = {.less = FEWER_THAN_THE_MOST,
               ROOM("16,384"),
               .endless = FINITE_ONLY,
               .piece = NOT_LAME},
    .solve = solve_one,
    .describe = describe_one,
};

const struct question_kind placements_question = {
    .name = "placements",
    .other_names = "queens nqueens rooks bishops kings knights solutions",
    .summary = "All ways to add pieces so that none attacks another",
    .square_path = "/{piece}/placements",
    .hex_path = "/hex/{piece}-placements",
    .hex_example = "board=4",
    .options = ONLY(P_NUMBER) | ONLY(P_MOD) | ONLY(P_LIMIT),
    .refuses = ONLY(P_SAFE),
    FIELDS(FIELD_NUMBER, FIELD_WAYS, FIELD_PLACEMENTS),
    .bare = FIELD_WAYS,
    .advice =
        {.less =
             "The ways to place the most can be counted up to 16x16 for queens, and 24x24 for "
             "kings. Use a smaller or narrower board or fewer pieces, or ask for one placement.",
         ROOM("16,384"),
         .endless = FINITE_ONLY,
         .digits = ADD_MOD,
         .piece = NOT_LAME},
    .solve = solve_all,
    .describe = describe_all,
};

/* ---- Covers ---- */

const struct question_kind cover_question = {
    .name = "cover",
    .other_names = "dominate domination",
    .summary = "One way to add pieces that attack every empty cell",
    .square_path = "/{piece}/cover",
    .hex_path = "/hex/{piece}-cover",
    .hex_example = "board=4",
    .options = ONLY(P_NUMBER),
    .refuses = ONLY(P_SAFE),
    FIELDS(FIELD_NUMBER, FIELD_ADDED),
    .bare = FIELD_ADDED,
    .advice = {.less = "The fewest are within reach up to 13x13 for queens, and 11x11 for knights "
                       "and bishops. " MORE_THAN_THE_FEWEST,
               ROOM("8,192"),
               .endless = FINITE_ONLY,
               .piece = ALL_ALIKE},
    .solve = solve_one,
    .describe = describe_one,
};

const struct question_kind covers_question = {
    .name = "covers",
    .summary = "All ways to add pieces that attack every empty cell",
    .square_path = "/{piece}/covers",
    .hex_path = "/hex/{piece}-covers",
    .hex_example = "board=4",
    .options = ONLY(P_NUMBER) | ONLY(P_MOD) | ONLY(P_LIMIT),
    .refuses = ONLY(P_SAFE),
    FIELDS(FIELD_NUMBER, FIELD_WAYS, FIELD_COVERS),
    .bare = FIELD_WAYS,
    .advice = {.less = "The covers by the fewest can be counted up to 12x12 for queens, and 10x10 "
                       "for knights. Use a smaller or narrower board, or ask for one cover.",
               ROOM("8,192"),
               .endless = FINITE_ONLY,
               .digits = ADD_MOD,
               .piece = ALL_ALIKE},
    .solve = solve_all,
    .describe = describe_all,
};
