/* A sea table, drawn as an old chart. */
#pragma once

#include "draw/svg/terrain.h"

/* The open water, with its rhumb lines and compass rose. Part of the ground. */
void chart_draw_sea(Picture *picture);
/* Arrows across the sea, and a large one through the rose. Part of the layer. */
void chart_draw_wind(Picture *picture);

static inline bool chart_includes(Look look)
{
    return look == LOOK_REEF || look == LOOK_SHOAL || look == LOOK_ISLAND;
}

/* For those looks: what terrain_furnish and terrain_draw do for the rest. */
void chart_furnish(Picture *picture, Look look, Patch patch);
void chart_draw_hazard(Picture *picture, Look look, Patch patch);
