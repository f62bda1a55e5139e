/* Armies that are diced from a collection, before the battle. */
#include "rules/book/words/words.h"

int book_dicing(const State *state)
{
    return state->sides.at[0].to_dice != 0 ? 0 : state->sides.at[1].to_dice != 0 ? 1 : NO_SIDE;
}

static int count_fielded(Items troops, int side, int type)
{
    int count = 0;
    for (int i = 0; i < *troops.count; i++)
        count += side_of(items_at(troops, i)) == side && type_index(items_at(troops, i)) == type;
    return count;
}

/* What is still in the box, for each entry of the collection. Returns the total. */
static int count_spare(const Army *army, const State *state, int side, int *spare)
{
    int total = 0;
    for (int i = 0; i < army->collection.count; i++) {
        Stock stock = army->collection.at[i];
        int fielded = count_fielded(ITEMS(state->units), side, stock.type) +
                      count_fielded(ITEMS(state->now.reserves), side, stock.type);
        spare[i] = greater(stock.count - fielded, 0);
        total += spare[i];
    }
    return total;
}

static int free_id(const Settings *rules, const State *state, int side)
{
    for (int id = roster_id(side, 0); id < roster_id(side, armies_most_units(rules)); id++)
        if (!unit_of(state, id) && !units_find(ITEMS(state->now.reserves), id))
            return id;
    return NO_UNIT;
}

/* One step: the army's size, or one unit. Every unit in the box is as likely as any other. */
void book_dice_army(Action *action, int side)
{
    const Settings *rules = action->rules;
    State *state = action->state;
    Dice *dice = action->run.dice;
    const Army *army = army_of(rules, side);
    Command *command = &state->sides.at[side];
    int spare[MOST_TYPES] = {0}, total = lesser(count_spare(army, state, side, spare), MOST_FACES);
    int id = free_id(rules, state, side), fielded = units_left(rules, state, side);
    if (total == 0 || id == NO_UNIT) {
        command->to_dice = 0;
    } else if (command->to_dice == UNSAID) {
        int size = clamp(dice_sum(dice, side, "army", &army->size), 1, MOST_UNITS);
        command->to_dice = (int8_t)clamp(size - fielded, 0, total);
        log_event(action->log, rules->book->event_at[EVENT_ARMY_SIZE], side, .amount = fielded + command->to_dice);
    } else {
        int pick = dice_pick(dice, side, "unit", total), entry = 0;
        for (; pick >= spare[entry]; entry++)
            pick -= spare[entry];
        Muster muster = book_plain_muster(rules, army->collection.at[entry].type);
        units_add(rules, state, id, &muster);
        command->to_dice--;
        log_event(action->log, rules->book->event_at[EVENT_DICED_UNIT], side, roster_piece(id), .detail = spare);
    }
}
