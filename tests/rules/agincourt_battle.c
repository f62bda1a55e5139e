#include "agincourt.h"
#include "players/odds.h"

/* Leaves the French attacking. The trails are the items of lists, and `others` is any forces elsewhere. */
static void battle_at(const char *hex, const char *english_trail, int divisions, const char *french_trail,
                      const char *others)
{
    french_to_move(hex, text_of("{hex: %s, divisions: %d, trail: [%s]}, %s", hex, divisions, french_trail, others));
    table_edit(text_of("english.trail=[%s]", english_trail), "attacker=french");
}

/* Open country with no river near: the English came from the south, and the French from the north. */
static void open_battle(int divisions)
{
    battle_at("1505", "1506, 1507, 1508", divisions, "1504, 1503, 1502", "");
}

static const struct {
    const char *english, *french, *game;
} results[] = {
    {"1505", "1505:4", "lost, destroyed"}, {"1507", "1505:4", "playing"}, {"1506", "1505:4", "playing"},
    {"1506", "1504:4", "playing"},         {"1505", "1504:3", "playing"}, {"1505", "1503:2", "playing"},
    {"1505", "1502:1", "playing"},
};

static void assert_open_battle_came_to(int result)
{
    assert_english(results[result + 3].english);
    assert_french(results[result + 3].french);
    assert_result(results[result + 3].game);
}

TEST(a_quick_battle_is_two_dice_less_one_die_and_the_divisions)
{
    static const char *const english[] = {"1 3", "2 3", "3 3", "3 4", "4 4", "4 5", "5 5"};
    for (int result = -3; result <= 3; result++) {
        open_battle(4);
        table_step("quick", text_of("english: %s; french: 3", english[result + 3]));
        assert_open_battle_came_to(result);
    }
}

TEST(a_result_from_a_real_table_has_the_same_effects)
{
    for (int result = -3; result <= 3; result++) {
        open_battle(4);
        table_step(text_of("result %d", result), "");
        assert_open_battle_came_to(result);
    }
}

TEST(a_result_is_kept_within_three)
{
    open_battle(4);
    assert_contains(table_step("quick", "english: 6 6; french: 1"), "= 7, which counts as 3");
    assert_open_battle_came_to(3);
    open_battle(4);
    table_step("quick", "english: 1 1; french: 6");
    assert_open_battle_came_to(-3);
}

TEST(hunger_costs_one_for_each_week_after_the_first)
{
    for (int week = 1; week <= 6; week++) {
        open_battle(4);
        set_day(7 * week - 1);
        table_step("quick", "english: 5 5; french: 3");
        assert_open_battle_came_to(4 - week);
    }
}

TEST(a_force_that_loses_every_division_is_gone)
{
    open_battle(2);
    assert_contains(table_step("result 3", ""), "The French lose 2 divisions: the whole force.");
    assert_french("");
    assert_int_equal(table.state->french_lost, 2);
    assert_result("playing");
}

static void assert_quick_odds(int wins, int disasters)
{
    Order orders[MOST_ORDERS];
    table.rules->list_orders(table.settings, table.state, orders);
    Odds odds = odds_of_order(&table.arena, &(Play){table.rules, table.settings, table.state}, orders[0]);
    double destroyed = 0;
    for (int i = 0; i < odds.prospects.count; i++)
        if (strstr(odds.prospects.at[i].text, "destroyed"))
            destroyed += odds.prospects.at[i].chance;
    assert_true(odds.exact);
    assert_float_equal(odds.success * 216, wins, 1e-4);
    assert_float_equal(destroyed * 216, disasters, 1e-4);
}

TEST(one_division_in_week_one_is_beaten_in_160_throws_of_216_and_destroys_the_army_in_10)
{
    open_battle(1);
    assert_quick_odds(160, 10);
}

TEST(six_divisions_in_week_three_are_beaten_in_10_throws_of_216_and_destroy_the_army_in_160)
{
    open_battle(6);
    set_day(15);
    assert_quick_odds(10, 160);
}

TEST(a_force_that_has_fought_has_had_its_turn)
{
    english_to_move("1506", "{hex: 1505}");
    table_step("march 1505", "");
    table_step("result -1", "");
    assert_int_equal(table_pending(), ENGLISH);
    assert_int_equal(table.state->day, 2);
}

