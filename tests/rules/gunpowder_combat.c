/* Gunpowder battles: shooting, charges and squares. Norvians face south, and Sudlanders north. */
#include "rules/gunpowder.h"

TEST(each_type_shoots_with_its_range_and_modifier)
{
    const struct {
        const char *type;
        int range, hits;
    } types[] = {{"infantry", 2, 5}, {"skirmishers", 2, 3}, {"dragoons", 2, 3}, {"artillery", 8, 3}};
    open_field(USUAL_RULES);
    for (int i = 0; i < COUNT_OF(types); i++) {
        const char *firer = arena_format(&table.arena, "N1, %s, 0101, facing: east", types[i].type);
        deploy(firer, arena_format(&table.arena, "S1, infantry, %02d01", 2 + types[i].range));
        assert_refused("shoot N1 S1", "squares away");
        deploy(firer, arena_format(&table.arena, "S1, infantry, %02d01", 1 + types[i].range));
        table_step("shoot N1 S1", "fire: 3");
        assert_hits("S1", types[i].hits);
    }
}

TEST(cavalry_and_columns_do_not_shoot)
{
    open_field(USUAL_RULES);
    deploy("N1, cavalry, 1101", "N2, infantry, 1201, formation: column", "S1, infantry, 1102");
    assert_refused("shoot N1 S1", "cavalry never do");
    assert_refused("shoot N2 S1", "while it is in column");
}

TEST(the_arc_includes_its_diagonals)
{
    open_field(USUAL_RULES);
    deploy("N1, artillery, 0601", "S1, infantry, 0803", "S2, infantry, 0302", "S3, infantry, 0701");
    assert_refused("shoot N1 S2", "outside its arc");
    assert_refused("shoot N1 S3", "outside its arc");
    table_step("shoot N1 S1", "fire: 1");
}

TEST(units_woods_towns_and_hills_block_sight)
{
    open_field(USUAL_RULES);
    for (int column = 3; column <= 11; column += 2) {
        deploy(arena_format(&table.arena, "N1, artillery, %02d02", column),
               arena_format(&table.arena, "S1, infantry, %02d05", column), "N2, infantry, 1104");
        if (column == 9)
            table_step("shoot N1 S1", "fire: 1");
        else
            assert_refused("shoot N1 S1", "cannot see");
    }
}

TEST(guns_on_a_hill_shoot_over_units_and_indirect_fire_over_everything)
{
    open_field(USUAL_RULES);
    deploy("N1, artillery, 0704", "N2, infantry, 0705", "S1, infantry, 0706");
    table_step("shoot N1 S1", "fire: 1");
    open_field("types.artillery.indirect=yes");
    deploy("N1, artillery, 0302", "S1, infantry, 0305");
    table_step("shoot N1 S1", "fire: 1");
}

TEST(cover_halves_hits_rounding_up)
{
    open_field(USUAL_RULES);
    deploy("N1, infantry, 0503", "S1, infantry, 0504", "N2, infantry, 0303", "S2, skirmishers, 0304");
    assert_contains(table_step("shoot N1 S1", "fire: 5"), "5 + 2 infantry - 3 cover: 4 hits");
    table_step("shoot N2 S2", "fire: 6");
    assert_hits("S2", 4);
}

TEST(earthworks_are_cover_and_do_not_add_to_it)
{
    open_field("works=[{kind: earthworks, side: Sudlanders, square: 1103}, {kind: earthworks, side: Sudlanders, "
               "square: 0504}]");
    deploy("N1, infantry, 1102", "S1, infantry, 1103", "N2, infantry, 0503", "S2, infantry, 0504");
    assert_contains(table_step("shoot N1 S1", "fire: 6"), "- 4 earthworks: 4 hits");
    table_step("shoot N2 S2", "fire: 6");
    assert_hits("S2", 4);
}

TEST(armour_halves_hits_from_all_but_guns)
{
    open_field("types.cavalry.armoured=yes");
    deploy("N1, infantry, 1102", "N2, artillery, 1202", "S1, cavalry, 1103");
    assert_contains(table_step("shoot N1 S1", "fire: 4"), "armour: 3 hits");
    table_step("shoot N2 S1", "fire: 4");
    assert_hits("S1", 7);
}

