/* The orders: their forms, which are legal, and why the others are not. */
#include "rules/gunpowder/gunpowder.h"

#define ANY_FACING .field = {.name = "EDGE", CHOICE(compass_names)}, .lead = "facing", .optional = true

const Verb gunpowder_verbs[] = {
    DEPLOYMENT_VERBS,
    DEPLOYMENT_WORK_VERB(DIG, "dig", "Throw up earthworks in your lines."),
    [MOVE] = {"move",
              "Move a unit. It ends facing the enemy, unless you say otherwise.",
              {{UNIT_ARGUMENT("UNIT")}, {.field = {.name = "SQUARE", SQUARE_CELL}}, {ANY_FACING}},
              .implied = true,
              .words = "move # to #"},
    [SHOOT] = {"shoot",
               "Shoot at an enemy in range and in the unit's arc.",
               {{UNIT_ARGUMENT("UNIT")}, {UNIT_ARGUMENT("ENEMY")}},
               .words = "# to shoot at #"},
    [CHARGE] = {"charge",
                "Move next to an enemy in the unit's arc, and strike it.",
                {{UNIT_ARGUMENT("UNIT")}, {UNIT_ARGUMENT("ENEMY")}},
                .words = "# to charge #"},
    [FORM] = {"form",
              "Change a unit's formation, in place of moving.",
              {{UNIT_ARGUMENT("UNIT")},
               {.field = {.name = "line|column|square", CHOICE(gunpowder_forms)}},
               {ANY_FACING}},
              .words = "form # into #"},
    [FACE] = {"face",
              "Turn a unit, in place of moving. It is free for one that has just moved.",
              {{UNIT_ARGUMENT("UNIT")}, {.field = {.name = "EDGE", CHOICE(compass_names)}}},
              .words = "turn # to face #"},
    [HOLD] = {"hold", "Leave a unit where it is for this turn.", {{UNIT_ARGUMENT("UNIT")}}, .words = "# to hold"},
    [END] = {"end", "End your turn. Units without orders stay where they are.", .words = "end the turn"},
    [CONCEDE] = {CONCESSION_VERB},
    {0},
};

/* Listing */

typedef struct {
    Order *at;
    int count;
} Orders;

/* The last place is kept for ending the turn. */
static void offer(Orders *orders, Order order)
{
    if (orders->count < MOST_ORDERS - 1)
        orders->at[orders->count++] = order;
}

static void list_attacks(const Survey *survey, const Unit *unit, Orders *orders)
{
    Reach reach;
    Attack attack;
    gunpowder_reach_across_country(survey, unit, &reach);
    EACH (const Unit, enemy, survey->state->units) {
        if (side_of(enemy) == side_of(unit))
            continue;
        if (gunpowder_plan_shot(survey, unit, enemy, &attack) == BAR_NONE)
            offer(orders, (Order){SHOOT, {unit->id, enemy->id}});
        if (gunpowder_plan_charge(survey, unit, &reach, enemy, &attack) == BAR_NONE)
            offer(orders, (Order){CHARGE, {unit->id, enemy->id}});
    }
}

static void list_facings(const State *state, const Unit *unit, Orders *orders)
{
    for (Compass facing = 0; unit->formation != IN_SQUARE && facing < COMPASS_POINTS; facing++)
        if (facing != facing_of(state, unit))
            offer(orders, (Order){FACE, {unit->id, facing}});
}

static void list_manoeuvres(const Survey *survey, const Unit *unit, Orders *orders)
{
    for (int form = 0; form < FORMS; form++)
        if (form != unit->formation && can_form(type_of(survey->rules, unit), form))
            offer(orders, (Order){FORM, {unit->id, form, UNSAID}});
    Reach reach;
    gunpowder_reach(survey, unit, &reach);
    for (int i = 1; i < reach.count; i++)
        offer(orders, (Order){MOVE, {unit->id, reach.at[i].square, UNSAID}});
    list_facings(survey->state, unit, orders);
    offer(orders, (Order){HOLD, {unit->id}});
}

int gunpowder_list_orders(const Settings *rules, const State *state, Order *orders)
{
    if (state->now.turn == 0)
        return deployment_list_orders(rules, state, orders);
    Survey survey;
    gunpowder_survey(rules, state, &survey);
    Orders list = {orders};
    EACH (const Unit, unit, state->units) {
        if (awaits_orders(state, unit)) {
            list_attacks(&survey, unit, &list);
            list_manoeuvres(&survey, unit, &list);
        }
    }
    if (state->just_moved != NO_UNIT)
        list_facings(state, unit_of(state, state->just_moved), &list);
    orders[list.count] = (Order){END};
    return list.count + 1;
}

