#include "players/learn.h"

#include "base/embedded.h"
#include "players/player.h"
#include "players/weights.h"
#include "rules/registry.h"
#include "support/table.h"

extern const Embedded built_in_weights[];

/* The games that a side wins by the values, against drill. With no valuer it plays by drill too. */
static int wins(const Valuer *valuer, int side, int games)
{
    const RuleSet *rules = table.rules;
    int won = 0;
    for (int game = 0; game < games; game++) {
        State *state = rule_set_opening(rules, table.settings, &table.arena);
        Streams streams = streams_of((uint64_t)game);
        Dice dice = dice_seeded(streams.dice);
        for (int decider = rules->pending(table.settings, state); decider != DECIDER_OVER;) {
            Order order = valuer && decider == side
                              ? values_choose(valuer, table.settings, state, &streams.players[side], NULL)
                              : player_next_order(&(Play){rules, table.settings, (State *)state}, decider,
                                                  BOTH_PLAYERS(PLAYER_DRILL), &streams, NULL);
            decider = rules->apply(table.settings, state, order, &dice, NULL);
        }
        won += rules->outcome(table.settings, state, (Reading[MOST_MEASURES]){{0}}).winner == side;
    }
    return won;
}

static Valuer learned(const RuleSet *rules, int games, uint64_t seed)
{
    return learn(&(Course){rules, &table.settings, 1, games, seed}, &table.arena);
}

static const char *written(const Valuer *valuer)
{
    Text text = text_new(&table.arena);
    weights_write(&text, valuer->rules->search.feature_runs, &valuer->net);
    return text.data;
}

TEST(every_rule_set_with_features_has_weights_that_fit_them)
{
    Arena arena = {0};
    for (const char *const *name = registry_names; *name; name++) {
        const RuleSet *rules = registry_find(*name);
        const Embedded *file = built_in_weights;
        while (file->name && strcmp(file->name, rules->name) != 0)
            file++;
        check(!file->name == !rules->search.features, "%s needs both features and weights, or neither.", rules->name);
        Net net;
        Error error;
        check(!file->name || weights_read(&arena, rules->search.feature_runs, file->data, &net, &error), "%s: %s",
              file->name, error.message);
        assert_true(!values_of(rules) == !file->name);
    }
    arena_free(&arena);
}

TEST(weights_read_back_unless_the_features_have_changed)
{
    Arena arena = {0};
    const FeatureRun runs[] = {{"near", 2}, {"far", 1}, {0}};
    Net net = net_new(&arena, 3, 1), read;
    Text text = text_new(&arena);
    text_add(&text, "# A comment\n");
    weights_write(&text, runs, &net);
    Error error;
    assert_true(weights_read(&arena, runs, text.data, &read, &error));
    for (int unit = 0; unit < NET_UNITS; unit++)
        assert_float_equal(read.rows[2].of[unit], net.rows[2].of[unit], 0.00051);

    assert_false(weights_read(&arena, (FeatureRun[]){{"near", 3}, {0}}, text.data, &read, &error));
    assert_contains(error.message, "\"far.0\" where near.2 should be");
    assert_false(weights_read(&arena, (FeatureRun[]){{"near", 2}, {0}}, text.data, &read, &error));
    assert_contains(error.message, "more features");
    text_cut(&text, text.length - 20);
    assert_false(weights_read(&arena, runs, text.data, &read, &error));
    assert_contains(error.message, "far.0 needs");
    arena_free(&arena);
}

TEST(one_seed_gives_the_same_weights)
{
    table_open("agincourt");
    Valuer first = learned(table.rules, 40, 1), again = learned(table.rules, 40, 1),
           other = learned(table.rules, 40, 2);
    assert_string_equal(written(&first), written(&again));
    assert_string_not_equal(written(&first), written(&other));
}

/* Pig has no features of its own, so these are read from outside: the two scores, the stake and whose turn it is. */
enum { MARKS = 7, MARK_STEP = 5 };

static void pig_features(const Settings *settings, const State *state, FeatureList *list)
{
    (void)settings;
    int values[4];
    for (int i = 0; i < COUNT_OF(values); i++) {
        const Field *field = &table.rules->state_fields[i];
        values[i] = field_get(field, (const char *)state + field->offset);
    }
    int turn = values[3];
    const int readings[] = {values[0], values[1], values[turn] + values[2]};
    for (int i = 0; i < COUNT_OF(readings); i++)
        features_add_scale(list, (3 * turn + i) * MARKS, MARKS, MARK_STEP, readings[i]);
}

TEST(learning_from_nothing_outdoes_a_poor_drill_from_either_seat)
{
    table_open("pig", "goal=30", "hold_at=4");
    RuleSet rules = *table.rules;
    rules.search.features = pig_features;
    rules.search.feature_runs = (const FeatureRun[]){{"scores", 6 * MARKS}, {0}};
    Valuer valuer = learned(&rules, 4000, 1);
    for (int side = 0; side < SIDES; side++)
        assert_in_range(wins(&valuer, side, 400), wins(NULL, side, 400) + 60, 400);
}

TEST(looking_ahead_averages_over_the_dice)
{
    /* In week 3 a march needs 3 or more, and this one ends the game. */
    table_open("agincourt");
    table_edit("day=15", "english.hex=1002");
    const Valuer *valuer = values_of(table.rules);
    Order orders[2];
    double chances[2];
    assert_true(order_read(table.rules->verbs, table.settings, "hold", &orders[0], NULL));
    assert_true(order_read(table.rules->verbs, table.settings, "march 1102", &orders[1], NULL));
    values_after(valuer, table.settings, table.state, orders, 2, chances);
    assert_float_equal(chances[1], (4 + 2 * chances[0]) / 6, 1e-6);
    assert_true(order_equal(values_choose(valuer, table.settings, table.state, &(Random){1}, NULL), orders[1]));
}

static void check_lead_over_drill(int games, int lead)
{
    int by_values = wins(values_of(table.rules), 0, games), by_drill = wins(NULL, 0, games);
    check(by_values >= by_drill + lead, "The values win %d games, and drill %d.", by_values, by_drill);
}

TEST(the_built_in_weights_beat_drill_on_the_road_to_calais)
{
    table_open("agincourt");
    check_lead_over_drill(500, 50);
}

/* None of these is in the course that they were learned from. */
TEST(they_beat_it_under_other_rules_and_on_another_map)
{
    table_open("agincourt", "goal=Saint-Omer", "days=30");
    check_lead_over_drill(1000, 20);
    table_open("agincourt", "blocked_rivers=[Authie]", "action_table=[[E, D, C], [D, C, C], [C, B, A], [A, A, A]]");
    check_lead_over_drill(1000, 20);
    table_open(TEST_DATA "/wide-march.yaml");
    check_lead_over_drill(1000, 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rule_set_with_features_has_weights_that_fit_them),
        cmocka_unit_test(weights_read_back_unless_the_features_have_changed),
        cmocka_unit_test(one_seed_gives_the_same_weights),
        cmocka_unit_test(learning_from_nothing_outdoes_a_poor_drill_from_either_seat),
        cmocka_unit_test(looking_ahead_averages_over_the_dice),
        cmocka_unit_test(the_built_in_weights_beat_drill_on_the_road_to_calais),
        cmocka_unit_test(they_beat_it_under_other_rules_and_on_another_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
