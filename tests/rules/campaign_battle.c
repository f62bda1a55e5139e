/* A campaign's battles: the table that they are given, and what comes of their results. */
#include "campaign.h"

static void battle_at(const char *elements)
{
    open_campaign("mustering=usual");
    place(elements);
    to_the_table("");
}

static const char *features(const Battle *battle)
{
    BattleRules rules = table.rules->campaign->rules(table.settings);
    Text text = text_new(&table.arena);
    for (int i = 0; i < battle->features.count; i++) {
        const BattleFeature *feature = &battle->features.at[i];
        text_format(&text, "%d %s of %d; ", feature->count,
                    rules.rules->staging->ground_kind(rules.settings, feature->ground)->text, feature->size);
    }
    return text.data;
}

TEST(a_plain_gives_two_woods_and_two_rough_areas_of_two_squares)
{
    battle_at("E1 0606 E2 0606 F2 0606");
    Battle battle = briefing();
    assert_string_equal(features(&battle), "2 woods of 2; 2 rough of 2; ");
    assert_int_equal(battle.crossings, 0);
    assert_int_equal(battle.forces[ENGLISH].troops.count, 9);
    assert_string_equal(battle.forces[ENGLISH].commander, "Prince Aldred");
    assert_string_equal(battle.forces[FRENCH].commander, "Baron Rochenoire");
    assert_int_equal(battle.forces[FRENCH].defences, 0);
    battle_at("E1 0205 F2 0205");
    battle = briefing();
    assert_contains(features(&battle), "1 town of 3");
}

TEST(whoever_was_there_first_defends_and_a_river_crossed_lies_between)
{
    for (int attacker = 0; attacker < SIDES; attacker++) {
        open_campaign("mustering=usual");
        place("E1 0304 F2 0404");
        all_may_move(attacker);
        table_step(attacker == ENGLISH ? "move e1 0404" : "move f2 0304", "");
        to_the_table("");
        assert_int_equal(briefing().defender, other_side(attacker));
        assert_int_equal(briefing().crossings, 2);
    }
}

TEST(the_defender_may_be_reinforced_before_the_battle_and_still_defends)
{
    open_campaign("mustering=usual");
    place("E1 0506 F2 0606 F3 0706");
    all_may_move(ENGLISH);
    table_step("move e1 0606", "");
    table_step("wait", "");
    table_step("", "move: 1; move: 4; move: 1; move: 1");
    assert_contains(table_refusal("move f2 0605"), "must stay to fight");
    assert_contains(table_step("move f3 0606", ""), "joins the battle");
    table_step("", "");
    assert_int_equal(briefing().defender, FRENCH);
    assert_int_equal(briefing().forces[FRENCH].units, 9);
}

TEST(several_battles_are_fought_in_diced_order)
{
    open_campaign("mustering=usual");
    place("E1 0606 F2 0606 E2 0202 F3 0202");
    assert_contains(come_to_battle("battle: 2"), "Battle 1, at 0202");
    table_step("result draw", "");
    assert_contains(table_step("", ""), "Battle 2, at 0606");
    table_step("result draw", "");
    assert_int_equal(table.state->turn, 2);
}

TEST(only_plain_results_are_listed)
{
    battle_at("E1 0606 F2 0606");
    assert_string_equal(listed_orders(), "result English major; result English minor; result draw; "
                                         "result French minor; result French major");
    assert_contains(table_refusal("wait"), "The battle at 0606 comes first");
}

TEST(the_loser_chooses_the_retreat_after_a_minor_victory_and_the_victor_after_a_major)
{
    battle_at("E1 0606 F2 0606");
    table_step("result english minor", "");
    assert_int_equal(table_pending(), FRENCH);
    assert_contains(table_step("retreat 0706", ""), "falls back to 0706");
    battle_at("E1 0606 F2 0606 F3 0606");
    table_step("result english major", "");
    assert_int_equal(table_pending(), ENGLISH);
    assert_contains(table_step("retreat 0506", ""), "F2 and F3 are driven back to 0506");
    assert_at(F3, "0506");
    assert_at(E1, "0606");
}

TEST(a_retreat_is_one_square_not_into_enemies_nor_over_an_unbridged_river)
{
    battle_at("E1 0405 F2 0405 E2 0404");
    table_step("result english minor", "");
    assert_string_equal(listed_orders(), "retreat 0505; retreat 0406");
    assert_contains(table_refusal("retreat 0305"), "no bridge or ford");
    assert_contains(table_refusal("retreat 0404"), "into the enemy");
    assert_contains(table_refusal("retreat 0605"), "one square");
}

