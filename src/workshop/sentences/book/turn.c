/* Who goes first, the ways of activation, and what happens as a turn opens and closes. */
#include "scenario/fold.h"
#include "workshop/sentences/book/forms.h"
#include "workshop/sentences/walk.h"

#define LONE_THROW_SLOTS(words) \
    {"dice", SLOT_DICE, words, "Which dice", .needed = true}, HOW_MANY_SLOT, KEEP_SLOT, NEED_SLOT, LABEL_SLOT, \
        MODIFIERS_SLOT

static bool is_thrown_for(Walk *walk, const Node *map, Slot *slot)
{
    (void)walk;
    return part_of(map, slot->key) && part_of(map, slot->key)->kind == NODE_MAP;
}

static bool is_fixed(Walk *walk, const Node *map, Slot *slot)
{
    return !is_thrown_for(walk, map, slot);
}

static const Form initiative_form = {
    SLOTS(LONE_THROW_SLOTS("each turn both sides throw %"),
          {"ties", SLOT_PICK, "\nThe higher goes first, and on a tie %", "Who wins a tie", "attacker", .needed = true,
           .picks = PICKS({"attacker", "the attacker"}, {"defender", "the defender"})})};

/* Activation */

#define CARDS "cards: {Small advance: {copies: 6, units: 2}, General advance: {copies: 4, units: 4}}"

static const BoxPick ways[] = {
    {"every unit", "giving every unit an order", .alone = true},
    {"a throw to obey", "a throw to obey", "{dice: d6, need: 2+}", true},
    {"command points", "command points", "{dice: d6}", true},
    {"a deck", "a deck of cards", "{" CARDS "}", true},
    {"a hand", "a hand of cards", "{hand: 3, " CARDS "}", true},
    {"a pool of dice", "a pool of dice", NULL, true},
    {"units in turn", "the sides taking turns, a unit each", .alone = true},
    {"a bag", "drawing tokens from a bag", .alone = true},
    {0},
};

/* A new pool buys any of the orders. */
static bool offer_ways(Walk *walk, const Node *map, Slot *slot)
{
    (void)map;
    BoxPicks orders = names_listed(walk, ORDER_NAMES);
    Text list = text_new(walk->arena);
    EACH (const BoxPick, order, orders)
        text_format(&list, "%s%s", list.length ? ", " : "", order->value);
    BoxPick *picks = arena_copy(walk->arena, ways, sizeof ways);
    picks[BY_POOL].with = arena_format(
        walk->arena, "{dice: d6, how_many: side.units_left, buys: {actions: {on: 3+, orders: [%s]}}}", list.data);
    slot->picks = picks;
    return true;
}

static const Form card_form = {
    SLOTS({NULL, SLOT_KEY, "%", "Its name"},
          {"copies", SLOT_NUMBER, ": % in the pack", "How many copies", "1", .needed = true},
          {"units", SLOT_AMOUNT, ", calling up to % units", "How many units it calls", .situation = &of_side},
          {"that", SLOT_CONDITION, "\nA unit may act on it^%", "Which units it calls", .situation = &of_unit},
          {"ends_turn", SLOT_PICK, "\nIt %", "Have it end the turn", .ready = "yes",
           .picks = YES_OR_NO("ends the turn", "does not end the turn")})};

static const Form purchase_form = {
    SLOTS({NULL, SLOT_KEY, "%", "Its name"},
          {"on", SLOT_SCORES, ": a die that shows %", "On which faces", .needed = true,
           .picks = PICKS({"odd", "an odd number"}, {"even", "an even number"})},
          {"orders", SLOT_SEVERAL, " buys one of %", .needed = true,
           .item = &(const Slot){NULL, SLOT_PICK, .label = "Which order", .names = ORDER_NAMES},
           .offers = READY({"$", "$", .names = ORDER_NAMES}), .adds = "Add an order"},
          {"again", SLOT_PICK, "\nThe unit %", "Let the unit act again", .ready = "yes",
           .picks = YES_OR_NO("may then have another order", "has no other order")})};

#define WAY_SLOT \
    { \
        "by", SLOT_PICK, "\nUnits are activated by %", "How units are activated", "every unit", .needed = true, \
                                                                                                .adapt = offer_ways \
    }
