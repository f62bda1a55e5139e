/* The chart that fire and melee share, and loading and firing. */
#include "rules/ecw/ecw.h"

int ecw_chart_top(const Settings *rules, int value)
{
    return value * rules->chart_split > 0 ? (value * rules->chart_split - 1) / 100 : lesser(value, 0) - 1;
}

Blow ecw_strike(const Settings *rules, const Unit *unit, const char *label, int value, Dice *dice)
{
    int band =
        dice_band(dice, side_of(unit), label, &rules->chance_dice, (int[]){ecw_chart_top(rules, value), value}, 2);
    return (Blow){value, band, band == 0 ? rules->chart_low : band == 1 ? rules->chart_high : 0};
}

const Weapon *ecw_weapon(const Settings *rules, const Unit *unit)
{
    for (int i = 0; i < unit->stands; i++)
        if (stand_of(rules, unit, i)->weapon != NO_WEAPON)
            return &rules->weapons.at[stand_of(rules, unit, i)->weapon];
    return NULL;
}

int ecw_range(const Weapon *weapon)
{
    return weapon->ranges.at[weapon->ranges.count - 1];
}

static bool screens(const Settings *rules, const Unit *unit, Offset from, Offset to)
{
    return !is_well_clear(rules, unit, (Box){from}, to) && is_fighting(rules, unit) &&
           box_crossed(box_of(rules, unit), from, to);
}

/* From centre to centre, so that it is the same both ways. */
bool ecw_line_is_clear(const Settings *rules, const State *state, const Unit *unit, const Unit *target, Error *error)
{
    Offset from = point_offset(unit->at), to = point_offset(target->at);
    return tabletop_line_is_clear(rules, ITEMS(state->units), unit, from, target, to, ecw_screen_on(rules, from, to),
                                  screens, error);
}

static bool check_armed(const Settings *rules, const Unit *unit, Error *error)
{
    return ecw_weapon(rules, unit) || fail(error, "%s has nothing to fire.", name_of(rules, unit));
}

bool ecw_check_load(const Settings *rules, const Unit *unit, Error *error)
{
    if (!check_armed(rules, unit, error))
        return false;
    if (arm_of(rules, unit) == GUN && unit->formation == COLUMN)
        return fail(error, "%s must unlimber before it can load.", name_of(rules, unit));
    return !unit->loaded || fail(error, "%s is loaded already.", name_of(rules, unit));
}

bool ecw_check_fire(const Settings *rules, const State *state, Order order, Error *error)
{
    const Unit *unit = unit_with(state, order.arguments[0]), *target = unit_with(state, order.arguments[1]);
    if (!check_armed(rules, unit, error))
        return false;
    if (unit->formation == COLUMN)
        return fail(error, "%s cannot fire while %s.", name_of(rules, unit), ecw_formation_text(rules, unit));
    if (!unit->loaded)
        return fail(error, "%s must load first.", name_of(rules, unit));
    return ecw_check_reach(rules, unit, target, ecw_range(ecw_weapon(rules, unit)), order.rough, "fires", error) &&
           (order.rough || ecw_line_is_clear(rules, state, unit, target, error));
}

int ecw_fire_value(const Settings *rules, const Unit *unit, const Unit *target, Modifiers *modifiers, Dice *dice,
                   Log *log)
{
    const Weapon *weapon = ecw_weapon(rules, unit);
    int band = 0, firing = 0;
    while (band < weapon->ranges.count - 1 &&
           !ecw_within(rules, unit, target, weapon->ranges.at[band], "close range", dice, log))
        band++;
    for (int i = 0; i < unit->stands; i++)
        firing += stand_of(rules, unit, i)->weapon == weapon - rules->weapons.at;
    int value = weapon->values.at[0];
    value += modifier(modifiers, "stands firing", weapon->per_stand * firing);
    value += modifier(modifiers, "long range", weapon->values.at[band] - weapon->values.at[0]);
    value += modifier(modifiers, "cover", ecw_in_cover(rules, target) ? rules->cover_fire : 0);
    value += modifier(modifiers, "target in column", target->formation == COLUMN ? rules->column_fire : 0);
    return value;
}

void ecw_fire(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    Unit *unit = unit_with(state, order.arguments[0]), *target = unit_with(state, order.arguments[1]);
    if (!ecw_within(rules, unit, target, ecw_range(ecw_weapon(rules, unit)), "range", dice, log) ||
        !ecw_in_arc(rules, unit, target, dice, log)) {
        ecw_fall_short(rules, state, order, dice, log);
        return;
    }
    Modifiers modifiers = {0};
    int value = ecw_fire_value(rules, unit, target, &modifiers, dice, log);
    log_cue(log, RULE_CUE, side_of(unit), piece_of(unit), piece_of(target), .amount = value);
    Blow blow = ecw_strike(rules, unit, "fire", value, dice);
    Spot place = spot_of(target->at);
    blow.losses = ecw_send_to_zone(target, blow.losses);
    unit->loaded = false;
    add_to_total(&state->volleys, 1);
    log_event(log, RULE_FIRE, side_of(unit), piece_of(unit), piece_of(target), spot_of(unit->at), place,
              .amount = blow.losses, .success = blow.losses > 0, .modifiers = &modifiers, .detail = &blow);
    ecw_end_function(rules, state, unit, false, dice, log);
}
