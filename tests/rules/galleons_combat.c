/* Broadsides, damage and boarding. */
#include "rules/galleons.h"

/* E1 heads north at 100,100, with three actions. */
static void engage(const char *enemy_at, const char *enemy_heading)
{
    roadstead(AS_WRITTEN);
    put(E1, "100,100", "n");
    put(S1, enemy_at, enemy_heading);
    give_actions(3);
}

static void expect_shot(const char *at, const char *heading, const char *order, const char *working)
{
    engage(at, heading);
    assert_contains(table_step(order, "broadside: 1; defence: 6"), working);
}

TEST(a_broadside_must_beat_the_defence_and_doubling_it_is_a_critical)
{
    engage("108,100", "n");
    assert_contains(table_step("fire E1 at S1", "broadside: 3; defence: 3"),
                    "= 7, against 3 + 4 defence = 7. No effect");
    assert_int_equal(ship(S1)->damage, 0);
    engage("108,100", "n");
    table_step("fire E1 at S1", "broadside: 5; defence: 1");
    assert_int_equal(ship(S1)->damage, 1);
    engage("108,100", "n");
    assert_contains(table_step("fire E1 at S1", "broadside: 6; defence: 1; critical: 1"), "A critical hit");
}

TEST(fire_is_worse_with_range)
{
    expect_shot("105,100", "n", "fire E1 at S1", "4 shooting + 1 close range = 6");
    expect_shot("105.1,100", "n", "fire E1 at S1", "4 shooting = 5");
    expect_shot("110,100", "n", "fire E1 at S1", "4 shooting = 5");
    expect_shot("115,100", "n", "fire E1 at S1", "4 shooting - 1 range = 4");
    engage("115.1,100", "n");
    assert_contains(table_refusal("fire E1 at S1"), "the guns reach 15\"");
}

TEST(fire_is_better_when_raking_or_for_a_second_action)
{
    expect_shot("108,100", "w", "fire E1 at S1", "+ 1 bow rake = 6");
    expect_shot("108,100", "e", "fire E1 at S1", "+ 2 stern rake = 7");
    expect_shot("108,100", "ese", "fire E1 at S1", "4 shooting = 5");
    expect_shot("108,100", "n", "aim E1 at S1", "+ 1 aimed = 6");
    assert_int_equal(table.state->actions, 1);
    assert_contains(table_refusal("aim E1 at S1"), "takes two actions");
}

TEST(each_broadside_covers_its_own_arc_and_fires_once_before_or_after_sailing)
{
    engage("105,94", "n");
    assert_contains(table_refusal("fire E1 at S1"), "50° off the beam");
    engage("106,94", "n");
    put(S2, "94,106", "n");
    table_step("fire E1 at S1", "broadside: 1; defence: 6");
    assert_contains(table_refusal("fire E1 at S1"), "has fired its starboard broadside");
    table_step("sail E1", "");
    table_step("fire E1 at S2", "broadside: 1; defence: 6");
    assert_int_equal(table.state->active, NO_UNIT);
}

TEST(islands_and_ships_block_sight_and_reefs_do_not)
{
    engage("167,100", "n");
    put(E1, "153,100", "n");
    assert_contains(table_refusal("fire E1 at S1"), "Rock is in the line of fire");
    engage("108,100", "n");
    put(E2, "104,100", "n");
    assert_contains(table_refusal("fire E1 at S1"), "Red Two (E2) is in the line of fire");
    engage("47,100", "n");
    put(E1, "33,100", "n");
    table_step("fire E1 at S1", "broadside: 1; defence: 6");
}

static void strike_critical(int face)
{
    engage("108,100", "n");
    table_step("fire E1 at S1", arena_format(&table.arena, "broadside: 6; defence: 1; critical: %d", face));
}

TEST(criticals_are_rigging_rudder_fire_holed_and_captain)
{
    strike_critical(2);
    assert_int_equal(galleons_speed(table.settings, table.state, ship(S1), ROSE / 2), 3 * INCH);
    strike_critical(3);
    assert_int_equal(galleons_turn_rate(table.settings, ship(S1)), 1);
    strike_critical(4);
    assert_true(ship(S1)->fire);
    strike_critical(5);
    assert_int_equal(ship(S1)->damage, 2);
    strike_critical(6);
    assert_int_equal(quality_of(table.settings, ship(S1)), 4);
    assert_int_equal(ship(S1)->damage, 1);
}

TEST(each_damage_makes_a_damage_die_which_is_thrown_last_and_a_1_on_it_is_a_mishap)
{
    static const char *const throws[][3] = {
        {"damage=1", "activate E1 2", "activation: 1 4"},
        {"damage=1", "activate E1 3", "activation: 1 4; damage dice: 2"},
        {"damage=2", "activate E1 2", "activation: 4; damage dice: 1; mishap: 2"},
        {"damage=3", "activate E1 3", "damage dice: 1 5 1; mishap: 2"},
    };
    for (int i = 0; i < COUNT_OF(throws); i++) {
        roadstead(AS_WRITTEN);
        change(E1, throws[i][0]);
        table_step(throws[i][1], throws[i][2]);
        assert_int_equal(ship(E1)->fire, i >= 2);
    }
}

