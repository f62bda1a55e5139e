/* The orders: their words, which are listed, and which are legal. */
#include "rules/scifi/scifi.h"

static const char *const matters[] = {[ABOUT_FIRE] = "fire", [ABOUT_COVER] = "cover", NULL};

#define WEAPON \
    .field = {.name = "WEAPON", REFERENCE_TO(weapons, "a weapon"), .word = "best"}, .lead = "with", .optional = true
#define MATTER .field = {.name = "fire|cover", CHOICE(matters), SAID(matters, "fire", "take cover")}

/* A unit in overwatch may meet an enemy with blades or fists, which nobody fires. */
static const char *fire_called(const Settings *rules, Order order)
{
    int weapon = order.arguments[1];
    return weapon != FIELD_WORD && rules->weapons.at[weapon].close ? "strike" : NULL;
}

const Verb scifi_verbs[] = {
    [ACTIVATE] = {"activate",
                  "Throw a unit's activation dice. Its tag or name alone will do.",
                  {{UNIT_ARGUMENT("UNIT")}},
                  true},
    [MOVE] = {"move",
              "Go to a square, in as many moves as it takes. Its number alone will do, or n, e, s or w.",
              {{.field = {.name = "SQUARE", SQUARE_CELL}}},
              true,
              .words = "move to #"},
    [SHOOT] = {"shoot",
               "Shoot, with the best weapon unless you name one.",
               {{UNIT_ARGUMENT("UNIT")}, {WEAPON}},
               .words = "shoot at #"},
    [ASSAULT] = {"assault", "Attack an adjacent unit in close combat.", {{UNIT_ARGUMENT("UNIT")}, {WEAPON}}},
    [OVERWATCH] = {"overwatch", "Save an attack for the enemy's turn.", .words = "go into overwatch"},
    [UNPIN] = {"unpin", "Get up out of cover, so as to move again."},
    [DONE] = {"done", "End the activation, and leave its other dice unused.", .words = "end the activation"},
    [FIRE] = {"fire",
              "Interrupt the enemy with this unit of yours that is in overwatch.",
              {{UNIT_ARGUMENT("UNIT")}, {WEAPON}},
              .called = fire_called,
              .words = "# to attack from overwatch"},
    [WAIT] = {"wait", "Let this moment pass, and stay in overwatch."},
    [COVER] = {"cover", "Take cover from an attack, and be pinned.", .words = "take cover"},
    [STAND] = {"stand", "Meet an attack without taking cover.", .words = "stand without cover"},
    [SAY_ALWAYS] = {"always",
                    "Standing order: fire from overwatch, or take cover, at every chance.",
                    {{MATTER}},
                    .words = "standing order always to #"},
    [SAY_NEVER] = {"never",
                   "Standing order: let every such chance pass.",
                   {{MATTER}},
                   .words = "standing order never to #"},
    [SAY_ASK] = {"ask",
                 "Cancel a standing order, and be asked each time.",
                 {{MATTER}},
                 .words = "ask each time whether to #"},
    [CONCEDE] = {CONCESSION_VERB},
    FOG_VERBS(CONCEDE + 1, .name = "SQUARE", CELL(NULL)),
    {0},
};

Attack scifi_attack_ordered(const Settings *rules, const State *state, Order order)
{
    int named = order.arguments[0], active = state->activation.unit;
    Attack attack = order.verb == FIRE ? (Attack){named, active, order.arguments[1]}
                                       : (Attack){active, named, order.arguments[1], scifi_advantage(rules, state, 0)};
    const Unit *unit = unit_of(state, attack.attacker), *target = unit_of(state, attack.target);
    Arms arms = order.verb == SHOOT ? ARMS_RANGED : order.verb == ASSAULT ? ARMS_CLOSE : ARMS_ANY;
    if (attack.weapon == NO_WEAPON && unit && target)
        attack.weapon = (int8_t)scifi_best_weapon(rules, unit, unit->square, target, arms);
    return attack;
}

