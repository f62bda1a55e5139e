/* Each kind of question, against chances that can be worked out by hand. */
#include "kernel/enumerate.h"
#include "kernel/tape.h"
#include "support/test.h"

#include <math.h>

/* The mean of whatever a rule returns, over every way that its throws can fall. */
static double exact_mean(int (*rule)(Dice *dice), int *runs)
{
    static Enumerator all;
    double mean = 0;
    enumerator_start(&all);
    do {
        int value = rule(&all.dice);
        mean += value * all.chance;
    } while (enumerator_next(&all));
    enumerator_finish(&all);
    *runs = all.gave_up ? -1 : all.runs;
    return mean;
}

static void expect(int (*rule)(Dice *dice), double mean, int runs)
{
    int made;
    double exact = exact_mean(rule, &made);
    check(fabs(exact - mean) < 1e-12, "The exact mean is %.15f, not %.15f.", exact, mean);
    assert_int_equal(made, runs);
    Dice dice = dice_seeded(random_stream(1, 0));
    double sampled = 0;
    for (int i = 0; i < 100000; i++)
        sampled += rule(&dice) / 100000.0;
    check(fabs(sampled - mean) < 0.02, "The sampled mean is %f, not %f.", sampled, mean);
}

static int nine_or_more(Dice *dice)
{
    return dice_at_least(dice, 0, "test", PLAIN_DICE(2, 6), 9);
}

static int seventy_or_less(Dice *dice)
{
    return dice_at_most(dice, 0, "test", D100, 70);
}

static int average_die(Dice *dice)
{
    return dice_sum(dice, 0, "test", &(Throw){1, 6, 1, true, {2, 3, 3, 4, 4, 5}});
}

static int band(Dice *dice)
{
    return dice_band(dice, 0, "test", D100, (int[]){29, 60}, 2);
}

static int highest_of_two(Dice *dice)
{
    return dice_highest(dice, 0, "test", PLAIN_DICE(2, 6));
}

static int hits_of_twelve(Dice *dice)
{
    return dice_hits(dice, 0, "test", PLAIN_DICE(12, 6), 5);
}

static int lows_of_five(Dice *dice)
{
    return dice_lows(dice, 0, "test", PLAIN_DICE(5, 100), 30);
}

static int odds_less_sixes(Dice *dice)
{
    int counts[MOST_PILES];
    dice_sort(dice, 0, "test", PLAIN_DICE(3, 6), (int[]){0, 1, 0, 1, 0, MOST_PILES - 1}, 6, counts);
    return counts[0] - counts[MOST_PILES - 1];
}

static int doubles_in_three(Dice *dice)
{
    int faces[3];
    dice_faces(dice, 0, "test", PLAIN_DICE(3, 6), faces);
    assert_true(faces[0] <= faces[1] && faces[1] <= faces[2]);
    return faces[0] == faces[1] || faces[1] == faces[2];
}

static int card(Dice *dice)
{
    static const Name names[] = {{"One", "one"}, {"Two", "two"}, {"Rally", "rally"}};
    return dice_card(dice, NO_SIDE, "card", (int[]){1, 0, 3}, names, 3);
}

static int contest(Dice *dice)
{
    return dice_contest(dice, 0, "test", D6, 2, 1);
}

static int thirty_throws(Dice *dice)
{
    int total = 0;
    for (int i = 0; i < 30; i++)
        total += dice_sum(dice, 0, "test", D6);
    return total;
}

TEST(each_question_is_enumerated_by_its_answers_and_not_its_faces)
{
    expect(nine_or_more, 10.0 / 36, 2);
    expect(seventy_or_less, 0.7, 2);
    expect(average_die, 4.5, 4);
    expect(band, 0.31 + 2 * 0.4, 3);
    expect(highest_of_two, 161.0 / 36, 6);
    expect(hits_of_twelve, 4, 13);
    expect(lows_of_five, 1.5, 6);
    expect(odds_less_sixes, 1, 10);
    expect(doubles_in_three, 96.0 / 216, 56);
    expect(card, 1.5, 2);
    expect(contest, 27.0 / 33, 2);
}

TEST(enumeration_gives_up_when_there_are_too_many_ways)
{
    int runs;
    exact_mean(thirty_throws, &runs);
    assert_int_equal(runs, -1);
}

TEST(a_tape_stops_for_a_side_with_its_own_dice_and_throws_for_the_other)
{
    Arena arena = {0};
    Tape tape;
    tape_start(&tape, &arena, (Random){1});
    tape.own[1] = true;
    contest(&tape.dice);
    assert_true(tape.stopped);
    assert_int_equal(tape.wanted.side, 1);
    assert_int_equal(tape.throws.count, 1);
    assert_false(tape.throws.at[0].typed);
    tape_add(&tape, "test", (int[]){1}, 1, true);
    tape_rewind(&tape);
    assert_true(contest(&tape.dice));
    assert_false(tape.stopped);
    arena_free(&arena);
}

