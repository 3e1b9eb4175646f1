#include "render/svg.h"

#include <math.h>
#include <stdarg.h>
#include <sys/param.h>

enum {
    HEX_RADIUS = 24,
    HEX_APOTHEM = 21, /* the radius times sin 60 degrees */
    USUAL_BYTES_PER_CELL = 150,
    BORDER = 22,
    LABEL_SIZE = 12,
    LABEL_GAP = 6,
    /* A picture's natural size keeps the numbers in its cells legible. */
    USUAL_PIXELS = 480,
    LEAST_PIXELS_PER_CELL = 20,
    MOST_NATURAL_PIXELS = 32767 /* librsvg, and all else that draws with cairo, refuses more */
};

static const struct {
    struct spot pitch; /* from one column or row to the next */
    struct spot reach; /* from a cell's centre to its farthest point */
} lattices[] = {
    [MESH_SQUARES] = {{CELL_SIZE, CELL_SIZE}, {CELL_SIZE / 2, CELL_SIZE / 2}},
    [MESH_UPRIGHT_FILES] = {{HEX_RADIUS * 3 / 2, HEX_APOTHEM}, {HEX_RADIUS, HEX_APOTHEM}},
    [MESH_LEVEL_RANKS] = {{HEX_APOTHEM, HEX_RADIUS * 3 / 2}, {HEX_APOTHEM, HEX_RADIUS}},
};

static void put_tenths(struct buffer *out, double number) {
    const long tenths = lrint(fabs(number) * 10);
    if (number < 0 && tenths > 0) {
        buffer_add_char(out, '-');
    }
    buffer_add_number(out, tenths / 10);
    if (tenths % 10 != 0) {
        buffer_add(out, (char[]){'.', (char)('0' + tenths % 10)}, 2);
    }
}

void svg_put(const struct picture *picture, const char *format, ...) {
    struct buffer *out = picture->out;
    va_list arguments;
    va_start(arguments, format);
    for (const char *hole; (hole = strchr(format, '%')) != NULL;) {
        buffer_add(out, format, (size_t)(hole - format));
        format = hole + 2;
        if (hole[1] == 'd') {
            buffer_add_number(out, va_arg(arguments, int));
        } else if (hole[1] == 's') {
            buffer_add_text(out, va_arg(arguments, const char *));
        } else {
            put_tenths(out, va_arg(arguments, double));
            format = hole + strlen("%.1f");
        }
    }
    buffer_add_text(out, format);
    va_end(arguments);
}

/* For the elements that every cell has: inlined, it copies a name of known length. */
static inline __attribute__((always_inline)) void add_attribute(struct buffer *out,
                                                                const char *name, int value) {
    const size_t length = strlen(name);
    char *at = buffer_room(out, length + NUMBER_ROOM + strlen(" =\"\""));
    if (at != NULL) {
        *at++ = ' ';
        memcpy(at, name, length + 1);
        at += length;
        *at++ = '=';
        *at++ = '"';
        at = put_number(at, value);
        *at++ = '"';
        buffer_keep(out, at);
    }
}

static struct spot spot_at(const struct view *view, struct place place) {
    const struct spot pitch = lattices[view->mesh].pitch;
    return (struct spot){place.column * pitch.x, place.row * pitch.y};
}

struct spot svg_centre(const struct picture *picture, const struct shown_cell *shown) {
    return spot_at(&picture->scene->view, shown->place);
}

struct spot svg_centre_of_cell(const struct picture *picture, keima_cell cell) {
    return svg_centre(picture, view_find(&picture->scene->view, cell));
}

static struct spot far_corner(const struct view *view) {
    return spot_at(view, (struct place){view->columns - 1, view->rows - 1});
}

struct spot svg_far_corner(const struct picture *picture) {
    return far_corner(&picture->scene->view);
}

/* Enough for the bold digits of the broadest common fonts. */
static int text_width(int characters, int size) {
    return characters * size * 7 / 10;
}

int svg_fitting_size(size_t characters, int size, int width) {
    return MIN(size, width * 10 / text_width((int)characters, 10));
}

/* Placed by its baseline, since not every viewer can centre text vertically. */
void svg_write(const struct picture *picture, struct spot at, const char *text, int size) {
    struct buffer *out = picture->out;
    buffer_add_text(out, "<text");
    add_attribute(out, "x", at.x);
    add_attribute(out, "y", at.y + (size * 7 + 10) / 20);
    add_attribute(out, "font-size", size);
    buffer_add_char(out, '>');
    buffer_add_text(out, text);
    buffer_add_text(out, "</text>");
}

