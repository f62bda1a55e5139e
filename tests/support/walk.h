/* The conformance suite's tour: every built-in scenario, as shipped and with its settings varied, played seeded. */
#pragma once

#include "players/player.h"
#include "scenario/scenario.h"
#include "support/test.h"

typedef struct {
    Scenario *scenario;
    const char *name; /* the scenario, and how it was changed */
    bool shipped;     /* it is a built-in scenario or one of its variants, unchanged */
    uint64_t seed;
} Setup;

typedef struct {
    bool ends_of_ranges; /* each setting at its least and at its most, in turn */
    int mixes;           /* so many with several settings changed at random */
} Breadth;

/* The sanitizers are slow, so under them ./test sets CONFORMANCE_BRIEF. It then takes a fifth of each effort, and
 * varies only one scenario a rule set. */
int walk_share(int effort);

/* Settings that the rule set refuses are passed over. */
void walk_setups(Breadth breadth, void (*visit)(const Setup *setup));

/* A position in the course of a game, and the step that is about to be made from it. */
typedef struct {
    const char *where;
    const RuleSet *rules;
    const Settings *settings;
    const State *state;
    int decider, step;
    Order order;   /* NO_ORDER if nobody decides, or the game is over */
    Random random; /* the dice */
    Arena *arena;  /* freed after each visit */
} Pause;

/* Plays with a mix of random and drill orders, and visits every `stride`th position and the last. It stops at
 * `most_steps`, and returns whether the game had ended. */
bool walk_game(const Setup *setup, uint64_t seed, int stride, int most_steps, void (*visit)(const Pause *pause));

State *pause_copy(const Pause *pause);
/* A position by field name, as text: structs have padding, so they are compared in this form. */
const char *pause_text(const Pause *pause, const State *state);

#define conform(pause, condition, format, ...) check(condition, "%s: " format, (pause)->where, __VA_ARGS__)
