/* How many units a campaign's armies field, and which. */
#include "campaign.h"

TEST(elements_in_one_square_fight_together_for_two_more_units_each)
{
    open_campaign(NULL);
    place("E1 0606 E2 0606 E3 0606 F2 0606");
    assert_int_equal(units_of(ENGLISH, "0606"), 11);
    assert_int_equal(units_of(FRENCH, "0606"), 7);
}

TEST(after_eight_games_one_french_element_by_a_town_fields_7_and_two_english_with_the_baggage_9)
{
    open_campaign("mustering=usual", "defences_die=d{2,2}");
    place("E1 0305 E2 0305 F2 0305");
    for (int game = 1; game <= 8; game++) {
        to_the_table(game == 1 ? "" : "defences: 2; defences: 2");
        const char *log = table_step("result draw", "");
        assert_int_equal(strstr(log, "Attrition") != NULL, game % 3 == 0);
    }
    const char *log = come_to_battle("defences: 2; defences: 2");
    assert_contains(log, "The French field 7 units (7 - 2 for attrition + 2 from a town)");
    assert_contains(log, "The English field 9 units (7 + 2 for further elements)");
}

TEST(a_change_to_attrition_holds_only_from_then_on)
{
    open_campaign("attrition_every=2", "mustering=usual");
    place("E2 0606 F2 0606");
    table_edit("battles=7", "attrition=2", "since_attrition=1");
    assert_int_equal(units_of(ENGLISH, "0606"), 5);
    to_the_table("");
    table_step("result draw", "");
    assert_int_equal(units_of(ENGLISH, "0606"), 4);
}

TEST(each_side_is_spared_attrition_by_its_own_baggage)
{
    open_campaign(NULL);
    place("E2 0606 F1 0606");
    table_edit("attrition=3");
    assert_int_equal(units_of(ENGLISH, "0606"), 4);
    assert_int_equal(units_of(FRENCH, "0606"), 7);
}

TEST(no_army_has_fewer_than_three_units_and_deserters_count)
{
    open_campaign(NULL);
    place("E2 0606");
    table_edit("elements.2.units_lost=1");
    assert_int_equal(units_of(ENGLISH, "0606"), 6);
    table_edit("attrition=9");
    assert_int_equal(units_of(ENGLISH, "0606"), 3);
}

TEST(a_town_helps_the_french_in_it_or_beside_it_but_not_diagonally_nor_once_taken)
{
    open_campaign(NULL);
    place("F1 0205 F2 0305 F3 0304 E1 0305");
    assert_int_equal(units_of(FRENCH, "0205"), 9);
    assert_int_equal(units_of(FRENCH, "0305"), 9);
    assert_int_equal(units_of(FRENCH, "0304"), 7);
    assert_int_equal(units_of(ENGLISH, "0305"), 7);
    table_edit("armies.1.holds=[Valcourt]");
    assert_int_equal(units_of(FRENCH, "0305"), 7);
}

TEST(the_defender_picks_first_and_one_order_accepts_the_usual_army)
{
    open_campaign(NULL);
    place("E1 0606 F2 0606");
    come_to_battle("");
    assert_int_equal(table_pending(), ENGLISH);
    assert_contains(table_step("field", ""),
                    "The English field 7 units: 1 unit of mounted men-at-arms, 1 of mounted sergeants, "
                    "2 of foot men-at-arms, 1 of foot sergeants, 2 of archers.");
    assert_int_equal(table_pending(), FRENCH);
    table_step("field", "");
    assert_int_equal(table_pending(), DECIDER_BATTLE);
}

TEST(units_are_exchanged_within_the_pool)
{
    open_campaign(NULL);
    place("E1 0606 F2 0606");
    come_to_battle("");
    assert_contains(table_refusal("add archers"), "Drop one first");
    table_step("drop foot sergeants", "");
    assert_contains(table_refusal("drop foot sergeants"), "no foot sergeants to drop");
    assert_contains(table_refusal("add mounted men-at-arms"), "no more mounted men-at-arms");
    assert_contains(table_refusal("add crossbows"), "no such troops");
    table_step("add archers", "");
    assert_contains(table_step("field", ""), "2 of foot men-at-arms, 3 of archers.");
}