TEST(the_english_may_fight_several_battles_in_a_day)
{
    battle_at("1505", "1506", 1, "", "{hex: 1507, divisions: 4}");
    table_step("result -1", "");
    assert_contains(table_step("", "action: 6; distance: 1"), "fall on the English at Arras");
    table_step("result 1", "");
    assert_int_equal(table.state->battles, 2);
    assert_int_equal(table.state->day, 2);
}

TEST(a_battle_must_be_settled_first_and_within_the_table)
{
    open_battle(1);
    assert_contains(table_refusal("hold"), "The battle at 1505 comes first");
    assert_contains(table_refusal("march 1504"), "The battle at 1505 comes first");
    assert_contains(table_refusal("result 4"), "runs from -3");
    assert_contains(table_refusal("result -4"), "runs from -3");
}

TEST(the_briefing_gives_the_men_the_hunger_and_the_ground)
{
    english_to_move("0809", "{hex: 0810, divisions: 3}");
    set_day(15);
    table_step("march 0810", "supply: 6; hills: 6; river: 6");
    Battle battle;
    table.rules->campaign->battle(table.settings, table.state, &table.arena, &battle);
    assert_string_equal(battle.terrain, "hills, with the attackers crossing the Béthune");
    assert_int_equal(battle.defender, FRENCH);
    assert_int_equal(battle.forces[ENGLISH].men, 5000);
    assert_int_equal(battle.forces[FRENCH].men, 15000);
    assert_string_equal(battle.forces[ENGLISH].notes, "2 weeks of hunger");
}

/* Retreat */

TEST(a_retreat_follows_the_trail_and_uses_it_up)
{
    battle_at("1505", "1605, 1706, 1707", 1, "", "");
    table_step("result -2", "");
    assert_english("1706");
    assert_string_equal(trail_text(&table.state->english.trail), "1707");

    battle_at("1505", "", 3, "1604, 1704, 1703", "");
    table_step("result 2", "");
    assert_french("1704:1");
    assert_string_equal(trail_text(&table.state->french.at[0].trail), "1703");
}

TEST(every_step_leads_away_from_the_field_though_the_trail_turns_back)
{
    battle_at("1505", "1506, 1605", 1, "", "");
    table_step("result -2", "");
    assert_english("1606");
}

TEST(with_no_trail_the_english_make_for_harfleur_and_then_the_lower_number)
{
    battle_at("1505", "", 1, "", "");
    table_step("result -1", "");
    assert_english("1405");
    battle_at("1510", "", 1, "", "");
    table_step("result -1", "");
    assert_english("1409");
}

TEST(on_a_tie_the_english_keep_off_a_river_though_harfleur_lies_beyond)
{
    battle_at("1108", "", 1, "", "");
    table_step("result -1", "");
    assert_english("1107");
}

TEST(with_no_trail_the_french_make_for_calais_and_then_the_lower_number)
{
    battle_at("0911", "", 2, "", "");
    table_step("result 1", "");
    assert_french("0910:1");
}

TEST(the_french_do_not_retreat_into_calais)
{
    battle_at("1103", "", 2, "", "");
    table_step("result 1", "");
    assert_french("1002:1");
}

TEST(a_retreat_goes_round_an_enemy_on_the_trail)
{
    battle_at("1505", "1604", 1, "", "{hex: 1604}");
    table_step("result -1", "");
    assert_english("1504");
}

TEST(the_english_get_back_over_a_river_on_three)
{
    battle_at("1108", "1109", 1, "", "");
    assert_contains(table_step("result -1", "retreat: 3"), "Retreating across the Somme: 3, needing 3.");
    assert_english("1109");
    assert_result("playing");
}

TEST(the_english_are_destroyed_at_a_river_on_two_and_play_stops)
{
    battle_at("1108", "1109", 1, "", "");
    table_step("result 0", "retreat: 2");
    assert_result("lost, destroyed");
    assert_english("1108");
    assert_french("1108:1");
}

