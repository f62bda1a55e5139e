#include "lab/odds.h"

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

static void tally(Trial *trial, double chance)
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

Odds odds_of_order(Arena *arena, const RuleSet *rules, const Settings *settings, const State *state, Order order)
{
    Trial trial = {arena,           rules,          settings, state, order, arena_alloc(arena, rules->state_size),
                   text_new(arena), {.exact = true}};
    Enumerator all;
    enumerator_start(&all);
    do {
        trial.odds.replied |= odds_try(rules, settings, state, order, &all.dice, trial.after);
        tally(&trial, all.chance);
    } while (enumerator_next(&all));
    enumerator_finish(&all);
    if (!all.gave_up)
        return trial.odds;

    trial.odds = (Odds){.samples = ODDS_SAMPLES};
    Dice dice = dice_seeded(random_stream(0, 0));
    for (int i = 0; i < ODDS_SAMPLES; i++) {
        trial.odds.replied |= odds_try(rules, settings, state, order, &dice, trial.after);
        tally(&trial, 1.0 / ODDS_SAMPLES);
    }
    return trial.odds;
}
