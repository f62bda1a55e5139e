/* Shooting and charges. Only the attacker throws, and its score is the hits. */
#include "rules/gunpowder/gunpowder.h"

bool gunpowder_is_all_round(const Settings *rules, const State *state, const Unit *unit)
{
    return unit->formation == IN_SQUARE || ground_at(rules, state, unit->square)->all_round;
}

bool gunpowder_outflanks(const Settings *rules, const State *state, Square square, const Unit *unit)
{
    return !square_in_arc(unit->square, facing_of(state, unit), square) && !gunpowder_is_all_round(rules, state, unit);
}

const char *gunpowder_cover(const Settings *rules, const State *state, Square square)
{
    return ground_at(rules, state, square)->cover       ? "cover"
           : battlefield_work_at(&state->field, square) ? "earthworks"
                                                        : NULL;
}

/* Shooting */

static bool sees(const Survey *survey, const Unit *unit, const Unit *target)
{
    bool high = ground_at(survey->rules, survey->state, unit->square)->high;
    return type_of(survey->rules, unit)->indirect ||
           square_sees(high ? &survey->obstacles.blocks_sight : &survey->screens, unit->square, target->square);
}

Bar gunpowder_plan_shot(const Survey *survey, const Unit *unit, const Unit *target, Attack *attack)
{
    const Settings *rules = survey->rules;
    int range = type_of(rules, unit)->range;
    if (range == 0)
        return BAR_UNARMED;
    if (unit->formation == IN_COLUMN)
        return BAR_FORMATION;
    if (square_distance(unit->square, target->square) > range)
        return BAR_RANGE;
    if (gunpowder_outflanks(rules, survey->state, target->square, unit))
        return BAR_ARC;
    if (!sees(survey, unit, target))
        return BAR_SIGHT;
    *attack =
        (Attack){unit, target, .shelter = gunpowder_cover(rules, survey->state, target->square), unit->square, NO_CELL};
    return BAR_NONE;
}

/* Charges */

bool gunpowder_can_charge(const Settings *rules, const Unit *unit)
{
    Charges charges = type_of(rules, unit)->charges;
    return charges == CHARGES_ALWAYS ? unit->formation != IN_SQUARE
                                     : charges == CHARGES_IN_COLUMN && unit->formation == IN_COLUMN;
}

Bar gunpowder_charge_bar(const Settings *rules, const State *state, const Unit *unit, const Unit *target)
{
    const UnitType *type = type_of(rules, unit);
    if (!gunpowder_can_charge(rules, unit))
        return type->charges == CHARGES_NEVER ? BAR_UNARMED : BAR_FORMATION;
    if (type->arm == ARM_HORSE && target->formation == IN_SQUARE)
        return BAR_SQUARE;
    if (!can_enter(type, ground_at(rules, state, target->square)))
        return BAR_GROUND;
    return gunpowder_outflanks(rules, state, target->square, unit) ? BAR_ARC : BAR_NONE;
}

/* It takes the flank only if it both starts and strikes outside the target's arc. */
static Attack charge_from(const Survey *survey, const Unit *unit, Square from, const Unit *target)
{
    const Settings *rules = survey->rules;
    const State *state = survey->state;
    bool uphill = ground_at(rules, state, target->square)->high && !ground_at(rules, state, from)->high;
    const char *cover = gunpowder_cover(rules, state, target->square);
    return (Attack){
        .attacker = unit,
        .target = target,
        .charge = true,
        .flank =
            gunpowder_outflanks(rules, state, unit->square, target) && gunpowder_outflanks(rules, state, from, target),
        .shelter = cover || !uphill ? cover : "uphill",
        .from = from,
    };
}

/* Of the squares next to the target, it goes to the one that gives the most hits, and then the nearest. */
Bar gunpowder_plan_charge(const Survey *survey, const Unit *unit, const Reach *reach, const Unit *target,
                          Attack *attack)
{
    Bar bar = gunpowder_charge_bar(survey->rules, survey->state, unit, target);
    if (bar != BAR_NONE)
        return bar;
    int most = -1;
    for (int i = 0; i < reach->count; i++) {
        const Stride *stride = &reach->at[i];
        if (square_distance(stride->square, target->square) != 1)
            continue;
        Attack way = charge_from(survey, unit, stride->square, target);
        int merit = 2 * way.flank + !way.shelter;
        if (merit > most) {
            most = merit;
            *attack = way;
            attack->came_by = i > 0 ? reach->at[stride->previous].square : NO_CELL;
        }
    }
    return most < 0 ? BAR_RANGE : BAR_NONE;
}

Bar gunpowder_plan(const Survey *survey, Order order, Attack *attack)
{
    const Unit *unit = unit_of(survey->state, order.arguments[0]), *target = unit_of(survey->state, order.arguments[1]);
    if (order.verb == SHOOT)
        return gunpowder_plan_shot(survey, unit, target, attack);
    Reach reach;
    gunpowder_reach_across_country(survey, unit, &reach);
    return gunpowder_plan_charge(survey, unit, &reach, target, attack);
}

