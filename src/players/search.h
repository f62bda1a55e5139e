/* The search player: one Monte Carlo tree search for every rule set. docs/programmers/performance.md explains the
 * method.
 *
 * It sees only the contract and the cards, and throws dice of its own: it is never given the game's. */
#pragma once

#include "cards/play.h"

#include <stdatomic.h>

/* How hard it thinks. All zero is the usual effort for repeatable runs: USUAL_PLAYOUTS on one thread. */
typedef struct {
    int playouts;     /* for each decision; the same number gives the same orders, on any number of threads */
    int milliseconds; /* if not 0, it goes on for about this long, and stops short only at LONGEST_THOUGHT */
    int threads;
    const atomic_bool *hurry; /* once this is set, it goes by what it knows so far; may be null */
} Effort;

enum { USUAL_PLAYOUTS = 800, MOST_PLAYOUTS = 10000000, LONGEST_THOUGHT = 900 /* milliseconds */ };

/* How a front end hears that it is being kept waiting, and puts an end to that. */
typedef struct Thinking {
    /* Called with a few words before each spell of thought, and with null after it. */
    void (*tell)(struct Thinking *thinking, const char *about);
    atomic_bool hurry;
} Thinking;

typedef struct {
    Order order;
    double worth; /* to the side that decides, from 0 to 1; only for comparing orders, as playouts may stop early */
    int playouts;
} Candidate;

/* Where a side decides: up to `most` of its orders, the best first. Takes one number from `random`. Returns how many.
 * Where there is only one order, nothing is played. */
int search_rank(const Play *play, Effort effort, Random *random, Candidate *best, int most);
