/* Who had the luck. Each saved order that threw dice is tried again many times from the saved position before it, and
 * what really came of it is set against the mean. The choice of order is in both, so it cancels: good play raises what
 * was to be expected, and only the dice can beat that. docs/reports.md gives the method and its check. */
#pragma once

#include "report/blocks.h"
#include "view/past.h"

enum { MOST_LUCK_ROWS = 10 };

typedef enum { LUCK_FORTUNE, LUCK_HARM, LUCK_BATTLES, LUCK_CHANCE } LuckKind;

/* One thing that each side wants more of. */
typedef struct {
    const char *title;
    LuckKind kind;
    int steps; /* in which it hung on the dice */
    double actual[SIDES], expected[SIDES];
} LuckRow;

/* Starts as {arena, trials}. */
typedef struct {
    Arena *arena;
    int trials;
    LIST(LuckRow, MOST_LUCK_ROWS) rows;
    double covariance[MOST_LUCK_ROWS][MOST_LUCK_ROWS]; /* of the rows' leads for side 0 */
    int steps;
    int unmeasured_battles; /* fought on a table, or finished unseen */
    const char *harm;       /* what that is counted in, if anything */
    /* Where the chance of winning has been learned: how much of it each side's orders gave away. */
    double given_away[SIDES];
    int choices[SIDES];
    const char *side_ids[SIDES]; /* luck_tell keeps them, for luck_json */
} Luck;

void luck_take(Luck *luck, const PastStep *step);
/* How far side 0's luck is ahead over all the rows, in standard deviations. */
double luck_lead(const Luck *luck);

/* luck_words.c. `winner` may be NO_SIDE. */
void luck_tell(Luck *luck, const Snapshot *snapshot, int winner, int revision, Blocks *blocks);
json_t *luck_json(const Luck *luck);
