/* The three kinds of dice must agree on every step of every rule set. */
#include "kernel/narrator.h"
#include "players/odds.h"
#include "support/walk.h"

#include <math.h>

typedef struct {
    const char *position, *log;
    const Narrator *narrator;
} Played;

static Played play(const Pause *pause, Tape *tape)
{
    State *state = pause_copy(pause);
    Narrator *narrator = arena_alloc(pause->arena, sizeof *narrator);
    *narrator = narrator_new(pause->rules, pause->settings, state, tape);
    tape_rewind(tape);
    pause->rules->apply(pause->settings, state, pause->order, &tape->dice, &narrator->log);
    Text log = text_new(pause->arena);
    for (int i = 0; i < narrator->told.count; i++)
        text_format(&log, "%s [%s] ", narrator->told.at[i].text, narrator->told.at[i].row);
    return (Played){pause_text(pause, state), log.data, narrator};
}

/* The same throws again, each as a player would sum it up. */
static void check_summaries(const Pause *pause, const Tape *whole, Played expected)
{
    bool handful = false;
    for (int i = 0; i < whole->throws.count; i++)
        handful |= whole->throws.at[i].count > 1;
    if (!handful)
        return;
    Tape tape;
    tape_start(&tape, pause->arena, (Random){0});
    tape.own[0] = tape.own[1] = true;
    for (int i = 0; i < whole->throws.count; i++) {
        const Thrown *next = &whole->throws.at[i];
        play(pause, &tape);
        SummaryKind kind = summary_of(&tape.wanted).kind;
        int figure =
            kind == SUMMARY_TOTAL ? next->total - next->dice.bonus : question_answer(&tape.wanted, next->faces);
        if (kind == SUMMARY_NONE)
            tape_add(&tape, next->label, next->faces, next->count, true);
        else
            tape_add_summary(&tape, next->label, kind, figure);
    }
    Played summed = play(pause, &tape);
    conform(pause, !tape.stopped && strcmp(summed.position, expected.position) == 0, "summaries give %s, not %s",
            summed.position, expected.position);
    /* A narrator that tells faces without thrown_faces_text would tell nothing in their place. */
    conform(pause, strcmp(summed.log, expected.log) == 0 || strstr(summed.log, " dice"), "summaries are told as %s",
            summed.log);
}

static void check_tape(const Pause *pause)
{
    if (pause->decider == DECIDER_OVER)
        return;
    State *seeded = pause_copy(pause);
    Dice dice = dice_seeded(pause->random);
    pause->rules->apply(pause->settings, seeded, pause->order, &dice, NULL);
    Tape whole;
    tape_start(&whole, pause->arena, pause->random);
    Played expected = play(pause, &whole);
    conform(pause, strcmp(expected.position, pause_text(pause, seeded)) == 0, "a tape gives %s, and seeded dice %s",
            expected.position, pause_text(pause, seeded));
    conform(pause, expected.narrator->throws_told == whole.played, "a throw is in no event: %s", expected.log);
    conform(pause, !strstr(expected.log, "(null)"), "the log reads %s", expected.log);

    Tape cut;
    tape_start(&cut, pause->arena, (Random){0});
    cut.own[0] = cut.own[1] = true;
    for (int i = 0; i < whole.throws.count; i++) {
        const Thrown *next = &whole.throws.at[i];
        Played part = play(pause, &cut);
        conform(pause, cut.stopped && strcmp(cut.wanted.label, next->label) == 0, "throw %d is not asked for", i + 1);
        conform(pause, strncmp(expected.log, part.log, strlen(part.log)) == 0, "cut at throw %d, the log reads %s",
                i + 1, part.log);
        tape_add(&cut, next->label, next->faces, next->count, true);
    }
    Played resumed = play(pause, &cut);
    conform(pause, !cut.stopped && strcmp(resumed.position, expected.position) == 0, "typed dice give %s, not %s",
            resumed.position, expected.position);
    conform(pause, strcmp(resumed.log, expected.log) == 0, "typed dice are told as %s, not %s", resumed.log,
            expected.log);
    check_summaries(pause, &whole, expected);
}

