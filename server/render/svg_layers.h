/* Two of the layers that lie over a diagram's board. */
#ifndef SVG_LAYERS_H
#define SVG_LAYERS_H

#include "render/svg_board.h"

/* The moves and attacks of the answer. A tour's line is fainter where its cells are shaded. */
void svg_draw_lines(const struct picture *picture, bool shaded);

/* The arrows that the request asks for. */
void svg_draw_chosen_arrows(const struct picture *picture);

void svg_draw_pieces(const struct picture *picture);

#endif
