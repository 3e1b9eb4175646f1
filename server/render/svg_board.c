#include "render/svg_board.h"

enum {
    HEX_RADIUS = 24,
    HEX_HALF_HEIGHT = 21, /* the radius times sin 60 degrees */
    BORDER = 30,
    LABEL_SIZE = 14,
    /* A picture's natural size keeps the numbers in its cells legible. */
    USUAL_PIXELS = 480,
    LEAST_PIXELS_PER_CELL = 20
};

struct box {
    int left, top, width, height;
};

static struct spot spot_at(const struct scene *scene, int column, int row) {
    return scene->hexagonal ? (struct spot){column * HEX_RADIUS * 3 / 2, row * HEX_HALF_HEIGHT}
                            : (struct spot){column * CELL_SIZE, row * CELL_SIZE};
}

struct spot svg_centre(const struct scene *scene, const struct tile *tile) {
    return spot_at(scene, tile->column, tile->row);
}

static int text_width(const char *text, int size) {
    return (int)strlen(text) * size * 2 / 3;
}

static int widest_label(const struct scene *scene, int64_t first, int64_t count) {
    int low = text_width(scene_rank_label(scene, first).text, LABEL_SIZE);
    int high = text_width(scene_rank_label(scene, first + count - 1).text, LABEL_SIZE);
    return low > high ? low : high;
}

static struct box box_of(const struct scene *scene) {
    const struct spot last = spot_at(scene, (int)scene->frame.files - 1, scene->rows - 1);
    const int edge = CELL_SIZE / 2 + BORDER;
    const int overhang =
        widest_label(scene, scene->frame.first.rank, scene->frame.ranks) + LABEL_SIZE - BORDER;
    const int left = edge + (overhang > 0 ? overhang : 0);
    return (struct box){-left, -edge, last.x + left + edge, last.y + 2 * edge};
}

void svg_open(struct buffer *out, const struct scene *scene) {
    const struct box box = box_of(scene);
    const int longest = box.width > box.height ? box.width : box.height;
    const int legible = longest * LEAST_PIXELS_PER_CELL / CELL_SIZE;
    const int64_t pixels = legible > USUAL_PIXELS ? legible : USUAL_PIXELS;
    buffer_printf(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"%d %d %d %d\" width=\"%d\" "
                  "height=\"%d\" role=\"img\" font-family=\"sans-serif\" text-anchor=\"middle\">\n",
                  box.left, box.top, box.width, box.height, (int)(box.width * pixels / longest),
                  (int)(box.height * pixels / longest));
}

void svg_open_shape(struct buffer *out, const struct scene *scene, const struct tile *tile,
                    int inset) {
    const struct spot at = svg_centre(scene, tile);
    if (scene->hexagonal) {
        const int half = (HEX_RADIUS - inset) / 2;
        const int rise = HEX_HALF_HEIGHT - inset;
        buffer_printf(out, "<path d=\"M%d %dl%d %dh%dl%d %d %d %dh%dz\"", at.x - 2 * half, at.y,
                      half, -rise, 2 * half, half, rise, -half, rise, -2 * half);
    } else {
        const int half = CELL_SIZE / 2 - inset;
        buffer_printf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"", at.x - half,
                      at.y - half, 2 * half, 2 * half);
    }
}

void svg_write(struct buffer *out, struct spot at, const char *text, int size, int width) {
    if (text_width(text, size) > width) {
        size = size * width / text_width(text, size);
    }
    /* Placed by its baseline, since not every viewer can centre text vertically. */
    buffer_printf(out, "<text x=\"%d\" y=\"%d\" font-size=\"%d\">%s</text>\n", at.x,
                  at.y + (size * 7 + 10) / 20, size, text);
}

static void draw_coordinates(struct buffer *out, const struct scene *scene) {
    const struct frame frame = scene->frame;
    const int file_width = widest_label(scene, frame.first.file, frame.files);
    const int rank_width = widest_label(scene, frame.first.rank, frame.ranks);
    const int files_per_label = file_width / CELL_SIZE + 1;
    int64_t labelled_rank = frame.first.rank - 1;
    buffer_add_text(out, "<g fill=\"#5b5148\">\n");
    for (size_t i = 0; i < scene->tile_count; i++) {
        const struct tile *tile = &scene->tiles[i];
        const struct spot at = svg_centre(scene, tile);
        if (tile->cell.rank == frame.first.rank &&
            tile->column % files_per_label == files_per_label / 2) {
            svg_write(out, (struct spot){at.x, at.y + CELL_SIZE / 2 + LABEL_SIZE},
                      scene_file_label(scene, tile->cell.file).text, LABEL_SIZE, file_width);
        }
        /* Beside the first cell of each rank. A hexagon's ranks rise toward the left. */
        if (tile->cell.rank > labelled_rank) {
            labelled_rank = tile->cell.rank;
            struct spot beside = scene->hexagonal
                                     ? (struct spot){at.x - 28, at.y - 17}
                                     : (struct spot){at.x - (CELL_SIZE + rank_width) / 2 - 7, at.y};
            svg_write(out, beside, scene_rank_label(scene, labelled_rank).text, LABEL_SIZE,
                      rank_width);
        }
    }
    buffer_add_text(out, "</g>\n");
}

void svg_draw_board(struct buffer *out, const struct scene *scene) {
    static const char *const fills[] = {
        [KEIMA_DARK] = "#b98d63", [KEIMA_MID] = "#d6b78f", [KEIMA_LIGHT] = "#f1e0c0"};
    const struct box box = box_of(scene);
    buffer_printf(
        out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"8\" fill=\"#fbf8f2\"/>\n",
        box.left, box.top, box.width, box.height);
    for (size_t i = 0; i < scene->tile_count; i++) {
        const struct tile *tile = &scene->tiles[i];
        svg_open_shape(out, scene, tile, 0);
        buffer_printf(out, " fill=\"%s\" data-cell=\"", fills[tile->color]);
        say_cell(out, scene->answer->question, tile->cell);
        buffer_add_text(out, "\"/>\n");
    }
    draw_coordinates(out, scene);
}
