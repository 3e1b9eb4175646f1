/* What people call the parameters. A file's headings may use these names, and an error about an
 * unknown parameter leads from them to the right one. */
#ifndef NAMES_H
#define NAMES_H

#include "schema/question.h"

/* A name in lower case, without its spaces, _ and -. The end of a long one is cut off. */
struct plain_name {
    char text[64];
    size_t size;
};

struct plain_name plain_name_of(struct span name);

struct heading {
    enum parameter meaning; /* P_X and P_Y stand for the coordinates of any cell */
    enum parameter owner;   /* of a coordinate: P_FROM or P_TO, if the heading says which */
    bool is_row, is_xy;     /* the coordinate is called row; it is called x or y */
    bool is_label;          /* such as id: its column is only for people */
};

/* The meaning is NO_PARAMETER for a label, and for a name that this route has no use for. Where
 * cells are numbered from zero, x0 is the start's and x1 the target's. */
struct heading heading_read(struct span name, const struct route *route, bool counts_from_zero);

/* The next run of letters and digits; empty at the end. In camelCase, each hump is one. */
struct span cut_name_word(struct span *rest);

/* What a name in a query was likely meant to be: going by the table, or else by the nearest
 * spelling. NO_PARAMETER if none is near. */
enum parameter parameter_likely(struct span name, const struct route *route);

/* The list has a space between its words, and may be null. */
bool is_listed(struct span word, const char *list);

#endif
