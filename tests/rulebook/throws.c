/* Each kind of throw and modifier. */
#include "rulebook/book.h"

#define BATTLE_DICE "dice: {battle: [foot, foot, horse, crossed sabres, flag, miss]}"

/* The throw's result, by the name that it has, goes to the Reds' points. */
static const char *assert_throw(const char *throw, const char *result, const char *script, int expected)
{
    open_duel(text_of("[%s, {score: %s}]", throw, result), BATTLE_DICE);
    const char *log = step("act R1 B1", script);
    assert_points(expected);
    return log;
}

static void assert_passes(const char *parts, const char *script, bool passes)
{
    open_duel(text_of("{%s, pass: {score: 1}, fail: {score: -1}}", parts), "");
    step("act R1 B1", script);
    assert_points(passes ? 1 : -1);
}

TEST(a_total_is_the_sum_of_the_dice)
{
    assert_throw("{dice: 2d6 + 1}", "score", "act: 3 5", 9);
    assert_throw("{dice: d6, how_many: 3, name: weight, label: fire}", "weight", "fire: 1 2 6", 9);
    assert_throw("{dice: d6, how_many: -1}", "score", "", 0);
}

TEST(a_type_may_have_dice_of_its_own)
{
    open_duel("[{dice: type.die}, {score: score}]", "");
    deploy("R1, horse, 0605", "B1, foot, 0604");
    step("act R1 B1", "act: 8");
    assert_points(8);
}

TEST(a_need_is_reached_by_that_score_or_better)
{
    assert_passes("dice: d6, need: 4+", "act: 4", true);
    assert_passes("dice: d6, need: 4 or more", "act: 3", false);
    assert_passes("dice: 2d6, need: 7 or less", "act: 3 4", true);
    assert_passes("dice: 2d6, need: 7 or less", "act: 4 4", false);
}

TEST(a_modifier_changes_the_score_or_the_need)
{
    assert_passes("dice: d6, need: 4, modifiers: {add: 1}", "act: 3", true);
    assert_passes("dice: d6, need: 4, modifiers: {add: 1, to: need}", "act: 4", false);
    assert_passes("dice: d6, need: 3 or less, modifiers: {subtract: 2}", "act: 5", true);
    assert_passes("dice: d6, need: 7, modifiers: [{add: 1}, {times: 2}]", "act: 3", true);
    assert_passes("dice: d6, need: 7, modifiers: [{times: 2}, {subtract: 2}]", "act: 4", false);
}

TEST(modifiers_are_made_in_order_and_division_rounds_up_unless_told)
{
    static const struct {
        const char *modifiers;
        int score;
    } cases[] = {{"{add: 2}, {times: 3}", 21},
                 {"{times: 3}, {subtract: 2}", 13},
                 {"{divide: 2}", 3},
                 {"{divide: 2, round: down}", 2},
                 {"{at_least: 6}", 6},
                 {"{at_most: 4}", 4},
                 {"{subtract: 8}, {divide: 2}", -1}};
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_throw(text_of("{dice: d6, modifiers: [%s]}", cases[i].modifiers), "score", "act: 5", cases[i].score);
}

TEST(only_the_first_modifier_that_fits_in_a_chain_is_made)
{
    assert_throw("{dice: d6, modifiers: [{if: no, add: 10}, {else_if: yes, add: 20}, {else_if: yes, add: 40},"
                 " {if: yes, add: 80}, {else_if: yes, add: 160}]}",
                 "score", "act: 1", 101);
}

TEST(the_log_gives_each_modifier_its_reason_and_a_tally_counts_it)
{
    assert_contains(assert_throw("{dice: d6, modifiers: [{add: 1, text: <type>}, {if: not type.brave, subtract: 2},"
                                 " {add: 3, text: the sun, count: sunny}, {if: no, add: 1, count: sunny}]}",
                                 "score", "act: 4", 6),
                    "4 + 1 foot - 2 not brave + 3 the sun");
    assert_value("tallies.sunny", "1");
}

TEST(each_die_of_a_handful_that_reaches_the_need_is_a_hit)
{
    assert_throw("{dice: d6, how_many: unit.figures, need: 5+}", "hits", "act: 1 4 5 6", 2);
    assert_throw("{dice: d6, how_many: 3, need: 2 or less}", "hits", "act: 1 2 3", 2);
    assert_throw("{dice: d6, how_many: 0, need: 2}", "hits", "", 0);
}

