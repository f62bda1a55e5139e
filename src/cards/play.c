#include "cards/play.h"

#include "cards/card.h"
#include "scenario/sending.h"

#include <string.h>

Play play_new(const Scenario *scenario, State *state, const House *house)
{
    Play play = {scenario->rules, scenario->settings, state};
    if (cards_count(scenario) > 0 || (house && (house->timers.count > 0 || house_is_busy(house)))) {
        play.scenario = scenario;
        play.house = house ? *house : house_new(scenario, state);
    }
    return play;
}

void play_begin(Play *play, State *room)
{
    play->state = room;
    play->counts = NULL;
    play->own = (Scenario){0};
    play->house.due.count = 0;
}

void play_reset(Play *play, const Play *from)
{
    memcpy(play->state, from->state, from->rules->state_size);
    play->rules = from->rules;
    play->settings = from->settings;
    play->scenario = from->scenario;
    if (from->scenario) {
        play->house = from->house;
        play->listed = false;
        play_end(play);
    }
}

void play_end(Play *play)
{
    scenario_free(&play->own);
}

Play play_known_to_decider(const Play *play, Arena *arena)
{
    int decider = play->rules->pending(play->settings, play->state);
    const State *state =
        decider < 0 ? play->state : rule_set_known_to(play->rules, play->settings, play->state, 1U << decider, arena);
    Play known = {play->rules, play->settings, (State *)state, play->scenario};
    if (play->scenario)
        known.house = play->house;
    return known;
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

static bool is_over(const Play *play)
{
    return play->rules->pending(play->settings, play->state) == DECIDER_OVER;
}

int play_carry_out(Play *play, Order order, Dice *dice, Log *log)
{
    const RuleSet *rules = play->rules;
    bool battle = rule_set_settles_battle(rules, play->settings, play->state, order);
    int decider = play_apply(play, order, dice, log);
    if (battle)
        house_after_battle(&play->house, play->scenario, rules->campaign->victor(play->settings, order, play->state));
    return decider;
}

int play_order_with_cards(Play *play, Order order, Dice *dice, Log *log)
{
    if (play_hold(play, order)) {
        do
            card_play(play, dice, NULL);
        while (play->house.due.count > 0 && !is_over(play) && card_is_ready(play));
        if (!play_release(play))
            return play->rules->pending(play->settings, play->state);
    }
    return play_carry_out(play, order, dice, log);
}

/* A battle's own cards fall due once, after all others have been played, since those may put the battle off. */
int play_due_cards(Play *play, Dice *dice, Log *log)
{
    for (bool joined = false;;) {
        int decider = play->rules->pending(play->settings, play->state);
        if (decider != DECIDER_OVER && card_is_ready(play)) {
            log_position(log, play->settings, play->state, decider);
            card_play(play, dice, NULL);
        } else if (decider == DECIDER_BATTLE && !joined) {
            house_before_battle(&play->house, play->scenario, play->state);
            joined = true;
        } else {
            return decider;
        }
    }
}
