/* Finding the value of a setting that brings a side's wins nearest a target, or else level with the other side's. The
 * best of many trials owes something to luck, so it is played again on fresh dice, and only that figure is reported. */
#pragma once

#include "lab/study/sweep.h"

typedef enum {
    BALANCE_MET,       /* within 2 points, or else the target is inside an interval of 5 points either way */
    BALANCE_MISSED,    /* the whole interval is further off than that, and so is that of every other value played */
    BALANCE_UNSURE,    /* neither */
    BALANCE_UNCHECKED, /* it was stopped, or is not yet over */
} BalanceOutcome;

/* Starts as {{arena, plan, side}}. The plan's `games` is for the check. */
typedef struct {
    Sweep tried;
    bool even; /* the sides are to have equal chances: the target is then half of the games that are won */
    double target;
    DialValues allowed;
    const Trial *best; /* so far; null until a game has been played */
    Totals check;
    uint64_t check_seed;
} Balance;

/* `values` is as dial_read_values takes them. `target` is "50%" or "50", from 0 to 100; or null for equal chances. */
bool balance_prepare(Balance *balance, const char *setting, const char *values, const char *target, Error *error);
void balance_run(Balance *balance, Onlooker onlooker);
/* What is set against the target. Where no game counts towards it, its value is NAN and it could be anything. */
Estimate balance_share(const Balance *balance, const Totals *totals);
/* Whether a value's games are too few to show that it misses. */
bool balance_may_do(const Balance *balance, const Trial *trial);
/* Whether the search has left any value untried between two. */
bool balance_has_gap(const Balance *balance, const Trial *below, const Trial *above);
BalanceOutcome balance_outcome(const Balance *balance);
/* Two neighbours among the values played whose wins lie either side of the target: of several, those nearest the
 * present value. False if there are none. A value counts if it has had so many `games`, or fewer that plainly put it
 * on one side of the target. */
bool balance_bracket(const Balance *balance, int64_t games, const Trial **below, const Trial **above);
