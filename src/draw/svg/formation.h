/* The ranks of a unit on a square, seen from above, which show its formation and the way that it faces. */
#pragma once

#include "draw/svg/pen.h"

enum { FORMATION_COUNTER = 60 };

/* Where the counter goes, from the centre of the square, so that it hides none of the ranks. */
Vec formation_counter_offset(Ranks formation, int facing);
/* At a scale of 1 it fills a square. */
void formation_draw(Picture *picture, Ranks formation, int side, int facing, Vec centre, double scale);
