/* Charges and melee, and guns and their supports. */
#include "rules/ecw/ecw.h"

static bool has_pikes(const Settings *rules, const Unit *unit)
{
    for (int i = 0; i < unit->stands; i++)
        if (stand_of(rules, unit, i)->pike)
            return true;
    return false;
}

bool ecw_could_support(const Settings *rules, const Unit *unit, const Unit *gun)
{
    return is_friend(rules, unit, gun) && unit->id != gun->id && arm_of(rules, unit) != GUN && !is_blind(rules, unit);
}

/* Friends who are plainly near come first, so that nobody is asked to measure without need. */
static bool has_friend_near(const Settings *rules, const State *state, const Unit *unit, Dice *dice, Log *log)
{
    EACH_UNIT (other, state)
        if (ecw_could_support(rules, other, unit) &&
            ecw_within(rules, other, unit, rules->support_distance - DOUBT - 1, "", NULL, NULL))
            return true;
    EACH_UNIT (other, state)
        if (ecw_could_support(rules, other, unit) &&
            ecw_within(rules, other, unit, rules->support_distance, "support", dice, log))
            return true;
    return false;
}

/* A building has no flanks. */
bool ecw_outflanks(const Settings *rules, const Unit *attacker, const Unit *defender, Dice *dice, Log *log)
{
    return !ecw_in_building(rules, defender) && !ecw_in_arc(rules, defender, attacker, dice, log);
}

int ecw_combat_value(const Settings *rules, const State *state, Melee melee, const Unit *unit, Modifiers *modifiers,
                     Dice *dice, Log *log)
{
    bool attacking = unit == melee.attacker;
    const Unit *enemy = attacking ? melee.defender : melee.attacker;
    bool pikes = arm_of(rules, enemy) == HORSE && has_pikes(rules, unit) && (attacking || !melee.flank);
    bool uphill = ecw_height(rules, point_offset(unit->at)) > ecw_height(rules, point_offset(enemy->at));
    int value = rules->combat_value;
    value += modifier(modifiers, "stands", rules->stand_bonus * unit->stands);
    value += modifier(modifiers, "troop type", troop_of(rules, unit)->melee);
    value += modifier(modifiers, "better grade", rules->grade_bonus * greater(unit->grade - enemy->grade, 0));
    value += modifier(modifiers, "pike against horse", pikes ? rules->pike_bonus : 0);
    value +=
        modifier(modifiers, "friend near", has_friend_near(rules, state, unit, dice, log) ? rules->friend_bonus : 0);
    value += modifier(modifiers, "uphill", uphill ? rules->uphill_bonus : 0);
    value += modifier(modifiers, "building", !attacking && ecw_in_building(rules, unit) ? rules->building_bonus : 0);
    value += modifier(modifiers, "flank or rear", attacking && melee.flank ? rules->flank_bonus : 0);
    value += modifier(modifiers, "enemy in column", enemy->formation == COLUMN ? rules->column_melee : 0);
    return value;
}

/* Returns the enemy's casualties, which are not yet taken off. */
static int strike(const Settings *rules, const State *state, Melee melee, const Unit *unit, Dice *dice, Log *log)
{
    const Unit *enemy = unit == melee.attacker ? melee.defender : melee.attacker;
    Modifiers modifiers = {0};
    int value = ecw_combat_value(rules, state, melee, unit, &modifiers, dice, log);
    log_cue(log, RULE_CUE, side_of(unit), piece_of(unit), piece_of(enemy), .amount = value);
    Blow blow = ecw_strike(rules, unit, "melee", value, dice);
    blow.losses = lesser(blow.losses, enemy->stands);
    log_event(log, RULE_MELEE, side_of(unit), piece_of(unit), piece_of(enemy), .place = spot_of(enemy->at),
              .amount = blow.losses, .success = blow.losses > 0, .modifiers = &modifiers, .detail = &blow);
    return blow.losses;
}

static void rout(Unit *unit, Log *log)
{
    ecw_send_to_zone(unit, unit->stands);
    log_event(log, RULE_ROUTED, side_of(unit), piece_of(unit));
}

