/* The moments that are about a unit. What it is about to do is asked of the rules, and what has become of it is seen by
 * comparing the pieces before a step with those after. */
#include "cards/card.h"

#include <string.h>

enum {
    AFTER_A_STEP = 1U << WHEN_HIT | 1U << WHEN_LOST,
    BEFORE_AN_ORDER = (2U << WHEN_CHARGES) - (1U << WHEN_ACTIVATED),
};

const PieceList *play_pieces(Play *play)
{
    if (play->listed)
        return &play->pieces;
    play->pieces.count = 0;
    if (play->rules->piece_kit)
        play->rules->piece_kit->list(play->settings, play->state, &play->pieces);
    play->listed = true;
    return &play->pieces;
}

static const PieceFacts *piece_among(const PieceList *pieces, int number)
{
    EACH (const PieceFacts, piece, *pieces)
        if (piece->number == number)
            return piece;
    return NULL;
}

const PieceFacts *play_piece(Play *play, int number)
{
    return piece_among(play_pieces(play), number);
}

Due card_due_for(const PieceFacts *piece, When when, int target)
{
    return (Due){0, (int8_t)when, piece->side,  .piece = piece->number, (int16_t)target,
                 0, piece->type,  piece->leads, piece->full_strength,   piece->spot};
}

/* Before an order */

static void note_intent(Play *play, Intent intent)
{
    if (intent.kind == INTENT_NONE)
        return;
    play->house.actor = (int16_t)intent.piece;
    play->house.target = (int16_t)intent.target;
}

bool play_hold(Play *play, Order order)
{
    const HouseCards *cards = play->scenario->cards;
    House *house = &play->house;
    Intent intent =
        cards->moments & BEFORE_AN_ORDER ? cards->kit->intent(play->settings, play->state, order) : (Intent){0};
    if (intent.kind == INTENT_NONE)
        return false;
    unsigned moments = intent.kind == INTENT_MOVE     ? 1U << WHEN_MOVES
                       : intent.kind == INTENT_SHOT   ? 1U << WHEN_ATTACKS | 1U << WHEN_SHOOTS
                       : intent.kind == INTENT_CHARGE ? 1U << WHEN_ATTACKS | 1U << WHEN_CHARGES
                                                      : 0;
    if (cards->moments >> WHEN_ACTIVATED & 1 && !intent.forced && !intent.continues &&
        house->activated != intent.piece) {
        moments |= 1U << WHEN_ACTIVATED;
        house->activated = (int16_t)intent.piece;
    }
    const PieceFacts *piece = moments & cards->moments ? play_piece(play, intent.piece) : NULL;
    for (When when = WHEN_ACTIVATED; piece && when <= WHEN_CHARGES; when++)
        if ((moments & cards->moments) >> when & 1)
            house_for_unit(house, cards, card_due_for(piece, when, intent.target));
    if (!piece || !card_is_ready(play))
        return false;
    note_intent(play, intent);
    house->held = order;
    return house->holding = true;
}

static bool has_timer_for_an_order(const House *house)
{
    EACH (const Timer, timer, house->timers)
        if (timer->until == 0)
            return true;
    return false;
}

static void end_order(House *house)
{
    if (has_timer_for_an_order(house))
        house_put_first(house, (Due){UPKEEP, WHEN_HIT, NO_SIDE, true});
}

bool play_may_go_on(const Play *play)
{
    const RuleSet *rules = play->rules;
    Order order = play->house.held;
    int decider = rules->pending(play->settings, play->state);
    bool legal = order.verb == NO_VERB ? decider == DECIDER_NOBODY
                                       : decider >= 0 && rules->check_order(play->settings, play->state, order, NULL);
    return legal && rules->piece_kit &&
           rules->piece_kit->intent(play->settings, play->state, order).piece == play->house.actor;
}

bool play_release(Play *play)
{
    bool goes_on = !play->house.disturbed || play_may_go_on(play);
    play->house.holding = play->house.disturbed = false;
    if (!goes_on)
        end_order(&play->house);
    return goes_on;
}

/* After a step */

/* The other party to the latest fight or, if it was a bystander to this very step's, the attacker. */
static int harmed_by(const House *house, const PieceFacts *victim, const PieceList *before, Intent intent)
{
    if (victim->number == house->actor)
        return house->target;
    const PieceFacts *actor = piece_among(before, house->actor);
    return actor && actor->side != victim->side && (victim->number == house->target || intent.kind >= INTENT_SHOT)
               ? house->actor
               : 0;
}

