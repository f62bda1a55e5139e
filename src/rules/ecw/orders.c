/* The orders: their forms, which are legal, and which are worth offering. */
#include "rules/ecw/ecw.h"

#define DIRECTION_FIELD .field = {.name = "DIRECTION", .type = FIELD_BEARING}

const Verb ecw_verbs[] = {
    [MOVE] = {"move",
              "Move to a point: its inches from the west edge and from the north edge, as in 24,12.5.",
              {{UNIT_ARGUMENT("UNIT")}, {.field = {.name = "X,Y", .type = FIELD_POINT}}},
              .words = "move # to #"},
    [ADVANCE] = {"advance",
                 "Move so far in a direction. Without them, a full move straight ahead.",
                 {{UNIT_ARGUMENT("UNIT")},
                  {.field = {.name = "INCHES", INCHES(0, 200)}, .optional = true},
                  {DIRECTION_FIELD, "heading", true}}},
    [FACE] = {"face",
              "Turn to n, ne and so on, or to degrees clockwise from north.",
              {{UNIT_ARGUMENT("UNIT")}, {DIRECTION_FIELD}},
              .words = "turn # to face #"},
    [FORM] = {"form",
              "Change formation, and facing too if you wish.",
              {{UNIT_ARGUMENT("UNIT")},
               {.field = {.name = "line|column", CHOICE(ecw_formations)}},
               {DIRECTION_FIELD, "facing", true}},
              .words = "form # into #"},
    [LIMBER] = {"limber", "Make a gun ready to move.", {{UNIT_ARGUMENT("GUN")}}},
    [UNLIMBER] = {"unlimber", "Make a gun ready to fire.", {{UNIT_ARGUMENT("GUN")}, {DIRECTION_FIELD, "facing", true}}},
    [LOAD] = {"load", "Load muskets or a gun.", {{UNIT_ARGUMENT("UNIT")}}},
    [FIRE] = {"fire",
              "Fire at an enemy to the front.",
              {{UNIT_ARGUMENT("UNIT")}, {UNIT_ARGUMENT("TARGET"), "at"}},
              .words = "# to fire at #"},
    [CHARGE] = {"charge",
                "Move into an enemy to the front, and fight.",
                {{UNIT_ARGUMENT("UNIT")}, {UNIT_ARGUMENT("TARGET"), "at"}},
                .words = "# to charge #"},
    [PASS] = {"pass", "The unit does no more on this card.", {{UNIT_ARGUMENT("UNIT")}}, .words = "# to stand fast"},
    [DONE] = {"done", "None of your units does any more on this card.", .words = "the rest to stand fast"},
    [SUPPORT] = {"support",
                 "Call on a unit to fight for a gun that has been charged.",
                 {{UNIT_ARGUMENT("UNIT")}},
                 .words = "call on # for support"},
    [CHALLENGE] = {"challenge", "After a rally, make an enemy unit test its morale.", {{UNIT_ARGUMENT("TARGET")}}},
    [DECLINE] = {"decline", "Call no support, or make no challenge."},
    [CONCEDE] = {CONCESSION_VERB},
    FOG_VERBS(CONCEDE + 1, .name = "X,Y", .type = FIELD_POINT),
    {0},
};

bool ecw_may_act(const State *state, const Unit *unit)
{
    return state->phase == PHASE_ORDERS && unit->called && unit->stands > 0 && side_of(unit) == state->turn &&
           (state->active == NO_UNIT || state->active == unit->id);
}

static bool check_on_field(const Settings *rules, const State *state, int id, const Unit **unit, Error *error)
{
    *unit = unit_with(state, id);
    if (!*unit)
        return fail(
            error, units_find(ITEMS(state->reserves), id) ? "%s has yet to come on." : "There is no %s in this battle.",
            tag_of(rules, id));
    return (*unit)->stands > 0 ||
           fail(error, "%s is %s.", name_of(rules, *unit), (*unit)->zone ? "in the Rally Zone" : "gone");
}

static bool check_target(const Settings *rules, const State *state, int id, Error *error)
{
    const Unit *target;
    if (!check_on_field(rules, state, id, &target, error))
        return false;
    if (side_of(target) == state->turn)
        return fail(error, "%s is on your own side.", name_of(rules, target));
    if (state->phase == PHASE_CHALLENGE && is_blind(rules, target))
        return fail(error, "A blind cannot be challenged.");
    return arm_of(rules, target) != GENERAL || fail(error, "A general cannot be attacked or challenged.");
}

static bool check_called(const Settings *rules, const State *state, const Unit *unit, Error *error)
{
    if (ecw_may_act(state, unit))
        return true;
    if (side_of(unit) != state->turn)
        return fail(error, "%s is not on the side whose card this is.", name_of(rules, unit));
    if (unit->called)
        return fail(error, "%s has a second function to use first, or to pass.", tag_of(rules, state->active));
    bool card_calls =
        state->drawn == NO_CARD || arm_of(rules, unit) == GENERAL || ecw_card_calls(rules, state->drawn, unit->grade);
    return card_calls ? fail(error, "%s has acted on this card.", name_of(rules, unit))
                      : fail(error, "%s is %s, and this card does not call it.", name_of(rules, unit),
                             ecw_grade_titles[unit->grade]);
}

