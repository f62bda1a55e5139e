/* What a card does to a piece through its rule set's PieceKit, and the cards' own markers. */
#include "cards/run.h"

#include <string.h>

enum { MOST_ARRIVING = 12 };

static const char *strength_text(CardRun *run, int amount)
{
    return guide_harm_text(&run->scratch, run->cards->book->rules.guide, amount);
}

void run_harm(CardRun *run, const PieceFacts *piece, int amount)
{
    const Play *play = run->play;
    if (!piece->record || amount == 0)
        return;
    int done = run->cards->kit->harm(play->settings, play->state, piece->number, clamp(amount, -INT16_MAX, INT16_MAX));
    bool taken = run->cards->book->counts_up;
    run_refresh_by_kit(run);
    if (!piece->record)
        run_say(run, "%s is lost.", story_title(run, piece));
    else if (done != 0)
        run_say(run, "%s %s %s.", story_title(run, piece),
                amount > 0 ? taken ? "takes" : "loses"
                : taken    ? "sheds"
                           : "regains",
                strength_text(run, done));
    else if (amount > 0)
        run_refuse(run, "The rules do not let it be harmed just now.");
}

bool run_retreat(CardRun *run, const Step *step)
{
    const Play *play = run->play;
    const PieceFacts *piece = run_piece(run, step->piece), *other = run_piece(run, step->other);
    const PieceTerms *terms = &run->cards->terms;
    int wanted = clamp(phrase_value(&run->scope, step->amount), 0, MOST_COUNTER);
    if (!piece->record || !piece->spot || wanted == 0)
        return true;
    Spot from = other && step->manner == WAY_AWAY ? other->spot : 0;
    int gone = run->cards->kit->retreat(play->settings, play->state, piece->number, from, wanted);
    run_refresh_by_kit(run);
    if (gone > 0)
        run_say(run, "%s falls back %d %s.", story_title(run, piece), gone, gone == 1 ? terms->pace : terms->paces);
    else
        run_say(run, "%s has no room to fall back.", story_title(run, piece));
    if (step->branches.count > 0)
        run->scope.values[step->value] = wanted - gone;
    return gone >= wanted;
}

static bool is_its_turn(const CardRun *run, const PieceFacts *piece)
{
    const House *house = &run->play->house;
    return when_opens_turn((When)run->due.when) || (house->holding && piece->number == house->actor);
}

void run_rest(CardRun *run, const Step *step)
{
    const Play *play = run->play;
    const PieceFacts *piece = run_piece(run, step->piece);
    int turns = clamp(phrase_value(&run->scope, step->amount), 0, MOST_CARD_TURNS);
    if (!piece->record || turns == 0)
        return;
    int later = turns - run->cards->kit->rest(play->settings, play->state, piece->number);
    run_refresh_by_kit(run);
    Timer *timer = later > 0 ? run_timer(run, TIMER_REST, piece->number, "") : NULL;
    if (timer) {
        timer->amount = greater(timer->amount, later);
        timer->until = (int16_t)lesser(play->rules->turn(play->settings, play->state) + 1, INT16_MAX);
    }
    if (turns > 1)
        run_say(run, "%s misses %d turns.", story_title(run, piece), turns);
    else
        run_say(run, "%s misses its %sturn.", story_title(run, piece),
                is_its_turn(run, piece) && !later ? "" : "next ");
}

void run_mark(CardRun *run, const Step *step)
{
    const PieceFacts *piece = run_piece(run, step->piece);
    const char *name = run->cards->markers.at[step->subject].text;
    uint8_t *markers = &run->play->house.markers[piece->number], bit = (uint8_t)(1U << step->subject);
    bool on = step->manner, had = *markers & bit;
    if (!piece->record || (!on && !had))
        return;
    Timer *timer = on && run_entry(run, step)->timed ? run_timer(run, TIMER_MARKER, piece->number, name) : NULL;
    if (on && run_entry(run, step)->timed && !timer)
        return;
    *markers = on ? *markers | bit : *markers & ~bit;
    run_say(run, "%s is %smarked \"%s\".", story_title(run, piece), !on ? "no longer " : had ? "still " : "", name);
    if (timer)
        run_wind(run, timer, step);
    else
        run_drop_timer(run, TIMER_MARKER, piece->number, name);
}

/* Reinforcements */

static const char *const edge_names[] = {"north", "east", "south", "west"};

static int dice_among(CardRun *run, int side, const char *label, const char *const *names, int count)
{
    Text room, *cue = count > 1 ? story_cue(run, &room, 0) : NULL;
    text_format(cue, "Which %s?", label + strlen("the "));
    for (int i = 0; cue && i < count; i++)
        text_format(cue, "%s %d is %s", i ? "," : "", i + 1, names[i]);
    if (cue)
        run->story->cue.text = cue->data;
    return dice_pick(run->steps.dice, side, label, count);
}

static Compass edge_for(CardRun *run, int side, int wanted)
{
    Compass home = run->cards->kit->home(run->play->settings, run->play->state, side);
    if (wanted == EDGE_ANY)
        return (Compass)dice_among(run, side, "the edge", edge_names, COMPASS_POINTS);
    if (wanted != EDGE_FLANK)
        return wanted == EDGE_OWN ? home : wanted == EDGE_ENEMY ? compass_opposite(home) : (Compass)wanted;
    int first = !(home % 2);
    return (Compass)(first + 2 * dice_among(run, side, "the edge", NAMES(edge_names[first], edge_names[first + 2]), 2));
}

/* One of the types that the side has in play, but for a commander's. */
static int type_for(CardRun *run, int side)
{
    const char *names[MOST_FACES];
    int types[MOST_FACES], count = 0;
    EACH (const PieceFacts, piece, *play_pieces(run->play)) {
        int place = 0;
        while (place < count && types[place] != piece->type)
            place++;
        if (piece->side != side || piece->leads || place < count || count == MOST_FACES)
            continue;
        types[count] = piece->type;
        names[count++] = run->cards->kit->type(run->play->settings, piece->type)->text;
    }
    return count ? types[dice_among(run, side, "the type", names, count)] : 0;
}

static void forget_piece(House *house, int number)
{
    house->markers[number] = 0;
    house->spent_on[number] = 0;
}

void run_arrive(CardRun *run, const Step *step)
{
    Play *play = run->play;
    const PieceKit *kit = run->cards->kit;
    int side = run_side_for(run, run_entry(run, step));
    int count = side == NO_SIDE ? 0 : clamp(phrase_value(&run->scope, step->amount), 0, MOST_ARRIVING);
    Compass edge = count ? edge_for(run, side, step->manner) : NORTH;
    for (int i = 0; i < count; i++) {
        int type = step->subject == ANY_TYPE ? type_for(run, side) : step->subject;
        int number = kit->arrive(play->settings, play->state, side, type, edge);
        run_refresh_by_kit(run);
        if (!number) {
            run_refuse(run, "There is no room for reinforcements at that edge, or in that army.");
            return;
        }
        forget_piece(&play->house, number);
        const ScenePiece *shown = run_is_told_in_full(run) ? scene_piece_numbered(run_scene(run), number) : NULL;
        run_say(run, "%s comes on from the %s.",
                shown ? scene_piece_title(&run->scene, shown) : kit->type(play->settings, type)->text,
                edge_names[edge]);
    }
}
