/* A total, a count of hits or the highest die, typed in place of faces. */
#include "kernel/event.h"
#include "support/test.h"

static Arena notation;

static Question asking(QuestionKind kind, const char *dice, int need)
{
    static const int tops[] = {4, 9};
    Question question = {kind, 0, "test", .need = need, .table = tops, .table_size = COUNT_OF(tops)};
    assert_true(throw_read(&notation, dice, &question.dice, NULL));
    return question;
}

/* What the log says of a typed answer, or why it was refused. */
static void expect(Question question, const char *typed, bool taken, const char *words)
{
    Arena arena = {0};
    Tape tape;
    Error error;
    tape_start(&tape, &arena, (Random){1});
    tape.wanted = question;
    check(tape_read_wanted(&tape, typed, &error) == taken, "\"%s\" is %s", typed, taken ? error.message : "taken");
    assert_int_equal(tape.throws.count, taken);
    if (taken) {
        dice_ask(&tape.dice, &question);
        assert_false(tape.cut);
        assert_string_equal(thrown_sum_text(&arena, tape.throws.at), words);
    } else {
        assert_contains(error.message, words);
    }
    arena_free(&arena);
}

TEST(the_log_shows_only_what_was_said)
{
    expect(asking(ASK_SUM, "2d6", 0), "3 5", true, "3 + 5 = 8");
    expect(asking(ASK_SUM, "2d6", 0), "total 8", true, "8 on 2 dice");
    expect(asking(ASK_SUM, "2d6+1", 0), "t8", true, "8 on 2 dice + 1 = 9");
    expect(asking(ASK_HITS, "5d6", 4), "hits 3", true, "3 successes on 5 dice");
    expect(asking(ASK_LOWS, "2d100", 50), "hit 1", true, "1 success on 2 dice");
    expect(asking(ASK_HIGHEST, "4d6", 0), "highest 5", true, "a best of 5 on 4 dice");
}

TEST(a_bare_number_is_taken_unless_it_could_be_the_first_die)
{
    expect(asking(ASK_SUM, "2d6", 0), "7", true, "7 on 2 dice");
    expect(asking(ASK_SUM, "2d6", 0), "6", false, "\"total 6\"");
    expect(asking(ASK_SUM, "2d6", 0), "1", false, "\"total N\"");
    expect(asking(ASK_HIGHEST, "3d6", 0), "6", true, "a best of 6 on 3 dice");
    expect(asking(ASK_HIGHEST, "3d6", 0), "5", false, "\"highest 5\"");
    expect(asking(ASK_HITS, "3d6", 4), "0", true, "0 successes on 3 dice");
    expect(asking(ASK_HITS, "3d10", 4), "0", false, "\"hits 0\"");
}

TEST(what_does_not_answer_the_question_is_refused)
{
    expect(asking(ASK_SUM, "2d6+1", 0), "total 13", false, "from 2 to 12");
    expect(asking(ASK_SUM, "2d6", 0), "total", false, "\"total N\"");
    expect(asking(ASK_SUM, "2d6", 0), "total 8 9", false, "\"total N\"");
    expect(asking(ASK_HIGHEST, "2d6", 0), "hits 2", false, "\"highest N\"");
    expect(asking(ASK_SUM, "d6", 0), "total 4", false, "one die");
    expect(asking(ASK_SORT, "3d6", 0), "total 9", false, "Each of these 3 dice matters");
    expect(asking(ASK_SUM, "200d{1,100}", 0), "total 19999", false, "cannot give");
    expect(asking(ASK_SUM, "200d{1,100}", 0), "total 19901", true, "19901 on 200 dice");
}

static void check_every_throw(Question question)
{
    enum { DICE = 3, LARGEST = 40 };
    bool possible[LARGEST] = {false};
    const Throw *dice = &question.dice;
    SummaryKind kind = summary_of(&question).kind;
    for (int way = 0; way < dice->faces * dice->faces * dice->faces; way++) {
        int faces[DICE];
        for (int i = 0, rest = way; i < DICE; i++, rest /= dice->faces)
            faces[i] = throw_face(dice, rest % dice->faces);
        int answer = question_answer(&question, faces);
        int figure = kind == SUMMARY_TOTAL ? faces[0] + faces[1] + faces[2] : answer;
        possible[figure] = true;
        assert_int_equal(summary_answer(&question, figure), answer);
    }
    for (int figure = 0; figure < LARGEST; figure++)
        assert_int_equal(summary_allows(&question, figure), possible[figure]);
}

TEST(a_summary_allows_and_answers_exactly_what_faces_would)
{
    static const QuestionKind kinds[] = {ASK_AT_LEAST, ASK_AT_MOST, ASK_SUM, ASK_BAND, ASK_HIGHEST, ASK_HITS, ASK_LOWS};
    static const char *const throws[] = {"3d6", "3d4-2", "3d{2,3,3,4,4,5}", "3d{1,5}", "3d{0,4,9}+1"};
    for (int i = 0; i < COUNT_OF(kinds); i++)
        for (int j = 0; j < COUNT_OF(throws); j++)
            for (int need = 0; need <= 10; need++)
                check_every_throw(asking(kinds[i], throws[j], need));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_log_shows_only_what_was_said),
        cmocka_unit_test(a_bare_number_is_taken_unless_it_could_be_the_first_die),
        cmocka_unit_test(what_does_not_answer_the_question_is_refused),
        cmocka_unit_test(a_summary_allows_and_answers_exactly_what_faces_would),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
