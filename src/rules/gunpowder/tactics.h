/* How `drill` sizes up one unit's choices. Worth is in hundredths of a hit. */
#pragma once

#include "rules/gunpowder/gunpowder.h"

typedef struct {
    Survey survey;
    const Settings *rules;
    const State *state;
    const Unit *unit;
    const UnitType *type;
    LIST(const Unit *, MOST_UNITS) enemies;
    const Unit *nearest; /* enemy; may be null */
    int gap;             /* to it, or FAR_OFF */
    bool winning;        /* if the battle ended now */
} Appraisal;

typedef struct {
    Attack attack;
    int worth; /* 0 if there is no attack */
} Blow;

/* Somewhere to stand, and what it has to offer. */
typedef struct {
    Square square;
    Compass facing;
    Blow next; /* the attack that it promises for next turn; only its target and its flags are kept */
    int danger, way, worth;
} Post;

void gunpowder_appraise(const Settings *rules, const State *state, const Unit *unit, Appraisal *view);
/* The best that the unit can do at once. */
Blow gunpowder_best_blow(const Appraisal *view);
/* Enemy horse that could charge it next turn, were it not in square, if they were `margin` squares nearer. Or null. */
const Unit *gunpowder_horse_threat(const Appraisal *view, int margin);
/* The objective that it is the unit's job to take, or NO_OBJECTIVE. */
int gunpowder_errand(const Appraisal *view);
/* The best place within its move, and the one where it stands. With `anchored` it makes for nowhere. */
Post gunpowder_best_post(const Appraisal *view, int errand, bool anchored, Post *present);
