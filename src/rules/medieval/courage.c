/* What losses lead to: tests of courage, routs, rallies, and the fates of commanders. */
#include "rules/medieval/medieval.h"

typedef enum { NERVE_GONE, NERVE_SHAKEN, NERVE_HOLDS } Nerve;

bool medieval_is_near_commander(const Settings *rules, const State *state, const Unit *unit)
{
    const Unit *escort = unit_of(state, state->sides.at[side_of(unit)].commander);
    return escort && square_distance(escort->square, unit->square) <= rules->commander_reach;
}

static Nerve test_courage(const Settings *rules, const State *state, const Unit *unit, Dice *dice, Log *log)
{
    Modifiers modifiers = {0};
    int need = type_of(rules, unit)->courage, shift = modifier(&modifiers, "lost", -losses_of(rules, unit));
    if (medieval_is_near_commander(rules, state, unit))
        shift += modifier(&modifiers, "commander", rules->commander_bonus);
    const int tops[] = {lesser(rules->rout_total, need - 1) - shift, need - 1 - shift};
    log_cue(log, RULE_CUE, side_of(unit), piece_of(unit));
    Nerve nerve = dice_band(dice, side_of(unit), "courage", &rules->courage_dice, tops, COUNT_OF(tops));
    bool rallying = side_of(unit) == state->now.side && unit->shaken;
    int rule = nerve == NERVE_GONE     ? RULE_ROUT
               : nerve == NERVE_SHAKEN ? RULE_SHAKEN
               : rallying              ? RULE_RALLY
                                       : RULE_COURAGE;
    log_event(log, rule, side_of(unit), piece_of(unit), .place = spot_of(unit->square), .amount = shift, .need = need,
              .success = nerve == NERVE_HOLDS, .modifiers = &modifiers);
    return nerve;
}

static void risk_commander(const Settings *rules, State *state, const Unit *unit, Dice *dice, Log *log)
{
    int side = side_of(unit), losses = losses_of(rules, unit);
    if (losses < throw_least(&rules->risk_dice))
        return;
    log_cue(log, RULE_CUE, side, piece_of(unit));
    bool hit = dice_at_most(dice, side, "commander", &rules->risk_dice, losses);
    log_event(log, hit ? RULE_COMMANDER_HIT : RULE_COMMANDER_ESCAPES, side, piece_of(unit),
              .place = spot_of(unit->square), .need = losses, .success = !hit);
    if (!hit)
        return;
    bool slain = dice_at_least(dice, side, "wound", &rules->wound_die, rules->slain_on);
    state->sides.at[side].fate = slain ? FATE_SLAIN : FATE_INJURED;
    state->sides.at[side].commander = NO_UNIT;
    log_event(log, slain ? RULE_COMMANDER_SLAIN : RULE_COMMANDER_INJURED, side, piece_of(unit),
              .place = spot_of(unit->square), .need = rules->slain_on);
}

/* He joins no blind, for that would give it away. */
static void join_nearest(const Settings *rules, State *state, int side, Square from, Log *log)
{
    const Unit *nearest = NULL;
    EACH (const Unit, unit, state->units)
        if (side_of(unit) == side && unit->square != OFF_TABLE && !is_blind(rules, unit) &&
            (!nearest || square_distance(unit->square, from) < square_distance(nearest->square, from)))
            nearest = unit;
    state->sides.at[side].commander = (int8_t)(nearest ? nearest->id : NO_UNIT);
    if (nearest)
        log_event(log, RULE_COMMANDER_JOINS, side, piece_of(nearest), .from = spot_of(from),
                  .place = spot_of(nearest->square));
}

/* `before` is the figures that it had. The commander is at risk once, however the losses came. */
static void settle(const Settings *rules, State *state, Unit *unit, int before, Nerve nerve, Dice *dice, Log *log)
{
    if (unit->figures == 0)
        log_event(log, RULE_DESTROYED, side_of(unit), piece_of(unit), .place = spot_of(unit->square));
    if (unit->figures < before && has_commander(state, unit))
        risk_commander(rules, state, unit, dice, log);
    if (unit->figures > 0 && nerve != NERVE_GONE)
        return;
    add_to_total(&state->tallies.routs, nerve == NERVE_GONE);
    Square last = unit->square;
    unit->figures = 0;
    unit->square = OFF_TABLE;
    if (has_commander(state, unit))
        join_nearest(rules, state, side_of(unit), last, log);
}

/* A unit falls back once, even if it is both beaten and shaken. */
void medieval_suffer(const Settings *rules, State *state, Unit *unit, int losses, Square threat, bool beaten,
                     Dice *dice, Log *log)
{
    int before = unit->figures + losses;
    Nerve nerve = losses > 0 && unit->figures > 0 ? test_courage(rules, state, unit, dice, log) : NERVE_HOLDS;
    unit->shaken |= nerve == NERVE_SHAKEN;
    if (unit->figures > 0 && nerve != NERVE_GONE && (beaten || nerve == NERVE_SHAKEN))
        medieval_fall_back(rules, state, unit, threat, log);
    settle(rules, state, unit, before, nerve, dice, log);
}

void medieval_rally(const Settings *rules, State *state, Unit *unit, Dice *dice, Log *log)
{
    int before = unit->figures;
    Nerve nerve = test_courage(rules, state, unit, dice, log);
    unit->activated = true;
    unit->shaken = nerve != NERVE_HOLDS;
    if (nerve == NERVE_SHAKEN)
        medieval_fall_back(rules, state, unit, NO_CELL, log);
    settle(rules, state, unit, before, nerve, dice, log);
}
