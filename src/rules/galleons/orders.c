/* The orders: their forms, which are legal, and which are on offer. */
#include "rules/galleons/galleons.h"

static const char *const repairs[] = {[HURT_FIRE] = "fire", [HURT_RUDDER] = "rudder", [HURT_RIGGING] = "rigging", NULL};

#define POINTS_FIELD .field = {.name = "POINTS", NUMBER(1, ROSE / 2)}
#define ROUGHLY_TO .field = {.name = "X,Y", .type = FIELD_POINT}, .lead = "to", .optional = true

const Verb galleons_verbs[] = {
    [ACTIVATE] = {"activate",
                  "Throw so many dice for a ship. Each that reaches its quality is an action.",
                  {{UNIT_ARGUMENT("SHIP")}, {{.name = "DICE", NUMBER(1, MOST_READ)}, "with"}},
                  .words = "activate # with # {die|dice}"},
    [FIRE] = {"fire",
              "Fire a broadside.",
              {{UNIT_ARGUMENT("SHIP")}, {UNIT_ARGUMENT("TARGET"), "at"}},
              .words = "# to fire on #"},
    [AIM] = {"aim",
             "Spend two actions on a better broadside.",
             {{UNIT_ARGUMENT("SHIP")}, {UNIT_ARGUMENT("TARGET"), "at"}},
             .words = "# to take aim at #"},
    [GRAPPLE] = {"grapple",
                 "Throw hooks into an enemy close by.",
                 {{UNIT_ARGUMENT("SHIP")}, {UNIT_ARGUMENT("TARGET")}},
                 .words = "# to grapple #"},
    [BOARD] = {"board",
               "Fight a ship that it is grappled to.",
               {{UNIT_ARGUMENT("SHIP")}, {UNIT_ARGUMENT("TARGET")}},
               .words = "# to board #"},
    [CUT] = {"cut", "Cut loose from every grapple.", {{UNIT_ARGUMENT("SHIP")}}, .words = "cut # loose"},
    [REPAIR] = {"repair",
                "Put out a fire, or mend the rudder or rigging.",
                {{UNIT_ARGUMENT("SHIP")}, {.field = {.name = "fire|rudder|rigging", CHOICE(repairs)}}},
                .words = "# to see to the #"},
    [SAIL] = {"sail",
              "Sail straight on, for no action. After \"roughly\", any move may say where it ended on your table.",
              {{UNIT_ARGUMENT("SHIP")}, {ROUGHLY_TO}},
              .words = "# to sail straight on"},
    [PORT] = {"port",
              "Turn so many points to the left, and sail.",
              {{UNIT_ARGUMENT("SHIP")}, {POINTS_FIELD}, {ROUGHLY_TO}},
              .words = "turn # by # {point|points} to port"},
    [STARBOARD] = {"starboard",
                   "The same to the right.",
                   {{UNIT_ARGUMENT("SHIP")}, {POINTS_FIELD}, {ROUGHLY_TO}},
                   .words = "turn # by # {point|points} to starboard"},
    [STEER] = {"steer",
               "Turn to the point nearest to n, ne and so on, or to degrees clockwise from north; and sail.",
               {{UNIT_ARGUMENT("SHIP")}, {.field = {.name = "DIRECTION", .type = FIELD_BEARING}}, {ROUGHLY_TO}}},
    [PASS] = {"pass", "The ship uses no more actions.", {{UNIT_ARGUMENT("SHIP")}}, .words = "# to do no more"},
    [DONE] = {"done", "Activate no more ships in this turn. The rest sail straight on.",
              .words = "the rest to sail on"},
    [CONCEDE] = {CONCESSION_VERB},
    {0},
};

static bool check_afloat(const Settings *rules, const State *state, int id, const Ship **ship, Error *error)
{
    *ship = ship_with(state, id);
    if (!*ship)
        return fail(error, "There is no %s in this fight.", tag_of(rules, id));
    return is_afloat(*ship) || fail(error, "%s is out of the game.", name_of(rules, *ship));
}

static bool check_attack(const Settings *rules, const State *state, Order order, Error *error)
{
    const Ship *target;
    if (!check_afloat(rules, state, order.arguments[1], &target, error))
        return false;
    if (side_of(target) == state->side)
        return fail(error, "%s is on your own side.", name_of(rules, target));
    if (order.verb == GRAPPLE)
        return galleons_check_grapple(rules, state, order, error);
    return (order.verb == BOARD ? galleons_check_board : galleons_check_fire)(rules, state, order, error);
}

