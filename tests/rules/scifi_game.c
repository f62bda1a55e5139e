/* Objectives, waves, victory, edits and the checks on a scenario. */
#include "draw/page.h"
#include "scifi.h"

static Outcome outcome(void)
{
    Reading readings[MOST_MEASURES];
    assert_int_equal(table_pending(), DECIDER_OVER);
    return table.rules->outcome(table.settings, table.state, readings);
}

/* Plays the robots' last activation of the last turn. */
static const char *finish_with(const char *holders, const char *losses)
{
    deploy("robots", "T1, scouts, 0101");
    table_edit("turn=8", holders, losses);
    table_step("", "activation: 2");
    return table_step("done", "");
}

TEST(an_objective_stays_with_the_last_side_to_end_a_move_on_it)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, scouts, 0307");
    table_step("t1", "activation: 1 1");
    assert_contains(table_step("move relay", ""), "T1 takes Relay.");
    table_step("move 0208", "");
    assert_int_equal(table.state->now.holders.at[0], TROOPERS);
    deploy("robots", "R1, shrikes, 0307", "R2, warriors, 0408");
    table_step("r1", "activation: 1");
    table_step("move relay", "");
    assert_int_equal(table.state->now.holders.at[0], TROOPERS);
    table_step("r2", "activation: 1");
    table_step("move relay", "");
    assert_int_equal(table.state->now.holders.at[0], ROBOTS);
}

TEST(more_objectives_win_after_the_last_turn)
{
    open_field(USUAL_RULES);
    assert_contains(finish_with("holders=[robots, robots, troopers, nobody]", "sides.2.losses=40"),
                    "Victory to Robots, by 2 objectives to 1.");
    assert_int_equal(outcome().winner, ROBOTS);
}

TEST(level_objectives_go_to_the_smaller_share_of_losses_or_are_a_draw)
{
    const char *level = "holders=[robots, robots, troopers, troopers]", *losses = "sides=[{losses: 10}, {losses: 12}]";
    open_field(USUAL_RULES);
    assert_contains(finish_with(level, losses), "Victory to Robots on losses");
    open_field("tie=draw");
    finish_with(level, losses);
    assert_int_equal(outcome().winner, NO_SIDE);
}

TEST(a_side_with_no_units_left_loses_at_once)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, scouts, 1206");
    table_edit("holders=[robots, robots, robots, robots]", "units.3.strength=1");
    table_step("t1", "activation: 1 2");
    table_step("shoot r40", "attack: 3 1");
    assert_int_equal(outcome().winner, TROOPERS);
    assert_int_equal(outcome().reason, WON_BY_WIPEOUT);
}

TEST(a_wave_comes_on_at_the_middle_of_a_diced_edge)
{
    table_open("swarm");
    assert_int_equal(objectives_held(&table.state->now.holders, TROOPERS), 3);
    table_edit("side=swarm");
    const char *log = table_step("", "edge: 3");
    assert_contains(log, "from the east");
    assert_contains(log, "Old Mother (S1) comes on at 1204.\nRippers 1 (S2) comes on at 1205.");
    assert_string_equal(listed(), "activate S1; activate S2; activate S3; activate S4; ");
    table_edit("turn=3", "stage=opening");
    assert_string_equal(table_step("", ""), "Turn 3: Swarm\n");
}

TEST(a_wave_passes_over_squares_that_it_cannot_enter)
{
    table_open("swarm", "armies.swarm.waves=[{turn: 1, units: 12, edges: [west]}]");
    table_edit("side=swarm", "units.1.square=0104");
    table_step("", "");
    assert_int_equal(square("S1"), 105);
    assert_int_equal(square("S8"), 104);
    assert_false(on_table(unit("S9")));
}

TEST(an_endless_army_gets_its_dead_back_and_is_not_beaten_while_a_wave_is_due)
{
    table_open("swarm");
    table_edit("stage=choosing", "units.10.square=0304", "units.10.strength=1");
    table_step("t2", "activation: 1 1 2");
    assert_contains(table_step("shoot s2", "attack: 6 6"), "S2 goes back into the reserve.");
    assert_ptr_equal(unit("S2"), &table.state->units.at[table.state->units.count - 1]);
    assert_int_equal(unit("S2")->strength, 5);
    assert_int_equal(table_pending(), TROOPERS);
}

TEST(an_edit_moves_changes_adds_or_removes_a_unit)
{
    table_open("outpost");
    table_edit("units.1.square=Reactor", "units.2.type=support team", "units.3.strength=0", "units.4=remove");
    table_edit(
        arena_format(&table.arena, "units.%d={id: T9, type: walker, square: 0301}", table.state->units.count + 1));
    assert_int_equal(table.state->now.holders.at[1], TROOPERS);
    assert_int_equal(unit("T2")->strength, 2);
    assert_true(!find("T3") && !find("T4"));
    table_step("", "");
    assert_contains(table_step("t9", "activation: 1 2"), "walker (T9) throws");
}

