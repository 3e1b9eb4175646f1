/* A diagram, from the bottom up: the board, marked cells, lines, pieces, then numbers and signs. */
#include "render/svg.h"
#include "render/render.h"

#include <sys/param.h>

enum {
    MAX_PICTURE_CELLS = 16384,
    MAX_CHOSEN_ARROWS = 16384,
    STEPS_PER_PICTURE = 290,
    STEPS_PER_CELL = 80,
    STEPS_PER_ARROW = 150,
    STEPS_PER_POINT = 15,
    LEAST_FONT_PIXELS = 6,
    DOT_RADIUS = 7,
    BADGE_RADIUS = 12,
    WIDE_BADGE_RADIUS = 15,
    CORNER_RADIUS = 7,
    CORNER_OFFSET = 12,
    TURN_RADIUS = 3,
    TOUR_FONT_SIZE = 13,
    TOUR_NUMBER_RISE = 10
};

/* From the bottom up. */
static const struct {
    enum mark mark;
    int inset;
    const char *class, *attributes;
} cell_looks[] = {
    {MARK_CHOSEN, 0, "mark", "fill=\"#ffd21f\" fill-opacity=\".65\""},
    {MARK_REACHED, 2, "reach", "fill=\"#62b0ff\" fill-opacity=\".75\""},
    {MARK_ATTACKED, 2, "attacked", "fill=\"#e0352b\" fill-opacity=\".5\""},
    {MARK_ATTACKER, 2, "attacker", "fill=\"#e0352b\" fill-opacity=\".5\""},
    {MARK_NEXT, 2, "next", "fill=\"#62b0ff\" fill-opacity=\".75\""},
    {MARK_ADDED, 2, "placed", "fill=\"#62b0ff\" fill-opacity=\".75\""},
    {MARK_THREATENED, 2, "threatened", "fill=\"#ffc21f\" fill-opacity=\".85\""},
    {MARK_HANGING, 2, "hanging", "fill=\"#ee5140\""},
    {MARK_CHECKED, 2, "check", "fill=\"#ee5140\" stroke=\"#7a120c\" stroke-width=\"3\""},
    {MARK_BLOCKED, 0, "blocked", "fill=\"" WALL "\""},
    {MARK_CAPTURE, 2, "capture", "fill=\"#e0352b\" fill-opacity=\".6\""},
    {MARK_FARTHEST, 2, "farthest", "fill=\"none\" stroke=\"" INK "\" stroke-width=\"2\""},
    {MARK_ASKED, 2, "asked", "fill=\"none\" stroke=\"" BLUE "\" stroke-width=\"3\""},
    {MARK_STOP, 2, "stop", "fill=\"none\" stroke=\"" PURPLE "\" stroke-width=\"3\""},
    {MARK_TARGET, 2, "target", "fill=\"none\" stroke=\"" PURPLE "\" stroke-width=\"3\""},
    {MARK_START, 2, "start", "fill=\"none\" stroke=\"" GREEN "\" stroke-width=\"3\""},
};

static void write_title(const struct picture *picture) {
    const struct answer *answer = picture->scene->answer;
    const struct question *question = answer->question;
    const struct question_kind *kind = question->route->kind;
    svg_put(picture, "<title>Diagram of %s", board_name(question->position.board).text);
    const keima_cells start = picture->scene->start;
    if (answer->mover != NULL && start.count > 0) {
        svg_put(picture, " with the %s on ", answer->mover->name);
        say_cell(picture->out, &answer->spelling, *start.at);
    }
    svg_put(picture, ", showing the %s answer. ", kind->name);
    kind->describe(picture->out, answer);
    buffer_add_text(picture->out, "</title>\n");
}

static int tour_font_size(struct name number) {
    return svg_fitting_size(strlen(number.text), TOUR_FONT_SIZE, 2 * WIDE_BADGE_RADIUS - 2);
}

