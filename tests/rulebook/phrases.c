/* What each kind of phrase comes to. */
#include "rulebook/book.h"

#define PARTS \
    "board: {facing: yes, defences: stakes}\n" \
    "settings: {bonus: 3, night: yes, weather: {is: rain, one_of: [sun, rain, deep snow]}}\n" \
    "formations: {line: {}, column: {}}\n" \
    "markers: {shaken: {}}\n" \
    "units_keep: {ammo: 5, quality: {is: raw, one_of: [raw, veteran]}}\n" \
    "sides_keep: {supply: 7}\n" \
    "tallies: {charges: Charges.}\n" \
    "terms: {clout: type.skill + unit.figures, edge: unit.clout - target.clout, tired: side.units_lost > 1,\n" \
    "  pace: [{if: unit is in column, is: 9}, {if: type.brave, is: 5}],\n" \
    "  grit: {by: unit.quality, raw: 5, veteran: 3}, band: {by: distance, 1: 10, 2-3: 20, 4+: 30},\n" \
    "  factor: {by: type, against: target.type, columns: [foot, others], horse: [6, 7], others: [8, 9]}}"

typedef struct {
    const char *phrase;
    int value;
} Case;

/* For R1's order at B1. R1 faces north, with the woods and B1 to the north-west. */
static void assert_cases(const Case *cases, int count, const char *form)
{
    Text steps = text_new(&table.arena);
    for (int i = 0; i < count; i++)
        text_format(&steps, "{if: turn = %d, steps: {%s: '%s'%s}}, ", i + 1, form, cases[i].phrase,
                    strcmp(form, "if") == 0 ? ", score: 1" : "");
    open_book(text_of("%s\n" PARTS, orders_with(text_of("[%s]", steps.data))), WOODS_MAP, "turns=99",
              "objectives={Mill: 0406}", "works=[{kind: stakes, side: Blues, square: 0404}]");
    for (int i = 0; i < count; i++) {
        deploy("R1, horse, 0406, figures: 3, quality: veteran", "R2, foot, 0506, shaken: yes, formation: column",
               "R3, guns, 0208, acted: yes", "B1, foot, 0404, ammo: 2", "B2, guns, 0405, facing: east");
        table_edit(text_of("turn=%d", i + 1), "sides.1.points=0", "sides.2.lost=2", "tallies.charges=6");
        table_step("act R1 B1", "");
        const char *value = table_value("sides.1.points");
        check(strcmp(value, text_of("%d", cases[i].value)) == 0, "\"%s\" is %s, and not %d.", cases[i].phrase, value,
              cases[i].value);
    }
}

#define assert_numbers(...) assert_cases((const Case[]){__VA_ARGS__}, COUNT_OF(((const Case[]){__VA_ARGS__})), "score")
#define assert_conditions(...) assert_cases((const Case[]){__VA_ARGS__}, COUNT_OF(((const Case[]){__VA_ARGS__})), "if")

TEST(sums_go_as_at_school_and_division_rounds_down)
{
    assert_numbers({"2 + 3 * 4", 14}, {"(2 + 3) x 4", 20}, {"2 × 3", 6}, {"9 - 3 - 2", 4}, {"7 / 2", 3}, {"-7 / 2", -4},
                   {"7 / -2", -4}, {"-6 / 2", -3}, {"12 / 2 / 3", 2}, {"-bonus + +1", -2}, {"max(1, bonus, 2)", 3},
                   {"min(4, 9)", 4}, {"4+", 4}, {"50%", 50});
}

TEST(no_sum_goes_beyond_a_million)
{
    assert_numbers({"1000000 * 1000000 / 1000", 1000}, {"(-1000000 - 1000000) / 1000", -1000});
}

TEST(numbers_are_compared_in_signs_or_in_words)
{
    assert_conditions({"bonus > 3", 0}, {"bonus >= 3", 1}, {"bonus ≥ 4", 0}, {"bonus < 3", 0}, {"bonus <= 3", 1},
                      {"bonus ≤ 2", 0}, {"bonus = 3", 1}, {"bonus == 4", 0}, {"bonus != 3", 0}, {"bonus <> 4", 1},
                      {"bonus is 3", 1}, {"bonus is not 3", 0}, {"bonus is at least 3", 1}, {"bonus is at most 2", 0},
                      {"bonus is more than 2", 1}, {"bonus is less than 3", 0});
}

TEST(not_binds_tighter_than_and_and_that_than_or)
{
    assert_conditions({"yes or no and no", 1}, {"(yes or no) and no", 0}, {"not no and no", 0}, {"not not night", 1},
                      {"not bonus > 5", 1}, {"night = yes", 1});
}

