/* What a search has learned about the decisions that follow its own. A node stands for a *story*: the orders and the
 * throws that lead to it. So chance, and a decision that interrupts a turn, need no special treatment.
 *
 * Trials read the tree while nothing writes to it, and are added afterwards in a fixed order. That is what makes a
 * search come out the same on any number of threads. */
#pragma once

#include "base/arena.h"
#include "base/random.h"
#include "kernel/order.h"

enum { TREE_BRANCHES = 12, TREE_DEPTH = 24 };

/* By how much one order did better than another, over pairs of trials with the same luck. */
typedef struct {
    int pairs;
    double sum, sum_of_squares;
} Gain;

void gain_add(Gain *gain, double amount);
double gain_mean(const Gain *gain);
/* The mean, moved by so many standard errors. */
double gain_bound(const Gain *gain, double errors);

/* Branch 0 is the guide's order, and each gain is over that. */
typedef struct {
    uint64_t story;
    int visits;
    int branches; /* 0 until the first probe */
    int favourite;
    Order orders[TREE_BRANCHES];
    Gain gains[TREE_BRANCHES];
} TreeNode;

/* Starts as {0}. */
typedef struct {
    Arena arena;
    TreeNode **slots;
    int room, count;
} Tree;

/* Null if there is none. */
TreeNode *tree_find(const Tree *tree, uint64_t story);
/* Counts a visit, and makes the node if need be and there is room. */
void tree_visit(Tree *tree, uint64_t story);
/* Whether it has been reached often enough for other orders to be worth trying there. */
bool tree_is_ripe(const TreeNode *node);
/* The branch to try against the favourite, of the `branches` that there are. */
int tree_branch_to_probe(const TreeNode *node, int branches, Random *random);
/* Notes that a branch did better by `amount` than the one that was `played`. */
void tree_learn(TreeNode *node, int branch, int played, double amount);
void tree_free(Tree *tree);
