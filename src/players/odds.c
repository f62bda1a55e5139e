#include "players/odds.h"

#include "base/number.h"
#include "cards/card.h"
#include "cards/words.h"
#include "kernel/enumerate.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const Play *before;
    Order order;
    Play after;
    Text text;
    Odds odds;
} Trial;

/* The cards that go with a new turn come whatever is ordered, so only those that follow from a battle are played. */
static void play_consequences(Play *play, Dice *dice, Text *text)
{
    while (play->house.due && play->rules->pending(play->settings, play->state) != DECIDER_OVER &&
           cards_at(play->scenario, house_next_card(&play->house, play->scenario))->when < WHEN_TURN) {
        Arena scratch = {0};
        CardThrow thrown = card_throw(play, dice, NULL, &scratch);
        const HouseCard *card = cards_at(play->scenario, thrown.card);
        const char *outcome = card_outcome_text(&scratch, play->scenario, card, thrown.total);
        if (*outcome)
            text_format(text, "; then %s: %s", card->name.text, outcome);
        card_apply(play, &thrown, NULL);
        arena_free(&scratch);
    }
}

/* One run of the order, as far as the odds follow it. Returns whether it did what it was for. */
static bool try_order(Trial *trial, Dice *dice)
{
    const RuleSet *rules = trial->before->rules;
    const Settings *settings = trial->before->settings;
    const State *before = trial->before->state;
    Play *after = &trial->after;
    play_reset(after, trial->before);
    play_order(after, trial->order, dice, NULL);
    while (rules->awaits_reply && rules->awaits_reply(settings, before, after->state)) {
        play_order(after, rules->drill(settings, after->state, &(Random){0}, NULL), dice, NULL);
        trial->odds.replied = true;
    }
    text_cut(&trial->text, 0);
    bool success = rules->describe(settings, before, trial->order, after->state, &trial->text);
    play_consequences(after, dice, &trial->text);
    return success;
}

static void count_outcome(Trial *trial, bool success, double chance)
{
    Odds *odds = &trial->odds;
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

Odds odds_of_order(Arena *arena, const Play *play, Order order)
{
    Trial trial = {arena,           play,           order, {.state = arena_alloc(arena, play->rules->state_size)},
                   text_new(arena), {.exact = true}};
    Enumerator all;
    enumerator_start(&all);
    do {
        bool success = try_order(&trial, &all.dice);
        count_outcome(&trial, success, all.chance);
    } while (enumerator_next(&all));
    enumerator_finish(&all);
    if (all.gave_up) {
        trial.odds = (Odds){.samples = ODDS_SAMPLES};
        Dice dice = dice_seeded(random_stream(0, 0));
        for (int i = 0; i < ODDS_SAMPLES; i++)
            count_outcome(&trial, try_order(&trial, &dice), 1.0 / ODDS_SAMPLES);
    }
    play_end(&trial.after);
    return arranged(arena, trial.odds);
}
