/* When cards fall due, and playing a game out with them. */
#include "cards/house.h"

#include <string.h>

/* `count` is how often the occasion has now come, for each side's cards and then for those of either. */
static void fall_due(House *house, const Scenario *scenario, When when, const int count[SIDES + 1])
{
    for (int i = 0; i < cards_count(scenario); i++) {
        const HouseCard *card = cards_at(scenario, i);
        int times = count[card->side == NO_SIDE ? SIDES : card->side];
        if (card->when == when && times > 0 && times % card->every == 0)
            house->due |= 1U << i;
    }
}

static void fall_due_for_all(House *house, const Scenario *scenario, When when, int count)
{
    fall_due(house, scenario, when, (int[]){count, count, count});
}

void house_after_step(House *house, const Scenario *scenario, const State *before, const State *after)
{
    const RuleSet *rules = scenario->rules;
    int turn = rules->turn(scenario->settings, after);
    if (turn > 0 && (!before || turn > rules->turn(scenario->settings, before)))
        fall_due_for_all(house, scenario, WHEN_TURN, turn);
}

void house_before_battle(House *house, const Scenario *scenario, const State *state)
{
    Arena arena = {0};
    Battle battle = {0};
    scenario->rules->campaign->battle(scenario->settings, state, &arena, &battle);
    Scene scene = rule_set_scene_offering(scenario->rules, scenario->settings, state, NULL, 0, &arena);
    house->engaged.count = 0;
    for (int i = 0; i < scene.pieces.count && house->engaged.count < COUNT_OF(house->engaged.at); i++)
        if (scene.pieces.at[i].spot == spot_of(battle.cell))
            house->engaged.at[house->engaged.count++] = scene.pieces.at[i].number;
    arena_free(&arena);
    fall_due_for_all(house, scenario, WHEN_BEFORE_BATTLE, house->battles + 1);
}

void house_after_battle(House *house, const Scenario *scenario, int victor)
{
    house->victor = victor;
    fall_due_for_all(house, scenario, WHEN_AFTER_BATTLE, ++house->battles);
    if (victor == NO_SIDE)
        return;
    int count[SIDES + 1] = {0};
    count[victor] = ++house->victories[victor];
    count[SIDES] = house->victories[0] + house->victories[1];
    fall_due(house, scenario, WHEN_VICTORY, count);
    fall_due(house, scenario, WHEN_DEFEAT, (int[]){count[1], count[0], count[SIDES]});
}

int house_next_card(const House *house, const Scenario *scenario)
{
    int next = -1;
    for (int i = 0; i < cards_count(scenario); i++)
        if (house->due >> i & 1 && (next < 0 || cards_at(scenario, i)->when < cards_at(scenario, next)->when))
            next = i;
    return next;
}

static CardTally *find_tally(const House *house, const HouseCard *owner)
{
    for (int i = 0; i < house->tallies.count; i++)
        if (name_matches(house->tallies.at[i].name.key, owner->tally.key))
            return &house->tallies.at[i];
    return NULL;
}

int house_tally(const House *house, const HouseCard *owner)
{
    const CardTally *tally = find_tally(house, owner);
    return tally ? tally->value : owner->tally_start;
}

void house_set_tally(House *house, const HouseCard *owner, int value, Arena *arena)
{
    CardTally *tally = find_tally(house, owner);
    if (tally)
        tally->value = value;
    else
        vector_add(arena, &house->tallies,
                   (CardTally){{arena_string(arena, owner->tally.text), arena_string(arena, owner->tally.key)}, value});
}

static void play_card(CardPlay *game, Dice *dice, HouseGame *result)
{
    Arena scratch = {0};
    CardThrow thrown = house_throw(game->house, game->scenario, game->state, dice, NULL, &scratch);
    arena_free(&scratch);
    game->hitches = &result->hitches[thrown.card];
    house_apply(game, &thrown);
    result->plays[thrown.card]++;
}

static void finish(const CardPlay *game, HouseGame *result)
{
    const Scenario *scenario = game->scenario;
    result->outcome = scenario->rules->outcome(scenario->settings, game->state, result->readings);
    for (int i = 0; i < cards_count(scenario); i++)
        if (cards_tally_owner(scenario, cards_at(scenario, i)->tally.key) == cards_at(scenario, i))
            result->tallies[i] = house_tally(game->house, cards_at(scenario, i));
}

HouseGame house_play_out(const Scenario *scenario, const Players *players, Streams streams, Log *log)
{
    const RuleSet *rules = scenario->rules;
    Arena arena = {0};
    House house = HOUSE_AT_START;
    HouseGame result = {0};
    CardPlay game = {&house, scenario, .state = rule_set_opening(rules, scenario->settings, &arena), .arena = &arena};
    State *before = arena_alloc(&arena, rules->state_size);
    Dice dice = dice_seeded(streams.dice);
    bool joined = false; /* the pending battle's own cards have fallen due */
    house_after_step(&house, scenario, NULL, game.state);
    for (int step = 0; step < MOST_STEPS && !result.ended; step++) {
        const Settings *settings = game.scenario->settings;
        int decider = rules->pending(settings, game.state);
        log_position(log, settings, game.state, decider);
        joined &= decider == DECIDER_BATTLE;
        if (decider == DECIDER_OVER) {
            result.ended = true;
            finish(&game, &result);
        } else if (house.due) {
            play_card(&game, &dice, &result);
        } else if (decider == DECIDER_BATTLE && !joined) {
            house_before_battle(&house, game.scenario, game.state);
            joined = true;
        } else {
            memcpy(before, game.state, rules->state_size);
            Order order = player_next_order(rules, settings, game.state, decider, players, &streams, log);
            rules->apply(settings, game.state, order, &dice, log);
            if (joined)
                house_after_battle(&house, game.scenario, rules->campaign->victor(settings, order, game.state));
            joined = false;
            house_after_step(&house, game.scenario, before, game.state);
        }
    }
    scenario_free(&game.revised);
    arena_free(&arena);
    return result;
}
