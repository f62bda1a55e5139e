/* Named cells that two sides fight over, and who holds each. What it takes to claim one is the rule set's affair. */
#pragma once

#include "wargame/terrain.h"

enum { MOST_OBJECTIVES = 12, NO_OBJECTIVE = -1 };

/* For the settings. */
typedef LIST(Place, MOST_OBJECTIVES) Objectives;
/* For the state: a side or NO_SIDE for each objective, in the same order. */
typedef LIST(int8_t, MOST_OBJECTIVES) Holders;

/* The objective in a cell, or NO_OBJECTIVE. */
static inline int objectives_at(const Objectives *objectives, Cell cell)
{
    for (int i = 0; i < objectives->count; i++)
        if (objectives->at[i].cell == cell)
            return i;
    return NO_OBJECTIVE;
}

/* That each is on the map, in a cell of its own that can be entered. */
bool objectives_check(const Objectives *objectives, const TerrainMap *terrain, const Grid *map, Error *error);
/* Makes the list of holders the right length. Any that it lacked go to `side`, which may be NO_SIDE. */
void objectives_fill(const Objectives *objectives, Holders *holders, int side);
int objectives_held(const Holders *holders, int side);
/* How many more side 0 holds. */
int objectives_lead(const Holders *holders);
/* The side that holds more, or NO_SIDE. */
int objectives_leader(const Holders *holders);
/* "Victory to the French, by 2 objectives to 1." */
const char *objectives_victory_text(Arena *arena, const Holders *holders, const char *winner);
/* Adds a site for each that has a place in `holders`, and a panel that says who holds them. */
void objectives_show(const Objectives *objectives, const Holders *holders, Scene *scene);
