/* The opponent's rules of thumb, after the author's own lessons: get to the objective first, send the units of one
 * grade against one enemy, keep the general near, and challenge whoever is far from his. */
#include "rules/ecw/ecw.h"

enum {
    FAIR_CHARGE = 55,    /* the percent chance that is worth a charge */
    SURE_CHARGE = 70,    /* ...without firing first, or out of the objective */
    ASSAULT = 35,        /* ...on the objective, until the last deck makes anything worth trying */
    WORTH_A_VOLLEY = 20, /* hundredths of a stand */
    GARRISON = 2,        /* units that are enough to hold the objective */
    DEPLOY_AT = 18 * INCH,
    STAND_OFF = 5 * INCH, /* from an enemy's centre */
    AT_HAND = 12 * INCH,  /* from centre to centre */
    GENERAL_BEHIND = 4 * INCH,
};

/* One unit's appreciation. Each rule of thumb below returns whether it has settled on an order. */
typedef struct {
    const Settings *rules;
    const State *state;
    const Unit *unit;
    const Unit *enemy; /* the nearest; may be null */
    const Feature *objective;
    bool inside; /* it is in the objective */
    int friends_inside, enemies_inside;
    Order order;
    Text *reason;
} Mind;

/* Settles on an order if it is legal. */
#define resolve(mind, what, ...) (is_legal(mind, what) && (text_format((mind)->reason, __VA_ARGS__), true))

static bool is_legal(Mind *mind, Order order)
{
    mind->order = order;
    return ecw_check_order(mind->rules, mind->state, order, NULL);
}

static bool in_objective(const Mind *mind, Point point)
{
    return area_contains(&mind->objective->area, point_offset(point));
}

static bool is_first_function(const Mind *mind)
{
    return mind->state->active == NO_UNIT;
}

static bool enemy_within(const Mind *mind, int distance)
{
    return mind->enemy && ecw_within(mind->rules, mind->unit, mind->enemy, distance, "", NULL, NULL);
}

static bool turn_to(Mind *mind, const Unit *enemy)
{
    Order face = {FACE, {mind->unit->id, bearing_between(mind->unit, enemy)}};
    return !ecw_in_arc(mind->rules, mind->unit, enemy, NULL, NULL) &&
           resolve(mind, face, "to face %s", name_of(mind->rules, enemy));
}

/* A line turns before a long march, so that it does not cross the field sideways. */
static bool head_for(Mind *mind, Offset goal, int short_by, const char *why, const char *what)
{
    const Unit *unit = mind->unit;
    Offset from = point_offset(unit->at);
    int bearing = offset_bearing(from, goal);
    bool far = offset_distance(from, goal) - short_by > ecw_allowance(mind->rules, unit);
    Order order = {FACE, {unit->id, bearing}};
    if (far && unit->formation == LINE && abs(bearing_turn(unit->facing, bearing)) > 90 &&
        resolve(mind, order, "to turn toward %s", what))
        return true;
    return ecw_move_toward(mind->rules, mind->state, unit, goal, short_by, &order) &&
           resolve(mind, order, "%s %s", why, what);
}

/* Fire */

static bool fire(Mind *mind)
{
    const Unit *unit = mind->unit, *best = NULL;
    int best_score = 0, best_value = 0;
    EACH_UNIT (target, mind->state) {
        if (!unit->loaded || !is_enemy(mind->rules, target, unit) ||
            !is_legal(mind, (Order){FIRE, {unit->id, target->id}}))
            continue;
        int value = ecw_fire_value(mind->rules, unit, target, NULL, NULL, NULL),
            losses = ecw_expected_losses(mind->rules, value);
        /* A stand counts for more the fewer there are left, so fire gathers on one target. */
        int score = losses * ecw_worth(mind->rules, target) / (target->stands + 1);
        if (losses >= WORTH_A_VOLLEY && score > best_score) {
            best = target;
            best_score = score;
            best_value = value;
        }
    }
    return best && resolve(mind, ((Order){FIRE, {unit->id, best->id}}), "%s is its best target, at a value of %d",
                           name_of(mind->rules, best), best_value);
}

static bool load(Mind *mind)
{
    return resolve(mind, ((Order){LOAD, {mind->unit->id}}), "to be ready to fire");
}

/* Charges */

