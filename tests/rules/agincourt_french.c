#include "agincourt.h"

/* With the English at 1110, each code takes a force at 1311 to a different hex. */
static void assert_code(char code, int day, int face, int divisions)
{
    static const struct {
        const char *throws, *hex;
    } codes[] = {
        {"distance: 2", "1110"}, {"distance: 2", "1209"}, {"destination: 2; distance: 6", "1208"}, {"", "1311"},
        {"distance: 2", "1309"},
    };
    french_to_move("1110", text_of("{hex: 1311, divisions: %d}", divisions));
    set_day(day);
    assert_contains(table_step("", text_of("action: %d; %s", face, codes[code - 'A'].throws)),
                    text_of("code %c", code));
    assert_french(text_of("%s:%d", codes[code - 'A'].hex, divisions));
}

TEST(the_action_table_gives_a_code_for_each_throw_and_size)
{
    static const char *const rows[] = {"EEDDCC", "EDDCCB", "DDCCBB", "DCCBBA", "CCBBAA", "CBBAAA"};
    for (int divisions = 1; divisions <= 6; divisions++) {
        for (int face = 1; face <= 6; face++)
            assert_code(rows[face - 1][divisions - 1], 1, face, divisions);
        assert_code("BBAAAA"[divisions - 1], 8, 6, divisions);
    }
}

TEST(the_last_row_and_column_stand_for_all_beyond)
{
    assert_code('B', 22, 6, 1);
    assert_code('C', 1, 1, 9);
    assert_code('B', 1, 2, 9);
}

TEST(urgency_is_one_in_weeks_two_and_three_and_two_from_week_four)
{
    static const struct {
        int day;
        char on_two, on_three;
    } days[] = {{7, 'E', 'D'}, {8, 'D', 'D'}, {21, 'D', 'D'}, {22, 'D', 'C'}, {41, 'D', 'C'}};
    for (int i = 0; i < COUNT_OF(days); i++) {
        assert_code(days[i].on_two, days[i].day, 2, 1);
        assert_code(days[i].on_three, days[i].day, 3, 1);
    }
    assert_code('D', 41, 1, 1);
}

/* The road north from 1107 crosses two rivers and climbs into hills. */
TEST(the_allowance_is_one_hex_on_a_one_three_on_a_six_and_otherwise_two_whatever_the_ground)
{
    static const char *const reached[] = {"1106:6", "1105:6", "1105:6", "1105:6", "1105:6", "1104:6"};
    for (int face = 1; face <= 6; face++) {
        french_to_move("1103", "{hex: 1107, divisions: 6}");
        table_step("", text_of("action: 6; distance: %d", face));
        assert_french(reached[face - 1]);
    }
}

TEST(the_largest_force_goes_first_then_the_nearest_the_english_then_calais_then_the_lower_number)
{
    french_to_move("1310", "{hex: 1110}, {hex: 1308}, {hex: 1311}, {hex: 1309}, {hex: 1209},"
                           "{hex: 1704, divisions: 2}, {hex: 1712, divisions: 3}");
    assert_contains(table_step("", "action: 1"), "3 divisions at 1712");
    static const char *const order[] = {"1704", "1209", "Amiens", "1311", "1308", "1110"};
    for (int i = 0; i < COUNT_OF(order); i++)
        assert_contains(table_step("", "action: 3"), text_of("at %s:", order[i]));
    assert_int_equal(table_pending(), ENGLISH);
    assert_int_equal(table.state->day, 2);
}

TEST(the_log_shows_every_throw_of_a_force)
{
    french_to_move("1110", "{hex: Corbie, divisions: 2}");
    set_day(8);
    assert_string_equal(table_step("", "action: 4; destination: 1; distance: 2"),
                        "2 divisions at Corbie: 4 + 1 = 5, code C: block the Somme at 1108 (d2: 1).\n"
                        "Distance: 2, for 2 hexes. They march to 1208, making for 1108.\n");
}

/* Sallies */

TEST(a_sally_needs_less_the_larger_the_garrison_and_the_later_the_week)
{
    static const int needs[] = {6, 6, 5, 4, 3, 2}, day_of_urgency[] = {7, 8, 22};
    for (int divisions = 1; divisions <= 6; divisions++)
        for (int added = 0; added <= 2; added++)
            for (int face = 1; face <= 6; face++) {
                french_to_move("Amiens", text_of("{hex: Amiens, divisions: %d}", divisions));
                set_day(day_of_urgency[added]);
                table_step("", text_of("sally: %d", face));
                assert_int_equal(table_pending(), face + added >= needs[divisions - 1] ? DECIDER_BATTLE : ENGLISH);
            }
}

/* Code A */

TEST(code_a_attacks_even_in_a_town)
{
    french_to_move("Amiens", "{hex: 1310, divisions: 6}");
    assert_contains(table_step("", "action: 4; distance: 6"), "fall on the English at Amiens with 6 divisions");
    assert_int_equal(table_pending(), DECIDER_BATTLE);
}

