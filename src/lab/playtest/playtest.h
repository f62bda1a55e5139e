/* A simulation that watches its games. Like Totals, it is of a fixed size and kept in whole numbers, with ties going
 * to the earlier game, so it is the same however the games are shared out. */
#pragma once

#include "lab/playtest/heat.h"
#include "lab/playtest/watcher.h"
#include "lab/sim.h"

enum { PLAYTEST_USUAL_GAMES = 1000 };
/* A game's result is the side that won it, or RESULT_DRAWN. */
enum { RESULT_DRAWN = SIDES, RESULTS };
/* Games that are any longer are counted as being of this length. */
enum { LONGEST_COUNTED = 999 };

/* One game, and what is remarkable about it. */
typedef struct {
    bool found;
    int64_t number;
    int result, reason, length;
    int lost[SIDES]; /* units; in a campaign, those lost in its battles too */
} Example;

typedef struct {
    int64_t games;
    Example first;
} LengthCount;

/* Starts as all zeros. It is too large for the stack. */
typedef struct {
    Totals totals;
    int64_t endings[MOST_REASONS][RESULTS];
    LengthCount lengths[LONGEST_COUNTED + 1][RESULTS];
    int64_t total_length;
    int64_t bloodless;           /* games in which no blow was struck */
    Observations whole, battles; /* the second, of those that a campaign fights unseen */
    Heat heat;
    Example shortest, longest;
    Example biggest[SIDES]; /* wins: by units lost, and then by speed */
} Playtest;

/* Adds the plan's games to those that the playtest already has. */
void playtest_run(const SimPlan *plan, Playtest *playtest);

/* The length that this many hundredths of the finished games do not pass. */
int playtest_length_at(const Playtest *playtest, int percent);
/* Of those with the commonest result, the first of median length. */
Example playtest_typical(const Playtest *playtest);
