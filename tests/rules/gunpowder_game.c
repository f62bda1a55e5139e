/* Gunpowder battles: armies, reserves, victory, a campaign's battles, and drill. */
#include "rules/gunpowder.h"
#include "wargame/route.h"
#include "wargame/squares.h"

#define COLLECTION \
    "{units: none, collection: [{type: infantry, count: 6}, {type: skirmishers, count: 2}," \
    " {type: dragoons, count: 1}, {type: cavalry, count: 3}, {type: artillery, count: 3}]}"

enum { LARGEST_ARMY = 12 };

static const char *part_of(const char *list, int id, const char *part)
{
    return table_value(arena_format(&table.arena, "%s.%s.%s", list, tag_of(table.settings, id), part));
}

static int count_of(int side, const char *type)
{
    int count = 0;
    for (const char *const *list = NAMES("units", "reserves"); *list; list++) {
        for (int i = 0; i < LARGEST_ARMY; i++) {
            const char *own = part_of(*list, roster_id(side, i), "type");
            count += own && strcmp(own, type) == 0;
        }
    }
    return count;
}

static void assert_army(int side, int infantry, int skirmishers, int dragoons, int cavalry, int artillery)
{
    assert_int_equal(count_of(side, "infantry"), infantry);
    assert_int_equal(count_of(side, "skirmishers"), skirmishers);
    assert_int_equal(count_of(side, "dragoons"), dragoons);
    assert_int_equal(count_of(side, "cavalry"), cavalry);
    assert_int_equal(count_of(side, "artillery"), artillery);
}

static void assert_outcome(int winner, const char *reason)
{
    int won;
    assert_string_equal(table_ending(&won), reason);
    assert_int_equal(won, winner);
}

TEST(the_first_game_has_the_authors_armies_on_six_feet_by_four)
{
    table_open("meeting-columns");
    assert_army(NORVIANS, 4, 2, 1, 2, 2);
    assert_army(SUDLANDERS, 4, 2, 1, 2, 2);
    assert_contains(battlefield_size_text(&table.arena, &field_of(table.settings, table.state)->map,
                                          &squares_game(table.settings)->table, TILING_SQUARES),
                    "72 by 48");
    for (int id = 0; id < ROSTER_IDS; id++) {
        const char *type = part_of("units", id, "type");
        if (type)
            assert_string_equal(part_of("units", id, "formation"), strcmp(type, "infantry") ? "line" : "column");
    }
}

TEST(an_army_is_diced_from_what_is_left_of_its_collection)
{
    open_field("armies.Norvians=" COLLECTION);
    assert_int_equal(throw_least(&squares_game(table.settings)->armies.at[NORVIANS].size), 8);
    assert_int_equal(throw_most(&squares_game(table.settings)->armies.at[NORVIANS].size), 12);
    assert_contains(table_step("", "army: 8"), "field 8 units");
    assert_contains(table_step("", "unit: 9"), "N1 is dragoons");
    assert_contains(table_step("", "unit: 9"), "N2 is cavalry");
    for (int i = 0; i < 6; i++)
        table_step("", "unit: 1");
    assert_army(NORVIANS, 6, 0, 1, 1, 0);
    assert_int_equal(table_pending(), NORVIANS);
    assert_refused("place N1 0103", "row 01 or 02");
    table_step("auto", "");
    assert_contains(table_step("", ""), "Turn 1: Norvians");
}

TEST(listed_units_count_against_the_collection_and_the_size)
{
    open_field("armies.Norvians.collection=[{type: infantry, count: 1}, {type: cavalry, count: 1}]");
    assert_contains(table_step("", "army: 12"), "field 2 units");
    assert_contains(table_step("", ""), "N2 is cavalry");
}

static void pass_to_turn(int turn)
{
    table_edit(arena_format(&table.arena, "turn=%d", turn), "side=Norvians", "phase=opening");
}

TEST(a_reserve_comes_on_by_its_turn_and_edge_and_may_act)
{
    open_field("armies.Norvians.units.Late={type: cavalry, square: 1203, arrival: {turn: 3, edge: east}}");
    pass_to_turn(2);
    table_step("", "");
    assert_null(table_value("units.N2"));
    assert_refused("hold N2", "not one of your units on the table");
    pass_to_turn(3);
    assert_contains(table_step("", ""), "Late (N2) comes on at 1203");
    assert_value("units.N2.facing", "west");
    table_step("move N2 1003", "");
}