TEST(units_may_be_diced_for_among_the_types_that_are_left)
{
    open_campaign("armies.English.units=4");
    place("E1 0606 F2 0606");
    come_to_battle("");
    assert_contains(table_step("dice", "troops: 1; troops: 1; troops: 4; troops: 4"),
                    "mounted sergeants (1), archers (4)");
    assert_string_equal(fielded(ENGLISH), "1 unit of mounted men-at-arms, 1 of mounted sergeants, 2 of archers");
}

TEST(nobody_is_asked_when_the_whole_pool_must_go)
{
    open_campaign("armies.English.units=20");
    place("E1 0606 F2 0606");
    assert_contains(come_to_battle(""), "The English field 13 units (20 - 7 that the pool lacks)");
    assert_int_equal(table_pending(), FRENCH);
}

/* The most of a type that the side which is mustering can have. */
static int most_of(const char *name)
{
    Levy levy = campaign_present_levy(table.settings, table.state);
    Units units = {0};
    int type = 0;
    while (strcmp(campaign_troop_type(table.settings, type)->text, name) != 0)
        type++;
    while (campaign_check_add(&levy, &units, type, NULL))
        units.at[units.count++] = (int8_t)type;
    return units.count;
}

TEST(attrition_takes_foot_sergeants_and_archers_first)
{
    open_campaign(NULL);
    place("E2 0606 F2 0606");
    table_edit("attrition=3");
    come_to_battle("");
    assert_int_equal(most_of("foot sergeants"), 0);
    assert_int_equal(most_of("archers"), 3);
    assert_int_equal(most_of("foot men-at-arms"), 3);
}

TEST(once_the_baggage_has_embarked_there_are_fewer_archers_and_foot_sergeants)
{
    open_campaign(NULL);
    place("E2 0606 F2 0606");
    come_to_battle("");
    assert_int_equal(most_of("archers"), 4);
    assert_int_equal(most_of("foot sergeants"), 2);
    table_edit("elements.1.square=The Ships");
    assert_int_equal(most_of("archers"), 2);
    assert_int_equal(most_of("foot sergeants"), 1);
}

TEST(a_towns_two_units_are_foot_of_any_type)
{
    open_campaign("armies.French.units=3");
    place("E1 0305 F2 0305");
    come_to_battle("");
    table_step("field", "");
    assert_int_equal(most_of("archers"), 2);
    assert_int_equal(most_of("mounted sergeants"), 3);
    table_edit("elements.1.square=0606", "elements.5.square=0606", "field=0606");
    assert_int_equal(most_of("archers"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(elements_in_one_square_fight_together_for_two_more_units_each),
        cmocka_unit_test(after_eight_games_one_french_element_by_a_town_fields_7_and_two_english_with_the_baggage_9),
        cmocka_unit_test(a_change_to_attrition_holds_only_from_then_on),
        cmocka_unit_test(each_side_is_spared_attrition_by_its_own_baggage),
        cmocka_unit_test(no_army_has_fewer_than_three_units_and_deserters_count),
        cmocka_unit_test(a_town_helps_the_french_in_it_or_beside_it_but_not_diagonally_nor_once_taken),
        cmocka_unit_test(the_defender_picks_first_and_one_order_accepts_the_usual_army),
        cmocka_unit_test(units_are_exchanged_within_the_pool),
        cmocka_unit_test(units_may_be_diced_for_among_the_types_that_are_left),
        cmocka_unit_test(nobody_is_asked_when_the_whole_pool_must_go),
        cmocka_unit_test(attrition_takes_foot_sergeants_and_archers_first),
        cmocka_unit_test(once_the_baggage_has_embarked_there_are_fewer_archers_and_foot_sergeants),
        cmocka_unit_test(a_towns_two_units_are_foot_of_any_type),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
