#include "agincourt.h"
#include "scenario/record.h"

TEST(the_english_start_at_harfleur_against_six_scattered_divisions)
{
    table_open("agincourt");
    assert_english("0211");
    assert_french("0612:1 1006:1 1012:1 1308:1 1408:1 1412:1");
    assert_int_equal(table.state->day, 1);
    assert_int_equal(table_pending(), ENGLISH);
}

TEST(divisions_set_up_in_one_hex_are_one_force)
{
    table_open("agincourt", "french=[Amiens, 1006, Amiens]");
    assert_french("1006:1 1309:2");
}

TEST(the_far_bank_variant_lets_a_force_block_from_anywhere_along_the_river)
{
    Scenario scenario;
    Error error;
    check(scenario_load(&(ScenarioRequest){.name = "agincourt", .variant = "far-bank"}, &scenario, &error), "%s",
          error.message);
    assert_int_equal(scenario.settings->blocking_reach, 99);
    scenario_free(&scenario);

    table_open("agincourt", "blocking_reach=99");
    place_counters("french", "Harfleur", "{hex: Péronne}");
    assert_contains(table_step("", "action: 5"), "stay and guard the Somme");
}

/* Another march */

/* A strip of land with no towns or rivers. */
static void open_another_march(void)
{
    table_open("agincourt", "blocked_rivers=[]", "rivers={everything else: remove}", "towns={everything else: remove}",
               "places={everything else: remove}", "map=['...', '...', '...']", "english=0101", "goal=0103",
               "french=[0303]", "leader=Xenophon", "english_name=Greeks", "french_name=Persians");
}

TEST(another_march_has_its_own_map_and_names)
{
    open_another_march();
    assert_contains(table_step("march 0102", ""), "The Greeks march south to 0102.");
    table_step("", "action: 3");
    assert_contains(table_step("march 0103", ""), "Xenophon reaches 0103 on day 2. The Greeks win.");
}

TEST(a_force_with_no_possible_destination_holds)
{
    open_another_march();
    table_step("hold", "");
    assert_contains(table_step("", "action: 1; distance: 6"), "nowhere to go");
    assert_french("0303:1");
}

/* Edits */

TEST(forces_edited_into_one_hex_join)
{
    english_to_move("Eu", "{hex: 1006}, {hex: Corbie, divisions: 2}");
    table_edit("french.1.hex=Corbie");
    assert_french("1408:3");
}

TEST(a_force_added_by_an_edit_gets_an_id_of_its_own)
{
    table_open("agincourt");
    table_edit("french.1=remove", "french.6.hex=Arras");
    assert_french("0612:1 1012:1 1308:1 1408:1 1412:1 1506:1");
    assert_int_equal(table.state->french.at[5].id, 1);
}

TEST(editing_the_sides_together_starts_a_battle_and_parting_them_calls_it_off)
{
    table_open("agincourt");
    table_edit("english.hex=1006");
    assert_int_equal(table_pending(), DECIDER_BATTLE);
    table_edit("english.hex=Eu");
    assert_int_equal(table_pending(), ENGLISH);
}

TEST(editing_the_sides_into_one_town_starts_no_battle)
{
    table_open("agincourt");
    table_edit("english.hex=Corbie");
    assert_int_equal(table_pending(), ENGLISH);
}

TEST(editing_the_army_into_calais_ends_the_march_and_out_again_resumes_it)
{
    table_open("agincourt");
    table_edit("english.hex=Calais");
    assert_result("won, arrived");
    table_edit("english.hex=Boulogne");
    assert_result("playing");
}

TEST(the_day_ends_when_an_edit_leaves_no_force_to_act)
{
    french_to_move("Eu", "");
    table_step("", "");
    assert_int_equal(table.state->day, 2);
}

static const char *edit_refusal(const char *change)
{
    table_open("agincourt");
    const RuleSet *rules = table.rules;
    Error error;
    check(record_change(rules->state_fields, table.settings, table.state, rules->state_size, change, &error), "%s",
          error.message);
    rules->edit(table.settings, table.state);
    check(!rules->invariants(table.settings, table.state, &error), "\"%s\" was allowed.", change);
    return text_of("%s", error.message);
}

