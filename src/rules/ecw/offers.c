/* What each order on offer means, and where it leads. */
#include "rules/ecw/ecw.h"

static void place_at(SceneOrder *offer, Box end)
{
    offer->places = true;
    offer->spot = spot_of(point_near(end.centre));
    offer->facing = end.facing;
}

static const char *move_hint(const Settings *rules, const State *state, SceneOrder *offer, Arena *arena)
{
    const Unit *unit = unit_with(state, offer->order.arguments[0]);
    const Area *objective = &objective_of(rules)->area;
    Box end;
    ecw_plan_move(rules, state, offer->order, &end, NULL);
    place_at(offer, end);
    Offset from = point_offset(unit->at), goal = point_offset(objective->at);
    int distance = offset_distance(from, end.centre);
    Text hint = text_new(arena);
    int allowance = ecw_allowance(rules, unit);
    text_format(&hint, "%s%s %s", distance > allowance ? "up to " : "", inches(lesser(distance, allowance)).text,
                bearing_name(offset_bearing(from, end.centre)));
    if (area_contains(objective, end.centre) ||
        offset_distance(from, goal) - offset_distance(end.centre, goal) > distance * 19 / 20)
        text_format(&hint, ", %s %s", area_contains(objective, end.centre) ? "into" : "toward",
                    objective_of(rules)->name.text);
    if (arm_of(rules, unit) != GENERAL && ecw_rough_on(rules, from, end.centre))
        text_add(&hint, "; rough ground");
    return hint.data;
}

static const char *attack_hint(const Settings *rules, const State *state, SceneOrder *offer, Arena *arena)
{
    const Unit *unit = unit_with(state, offer->order.arguments[0]),
               *target = unit_with(state, offer->order.arguments[1]);
    int limit = offer->order.verb == FIRE ? ecw_range(ecw_weapon(rules, unit)) : ecw_allowance(rules, unit);
    const char *what = measure_range_text(arena, name_of(rules, target), gap_between(rules, unit, target), limit);
    offer->spot = spot_of(target->at);
    if (offer->order.verb == FIRE)
        return arena_format(arena, "%s; value %d", what, ecw_fire_value(rules, unit, target, NULL, NULL, NULL));
    if (arm_of(rules, target) == GUN)
        return what;
    Box end;
    ecw_plan_charge(rules, state, offer->order, &end, NULL);
    Unit arrived = *unit;
    arrived.at = point_near(end.centre);
    arrived.facing = (int16_t)end.facing;
    Melee melee = {&arrived, target, ecw_outflanks(rules, unit, target, NULL, NULL)};
    return arena_format(arena, "%s; %d against %d", what,
                        ecw_combat_value(rules, state, melee, &arrived, NULL, NULL, NULL),
                        ecw_combat_value(rules, state, melee, target, NULL, NULL, NULL));
}

static const char *hint(const Settings *rules, const State *state, SceneOrder *offer, Arena *arena)
{
    const Order *order = &offer->order;
    if (order->verb == DONE || order->verb == DECLINE)
        return order->verb == DONE             ? "end this card: the rest stand fast"
               : state->phase == PHASE_SUPPORT ? "let the gun go"
                                               : "make no challenge";
    const Unit *unit = unit_with(state, order->arguments[0]);
    offer->piece = order->verb < DONE ? piece_of(unit) : 0;
    Box end;
    switch (order->verb) {
    case MOVE:
    case ADVANCE:
        return move_hint(rules, state, offer, arena);
    case FIRE:
    case CHARGE:
        return attack_hint(rules, state, offer, arena);
    case SUPPORT:
    case CHALLENGE:
        offer->spot = spot_of(unit->at);
        return arena_format(arena, "%s, morale %d%%: it bolts for good unless it passes", name_of(rules, unit),
                            ecw_morale(rules, state, unit, NULL));
    case FACE:
        ecw_plan_form(rules, state, *order, &end, NULL);
        place_at(offer, end);
        return arena_format(arena, "turn %s", bearing_name(end.facing));
    case FORM:
        return order->arguments[1] == LINE ? "ready to fight" : "faster, but it cannot fire";
    case LIMBER:
        return "ready to move";
    case UNLIMBER:
    case LOAD:
        return "ready to fire";
    default:
        return "this unit does no more";
    }
}

const TableOrders ecw_table_orders = {ecw_check_order, hint, FIRE, CHARGE, CONCEDE};
