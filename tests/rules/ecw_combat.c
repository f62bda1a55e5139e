/* Fire, melee, and guns and their supports. */
#include "players/odds.h"
#include "rules/ecw.h"

#include <math.h>

static void ready(double gap)
{
    parade("second_function=0");
    face_off(gap);
    draw("r1");
}

static void expect_fire(const char *type, double gap, const char *value)
{
    ready(gap);
    table_edit(arena_format(&table.arena, "units.1.type=%s", type));
    assert_contains(table_step("fire R1 at P1", "fire: 100"), arena_format(&table.arena, "a value of %s", value));
}

TEST(muskets_fire_at_20_and_10_a_stand_less_10_beyond_8_inches)
{
    expect_fire("pike and shot", 8, "40 ");
    expect_fire("pike and shot", 8.1, "30 ");
    expect_fire("musketeers", 8, "70 ");
    expect_fire("musketeers", 16, "60 ");
    ready(16.1);
    assert_contains(table_refusal("fire R1 at P1"), "16.1\" away, and Red One fires up to 16\"");
}

/* A gun is twice as deep as a line, so its front is three quarters of an inch nearer. */
TEST(cannon_fire_at_50_to_12_inches_and_30_to_36)
{
    expect_fire("cannon", 12.7, "50.");
    expect_fire("cannon", 12.9, "30 ");
    expect_fire("cannon", 36.7, "30 ");
    ready(36.9);
    table_edit("units.1.type=cannon");
    assert_contains(table_refusal("fire R1 at P1"), "fires up to 36\"");
}

TEST(cover_takes_20_from_fire_and_a_column_adds_10)
{
    ready(5);
    table_edit("units.1.at=160,108", "units.5.at=160,101");
    assert_contains(table_step("fire R1 at P1", "fire: 100"), "value of 20 (20 + 20 stands firing - 20 cover)");
    ready(8);
    table_edit("units.5.formation=column");
    assert_contains(table_step("fire R1 at P1", "fire: 100"), "value of 50 ");
}

TEST(the_chart_gives_two_stands_under_half_and_one_up_to_the_value)
{
    static const int throws[][2] = {{1, 2}, {19, 2}, {20, 1}, {40, 1}, {41, 0}};
    for (int i = 0; i < COUNT_OF(throws); i++) {
        ready(5);
        table_step("fire R1 at P1", arena_format(&table.arena, "fire: %d", throws[i][0]));
        assert_int_equal(unit(P1)->zone, throws[i][1]);
        assert_int_equal(unit(P1)->stands, 5 - throws[i][1]);
    }
    assert_int_equal(ecw_chart_top(table.settings, 65), 32);
}

TEST(fire_needs_an_arc_of_45_degrees_and_a_clear_line)
{
    ready(10);
    table_edit("units.5.at=112.5,93.5");
    table_step("fire R1 at P1", "fire: 100");
    ready(10);
    table_edit("units.5.at=115,95");
    assert_contains(table_refusal("fire R1 at P1"), "whose arc is 45°");
    ready(10);
    table_edit("units.2.at=102,95");
    assert_contains(table_refusal("fire R1 at P1"), "Red Two (R2) is in the line of fire");
    table_edit("units.1.at=100,26", "units.5.at=100,14");
    assert_contains(table_refusal("fire R1 at P1"), "Keep is in the line of fire");
    table_edit("units.5.at=100,17");
    table_step("fire R1 at P1", "fire: 100");
}

TEST(the_players_tape_measure_settles_a_close_range)
{
    ready(17);
    assert_contains(table_step("roughly fire R1 at P1", "range: no"), "may do something else");
    assert_true(unit(R1)->loaded && unit(R1)->called);
    assert_contains(table_step("roughly fire R1 at P1", "range: yes; fire: 30"), "1 stand of P1");
    ready(7);
    assert_contains(table_step("roughly fire R1 at P1", "close range: no; fire: 35"), "no effect");
    ready(19);
    assert_contains(table_refusal("roughly fire R1 at P1"), "19\" away");
}

/* Neither side hits, and the attacker wins. */
static void expect_values(const char *first, int attacker, int defender)
{
    const char *log = table_step(
        "charge R1 at P1", arena_format(&table.arena, "%smelee: 100; melee: 100; product: 10; product: 1", first));
    assert_contains(log, arena_format(&table.arena, "R1 has a combat value of %d ", attacker));
    assert_contains(log, arena_format(&table.arena, "P1 has a combat value of %d ", defender));
}

static void expect_after(const char *change, int attacker, int defender)
{
    ready(5);
    table_edit(change);
    expect_values("", attacker, defender);
}

