/* The colours and lettering of each Style. */
#pragma once

#include "draw/svg/art.h"
#include "kernel/scene.h"

/* Side 0 is pale on dark and side 1 dark on pale, so that they differ without colour. */
typedef struct {
    const char *fill, *edge, *emblem;
    const char *strong; /* for lines and words on paper */
    const char *shape;  /* a counter's outline, 54 across */
} Livery;

typedef struct {
    bool engraved;
    bool saves_ink;   /* no stains, shadows or colour on open ground */
    Face face, aside; /* for what matters most, and for the rest */
    const char *paper, *land, *ink, *faint, *accent, *gold;
    const char *sea, *shore, *water_ink;
    struct {
        const char *tint, *edge;
    } looks[LOOKS];
    Livery sides[SIDES];
} Theme;

const Theme *theme_of(Style style);
/* The same on white, with paler tints. */
Theme theme_for_paper(Arena *arena, Style style);
/* The colour `share` of the way from one "#rrggbb" to another. */
const char *theme_blend(Arena *arena, const char *from, const char *to, double share);
