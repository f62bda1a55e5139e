/* A battle under the player's own book: the general's orders in words, and what the clerk makes of the player's news.
 * There is no general here, so each unit goes by rule of thumb. */
#include "rules/ownbook/ownbook.h"
#include "support/table.h"

/* Six-inch squares. There is a wood at 0204, and a river across the east with a ford at 1104. */
#define MAP \
    "map=['............', '............', '............', '.w......~~f~', '............', '............'," \
    " '............', '............']"

#define open_field(...) \
    table_open("own-book", MAP, "objectives=none", "landmarks=none", "armies.Gauls.units.Far Clan=remove", \
               "armies.Romans.units.Rearguard=remove", __VA_ARGS__)
#define USUAL "turns=12"
#define deploy(side, ...) deploy_all(side, (const char *const[]){__VA_ARGS__, NULL})

static void deploy_all(const char *side, const char *const *units)
{
    const char *list = table_units(units);
    table_edit(arena_format(&table.arena, "units=[%.*s]", (int)strlen(list) - 1, list),
               arena_format(&table.arena, "side=%s", side), "phase=command");
}

static const char *next_orders(void)
{
    table_edit("side=Gauls", "phase=command");
    const char *orders = table_step("orders", "");
    table_step("done", "");
    return orders;
}

TEST(an_advance_has_the_books_own_distance_and_a_landmark)
{
    open_field(USUAL);
    deploy("Gauls", "G2, warband, 1102", "R1, legionaries, 1108");
    assert_contains(table_step("orders", ""), "Boar Clan (G2): advance 6 inches toward 1st Legion (R1).");
    assert_value("units.G2.square", "1103");

    open_field("measure=centimetres", "kinds.foot.move=15", "objectives={Mill: 0606}");
    deploy("Gauls", "G2, warband, 0501", "G3, warband, 0601", "R1, legionaries, 0108");
    assert_contains(table_step("orders", ""), "Oak Clan (G3): advance 15 cm south, toward Mill");

    open_field("measure=cells", "kinds.foot.move=2");
    deploy("Gauls", "G2, warband, 0501", "R1, legionaries, 0508");
    assert_contains(table_step("orders", ""), "advance 2 squares to 0503.");
}

TEST(the_way_over_a_river_is_by_its_ford)
{
    open_field(USUAL);
    deploy("Gauls", "G2, warband, 1203", "R1, legionaries, 1207");
    assert_contains(table_step("orders", ""), " inches south-west, toward the ford.");
}

TEST(moves_that_are_no_whole_number_of_squares_add_up)
{
    open_field("kinds.foot.move=4");
    deploy("Gauls", "G2, warband, 0501", "R1, legionaries, 0508");
    for (int turn = 0; turn < 6; turn++)
        assert_contains(next_orders(), "advance 4 inches");
    assert_value("units.G2.square", "0505");
}

TEST(slow_going_halves_a_move_but_for_skirmishers)
{
    open_field("objectives={Grove: 0204}");
    deploy("Gauls", "G2, warband, 0203", "R1, legionaries, 1208");
    assert_contains(table_step("orders", ""), "advance 3 inches south, toward Grove");
    open_field("objectives={Grove: 0204}");
    deploy("Gauls", "G6, slingers, 0203", "R1, legionaries, 1208");
    assert_contains(table_step("orders", ""), "advance 6 inches south, toward Grove, and take it.");
}

TEST(a_charge_says_what_to_do_if_the_table_has_drifted)
{
    open_field(USUAL);
    deploy("Gauls", "G2, warband, 0504", "G3, warband, 0802", "R4, auxiliaries, 0505", "R6, archers, 0804");
    const char *orders = table_step("orders", "");
    assert_contains(orders,
                    "Boar Clan (G2): charge Batavians (R4). If it is out of reach, advance 6 inches toward it.");
    assert_contains(orders, " instead, if it is in reach.");
    assert_value("units.R4.foe", "G2");
    table_step("done", "");
    assert_contains(next_orders(), "Boar Clan (G2): fight on against Batavians (R4).");
}

