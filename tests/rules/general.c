/* The general, on an open plain. Red has the south edge, and the general; Blue stands still. */
#include "players/player.h"
#include "support/table.h"

enum { RED, BLUE };
enum { MIDDLE = 8, RED_ROW = 14, BLUE_WEST = 5, BLUE_EAST = 11, SEEDS = 5 };

#define HARD_TO_BEAT "types.infantry.hits=60"
#define ROW "'.................'"
#define FOUR_ROWS ROW ", " ROW ", " ROW ", " ROW

static const char plain[] = "format: 1\n"
                            "rules: gunpowder\n"
                            "settings:\n"
                            "  map: [" FOUR_ROWS ", " FOUR_ROWS ", " FOUR_ROWS ", " FOUR_ROWS "]\n"
                            "  turns: 30\n"
                            "  defender: Blue\n"
                            "  edge: north\n"
                            "  armies:\n"
                            "    Red:\n"
                            "      units:\n"
                            "        A: {type: cavalry, square: 0515}\n"
                            "        B: {type: infantry, square: 0615}\n"
                            "        C: {type: infantry, square: 0715}\n"
                            "        D: {type: infantry, square: 0815}\n"
                            "        E: {type: infantry, square: 0915}\n"
                            "        F: {type: infantry, square: 1015}\n"
                            "        G: {type: infantry, square: 1115}\n"
                            "        H: {type: infantry, square: 1215}\n"
                            "        I: {type: cavalry, square: 1315}\n"
                            "    Blue:\n"
                            "      units:\n"
                            "        A: {type: infantry, square: 0603}\n"
                            "        B: {type: infantry, square: 0703}\n"
                            "        C: {type: infantry, square: 0803}\n"
                            "        D: {type: infantry, square: 0903}\n"
                            "        E: {type: infantry, square: 1003}\n"
                            "        F: {type: infantry, square: 1103}\n"
                            "        G: {type: infantry, square: 1203}\n";

static Streams streams;
static Players players;

#define open_plain(seed, ...) open_with(seed, (const char *const[]){__VA_ARGS__, NULL})

static void open_with(uint64_t seed, const char *const *changes)
{
    table_open_text(plain, changes);
    streams = streams_of(seed);
    players = (Players){{PLAYER_DRILL}};
}

static int turn(void)
{
    return table.rules->turn(table.settings, table.state);
}

static Order order_called(const char *text)
{
    Order order;
    Error error;
    check(order_read(table.rules->verbs, table.settings, text, &order, &error), "%s", error.message);
    return order;
}

static void play_to_end_of(int last_turn)
{
    Play play = {table.rules, table.settings, table.state};
    for (int decider = table_pending(); decider != DECIDER_OVER && turn() <= last_turn;) {
        Order order =
            decider == BLUE ? order_called("end") : player_next_order(&play, decider, &players, &streams, NULL);
        Dice dice = dice_seeded(streams.dice);
        decider = play_order(&play, order, &dice, NULL);
        streams.dice = dice.random;
    }
}

static GeneralTold told(void)
{
    GeneralTold general;
    assert_true(table.rules->general->tell(table.settings, table.state, RED, &table.arena, &general));
    return general;
}

static WingTold wing(const char *name)
{
    GeneralTold general = told();
    EACH (const WingTold, each, general.plans.at[general.plans.count - 1].wings)
        if (strcmp(each->name, name) == 0)
            return *each;
    test_fail(__FILE__, __LINE__, "There is no wing called %s.", name);
}

/* The columns and rows that some units are spread over. */
typedef struct {
    int west, east, north, south;
} Spread;

/* Null is for the whole of Red's army. */
static Spread spread_of(const char *name)
{
    Spread spread = {INT8_MAX, 0, INT8_MAX, 0};
    WingTold members = name ? wing(name) : (WingTold){0};
    Scene scene = rule_set_scene(table.rules, table.settings, table.state, &table.arena);
    EACH (const ScenePiece, piece, scene.pieces) {
        bool belongs = !name && piece->side == RED;
        EACH (const int, number, members.pieces)
            belongs |= *number == piece->number;
        if (!belongs || !piece->spot)
            continue;
        int column = cell_column((Cell)spot_position(piece->spot)), row = cell_row((Cell)spot_position(piece->spot));
        spread = (Spread){lesser(spread.west, column), greater(spread.east, column), lesser(spread.north, row),
                          greater(spread.south, row)};
    }
    return spread;
}

static int turn_loosed(const char *name)
{
    for (play_to_end_of(1); !wing(name).loosed && table_pending() != DECIDER_OVER;)
        play_to_end_of(turn());
    return wing(name).loosed;
}

static void lose_units(int count)
{
    for (int i = 0; i < count; i++)
        table_edit("units.2=remove");
}

/* Wings */