TEST(a_name_is_one_of_several_or_the_same_as_another)
{
    assert_conditions({"weather is rain", 1}, {"weather is sun or Deep-Snow", 0}, {"weather is not sun or rain", 0},
                      {"weather is sun or night", 1}, {"weather is \"rain\"", 1}, {"unit.type is target.type", 0},
                      {"unit.formation is target.formation", 1}, {"order is act", 1}, {"order is move", 0});
}

TEST(a_unit_has_its_type_and_what_it_keeps)
{
    assert_numbers({"type.move", 3}, {"unit.move", 3}, {"target.type.move", 2}, {"unit.figures", 3},
                   {"unit.strength", 3}, {"unit.full strength", 4}, {"unit.ammo", 5}, {"target.ammo", 2},
                   {"unit.depth", 2}, {"target.depth", 3});
    assert_conditions({"unit is horse", 1}, {"target is horse or guns", 0}, {"unit is brave", 1},
                      {"target is not brave", 1}, {"type.arm is mounted", 1}, {"unit.quality is veteran", 1},
                      {"unit is in line", 1}, {"unit is shaken", 0}, {"target is lost", 0}, {"target.acted", 0},
                      {"unit.facing is north", 1}, {"target.facing is south", 1});
}

TEST(left_and_right_are_as_a_units_own_side_sees_them)
{
    assert_conditions({"unit.section is left", 1}, {"target.section is right", 1},
                      {"friends where other.section is centre > 0", 1});
}

TEST(a_unit_or_a_place_has_its_ground)
{
    assert_numbers({"ground.cost", 1}, {"target.ground.cost", 2}, {"target.place.ground.cost", 2},
                   {"start.ground.cost", 1}, {"unit.gap", 1}, {"target.gap", 2}, {"start.gap", 1});
    assert_conditions({"target is in woods", 1}, {"target is in cover", 1}, {"unit is in cover", 0},
                      {"unit is in woods or lake", 0}, {"target.ground.cover", 1}, {"ground is open", 1},
                      {"target.ground.blocks_sight", 1}, {"target is in stakes", 1}, {"unit is in stakes", 0},
                      {"unit is on objective", 1}, {"target is on objective", 0}, {"start is empty", 0},
                      {"unit may enter target", 1});
}

TEST(two_places_have_a_distance_and_a_bearing)
{
    assert_numbers({"distance", 2}, {"distance to target", 2}, {"distance from target to start", 2},
                   {"distance from start", 0});
    assert_conditions({"unit is beside target", 0}, {"unit is within 2 of target", 1},
                      {"unit is not within 1 of target", 1}, {"target is in front of unit", 1},
                      {"unit is behind target", 0}, {"target is straight ahead of unit", 0}, {"unit sees target", 1},
                      {"unit.place is start", 1}, {"target is start", 0});
}

TEST(units_are_counted_near_a_unit_or_anywhere_and_none_is_its_own_friend)
{
    assert_numbers({"friends beside unit", 1}, {"friends within 4", 2}, {"friends", 4}, {"enemies", 3},
                   {"enemies beside unit", 1}, {"friends beside target", 1}, {"enemies within 3 of target", 2},
                   {"friends where other is shaken and other is in column", 1}, {"friends where other.acted", 2},
                   {"enemies where other is straight ahead of unit", 1}, {"friends where other is behind unit", 1},
                   {"friends where other sees target", 3}, {"enemies where (friends beside other) > 0", 2});
}

TEST(a_side_has_its_losses_its_objectives_and_what_it_keeps)
{
    assert_numbers({"turn", 1}, {"side.units_left", 4}, {"enemy.units_lost", 2}, {"enemy.percent_lost", 40},
                   {"target.side.units_left", 3}, {"side.strength", 15}, {"side.objectives", 1},
                   {"enemy.objectives", 0}, {"side.supply", 7}, {"enemy.points", 0}, {"tallies.charges", 6});
    assert_conditions({"side.attacking", 1}, {"enemy.attacking", 0});
    assert_conditions({"any enemies beside unit", 1}, {"no enemies beside unit or no", 0}, {"any bonus", 1},
                      {"friends where other.shaken > 0", 1}, {"any friends where other is horse", 1},
                      {"any friends beside unit where other is horse", 0});
}

TEST(a_term_is_about_whoever_comes_before_its_dot)
{
    assert_numbers({"clout", 5}, {"target.clout", 4}, {"edge", 1}, {"target.edge", -1},
                   {"friends where other.clout = 4", 3});
    assert_conditions({"tired", 0}, {"enemy.tired", 1}, {"target is tired", 1});
}

