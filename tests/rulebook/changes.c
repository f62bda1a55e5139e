/* A scenario's changes, laid over its rulebook. */
#include "rulebook/book.h"

/* N1 is infantry, with S1 in the town two squares ahead. */
static void open_changed(const char *changes)
{
    table_open_text(text_of("extends: meeting-columns\nrulebook: %s", changes), (const char *const[]){NULL});
    table_edit("units=[{id: N1, type: infantry, square: 0601, facing: south}, {id: N2, type: cavalry, square: 0102},"
               " {id: S1, type: infantry, square: 0603}]",
               "turn=1", "side=Norvians", "phase=orders");
}

static void assert_hits(const char *changes, int hits)
{
    open_changed(changes);
    step("shoot N1 S1", "fire: 6");
    assert_number("units.S1.hits", hits);
}

TEST(a_part_is_changed_by_name_and_the_rest_is_kept)
{
    assert_hits("{types: {infantry: {fire: 4}}}", 5);
    open_changed("{orders: {shoot: {range: 1}}}");
    assert_refused("shoot N1 S1", "reaches 1");
}

TEST(a_bare_value_changes_a_setting_and_keeps_its_words_and_range)
{
    assert_hits("{settings: {cover_divides: 4}}", 2);
    const Field *field = table.rules->settings_fields;
    while (strcmp(field->name, "cover_divides") != 0)
        field++;
    assert_string_equal(field->label, "divisor for cover");
    assert_int_equal(field->most, 9);
}

TEST(a_list_is_changed_by_number_added_to_at_either_end_or_replaced)
{
    assert_hits("{orders: {shoot: {steps: {1: {modifiers: {1: {add: 6}}}}}}}", 6);
    assert_hits("{orders: {shoot: {steps: {1: {modifiers: {1: remove}}}}}}", 3);
    assert_hits("{orders: {shoot: {steps: {1: {modifiers: {before: {add: 6}, after: [{add: 1}, {add: 2}]}}}}}}", 10);
    assert_hits("{orders: {shoot: {steps: {1: {modifiers: [{subtract: 1}]}}}}}", 5);
    assert_hits("{orders: {shoot: {steps: {after: {lose: 3, piece: target}}}}}", 7);
}

TEST(a_part_is_added_or_removed)
{
    open_changed("{orders: {charge: remove, pray: {steps: {lose: 1}}}}");
    assert_lacks(table_refusal("charge N1 S1"), "N1");
    step("pray N1", "");
    assert_value("units.N1.hits", "1");
    open_changed("{orders: {move: {then: remove}, everything else: remove}}");
    assert_lacks(listed_orders(), "shoot");
    assert_contains(listed_orders(), "move N2 0104");
}

TEST(another_way_of_activation_owes_nothing_to_the_one_before)
{
    table_open_text("extends: meeting-columns\n"
                    "rulebook: {turn: {activation: {by: command points, dice: d6}}}\n"
                    "variants: {bag: {about: A bag., rulebook: {turn: {activation: {by: a bag}}}}}",
                    (const char *const[]){NULL});
    assert_true(scenario_variant_fits(&table.scenario, table.scenario.variants.at + table.scenario.variants.count - 1,
                                      &(Error){0}));
    step("", "command points: 2");
}

TEST(a_rulebook_extends_another)
{
    table_open_text("rulebook: Ours\nextends: gunpowder\ntypes: {infantry: {move: 3}}", (const char *const[]){NULL});
    set_out("R1, infantry, 0608", "B1, infantry, 0101");
    step("", "");
    step("move R1 0605", "");
}

TEST(a_saved_scenario_keeps_its_changes_and_the_built_in_rulebook_has_none)
{
    open_changed("{orders: {shoot: {range: 1}}}");
    json_t *saved = scenario_to_json(&table.scenario);
    Scenario again;
    Error error;
    check(scenario_from_json(saved, &again, &error), "%s", error.message);
    assert_ptr_equal(again.rules, table.rules);
    json_decref(saved);
    table_open("meeting-columns");
    assert_ptr_not_equal(again.rules, table.rules);
    scenario_free(&again);
}

TEST(a_value_that_the_rulebook_forbids_is_refused_in_its_words)
{
    Scenario scenario;
    Error error;
    ScenarioRequest request = {"meeting-columns", .changes = NAMES("types.infantry.column=no"), .change_count = 1};
    assert_false(scenario_load(&request, &scenario, &error));
    assert_contains(error.message, "infantry could never charge");
}

TEST(names_that_are_all_numbers_are_not_taken_for_changes_to_a_list)
{
    open_book("turn: {activation: {by: a hand, hand: 1, cards: {1: {units: 1}, 2: {units: 2}}}}");
    step("", "card: 2");
    step("play 2", "");
    assert_value("orders_left", "2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_part_is_changed_by_name_and_the_rest_is_kept),
        cmocka_unit_test(a_bare_value_changes_a_setting_and_keeps_its_words_and_range),
        cmocka_unit_test(a_list_is_changed_by_number_added_to_at_either_end_or_replaced),
        cmocka_unit_test(a_part_is_added_or_removed),
        cmocka_unit_test(another_way_of_activation_owes_nothing_to_the_one_before),
        cmocka_unit_test(a_rulebook_extends_another),
        cmocka_unit_test(a_saved_scenario_keeps_its_changes_and_the_built_in_rulebook_has_none),
        cmocka_unit_test(a_value_that_the_rulebook_forbids_is_refused_in_its_words),
        cmocka_unit_test(names_that_are_all_numbers_are_not_taken_for_changes_to_a_list),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