TEST(three_damage_cripples_and_more_sinks_it_or_makes_it_strike)
{
    engage("108,100", "n");
    change(S1, "damage=2");
    assert_contains(table_step("fire E1 at S1", "broadside: 5; defence: 1"), "is crippled");
    for (int face = 2; face <= 3; face++) {
        engage("108,100", "n");
        change(S1, "damage=3");
        table_step("fire E1 at S1", arena_format(&table.arena, "broadside: 6; defence: 1; sinking: %d", face));
        assert_int_equal(ship(S1)->fate, face == 2 ? SHIP_SUNK : SHIP_STRUCK);
        assert_int_equal(galleons_score(table.settings, table.state, 0), 6);
    }
}

TEST(a_fire_spreads_on_2_or_less_and_goes_out_on_a_6)
{
    for (int face = 1; face <= 6; face++) {
        table_open(ROADSTEAD);
        change(E1, "fire=yes");
        table_step("", arena_format(&table.arena, "fire: %d", face));
        assert_int_equal(ship(E1)->damage, face <= 2);
        assert_int_equal(ship(E1)->fire, face < 6);
    }
}

TEST(a_repair_needs_a_3)
{
    engage("108,100", "n");
    assert_contains(table_refusal("repair E1 fire"), "no trouble");
    change(E1, "rudder=yes");
    table_step("repair E1 rudder", "repair: 2");
    assert_true(ship(E1)->rudder);
    table_step("repair E1 rudder", "repair: 3");
    assert_false(ship(E1)->rudder);
    assert_int_equal(table.state->actions, 1);
}

static void grapple(void)
{
    engage("103.4,100", "n");
    table_step("grapple E1 S1", "grapple: 4");
}

TEST(grapples_reach_2_inches_need_a_4_and_hold_both_ships_until_cut)
{
    engage("103.6,100", "n");
    assert_contains(table_refusal("grapple E1 S1"), "grapples reach 2\"");
    engage("103.4,100", "n");
    table_step("grapple E1 S1", "grapple: 3");
    assert_contains(table_refusal("board E1 S1"), "must grapple");
    grapple();
    assert_contains(table_refusal("sail E1"), "must cut loose");
    assert_contains(table_refusal("fire E1 at S1"), "neither fire nor");
    table_step("cut E1", "cutting loose: 3");
    assert_non_null(galleons_held_by(table.state, ship(S1)));
    table_step("cut E1", "cutting loose: 4");
    assert_null(galleons_held_by(table.state, ship(S1)));
    grapple();
    change(S1, "heading=s");
    table_edit("side=spanish", "turnover=yes");
    assert_contains(table_step("", ""), "lies grappled");
    assert_at(S1, "103.4,100");
}

TEST(the_loser_of_a_boarding_action_takes_a_damage_or_is_taken_if_crippled)
{
    for (int face = 2; face <= 4; face++) {
        grapple();
        table_step("board E1 S1", arena_format(&table.arena, "boarding: 5; repelling: %d", face));
        assert_int_equal(ship(S1)->damage, face == 2);
        assert_int_equal(ship(E1)->damage, face == 4);
        assert_contains(table_refusal("board E1 S1"), "has boarded");
    }
    grapple();
    change(E1, "damage=3");
    assert_contains(table_step("board E1 S1", "boarding: 1; repelling: 1"), "Red One (E1) is taken by Blue One");
    assert_int_equal(ship(E1)->fate, SHIP_TAKEN);
    assert_null(galleons_held_by(table.state, ship(S1)));
}

TEST(a_tape_measure_overrules_the_screen_on_a_close_range_arc_rake_or_grapple)
{
    engage("116,100", "n");
    assert_contains(table_step("roughly fire E1 at S1", "range: no"), "may do something else");
    assert_int_equal(table.state->actions, 3);
    table_step("roughly fire E1 at S1", "range: yes; broadside: 1; defence: 6");
    engage("105,94", "nne");
    assert_contains(table_step("roughly fire E1 at S1", "arc: yes; rake: no; broadside: 1; defence: 6"),
                    "shooting = 5");
    engage("104,100", "n");
    table_step("roughly grapple E1 S1", "reach: yes; grapple: 6");
    assert_int_equal(ship(E1)->grappled, S1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_broadside_must_beat_the_defence_and_doubling_it_is_a_critical),
        cmocka_unit_test(fire_is_worse_with_range),
        cmocka_unit_test(fire_is_better_when_raking_or_for_a_second_action),
        cmocka_unit_test(each_broadside_covers_its_own_arc_and_fires_once_before_or_after_sailing),
        cmocka_unit_test(islands_and_ships_block_sight_and_reefs_do_not),
        cmocka_unit_test(criticals_are_rigging_rudder_fire_holed_and_captain),
        cmocka_unit_test(each_damage_makes_a_damage_die_which_is_thrown_last_and_a_1_on_it_is_a_mishap),
        cmocka_unit_test(three_damage_cripples_and_more_sinks_it_or_makes_it_strike),
        cmocka_unit_test(a_fire_spreads_on_2_or_less_and_goes_out_on_a_6),
        cmocka_unit_test(a_repair_needs_a_3),
        cmocka_unit_test(grapples_reach_2_inches_need_a_4_and_hold_both_ships_until_cut),
        cmocka_unit_test(the_loser_of_a_boarding_action_takes_a_damage_or_is_taken_if_crippled),
        cmocka_unit_test(a_tape_measure_overrules_the_screen_on_a_close_range_arc_rake_or_grapple),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
