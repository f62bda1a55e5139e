#include "cards/house.h"

#include <string.h>

House house_new(const Scenario *scenario, const State *opening)
{
    House house = {.victor = NO_SIDE, .words.count = 1};
    for (int i = 0; i < cards_count(scenario); i++)
        house.tallies[i] = cards_at(scenario, i)->tally_start;
    if (opening)
        house_open_turn(&house, scenario, 0, scenario->rules->turn(scenario->settings, opening));
    return house;
}

/* The queue */

static void insert(House *house, int place, Due due)
{
    if (house->due.count == MOST_DUE)
        return;
    memmove(house->due.at + place + 1, house->due.at + place, (size_t)(house->due.count++ - place) * sizeof due);
    house->due.at[place] = due;
}

void house_add_due(House *house, Due due)
{
    int place = house->due.count;
    while (place > 0 && house->due.at[place - 1].when > due.when)
        place--;
    insert(house, place, due);
}

void house_put_first(House *house, Due due)
{
    insert(house, 0, due);
}

Due house_take_due(House *house)
{
    Due first = house->due.at[0];
    memmove(house->due.at, house->due.at + 1, (size_t)--house->due.count * sizeof first);
    return first;
}

/* Moments */

Due house_due(const House *house, const Scenario *scenario, int card)
{
    const HouseCard *one = cards_at(scenario, card);
    int side = one->side < SIDES ? one->side : NO_SIDE;
    if (side == NO_SIDE && house->victor != NO_SIDE && (one->when == WHEN_VICTORY || one->when == WHEN_DEFEAT))
        side = one->when == WHEN_VICTORY ? house->victor : other_side(house->victor);
    return (Due){(int8_t)card, (int8_t)one->when, (int8_t)side};
}

static void fall_due(House *house, const Scenario *scenario, int card)
{
    Due due = house_due(house, scenario, card);
    bool twice = cards_at(scenario, card)->side == EACH_SIDE && due.side == NO_SIDE;
    for (int side = 0; side < (twice ? SIDES : 1); side++) {
        due.side = (int8_t)(twice ? side : due.side);
        house_add_due(house, due);
    }
}

/* `count` is how often the moment has now come, for each side's cards and then for those of either. */
static void count_moment(House *house, const Scenario *scenario, When when, const int count[SIDES + 1])
{
    for (int i = 0; i < cards_count(scenario); i++) {
        const HouseCard *card = cards_at(scenario, i);
        int times = count[card->side == NO_SIDE ? SIDES : card->side];
        if (card->when == when && times > 0 && times % card->every == 0)
            fall_due(house, scenario, i);
    }
}

static void count_for_all(House *house, const Scenario *scenario, When when, int count)
{
    count_moment(house, scenario, when, (int[]){count, count, count});
}

void house_open_turn(House *house, const Scenario *scenario, int turn_before, int turn)
{
    if (turn <= turn_before)
        return;
    house->actor = house->target = house->activated = 0;
    bool ending = false;
    EACH (const Timer, timer, house->timers)
        ending |= timer->until <= turn;
    if (ending)
        house_add_due(house, (Due){UPKEEP, WHEN_START, NO_SIDE, true});
    for (int i = 0; i < cards_count(scenario); i++) {
        const HouseCard *card = cards_at(scenario, i);
        bool reached = turn >= card->turn;
        if (card->when == WHEN_TURN ? reached && turn % card->every == 0
                                    : when_opens_turn(card->when) && reached && turn_before < card->turn)
            fall_due(house, scenario, i);
    }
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
    count_for_all(house, scenario, WHEN_BEFORE_BATTLE, house->battles + 1);
}

void house_after_battle(House *house, const Scenario *scenario, int victor)
{
    house->victor = victor;
    count_for_all(house, scenario, WHEN_AFTER_BATTLE, ++house->battles);
    if (victor == NO_SIDE)
        return;
    int count[SIDES + 1] = {0};
    count[victor] = ++house->victories[victor];
    count[SIDES] = house->victories[0] + house->victories[1];
    count_moment(house, scenario, WHEN_VICTORY, count);
    count_moment(house, scenario, WHEN_DEFEAT, (int[]){count[1], count[0], count[SIDES]});
}

void house_for_unit(House *house, const HouseCards *cards, Due due)
{
    if (!(cards->moments >> due.when & 1))
        return;
    for (due.card = 0; due.card < cards->cards.count; due.card++) {
        const HouseCard *card = &cards->cards.at[due.card];
        if ((int)card->when == due.when && card->side != other_side(due.side))
            house_add_due(house, due);
    }
}

/* Other things that it keeps */

int house_word(House *house, const char *word)
{
    int place = 0, size = (int)strlen(word) + 1;
    for (; place < house->words.count; place += (int)strlen(house->words.at + place) + 1)
        if (strcmp(house->words.at + place, word) == 0)
            return place;
    if (place + size > TIMERS_WORDS)
        return -1;
    memcpy(house->words.at + place, word, (size_t)size);
    house->words.count += size;
    return place;
}

int house_left_in_deck(const House *house, const HouseCards *cards, int card, int kind)
{
    return greater(cards->cards.at[card].kinds.at[kind].copies - house->drawn[card][kind], 0);
}
