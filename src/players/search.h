/* The search player: one Monte Carlo tree search for every rule set. docs/programmers/performance.md explains the
 * method.
 *
 * It sees only the contract and the cards, and throws dice of its own: it is never given the game's. */
#pragma once

#include "cards/play.h"
#include "players/effort.h"

typedef struct {
    Order order;
    double worth; /* to the side that decides, from 0 to 1; only for comparing orders, as playouts may stop early */
    int playouts;
} Candidate;

/* Where a side decides: up to `most` of its orders, the best first. Takes one number from `random`. Returns how many.
 * Where there is only one order, nothing is played. */
int search_rank(const Play *play, Effort effort, Random *random, Candidate *best, int most);
