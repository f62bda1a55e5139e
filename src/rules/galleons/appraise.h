/* A captain's estimates, for `drill`. Worth is in hundredths of a damage, done or taken. */
#pragma once

#include "rules/galleons/galleons.h"

/* A way to spend actions on an enemy from one place. */
typedef struct {
    int worth, verb;
    const Ship *target; /* null if there is none */
    Rake rake;
} Attack;

/* What a ship is steering for. */
typedef struct {
    const Ship *quarry; /* null if there is no enemy */
    Offset goal;
    const Feature *rounding; /* if the goal is only a mark on the way round this */
    int range;               /* how far from the goal it would like to be */
} Chase;

/* Whether it would do better to board that ship than to trade broadsides with it. */
bool galleons_would_board(const Settings *rules, const Ship *ship, const Ship *target);
/* The best attack with each number of actions, from none to `actions`. `ship` may be a copy, moved. */
void galleons_attacks(const Settings *rules, const State *state, const Ship *ship, int actions, Attack *attacks);
Chase galleons_chase(const Settings *rules, const State *state, const Ship *ship);
/* What a move would cost it, now and on the next turn, in reefs, collisions and the edge of the table. */
int galleons_peril(const Settings *rules, const State *state, const Ship *ship, const Voyage *voyage);
/* How well placed it is after a move, which `moved` has made: near its quarry, and out of the enemy's reach. */
int galleons_station(const Settings *rules, const State *state, const Ship *moved, const Chase *chase);
