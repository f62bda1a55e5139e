/* The Log that puts events into words, each with the throws that led to it. */
#pragma once

#include "kernel/ruleset.h"

typedef struct {
    const Rule *rule;
    Event event;                  /* without its pointers, which do not last */
    const char *text, *row;       /* either may be empty */
    int first_throw, throw_count; /* on the tape */
    Modifiers modifiers;
    StoryLines story;
} Told;

/* What the throws in hand are for. */
typedef struct {
    const char *text; /* may be empty */
    int piece, target;
} Cue;

typedef struct {
    Log log;
    const RuleSet *rules;
    const Settings *settings;
    const State *state;
    const Tape *tape;
    VECTOR(Told) told; /* nothing is added once the tape has stopped */
    int throws_told;
    Cue cue; /* the last before the tape stopped */
} Narrator;

/* Ready for one run of one step on `state`. Its words go into the tape's arena. */
Narrator narrator_new(const RuleSet *rules, const Settings *settings, const State *state, const Tape *tape);
