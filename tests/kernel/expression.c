/* Dice notation, against figures that are worked out without it. */
#include "kernel/enumerate.h"
#include "kernel/event.h"
#include "kernel/rerolls.h"
#include "support/test.h"

#include <math.h>

static Arena arena;

static Expression read_well(const char *text)
{
    Expression expression;
    Error error;
    check(expression_read(&arena, text, LEEWAY_NONE, &expression, &error), "%s", error.message);
    return expression;
}

static Spread odds(const char *text)
{
    Expression expression = read_well(text);
    return spread_trimmed(term_spread(&arena, expression.root));
}

static void expect_near(const char *text, double found, double wanted)
{
    check(fabs(found - wanted) <= 1e-11 * fabs(wanted), "%s gives %.17g, not %.17g.", text, found, wanted);
}

static void expect_ways(const char *text, int least, int out_of, const int *ways, int count)
{
    Spread spread = odds(text);
    check(spread.least == least && spread.size == count, "%s runs from %d to %d.", text, spread.least,
          spread_most(&spread));
    for (int i = 0; i < count; i++)
        expect_near(text, spread.of[i], (double)ways[i] / out_of);
}

#define WAYS(text, least, out_of, ...) \
    expect_ways(text, least, out_of, (int[]){__VA_ARGS__}, COUNT_OF(((int[]){__VA_ARGS__})))

TEST(each_form_has_the_odds_that_counting_gives)
{
    WAYS("2d6 - (d6 + 6) - 2", -12, 216, 1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1);
    WAYS("max(0, 5d6kh1 - 2)", 0, 7776, 32, 211, 781, 2101, 4651);
    WAYS("4d6kh3", 3, 1296, 1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21);
    WAYS("4d6kl3", 3, 1296, 21, 54, 94, 131, 160, 172, 167, 148, 122, 91, 62, 38, 21, 10, 4, 1);
    WAYS("min(d6, d6)", 1, 36, 11, 9, 7, 5, 3, 1);
    WAYS("2d{2,3,3,4,4,5}", 4, 36, 1, 4, 8, 10, 8, 4, 1);
    WAYS("4d{-1,0,1}", -4, 81, 1, 4, 10, 16, 19, 16, 10, 4, 1);
    WAYS("d3 * 3", 3, 3, 1, 0, 0, 1, 0, 0, 1);
    WAYS("(d6 - 4) / 2", -2, 6, 1, 2, 2, 1);
    WAYS("(2d6) >= 7", 0, 36, 15, 21);
    WAYS("d6 > d6", 0, 36, 21, 15);
    WAYS("3 + d20 >= 15", 0, 20, 11, 9);
    WAYS("2d6>=4 - d6>=5", -1, 12, 1, 4, 5, 2);
    WAYS("2d6=6", 0, 36, 25, 10, 1);
    WAYS("2 + 3 * -4", -10, 1, 1);
    Spread percentile = odds("d%"), sevens = odds("d10 * 7");
    expect_near("d%", spread_chance(&percentile, 100), 0.01);
    expect_near("d10 * 7", spread_chance(&sevens, 63), 0.1);
    expect_near("d10 * 7", spread_mean(&sevens), 38.5);
}

TEST(a_d66_is_tens_and_units)
{
    Spread spread = odds("d66");
    for (int total = 1; total <= 70; total++) {
        bool possible = total / 10 >= 1 && total / 10 <= 6 && total % 10 >= 1 && total % 10 <= 6;
        expect_near("d66", spread_chance(&spread, total), possible / 36.0);
    }
}

TEST(dice_are_thrown_again_once)
{
    WAYS("d6 reroll 1s", 1, 36, 1, 7, 7, 7, 7, 7);
    WAYS("2d6 4+ reroll misses", 0, 16, 1, 6, 9);
    WAYS("2d6 4+ reroll hits", 0, 16, 9, 6, 1);
    WAYS("2d6 4+ reroll 1s", 0, 144, 25, 70, 49);
    WAYS("2d3kh1 reroll 1s", 1, 81, 1, 24, 56);
    WAYS("(2d6) 7+ reroll failures", 0, 144, 25, 119);
}

