/* The turn, the activation dice and the wind. Who decides is worked out from the position, so no edit can leave a
 * player with nothing to decide. */
#include "rules/galleons/galleons.h"

static Ship *next_waiting(const State *state)
{
    EACH_SHIP (ship, state)
        if (is_waiting(state, ship))
            return ship;
    return NULL;
}

int galleons_count_waiting(const State *state)
{
    int count = 0;
    EACH_SHIP (ship, state)
        count += is_waiting(state, ship);
    return count;
}

int galleons_pending(const Settings *rules, const State *state)
{
    if (state->ending != ENDING_NONE)
        return DECIDER_OVER;
    const Ship *active = ship_with(state, state->active);
    bool decides = active ? galleons_has_choice(rules, state, active) : !state->turnover && next_waiting(state);
    return state->begun && decides ? state->side : DECIDER_NOBODY;
}

/* The sound dice are thrown first. */
int galleons_damage_dice(const Settings *rules, const Ship *ship, int count)
{
    return clamp(count - (rules->most_dice - ship->damage), 0, count);
}

static void throw_some(const Settings *rules, const Ship *ship, const char *label, int count, int *faces, Dice *dice)
{
    Throw some = throw_of(&rules->activation_die, count);
    if (count > 0)
        dice_faces(dice, side_of(ship), label, &some, faces);
}

/* Of two doubles, the higher counts. */
static void shift_wind(const Settings *rules, State *state, const Handful *handful, Log *log)
{
    int doubled = -1;
    for (int i = 0; i < handful->count; i++)
        for (int j = 0; j < i; j++)
            if (handful->faces[i] == handful->faces[j])
                doubled = greater(doubled, handful->faces[i]);
    if (doubled < 0 || rules->wind_shift == 0)
        return;
    bool veers = doubled % 2 == 0;
    state->wind = (int8_t)point_wrap(state->wind + (veers ? rules->wind_shift : -rules->wind_shift));
    log_event(log, RULE_WIND, NO_SIDE, .amount = doubled, .success = veers);
}

void galleons_activate(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    Ship *ship = ship_with(state, order.arguments[0]);
    Handful handful = {order.arguments[1], galleons_damage_dice(rules, ship, order.arguments[1])};
    int sound = handful.count - handful.damage_dice, need = quality_of(rules, ship), actions = 0;
    log_cue(log, RULE_CUE, side_of(ship), piece_of(ship), .need = need);
    throw_some(rules, ship, "activation", sound, handful.faces, dice);
    throw_some(rules, ship, "damage dice", handful.damage_dice, handful.faces + sound, dice);
    for (int i = 0; i < handful.count; i++)
        actions += handful.faces[i] >= need;
    state->active = ship->id;
    state->actions = (int8_t)actions;
    log_event(log, RULE_ACTIVATE, side_of(ship), piece_of(ship), .place = spot_of(ship->at), .amount = actions,
              .need = need, .success = actions > 0, .detail = &handful);
    if (handful.count - actions >= rules->turnover) {
        state->turnover = true;
        add_to_total(&state->turnovers, 1);
        log_event(log, RULE_TURNOVER, side_of(ship), piece_of(ship), .amount = handful.count - actions);
    }
    shift_wind(rules, state, &handful, log);
    /* However many damage dice are low, there is one mishap. */
    if (handful.damage_dice > 0 && handful.faces[sound] <= rules->mishap_on)
        galleons_hurt(rules, state, ship, RULE_MISHAP, dice, log);
}

void galleons_carry_on(const Settings *rules, State *state, Dice *dice, Log *log)
{
    if (!state->begun) {
        state->begun = true;
        log_event(log, RULE_TURN, state->side, .amount = state->turn);
        EACH_SHIP (ship, state)
            if (is_afloat(ship) && side_of(ship) == state->side && ship->fire)
                galleons_burn(rules, state, ship, dice, log);
        return;
    }
    const Ship *ship = state->active == NO_UNIT ? next_waiting(state) : ship_with(state, state->active);
    if (ship && is_afloat(ship) && !ship->sailed)
        galleons_sail(rules, state, order_to_sail(ship, 0), dice, log);
}

static void end_turn(const Settings *rules, State *state, Log *log)
{
    if (state->side == SIDES - 1 && state->turn >= rules->turns) {
        galleons_end(rules, state, ENDING_NIGHTFALL, log);
        return;
    }
    EACH_SHIP (ship, state)
        ship->sailed &= side_of(ship) != state->side;
    state->side = (int8_t)other_side(state->side);
    state->turn += state->side == 0;
    state->begun = state->turnover = false;
}

void galleons_tidy(const Settings *rules, State *state, Log *log)
{
    const Ship *active = ship_with(state, state->active);
    if (state->ending != ENDING_NONE)
        return;
    if (!active || !is_afloat(active) || (active->sailed && !galleons_has_choice(rules, state, active))) {
        state->active = NO_UNIT;
        state->actions = 0;
        state->fired_port = state->fired_starboard = state->boarded = state->measuring = false;
    }
    if (galleons_count(state, 0, SHIP_AFLOAT) == 0 || galleons_count(state, 1, SHIP_AFLOAT) == 0)
        galleons_end(rules, state, ENDING_CLEARED, log);
    else if (state->begun && state->active == NO_UNIT && !next_waiting(state))
        end_turn(rules, state, log);
}
