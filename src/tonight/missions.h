/* Missions and twists: ours, from tonight/missions.yaml, under any that the player has added. */
#pragma once

#include "kernel/field.h"
#include "scenario/source.h"
#include "tonight/ground/land.h"

enum { MOST_MISSIONS = 60, MOST_TWISTS = 30, MOST_GOALS = 6, MOST_GROUPS = 4 };

typedef enum { RIVER_MAYBE, RIVER_NONE, RIVER_ACROSS } RiverWish;
typedef enum { ROAD_NORTH_SOUTH, ROAD_EAST_WEST } RoadWish;
typedef enum { ON_VILLAGE, ON_HILL, ON_WOODS, ON_FIELDS, ON_ROAD, ON_CROSSING } GoalGround;
typedef enum { STANDS_IN_LINE, STANDS_ON_OBJECTIVES, STANDS_ON_THE_FIRST, STANDS_ON_THE_ROAD } Standing;
typedef enum { TAKES_ANY, TAKES_FASTEST, TAKES_SLOWEST } Taking;

/* A place that a mission needs. */
typedef struct {
    int8_t on, across, down;
    bool counts; /* as an objective */
    Name called;
} Goal;

/* A part of an army. */
typedef struct {
    int8_t share, troops, stands, across, down, width;
    int8_t turn, until, need, edge; /* any may be FIELD_WORD */
} Group;

typedef struct {
    Name orders;
    int16_t share;
    LIST(Group, MOST_GROUPS) groups;
} Role;

typedef struct {
    Name name, title, about;
    int8_t river, river_down, road;
    bool crossroads, close, holds;
    int16_t turns;
    LIST(Goal, MOST_GOALS) objectives;
    Role attacker, defender;
} MissionPlan;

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
