/* Ways, supply and sieges, and the missions that the map chooses. */
#include "campaign_war.h"
#include "wargame/staging/missions.h"

static int supply_at(int side, int place)
{
    return campaign_supply_line(table.settings, table.state, side, square_of(table.settings, place));
}

enum { CRAG, ACRE, BRAY, COLE, DALE, EYOT };

TEST(a_way_takes_a_move_for_each_stage_of_its_length)
{
    open_war(NULL);
    may_move(ENGLISH);
    assert_contains(table_refusal("move E1 to Cole"), "Acre");
    go(ENGLISH, "move E1 to Bray");
    assert_contains(standing_of("Guards"), "at the halt between Acre and Bray");
    go(ENGLISH, "move E1 to Bray");
    assert_contains(standing_of("Guards"), "at Bray");
}

TEST(supply_goes_free_by_river_but_not_by_a_pass_or_past_the_enemy)
{
    open_war("supply=yes");
    assert_int_equal(supply_at(ENGLISH, BRAY), 2);
    assert_int_equal(supply_at(ENGLISH, EYOT), 2);
    assert_int_equal(supply_at(ENGLISH, CRAG), NONE);
    table_edit("elements.4.square=Bray");
    assert_int_equal(supply_at(ENGLISH, EYOT), NONE);
}

TEST(an_element_that_is_cut_off_eats_its_rations_and_then_starves)
{
    open_war("supply=yes");
    table_edit("elements.1.square=Crag");
    open_turn(ENGLISH, "move: 1");
    assert_value("elements.1.hunger", "1");
    assert_contains(open_turn(ENGLISH, "hunger: 4; move: 1"), "Levies is worn down.");
    table_edit("elements.1.square=Acre", "elements.1.still=0");
    open_turn(ENGLISH, "move: 1");
    assert_value("elements.1.hunger", "0");
}

static void besiege_cole(void)
{
    open_war("missions=yes", "siege.provisions=2");
    table_edit("elements.1.square=Bray");
    go(ENGLISH, "move E1 to Cole");
    assert_value("elements.5.besieged", "1");
}

static const char *mission(void)
{
    return briefing().mission->name.text;
}

TEST(a_garrison_surrenders_when_its_provisions_are_gone)
{
    besiege_cole();
    may_move(FRENCH);
    assert_contains(table_refusal("move F2 to Dale"), "F2 is shut up in Cole.");
    end_turn();
    end_turn();
    assert_value("elements.5.status", "marching");
    assert_contains(end_turn(), "surrenders");
    assert_contains(standing_of("Wardens"), "lost");
    assert_int_equal(campaign_holder(table.state, COLE), ENGLISH);
}

TEST(a_storm_is_a_battle_against_walls_and_only_a_major_defeat_lifts_the_siege)
{
    besiege_cole();
    go(ENGLISH, "storm Cole");
    assert_string_equal(mission(), "storm");
    assert_int_equal(briefing().forces[ENGLISH].troops.at[0].worn, 45);
    table_step("result French minor", "");
    assert_contains(standing_of("Guards"), "at Cole");
    assert_int_not_equal(campaign_garrison(table.settings, table.state, square_of(table.settings, COLE)), 0);

    besiege_cole();
    go(ENGLISH, "storm Cole");
    assert_contains(table_step("result English minor", "honour: 1"), "surrenders");
}

TEST(a_sally_that_fails_goes_back_in_and_a_relief_fights_beside_the_garrison)
{
    besiege_cole();
    go(FRENCH, "sally Cole");
    assert_string_equal(mission(), "dawn attack");
    table_step("result English minor", "honour: 1");
    assert_value("elements.5.status", "marching");
    assert_contains(standing_of("Wardens"), "at Cole");

    besiege_cole();
    go(FRENCH, "move F1 to Cole");
    assert_string_equal(mission(), "relief");
    assert_int_equal(briefing().forces[FRENCH].troops.count, 3);
}

TEST(the_way_that_armies_meet_chooses_the_mission)
{
    open_war("missions=yes");
    table_edit("elements.1.square=Bray", "elements.4.square=Cole");
    go(FRENCH, "move F1 to Bray");
    assert_string_equal(mission(), "pitched battle");

    open_war("missions=yes");
    table_edit("elements.1.square=Bray", "elements.1.beaten=1", "elements.4.square=Cole");
    go(FRENCH, "move F1 to Bray");
    assert_string_equal(mission(), "rearguard");

    open_war("missions=yes");
    table_edit("elements.1.square=Bray", "elements.4.square=Eyot");
    for (int i = 0; i < 3; i++)
        go(ENGLISH, "move E1 to Eyot");
    assert_string_equal(mission(), "river crossing");

    open_war("missions=yes");
    table_edit("elements.1.square=Dale", "elements.4.square=Eyot");
    may_move(FRENCH);
    table_step("move F1 to Dale", "");
    go(FRENCH, "move F2 to Dale");
    assert_string_equal(mission(), "flank attack");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_way_takes_a_move_for_each_stage_of_its_length),
        cmocka_unit_test(supply_goes_free_by_river_but_not_by_a_pass_or_past_the_enemy),
        cmocka_unit_test(an_element_that_is_cut_off_eats_its_rations_and_then_starves),
        cmocka_unit_test(a_garrison_surrenders_when_its_provisions_are_gone),
        cmocka_unit_test(a_storm_is_a_battle_against_walls_and_only_a_major_defeat_lifts_the_siege),
        cmocka_unit_test(a_sally_that_fails_goes_back_in_and_a_relief_fights_beside_the_garrison),
        cmocka_unit_test(the_way_that_armies_meet_chooses_the_mission),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
