#include "players/trials.h"

#include "platform/clock.h"
#include "players/battle.h"
#include "players/shortlist.h"
#include "players/trial_dice.h"

#include <limits.h>
#include <string.h>

enum { MOST_TRIAL_STEPS = 20000, STEPS_TO_A_GLANCE = 64 /* at the clock */ };

typedef struct {
    const Trials *trials;
    Play *play;
    TrialDice dice;
    bool in_tree;
    Probe *probe;
    int side; /* whose general goes on with his plan, or NO_SIDE. The other's is not known, and it plays without one. */
    TrialGame result;
} Walk;

static int turn_of(const Play *play)
{
    const RuleSet *rules = play->rules;
    return (rules->search.short_turn ? rules->search.short_turn : rules->turn)(play->settings, play->state);
}

Trials trials_ahead(const Play *root, const Tree *tree)
{
    const SearchPart *search = &root->rules->search;
    const Valuer *valuer = values_of(root->rules);
    return (Trials){root, tree, valuer || search->evaluate ? turn_of(root) + search->turns_ahead : INT_MAX, valuer};
}

Trials trials_to_the_end(const Play *root)
{
    return (Trials){root, NULL, INT_MAX, values_of(root->rules)};
}

Order trials_guide(const Trials *trials, const Play *play, Random *random)
{
    return trials->valuer ? values_choose(trials->valuer, play->settings, play->state, random, NULL)
                          : play->rules->drill(play->settings, play->state, random, NULL);
}

/* At a node, chance comes from its story, so that every visit finds the same branches. */
static Order probe_order(Walk *walk, const TreeNode *node, int side)
{
    const Trials *trials = walk->trials;
    Probe *probe = walk->probe;
    Random random = {node->story};
    probe->side = side;
    probe->played = node->favourite;
    probe->branches = node->branches;
    if (node->branches)
        memcpy(probe->orders, node->orders, sizeof probe->orders);
    else
        probe->branches = shortlist(walk->play->rules, walk->play->settings, walk->play->state,
                                    trials_guide(trials, walk->play, &random), &random, probe->orders, TREE_BRANCHES);
    random = random_stream(walk->dice.seed, node->story);
    probe->branch = probe->branches > 1 ? tree_branch_to_probe(node, probe->branches, &random) : 0;
    return probe->orders[probe->branch];
}

static Order decide(Walk *walk, int side)
{
    Random whim = trial_dice_stream(&walk->dice, "", side);
    if (side == walk->side)
        rule_set_think(walk->play->rules, walk->play->settings, walk->play->state, side, &whim);
    if (!walk->in_tree)
        return trials_guide(walk->trials, walk->play, &whim);
    int depth = walk->result.path.count++;
    uint64_t story = walk->result.path.at[depth] = walk->dice.story;
    const TreeNode *node = tree_find(walk->trials->tree, story);
    walk->in_tree = node && depth + 1 < TREE_DEPTH;
    if (node && walk->probe && walk->probe->depth == depth)
        return probe_order(walk, node, side);
    return node && node->favourite ? node->orders[node->favourite] : trials_guide(walk->trials, walk->play, &whim);
}

static Order settle_battle(Walk *walk)
{
    Order order;
    if (battle_own_quick(walk->play->rules, walk->play->settings, walk->play->state, &order))
        return order;
    Streams streams = {.battles = trial_dice_stream(&walk->dice, "battle", NO_SIDE)};
    if (walk->play->rules->campaign->estimate)
        return walk->play->rules->campaign->estimate(walk->play->settings, walk->play->state, &streams.battles);
    walk->result.cost++;
    return battle_quick(walk->play, &streams, NULL, NULL);
}

static int step(Walk *walk, int turn, Order order)
{
    const RuleSet *rules = walk->play->rules;
    trial_dice_step(&walk->dice, turn, order_subject(rules, order));
    if (walk->in_tree) {
        walk->dice.story = digest_with(walk->dice.story, (uint64_t)order.verb);
        for (int i = 0; i < MOST_ARGUMENTS; i++)
            walk->dice.story = digest_with(walk->dice.story, (uint64_t)order.arguments[i]);
    }
    int decider = play_order(walk->play, order, &walk->dice.dice, NULL);
    /* A card meets the same luck, whichever order has brought its turn round. */
    trial_dice_step(&walk->dice, walk->play->house.due.count > 0 ? turn_of(walk->play) : turn, 0);
    return play_cards(walk->play, decider, &walk->dice.dice, NULL);
}

static void judge(Walk *walk, bool ended)
{
    const RuleSet *rules = walk->play->rules;
    TrialGame *result = &walk->result;
    result->ended = ended;
    if (ended) {
        result->winner = rules->outcome(walk->play->settings, walk->play->state, (Reading[MOST_MEASURES]){{0}}).winner;
        result->worth = result->winner == NO_SIDE ? 0.5 : 1 - result->winner;
    } else if (walk->trials->valuer) {
        result->worth = values_chance(walk->trials->valuer, walk->play->settings, walk->play->state);
    } else {
        result->worth =
            0.5 + (rules->search.evaluate
                       ? 0.5 * rules->search.evaluate(walk->play->settings, walk->play->state) / EVALUATION_WON
                       : 0);
    }
}

static int side_with_a_plan(const Play *play)
{
    const GeneralPart *general = play->rules->general;
    int side = general ? play->rules->pending(play->settings, play->state) : NO_SIDE;
    return side >= 0 && general->is_present(play->settings, play->state, side) ? side : NO_SIDE;
}

TrialGame trials_run(const Trials *trials, Order first, uint64_t seed, State *scratch, Probe *probe)
{
    Play play;
    play_begin(&play, scratch);
    Walk walk = {trials, &play, .in_tree = trials->tree != NULL, .probe = probe, .result.cost = 1};
    play_reset(&play, trials->root);
    trial_dice_start(&walk.dice, seed);
    walk.side = side_with_a_plan(&play);
    int decider = step(&walk, turn_of(&play), first);
    for (int steps = 0; decider != DECIDER_OVER && steps < MOST_TRIAL_STEPS; steps++) {
        int turn = turn_of(&play);
        bool glance = trials->deadline > 0 && (steps % STEPS_TO_A_GLANCE == 0 || decider == DECIDER_BATTLE);
        walk.result.given_up = glance && clock_seconds() > trials->deadline;
        if (turn > trials->last_turn || walk.result.given_up)
            break;
        Order order = decider >= 0                ? decide(&walk, decider)
                      : decider == DECIDER_BATTLE ? settle_battle(&walk)
                                                  : NO_ORDER;
        decider = step(&walk, turn, order);
    }
    judge(&walk, decider == DECIDER_OVER);
    play_end(&play);
    return walk.result;
}
