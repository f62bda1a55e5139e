/* Two units alone on an open table, for the odds of one's order at the other. */
#pragma once

#include "base/text.h"
#include "kernel/order.h"

/* One thing about it that a player may pick. */
typedef struct {
    const char *key;   /* "target.ground" */
    const char *owner; /* "Attacker" or "Target"; empty if it is about both */
    const char *label;
    Strings options;
    int picked;
    bool minor; /* it is seldom wanted */
} Circumstance;

typedef struct {
    const char *key, *option;
} DuelPick;

typedef VECTOR(DuelPick) DuelPicks;

typedef struct Duel {
    /* Given. A pick that is not on offer is passed over, and what is not picked is such that the order can be given. */
    Arena *arena;
    DuelPicks picks;

    VECTOR(Circumstance) circumstances; /* none if the rules have no order at a target */
    const Settings *settings;           /* under which the unit has its order, however it would come by it */
    State *state;
    Order order;
    const char *tags[2], *roles[2]; /* what the rules call the unit and its target, and what a player would */
} Duel;
