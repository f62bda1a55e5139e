#include "players/odds.h"

#include "base/number.h"
#include "kernel/enumerate.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const RuleSet *rules;
    const Settings *settings;
    const State *before;
    Order order;
    State *after;
    Text text;
    Odds odds;
} Trial;

bool odds_try(const RuleSet *rules, const Settings *settings, const State *before, Order order, Dice *dice,
              State *after)
{
    memcpy(after, before, rules->state_size);
    rules->apply(settings, after, order, dice, NULL);
    if (!rules->awaits_reply || !rules->awaits_reply(settings, before, after))
        return false;
    rules->apply(settings, after, rules->drill(settings, after, &(Random){0}, NULL), dice, NULL);
    return true;
}

static void count_outcome(Trial *trial, double chance)
{
    Odds *odds = &trial->odds;
    text_cut(&trial->text, 0);
    bool success = trial->rules->describe(trial->settings, trial->before, trial->order, trial->after, &trial->text);
    if (success)
        odds->success += chance;
    int i = 0;
    while (i < odds->prospects.count && strcmp(odds->prospects.at[i].text, trial->text.data) != 0)
        i++;
    if (i == odds->prospects.count)
        vector_add(trial->arena, &odds->prospects,
                   (Prospect){arena_string(trial->arena, trial->text.data), 0, success});
    odds->prospects.at[i].chance += chance;
}

/* Words with their numbers taken out, so that "1 hit" and "2 hits" come to the same. */
typedef struct {
    const char *pattern;
    int number; /* the last, or -1; the digit in a tag such as F4 is no number */
} Wording;

static Wording wording_of(Arena *arena, const char *text)
{
    Text pattern = text_new(arena);
    int number = -1;
    for (const char *at = text; *at;) {
        if ((at == text || at[-1] == ' ') && *at >= '0' && *at <= '9')
            number_scan(&at, &number);
        else if (*at++ != 's')
            text_add_bytes(&pattern, at - 1, 1);
    }
    return (Wording){pattern.data, number};
}

/* Failures come first. Those that differ only by a number stay together, in rising order, and a success that needs no
 * number, such as "destroyed", crowns them. Beyond that they keep the order of the throws that first gave each. */
static Odds arranged(Arena *arena, Odds odds)
{
    enum { KEYS = 4 };
    typedef struct {
        Prospect prospect;
        int keys[KEYS];
    } Ranked;
    size_t count = (size_t)odds.prospects.count;
    Wording *wordings = arena_alloc(arena, count * sizeof *wordings);
    Ranked *ranked = arena_alloc(arena, count * sizeof *ranked);
    for (int i = 0; i < odds.prospects.count; i++) {
        Prospect one = odds.prospects.at[i];
        wordings[i] = wording_of(arena, one.text);
        int first = 0, place = i;
        while (strcmp(wordings[first].pattern, wordings[i].pattern) != 0)
            first++;
        Ranked next = {one, {one.success, one.success && wordings[i].number < 0, first, wordings[i].number}};
        for (; place > 0 && ranks_before(next.keys, ranked[place - 1].keys, KEYS); place--)
            ranked[place] = ranked[place - 1];
        ranked[place] = next;
    }
    for (int i = 0; i < odds.prospects.count; i++)
        odds.prospects.at[i] = ranked[i].prospect;
    return odds;
}

Odds odds_of_order(Arena *arena, const RuleSet *rules, const Settings *settings, const State *state, Order order)
{
    Trial trial = {arena,           rules,          settings, state, order, arena_alloc(arena, rules->state_size),
                   text_new(arena), {.exact = true}};
    Enumerator all;
    enumerator_start(&all);
    do {
        trial.odds.replied |= odds_try(rules, settings, state, order, &all.dice, trial.after);
        count_outcome(&trial, all.chance);
    } while (enumerator_next(&all));
    enumerator_finish(&all);
    if (!all.gave_up)
        return arranged(arena, trial.odds);

    trial.odds = (Odds){.samples = ODDS_SAMPLES};
    Dice dice = dice_seeded(random_stream(0, 0));
    for (int i = 0; i < ODDS_SAMPLES; i++) {
        trial.odds.replied |= odds_try(rules, settings, state, order, &dice, trial.after);
        count_outcome(&trial, 1.0 / ODDS_SAMPLES);
    }
    return arranged(arena, trial.odds);
}