TEST(dice_go_on_exploding)
{
    Spread one = odds("d6!"), hits = odds("10d6 4+ explode 6s"), best = odds("2d6!kh1"), both = odds("d6! reroll 1s");
    for (int total = 1; total < 60; total++)
        expect_near("d6!", spread_chance(&one, total), total % 6 ? pow(6, -ceil(total / 6.0)) : 0);
    assert_true(fabs(spread_mean(&one) - 4.2) < 1e-9 && fabs(spread_mean(&hits) - 6) < 1e-9);
    expect_near("no hits", spread_chance(&hits, 0), pow(2, -10));
    expect_near("the better is 7", spread_chance(&best, 7), (31.0 * 31 - 30 * 30) / (36 * 36));
    expect_near("a 6 or a 1 and a 6, and then a 1", spread_chance(&both, 7), 7.0 / 36 / 6);
}

/* Adds the chance of every way in which a throw that has begun with these faces can go on. */
static void walk_on(const Term *root, int *faces, int count, double chance, Spread *walked)
{
    Falls falls;
    again_start(&falls, root);
    for (int i = 0; i < count; i++)
        again_follow(&falls, i, faces[i]);
    if (falls.count == count) {
        walked->of[term_value(root, faces) - walked->least] += chance;
        return;
    }
    const Throw *die = &falls.at[count].term->dice;
    for (int i = 0; i < die->faces; i++) {
        faces[count] = throw_face(die, i);
        walk_on(root, faces, count + 1, chance / die->faces, walked);
    }
}

TEST(successes_are_binomial)
{
    WAYS("12d6>=4", 0, 4096, 1, 12, 66, 220, 495, 792, 924, 792, 495, 220, 66, 12, 1);
    Spread sixes = odds("200d6>5");
    double chance = pow(5.0 / 6, 200);
    for (int hits = 0; hits <= 200; hits++) {
        expect_near("200d6>5", spread_chance(&sixes, hits), chance);
        chance *= (200.0 - hits) / (hits + 1) / 5;
    }
}

TEST(two_hundred_dice_are_exact_even_in_their_tails)
{
    Spread total = odds("200d6"), best = odds("200d6kh100");
    double variance = 0;
    for (int i = 0; i < total.size; i++)
        variance += total.of[i] * pow(total.least + i - 700, 2);
    expect_near("mean", spread_mean(&total), 700);
    expect_near("variance", variance, 200 * 35.0 / 12);
    expect_near("all ones", spread_chance(&total, 200), pow(6, -200));
    expect_near("all sixes but a five", spread_chance(&total, 1199), 200 * pow(6, -200));
    expect_near("a hundred ones kept", spread_chance(&best, 100), pow(6, -200));
    Spread worst = odds("200d6kl100");
    expect_near("both halves", spread_mean(&best) + spread_mean(&worst), 700);
}

/* Play adds up faces, and the odds never look at one, so each checks the other. */
TEST(the_odds_agree_with_walking_every_face)
{
    static const char *const texts[] = {
        "5d4kh2",
        "5d4dh2",
        "4d{1,5,5,2}kl3",
        "4d6kh3>=5",
        "4d6kl2>2",
        "3d6kh2<=3",
        "max(d4, d6 - 1, 2d3)",
        "d6 * (d4 - 2) - d3",
        "-2d6 / d3",
        "(3d6<3) * 2 + d4",
        "2d4 + 1 <= d8",
        "min(3, 3d{-2,0,7}k2)",
        "2d4! - d3r1",
        "2d4!kl1 reroll 1s",
        "2d4 3+ reroll misses explode",
        "3d4kh2>=3 reroll 1s",
        "d{-1,0,2}! * d66",
    };
    for (int i = 0; i < COUNT_OF(texts); i++) {
        Expression expression = read_well(texts[i]);
        const Term *root = expression.root;
        Spread exact = term_spread(&arena, root),
               walked = spread_new(&arena, root->least, root->most - root->least + 1);
        walk_on(root, (int[MOST_DICE]){0}, 0, 1, &walked);
        for (int value = root->least; value <= root->most; value++)
            expect_near(texts[i], spread_chance(&exact, value), spread_chance(&walked, value));
    }
}

