/* The best few orders in a position, each with its chance of winning.
 *
 * Search proposes them. Each is then played to the end many times, and the nth trial game of every one has the same
 * dice, so that luck largely cancels out when they are compared. None of these dice is the game's own. */
#pragma once

#include "players/contest.h"
#include "players/estimate.h"

typedef struct {
    Order order;
    int wins, draws;
    Estimate chance; /* of winning */
    Estimate behind; /* the first suggestion's chance less this one's, with a draw as half a win */
    bool close;      /* the trial games do not tell it from the first */
    bool searched;   /* it is what search would give */
} Suggestion;

typedef struct {
    int side;
    int games;   /* for each suggestion */
    bool forced; /* the rule set lists no other order */
    /* Search's choice comes first, unless another did clearly better; the rest follow by their results. */
    LIST(Suggestion, MOST_SUGGESTIONS) suggestions;
} Advice;

/* Where a side decides. With `playouts`, search has that many and each order as many trial games, and the advice is
 * always the same. With 0, it takes a second or two, even if that leaves time for no trial game at all. */
Advice advice_for(const Play *play, int playouts);
