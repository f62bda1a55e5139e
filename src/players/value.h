/* What positions are worth, by weights learned for a rule set's features. docs/programmers/performance.md explains the
 * method. */
#pragma once

#include "kernel/ruleset.h"
#include "players/net.h"

/* Read-only, and shared between threads. */
typedef struct {
    const RuleSet *rules;
    Net net;
} Valuer;

/* With the weights that are built in, which serve for any settings. Null if the rule set has no features, or no
 * weights that fit them. Cheap, and safe on any thread. */
const Valuer *values_of(const RuleSet *rules);

/* Side 0's chance of winning, from any position. Once the game is over it is 1, 0, or a half for a draw. */
double values_chance(const Valuer *valuer, const Settings *settings, const State *state);
/* The same after each of `count` legal orders, over all the ways in which its step can go. */
void values_after(const Valuer *valuer, const Settings *settings, const State *state, const Order *orders, int count,
                  double *chances);
/* Where a side decides: the listed order that leaves it the best chance, or drill's if that is as good as any. `chance`
 * may be null, or becomes side 0's chance after that order. */
Order values_choose(const Valuer *valuer, const Settings *settings, const State *state, Random *random, double *chance);