static void play_on_tape(const Setup *setup)
{
    for (int game = 0; game < walk_share(setup->shipped ? 3 : 1); game++)
        walk_game(setup, setup->seed + (uint64_t)game, setup->shipped ? 1 : 3, setup->shipped ? 600 : 200, check_tape);
}

TEST(cutting_the_tape_at_any_throw_and_resuming_gives_the_same_step)
{
    walk_setups((Breadth){false, 10}, play_on_tape);
}

enum { SAMPLES = 400 };

static int compared;

/* The Chernoff bound on a count of SAMPLES straying this far from its chance. */
static double surprise(int count, double chance)
{
    double rate = (double)count / SAMPLES, divergence = 0;
    chance = fmin(chance, 1 - 1e-12);
    if (count > 0)
        divergence += rate * log(rate / chance);
    if (count < SAMPLES)
        divergence += (1 - rate) * log((1 - rate) / (1 - chance));
    return exp(-SAMPLES * divergence);
}

static void check_odds(const Pause *pause)
{
    if (pause->decider == DECIDER_OVER)
        return;
    const RuleSet *rules = pause->rules;
    Odds odds = odds_of_order(pause->arena, &(Play){rules, pause->settings, pause_copy(pause)}, pause->order);
    double sum = 0;
    for (int i = 0; i < odds.prospects.count; i++)
        sum += odds.prospects.at[i].chance;
    conform(pause, fabs(sum - 1) < 1e-9, "the chances sum to %.12f", sum);
    if (!odds.exact)
        return;
    compared += odds.prospects.count > 1;
    int *counts = arena_alloc(pause->arena, (size_t)odds.prospects.count * sizeof *counts);
    Dice dice = dice_seeded(pause->random);
    State *state = pause_copy(pause);
    /* The odds are those of the side that decides, for whom each sample draws afresh what is hidden. */
    const State *known = rule_set_known_to(rules, pause->settings, pause->state,
                                           pause->decider < 0 ? ALL_SIDES : 1U << pause->decider, pause->arena);
    Text text = text_new(pause->arena);
    for (int sample = 0; sample < (odds.prospects.count > 1 ? SAMPLES : 10); sample++) {
        memcpy(state, known, rules->state_size);
        rules->apply(pause->settings, state, pause->order, &dice, NULL);
        while (rules->awaits_reply && rules->awaits_reply(pause->settings, pause->state, state))
            rules->apply(pause->settings, state, rules->drill(pause->settings, state, &(Random){0}, NULL), &dice, NULL);
        text_cut(&text, 0);
        rules->describe(pause->settings, known, pause->order, state, &text);
        int i = 0;
        while (i < odds.prospects.count && strcmp(odds.prospects.at[i].text, text.data) != 0)
            i++;
        conform(pause, i < odds.prospects.count, "\"%s\" happens, but has no chance", text.data);
        counts[i]++;
    }
    for (int i = 0; odds.prospects.count > 1 && i < odds.prospects.count; i++)
        conform(pause, surprise(counts[i], odds.prospects.at[i].chance) > 1e-9,
                "\"%s\" has chance %f, and came %d in %d", odds.prospects.at[i].text, odds.prospects.at[i].chance,
                counts[i], SAMPLES);
}

static void play_with_odds(const Setup *setup)
{
    compared = 0;
    for (int game = 0; game < (setup->shipped ? 2 : 1); game++)
        walk_game(setup, setup->seed + (uint64_t)game, setup->shipped ? 3 : 11, 300, check_odds);
    check(compared >= 5 || !setup->shipped, "%s has exact odds for only %d steps.", setup->name, compared);
}

TEST(enumerated_chances_sum_to_one_and_agree_with_sampling)
{
    walk_setups((Breadth){false, 4}, play_with_odds);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cutting_the_tape_at_any_throw_and_resuming_gives_the_same_step),
        cmocka_unit_test(enumerated_chances_sum_to_one_and_agree_with_sampling),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
