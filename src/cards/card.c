/* The host of a card's steps. */
#include "cards/run.h"

#include <string.h>

static CardRun *run_of(StepRun *steps)
{
    return (CardRun *)steps->scope;
}

/* Decks, and other cards */

static void shuffle(CardRun *run)
{
    memset(run->play->house.drawn[run->due.card], 0, sizeof run->play->house.drawn[0]);
}

static int count_left(const CardRun *run, int *left)
{
    int total = 0;
    for (int kind = 0; kind < run->card->kinds.count; kind++)
        total += left[kind] = house_left_in_deck(&run->play->house, run->cards, run->due.card, kind);
    return total;
}

static int draw(CardRun *run)
{
    int left[MOST_DECK_KINDS];
    if (count_left(run, left) == 0) {
        shuffle(run);
        count_left(run, left);
        if (run_is_told_in_full(run))
            run_say(run, "The deck has run out, and is shuffled.");
    }
    Text room;
    story_cue(run, &room, run->due.piece);
    int kind = dice_card(run->steps.dice, run->due.side, "card", left, run->card->kind_names, run->card->kinds.count);
    run->play->house.drawn[run->due.card][kind]++;
    if (run_is_told_in_full(run))
        run_say(run, "Drew \"%s\".", run->card->kind_names[kind].text);
    return kind;
}

/* It comes next, for the same moment. */
static void call(CardRun *run, const Step *step)
{
    House *house = &run->play->house;
    const PieceFacts *piece = run_piece(run, step->piece);
    const HouseCard *card = &run->cards->cards.at[step->subject];
    if (house->chained == MOST_CHAINED) {
        run_refuse(run, "These cards keep calling for each other.");
        return;
    }
    Due due = piece && when_has_unit(card->when) ? card_due_for(piece, (When)run->due.when, run->due.target)
                                                 : (Due){.when = run->due.when, .side = run->due.side};
    due.card = (int8_t)step->subject;
    due.side = (int8_t)(card->side != NO_SIDE && card->side != EACH_SIDE && !due.piece ? card->side : due.side);
    house->chained++;
    house_put_first(house, due);
}

/* The host */

static int act_on_piece(CardRun *run, const Step *step)
{
    const PieceFacts *piece = run_piece(run, step->piece);
    if (step->kind == STEP_RETREAT)
        return run_retreat(run, step) || step->branches.count == 0 ? ACT_DONE : 0;
    if (step->kind == STEP_REMOVE)
        run_harm(run, piece, piece->strength);
    else
        run_harm(run, piece,
                 greater(phrase_value(&run->scope, step->amount), 0) * (step->manner == CHANGE_ADD ? -1 : 1));
    return ACT_DONE;
}

static int act(StepRun *steps, const Step *step)
{
    CardRun *run = run_of(steps);
    switch (step->kind) {
    case STEP_TELL:
        if (step->piece)
            run_say(run, "It falls on %s.", story_title(run, run_piece(run, step->piece)));
        else
            story_open_step(run, run_entry(run, step)->text.text);
        run->scene.arena = run->changed && !step->piece ? NULL : run->scene.arena;
        return ACT_DONE;
    case STEP_CHANGE:
        run_change(run, step);
        return ACT_DONE;
    case STEP_MARK:
        run_mark(run, step);
        return ACT_DONE;
    case STEP_REST:
        run_rest(run, step);
        return ACT_DONE;
    case STEP_ARRIVE:
        run_arrive(run, step);
        return ACT_DONE;
    case STEP_CALL:
        call(run, step);
        return ACT_DONE;
    case STEP_DRAW:
        return draw(run);
    case STEP_SHUFFLE:
        shuffle(run);
        if (run_is_told_in_full(run))
            run_say(run, "The deck is shuffled.");
        return ACT_DONE;
    default:
        return act_on_piece(run, step);
    }
}

static bool next_piece(StepRun *steps, const Step *loop, bool again)
{
    return run_next_piece(run_of(steps), loop, again);
}

/* A card for a unit that is lost is still thrown for. */
static bool is_lost(StepRun *steps, const Step *step)
{
    const CardRun *run = run_of(steps);
    const PieceFacts *piece = run_piece(run, step->piece);
    return piece && !piece->record && !(run->card->when == WHEN_LOST && piece->number == run->due.piece);
}

static const Throw *dice_of(StepRun *steps, int dice)
{
    return &run_of(steps)->cards->book->dice.at[dice - FIRST_WRITTEN_DICE];
}

