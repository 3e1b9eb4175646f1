/* Arrows and circles for a picture, as PGN's %cal and %csl comments write them: Ge2e4,Rd5. */
#ifndef SHAPES_H
#define SHAPES_H

#include "values/question_parser.h"

bool read_shapes(struct question_parser *parser, struct span text, struct problem *problem);

#endif