TEST(the_english_are_safe_in_harfleur)
{
    french_to_move("Harfleur", "{hex: 0311, divisions: 6}");
    table_step("", "action: 6; distance: 1");
    assert_french("0210:6");
    assert_int_equal(table_pending(), ENGLISH);
}

/* Code B */

static const char *close_in(const char *english, const char *from, int distance_face)
{
    french_to_move(english, text_of("{hex: %s, divisions: 3}", from));
    return table_step("", text_of("action: 5; distance: %d", distance_face));
}

TEST(code_b_takes_the_hex_nearest_calais_that_it_can_reach)
{
    close_in("1110", "1311", 1);
    assert_french("1210:3");
    close_in("1110", "1311", 2);
    assert_french("1209:3");
    close_in("1110", "1311", 6);
    assert_french("1109:3");
}

TEST(code_b_makes_for_the_hex_nearest_calais_when_none_is_in_reach)
{
    assert_contains(close_in("1110", "1712", 1), "making for 1109");
}

TEST(code_b_breaks_ties_by_the_shorter_march_and_then_the_lower_number)
{
    close_in("1210", "1409", 6);
    assert_french("1209:3");
    close_in("1210", "1108", 6);
    assert_french("1110:3");
}

TEST(code_b_may_choose_the_hex_that_the_force_is_in)
{
    assert_contains(close_in("1110", "1109", 6), "stay");
    assert_french("1109:3");
}

TEST(code_b_never_chooses_calais_or_harfleur)
{
    close_in("1103", "1303", 2);
    assert_french("1202:3");
    assert_contains(close_in("0212", "0210", 1), "making for 0312");
}

/* Code C. With the English at 1110, the blocking hexes are 1108 and 1208. */

TEST(code_c_dices_between_the_far_bank_hexes_nearest_the_english)
{
    french_to_move("1110", "{hex: 1207}");
    assert_contains(table_step("", "action: 5; destination: 1; distance: 1"), "(d2: 1)");
    assert_french("1108:1");
    french_to_move("1110", "{hex: 1207}");
    table_step("", "action: 5; destination: 2; distance: 1");
    assert_french("1208:1");
}

TEST(code_c_stays_in_a_blocking_hex)
{
    french_to_move("1110", "{hex: 1208}");
    assert_contains(table_step("", "action: 5"), "stay and guard the Somme");
    assert_french("1208:1");
}

TEST(code_c_takes_the_only_empty_blocking_hex_without_dicing)
{
    french_to_move("1110", "{hex: 1207}, {hex: 1108, acted: yes}");
    table_step("", "action: 5; distance: 1");
    assert_french("1108:1 1208:1");
}

TEST(code_c_dices_between_held_hexes_when_none_is_empty)
{
    french_to_move("1110", "{hex: 1207}, {hex: 1108, acted: yes}, {hex: 1208, acted: yes}");
    table_step("", "action: 5; destination: 2; distance: 1");
    assert_french("1108:1 1208:2");
}

TEST(blocking_reach_adds_hexes_farther_along_the_bank)
{
    static const char *const posts[] = {"1107:1", "1108:1", "1208:1", "1308:1", "1408:1"};
    for (int face = 1; face <= COUNT_OF(posts); face++) {
        table_open("agincourt", "blocking_reach=1");
        place_counters("french", "1110", "{hex: 1207}");
        assert_contains(table_step("", text_of("action: 5; destination: %d; distance: 6", face)), "(d5: ");
        assert_french(posts[face - 1]);
    }
}

TEST(code_c_blocks_the_authie_after_the_somme_and_then_the_canche)
{
    french_to_move("1107", "{hex: 1304}");
    assert_contains(table_step("", "action: 5; destination: 2; distance: 6"), "block the Authie");
    assert_french("1206:1");
    french_to_move("Hesdin", "{hex: 1303}");
    assert_contains(table_step("", "action: 5; destination: 1; distance: 6"), "block the Canche");
    assert_french("1105:1");
}

TEST(code_c_closes_in_when_no_river_is_left)
{
    french_to_move("1304", "{hex: 1504}");
    assert_contains(table_step("", "action: 5; distance: 2"), "code C: no river left, so close in");
    assert_french("1303:1");
}

/* Code E */

static void retire(const char *english, const char *from, int distance_face)
{
    french_to_move(english, text_of("{hex: %s}", from));
    table_step("", text_of("action: 1; distance: %d", distance_face));
}

TEST(code_e_stays_in_a_town)
{
    french_to_move("1110", "{hex: Corbie}");
    table_step("", "action: 1");
    assert_french("1408:1");
}

TEST(code_e_takes_the_nearest_town_and_on_a_tie_the_one_nearer_the_english)
{
    retire("1012", "1310", 6);
    assert_french("1309:1");
    retire("1012", "1311", 6);
    assert_french("1212:1");
    retire("1209", "1311", 6);
    assert_french("1309:1");
}

TEST(code_e_passes_over_harfleur_calais_and_the_english_hex)
{
    retire("1110", "0312", 2);
    assert_french("0310:1");
    retire("1110", "1201", 2);
    assert_french("1303:1");
    retire("Amiens", "1310", 2);
    assert_french("1408:1");
}

/* Marching */