static int cue(StepRun *steps, const Step *step)
{
    CardRun *run = run_of(steps);
    const PieceFacts *piece = run_piece(run, step->piece);
    Text room;
    story_cue(run, &room, piece ? piece->number : 0);
    return piece ? piece->side : run->due.side;
}

static void thrown(StepRun *steps, const Step *step, const Toss *toss)
{
    CardRun *run = run_of(steps);
    story_tell_throw(run, step, toss);
    if (step->harmed)
        run_harm(run, run_piece(run, step->harmed), greater(toss->result, 0));
}

static const char *applied(StepRun *steps, const Adjustment *modifier)
{
    CardRun *run = run_of(steps);
    if (!run_is_told_in_full(run) || !modifier->named)
        return run_is_told_in_full(run) ? modifier->reason : NULL;
    int choice = phrase_value(&run->scope, modifier->named);
    return choice >= 0 ? run->scope.phrases[modifier->named].choices[choice] : "none";
}

static void undefined(StepRun *steps)
{
    run_say(run_of(steps), "A number was divided by nought, which counts as 0.");
}

static const StepHost host = {act, next_piece, is_lost, dice_of, cue, thrown, applied, undefined};

/* Playing */

/* Where it is kept that a card has been played, if that matters. */
static uint32_t *spent_for(House *house, const HouseCard *card, const Due *due)
{
    return card->once == ONCE_A_UNIT ? &house->spent_on[due->piece]
                                     : &house->spent[card->once == ONCE_A_SIDE && due->side >= 0 ? due->side : SIDES];
}

static bool applies(Play *play, const Due *due)
{
    House *house = &play->house;
    const HouseCard *card = &play->scenario->cards->cards.at[due->card];
    if (card->once && *spent_for(house, card, due) >> due->card & 1)
        return false;
    if (due->piece && card->when != WHEN_LOST && !play_piece(play, due->piece))
        return false;
    /* What comes before an order is not played for one that is already lost. */
    if (house->disturbed && when_is_before_order((When)due->when) && (When)due->when == card->when &&
        !play_may_go_on(play))
        return false;
    if (card->holds) {
        CardRun run;
        run_begin(&run, play, *due);
        if (!phrase_value(&run.scope, card->holds))
            return false;
    }
    if (!when_has_unit(card->when) || card->every == 1)
        return true;
    house->times[due->card] = (int16_t)((house->times[due->card] + 1) % card->every);
    return house->times[due->card] == 0;
}

bool card_is_ready(Play *play)
{
    House *house = &play->house;
    while (house->due.count > 0 && !house->due.at[0].ready) {
        if (house->due.at[0].card == UPKEEP || applies(play, &house->due.at[0]))
            house->due.at[0].ready = true;
        else
            house_take_due(house);
    }
    return house->due.count > 0;
}

void card_play(Play *play, Dice *dice, CardStory *story)
{
    CardRun run;
    CardCount unwanted;
    run_begin(&run, play, house_take_due(&play->house));
    for (int i = 1; run.card && i <= run.card->values; i++)
        run.scope.values[FIRST_OWN_VALUE + i] = 0;
    if (run.card && run.card->picks)
        memset(run.picks, 0, (size_t)run.card->picks * sizeof *run.picks);
    run.steps = (StepRun){&run.scope, &host, dice};
    run.scratch = (Arena){0};
    run.scene.arena = NULL;
    run.story = story;
    run.changed = run.by_kit = false;
    unwanted.plays = unwanted.limited = unwanted.refused = 1;
    run.count = play->counts && run.card ? &play->counts[run.due.card] : &unwanted;
    run.count->plays++;

    PieceList before;
    before.count = run.cards->moments >> WHEN_LOST & 1 ? play_pieces(play)->count : 0;
    memcpy(before.at, play->pieces.at, (size_t)before.count * sizeof *before.at);
    int turn = play->rules->turn(play->settings, play->state);
    story_begin(&run);
    if (run.card && run.card->once)
        *spent_for(&play->house, run.card, &run.due) |= 1U << run.due.card;
    if (run.card)
        steps_run(&run.steps, run.card->first);
    else
        run_upkeep(&run);
    story_end(&run);
    play->house.disturbed |= run.changed && play->house.holding;
    if (run.changed)
        play_notice_losses(play, &before);
    if (run.by_kit)
        house_open_turn(&play->house, play->scenario, turn, play->rules->turn(play->settings, play->state));
    arena_free(&run.scratch);
}