/* From pale yellow through orange to violet, all light enough for dark numbers. */
static void draw_shade(const struct picture *picture, const struct shown_cell *shown,
                       int64_t number, int64_t most) {
    static const int stops[][3] = {
        {255, 248, 196}, {253, 184, 99}, {240, 128, 128}, {166, 142, 226}};
    const int share = (int)(number * 299 / MAX(most, 1));
    char color[7] = "";
    for (int channel = 0; channel < 3; channel++) {
        const int low = stops[share / 100][channel];
        const int level = low + (stops[share / 100 + 1][channel] - low) * (share % 100) / 100;
        color[2 * channel] = "0123456789abcdef"[level / 16];
        color[2 * channel + 1] = "0123456789abcdef"[level % 16];
    }
    svg_open_shape(picture, shown, "shade", 1);
    svg_put(picture, " fill=\"#%s\"/>\n", color);
}

static void draw_marks(const struct picture *picture, const struct shown_cell *shown,
                       const struct face *face) {
    for (size_t i = 0; i < sizeof cell_looks / sizeof *cell_looks; i++) {
        if (face_has(face, cell_looks[i].mark)) {
            svg_open_shape(picture, shown, cell_looks[i].class, cell_looks[i].inset);
            svg_put(picture, " %s/>\n", cell_looks[i].attributes);
        }
    }
    if (face_has(face, MARK_AVOIDED)) {
        svg_draw_hatching(picture, shown, "avoided");
    }
    if (face_has(face, MARK_MOVE | MARK_BETWEEN) && !face_has(face, MARK_CAPTURE)) {
        svg_open_circle(picture, svg_centre(picture, shown), DOT_RADIUS);
        svg_put(picture, " class=\"%s\" fill=\"" BLUE "\"/>\n",
                face_has(face, MARK_MOVE) ? "move" : "between");
    }
}

/* In the middle of its cell, or in a corner beside a piece. A second visit stands under the first,
 * with a plus if there are more. */
static void draw_badge(const struct picture *picture, struct spot at, const struct face *face) {
    const int first = face->numbers[0] == 0; /* the start needs no number */
    const bool has_two = first == 0 && face->number_count > 1;
    struct name last = number_name(face->numbers[face->number_count > 1]);
    int radius = has_two || strlen(last.text) > 2 ? WIDE_BADGE_RADIUS : BADGE_RADIUS;
    if (face->number_count == first) {
        return;
    }
    if (face->number_count > 2) {
        memcpy(strchr(last.text, '\0'), "+", 2);
    }
    if (face_has(face, ANY_PIECE)) {
        at = (struct spot){at.x + CORNER_OFFSET, at.y - CORNER_OFFSET};
        radius = CORNER_RADIUS + (last.text[1] != '\0');
    }
    const bool is_goal = face_has(face, MARK_TARGET | MARK_STOP);
    buffer_add_text(picture->out, "<g class=\"step\">");
    svg_open_circle(picture, at, radius);
    svg_put(picture, " fill=\"#fff\" stroke=\"%s\"/>", is_goal ? PURPLE : BLUE);
    if (has_two) {
        const int size = svg_fitting_size(strlen(last.text), 11, 20);
        svg_write(picture, (struct spot){at.x, at.y - 5}, number_name(face->numbers[0]).text, size);
        svg_write(picture, (struct spot){at.x, at.y + 6}, last.text, size);
    } else {
        const int size = svg_fitting_size(strlen(last.text), radius + 3, 2 * radius - 2);
        svg_write(picture, at, last.text, size);
    }
    buffer_add_text(picture->out, "</g>\n");
}

/* The line must be seen to turn, so it gets a dot, and the number stands above that. A white
 * outline keeps the number legible where other moves cross it. */