TEST(an_edit_to_an_impossible_position_is_refused)
{
    assert_string_equal(edit_refusal("english.hex=0101"), "The army cannot be at 0101: that is in the sea.");
    assert_contains(edit_refusal("french.1.hex=1813"), "off the map");
    assert_contains(edit_refusal("english.trail=[0101]"), "A trail cannot be at 0101");
    assert_string_equal(edit_refusal("french.1.hex=Calais"), "The French never enter Calais.");
    assert_string_equal(edit_refusal("french.1.hex=Harfleur"), "The French never enter Harfleur.");
    assert_contains(edit_refusal("day=43"), "ends on day 42");
    assert_contains(edit_refusal("french.1.divisions=99"), "at most 99 divisions");
}

/* Faults in a scenario */

static const char *fault_with(const char *const *changes, int count)
{
    Scenario scenario;
    static Error error;
    ScenarioRequest request = {.name = "agincourt", .changes = changes, .change_count = count};
    check(!scenario_load(&request, &scenario, &error), "\"%s\" was allowed.", changes[0]);
    return error.message;
}

static const char *fault(const char *change)
{
    return fault_with(&change, 1);
}

TEST(nothing_may_start_in_the_sea_or_off_the_map)
{
    assert_contains(fault("french=[1006, 0505]"), "A division cannot be at 0505: that is in the sea.");
    assert_contains(fault("english=0101"), "The army cannot be at 0101: that is in the sea.");
    assert_contains(fault("towns.Dover=0901"), "Dover cannot be at 0901: that is in the sea.");
    assert_contains(fault("goal=1813"), "The goal cannot be at 1813: that is off the map, which ends at 1712.");
}

TEST(the_goal_and_every_division_must_be_joined_to_the_army_by_land)
{
    const char *island = "map.1=.~~~~~~~~~~......";
    assert_contains(fault_with((const char *const[]){island, "goal=0101"}, 2),
                    "The goal, 0101, cannot be reached over land from Harfleur.");
    assert_contains(fault_with((const char *const[]){island, "french=[0101]"}, 2),
                    "A division cannot be at 0101: no land joins it to Calais.");
}

TEST(the_start_and_the_goal_must_differ_and_be_free_of_french)
{
    assert_contains(fault("goal=Harfleur"), "no march to make");
    assert_contains(fault("french=[Calais]"), "A division cannot start at Calais");
}

TEST(a_hex_holds_one_town_and_a_name_means_one_place)
{
    assert_contains(fault("towns.Boves=1309"), "Amiens and Boves are both at 1309");
    assert_contains(fault("places.Amiens=1310"), "two places called Amiens");
}

TEST(a_river_runs_along_hexsides_that_no_other_has)
{
    assert_contains(fault("rivers.Oise=[1410-1412]"), "those hexes do not touch");
    assert_contains(fault("rivers.Oise=[1108-1109]"), "The Somme already runs between 1108 and 1109.");
}

TEST(the_tables_must_be_whole)
{
    assert_contains(fault("action_table=[[A, B], [C]]"), "Row 2 of the action table has 1 code");
    assert_contains(fault("french_losses=[0, 1]"), "must be an odd number");
    assert_contains(fault("french_retreat=[0, 1, 2]"), "This has 3 results");
    assert_contains(fault("french_retreat.5=0"), "On a result of 1 neither side leaves the field");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_english_start_at_harfleur_against_six_scattered_divisions),
        cmocka_unit_test(divisions_set_up_in_one_hex_are_one_force),
        cmocka_unit_test(the_far_bank_variant_lets_a_force_block_from_anywhere_along_the_river),
        cmocka_unit_test(another_march_has_its_own_map_and_names),
        cmocka_unit_test(a_force_with_no_possible_destination_holds),
        cmocka_unit_test(forces_edited_into_one_hex_join),
        cmocka_unit_test(a_force_added_by_an_edit_gets_an_id_of_its_own),
        cmocka_unit_test(editing_the_sides_together_starts_a_battle_and_parting_them_calls_it_off),
        cmocka_unit_test(editing_the_sides_into_one_town_starts_no_battle),
        cmocka_unit_test(editing_the_army_into_calais_ends_the_march_and_out_again_resumes_it),
        cmocka_unit_test(the_day_ends_when_an_edit_leaves_no_force_to_act),
        cmocka_unit_test(an_edit_to_an_impossible_position_is_refused),
        cmocka_unit_test(nothing_may_start_in_the_sea_or_off_the_map),
        cmocka_unit_test(the_goal_and_every_division_must_be_joined_to_the_army_by_land),
        cmocka_unit_test(the_start_and_the_goal_must_differ_and_be_free_of_french),
        cmocka_unit_test(a_hex_holds_one_town_and_a_name_means_one_place),
        cmocka_unit_test(a_river_runs_along_hexsides_that_no_other_has),
        cmocka_unit_test(the_tables_must_be_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
