/* Fighting it with figures: the armies, the ground, the result, and how near the odds come to the quick table's. */
#include "players/battle.h"
#include "players/odds.h"
#include "scenario/staging.h"
#include "support/table.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { ENGLISH, FRENCH, BATTLES = 300 };

static Battle meet(const char *hex, int week, int divisions, int attacker, const char *across)
{
    Arena *arena = &table.arena;
    table_edit(arena_format(arena, "day=%d", 7 * week - 3), arena_format(arena, "english.hex=%s", hex),
               arena_format(arena, "french=[{hex: %s, divisions: %d}]", hex, divisions),
               attacker == ENGLISH ? "attacker=english" : "attacker=french", arena_format(arena, "across=%s", across));
    Battle battle;
    table.rules->campaign->battle(table.settings, table.state, arena, &battle);
    return battle;
}

static const char *ground_of(const Battle *battle)
{
    BattleRules by = table.rules->campaign->rules(table.settings);
    Text text = text_new(&table.arena);
    for (int i = 0; i < battle->features.count; i++)
        text_format(&text, "%d %s, ", battle->features.at[i].count,
                    by.rules->staging->ground_kind(by.settings, battle->features.at[i].ground)->text);
    text_format(&text, "%d crossings", battle->crossings);
    return text.data;
}

TEST(the_ground_comes_from_the_hex_and_the_hexside_crossed)
{
    table_open("agincourt");
    Battle open = meet("1505", 1, 1, ENGLISH, "none"), hills = meet("1104", 1, 1, FRENCH, "none"),
           town = meet("Corbie", 1, 1, FRENCH, "Somme");
    assert_string_equal(ground_of(&open), "2 woods, 2 rough, 0 crossings");
    assert_string_equal(ground_of(&hills), "3 hill, 1 woods, 1 rough, 0 crossings");
    assert_string_equal(ground_of(&town), "2 woods, 2 rough, 1 town, 3 crossings");
    assert_int_equal(open.defender, FRENCH);
    assert_int_equal(hills.defender, ENGLISH);
}

TEST(the_armies_follow_the_week_and_the_divisions)
{
    table_open("agincourt", "english_units=[9, 2]", "french_units=[1, 5]", "french_troops=[archers, crossbows]");
    Battle early = meet("1505", 1, 1, ENGLISH, "none"), late = meet("1505", 4, 6, ENGLISH, "none");
    assert_int_equal(early.forces[ENGLISH].troops.count, 9);
    assert_int_equal(early.forces[FRENCH].troops.count, 1);
    assert_int_equal(late.forces[ENGLISH].troops.count, 2);
    assert_int_equal(late.forces[FRENCH].troops.count, 5);
    assert_int_equal(battle_units_of(&late.forces[FRENCH], early.forces[FRENCH].troops.at[0].type), 3);
}

TEST(a_report_becomes_a_result)
{
    static const struct {
        BattleReport report;
        int result;
    } rows[] = {
        {{ENGLISH, true, {4, 4}}, 3},  {{ENGLISH, false, {1, 4}}, 2}, {{ENGLISH, false, {2, 1}}, 1},
        {{NO_SIDE, false, {0, 4}}, 0}, {{FRENCH, false, {1, 2}}, -1}, {{FRENCH, false, {5, 0}}, -2},
        {{FRENCH, true, {5, 0}}, -3},
    };
    table_open("agincourt");
    meet("1505", 1, 1, ENGLISH, "none");
    for (int i = 0; i < COUNT_OF(rows); i++) {
        Order order = table.rules->campaign->result(table.settings, table.state, &(Battle){0}, &rows[i].report);
        assert_string_equal(order_text(&table.arena, table.rules->verbs, table.settings, order),
                            arena_format(&table.arena, "result %d", rows[i].result));
    }
}

static double share_won(const Battle *battle, int battles)
{
    BattleRules by = battle_rules_of(table.rules, table.settings);
    int wins = 0;
    for (int i = 0; i < battles; i++) {
        Arena arena = {0};
        const Scenario *staged = scenario_stage(by.scenario, battle, &arena);
        wins += battle_fight_unseen(play_new(staged, rule_set_opening(by.rules, staged->settings, &arena), NULL),
                                    streams_of((uint64_t)i), NULL)
                    .winner == ENGLISH;
        arena_free(&arena);
    }
    return (double)wins / battles;
}

/* With BATTLES=N in the environment, this prints the figures of docs/rules/agincourt.md. */
TEST(screen_battles_come_within_ten_points_of_the_quick_table)
{
    static const int cases[][2] = {{1, 1}, {2, 3}, {3, 6}};
    const char *wanted = getenv("BATTLES");
    int battles = wanted ? (int)strtol(wanted, NULL, 10) : BATTLES;
    table_open("agincourt");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        double won[SIDES];
        for (int attacker = 0; attacker < SIDES; attacker++) {
            Battle battle = meet("1505", cases[i][0], cases[i][1], attacker, "none");
            won[attacker] = share_won(&battle, battles);
        }
        Order quick;
        assert_true(battle_own_quick(table.rules, table.settings, table.state, &quick));
        double expected = odds_of_order(&table.arena, &(Play){table.rules, table.settings, table.state}, quick).success;
        printf("Week %d against %d: quick %.1f%%, attacking %.1f%%, defending %.1f%%\n", cases[i][0], cases[i][1],
               100 * expected, 100 * won[ENGLISH], 100 * won[FRENCH]);
        assert_true(fabs((won[ENGLISH] + won[FRENCH]) / 2 - expected) <= 0.1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ground_comes_from_the_hex_and_the_hexside_crossed),
        cmocka_unit_test(the_armies_follow_the_week_and_the_divisions),
        cmocka_unit_test(a_report_becomes_a_result),
        cmocka_unit_test(screen_battles_come_within_ten_points_of_the_quick_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