TEST(a_retreat_needs_no_supply_or_hills_throw)
{
    battle_at("1003", "1103", 1, "", "");
    set_day(36);
    table_step("result -1", "");
    assert_english("1103");
}

TEST(the_french_retreat_over_a_river_without_a_throw)
{
    battle_at("1109", "", 2, "1108", "");
    table_step("result 1", "");
    assert_french("1108:1");
}

TEST(trapped_english_are_destroyed)
{
    battle_at("1712", "1711", 1, "", "{hex: 1711}, {hex: 1611}, {hex: 1612}");
    assert_contains(table_step("result -1", ""), "The English have no way back from 1712.");
    assert_result("lost, destroyed");
}

/* 0212 touches only Harfleur and 0312. */
TEST(trapped_french_are_destroyed)
{
    battle_at("0212", "0312", 3, "", "");
    assert_contains(table_step("result 0", "retreat: 6"), "no way back from 0212, and lose 3 divisions");
    assert_french("");
    assert_result("playing");
}

TEST(retreating_into_calais_is_arriving)
{
    battle_at("1002", "1103", 1, "", "{hex: 1103}, {hex: 1003}");
    table_step("result -2", "");
    assert_english("1102");
    assert_result("won, arrived");
}

TEST(the_french_join_a_force_where_their_retreat_ends_and_not_on_the_way)
{
    battle_at("1505", "", 4, "1504, 1503", "{hex: 1504}, {hex: 1503}");
    table_step("result 2", "");
    assert_french("1503:3 1504:1");
    assert_contains(table_step("", "action: 3"), "1 division at 1504");
    assert_int_equal(table_pending(), ENGLISH);
}

TEST(on_a_draw_the_english_retreat_first)
{
    battle_at("1505", "1506", 1, "1506", "");
    table_step("result 0", "");
    assert_english("1506");
    assert_french("1405:1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quick_battle_is_two_dice_less_one_die_and_the_divisions),
        cmocka_unit_test(a_result_from_a_real_table_has_the_same_effects),
        cmocka_unit_test(a_result_is_kept_within_three),
        cmocka_unit_test(hunger_costs_one_for_each_week_after_the_first),
        cmocka_unit_test(a_force_that_loses_every_division_is_gone),
        cmocka_unit_test(one_division_in_week_one_is_beaten_in_160_throws_of_216_and_destroys_the_army_in_10),
        cmocka_unit_test(six_divisions_in_week_three_are_beaten_in_10_throws_of_216_and_destroy_the_army_in_160),
        cmocka_unit_test(a_force_that_has_fought_has_had_its_turn),
        cmocka_unit_test(the_english_may_fight_several_battles_in_a_day),
        cmocka_unit_test(a_battle_must_be_settled_first_and_within_the_table),
        cmocka_unit_test(the_briefing_gives_the_men_the_hunger_and_the_ground),
        cmocka_unit_test(a_retreat_follows_the_trail_and_uses_it_up),
        cmocka_unit_test(every_step_leads_away_from_the_field_though_the_trail_turns_back),
        cmocka_unit_test(with_no_trail_the_english_make_for_harfleur_and_then_the_lower_number),
        cmocka_unit_test(on_a_tie_the_english_keep_off_a_river_though_harfleur_lies_beyond),
        cmocka_unit_test(with_no_trail_the_french_make_for_calais_and_then_the_lower_number),
        cmocka_unit_test(the_french_do_not_retreat_into_calais),
        cmocka_unit_test(a_retreat_goes_round_an_enemy_on_the_trail),
        cmocka_unit_test(the_english_get_back_over_a_river_on_three),
        cmocka_unit_test(the_english_are_destroyed_at_a_river_on_two_and_play_stops),
        cmocka_unit_test(a_retreat_needs_no_supply_or_hills_throw),
        cmocka_unit_test(the_french_retreat_over_a_river_without_a_throw),
        cmocka_unit_test(trapped_english_are_destroyed),
        cmocka_unit_test(trapped_french_are_destroyed),
        cmocka_unit_test(retreating_into_calais_is_arriving),
        cmocka_unit_test(the_french_join_a_force_where_their_retreat_ends_and_not_on_the_way),
        cmocka_unit_test(on_a_draw_the_english_retreat_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
