/* What stands beside the board in a whole picture: the title, the panels, the two sides' pieces and the key. */
#pragma once

#include "draw/svg/pen.h"

enum { MARGIN_COLUMN = 340, MARGIN_GUTTER = 34, BEARINGS_HEIGHT = 104 };

/* Fills as many columns of `height` as it needs, from the origin, and returns the room taken. `title` may be null.
 * `board_scale` is for the scale bar. */
Vec margin_draw(Picture *picture, const char *title, double height, double board_scale);
