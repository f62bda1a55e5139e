/* A general's plan on a board, as a staff map would have it; or the ways that his wings really went. */
#pragma once

#include "draw/svg/pen.h"
#include "kernel/general.h"
#include "kernel/guide.h"

/* The way that one piece went, without leaving the board. */
typedef struct {
    int piece;
    VECTOR(Spot) spots; /* at least one */
    int retreat;        /* the index of the spot from which it withdrew; or else past the last */
    bool lost;          /* at the last of them */
} StaffTrack;

typedef struct StaffMap {
    int side;
    const PlanTold *plan;
    int8_t wing_of[MOST_HEADS]; /* by piece, from 1. It has those that have left a wing, as the plan does not. */
    bool tracked;               /* it shows the tracks, and not the plan's arrows */
    VECTOR(StaffTrack) tracks;
} StaffMap;

/* Under the pieces. */
void staff_draw(Picture *picture, const StaffMap *map);
/* Once the pieces have their room: it names the wings. */
void staff_label(Picture *picture, const StaffMap *map);
