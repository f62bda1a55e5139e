/* The rules, orders, modifiers and cards that never came into play, or hardly ever. */
#pragma once

#include "lab/playtest/playtest.h"

enum { RARE_ONE_IN = 100 }; /* it is rare if it comes less than once in so many games */

typedef struct {
    const char *kind;  /* "rule", "order", "modifier" or "card" */
    const char *name;  /* as "sim --usage" has it */
    const char *title; /* as a player would know it */
    bool in_battles;   /* it belongs to the rules for a campaign's battles */
    int64_t times;
} Neglected;

typedef VECTOR(Neglected) Neglect;

/* An order is looked for only if the automatic players had the choice of it, and so never one that is for people. */
Neglect neglect_find(Arena *arena, const Scenario *scenario, const Playtest *playtest);
