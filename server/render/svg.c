/* What a diagram shows on its board. Only attributes style it, so it can be pasted into any page.
 */
#include "render/drawing.h"
#include "render/svg_board.h"

#include <math.h>

#define INK "#1f2430"
#define LINE "#17508f"
#define GOAL "#b3261e"

enum {
    MAX_PICTURE_CELLS = 16384,
    STEPS_PER_CELL = 400,
    LARGE_SIDE = 32,
    BROADEST_BAND = 128
};

/* Outlines in a box of 30 by 32 around the origin, each standing on the plinth. */
static const char plinth[] = "M-11 15v-4h22v4z";
static const char *const figures[] = {
    [KEIMA_KNIGHT] = "M-8 11C-8 4-2 2-1-3L-6-1-9 2-13-1-8-9-5-12-4-16 0-12C9-11 11 0 9 11zM-5-7h1",
    [KEIMA_KING] = "M-7 11C-17-2-8-8-2-4V-9h-3v-4h3v-3h4v3h3v4h-3V-4C8-8 17-2 7 11zM0-2V7",
    [KEIMA_ROOK] = "M-8 11l2-16-4-3v-7h4v3h4v-3h4v3h4v-3h4v7l-4 3 2 16z",
    [KEIMA_BISHOP] = "M-7 11l3-7C-12-2-6-8-1-12a2.2 2.2 0 1 1 2 0C6-8 12-2 4 4l3 7zM0-2l4-5",
    [KEIMA_QUEEN] = "M-8 11-14-9-8-1-7-13-3-2 0-16 3-2 7-13 8-1 14-9 8 11z",
};

static void write_title(struct buffer *out, const struct answer *answer) {
    const struct question *question = answer->question;
    const struct route *route = question->route;
    buffer_printf(out, "<title>Diagram of %s", board_name(question->position.board).text);
    if (route->piece != NULL && question_has(question, P_FROM)) {
        buffer_printf(out, " with a %s on ", answer->mover->name);
        say_cell(out, question, question->from);
    }
    buffer_printf(out, ", showing the %s answer. ", route->kind->name);
    route->kind->describe(out, answer);
    buffer_add_text(out, "</title>\n");
}

/* From pale yellow through orange to violet, all light enough for dark numbers. */
static void draw_heat(struct buffer *out, const struct scene *scene, const struct tile *tile) {
    static const int stops[][3] = {
        {255, 248, 196}, {253, 184, 99}, {240, 128, 128}, {166, 142, 226}};
    const int64_t max = scene->answer->values[FIELD_DISTANCES].map->max;
    const int share = max == 0 ? 0 : (int)(tile->label * 299 / max);
    svg_open_shape(out, scene, tile, 2);
    buffer_add_text(out, " fill=\"#");
    for (int channel = 0; channel < 3; channel++) {
        const int low = stops[share / 100][channel];
        const int high = stops[share / 100 + 1][channel];
        buffer_printf(out, "%02x", (unsigned)(low + (high - low) * (share % 100) / 100));
    }
    buffer_add_text(out, "\"/>\n");
}

static void draw_outline(struct buffer *out, const struct scene *scene, const struct tile *tile,
                         const char *color) {
    svg_open_shape(out, scene, tile, 2);
    buffer_printf(out, " fill=\"none\" stroke=\"%s\" stroke-width=\"3\"/>\n", color);
}

