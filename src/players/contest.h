/* A few orders, each played to the end many times, on every core. The nth game of every one has the same dice. */
#pragma once

#include "cards/play.h"

enum { MOST_SUGGESTIONS = 3, ENOUGH_TRIAL_GAMES = 20 /* for a chance to mean much */ };

typedef enum { LOST, DRAWN, WON, ENDINGS } Ending;

/* How often one order's game ended this way, and another's on the same dice that way. */
typedef struct {
    int games[MOST_SUGGESTIONS][MOST_SUGGESTIONS][ENDINGS][ENDINGS];
} Pairs;

typedef struct {
    LIST(Order, MOST_SUGGESTIONS) orders;
    int side; /* that gives them */
    uint64_t seed;
    int games; /* of each, at the most */
    /* If it is timed, by clock_seconds: when no more are begun, if there have been enough; and when all are given up.
     */
    bool timed;
    double enough_by, given_up_at;
} Contest;

Pairs contest_play(const Play *play, const Contest *contest);