TEST(the_first_case_that_fits_is_taken_and_with_none_it_is_nought)
{
    assert_numbers({"pace", 5}, {"target.pace", 0}, {"friends where other.pace = 9", 1});
}

TEST(a_table_is_looked_up_by_names_by_scores_or_both_ways)
{
    assert_numbers({"grit", 3}, {"target.grit", 5}, {"band", 20}, {"factor", 6}, {"target.factor", 9});
}

TEST(dice_in_a_phrase_are_thrown_from_left_to_right)
{
    open_duel("{score: 10 * d6 + type.die - 2d4}", "");
    step("act R1 B1", "act: 3; act: 5; act: 1 2");
    assert_points(32);
}

TEST(strength_lost_is_kept_where_a_phrase_asks_for_it)
{
    open_duel("[{lose: 3, piece: target}, {score: 100 * enemy.strength_lost + enemy.percent_strength_lost}]", "");
    step("act R1 B1", "");
    assert_points(337);
}

TEST(dividing_by_nought_comes_to_nought_and_shows_in_the_log)
{
    static const char *const steps[] = {"{score: 6 / 0}", "{score: 6 / type.skill}", "{score: 6 / (turn - 1)}",
                                        "{if: 6 / 0 = 1, score: 1}", "[{let: {share: 6 / 0}}, {score: share}]"};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        open_duel(steps[i], "");
        assert_contains(step("act R1 B1", ""), "divided a number by nought");
        assert_points(0);
    }
    open_duel("[{dice: d6, modifiers: {divide: type.skill}}, {score: score}]", "");
    assert_contains(step("act R1 B1", "act: 5"), "divided a number by nought");
    assert_points(0);
    deploy("R1, horse, 0605", "B1, foot, 0604");
    assert_lacks(step("act R1 B1", "act: 5"), "nought");
    assert_points(3);
}

TEST(blanks_are_filled_in)
{
    open_duel("{text: '<unit>, <type>, <target.ground>, <side>, <enemy>, <start>, <type.die>, <type.brave>,"
              " <distance> pace<s>, <unit.figures> figure<s>'}",
              "");
    assert_contains(step("act R1 B1", ""), "(R1), foot, open, Reds, Blues, 0605, d6, no, 1 pace, 4 figures.");
}

TEST(so_does_dividing_by_nought_in_an_orders_reach_its_needs_or_its_cost)
{
    static const char *const books[] = {
        "orders: {act: {at: an enemy, range: 1 + 1 / type.skill}}",
        "orders: {act: {at: an enemy, moves: 1 / type.skill, steps: {lose: 1}}}",
        "orders: {act: {at: an enemy, needs: 1 / target.skill = 0}}",
        "orders: {act: {at: an enemy}}\nturn: {activation: {by: command points, dice: d6, cost: 1 / type.skill}}"};
    for (int i = 0; i < COUNT_OF(books); i++) {
        open_book(books[i]);
        deploy("R1, foot, 0605", "B1, foot, 0604");
        assert_contains(step("act R1 B1", ""), "divided a number by nought");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sums_go_as_at_school_and_division_rounds_down),
        cmocka_unit_test(no_sum_goes_beyond_a_million),
        cmocka_unit_test(numbers_are_compared_in_signs_or_in_words),
        cmocka_unit_test(not_binds_tighter_than_and_and_that_than_or),
        cmocka_unit_test(a_name_is_one_of_several_or_the_same_as_another),
        cmocka_unit_test(a_unit_has_its_type_and_what_it_keeps),
        cmocka_unit_test(left_and_right_are_as_a_units_own_side_sees_them),
        cmocka_unit_test(a_unit_or_a_place_has_its_ground),
        cmocka_unit_test(two_places_have_a_distance_and_a_bearing),
        cmocka_unit_test(units_are_counted_near_a_unit_or_anywhere_and_none_is_its_own_friend),
        cmocka_unit_test(a_side_has_its_losses_its_objectives_and_what_it_keeps),
        cmocka_unit_test(a_term_is_about_whoever_comes_before_its_dot),
        cmocka_unit_test(the_first_case_that_fits_is_taken_and_with_none_it_is_nought),
        cmocka_unit_test(a_table_is_looked_up_by_names_by_scores_or_both_ways),
        cmocka_unit_test(dice_in_a_phrase_are_thrown_from_left_to_right),
        cmocka_unit_test(strength_lost_is_kept_where_a_phrase_asks_for_it),
        cmocka_unit_test(dividing_by_nought_comes_to_nought_and_shows_in_the_log),
        cmocka_unit_test(blanks_are_filled_in),
        cmocka_unit_test(so_does_dividing_by_nought_in_an_orders_reach_its_needs_or_its_cost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
