/* A mission: what a battle is fought for, and how the armies come to it. Ours are in tonight/missions.yaml. */
#pragma once

#include "kernel/field.h"

enum { MOST_MISSIONS = 60, MOST_MISSION_GOALS = 6, MOST_GROUPS = 4 };

typedef enum { RIVER_MAYBE, RIVER_NONE, RIVER_ACROSS } RiverWish;
typedef enum { ROAD_NORTH_SOUTH, ROAD_EAST_WEST } RoadWish;
typedef enum { ON_VILLAGE, ON_HILL, ON_WOODS, ON_FIELDS, ON_ROAD, ON_CROSSING } GoalGround;
typedef enum { STANDS_IN_LINE, STANDS_ON_OBJECTIVES, STANDS_ON_THE_FIRST, STANDS_ON_THE_ROAD } Stands;
typedef enum { TAKES_ANY, TAKES_FASTEST, TAKES_SLOWEST } Taking;

/* A place that a mission needs. */
typedef struct {
    int8_t on, across, down;
    bool counts; /* as an objective */
    Name called;
} MissionGoal;

/* A part of an army. */
typedef struct {
    int8_t share, troops, stands, across, down, width;
    int8_t turn, until, need, edge; /* any may be FIELD_WORD */
} MissionGroup;

typedef struct {
    Name orders;
    int16_t share;
    LIST(MissionGroup, MOST_GROUPS) groups;
} MissionRole;

typedef struct MissionPlan {
    Name name, title, about;
    int8_t river, river_down, road;
    bool crossroads, close, holds;
    int16_t turns;
    LIST(MissionGoal, MOST_MISSION_GOALS) objectives;
    MissionRole attacker, defender;
} MissionPlan;

extern const Field mission_fields[];
extern const char usual_missions[];
/* Two lines, with the ground between them to be held. */
extern const MissionPlan mission_plain;

bool mission_check(const MissionPlan *mission, Error *error);
/* "The Crossing at Arden". */
const char *mission_title(Arena *arena, const MissionPlan *mission, const char *place);
