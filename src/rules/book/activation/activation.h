/* A way of activation: how units come to have orders. Each is one file here. Any hook but `sheet` may be null. */
#pragma once

#include "rules/book/words/words.h"

typedef struct Activation {
    /* The name and title of any events of its own, for Activating.rule and second_rule. */
    ModifierTitle events[2];
    void (*prepare)(Settings *rules, Arena *arena);
    void (*add_fields)(Arena *arena, const Rulebook *book, Fields *fields);
    const Field *side_fields;

    /* As a side's orders begin or, if it has `draw`, the turn's. */
    void (*open)(Action *action);
    /* Settles whose go is next. False if the turn is spent. */
    bool (*draw)(Action *action);
    /* Whether the unit in hand, which has not acted, may have this order. */
    bool (*calls)(Context *context, const BookOrder *order, Error *error);
    /* Whether the unit may have another order after this one, which has yet to be paid for. */
    bool (*leaves_ready)(const Context *context, const BookOrder *order);
    /* Spends whatever it costs, in the position that `calls` saw. False if the order is not carried out. */
    bool (*pay)(Action *action, const BookOrder *order);
    void (*close)(Action *action);
    /* Its part of RuleSet.forget. */
    void (*forget)(State *state, int side);

    /* An order of its own; a verb with no name if this rulebook has none. */
    Verb (*verb)(const Rulebook *book);
    bool (*awaits)(const State *state); /* nothing else can be ordered before it */
    void (*list)(Survey *survey, Orders *orders);
    bool (*check)(Survey *survey, Order order, Error *error);
    void (*apply)(Action *action, Order order);
    void (*explain)(Survey *survey, SceneOrder *offer, Arena *arena);

    /* What a side has to spend, to follow its name. Null for the count of units that can be ordered. */
    const char *(*prompt)(Arena *arena, const Settings *rules, const State *state);
    /* Adds rows to a side's panel. */
    void (*show)(const Settings *rules, const State *state, int side, Scene *scene);
    void (*sheet)(Author *author);
} Activation;

extern const Activation every_unit, by_obeying, by_points, by_deck, by_hand, by_pool, in_turn, from_bag;

static inline bool activation_awaits(const Settings *rules, const State *state)
{
    return rules->book->activation.way->awaits && rules->book->activation.way->awaits(state);
}

/* activation.c: what several of them share */

/* Makes the throw in Activating.script, and returns its result. */
int activation_throw(Action *action);
int activation_unordered(const State *state, int side);
/* For a go of so many orders: `calls`, `pay` and the field that counts them. */
bool activation_has_orders(Context *context, const BookOrder *order, Error *error);
bool activation_spend_one(Action *action, const BookOrder *order);
void activation_add_orders_left(Arena *arena, const Rulebook *book, Fields *fields);
/* `close`, for a go of one order, where `calls` does not ask which. If none was given, the first unit that could have
 * had it loses its turn. */
void activation_pass(Action *action);

/* cards.c: what a deck and a hand share */

const Name *activation_card_name(const Settings *rules, int index);
void activation_add_cards(Arena *arena, const Rulebook *book, Fields *fields);
/* Takes a card from a deck that is not empty: in secret for a side's hand, or in the open for NO_SIDE. */
int activation_draw_card(Action *action, int side);
/* Makes it the card in play, for the side whose turn it is. */
void activation_play_card(Action *action, int card, const BookCard *face);
bool activation_card_calls(Context *context, const BookCard *face, Error *error);
/* "any 2 units, if it is on the left". */
const char *activation_card_words(Arena *arena, const Settings *rules, const BookCard *face);
void activation_write_cards(Author *author);

/* points.c: units that advance together */

typedef LIST(const Unit *, MOST_UNITS) Group;

/* Those that would go so far with a unit, itself first; or none. */
void activation_find_group(Survey *survey, const Unit *unit, int length, Group *group);
/* The cell so far in front of a unit, or NO_CELL. */
Cell activation_cell_ahead(const Settings *rules, const State *state, const Unit *unit, int length);
