/* What steps do: to strength, counters and markers, to where units stand, and to which steps come next. */
#include "rulebook/book.h"

TEST(strength_is_lost_and_regained_within_its_limits)
{
    open_duel("[{lose: 3, piece: target}, {regain: 1, piece: target}, {lose: 1}, {regain: 9}, {lose: -2}]", "");
    step("act R1 B1", "");
    assert_figures("B1", 2);
    assert_figures("R1", 4);
}

TEST(hits_count_up_until_they_remove_a_unit)
{
    open_duel("[{lose: 2, piece: target}, {field: hits, add: 1, piece: target}, {field: hits, subtract: 1, piece: "
              "target}]",
              "units: {strength: {full: 5, takes: hits}}");
    deploy("R1, foot, 0605", "R2, foot, 0705", "B1, foot, 0604");
    step("act R1 B1", "");
    assert_value("units.B1.hits", "2");
    step("act R2 B1", "");
    assert_lost("B1");
    assert_value("sides.2.lost", "1");
}

TEST(a_counter_stays_within_its_range)
{
    open_duel("[{field: ammo, add: 1000000}, {field: ammo, subtract: 300, piece: target}, {field: figures, set: 1},"
              " {field: supply, side: enemy, subtract: 1000000}, {field: supply, side: own, set: 300}]",
              "units_keep: {ammo: {is: 3, to: 99}}\nsides_keep: {supply: {is: 0, from: -5, to: 999}}");
    step("act R1 B1", "");
    assert_value("units.R1.ammo", "99");
    assert_value("units.B1.ammo", "0");
    assert_figures("R1", 1);
    assert_value("sides.1.supply", "300");
    assert_value("sides.2.supply", "-5");
}

TEST(a_counter_starts_by_type_or_from_the_army_list)
{
    open_book("units_keep: {ammo: type.range, quality: {is: raw, one_of: [raw, veteran], in_army_list: yes}}",
              "armies.Reds.units.Red foot.quality=veteran");
    assert_value("units.R1.quality", "veteran");
    assert_value("units.R2.quality", "raw");
    assert_value("units.R3.ammo", "8");
}

TEST(a_name_a_flag_and_a_formation_are_set_but_not_one_that_the_type_lacks)
{
    open_duel("[{field: mood, set: grim}, {field: loaded, set: no}, {field: formation, set: wedge},"
              " {field: formation, set: wedge, piece: target}]",
              "units_keep: {mood: {is: calm, one_of: [calm, grim]}, loaded: yes}\n"
              "formations: {line: {}, wedge: {if: type.brave}}");
    deploy("R1, horse, 0605", "B1, foot, 0604");
    step("act R1 B1", "");
    assert_value("units.R1.mood", "grim");
    assert_value("units.R1.loaded", "false");
    assert_value("units.R1.formation", "wedge");
    assert_value("units.B1.formation", "line");
}

TEST(a_unit_that_is_set_as_having_acted_misses_its_next_turn_only)
{
    open_duel("{field: acted, set: yes, piece: target}", "");
    step("act R1 B1", "");
    pass_turn();
    assert_refused("hold B1", "already had its order");
    pass_turn();
    pass_turn();
    step("hold B1", "");
}

TEST(points_go_to_either_side)
{
    open_duel("[{score: 3}, {score: 1000000, side: enemy}]", "");
    step("act R1 B1", "");
    assert_points(3);
    assert_value("sides.2.points", "9999");
}

/* Markers */

TEST(a_marker_stays_until_it_is_cleared)
{
    open_duel("[{if: target is shaken, clear: shaken, piece: target}, {else: {mark: shaken, piece: target}}]",
              "markers: {shaken: {}}");
    assert_contains(step("act R1 B1", ""), "B1 is shaken");
    pass_turn();
    pass_turn();
    assert_value("units.B1.shaken", "true");
    assert_contains(step("act R1 B1", ""), "B1 is no longer shaken");
    assert_value("units.B1.shaken", "false");
}

TEST(a_marker_comes_off_as_its_own_sides_turn_ends_or_opens)
{
    open_duel("[{mark: moved}, {mark: ready}, {mark: moved, piece: target}, {mark: ready, piece: target}]",
              "markers: {moved: {until: its turn ends}, ready: {until: its next turn}}");
    step("act R1 B1", "");
    pass_turn();
    assert_value("units.R1.moved", "false");
    assert_value("units.R1.ready", "true");
    assert_value("units.B1.moved", "true");
    assert_value("units.B1.ready", "false");
    pass_turn();
    assert_value("units.R1.ready", "false");
    assert_value("units.B1.moved", "false");
}

TEST(a_timed_marker_lasts_so_many_of_its_own_sides_turns)
{
    open_duel("[{mark: pinned, piece: target}, {mark: pinned, for: 4}]", "markers: {pinned: {lasts: 2}}");
    step("act R1 B1", "");
    for (int turns = 2; turns >= 0; turns--) {
        pass_turn();
        assert_number("units.B1.pinned", turns);
        assert_number("units.R1.pinned", turns + 1);
        pass_turn();
    }
}

