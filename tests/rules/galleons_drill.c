/* The opponent's seamanship. */
#include "players/player.h"
#include "rules/galleons.h"

static const char *advice(const char **reason)
{
    Text text = text_new(&table.arena);
    Order order = table.rules->drill(table.settings, table.state, &(Random){0}, &text);
    *reason = text.data;
    return order_text(&table.arena, table.rules->verbs, table.settings, order);
}

typedef struct {
    Log log;
    int tacks, reefs, last_tack;
} Watch;

static void keep_watch(Log *log, const Event *event)
{
    Watch *watch = (Watch *)log;
    watch->reefs += event->rule == RULE_REEF || event->rule == RULE_AGROUND;
    if (event->rule != RULE_SAIL)
        return;
    int tack = point_turn(table.state->wind, ((const Voyage *)event->detail)->heading);
    watch->tacks += abs(tack) < ROSE / 4 && tack * watch->last_tack < 0;
    watch->last_tack = abs(tack) < ROSE / 4 ? tack : 0;
}

/* Plays the side against one that lies head to wind and does nothing, until it attacks. */
static bool hunts(int side, uint64_t seed, Watch *watch)
{
    Dice dice = dice_seeded(random_stream(seed, 0));
    for (int decider = table_pending(); decider != DECIDER_OVER;) {
        Order order = decider == side ? table.rules->drill(table.settings, table.state, &dice.random, NULL)
                      : decider >= 0  ? (Order){DONE}
                                      : NO_ORDER;
        if (order.verb >= FIRE && order.verb <= GRAPPLE)
            return true;
        decider = table.rules->apply(table.settings, table.state, order, &dice, &watch->log);
    }
    return false;
}

TEST(it_tacks_to_reach_an_enemy_dead_to_windward)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        roadstead("wind_shift=0", "turns=30");
        change(E2, "fate=sunk");
        change(S2, "fate=sunk");
        put(E1, "100,130", "n");
        put(S1, "100,80", "n");
        Watch watch = {{keep_watch}};
        check(hunts(0, seed, &watch), "seed %d: it never gets there", (int)seed);
        check(watch.tacks >= 1, "seed %d: it never tacks", (int)seed);
    }
    const char *reason;
    roadstead(AS_WRITTEN);
    put(E1, "110,120", "ne");
    put(S1, "100,80", "n");
    give_actions(2);
    assert_string_equal(advice(&reason), "port E1 4");
    assert_string_equal(reason, "to beat to windward after S1");
}

TEST(either_side_seeks_out_an_enemy_who_lies_still_in_any_corner)
{
    static const char *const corners[] = {"3,3", "45,3", "3,33", "45,33"};
    for (int game = 0; game < 80; game++) {
        int side = game % 2, first = roster_id(other_side(side), 0);
        table_open(game / 2 % 2 ? "the-reef" : "open-sea", "wind_shift=0");
        change(first + 1, "fate=sunk");
        change(first + 2, "fate=sunk");
        put(first, corners[game / 4 % 4], "n");
        check(hunts(side, (uint64_t)game, &(Watch){{keep_watch}}), "game %d: no attack by turn %d", game,
              table.state->turn);
    }
}

TEST(it_keeps_off_a_reef_and_on_the_table)
{
    const char *reason;
    roadstead(AS_WRITTEN);
    put(E1, "30,100", "e");
    put(S1, "70,100", "n");
    give_actions(2);
    table_step(advice(&reason), "");
    assert_string_equal(reason, "to keep off Teeth");
    roadstead(AS_WRITTEN);
    put(E2, "4,100", "w");
    assert_string_equal(advice(&reason), "activate E2 with 3");
    table_step("activate E2 3", "activation: 2 4 5");
    table_step(advice(&reason), "");
    assert_string_equal(reason, "to keep on the table");
    assert_true(is_afloat(ship(E2)));
}

TEST(it_brings_a_broadside_to_bear_and_waits_for_a_rake)
{
    const char *reason;
    roadstead(AS_WRITTEN);
    put(E1, "100,100", "s");
    put(S1, "100,116", "e");
    give_actions(3);
    table_step(advice(&reason), "");
    assert_string_equal(reason, "to bring a broadside to bear on S1");
    assert_contains(advice(&reason), "E1 at S1");
    roadstead(AS_WRITTEN);
    put(E1, "95,107", "e");
    put(S1, "100,100", "n");
    give_actions(1);
    assert_string_equal(advice(&reason), "sail E1");
    table_step("sail E1", "");
    assert_string_equal(advice(&reason), "fire E1 at S1");
    assert_string_equal(reason, "it can rake the stern of S1");
}

TEST(it_boards_when_that_favours_it_and_cuts_loose_when_it_does_not)
{
    const char *reason;
    roadstead(AS_WRITTEN);
    put(E1, "100,100", "n");
    put(S1, "103,100", "n");
    give_actions(2);
    assert_contains(advice(&reason), "E1 at S1");
    table_edit("side=spanish", "active=S1");
    assert_string_equal(advice(&reason), "grapple S1 E1");
    table_step("grapple S1 E1", "grapple: 6");
    assert_string_equal(advice(&reason), "board S1 E1");
    table_edit("side=english", "active=E1");
    assert_string_equal(advice(&reason), "cut E1");
}

/* The share of ships lost off the table, in percent, by the rule set's own measure; and the reefs run on. */
static double lost_off_table(const char *scenario, Player player, int *reefs)
{
    int measure = 0, lost = 0, ships = 0;
    table_open(scenario);
    while (strcmp(table.rules->measures[measure].name, "off_table") != 0)
        measure++;
    Watch watch = {{keep_watch}};
    for (uint64_t seed = 0; seed < 100; seed++) {
        Reading readings[MOST_MEASURES];
        table.state = rule_set_opening(table.rules, table.settings, &table.arena);
        assert_true(play_out(&(Play){table.rules, table.settings, table.state}, BOTH_PLAYERS(player), streams_of(seed),
                             &watch.log));
        table.rules->outcome(table.settings, table.state, readings);
        lost += readings[measure].total;
        ships += readings[measure].count;
    }
    *reefs = watch.reefs;
    return 100.0 * lost / ships;
}

TEST(it_loses_under_5_percent_of_its_ships_off_the_table_where_random_orders_lose_many)
{
    for (int reef = 0; reef <= 1; reef++) {
        const char *scenario = reef ? "the-reef" : "open-sea";
        int careful, careless;
        double drill = lost_off_table(scenario, PLAYER_DRILL, &careful);
        double random = lost_off_table(scenario, PLAYER_RANDOM, &careless);
        check(drill < 5 && random > 30, "%s: drill loses %.1f%%, and random %.1f%%", scenario, drill, random);
        check(!reef || 5 * careful < careless, "drill runs on %d reefs, and random on %d", careful, careless);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_tacks_to_reach_an_enemy_dead_to_windward),
        cmocka_unit_test(either_side_seeks_out_an_enemy_who_lies_still_in_any_corner),
        cmocka_unit_test(it_keeps_off_a_reef_and_on_the_table),
        cmocka_unit_test(it_brings_a_broadside_to_bear_and_waits_for_a_rake),
        cmocka_unit_test(it_boards_when_that_favours_it_and_cuts_loose_when_it_does_not),
        cmocka_unit_test(it_loses_under_5_percent_of_its_ships_off_the_table_where_random_orders_lose_many),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
