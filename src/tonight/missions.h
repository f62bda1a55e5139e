/* Missions and twists: ours, from the files in tonight/, under any that the player has added. */
#pragma once

#include "scenario/source.h"
#include "tonight/ground/land.h"
#include "wargame/staging/missions.h"

enum { MOST_TWISTS = 30 };

typedef struct {
    Name name, about, rule;
    bool fog;
    int16_t turns;
    int8_t late;
} Twist;

typedef struct {
    LIST(MissionPlan, MOST_MISSIONS) missions;
    LIST(Twist, MOST_TWISTS) twists;
} Missions;

/* Ours, under the player's. `folder` may be null. Null on failure. */
const Missions *missions_load(Arena *arena, const char *folder, Error *error);
/* Ours, under a file that has been fetched. */
const Missions *missions_read(Arena *arena, const Source *own, Error *error);
/* Each is null if there is none of that name, which is as typed. */
const MissionPlan *missions_find(const Missions *all, const char *typed, Error *error);
const Twist *missions_twist(const Missions *all, const char *typed);