TEST(an_order_does_not_point_two_ways)
{
    open_field("objectives={Mill: 0501}");
    deploy("Gauls", "G2, warband, 0503", "R6, archers, 0505");
    const char *orders = table_step("orders", "");
    assert_contains(orders, "north, toward Mill");
    assert_null(strstr(orders, "Charge"));
}

TEST(no_more_than_two_charge_one_unit)
{
    open_field(USUAL);
    deploy("Gauls", "G2, warband, 0504", "G3, warband, 0405", "G4, warband, 0605", "R4, auxiliaries, 0505");
    const char *orders = table_step("orders", "");
    int charges = 0;
    for (const char *at = orders; (at = strstr(at, ": charge")); at++)
        charges++;
    assert_int_equal(charges, 2);
}

TEST(nobody_shoots_through_a_wood_or_into_a_melee)
{
    open_field(USUAL);
    deploy("Gauls", "G7, archers, 0502", "R1, legionaries, 0505");
    assert_contains(table_step("orders", ""), "Hunters (G7): shoot at 1st Legion (R1)");
    deploy("Gauls", "G7, archers, 0202", "R1, legionaries, 0205");
    assert_contains(table_step("orders", ""), "Hunters (G7): advance");
    deploy("Gauls", "G7, archers, 0502", "G2, warband, 0605, foe: R1", "R1, legionaries, 0505, foe: G2");
    assert_null(strstr(table_step("orders", ""), "shoot at 1st"));
}

TEST(only_the_player_says_that_a_unit_is_gone)
{
    open_field(USUAL);
    deploy("Romans", "G2, warband, 0504", "G3, warband, 0101", "R1, legionaries, 0505");
    assert_contains(table_step("hit G2 9", ""), "Boar Clan (G2) takes 9 hits.");
    assert_contains(table_step("recover G2", ""), "1 hit taken off");
    assert_value("units.G2.hits", "8");
    table_step("gone G2", "");
    assert_null(table_value("units.G2"));
    assert_contains(table_refusal("hit G2"), "not on the table");
    table_step("done", "");
    assert_value("phase", "result");
    assert_int_equal(table_pending(), 0);
    table_step("continue", "");
    table_step("", "");
    table_step("orders", "");
    table_step("done", "");
    assert_value("phase", "opening");
}

TEST(a_drag_is_never_refused_for_where_it_lands)
{
    open_field(USUAL);
    deploy("Romans", "G2, warband, 0502", "R1, legionaries, 0508", "R2, legionaries, 1005");
    assert_contains(table_step("move R1 0502", ""), "1st Legion (R1) charges Boar Clan (G2).");
    assert_value("units.R1.square", "0503");
    assert_contains(table_step("hit G2 2", ""), "Boar Clan (G2) takes 2 hits from 1st Legion (R1).");
    table_step("move R1 1004", "");
    assert_value("units.G2.foe", "none");
    assert_value("units.R1.square", "0903");
    table_step("stay R1", "");
    assert_value("units.R1.square", "0508");
}

TEST(a_general_advance_leaves_out_guns_and_those_already_told_of)
{
    open_field(USUAL);
    deploy("Romans", "G2, warband, 0606", "R1, legionaries, 0508", "R2, legionaries, 0408", "R8, cavalry, 0608",
           "R9, scorpions, 0708");
    table_step("move R2 0308", "");
    table_step("advance", "");
    assert_value("units.R1.square", "0507");
    assert_value("units.R2.square", "0308");
    assert_value("units.R8.square", "0607");
    assert_value("units.R9.square", "0708");
}

