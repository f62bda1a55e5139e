/* One deck, shuffled each turn, has each side's cards. Each card that is drawn calls some of its side's units. */
#include "rules/book/activation/activation.h"

/* The first side's cards come first. One that ends the turn is nobody's, and only the first side's copy is used. */
static const BookCard *face_of(const Settings *rules, int card)
{
    return &rules->book->activation.cards.at[card % rules->book->activation.cards.count];
}

static int owner_of(const Settings *rules, int card)
{
    return card >= rules->book->activation.cards.count;
}

static void prepare(Settings *rules, Arena *arena)
{
    for (int card = 0; card < SIDES * rules->book->activation.cards.count; card++) {
        Name army = army_of(rules, owner_of(rules, card))->name, name = face_of(rules, card)->name;
        bool plain = face_of(rules, card)->ends_turn && owner_of(rules, card) == 0;
        rules->cards.at[rules->cards.count++] = plain ? name
                                                      : (Name){arena_format(arena, "%s %s", army.text, name.text),
                                                               arena_format(arena, "%s-%s", army.key, name.key)};
    }
}

static void shuffle(Action *action)
{
    const Settings *rules = action->rules;
    State *state = action->state;
    state->deck.count = 0;
    for (int card = 0; card < rules->cards.count; card++)
        for (int i = 0; i < face_of(rules, card)->copies; i++)
            if (!face_of(rules, card)->ends_turn || owner_of(rules, card) == 0)
                state->deck.at[state->deck.count++] = (int8_t)card;
}

static bool draw(Action *action)
{
    const Settings *rules = action->rules;
    State *state = action->state;
    if (state->deck.count == 0 || activation_unordered(state, 0) + activation_unordered(state, 1) == 0) {
        state->deck.count = 0;
        return false;
    }
    int card = activation_draw_card(action, NO_SIDE), called = 0;
    const BookCard *face = face_of(rules, card);
    if (face->ends_turn) {
        state->deck.count = 0;
    } else {
        state->now.side = (int8_t)owner_of(rules, card);
        activation_play_card(action, card, face);
        EACH (const Unit, unit, state->units)
            called += book_is_called(&action->context, unit);
    }
    book_tell(action,
              (tell_card, .words = face->ends_turn ? "The turn ends."
                                   : called        ? ""
                                                   : "It calls nobody."),
              rules->book->activation.rule, face->ends_turn ? NO_SIDE : state->now.side, .amount = card);
    return !face->ends_turn;
}

static bool calls(Context *context, const BookOrder *order, Error *error)
{
    (void)order;
    int card = context->state->card;
    return card == FIELD_WORD ? error && fail(error, "No card is in play.")
                              : activation_card_calls(context, face_of(context->rules, card), error);
}

static void close_go(Action *action)
{
    action->state->card = FIELD_WORD;
    action->state->orders_left = 0;
    EACH (Unit, unit, action->state->units)
        unit->acted &=
            unit->resting || !action->rules->book->activation.again || side_of(unit) != action->state->now.side;
}

static void show(const Settings *rules, const State *state, int side, Scene *scene)
{
    int left = 0;
    EACH (const int8_t, card, state->deck)
        left += owner_of(rules, *card) == side && !face_of(rules, *card)->ends_turn;
    if (state->card != FIELD_WORD && state->now.side == side)
        scene_row(scene, "Card in play", face_of(rules, state->card)->name.text);
    if (state->now.turn > 0)
        scene_row(scene, "Cards still to come", arena_format(scene->arena, "%d", left));
}

static void sheet(Author *author)
{
    sheet_paragraph(author->sheet,
                    "Each side has these cards, but for any that ends the turn. Shuffle them all together each turn, "
                    "and draw them one by one until none is left. Each unit that a card calls may have one order%s.",
                    author->context.rules->book->activation.again ? ", even if it has acted on an earlier card"
                                                                  : ", unless it has had one this turn");
    activation_write_cards(author);
}

const Activation by_deck = {
    {{"draw", "Drawing a card"}},
    .prepare = prepare,
    .add_fields = activation_add_cards,
    .open = shuffle,
    .draw = draw,
    .calls = calls,
    .pay = activation_spend_one,
    .close = close_go,
    .show = show,
    .sheet = sheet,
};
