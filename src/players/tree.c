#include "players/tree.h"

#include <math.h>

enum { FIRST_ROOM = 256, MOST_NODES = 1 << 15, RIPE_VISITS = 32, FEWEST_PAIRS = 8 };

/* In standard errors: how hopeful to be of a branch when probing, and how sure before it is played in earnest. */
static const double hope = 2, proof = -2;

void gain_add(Gain *gain, double amount)
{
    gain->pairs++;
    gain->sum += amount;
    gain->sum_of_squares += amount * amount;
}

double gain_mean(const Gain *gain)
{
    return gain->pairs ? gain->sum / gain->pairs : 0;
}

double gain_bound(const Gain *gain, double errors)
{
    double mean = gain_mean(gain), spread = fmax(gain->sum_of_squares - mean * gain->sum, 0);
    return gain->pairs < 2 ? errors : mean + errors * sqrt(spread / (gain->pairs - 1) / gain->pairs);
}

static TreeNode **slot_of(const Tree *tree, uint64_t story)
{
    uint64_t mask = (uint64_t)tree->room - 1, place = story & mask;
    while (tree->slots[place] && tree->slots[place]->story != story)
        place = (place + 1) & mask;
    return &tree->slots[place];
}

TreeNode *tree_find(const Tree *tree, uint64_t story)
{
    return tree->room ? *slot_of(tree, story) : NULL;
}

static void grow(Tree *tree)
{
    TreeNode **old = tree->slots;
    int old_room = tree->room;
    tree->room = old_room ? 2 * old_room : FIRST_ROOM;
    tree->slots = arena_alloc(&tree->arena, (size_t)tree->room * sizeof(TreeNode *));
    for (int i = 0; i < old_room; i++)
        if (old[i])
            *slot_of(tree, old[i]->story) = old[i];
}

void tree_visit(Tree *tree, uint64_t story)
{
    TreeNode *node = tree_find(tree, story);
    if (!node && tree->count == MOST_NODES)
        return;
    if (!node) {
        if (2 * ++tree->count > tree->room)
            grow(tree);
        node = arena_alloc(&tree->arena, sizeof *node);
        node->story = story;
        *slot_of(tree, story) = node;
    }
    node->visits++;
}

bool tree_is_ripe(const TreeNode *node)
{
    return node->visits >= RIPE_VISITS && node->branches != 1;
}

/* Half of the probes go to the most hopeful branch. The rest are spread, since a whole batch sees the same tree. */
int tree_branch_to_probe(const TreeNode *node, int branches, Random *random)
{
    int best = (node->favourite + 1 + random_below(random, branches - 1)) % branches;
    if (random_below(random, 2))
        return best;
    for (int i = 1; i < branches; i++)
        if (i != node->favourite && gain_bound(&node->gains[i], hope) > gain_bound(&node->gains[best], hope))
            best = i;
    return best;
}

void tree_learn(TreeNode *node, int branch, int played, double amount)
{
    if (branch == 0)
        gain_add(&node->gains[played], -amount);
    else
        gain_add(&node->gains[branch], amount + gain_mean(&node->gains[played]));
    double best = 0;
    node->favourite = 0;
    for (int i = 1; i < node->branches; i++) {
        double sure = node->gains[i].pairs < FEWEST_PAIRS ? 0 : gain_bound(&node->gains[i], proof);
        if (sure > best) {
            best = sure;
            node->favourite = i;
        }
    }
}

void tree_free(Tree *tree)
{
    arena_free(&tree->arena);
}
