/* Following games as they are played out, to count what comes into play and what becomes of each kind of unit.
 *
 * Harm is any fall in a unit's strength from one position to the next, with all that it had left if it is then gone.
 * It is credited to the enemy that the step's events pair it with; a fire or a failed rally is nobody's doing. */
#pragma once

#include "lab/usage.h"

/* One side's units of one kind, summed over the games. */
typedef struct {
    char name[80];
    int64_t fielded, lost, attacks, harm_done, harm_taken;
} UnitTotals;

typedef struct {
    int64_t games;
    Usage usage;
    bool offered[MOST_COUNTED]; /* by verb: whether an automatic player has been seen to have the choice */
    UnitTotals units[SIDES][MOST_KINDS];
} Observations;

/* What is known of one piece in the game under way. */
typedef struct {
    UnitTotals *kind; /* null until it is first seen */
    int side, strength;
    bool had_strength;
    int seen;  /* the last count of heads that had it; 0 once it is gone */
    int rival; /* the enemy piece that this step has paired it with, or 0 */
} Tracked;

typedef struct {
    Log log;
    const RuleSet *rules;
    Observations *observations;
    UsageLog usage;
    bool lists_orders; /* which is slow, and so for only some of the games */
    bool playing;
    int counts;                    /* of heads, in this game */
    LIST(int, MOST_HEADS) in_play; /* the pieces in the latest */
    Tracked pieces[MOST_HEADS];
    int lost[SIDES]; /* units, since watcher_begin */
} Watcher;

void watcher_init(Watcher *watcher, const RuleSet *rules, Observations *observations);
/* Before each game or, for a campaign's battles, each campaign. */
void watcher_begin(Watcher *watcher, bool lists_orders);
/* The log's own hooks, for a log that wraps it. */
void watcher_event(Log *log, const Event *event);
void watcher_position(Log *log, const Settings *settings, const State *state, int decider);

void observations_add(Observations *sum, const Observations *more);
