/* The turn: who goes first, how units are activated, and what happens as it opens and closes. */
#include "scenario/fold.h"
#include "scenario/rulebook/reader.h"

#define LONE_THROW_KEYS "dice", "how_many", "keep", "need", "modifiers", "label"

static Binding for_an_order(void)
{
    Binding binding = binding_for(THE_UNIT, NOBODY);
    binding.in_order = true;
    return binding;
}

static PhraseId read_for(BookReader *reader, Binding binding, const Node *node, Kind kind)
{
    reader->binding = binding;
    reader->work = 0;
    return reader_phrase(reader, node, kind);
}

static void add_fortune(BookReader *reader, const Script *script, Fortune fortune)
{
    fortune.rule = script->first->rule;
    vector_add(reader->words.arena, &reader->book->fortunes, fortune);
}

static void refuse_verb(BookReader *reader, const Node *at, const char *verb)
{
    if (name_find(reader->order_names, verb) >= 0)
        reader_fail(reader, at, "This brings its own order called \"%s\". Give yours another name.", verb);
}

static void read_obeying(BookReader *reader, const Node *node, Activating *how)
{
    reader_map(reader, node, NAMES("by", LONE_THROW_KEYS, "failure"), "a throw to obey");
    part_needed(reader, node, "need", "7+");
    how->script = reader_lone_throw(reader, node, for_an_order(), "obedience", "Throwing to obey");
    how->failure_ends_turn = reader_choice(reader, part_of(node, "failure"), NAMES("loses the order", "ends the turn"),
                                           "something that a failure can do", 0);
    add_fortune(reader, &how->script, (Fortune){.title = "Orders obeyed", ON_SUCCESS});
}

static bool asks_anybody(const Step *first)
{
    for (const Step *step = first; step; step = step->sibling) {
        if (step->question)
            return true;
        EACH (const Branch, branch, step->branches)
            if (asks_anybody(branch->first))
                return true;
    }
    return false;
}

static void read_points(BookReader *reader, const Node *node, Activating *how)
{
    const Rulebook *book = reader->book;
    const Node *groups = part_of(node, "groups");
    reader_map(reader, node, NAMES("by", LONE_THROW_KEYS, "cost", "groups"), "command points");
    how->script =
        reader_lone_throw(reader, node, binding_for(NOBODY, NOBODY), "command points", "Throwing for command");
    add_fortune(reader, &how->script, (Fortune){.title = "Command points", .by_amount = true});
    how->cost = read_for(reader, for_an_order(), part_of(node, "cost"), KIND_NUMBER);
    how->cost = how->cost ? how->cost : phrase_number(&reader->words, KIND_NUMBER, 1);
    how->groups = groups && name_matches(groups->text, "no")
                      ? NO_PHRASE
                      : read_for(reader, binding_for(THE_UNIT, NOBODY), groups, KIND_FLAG);
    while (how->group_order < book->orders.count - 1 && book->orders.at[how->group_order].kind != ORDER_MOVE)
        how->group_order++;
    const BookOrder *move = &book->orders.at[how->group_order];
    if (!how->groups)
        return;
    refuse_verb(reader, groups, "advance");
    if (!book->has_facing || move->kind != ORDER_MOVE || asks_anybody(move->script.first))
        reader_fail(reader, groups, "Groups need \"facing: yes\" under \"board\", and a move with no choices in it.");
}

static void read_cards(BookReader *reader, const Node *node, Activating *how, bool in_deck)
{
    const Node *map = part_needed(reader, node, "cards", "{advance: {copies: 4, units: 2}}");
    Entries cards = reader_map(reader, map, NULL, "the cards");
    int total = 0;
    if (cards.count > MOST_CARD_KINDS)
        reader_fail(reader, map, "There can be at most %d kinds of card.", MOST_CARD_KINDS);
    for (int i = 0; i < cards.count && reader_is_sound(reader); i++) {
        const Node *card = cards.at[i].value;
        reader_map(reader, card, NAMES("copies", "units", "that", in_deck ? "ends_turn" : NULL), "a card");
        if (name_matches(cards.at[i].folded, "none"))
            reader_fail(reader, cards.at[i].key, "\"none\" means that no card is in play. Choose another name.");
        how->cards.at[how->cards.count++] =
            (BookCard){fold_name(reader->words.arena, reader_words(reader, cards.at[i].key, "")),
                       reader_number(reader, part_of(card, "copies"), 1, MOST_CARDS, 1),
                       read_for(reader, binding_for(THE_UNIT, NOBODY), part_of(card, "that"), KIND_FLAG),
                       read_for(reader, binding_for(NOBODY, NOBODY), part_of(card, "units"), KIND_NUMBER),
                       reader_flag(reader, part_of(card, "ends_turn"), false)};
        if ((total += how->cards.at[i].copies) > MOST_CARDS)
            reader_fail(reader, card, "There can be at most %d cards in all.", MOST_CARDS);
    }
}

static uint32_t read_faces(BookReader *reader, const Node *node)
{
    int parity = node ? name_find(NAMES("odd", "even"), reader_folded(reader, node)) : -1, least = 0, most = 0;
    uint32_t faces = 0;
    if (parity < 0)
        reader_span(reader, node, &least, &most);
    for (int face = 1; face <= MOST_MARKED_FACES; face++)
        faces |= (uint32_t)(parity < 0 ? face >= least && face <= most : face % 2 != parity) << (face - 1);
    if (!faces)
        reader_fail(reader, node, "Only faces from 1 to %d can buy anything. Use smaller dice.", MOST_MARKED_FACES);
    return faces;
}

