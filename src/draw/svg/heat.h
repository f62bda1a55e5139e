/* A playtest's heat map: washes of colour over the ground, and their key. */
#pragma once

#include "draw/svg/pen.h"

enum { HEAT_KEY_HEIGHT = 44 };

/* Cells are tinted one by one, and a table is given contours. Nothing is drawn for a scene that has no heat. */
void heat_draw(Picture *picture);
/* A strip of the bands, from its top left corner. */
void heat_draw_key(Picture *picture, Vec corner, double width);
/* What a band looks like on open ground, as "#rrggbb". */
const char *heat_colour(Arena *arena, Style style, int band);