struct box {
    int left, top, width, height;
};

static struct box box_of(const struct view *view) {
    const struct spot last = far_corner(view);
    struct spot edge = lattices[view->mesh].reach;
    int overhang = 0;
    if (view->question->coordinates) {
        const int rank_width = text_width(view_rank_label_length(view), LABEL_SIZE);
        edge = (struct spot){edge.x + BORDER, edge.y + BORDER};
        if (view->mesh == MESH_SQUARES) {
            overhang = MAX(0, rank_width + 2 * LABEL_GAP - BORDER);
        }
    }
    return (struct box){-edge.x - overhang, -edge.y, last.x + 2 * edge.x + overhang,
                        last.y + 2 * edge.y};
}

static double scale_of(const struct view *view, struct box box) {
    if (view->question->pixels > 0) {
        return (double)view->question->pixels / box.width;
    }
    const double side = MAX(box.width, box.height);
    const double legible = side * LEAST_PIXELS_PER_CELL / CELL_SIZE;
    return fmin(fmax(USUAL_PIXELS, legible), MOST_NATURAL_PIXELS) / side;
}

struct picture svg_open(struct buffer *out, const struct scene *scene) {
    const struct box box = box_of(&scene->view);
    const struct picture picture = {out, scene, scale_of(&scene->view, box)};
    buffer_room(out, scene->view.count * USUAL_BYTES_PER_CELL);
    svg_put(&picture,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"keima\" viewBox=\"%d %d %d %d\" "
            "width=\"%d\" height=\"%d\" role=\"img\" font-family=\"sans-serif\" "
            "text-anchor=\"middle\">\n",
            box.left, box.top, box.width, box.height,
            (int)lrint(fmax(1, box.width * picture.pixels_per_unit)),
            (int)lrint(fmax(1, box.height * picture.pixels_per_unit)));
    return picture;
}

static void open_square(struct buffer *out, struct spot at, const char *class, int inset) {
    static const char *const sizes[MOST_INSET + 1] = {" width=\"40\" height=\"40\"",
                                                      " width=\"38\" height=\"38\"",
                                                      " width=\"36\" height=\"36\""};
    buffer_add_text(out, "<rect class=\"");
    buffer_add_text(out, class);
    buffer_add_char(out, '"');
    add_attribute(out, "x", at.x - CELL_SIZE / 2 + inset);
    add_attribute(out, "y", at.y - CELL_SIZE / 2 + inset);
    buffer_add_text(out, sizes[inset]);
}

void svg_open_shape(const struct picture *picture, const struct shown_cell *shown,
                    const char *class, int inset) {
    /* From the centre. */
    static const char *const hexagons[][MOST_INSET + 1] = {
        [MESH_UPRIGHT_FILES] = {"m-24 0 12-21h24l12 21-12 21h-24z",
                                "m-23 0 11.5-20h23l11.5 20-11.5 20h-23z",
                                "m-22 0 11-19h22l11 19-11 19h-22z"},
        [MESH_LEVEL_RANKS] = {"m0-24 21 12v24l-21 12-21-12v-24z",
                              "m0-23 20 11.5v23l-20 11.5-20-11.5v-23z",
                              "m0-22 19 11v22l-19 11-19-11v-22z"},
    };
    const enum mesh mesh = picture->scene->view.mesh;
    const struct spot at = svg_centre(picture, shown);
    if (mesh == MESH_SQUARES) {
        open_square(picture->out, at, class, inset);
    } else {
        svg_put(picture, "<path class=\"%s\" d=\"M%d %d%s\"", class, at.x, at.y,
                hexagons[mesh][inset]);
    }
}

