/* Shooting and melee: a handful of dice to hit, and one loss for each full multiple of the target's armour. */
#include "rules/medieval/medieval.h"

/* The die's best face always hits. */
static Blows blows_of(const Settings *rules, const Unit *unit, int need, int armour)
{
    return (Blows){is_weak(rules, unit) ? rules->weak_dice : rules->full_dice, lesser(need, rules->best_face), armour};
}

Blows medieval_volley(const Settings *rules, const State *state, const Unit *unit, const Unit *target, Square at,
                      Modifiers *modifiers)
{
    int armour = type_of(rules, target)->armour;
    if (ground_at(rules, state, at)->cover)
        armour += modifier(modifiers, "armour for cover", rules->cover_armour);
    else if (has_work(state, side_of(target), at, WORK_PAVISES))
        armour += modifier(modifiers, "armour for pavises", rules->cover_armour);
    return blows_of(rules, unit, type_of(rules, unit)->shooting_hits, armour);
}

static int horse_penalty(const Settings *rules, const State *state, const Unit *unit, Square at, Modifiers *modifiers)
{
    bool hindered = type_of(rules, unit)->mounted && ground_at(rules, state, at)->broken;
    return hindered ? modifier(modifiers, "needed for broken ground", rules->broken_penalty) : 0;
}

Blows medieval_onset(const Settings *rules, const State *state, const Unit *attacker, Square from, const Unit *defender,
                     Square at, Modifiers *modifiers)
{
    const Ground *below = ground_at(rules, state, from), *held = ground_at(rules, state, at);
    int need = type_of(rules, attacker)->attack_hits, armour = type_of(rules, defender)->armour;
    need += horse_penalty(rules, state, attacker, at, modifiers);
    if (type_of(rules, attacker)->mounted && has_work(state, side_of(defender), at, WORK_STAKES))
        need += modifier(modifiers, "needed for stakes", rules->stakes_penalty);
    if (held->defensible && !type_of(rules, defender)->mounted)
        armour += modifier(modifiers, "armour for walls", rules->ground_armour);
    else if (held->high && !below->high)
        armour += modifier(modifiers, "armour for being uphill", rules->ground_armour);
    if (below->crossing)
        armour += modifier(modifiers, "armour for the river bank", rules->bank_armour);
    return blows_of(rules, attacker, need, armour);
}

Blows medieval_resistance(const Settings *rules, const State *state, const Unit *attacker, const Unit *defender,
                          Square at, Modifiers *modifiers)
{
    int need = type_of(rules, defender)->defence_hits + horse_penalty(rules, state, defender, at, modifiers);
    if (defender->shaken)
        need += modifier(modifiers, "needed for being shaken", rules->shaken_penalty);
    return blows_of(rules, defender, need, type_of(rules, attacker)->armour);
}

int medieval_mean_losses(const Settings *rules, Blows blows)
{
    return rules->mean_losses[blows.dice != rules->full_dice][blows.need][blows.armour];
}

/* Returns the target's losses. */
static int strike(const Settings *rules, State *state, int rule, const Unit *unit, Unit *target, Blows blows,
                  const Modifiers *modifiers, Dice *dice, Log *log)
{
    Throw handful = throw_of(&rules->combat_die, blows.dice);
    log_cue(log, RULE_CUE, side_of(unit), piece_of(unit), piece_of(target));
    int hits = dice_hits(dice, side_of(unit), rule == RULE_SHOOT ? "shooting" : "melee", &handful, blows.need);
    int losses = lesser(hits / blows.armour, target->figures);
    target->figures -= losses;
    if (losses > 0)
        state->last_fight = state->now.turn;
    log_event(log, rule, side_of(unit), piece_of(unit), piece_of(target), spot_of(unit->square),
              spot_of(target->square), losses, blows.need, losses > 0, modifiers, (const int[]){hits, blows.armour});
    return losses;
}

void medieval_shoot(const Settings *rules, State *state, Unit *unit, Unit *target, Dice *dice, Log *log)
{
    Modifiers modifiers = {0};
    Blows blows = medieval_volley(rules, state, unit, target, target->square, &modifiers);
    add_to_total(&state->tallies.volleys, 1);
    int losses = strike(rules, state, RULE_SHOOT, unit, target, blows, &modifiers, dice, log);
    medieval_suffer(rules, state, target, losses, unit->square, false, dice, log);
}

static void close_with(const Settings *rules, State *state, Unit *unit, const Unit *target, Log *log)
{
    Square start = unit->square;
    if (square_distance(start, target->square) > 1) {
        Survey survey;
        Reach reach;
        medieval_survey(rules, state, &survey);
        medieval_reach(rules, state, &survey, unit, &reach);
        unit->square = medieval_contact(rules, &survey, &reach, unit, target);
    }
    log_event(log, RULE_ATTACK, side_of(unit), piece_of(unit), piece_of(target), spot_of(start), spot_of(unit->square));
}

/* Both strike at once, at the strength that they began with. */
void medieval_attack(const Settings *rules, State *state, Unit *unit, Unit *target, Dice *dice, Log *log)
{
    close_with(rules, state, unit, target, log);
    Square from = unit->square, at = target->square;
    Modifiers attacking = {0}, defending = {0};
    Blows onset = medieval_onset(rules, state, unit, from, target, at, &attacking);
    Blows resistance = medieval_resistance(rules, state, unit, target, at, &defending);
    add_to_total(&state->tallies.melees, 1);
    int given = strike(rules, state, RULE_STRIKE, unit, target, onset, &attacking, dice, log);
    int taken = strike(rules, state, RULE_STRIKE, target, unit, resistance, &defending, dice, log);
    bool repulsed = taken > given && target->figures > 0;
    medieval_suffer(rules, state, target, given, from, given > taken && unit->figures > 0, dice, log);
    medieval_suffer(rules, state, unit, taken, at, repulsed, dice, log);
    if (repulsed || unit->figures == 0 || unit->shaken || target->square == at)
        return;
    unit->square = at;
    log_event(log, RULE_FOLLOW_UP, side_of(unit), piece_of(unit), .from = spot_of(from), .place = spot_of(at));
}
