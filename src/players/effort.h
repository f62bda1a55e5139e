/* How hard the search player thinks. */
#pragma once

/* All zero is the usual effort for repeatable runs: USUAL_PLAYOUTS on one thread. */
typedef struct {
    int playouts;     /* for each decision; the same number gives the same orders, on any number of threads */
    int milliseconds; /* if not 0, it goes on for about this long, and stops short only at LONGEST_THOUGHT */
    int threads;
} Effort;

enum { USUAL_PLAYOUTS = 800, MOST_PLAYOUTS = 10000000, LONGEST_THOUGHT = 900 /* milliseconds */ };
