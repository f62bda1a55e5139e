/* Moves, aiming, needs and free orders, on each kind of board. */
#include "rulebook/book.h"

static int count_moves(const char *board, const char *type)
{
    int count = 0;
    open_book(board);
    deploy(text_of("R1, %s, 0604", type));
    for (const char *rest = listed_orders(); (rest = strstr(rest, "move R1 ")); rest++)
        count++;
    return count;
}

TEST(a_move_spreads_as_its_board_counts_distance)
{
    assert_int_equal(count_moves("board: {cells: squares}", "foot"), 12);
    assert_int_equal(count_moves("board: {diagonals: yes}", "foot"), 24);
    assert_int_equal(count_moves("board: {cells: hexes}", "foot"), 18);
    assert_int_equal(count_moves("board: {cells: hexes}", "horse"), 36);
}

TEST(a_range_is_counted_in_the_same_way)
{
    open_book("board: {cells: squares}");
    deploy("R1, foot, 0605", "B1, foot, 0902");
    assert_refused("shoot R1 B1", "6 squares away");
    open_book("board: {cells: hexes}");
    deploy("R1, foot, 0605", "B1, foot, 0902");
    assert_refused("shoot R1 B1", "5 hexes away");
    open_book("board: {diagonals: yes}");
    deploy("R1, foot, 0605", "B1, foot, 0902");
    step("shoot R1 B1", "");
}

TEST(a_zone_of_control_ends_a_move_but_a_unit_may_leave_one)
{
    open_book("board: {zones_of_control: yes}");
    deploy("R1, horse, 0606", "R2, horse, 0804", "B1, foot, 0704");
    table_refusal("move R1 0603");
    step("move R1 0604", "");
    step("move R2 1104", "");
    open_book("board: {zones_of_control: no}");
    deploy("R1, horse, 0606", "B1, foot, 0704");
    step("move R1 0603", "");
}

TEST(a_zone_of_control_covers_the_six_hexes_round_an_enemy_but_not_round_a_friend)
{
    open_book("board: {cells: hexes, zones_of_control: yes}");
    deploy("R1, foot, 0606", "B1, foot, 0705");
    table_refusal("move R1 0604");
    deploy("R1, foot, 0606", "R2, foot, 0705");
    step("move R1 0604", "");
}

TEST(each_cell_has_its_cost_and_a_unit_can_always_go_one)
{
    open_book("units: {strength: {full: 4, has: figures}, step_cost: [{if: unit is horse, is: ground.cost * "
              "ground.cost}, {is: ground.cost}]}",
              WOODS_MAP);
    deploy("R1, foot, 0504", "R2, foot, 0307", "R3, horse, 0204");
    table_refusal("move R1 0304");
    table_refusal("move R2 0305");
    table_refusal("move R3 0305");
    step("move R1 0404", "");
    step("move R3 0304", "");
}

TEST(a_need_refuses_in_its_own_words_or_in_the_engines)
{
    open_book("orders: {shoot: {at: an enemy, range: 9, needs: [{that: unit is guns, or: <unit> is only <type>.},"
              " target is not horse]}}");
    deploy("R1, foot, 0605", "R2, guns, 0705", "B1, horse, 0604", "B2, foot, 0704");
    assert_refused("shoot R1 B2", "R1 is only foot.");
    assert_refused("shoot R2 B1", "R2 can shoot only if the target is not horse.");
    assert_string_equal(listed_orders(), "hold R1; shoot R2 B2; shoot R2 B40; hold R2; hold R40; end;");
}

TEST(a_need_that_speaks_of_the_start_is_judged_where_the_move_ends)
{
    open_book("orders: {move: {moves: 2, needs: {that: unit.gap >= start.gap, or: It dare not.}}}");
    deploy("R1, foot, 0606", "B1, foot, 0603");
    assert_refused("move R1 0605", "It dare not.");
    assert_lacks(listed_orders(), "move R1 0605");
    step("move R1 0705", "");
}

TEST(an_order_may_be_at_a_friend)
{
    open_book("orders: {heal: {at: a friend, steps: {regain: 1, piece: target}}}");
    deploy("R1, foot, 0605", "R2, foot, 0705, figures: 1", "B1, foot, 0604");
    assert_refused("heal R1 B1", "not another of your units");
    assert_refused("heal R1 R1", "not another of your units");
    step("heal R1 R2", "");
    assert_figures("R2", 2);
}

TEST(a_front_on_hexes_spreads_through_three_sides)
{
    open_book("board: {cells: hexes, facing: yes}");
    deploy("R1, foot, 0505", "B1, foot, 0604", "B2, foot, 0605", "B3, foot, 0404", "B4, foot, 0705");
    assert_contains(listed_orders(), "shoot R1 B1; shoot R1 B3; move");
    assert_refused("shoot R1 B2", "outside its arc");
}

TEST(a_charge_ends_where_it_most_prefers_and_then_nearest)
{
    open_book("orders: {charge: {at: an enemy, moves: 4, prefer: [ground.cover], steps: nothing}}", WOODS_MAP);
    deploy("R1, foot, 0506", "R2, foot, 0807", "B1, foot, 0504", "B2, foot, 0804");
    step("charge R1 B1", "");
    assert_at("R1", "0404");
    step("charge R2 B2", "");
    assert_at("R2", "0805");
}

TEST(a_free_order_follows_at_once_and_earns_no_other)
{
    open_book("orders: {move: {moves: 1, then: [shoot]}, shoot: {at: an enemy, range: 2, then: [move]}}");
    deploy("R1, foot, 0607", "R2, foot, 0706", "R3, foot, 0506", "B1, foot, 0604");
    step("move R1 0606", "");
    assert_refused("move R1 0605", "already had its order");
    step("shoot R1 B1", "");
    assert_refused("move R1 0605", "already had its order");
    step("move R2 0705", "");
    step("hold R3", "");
    assert_refused("shoot R2 B1", "already had its order");
}

TEST(a_flier_passes_over_units_but_does_not_land_on_them)
{
    open_book("units: {moves_over_units: type is horse}");
    deploy("R1, horse, 0101", "R2, foot, 0102", "R3, foot, 0201");
    assert_refused("move R1 0102", "0102");
    step("move R1 0104", "");
    deploy("R1, foot, 0101", "R2, foot, 0102", "R3, foot, 0201");
    assert_refused("move R1 0103", "R1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flier_passes_over_units_but_does_not_land_on_them),
        cmocka_unit_test(a_move_spreads_as_its_board_counts_distance),
        cmocka_unit_test(a_range_is_counted_in_the_same_way),
        cmocka_unit_test(a_zone_of_control_ends_a_move_but_a_unit_may_leave_one),
        cmocka_unit_test(a_zone_of_control_covers_the_six_hexes_round_an_enemy_but_not_round_a_friend),
        cmocka_unit_test(each_cell_has_its_cost_and_a_unit_can_always_go_one),
        cmocka_unit_test(a_need_refuses_in_its_own_words_or_in_the_engines),
        cmocka_unit_test(a_need_that_speaks_of_the_start_is_judged_where_the_move_ends),
        cmocka_unit_test(an_order_may_be_at_a_friend),
        cmocka_unit_test(a_front_on_hexes_spreads_through_three_sides),
        cmocka_unit_test(a_charge_ends_where_it_most_prefers_and_then_nearest),
        cmocka_unit_test(a_free_order_follows_at_once_and_earns_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
