/* What house-rule cards do to a rulebook's units. */
#include "support/pieces.h"
#include "rulebook/book.h"

static void go_on(void)
{
    Dice dice = dice_seeded((Random){1});
    while (table_pending() == DECIDER_NOBODY)
        table.rules->apply(table.settings, table.state, NO_ORDER, &dice, NULL);
}

static bool has_orders(const char *tag)
{
    return strstr(listed_orders(), text_of("move %s ", tag)) != NULL;
}

TEST(harm_is_counted_and_the_last_loss_ends_the_battle)
{
    open_book("");
    set_out("R1, foot, 0605", "B1, foot, 0604", "B2, foot, 0101");
    assert_int_equal(table_harm("B1", 3), 3);
    assert_int_equal(table_harm("B1", -9), 3);
    assert_int_equal(table_harm("B1", 9), 4);
    assert_lost("B1");
    assert_number("sides.2.lost", 1);
    table_harm("B2", 4);
    assert_int_equal(table_pending(), DECIDER_OVER);
}

TEST(a_rest_costs_one_turn_whenever_it_comes)
{
    open_book("");
    deploy("R1, foot, 0605", "R2, foot, 0707", "B1, foot, 0602");
    step("move R2 0706", "");
    assert_true(table_rest("R1"));
    assert_false(table_rest("R2"));
    assert_true(table_rest("B1"));
    assert_false(has_orders("R1"));
    pass_turn();
    assert_false(has_orders("B1"));
    step("end", "");
    assert_true(table_rest("R2"));
    go_on();
    assert_true(has_orders("R1") && !has_orders("R2"));
    pass_turn();
    assert_true(has_orders("B1"));
    pass_turn();
    assert_true(has_orders("R2"));
}

TEST(to_lose_a_free_order_is_not_to_lose_a_turn)
{
    open_book("orders: {move: {moves: 1, then: [shoot]}, shoot: {at: an enemy, range: 2}}");
    deploy("R1, foot, 0605", "B1, foot, 0602");
    step("move R1 0604", "");
    Intent shot = table_intent("shoot R1 B1");
    assert_true(shot.kind == INTENT_SHOT && shot.continues && shot.target == table_piece("B1").number);
    assert_false(table_rest("R1"));
    assert_refused("shoot R1 B1", "already had its order");
}

TEST(a_rest_lasts_through_every_card_of_a_turn)
{
    open_book("turn: {activation: {by: a deck, again: yes, cards: {Any: {copies: 3}}}}");
    set_out("R1, foot, 0605", "R2, foot, 0707", "B1, foot, 0602");
    assert_true(table_rest("R1"));
    int cards[3] = {0};
    for (go_on(); table.rules->turn(table.settings, table.state) < 3; go_on()) {
        cards[table.rules->turn(table.settings, table.state)] += has_orders("R1");
        step("end", "");
    }
    assert_int_equal(cards[1], 0);
    assert_int_equal(cards[2], 3);
}

TEST(a_unit_that_rests_is_passed_over_in_a_forced_fight)
{
    open_book(
        "orders: {move: {moves: 1}, fight: {at: an enemy, when: the turn closes, steps: {lose: 1, piece: target}}}");
    deploy("R1, foot, 0605", "B1, foot, 0604");
    step("end", "");
    Intent fight = table_intent("");
    assert_true(fight.kind == INTENT_CHARGE && fight.forced && fight.piece == table_piece("R1").number);
    assert_false(table_rest("R1"));
    assert_int_equal(table_intent("").kind, INTENT_NONE);
    go_on();
    assert_figures("B1", 4);
}

TEST(a_retreat_keeps_straight_and_goes_round_what_it_cannot_enter)
{
    open_book("", WOODS_MAP);
    deploy("R1, foot, 0604", "B1, foot, 0504", "R2, foot, 0207");
    assert_int_equal(table_retreat("R1", "B1", 2), 2);
    assert_at("R1", "0804");
    assert_int_equal(table_retreat("R1", "B1", 1), 1);
    assert_at("R1", "0805");
    assert_int_equal(table_retreat("R2", NULL, 3), 1);
    assert_at("R2", "0208");
}

TEST(a_unit_that_comes_on_takes_no_tag_of_one_that_is_lost)
{
    open_book("");
    go_on();
    const char *first = table_arrive(REDS, "horse", WEST);
    assert_value(text_of("units.%s.square", first), "0104");
    assert_true(has_orders(first));
    table_harm(first, 4);
    assert_string_not_equal(table_arrive(REDS, "horse", WEST), first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(harm_is_counted_and_the_last_loss_ends_the_battle),
        cmocka_unit_test(a_rest_costs_one_turn_whenever_it_comes),
        cmocka_unit_test(to_lose_a_free_order_is_not_to_lose_a_turn),
        cmocka_unit_test(a_rest_lasts_through_every_card_of_a_turn),
        cmocka_unit_test(a_unit_that_rests_is_passed_over_in_a_forced_fight),
        cmocka_unit_test(a_retreat_keeps_straight_and_goes_round_what_it_cannot_enter),
        cmocka_unit_test(a_unit_that_comes_on_takes_no_tag_of_one_that_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
