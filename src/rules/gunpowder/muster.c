/* Units that join an army: those diced from its collection before the battle, and reserves during it. */
#include "rules/gunpowder/gunpowder.h"
#include "wargame/entry.h"

int gunpowder_dicing(const State *state)
{
    return state->sides.at[0].to_dice != 0 ? 0 : state->sides.at[1].to_dice != 0 ? 1 : NO_SIDE;
}

static int count_fielded(Troops troops, int side, int type)
{
    int count = 0;
    for (int i = 0; i < *troops.count; i++)
        count += roster_side(troops_item(troops, i)->id) == side && troops_item(troops, i)->type == type;
    return count;
}

/* What is still in the box, for each entry of the collection. Returns the total. */
static int count_spare(const Army *army, const State *state, int side, int *spare)
{
    int total = 0;
    for (int i = 0; i < army->collection.count; i++) {
        Stock stock = army->collection.at[i];
        int fielded = count_fielded(TROOPS(state->units), side, stock.type) +
                      count_fielded(TROOPS(state->reserves), side, stock.type);
        spare[i] = greater(stock.count - fielded, 0);
        total += spare[i];
    }
    return total;
}

static int free_id(const State *state, int side)
{
    for (int id = roster_id(side, 0); id < roster_id(side, MOST_UNITS); id++)
        if (!unit_of(state, id) && !troops_find(TROOPS(state->reserves), id))
            return id;
    return NO_UNIT;
}

/* One step: the army's size, or one unit. Every unit in the box is as likely as any other. */
void gunpowder_dice_army(const Settings *rules, State *state, int side, Dice *dice, Log *log)
{
    const Army *army = &rules->armies.at[side];
    Command *command = &state->sides.at[side];
    int spare[MOST_TYPES] = {0}, total = lesser(count_spare(army, state, side, spare), MOST_FACES);
    int id = free_id(state, side), fielded = gunpowder_units_left(state, side);
    if (total == 0 || id == NO_UNIT) {
        command->to_dice = 0;
    } else if (command->to_dice == UNSAID) {
        int size = clamp(dice_sum(dice, side, "army", &army->size), 1, MOST_UNITS);
        command->to_dice = (int8_t)clamp(size - fielded, 0, total);
        log_event(log, RULE_ARMY_SIZE, side, .amount = fielded + command->to_dice);
    } else {
        int pick = dice_pick(dice, side, "unit", total), entry = 0;
        for (; pick >= spare[entry]; entry++)
            pick -= spare[entry];
        state->units.at[state->units.count++] =
            (Unit){.troop = {id, army->collection.at[entry].type, OFF_TABLE}, UNSAID};
        command->to_dice--;
        log_event(log, RULE_DICED_UNIT, side, roster_piece(id), .detail = spare);
    }
}

Compass gunpowder_entry_edge(const State *state, const Reserve *reserve)
{
    return reserve->arrival.edge == UNSAID ? battlefield_home(&state->field, roster_side(reserve->id))
                                           : (Compass)reserve->arrival.edge;
}

static Square entry_of(const Settings *rules, const State *state, const Reserve *reserve)
{
    Survey survey;
    SquareSet barred;
    gunpowder_survey(rules, state, &survey);
    gunpowder_closed_ground(&survey, &rules->types.at[reserve->type], &barred);
    troops_occupy(TROOPS(state->units), &barred);
    return entry_square_near(&state->field.map, gunpowder_entry_edge(state, reserve), reserve->square, &barred);
}

static bool throw_to_arrive(const Settings *rules, const Reserve *reserve, Dice *dice, Log *log)
{
    int side = roster_side(reserve->id), need = reserve->arrival.need;
    if (need == UNSAID)
        return true;
    log_cue(log, RULE_CUE, side, roster_piece(reserve->id), .detail = &reserve->troop);
    bool comes = dice_at_least(dice, side, "reserve", &rules->reserve_die, need);
    log_event(log, RULE_RESERVE_THROW, side, roster_piece(reserve->id), .need = need, .success = comes,
              .detail = &reserve->troop);
    return comes;
}

/* A reserve that finds its edge full waits, without throwing. */
void gunpowder_call_reserves(const Settings *rules, State *state, Dice *dice, Log *log)
{
    for (int i = 0; i < state->reserves.count; i++) {
        Reserve *reserve = &state->reserves.at[i];
        if (roster_side(reserve->id) != state->side || reserve->arrival.turn > state->turn)
            continue;
        Square square = entry_of(rules, state, reserve);
        if (square == NO_CELL || !throw_to_arrive(rules, reserve, dice, log))
            continue;
        Unit *unit = &state->units.at[state->units.count++];
        *unit = (Unit){.troop = {reserve->id, reserve->type, square},
                       (int8_t)compass_opposite(gunpowder_entry_edge(state, reserve)),
                       reserve->formation};
        troops_remove(TROOPS(state->reserves), &reserve->troop);
        i--;
        log_event(log, RULE_RESERVE, state->side, piece_of(unit), .place = spot_of(square));
        gunpowder_claim(rules, state, unit, log);
    }
}
