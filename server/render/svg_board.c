/* A diagram's size, cells, coordinates and pieces, and the means to write its elements. */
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
    const struct spot last = spot_at(view, (struct place){view->columns - 1, view->rows - 1});
    struct spot edge = lattices[view->mesh].reach;
    int overhang = 0;
    if (view->question->coordinates) {
        const int rank_width = text_width(view->rank_label_length, LABEL_SIZE);
        edge = (struct spot){edge.x + BORDER, edge.y + BORDER};
        if (view->mesh == MESH_SQUARES) {
            overhang = MAX(0, rank_width + 2 * LABEL_GAP - BORDER);
        }
    }
    return (struct box){-edge.x - overhang, -edge.y, last.x + 2 * edge.x + overhang,
                        last.y + 2 * edge.y};
}

struct picture svg_open(struct buffer *out, const struct scene *scene) {
    const struct box box = box_of(&scene->view);
    const int64_t pixels = scene->view.question->pixels;
    const double side = MAX(box.width, box.height);
    const double legible = side * LEAST_PIXELS_PER_CELL / CELL_SIZE;
    const double natural = fmin(fmax(USUAL_PIXELS, legible), MOST_NATURAL_PIXELS) / side;
    const struct picture picture = {out, scene, pixels > 0 ? (double)pixels / box.width : natural};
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

void svg_open_shape(const struct picture *picture, const struct shown_cell *shown,
                    const char *class, int inset) {
    static const char *const squares[MOST_INSET + 1] = {" width=\"40\" height=\"40\"",
                                                        " width=\"38\" height=\"38\"",
                                                        " width=\"36\" height=\"36\""};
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
        struct buffer *out = picture->out;
        buffer_add_text(out, "<rect class=\"");
        buffer_add_text(out, class);
        buffer_add_char(out, '"');
        add_attribute(out, "x", at.x - CELL_SIZE / 2 + inset);
        add_attribute(out, "y", at.y - CELL_SIZE / 2 + inset);
        buffer_add_text(out, squares[inset]);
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
    const int files_per_label = text_width(view->file_label_length, LABEL_SIZE) / CELL_SIZE + 1;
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

/* Each is centred in a square of CELL_SIZE: a closed outline, then the lines inside it. */
static const struct {
    const char *outline, *detail;
} figures[] = {
    [KEIMA_KING] =
        {"M-8.5 7C-19-2-11-11-3.5-5.5Q-3.5-8-1.4-9v-2.5H-4.5v-2.8h3.1V-17h2.8v2.7h3.1v2.8H1.4"
         "V-9Q3.5-8 3.5-5.5C11-11 19-2 8.5 7L8 9.5 9.5 12q2.5 0 2.5 4h-24q0-4 2.5-4L-8 9.5z",
         "M-3.5-5Q0-2 0 5.5 0-2 3.5-5M-7.5 7Q0 4.5 7.5 7M-8.5 12h17"},
    [KEIMA_QUEEN] = {"M-8.5 7-13.5-7.5a2 2 0 1 1 1.2-.5L-7-1-7-11.5a2 2 0 1 1 1.2-.2L-2.5-2-.6-13"
                     "a2 2 0 1 1 1.2 0L2.5-2 5.8-11.7a2 2 0 1 1 1.2.2V-1l5.3-7a2 2 0 1 1 1.2.5"
                     "L8.5 7 8 9.5 9.5 12q2.5 0 2.5 4h-24q0-4 2.5-4L-8 9.5z",
                     "M-7.5 7Q0 4.5 7.5 7M-8.5 12h17"},
    [KEIMA_ROOK] =
        {"M-10-14h4.5v3.5h3V-14h5v3.5h3V-14H10v7l-3.5 3 1 12.5L10 12q2.5 0 2.5 4h-25q0-4 2.5-4"
         "l2.5-3.5 1-12.5L-10-7z",
         "M-5.5-4h11M-6.5 8.5h13M-9 12H9"},
    [KEIMA_BISHOP] =
        {"M-1.2-12.5a2.4 2.4 0 1 1 2.4 0C9-6 10 0 5 4h1a1.5 1.5 0 0 1 0 3H4q1 4 5 5 3 0 3 4"
         "h-24q0-4 3-4 4-1 5-5h-2a1.5 1.5 0 0 1 0-3h1C-10 0-9-6-1.2-12.5z",
         "M0-1.5l3.5-6M-4 4h8M-3.5 7h7M-7.5 12h15"},
    [KEIMA_KNIGHT] =
        {"M-8 12C-8 5-1 4-.5-2.5Q-3 0-6.5 0L-9.5 3Q-14 3-14.5-1"
         "L-8-9.5-5.5-11.5-5.5-16-1.5-13 1-16 2.5-12.5C11-10 12.5 0 10.5 12q2.5 0 2.5 4h-23.5"
         "q0-4 2.5-4z",
         "M-6.2-6.5l1-1M-11.8-.5h.1M3-9C7.5-6 8.5 1 7.5 8.5M-7 12H9.5"},
    [KEIMA_PAWN] = {"M-3-4a5.2 5.2 0 1 1 6 0h2.5a1.5 1.5 0 0 1 0 3H3C3 5 5 9 8 12q2.5 0 2.5 4h-21"
                    "q0-4 2.5-4C-5 9-3 5-3-1h-2.5a1.5 1.5 0 0 1 0-3z",
                    "M-2.5-1h5M-6.5 12h13"},
};

struct side_look {
    const char *name, *body, *detail;
};

static const struct side_look white = {"white", "#fff", INK};
static const struct side_look black = {"black", "#30333d", "#ece8e0"};

void svg_draw_piece(const struct picture *picture, const struct shown_cell *shown,
                    const struct face *face) {
    const struct scene *scene = picture->scene;
    const struct named_piece *piece = face->piece;
    const struct side_look *look = face->side == KEIMA_BLACK ? &black : &white;
    const struct spot at = svg_centre(picture, shown);
    svg_put(picture, "<g class=\"piece %s %s%s%s\" data-on=\"", look->name, piece->name,
            face_has(face, MARK_MOVER) ? " mover" : "", face_has(face, MARK_ADDED) ? " added" : "");
    say_cell(picture->out, &scene->answer->spelling, shown->cell);
    svg_put(picture,
            "\" transform=\"translate(%d %d)%s\" fill=\"%s\" stroke=\"" INK
            "\" stroke-width=\"1.4\">",
            at.x, at.y, scene->view.mesh == MESH_SQUARES ? "" : " scale(.9)", look->body);
    /* A figure promises a chess piece's moves, and a disc shows the letter that the position uses.
     */
    if (piece->betza == NULL && piece->piece != KEIMA_OCCUPANT && piece->letter == face->letter) {
        svg_put(picture,
                "<path d=\"%s\"/><path class=\"detail\" fill=\"none\" stroke=\"%s\" "
                "stroke-width=\"1.2\" d=\"%s\"/>",
                figures[piece->piece].outline, look->detail, figures[piece->piece].detail);
    } else {
        svg_put(picture, "<circle r=\"15\"/><g class=\"letter\" fill=\"%s\" stroke=\"none\">",
                look->detail);
        svg_write(picture, (struct spot){0, 0}, (char[]){face->letter, '\0'}, 18);
        buffer_add_text(picture->out, "</g>");
    }
    buffer_add_text(picture->out, "</g>\n");
}