TEST(combat_value_is_40_and_5_a_stand_with_its_bonuses)
{
    expect_after("deck=1", 65, 65);
    expect_after("units.5.stands=3", 65, 55);
    expect_after("units.1.grade=excellent", 75, 65);
    expect_after("units.1.type=horse", 65, 85);
    expect_after("units.5.type=horse", 85, 65);
    expect_after("units.1.type=lobsters", 75, 85);
    expect_after("units.5.formation=column", 75, 65);
    expect_after("units.5.facing=n", 75, 65);
    expect_after("units.6.at=100,86", 65, 75);
    expect_after("units.6.at=100,85.9", 65, 65);
}

TEST(grades_add_up_friends_do_not_and_pikes_face_only_forward)
{
    ready(5);
    table_edit("units.1.grade=excellent", "units.5.grade=poor", "units.6.at=100,90", "units.7.at=110,93");
    expect_values("", 85, 75);
    ready(5);
    table_edit("units.1.type=horse", "units.5.facing=n");
    expect_values("", 75, 65);
}

TEST(the_higher_side_and_the_defender_of_a_building_add_10)
{
    ready(5);
    table_edit("units.1.at=40,112", "units.5.at=40,106");
    expect_values("rough ground: 1; ", 65, 75);
    ready(5);
    table_edit("units.1.at=100,28", "units.5.at=100,22", "units.5.facing=n");
    expect_values("", 65, 75);
}

TEST(a_charge_must_reach_and_ends_the_activation_in_contact)
{
    ready(8.1);
    assert_contains(table_refusal("charge R1 at P1"), "charges up to 8\"");
    parade(AS_WRITTEN);
    face_off(8);
    draw("r1");
    table_step("charge R1 at P1", "melee: 100; melee: 100; product: 2; product: 1");
    assert_int_equal(unit(R1)->at, point_at(1000, 920));
    assert_false(unit(R1)->called);
}

TEST(a_charge_is_told_by_the_gap_though_the_centre_goes_further)
{
    ready(5);
    table_edit("units.5.at=111,92.5");
    Offset from = point_offset(unit(R1)->at);
    const char *told = table_step("charge R1 at P1", "melee: 100; melee: 100; product: 2; product: 1");
    /* The nearest corners are 3.5" across and 6" apart. */
    assert_contains(told, "charges 6.9\" north-east into");
    assert_true(offset_distance(from, point_offset(unit(R1)->at)) > 8 * INCH);
}

TEST(a_length_that_only_a_players_tape_allows_is_not_told)
{
    ready(9.4);
    Order charge = {CHARGE, {R1, P1}, .rough = true};
    Scene scene = rule_set_scene_offering(table.rules, table.settings, table.state, &charge, 1, &table.arena);
    assert_contains(scene.orders.at[0].hint, "if within 8\"");
    assert_contains(table_step("roughly move R1 to 109.4,100", ""), "moves east to");
}

TEST(the_product_is_own_stands_left_and_enemy_casualties)
{
    ready(5);
    /* Both throw on 65. R1 takes two stands and loses one, so it multiplies by 6 and P1 by 4. */
    assert_contains(table_step("charge R1 at P1", "melee: 32; melee: 65; product: 3; product: 5"),
                    "R1 3 × 6 = 18, P1 5 × 4 = 20. P1 wins");
    assert_true(unit(R1)->stands == 0 && unit(R1)->zone == 5 && unit(R1)->at == NO_POINT);
    assert_true(unit(P1)->stands == 3 && unit(P1)->zone == 2);
}

TEST(the_winner_loses_at_least_one_stand_and_ties_are_thrown_again)
{
    ready(5);
    assert_contains(
        table_step("charge R1 at P1", "melee: 66; melee: 66; product: 4; product: 4; product: 5; product: 4"), "a tie");
    assert_true(unit(R1)->stands == 4 && unit(R1)->zone == 1 && unit(P1)->zone == 5);
    ready(5);
    table_step("charge R1 at P1", "melee: 66; melee: 60; product: 10; product: 1");
    assert_int_equal(unit(R1)->stands, 4);
}

TEST(a_side_with_no_stands_loses_and_if_neither_has_any_nobody_wins)
{
    ready(5);
    table_edit("units.5.stands=2");
    table_step("charge R1 at P1", "melee: 1; melee: 100");
    assert_true(unit(R1)->stands == 4 && unit(P1)->zone == 2);
    ready(5);
    table_edit("units.1.stands=1", "units.5.stands=1");
    table_step("charge R1 at P1", "melee: 45; melee: 45");
    assert_true(unit(R1)->zone == 1 && unit(P1)->zone == 1 && unit(R1)->stands + unit(P1)->stands == 0);
}

TEST(the_odds_of_an_even_melee_are_exactly_even)
{
    ready(5);
    Odds odds =
        odds_of_order(&table.arena, &(Play){table.rules, table.settings, table.state}, (Order){CHARGE, {R1, P1}});
    assert_true(odds.exact && fabs(odds.success - 0.5) < 1e-12);
}

