/* One trial game from a position: an order, then the tree's favourites while it knows the way, and then the *guide*,
 * which is the best player that takes no time to think. */
#pragma once

#include "cards/play.h"
#include "players/tree.h"
#include "players/value.h"

/* What all the trials of one position share. */
typedef struct {
    const Play *root;
    const Tree *tree;     /* may be null */
    int last_turn;        /* after which a trial stops, and the position is judged */
    const Valuer *valuer; /* null if nothing has been learned; or else it is the guide, and the judge */
    double deadline;      /* by clock_seconds, after which a trial is given up; 0 for none */
} Trials;

/* A probe leaves the favourite's way at one node, to see if another branch does better. */
typedef struct {
    int depth; /* of the node, on the path */
    int side, played, branch, branches;
    Order orders[TREE_BRANCHES];
} Probe;

typedef struct {
    double worth; /* to side 0, from 0 to 1 */
    int cost;     /* in playouts: one, and one more for each battle that it had to fight */
    bool ended, given_up;
    int winner; /* if it ended */
    /* The stories of the decisions that it came to, as far as the first that the tree lacks. */
    LIST(uint64_t, TREE_DEPTH) path;
} TrialGame;

/* Trials that stop a little way ahead, if the rule set can judge a position. */
Trials trials_ahead(const Play *root, const Tree *tree);
/* Trials that go on to the end of the game. */
Trials trials_to_the_end(const Play *root);

Order trials_guide(const Trials *trials, const Play *play, Random *random);
/* `scratch` is room for a position. Trials with one seed have the same luck. `probe` may be null; if not, it has its
 * depth, and the rest is filled in. */
TrialGame trials_run(const Trials *trials, Order first, uint64_t seed, State *scratch, Probe *probe);
