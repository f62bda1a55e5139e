/* Overwatch at its three moments, and a game saved in the middle of one. */
#include "scenario/record.h"
#include "scifi.h"
#include "umpire/game.h"

#define PLATFORM "R1, gun platform, 0905, overwatch: yes"

TEST(an_even_die_buys_overwatch_until_the_next_activation)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, scouts, 0505");
    table_step("t1", "activation: 2 2");
    table_step("overwatch", "");
    assert_true(unit("T1")->overwatch);
    deploy("troopers", "T1, scouts, 0505, overwatch: yes");
    assert_contains(table_step("t1", "activation: 1 1"), "leaves overwatch");
    assert_false(unit("T1")->overwatch);
}

TEST(a_unit_is_shot_when_about_to_activate_and_carries_on)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, rifle squad, 0505", PLATFORM);
    table_step("t1", "");
    assert_int_equal(table_pending(), ROBOTS);
    assert_contains(table_step("fire r1", "attack: 5 1"), "when T1 is about to activate");
    assert_false(unit("R1")->overwatch);
    assert_contains(table_step("", "activation: 1 1 1"), "3 moves");
    assert_int_equal(table_pending(), TROOPERS);
}

TEST(a_gun_platform_fires_after_troopers_move_and_before_they_assault)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, assault squad, 0705", PLATFORM);
    table_step("t1", "");
    table_step("wait", "");
    table_step("", "activation: 3 2 4");
    table_step("move 0805", "");
    assert_contains(table_refusal("assault r1"), "You may interrupt T1");
    const char *log = table_step("fire r1 with blast", "attack: 6 1");
    assert_contains(log, "when T1 is between actions");
    assert_contains(log, "2 hits, 1 left");
    assert_contains(table_step("assault r1", "attack: 1 1 1 6"), "2 hits, 3 left");
}

TEST(a_unit_is_shot_when_it_has_finished_and_its_last_move_is_asked_about_once)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, warriors, 0305", PLATFORM);
    table_step("t1", "activation: 1");
    table_step("move 0405", "");
    assert_string_equal(listed(), "fire R1 with anti-tank; wait; ");
    table_step("wait", "");
    assert_int_equal(asked(), NEXT_LAST_UNIT);

    deploy("troopers", "T1, warriors, 0305", PLATFORM);
    table_step("t1", "activation: 1");
    table_step("move 0405", "");
    assert_contains(table_step("fire r1", "attack: 1 1"), "when T1 has finished");
}

TEST(several_watchers_fire_one_by_one_until_the_target_is_gone)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, assault squad, 0705", PLATFORM, "R2, warriors, 0707, overwatch: yes",
           "R3, warriors, 0505, overwatch: yes", "R4, warriors, 0704");
    table_step("t1", "");
    assert_contains(table_refusal("fire r4"), "not one of your units in overwatch");
    table_step("fire r2", "attack: 6");
    assert_string_equal(listed(), "fire R1 with blast; fire R3 with rifle; wait; ");
    assert_contains(table_step("fire r3", "attack: 6"), "T1 is destroyed");
    assert_true(unit("R1")->overwatch);
    assert_int_equal(asked(), NEXT_LAST_UNIT);
}

TEST(a_watcher_may_assault_and_moves_in)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, scouts, 0505", "R1, rippers, 0605, overwatch: yes");
    table_step("t1", "");
    table_step("fire r1", "attack: 1 1 6");
    assert_int_equal(square("R1"), 505);
}

TEST(a_watcher_needs_range_and_sight)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, scouts, 0303", "R1, warriors, 0301, overwatch: yes", "R2, warriors, 0703, overwatch: yes");
    table_step("t1", "activation: 1 1");
    assert_int_equal(table_pending(), TROOPERS);
}

TEST(a_journey_is_interrupted_after_each_move_and_then_goes_on)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, rifle squad, 0305", PLATFORM);
    table_step("t1", "activation: 1 1 1");
    assert_string_equal(table_step("move 0605", ""), "T1 moves from 0305 to 0405.\n");
    assert_contains(table_step("wait", ""), "T1 moves from 0405 to 0505.\n");
    assert_contains(table_step("fire r1", "attack: 1 1"), "T1 moves from 0505 to 0605.\n");
}

TEST(taking_cover_from_overwatch_stops_a_journey)
{
    open_field("types.scouts.movement=skims");
    deploy("troopers", "T1, scouts, 0202", "R1, warriors, 0305, overwatch: yes");
    table_step("t1", "activation: 1 1");
    table_step("move 0402", "");
    table_step("fire r1", "");
    assert_int_equal(table_pending(), TROOPERS);
    table_step("cover", "attack: 1 1");
    assert_int_equal(square("T1"), 302);
    assert_string_equal(listed(), "unpin; done; ");
}