TEST(beaten_attackers_go_neither_straight_on_nor_along_the_far_bank)
{
    open_campaign("mustering=usual");
    place("E1 0506 F2 0606");
    all_may_move(ENGLISH);
    table_step("move e1 0606", "");
    to_the_table("");
    table_step("result french minor", "");
    assert_string_equal(listed_orders(), "retreat 0605; retreat 0607; retreat 0506");
    assert_contains(table_refusal("retreat 0706"), "past those who beat them");
    for (int onward = 0; onward < 2; onward++) {
        open_campaign("mustering=usual", onward ? "retreat_onward=yes" : "retreat_onward=no");
        place("E1 0304 F2 0404");
        all_may_move(ENGLISH);
        table_step("move e1 0404", "");
        to_the_table("");
        table_step("result french minor", "");
        assert_at(E1, onward ? "0404" : "0304");
    }
}

TEST(with_one_way_to_go_nobody_is_asked)
{
    battle_at("E1 0405 F2 0405 E2 0404 E3 0505");
    assert_contains(table_step("result english minor", ""), "falls back to 0406");
}

TEST(an_element_with_nowhere_to_go_is_stopped_with_its_baggage_even_beside_the_ships)
{
    battle_at("E1 0902 F1 0902 F2 0802 F3 1002 F4 0903");
    assert_contains(table_step("result french minor", ""), "is stopped with the baggage. Points: English 0, French 2.");
    assert_int_equal(element(E1)->status, STATUS_STOPPED);
}

TEST(a_beaten_element_cannot_attack_in_the_next_turn_only)
{
    battle_at("E1 0606 F2 0606");
    table_step("result french minor", "");
    table_step("retreat 0506", "");
    table_step("", "move: 6; move: 1; move: 1");
    assert_contains(table_refusal("move e1 0606"), "cannot attack yet");
    table_step("wait", "");
    table_step("", "move: 1; move: 1; move: 1; move: 1; move: 1");
    table_step("", "move: 6; move: 1; move: 1");
    assert_contains(table_step("move e1 0606", ""), "attacks");
}

TEST(after_a_draw_all_stay_reserves_may_come_and_the_rematch_has_defences_by_the_average_die)
{
    battle_at("E1 0606 E2 0506 F2 0606");
    assert_string_equal(throw_text(&table.arena, &table.settings->defences_die), "d{2,3,3,4,4,5}");
    assert_contains(table_step("result draw english injured", ""), "Prince Aldred is injured.");
    assert_contains(table_step("", "move: 3; move: 1"), "Prince Aldred is fit again");
    table_step("move e2 0606", "");
    table_step("", "move: 1; move: 1; move: 1; move: 1");
    assert_contains(table_step("", "defences: 5; defences: 2"), "Battle 2, at 0606, is a rematch");
    Battle battle = briefing();
    assert_int_equal(battle.defender, ENGLISH);
    assert_int_equal(battle.forces[ENGLISH].units, 9);
    assert_int_equal(battle.forces[ENGLISH].defences, 5);
    assert_int_equal(battle.forces[FRENCH].defences, 2);
}

TEST(a_slain_commander_is_replaced_and_a_beaten_one_escapes)
{
    battle_at("E1 0606 E2 0606 F2 0606");
    const char *log = table_step("result english minor english slain", "");
    assert_contains(log, "Prince Aldred is slain. Sir Piers Quill takes command of Main Battle (E1).");
    assert_contains(log, "Baron Rochenoire escapes unhurt.");
    assert_int_equal(campaign_leader(table.state, group_of(E1) | group_of(E2)), E2);
}

TEST(a_deputy_leads_when_the_list_runs_out)
{
    open_campaign("mustering=usual", "armies.English.commanders=[Prince Aldred]");
    place("E1 0606 F2 0606");
    to_the_table("");
    assert_contains(table_step("result draw english slain", ""), "A deputy takes command");
    to_the_table("defences: 2; defences: 2");
    assert_string_equal(briefing().forces[ENGLISH].commander, "The deputy of E1");
}