TEST(a_hook_goes_all_the_way_round_its_own_flank_with_the_fastest_troops)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        open_plain(seed, "armies.Red.plan=left hook");
        play_to_end_of(6);
        assert_true(spread_of("the hook").west < BLUE_WEST &&
                    spread_of("the hook").east < spread_of("the centre").west);
        assert_int_equal(wing("the hook").loosed, 0);
        assert_int_equal(wing("the hook").pieces.at[0], 1);
        assert_int_equal(wing("the hook").pieces.count + wing("the centre").pieces.count, 9);
        open_plain(seed, "armies.Red.plan=right hook");
        play_to_end_of(6);
        assert_true(spread_of("the hook").east > BLUE_EAST &&
                    spread_of("the hook").west > spread_of("the centre").east);
    }
}

TEST(horse_that_could_gain_two_squares_a_turn_on_the_foot_keep_to_the_line)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        open_plain(seed, "armies.Red.plan=frontal assault", "types.cavalry.move=4");
        for (int i = 1; i <= 4; i++) {
            play_to_end_of(i);
            assert_in_range(spread_of("the line").south - spread_of("the line").north, 0, 3);
        }
        assert_true(spread_of("the line").south <= RED_ROW - 3);
    }
}

TEST(wings_that_wait_for_each_other_go_in_together)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        open_plain(seed, "armies.Red.plan=both flanks");
        int left = turn_loosed("the left wing");
        assert_true(left > 5);
        assert_in_range(turn_loosed("the right wing"), left - 1, left + 1); /* one that meets the enemy does not wait */
    }
}

TEST(a_feint_sets_off_before_the_main_body)
{
    open_plain(1, "armies.Red.plan=feint on the left");
    play_to_end_of(1);
    assert_true(spread_of("the feint").north < RED_ROW);
    assert_int_equal(spread_of("the main body").north, RED_ROW);
    play_to_end_of(4);
    assert_true(spread_of("the feint").east < MIDDLE && spread_of("the main body").east > MIDDLE + 2);
}

TEST(the_reserve_keeps_behind_until_his_signal_and_a_rash_general_gives_it_sooner)
{
    for (int seed = 1; seed <= SEEDS; seed++) {
        open_plain(seed, "armies.Red.plan=frontal assault", "armies.Red.character=rash", HARD_TO_BEAT);
        int rash = turn_loosed("the reserve");
        open_plain(seed, "armies.Red.plan=frontal assault", "armies.Red.character=cautious", HARD_TO_BEAT);
        play_to_end_of(rash);
        assert_int_equal(wing("the reserve").loosed, 0);
        assert_true(spread_of("the reserve").north > spread_of("the line").north);
        assert_in_range(turn_loosed("the reserve"), rash + 2, rash + 4);
    }
}

TEST(a_refused_flank_is_drawn_back)
{
    open_plain(1, "defender=Red", "edge=south", "armies.Red.plan=refused left");
    play_to_end_of(3);
    assert_true(spread_of("the left wing").north > spread_of("the right wing").south);
    assert_true(spread_of("the left wing").west < spread_of("the right wing").west);
}

TEST(the_plan_deploys_the_army)
{
    for (int right = false; right <= true; right++) {
        open_plain(1, right ? "armies.Red.plan=right hook" : "armies.Red.plan=left hook",
                   "armies.Red.units={everything else: remove, W: {type: infantry}, X: {type: infantry}, Y: {type: "
                   "cavalry}, Z: {type: cavalry}}");
        play_to_end_of(1);
        assert_true(right ? spread_of("the hook").west > MIDDLE + 2 : spread_of("the hook").east < MIDDLE - 2);
    }
}

/* Choosing, and changing his mind */

static int risks_taken(const char *character)
{
    int daring = 0;
    for (int seed = 1; seed <= 60; seed++) {
        open_plain(seed, character);
        play_to_end_of(1);
        PlanTold plan = told().plans.at[0];
        assert_true(plan.attack);
        daring += strstr(plan.name, "feint") || strstr(plan.name, "both");
    }
    return daring;
}

TEST(his_character_weights_his_plans)
{
    assert_true(2 * risks_taken("armies.Red.character=cautious") < risks_taken("armies.Red.character=rash"));
}

TEST(a_plan_is_not_diced_without_the_units_or_the_odds_for_it)
{
    for (int seed = 1; seed <= 20; seed++) {
        open_plain(seed, "plans={everything else: remove, many: {least_units: 10, wings: {all: {}}}, "
                         "strong: {least_odds: 200%, wings: {all: {}}}, weak: {most_odds: 100%, wings: {all: {}}}, "
                         "waiting: {for: defence, wings: {all: {}}}, mine: {wings: {all: {}}}}");
        play_to_end_of(1);
        assert_string_equal(told().plans.at[0].name, "mine");
    }
}