TEST(a_marker_that_halts_is_rallied_from)
{
    open_field(USUAL);
    deploy("Romans", "G2, warband, 0504", "G3, warband, 0604", "R1, legionaries, 0508");
    table_step("mark G2 shaken", "");
    table_step("mark G3 disordered", "");
    table_reload();
    const char *orders = next_orders();
    assert_contains(orders, "Boar Clan (G2): stand, and try to rally: it is shaken.");
    assert_contains(orders, "Oak Clan (G3): advance");
}

TEST(a_sudden_question_goes_by_the_troops_and_a_throw)
{
    open_field("objectives={Mill: 0702}");
    deploy("Romans", "G2, warband, 0502", "G6, slingers, 0402", "G9, cavalry, 0602", "G3, warband, 0702",
           "R1, legionaries, 0508");
    assert_contains(table_step("charged G2", "reaction: 1"), "is charged, and holds");
    assert_contains(table_step("charged G2", "reaction: 6"), "countercharges");
    assert_contains(table_step("charged G6", "reaction: 4"), "evades. The throw is 4 - 3 for skirmishers");
    assert_contains(table_step("charged G9", "reaction: 4"), "countercharges");
    assert_contains(table_step("pursue G2", "reaction: 3"), "does not pursue");
    assert_contains(table_step("pursue G9", "reaction: 2"), "pursues");
    assert_contains(table_step("pursue G3", ""), "it holds an objective");
}

static int countercharges_under(const char *character)
{
    open_field(character);
    deploy("Gauls", "G2, warband, 0502", "R1, legionaries, 0508");
    rule_set_think(table.rules, table.settings, table.state, 1, &(Random){1});
    int count = 0;
    for (int face = 1; face <= 6; face++)
        count += strstr(table_step("charged G2", arena_format(&table.arena, "reaction: %d", face)), "countercharges") !=
                 NULL;
    return count;
}

TEST(the_general_answers_in_character)
{
    static const char *const characters[] = {"armies.Gauls.character=cautious", "armies.Gauls.character=steady",
                                             "armies.Gauls.character=bold", "armies.Gauls.character=rash"};
    for (int i = 0; i < COUNT_OF(characters); i++)
        assert_int_equal(countercharges_under(characters[i]), i);
}

TEST(a_battle_may_go_on_after_its_last_turn)
{
    open_field("turns=1");
    deploy("Gauls", "G2, warband, 0502", "R1, legionaries, 0508");
    table_step("orders", "");
    table_step("done", "");
    assert_value("phase", "result");
    table_step("continue", "");
    table_reload();
    assert_value("turn", "2");
    table_step("", "");
    assert_contains(table_step("result Gauls major", ""), "A major victory to the Gauls.");
    int winner;
    assert_string_equal(table_ending(&winner), "major");
    assert_int_equal(winner, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_advance_has_the_books_own_distance_and_a_landmark),
        cmocka_unit_test(the_way_over_a_river_is_by_its_ford),
        cmocka_unit_test(moves_that_are_no_whole_number_of_squares_add_up),
        cmocka_unit_test(slow_going_halves_a_move_but_for_skirmishers),
        cmocka_unit_test(a_charge_says_what_to_do_if_the_table_has_drifted),
        cmocka_unit_test(an_order_does_not_point_two_ways),
        cmocka_unit_test(no_more_than_two_charge_one_unit),
        cmocka_unit_test(nobody_shoots_through_a_wood_or_into_a_melee),
        cmocka_unit_test(only_the_player_says_that_a_unit_is_gone),
        cmocka_unit_test(a_drag_is_never_refused_for_where_it_lands),
        cmocka_unit_test(a_general_advance_leaves_out_guns_and_those_already_told_of),
        cmocka_unit_test(a_marker_that_halts_is_rallied_from),
        cmocka_unit_test(a_sudden_question_goes_by_the_troops_and_a_throw),
        cmocka_unit_test(the_general_answers_in_character),
        cmocka_unit_test(a_battle_may_go_on_after_its_last_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