TEST(a_tied_contest_is_thrown_again)
{
    Arena arena = {0};
    Tape tape;
    tape_start(&tape, &arena, (Random){1});
    const int faces[] = {2, 4, 1, 3};
    for (int i = 0; i < COUNT_OF(faces); i++)
        tape_add(&tape, "test", &faces[i], 1, true);
    assert_false(contest(&tape.dice));
    assert_int_equal(tape.played, 4);
    arena_free(&arena);
}

TEST(typed_faces_are_checked_against_the_dice)
{
    int faces[MOST_DICE];
    Error error;
    Question two_dice = {ASK_SUM, 0, "test", *PLAIN_DICE(2, 6)}, percentile = {ASK_SUM, 0, "test", *D100};
    assert_true(question_read(&two_dice, "3, 5", faces, &error));
    assert_int_equal(question_total(&two_dice, faces), 8);
    assert_false(question_read(&two_dice, "3 7", faces, &error));
    assert_contains(error.message, "A d6 has no 7");
    assert_false(question_read(&two_dice, "8", faces, &error));
    assert_contains(error.message, "2 dice");
    assert_true(question_read(&percentile, "00", faces, &error));
    assert_int_equal(faces[0], 100);
}

TEST(throws_are_read_as_rulebooks_write_them)
{
    static const char *const forms[][2] = {
        {"d6", "d6"}, {"1d6", "d6"}, {"2d6 + 1", "2d6+1"}, {"d6-2", "d6-2"}, {"2d{2,3,3,4,4,5}", "2d{2,3,3,4,4,5}"},
    };
    Arena arena = {0};
    Throw dice;
    Error error;
    for (int i = 0; i < COUNT_OF(forms); i++) {
        check(throw_read(&arena, forms[i][0], &dice, &error), "%s", error.message);
        assert_string_equal(throw_text(&arena, &dice), forms[i][1]);
    }
    assert_true(throw_read(&arena, "d%", &dice, &error));
    assert_int_equal(dice.faces, 100);
    assert_true(throw_read(&arena, "200d6", &dice, &error));
    assert_false(throw_read(&arena, "201d6", &dice, &error));
    assert_contains(error.message, "200");
    arena_free(&arena);
}

static void battle(Tape *tape, int counts[MOST_PILES])
{
    Name symbols[] = {{"foot", "foot"}, {"foot", "foot"}, {"horse", "horse"}, {"Horse Guns", "horse-guns"},
                      {"hits", "hits"}, {"flag", "flag"}};
    tape_rewind(tape);
    dice_sort_symbols(&tape->dice, 0, "battle", PLAIN_DICE(3, 6), (int[]){1, 1, 0, 0, 1, 2}, symbols, counts);
    memset(symbols, 0, sizeof symbols);
}

TEST(dice_with_symbols_are_typed_as_symbols_or_numbers_and_told_as_symbols)
{
    static const char *const typed[][2] = {
        {"foot flag flag", "foot, flag and flag"},
        {"foot, flag and flag", "foot, flag and flag"},
        {"fo fl 6", "foot, flag and flag"},
        {"2 6 6", "foot, flag and flag"},
        {"hits horse guns flag", "hits, Horse Guns and flag"},
        {"hi horse fl", "hits, horse and flag"},
        {"f f f", "\"f\" could be foot or flag"},
        {"foot flog flag", "Did you mean \"flag\""},
        {"foot flag", "This throw is 3 dice"},
        {"foot flag flag flag", "This throw is 3 dice"},
        {"foot flag and", "\"and\" is not on these dice"},
        {"1 2 7", "A d6 has no 7"},
    };
    enum { GOOD = 6 };
    for (int i = 0; i < COUNT_OF(typed); i++) {
        Arena arena = {0};
        Tape tape;
        Error error = {0};
        int counts[MOST_PILES];
        tape_start(&tape, &arena, random_stream(1, 0));
        tape.own[0] = DICE_OWN;
        battle(&tape, counts);
        Text key = text_new(&arena);
        question_write_symbols(&tape.wanted, &key);
        assert_string_equal(key.data, "1 and 2 are foot, 3 is horse, 4 is Horse Guns, 5 is hits, and 6 is flag");
        assert_int_equal(tape_read_wanted(&tape, typed[i][0], &error), i < GOOD);
        if (i < GOOD) {
            battle(&tape, counts);
            assert_int_equal(counts[1], 1);
            assert_int_equal(tape.throws.at[0].faces[2], 6);
            assert_string_equal(thrown_text(&arena, &tape.throws.at[0]), typed[i][1]);
        } else {
            assert_contains(error.message, typed[i][1]);
        }
        arena_free(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_question_is_enumerated_by_its_answers_and_not_its_faces),
        cmocka_unit_test(enumeration_gives_up_when_there_are_too_many_ways),
        cmocka_unit_test(a_tape_stops_for_a_side_with_its_own_dice_and_throws_for_the_other),
        cmocka_unit_test(a_tied_contest_is_thrown_again),
        cmocka_unit_test(typed_faces_are_checked_against_the_dice),
        cmocka_unit_test(dice_with_symbols_are_typed_as_symbols_or_numbers_and_told_as_symbols),
        cmocka_unit_test(throws_are_read_as_rulebooks_write_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
