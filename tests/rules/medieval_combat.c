/* Shooting, melee, courage, commanders and victory. */
#include "medieval.h"

#define OBEYS "activation: 6 6; "
#define BRAVE "; courage: 6 6"

TEST(twelve_dice_hit_and_each_full_multiple_of_armour_is_a_loss)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, archers, 0506", "F1, crossbows, 0503");
    assert_contains(table_step("shoot e1 f1", OBEYS "shooting: 1 1 2 2 3 3 3 4 4 5 6 6" BRAVE),
                    "5 hits, and F1 loses 2, leaving 6");
}

TEST(half_strength_throws_six_and_no_loss_needs_no_test)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, archers, 0506, figures: 3", "F1, foot men-at-arms, 0503");
    assert_contains(table_step("shoot e1 f1", OBEYS "shooting: 1 1 1 1 6 6"), "2 hits, and no loss");
}

TEST(bows_reach_three_over_troops_but_not_through_woods_hills_or_towns)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, archers, 0203", "E2, archers, 0603", "E3, archers, 0803", "E4, archers, 0404",
           "E5, foot sergeants, 0403", "F1, archers, 0201", "F2, archers, 0601", "F3, archers, 0801",
           "F4, archers, 0401");
    assert_contains(table_refusal("shoot e1 f1"), "0202 hides F1");
    assert_contains(table_refusal("shoot e2 f2"), "0602 hides F2");
    assert_contains(table_refusal("shoot e3 f3"), "0802 hides F3");
    assert_contains(table_refusal("shoot e1 f4"), "4 squares away");
    assert_contains(table_refusal("shoot e5 f4"), "nothing to shoot with");
    table_step("shoot e4 f4", OBEYS "shooting: hits 0");
}

TEST(cover_or_its_own_pavises_add_one_to_armour_and_not_two)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, archers, 0204", "E2, archers, 0505", "E3, archers, 0805", "F1, crossbows, 0202",
           "F2, crossbows, 0503", "F3, crossbows, 0803");
    table_edit("works=[{kind: pavises, side: french, square: 0202}, {kind: pavises, side: french, square: 0503},"
               " {kind: pavises, side: english, square: 0803}]");
    assert_contains(table_step("shoot e1 f1", OBEYS "shooting: hits 6" BRAVE), "F1 loses 2");
    assert_contains(table_step("shoot e2 f2", OBEYS "shooting: hits 6" BRAVE), "F2 loses 2");
    assert_contains(table_step("shoot e3 f3", OBEYS "shooting: hits 6" BRAVE), "F3 loses 3");
}

TEST(both_strike_at_once_and_the_loser_falls_back_before_the_attacker)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, foot men-at-arms, 0505", "F1, foot sergeants, 0504, figures: 5");
    table_step("attack e1 f1", OBEYS "melee: hits 6; melee: 1 1 1 1 1 1 1 1 3 4 4 4" BRAVE BRAVE);
    assert_int_equal(unit("F1")->figures, 3);
    assert_int_equal(unit("E1")->figures, 7);
    assert_int_equal(square("F1"), 503);
    assert_int_equal(square("E1"), 504);
}

TEST(a_beaten_attacker_falls_back_and_on_a_tie_both_stay)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, foot men-at-arms, 0505", "E2, foot sergeants, 0404", "F1, foot sergeants, 0504");
    table_step("attack e1 f1", OBEYS "melee: hits 0; melee: hits 3" BRAVE);
    assert_int_equal(square("E1"), 506);
    table_step("attack e2 f1", OBEYS "melee: hits 3; melee: hits 3" BRAVE BRAVE);
    assert_int_equal(square("E2"), 404);
    assert_int_equal(square("F1"), 504);
}

TEST(a_unit_with_no_room_to_fall_back_loses_one_more)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, foot men-at-arms, 0502", "F1, foot sergeants, 0501", "F2, archers, 0401",
           "F3, archers, 0601");
    assert_contains(table_step("attack e1 f1", OBEYS "melee: hits 3; melee: hits 0" BRAVE), "no room to fall back");
    assert_int_equal(unit("F1")->figures, 6);
    assert_int_equal(square("E1"), 502);
}

static Blows onset(const char *attacker, const char *defender)
{
    return medieval_onset(table.settings, table.state, unit(attacker), unit(attacker)->square, unit(defender),
                          unit(defender)->square, NULL);
}

