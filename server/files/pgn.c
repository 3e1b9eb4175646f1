/* A body in PGN. The core finds where each game ends, and the whole game is then its question's
 * `play`. */
#include "files/body.h"

enum {
    STEPS_PER_BYTE = 2
};

static enum next next_game(struct batch_reader *reader, struct span *text,
                           struct problem *problem) {
    struct pgn_batch *batch = (struct pgn_batch *)reader;
    struct span rest = span_between(span_end(batch->text), span_end(reader->body));
    keima_fault fault;
    if (rest.size == 0) {
        return NEXT_END;
    }
    const keima_status status = keima_parse_pgn(rest.at, rest.size, &batch->game, &fault);
    *text = batch->text = (struct span){rest.at, batch->game.size};
    if (status != KEIMA_OK) {
        rest = span_after(rest, fault.offset);
        fail(problem, BAD_BODY, NULL, "Cannot read the PGN at \"%s\": %s.",
             excerpt_of(span_cut_line(&rest)).text, fault.reason);
        problem->at = span_end(*text);
        return NEXT_FAULT;
    }
    return budget_pay(reader->parser->budget, text->size * STEPS_PER_BYTE, NULL, problem)
               ? NEXT_QUESTION
               : NEXT_FAULT;
}

static bool parse_game(struct batch_reader *reader, struct span text, struct problem *problem) {
    const keima_text fen = ((struct pgn_batch *)reader)->game.fen;
    reader->arguments->given = 0;
    return arguments_give(reader->arguments, P_PLAY, text, problem) &&
           (fen.size == 0 ||
            arguments_give(reader->arguments, P_FEN, (struct span){fen.at, fen.size}, problem)) &&
           parse_question(reader->parser, reader->arguments, problem);
}

/* The line is that of the move or tag at fault, or else the game's first. */
static void locate_game(const struct batch_reader *reader, struct problem *problem) {
    const struct pgn_batch *batch = (const struct pgn_batch *)reader;
    const bool is_in_game = (uintptr_t)problem->at - (uintptr_t)batch->text.at <= batch->text.size;
    const char *at = is_in_game ? problem->at : span_trim_start(batch->text).at;
    problem->line = batch_line_at(reader, at);
}

bool pgn_batch_open(struct pgn_batch *batch, struct problem *problem) {
    const struct route *route = batch->reader.arguments->route;
    batch->reader.next = next_game;
    batch->reader.parse = parse_game;
    batch->reader.locate = locate_game;
    batch->text.at = batch->reader.body.at;
    struct span read;
    parameter_set layout = set_on_topic(arguments_given(batch->reader.arguments), TOPIC_FILE);
    if (arguments_get(batch->reader.arguments, P_READ, &read) && span_is(read, "play")) {
        layout ^= ONLY(P_READ);
    }
    if (layout != 0 && set_has(route->parameters, P_PLAY)) {
        const char *name = parameter_name(set_first(layout));
        return fail(problem, BAD_PARAMETER, name,
                    "The body is a PGN, in which each game is a question. Leave out %s.", name);
    }
    return set_has(route->parameters, P_PLAY) ||
           fail(problem, BAD_BODY, NULL,
                "The body is a PGN, and this question plays no games. Send it to /%s/legal, which "
                "with field=fen gives the position after each game.",
                route->hexagonal ? "hex" : "square");
}
