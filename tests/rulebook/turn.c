/* Who goes first, each way of activation, what happens as a turn opens and closes, and victory. */
#include "rulebook/book.h"

static void open_turn(const char *turn)
{
    open_book(text_of("turn: %s", turn));
    set_out("R1, foot, 0206", "R2, horse, 0606", "R3, guns, 1106", "B1, foot, 0603", "B2, horse, 0203");
}

static void open_activation(const char *activation)
{
    open_turn(text_of("{activation: %s}", activation));
}

TEST(the_attacker_goes_first_unless_the_defender_does)
{
    open_book("turn: {first: attacker}");
    assert_contains(step("", ""), "Turn 1: Reds");
    open_book("turn: {first: defender}");
    assert_contains(step("", ""), "Turn 1: Blues");
    pass_turn();
    assert_value("turn", "1");
    pass_turn();
    assert_value("turn", "2");
    assert_int_equal(table_pending(), BLUES);
}

TEST(the_initiative_is_thrown_for_each_turn_and_a_tie_goes_to_the_side_named)
{
    open_turn("{first: {dice: d6, ties: defender, modifiers: {if: side.attacking, add: 1}}}");
    assert_contains(step("", "initiative: 4; initiative: 3"), "It is a tie, so the Blues go first");
    assert_contains(step("", ""), "Turn 1: Blues");
    pass_turn();
    assert_int_equal(table_pending(), REDS);
    step("end", "");
    assert_contains(step("", "initiative: 4; initiative: 4"), "The Reds go first");
    assert_contains(step("", ""), "Turn 2: Reds");
}

TEST(a_unit_that_fails_to_obey_loses_its_order_but_need_not_throw_to_hold)
{
    open_activation("{by: a throw to obey, dice: 2d6, need: 7+, modifiers: [{add: type.skill},"
                    " {if: order is shoot, subtract: 5}]}");
    step("", "");
    step("move R1 0205", "obedience: 3 3");
    assert_at("R1", "0206");
    assert_refused("move R1 0205", "already had its order");
    step("shoot R2 B1", "obedience: 5 5");
    assert_figures("B1", 3);
    step("hold R3", "");
}

TEST(a_failure_to_obey_may_end_the_turn)
{
    open_activation("{by: a throw to obey, dice: d6, need: 3, failure: ends the turn}");
    step("", "");
    assert_contains(step("move R1 0205", "obedience: 2"), "ends the turn of the Reds");
    assert_contains(step("", ""), "Turn 1: Blues");
}

TEST(command_points_are_thrown_for_and_spent_and_the_turn_ends_when_none_can_be)
{
    open_activation("{by: command points, dice: d6, cost: [{if: unit is guns, is: 3}, {is: 1}]}");
    step("", "command points: 3");
    step("move R1 0205", "");
    assert_value("command_points", "2");
    assert_refused("move R3 1105", "costs 3 command points, and you have 2 left");
    step("move R2 0605", "");
    assert_contains(step("", "command points: 1"), "Turn 1: Blues");
    step("hold B1", "");
    assert_value("command_points", "1");
}

TEST(units_side_by_side_and_facing_alike_advance_for_the_price_of_one)
{
    open_book("board: {facing: yes}\nturn: {activation: {by: command points, dice: d6, groups: unit is not guns}}");
    set_out("R1, foot, 0406", "R2, horse, 0506", "R3, foot, 0606", "R4, guns, 0706", "R5, foot, 0806",
            "R6, foot, 0306, facing: west", "B1, foot, 0604");
    step("", "command points: 2");
    assert_contains(listed_orders(), "advance R1 1; advance R1 2; move");
    assert_refused("advance R5 1", "not in a group");
    assert_refused("advance R2 3", "not in a group");
    step("advance R2 2", "");
    assert_at("R1", "0404");
    assert_at("R2", "0504");
    assert_at("R3", "0606");
    assert_at("R6", "0306");
    assert_value("units.R2.facing", "north");
    assert_value("command_points", "1");
    assert_refused("hold R1", "already had its order");
}

#define DECK "by: a deck, cards: {Foot: {that: unit is not horse, units: 1}, All: {}, Dusk: {ends_turn: yes}}"

TEST(a_card_from_the_deck_calls_its_sides_units_until_one_ends_the_turn)
{
    open_activation("{" DECK "}");
    step("", "");
    step("", "");
    step("", "card: Reds Foot");
    assert_refused("hold R2", "does not call R2");
    step("move R1 0205", "");
    step("", "card: Blues All");
    assert_int_equal(table_pending(), BLUES);
    step("end", "");
    step("", "card: Reds All");
    assert_refused("hold R1", "already had its order");
    step("end", "");
    assert_value("deck", "[\"Dusk\",\"Blues Foot\"]");
    assert_contains(step("", "card: Dusk"), "The turn ends");
    assert_value("turn", "2");
    assert_value("units.R1.acted", "false");
}