static void draw_tour_step(const struct picture *picture, struct spot at, int64_t place) {
    const struct name number = number_name(place);
    buffer_add_text(picture->out, "<g class=\"step\">");
    svg_open_circle(picture, at, TURN_RADIUS);
    buffer_add_text(picture->out, " fill=\"" BLUE "\"/><g stroke=\"#fff\" stroke-width=\"2.5\" "
                                  "paint-order=\"stroke\">");
    svg_write(picture, (struct spot){at.x, at.y - TOUR_NUMBER_RISE}, number.text,
              tour_font_size(number));
    buffer_add_text(picture->out, "</g></g>\n");
}

static void draw_label(const struct picture *picture, struct spot at, const char *text, int size) {
    buffer_add_text(picture->out, "<g class=\"label\">");
    svg_write(picture, at, text, svg_fitting_size(strlen(text), size, CELL_SIZE - 8));
    buffer_add_text(picture->out, "</g>\n");
}

static void draw_writing(const struct picture *picture, const struct shown_cell *shown,
                         const struct face *face) {
    const struct answer *answer = picture->scene->answer;
    const struct spot at = svg_centre(picture, shown);
    if (face->number_count > 0) {
        if (picture->scene->is_tour && !face_has(face, ANY_PIECE)) {
            draw_tour_step(picture, at, face->numbers[0]);
        } else if (picture->scene->walk.count > 0 || face_has(face, ANY_PIECE)) {
            draw_badge(picture, at, face);
        } else {
            draw_label(picture, at, number_name(face->numbers[0]).text, 20);
        }
    } else if (picture->scene->names_cells) {
        draw_label(picture, at, cell_name(&answer->spelling, shown->cell).text, 13);
    } else if (face_has(face, MARK_ASKED) && answer_has_role(answer, ROLE_COLOR)) {
        draw_label(picture, at, color_name(shown->color), 10);
    }
}

/* A white glyph on a coloured disc, small enough to leave the cell's colour in sight. */
struct badge {
    const char *class, *color, *glyph;
};

static const struct badge yes_sign = {"yes", GREEN, "M-5 0l3.5 4L5-4"};
static const struct badge no_sign = {"no", RED, "M-4-4l8 8m0-8-8 8"};
static const struct badge pin_sign = {"pinned", BLUE, "M-3-6h6M-1.3-6v6M1.3-6v6M-4.5 1h9M0 1v6"};

static void draw_sign(const struct picture *picture, struct badge sign, struct spot at,
                      double scale) {
    svg_put(picture,
            "<g class=\"%s\" transform=\"translate(%d %d) scale(%.1f)\" fill=\"%s\" "
            "stroke=\"#fff\"><circle r=\"10.5\"/><path d=\"%s\" fill=\"none\" "
            "stroke-width=\"2.6\"/></g>\n",
            sign.class, at.x, at.y, scale, sign.color, sign.glyph);
}

/* Beside a piece or a number a sign takes a corner, and the upper right one is a number's. */
static void draw_signs(const struct picture *picture, struct spot at, const struct face *face) {
    const int down = face->number_count > 0 ? CORNER_OFFSET : -CORNER_OFFSET;
    const struct spot corner = {at.x + CORNER_OFFSET, at.y + down};
    if (face_has(face, MARK_PINNED)) {
        draw_sign(picture, pin_sign, corner, .7);
    }
    if (face_has(face, MARK_YES | MARK_NO)) {
        const bool is_taken = face_has(face, ANY_PIECE) || face->number_count > 0;
        draw_sign(picture, face_has(face, MARK_YES) ? yes_sign : no_sign, is_taken ? corner : at,
                  is_taken ? .7 : 1);
    }
}

