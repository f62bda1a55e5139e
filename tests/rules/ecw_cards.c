/* The deck, grades, functions and movement. */
#include "rules/ecw.h"

#include <stdio.h>

static int deck_calls(Grade grade)
{
    int calls = 0;
    for (int i = 0; i < table.state->cards.count; i++) {
        int card = table.state->cards.at[i];
        calls += card < table.settings->cards.count && ecw_card_calls(table.settings, card, grade);
    }
    return calls;
}

TEST(both_battles_have_six_units_of_five_stands_a_side_and_a_general)
{
    static const char *const names[] = {"little-pucksey", "abbey-puy"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        table_open(names[i]);
        assert_int_equal(table.state->units.count, 14);
        assert_int_equal(ecw_units_left(table.settings, table.state, 0), 6);
        assert_int_equal(ecw_units_left(table.settings, table.state, 1), 6);
        EACH_UNIT (each, table.state) {
            assert_int_equal(each->stands, arm_of(table.settings, each) == GENERAL ? 1 : 5);
            assert_true(each->loaded);
        }
    }
}

TEST(a_d6_grades_each_unit_that_the_scenario_does_not)
{
    static const Grade grades[] = {POOR, POOR, AVERAGE, AVERAGE, EXCELLENT, EXCELLENT};
    for (int face = 1; face <= 6; face++) {
        table_open("little-pucksey");
        table_step("", arena_format(&table.arena, "grade: %d", face));
        assert_int_equal(unit(R1)->grade, grades[face - 1]);
    }
}

TEST(a_deck_calls_excellent_units_three_times_and_the_others_twice)
{
    parade(AS_WRITTEN);
    assert_int_equal(table.state->cards.count, 10);
    assert_int_equal(deck_calls(EXCELLENT), 3);
    assert_int_equal(deck_calls(AVERAGE), 2);
    assert_int_equal(deck_calls(POOR), 2);
    parade("rally=end_of_deck");
    assert_int_equal(table.state->cards.count, 8);
}

TEST(each_card_calls_its_grades_and_its_own_general)
{
    /* Excellent, Average and Poor. */
    static const bool calls[4][3] = {{1, 1, 0}, {1, 0, 1}, {0, 1, 1}, {1, 0, 0}};
    for (int card = 0; card < 4; card++) {
        parade(AS_WRITTEN);
        table_edit("units.1.grade=excellent", "units.3.grade=poor");
        draw(arena_format(&table.arena, "Royalists %d", card + 1));
        for (int id = R1; id <= R3; id++)
            assert_int_equal(ecw_may_act(table.state, unit(id)), calls[card][id]);
        assert_true(ecw_may_act(table.state, unit(R4)));
        assert_false(ecw_may_act(table.state, unit(P1)) || ecw_may_act(table.state, unit(P4)));
    }
    assert_contains(table_refusal("advance R3"), "Poor, and this card does not call it");
}

TEST(a_real_card_can_be_named_by_its_initials)
{
    parade(AS_WRITTEN);
    assert_contains(draw("p3"), "Parliament 3");
    assert_int_equal(table_pending(), 1);
    assert_int_equal(table.state->cards.count, 9);
}

TEST(called_units_act_one_at_a_time_in_their_owners_order)
{
    parade(AS_WRITTEN);
    draw("r1");
    table_step("advance Red Two", "second function: 70");
    assert_contains(table_refusal("advance R1"), "R2 has a second function");
    table_step("advance R2", "");
    assert_contains(table_refusal("advance R2"), "has acted");
    table_step("advance R1", "second function: 71");
    assert_contains(table_refusal("advance R1"), "has acted");
    table_step("done", "");
    assert_int_equal(table_pending(), DECIDER_NOBODY);
}

TEST(a_loaded_unit_moves_passes_the_70_fires_and_stays_unloaded_until_it_loads)
{
    parade(AS_WRITTEN);
    face_off(20);
    draw("r1");
    table_step("advance R1 8", "second function: 70");
    table_step("fire R1 at P1", "fire: 100");
    table_step("done", "");
    draw("r3");
    assert_contains(table_refusal("fire R1 at P1"), "must load first");
    table_step("load R1", "second function: 1");
    assert_contains(table_refusal("load R1"), "loaded already");
    table_step("fire R1 at P1", "fire: 100");
    assert_false(unit(R1)->loaded);
}

