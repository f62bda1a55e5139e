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

/* How a patch of cells is coloured: in watercolour, within a line, within stitches, or cell by cell to the very edge.
 */
typedef enum { WASH_SOFT, WASH_OUTLINED, WASH_STITCHED, WASH_SOLID } Wash;
/* What the map seems to be drawn on. */
typedef enum { SURFACE_CLEAN, SURFACE_AGED, SURFACE_MARBLE, SURFACE_LINEN, SURFACE_FOLDED } Surface;
/* What runs round its border. */
typedef enum { TRIM_BARS, TRIM_BRACKETS, TRIM_MEANDER, TRIM_CHEQUERS, TRIM_STITCHES, TRIM_RULE } Trim;

typedef struct {
    bool engraved; /* things are drawn from the side, and not from above */
    Wash wash;
    Surface surface;
    Trim trim;
    bool crosses;     /* at the corners of squares */
    bool saves_ink;   /* no stains, shadows or colour on open ground */
    Face face, aside; /* for what matters most, and for the rest */
    const char *paper, *land, *ink, *faint, *accent, *gold;
    const char *turf; /* a measured table's, where it is not `land`; else null */
    const char *tone; /* what the colours of its symbols lean toward, or null to leave them alone */
    const char *sea, *shore, *water_ink;
    struct {
        const char *tint, *edge;
    } looks[LOOKS];
    Livery sides[SIDES];
} Theme;

/* The old type is small for its size, so it is set larger. */
static inline bool theme_has_old_type(const Theme *theme)
{
    return theme->face == FACE_ROMAN;
}

const Theme *theme_of(Style style);
/* The same on white, with paler tints. */
Theme theme_for_paper(Arena *arena, Style style);
/* The colour `share` of the way from one "#rrggbb" to another. */
const char *theme_blend(Arena *arena, const char *from, const char *to, double share);
/* How unlike two of them are. */
double theme_difference(const char *a, const char *b);
