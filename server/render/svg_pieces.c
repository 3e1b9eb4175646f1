#include "render/svg.h"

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

static void draw_figure(const struct picture *picture, keima_piece piece,
                        const struct side_look *look) {
    svg_put(picture,
            "<path d=\"%s\"/><path class=\"detail\" fill=\"none\" stroke=\"%s\" "
            "stroke-width=\"1.2\" d=\"%s\"/>",
            figures[piece].outline, look->detail, figures[piece].detail);
}

static void draw_disc(const struct picture *picture, char letter, const struct side_look *look) {
    svg_put(picture, "<circle r=\"15\"/><g class=\"letter\" fill=\"%s\" stroke=\"none\">",
            look->detail);
    svg_write(picture, (struct spot){0, 0}, (char[]){letter, '\0'}, 18);
    buffer_add_text(picture->out, "</g>");
}

/* A figure promises a chess piece's moves, and a disc shows the letter that the position uses. */
static bool has_figure(const struct face *face) {
    const struct named_piece *piece = face->piece;
    return piece->betza == NULL && piece->piece != KEIMA_OCCUPANT && piece->letter == face->letter;
}

static void draw_piece(const struct picture *picture, const struct shown_cell *shown,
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
    if (has_figure(face)) {
        draw_figure(picture, piece->piece, look);
    } else {
        draw_disc(picture, face->letter, look);
    }
    buffer_add_text(picture->out, "</g>\n");
}

void svg_draw_pieces(const struct picture *picture) {
    const struct scene *scene = picture->scene;
    for (size_t i = 0; i < scene->view.count; i++) {
        if (face_has(&scene->faces[i], ANY_PIECE)) {
            draw_piece(picture, &scene->view.cells[i], &scene->faces[i]);
        }
    }
}
