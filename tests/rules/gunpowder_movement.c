/* Gunpowder battles: the turn, moves, facing, formations and the ground. */
#include "rules/gunpowder.h"

TEST(each_type_has_its_move)
{
    const struct {
        const char *unit;
        int move;
    } types[] = {{"N1, infantry, 1101", 1},  {"N1, infantry, 1101, formation: column", 2},
                 {"N1, artillery, 1101", 1}, {"N1, skirmishers, 1101", 2},
                 {"N1, dragoons, 1101", 2},  {"N1, cavalry, 1101", 2}};
    open_field(USUAL_RULES);
    for (int i = 0; i < COUNT_OF(types); i++) {
        deploy(types[i].unit);
        assert_refused(arena_format(&table.arena, "move N1 11%02d", 2 + types[i].move), "can go");
        table_step(arena_format(&table.arena, "move N1 11%02d", 1 + types[i].move), "");
        assert_at("N1", arena_format(&table.arena, "%d", 1101 + types[i].move));
    }
}

TEST(moves_are_not_diagonal_nor_through_units)
{
    open_field(USUAL_RULES);
    deploy("N1, infantry, 0401", "N2, cavalry, 0501", "N3, infantry, 0502");
    assert_refused("move N1 0302", "no diagonals");
    assert_refused("move N2 0503", "bar every way");
    assert_refused("move N2 0502", "N3 is already at 0502");
}

TEST(a_unit_moves_or_shoots_but_not_both)
{
    open_field(USUAL_RULES);
    deploy("N1, infantry, 1101", "N2, infantry, 1202", "S1, infantry, 1103");
    table_step("move N1 1102", "");
    assert_refused("shoot N1 S1", "already had its order");
    table_step("shoot N2 S1", "fire: 1");
    assert_refused("move N2 1203", "already had its order");
    assert_refused("hold S1", "not one of your units");
}

TEST(sides_alternate_and_a_turn_ends_when_every_unit_has_acted)
{
    open_field(USUAL_RULES);
    deploy("N1, infantry, 1101");
    table_step("hold N1", "");
    assert_int_equal(table_pending(), NORVIANS);
    table_step("hold N40", "");
    assert_contains(table_step("", ""), "Turn 1: Sudlanders");
    table_step("end", "");
    assert_contains(table_step("", ""), "Turn 2: Norvians");
    assert_value("units.N1.acted", "false");
}

TEST(a_move_ends_facing_the_nearest_enemy_unless_told_otherwise)
{
    open_field(USUAL_RULES);
    deploy("N1, infantry, 0401", "N2, infantry, 1001", "S1, infantry, 0702");
    assert_contains(table_step("move N1 0402", ""), "faces east");
    assert_contains(table_step("move N2 1002 facing north", ""), "faces north");
    assert_refused("face N2 west", "already had its order");
}

TEST(turning_is_free_only_straight_after_a_move)
{
    open_field(USUAL_RULES);
    deploy("N1, infantry, 0401", "N2, infantry, 0601", "S1, infantry, 0403");
    table_step("face N2 east", "");
    assert_refused("move N2 0602", "already had its order");
    table_step("hold N40", "");
    table_step("move N1 0402", "");
    assert_int_equal(table_pending(), NORVIANS);
    assert_contains(table_step("face N1 west", ""), "turns to face west");
    assert_int_equal(table_pending(), DECIDER_NOBODY);
}

TEST(changing_formation_takes_the_turn_and_needs_the_right_troops)
{
    open_field(USUAL_RULES);
    deploy("N1, infantry, 0401", "N2, cavalry, 0601");
    assert_refused("form N2 column", "cavalry never do");
    assert_refused("form N1 square", "infantry never do");
    assert_refused("form N1 line", "already in line");
    table_step("form N1 column", "");
    assert_value("units.N1.formation", "column");
    assert_refused("move N1 0402", "already had its order");
}

TEST(only_skirmishers_enter_woods_and_marsh)
{
    open_field(USUAL_RULES);
    deploy("N1, skirmishers, 0303", "N2, infantry, 0204", "N3, cavalry, 0804", "N4, skirmishers, 0903");
    assert_refused("move N2 0304", "only skirmishers enter the woods");
    assert_refused("move N3 0904", "only skirmishers enter the marsh");
    assert_refused("move N4 0905", "bar every way");
    table_step("move N4 0904", "");
    table_step("move N1 0305", "");
}

TEST(a_town_ends_a_move)
{
    open_field(USUAL_RULES);
    deploy("N1, cavalry, 0503");
    assert_refused("move N1 0505", "bar every way");
    table_step("move N1 0504", "");
}

TEST(a_river_is_crossed_at_a_bridge_or_slowly_at_a_ford)
{
    open_field(USUAL_RULES);
    deploy("N1, cavalry, 0306", "N2, cavalry, 0606", "N3, cavalry, 0106");
    assert_refused("move N1 0307", "nobody enters the river");
    assert_refused("move N1 0308", "bar every way");
    assert_refused("move N2 0608", "bar every way");
    table_step("move N2 0607", "");
    table_step("move N3 0108", "");
}

TEST(a_road_adds_a_square_to_a_move_that_keeps_to_it)
{
    open_field(USUAL_RULES);
    deploy("N1, infantry, 0101");
    assert_refused("move N1 0103", "can go");
    deploy("N1, infantry, 0101, formation: column");
    assert_refused("move N1 0203", "can go");
    assert_contains(table_step("move N1 0104", ""), "marches by road");
    deploy("N1, artillery, 0101");
    table_step("move N1 0103", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_type_has_its_move),
        cmocka_unit_test(moves_are_not_diagonal_nor_through_units),
        cmocka_unit_test(a_unit_moves_or_shoots_but_not_both),
        cmocka_unit_test(sides_alternate_and_a_turn_ends_when_every_unit_has_acted),
        cmocka_unit_test(a_move_ends_facing_the_nearest_enemy_unless_told_otherwise),
        cmocka_unit_test(turning_is_free_only_straight_after_a_move),
        cmocka_unit_test(changing_formation_takes_the_turn_and_needs_the_right_troops),
        cmocka_unit_test(only_skirmishers_enter_woods_and_marsh),
        cmocka_unit_test(a_town_ends_a_move),
        cmocka_unit_test(a_river_is_crossed_at_a_bridge_or_slowly_at_a_ford),
        cmocka_unit_test(a_road_adds_a_square_to_a_move_that_keeps_to_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
