/* What a drawing of an answer shows, whether in text or in SVG. */
#ifndef SCENE_H
#define SCENE_H

#include "render/words.h"
#include "schema/answer.h"

/* The field that is best shown on a board, or NO_FIELD. */
enum field spread_of(const struct answer *answer);

/* The files and ranks in view: a whole board, or what matters of the infinite one. */
struct frame {
    keima_cell first;
    int64_t files, ranks;
};

struct frame frame_of(const struct answer *answer);

/* UINT64_MAX when it is past every limit. */
uint64_t frame_area(struct frame frame);

enum mark {
    MARK_BLOCKED = 1 << 0,
    MARK_START = 1 << 1,
    MARK_TARGET = 1 << 2,
    MARK_STOP = 1 << 3,
    MARK_MEMBER = 1 << 4 /* of a set, such as the moves */
};

enum {
    NO_LABEL = -1
};

struct tile {
    keima_cell cell;
    int column, row; /* from the top left; a hexagon's rows are half a cell apart */
    keima_color color;
    unsigned marks;
    int64_t label; /* a distance, or a place in a walk or tour */
};

struct scene {
    const struct answer *answer;
    struct frame frame;
    bool hexagonal;
    int rows;
    keima_cells line;   /* the walk, the tour or the first of the paths */
    struct tile *tiles; /* in cell order */
    size_t tile_count;
    struct buffer memory;
};

/* The frame must be small. On failure the output buffer is failed, and there is nothing to free. */
bool scene_build(struct scene *scene, const struct answer *answer, struct buffer *out);
void scene_free(struct scene *scene);

/* Null if the cell is not in view. */
struct tile *scene_tile(const struct scene *scene, keima_cell cell);

/* A file's letter or number, and a rank's number, as the answer writes them. */
struct name scene_file_label(const struct scene *scene, int64_t file);
struct name scene_rank_label(const struct scene *scene, int64_t rank);

#endif
