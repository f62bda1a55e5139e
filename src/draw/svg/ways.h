/* Rivers and roads that fill whole cells and join up with their neighbours, and the bridges and fords where they meet.
 */
#pragma once

#include "draw/svg/terrain.h"

static inline bool ways_include(Look look)
{
    return look >= LOOK_RIVER && look <= LOOK_ROAD;
}

/* All those of a map of cells. */
void ways_draw(Picture *picture);
/* A straight length of one, from west to east across a patch. */
void ways_furnish(Picture *picture, Look look, Patch patch);