static int chance_needed(const Mind *mind, const Unit *target, Box end)
{
    const State *state = mind->state;
    if (in_objective(mind, target->at))
        return state->holder != side_of(mind->unit) && state->deck >= mind->rules->decks ? 0 : ASSAULT;
    bool deserts = mind->inside && !in_objective(mind, point_near(end.centre));
    return !deserts ? FAIR_CHARGE : mind->friends_inside > 1 ? SURE_CHARGE : 101;
}

static bool charge(Mind *mind)
{
    const Unit *unit = mind->unit, *best = NULL;
    int best_score = -1, best_chance = 0;
    EACH_UNIT (target, mind->state) {
        Box end;
        if (!is_enemy(mind->rules, target, unit) ||
            !ecw_plan_charge(mind->rules, mind->state, (Order){CHARGE, {unit->id, target->id}}, &end, NULL))
            continue;
        int chance = ecw_charge_chance(mind->rules, mind->state, unit, target, end);
        if (chance >= chance_needed(mind, target, end) && chance * ecw_worth(mind->rules, target) > best_score) {
            best = target;
            best_score = chance * ecw_worth(mind->rules, target);
            best_chance = chance;
        }
    }
    if (!best)
        return false;
    Order volley = {FIRE, {unit->id, best->id}};
    if (is_first_function(mind) && best_chance < SURE_CHARGE && is_legal(mind, volley) &&
        ecw_expected_losses(mind->rules, ecw_fire_value(mind->rules, unit, best, NULL, NULL, NULL)) >=
            2 * WORTH_A_VOLLEY)
        return resolve(mind, volley, "to shake %s before a charge", name_of(mind->rules, best));
    return resolve(mind, ((Order){CHARGE, {unit->id, best->id}}), "%s%s, with about %d chances in 10",
                   in_objective(mind, best->at) ? "to clear " : "to break ",
                   in_objective(mind, best->at) ? mind->objective->name.text : name_of(mind->rules, best),
                   (best_chance + 5) / 10);
}

/* Marching */

static bool can_hold_objective(const Mind *mind)
{
    Offset centre = point_offset(mind->objective->at);
    return arm_of(mind->rules, mind->unit) == FOOT || !ecw_building_on(mind->rules, centre, centre);
}

static bool is_wanted_in_objective(const Mind *mind)
{
    return !mind->inside && can_hold_objective(mind) && (mind->friends_inside < GARRISON || mind->enemies_inside > 0);
}

static bool seize(Mind *mind)
{
    Order order;
    return is_wanted_in_objective(mind) && mind->friends_inside + mind->enemies_inside == 0 &&
           ecw_move_toward(mind->rules, mind->state, mind->unit, point_offset(mind->objective->at), 0, &order) &&
           in_objective(mind, order.arguments[1]) && resolve(mind, order, "to seize %s", mind->objective->name.text);
}

static bool deploy(Mind *mind)
{
    const Unit *unit = mind->unit;
    int front = mind->enemy ? bearing_between(unit, mind->enemy) : unit->facing;
    return unit->formation == COLUMN && (mind->inside || enemy_within(mind, DEPLOY_AT)) &&
           resolve(mind, ((Order){FORM, {unit->id, LINE, front}}), "to be ready to fight");
}

/* The units of one grade act on the same cards, so they all go for the enemy that is handiest to their midst. */
static const Unit *quarry(const Mind *mind)
{
    const Settings *rules = mind->rules;
    const Unit *unit = mind->unit, *best = NULL;
    int least = INT32_MAX;
    EACH_UNIT (target, mind->state) {
        if (!is_enemy(rules, target, unit) || (arm_of(rules, unit) == HORSE && ecw_in_building(rules, target)))
            continue;
        Offset at = point_offset(target->at);
        int distances = offset_distance(point_offset(unit->at), at), count = 1;
        EACH_UNIT (fellow, mind->state) {
            if (is_friend(rules, fellow, unit) && fellow->grade == unit->grade &&
                arm_of(rules, fellow) == arm_of(rules, unit)) {
                distances += offset_distance(point_offset(fellow->at), at);
                count++;
            }
        }
        int cost =
            distances / count + offset_distance(point_offset(mind->objective->at), at) / 2 + target->stands * INCH;
        if (cost < least) {
            least = cost;
            best = target;
        }
    }
    return best;
}

