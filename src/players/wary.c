#include "players/wary.h"

#include "cards/card.h"

typedef struct {
    Dice dice;
    bool thrown;
} Watcher;

static int note_throw(Dice *dice, const Question *question)
{
    ((Watcher *)dice)->thrown = true;
    return question_sample(question, &dice->random);
}

/* Leaves `trial` just before the order. */
static bool is_sure_to_be_stopped(Play *trial, const Play *play, Order order)
{
    Watcher watcher = {{.answer = note_throw}};
    play_reset(trial, play);
    if (!play_hold(trial, order))
        return false;
    do
        card_play(trial, &watcher.dice, NULL);
    while (!watcher.thrown && card_is_ready(trial));
    return !watcher.thrown && !play_may_go_on(trial);
}

static int distance_after(Play *trial, const Play *play, Order order, Intent wanted)
{
    Dice dice = dice_seeded((Random){0});
    play_reset(trial, play);
    play_apply(trial, order, &dice, NULL);
    const PieceFacts *piece = play_piece(trial, wanted.piece), *target = play_piece(trial, wanted.target);
    return piece && target ? play->rules->piece_kit->distance(play->settings, trial->state, piece, target)
                           : PIECES_FAR_APART;
}

static Order next_best(Play *trial, const Play *play, Order wanted)
{
    const PieceKit *kit = play->rules->piece_kit;
    Intent meant = kit->intent(play->settings, play->state, wanted);
    Order orders[MOST_ORDERS], best = wanted;
    int count = play->rules->list_orders(play->settings, play->state, orders), nearest = PIECES_FAR_APART;
    for (int i = 0; i < count; i++) {
        Intent intent = kit->intent(play->settings, play->state, orders[i]);
        if (intent.piece != meant.piece || (intent.kind != INTENT_MOVE && intent.kind != meant.kind))
            continue;
        int distance = intent.kind == INTENT_MOVE ? distance_after(trial, play, orders[i], meant) : -1;
        if (distance < nearest && !is_sure_to_be_stopped(trial, play, orders[i])) {
            nearest = distance;
            best = orders[i];
        }
    }
    return best;
}

Order wary_order(const Play *play, Order wanted, Text *reason)
{
    if (!play->scenario || !play->scenario->cards->may_foil ||
        play->rules->piece_kit->intent(play->settings, play->state, wanted).kind < INTENT_SHOT)
        return wanted;
    Arena arena = {0};
    Play trial, known = play_known_to_decider(play, &arena);
    play = &known;
    play_begin(&trial, arena_alloc(&arena, play->rules->state_size));
    Order order = is_sure_to_be_stopped(&trial, play, wanted) ? next_best(&trial, play, wanted) : wanted;
    if (reason && !order_equal(order, wanted)) {
        text_cut(reason, 0);
        text_add(reason, "a house rule would stop the attack that it had in mind");
    }
    play_end(&trial);
    arena_free(&arena);
    return order;
}