TEST(a_counter_with_a_time_goes_back_to_its_usual_value)
{
    open_duel("[{field: shots, subtract: 1}, {field: favour, side: own, add: 5}]",
              "units_keep: {shots: {is: type.move, until: its turn ends}}\n"
              "sides_keep: {favour: {is: 1, until: its next turn}}");
    step("act R1 B1", "");
    assert_value("units.R1.shots", "1");
    pass_turn();
    assert_value("units.R1.shots", "2");
    assert_value("sides.1.favour", "6");
    pass_turn();
    assert_value("sides.1.favour", "1");
}

/* Moving units */

TEST(a_retreat_goes_away_from_the_other_party_and_as_far_from_any_enemy_as_it_can)
{
    open_duel("{retreat: 1, piece: target}", "");
    deploy("R1, foot, 0605", "R2, foot, 0503", "B1, foot, 0604");
    assert_contains(step("act R1 B1", ""), "B1 falls back to 0704");
}

TEST(a_retreat_may_go_straight_back_or_homeward)
{
    open_duel("{retreat: 2, piece: target, way: straight back}", "board: {facing: yes}");
    deploy("R1, foot, 0605", "B1, foot, 0604, facing: west");
    step("act R1 B1", "");
    assert_at("B1", "0804");
    open_duel("{retreat: 2, piece: target, way: straight back}", "");
    deploy("R1, foot, 0504", "B1, foot, 0604");
    step("act R1 B1", "");
    assert_at("B1", "0804");
    open_duel("{retreat: 2, piece: target, way: homeward}", "");
    deploy("R1, foot, 0504", "B1, foot, 0604");
    step("act R1 B1", "");
    assert_at("B1", "0602");
}

TEST(a_retreat_stops_at_the_edge_a_unit_or_bad_ground_and_says_how_short_it_fell)
{
    open_duel("{retreat: 3, piece: target, way: homeward, if_trapped: {lose: shortfall, piece: target}}", "");
    deploy("R1, foot, 0605", "R2, foot, 0705", "R3, foot, 0805", "B1, foot, 0603", "B2, foot, 0602", "B3, foot, 0906");
    assert_contains(step("act R1 B1", ""), "no room to fall back");
    assert_figures("B1", 1);
    assert_contains(step("act R2 B2", ""), "can go no farther");
    assert_figures("B2", 2);
    step("act R3 B3", "");
    assert_at("B3", "0905");
}

TEST(a_retreat_goes_only_where_its_condition_holds)
{
    open_duel("{retreat: 1, piece: target, only_to: target.ground.cover}", "");
    deploy("R1, foot, 0505", "B1, foot, 0504");
    step("act R1 B1", "");
    assert_at("B1", "0404");
}

TEST(a_unit_follows_up_into_the_place_that_its_target_has_left_and_takes_any_objective)
{
    open_book(orders_with("[follow_up, {retreat: 1, piece: target, way: homeward}, follow_up]"),
              "objectives={Mill: 0604}");
    deploy("R1, foot, 0605", "R2, foot, 0707", "B1, foot, 0604", "B2, foot, 0705");
    assert_contains(step("act R1 B1", ""), "The Reds take Mill");
    assert_at("R1", "0604");
    step("act R2 B2", "");
    assert_at("R2", "0707");
}

TEST(a_unit_turns_to_face_its_attacker)
{
    open_duel("{turn_to_face: yes, piece: target}", "board: {facing: yes}");
    deploy("R1, foot, 0704", "B1, foot, 0604");
    step("act R1 B1", "");
    assert_value("units.B1.facing", "east");
}

TEST(nothing_more_befalls_a_lost_unit_but_the_steps_may_still_speak_of_it)
{
    open_duel("[{remove: yes, piece: target}, {regain: 2, piece: target}, {retreat: 1, piece: target},"
              " {remove: yes, piece: target}, {if: target is lost, score: target.type.range + target.strength},"
              " {lose: 1}]",
              "");
    deploy("B1, guns, 0604", "R1, foot, 0605");
    step("act R1 B1", "");
    assert_lost("B1");
    assert_value("sides.2.lost", "1");
    assert_points(8);
    assert_figures("R1", 3);
}

/* Which steps come next */

TEST(the_first_case_that_fits_is_followed)
{
    open_duel("[{if: no, score: 1}, {else_if: yes, score: 2}, {else_if: yes, score: 4}, {else: {score: 8}},"
              " {if: no, score: 16, else: {score: 32}}, {if: yes, steps: [{score: 64}, {score: 128}]}]",
              "");
    step("act R1 B1", "");
    assert_points(2 + 32 + 64 + 128);
}

TEST(stop_ends_the_steps_even_from_within_a_procedure)
{
    open_duel("[{score: 1}, halt, {score: 2}]", "procedures: {halt: [{stop: yes, text: Enough}, {score: 4}]}");
    assert_contains(step("act R1 B1", ""), "Enough.");
    assert_points(1);
}

