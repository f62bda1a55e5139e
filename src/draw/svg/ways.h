/* Rivers and roads that fill whole cells and join up with their neighbours, and their bridges and fords. */
#pragma once

#include "draw/svg/pen.h"

static inline bool ways_include(Look look)
{
    return look >= LOOK_RIVER && look <= LOOK_ROAD;
}

/* All those of a map of cells. */
void ways_draw(Picture *picture);
/* A straight length of one, from west to east across a rectangle. */
void ways_furnish(Picture *picture, Look look, Rect bounds);
