/* A shortcut for the lines that programs write: cells such as e4, 5,4 or 5 4, with one space, tab
 * or comma after each but the last. */
#ifndef PLAIN_LINE_H
#define PLAIN_LINE_H

#include "files/columns.h"
#include "parse/question_parser.h"

/* Whether each column is a cell, and numbers are file and rank. */
bool columns_allow_plain_lines(const struct columns *columns, const struct question *partial);

/* For such columns, does what columns_fill() and parse_question() would. False if the line is not
 * plain, or the parser has not read one like it just before: those two must read it then. */
bool parse_plain_line(struct question_parser *parser, const struct columns *columns,
                      struct span line);

#endif
