/* What each Look looks like on a patch of ground, which may be an area of a table, a cell or a swatch in the key. */
#pragma once

#include "draw/svg/pen.h"

typedef struct {
    Rect bounds;
    bool oval;
    double scale; /* of the symbols on it */
    int seed;
    int most_symbols;
} Patch;

/* Its outline, with these attributes. */
void patch_outline(Picture *picture, Patch patch, const char *attributes);
/* Its trees, houses or whatever it has, without the tint beneath them. */
void terrain_furnish(Picture *picture, Look look, Patch patch);
/* The same on its tint, with its true edge marked. */
void terrain_draw(Picture *picture, Look look, Patch patch);