static Blows resistance(const char *attacker, const char *defender)
{
    return medieval_resistance(table.settings, table.state, unit(attacker), unit(defender), unit(defender)->square,
                               NULL);
}

TEST(hills_walls_and_river_banks_help_a_defender)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, foot sergeants, 0603", "F1, crossbows, 0602", "E2, foot sergeants, 0803",
           "F2, crossbows, 0802", "E3, foot sergeants, 0906", "F3, crossbows, 0905");
    assert_int_equal(onset("E1", "F1").armour, 3);
    assert_int_equal(onset("E2", "F2").armour, 3);
    assert_int_equal(onset("E3", "F3").armour, 3);
    assert_int_equal(resistance("E1", "F1").armour, 3);
    assert_int_equal(onset("F1", "E1").armour, 3);
    table_edit("units.4.type=mounted sergeants");
    assert_int_equal(onset("E2", "F2").armour, 3);
}

TEST(stakes_and_broken_ground_blunt_only_mounted_troops_and_a_six_always_hits)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, mounted men-at-arms, 0403", "F1, mounted sergeants, 0402", "E2, foot men-at-arms, 0502",
           "F2, crossbows, 0503");
    assert_int_equal(onset("E1", "F2").need, 3);
    table_edit("works=[{kind: stakes, side: french, square: 0503}]");
    assert_int_equal(onset("E1", "F2").need, 5);
    assert_int_equal(onset("E2", "F2").need, 4);
    assert_int_equal(onset("E1", "F1").need, 5);
    assert_int_equal(onset("E2", "F1").need, 4);
    assert_int_equal(resistance("E2", "F1").need, 6);
    table_edit("units.4.shaken=yes");
    assert_int_equal(resistance("E2", "F2").need, 6);
}

static const char *shoot_at_crossbows(const char *courage)
{
    deploy("english", "E1, archers, 0506", "F1, crossbows, 0504, figures: 7");
    return table_step("shoot e1 f1", arena_format(&table.arena, OBEYS "shooting: hits 4; courage: %s", courage));
}

TEST(courage_is_2d6_less_losses_so_far_and_nothing_or_less_routs)
{
    open_field(USUAL_RULES);
    assert_contains(shoot_at_crossbows("3 4"), "F1 keeps its nerve");
    assert_contains(shoot_at_crossbows("3 3"), "F1 is shaken.\nF1 falls back to 0503.");
    assert_contains(shoot_at_crossbows("2 2"), "F1 is shaken");
    assert_contains(shoot_at_crossbows("1 2"), "F1 routs");
    assert_null(find("F1"));
    assert_int_equal(report().units_lost[FRENCH], 1);
}

TEST(the_commander_adds_one_within_two_squares)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, archers, 0805", "E2, archers, 1005", "F1, crossbows, 0903", "F2, crossbows, 1003");
    assert_contains(table_step("shoot e1 f1", OBEYS "shooting: hits 2; courage: 2 2"), "F1 is shaken");
    assert_contains(table_step("shoot e2 f2", OBEYS "shooting: hits 2; courage: 2 2"), "F2 keeps its nerve");
}

static const char *rally(const char *script)
{
    deploy("english", "E1, crossbows, 0505, figures: 5, shaken: yes");
    assert_contains(table_refusal("e1 0504"), "shaken");
    table_edit("phase=compulsory");
    return table_step("", script);
}

TEST(a_shaken_unit_must_rally_before_any_orders_and_does_nothing_else)
{
    open_field(USUAL_RULES);
    assert_contains(rally("courage: 3 4"), "E1 rallies");
    assert_contains(table_refusal("e1 0504"), "already had its action");
    assert_contains(rally("courage: 3 3"), "E1 is still shaken.\nE1 falls back to 0506.");
    assert_int_equal(table_pending(), ENGLISH);
    assert_contains(rally("courage: 1 2"), "E1 routs");
}

static const char *shoot_at_commander(const char *script)
{
    deploy("english", "E1, archers, 0506", "F1, crossbows, 0504, figures: 6", "F2, crossbows, 0502");
    table_edit("sides.2.commander=F1");
    return table_step("shoot e1 f1", arena_format(&table.arena, OBEYS "shooting: %s", script));
}

