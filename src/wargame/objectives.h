/* Named cells that two sides fight over, and who holds each. What it takes to claim one is the rule set's affair. */
#pragma once

#include "wargame/terrain.h"

enum { MOST_OBJECTIVES = 12, NO_OBJECTIVE = -1 };

/* For the settings. */
typedef LIST(Place, MOST_OBJECTIVES) Objectives;
/* For the state: a side or NO_SIDE for each objective, in the same order. */
typedef LIST(int8_t, MOST_OBJECTIVES) Holders;

/* For a field's `places`. */
static inline const Place *objectives_place(const Objectives *objectives, int index)
{
    return index < objectives->count ? &objectives->at[index] : NULL;
}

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
bool objectives_check_holders(const Objectives *objectives, const Holders *holders, Error *error);
/* Gives a side the objective in a cell. Returns it if it has changed hands, or else NO_OBJECTIVE. */
int objectives_claim(const Objectives *objectives, Holders *holders, Cell cell, int side);
int objectives_held(const Holders *holders, int side);
/* The side that holds more, or NO_SIDE. */
int objectives_leader(const Holders *holders);
/* Adds a site for each, and a panel that says who holds them. */
void objectives_show(const Objectives *objectives, const Holders *holders, Scene *scene);
