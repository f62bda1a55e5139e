/* Every land battle and campaign keeps the contract in fog of war. THOROUGH=1 plays more games, and looks at every
 * step. */
#include "support/conform.h"
#include "support/pieces.h"
#include "support/vary.h"
#include "wargame/secrets.h"

#include <stdlib.h>

static void check_forgotten(const Pause *pause)
{
    Pause guess = *pause;
    State *state = (State *)rule_set_known_to(pause->rules, pause->settings, pause->state, (unsigned)pause->step % 3,
                                              pause->arena);
    Dice dice = dice_seeded(pause->random);
    guess.state = state;
    for (int step = 0; step < 6 && guess.decider != DECIDER_OVER && guess.decider != DECIDER_BATTLE; step++) {
        guess.order = guess.decider < 0 ? NO_ORDER : pause->rules->drill(pause->settings, state, &dice.random, NULL);
        check_sound(&guess);
        guess.decider = pause->rules->apply(pause->settings, state, guess.order, &dice, NULL);
    }
}

/* As a damaged save might have them. */
static void check_any_secrets(const Pause *pause)
{
    const RuleSet *rules = pause->rules;
    Pause odd = *pause;
    State *state = pause_copy(pause);
    Dice dice = dice_seeded(pause->random);
    Slots slots = vary_slots(pause->arena, fog_fields, &secrets_of(pause->settings, state)->fog);
    for (int i = 0; i < 3; i++)
        odd.where = arena_format(pause->arena, "%s, %s", odd.where,
                                 vary_slot(pause->arena, slots.at[random_below(&dice.random, slots.count)], VARY_ANY,
                                           pause->settings, &dice.random));
    odd.state = state;
    odd.decider = rules->pending(pause->settings, state);
    for (int step = 0; step < 6 && odd.decider != DECIDER_OVER; step++) {
        odd.order = odd.decider < 0 ? NO_ORDER
                                    : player_choose(BOTH_PLAYERS(step % 2 ? PLAYER_DRILL : PLAYER_RANDOM), odd.decider,
                                                    &(Play){rules, pause->settings, state}, &dice.random, NULL);
        check_sound(&odd);
        if (step == 0)
            check_scene(&odd);
        odd.decider = rules->apply(pause->settings, state, odd.order, &dice, NULL);
    }
}

static void check_in_fog(const Pause *pause)
{
    check_sound(pause);
    if (pause->step % (getenv("THOROUGH") ? 1 : 23) != 0 && pause->decider != DECIDER_OVER)
        return;
    if (pause->decider >= 0)
        check_listed_orders(pause);
    check_scene(pause);
    check_reload(pause);
    check_pieces(pause);
    check_forgotten(pause);
    if (pause->rules->secrets) /* a campaign's are in its position, which hand.c varies */
        check_any_secrets(pause);
}

static void play_in_fog(const Setup *setup)
{
    Scenario foggy;
    Error error;
    if (!setup->scenario->rules->has_fog)
        return;
    check(scenario_with_changes(setup->scenario, NAMES(setup->scenario->rules->campaign ? "map_fog=yes" : "fog=yes"), 1,
                                &foggy, &error),
          "%s", error.message);
    for (uint64_t game = 0; game < (getenv("THOROUGH") ? 8 : 1); game++)
        check(walk_game(&(Setup){&foggy, setup->name}, setup->seed + 1 + game, 1, MOST_STEPS, check_in_fog),
              "%s does not end in fog.", setup->name);
    scenario_free(&foggy);
}

TEST(every_land_battle_and_campaign_keeps_the_contract_in_fog)
{
    walk_setups((Breadth){false, 0}, play_in_fog);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_land_battle_and_campaign_keeps_the_contract_in_fog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