TEST(a_commander_is_hit_on_no_more_than_his_units_losses_and_slain_on_a_six)
{
    open_field(USUAL_RULES);
    shoot_at_commander("hits 1");
    assert_contains(shoot_at_commander("hits 4" BRAVE "; commander: 2 3"), "commander escapes");
    assert_int_equal(report().commanders[FRENCH], FATE_UNHURT);
    shoot_at_commander("hits 4" BRAVE "; commander: 2 2; wound: 5");
    assert_int_equal(report().commanders[FRENCH], FATE_INJURED);
    shoot_at_commander("hits 4" BRAVE "; commander: 2 2; wound: 6");
    assert_int_equal(report().commanders[FRENCH], FATE_SLAIN);
    assert_false(medieval_is_near_commander(table.settings, table.state, unit("F1")));
    assert_int_equal(table_pending(), ENGLISH);
}

TEST(a_commander_who_outlasts_his_unit_joins_the_nearest)
{
    open_field(USUAL_RULES);
    assert_contains(shoot_at_commander("hits 12; commander: 4 5"), "commander joins F2");
    assert_true(has_commander(table.state, unit("F2")));
}

/* The French have seven units, and the fourth is about to go. */
static const char *break_the_french(const char *english_fate, const char *french_fate)
{
    open_field(USUAL_RULES);
    deploy("english", "E1, archers, 0506", "F1, crossbows, 0504, figures: 1", "F2, crossbows, 0502");
    table_edit("sides.2.units_lost=3", arena_format(&table.arena, "sides.1.fate=%s", english_fate),
               arena_format(&table.arena, "sides.2.fate=%s", french_fate));
    assert_int_equal(table_pending(), ENGLISH);
    const char *log = table_step("shoot e1 f1", OBEYS "shooting: hits 2");
    assert_int_equal(table_pending(), DECIDER_OVER);
    return log;
}

TEST(half_the_enemy_is_a_minor_victory_and_with_their_commander_a_major_one)
{
    assert_contains(break_the_french("unhurt", "unhurt"), "A minor victory to the English");
    assert_false(report().major);
    assert_int_equal(report().units_lost[FRENCH], 4);
    assert_contains(break_the_french("unhurt", "injured"), "A major victory to the English");
    assert_true(report().major && report().winner == ENGLISH);
    assert_contains(break_the_french("slain", "injured"), "A major victory to the English");
}

TEST(the_english_halve_the_french_but_lose_their_commander_and_it_is_a_draw)
{
    assert_contains(break_the_french("injured", "unhurt"), "A draw");
    assert_int_equal(report().winner, NO_SIDE);
}

TEST(at_nightfall_the_commanders_point_alone_is_a_minor_victory)
{
    open_field(USUAL_RULES);
    table_edit("sides.1.fate=slain", "phase=nightfall");
    assert_true(report().winner == FRENCH && !report().major);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twelve_dice_hit_and_each_full_multiple_of_armour_is_a_loss),
        cmocka_unit_test(half_strength_throws_six_and_no_loss_needs_no_test),
        cmocka_unit_test(bows_reach_three_over_troops_but_not_through_woods_hills_or_towns),
        cmocka_unit_test(cover_or_its_own_pavises_add_one_to_armour_and_not_two),
        cmocka_unit_test(both_strike_at_once_and_the_loser_falls_back_before_the_attacker),
        cmocka_unit_test(a_beaten_attacker_falls_back_and_on_a_tie_both_stay),
        cmocka_unit_test(a_unit_with_no_room_to_fall_back_loses_one_more),
        cmocka_unit_test(hills_walls_and_river_banks_help_a_defender),
        cmocka_unit_test(stakes_and_broken_ground_blunt_only_mounted_troops_and_a_six_always_hits),
        cmocka_unit_test(courage_is_2d6_less_losses_so_far_and_nothing_or_less_routs),
        cmocka_unit_test(the_commander_adds_one_within_two_squares),
        cmocka_unit_test(a_shaken_unit_must_rally_before_any_orders_and_does_nothing_else),
        cmocka_unit_test(a_commander_is_hit_on_no_more_than_his_units_losses_and_slain_on_a_six),
        cmocka_unit_test(a_commander_who_outlasts_his_unit_joins_the_nearest),
        cmocka_unit_test(half_the_enemy_is_a_minor_victory_and_with_their_commander_a_major_one),
        cmocka_unit_test(the_english_halve_the_french_but_lose_their_commander_and_it_is_a_draw),
        cmocka_unit_test(at_nightfall_the_commanders_point_alone_is_a_minor_victory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
