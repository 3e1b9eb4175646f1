/* The letters of fairy pieces: A:archbishop,C:RN. */
#ifndef LETTERS_H
#define LETTERS_H

#include "values/question_parser.h"

bool read_letters(struct question_parser *parser, struct span text, struct problem *problem);

/* For a query whose body may yet define letters: all that could be, with no moves. */
keima_letters letters_to_come(bool is_drawn);

#endif
