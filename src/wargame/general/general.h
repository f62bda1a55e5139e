/* One general for every land battle. In each beat he looks over the field, and gives each unit a Duty: a station to
 * make for or to hold, or else its freedom. The rule set's drill does the rest. docs/generals.md says how he thinks. */
#pragma once

#include "wargame/secrets.h"

/* A unit, as a general sees it. */
typedef struct {
    int8_t id;
    bool placed;  /* it is on the table */
    bool follows; /* it keeps to the rear of its wing, as a commander or a gun does */
    bool apart;   /* it is in no wing, and is left to its drill */
    bool dug_in;  /* it stands behind its own defences */
    bool keeps;   /* it stands on an objective */
    int8_t footing;
    Offset at;
    int worth; /* about 100 when fresh */
    int pace;  /* in a beat */
    int reach; /* of its weapons */
    int gap;   /* to the nearest enemy; the general works this out */
} Body;

/* Where the battle has got to. */
typedef struct {
    int beat; /* 1 while the armies deploy, and then rising; 0 if this is no time for the side to think */
    int turn, beats_left;
} Hour;

enum { DEPLOYING = 1, FRESH = 100 };

typedef struct {
    Offset at;
    int holder;
} Prize;

/* The rest of what he must know. */
typedef struct {
    Offset corner; /* the south-east one */
    int defender;  /* or NO_SIDE */
    int winner;    /* if it ended now */
    Compass home;
    int awaited[SIDES]; /* units in reserve */
    LIST(Prize, 12) prizes;
} Battleground;

/* What a rule set tells him. */
typedef struct GeneralKit {
    Hour (*hour)(const Settings *settings, const State *state, int side);
    /* Fills in what `id` and `gap` leave. False if the unit is out of the game. */
    bool (*size_up)(const Settings *settings, const State *state, const Unit *unit, Body *body);
    void (*look_over)(const Settings *settings, const State *state, int side, Battleground *field);
    /* The id of the unit that a legal order would move to a place of its choosing, or NO_UNIT. */
    int (*moves)(const Settings *settings, const State *state, Order order, Spot *from, Spot *to);
    bool measured; /* a spot is a point on a table, and not a cell */
} GeneralKit;

extern const GeneralPart general_part;

/* A unit's duty, in the rule set's own terms. */
typedef struct {
    Stance stance;
    int station; /* a Cell or a Point */
} Task;

bool general_is_present(const Settings *settings, const State *state, int side);
Task general_task(const Settings *settings, const State *state, int id);
/* The words for an order that a unit gives because of its task. They say nothing of the plan. */
const char *general_reason(Task task);
/* For a rule of thumb that deploys: how far a square is from where the plan wants a unit, in half cells. */
int general_misplacement(const Settings *settings, const State *state, int id, Cell cell);

/* For a GeneralKit. */

static inline int general_worth(int strength, int full_strength)
{
    return FRESH / 4 + 3 * FRESH / 4 * strength / greater(full_strength, 1);
}

Offset general_place(const Settings *settings, Spot spot);
/* These three are for a grid. The first is for a side that acts once in a turn. */
Hour general_hour_on_squares(const Settings *settings, const State *state, int side, bool deploying);
void general_size_up_troop(const Settings *settings, const State *state, const Unit *unit, Body *body);
void general_look_over_squares(const Settings *settings, const State *state, int side, Battleground *field);
