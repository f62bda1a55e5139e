/* What every land battle has: objectives, reserves and conceding. These see the rules only through the contract. */
#include "support/table.h"

#define BRIDGES "two-bridges", "features=[]", "defences=[0, 0]", "edge=north"

static Scene scene(void)
{
    return rule_set_scene(table.rules, table.settings, table.state, &table.arena);
}

static ScenePiece piece(const char *tag)
{
    Scene now = scene();
    const ScenePiece *found = scene_piece_labelled(&now, tag);
    check(found, "There is no %s.", tag);
    return *found;
}

static Outcome outcome(void)
{
    Reading readings[MOST_MEASURES];
    assert_int_equal(table_pending(), DECIDER_OVER);
    return table.rules->outcome(table.settings, table.state, readings);
}

static BattleReport report(void)
{
    return table.rules->staging->report(table.settings, table.state);
}

/* Until a side is asked. */
static void go_on(void)
{
    Dice dice = dice_seeded((Random){1});
    while (table_pending() == DECIDER_NOBODY)
        table.rules->apply(table.settings, table.state, NO_ORDER, &dice, NULL);
}

static const char *drill(void)
{
    Order order = table.rules->drill(table.settings, table.state, &(Random){1}, NULL);
    return order_text(&table.arena, table.rules->verbs, table.settings, order);
}

static const char *mistake(const char *scenario, const char *change)
{
    Scenario loaded;
    Error error;
    assert_false(scenario_load(&(ScenarioRequest){scenario, .changes = &change, .change_count = 1}, &loaded, &error));
    return arena_string(&table.arena, error.message);
}

/* Conceding */

/* Two of these are still deploying. */
TEST(the_side_that_is_asked_may_concede_but_it_is_never_listed)
{
    static const char *const openings[][2] = {
        {"the-town", "turns=30"},   {"two-bridges", "turns=30"},
        {"outpost", "turns=8"},     {"abbey-puy", "decks=3"},
        {"crossroads", "turns=15"}, {"crossroads", "armies.French.units.Lancers.square=any"}};
    for (int i = 0; i < COUNT_OF(openings); i++) {
        table_open(openings[i][0], openings[i][1]);
        go_on();
        int side = table_pending(), offered = 0;
        Scene before = scene();
        EACH (const SceneOrder, listed, before.orders)
            assert_string_not_equal(table.rules->verbs[listed->order.verb].name, "concede");
        EACH (const SceneOrder, extra, before.extras)
            offered += strcmp(table.rules->verbs[extra->order.verb].name, "concede") == 0;
        assert_int_equal(offered, 1);
        assert_contains(table_step("concede", ""), " conceded. Victory to ");
        assert_int_equal(outcome().winner, other_side(side));
        assert_true(outcome().conceded || strcmp(table.rules->reasons[outcome().reason], "conceded") == 0);
        assert_contains(scene().prompt, " conceded. Victory to ");
        assert_int_equal(scene().extras.count, 0);
    }
}

TEST(in_a_skirmish_it_may_be_in_the_enemys_turn)
{
    table_open("outpost", "turns=8");
    table_edit("units=[{id: T1, type: scouts, square: 0101}, {id: T2, type: scouts, square: 0108},"
               " {id: R1, type: drones, square: 0201, overwatch: yes}]",
               "stage=choosing");
    table_step("activate T1", "");
    assert_int_equal(table_pending(), 1);
    assert_contains(table_step("concede", ""), "Victory to Troopers");
}

TEST(a_concession_is_reported_as_a_broken_army_whatever_the_points)
{
    table_open("the-town", "turns=30");
    go_on();
    table_edit("sides.2.fate=slain");
    table_step("concede", "");
    assert_true(report().winner == 1 && !report().major && report().commanders[1] == FATE_SLAIN);
    table_edit("sides.1.fate=injured");
    assert_true(report().winner == 1 && report().major);

    table_open("crossroads", "turns=15");
    go_on();
    table_step("concede", "");
    assert_true(report().winner == 0 && !report().major);
}

/* Objectives in a medieval battle */

/* The English are to move, with E1 one square south of the mill. */
static void open_by_the_mill(const char *change)
{
    table_open(BRIDGES, "objectives={Mill: 0206}", "armies.French.holds=yes", change);
    table_edit("units=[{id: E1, type: foot sergeants, square: 0207}, {id: E2, type: foot sergeants, square: 1008, "
               "activated: yes},"
               " {id: F1, type: foot sergeants, square: 1001}]",
               "phase=orders");
}

TEST(a_unit_takes_the_objective_that_it_moves_onto_and_drill_sends_it)
{
    open_by_the_mill("turns=30");
    assert_int_equal(scene().sites.at[0].holder, 1);
    assert_string_equal(drill(), "move E1 0206");
    assert_contains(table_step("move E1 Mill", "activation: 6 6"), "The English take Mill.");
    assert_int_equal(scene().sites.at[0].holder, 0);
}

TEST(drill_stays_on_an_objective_only_while_the_enemy_is_near)
{
    open_by_the_mill("turns=30");
    table_edit("units.1.square=Mill");
    assert_contains(drill(), "move E1");
    table_edit("units.3.square=0406");
    assert_string_equal(drill(), "end");
}

TEST(more_objectives_are_a_battle_point_unless_their_holder_is_broken)
{
    open_by_the_mill("turns=1");
    table_step("end", "");
    go_on();
    assert_contains(table_step("end", ""), "A minor victory to the French. The French hold more objectives.");
    table_edit("sides.1.fate=injured");
    assert_true(report().winner == 1 && report().major);

    open_by_the_mill("turns=30");
    table_edit("sides.2.units_lost=1");
    assert_true(outcome().winner == 0 && !report().major);
}

