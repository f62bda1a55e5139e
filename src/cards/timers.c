/* Changes to settings, fields and tallies, and whatever is done for a time. A number is put back by taking away what
 * was added, so changes that overlap may end in any order. */
#include "cards/run.h"
#include "scenario/fold.h"

#include <string.h>

static int turn_of(const CardRun *run)
{
    return run->play->rules->turn(run->play->settings, run->play->state);
}

static bool is_for(const House *house, const Timer *timer, TimerKind kind, int piece, const char *what)
{
    return timer->kind == (int)kind && timer->piece == piece && name_matches(house->words.at + timer->what, what);
}

static void remove_timer(House *house, Timer *timer)
{
    memmove(timer, timer + 1, (size_t)(house->timers.at + --house->timers.count - timer) * sizeof *timer);
}

Timer *run_timer(CardRun *run, TimerKind kind, int piece, const char *what)
{
    House *house = &run->play->house;
    if (house->timers.count == 0)
        house->words.count = 1;
    int card = house_word(house, run->card->name.text), word = house_word(house, what);
    EACH (Timer, timer, house->timers)
        if (is_for(house, timer, kind, piece, what) && (timer->card == card || kind <= TIMER_REST || timer->was))
            return timer;
    if (card < 0 || word < 0 || house->timers.count == MOST_TIMERS) {
        run_refuse(run, "Too many things are already in force for a time.");
        return NULL;
    }
    house->timers.at[house->timers.count] = (Timer){(int8_t)kind, (int16_t)piece, 0, (int16_t)card, (int16_t)word};
    return &house->timers.at[house->timers.count++];
}

void run_drop_timer(CardRun *run, TimerKind kind, int piece, const char *what)
{
    House *house = &run->play->house;
    for (int i = house->timers.count - 1; i >= 0; i--)
        if (is_for(house, &house->timers.at[i], kind, piece, what))
            remove_timer(house, &house->timers.at[i]);
}

/* A turn that is under way does not count. */
void run_wind(CardRun *run, Timer *timer, const Step *step)
{
    if (run_entry(run, step)->for_order)
        return;
    int turns = clamp(phrase_value(&run->scope, step->condition), 1, MOST_CARD_TURNS);
    int last = turn_of(run) + turns - when_opens_turn((When)run->due.when);
    timer->until = (int16_t)clamp(last + 1, timer->until, INT16_MAX);
    if (run_is_told_in_full(run))
        run_say(run, "That lasts to the end of %s %d.", scenario_turn_name(run->play->scenario), timer->until - 1);
}

/* Tallies */

static void set_tally(CardRun *run, int owner, int to)
{
    int *tally = &run->play->house.tallies[owner], before = *tally;
    *tally = clamp(to, -MOST_CARD_AMOUNT, MOST_CARD_AMOUNT);
    const char *name = run->story ? text_capitalised(&run->scratch, run->cards->cards.at[owner].tally.text) : NULL;
    if (*tally != before || !run->card || !run->card->steps)
        run_say(run, "%s now %d (was %d).", name, *tally, before);
}

static void change_tally(CardRun *run, const Step *step, int amount)
{
    const CardEntry *entry = run_entry(run, step);
    int before = run->play->house.tallies[entry->tally];
    Timer *timer = entry->timed ? run_timer(run, TIMER_TALLY, 0, run->cards->cards.at[entry->tally].tally.key) : NULL;
    if (entry->timed && !timer)
        return;
    set_tally(run, entry->tally,
              step->manner == CHANGE_SET ? amount : before + amount - (timer ? timer->amount / 10 : 0));
    if (!timer)
        return;
    timer->amount += 10 * (run->play->house.tallies[entry->tally] - before);
    run_wind(run, timer, step);
}

/* Settings and fields */

static const char *as_typed(CardRun *run, Found now)
{
    if (now.field->type == FIELD_THROW)
        return throw_text(&run->scratch, now.value);
    Text text = text_new(&run->scratch);
    field_write(now.field, run->play->settings, field_get(now.field, now.value), &text);
    return text.data;
}

