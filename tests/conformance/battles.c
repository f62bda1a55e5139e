/* What the contract promises of turns, and of the battles that a campaign hands over. */
#include "players/battle.h"
#include "scenario/staging.h"
#include "support/walk.h"

#include <stdlib.h>

enum { FILES_APART = 8 };

static int battles_seen;

static void check_result(const Pause *pause, const Battle *battle, BattleReport report)
{
    const RuleSet *rules = pause->rules;
    State *after = pause_copy(pause);
    Order order = rules->campaign->result(pause->settings, after, battle, &report);
    const char *text = order_text(pause->arena, rules->verbs, pause->settings, order);
    Error error;
    conform(pause, strcmp(rules->verbs[order.verb].name, "result") == 0, "a report gives \"%s\"", text);
    conform(pause, rules->check_order(pause->settings, after, order, &error), "\"%s\" is refused: %s", text,
            error.message);
    Dice dice = dice_seeded(pause->random);
    rules->apply(pause->settings, after, order, &dice, NULL);
    int victor = rules->campaign->victor(pause->settings, order, after);
    conform(pause, victor == report.winner || victor == NO_SIDE, "side %d won, and \"%s\" says %d", report.winner, text,
            victor);
}

/* It is sent to a browser's workers as one. */
static void check_as_a_file(const Pause *pause, const Scenario *staged)
{
    Scenario read;
    Error error;
    json_t *written = scenario_to_json(staged);
    conform(pause, scenario_from_json(written, &read, &error), "the battle's scenario is refused: %s", error.message);
    json_t *again = scenario_to_json(&read);
    conform(pause, json_equal(written, again), "%s", "the battle's scenario comes back changed");
    json_decref(written);
    json_decref(again);
    scenario_free(&read);
}

static void check_battle(const Pause *pause)
{
    BattleRules by = battle_rules_of(pause->rules, pause->settings);
    if (pause->decider != DECIDER_BATTLE || !by.rules)
        return;
    battles_seen++;
    Error error;
    Streams streams = streams_of(pause->random.state);
    Battle battle = battle_pending(pause->rules, pause->settings, pause->state, &streams, pause->arena);
    const Scenario *staged = scenario_stage(by.scenario, &battle, pause->arena);
    by = (BattleRules){staged->rules, staged->settings, staged};
    if (battles_seen % FILES_APART == 0 || getenv("THOROUGH"))
        check_as_a_file(pause, staged);
    State *state = rule_set_opening(by.rules, by.settings, pause->arena);
    conform(pause, by.rules->invariants(by.settings, state, &error), "as staged: %s", error.message);
    BattleReport report =
        battle_fight_unseen(play_new(by.scenario, state, NULL), streams_of(pause->random.state), NULL);
    conform(pause, by.rules->pending(by.settings, state) == DECIDER_OVER, "%s", "the battle does not end");
    conform(pause, by.rules->invariants(by.settings, state, &error), "as fought: %s", error.message);
    check_result(pause, &battle, report);
    for (int winner = NO_SIDE; winner < SIDES; winner++)
        for (Fate fate = FATE_UNHURT; fate <= FATE_SLAIN; fate++)
            check_result(pause, &battle,
                         (BattleReport){winner,
                                        winner != NO_SIDE && fate != FATE_UNHURT,
                                        {2, 2},
                                        {winner == 0 ? FATE_UNHURT : fate, winner == 1 ? FATE_UNHURT : fate}});
}

static void play_battles(const Setup *setup)
{
    for (int game = 0; setup->scenario->rules->campaign && game < (setup->shipped ? 4 : 1); game++)
        walk_game(setup, setup->seed + 3 + (uint64_t)game, 1, 400, check_battle);
}

TEST(any_battle_can_be_staged_and_fought_and_its_report_is_a_legal_result)
{
    walk_setups((Breadth){true, 6}, play_battles);
    assert_true(battles_seen > 20);
}

static int last_turn;

static void check_turn(const Pause *pause)
{
    int turn = pause->rules->turn(pause->settings, pause->state);
    conform(pause, turn == last_turn || turn == last_turn + 1, "turn %d follows turn %d", turn, last_turn);
    last_turn = turn;
}

static void play_turns(const Setup *setup)
{
    check(setup->scenario->rules->turn, "%s does not say when a turn begins.", setup->name);
    last_turn = 0;
    walk_game(setup, setup->seed + 2, 1, 3000, check_turn);
    check(last_turn > 0, "%s never has a turn.", setup->name);
}

TEST(turns_are_counted_one_by_one)
{
    walk_setups((Breadth){0}, play_turns);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_battle_can_be_staged_and_fought_and_its_report_is_a_legal_result),
        cmocka_unit_test(turns_are_counted_one_by_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