TEST(ending_the_turn_lets_the_steps_finish_first)
{
    open_duel("[end_turn, {score: 1}]", "");
    assert_contains(step("act R1 B1", ""), "ends the turn of the Reds");
    assert_points(1);
    assert_contains(step("", ""), "Turn 1: Blues");
}

TEST(a_value_in_hand_is_as_it_was_when_it_was_named)
{
    open_duel("[{let: {was: target.figures, there: target.place, hurt: target.figures < 4}}, {lose: 1, piece: target},"
              " {retreat: 1, piece: target}, {if: there is empty and not hurt, score: was}, {count: pushes}]",
              "");
    step("act R1 B1", "");
    assert_points(4);
    assert_value("tallies.pushes", "1");
}

TEST(a_procedure_is_about_the_unit_that_it_is_done_to_and_has_names_of_its_own)
{
    open_duel("[{dice: d6}, {do: suffer, piece: target, with: {blows: score}}, {score: score}]",
              "procedures: {suffer: {takes: {blows: a number}, steps: [{dice: d6}, {lose: blows - score},"
              " {lose: 1, piece: target}]}}");
    step("act R1 B1", "act: 5; suffer: 3");
    assert_figures("B1", 2);
    assert_figures("R1", 3);
    assert_points(5);
}

TEST(a_loop_visits_each_unit_that_fits_once_in_order_of_tags_whoever_is_removed)
{
    open_duel("[{let: {sum: 0}}, {each: enemy, that: distance <= 2, steps: [{dice: d6, harms: target},"
              " {let: {sum: 10 * sum + score}}]}, {each: friend, steps: {lose: 1, piece: target}}, {score: sum}]",
              "");
    deploy("B3, foot, 0705", "B1, foot, 0604", "B4, foot, 0101", "R1, foot, 0605", "B2, foot, 0603");
    step("act R1 B1", "act: 4; act: 5; act: 1");
    assert_points(451);
    assert_lost("B1");
    assert_lost("B2");
    assert_figures("B3", 3);
    assert_figures("R1", 4);
    assert_figures("R40", 3);
}

TEST(a_value_that_no_step_has_set_is_nought_whatever_a_procedure_or_a_loop_has_had_in_hand)
{
    open_duel("[pray, {if: no, let: {luck: 1}}, {each: unit, steps: {let: {size: unit.figures}}},"
              " {if: no, dice: d6}, {score: 1 + luck + score}]",
              "procedures: {pray: {let: {faith: 7}}}");
    step("act R1 B1", "");
    assert_points(1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(strength_is_lost_and_regained_within_its_limits),
        cmocka_unit_test(hits_count_up_until_they_remove_a_unit),
        cmocka_unit_test(a_counter_stays_within_its_range),
        cmocka_unit_test(a_counter_starts_by_type_or_from_the_army_list),
        cmocka_unit_test(a_name_a_flag_and_a_formation_are_set_but_not_one_that_the_type_lacks),
        cmocka_unit_test(a_unit_that_is_set_as_having_acted_misses_its_next_turn_only),
        cmocka_unit_test(points_go_to_either_side),
        cmocka_unit_test(a_marker_stays_until_it_is_cleared),
        cmocka_unit_test(a_marker_comes_off_as_its_own_sides_turn_ends_or_opens),
        cmocka_unit_test(a_timed_marker_lasts_so_many_of_its_own_sides_turns),
        cmocka_unit_test(a_counter_with_a_time_goes_back_to_its_usual_value),
        cmocka_unit_test(a_retreat_goes_away_from_the_other_party_and_as_far_from_any_enemy_as_it_can),
        cmocka_unit_test(a_retreat_may_go_straight_back_or_homeward),
        cmocka_unit_test(a_retreat_stops_at_the_edge_a_unit_or_bad_ground_and_says_how_short_it_fell),
        cmocka_unit_test(a_retreat_goes_only_where_its_condition_holds),
        cmocka_unit_test(a_unit_follows_up_into_the_place_that_its_target_has_left_and_takes_any_objective),
        cmocka_unit_test(a_unit_turns_to_face_its_attacker),
        cmocka_unit_test(nothing_more_befalls_a_lost_unit_but_the_steps_may_still_speak_of_it),
        cmocka_unit_test(the_first_case_that_fits_is_followed),
        cmocka_unit_test(stop_ends_the_steps_even_from_within_a_procedure),
        cmocka_unit_test(ending_the_turn_lets_the_steps_finish_first),
        cmocka_unit_test(a_value_in_hand_is_as_it_was_when_it_was_named),
        cmocka_unit_test(a_procedure_is_about_the_unit_that_it_is_done_to_and_has_names_of_its_own),
        cmocka_unit_test(a_loop_visits_each_unit_that_fits_once_in_order_of_tags_whoever_is_removed),
        cmocka_unit_test(a_value_that_no_step_has_set_is_nought_whatever_a_procedure_or_a_loop_has_had_in_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