/* More dice are never worse, so only the best weapon for shooting and the best for an assault are listed, the better of
 * the two first. */
static Order *list_weapons(const Settings *rules, const Unit *unit, const Unit *target, bool interrupt, Order *next)
{
    int best = scifi_best_weapon(rules, unit, unit->square, target, ARMS_ANY);
    if (best == NO_WEAPON)
        return next;
    Arms others = rules->weapons.at[best].close ? ARMS_RANGED : ARMS_CLOSE;
    const int weapons[] = {best, scifi_best_weapon(rules, unit, unit->square, target, others)};
    for (int i = 0; i < COUNT_OF(weapons) && weapons[i] != NO_WEAPON; i++)
        *next++ = interrupt ? (Order){FIRE, {unit->id, weapons[i]}}
                            : (Order){rules->weapons.at[weapons[i]].close ? ASSAULT : SHOOT, {target->id, weapons[i]}};
    return next;
}

int scifi_list_attacks(const Settings *rules, const State *state, Order *orders)
{
    const Unit *unit = active_unit(state);
    Order *next = orders;
    SquareSet blockers;
    scifi_sight_blockers(rules, state, &blockers);
    EACH (const Unit, enemy, state->units)
        if (fights_for(enemy, other_side(state->now.side)) &&
            square_distance(unit->square, enemy->square) <= type_of(rules, unit)->reach &&
            square_sees(&blockers, unit->square, enemy->square))
            next = list_weapons(rules, unit, enemy, false, next);
    return (int)(next - orders);
}

int scifi_list_interrupts(const Settings *rules, const State *state, Order *orders)
{
    Order *next = orders;
    Watchers watchers;
    scifi_watchers(rules, state, &watchers);
    for (int i = 0; i < watchers.count; i++)
        next = list_weapons(rules, watchers.at[i], active_unit(state), true, next);
    return (int)(next - orders);
}

/* Moves are listed one at a time. */
static Order *list_actions(const Settings *rules, const State *state, Order *next)
{
    const Unit *unit = active_unit(state);
    if (scifi_can_unpin(rules, state))
        *next++ = (Order){UNPIN};
    Reach reach;
    scifi_reach(rules, state, unit, scifi_can_move(rules, state), &reach);
    for (int i = 1; i < reach.count; i++)
        *next++ = (Order){MOVE, {reach.at[i].square}};
    if (scifi_has_action(state)) {
        next += scifi_list_attacks(rules, state, next);
        *next++ = (Order){OVERWATCH};
    }
    *next++ = (Order){DONE};
    return next;
}

int scifi_list_orders(const Settings *rules, const State *state, Order *orders)
{
    Order *next = orders;
    switch (scifi_next(rules, state)) {
    case NEXT_ASK_UNIT:
        for (int i = 0; i < state->units.count; i++)
            if (awaits_activation(state, &state->units.at[i]))
                *next++ = (Order){ACTIVATE, {state->units.at[i].id}};
        break;
    case NEXT_ASK_ACTION:
        next = list_actions(rules, state, next);
        break;
    case NEXT_ASK_FIRE:
        next += scifi_list_interrupts(rules, state, next);
        *next++ = (Order){WAIT};
        break;
    default:
        *next++ = (Order){COVER};
        *next++ = (Order){STAND};
    }
    return (int)(next - orders);
}

static bool check_activation(const Settings *rules, const State *state, int id, Error *error)
{
    const Unit *unit = unit_of(state, id);
    if (!unit || !fights_for(unit, state->now.side))
        return fail(error, "%s is not one of your units on the table.", tag_of(rules, id));
    return !unit->activated || fail(error, "%s has already been activated this turn.", tag_of(rules, id));
}

