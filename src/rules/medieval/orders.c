/* The orders: their words, which are listed, and which are legal. */
#include "rules/medieval/medieval.h"

const Verb medieval_verbs[] = {
    DEPLOYMENT_VERBS,
    DEPLOYMENT_WORK_VERB(STAKES, "stakes", "Plant stakes in your lines."),
    DEPLOYMENT_WORK_VERB(PAVISES, "pavises", "Set up pavises in your lines."),
    [MOVE] = {"move",
              "Order a unit to a square. The unit and the square alone will do.",
              {{UNIT_ARGUMENT("UNIT")}, {.field = {.name = "SQUARE", SQUARE_CELL}}},
              true,
              .words = "move # to #"},
    [SHOOT] = {"shoot",
               "Order a unit to shoot.",
               {{UNIT_ARGUMENT("UNIT")}, {UNIT_ARGUMENT("TARGET")}},
               .words = "# to shoot at #"},
    [ATTACK] = {"attack",
                "Order a unit into a melee with an enemy within its move.",
                {{UNIT_ARGUMENT("UNIT")}, {UNIT_ARGUMENT("TARGET")}},
                .words = "# to attack #"},
    [END] = {"end", "End your turn.", .words = "end the turn"},
    [CONCEDE] = {CONCESSION_VERB},
    FOG_VERBS(CONCEDE + 1, .name = "SQUARE", CELL(NULL)),
    {0},
};

/* Its moves, or else its shots and attacks: as many as there is room for. */
static int list_for_unit(const Settings *rules, const State *state, const Survey *survey, const Unit *unit, bool moves,
                         Order *orders, int room)
{
    int count = 0;
    Reach reach;
    medieval_reach(rules, state, survey, unit, &reach);
    for (int i = 1; moves && i < reach.count && count < room; i++)
        orders[count++] = (Order){MOVE, {unit->id, reach.at[i].square}};
    EACH (const Unit, enemy, state->units) {
        if (moves || side_of(enemy) == side_of(unit))
            continue;
        if (count < room && can_shoot(type_of(rules, unit), survey, unit->square, enemy->square))
            orders[count++] = (Order){SHOOT, {unit->id, enemy->id}};
        if (count < room && medieval_contact(rules, survey, &reach, unit, enemy) != NO_CELL)
            orders[count++] = (Order){ATTACK, {unit->id, enemy->id}};
    }
    return count;
}

/* Blows come first, so that a unit which can fight is the first to be offered. */
static int list_for_side(const Settings *rules, const State *state, Order *orders, int room)
{
    Survey survey;
    medieval_survey(rules, state, &survey);
    int count = 0;
    for (int moves = false; moves <= true; moves++)
        EACH (const Unit, unit, state->units)
            if (count < room && is_ready(state, unit))
                count += list_for_unit(rules, state, &survey, unit, moves, orders + count, room - count);
    return count;
}

bool medieval_has_orders(const Settings *rules, const State *state)
{
    /* Nearly always, some unit has a free square beside it. */
    EACH (const Unit, unit, state->units) {
        for (Compass side = 0; side < COMPASS_POINTS && is_ready(state, unit); side++) {
            Square to = square_across(&state->field.map, unit->square, side);
            if (to != NO_CELL && !ground_at(rules, state, to)->kind.impassable && !unit_at(state, to))
                return true;
        }
    }
    Order any;
    return list_for_side(rules, state, &any, 1) > 0;
}

int medieval_list_orders(const Settings *rules, const State *state, Order *orders)
{
    if (is_deploying(rules, state))
        return deployment_list_orders(rules, state, orders);
    int count = list_for_side(rules, state, orders, MOST_ORDERS - 1);
    orders[count++] = (Order){END};
    return count;
}

static bool check_shot(const Settings *rules, const Survey *survey, const Unit *unit, const Unit *target, Error *error)
{
    const TroopType *type = type_of(rules, unit);
    const char *tag = tag_of(rules, unit->id), *enemy = tag_of(rules, target->id);
    int distance = square_distance(unit->square, target->square);
    if (!has_bows(type))
        return fail(error, "%s has nothing to shoot with.", tag);
    if (distance > type->range)
        return fail(error, "%s is %d squares away, with no diagonals, and %s shoots %d.", enemy, distance, tag,
                    type->range);
    Square blocking = square_blocking(&survey->ground.blocks_sight, unit->square, target->square);
    return blocking == NO_CELL ||
           fail(error, "The ground at %04d hides %s from %s.", cell_number(blocking), enemy, tag);
}

static bool check_unit_order(const Settings *rules, const State *state, const Unit *unit, Order order, Error *error)
{
    Survey survey;
    Reach reach;
    medieval_survey(rules, state, &survey);
    medieval_reach(rules, state, &survey, unit, &reach);
    if (order.verb == MOVE)
        return troops_check_move(rules, state, &unit->troop, &reach, type_of(rules, unit)->speed,
                                 (Square)order.arguments[1], error);
    const Unit *target = unit_of(state, order.arguments[1]);
    if (!target || side_of(target) == state->now.side)
        return fail(error, "%s is not an enemy on the table.", tag_of(rules, order.arguments[1]));
    if (order.verb == SHOOT)
        return check_shot(rules, &survey, unit, target, error);
    return medieval_contact(rules, &survey, &reach, unit, target) != NO_CELL ||
           fail(error, "%s cannot reach %s with a move of %d.", tag_of(rules, unit->id), tag_of(rules, target->id),
                type_of(rules, unit)->speed);
}

bool medieval_check_order(const Settings *rules, const State *state, Order order, Error *error)
{
    if (order.verb == CONCEDE)
        return true;
    if (order.verb < MOVE || is_deploying(rules, state))
        return deployment_check_order(rules, state, order, error);
    if (order.verb == END)
        return true;
    const Unit *unit = unit_of(state, order.arguments[0]);
    const char *tag = tag_of(rules, order.arguments[0]);
    if (!unit || side_of(unit) != state->now.side)
        return fail(error, "%s is not one of your units on the table.", tag);
    if (unit->shaken)
        return fail(error, "%s is shaken, and takes no orders until it rallies.", tag);
    if (unit->activated)
        return fail(error, "%s has already had its action this turn.", tag);
    return check_unit_order(rules, state, unit, order, error);
}