TEST(an_edit_drops_an_attack_that_it_has_made_impossible)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, rifle squad, 0304", "R1, drones, 0302");
    table_step("t1", "activation: 1 3 2");
    table_step("shoot r1", "");
    table_edit("units.1=remove");
    assert_int_equal(asked(), NEXT_LAST_UNIT);
}

static const char *refusal(const char *change)
{
    Scenario scenario;
    Error error;
    check(
        !scenario_load(&(ScenarioRequest){.name = "outpost", .changes = &change, .change_count = 1}, &scenario, &error),
        "%s was allowed.", change);
    return arena_string(&table.arena, error.message);
}

TEST(a_scenario_that_makes_no_sense_is_refused_with_the_cause)
{
    assert_contains(refusal("map.1=...z........"), "No terrain has the symbol \"z\", in column 4");
    assert_contains(refusal("terrain.woods.symbol=r"), "already stands for woods");
    assert_contains(refusal("terrain.woods.symbol=wd"), "A symbol is one letter");
    assert_contains(refusal("objectives.mine=1309"), "the map runs from 0101 to 1208");
    assert_contains(refusal("objectives.mine=0702"), "Relay is already at 0702");
    assert_contains(refusal("objectives.mine=0901"), "impassable");
    assert_contains(refusal("armies.troopers.units.walker.square=0901"), "only flyers enter the crags");
    assert_contains(refusal("armies.troopers.units.walker.square=0104"), "already a unit at 0104");
    assert_contains(refusal("armies.troopers.units.walker.square=reserve"), "would never come on");
    assert_contains(refusal("armies.robots=remove"), "exactly 2");
    assert_contains(refusal("armies={troopers: {defends: yes}, robots: {defends: yes}}"), "Only one army");
    assert_contains(refusal("weapons.claws.range=2"), "only the next square");
    assert_contains(refusal("attack_die=2d6"), "one die");
}

TEST(the_scene_ties_each_order_to_a_piece_and_a_square)
{
    open_field(USUAL_RULES);
    deploy("troopers", "T1, command squad, 0303", "R1, drones, 0302, pinned: yes");
    table_step("t1", "activation: 1 2 2");
    Scene scene = rule_set_scene(table.rules, table.settings, table.state, &table.arena);
    const ScenePiece *squad = &scene.pieces.at[0], *drones = &scene.pieces.at[1];
    assert_true(squad->active && !drones->active);
    assert_int_equal(squad->markers, 1 << MARKER_LEADER);
    assert_int_equal(drones->markers, 1 << MARKER_PINNED);
    assert_string_equal(drones->path, "units.2");
    for (const SceneOrder *offer = scene.orders.at; offer < scene.orders.at + scene.orders.count; offer++) {
        int verb = offer->order.verb;
        assert_int_equal(offer->piece, squad->number);
        assert_int_equal(offer->spot, verb == MOVE                       ? spot_of(offer->order.arguments[0])
                                      : verb == SHOOT || verb == ASSAULT ? drones->spot
                                                                         : squad->spot);
        if (verb == ASSAULT)
            assert_string_equal(offer->hint, "North Overseers: 4 dice, armour 3");
    }
}

/* Both sides of a sheet take about 120 lines of 80 letters. */
TEST(the_rules_fit_one_sheet_of_paper)
{
    table_open("outpost");
    Sheet sheet = {&table.arena};
    Page page = page_new(&table.arena, 80, false);
    table.rules->sheet(table.settings, &sheet);
    page_sheet(&page, &sheet);
    int lines = 0;
    for (const char *at = page.text.data; *at; at++)
        lines += *at == '\n';
    assert_in_range(lines, 20, 120);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_objective_stays_with_the_last_side_to_end_a_move_on_it),
        cmocka_unit_test(more_objectives_win_after_the_last_turn),
        cmocka_unit_test(level_objectives_go_to_the_smaller_share_of_losses_or_are_a_draw),
        cmocka_unit_test(a_side_with_no_units_left_loses_at_once),
        cmocka_unit_test(a_wave_comes_on_at_the_middle_of_a_diced_edge),
        cmocka_unit_test(a_wave_passes_over_squares_that_it_cannot_enter),
        cmocka_unit_test(an_endless_army_gets_its_dead_back_and_is_not_beaten_while_a_wave_is_due),
        cmocka_unit_test(an_edit_moves_changes_adds_or_removes_a_unit),
        cmocka_unit_test(an_edit_drops_an_attack_that_it_has_made_impossible),
        cmocka_unit_test(a_scenario_that_makes_no_sense_is_refused_with_the_cause),
        cmocka_unit_test(the_scene_ties_each_order_to_a_piece_and_a_square),
        cmocka_unit_test(the_rules_fit_one_sheet_of_paper),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
