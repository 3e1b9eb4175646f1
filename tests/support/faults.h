#ifndef TESTS_FAULTS_H
#define TESTS_FAULTS_H

#include "keima.h"

/* Asks a question once for each allocation it makes, failing that one. Each run must give
 * KEIMA_NO_MEMORY, then succeed when asked again, and leave nothing allocated. */
void fail_each_allocation(keima_position position, keima_status (*ask)(keima_solver *));

#endif