static void draw_marks(struct buffer *out, const struct scene *scene, const struct tile *tile) {
    const struct spot at = svg_centre(scene, tile);
    const bool is_map = answer_has(scene->answer, FIELD_DISTANCES);
    if (is_map && tile->label != NO_LABEL) {
        draw_heat(out, scene, tile);
    }
    if ((tile->marks & MARK_BLOCKED) != 0) {
        svg_open_shape(out, scene, tile, 2);
        buffer_printf(
            out,
            " fill=\"#44403c\"/>\n<path d=\"M%d %dl14 14m0-14l-14 14\" stroke=\"#d6d3d1\" "
            "stroke-width=\"2.5\"/>\n",
            at.x - 7, at.y - 7);
    }
    if ((tile->marks & (MARK_TARGET | MARK_STOP)) != 0) {
        draw_outline(out, scene, tile, GOAL);
    } else if ((tile->marks & MARK_START) != 0) {
        draw_outline(out, scene, tile, LINE);
    }
    if ((tile->marks & MARK_MEMBER) != 0 && !is_map) {
        buffer_printf(out, "<circle cx=\"%d\" cy=\"%d\" r=\"7\" fill=\"" LINE "\"/>\n", at.x, at.y);
    }
}

static struct spot place_on_line(const struct scene *scene, size_t place) {
    return svg_centre(scene, scene_tile(scene, scene->line.at[place]));
}

static void write_line_points(struct buffer *out, const struct scene *scene) {
    buffer_add_text(out, " fill=\"none\" stroke-linejoin=\"round\" points=\"");
    for (size_t place = 0; place < scene->line.count; place++) {
        const struct spot at = place_on_line(scene, place);
        buffer_printf(out, "%s%d,%d", place == 0 ? "" : " ", at.x, at.y);
    }
    buffer_add_text(out, "\"/>\n");
}

static void draw_tour(struct buffer *out, const struct scene *scene) {
    const bool closed = answer_number(scene->answer, FIELD_CLOSED) != 0;
    const struct spot end = place_on_line(scene, scene->line.count - 1);
    buffer_printf(out, "<%s stroke=\"" LINE "\" stroke-width=\"3\"",
                  closed ? "polygon" : "polyline");
    write_line_points(out, scene);
    buffer_printf(out, "<circle cx=\"%d\" cy=\"%d\" r=\"6\" fill=\"" GOAL "\"/>\n", end.x, end.y);
}

/* Arrows vanish when a large board is shrunk to fit. This band and its rings grow with the board.
 */
static void highlight_walk(struct buffer *out, const struct scene *scene) {
    const struct frame frame = scene->frame;
    const int side = (int)(frame.files > frame.ranks ? frame.files : frame.ranks);
    const int width = side < BROADEST_BAND ? side : BROADEST_BAND;
    if (side < LARGE_SIDE) {
        return;
    }
    buffer_printf(out, "<polyline stroke=\"#4da3ff\" stroke-opacity=\".7\" stroke-width=\"%d\"",
                  width * 2 / 3);
    write_line_points(out, scene);
    for (size_t i = 0; i < scene->tile_count; i++) {
        const struct spot at = svg_centre(scene, &scene->tiles[i]);
        if ((scene->tiles[i].marks & (MARK_START | MARK_TARGET | MARK_STOP)) != 0) {
            buffer_printf(out,
                          "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"none\" stroke=\"" GOAL
                          "\" stroke-width=\"%d\"/>\n",
                          at.x, at.y, CELL_SIZE / 2 + width / 3, width / 5);
        }
    }
}

/* The line between two places of the walk, as its start, unit vector and length. */
struct move {
    struct spot from;
    double x, y, length;
};

static struct move move_to(const struct scene *scene, size_t place) {
    const struct spot from = place_on_line(scene, place - 1);
    const struct spot to = place_on_line(scene, place);
    const double length = hypot(to.x - from.x, to.y - from.y);
    return (struct move){from, (to.x - from.x) / length, (to.y - from.y) / length, length};
}

static struct spot along(struct move move, double ahead, double aside) {
    return (struct spot){move.from.x + (int)lround(move.x * ahead - move.y * aside),
                         move.from.y + (int)lround(move.y * ahead + move.x * aside)};
}