TEST(the_second_function_can_be_kept_from_horse_or_from_moving)
{
    parade("second_for_all=no", "second_move=no");
    table_edit("units.2.type=horse");
    draw("r1");
    table_step("advance R2", "");
    table_step("advance R1", "second function: 1");
    assert_contains(table_refusal("advance R1"), "cannot be another move");
    table_step("face R1 e", "");
}

TEST(foot_move_8_horse_12_and_a_column_4_more)
{
    parade("second_function=0");
    table_edit("units.1.at=100,100", "units.2.at=120,100", "units.2.type=horse", "units.3.at=80,100",
               "units.3.formation=column");
    draw("r1");
    assert_contains(table_refusal("move R1 100,91.9"), "That is 8.1\", and Red One moves 8\"");
    assert_contains(table_refusal("advance R2 12.1"), "moves 12\"");
    assert_contains(table_refusal("advance R3 12.1"), "moves 12\"");
    assert_contains(table_refusal("advance R4 12.1"), "moves 12\"");
    table_step("move R1 103.3,92.7", "");
    table_step("advance R3", "");
    assert_int_equal(unit(R1)->at, point_at(1033, 927));
    assert_int_equal(unit(R3)->at, point_at(800, 880));
}

TEST(a_line_wheels_going_forward_and_keeps_its_front_going_back)
{
    parade(AS_WRITTEN);
    table_edit("units.1.at=100,100", "units.3.at=80,100", "units.3.formation=column");
    draw("r1");
    table_step("advance R1 ne", "second function: 1");
    assert_int_equal(unit(R1)->facing, 45);
    table_step("advance R1 4 heading s", "");
    assert_int_equal(unit(R1)->facing, 45);
    table_step("advance R3 4 s", "second function: 99");
    assert_int_equal(unit(R3)->facing, 180);
}

TEST(changing_formation_or_facing_is_a_function)
{
    parade(AS_WRITTEN);
    face_off(10);
    draw("r1");
    assert_contains(table_refusal("form R1 line"), "already in line");
    table_step("form R1 column", "second function: 1");
    assert_contains(table_refusal("fire R1 at P1"), "cannot fire while in column");
    table_step("form R1 line facing sw", "");
    assert_true(unit(R1)->formation == LINE && unit(R1)->facing == 225 && !unit(R1)->called);
}

TEST(going_up_rough_ground_succeeds_on_70_and_a_failure_spends_the_function)
{
    parade(AS_WRITTEN);
    table_edit("units.1.at=40,118");
    draw("r1");
    table_step("advance R1", "rough ground: 71; second function: 1");
    assert_int_equal(unit(R1)->at, point_at(400, 1180));
    table_step("advance R1", "rough ground: 70");
    assert_int_equal(unit(R1)->at, point_at(400, 1100));
    table_step("done", "");
    draw("r3");
    table_step("advance R1 2", "rough ground: 1; second function: 1");
    table_step("advance R1 3 s", "");
}

TEST(units_do_not_overlap_pass_through_enemies_or_leave_the_table)
{
    parade("second_function=0");
    face_off(2);
    table_edit("units.2.at=100,104");
    draw("r1");
    assert_contains(table_refusal("advance R1 3"), "would overlap Blue One (P1)");
    assert_contains(table_refusal("advance R1 8"), "Blue One (P1) is in the way");
    assert_contains(table_refusal("advance R1 4 s"), "would overlap Red Two");
    assert_contains(table_refusal("advance R3 8 s"), "wholly on the table");
    table_step("advance R1 8 s", "");
}

TEST(a_gun_moves_only_when_limbered_and_fires_only_when_not)
{
    parade(AS_WRITTEN);
    face_off(20);
    table_edit("units.1.type=cannon");
    draw("r1");
    assert_contains(table_refusal("advance R1"), "must limber");
    assert_contains(table_refusal("limber R2"), "Only guns");
    table_step("limber R1", "second function: 1");
    assert_contains(table_refusal("fire R1 at P1"), "cannot fire while limbered");
    assert_contains(table_refusal("advance R1 9"), "moves 8\"");
    table_step("unlimber R1", "");
}

TEST(horse_go_round_buildings)
{
    parade(AS_WRITTEN);
    table_edit("units.1.at=100,25.5", "units.1.type=horse");
    draw("r1");
    assert_contains(table_refusal("advance R1 5"), "cannot enter Keep");
    assert_contains(table_refusal("advance R1 12"), "must go round Keep");
}

