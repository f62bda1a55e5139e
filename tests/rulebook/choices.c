/* Steps that stop for a side to choose. Every step here is followed by saving and reloading. */
#include "rulebook/book.h"

#define TWO_DEEP \
    "procedures:\n" \
    "  take fire: {takes: {weight: a number}, steps: [{dice: d6, name: nerve},\n" \
    "    {do: give way, with: {loss: weight - nerve}}, {score: nerve}]}\n" \
    "  give way: {takes: {loss: a number}, steps: {choose: {run: {retreat: loss, way: homeward}, stand: {lose: " \
    "loss}}}}"

static void fire_two_deep(void)
{
    open_duel("[{dice: d6}, {do: take fire, piece: target, with: {weight: score}}, {score: 10 * score}]", TWO_DEEP);
    step("act R1 B1", "act: 5; take fire: 3");
    assert_int_equal(table_pending(), BLUES);
}

TEST(a_choice_two_procedures_deep_in_the_enemys_turn_keeps_all_that_was_in_hand)
{
    fire_two_deep();
    assert_string_equal(listed_orders(), "choose run; choose stand;");
    step("choose stand", "");
    assert_figures("B1", 2);
    assert_points(50);
    assert_value("sides.2.points", "3");
    assert_int_equal(table_pending(), REDS);
    assert_refused("hold R1", "already had its order");

    fire_two_deep();
    step("choose run", "");
    assert_at("B1", "0602");
    assert_figures("B1", 4);
}

TEST(nothing_else_can_be_ordered_until_the_choice_is_made_and_no_choice_afterwards)
{
    fire_two_deep();
    assert_refused("end", "choice to make first");
    assert_refused("hold B1", "choice to make first");
    step("choose run", "");
    assert_refused("choose run", "nothing to choose");
}

TEST(it_is_the_side_that_is_asked_that_concedes)
{
    int winner;
    fire_two_deep();
    step("concede", "");
    table_ending(&winner);
    assert_int_equal(winner, REDS);
}

TEST(nobody_is_asked_about_fewer_than_two_open_options)
{
    open_duel("[{piece: target, choose: {run: {retreat: 1, way: homeward, piece: target}, stand: {score: 1},"
              " charge: {if: target is brave, score: 2}}}, {choose: {this: {if: no}, that: {if: no}}}, {score: 10}]",
              "");
    deploy("R1, foot, 0602", "B1, foot, 0601");
    step("act R1 B1", "");
    assert_points(11);
    deploy("R1, foot, 0602", "B1, horse, 0601");
    step("act R1 B1", "");
    assert_string_equal(listed_orders(), "choose stand; choose charge;");
    assert_refused("choose run", "not one of those on offer");
}

TEST(its_owner_picks_where_a_unit_falls_back_to)
{
    open_duel("[{retreat: 1, piece: target, picked_by: owner}, follow_up]", "");
    step("act R1 B1", "");
    assert_int_equal(table_pending(), BLUES);
    assert_string_equal(listed_orders(), "retire 0603; retire 0704; retire 0504;");
    assert_refused("retire 0602", "not one of those on offer");
    step("retire 0504", "");
    assert_at("B1", "0504");
    assert_at("R1", "0604");
}

TEST(a_unit_that_is_lost_before_its_choice_is_not_asked)
{
    open_duel("[{lose: 4, piece: target}, {piece: target, choose: {run: {score: 1}, stand: {score: 2}}}, {score: 10}]",
              "");
    step("act R1 B1", "");
    assert_int_equal(table_pending(), REDS);
    assert_points(10);
}

TEST(a_target_that_is_lost_before_a_choice_is_still_spoken_of_after_it)
{
    open_duel("[{remove: yes, piece: target}, {choose: {pursue: follow_up, stay: nothing}},"
              " {if: target is lost, score: target.type.range}]",
              "");
    deploy("B1, guns, 0604", "R1, foot, 0605");
    step("act R1 B1", "");
    step("choose pursue", "");
    assert_at("R1", "0604");
    assert_points(8);
}

TEST(the_steps_go_on_if_an_edit_takes_away_the_unit_that_was_asked)
{
    fire_two_deep();
    table_edit("units.2.figures=0");
    assert_int_equal(table_pending(), DECIDER_NOBODY);
    step("", "");
    assert_points(50);
}