TEST(a_reserve_may_need_a_throw_and_comes_on_beside_a_full_square)
{
    open_field("armies.Norvians.units.Late={type: cavalry, square: 0201, arrival: {need: 5+}}");
    assert_contains(table_step("", "reserve: 4"), "not yet");
    pass_to_turn(2);
    table_step("", "reserve: 5");
    assert_at("N2", "0101");
}

static void finish_last_turn(void)
{
    table_edit("turn=15", "side=Sudlanders", "just_moved=none");
    table_step("end", "");
}

TEST(victory_is_by_objectives_and_then_by_units_left)
{
    open_field(USUAL_RULES);
    deploy("N1, infantry, 1101", "S1, infantry, 0205", "S2, infantry, 0305");
    table_step("move N1 1102", "");
    finish_last_turn();
    assert_outcome(NORVIANS, "objectives");

    open_field(USUAL_RULES);
    deploy("N1, infantry, 1101", "S1, infantry, 0205", "S2, infantry, 0305");
    finish_last_turn();
    assert_outcome(SUDLANDERS, "units");

    deploy("N1, infantry, 1101", "S1, infantry, 0205");
    finish_last_turn();
    assert_outcome(NO_SIDE, "level");
}

TEST(an_army_that_breaks_loses_at_once_whatever_it_holds)
{
    open_field("breaks_at=50%");
    deploy("N1, infantry, 1101", "S1, infantry, 1102, hits: 14");
    table_step("shoot N1 S1", "fire: 1");
    assert_outcome(NORVIANS, "broken");
}

/* Plays on with drill, or for `idle` with no orders at all, until the first turn or the end. */
static void play(int idle, bool to_the_end)
{
    Dice dice = dice_seeded(random_stream(7, 0));
    Order end;
    assert_true(order_read(table.rules->verbs, table.settings, "end", &end, NULL));
    for (int decider = table_pending();
         decider != DECIDER_OVER && (to_the_end || table.rules->turn(table.settings, table.state) == 0);) {
        Order order = decider < 0       ? NO_ORDER
                      : decider == idle ? end
                                        : table.rules->drill(table.settings, table.state, &dice.random, NULL);
        decider = table.rules->apply(table.settings, table.state, order, &dice, NULL);
    }
}

TEST(a_campaigns_battle_is_staged_fought_and_reported)
{
    enum { INFANTRY, CAVALRY = 3, WOODS = 2 };
    table_open("meeting-columns", "defender_digs=2");
    assert_string_equal(table.rules->staging->troop_type(table.settings, CAVALRY)->text, "cavalry");
    assert_string_equal(table.rules->staging->ground_kind(table.settings, WOODS)->text, "woods");
    Battle battle = {.features = {1, {{WOODS, 8, 4}}},
                     .crossings = 1,
                     .defender = NORVIANS,
                     .forces = {{.troops = {1, {{CAVALRY}}}, .defences = 1}, {.troops = {9, {{INFANTRY}}}}}};
    table_stage(&battle);
    assert_int_equal(table.rules->turn(table.settings, table.state), 0);
    play(NO_SIDE, false);
    assert_value("side", "Sudlanders");
    assert_int_equal(field_of(table.settings, table.state)->works.count, 3);
    assert_army(NORVIANS, 0, 0, 0, 1, 0);
    assert_army(SUDLANDERS, 9, 0, 0, 0, 0);
    assert_string_equal(rule_set_scene(table.rules, table.settings, table.state, &table.arena).pieces.at[0].name,
                        "cavalry");

    /* However thick the woods, formed troops can cross the table. */
    Obstacles obstacles;
    terrain_obstacles(&squares_game(table.settings)->ground, &field_of(table.settings, table.state)->map, &obstacles);
    square_set_join(&obstacles.impassable, &obstacles.restricted, &field_of(table.settings, table.state)->map);
    assert_true(route_spread(&field_of(table.settings, table.state)->map, &obstacles) > 0);

    play(NO_SIDE, true);
    BattleReport report = table.rules->staging->report(table.settings, table.state);
    assert_int_equal(report.winner, SUDLANDERS);
    assert_true(report.major);
}