TEST(the_standard_form_shows_how_it_was_read)
{
    static const char *const forms[][2] = {
        {"1d6+2*3", "d6 + 2 * 3"},
        {"(d6+2) x 3", "(d6 + 2) * 3"},
        {"2 x d6", "2d6"},
        {"4d6dl1", "4d6kh3"},
        {"2d20k", "2d20kh1"},
        {"2 avd", "2d{2,3,3,4,4,5}"},
        {"9-(d6-d4)", "9 - (d6 - d4)"},
        {"d6+(3d6≥4)", "d6 + (3d6>=4)"},
        {"(2d6)>=7", "(2d6) >= 7"},
        {"d6+d6>=9", "(d6 + d6) >= 9"},
        {"2d6>2d6", "2d6 > 2d6"},
        {"max(1,2,d4)", "max(max(1, 2), d4)"},
        {"10d6 4+", "10d6>=4"},
        {"10d6 on 3 or less", "10d6<=3"},
        {"10d6>=4+", "10d6>=4"},
        {"10d6>=(4-1)", "10d6>=3"},
        {"2d6+1 7+", "2d6 + 1 >= 7"},
        {"(4d6+1)>=6", "(4d6 + 1) >= 6"},
        {"10d6r1>=4", "10d6>=4 reroll 1s"},
        {"10d6 4+, re-roll ones", "10d6>=4 reroll 1s"},
        {"2d6r<3", "2d6 reroll 1s and 2s"},
        {"2d6 reroll 1-3", "2d6 reroll 1s to 3s"},
        {"2d6r1-2", "(2d6 reroll 1s) - 2"},
        {"2d6 reroll 1 + 3", "(2d6 reroll 1s) + 3"},
        {"d6 4+ reroll failures", "d6>=4 reroll misses"},
        {"10d6!>=4", "10d6>=4 explode 6s"},
        {"3d6 exploding", "3d6!"},
        {"d6 explodes on 5+", "d6 explode 5s and 6s"},
        {"d6!>=8", "d6! >= 8"},
        {"4d6r1kh3", "4d6kh3 reroll 1s"},
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_string_equal(read_well(forms[i][0]).text, forms[i][1]);
        Spread typed = odds(forms[i][0]), standard = odds(forms[i][1]);
        expect_near(forms[i][1], spread_mean(&standard), spread_mean(&typed));
        assert_string_equal(read_well(forms[i][1]).text, forms[i][1]);
    }
    /* A lone die in brackets is compared, not counted, which comes to the same. */
    assert_string_equal(read_well("6d6 4+ - d6 5+").text, "(6d6>=4) - (d6>=5)");
    assert_string_equal(read_well("(6d6>=4) - (d6>=5)").text, "(6d6>=4) - (d6 >= 5)");
    Spread counted = odds("6d6 4+ - d6 5+"), compared = odds("(6d6>=4) - (d6>=5)");
    expect_near("a lone die", spread_mean(&compared), spread_mean(&counted));
}