static bool check_move(const Settings *rules, const State *state, Square to, Error *error)
{
    const Unit *unit = active_unit(state);
    const char *tag = tag_of(rules, unit->id);
    int moves = scifi_moves_left(rules, state), steps = moves * type_of(rules, unit)->speed;
    if (moves == 0)
        return fail(error, "%s has no move left.", tag);
    if (unit->pinned)
        return fail(error, "%s is pinned, and must unpin before it moves.", tag);
    if (state->activation.halted)
        return fail(error, "%s has entered terrain, which ends its movement.", tag);
    Reach reach;
    scifi_reach(rules, state, unit, moves, &reach);
    return troops_check_move(rules, state, &unit->troop, &reach, steps, to, error);
}

static bool check_action(const Settings *rules, const State *state, Error *error)
{
    const char *tag = tag_of(rules, state->activation.unit);
    if (state->activation.attacked)
        return fail(error, "%s has already attacked.", tag);
    return scifi_has_action(state) || fail(error, "%s has no action die.", tag);
}

static bool check_own_attack(const Settings *rules, const State *state, Order order, Error *error)
{
    Attack attack = scifi_attack_ordered(rules, state, order);
    if (!check_action(rules, state, error) || !scifi_check_attack(rules, state, attack, error))
        return false;
    const Weapon *weapon = &rules->weapons.at[attack.weapon];
    return weapon->close == (order.verb == ASSAULT) ||
           fail(error, "To use the %s, %s.", weapon->name.text, weapon->close ? "assault" : "shoot");
}

static bool check_unpin(const Settings *rules, const State *state, Error *error)
{
    const char *tag = tag_of(rules, state->activation.unit);
    if (!active_unit(state)->pinned)
        return fail(error, "%s is not pinned.", tag);
    return scifi_can_unpin(rules, state) ||
           fail(error, "%s needs %s to unpin.", tag, rules->unpin == UNPIN_ODD ? "a move" : "an action");
}

static bool check_fire(const Settings *rules, const State *state, Order order, Error *error)
{
    const Unit *unit = unit_of(state, order.arguments[0]);
    if (!unit || side_of(unit) == state->now.side || !unit->overwatch)
        return fail(error, "%s is not one of your units in overwatch.", tag_of(rules, order.arguments[0]));
    return scifi_check_attack(rules, state, scifi_attack_ordered(rules, state, order), error);
}

static bool check_moment(const Settings *rules, const State *state, int verb, Error *error)
{
    Next asked = scifi_next(rules, state);
    Next answers = verb == ACTIVATE ? NEXT_ASK_UNIT
                   : verb <= DONE   ? NEXT_ASK_ACTION
                   : verb <= WAIT   ? NEXT_ASK_FIRE
                                    : NEXT_ASK_COVER;
    if (asked == answers)
        return true;
    if (asked == NEXT_ASK_UNIT)
        return fail(error, "First choose a unit to activate, by its tag or its name.");
    if (asked == NEXT_ASK_COVER)
        return fail(error, "%s is under attack. Answer cover or stand.", tag_of(rules, state->attack.target));
    const char *tag = tag_of(rules, state->activation.unit);
    if (asked == NEXT_ASK_FIRE)
        return fail(error, "You may interrupt %s. Answer fire, with your own unit's tag, or wait.", tag);
    return fail_typing(error, "To do that, type done.", "%s is still active. Spend its dice, or end its activation.",
                       tag);
}

bool scifi_check_order(const Settings *rules, const State *state, Order order, Error *error)
{
    if (order.verb >= SAY_ALWAYS)
        return true;
    if (!check_moment(rules, state, order.verb, error))
        return false;
    switch (order.verb) {
    case ACTIVATE:
        return check_activation(rules, state, order.arguments[0], error);
    case MOVE:
        return check_move(rules, state, (Square)order.arguments[0], error);
    case SHOOT:
    case ASSAULT:
        return check_own_attack(rules, state, order, error);
    case OVERWATCH:
        return check_action(rules, state, error);
    case UNPIN:
        return check_unpin(rules, state, error);
    case FIRE:
        return check_fire(rules, state, order, error);
    default:
        return true;
    }
}
