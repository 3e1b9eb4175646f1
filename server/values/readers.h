/* The readers of parameters' values, one for each type. Each takes text, puts the value in its
 * place in the question, and returns false after it has described a fault in the problem. */
#ifndef READERS_H
#define READERS_H

#include "drawings/grid.h"
#include "values/fen.h"
#include "values/question_parser.h"

/* ---- Values that stand alone: values.c ---- */

bool read_flag(struct span text, enum parameter parameter, bool *flag, struct problem *problem);
bool read_number(struct span text, enum parameter parameter, int64_t *number,
                 struct problem *problem);

/* Gives the place of the choice in its row. */
bool read_choice(struct span text, enum parameter parameter, unsigned *choice,
                 struct problem *problem);

/* Applies board, and then width and height, to the route's standard board. */
bool read_board(const struct arguments *arguments, keima_board *board, struct problem *problem);

/* Whether the text is written like a board or a side, on squares or on hexagons. */
bool could_be_board(struct span text);

static inline bool is_exact(int64_t number) {
    return number >= -KEIMA_MAX_SIDE && number <= KEIMA_MAX_SIDE;
}

/* For a number past 10^15. */
bool fail_for_size(struct problem *problem, enum parameter parameter, const char *what);

/* ---- How pieces move: moves.c ---- */

bool read_betza(struct question_parser *parser, struct span text, struct problem *problem);

/* For leap or jumps. */
bool read_vectors(struct question_parser *parser, const struct argument *argument,
                  enum parameter parameter, struct problem *problem);

/* Fails if the moves are given in two ways, or the route's piece has none on this board. */
bool check_mover(const struct question *question, struct problem *problem);

/* The letters of fairy pieces: A:archbishop,C:RN. Fails on a letter that comes twice, and on moves
 * that this board does not have. */
bool read_letters(struct question_parser *parser, struct span text, struct problem *problem);

/* For a query whose body may yet define letters: all that could be, with no moves. */
keima_letters letters_to_come(bool is_drawn);

/* ---- Cells, and lists of cells, pieces and shapes: cells.c ---- */

/* The parameter's cell comes by its own name, or as an x and a y. */
bool read_cell(const struct arguments *arguments, enum parameter parameter,
               struct question *question, struct problem *problem);

bool read_cells(struct question_parser *parser, struct span text, enum parameter parameter,
                struct problem *problem);

/* Adds to a buffer of keima_occupant. */
bool read_pieces(struct question_parser *parser, struct span text, struct buffer *occupants,
                 struct problem *problem);

/* Fails if the notation cannot name the cells of the board. */
bool check_notation(const struct question *question, struct problem *problem);

/* Adds to a set the cells that its coordinates stand for. */
parameter_set with_their_cells(parameter_set set, const struct route *route);

/* Describes the scanner's fault in the given text. The parameter may be NO_PARAMETER. */
bool fail_to_scan(const struct scanner *scanner, struct span text, enum parameter parameter,
                  const struct route *route, struct problem *problem);

/* Arrows and circles for a picture, as PGN's %cal and %csl comments write them: Ge2e4,Rd5. */
bool read_shapes(struct question_parser *parser, struct span text, struct problem *problem);

/* ---- The board and what stands on it: setup.c ---- */

/* Sets the question's board and occupants, and any cells that a drawing marks. */
bool read_setup(struct question_parser *parser, const struct arguments *arguments,
                struct problem *problem);

/* Once the stops parameter is read, puts the drawn stops after it. */
bool add_drawn_stops(struct question_parser *parser, struct problem *problem);

#endif
