/* The rule of thumb: one answer, with its reason, to each of the four questions that a side is asked. */
#include "rules/scifi/tactics.h"

#include <limits.h>

enum { MAY_WELL_DIE = 35 }; /* the percent chance */

static Order because(Order order, Text *reason, const char *words)
{
    text_add(reason, words);
    return order;
}

/* Followers go while their leader is still beside them; otherwise those who are nearest to a shot go first, and those
 * on overwatch a little later. */
static Order choose_unit(const Settings *rules, const State *state, Text *reason)
{
    static const char *const reasons[] = {"it goes before its leader moves off", "it is nearest to a shot",
                                          "units with no leader beside them go last"};
    int best = NO_UNIT, best_keys[2] = {INT_MAX};
    EACH (const Unit, unit, state->units) {
        if (!awaits_activation(state, unit))
            continue;
        bool follows = needs_leading(type_of(rules, unit));
        int keys[2] = {!follows ? 1 : scifi_is_led(rules, state, unit, unit->square) ? 0 : 2};
        if (keys[0] > best_keys[0])
            continue;
        keys[1] = troops_gap(ITEMS(state->units), other_side(side_of(unit)), unit->square) -
                  type_of(rules, unit)->reach + unit->overwatch;
        if (ranks_before(keys, best_keys, COUNT_OF(keys))) {
            best = unit->id;
            best_keys[0] = keys[0];
            best_keys[1] = keys[1];
        }
    }
    return because((Order){ACTIVATE, {best}}, reason, reasons[lesser(best_keys[0], COUNT_OF(reasons) - 1)]);
}

/* A won assault moves the unit, which is good if that takes an objective and bad if it leaves one. */
static int worth_of(const Settings *rules, const State *state, Attack attack)
{
    const Unit *unit = unit_of(state, attack.attacker), *target = unit_of(state, attack.target);
    int dice = scifi_attack_dice(rules, state, attack), worth = scifi_attack_worth(rules, unit, target, dice);
    if (!rules->weapons.at[attack.weapon].close || unit->pinned)
        return worth;
    int gain =
        (objective_at(rules, target->square) != NO_OBJECTIVE) - (objective_at(rules, unit->square) != NO_OBJECTIVE);
    int armour = scifi_armour(rules, target, target->square, true);
    return worth + 5 * gain * chance_of_hits(rules, dice, armour, target->strength);
}

/* The attack or interrupt that is worth most, or NO_ORDER. */
static Order best_attack(const Settings *rules, const State *state, bool interrupt)
{
    Order orders[2 * MOST_UNITS], best = NO_ORDER;
    int count = interrupt ? scifi_list_interrupts(rules, state, orders) : scifi_list_attacks(rules, state, orders);
    for (int i = 0, most = INT_MIN; i < count; i++) {
        int worth = worth_of(rules, state, scifi_attack_ordered(rules, state, orders[i]));
        if (worth > most) {
            most = worth;
            best = orders[i];
        }
    }
    return best;
}

static Order attack_because(const Settings *rules, const State *state, Order order, Text *reason)
{
    if (!reason)
        return order;
    Attack attack = scifi_attack_ordered(rules, state, order);
    const Unit *target = unit_of(state, attack.target);
    int dice = scifi_attack_dice(rules, state, attack), armour = scifi_armour(rules, target, target->square, true);
    int kill = chance_of_hits(rules, dice, armour, target->strength);
    int objective = objective_at(rules, target->square);
    if (kill >= 25)
        text_add(reason, "a fair chance to finish it off");
    else if (objective != NO_OBJECTIVE)
        text_format(reason, "to clear %s", rules->game.objectives.at[objective].name.text);
    else if (target->strength < type_of(rules, target)->strength)
        text_add(reason, "to keep up the fire on a weakened unit");
    else
        text_add(reason, order.verb == FIRE ? "before the chance is gone" : "the best target in reach");
    return order;
}