#define CARDS_SLOT \
    { \
        "cards", SLOT_NAMED, "The cards", \
            .needed = true, .form = &card_form, \
            .offers = \
                READY({"One that calls some units", "{copies: 2, units: 3}", .name = "Forward"}, \
                      {"One that calls every $", "{that: unit is $}", .names = TYPE_NAMES, .name = "Call to arms"}, \
                      {"One that ends the turn", "{ends_turn: yes}", .name = "Nightfall"}), \
            .adds = "Add a card" \
    }

static bool begin_an_order(Walk *walk, const Node *map, Slot *slot)
{
    (void)map, (void)slot;
    walk->situation = of_order;
    return false;
}

static const Slot *const slots_by_way[] = {
    [BY_EVERY_UNIT] = SLOTS(WAY_SLOT),
    [BY_OBEYING] =
        SLOTS(WAY_SLOT, {.adapt = begin_an_order}, LONE_THROW_SLOTS("\nFor each order, the unit throws %"),
              {"failure", SLOT_PICK, "\nA failure %", "What a failure does", "loses the order", .needed = true,
               .picks = PICKS({"loses the order", "loses it the order"}, {"ends the turn", "ends its side's turn"})}),
    [BY_POINTS] = SLOTS(WAY_SLOT, LONE_THROW_SLOTS("\nFor its points, a side throws %"),
                        {"cost", SLOT_AMOUNT, "\nThe cost of an order is %", "What an order costs", "1", .needed = true,
                         .situation = &of_order},
                        {"groups", SLOT_CONDITION, "\nUnits side by side may advance as a group^%", "Moving in groups",
                         .ready = "yes", .picks = ALWAYS_OR_NEVER, .situation = &of_unit}),
    [BY_DECK] = SLOTS(WAY_SLOT,
                      {"again", SLOT_PICK, "\nA unit may act on %", "How often a unit acts", "no", .needed = true,
                       .picks = YES_OR_NO("any number of cards", "only one card a turn")},
                      CARDS_SLOT),
    [BY_HAND] = SLOTS(WAY_SLOT,
                      {"hand", SLOT_AMOUNT, "\nThe number of cards in a hand is %", "Cards in a hand", .needed = true},
                      CARDS_SLOT),
    [BY_POOL] =
        SLOTS(WAY_SLOT, {"dice", SLOT_DICE, "\nA side throws %", "Which dice", .needed = true},
              {"how_many", SLOT_AMOUNT, ", as many of them as %", "How many dice", .needed = true},
              {"buys", SLOT_NAMED, "What the dice buy", .needed = true, .form = &purchase_form,
               .offers = READY({"The order to $", "{on: 6, orders: [$]}", .names = ORDER_NAMES, .name = "extras"}),
               .adds = "Add something to buy"}),
    [BY_TURNS] = SLOTS(WAY_SLOT),
    [BY_BAG] = SLOTS(WAY_SLOT, {"tokens", SLOT_PICK, "\nEach token names %", "What a token names", "sides",
                                .needed = true, .picks = PICKS({"sides", "a side"}, {"units", "one unit"})}),
};

static const Slot *activation_slots(Walk *walk, const Node *map)
{
    const Node *by = part_of(map, "by");
    return slots_by_way[by ? greater(name_find(book_activation_names, fold(walk->arena, by->text)), 0) : 0];
}

const Form turn_form = {SLOTS(
    {"turn", SLOT_RECORD, .needed = true,
     .form = FORM({"first", SLOT_PICK, "% goes first", "Who goes first", "attacker", .needed = true, .adapt = is_fixed,
                   .picks = PICKS({"attacker", "the attacker"}, {"defender", "the defender"},
                                  {"{dice: d6}", "whoever throws higher"})},
                  {"first", SLOT_BELOW, "Who goes first", .form = &initiative_form, .adapt = is_thrown_for},
                  {"activation", SLOT_BELOW, "Activation", .needed = true,
                   .form = &(const Form){.shorthand = "by", .slots_for = activation_slots}},
                  {"opens", SLOT_STEPS, "As a side's turn opens", .needed = true, .situation = &of_side},
                  {"closes", SLOT_STEPS, "As a side's turn closes", .needed = true, .situation = &of_side})})};