TEST(a_handfuls_modifiers_change_each_die_the_dice_or_the_hits)
{
    assert_throw("{dice: d6, how_many: 3, need: 5, modifiers: {add: 1}}", "hits", "act: 3 4 5", 2);
    assert_throw("{dice: d6, how_many: 3, need: 5, modifiers: {subtract: 1, to: dice}}", "hits", "act: 6 6", 2);
    assert_throw("{dice: d6, how_many: 3, need: 5, modifiers: {divide: 2}}", "hits", "act: 6 6 6", 2);
    assert_throw("{dice: d6, how_many: 3, need: 5, modifiers: {add: 2, to: hits}}", "hits", "act: 1 1 6", 3);
}

TEST(a_save_is_a_die_for_each_hit_and_only_those_left_do_harm)
{
    open_duel("{dice: d6, how_many: 4, need: 4, harms: target, save: {need: 5, modifiers: {add: 1}}}", "");
    assert_contains(step("act R1 B1", "act: 1 4 5 6; saves: 1 3 4"), "2 not saved");
    assert_figures("B1", 2);
    deploy("R1, foot, 0605", "B1, foot, 0604");
    step("act R1 B1", "act: 1 1 2 3");
    assert_figures("B1", 4);
}

TEST(a_single_hit_may_be_saved_on_other_dice)
{
    open_duel("{dice: 2d6, need: 7, harms: target, save: {dice: d10, need: 9, label: armour}}", "");
    step("act R1 B1", "act: 3 4; armour: 9");
    assert_figures("B1", 4);
    deploy("R1, foot, 0605", "B1, foot, 0604");
    step("act R1 B1", "act: 3 4; armour: 8");
    assert_figures("B1", 3);
}

TEST(the_highest_die_is_kept)
{
    assert_throw("{dice: d6, how_many: 3, keep: highest, modifiers: {add: 1}}", "score", "act: 2 5 3", 6);
}

TEST(an_opposed_throw_is_won_lost_or_tied)
{
    open_duel("{dice: d6, against: {label: defence, modifiers: {add: 1}}, win: {score: ours - theirs},"
              " lose: {score: -100}, tie: {score: 50}}",
              "");
    const struct {
        const char *script;
        int points;
    } cases[] = {{"act: 6; defence: 2", 3}, {"act: 3; defence: 3", -100}, {"act: 4; defence: 3", 50}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        deploy("R1, foot, 0605", "B1, foot, 0604");
        table_edit("sides.1.points=0");
        assert_contains(step("act R1 B1", cases[i].script), "B1 throws");
        assert_points(cases[i].points);
    }
}

TEST(a_table_takes_the_first_row_that_fits_the_score)
{
    static const int points[] = {1, 1, 20, 20, 0, 300};
    open_duel("{dice: d6, table: [{on: 2 or less, score: 1}, {on: 2-4, score: 20}, {on: 6+, score: 300}]}", "");
    for (int face = 1; face <= COUNT_OF(points); face++) {
        deploy("R1, foot, 0605", "B1, foot, 0604");
        table_edit("sides.1.points=0");
        step("act R1 B1", text_of("act: %d", face));
        assert_points(points[face - 1]);
    }
}

#define SYMBOLS \
    "{dice: battle, how_many: 4, count_faces: {hits: face is foot or crossed sabres, flags: face is flag or foot}}"

TEST(a_player_types_symbols_and_each_is_counted_under_the_first_name_that_fits)
{
    assert_contains(assert_throw(SYMBOLS, "10 * hits + flags", "act: foot, Crossed Sabres, flag, horse", 21),
                    "2 hits and 1 flag");
    assert_throw(SYMBOLS, "10 * hits + flags", "act: flag flag miss flag", 3);
}

TEST(a_modifier_to_symbols_changes_the_number_of_dice)
{
    assert_throw("{dice: battle, how_many: 3, modifiers: {subtract: 2}, count_faces: {hits: face is foot}}", "hits",
                 "act: foot", 1);
}

TEST(a_great_handful_of_symbols_is_thrown_in_parts)
{
    assert_throw("{dice: battle, how_many: 17, count_faces: {hits: face is foot}}", "hits",
                 "act: foot foot foot foot foot foot foot foot foot foot foot foot foot foot miss; act: foot foot", 16);
}

TEST(a_throw_that_harms_takes_its_result_in_strength_but_gives_none_back)
{
    open_duel("{dice: d6, modifiers: {subtract: 2}, harms: target}", "");
    deploy("R1, foot, 0605", "R2, foot, 0705", "R3, foot, 0805", "B1, foot, 0604");
    step("act R1 B1", "act: 5");
    assert_figures("B1", 1);
    step("act R2 B1", "act: 1");
    assert_figures("B1", 1);
    assert_contains(step("act R3 B1", "act: 6"), "is destroyed");
    assert_lost("B1");
}

