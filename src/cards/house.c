#include "cards/house.h"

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

House house_new(const Scenario *scenario, const State *opening)
{
    House house = {.victor = NO_SIDE};
    for (int i = 0; i < cards_count(scenario); i++)
        house.tallies[i] = cards_at(scenario, i)->tally_start;
    if (opening)
        house_after_step(&house, scenario, 0, opening);
    return house;
}

void house_carry(House *house, const Scenario *before, const Scenario *after)
{
    House old = *house;
    house->due = 0;
    for (int i = 0; i < cards_count(after); i++) {
        const HouseCard *card = cards_at(after, i);
        int same = cards_find(before, card->name.text), tally = cards_find_tally(before, card->tally.key);
        house->due |= same >= 0 && old.due >> same & 1 ? 1U << i : 0;
        house->tallies[i] = tally >= 0 ? old.tallies[tally] : card->tally_start;
    }
}

void house_after_step(House *house, const Scenario *scenario, int turn_before, const State *after)
{
    int turn = scenario->rules->turn(scenario->settings, after);
    if (turn > turn_before)
        fall_due_for_all(house, scenario, WHEN_TURN, turn);
}

void house_before_battle(House *house, const Scenario *scenario, const State *state)
{
    Arena arena = {0};
    Battle battle = {0};
    scenario->rules->campaign->battle(scenario->settings, state, &arena, &battle);
    Scene scene = rule_set_pieces(scenario->rules, scenario->settings, state, &arena);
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
