#include "players/odds.h"

#include "base/number.h"
#include "cards/card.h"
#include "kernel/enumerate.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const Play *before;
    Order order;
    Text text, described;
    Odds odds;
    State *midway; /* room for the position after any cards that come first */
    Scene pieces;  /* with no arena until a card needs their names */
    Play after;
} Trial;

/* "Morale: P3 falls back 3 inches", for each card that is ready and comes to something. Those that go with a new turn
 * come whatever is ordered, so they are left. */
static void play_cards_in_outline(Trial *trial, Dice *dice, const char *lead)
{
    Play *play = &trial->after;
    while (play->scenario && play->rules->pending(play->settings, play->state) != DECIDER_OVER && card_is_ready(play) &&
           !when_opens_turn((When)play->house.due.at[0].when)) {
        Arena scratch = {0};
        if (!trial->pieces.arena)
            trial->pieces = rule_set_pieces(play->rules, trial->before->settings, trial->before->state, trial->arena);
        CardStory story = {.pieces = &trial->pieces, .arena = &scratch};
        card_play(play, dice, &story);
        for (int i = 0; story.name && i < story.said.count; i++)
            text_format(&trial->text, "%s%s%s%s",
                        i                    ? " "
                        : trial->text.length ? lead
                                             : "",
                        i ? "" : story.name, i ? "" : ": ", story.said.at[i]);
        if (story.name && story.said.count > 0 && story.own_words.count == 0)
            text_cut(&trial->text, trial->text.length - 1);
        arena_free(&scratch);
    }
}

/* One run of the order, as far as the odds follow it. Returns whether it did what it was for. */
static bool try_order(Trial *trial, Dice *dice)
{
    const RuleSet *rules = trial->before->rules;
    const State *before = trial->before->state;
    Play *after = &trial->after;
    play_reset(after, trial->before);
    text_cut(&trial->text, 0);
    if (after->scenario && play_hold(after, trial->order)) {
        play_cards_in_outline(trial, dice, "; ");
        if (!play_release(after))
            return false;
        before = memcpy(trial->midway, after->state, rules->state_size);
        text_add(&trial->text, trial->text.length ? "; then " : "");
    }
    const Settings *settings = after->settings;
    int (*step)(Play *, Order, Dice *, Log *) = after->scenario ? play_carry_out : play_order;
    step(after, trial->order, dice, NULL);
    while (rules->awaits_reply && rules->awaits_reply(settings, before, after->state)) {
        step(after, rules->drill(settings, after->state, &(Random){0}, NULL), dice, NULL);
        trial->odds.replied = true;
    }
    text_cut(&trial->described, 0);
    bool success = rules->describe(settings, before, trial->order, after->state, &trial->described);
    text_add(&trial->text, trial->described.data);
    play_cards_in_outline(trial, dice, "; then ");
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
    size_t size = play->rules->state_size;
    Play known = play_known_to_decider(play, arena);
    Trial trial = {arena,
                   &known,
                   order,
                   text_new(arena),
                   text_new(arena),
                   {.exact = true},
                   arena_alloc(arena, size),
                   .after.state = arena_alloc(arena, size)};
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
