/* The judgements that drill makes: what a unit is for, what a target is worth, and where to stand. */
#pragma once

#include "rules/scifi/scifi.h"

typedef enum {
    AIM_NONE,
    AIM_TAKE,    /* an objective that the side does not hold */
    AIM_GUARD,   /* one that it holds, with the enemy near */
    AIM_SUPPORT, /* the same, where a friend is nearer */
    AIM_HUNT,    /* the nearest enemy */
    AIM_MARCH,   /* to the station that the general has given it */
    AIM_HOLD,    /* the best ground beside that */
} Aim;

typedef struct {
    Aim aim;
    Square square;
    const char *name; /* of the objective; the enemy's tag; or the general's reason */
} Goal;

/* What a square is weighed for. */
typedef enum { FOR_PROGRESS, FOR_ATTACK, FOR_SAFETY, FOR_COMMAND, MOTIVES } Motive;

typedef struct {
    Square square;      /* the unit's own, if it is best off there */
    Square first_move;  /* on the way to it */
    const Unit *target; /* the best from there, or null */
    Motive motive;      /* the one that gains most by going there */
} Plan;

static inline bool needs_leading(const UnitType *type)
{
    return type->quality == QUALITY_LOW && !type->leader && !type->hero;
}

Goal scifi_goal(const Settings *rules, const State *state, const Unit *unit);
/* Whether there is little time left to reach an objective. */
bool scifi_is_late(const Settings *rules, const State *state);
/* What an attack with so many dice is worth: the share of the target that it removes, and more for finishing it. */
int scifi_attack_worth(const Settings *rules, const Unit *unit, const Unit *target, int dice);
/* Where the active unit would do best to be after up to so many moves. */
Plan scifi_plan(const Settings *rules, const State *state, Goal goal, int moves);