/* Whether a unit there would be without a friend at hand, and have more than one enemy upon it. */
static bool is_rash(const Mind *mind, Point point)
{
    int enemies = 0;
    EACH_UNIT (other, mind->state) {
        if (other == mind->unit || !is_fighting(mind->rules, other))
            continue;
        int distance = offset_distance(point_offset(point), point_offset(other->at));
        if (side_of(other) == side_of(mind->unit) && distance <= AT_HAND)
            return false;
        enemies += side_of(other) != side_of(mind->unit) && distance <= DEPLOY_AT;
    }
    return enemies > 1;
}

static bool close_in(Mind *mind)
{
    const Unit *target = quarry(mind);
    if (!target)
        return mind->enemy && (head_for(mind, point_offset(mind->enemy->at), 3 * STAND_OFF, "to watch",
                                        name_of(mind->rules, mind->enemy)) ||
                               turn_to(mind, mind->enemy));
    if (ecw_within(mind->rules, mind->unit, target, ecw_allowance(mind->rules, mind->unit), "", NULL, NULL) &&
        turn_to(mind, target))
        return true;
    Order order;
    if (arm_of(mind->rules, mind->unit) == HORSE &&
        ecw_move_toward(mind->rules, mind->state, mind->unit, point_offset(target->at), STAND_OFF, &order) &&
        is_rash(mind, order.arguments[1]))
        return turn_to(mind, mind->enemy) ||
               resolve(mind, ((Order){PASS, {mind->unit->id}}), "to wait for support before going on");
    return head_for(mind, point_offset(target->at), STAND_OFF, "to close with", name_of(mind->rules, target));
}

static bool stand_ready(Mind *mind)
{
    return load(mind) || (mind->enemy && turn_to(mind, mind->enemy));
}

static bool is_all_shot(const Mind *mind)
{
    for (int i = 0; i < mind->unit->stands; i++)
        if (stand_of(mind->rules, mind->unit, i)->weapon == NO_WEAPON)
            return false;
    return true;
}

static bool lead_troops(Mind *mind)
{
    const Weapon *weapon = ecw_weapon(mind->rules, mind->unit);
    bool wanted = is_wanted_in_objective(mind), racing = wanted && mind->friends_inside + mind->enemies_inside == 0;
    if (seize(mind) || deploy(mind) || charge(mind))
        return true;
    if ((!racing || enemy_within(mind, ecw_allowance(mind->rules, mind->unit))) && fire(mind))
        return true;
    if (mind->inside && mind->friends_inside <= GARRISON)
        return stand_ready(mind);
    /* With the objective in enemy hands, only a unit that is all muskets stops to trade volleys. */
    bool skirmishing = weapon && (!wanted || (!racing && is_all_shot(mind)));
    if (skirmishing && enemy_within(mind, ecw_range(weapon)) && load(mind))
        return true;
    if (wanted && head_for(mind, point_offset(mind->objective->at), 0, mind->enemies_inside ? "to attack" : "to reach",
                           mind->objective->name.text))
        return true;
    return fire(mind) || close_in(mind) || stand_ready(mind);
}

/* Guns */

/* The nearest enemy that the gun could fire at, if it faced that way. */
static const Unit *mark_within(const Mind *mind, int range)
{
    const Unit *nearest = NULL;
    EACH_UNIT (target, mind->state) {
        if (is_enemy(mind->rules, target, mind->unit) &&
            ecw_within(mind->rules, mind->unit, target, range, "", NULL, NULL) &&
            ecw_line_is_clear(mind->rules, mind->state, mind->unit, target, NULL)) {
            nearest = target;
            range = gap_between(mind->rules, mind->unit, target);
        }
    }
    return nearest;
}

static bool serve_gun(Mind *mind)
{
    const Unit *gun = mind->unit;
    const Weapon *weapon = ecw_weapon(mind->rules, gun);
    if (!weapon || !mind->enemy)
        return false;
    const Unit *mark = mark_within(mind, ecw_range(weapon) * (gun->formation == COLUMN ? 5 : 6) / 6);
    if (gun->formation == COLUMN)
        return mark ? resolve(mind, ((Order){UNLIMBER, {gun->id, bearing_between(gun, mark)}}), "%s is in range",
                              name_of(mind->rules, mark))
                    : head_for(mind, point_offset(mind->enemy->at), 3 * STAND_OFF, "to get a shot at",
                               name_of(mind->rules, mind->enemy));
    if (fire(mind) || load(mind))
        return true;
    return mark ? turn_to(mind, mark)
                : !enemy_within(mind, DEPLOY_AT) &&
                      resolve(mind, ((Order){LIMBER, {gun->id}}), "it has nothing to fire at");
}

