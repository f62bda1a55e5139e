/* A battle that a campaign is waiting on, in terms that need no particular rules to fight it. */
#pragma once

#include "board/grid.h"
#include "kernel/types.h"

typedef struct {
    int men;
    int units;         /* suggested for a table */
    const char *notes; /* whatever else the player should allow for */
} BattleForce;

typedef struct {
    const char *place;
    Cell cell;
    const char *terrain;
    int defender;
    BattleForce forces[SIDES];
} Battle;
