/* Cards that call units, whether they come from a deck or a hand. */
#include "rules/book/activation/activation.h"

const Name *activation_card_name(const Settings *rules, int index)
{
    return index < rules->cards.count ? &rules->cards.at[index] : NULL;
}

static const Field card_fields[] = {
    {FIELD(State, card), REFERENCE(activation_card_name, "a card"), OR_NONE, .label = "card in play",
     .help = "The card that units are acting on."},
    {LIST_OF(State, deck, ITEM(int8_t), REFERENCE(activation_card_name, "a card")), .noun = "cards", .fallback = "[]",
     .label = "cards in the deck", .help = "The cards still to be drawn, in no order."},
};

void activation_add_cards(Arena *arena, const Rulebook *book, Fields *fields)
{
    vector_add(arena, fields, card_fields[0]);
    activation_add_orders_left(arena, book, fields);
    vector_add(arena, fields, card_fields[1]);
}

int activation_draw_card(Action *action, int side)
{
    State *state = action->state;
    int left[SIDES * MOST_CARD_KINDS] = {0};
    EACH (const int8_t, card, state->deck)
        left[*card]++;
    int card = (side == NO_SIDE ? dice_card : dice_secret_card)(action->run.dice, side, "card", left,
                                                                action->rules->cards.at, action->rules->cards.count);
    items_remove(ITEMS(state->deck), memchr(state->deck.at, card, (size_t)state->deck.count));
    return card;
}

void activation_play_card(Action *action, int card, const BookCard *face)
{
    action->context.side = action->state->now.side;
    action->state->card = (int8_t)card;
    action->state->orders_left =
        (int8_t)(face->units ? clamp(value_in(&action->context, face->units), 0, MOST_UNITS) : MOST_UNITS);
}

bool activation_card_calls(Context *context, const BookCard *face, Error *error)
{
    return activation_has_orders(context, NULL, error) &&
           (holds_in(context, face->that) || (error && fail(error, "The card \"%s\" does not call %s.", face->name.text,
                                                            tag_of(context->rules, context->units[THE_UNIT]->id))));
}

const char *activation_card_words(Arena *arena, const Settings *rules, const BookCard *face)
{
    Author author;
    book_author(&author, rules, &(Sheet){arena});
    if (face->ends_turn)
        return "nobody: the turn ends";
    const char *count = face->units ? book_noun(&author, face->units) : NULL;
    const char *units = !count                    ? "every unit"
                        : strcmp(count, "1") == 0 ? "1 unit"
                                                  : arena_format(arena, "up to %s units", count);
    return arena_format(arena, "%s%s", units,
                        book_proviso(&author, count && strcmp(count, "1") != 0 ? ", each if " : ", if ", face->that));
}

void activation_write_cards(Author *author)
{
    const Settings *rules = author->context.rules;
    sheet_headings(author->sheet, NAMES("Card", "Copies", "It calls"));
    EACH (const BookCard, face, rules->book->activation.cards) {
        sheet_row(author->sheet, face->name.text);
        sheet_cell(author->sheet, "%d", face->copies);
        sheet_add_cell(author->sheet, activation_card_words(author->sheet->arena, rules, face));
    }
}
