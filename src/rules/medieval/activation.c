/* Activation: a unit throws to obey its order, and the impetuous throw without one. */
#include "rules/medieval/medieval.h"

int medieval_activation_need(const TroopType *type, int verb)
{
    return verb == MOVE ? type->move : verb == SHOOT ? type->shoot : type->attack;
}

static bool obeys(const Settings *rules, Unit *unit, int verb, Dice *dice, Log *log)
{
    unit->activated = true;
    log_cue(log, RULE_CUE, side_of(unit), piece_of(unit));
    return dice_at_least(dice, side_of(unit), "activation", &rules->activation_dice,
                         medieval_activation_need(type_of(rules, unit), verb));
}

bool medieval_activate(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    Unit *unit = unit_of(state, order.arguments[0]);
    bool obeyed = obeys(rules, unit, order.verb, dice, log);
    add_to_total(&state->tallies.activations, 1);
    add_to_total(&state->tallies.failures, !obeyed);
    if (obeyed && order.verb == MOVE) {
        medieval_move(rules, state, unit, (Square)order.arguments[1], log);
        return true;
    }
    log_event(log, obeyed ? RULE_ACTIVATION : RULE_FAILURE, state->now.side, piece_of(unit),
              .place = spot_of(unit->square), .amount = order.verb,
              .need = medieval_activation_need(type_of(rules, unit), order.verb), .success = obeyed);
    Unit *target = obeyed ? unit_of(state, order.arguments[1]) : NULL;
    if (target)
        (order.verb == SHOOT ? medieval_shoot : medieval_attack)(rules, state, unit, target, dice, log);
    return obeyed;
}

/* The nearest, and of those the one with fewest figures. */
const Unit *medieval_temptation(const Settings *rules, const State *state, const Unit *unit)
{
    const Unit *best = NULL;
    Survey survey;
    Reach reach;
    reach.count = 0;
    EACH (const Unit, enemy, state->units) {
        int distance = square_distance(unit->square, enemy->square);
        if (side_of(enemy) == side_of(unit) || distance > type_of(rules, unit)->speed)
            continue;
        if (reach.count == 0) {
            medieval_survey(rules, state, &survey);
            medieval_reach(rules, state, &survey, unit, &reach);
        }
        if (medieval_contact(rules, &survey, &reach, unit, enemy) != NO_CELL &&
            (!best || ranks_before((int[]){distance, enemy->figures},
                                   (int[]){square_distance(unit->square, best->square), best->figures}, 2)))
            best = enemy;
    }
    return best;
}

/* A failure here does not end the turn. */
void medieval_charge_unbidden(const Settings *rules, State *state, Unit *unit, Unit *target, Dice *dice, Log *log)
{
    bool charges = obeys(rules, unit, ATTACK, dice, log);
    log_event(log, charges ? RULE_IMPETUOUS : RULE_HELD_BACK, state->now.side, piece_of(unit), piece_of(target),
              .place = spot_of(unit->square), .need = type_of(rules, unit)->attack, .success = charges);
    if (charges)
        medieval_attack(rules, state, unit, target, dice, log);
}
