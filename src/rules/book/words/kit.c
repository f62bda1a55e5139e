/* The markers, cards and tracks of a printed kit. */
#include "rules/book/activation/activation.h"

enum { ENOUGH = 10 };

static void add_cards(const Settings *rules, Kit *kit)
{
    const Activating *how = &rules->book->activation;
    for (int card = 0; card < rules->cards.count; card++) {
        const BookCard *face = &how->cards.at[card % how->cards.count];
        int side = rules->cards.count == how->cards.count || face->ends_turn ? NO_SIDE : card / how->cards.count;
        KitCard copy = {face->name.text, side, "flag"};
        const char *calls = activation_card_words(kit->arena, rules, face);
        copy.note = arena_format(kit->arena, "It calls %s.", calls);
        for (int i = 0; i < face->copies && (side != NO_SIDE || card < how->cards.count); i++)
            vector_add(kit->arena, &kit->deck, copy);
    }
}

void book_kit(const Settings *rules, Kit *kit)
{
    const Rulebook *book = rules->book;
    const Battlefield *field = &rules->game.field;
    kit->markers[MARKER_SPENT] = ENOUGH;
    EACH (const Trait, trait, book->unit_traits)
        if (trait->marker >= 0)
            kit->markers[trait->marker] = ENOUGH;
    for (int i = 1; i < book->formations.count; i++) {
        Ranks ranks = book->formations.at[i].ranks;
        for (int type = 0; ranks != RANKS_NONE && type < rules->types.count; type++)
            if (book_can_form(rules, type, i))
                kit->formations[ranks] = ranks == RANKS_SQUARE ? ENOUGH / 2 : ENOUGH;
    }
    if (book->work >= 0)
        kit->works[book->work] =
            field->defences.at[0] + field->defences.at[1] + field->works.count + rules->defender_digs;
    add_cards(rules, kit);
    kit_track(kit, "turn", rules->game.turns);
}