/* P1 is a gun whose rear is at 92, with its general beside P2. */
static void charge_gun_with_friend_at(double gap)
{
    ready(5);
    table_edit("units.5.type=cannon", arena_format(&table.arena, "units.6.at=100,%g", 91.2 - gap),
               arena_format(&table.arena, "units.8.at=105,%g", 91.2 - gap));
}

static bool gun_is_gone(void)
{
    return unit(P1)->stands + unit(P1)->zone == 0;
}

TEST(a_friend_at_6_inches_may_support_a_gun_and_one_at_8_may_not)
{
    charge_gun_with_friend_at(8);
    assert_contains(table_step("charge R1 at P1", ""), "find none");
    assert_true(gun_is_gone() && unit(R1)->stands == 5);
    charge_gun_with_friend_at(6);
    assert_int_equal(gap_between(table.settings, unit(P1), unit(P2)), 6 * INCH);
    table_step("charge R1 at P1", "morale: 80; melee: 100; melee: 100; product: 1; product: 2");
    assert_true(unit(P1)->stands == 5 && unit(P2)->stands == 4 && unit(R1)->stands == 0);
    assert_true(gap_between(table.settings, unit(P1), unit(P2)) < 2 * INCH);
}

TEST(a_support_that_fails_its_test_stays_put_and_one_that_loses_loses_the_gun)
{
    charge_gun_with_friend_at(6);
    Point before = unit(P2)->at;
    table_step("charge R1 at P1", "morale: 81");
    assert_true(gun_is_gone() && unit(P2)->at == before);
    charge_gun_with_friend_at(6);
    table_step("charge R1 at P1", "morale: 1; melee: 100; melee: 100; product: 2; product: 1");
    assert_true(gun_is_gone() && unit(P2)->zone == 5);
}

TEST(with_two_friends_near_the_guns_owner_chooses)
{
    charge_gun_with_friend_at(6);
    table_edit("units.7.at=110,93");
    Odds odds =
        odds_of_order(&table.arena, &(Play){table.rules, table.settings, table.state}, (Order){CHARGE, {R1, P1}});
    assert_true(odds.replied && odds.exact && odds.success > 0 && odds.success < 1);
    table_step("charge R1 at P1", "");
    assert_int_equal(table_pending(), 1);
    assert_contains(table_refusal("support R2"), "gun's own foot or horse");
    assert_contains(table_refusal("advance P2"), "A gun has been charged");
    table_step("support P3", "morale: 100");
    assert_true(gun_is_gone());
    assert_int_equal(table_pending(), 0);
}

TEST(gunners_do_not_charge)
{
    ready(5);
    table_edit("units.1.type=cannon");
    assert_contains(table_refusal("charge R1 at P1"), "Gunners do not charge");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(muskets_fire_at_20_and_10_a_stand_less_10_beyond_8_inches),
        cmocka_unit_test(cannon_fire_at_50_to_12_inches_and_30_to_36),
        cmocka_unit_test(cover_takes_20_from_fire_and_a_column_adds_10),
        cmocka_unit_test(the_chart_gives_two_stands_under_half_and_one_up_to_the_value),
        cmocka_unit_test(fire_needs_an_arc_of_45_degrees_and_a_clear_line),
        cmocka_unit_test(the_players_tape_measure_settles_a_close_range),
        cmocka_unit_test(combat_value_is_40_and_5_a_stand_with_its_bonuses),
        cmocka_unit_test(grades_add_up_friends_do_not_and_pikes_face_only_forward),
        cmocka_unit_test(the_higher_side_and_the_defender_of_a_building_add_10),
        cmocka_unit_test(a_charge_must_reach_and_ends_the_activation_in_contact),
        cmocka_unit_test(a_charge_is_told_by_the_gap_though_the_centre_goes_further),
        cmocka_unit_test(a_length_that_only_a_players_tape_allows_is_not_told),
        cmocka_unit_test(the_product_is_own_stands_left_and_enemy_casualties),
        cmocka_unit_test(the_winner_loses_at_least_one_stand_and_ties_are_thrown_again),
        cmocka_unit_test(a_side_with_no_stands_loses_and_if_neither_has_any_nobody_wins),
        cmocka_unit_test(the_odds_of_an_even_melee_are_exactly_even),
        cmocka_unit_test(a_friend_at_6_inches_may_support_a_gun_and_one_at_8_may_not),
        cmocka_unit_test(a_support_that_fails_its_test_stays_put_and_one_that_loses_loses_the_gun),
        cmocka_unit_test(with_two_friends_near_the_guns_owner_chooses),
        cmocka_unit_test(gunners_do_not_charge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
