/* Broadsides. Ranges and arcs are taken from centre to centre, which on a model is the mainmast. */
#include "rules/galleons/galleons.h"

Aspect galleons_aspect(const Ship *ship, const Ship *target)
{
    int bearing = offset_bearing(place_of(ship), place_of(target));
    int off_bow = bearing_turn(point_bearing(ship->heading), bearing);
    int off_stern = abs(bearing_turn(point_bearing(target->heading), bearing));
    return (Aspect){off_bow > 0, abs(abs(off_bow) - 90), lesser(off_stern, 180 - off_stern), off_stern < 90};
}

static Box mast_of(const Ship *ship)
{
    return (Box){place_of(ship)};
}

static bool screens(const Settings *rules, const Ship *ship, Offset from, Offset to)
{
    return is_afloat(ship) && box_crossed(hull_of(rules, ship), from, to);
}

bool galleons_line_is_clear(const Settings *rules, const State *state, const Ship *ship, const Ship *target,
                            Error *error)
{
    Offset from = place_of(ship), to = place_of(target);
    return tabletop_line_is_clear(rules, ITEMS(state->ships), ship, from, target, to,
                                  galleons_hazard_on(rules, from, to, true), screens, error);
}

bool galleons_check_fire(const Settings *rules, const State *state, Order order, Error *error)
{
    const Ship *ship = ship_with(state, order.arguments[0]), *target = ship_with(state, order.arguments[1]);
    if (order.verb == AIM && state->actions < 2)
        return fail(error, "An aimed broadside takes two actions, and %s has one.", name_of(rules, ship));
    if (galleons_held_by(state, ship) || galleons_held_by(state, target))
        return fail(error, "A grappled ship can neither fire nor be fired on.");
    if (!measure_allows_gap(mast_of(ship), mast_of(target), longest_range(rules), order.rough))
        return error &&
               fail(error, "%s is %s away, and the guns reach %s.", name_of(rules, target),
                    inches(offset_distance(place_of(ship), place_of(target))).text, inches(longest_range(rules)).text);
    Aspect aspect = galleons_aspect(ship, target);
    if (!measure_allows_angle(aspect.off_beam, rules->arc, order.rough))
        return fail(error, "%s is %d° off the beam of %s, and a broadside covers %d°.", name_of(rules, target),
                    aspect.off_beam, name_of(rules, ship), rules->arc);
    if (aspect.starboard ? state->fired_starboard : state->fired_port)
        return fail(error, "%s has fired its %s broadside in this turn.", name_of(rules, ship),
                    aspect.starboard ? "starboard" : "port");
    return order.rough || galleons_line_is_clear(rules, state, ship, target, error);
}

int galleons_shooting(const Settings *rules, const Ship *ship, const Ship *target, bool aimed, Measurer by,
                      Modifiers *modifiers, Rake *rake)
{
    int band = 0;
    while (band < rules->ranges.count - 1 &&
           !measure_gap(by, "close range", mast_of(ship), mast_of(target), rules->ranges.at[band]))
        band++;
    Aspect aspect = galleons_aspect(ship, target);
    bool rakes = measure_angle(by, "rake", aspect.off_keel, rules->rake_arc);
    if (rake)
        *rake = !rakes ? RAKE_NONE : aspect.astern ? RAKE_STERN : RAKE_BOW;
    int total = type_of(rules, ship)->shooting;
    total += modifier(modifiers, band == 0 ? "close range" : "range", rules->range_modifiers.at[band]);
    total += modifier(modifiers, "bow rake", rakes && !aspect.astern ? rules->bow_rake : 0);
    total += modifier(modifiers, "stern rake", rakes && aspect.astern ? rules->stern_rake : 0);
    total += modifier(modifiers, "aimed", aimed ? rules->aim_bonus : 0);
    return total;
}

/* A person may think again. An automatic player would only give the same order, so it loses the action. */
void galleons_fall_short(State *state, Order order, Log *log)
{
    state->actions -= !order.rough;
    log_event(log, RULE_SHORT, state->side, roster_piece(order.arguments[0]), roster_piece(order.arguments[1]),
              .success = order.rough);
}

/* The greatest whole number that is at most a share of a total. */
static int share_of(int total, int parts)
{
    return (total - (total < 0 ? parts - 1 : 0)) / parts;
}

void galleons_fire(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    enum { CRITICAL, HIT, MISS };
    Ship *ship = ship_with(state, order.arguments[0]), *target = ship_with(state, order.arguments[1]);
    Measurer by = {dice, log, RULE_MEASURE, ship, target};
    Aspect aspect = galleons_aspect(ship, target);
    if (!measure_gap(by, "range", mast_of(ship), mast_of(target), longest_range(rules)) ||
        !measure_angle(by, "arc", aspect.off_beam, rules->arc)) {
        galleons_fall_short(state, order, log);
        return;
    }
    Modifiers modifiers = {0};
    Rake rake;
    int attack = galleons_shooting(rules, ship, target, order.verb == AIM, by, &modifiers, &rake);
    int defence = type_of(rules, target)->defence;
    log_cue(log, RULE_CUE, side_of(ship), piece_of(ship), piece_of(target));
    attack += dice_sum(dice, side_of(ship), "broadside", &rules->combat_die);
    int tops[] = {lesser(share_of(attack, rules->critical_at), attack - 1) - defence, attack - 1 - defence};
    log_cue(log, RULE_CUE, side_of(target), piece_of(target), piece_of(ship));
    int band = dice_band(dice, side_of(target), "defence", &rules->combat_die, tops, COUNT_OF(tops));
    state->actions -= order.verb == AIM ? 2 : 1;
    *(aspect.starboard ? &state->fired_starboard : &state->fired_port) = true;
    add_to_total(&state->broadsides, 1);
    add_to_total(&state->rakes, rake != RAKE_NONE);
    log_event(log, RULE_BROADSIDE, side_of(ship), piece_of(ship), piece_of(target), spot_of(ship->at),
              spot_of(target->at), .amount = attack, .success = band != MISS, .modifiers = &modifiers,
              .detail = &(bool){band == CRITICAL});
    if (band <= HIT)
        galleons_damage(rules, state, target, dice, log);
    if (band == CRITICAL)
        galleons_hurt(rules, state, target, RULE_CRITICAL, dice, log);
}
