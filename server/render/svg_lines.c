/* The lines of a diagram: arrows for moves and attacks, a plain line for a tour or a long walk, and
 * the arrows and circles that a request asks for. */
#include "render/svg.h"

#include <math.h>
#include <sys/param.h>

enum {
    CLEARANCE = 12, /* around a cell's centre, for a piece or a number */
    FEW_ARROWS = 24,
    MOST_ROUTE_ARROWS = 4096, /* a plain line takes a tenth of the bytes */
    LARGE_SIDE = 32,
    BROADEST_BAND = 128
};

struct pen {
    const char *class, *color;
    double width;
    double gap; /* from an arrow's tip to its cell's centre */
};

static const struct pen route_pen = {"route", BLUE, 4, CLEARANCE + 2};
static const struct pen thin_route_pen = {"route", BLUE, 2.2, CLEARANCE + 2};
static const struct pen line_pen = {"line", BLUE, 2, 0};
static const struct pen closing_pen = {"line closing", PURPLE, 3, 0};
static const struct pen refused_pen = {"line refused", RED, 3, 0};
static const struct pen attack_pen = {"attack", RED, 3.5, CLEARANCE + 4};
static const struct pen game_pen = {"route", BLUE, 1.8, 0};
static const struct pen game_capture_pen = {"route", RED, 1.8, CLEARANCE + 2};
static const struct pen chosen_pen = {"arrow", "#e07b00", 6, 2};
static const struct pen brush_pens[BRUSH_COUNT] = {
    [BRUSH_GREEN] = {"arrow green", GREEN, 6, 2},
    [BRUSH_RED] = {"arrow red", RED, 6, 2},
    [BRUSH_YELLOW] = {"arrow yellow", "#f0b400", 6, 2},
    [BRUSH_BLUE] = {"arrow blue", BLUE, 6, 2},
};

/* The cell must be in view. */
static struct spot centre_of(const struct picture *picture, keima_cell cell) {
    return svg_centre(picture, view_find(&picture->scene->view, cell));
}

static void draw_leg(const struct picture *picture, struct leg leg, struct pen pen) {
    const double length = hypot(leg.end.x - leg.start.x, leg.end.y - leg.start.y);
    if (length == 0) { /* a ring is one outline too, so that `fill` alone colours it */
        svg_put(picture,
                "<path class=\"%s circle\" fill=\"%s\" opacity=\".85\" d=\"M%d %dm-19 0"
                "a19 19 0 0 1 38 0 19 19 0 0 1-38 0m3.5 0a15.5 15.5 0 0 0 31 0 15.5 15.5 0 0 0-31 "
                "0\"/>\n",
                pen.class, pen.color, leg.start.x, leg.start.y);
        return;
    }
    const double x = (leg.end.x - leg.start.x) / length;
    const double y = (leg.end.y - leg.start.y) / length;
    const double width = leg.lane_width == 0 ? pen.width : fmin(pen.width, leg.lane_width / 3);
    const double shaft = width / 2;
    const double barb = width + 2;
    const double neck = length - pen.gap - 1.7 * barb;
    const double corners[][2] = {{CLEARANCE, shaft},    {neck, shaft}, {neck, barb},
                                 {length - pen.gap, 0}, {neck, -barb}, {neck, -shaft},
                                 {CLEARANCE, -shaft}};
    svg_put(picture, "<path class=\"%s\" fill=\"%s\" opacity=\".85\" d=\"M", pen.class, pen.color);
    for (size_t i = 0; i < sizeof corners / sizeof *corners; i++) {
        const double ahead = corners[i][0];
        const double aside = corners[i][1] + leg.shift;
        svg_put(picture, "%.1f,%.1f ", leg.start.x + x * ahead - y * aside,
                leg.start.y + y * ahead + x * aside);
    }
    buffer_add_text(picture->out, "z\"/>\n");
}

static void draw_arrow(const struct picture *picture, keima_cell from, keima_cell to,
                       struct pen pen) {
    draw_leg(picture, (struct leg){centre_of(picture, from), .end = centre_of(picture, to)}, pen);
}

static void add_leg(const struct picture *picture, struct buffer *legs, keima_cell from,
                    keima_cell to) {
    const struct leg leg = {centre_of(picture, from), .end = centre_of(picture, to)};
    buffer_add(legs, &leg, sizeof leg);
}

/* Draws them so that none hides another, and frees them. */
static void draw_legs(const struct picture *picture, struct buffer *legs, struct pen pen) {
    struct leg *all = (void *)legs->bytes;
    const size_t count = legs->size / sizeof *all;
    if (legs->failed || !part_legs(all, count, legs->quota)) {
        picture->out->failed = true;
    } else {
        for (size_t i = 0; i < count; i++) {
            draw_leg(picture, all[i], pen);
        }
    }
    buffer_free(legs);
}

/* The pen lifts after each run of so many cells. */
static void draw_line(const struct picture *picture, keima_cells cells, size_t run, struct pen pen,
                      const char *attributes) {
    svg_put(picture, "<path class=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"%.1f\" %s d=\"",
            pen.class, pen.color, pen.width, attributes);
    for (size_t i = 0; i < cells.count; i++) {
        const struct spot at = centre_of(picture, cells.at[i]);
        svg_put(picture, "%s%d,%d", i % run == 0 ? "M" : " ", at.x, at.y);
    }
    buffer_add_text(picture->out, "\"/>\n");
}

static void draw_dotted(const struct picture *picture, keima_cell from, keima_cell to,
                        struct pen pen) {
    draw_line(picture, (keima_cells){(keima_cell[]){from, to}, 2}, 2, pen,
              "stroke-dasharray=\"2 6\"");
}

