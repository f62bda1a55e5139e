/* Finding room for labels. */
#pragma once

#include "draw/svg/pen.h"

typedef struct {
    const char *text;
    Vec size;
    Rect owner;     /* what it names */
    double bearing; /* the side of its owner that suits it best */
    double reach;   /* how far off it may go */
} LabelWish;

/* Whether a rectangle is on the field and overlaps nothing placed so far. */
bool label_fits(const Picture *picture, Rect rect);
/* How many points of the rivers' beds it would hide. */
int label_river_cover(const Picture *picture, Rect rect);
/* Reserves the best free place and, if that is not beside its owner, draws a line between them. */
bool label_place(Picture *picture, LabelWish wish, Vec *centre);
