/* The campaign's map: throwing, moving, coming on, and the points at the end. */
#include "campaign.h"

TEST(the_english_move_on_3_and_the_french_on_4)
{
    open_campaign(NULL);
    const char *log = table_step("", "move: 3; move: 2; move: 6");
    assert_contains(log, "Main Battle (E1) throws 3, needing 3, and may move.");
    assert_contains(log, "Vanguard (E2) throws 2, needing 3, and stays.");
    assert_contains(table_refusal("move e2 to 0102"), "failed its throw");
    table_step("wait", "");
    table_step("", "move: 3; move: 4; move: 1");
    assert_int_equal(campaign_movers(table.settings, table.state), group_of(F2));
}

TEST(an_element_that_passes_may_wait_and_nobody_is_asked_if_none_does)
{
    open_campaign(NULL);
    table_step("", "move: 6; move: 1; move: 1");
    assert_string_equal(listed_orders(), "move E1 to 0201; move E1 to 0102; wait");
    assert_contains(table_step("wait", ""), "Main Battle (E1) waits.");
    assert_at(E1, "0101");
    table_step("", "move: 1; move: 1; move: 1");
    assert_int_equal(table.state->turn, 2);
    assert_int_equal(table_pending(), DECIDER_NOBODY);
}

TEST(a_move_is_one_square_never_diagonal_nor_into_the_sea)
{
    open_campaign(NULL);
    place("E1 0301");
    all_may_move(ENGLISH);
    assert_contains(table_refusal("move e1 to 0402"), "one square north, east, south or west");
    assert_contains(table_refusal("move e1 to 0303"), "one square north, east, south or west");
    assert_contains(table_refusal("move e1 to 0401"), "that is sea");
    assert_contains(table_refusal("move f1 to 0908"), "not one of the English");
    table_step("main battle 0302", "");
    assert_at(E1, "0302");
    assert_contains(table_refusal("move e1 to 0303"), "has had its move");
}

TEST(rivers_are_crossed_only_at_bridges_and_fords)
{
    open_campaign(NULL);
    place("E1 0304 E2 0305 E3 0306");
    all_may_move(ENGLISH);
    assert_contains(table_refusal("move e2 to 0405"), "no bridge or ford");
    assert_contains(table_step("move e1 to 0404", ""), "by the bridge over the Orvaine with the baggage");
    assert_contains(table_step("move e3 to 0406", ""), "by the ford over the Orvaine");
}

TEST(a_march_takes_those_that_passed_and_each_keeps_its_route)
{
    open_campaign(NULL);
    table_step("", "move: 3; move: 1; move: 5");
    assert_contains(table_step("march 0101 to 0102", ""), "E1 and E3 march south to 0102");
    assert_at(E2, "0101");
    Scene scene = rule_set_scene(table.rules, table.settings, table.state, &table.arena);
    assert_int_equal(scene.routes.count, 2);
    assert_int_equal(scene.routes.at[1].piece, piece_of(table.state, E3));
    assert_int_equal(scene.routes.at[1].spots.count, 2);
    assert_int_equal(scene.routes.at[1].spots.at[1], spot_of(cell_at(0, 1)));
}

TEST(three_french_start_in_keeps_and_two_come_on_once_the_camp_is_empty)
{
    open_campaign(NULL);
    for (int i = F1; i <= F3; i++)
        assert_string_equal(country_at(table.settings, element(i)->square)->kind.name.text, "keep");
    table_step("", "move: 6; move: 6; move: 1");
    table_step("march 0101 0102", "");
    table_step("", "move: 1; move: 1; move: 1");
    assert_int_equal(element(F4)->status, STATUS_AWAITED);
    table_step("", "move: 1; move: 1; move: 6");
    table_step("move e3 0102", "");
    assert_contains(table_step("", "move: 1; move: 1; move: 1"), "Second Pursuit (F5) comes on at The Camp.");
    assert_int_equal(element(F4)->status, STATUS_MARCHING);
}

TEST(a_late_element_also_waits_for_its_turn)
{
    open_campaign("armies.French.elements.First Pursuit={square: 0108, enters: 2}");
    table_step("", "move: 1; move: 1; move: 1");
    table_step("", "move: 1; move: 1; move: 1");
    assert_int_equal(element(F4)->status, STATUS_AWAITED);
    table_step("", "move: 1; move: 1; move: 1");
    assert_contains(table_step("", "move: 1; move: 1; move: 1"), "First Pursuit (F4) comes on at 0108.");
}

TEST(three_elements_and_the_baggage_embark_for_four_points_to_none)
{
    open_campaign(NULL);
    place("E1 0902 E2 0902 E3 0902");
    all_may_move(ENGLISH);
    assert_contains(table_step("move e1 to the ships", ""), "with the baggage: embarked. Points: English 2, French 0.");
    assert_score("playing");
    table_step("march 0902 the ships", "");
    assert_score("4-0, English, settled");
}

TEST(the_french_never_go_aboard)
{
    open_campaign(NULL);
    place("F1 0902");
    all_may_move(FRENCH);
    assert_contains(table_refusal("move f1 to the ships"), "where the English leave the map");
}

static void last_turn_passes(void)
{
    table_edit(text_of("turn=%d", table.settings->turns), "phase=battles");
    table_step("", "");
}