TEST(a_narrow_win_is_a_minor_victory)
{
    open_field(USUAL_RULES);
    deploy("N1, infantry, 1101");
    table_edit("sides.2.lost=3");
    finish_last_turn();
    BattleReport report = table.rules->staging->report(table.settings, table.state);
    assert_int_equal(report.winner, NORVIANS);
    assert_false(report.major);
    assert_int_equal(report.units_lost[SUDLANDERS], 3);
}

static void assert_drawn_from(const BattleForce *force, const int *owned)
{
    int fielded[MOST_STOCKS] = {0};
    assert_in_range(force->troops.count, 8, 12);
    for (int i = 0; i < force->troops.count; i++)
        assert_true(++fielded[force->troops.at[i].type] <= owned[force->troops.at[i].type]);
}

TEST(the_border_war_fields_eight_to_twelve_of_each_fifteen)
{
    static const int owned[] = {6, 2, 1, 3, 3};
    int battles = 0;
    for (int seed = 0; seed < 5; seed++) {
        table_open("border-war");
        Dice dice = dice_seeded(random_stream((uint64_t)seed, 0));
        for (int decider = table_pending(); decider != DECIDER_OVER;) {
            Order order = decider >= 0 ? table.rules->drill(table.settings, table.state, &dice.random, NULL) : NO_ORDER;
            if (decider == DECIDER_BATTLE) {
                Battle battle;
                table.rules->campaign->battle(table.settings, table.state, &table.arena, &battle);
                assert_drawn_from(&battle.forces[0], owned);
                assert_drawn_from(&battle.forces[1], owned);
                order = table.rules->campaign->result(table.settings, table.state, &(Battle){0},
                                                      &(BattleReport){battles++ % SIDES});
            }
            decider = table.rules->apply(table.settings, table.state, order, &dice, NULL);
        }
    }
    assert_true(battles > 5);
}

TEST(drill_seeks_out_a_defender_in_a_corner_behind_one_bridge)
{
    const char *types[] = {"infantry", "skirmishers", "dragoons", "cavalry", "artillery"};
    for (int i = 0; i < COUNT_OF(types); i++) {
        open_field("objectives=none", "turns=40", "terrain.ford.impassable=yes", "table.crossings=[stone bridge]");
        table_edit(arena_format(&table.arena,
                                "units=[{id: N1, type: %s, square: 1201}, {id: S1, type: infantry, square: 1208}]",
                                types[i]));
        play(SUDLANDERS, true);
        check(!table_value("units.S1"), "The %s left the defender alone.", types[i]);
    }
}

static const char *advice(void)
{
    Random random = random_stream(1, 0);
    return order_text(&table.arena, table.rules->verbs, table.settings,
                      table.rules->drill(table.settings, table.state, &random, NULL));
}

TEST(drill_marches_in_column_fights_in_line_and_meets_horse_in_square)
{
    open_field("objectives=none", "types.infantry.square=yes");
    deploy("N1, infantry, 0101");
    table_step("hold N40", "");
    assert_string_equal(advice(), "form N1 column");
    deploy("N1, infantry, 1101, formation: column", "S1, infantry, 1104");
    assert_string_equal(advice(), "form N1 line");
    deploy("N1, infantry, 1101", "S1, cavalry, 1104");
    assert_string_equal(advice(), "form N1 square");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_game_has_the_authors_armies_on_six_feet_by_four),
        cmocka_unit_test(an_army_is_diced_from_what_is_left_of_its_collection),
        cmocka_unit_test(listed_units_count_against_the_collection_and_the_size),
        cmocka_unit_test(a_reserve_comes_on_by_its_turn_and_edge_and_may_act),
        cmocka_unit_test(a_reserve_may_need_a_throw_and_comes_on_beside_a_full_square),
        cmocka_unit_test(victory_is_by_objectives_and_then_by_units_left),
        cmocka_unit_test(an_army_that_breaks_loses_at_once_whatever_it_holds),
        cmocka_unit_test(a_campaigns_battle_is_staged_fought_and_reported),
        cmocka_unit_test(a_narrow_win_is_a_minor_victory),
        cmocka_unit_test(the_border_war_fields_eight_to_twelve_of_each_fifteen),
        cmocka_unit_test(drill_seeks_out_a_defender_in_a_corner_behind_one_bridge),
        cmocka_unit_test(drill_marches_in_column_fights_in_line_and_meets_horse_in_square),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