TEST(a_deck_may_call_a_unit_again)
{
    open_activation("{again: yes, " DECK "}");
    step("", "");
    step("", "");
    step("", "card: Reds Foot");
    step("move R1 0205", "");
    step("", "card: Reds All");
    step("move R1 0204", "");
}

TEST(a_hand_is_filled_and_one_card_played_and_the_deck_is_remade_from_the_rest)
{
    open_activation("{by: a hand, hand: 2, cards: {Left: {that: unit.section is left, copies: 2},"
                    " Right: {that: unit.section is right}, Any: {units: 2}}}");
    step("", "card: Left; card: Any");
    assert_string_equal(listed_orders(), "play Left; play Any;");
    assert_refused("hold R1", "First play a card");
    assert_refused("play Right", "not in your hand");
    step("play Left", "");
    assert_refused("play Any", "already played");
    assert_refused("hold R3", "does not call R3");
    step("move R1 0205", "");
    step("", "card: Right; card: Left");
    assert_value("sides.2.hand", "[\"Right\",\"Left\"]");
    step("play Right", "");
    step("move B2 0202", "");
    step("", "card: Right");
    assert_value("deck", "[\"Left\"]");
}

TEST(each_die_of_a_pool_buys_what_its_face_allows)
{
    open_activation("{by: a pool of dice, dice: d6, how_many: side.units_left + 1, buys: {moves: {on: odd, orders: "
                    "[move], again: yes}, shots: {on: 4-6, orders: [shoot]}}}");
    assert_contains(step("", "orders: 1 2 5 6"), "2 for moves and 1 for shots");
    step("move R1 0205", "");
    step("move R1 0204", "");
    assert_refused("move R2 0605", "no die left");
    step("shoot R1 B2", "");
    assert_int_equal(table_pending(), DECIDER_NOBODY);
}

TEST(the_sides_order_a_unit_each_in_turn_and_passing_uses_one_up)
{
    static const char *const orders[] = {"hold R3", "end", "hold R1", "hold B2", "hold R2"};
    open_activation("units in turn");
    step("", "");
    step("", "");
    for (int i = 0; i < COUNT_OF(orders); i++) {
        step("", "");
        assert_int_equal(table_pending(), i % 2 ? BLUES : REDS);
        step(orders[i], "");
    }
    step("", "");
    assert_value("turn", "2");
}

TEST(a_token_from_the_bag_gives_its_side_one_order)
{
    open_activation("a bag");
    step("", "");
    step("", "");
    step("", "token: Blues");
    step("hold B2", "");
    step("", "token: Blues");
    assert_refused("hold B2", "already had its order");
    step("hold B1", "");
    assert_contains(step("", "token: Reds"), "A token for the Reds");
}

TEST(a_token_may_name_the_very_unit)
{
    open_activation("{by: a bag, tokens: units}");
    step("", "");
    step("", "");
    step("", "token: R2");
    assert_refused("hold R1", "It is R2 that has come out of the bag");
    step("end", "");
    assert_value("units.R2.acted", "true");
    assert_value("units.R1.acted", "false");
}

/* Opening and closing */

#define MELEE \
    "board: {facing: yes}\n" \
    "orders: {move: {moves: 1}, fight: {at: an enemy, arc: no, when: the turn closes, steps: {dice: d6, harms: " \
    "target}}}\n"

TEST(each_unit_that_can_fights_as_the_turn_closes_with_the_enemy_that_it_faces)
{
    open_book(MELEE "turn: {closes: {score: enemy.units_lost}}");
    deploy("R2, foot, 0305", "R1, foot, 0605", "R3, foot, 0805", "B1, foot, 0705", "B2, foot, 0604", "B3, foot, 0304");
    assert_refused("fight R1 B2", "happens by itself");
    step("end", "");
    step("", "fight: 1");
    assert_figures("B2", 3);
    step("", "fight: 4");
    assert_lost("B3");
    step("", "fight: 2");
    assert_figures("B1", 2);
    step("", "");
    step("", "");
    assert_points(1);
    assert_contains(step("", ""), "Turn 1: Blues");
}

TEST(where_units_act_in_turn_both_sides_open_first_and_fight_last)
{
    open_book(MELEE "turn: {activation: units in turn, opens: {each: unit, steps: {regain: 1}}}");
    set_out("R1, foot, 0605, figures: 2", "B1, foot, 0604, figures: 2");
    step("", "");
    step("", "");
    assert_figures("R1", 3);
    assert_figures("B1", 3);
    for (int side = 0; side < SIDES; side++) {
        step("", "");
        step("end", "");
    }
    step("", "");
    step("", "fight: 1");
    step("", "");
    step("", "fight: 2");
    assert_figures("B1", 2);
    assert_figures("R1", 1);
}