TEST(the_target_may_be_the_one_to_throw)
{
    open_duel("{dice: d6, thrown_by: target, label: nerve, need: 4, harms: unit}", "");
    assert_contains(step("act R1 B1", "nerve: 4"), "B1 throws 4 for nerve");
    assert_figures("R1", 3);
}

TEST(a_table_that_goes_by_dice_throws_them_once)
{
    open_duel("{score: {by: d6, against: d4, columns: [1-2, 3-4], 1-3: [1, 2], 4-6: [3, 4]}}", "");
    step("act R1 B1", "act: 5; act: 2");
    assert_points(3);
}

TEST(a_lost_unit_throws_nothing_and_does_no_procedure)
{
    open_duel("[{lose: 4, piece: target}, {dice: d6, thrown_by: target, need: 2, harms: unit, fail: {score: 1}},"
              " {piece: target, do: curse}, {dice: d6, piece: target, against: alike, lose: {score: 4}}]",
              "procedures: {curse: {score: 2, side: enemy}}");
    assert_lacks(step("act R1 B1", ""), "throws");
    assert_figures("R1", 4);
    assert_points(0);
}

TEST(a_throw_against_one_alike_changes_the_parties_round)
{
    open_duel("{dice: d6, modifiers: [{add: type.skill}, {subtract: target.move}], against: alike,"
              " lose: {score: 10 * ours + theirs}}",
              "");
    deploy("R1, foot, 0605", "B1, horse, 0604");
    step("act R1 B1", "act: 4; act: 5");
    assert_points(15);
}

TEST(hits_that_are_not_saved_may_have_a_name_of_their_own)
{
    assert_throw("{dice: d6, how_many: 3, need: 2, save: {name: wounds, need: 4}}", "10 * hits + wounds",
                 "act: 2 3 4; saves: 1 4 5", 31);
}

TEST(a_face_is_matched_by_name_and_six_things_can_be_counted)
{
    open_duel("[{dice: pictures, how_many: 7, count_faces: {hits: face is target.arm, b: face is b, c: face is c,"
              " e: face is e, f: face is f, g: face is mounted}}, {score: 100 * hits + 10 * f + g}]",
              "dice: {pictures: [b, c, e, f, mounted, afoot]}");
    step("act R1 B1", "act: afoot afoot afoot f f mounted c");
    assert_points(321);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lost_unit_throws_nothing_and_does_no_procedure),
        cmocka_unit_test(a_throw_against_one_alike_changes_the_parties_round),
        cmocka_unit_test(hits_that_are_not_saved_may_have_a_name_of_their_own),
        cmocka_unit_test(a_face_is_matched_by_name_and_six_things_can_be_counted),
        cmocka_unit_test(a_total_is_the_sum_of_the_dice),
        cmocka_unit_test(a_type_may_have_dice_of_its_own),
        cmocka_unit_test(a_need_is_reached_by_that_score_or_better),
        cmocka_unit_test(a_modifier_changes_the_score_or_the_need),
        cmocka_unit_test(modifiers_are_made_in_order_and_division_rounds_up_unless_told),
        cmocka_unit_test(only_the_first_modifier_that_fits_in_a_chain_is_made),
        cmocka_unit_test(the_log_gives_each_modifier_its_reason_and_a_tally_counts_it),
        cmocka_unit_test(each_die_of_a_handful_that_reaches_the_need_is_a_hit),
        cmocka_unit_test(a_handfuls_modifiers_change_each_die_the_dice_or_the_hits),
        cmocka_unit_test(a_save_is_a_die_for_each_hit_and_only_those_left_do_harm),
        cmocka_unit_test(a_single_hit_may_be_saved_on_other_dice),
        cmocka_unit_test(the_highest_die_is_kept),
        cmocka_unit_test(an_opposed_throw_is_won_lost_or_tied),
        cmocka_unit_test(a_table_takes_the_first_row_that_fits_the_score),
        cmocka_unit_test(a_player_types_symbols_and_each_is_counted_under_the_first_name_that_fits),
        cmocka_unit_test(a_modifier_to_symbols_changes_the_number_of_dice),
        cmocka_unit_test(a_great_handful_of_symbols_is_thrown_in_parts),
        cmocka_unit_test(a_throw_that_harms_takes_its_result_in_strength_but_gives_none_back),
        cmocka_unit_test(the_target_may_be_the_one_to_throw),
        cmocka_unit_test(a_table_that_goes_by_dice_throws_them_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