static bool check_function(const Settings *rules, const State *state, Order order, Error *error)
{
    const Unit *unit;
    Box end;
    if (!check_on_field(rules, state, order.arguments[0], &unit, error) || !check_called(rules, state, unit, error))
        return false;
    if (order.verb == MOVE || order.verb == ADVANCE)
        return ecw_plan_move(rules, state, order, &end, error);
    if (order.verb == PASS)
        return true;
    if (arm_of(rules, unit) == GENERAL)
        return fail(error, "A general only moves.");
    if (order.verb == LOAD)
        return ecw_check_load(rules, unit, error);
    if (order.verb != FIRE && order.verb != CHARGE)
        return ecw_plan_form(rules, state, order, &end, error);
    return check_target(rules, state, order.arguments[1], error) &&
           (order.verb == FIRE ? ecw_check_fire(rules, state, order, error)
                               : ecw_plan_charge(rules, state, order, &end, error));
}

static bool check_support(const Settings *rules, const State *state, int id, Error *error)
{
    const Unit *unit;
    return check_on_field(rules, state, id, &unit, error) &&
           ((unit->may_support && ecw_could_support(rules, unit, unit_with(state, state->gun))) ||
            fail(error, "Only the gun's own foot or horse within %s can fight for it.",
                 inches(rules->support_distance).text));
}

bool ecw_check_order(const Settings *rules, const State *state, Order order, Error *error)
{
    if (order.verb == CONCEDE || (order.verb == DECLINE && state->phase != PHASE_ORDERS))
        return true;
    if (state->phase == PHASE_SUPPORT)
        return order.verb == SUPPORT ? check_support(rules, state, order.arguments[0], error)
                                     : fail(error, "A gun has been charged. Call a unit to its support, or decline.");
    if (state->phase == PHASE_CHALLENGE)
        return order.verb == CHALLENGE ? check_target(rules, state, order.arguments[0], error)
                                       : fail(error, "This is a rally. Challenge an enemy unit, or decline.");
    if (order.verb > DONE)
        return fail_typing(error, "To end this card, type \"done\".",
                           "There is no gun to support and no challenge to make.");
    return order.verb == DONE || check_function(rules, state, order, error);
}

typedef struct {
    const Settings *rules;
    const State *state;
    Order *orders;
    int count;
    LIST(Offset, 6) ends; /* of the present unit's moves */
} Menu;

/* Room is kept for every unit to pass. */
static void offer(Menu *menu, Order order)
{
    if (menu->count >= MOST_ORDERS - (order.verb < PASS ? MOST_UNITS + 1 : 0))
        return;
    if (ecw_check_order(menu->rules, menu->state, order, NULL))
        menu->orders[menu->count++] = order;
}

/* Unless one already on offer ends in much the same place. */
static void offer_move(Menu *menu, Order order)
{
    Box end;
    if (!ecw_plan_move(menu->rules, menu->state, order, &end, NULL))
        return;
    for (int i = 0; i < menu->ends.count; i++)
        if (offset_distance(menu->ends.at[i], end.centre) < 2 * INCH)
            return;
    menu->ends.at[menu->ends.count++] = end.centre;
    offer(menu, order);
}

static void offer_moves(Menu *menu, const Unit *unit, const Unit *enemy)
{
    static const int turns[] = {-45, 45, 180};
    const Settings *rules = menu->rules;
    Order order;
    menu->ends.count = 0;
    if (ecw_move_toward(rules, menu->state, unit, point_offset(objective_of(rules)->at), 0, &order))
        offer_move(menu, order);
    offer_move(menu, (Order){ADVANCE, {unit->id, FIELD_WORD, FIELD_WORD}});
    if (enemy && arm_of(rules, unit) != GENERAL &&
        ecw_move_toward(rules, menu->state, unit, point_offset(enemy->at), 6 * INCH, &order))
        offer_move(menu, order);
    for (int i = 0; i < COUNT_OF(turns); i++)
        offer_move(menu, (Order){ADVANCE, {unit->id, FIELD_WORD, bearing_wrap(unit->facing + turns[i])}});
}

static void offer_functions(Menu *menu, const Unit *unit)
{
    const Settings *rules = menu->rules;
    const Unit *enemy = ecw_nearest_enemy(rules, menu->state, unit);
    int front = enemy ? bearing_between(unit, enemy) : unit->facing;
    bool is_gun = arm_of(rules, unit) == GUN;
    for (int verb = FIRE; verb <= CHARGE; verb++)
        EACH_UNIT (target, menu->state)
            if (is_enemy(rules, target, unit))
                offer(menu, (Order){verb, {unit->id, target->id}});
    offer(menu, (Order){LOAD, {unit->id}});
    offer_moves(menu, unit, enemy);
    if (abs(bearing_turn(unit->facing, front)) > 10)
        offer(menu, (Order){FACE, {unit->id, front}});
    if (unit->formation == COLUMN)
        offer(menu, is_gun ? (Order){UNLIMBER, {unit->id, front}} : (Order){FORM, {unit->id, LINE, front}});
    else
        offer(menu, is_gun ? (Order){LIMBER, {unit->id}} : (Order){FORM, {unit->id, COLUMN, FIELD_WORD}});
    offer(menu, (Order){PASS, {unit->id}});
}

int ecw_list_orders(const Settings *rules, const State *state, Order *orders)
{
    Menu menu = {rules, state, orders};
    int acting = 0;
    EACH_UNIT (unit, state) {
        acting += ecw_may_act(state, unit);
        if (ecw_may_act(state, unit))
            offer_functions(&menu, unit);
        else if (state->phase != PHASE_ORDERS)
            offer(&menu, (Order){state->phase == PHASE_SUPPORT ? SUPPORT : CHALLENGE, {unit->id}});
    }
    if (acting != 1)
        offer(&menu, (Order){state->phase == PHASE_ORDERS ? DONE : DECLINE});
    return menu.count;
}
