#include "agincourt.h"

TEST(the_first_week_needs_no_supply_throw)
{
    english_to_move("Harfleur", "");
    set_day(7);
    assert_string_equal(table_step("march 0311", ""), "Day 7, week 1\nThe English march north-east to 0311.\n");
    assert_english("0311");
}

TEST(supply_needs_the_number_of_the_week)
{
    static const struct {
        int day, need;
    } days[] = {{8, 2}, {14, 2}, {15, 3}, {21, 3}, {22, 4}, {28, 4}, {29, 5}, {35, 5}, {36, 6}, {42, 6}};
    for (int i = 0; i < COUNT_OF(days); i++)
        for (int face = 1; face <= 6; face++) {
            english_to_move("Harfleur", "");
            set_day(days[i].day);
            table_step("march 0311", text_of("supply: %d", face));
            assert_english(face >= days[i].need ? "0311" : "0211");
        }
}

TEST(supply_never_needs_more_than_six)
{
    table_open("agincourt", "days=60");
    set_day(50);
    table_step("march 0311", "supply: 6");
    assert_english("0311");
}

TEST(holding_needs_no_throw)
{
    english_to_move("Eu", "");
    set_day(30);
    assert_contains(table_step("hold", ""), "The English rest at Eu.");
    assert_english("0808");
    assert_int_equal(table.state->day, 31);
}

TEST(entering_hills_needs_two)
{
    english_to_move("0711", "");
    table_step("march 0810", "hills: 1");
    assert_english("0711");
    table_step("march 0810", "hills: 2");
    assert_english("0810");
    table_step("march 0711", "");
    assert_english("0711");
}

TEST(crossing_a_river_needs_three)
{
    english_to_move("1109", "");
    assert_contains(table_step("march 1108", "river: 2"), "Crossing the Somme: 2, needing 3.");
    assert_english("1109");
    table_step("march 1108", "river: 3");
    assert_english("1108");
}

TEST(crossing_into_the_french_needs_six)
{
    english_to_move("1109", "{hex: 1108}");
    table_step("march 1108", "river: 5");
    assert_english("1109");

    english_to_move("1109", "{hex: 1108}");
    table_step("march 1108", "river: 6");
    assert_english("1108");
    assert_int_equal(table_pending(), DECIDER_BATTLE);
}

TEST(crossing_into_a_garrisoned_town_needs_six_too)
{
    english_to_move("Amiens", "{hex: Corbie}");
    table_step("march Corbie", "river: 5");
    assert_english("1309");

    english_to_move("Amiens", "{hex: Corbie}");
    table_step("march Corbie", "river: 6");
    assert_english("1408");
}

TEST(supply_then_hills_then_river_and_the_first_failure_ends_the_march)
{
    english_to_move("0809", "");
    set_day(8);
    table_step("march 0810", "supply: 1");
    table_step("march 0810", "supply: 2; hills: 1");
    table_step("march 0810", "supply: 2; hills: 2; river: 2");
    assert_english("0809");
    table_step("march 0810", "supply: 2; hills: 2; river: 3");
    assert_english("0810");
}

TEST(marching_into_the_french_starts_a_battle)
{
    english_to_move("1311", "{hex: 1310, divisions: 2}");
    assert_contains(table_step("march 1310", ""), "Henry V attacks 2 divisions at 1310!");
    assert_int_equal(table_pending(), DECIDER_BATTLE);
}

TEST(the_english_share_a_town_without_attacking_it)
{
    english_to_move("1310", "{hex: Amiens}");
    table_step("march Amiens", "");
    assert_english("1309");
    assert_french("1309:1");
    assert_int_equal(table_pending(), DECIDER_NOBODY);
}

TEST(the_trail_is_the_last_three_hexes_left)
{
    english_to_move("Harfleur", "");
    table_step("march 0311", "");
    table_step("march 0410", "");
    table_step("hold", "");
    table_step("march 0510", "");
    table_step("march 0609", "");
    table_step("march Arques", "river: 1");
    assert_string_equal(trail_text(&table.state->english.trail), "0510 0410 0311");
}

TEST(entering_calais_wins_at_once_even_on_the_last_day)
{
    english_to_move("1002", "{hex: 1202, divisions: 6}");
    set_day(42);
    assert_contains(table_step("march Calais", "supply: 6"), "Henry V reaches Calais on day 42.");
    assert_result("won, arrived");
}

TEST(the_english_surrender_once_the_french_have_moved_on_day_42)
{
    english_to_move("Eu", "{hex: Arras}");
    set_day(41);
    table_step("hold", "");
    table_step("", "action: 1");
    table_step("hold", "");
    assert_result("playing");
    assert_contains(table_step("", "action: 1"), "surrender at Eu on day 42");
    assert_result("lost, surrendered");
}

TEST(the_english_surrender_even_at_harfleur_with_no_french_left)
{
    english_to_move("Harfleur", "");
    set_day(42);
    table_step("hold", "");
    assert_result("lost, surrendered");
}

TEST(a_march_must_be_to_adjacent_land)
{
    table_open("agincourt");
    assert_contains(table_refusal("march 0111"), "in the sea");
    assert_contains(table_refusal("march 0213"), "off the map");
    assert_contains(table_refusal("march Fécamp"), "Fécamp is 2 hexes from Harfleur");
    assert_contains(table_refusal("march Harfleur"), "already at Harfleur");
    assert_contains(table_refusal("march Paris"), "aris");
}

TEST(there_is_no_result_without_a_battle)
{
    table_open("agincourt");
    assert_contains(table_refusal("quick"), "no battle");
    assert_contains(table_refusal("result 3"), "no battle");
}

static int drill_from(const char *hex, const char *french)
{
    english_to_move(hex, french);
    Order order = table.rules->drill(table.settings, table.state, &(Random){0}, NULL);
    return cell_number((Hex)order.arguments[0]);
}

TEST(drill_takes_the_direct_road_and_the_lower_number_on_a_tie)
{
    assert_int_equal(drill_from("1110", "{hex: 1109, divisions: 6}"), 1109);
    assert_int_equal(drill_from("1310", ""), 1209);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_week_needs_no_supply_throw),
        cmocka_unit_test(supply_needs_the_number_of_the_week),
        cmocka_unit_test(supply_never_needs_more_than_six),
        cmocka_unit_test(holding_needs_no_throw),
        cmocka_unit_test(entering_hills_needs_two),
        cmocka_unit_test(crossing_a_river_needs_three),
        cmocka_unit_test(crossing_into_the_french_needs_six),
        cmocka_unit_test(crossing_into_a_garrisoned_town_needs_six_too),
        cmocka_unit_test(supply_then_hills_then_river_and_the_first_failure_ends_the_march),
        cmocka_unit_test(marching_into_the_french_starts_a_battle),
        cmocka_unit_test(the_english_share_a_town_without_attacking_it),
        cmocka_unit_test(the_trail_is_the_last_three_hexes_left),
        cmocka_unit_test(entering_calais_wins_at_once_even_on_the_last_day),
        cmocka_unit_test(the_english_surrender_once_the_french_have_moved_on_day_42),
        cmocka_unit_test(the_english_surrender_even_at_harfleur_with_no_french_left),
        cmocka_unit_test(a_march_must_be_to_adjacent_land),
        cmocka_unit_test(there_is_no_result_without_a_battle),
        cmocka_unit_test(drill_takes_the_direct_road_and_the_lower_number_on_a_tie),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
