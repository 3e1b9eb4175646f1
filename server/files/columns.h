/* What each line of a batch holds. */
#ifndef COLUMNS_H
#define COLUMNS_H

#include "values/question_parser.h"

#define CELL_SEQUENCES (ONLY(P_STOPS) | ONLY(P_CELLS))

#define SIDES (ONLY(P_WIDTH) | ONLY(P_HEIGHT))

/* Each of these takes the rest of its line. */
#define LINE_TAILS (CELL_SEQUENCES | ONLY(P_PLAY) | ONLY(P_FEN))

struct columns {
    parameter_set set;
    size_t count;
    size_t required; /* a line may end after so many */
    enum parameter order[PARAMETER_COUNT];
    bool single_numbers; /* a cell is one number */
};

void columns_add(struct columns *columns, enum parameter column);

/* Takes the columns parameter, or else what a line holds by default and the query does not give. */
bool columns_choose(struct columns *columns, const struct arguments *query,
                    const struct question *partial, struct problem *problem);

/* Replaces the arguments by one line's values. */
bool columns_fill(const struct columns *columns, struct span line, struct arguments *arguments,
                  struct problem *problem);

/* The names in order, between commas. */
struct name_list columns_list(const struct columns *columns);

/* Whether the parameter is one text, but of several entries. */
static inline bool is_word_list(enum parameter parameter) {
    return parameter == P_PLAY || parameter == P_SHAPES;
}

/* The parameters that a file can hold as one cell or one word. */
parameter_set single_values(parameter_set set);

/* Scans such a value and gives it to the arguments. */
enum scan scan_argument(struct scanner *scanner, enum parameter parameter,
                        struct arguments *arguments);

/* Passes one entry of a list. */
enum scan scan_entry(struct scanner *scanner, enum parameter list);

/* Whether the text is written like a value of the parameter. It goes by the parameter's type, and
 * does not ask whether a cell is on the board or a move is legal. */
bool could_be_value(struct span text, enum parameter parameter, const struct question *question);

/* Plain lines are those that programs write: cells such as e4, 5,4 or 5 4, with one space, tab or
 * comma after each but the last. They have a shortcut. */

/* Whether each column is a cell, and numbers are file and rank. */
bool columns_allow_plain_lines(const struct columns *columns, const struct question *partial);

/* For such columns, does what columns_fill() and parse_question() would. False if the line is not
 * plain, or the parser has not read one like it just before: those two must read it then.
 * Its last number is read fast by looking on as far as text_end, so the line must end there or at
 * a line end. */
bool parse_plain_line(struct question_parser *parser, const struct columns *columns,
                      struct span line, const char *text_end);

#endif