TEST(fifteen_hits_remove_a_unit)
{
    open_field(USUAL_RULES);
    deploy("N1, infantry, 1102", "N2, artillery, 1202", "S1, infantry, 1103, hits: 10");
    table_step("shoot N1 S1", "fire: 2");
    assert_hits("S1", 14);
    assert_contains(table_step("shoot N2 S1", "fire: 1"), "is destroyed");
    assert_null(table_value("units.S1"));
    assert_value("sides.2.lost", "1");
}

TEST(cavalry_charge_and_fall_back_if_the_target_stands)
{
    open_field(USUAL_RULES);
    deploy("N1, cavalry, 1201", "S1, infantry, 1205");
    assert_refused("charge N1 S1", "cannot reach");
    deploy("N1, cavalry, 1201", "S1, infantry, 1204");
    assert_contains(table_step("charge N1 S1", "charge: 4"), "from 1203");
    assert_hits("S1", 4);
    assert_at("N1", "1202");
}

TEST(horse_that_start_in_contact_fall_straight_back_if_they_can)
{
    open_field(USUAL_RULES);
    deploy("N1, cavalry, 1202", "S1, infantry, 1203", "N2, cavalry, 0401", "S2, infantry, 0402");
    table_step("charge N1 S1", "charge: 1");
    assert_at("N1", "1201");
    table_step("charge N2 S2", "charge: 1");
    assert_at("N2", "0401");
}

TEST(a_charger_takes_the_square_of_a_unit_that_it_destroys)
{
    open_field(USUAL_RULES);
    deploy("N1, cavalry, 1101", "S1, infantry, 1102, hits: 14");
    assert_contains(table_step("charge N1 S1", "charge: 1"), "The Norvians take Mill");
    assert_at("N1", "1102");
}

TEST(dragoons_charge_at_minus_two_and_never_below_nothing)
{
    open_field(USUAL_RULES);
    deploy("N1, dragoons, 1201", "N2, dragoons, 1102", "S1, infantry, 1203");
    table_step("charge N1 S1", "charge: 1");
    assert_hits("S1", 0);
    table_step("charge N2 S1", "charge: 5");
    assert_hits("S1", 3);
}

TEST(infantry_charge_only_in_column_and_stay_in_contact)
{
    open_field(USUAL_RULES);
    deploy("N1, infantry, 1201, formation: column", "N2, infantry, 1103", "N3, artillery, 1003", "S1, infantry, 1204");
    assert_refused("charge N2 S1", "while it is in line");
    assert_refused("charge N3 S1", "artillery never do");
    table_step("charge N1 S1", "charge: 3");
    assert_hits("S1", 3);
    assert_at("N1", "1203");
}

TEST(a_flank_or_rear_charge_doubles_hits)
{
    open_field(USUAL_RULES);
    deploy("N1, cavalry, 0902, facing: east", "N2, dragoons, 1105, facing: north", "S1, infantry, 1103");
    assert_contains(table_step("charge N1 S1", "charge: 3"), "3 + 3 flank");
    assert_hits("S1", 6);
    table_step("charge N2 S1", "charge: 5");
    assert_hits("S1", 12);
}

TEST(a_charge_needs_its_target_in_arc_and_shooting_gains_nothing_from_a_flank)
{
    open_field(USUAL_RULES);
    deploy("N1, cavalry, 1003", "N2, infantry, 1203, facing: west", "S1, infantry, 1103");
    assert_refused("charge N1 S1", "outside its arc");
    table_step("shoot N2 S1", "fire: 1");
    assert_hits("S1", 3);
}

TEST(a_town_has_no_flanks_and_shoots_all_round)
{
    open_field(USUAL_RULES);
    deploy("N1, cavalry, 0506, facing: north", "S1, infantry, 0504");
    table_step("charge N1 S1", "charge: 6");
    assert_hits("S1", 3);
    deploy("N1, infantry, 0504", "S1, infantry, 0502");
    table_step("shoot N1 S1", "fire: 1");
}