TEST(whatever_has_not_embarked_by_the_limit_is_stopped)
{
    open_campaign(NULL);
    place("E2 0901");
    last_turn_passes();
    assert_score("1-3, French, time");
}

TEST(the_baggage_breaks_a_tie)
{
    open_campaign(NULL);
    place("E1 0901");
    last_turn_passes();
    assert_score("2-2, English, time");
    open_campaign(NULL);
    place("E2 0901 E3 0901");
    last_turn_passes();
    assert_score("2-2, French, time");
    open_campaign("tie=draw");
    place("E1 0901");
    last_turn_passes();
    assert_score("2-2, drawn, time");
}

TEST(the_garrison_is_relieved_only_when_the_besiegers_are_gone)
{
    table_open("relief-of-the-garrison");
    table_edit("elements.1.square=0903", "phase=move", "elements.1.ready=yes");
    table_step("move e1 to castel perdu", "");
    assert_score("playing");
    to_the_table("");
    table_step("result english minor", "");
    assert_contains(table_step("retreat 0901", ""), "reaches Castel Perdu with the supply train: relieved.");
    assert_score("6-0, English, goal");
}

TEST(the_garrison_starves_if_nobody_comes)
{
    table_open("relief-of-the-garrison");
    last_turn_passes();
    assert_score("0-5, French, time");
}

/* A war over towns, with no ships and no baggage. */
static void open_border_war(const char *ends)
{
    const char *goals = text_of("goals={towns: {kind: hold, places: [Valcourt, Saint-Aubrin], points: 2, ends: %s}, "
                                "battles: {kind: win, major: 2}, everything else: remove}",
                                ends);
    open_campaign(text_of("armies.English.%s", goals), text_of("armies.French.%s", goals),
                  "armies.French.holds=[Valcourt, Saint-Aubrin]", "mustering=usual");
}

TEST(either_side_scores_for_places_held_and_battles_won)
{
    open_border_war("no");
    place("E1 0204 E2 0606 F2 0606");
    all_may_move(ENGLISH);
    assert_contains(table_step("move e1 to valcourt", ""), "takes Valcourt for the English");
    to_the_table("");
    table_step("result french major", "");
    table_step("retreat 0506", "");
    last_turn_passes();
    assert_score("2-5, French, time");
}

TEST(holding_every_place_can_end_the_campaign)
{
    open_border_war("yes");
    place("E1 0204 E2 0506");
    table_edit("armies.2.holds=[]");
    all_may_move(ENGLISH);
    table_step("move e1 to valcourt", "");
    assert_score("playing");
    table_step("move e2 to saint-aubrin", "");
    assert_score("4-0, English, goal");
}

static const char *mistake(const char *change)
{
    Scenario scenario;
    Error error;
    ScenarioRequest request = {.name = "escape-to-the-ships", .changes = &change, .change_count = 1};
    assert_false(scenario_load(&request, &scenario, &error));
    return text_of("%s", error.message);
}

TEST(mistakes_in_a_scenario_are_explained)
{
    assert_contains(mistake("armies.English.troops.archer={pool: 1}"), "Did you mean \"archers\"?");
    assert_contains(mistake("terrain.plain.features.jungle={count: 1}"), "no ground called \"jungle\"");
    assert_contains(mistake("rivers.Orvaine={bridges: [], fords: []}"), "The English have no way to The Ships");
    assert_contains(mistake("rivers.Orvaine.bridges=[0101-0102]"), "does not run between 0101 and 0102");
    assert_contains(mistake("rivers.Orvaine.sides=[0101-0202]"), "not side by side");
    assert_contains(mistake("armies.English.elements.Vanguard.square=0501"), "that is sea");
    assert_contains(mistake("armies.English.goals.embarked.places=[]"), "needs places");
    assert_contains(mistake("armies.French.commanders.1=Prince Aldred"), "two commanders");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_english_move_on_3_and_the_french_on_4),
        cmocka_unit_test(an_element_that_passes_may_wait_and_nobody_is_asked_if_none_does),
        cmocka_unit_test(a_move_is_one_square_never_diagonal_nor_into_the_sea),
        cmocka_unit_test(rivers_are_crossed_only_at_bridges_and_fords),
        cmocka_unit_test(a_march_takes_those_that_passed_and_each_keeps_its_route),
        cmocka_unit_test(three_french_start_in_keeps_and_two_come_on_once_the_camp_is_empty),
        cmocka_unit_test(a_late_element_also_waits_for_its_turn),
        cmocka_unit_test(three_elements_and_the_baggage_embark_for_four_points_to_none),
        cmocka_unit_test(the_french_never_go_aboard),
        cmocka_unit_test(whatever_has_not_embarked_by_the_limit_is_stopped),
        cmocka_unit_test(the_baggage_breaks_a_tie),
        cmocka_unit_test(the_garrison_is_relieved_only_when_the_besiegers_are_gone),
        cmocka_unit_test(the_garrison_starves_if_nobody_comes),
        cmocka_unit_test(either_side_scores_for_places_held_and_battles_won),
        cmocka_unit_test(holding_every_place_can_end_the_campaign),
        cmocka_unit_test(mistakes_in_a_scenario_are_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
