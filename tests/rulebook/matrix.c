/* Every way of activation with every way of fighting, on every board, under the conformance suite's checks. */
#include "players/battle.h"
#include "rulebook/book.h"
#include "scenario/staging.h"
#include "support/conform.h"
#include "support/pieces.h"

enum { RANDOM_SEED = 0, DRILL_SEED = 3, SEED_KINDS = 4, LONGEST_GAME = 600, CLOSE_LOOK = 11 };

static const char *const boards[] = {"cells: squares", "diagonals: yes", "cells: hexes, zones_of_control: yes"};

static const char *const activations[] = {
    "activation: every unit, first: {dice: d6}",
    "activation: {by: a throw to obey, dice: 2d6, need: 5, failure: ends the turn}",
    "activation: {by: command points, dice: d3 + 1, groups: yes}",
    "activation: {by: a deck, cards: {Foot: {that: unit is foot}, Any: {units: 2}, Dusk: {ends_turn: yes}}}",
    "activation: {by: a hand, hand: 2, cards: {Centre: {that: unit.section is centre, copies: 3}, Any: {copies: 2}}}",
    ("activation: {by: a pool of dice, dice: d6, how_many: 4, buys: {moves: {on: odd, orders: [move], again: yes},"
     " blows: {on: even, orders: [fight]}}}"),
    "activation: units in turn, first: {dice: d6}",
    "activation: a bag",
};

static const char *const fights[] = {
    "{dice: d3, modifiers: [{add: type.skill}, {if: target.ground.cover, divide: 2}], harms: target}",
    "{dice: d6, need: 3, modifiers: {if: unit is shaken, subtract: 1}, pass: {do: give way, piece: target}}",
    "{dice: d6, how_many: unit.figures, need: 4, harms: target, save: {need: 5}}",
    ("{dice: d6, how_many: 2, keep: highest, table: [{on: 3-4, mark: shaken, piece: target}, {on: 5+, lose: 2, piece: "
     "target}]}"),
    ("{dice: d6, against: {modifiers: {add: target.skill}}, win: [{do: give way, piece: target}, follow_up], lose: "
     "{lose: 1}}"),
    ("[{dice: battle, how_many: 3, count_faces: {hits: face is hit, flags: face is flag}, harms: target},"
     " {retreat: flags, piece: target, picked_by: owner, if_trapped: {lose: shortfall, piece: target}}]"),
};

static int positions;

/* A close look is slow, so it is taken at some positions only. They differ from one game to the next. */
static void check_position(const Pause *pause)
{
    check_sound(pause);
    if (positions++ % CLOSE_LOOK != 0)
        return;
    check_scene(pause);
    check_reload(pause);
    check_pieces(pause);
    if (pause->decider >= 0)
        check_listed_orders(pause);
}

/* Neither drill nor chance is sure to come to blows in so short a game. */
static int fight_at_every_chance(const Setup *setup)
{
    Dice dice = dice_seeded(random_stream(setup->seed, 0));
    Pause pause = {setup->name, table.rules, table.settings, table.state, table_pending(), .arena = &table.arena};
    int fights_ordered = 0;
    for (; pause.decider != DECIDER_OVER; pause.step++) {
        Order orders[MOST_ORDERS];
        int count = pause.decider < 0 ? 0 : table.rules->list_orders(table.settings, table.state, orders), first = 0;
        while (first < count && strcmp(table.rules->verbs[orders[first].verb].name, "fight") != 0)
            first++;
        fights_ordered += first < count;
        pause.order = count > 0 ? orders[lesser(first, count - 1)] : NO_ORDER;
        pause.random = dice.random;
        check_position(&pause);
        pause.decider = table.rules->apply(table.settings, table.state, pause.order, &dice, NULL);
    }
    return fights_ordered;
}

static void fight_for_a_campaign(const Setup *setup)
{
    enum { FOOT, HORSE, WOODS = 2 };
    Battle battle = {.features = {1, {{WOODS, 2, 2}}}, .forces = {{.troops = {2, {{FOOT}, {HORSE}}}}, {.troops = {1}}}};
    const Scenario *staged = scenario_stage(&table.scenario, &battle, &table.arena);
    BattleRules by = {staged->rules, staged->settings, staged};
    State *state = rule_set_opening(by.rules, by.settings, &table.arena);
    BattleReport report = battle_fight_unseen(play_new(by.scenario, state, NULL), streams_of(setup->seed), NULL);
    Pause end = {text_of("%s, staged", setup->name), by.rules, by.settings, state, DECIDER_OVER, .arena = &table.arena};
    check_sound(&end);
    check_scene(&end);
    assert_in_range(report.winner + 1, 0, SIDES);
}

static void play_mixture(int board, const char *activation, const char *fight, uint64_t seed)
{
    const char *cell = strstr(boards[board], "hexes") ? "hex" : "square";
    open_book(text_of("board: {%s, facing: yes}\nturn: {%s}\nmarkers: {shaken: {lasts: 1}}\n"
                      "dice: {battle: [hit, hit, flag, miss]}\n"
                      "orders: {move: {moves: type.move}, fight: {at: an enemy, range: 2, steps: %s}}\n"
                      "procedures: {give way: {choose: {run: {retreat: 1}, stand: {lose: 1}}}}",
                      boards[board], activation, fight),
              "turns=3", WOODS_MAP, "objectives={Mill: 0504}",
              text_of("armies={Reds: {units: {A: {type: foot, %s: 0606}, B: {type: horse, %s: 0706}, everything else: "
                      "remove}}, Blues: {units: {C: {type: foot, %s: 0604}, D: {type: horse, %s: 0703}, everything "
                      "else: remove}}}",
                      cell, cell, cell, cell));
    Setup setup = {&table.scenario, text_of("%s; %s; %s", boards[board], activation, fight), true, seed};
    check_sheet(&setup);
    check(walk_game(&setup, SEED_KINDS * seed + DRILL_SEED, 1, LONGEST_GAME, check_position) &&
              walk_game(&setup, SEED_KINDS * seed + RANDOM_SEED, 1, LONGEST_GAME, check_position),
          "%s does not end.", setup.name);
    play_meddling(&setup, walk_share(6));
    check(fight_at_every_chance(&setup) > 0, "Nobody fights in %s", setup.name);
    fight_for_a_campaign(&setup);
}

TEST(every_way_of_activation_goes_with_every_way_of_fighting_on_every_board)
{
    uint64_t seed = 0;
    for (int activation = 0; activation < COUNT_OF(activations); activation++)
        for (int fight = 0; fight < COUNT_OF(fights); fight++)
            for (int board = 0; board < COUNT_OF(boards); board++)
                play_mixture(board, activations[activation], fights[fight], seed++);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_of_activation_goes_with_every_way_of_fighting_on_every_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
