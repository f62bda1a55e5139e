#include "cards/play.h"

#include "cards/card.h"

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