static void explain_move(const Settings *rules, const State *state, Goal goal, Plan plan, Text *reason)
{
    static const char *const aims[] = {
        [AIM_TAKE] = "take", [AIM_GUARD] = "guard", [AIM_SUPPORT] = "support", [AIM_HUNT] = "close with"};
    const Unit *unit = active_unit(state);
    int objective = objective_at(rules, plan.square);
    if (objective != NO_OBJECTIVE && state->now.holders.at[objective] != state->now.side && !flies(rules, unit))
        text_format(reason, "to take %s", rules->game.objectives.at[objective].name.text);
    else if (goal.aim >= AIM_MARCH && plan.motive != FOR_ATTACK)
        text_add(reason, goal.name);
    else if (plan.motive == FOR_PROGRESS)
        text_format(reason, "to %s %s", aims[goal.aim], goal.name);
    else if (plan.motive == FOR_ATTACK)
        text_format(reason, "to %s %s", scifi_has_action(state) ? "attack" : "threaten",
                    tag_of(rules, plan.target->id));
    else if (plan.motive == FOR_COMMAND)
        text_add(reason, type_of(rules, unit)->leader ? "to keep by the units that it leads" : "to keep by a leader");
    else
        text_add(reason,
                 scifi_cover_gain(rules, unit, plan.square, true) ? "to reach cover" : "to get out of the fire");
}

static bool wants_to_move(const Settings *rules, const State *state)
{
    const Unit *unit = active_unit(state);
    int moves = greater(scifi_moves_left(rules, state) - 1, 1);
    return scifi_plan(rules, state, scifi_goal(rules, state, unit), moves).square != unit->square;
}

static Order choose_action(const Settings *rules, const State *state, Text *reason)
{
    const Unit *unit = active_unit(state);
    if (scifi_can_move(rules, state)) {
        Goal goal = scifi_goal(rules, state, unit);
        Plan plan = scifi_plan(rules, state, goal, scifi_moves_left(rules, state));
        if (plan.square != unit->square && reason)
            explain_move(rules, state, goal, plan, reason);
        if (plan.square != unit->square)
            return (Order){MOVE, {plan.first_move}};
    }
    Order attack = scifi_has_action(state) ? best_attack(rules, state, false) : NO_ORDER;
    bool costs_attack = attack.verb != NO_VERB && (rules->unpin == UNPIN_EVEN || scifi_advantage(rules, state, 1) < 0);
    if (scifi_can_unpin(rules, state) && !costs_attack && wants_to_move(rules, state))
        return because((Order){UNPIN}, reason, "it has somewhere better to be");
    if (attack.verb != NO_VERB)
        return attack_because(rules, state, attack, reason);
    if (scifi_has_action(state))
        return because((Order){OVERWATCH}, reason, "no target yet");
    return because((Order){DONE}, reason, unit->pinned ? "it is safer in cover" : "no square is better than this");
}

/* A shot is kept only for a unit in cover that can do no harm this turn, and may yet come out. */
static Order choose_fire(const Settings *rules, const State *state, Text *reason)
{
    const Unit *target = active_unit(state);
    if (state->stage == STAGE_ACTING && !scifi_has_action(state) && scifi_can_move(rules, state) &&
        scifi_cover_gain(rules, target, target->square, true) > 0)
        return because((Order){WAIT}, reason, "it may yet leave its cover");
    return attack_because(rules, state, best_attack(rules, state, true), reason);
}

/* Cover is taken unless the pin would cost more than the hits, and the unit will probably live without it. */
static Order choose_cover(const Settings *rules, const State *state, Text *reason)
{
    const Unit *unit = unit_of(state, state->attack.target);
    int dice = scifi_attack_dice(rules, state, state->attack), bare = scifi_armour(rules, unit, unit->square, false);
    if (chance_of_hits(rules, dice, bare, unit->strength) >= MAY_WELL_DIE)
        return because((Order){COVER}, reason, "or it may well be destroyed");
    Goal goal = scifi_goal(rules, state, unit);
    if (goal.aim == AIM_TAKE && scifi_is_late(rules, state)) {
        text_format(reason, "no time to be pinned short of %s", goal.name);
        return (Order){STAND};
    }
    if (type_of(rules, unit)->reach == 1 &&
        troops_gap(ITEMS(state->units), other_side(side_of(unit)), unit->square) > 1)
        return because((Order){STAND}, reason, "it must keep moving to get to grips");
    return because((Order){COVER}, reason, "the cover is worth the pin");
}

Order scifi_drill(const Settings *rules, const State *state, Random *random, Text *reason)
{
    (void)random;
    switch (scifi_next(rules, state)) {
    case NEXT_ASK_UNIT:
        return choose_unit(rules, state, reason);
    case NEXT_ASK_ACTION:
        return choose_action(rules, state, reason);
    case NEXT_ASK_FIRE:
        return choose_fire(rules, state, reason);
    default:
        return choose_cover(rules, state, reason);
    }
}
