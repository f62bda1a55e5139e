/* The fog's part of a position's secrets. All else about it is public: a blind is a unit like any other, under one of
 * the last ids of its side, and a hidden unit waits among the reserves with no turn to come on in.
 *
 * A position may have been edited since, so whatever is here is believed only as far as the position bears it out. */
#pragma once

#include "wargame/armies.h"

typedef enum { UNDER_BLIND, IN_AMBUSH, ON_THE_MARCH } Concealment;

/* How a unit is hidden is no secret: only where, and until when. */
typedef struct {
    int8_t unit, how;
    bool forgotten;  /* in a copy made for the enemy: the rules draw the rest from the dice when they need it */
    int8_t blind;    /* UNDER_BLIND */
    Arrival arrival; /* ON_THE_MARCH */
    union {          /* IN_AMBUSH */
        Spot post;
        int32_t ruled_out; /* once forgotten: a bit for each of its hiding places that the enemy is next to */
    };
} Hiding;

typedef struct {
    bool gathering; /* the armies are still being diced, and have yet to be hidden */
    bool due;       /* something is about to come to light, in a step of its own */
    int16_t round;  /* in which those below were thrown for */
    LIST(int8_t, ROSTER_IDS) sought;
    LIST(int8_t, SIDES) searchers; /* the sides that have thrown to find an ambush */
    LIST(int8_t, SIDES) settled;   /* those whose secrets have been made up */
    LIST(Hiding, SIDES *FIRST_BLIND) hidden;
} Fog;

extern const Field fog_fields[];