TEST(taking_cover_cancels_overwatch)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, support team, 0306", "R1, drones, 0302, overwatch: yes");
    table_step("t1", "activation: 1 1 2");
    table_step("shoot r1", "");
    assert_contains(table_step("cover", "attack: 1 1 1"), "ends its overwatch");
    assert_false(unit("R1")->overwatch);
}

TEST(standing_orders_fire_or_wait_without_asking)
{
    open_field(USUAL_RULES);
    deploy("robots", PLATFORM);
    assert_null(strstr(listed(), "always"));
    table_step("always fire", "");
    deploy("troopers", "T1, rifle squad, 0505", PLATFORM);
    table_step("t1", "");
    assert_contains(table_step("", "attack: 1 1"), "interrupts from overwatch");

    table_edit("sides.2.fire=ask");
    deploy("troopers", "T1, rifle squad, 0505", PLATFORM);
    table_step("t1", "");
    table_step("never fire", "");
    table_step("", "activation: 1 1 1");
    table_step("move 0605", "");
    assert_int_equal(table_pending(), TROOPERS);
    assert_true(unit("R1")->overwatch);
}

static void reload(Game *game)
{
    Game closed = *game;
    Error error;
    check(game_open(game, closed.store, closed.id, &error), "%s", error.message);
    json_t *before = record_to_json(scifi_state_fields, closed.scenario.settings, closed.now.state);
    json_t *after = record_to_json(scifi_state_fields, game->scenario.settings, game->now.state);
    assert_true(json_equal(before, after));
    json_decref(before);
    json_decref(after);
    game_close(&closed);
}

static void answer_and_reload(Game *game, const char *typed)
{
    Error error;
    check(game_answer(game, typed, &error), "%s: %s", typed, error.message);
    reload(game);
}

static Next asked_in(const Game *game)
{
    return scifi_next(game->scenario.settings, game->now.state);
}

TEST(a_game_is_saved_and_reloaded_at_each_question_of_an_interrupt)
{
    Error error;
    Scenario scenario;
    Game game;
    Store *store = store_open("/nonexistent", false, &error);
    ScenarioRequest request = {
        .name = "outpost", .changes = (const char *const[]){FIELD_MAP, FIELD_OBJECTIVES}, .change_count = 2};
    check(store && scenario_load(&request, &scenario, &error) &&
              game_start(&game, store, &scenario, (Seating){{PLAYER_YOU, PLAYER_YOU}, {true, true}}, 1, NULL, NULL,
                         &error) &&
              game_edit(&game, "units.6.square=0202; units.9.square=0305; units.9.overwatch=yes", &error),
          "%s", error.message);
    answer_and_reload(&game, "pathfinders");
    answer_and_reload(&game, "1 2 4");
    answer_and_reload(&game, "e");
    assert_int_equal(asked_in(&game), NEXT_ASK_FIRE);
    answer_and_reload(&game, "yes");
    assert_int_equal(asked_in(&game), NEXT_ASK_COVER);
    answer_and_reload(&game, "yes");
    assert_int_equal(game_waiting(&game), WAITING_THROW);
    answer_and_reload(&game, "5 2");
    assert_int_equal(asked_in(&game), NEXT_ASK_ACTION);
    const Unit *scouts = active_unit(game.now.state);
    assert_true(scouts->pinned);
    assert_int_equal(scouts->strength, 2);
    assert_int_equal(game.now.state->activation.actions, 2);
    game_close(&game);
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_even_die_buys_overwatch_until_the_next_activation),
        cmocka_unit_test(a_unit_is_shot_when_about_to_activate_and_carries_on),
        cmocka_unit_test(a_gun_platform_fires_after_troopers_move_and_before_they_assault),
        cmocka_unit_test(a_unit_is_shot_when_it_has_finished_and_its_last_move_is_asked_about_once),
        cmocka_unit_test(several_watchers_fire_one_by_one_until_the_target_is_gone),
        cmocka_unit_test(a_watcher_may_assault_and_moves_in),
        cmocka_unit_test(a_watcher_needs_range_and_sight),
        cmocka_unit_test(a_journey_is_interrupted_after_each_move_and_then_goes_on),
        cmocka_unit_test(taking_cover_from_overwatch_stops_a_journey),
        cmocka_unit_test(taking_cover_cancels_overwatch),
        cmocka_unit_test(standing_orders_fire_or_wait_without_asking),
        cmocka_unit_test(a_game_is_saved_and_reloaded_at_each_question_of_an_interrupt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
