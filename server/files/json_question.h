/* A question in JSON. jansson is given one at a time, and only after its size is known, because a
 * tree can take 77 times the memory of its text. */
#ifndef JSON_QUESTION_H
#define JSON_QUESTION_H

#include "parse/arguments.h"

/* Gives the members of a text that is one object to the arguments, spelled as in a query. */
bool json_question_read(struct span text, struct arguments *arguments, struct problem *problem);

/* The object that the text begins with, judged by its brackets alone; all of it if that is none. */
struct span json_cut_object(struct span *rest);

/* Fails unless only blanks are left. */
bool json_expect_end(struct span rest, struct problem *problem);

#endif
