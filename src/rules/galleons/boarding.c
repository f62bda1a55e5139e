/* Grappling, boarding and cutting loose. */
#include "rules/galleons/galleons.h"

static bool are_grappled(const Ship *a, const Ship *b)
{
    return a->grappled == b->id || b->grappled == a->id;
}

const Ship *galleons_held_by(const State *state, const Ship *ship)
{
    EACH_SHIP (other, state)
        if (are_grappled(ship, other))
            return other;
    return NULL;
}

void galleons_free(State *state, Ship *ship)
{
    ship->grappled = NO_UNIT;
    EACH_SHIP (other, state)
        if (other->grappled == ship->id)
            other->grappled = NO_UNIT;
}

bool galleons_check_grapple(const Settings *rules, const State *state, Order order, Error *error)
{
    const Ship *ship = ship_with(state, order.arguments[0]), *target = ship_with(state, order.arguments[1]);
    if (galleons_held_by(state, ship))
        return fail(error, "%s is grappled already.", name_of(rules, ship));
    Box own = hull_of(rules, ship), theirs = hull_of(rules, target);
    return measure_allows_gap(own, theirs, rules->grapple_range, order.rough) ||
           (error && fail(error, "%s is %s away, and grapples reach %s.", name_of(rules, target),
                          inches(box_gap(own, theirs)).text, inches(rules->grapple_range).text));
}

bool galleons_check_board(const Settings *rules, const State *state, Order order, Error *error)
{
    const Ship *ship = ship_with(state, order.arguments[0]), *target = ship_with(state, order.arguments[1]);
    if (!are_grappled(ship, target))
        return fail(error, "%s must grapple %s before it can board.", name_of(rules, ship), name_of(rules, target));
    return !state->boarded || fail(error, "%s has boarded in this turn already.", name_of(rules, ship));
}

void galleons_grapple(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    Ship *ship = ship_with(state, order.arguments[0]), *target = ship_with(state, order.arguments[1]);
    if (!measure_gap((Measurer){dice, log, RULE_MEASURE, ship, target}, "reach", hull_of(rules, ship),
                     hull_of(rules, target), rules->grapple_range)) {
        galleons_fall_short(state, order, log);
        return;
    }
    log_cue(log, RULE_CUE, side_of(ship), piece_of(ship), piece_of(target));
    bool fast = dice_at_least(dice, side_of(ship), "grapple", &rules->chance_die, rules->grapple_need);
    if (fast)
        ship->grappled = target->id;
    state->actions--;
    log_event(log, RULE_GRAPPLE, side_of(ship), piece_of(ship), piece_of(target), spot_of(ship->at),
              spot_of(target->at), .need = rules->grapple_need, .success = fast);
}

void galleons_board(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    enum { WON, DRAWN };
    Ship *ship = ship_with(state, order.arguments[0]), *target = ship_with(state, order.arguments[1]);
    log_cue(log, RULE_CUE, side_of(ship), piece_of(ship), piece_of(target));
    int attack = type_of(rules, ship)->boarding + dice_sum(dice, side_of(ship), "boarding", &rules->combat_die);
    int even = attack - type_of(rules, target)->boarding;
    log_cue(log, RULE_CUE, side_of(target), piece_of(target), piece_of(ship));
    int band = dice_band(dice, side_of(target), "repelling", &rules->combat_die, (int[]){even - 1, even}, 2);
    state->actions--;
    state->boarded = true;
    add_to_total(&state->boardings, 1);
    log_event(log, RULE_BOARD, side_of(ship), piece_of(ship), piece_of(target), spot_of(ship->at), spot_of(target->at),
              .amount = attack, .success = band == WON);
    if (band == DRAWN)
        return;
    Ship *loser = band == WON ? target : ship, *winner = band == WON ? ship : target;
    if (!is_crippled(rules, loser)) {
        galleons_damage(rules, state, loser, dice, log);
        return;
    }
    log_event(log, RULE_TAKEN, side_of(winner), piece_of(winner), piece_of(loser), .place = spot_of(loser->at));
    galleons_remove(state, loser, SHIP_TAKEN);
}

void galleons_cut(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    Ship *ship = ship_with(state, order.arguments[0]);
    log_cue(log, RULE_CUE, side_of(ship), piece_of(ship));
    bool loose = dice_at_least(dice, side_of(ship), "cutting loose", &rules->chance_die, rules->cut_need);
    if (loose)
        galleons_free(state, ship);
    state->actions--;
    log_event(log, RULE_CUT, side_of(ship), piece_of(ship), .place = spot_of(ship->at), .need = rules->cut_need,
              .success = loose);
}
