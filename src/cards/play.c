#include "cards/play.h"

#include "cards/card.h"
#include "scenario/sending.h"

#include <string.h>

Play play_new(const Scenario *scenario, State *state, const House *house)
{
    Play play = {scenario->rules, scenario->settings, state};
    if (cards_count(scenario) > 0) {
        play.scenario = scenario;
        play.house = house ? *house : house_new(scenario, state);
    }
    return play;
}

void play_reset(Play *play, const Play *from)
{
    memcpy(play->state, from->state, from->rules->state_size);
    play->rules = from->rules;
    play->settings = from->settings;
    play->scenario = from->scenario;
    if (from->scenario) {
        play->house = from->house;
        play_end(play);
    }
}

void play_end(Play *play)
{
    scenario_free(&play->own);
}

void play_send(Parcel *parcel, const Play *play)
{
    Scenario bare = {
        .name = "", .title = "", .about = "", .credit = "", .rules = play->rules, .settings = play->settings};
    scenario_send(parcel, play->scenario ? play->scenario : &bare);
    parcel_put(parcel, play->state, play->rules->state_size);
    parcel_put(parcel, &play->house, sizeof play->house);
}

const Scenario *play_receive(Parcel *parcel, Arena *arena, Play *play)
{
    const Scenario *scenario = scenario_receive(parcel);
    State *state = arena_alloc(arena, scenario->rules->state_size);
    House house;
    parcel_take(parcel, state, scenario->rules->state_size);
    parcel_take(parcel, &house, sizeof house);
    *play = play_new(scenario, state, &house);
    return scenario;
}

int play_order_with_cards(Play *play, Order order, Dice *dice, Log *log)
{
    const RuleSet *rules = play->rules;
    int turn = rules->turn(play->settings, play->state);
    bool battle = rules->campaign && rules->pending(play->settings, play->state) == DECIDER_BATTLE;
    int decider = rules->apply(play->settings, play->state, order, dice, log);
    if (battle)
        house_after_battle(&play->house, play->scenario, rules->campaign->victor(play->settings, order, play->state));
    house_after_step(&play->house, play->scenario, turn, play->state);
    return decider;
}

/* A battle's own cards fall due once, after all others have been played, since those may put the battle off. */
int play_due_cards(Play *play, Dice *dice, Log *log)
{
    Arena scratch = {0};
    for (bool joined = false;;) {
        int decider = play->rules->pending(play->settings, play->state);
        if (decider == DECIDER_OVER || (!play->house.due && (joined || decider != DECIDER_BATTLE))) {
            arena_free(&scratch);
            return decider;
        }
        if (play->house.due) {
            log_position(log, play->settings, play->state, decider);
            CardThrow thrown = card_throw(play, dice, NULL, &scratch);
            card_apply(play, &thrown, NULL);
        } else {
            house_before_battle(&play->house, play->scenario, play->state);
            joined = true;
        }
    }
}
