/* Each side holds a secret hand of cards from one deck. In its turn it plays one, which calls some of its units. */
#include "rules/book/activation/activation.h"

/* A card of a hand that has been forgotten. Whichever it was is back in the deck, and one is drawn when it is wanted.
 */
enum { UNSEEN = FIELD_WORD };

static const BookCard *face_of(const Settings *rules, int card)
{
    return &rules->book->activation.cards.at[card];
}

static void prepare(Settings *rules, Arena *arena)
{
    (void)arena;
    EACH (const BookCard, face, rules->book->activation.cards)
        rules->cards.at[rules->cards.count++] = face->name;
}

static const Field side_fields[] = {
    {LIST_OF(Command, hand, ITEM(int8_t), REFERENCE(activation_card_name, "a card"), .word = "hidden"), .noun = "cards",
     .fallback = "[]", .help = "The cards that it holds."},
    {0},
};

/* With every card that is not in a hand. */
static void shuffle(const Settings *rules, State *state)
{
    for (int card = 0; card < rules->cards.count; card++) {
        int held = TIMES_IN(state->sides.at[0].hand, card) + TIMES_IN(state->sides.at[1].hand, card);
        for (int i = held; i < face_of(rules, card)->copies; i++)
            state->deck.at[state->deck.count++] = (int8_t)card;
    }
}

/* The deck is sorted, since the order of what is left in it would show what had been taken out. */
static void forget(State *state, int side)
{
    int copies[SIDES * MOST_CARD_KINDS] = {0};
    EACH (const int8_t, card, state->deck)
        copies[*card]++;
    EACH (int8_t, card, state->sides.at[side].hand) {
        if (*card != UNSEEN)
            copies[*card]++;
        *card = UNSEEN;
    }
    state->deck.count = 0;
    for (int card = 0; card < COUNT_OF(copies); card++)
        for (int i = 0; i < copies[card] && state->deck.count < COUNT_OF(state->deck.at); i++)
            state->deck.at[state->deck.count++] = (int8_t)card;
}

/* In any hand, before anything else is drawn, so that the deck is as short as it should be. */
static void draw_unseen(Action *action)
{
    for (int side = 0; side < SIDES; side++) {
        Command *command = &action->state->sides.at[side];
        while (SET_REMOVE(command->hand, UNSEEN)) {
            if (action->state->deck.count == 0)
                continue;
            int card = activation_draw_card(action, side);
            command->hand.at[command->hand.count++] = (int8_t)card;
            book_tell(action, (tell_card, .words = NULL), action->rules->book->activation.rule, side, .amount = card);
        }
    }
}

static void fill_hand(Action *action)
{
    const Activating *how = &action->rules->book->activation;
    State *state = action->state;
    int side = state->now.side, size = clamp(value_in(&action->context, how->how_many), 1, MOST_IN_HAND);
    Command *command = &state->sides.at[side];
    draw_unseen(action);
    while (command->hand.count < size) {
        if (state->deck.count == 0)
            shuffle(action->rules, state);
        if (state->deck.count == 0)
            return;
        log_cue(action->log, how->rule, side, .detail = &(Account){action, tell_plainly, .words = "Filling the hand"});
        int card = activation_draw_card(action, side);
        command->hand.at[command->hand.count++] = (int8_t)card;
        book_tell(action, (tell_card, .words = NULL), how->rule, side, .amount = card);
    }
}

static bool calls(Context *context, const BookOrder *order, Error *error)
{
    (void)order;
    int card = context->state->card;
    return card == FIELD_WORD ? error && fail(error, "No card is in play.")
                              : activation_card_calls(context, face_of(context->rules, card), error);
}

static void close_turn(Action *action)
{
    action->state->card = FIELD_WORD;
    action->state->orders_left = 0;
}

/* Playing a card */

static const char *card_called(const Settings *rules, Order order)
{
    return face_of(rules, order.arguments[0])->name.text;
}

static Verb verb(const Rulebook *book)
{
    (void)book;
    return (Verb){"play",
                  "Play a card from your hand.",
                  {{{.name = "CARD", REFERENCE(activation_card_name, "a card")}}},
                  .implied = true,
                  .called = card_called};
}