static void draw_overlay(const struct picture *picture) {
    const struct scene *scene = picture->scene;
    const struct shown_cell *cells = scene->view.cells;
    /* A tour whose numbers would be too small to read is shaded instead, as a map is. */
    const int64_t length = (int64_t)scene->walk.count;
    const bool shaded =
        scene->is_tour &&
        tour_font_size(number_name(length)) * picture->pixels_per_unit < LEAST_FONT_PIXELS;
    for (size_t i = 0; (shaded || scene->map != NULL) && i < scene->view.count; i++) {
        if (scene->faces[i].number_count > 0) {
            draw_shade(picture, &cells[i], scene->faces[i].numbers[0],
                       shaded ? length : scene->map->max);
        }
    }
    for (size_t i = 0; i < scene->view.count; i++) {
        if (scene->faces[i].marks != 0) {
            draw_marks(picture, &cells[i], &scene->faces[i]);
        }
    }
    svg_draw_lines(picture, shaded);
    for (size_t i = 0; i < scene->view.count; i++) {
        if (face_has(&scene->faces[i], ANY_PIECE)) {
            svg_draw_piece(picture, &cells[i], &scene->faces[i]);
        }
    }
    svg_draw_chosen_arrows(picture);
    for (size_t i = 0; i < scene->view.count; i++) {
        if (!shaded) {
            draw_writing(picture, &cells[i], &scene->faces[i]);
        }
        if (scene->faces[i].marks != 0) {
            draw_signs(picture, svg_centre(picture, &cells[i]), &scene->faces[i]);
        }
    }
    if (scene->is_crossed_out) { /* in the middle of the board, and in proportion to it */
        const struct view *view = &scene->view;
        const struct spot last =
            svg_centre(picture, &(struct shown_cell){.place = {view->columns - 1, view->rows - 1}});
        const int64_t side = MIN(view->frame.files, view->frame.ranks);
        draw_sign(picture, no_sign, (struct spot){last.x / 2, last.y / 2}, 1 + (double)side / 8);
    }
}

void render_svg(struct buffer *out, const struct answer *answer) {
    struct scene scene;
    if (!scene_build(&scene, answer, out)) {
        return;
    }
    const struct picture picture = svg_open(out, &scene);
    write_title(&picture);
    svg_draw_board(&picture);
    /* Clicks go through all this to the cells. */
    svg_put(&picture, "<g class=\"overlay\" pointer-events=\"none\" fill=\"" INK
                      "\" font-weight=\"bold\" stroke-linejoin=\"round\" "
                      "stroke-linecap=\"round\">\n");
    draw_overlay(&picture);
    svg_put(&picture, "</g>\n</svg>");
}

static bool check_area(uint64_t area, struct problem *problem) {
    return area <= MAX_PICTURE_CELLS ||
           fail(problem, OVER_LIMIT, "format",
                "A picture holds at most 16,384 cells. Use another format or a smaller "
                "board; on the infinite board, choose nearer cells.");
}

static size_t chosen_arrows(const struct question *question) {
    return question->arrows.count / 2 + question->shapes.count;
}

bool svg_check_question(const struct question *question, struct problem *problem) {
    if (chosen_arrows(question) > MAX_CHOSEN_ARROWS) {
        return fail(problem, OVER_LIMIT, question->shapes.count > 0 ? "shapes" : "arrows",
                    "A picture holds at most 16,384 arrows and circles.");
    }
    const keima_board board = question->position.board;
    return board.shape == KEIMA_INFINITE || check_area(frame_area(frame_of_board(board)), problem);
}

bool svg_estimate(const struct answer *answer, uint64_t *steps, struct problem *problem) {
    const struct question *question = answer->question;
    const uint64_t area = frame_area(frame_of(answer));
    const size_t arrows = answer_cells_with(answer, ROLE_PATH).count +
                          answer_cells_with(answer, ROLE_ATTACKERS).count +
                          answer_cells_with(answer, ROLE_CONFLICTS).count / 2 +
                          answer_list_length(answer, answer_field_with(answer, ROLE_GAME_MOVES)) +
                          chosen_arrows(question);
    const size_t points = answer_cells_with(answer, ROLE_WEB).count + question->marks.count;
    *steps = STEPS_PER_PICTURE + MIN(area, MAX_PICTURE_CELLS) * STEPS_PER_CELL +
             arrows * STEPS_PER_ARROW + points * STEPS_PER_POINT;
    return check_area(area, problem);
}
