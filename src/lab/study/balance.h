/* Finding the value of a setting that brings a side's wins nearest a target. The best of many trials owes something to
 * luck, so it is played again on fresh dice, and only that figure is reported. */
#pragma once

#include "lab/study/sweep.h"

/* A rate as near as this has met its target. */
#define BALANCE_TOLERANCE 0.02

typedef enum {
    BALANCE_MET,       /* within the tolerance, or else the target is inside an interval of 5 points either way */
    BALANCE_MISSED,    /* the whole interval is outside the tolerance */
    BALANCE_UNSURE,    /* neither */
    BALANCE_UNCHECKED, /* it was stopped, or is not yet over */
} BalanceOutcome;

/* Starts as {{plan, side}, target}. The plan's `games` is for the check. Free `tried`, whatever befalls it. */
typedef struct {
    Sweep tried;
    double target;
    DialValues allowed;
    const Notch *best; /* so far; null until a game has been played */
    Tally check;
} Balance;

/* "50%" or "50", from 0 to 100, as a rate. */
bool balance_read_target(const char *typed, double *target, Error *error);
/* `values` is as dial_read_values takes them. */
bool balance_prepare(Balance *balance, const char *setting, const char *values, Error *error);
void balance_run(Balance *balance, Onlooker onlooker);
BalanceOutcome balance_outcome(const Balance *balance);
/* Two neighbours among the values played whose wins lie either side of the target: of several, those nearest the
 * present value. False if there are none. */
bool balance_bracket(const Balance *balance, const Notch **below, const Notch **above);