static void draw_arrow(struct buffer *out, struct move move) {
    const double tip = move.length - 3;
    const struct spot corners[] = {along(move, 3, 2),         along(move, tip - 12, 2),
                                   along(move, tip - 12, 6),  along(move, tip, 0),
                                   along(move, tip - 12, -6), along(move, tip - 12, -2),
                                   along(move, 3, -2)};
    buffer_add_text(out, "<path fill=\"" LINE "\" d=\"M");
    for (size_t i = 0; i < sizeof corners / sizeof *corners; i++) {
        buffer_printf(out, "%d %d ", corners[i].x, corners[i].y);
    }
    buffer_add_text(out, "z\"/>\n");
}

static void draw_badge(struct buffer *out, struct spot at, int64_t number, int radius) {
    struct name name;
    *put_number(name.text, number) = '\0';
    buffer_printf(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"#fff\" stroke=\"" LINE "\"/>\n",
                  at.x, at.y, radius);
    svg_write(out, at, name.text, radius * 4 / 3, radius * 7 / 4);
}

/* Numbers stand past the middle of long arrows, so that a move and its reverse both show theirs. */
static void draw_move_numbers(struct buffer *out, const struct scene *scene) {
    for (size_t place = 1; place < scene->line.count; place++) {
        const struct move move = move_to(scene, place);
        const double ahead = move.length > 2 * CELL_SIZE ? move.length / 2 + 11 : move.length - 21;
        draw_badge(out, along(move, ahead, 0), (int64_t)place, 9);
    }
}

static void draw_face(struct buffer *out, const struct scene *scene, const struct tile *tile) {
    const struct question *question = scene->answer->question;
    const struct spot at = svg_centre(scene, tile);
    struct name name;
    if ((tile->marks & MARK_START) != 0 && question->route->piece != NULL) {
        buffer_printf(out,
                      "<path transform=\"translate(%d %d)\" d=\"%s%s\" fill=\"#fff\" stroke=\"" INK
                      "\" stroke-width=\"1.6\" stroke-linejoin=\"round\" "
                      "stroke-linecap=\"round\"/>\n",
                      at.x, at.y, figures[question->position.piece], plinth);
    } else if (answer_has(scene->answer, FIELD_HEX_CELLS)) {
        svg_write(out, at, cell_name(question, tile->cell, false).text, 14, 32);
    } else if (tile->label != NO_LABEL && scene->line.count == 0) {
        *put_number(name.text, tile->label) = '\0';
        svg_write(out, at, name.text, 21, 34);
    }
}

void render_svg(struct buffer *out, const struct answer *answer) {
    struct scene scene;
    if (!scene_build(&scene, answer, out)) {
        return;
    }
    svg_open(out, &scene);
    write_title(out, answer);
    svg_draw_board(out, &scene);
    /* Clicks go through all this to the cells. */
    buffer_add_text(out, "<g pointer-events=\"none\" fill=\"" INK "\" font-weight=\"bold\">\n");
    const bool is_tour = answer_has(answer, FIELD_TOUR);
    if (!is_tour && scene.line.count > 1) {
        highlight_walk(out, &scene);
    }
    for (size_t i = 0; i < scene.tile_count; i++) {
        draw_marks(out, &scene, &scene.tiles[i]);
    }
    if (is_tour && scene.line.count > 1) {
        draw_tour(out, &scene);
    }
    for (size_t place = 1; !is_tour && place < scene.line.count; place++) {
        draw_arrow(out, move_to(&scene, place));
    }
    for (size_t i = 0; i < scene.tile_count; i++) {
        draw_face(out, &scene, &scene.tiles[i]);
    }
    if (!is_tour) {
        draw_move_numbers(out, &scene);
    }
    buffer_add_text(out, "</g>\n</svg>");
    scene_free(&scene);
}

bool svg_estimate(const struct answer *answer, uint64_t *steps, struct problem *problem) {
    const uint64_t area = frame_area(frame_of(answer));
    if (area > MAX_PICTURE_CELLS) {
        return fail(problem, OVER_LIMIT, "format",
                    "A picture holds at most 16,384 cells. Use another format or a smaller "
                    "board; on the infinite board, choose nearer cells.");
    }
    *steps = area * STEPS_PER_CELL;
    return true;
}