TEST(a_refusal_points_at_the_place)
{
    static const char *const faults[][3] = {
        {"", "should come here", "1: ▶"},
        {"2d6 + * 3", "should come here", "7: 2d6 + ▶* 3"},
        {"2d6 3", "A sign", "2d6 ▶3"},
        {"2d", "which die", "2d▶"},
        {"(d6 + 1", "closing bracket", "(d6 + 1▶"},
        {"d6)", "never opened", "d6▶)"},
        {"d{1,2", "closing }", "d{1,2▶"},
        {"d{1,,2}", "Each face", "d{1,▶,2}"},
        {"d6 + d101", "2 to 100", "d▶101"},
        {"99999999999999d6", "200 dice", "▶999"},
        {"150d6 + 51d6", "200 dice", "+ ▶51d6"},
        {"3d6kh4", "the 3 thrown", "3d6▶kh4"},
        {"3d6dl3", "one die must", "3d6▶dl3"},
        {"2d6>=7", "(2d6) >= 7", "2d6▶>=7"},
        {"max(3d6)", "3d6kh1", "max(3d6▶)"},
        {"3d6<=6", "(3d6) <= 6", "3d6▶<=6"},
        {"2d6>6", "(2d6) > 6", "2d6▶>6"},
        {"2d6 7+", "(2d6) >= 7", "2d6 ▶7+"},
        {"10d6>=4-1", "(10d6>=4)-1 to count", "10d6>=(4-1) to change"},
        {"10d6 4+ * 2", "(10d6>=4) * 2 to count", "10d6>=(4 * 2) to change"},
        {"max(2d6>=4+d6, 1)", "(2d6>=4)+d6 to count", "(2d6) >= 4+d6 to test"},
        {"1+2d6>=6", "1+(2d6>=6) to count", "(1+2d6) >= 6 to test"},
        {"10d6+1 4+", "10d6>=3 if each die", "(10d6 + 1) >= 4 to test"},
        {"10d6 4+ 5+", "one test", "4+ ▶5+"},
        {"10d6r>=4", "which dice", "10d6r▶>=4"},
        {"10d6 reroll misses", "what each die needs", "▶10d6"},
        {"2d6r7", "no such face", "2d6▶r7"},
        {"d6 explode 3+", "half", "d6 ▶explode"},
        {"4d6!kh2>=4", "not both", "kh2▶>=4"},
        {"(2d6)!", "straight after", "(2d6)▶!"},
        {"d6 * 1.5", "whole numbers", "1▶.5"},
        {"3d6≥4 ?", "A sign", "7: 3d6≥4 ▶?"},
        {"6 / (d6 - 1)", "1 or more", "6 ▶/"},
        {"999999 * 999999", "1,000,000", "999999 ▶*"},
        {"d% * d% * d%", "100,000 apart", "d% * d% ▶*"},
        {"1 + 200d100kh150", "too much", "1 + ▶200"},
        {"100d100 + 100d100 - 1", "too much", "100d100 ▶+"},
    };
    Error error;
    for (int i = 0; i < COUNT_OF(faults); i++) {
        check(!expression_read(&arena, faults[i][0], LEEWAY_NONE, &(Expression){0}, &error), "%s was read.",
              faults[i][0]);
        assert_contains(error.message, faults[i][1]);
        assert_contains(error.message, faults[i][2]);
    }
    Text deep = text_new(&arena);
    text_repeat(&deep, "(", 100000);
    assert_false(expression_read(&arena, deep.data, LEEWAY_NONE, &(Expression){0}, &error));
    assert_contains(error.message, "200 characters");
}

static Throw throw_well(const char *text)
{
    Throw dice;
    Error error;
    check(throw_read(&arena, text, &dice, &error), "%s", error.message);
    return dice;
}

TEST(only_what_is_more_than_a_handful_becomes_a_formula)
{
    Throw plain = throw_well("3 + 2dav - 1"), best = throw_well("max(2, 3d6kh2 - 4)");
    assert_null(plain.formula);
    assert_string_equal(throw_text(&arena, &plain), "2d{2,3,3,4,4,5}+2");
    assert_int_equal(throw_least(&best), 2);
    assert_int_equal(throw_most(&best), 8);
    static const char *const faults[][2] = {
        {"7", "no dice"}, {"d{-1,1}", "below 0"}, {"d% * 20", "20 to 2000"}, {"60d100kh30", "too large"}};
    Error error;
    for (int i = 0; i < COUNT_OF(faults); i++) {
        assert_false(throw_read(&arena, faults[i][0], &plain, &error));
        assert_contains(error.message, faults[i][1]);
    }
}

TEST(a_formula_is_the_same_to_seeded_and_enumerating_dice)
{
    Throw best = throw_well("2d6kh1 + d2");
    Enumerator all;
    double exact = 0, sampled = 0;
    enumerator_start(&all);
    do {
        bool passed = dice_at_least(&all.dice, 0, "test", &best, 7);
        exact += passed * all.chance;
    } while (enumerator_next(&all));
    enumerator_finish(&all);
    assert_int_equal(all.runs, 2);
    expect_near("a 6, or a 5 and a 2", exact, (11 + 9 / 2.0) / 36);
    Dice dice = dice_seeded(random_stream(1, 0));
    for (int i = 0; i < 20000; i++)
        sampled += dice_at_least(&dice, 0, "test", &best, 7) / 20000.0;
    assert_float_equal(sampled, exact, 0.015);
}