/* The general rides behind the weighted middle of his army. */
static bool command(Mind *mind)
{
    int x = 0, y = 0, weight = 0;
    EACH_UNIT (unit, mind->state) {
        if (!is_friend(mind->rules, unit, mind->unit))
            continue;
        int worth = ecw_worth(mind->rules, unit) / 8 + 1;
        x += point_offset(unit->at).x * worth;
        y += point_offset(unit->at).y * worth;
        weight += worth;
    }
    if (weight == 0)
        return false;
    Offset post = offset_step((Offset){x / weight, y / weight}, forward_of(mind->rules, side_of(mind->unit)) + 180,
                              GENERAL_BEHIND);
    Order order;
    return offset_distance(point_offset(mind->unit->at), post) > 3 * INCH &&
           ecw_move_toward(mind->rules, mind->state, mind->unit, post, 0, &order) &&
           resolve(mind, order, "to keep near his men");
}

/* Those nearest the objective go first, to clear the way; the general goes last, to see where they have gone. */
static const Unit *next_unit(const Settings *rules, const State *state)
{
    const Unit *next = NULL;
    int least = INT32_MAX;
    EACH_UNIT (unit, state) {
        if (!ecw_may_act(state, unit))
            continue;
        int rank = arm_of(rules, unit) == GENERAL ? INT32_MAX - 1
                   : arm_of(rules, unit) == GUN
                       ? 0
                       : offset_squared(offset_between(point_offset(unit->at), point_offset(objective_of(rules)->at)));
        if (rank < least) {
            least = rank;
            next = unit;
        }
    }
    return next;
}

static Order give_order(const Settings *rules, const State *state, Text *reason)
{
    const Unit *unit = next_unit(rules, state);
    Mind mind = {rules, state, unit, ecw_nearest_enemy(rules, state, unit), objective_of(rules), .reason = reason};
    mind.inside = in_objective(&mind, unit->at);
    mind.friends_inside = ecw_units_in_objective(rules, state, state->turn);
    mind.enemies_inside = ecw_units_in_objective(rules, state, other_side(state->turn));
    Arm arm = arm_of(rules, unit);
    if (arm == GENERAL ? command(&mind) : arm == GUN ? serve_gun(&mind) : lead_troops(&mind))
        return mind.order;
    if (mind.inside && arm != GENERAL)
        text_format(reason, "to hold %s", mind.objective->name.text);
    else
        text_add(reason, arm == GENERAL ? "he is well placed" : "it has no charge worth making");
    return (Order){PASS, {unit->id}};
}

/* The challenge most likely to cost the enemy most, or the support most likely to come and win. */
static Order pick_unit(const Settings *rules, const State *state, Text *reason)
{
    bool challenging = state->phase == PHASE_CHALLENGE;
    Order best = {DECLINE};
    int best_score = -1, best_morale = 0;
    EACH_UNIT (unit, state) {
        Order order = {challenging ? CHALLENGE : SUPPORT, {unit->id}};
        if (!ecw_check_order(rules, state, order, NULL))
            continue;
        int morale = clamp(ecw_morale(rules, state, unit, NULL), 0, 100);
        int score = (challenging ? 100 - morale : morale) * ecw_worth(rules, unit);
        if (score > best_score) {
            best = order;
            best_score = score;
            best_morale = morale;
        }
    }
    if (best.verb == DECLINE)
        text_add(reason, "there is nobody to name");
    else
        text_format(reason,
                    challenging ? "for its worth, and its morale of %d%%"
                                : "it is the strongest at hand, at a morale of %d%%",
                    best_morale);
    return best;
}

Order ecw_drill(const Settings *rules, const State *state, Random *random, Text *reason)
{
    (void)random;
    return state->phase == PHASE_ORDERS ? give_order(rules, state, reason) : pick_unit(rules, state, reason);
}