/* Checking */

static bool check_move(const Survey *survey, const Unit *unit, Square to, Error *error)
{
    const Settings *rules = survey->rules;
    if (unit->formation == IN_SQUARE)
        return fail(error, "%s cannot move while it is in square.", tag_of(rules, unit->id));
    Reach reach;
    gunpowder_reach(survey, unit, &reach);
    return troops_check_move(rules, survey->state, &unit->troop, &reach, gunpowder_pace(rules, unit), to, error);
}

static bool check_attack(const Survey *survey, const Unit *unit, Order order, Error *error)
{
    const Settings *rules = survey->rules;
    const Unit *target = unit_of(survey->state, order.arguments[1]);
    const char *tag = tag_of(rules, unit->id), *enemy = tag_of(rules, order.arguments[1]);
    const char *verb = gunpowder_verbs[order.verb].name;
    if (!target || side_of(target) == side_of(unit))
        return fail(error, "%s is not an enemy on the table.", enemy);
    Attack attack;
    switch (gunpowder_plan(survey, order, &attack)) {
    case BAR_NONE:
        return true;
    case BAR_UNARMED:
        return fail(error, "%s cannot %s: %s never do.", tag, verb, type_of(rules, unit)->name.text);
    case BAR_FORMATION:
        return fail(error, "%s cannot %s while it is in %s.", tag, verb, gunpowder_forms[unit->formation]);
    case BAR_ARC:
        return fail(error, "%s faces %s, and %s is outside its arc.", tag,
                    compass_names[facing_of(survey->state, unit)], enemy);
    case BAR_SIGHT:
        return fail(error, "%s cannot see %s: a unit or the ground is in the way.", tag, enemy);
    case BAR_SQUARE:
        return fail(error, "Horse cannot charge a square.");
    case BAR_GROUND:
        return fail(error, "%s cannot charge into the %s.", tag,
                    ground_at(rules, survey->state, target->square)->kind.name.text);
    default:
        if (order.verb == CHARGE)
            return fail(error, "%s cannot reach a square next to %s.", tag, enemy);
        return fail(error, "%s is %d squares away, and %s shoots %d.", enemy,
                    square_distance(unit->square, target->square), tag, type_of(rules, unit)->range);
    }
}

static bool check_form(const Settings *rules, const Unit *unit, int form, Error *error)
{
    const char *tag = tag_of(rules, unit->id);
    if (!can_form(type_of(rules, unit), form))
        return fail(error, "%s cannot form %s: %s never do.", tag, gunpowder_forms[form],
                    type_of(rules, unit)->name.text);
    return form != unit->formation || fail(error, "%s is already in %s.", tag, gunpowder_forms[form]);
}

static bool check_face(const Settings *rules, const State *state, const Unit *unit, Compass facing, Error *error)
{
    const char *tag = tag_of(rules, unit->id);
    if (unit->formation == IN_SQUARE)
        return fail(error, "%s is in square, and already faces every way.", tag);
    return facing != facing_of(state, unit) || fail(error, "%s already faces %s.", tag, compass_names[facing]);
}

bool gunpowder_check_order(const Settings *rules, const State *state, Order order, Error *error)
{
    if (order.verb == CONCEDE)
        return true;
    if (state->now.turn == 0 || order.verb <= DIG)
        return deployment_check_order(rules, state, order, error);
    if (order.verb == END)
        return true;
    const Unit *unit = unit_of(state, order.arguments[0]);
    const char *tag = tag_of(rules, order.arguments[0]);
    if (!unit || side_of(unit) != state->now.side)
        return fail(error, "%s is not one of your units on the table.", tag);
    if (unit->acted && (order.verb != FACE || unit->id != state->just_moved))
        return fail(error, "%s has already had its order this turn.", tag);
    Survey survey;
    gunpowder_survey(rules, state, &survey);
    switch (order.verb) {
    case MOVE:
        return check_move(&survey, unit, (Square)order.arguments[1], error);
    case SHOOT:
    case CHARGE:
        return check_attack(&survey, unit, order, error);
    case FORM:
        return check_form(rules, unit, order.arguments[1], error);
    case FACE:
        return check_face(rules, state, unit, order.arguments[1], error);
    default:
        return true;
    }
}