TEST(an_element_is_slower_until_its_injured_commander_returns)
{
    open_campaign("mustering=usual", "recovery=1");
    place("E1 0606 F2 0606");
    to_the_table("");
    assert_contains(table_step("result english minor english injured", ""), "away until day 3");
    table_step("retreat 0706", "");
    assert_contains(table_step("", "move: 3; move: 1; move: 1"),
                    "3 - 1 for an injured commander, needing 3, and stays");
    table_step("", "move: 1; move: 1; move: 1; move: 1; move: 1");
    assert_contains(table_step("", "move: 3; move: 1; move: 1"), "Prince Aldred is fit again");
    assert_true(element(E1)->ready);
}

TEST(a_defeat_can_cost_units_for_good)
{
    open_campaign("mustering=usual", "major_defeat_costs=3");
    place("E1 0606 E2 0606 F2 0606");
    to_the_table("");
    table_step("result french major", "");
    assert_int_equal(element(E1)->units_lost, 2);
    assert_int_equal(element(E2)->units_lost, 1);
}

static const char *order_for(BattleReport report)
{
    Order order = table.rules->campaign->result(table.settings, table.state, &(Battle){0}, &report);
    return order_text(&table.arena, table.rules->verbs, table.settings, order);
}

TEST(a_report_becomes_the_order_that_a_player_would_type)
{
    battle_at("E1 0606 F2 0606");
    assert_string_equal(order_for((BattleReport){ENGLISH, false, {2, 4}}), "result English minor");
    assert_string_equal(order_for((BattleReport){FRENCH, true, {4, 1}, {FATE_SLAIN}}),
                        "result French major English slain");
    assert_string_equal(order_for((BattleReport){ENGLISH, true, {0}, {FATE_UNHURT, FATE_INJURED}}),
                        "result English major French injured");
    assert_string_equal(order_for((BattleReport){NO_SIDE, false, {0}, {FATE_INJURED, FATE_SLAIN}}),
                        "result draw English injured French slain");
}

TEST(the_map_keeps_each_battlefield_with_its_number_and_winner)
{
    battle_at("E1 0606 F2 0606");
    table_step("result draw", "");
    to_the_table("defences: 3; defences: 3");
    table_step("result french minor", "");
    Scene scene = rule_set_scene(table.rules, table.settings, table.state, &table.arena);
    const SceneSite *second = &scene.sites.at[scene.sites.count - 1], *first = second - 1;
    assert_true(first->kind == SITE_BATTLEFIELD && first->battle == 1 && !first->held);
    assert_true(second->battle == 2 && second->held && second->holder == FRENCH);
    assert_int_equal(second->spot, spot_of(cell_at(5, 5)));
}

TEST(moving_an_army_away_by_hand_calls_off_its_battle)
{
    battle_at("E1 0606 F2 0606");
    table_edit("elements.5.square=0706");
    table_step("", "");
    assert_int_equal(table.state->turn, 2);
    assert_int_equal(table.state->battles, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_gives_two_woods_and_two_rough_areas_of_two_squares),
        cmocka_unit_test(whoever_was_there_first_defends_and_a_river_crossed_lies_between),
        cmocka_unit_test(the_defender_may_be_reinforced_before_the_battle_and_still_defends),
        cmocka_unit_test(several_battles_are_fought_in_diced_order),
        cmocka_unit_test(only_plain_results_are_listed),
        cmocka_unit_test(the_loser_chooses_the_retreat_after_a_minor_victory_and_the_victor_after_a_major),
        cmocka_unit_test(a_retreat_is_one_square_not_into_enemies_nor_over_an_unbridged_river),
        cmocka_unit_test(beaten_attackers_go_neither_straight_on_nor_along_the_far_bank),
        cmocka_unit_test(with_one_way_to_go_nobody_is_asked),
        cmocka_unit_test(an_element_with_nowhere_to_go_is_stopped_with_its_baggage_even_beside_the_ships),
        cmocka_unit_test(a_beaten_element_cannot_attack_in_the_next_turn_only),
        cmocka_unit_test(after_a_draw_all_stay_reserves_may_come_and_the_rematch_has_defences_by_the_average_die),
        cmocka_unit_test(a_slain_commander_is_replaced_and_a_beaten_one_escapes),
        cmocka_unit_test(a_deputy_leads_when_the_list_runs_out),
        cmocka_unit_test(an_element_is_slower_until_its_injured_commander_returns),
        cmocka_unit_test(a_defeat_can_cost_units_for_good),
        cmocka_unit_test(a_report_becomes_the_order_that_a_player_would_type),
        cmocka_unit_test(the_map_keeps_each_battlefield_with_its_number_and_winner),
        cmocka_unit_test(moving_an_army_away_by_hand_calls_off_its_battle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
