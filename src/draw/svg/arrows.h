/* What has happened on a board since some earlier step, drawn under the pieces. */
#pragma once

#include "draw/svg/staff.h"

/* One that did harm. */
typedef struct {
    int side;
    Spot from, at;
} Blow;

typedef struct {
    int side;
    Spot spot;
    const char *label;
} Loss;

typedef struct Arrows {
    VECTOR(SceneRoute) tracks; /* each of two spots or more */
    VECTOR(Blow) blows;
    VECTOR(Loss) losses;
    const StaffMap *staff; /* may be null */
} Arrows;

void arrows_draw(Picture *picture, const Arrows *arrows);
/* Once the pieces have their room: it names what was lost, wherever there is space. */
void arrows_label(Picture *picture, const Arrows *arrows);