TEST(a_campaigns_battle_has_none_of_the_scenarios_objectives_or_reserves)
{
    table_open(BRIDGES, "objectives={Mill: 0206}", "armies.English.units.1.arrival.turn=2");
    table_stage(&(Battle){.forces = {{.troops = {1}}, {.troops = {1}}}});
    assert_true(table.rules->invariants(table.settings, table.state, NULL));
    assert_true(scene().sites.count == 0 && scene().pieces.count == 2);
}

/* Reserves */

TEST(a_medieval_reserve_throws_from_its_turn_and_comes_on_at_its_own_edge)
{
    table_open("the-town", "objectives={Gate: 0908}",
               "armies.English.units.5={square: Gate, arrival: {turn: 2, need: 4}}");
    assert_int_equal(piece("E5").spot, 0);
    assert_string_equal(table_step("", ""), "Turn 1: English\n");
    table_edit("turn=2", "phase=opening");
    assert_contains(table_step("", "reserve: 3"), "E5 (mounted men-at-arms) throws 3 to come on, needing 4: not yet.");
    table_edit("turn=3", "phase=opening");
    assert_contains(table_step("", "reserve: 4"), "E5 (mounted men-at-arms) comes on at 0908.\nThe English take Gate.");
    assert_true(piece("E5").active);
}

TEST(reserves_keep_a_medieval_army_from_breaking_and_its_commander_finds_one)
{
    table_open("the-town", "turns=30");
    table_edit("units=[{id: F1, type: archers, square: 0101}]", "sides.1.units_lost=1",
               "reserves=[{id: E1, type: archers}, {id: E2, type: foot men-at-arms}]");
    assert_contains(table_step("", ""), "E2 (foot men-at-arms) comes on at 0408.");
    assert_true(piece("E2").markers & 1U << MARKER_LEADER);
}

TEST(a_skirmishs_reserve_comes_on_by_its_edge_and_until_then_its_side_is_not_wiped_out)
{
    table_open("outpost", "armies.Troopers.units.Walker={square: reserve, arrival: {turn: 2, need: 5, edge: west}}");
    table_edit("units=[{id: R1, type: drones, square: 1208}]");
    table_step("", "");
    assert_int_not_equal(table_pending(), DECIDER_OVER);
    table_edit("turn=2", "side=Troopers", "stage=opening");
    assert_contains(table_step("", "reserve: 5"), "Walker (T8) comes on at 0104.");
}

TEST(a_civil_war_reserve_throws_on_its_sides_cards_and_acts_if_it_is_called)
{
    table_open(
        "abbey-puy",
        "armies.Parliament.units.Iron Horse={grade: diced, at: [10, 20], arrival: {turn: 2, need: 4, edge: west}}");
    table_step("", "card: Parliament 2");
    assert_contains(table_refusal("advance P1"), "P1 has yet to come on.");
    table_edit("deck=2", "phase=card");
    table_step("", "card: Royalists 1");
    table_edit("phase=card");
    assert_contains(table_step("", "card: Parliament 4; reserve: 3"), "not yet");
    table_edit("phase=card");
    assert_contains(table_step("", "card: Parliament 1; reserve: 4; grade: 3"), "Iron Horse (P1) comes on at (1, 20).");
    assert_true(piece("P1").active && piece("P1").facing == 90);
}

TEST(a_civil_war_army_may_start_with_the_objective)
{
    table_open("abbey-puy", "armies.Royalists.holds=yes");
    table_edit("deck=3", "cards=[]");
    table_step("", "");
    assert_int_equal(outcome().winner, 1);
}

TEST(a_reserve_that_makes_no_sense_is_refused_with_the_cause)
{
    assert_contains(mistake("the-town", "armies.English.units.1.arrival.turn=2"), "commander cannot be with a reserve");
    assert_contains(mistake("the-town", "armies.English.units.2.arrival.edge=east"), "Give it a turn or a throw");
    assert_contains(mistake("outpost", "armies.Troopers.units.Walker.arrival.turn=2"), "needs an edge");
    assert_contains(mistake("abbey-puy", "armies.Royalists.units.Lord General.arrival.turn=2"), "has no general");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_side_that_is_asked_may_concede_but_it_is_never_listed),
        cmocka_unit_test(in_a_skirmish_it_may_be_in_the_enemys_turn),
        cmocka_unit_test(a_concession_is_reported_as_a_broken_army_whatever_the_points),
        cmocka_unit_test(a_unit_takes_the_objective_that_it_moves_onto_and_drill_sends_it),
        cmocka_unit_test(drill_stays_on_an_objective_only_while_the_enemy_is_near),
        cmocka_unit_test(more_objectives_are_a_battle_point_unless_their_holder_is_broken),
        cmocka_unit_test(a_campaigns_battle_has_none_of_the_scenarios_objectives_or_reserves),
        cmocka_unit_test(a_medieval_reserve_throws_from_its_turn_and_comes_on_at_its_own_edge),
        cmocka_unit_test(reserves_keep_a_medieval_army_from_breaking_and_its_commander_finds_one),
        cmocka_unit_test(a_skirmishs_reserve_comes_on_by_its_edge_and_until_then_its_side_is_not_wiped_out),
        cmocka_unit_test(a_civil_war_reserve_throws_on_its_sides_cards_and_acts_if_it_is_called),
        cmocka_unit_test(a_civil_war_army_may_start_with_the_objective),
        cmocka_unit_test(a_reserve_that_makes_no_sense_is_refused_with_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