TEST(a_loop_goes_on_from_where_it_stopped)
{
    open_duel("{each: enemy, that: distance < 3, steps: {piece: target, choose: {die: {remove: yes, piece: target},"
              " bleed: {lose: 1, piece: target}}}}",
              "");
    deploy("R1, foot, 0605", "B1, foot, 0604", "B2, foot, 0705", "B3, foot, 0505");
    step("act R1 B1", "");
    step("choose die", "");
    step("choose bleed", "");
    step("choose die", "");
    assert_int_equal(table_pending(), REDS);
    assert_figures("B2", 3);
    assert_value("sides.2.lost", "2");
}

TEST(a_side_may_be_asked_as_its_turn_opens_or_closes)
{
    open_book("turn: {opens: {choose: {pray: {score: 1}, feast: {score: 2}}},"
              " closes: {choose: {sleep: {score: 10}, watch: {score: 20}}}}");
    set_out("R1, foot, 0605", "B1, foot, 0604");
    step("", "");
    step("choose feast", "");
    step("hold R1", "");
    step("", "");
    step("choose sleep", "");
    assert_points(12);
    assert_contains(step("", ""), "Turn 1: Blues");
    assert_int_equal(table_pending(), BLUES);
}

TEST(a_free_order_is_still_offered_after_a_choice_in_the_move)
{
    open_book("orders: {move: {moves: 1, then: [shoot], steps: {choose: {creep: nothing, dash: {lose: 1}}}},"
              " shoot: {at: an enemy, range: 2, steps: {lose: 1, piece: target}}}");
    deploy("R1, foot, 0607", "B1, foot, 0604");
    step("move R1 0606", "");
    step("choose creep", "");
    step("shoot R1 B1", "");
    assert_figures("B1", 3);
}

TEST(a_second_choice_holds_no_unit_that_the_steps_never_had)
{
    open_book("turn: {closes: {each: unit, steps: [{choose: {wait: nothing, watch: nothing}},"
              " {choose: {stay: nothing, go: {retreat: 1, way: as it came}}}]}}");
    set_out("R1, foot, 0605", "B1, foot, 0604");
    step("", "");
    step("end", "");
    step("", "");
    step("choose wait", "");
    assert_value("choice.roles", "[\"none\",\"none\",\"R1\"]");
    assert_value("choice.fallen", "[]");
    step("choose go", "");
    assert_at("R1", "0606");
}

TEST(an_order_in_hand_that_is_edited_out_of_range_is_none_of_the_orders)
{
    open_duel("[{choose: {wait: nothing, watch: nothing}}, {if: unit.task is unit.doing, score: 1}, {score: 2}]",
              "units_keep: {task: {is: move, one_of: [move, rest]}}\nterms: {doing: order}");
    step("act R1 B1", "");
    table_edit("choice.values.4=1000000");
    step("choose wait", "");
    assert_points(2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_choice_two_procedures_deep_in_the_enemys_turn_keeps_all_that_was_in_hand),
        cmocka_unit_test(nothing_else_can_be_ordered_until_the_choice_is_made_and_no_choice_afterwards),
        cmocka_unit_test(it_is_the_side_that_is_asked_that_concedes),
        cmocka_unit_test(nobody_is_asked_about_fewer_than_two_open_options),
        cmocka_unit_test(its_owner_picks_where_a_unit_falls_back_to),
        cmocka_unit_test(a_unit_that_is_lost_before_its_choice_is_not_asked),
        cmocka_unit_test(a_target_that_is_lost_before_a_choice_is_still_spoken_of_after_it),
        cmocka_unit_test(the_steps_go_on_if_an_edit_takes_away_the_unit_that_was_asked),
        cmocka_unit_test(a_loop_goes_on_from_where_it_stopped),
        cmocka_unit_test(a_side_may_be_asked_as_its_turn_opens_or_closes),
        cmocka_unit_test(a_free_order_is_still_offered_after_a_choice_in_the_move),
        cmocka_unit_test(a_second_choice_holds_no_unit_that_the_steps_never_had),
        cmocka_unit_test(an_order_in_hand_that_is_edited_out_of_range_is_none_of_the_orders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