/* Victory */

static void assert_ending(int winner, const char *reason, bool major)
{
    int won;
    assert_string_equal(table_ending(&won), reason);
    assert_int_equal(won, winner);
    assert_int_equal(table.rules->staging->report(table.settings, table.state).major, major);
}

#define VICTORY \
    "victory: {ends: side.points >= 5, major: enemy.units_lost > 0, results: {stalemate: {draw: yes},\n" \
    "  glory: {win: side.points >= 2, major: enemy.points = 0}, numbers: side.units_left > enemy.units_left}}"

static void finish_with(const char *red_points, const char *blue_points)
{
    table_edit(text_of("sides.1.points=%s", red_points), text_of("sides.2.points=%s", blue_points), "turn=15",
               "side=Blues", "phase=orders");
    step("end", "");
}

TEST(a_battle_ends_as_soon_as_its_condition_holds_for_either_side)
{
    open_duel("{score: 5, side: enemy}", VICTORY);
    step("act R1 B1", "");
    assert_ending(BLUES, "glory", true);
}

TEST(the_result_is_the_first_that_fits_one_side_alone)
{
    open_duel("nothing", VICTORY);
    finish_with("2", "1");
    assert_ending(REDS, "glory", false);
    finish_with("2", "3");
    assert_ending(NO_SIDE, "stalemate", false);
    deploy("B1, foot, 0604");
    table_edit("sides.1.lost=1");
    finish_with("3", "2");
    assert_ending(BLUES, "numbers", true);
}

TEST(a_side_with_no_units_left_loses_whatever_it_has_scored)
{
    open_duel("[{score: 3}, remove]", VICTORY);
    set_out("R1, foot, 0605", "B1, foot, 0604");
    step("", "");
    assert_contains(step("act R1 B1", ""), "victory to the Blues");
    assert_ending(BLUES, "numbers", true);
}

TEST(unless_told_otherwise_objectives_win_and_then_units)
{
    open_book("", "objectives={Mill: 0605}");
    deploy("R1, foot, 0605", "B1, foot, 0604", "B2, foot, 0603");
    table_edit("turn=15", "side=Blues");
    step("end", "");
    assert_ending(REDS, "objectives", false);
    open_book("");
    deploy("B1, foot, 0604");
    table_edit("turn=15", "side=Blues");
    step("end", "");
    assert_ending(BLUES, "units", false);
}

TEST(an_order_costs_what_it_did_when_it_was_allowed)
{
    open_activation("{by: command points, dice: d6, cost: [{if: unit.acted, is: 1000}, {is: 1}]}");
    step("", "command points: 2");
    step("move R1 0205", "");
    assert_value("command_points", "1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_attacker_goes_first_unless_the_defender_does),
        cmocka_unit_test(the_initiative_is_thrown_for_each_turn_and_a_tie_goes_to_the_side_named),
        cmocka_unit_test(a_unit_that_fails_to_obey_loses_its_order_but_need_not_throw_to_hold),
        cmocka_unit_test(a_failure_to_obey_may_end_the_turn),
        cmocka_unit_test(command_points_are_thrown_for_and_spent_and_the_turn_ends_when_none_can_be),
        cmocka_unit_test(units_side_by_side_and_facing_alike_advance_for_the_price_of_one),
        cmocka_unit_test(a_card_from_the_deck_calls_its_sides_units_until_one_ends_the_turn),
        cmocka_unit_test(a_deck_may_call_a_unit_again),
        cmocka_unit_test(a_hand_is_filled_and_one_card_played_and_the_deck_is_remade_from_the_rest),
        cmocka_unit_test(each_die_of_a_pool_buys_what_its_face_allows),
        cmocka_unit_test(the_sides_order_a_unit_each_in_turn_and_passing_uses_one_up),
        cmocka_unit_test(a_token_from_the_bag_gives_its_side_one_order),
        cmocka_unit_test(a_token_may_name_the_very_unit),
        cmocka_unit_test(each_unit_that_can_fights_as_the_turn_closes_with_the_enemy_that_it_faces),
        cmocka_unit_test(where_units_act_in_turn_both_sides_open_first_and_fight_last),
        cmocka_unit_test(a_battle_ends_as_soon_as_its_condition_holds_for_either_side),
        cmocka_unit_test(the_result_is_the_first_that_fits_one_side_alone),
        cmocka_unit_test(a_side_with_no_units_left_loses_whatever_it_has_scored),
        cmocka_unit_test(unless_told_otherwise_objectives_win_and_then_units),
        cmocka_unit_test(an_order_costs_what_it_did_when_it_was_allowed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
