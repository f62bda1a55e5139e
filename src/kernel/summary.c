#include "kernel/summary.h"

#include "base/number.h"
#include "kernel/rerolls.h"

#include <string.h>

const char *const summary_words[] = {
    [SUMMARY_NONE] = "",           [SUMMARY_TOTAL] = "total", [SUMMARY_HITS] = "hits",
    [SUMMARY_HIGHEST] = "highest", [SUMMARY_SPAN] = "span",   NULL,
};

Summary summary_of(const Question *question)
{
    const Throw *dice = &question->dice;
    if (throw_dice_count(dice) < 2 || (dice->formula && throw_least(dice) < 0))
        return (Summary){SUMMARY_NONE};
    if (dice->formula && dice->count > 0) {
        Term term = question_term(question);
        int low, high;
        again_range(&term, &low, &high);
        return (Summary){question->kind == ASK_HITS ? SUMMARY_HITS : SUMMARY_HIGHEST, term.keep * low,
                         term.keep * high};
    }
    if (dice->formula)
        return (Summary){SUMMARY_TOTAL, throw_least(dice), throw_most(dice)};
    int low = throw_lowest_face(dice), high = throw_highest_face(dice);
    switch (question->kind) {
    case ASK_AT_LEAST:
    case ASK_AT_MOST:
    case ASK_SUM:
    case ASK_BAND:
        return (Summary){SUMMARY_TOTAL, dice->count * low, dice->count * high};
    case ASK_HIGHEST:
        return (Summary){SUMMARY_HIGHEST, low, high};
    case ASK_HITS:
    case ASK_LOWS: {
        int if_low = dice->count * question_worth(question, low),
            if_high = dice->count * question_worth(question, high);
        return (Summary){SUMMARY_HITS, lesser(if_low, if_high), greater(if_low, if_high)};
    }
    default:
        return (Summary){SUMMARY_NONE};
    }
}

/* Dice with odd faces may skip totals: two of d{1,5} never make 7. `excess` is what they make beyond their least, and
 * fewest[n] is how many dice must show more than their lowest face to make an excess of n. */
static bool can_exceed_by(const Throw *dice, int excess)
{
    uint8_t fewest[MOST_DICE * MOST_FACES + 1] = {0};
    int low = throw_lowest_face(dice);
    for (int n = 1; n <= excess; n++) {
        int best = MOST_DICE + 1;
        for (int i = 0; i < dice->faces; i++) {
            int gain = throw_face(dice, i) - low;
            if (gain > 0 && gain <= n)
                best = lesser(best, fewest[n - gain] + 1);
        }
        fewest[n] = (uint8_t)best;
    }
    return fewest[excess] <= dice->count;
}

bool summary_allows(const Question *question, int figure)
{
    Summary summary = summary_of(question);
    if (summary.kind == SUMMARY_NONE || figure < summary.least || figure > summary.most)
        return false;
    if (question->dice.formula)
        return summary.kind == SUMMARY_HITS || spread_chance(&question->dice.formula->spread, figure) > 0;
    if (summary.kind == SUMMARY_HIGHEST)
        return throw_has_face(&question->dice, figure);
    return summary.kind == SUMMARY_HITS || !question->dice.marked ||
           can_exceed_by(&question->dice, figure - summary.least);
}

int summary_answer(const Question *question, int figure)
{
    Question as_one_die = *question;
    as_one_die.dice = (Throw){.count = 1, .bonus = question->dice.bonus};
    return summary_of(question).kind == SUMMARY_HITS ? figure : question_answer(&as_one_die, &figure);
}

static size_t word_length(const char *text)
{
    return strspn(text, "abcdefghijklmnopqrstuvwxyz");
}

/* A word may be cut short, as in "t8". */
static bool begins_with(const char *text, SummaryKind kind)
{
    size_t length = word_length(text);
    return length > 0 && strncmp(text, summary_words[kind], length) == 0;
}

static bool is_one_number(const char *text, int *number)
{
    return number_scan(&text, number) && !*text;
}

bool summary_is_meant(const Question *question, const char *text)
{
    if (question->kind == ASK_CARD || question->kind == ASK_MEASURE || question->symbols)
        return false;
    if (begins_with(text, SUMMARY_TOTAL) || begins_with(text, SUMMARY_HITS) || begins_with(text, SUMMARY_HIGHEST))
        return true;
    return summary_of(question).kind != SUMMARY_NONE && is_one_number(text, &(int){0});
}

/* Whether a number alone could be the first of the dice, from a player who has yet to type the others. */
static bool could_be_one_die(const Question *question, Summary summary, int number)
{
    if (summary.kind == SUMMARY_HIGHEST && number == summary.most)
        return false;
    return throw_has_face(throw_die(&question->dice, 0), question_face_meant(question, 0, number));
}

static bool say_how(const Question *question, const char *word, const char *figure, Error *error)
{
    return fail(error, "This throw is %d dice: type the number on each, with spaces between, or \"%s %s\".",
                throw_dice_count(&question->dice), word, figure);
}

bool summary_read(const Question *question, const char *text, int *figure, Error *error)
{
    Summary summary = summary_of(question);
    const char *word = summary_words[summary.kind], *rest = text + word_length(text);
    bool bare = rest == text;
    int count = throw_dice_count(&question->dice);
    if (summary.kind == SUMMARY_NONE)
        return count == 1 ? fail(error, "This throw is one die: type the one number that it shows.")
                          : fail(error, "Each of these %d dice matters: type the number on each.", count);
    rest += strspn(rest, " =:");
    if (!(bare || begins_with(text, summary.kind)) || !is_one_number(rest, figure))
        return say_how(question, word, "N", error);
    bool possible = summary_allows(question, *figure);
    if (bare && could_be_one_die(question, summary, *figure))
        return say_how(question, word, possible ? rest : "N", error);
    if (possible)
        return true;
    error_set(error, ERROR_INPUT, NULL, "These %d dice cannot give \"%s %.12s\"", count, word, rest);
    if (*figure < summary.least || *figure > summary.most)
        error_append(error, ": that runs from %d to %d", summary.least, summary.most);
    error_append(error, ". %s, or type each die with spaces between.",
                 question->dice.formula ? "Give what the whole throw comes to" : "Leave out any modifier");
    return false;
}
