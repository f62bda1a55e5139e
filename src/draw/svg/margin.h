/* What stands beside the board in a whole picture: the title, the panels, the two sides' pieces and the key. */
#pragma once

#include "draw/svg/pen.h"

enum { MARGIN_COLUMN = 340, MARGIN_GUTTER = 34 };

/* Each draws from the origin and returns the room taken. The first fills as many columns of `height` as it needs.
 * `title` may be null. */
Vec margin_draw(Picture *picture, const char *title, double height);
/* The key, with the compass and scale unless they are out at sea: beside it if `width` allows, or else below. */
Vec margin_draw_key(Picture *picture, double width, double board_scale);