/* Hits */

static int bonus_of(const Settings *rules, const Attack *attack, Modifiers *modifiers)
{
    const UnitType *type = type_of(rules, attack->attacker);
    if (attack->charge)
        return modifier(modifiers, type->name.text, type->charge);
    int bonus = modifier(modifiers, type->name.text, type->fire);
    if (attack->attacker->formation == IN_SQUARE)
        bonus += modifier(modifiers, "in square", rules->square_fire);
    if (attack->target->formation == IN_SQUARE)
        bonus += modifier(modifiers, "at a square", rules->fire_at_square);
    if (attack->target->formation == IN_COLUMN)
        bonus += modifier(modifiers, "at a column", rules->fire_at_column);
    return bonus;
}

/* What dividing takes away, when the rest is rounded up. */
static int saved(int hits, int divisor)
{
    return hits - (hits + divisor - 1) / divisor;
}

int gunpowder_hits(const Settings *rules, const Attack *attack, int thrown, int parts, Modifiers *modifiers)
{
    int hits = greater(thrown + parts * bonus_of(rules, attack, modifiers), 0);
    if (attack->flank)
        hits += modifier(modifiers, "flank", hits * (rules->flank_times - 1));
    if (attack->shelter)
        hits += modifier(modifiers, attack->shelter, -saved(hits, rules->cover_divides));
    if (type_of(rules, attack->target)->armoured && type_of(rules, attack->attacker)->arm != ARM_GUNS)
        hits += modifier(modifiers, "armour", -saved(hits, rules->armour_divides));
    return hits;
}

/* One square back along the way that it came or, if it did not move, straight back if there is room. */
static void fall_back(const Settings *rules, State *state, Unit *unit, Square came_by, Log *log)
{
    Square from = unit->square;
    Square to = came_by != NO_CELL ? came_by : square_across(&state->field.map, from, compass_opposite(unit->facing));
    if (to == NO_CELL || unit_at(state, to) || !can_enter(type_of(rules, unit), ground_at(rules, state, to)))
        return;
    unit->square = to;
    log_event(log, RULE_FALL_BACK, side_of(unit), piece_of(unit), .from = spot_of(from), .place = spot_of(to));
}

static void destroy(State *state, Unit *unit, Log *log)
{
    log_event(log, RULE_DESTROYED, side_of(unit), piece_of(unit), .place = spot_of(unit->square));
    add_to_total(&state->sides.at[side_of(unit)].lost, 1);
    items_remove(ITEMS(state->units), unit);
}

static void follow_up(Unit *unit, Square to, Log *log)
{
    Square from = unit->square;
    unit->square = to;
    log_event(log, RULE_FOLLOW_UP, side_of(unit), piece_of(unit), .from = spot_of(from), .place = spot_of(to));
}

static void strike(const Settings *rules, State *state, const Attack *attack, Dice *dice, Log *log)
{
    Unit *unit = unit_of(state, attack->attacker->id), *target = unit_of(state, attack->target->id);
    int side = side_of(unit);
    Modifiers modifiers = {0};
    log_cue(log, RULE_CUE, side, piece_of(unit), piece_of(target), .success = attack->charge);
    int thrown = dice_sum(dice, side, attack->charge ? "charge" : "fire", &rules->attack_die);
    int hits = gunpowder_hits(rules, attack, thrown, 1, &modifiers);
    target->hits = (int8_t)lesser(target->hits + hits, type_of(rules, target)->hits);
    log_event(log, attack->charge ? RULE_CHARGE : RULE_SHOOT, side, piece_of(unit), piece_of(target),
              spot_of(attack->from), spot_of(target->square), hits, .success = hits > 0, .modifiers = &modifiers,
              .detail = attack);
    add_to_total(attack->charge ? &state->tallies.charges : &state->tallies.shots, 1);
    add_to_total(&state->tallies.flank_charges, attack->flank);
}

void gunpowder_attack(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    Survey survey;
    Attack attack;
    gunpowder_survey(rules, state, &survey);
    if (gunpowder_plan(&survey, order, &attack) != BAR_NONE)
        return;
    Unit *unit = unit_of(state, order.arguments[0]), *target = unit_of(state, order.arguments[1]);
    Square held = target->square;
    if (attack.charge) {
        unit->square = attack.from;
        unit->facing = (int8_t)square_side_towards(attack.from, held);
    }
    strike(rules, state, &attack, dice, log);
    bool stands = hits_left(rules, target) > 0;
    if (!stands)
        destroy(state, target, log);
    if (!attack.charge)
        return;
    unit = unit_of(state, order.arguments[0]);
    if (!stands)
        follow_up(unit, held, log);
    else if (type_of(rules, unit)->arm == ARM_HORSE)
        fall_back(rules, state, unit, attack.came_by, log);
    squares_claim(rules, state, unit, log);
}
