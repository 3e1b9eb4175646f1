#ifndef COMPLAIN_H
#define COMPLAIN_H

#include <stdbool.h>

/* Tells the operator, in one line on standard error, and returns false. */
__attribute__((format(printf, 1, 2))) bool complain(const char *format, ...);

#endif