/* What a card adds for a time takes the place of what it added before. */
static void alter_for_a_time(CardRun *run, const Step *step, Alteration change)
{
    House *house = &run->play->house;
    Found now = run_find(run, &change);
    if (!now.field || now.field->type > FIELD_THROW) {
        run_refuse(run, "There is no such value to change for a time.");
        return;
    }
    Timer *timer =
        run_timer(run, change.effect == EFFECT_SETTING ? TIMER_SETTING : TIMER_FIELD, change.piece, change.what.text);
    if (!timer)
        return;
    int before, after, was = house_word(house, as_typed(run, now));
    bool counted = card_tenths_in(now, &before), renewed = timer->amount || timer->was;
    change.tenths -= timer->amount;
    bool altered = (renewed && !*change.set && change.tenths == 0) || (was > 0 && run_alter(run, &change));
    if (!altered && !renewed)
        remove_timer(house, timer);
    if (!altered)
        return;
    if (counted && !timer->was && card_tenths_in(run_find(run, &change), &after))
        timer->amount += after - before;
    else if (!timer->was)
        timer->was = (int16_t)was;
    run_wind(run, timer, step);
}

void run_change(CardRun *run, const Step *step)
{
    const CardEntry *entry = run_entry(run, step);
    int amount = phrase_value(&run->scope, step->amount) * (step->manner == CHANGE_SUBTRACT ? -1 : 1);
    if (entry->effect == EFFECT_TALLY) {
        change_tally(run, step, amount);
        return;
    }
    const PieceFacts *piece = run_piece(run, step->piece);
    if (piece && entry->pick == PICK_IN_HAND && !piece->record)
        return;
    Alteration change = {entry->effect, entry->effect == EFFECT_SETTING ? entry->setting : entry->field,
                         piece ? piece->number : 0, entry->set.text, 10 * amount};
    if (entry->diced && card_tenths_in(run_find(run, &change), &(int){0})) {
        Text room;
        story_cue(run, &room, change.piece);
        change.set =
            card_tenths(&run->scratch, 10 * dice_sum(run->steps.dice, run->due.side, CARD_THROW_LABEL, entry->diced));
    }
    if (entry->timed)
        alter_for_a_time(run, step, change);
    else
        run_alter(run, &change);
}

/* Running out */

/* Returns whether it has more turns to miss. */
static bool go_on_resting(CardRun *run, Timer *timer)
{
    Play *play = run->play;
    if (!play_piece(play, timer->piece) || !play->rules->piece_kit->rest)
        return false;
    run_take_up(run, THE_UNIT, timer->piece);
    if (play->rules->piece_kit->rest(play->settings, play->state, timer->piece)) {
        timer->amount--;
        run_refresh_by_kit(run);
        run_say(run, "%s misses this %s.", story_title(run, &run->held[THE_UNIT]), scenario_turn_name(play->scenario));
    }
    timer->until = (int16_t)lesser(turn_of(run) + 1, INT16_MAX);
    return timer->amount > 0;
}

static void end_marker(CardRun *run, const Timer *timer, const char *name)
{
    int marker = cards_find_marker(run->cards, fold(&run->scratch, name));
    if (marker < 0)
        return;
    run->play->house.markers[timer->piece] &= (uint8_t) ~(1U << marker);
    run_take_up(run, THE_UNIT, timer->piece);
    if (run->held[THE_UNIT].record)
        run_say(run, "%s is no longer marked \"%s\".", story_title(run, &run->held[THE_UNIT]), name);
}

/* `told` is the card that was last said to be over. */
static void end_timer(CardRun *run, const Timer *timer, int *told)
{
    const House *house = &run->play->house;
    const char *what = house->words.at + timer->what;
    int tally = timer->kind == TIMER_TALLY ? cards_find_tally(run->play->scenario, what) : -1;
    if (timer->kind == TIMER_MARKER) {
        end_marker(run, timer, what);
        return;
    }
    if ((!timer->amount && !timer->was) || (timer->piece && !play_piece(run->play, timer->piece)) ||
        (timer->kind == TIMER_TALLY && tally < 0))
        return;
    if (timer->until > 0 && timer->card != *told)
        run_say(run, "%s is over.", house->words.at + timer->card);
    *told = timer->card;
    if (tally >= 0)
        set_tally(run, tally, house->tallies[tally] - timer->amount / 10);
    else
        run_alter(run, &(Alteration){timer->kind == TIMER_SETTING ? EFFECT_SETTING : EFFECT_POSITION,
                                     fold_name(&run->scratch, what), timer->piece, house->words.at + timer->was,
                                     -timer->amount});
}

void run_upkeep(CardRun *run)
{
    House *house = &run->play->house;
    for (int i = 0, told = 0, turn = turn_of(run); i < house->timers.count;) {
        Timer *timer = &house->timers.at[i];
        story_open_step(run, "");
        if (timer->until > turn || (timer->kind == TIMER_REST && go_on_resting(run, timer))) {
            i++;
            continue;
        }
        if (timer->kind != TIMER_REST)
            end_timer(run, timer, &told);
        remove_timer(house, timer);
    }
}
