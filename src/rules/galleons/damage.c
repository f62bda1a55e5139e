/* Damage, criticals and mishaps, fire, and repairs. */
#include "rules/galleons/galleons.h"

void galleons_damage(const Settings *rules, State *state, Ship *ship, Dice *dice, Log *log)
{
    if (!is_afloat(ship))
        return;
    if (!is_crippled(rules, ship)) {
        ship->damage++;
        log_event(log, is_crippled(rules, ship) ? RULE_CRIPPLED : RULE_DAMAGE, side_of(ship), piece_of(ship),
                  .place = spot_of(ship->at), .amount = ship->damage);
        return;
    }
    log_cue(log, RULE_CUE, side_of(ship), piece_of(ship));
    bool sinks = dice_at_most(dice, side_of(ship), "sinking", &rules->chance_die, rules->sinks_on);
    log_event(log, sinks ? RULE_SINKS : RULE_STRIKES, side_of(ship), piece_of(ship), .place = spot_of(ship->at),
              .need = rules->sinks_on);
    galleons_remove(state, ship, sinks ? SHIP_SUNK : SHIP_STRUCK);
}

void galleons_hurt(const Settings *rules, State *state, Ship *ship, int rule, Dice *dice, Log *log)
{
    if (!is_afloat(ship))
        return;
    bool critical = rule == RULE_CRITICAL;
    const HurtTable *table = critical ? &rules->criticals : &rules->mishaps;
    int tops[MOST_MARKED_FACES];
    for (int i = 0; i < table->count; i++)
        tops[i] = i + 1;
    log_cue(log, RULE_CUE, side_of(ship), piece_of(ship));
    int row = dice_band(dice, critical ? other_side(side_of(ship)) : side_of(ship), critical ? "critical" : "mishap",
                        &rules->chance_die, tops, table->count);
    row = lesser(row, table->count - 1);
    Hurt hurt = table->at[row];
    log_event(log, rule, side_of(ship), piece_of(ship), .place = spot_of(ship->at), .amount = row, .detail = table);
    if (hurt == HURT_HOLED)
        galleons_damage(rules, state, ship, dice, log);
    else if (hurt != HURT_NONE)
        *hurt_of(ship, hurt) = true;
}

void galleons_burn(const Settings *rules, State *state, Ship *ship, Dice *dice, Log *log)
{
    enum { SPREADS, SMOULDERS, DIES };
    int tops[] = {rules->fire_spreads, greater(rules->fire_dies - 1, rules->fire_spreads)};
    log_cue(log, RULE_CUE, side_of(ship), piece_of(ship));
    int band = dice_band(dice, side_of(ship), "fire", &rules->chance_die, tops, COUNT_OF(tops));
    ship->fire = band != DIES;
    log_event(log, RULE_BURNING, side_of(ship), piece_of(ship), .place = spot_of(ship->at), .amount = band == SPREADS,
              .success = band == DIES);
    if (band == SPREADS)
        galleons_damage(rules, state, ship, dice, log);
}

void galleons_repair(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    Ship *ship = ship_with(state, order.arguments[0]);
    log_cue(log, RULE_CUE, side_of(ship), piece_of(ship));
    bool mended = dice_at_least(dice, side_of(ship), "repair", &rules->chance_die, rules->repair_need);
    *hurt_of(ship, order.arguments[1]) = !mended;
    state->actions--;
    log_event(log, RULE_REPAIR, side_of(ship), piece_of(ship), .place = spot_of(ship->at), .amount = order.arguments[1],
              .need = rules->repair_need, .success = mended);
}