static void draw_walk(const struct picture *picture) {
    const keima_cells walk = picture->scene->walk;
    if (walk.count > MOST_ROUTE_ARROWS) {
        draw_line(picture, walk, walk.count, line_pen, "opacity=\".7\"");
        return;
    }
    struct buffer legs = {.quota = picture->out->quota};
    for (size_t i = 1; i < walk.count; i++) {
        add_leg(picture, &legs, walk.at[i - 1], walk.at[i]);
    }
    draw_legs(picture, &legs, walk.count > FEW_ARROWS ? thin_route_pen : route_pen);
}

/* Arrows and outlines vanish when a large board is shrunk to fit. This band under a walk, and the
 * rings at its ends and stops, grow with the board. */
static void draw_halos(const struct picture *picture) {
    const struct scene *scene = picture->scene;
    const struct frame frame = scene->view.frame;
    const int side = (int)MIN(MAX(frame.files, frame.ranks), BROADEST_BAND);
    if (side < LARGE_SIDE || scene->walk.count < 2) {
        return;
    }
    if (scene->web.count == 0 && !scene->is_tour) {
        draw_line(picture, scene->walk, scene->walk.count,
                  (struct pen){"halo", "#4da3ff", side * 2.0 / 3, 0}, "opacity=\".7\"");
    }
    for (size_t i = 0; i < scene->view.count; i++) {
        const struct face *face = &scene->faces[i];
        if (face_has(face, MARK_START | MARK_TARGET | MARK_STOP)) {
            const struct spot at = svg_centre(picture, &scene->view.cells[i]);
            svg_put(picture,
                    "<circle class=\"halo\" cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"none\" "
                    "stroke=\"%s\" stroke-width=\"%d\"/>\n",
                    at.x, at.y, CELL_SIZE / 2 + side / 2,
                    face_has(face, MARK_START) ? GREEN : PURPLE, side / 4);
        }
    }
}

static void draw_attacks(const struct picture *picture) {
    const struct answer *answer = picture->scene->answer;
    const keima_cells attackers = answer_cells_with(answer, ROLE_ATTACKERS);
    const keima_cells pairs = answer_cells_with(answer, ROLE_CONFLICTS);
    struct buffer legs = {.quota = picture->out->quota};
    for (size_t i = 0; i < attackers.count; i++) {
        add_leg(picture, &legs, attackers.at[i], answer->question->cell);
    }
    for (size_t i = 0; i < pairs.count; i += 2) {
        add_leg(picture, &legs, pairs.at[i], pairs.at[i + 1]);
    }
    draw_legs(picture, &legs, attack_pen);
}

/* These are not parted: a slider's moves along one line read best as one arrow with many heads. */
static void draw_game_moves(const struct picture *picture) {
    const keima_moves moves = picture->scene->game_moves;
    for (const keima_move *move = moves.at; move != NULL && move < moves.at + moves.count; move++) {
        const bool is_another_promotion = move > moves.at &&
                                          compare_cells(&move->from, &move[-1].from) == 0 &&
                                          compare_cells(&move->to, &move[-1].to) == 0;
        const bool captures = face_has(scene_face_at(picture->scene, move->to), MARK_CAPTURE);
        if (!is_another_promotion) {
            draw_arrow(picture, move->from, move->to, captures ? game_capture_pen : game_pen);
        }
    }
}

void svg_draw_lines(const struct picture *picture, bool shaded) {
    const struct scene *scene = picture->scene;
    const struct answer *answer = scene->answer;
    const keima_cells fault = answer_cells_with(answer, ROLE_FAULT);
    const struct question *question = answer->question;
    const keima_cells walk = scene->walk;
    const bool is_yes = scene_affirms(scene, ROLE_VERDICT);
    const bool is_about_a_move = answer->mover != NULL && answer_has_role(answer, ROLE_VERDICT) &&
                                 answer_has_role(answer, ROLE_TARGET);
    draw_halos(picture);
    if (scene->web.count > 0) {
        draw_line(picture, scene->web, 2, line_pen, "opacity=\".75\"");
    } else if (scene->is_tour && walk.count > 1) {
        draw_line(picture, walk, walk.count, line_pen,
                  shaded ? "opacity=\".35\"" : "opacity=\".8\"");
    } else if (is_about_a_move && is_yes) {
        draw_arrow(picture, question->from, question->to, route_pen);
    } else if (is_about_a_move) {
        draw_dotted(picture, question->from, question->to, refused_pen);
    } else {
        draw_walk(picture);
    }
    /* The move back of a tour that closes, or of a checked walk that had to. */
    if ((scene_affirms(scene, ROLE_CLOSURE) || (is_yes && question->closed)) && walk.count > 1 &&
        compare_cells(walk.at, &walk.at[walk.count - 1]) != 0) {
        draw_dotted(picture, walk.at[walk.count - 1], walk.at[0], closing_pen);
    }
    if (fault.count == 2) {
        draw_dotted(picture, fault.at[0], fault.at[1], refused_pen);
    }
    draw_attacks(picture);
    draw_game_moves(picture);
}

void svg_draw_chosen_arrows(const struct picture *picture) {
    const struct question *question = picture->scene->answer->question;
    for (size_t i = 0; i + 1 < question->arrows.count; i += 2) {
        draw_arrow(picture, question->arrows.at[i], question->arrows.at[i + 1], chosen_pen);
    }
    for (size_t i = 0; i < question->shapes.count; i++) {
        const struct annotation *shape = &question->shapes.at[i];
        draw_arrow(picture, shape->from, shape->to, brush_pens[shape->brush]);
    }
}