TEST(he_gives_up_a_plan_that_is_costing_him_dear)
{
    open_plain(1, "armies.Red.plan=left hook", "armies.Red.character=rash");
    play_to_end_of(3);
    lose_units(2);
    play_to_end_of(4);
    assert_int_equal(told().plans.count, 1);
    lose_units(2);
    play_to_end_of(5);
    assert_int_equal(told().plans.count, 2);
    assert_string_not_equal(told().plans.at[1].name, "left hook");
    assert_string_equal(told().plans.at[1].why, "it was costing him too dear");
}

TEST(a_defender_who_cannot_win_by_waiting_goes_out_to_an_enemy_who_hangs_back)
{
    open_plain(1, "armies.Red.plan=defence in depth", "armies.Red.units={A: remove, I: remove}");
    play_to_end_of(3);
    assert_int_equal(told().plans.count, 1);
    play_to_end_of(5);
    assert_true(told().plans.count == 2 && told().plans.at[1].attack);
    assert_string_equal(told().plans.at[1].why, "the enemy would not come to him");
}

TEST(a_defender_who_has_beaten_off_an_attack_goes_over_to_it_himself)
{
    open_plain(1, "armies.Red.plan=defence in depth", "armies.Red.units={A: remove, H: remove, I: remove}");
    play_to_end_of(1);
    for (int unit = 7; unit <= 13; unit++)
        table_edit(arena_format(&table.arena, "units.%d.square=%02d06", unit, unit - 1));
    table_edit("units.13=remove");
    play_to_end_of(4);
    assert_int_equal(told().plans.count, 1);
    play_to_end_of(6);
    assert_true(told().plans.count == 2 && told().plans.at[1].attack);
    assert_string_equal(told().plans.at[1].why, "the enemy's attack had come to nothing");
}

TEST(a_cautious_general_breaks_off_where_a_rash_one_fights_on)
{
    for (int rash = false; rash <= true; rash++) {
        open_plain(1, "armies.Red.plan=frontal assault",
                   rash ? "armies.Red.character=rash" : "armies.Red.character=cautious");
        play_to_end_of(3);
        lose_units(4);
        int front = spread_of(NULL).north;
        play_to_end_of(5);
        assert_int_equal(told().broke_off, rash ? 0 : 4);
        assert_int_equal(spread_of(NULL).north > front, !rash);
    }
}

/* The other opponents */

TEST(the_easy_and_the_strong_opponents_follow_the_plan_too)
{
    for (Player player = PLAYER_NOVICE; player <= PLAYER_SEARCH; player += PLAYER_SEARCH - PLAYER_NOVICE) {
        open_plain(1, "armies.Red.plan=right hook");
        players = (Players){{player}, {.playouts = 32}};
        play_to_end_of(6);
        assert_true(spread_of("the hook").west > MIDDLE && spread_of("the centre").east <= MIDDLE + 1);
    }
}

TEST(search_is_not_allowed_to_send_a_unit_away_from_its_station)
{
    open_plain(1, "armies.Red.plan=left hook");
    Dice dice = dice_seeded(streams.dice);
    while (table_pending() != RED)
        table.rules->apply(table.settings, table.state, NO_ORDER, &dice, NULL);
    rule_set_think(table.rules, table.settings, table.state, RED, &streams.players[RED]);
    assert_true(table.rules->general->allows(table.settings, table.state, order_called("move r1 0414")));
    assert_false(table.rules->general->allows(table.settings, table.state, order_called("move r1 0714")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hook_goes_all_the_way_round_its_own_flank_with_the_fastest_troops),
        cmocka_unit_test(horse_that_could_gain_two_squares_a_turn_on_the_foot_keep_to_the_line),
        cmocka_unit_test(wings_that_wait_for_each_other_go_in_together),
        cmocka_unit_test(a_feint_sets_off_before_the_main_body),
        cmocka_unit_test(the_reserve_keeps_behind_until_his_signal_and_a_rash_general_gives_it_sooner),
        cmocka_unit_test(a_refused_flank_is_drawn_back),
        cmocka_unit_test(the_plan_deploys_the_army),
        cmocka_unit_test(his_character_weights_his_plans),
        cmocka_unit_test(a_plan_is_not_diced_without_the_units_or_the_odds_for_it),
        cmocka_unit_test(he_gives_up_a_plan_that_is_costing_him_dear),
        cmocka_unit_test(a_defender_who_cannot_win_by_waiting_goes_out_to_an_enemy_who_hangs_back),
        cmocka_unit_test(a_defender_who_has_beaten_off_an_attack_goes_over_to_it_himself),
        cmocka_unit_test(a_cautious_general_breaks_off_where_a_rash_one_fights_on),
        cmocka_unit_test(the_easy_and_the_strong_opponents_follow_the_plan_too),
        cmocka_unit_test(search_is_not_allowed_to_send_a_unit_away_from_its_station),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
