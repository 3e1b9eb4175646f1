/* What the callers share. Each includes its own release's header first. */
#ifndef OLD_CALLER_H
#define OLD_CALLER_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect(condition, #condition, __LINE__)

static void expect(bool holds, const char *condition, int line) {
    if (!holds) {
        fprintf(stderr, "line %d of a program for %s expects %s\n", line, KEIMA_VERSION, condition);
        exit(EXIT_FAILURE);
    }
}

static bool is_cell(keima_cell cell, int64_t file, int64_t rank) {
    return cell.file == file && cell.rank == rank;
}

/* Rubbish follows the struct, so that a library that reads past its size goes wrong. */
static keima_status place(keima_solver *solver, keima_position position) {
    struct {
        keima_position position;
        unsigned char rubbish[256];
    } padded;
    memset(&padded, 0xA5, sizeof padded);
    position.size = sizeof position;
    padded.position = position;
    return keima_place(solver, &padded.position);
}

#endif