TEST(the_general_moves_once_makes_way_and_cannot_be_attacked)
{
    parade(AS_WRITTEN);
    table_edit("units.1.at=100,100", "units.8.at=100,95");
    draw("r1");
    assert_contains(table_refusal("fire R1 at P4"), "general cannot be attacked");
    assert_contains(table_refusal("charge R1 at P4"), "general cannot be attacked");
    assert_contains(table_refusal("face R4 e"), "only moves");
    assert_contains(table_step("advance R1 5", "second function: 99"), "Blue General (P4) makes way");
    assert_false(box_overlaps(box_of(table.settings, unit(R1)), box_of(table.settings, unit(P4))));
    table_step("advance R4", "");
    assert_contains(table_refusal("advance R4"), "has acted");
}

TEST(a_rough_move_is_never_too_long_and_finds_room)
{
    parade("second_function=0");
    face_off(20);
    draw("r1");
    table_step("roughly move R1 100,79", "");
    assert_in_range(gap_between(table.settings, unit(R1), unit(P1)), 0, INCH);
}

TEST(a_point_in_a_file_needs_no_quotes_or_brackets)
{
    static const char *const forms[] = {"18,4.5", "18, 4.5", "[18, 4.5]", "\"18,4.5\"", "18 4.5"};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        char change[100];
        snprintf(change, sizeof change, "armies.Royalists.units.Lifeguard={at: %s, grade: poor}", forms[i]);
        table_open("abbey-puy", change);
        assert_int_equal(unit(P1)->at, point_at(180, 45));
    }
}

static const char *scenario_fault(const char *change)
{
    static Error error;
    Scenario scenario;
    assert_false(scenario_load(&(ScenarioRequest){.name = "abbey-puy", .changes = &change, .change_count = 1},
                               &scenario, &error));
    return error.message;
}

TEST(a_scenario_that_cannot_be_set_up_says_why)
{
    assert_contains(scenario_fault("armies.Royalists.units.Lifeguard.at=39,3"), "would overlap Firelock Band");
    assert_contains(scenario_fault("armies.Royalists.units.Lifeguard.at=80,3"), "wholly on the table");
    assert_contains(scenario_fault("armies.Royalists.units.Lord General=remove"), "no general");
    assert_contains(scenario_fault("armies.Royalists.units.Lifeguard.type=muskateers"), "musketeers");
    assert_contains(scenario_fault("weapons.musket.ranges=[8, 4]"), "longer than the one before");
    assert_contains(scenario_fault("break_at=6"), "has lost already");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_battles_have_six_units_of_five_stands_a_side_and_a_general),
        cmocka_unit_test(a_d6_grades_each_unit_that_the_scenario_does_not),
        cmocka_unit_test(a_deck_calls_excellent_units_three_times_and_the_others_twice),
        cmocka_unit_test(each_card_calls_its_grades_and_its_own_general),
        cmocka_unit_test(a_real_card_can_be_named_by_its_initials),
        cmocka_unit_test(called_units_act_one_at_a_time_in_their_owners_order),
        cmocka_unit_test(a_loaded_unit_moves_passes_the_70_fires_and_stays_unloaded_until_it_loads),
        cmocka_unit_test(the_second_function_can_be_kept_from_horse_or_from_moving),
        cmocka_unit_test(foot_move_8_horse_12_and_a_column_4_more),
        cmocka_unit_test(a_line_wheels_going_forward_and_keeps_its_front_going_back),
        cmocka_unit_test(changing_formation_or_facing_is_a_function),
        cmocka_unit_test(going_up_rough_ground_succeeds_on_70_and_a_failure_spends_the_function),
        cmocka_unit_test(units_do_not_overlap_pass_through_enemies_or_leave_the_table),
        cmocka_unit_test(a_gun_moves_only_when_limbered_and_fires_only_when_not),
        cmocka_unit_test(horse_go_round_buildings),
        cmocka_unit_test(the_general_moves_once_makes_way_and_cannot_be_attacked),
        cmocka_unit_test(a_rough_move_is_never_too_long_and_finds_room),
        cmocka_unit_test(a_point_in_a_file_needs_no_quotes_or_brackets),
        cmocka_unit_test(a_scenario_that_cannot_be_set_up_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