TEST(a_hill_halves_a_charge_but_not_fire_and_woods_keep_horse_out)
{
    open_field(USUAL_RULES);
    deploy("N1, cavalry, 0702", "N2, infantry, 0803", "S1, infantry, 0704", "N3, cavalry, 0302",
           "S2, skirmishers, 0304");
    assert_contains(table_step("charge N1 S1", "charge: 6"), "uphill: 3 hits");
    table_step("shoot N2 S1", "fire: 2");
    assert_hits("S1", 7);
    assert_refused("charge N3 S2", "cannot charge into the woods");
}

static void open_crossroads(const char *units)
{
    table_open("crossroads");
    table_edit(units, "reserves=[]", "turn=1", "side=French", "phase=orders");
}

TEST(napoleonic_fire_is_weaker_and_cavalry_stronger)
{
    open_crossroads("units=[{id: A1, type: infantry, square: 0904}, {id: F1, type: infantry, square: 0805},"
                    " {id: F2, type: cavalry, square: 0905}, {id: F3, type: artillery, square: 0108}]");
    table_step("shoot F1 A1", "fire: 3");
    assert_hits("A1", 4);
    table_step("charge F2 A1", "charge: 3");
    assert_hits("A1", 8);
}

TEST(a_square_is_safe_from_horse_but_stands_still_shoots_badly_and_is_a_good_target)
{
    open_crossroads("units=[{id: A1, type: infantry, square: 0904, formation: square}, {id: A2, type: cavalry,"
                    " square: 0201}, {id: F1, type: infantry, square: 0804, facing: east}, {id: F2, type: cavalry,"
                    " square: 0905}]");
    assert_refused("charge F2 A1", "Horse cannot charge a square");
    assert_contains(table_step("shoot F1 A1", "fire: 3"), "+ 2 at a square: 6 hits");
    table_step("end", "");
    table_step("", "");
    assert_refused("move A1 0903", "while it is in square");
    assert_contains(table_step("shoot A1 F1", "fire: 3"), "- 2 in square: 2 hits");
}

TEST(fire_at_a_column_is_a_setting)
{
    open_field("fire_at_column=2");
    deploy("N1, artillery, 1101", "S1, infantry, 1104, formation: column");
    assert_contains(table_step("shoot N1 S1", "fire: 3"), "+ 2 at a column: 5 hits");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_type_shoots_with_its_range_and_modifier),
        cmocka_unit_test(cavalry_and_columns_do_not_shoot),
        cmocka_unit_test(the_arc_includes_its_diagonals),
        cmocka_unit_test(units_woods_towns_and_hills_block_sight),
        cmocka_unit_test(guns_on_a_hill_shoot_over_units_and_indirect_fire_over_everything),
        cmocka_unit_test(cover_halves_hits_rounding_up),
        cmocka_unit_test(earthworks_are_cover_and_do_not_add_to_it),
        cmocka_unit_test(armour_halves_hits_from_all_but_guns),
        cmocka_unit_test(fifteen_hits_remove_a_unit),
        cmocka_unit_test(cavalry_charge_and_fall_back_if_the_target_stands),
        cmocka_unit_test(horse_that_start_in_contact_fall_straight_back_if_they_can),
        cmocka_unit_test(a_charger_takes_the_square_of_a_unit_that_it_destroys),
        cmocka_unit_test(dragoons_charge_at_minus_two_and_never_below_nothing),
        cmocka_unit_test(infantry_charge_only_in_column_and_stay_in_contact),
        cmocka_unit_test(a_flank_or_rear_charge_doubles_hits),
        cmocka_unit_test(a_charge_needs_its_target_in_arc_and_shooting_gains_nothing_from_a_flank),
        cmocka_unit_test(a_town_has_no_flanks_and_shoots_all_round),
        cmocka_unit_test(a_hill_halves_a_charge_but_not_fire_and_woods_keep_horse_out),
        cmocka_unit_test(napoleonic_fire_is_weaker_and_cavalry_stronger),
        cmocka_unit_test(a_square_is_safe_from_horse_but_stands_still_shoots_badly_and_is_a_good_target),
        cmocka_unit_test(fire_at_a_column_is_a_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
