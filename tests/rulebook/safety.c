/* Rules that are odd, or made to do harm, still load quickly and give a game that is sound and ends. */
#include "rulebook/book.h"
#include "support/conform.h"

#include <time.h>

static void assert_games_end(void)
{
    Setup setup = {&table.scenario, "The game"};
    for (uint64_t seed = 0; seed < 4; seed += 3)
        assert_true(walk_game(&setup, seed, 1, 500, check_sound));
}

TEST(a_game_ends_though_no_unit_can_be_given_an_order_that_does_anything)
{
    for (const char *const *way = NAMES("units in turn", "a bag", "{by: a bag, tokens: units}"); *way; way++) {
        open_book(text_of("turn: {activation: %s}\norders: {pray: {when: the turn closes, steps: {score: 1}}}", *way),
                  "turns=2");
        assert_games_end();
    }
}

TEST(the_sheet_is_quick_to_write_however_conditions_and_counts_are_nested)
{
    const char *before = repeated("(friends within ", 16), *after = repeated(" of target)", 16);
    open_book(text_of("terms: {sure: 'unit is horse%s', near: %s2%s}", repeated(" and yes", 55), before, after));
    check_sheet(&(Setup){&table.scenario, "The rulebook"});
}

TEST(what_would_take_long_to_read_or_fill_the_memory_is_refused)
{
    const char *idle = text_of("procedures: {p: [%s]}\n%s", repeated("nothing, ", 300),
                               orders_with(text_of("[%s]", repeated("p, ", 300))));
    assert_contains(refusal_of(book_with(idle)), "more than 5,000 steps");
    assert_contains(refusal_of(book_with(text_of("procedures: {%s}", repeated("p@: nothing, ", 101)))), "at most 100");
    assert_contains(refusal_of(book_with(text_of("terms: {%s}", repeated("t@: 1, ", 1001)))), "at most 1,000");
    assert_contains(refusal_of(book_with(orders_with(text_of("[%s{dice: d4}]", repeated("{dice: d6 + @}, ", 100))))),
                    "at most 100 different dice");
    open_book(orders_with(text_of("[%s]", repeated("{dice: 3d6kh2}, ", 200))));
}

TEST(drill_can_weigh_any_amount_of_harm)
{
    open_book(text_of("procedures: {p: [%s]}\n%s",
                      repeated("{dice: d2, modifiers: {add: 999999}, harms: target}, ", 50),
                      orders_with(text_of("[%s]", repeated("p, ", 44)))));
    deploy("R1, foot, 0605", "B1, foot, 0604");
    table_edit("units.3.acted=yes");
    Order order = table.rules->drill(table.settings, table.state, &(Random){0}, NULL);
    assert_string_equal(table.rules->verbs[order.verb].name, "act");
}

TEST(no_two_orders_or_cards_are_saved_under_one_name)
{
    open_book("orders: {hold: {steps: {score: 1}}, wait: {steps: {score: 2}}}");
    deploy("R1, foot, 0605");
    assert_contains(listed_orders(), "hold R1; wait R1; stay R1;");
    assert_contains(refusal_of(book_with("orders: {hold: {moves: 1}, wait: {moves: 1}, stay: {moves: 1}}")),
                    "an order that does nothing");
    assert_contains(refusal_of(book_with("turn: {activation: {by: a hand, hand: 1, cards: {None: {}}}}")),
                    "Choose another name");
}

TEST(drill_does_not_try_every_way_through_a_run_of_wide_choices)
{
    open_duel(text_of("[p, p, p, %s]", repeated("{score: 1}, ", 500)),
              text_of("procedures: {p: {choose: {%s}}}", repeated("o@: nothing, ", 32)));
    clock_t start = clock();
    rule_set_scene(table.rules, table.settings, table.state, &table.arena);
    assert_true(clock() - start < 5 * CLOCKS_PER_SEC);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_ends_though_no_unit_can_be_given_an_order_that_does_anything),
        cmocka_unit_test(the_sheet_is_quick_to_write_however_conditions_and_counts_are_nested),
        cmocka_unit_test(what_would_take_long_to_read_or_fill_the_memory_is_refused),
        cmocka_unit_test(drill_can_weigh_any_amount_of_harm),
        cmocka_unit_test(no_two_orders_or_cards_are_saved_under_one_name),
        cmocka_unit_test(drill_does_not_try_every_way_through_a_run_of_wide_choices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