/* What the log says of a typed answer, or why it was refused. */
static const char *typed(const char *notation, const char *answer)
{
    Throw dice = throw_well(notation);
    Tape tape;
    Error error;
    tape_start(&tape, &arena, (Random){0});
    tape.own[0] = true;
    dice_sum(&tape.dice, 0, "test", &dice);
    if (!tape_read_wanted(&tape, answer, &error))
        return arena_string(&arena, error.message);
    tape_rewind(&tape);
    int total = dice_sum(&tape.dice, 0, "test", &dice);
    assert_int_equal(total, tape.throws.at[0].total);
    return thrown_sum_text(&arena, &tape.throws.at[0]);
}

TEST(a_player_may_throw_a_formula)
{
    assert_string_equal(typed("3d6kh2 + 1", "6 2 5"), "12 (6, 2 and 5 on 3d6kh2 + 1)");
    assert_string_equal(typed("3d6kh2 + 1", "total 13"), "13 on 3 dice");
    assert_string_equal(typed("d4 - d10", "3 0"), "-7 (3 and 10 on d4 - d10)");
    assert_contains(typed("d4 - d10", "9 3"), "A d4 has no 9");
    assert_contains(typed("3d6kh2", "6 2"), "3 dice");
    assert_contains(typed("2d6 * 2", "total 9"), "cannot give");
    assert_string_equal(typed("d66", "35"), "35");
    assert_string_equal(typed("d66", "3 5"), "35");
    assert_contains(typed("d66", "37"), "tens and then the units");
    assert_string_equal(typed("2d6!", "total 20"), "20 on 2 dice");
}

/* Each question that is put for a throw for hits of 4 or more, and then what the log says. */
static const char *asked_in_turn(const char *notation, int count, const char *const *answers)
{
    Throw die;
    Error error;
    check(throw_read_hitting(&arena, notation, &die, &error) && throw_check_repeatable(&die, &error), "%s",
          error.message);
    Throw handful = throw_of(&die, count);
    Text said = text_new(&arena);
    Tape tape;
    tape_start(&tape, &arena, (Random){0});
    tape.own[0] = true;
    int hits;
    while (hits = dice_hits(&tape.dice, 0, "shooting", &handful, 4), tape.stopped) {
        question_write(&tape.wanted, &said);
        text_add(&said, "; ");
        check(*answers && tape_read_wanted(&tape, *answers++, &error), "%s", said.data);
        tape_rewind(&tape);
    }
    text_format(&said, "%d from %s", hits, thrown_faces_text(&arena, &tape.throws.at[0], " ", " "));
    return said.data;
}

TEST(a_player_is_asked_for_just_the_dice_that_are_thrown_again)
{
    assert_string_equal(asked_in_turn("d6 reroll misses", 3, NAMES("1 5 3", "2 4")),
                        "3d6 reroll misses for shooting, counting each 4 or more; 2d6 again, for the misses; "
                        "2 from 1 5 3, then 2 4");
    assert_string_equal(asked_in_turn("d6! reroll 1s", 2, NAMES("6 1", "6", "1", "4")),
                        "2d6! reroll 1s for shooting, counting each 4 or more; d6 more, for the 6s; "
                        "d6 again, for the 1s; d6 more, for the 6s; 3 from 6 1, then 6 1 4");
    assert_contains(asked_in_turn("d6!", 2, NAMES("hits 3")), "; 3 from 3 successes on 2 dice");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_form_has_the_odds_that_counting_gives),
        cmocka_unit_test(a_d66_is_tens_and_units),
        cmocka_unit_test(dice_are_thrown_again_once),
        cmocka_unit_test(dice_go_on_exploding),
        cmocka_unit_test(successes_are_binomial),
        cmocka_unit_test(two_hundred_dice_are_exact_even_in_their_tails),
        cmocka_unit_test(the_odds_agree_with_walking_every_face),
        cmocka_unit_test(the_standard_form_shows_how_it_was_read),
        cmocka_unit_test(a_refusal_points_at_the_place),
        cmocka_unit_test(only_what_is_more_than_a_handful_becomes_a_formula),
        cmocka_unit_test(a_formula_is_the_same_to_seeded_and_enumerating_dice),
        cmocka_unit_test(a_player_may_throw_a_formula),
        cmocka_unit_test(a_player_is_asked_for_just_the_dice_that_are_thrown_again),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failed;
}