static bool check_action(const Settings *rules, const State *state, const Ship *ship, Order order, Error *error)
{
    switch (order.verb) {
    case ACTIVATE:
        return fail(error, "%s has thrown its dice, and has actions to use.", name_of(rules, ship));
    case FIRE:
    case AIM:
    case GRAPPLE:
    case BOARD:
        return check_attack(rules, state, order, error);
    case CUT:
        return galleons_held_by(state, ship) || fail(error, "%s is not grappled.", name_of(rules, ship));
    case REPAIR:
        return *hurt_of(ship, order.arguments[1]) || fail(error, "%s has no trouble with %s.", name_of(rules, ship),
                                                          order.arguments[1] == HURT_FIRE ? "fire" : "that");
    case PASS:
        return true;
    default:
        return galleons_plan(rules, state, order, &(Voyage){0}, error);
    }
}

bool galleons_check_order(const Settings *rules, const State *state, Order order, Error *error)
{
    const Ship *active = ship_with(state, state->active), *ship;
    if (order.verb >= DONE)
        return order.verb == CONCEDE || !active ||
               fail(error, "%s has actions to use first, or to pass.", name_of(rules, active));
    if (!check_afloat(rules, state, order.arguments[0], &ship, error))
        return false;
    if (side_of(ship) != state->side)
        return fail(error, "%s is not on the side whose turn this is.", name_of(rules, ship));
    if (active)
        return ship == active ? check_action(rules, state, ship, order, error)
                              : fail(error, "%s has actions to use first, or to pass.", name_of(rules, active));
    if (ship->sailed)
        return fail(error, "%s has had its turn.", name_of(rules, ship));
    if (order.verb != ACTIVATE)
        return fail(error, "%s must be activated first.", name_of(rules, ship));
    return order.arguments[1] <= rules->most_dice ||
           fail(error, "A ship throws at most %d %s.", rules->most_dice, rules->most_dice == 1 ? "die" : "dice");
}

typedef struct {
    const Settings *rules;
    const State *state;
    const Ship *ship;
    Order *orders;
    int count, room;
    bool rough;
} Menu;

static void offer(Menu *menu, Order order)
{
    order.rough = menu->rough;
    if (menu->count < menu->room && check_action(menu->rules, menu->state, menu->ship, order, NULL))
        menu->orders[menu->count++] = order;
}

static void offer_deeds(Menu *menu)
{
    const Ship *ship = menu->ship;
    EACH_SHIP (target, menu->state)
        for (int verb = FIRE; verb <= BOARD && is_enemy(target, ship); verb++)
            offer(menu, (Order){verb, {ship->id, target->id}});
    offer(menu, (Order){CUT, {ship->id}});
    for (int hurt = 0; repairs[hurt]; hurt++)
        offer(menu, (Order){REPAIR, {ship->id, hurt}});
}

static void offer_turns(Menu *menu)
{
    int most = lesser(galleons_turn_rate(menu->rules, menu->ship) * menu->state->actions, ROSE / 2);
    for (int points = 1; points <= most && !menu->ship->sailed; points++) {
        offer(menu, order_to_sail(menu->ship, -points));
        offer(menu, order_to_sail(menu->ship, points));
    }
}

bool galleons_has_choice(const Settings *rules, const State *state, const Ship *ship)
{
    Menu menu = {rules, state, ship, &(Order){0}, 0, 1, state->measuring};
    if (state->actions == 0 || !is_afloat(ship))
        return false;
    offer_turns(&menu);
    offer_deeds(&menu);
    return menu.count > 0;
}

int galleons_list_orders(const Settings *rules, const State *state, Order *orders)
{
    Menu menu = {rules, state, ship_with(state, state->active), orders, 0, MOST_ORDERS};
    if (!menu.ship) {
        EACH_SHIP (ship, state)
            for (int count = 1; count <= rules->most_dice && is_waiting(state, ship); count++)
                orders[menu.count++] = (Order){ACTIVATE, {ship->id, count}};
        orders[menu.count++] = (Order){DONE};
        return menu.count;
    }
    offer_deeds(&menu);
    bool must_sail = !menu.ship->sailed && !galleons_held_by(state, menu.ship);
    offer(&menu, must_sail ? order_to_sail(menu.ship, 0) : (Order){PASS, {menu.ship->id}});
    offer_turns(&menu);
    return menu.count;
}