static bool awaits(const State *state)
{
    const Command *command = &state->sides.at[state->now.side];
    return state->card == FIELD_WORD && command->hand.count > TIMES_IN(command->hand, UNSEEN);
}

static void list(Survey *survey, Orders *orders)
{
    const Settings *rules = survey->context.rules;
    const State *state = survey->context.state;
    for (int card = 0; awaits(state) && card < rules->cards.count; card++)
        if (TIMES_IN(state->sides.at[state->now.side].hand, card) > 0)
            orders_offer(orders, (Order){rules->book->own_verb, {card}});
}

static bool check(Survey *survey, Order order, Error *error)
{
    const State *state = survey->context.state;
    if (state->card != FIELD_WORD)
        return fail(error, "You have already played a card this turn.");
    return TIMES_IN(state->sides.at[state->now.side].hand, order.arguments[0]) > 0 ||
           fail(error, "\"%s\" is not in your hand.", card_called(survey->context.rules, order));
}

static void apply(Action *action, Order order)
{
    State *state = action->state;
    Command *command = &state->sides.at[state->now.side];
    int card = order.arguments[0];
    items_remove(ITEMS(command->hand), memchr(command->hand.at, card, (size_t)command->hand.count));
    activation_play_card(action, card, face_of(action->rules, card));
    book_tell(action, (tell_played), action->rules->book->activation.second_rule, state->now.side, .amount = card);
}

static void explain(Survey *survey, SceneOrder *offer, Arena *arena)
{
    Context *context = &survey->context;
    const BookCard *face = face_of(context->rules, offer->order.arguments[0]);
    Strings tags = {0};
    EACH (const Unit, unit, context->state->units) {
        context_take(context, unit);
        if (side_of(unit) == context->state->now.side && !unit->acted && holds_in(context, face->that))
            vector_add(arena, &tags, tag_of(context->rules, unit->id));
    }
    context->side = context->state->now.side;
    int most = face->units ? value_in(context, face->units) : tags.count;
    offer->hint = tags.count == 0 || most <= 0 ? "it calls none of your units"
                  : most >= tags.count         ? arena_format(arena, "order %s", text_listed(arena, tags, " and "))
                                       : arena_format(arena, "order %d of %s", most, text_listed(arena, tags, " and "));
}

/* Words */

static const char *prompt(Arena *arena, const Settings *rules, const State *state)
{
    (void)arena;
    (void)rules;
    return state->card == FIELD_WORD && state->sides.at[state->now.side].hand.count > 0 ? "play a card" : NULL;
}

static void show(const Settings *rules, const State *state, int side, Scene *scene)
{
    Strings names = {0};
    EACH (const int8_t, card, state->sides.at[side].hand)
        if (*card != UNSEEN)
            vector_add(scene->arena, &names, face_of(rules, *card)->name.text);
    int unseen = TIMES_IN(state->sides.at[side].hand, UNSEEN);
    if (unseen > 0)
        vector_add(scene->arena, &names, arena_format(scene->arena, "%d hidden card%s", unseen, plural(unseen)));
    if (state->card != FIELD_WORD && state->now.side == side)
        scene_row(scene, "Card in play", face_of(rules, state->card)->name.text);
    if (names.count > 0)
        scene_row(scene, "Hand", text_listed(scene->arena, names, ", "));
}

static void sheet(Author *author)
{
    sheet_paragraph(author->sheet,
                    "Both sides draw from one deck, which is shuffled afresh when it runs out. As its turn opens, a "
                    "side draws until it holds %s cards, which it keeps secret. It plays one, and each unit that this "
                    "calls may have "
                    "one order.",
                    book_noun(author, author->context.rules->book->activation.how_many));
    activation_write_cards(author);
}

const Activation by_hand = {
    {{"draw", "Drawing a card"}, {"play", "Playing a card"}},
    .prepare = prepare,
    .add_fields = activation_add_cards,
    .side_fields = side_fields,
    .open = fill_hand,
    .calls = calls,
    .pay = activation_spend_one,
    .close = close_turn,
    .forget = forget,
    .verb = verb,
    .awaits = awaits,
    .list = list,
    .check = check,
    .apply = apply,
    .explain = explain,
    .prompt = prompt,
    .show = show,
    .sheet = sheet,
};
