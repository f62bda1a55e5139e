/* What an order may come to, worked out by running the rules themselves. A game's own dice are never touched. */
#pragma once

#include "cards/play.h"

enum { ODDS_SAMPLES = 20000 };

typedef struct {
    const char *text; /* as the rule set describes it */
    double chance;
    bool success; /* the order does what it is for */
} Prospect;

typedef struct {
    VECTOR(Prospect) prospects; /* in an order for reading, with failures first */
    double success;             /* the chance that the order does what it is for */
    bool exact;                 /* or else an estimate */
    int samples;                /* the runs that an estimate is from */
    bool replied;               /* in some runs the other side was asked something, and drill answered */
} Odds;

/* For a legal order, or NO_ORDER where nobody decides. */
Odds odds_of_order(Arena *arena, const Play *play, Order order);
