/* The part of the contract for a battle under the player's own book, in which the rule set is only the enemy general
 * and the clerk. */
#pragma once

#include "kernel/event.h"

/* What the player is being asked for. */
typedef enum { CLERK_DEPLOYING, CLERK_SETTING_OUT, CLERK_OWN_TURN, CLERK_ORDERS, CLERK_RESULT } ClerkStage;

/* What the roster says of one unit on the table. */
typedef struct {
    int piece, hits;
    int usual_hits; /* that finish it */
    int foe;        /* the piece that it is fighting hand to hand, or 0 */
    Strings markers;
    Spot came_from; /* 0 unless it has moved in this turn */
    bool blind, awaits_order;
} LedgerLine;

typedef struct {
    ClerkStage stage;
    bool one_at_a_time; /* the general is asked for each unit's order */
    Strings markers;    /* the player's own words, in the order of the scene's from MARKER_OF_BOOK */
    VECTOR(LedgerLine) lines;
} Ledger;

typedef struct {
    const char *(*book)(const Settings *settings); /* its name */
    Ledger (*ledger)(const Settings *settings, const State *state, Arena *arena);
} ClerkPart;