static uint32_t read_bought(BookReader *reader, const Node *node)
{
    int kind = node && node->kind == NODE_TEXT
                   ? name_find(NAMES("all but attacks", "any attack"), reader_folded(reader, node))
                   : -1;
    if (kind < 0)
        return reader_order_names(reader, node);
    uint32_t orders = 0;
    EACH (const BookOrder, order, reader->book->orders)
        if (!order->idle && !order->compulsory && (order->kind == ORDER_AT && !order->at_friend) == kind)
            orders |= 1U << order->index;
    return orders;
}

static void read_pool(BookReader *reader, const Node *node, Activating *how)
{
    reader_map(reader, node, NAMES("by", "dice", "how_many", "buys"), "a pool of dice");
    Binding side = binding_for(NOBODY, NOBODY);
    how->dice = read_for(reader, side, part_needed(reader, node, "dice", "d6"), KIND_DICE);
    reader_check_handful(reader, part_of(node, "dice"), how->dice, DICE_SINGLE);
    how->how_many = read_for(reader, side, part_needed(reader, node, "how_many", "side.units_left"), KIND_NUMBER);
    const Node *map = part_needed(reader, node, "buys", "{moves: {on: odd, orders: [move]}}");
    Entries buys = reader_map(reader, map, NULL, "what the dice buy");
    if (buys.count > COUNT_OF(how->purchases.at))
        reader_fail(reader, map, "The dice can buy at most %d different things.", COUNT_OF(how->purchases.at));
    for (int i = 0; i < buys.count && reader_is_sound(reader); i++) {
        const Node *one = buys.at[i].value, *on = part_needed(reader, one, "on", "odd");
        reader_map(reader, one, NAMES("on", "orders", "again"), "what a die buys");
        how->purchases.at[how->purchases.count++] =
            (Purchase){reader_name(reader, buys.at[i].key, '_', NULL), reader_prose(reader, on, ""),
                       read_faces(reader, on), read_bought(reader, part_needed(reader, one, "orders", "[move]")),
                       reader_flag(reader, part_of(one, "again"), false)};
    }
}

static void read_activation(BookReader *reader, const Node *node)
{
    Activating *how = &reader->book->activation;
    const Node *named = node && node->kind == NODE_MAP ? part_needed(reader, node, "by", "every unit") : node;
    Activated by = reader_choice(reader, named, book_activation_names, "a way of activation", BY_EVERY_UNIT);
    if (node && node->kind != NODE_MAP && by > BY_EVERY_UNIT && by < BY_TURNS)
        reader_fail(reader, node,
                    "This way needs more said. Write \"by: %s\" under \"activation\", and the rest below it.",
                    node->text);
    node = node && node->kind == NODE_MAP ? node : NULL;
    book_activate_by(reader->words.arena, reader->book, by);
    if (by == BY_OBEYING) {
        read_obeying(reader, node, how);
    } else if (by == BY_POINTS) {
        read_points(reader, node, how);
    } else if (by == BY_POOL) {
        read_pool(reader, node, how);
    } else {
        const char *own = by == BY_DECK ? "again" : by == BY_HAND ? "hand" : by == BY_BAG ? "tokens" : NULL;
        reader_map(reader, node, NAMES("by", own, by == BY_BAG ? NULL : "cards"), "this way of activation");
        how->again = reader_flag(reader, part_of(node, "again"), false);
        how->names_units =
            reader_choice(reader, part_of(node, "tokens"), NAMES("sides", "units"), "a kind of token", 0);
    }
    if (by == BY_DECK || by == BY_HAND)
        read_cards(reader, node, how, by == BY_DECK);
    if (by == BY_HAND) {
        how->how_many =
            read_for(reader, binding_for(NOBODY, NOBODY), part_needed(reader, node, "hand", "4"), KIND_NUMBER);
        refuse_verb(reader, node, "play");
    }
}

static void read_first(BookReader *reader, const Node *node)
{
    bool thrown = node && node->kind == NODE_MAP;
    reader->book->defender_first =
        reader_choice(reader, thrown ? part_of(node, "ties") : node, NAMES("attacker", "defender"),
                      "one who can go first. For a throw, write {dice: d6}", 0);
    if (!thrown)
        return;
    reader_map(reader, node, NAMES(LONE_THROW_KEYS, "ties"), "a throw for the initiative");
    reader->book->initiative =
        reader_lone_throw(reader, node, binding_for(NOBODY, NOBODY), "initiative", "Throwing for the initiative");
}

void reader_turn(BookReader *reader)
{
    Rulebook *book = reader->book;
    const Node *turn = part_of(reader->root, "turn");
    reader_map(reader, turn, NAMES("first", "activation", "opens", "closes"), "the turn");
    read_first(reader, part_of(turn, "first"));
    read_activation(reader, part_of(turn, "activation"));
    book->opens = reader_script(reader, part_of(turn, "opens"), binding_for(NOBODY, NOBODY), "the turn");
    book->closes = reader_script(reader, part_of(turn, "closes"), binding_for(NOBODY, NOBODY), "the turn");
}