static void notice_harm(Play *play, const PieceList *before, Order order, Intent intent)
{
    const HouseCards *cards = play->scenario->cards;
    const PieceList *after = play_pieces(play);
    for (int i = 0, next = 0; i < before->count; i++) {
        const PieceFacts *was = &before->at[i];
        const PieceFacts *is = next < after->count && after->at[next].number == was->number
                                   ? &after->at[next++]
                                   : piece_among(after, was->number);
        if (is ? is->strength >= was->strength
               : cards->kit->is_spared && cards->kit->is_spared(play->settings, play->state, order, was->number))
            continue;
        Due due = card_due_for(is ? is : was, is ? WHEN_HIT : WHEN_LOST, harmed_by(&play->house, was, before, intent));
        due.losses = (int16_t)(was->strength - (is ? is->strength : 0));
        house_for_unit(&play->house, cards, due);
    }
}

void play_notice_losses(Play *play, const PieceList *before)
{
    EACH (const PieceFacts, was, *before) {
        if (play_piece(play, was->number) || play->house.chained == MOST_CHAINED)
            continue;
        play->house.chained++;
        house_for_unit(&play->house, play->scenario->cards, card_due_for(was, WHEN_LOST, 0));
    }
}

/* It is taken by the nearest piece of the side that now holds it. */
static void notice_captures(Play *play, const HeldPlaces *before)
{
    const PieceKit *kit = play->rules->piece_kit;
    HeldPlaces after;
    after.count = 0;
    kit->objectives(play->settings, play->state, &after);
    for (int i = 0; i < lesser(before->count, after.count); i++) {
        if (after.at[i].holder == before->at[i].holder)
            continue;
        const PieceFacts *captor = NULL, place = {.spot = after.at[i].spot};
        int nearest = INT32_MAX;
        EACH (const PieceFacts, piece, *play_pieces(play)) {
            int distance = piece->spot && piece->side == after.at[i].holder
                               ? kit->distance(play->settings, play->state, piece, &place)
                               : INT32_MAX;
            captor = distance < nearest ? piece : captor;
            nearest = lesser(nearest, distance);
        }
        if (captor)
            house_for_unit(&play->house, play->scenario->cards, card_due_for(captor, WHEN_CAPTURE, 0));
    }
}

/* What was changed for an order lasts through any reply that the enemy has to it. */
static int apply_and_end_order(Play *play, Order order, Dice *dice, Log *log)
{
    const RuleSet *rules = play->rules;
    Arena arena = {0};
    const State *before = arena_copy(&arena, play->state, rules->state_size);
    int decider = rules->apply(play->settings, play->state, order, dice, log);
    if (!rules->awaits_reply || !rules->awaits_reply(play->settings, before, play->state))
        end_order(&play->house);
    arena_free(&arena);
    return decider;
}

int play_apply(Play *play, Order order, Dice *dice, Log *log)
{
    const RuleSet *rules = play->rules;
    const HouseCards *cards = play->scenario->cards;
    int turn = rules->turn(play->settings, play->state);
    bool harm = cards->moments & AFTER_A_STEP, captures = cards->moments >> WHEN_CAPTURE & 1 && turn > 0;
    Intent intent = harm ? cards->kit->intent(play->settings, play->state, order) : (Intent){0};
    PieceList pieces;
    HeldPlaces places;
    pieces.count = harm ? play_pieces(play)->count : 0;
    places.count = play->house.chained = play->house.activated = 0;
    memcpy(pieces.at, play->pieces.at, (size_t)pieces.count * sizeof *pieces.at);
    if (captures)
        cards->kit->objectives(play->settings, play->state, &places);
    note_intent(play, intent);

    int decider = has_timer_for_an_order(&play->house) ? apply_and_end_order(play, order, dice, log)
                                                       : rules->apply(play->settings, play->state, order, dice, log);
    play->listed = false;
    if (harm && turn > 0)
        notice_harm(play, &pieces, order, intent);
    if (captures)
        notice_captures(play, &places);
    house_open_turn(&play->house, play->scenario, turn, rules->turn(play->settings, play->state));
    return decider;
}