/* Stripes, since any plain tint passes for one more colour of the board. */
void svg_draw_hatching(const struct picture *picture, const struct shown_cell *shown,
                       const char *class) {
    static const char *const stripes[] = {
        [MESH_SQUARES] = "m-8-20h3l-15 15v-3zm13 0h3l-28 28v-3zm13 0h2v2l-38 38h-2v-2z"
                         "m2 12v3l-25 25h-3zm0 13v3l-12 12h-3z",
        [MESH_UPRIGHT_FILES] = "m-7-21h3l-18 25-1-2zm12 0h3l-25 34-1-2zm9 4 1 2-26 36h-1l-1-1z"
                               "m5 9 1 2-20 27h-3zm3 11-10 18h-2z",
        [MESH_LEVEL_RANKS] = "m-21-7v3l25-18-2-1zm0 12v3l34-25-2-1zm4 9 2 1 36-26v-1l-1-1z"
                             "m9 5 2 1 27-20v-3zm11 3 18-10v-2z",
    };
    const struct spot at = svg_centre(picture, shown);
    svg_put(picture, "<path class=\"%s\" fill=\"" WALL "\" opacity=\".6\" d=\"M%d %d%s\"/>\n",
            class, at.x, at.y, stripes[picture->scene->view.mesh]);
}

void svg_open_circle(const struct picture *picture, struct spot at, int radius) {
    buffer_add_text(picture->out, "<circle");
    add_attribute(picture->out, "cx", at.x);
    add_attribute(picture->out, "cy", at.y);
    add_attribute(picture->out, "r", radius);
}

static void draw_cells(const struct picture *picture) {
    static const char *const looks[][2] = {[KEIMA_DARK] = {"cell dark", " fill=\"#b98d63\""},
                                           [KEIMA_MID] = {"cell mid", " fill=\"#d6b78f\""},
                                           [KEIMA_LIGHT] = {"cell light", " fill=\"#f1e0c0\""}};
    const struct view *view = &picture->scene->view;
    /* Either hides the hairlines that smoothing leaves between neighbours. */
    if (view->mesh == MESH_SQUARES) {
        buffer_add_text(picture->out, "<g shape-rendering=\"crispEdges\">\n");
    } else {
        buffer_add_text(picture->out, "<g stroke=\"#9c7650\" stroke-width=\".6\">\n");
    }
    for (size_t i = 0; i < view->count; i++) {
        const struct shown_cell *shown = &view->cells[i];
        svg_open_shape(picture, shown, looks[shown->color][0], 0);
        buffer_add_text(picture->out, looks[shown->color][1]);
        buffer_add_text(picture->out, " data-cell=\"");
        say_cell(picture->out, view->spelling, shown->cell);
        buffer_add_text(picture->out, "\"/>\n");
    }
    buffer_add_text(picture->out, "</g>\n");
}

/* Three quarters of the way to where the next cell would be; long numbers move farther out. */
static struct spot label_spot(const struct picture *picture, const struct shown_cell *shown,
                              const struct axis_label *label) {
    const struct view *view = &picture->scene->view;
    const struct spot at = svg_centre(picture, shown);
    const struct spot step = spot_at(view, label->step);
    if (view->mesh == MESH_SQUARES && !label->is_file) {
        const int width = text_width((int)strlen(label->name.text), LABEL_SIZE);
        return (struct spot){at.x - (CELL_SIZE + width) / 2 - LABEL_GAP, at.y};
    }
    return (struct spot){at.x + step.x * 3 / 4, at.y + step.y * 3 / 4};
}

static void draw_coordinates(const struct picture *picture) {
    const struct view *view = &picture->scene->view;
    const int files_per_label =
        text_width(view_file_label_length(view), LABEL_SIZE) / CELL_SIZE + 1;
    buffer_add_text(picture->out, "<g class=\"coordinates\" fill=\"#5b5148\">\n");
    for (size_t i = 0; i < view->count; i++) {
        const struct shown_cell *shown = &view->cells[i];
        struct axis_label labels[MOST_AXIS_LABELS];
        const size_t count = view_axis_labels(view, shown, labels);
        for (const struct axis_label *label = labels; label < labels + count; label++) {
            if (!label->is_file || shown->place.column % files_per_label == files_per_label / 2) {
                svg_write(picture, label_spot(picture, shown, label), label->name.text, LABEL_SIZE);
                buffer_add_char(picture->out, '\n');
            }
        }
    }
    buffer_add_text(picture->out, "</g>\n");
}

void svg_draw_board(const struct picture *picture) {
    const struct view *view = &picture->scene->view;
    if (view->question->coordinates) {
        const struct box box = box_of(view);
        svg_put(picture,
                "<rect class=\"background\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"8\" "
                "fill=\"#fbf8f2\"/>\n",
                box.left, box.top, box.width, box.height);
        draw_coordinates(picture);
    }
    draw_cells(picture);
}