/* Returns the winner, or null if neither has a stand left to win with. */
static Unit *fight(const Settings *rules, State *state, Unit *attacker, Unit *defender, bool flank, Dice *dice,
                   Log *log)
{
    Melee melee = {attacker, defender, flank};
    int dealt = strike(rules, state, melee, attacker, dice, log);
    int taken = strike(rules, state, melee, defender, dice, log);
    ecw_send_to_zone(defender, dealt);
    ecw_send_to_zone(attacker, taken);
    if (attacker->stands == 0 && defender->stands == 0) {
        rout(attacker, log);
        rout(defender, log);
        return NULL;
    }
    bool won = defender->stands == 0;
    if (attacker->stands > 0 && defender->stands > 0) {
        int weights[] = {attacker->stands + dealt, defender->stands + taken};
        log_cue(log, RULE_CUE, NO_SIDE, piece_of(attacker), piece_of(defender));
        won = dice_contest(dice, side_of(attacker), "product", &rules->product_die, weights[0], weights[1]);
        log_event(log, RULE_PRODUCT, side_of(attacker), piece_of(attacker), piece_of(defender), .success = won,
                  .detail = weights);
    }
    Unit *winner = won ? attacker : defender;
    rout(won ? defender : attacker, log);
    int more = ecw_send_to_zone(winner, greater(rules->winner_loses - (won ? taken : dealt), 0));
    if (more > 0)
        log_event(log, RULE_DISORDER, side_of(winner), piece_of(winner), .amount = more);
    return winner;
}

/* It takes its stand between the gun and the enemy if there is room, or else as near as it can. */
static void move_over(const Settings *rules, State *state, Unit *support, const Unit *attacker, const Unit *gun,
                      Log *log)
{
    Box box = box_of(rules, support);
    box.centre = point_offset(gun->at);
    box.facing = bearing_between(gun, attacker);
    if (!tabletop_find_room(rules, state, support, ecw_has_room, &box, rules->support_distance + box.width))
        return;
    log_event(log, RULE_MOVE, side_of(support), piece_of(support), .from = spot_of(support->at),
              .place = spot_of(point_near(box.centre)), .amount = box.facing);
    ecw_place(rules, state, support, box, log);
}

void ecw_defend_gun(const Settings *rules, State *state, Unit *support, Dice *dice, Log *log)
{
    Unit *attacker = unit_with(state, state->active), *gun = unit_with(state, state->gun);
    EACH_UNIT (unit, state)
        unit->may_support = false;
    bool saved = support && ecw_test_morale(rules, state, support, RULE_SUPPORT, dice, log);
    if (saved) {
        move_over(rules, state, support, attacker, gun, log);
        saved = fight(rules, state, attacker, support, false, dice, log) != attacker;
    }
    if (!saved) {
        log_event(log, RULE_GUN_LOST, side_of(gun), piece_of(gun), .place = spot_of(gun->at));
        ecw_remove(gun);
    }
    state->gun = NO_UNIT;
    ecw_end_activation(state, attacker);
}

/* Gunners do not fight. If more than one friend could, their owner chooses. */
static void charge_gun(const Settings *rules, State *state, const Unit *attacker, const Unit *gun, Dice *dice, Log *log)
{
    Unit *only = NULL;
    int supports = 0;
    EACH_UNIT (unit, state) {
        unit->may_support = ecw_could_support(rules, unit, gun) &&
                            ecw_within(rules, unit, gun, rules->support_distance, "support", dice, log);
        supports += unit->may_support;
        only = unit->may_support ? unit : only;
    }
    log_event(log, RULE_GUN_CHARGED, side_of(gun), piece_of(gun), .amount = supports);
    state->active = attacker->id;
    state->gun = gun->id;
    state->phase = PHASE_SUPPORT;
    if (supports <= 1)
        ecw_defend_gun(rules, state, only, dice, log);
}

void ecw_charge(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    Unit *unit = unit_with(state, order.arguments[0]), *target = unit_with(state, order.arguments[1]);
    Box end;
    ecw_plan_charge(rules, state, order, &end, NULL);
    if (!ecw_within(rules, unit, target, ecw_allowance(rules, unit), "reach", dice, log) ||
        !ecw_in_arc(rules, unit, target, dice, log)) {
        ecw_fall_short(rules, state, order, dice, log);
        return;
    }
    if (!ecw_gets_through(rules, unit, end, dice, log)) {
        ecw_end_function(rules, state, unit, false, dice, log);
        return;
    }
    bool is_gun = arm_of(rules, target) == GUN, flank = !is_gun && ecw_outflanks(rules, unit, target, dice, log);
    log_event(log, RULE_CHARGE, side_of(unit), piece_of(unit), piece_of(target), spot_of(unit->at),
              spot_of(point_near(end.centre)), .success = flank);
    ecw_place(rules, state, unit, end, log);
    add_to_total(&state->melees, 1);
    if (is_gun) {
        charge_gun(rules, state, unit, target, dice, log);
        return;
    }
    fight(rules, state, unit, target, flank, dice, log);
    ecw_end_activation(state, unit);
}