TEST(a_force_steps_sideways_round_the_english_on_the_side_nearer_calais)
{
    retire("0809", "0810", 1);
    assert_french("0910:1");
    retire("1310", "1311", 1);
    assert_french("1210:1");
    retire("1310", "1311", 6);
    assert_french("1309:1");
    assert_string_equal(trail_text(&table.state->french.at[0].trail), "1209 1210 1311");
    assert_int_equal(table_pending(), ENGLISH);
}

TEST(a_force_with_no_way_but_through_the_english_stays)
{
    retire("0312", "0212", 6);
    assert_french("0212:1");
    assert_int_equal(table_pending(), ENGLISH);
}

/* Joining */

TEST(forces_join_where_a_march_ends_and_have_then_had_their_turn)
{
    french_to_move("1312", "{hex: 1310}, {hex: Amiens}");
    assert_contains(table_step("", "action: 1; distance: 1"), "join forces at Amiens: 2 divisions");
    assert_french("1309:2");
    assert_int_equal(table_pending(), ENGLISH);
}

TEST(passing_through_a_force_does_not_join_it)
{
    french_to_move("1103", "{hex: 1107, divisions: 6}, {hex: 1106}");
    table_step("", "action: 6; distance: 2");
    assert_french("1105:6 1106:1");
    assert_int_equal(table_pending(), DECIDER_NOBODY);
}

TEST(a_joined_force_keeps_the_trail_of_the_larger_or_else_of_the_one_arriving)
{
    static const char *const trails[] = {"1310", "1310", "1409"};
    for (int waiting = 1; waiting <= 3; waiting++) {
        french_to_move(
            "Eu",
            text_of("{hex: 1310, divisions: 2}, {hex: Amiens, divisions: %d, trail: [1409], acted: yes}", waiting));
        table_step("", "action: 1; distance: 1");
        assert_string_equal(trail_text(&table.state->french.at[0].trail), trails[waiting - 1]);
    }
}

TEST(attackers_join_the_garrison_of_a_shared_town)
{
    french_to_move("Amiens", "{hex: 1310, divisions: 4}, {hex: Amiens}");
    assert_contains(table_step("", "action: 6; distance: 1"), "at Amiens with 5 divisions");
    assert_french("1309:5");
    assert_int_equal(table_pending(), DECIDER_BATTLE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_action_table_gives_a_code_for_each_throw_and_size),
        cmocka_unit_test(the_last_row_and_column_stand_for_all_beyond),
        cmocka_unit_test(urgency_is_one_in_weeks_two_and_three_and_two_from_week_four),
        cmocka_unit_test(the_allowance_is_one_hex_on_a_one_three_on_a_six_and_otherwise_two_whatever_the_ground),
        cmocka_unit_test(the_largest_force_goes_first_then_the_nearest_the_english_then_calais_then_the_lower_number),
        cmocka_unit_test(the_log_shows_every_throw_of_a_force),
        cmocka_unit_test(a_sally_needs_less_the_larger_the_garrison_and_the_later_the_week),
        cmocka_unit_test(code_a_attacks_even_in_a_town),
        cmocka_unit_test(the_english_are_safe_in_harfleur),
        cmocka_unit_test(code_b_takes_the_hex_nearest_calais_that_it_can_reach),
        cmocka_unit_test(code_b_makes_for_the_hex_nearest_calais_when_none_is_in_reach),
        cmocka_unit_test(code_b_breaks_ties_by_the_shorter_march_and_then_the_lower_number),
        cmocka_unit_test(code_b_may_choose_the_hex_that_the_force_is_in),
        cmocka_unit_test(code_b_never_chooses_calais_or_harfleur),
        cmocka_unit_test(code_c_dices_between_the_far_bank_hexes_nearest_the_english),
        cmocka_unit_test(code_c_stays_in_a_blocking_hex),
        cmocka_unit_test(code_c_takes_the_only_empty_blocking_hex_without_dicing),
        cmocka_unit_test(code_c_dices_between_held_hexes_when_none_is_empty),
        cmocka_unit_test(blocking_reach_adds_hexes_farther_along_the_bank),
        cmocka_unit_test(code_c_blocks_the_authie_after_the_somme_and_then_the_canche),
        cmocka_unit_test(code_c_closes_in_when_no_river_is_left),
        cmocka_unit_test(code_e_stays_in_a_town),
        cmocka_unit_test(code_e_takes_the_nearest_town_and_on_a_tie_the_one_nearer_the_english),
        cmocka_unit_test(code_e_passes_over_harfleur_calais_and_the_english_hex),
        cmocka_unit_test(a_force_steps_sideways_round_the_english_on_the_side_nearer_calais),
        cmocka_unit_test(a_force_with_no_way_but_through_the_english_stays),
        cmocka_unit_test(forces_join_where_a_march_ends_and_have_then_had_their_turn),
        cmocka_unit_test(passing_through_a_force_does_not_join_it),
        cmocka_unit_test(a_joined_force_keeps_the_trail_of_the_larger_or_else_of_the_one_arriving),
        cmocka_unit_test(attackers_join_the_garrison_of_a_shared_town),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
