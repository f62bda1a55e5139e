/* The opponent's rules of thumb, after the author's own lessons: get to the objective first, send the units of one
 * grade against one enemy, keep the general near, and challenge whoever is far from his. */
#include "rules/ecw/ecw.h"

enum {
    FAIR_CHARGE = 66,    /* the percent chance that is worth a charge */
    SURE_CHARGE = 70,    /* ...without firing first, or out of the objective */
    ASSAULT = 40,        /* ...on the objective, until the last deck makes anything worth trying */
    WORTH_A_VOLLEY = 27, /* hundredths of a stand */
    GARRISON = 5,        /* units that are enough to hold the objective */
    DEPLOY_AT = 12 * INCH,
    STAND_OFF = 1 * INCH, /* from an enemy's centre */
    AT_HAND = 13 * INCH,  /* from centre to centre */
    SOFTEN = 50,
    FIRE_FIRST = 70,
    LEAVE = 80,
    OF_OBJECTIVE = 64,
    PER_STAND = 20,
    LAST_ASSAULT = 0,
    HORSE_CHARGE = 50,
    SKIRMISH = 0,
    FOCUS = 20,
    INSIDE = 30,
    RASH_AT = 6 * INCH,
    BY_OBJECTIVE = 27,
    STORM = 1,
    STAKES = 0,
    CLEAR_OF = 0,
    HARRY = 3,
    SPENT = 0,
    STAND_IN = 0,
    AT_STATION = 2 * INCH,
    GENERAL_BEHIND = 2 * INCH,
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
} Appreciation;

/* Settles on an order if it is legal. */
#define resolve(view, what, ...) (is_legal(view, what) && (text_format((view)->reason, __VA_ARGS__), true))

static bool is_legal(Appreciation *view, Order order)
{
    view->order = order;
    return ecw_check_order(view->rules, view->state, order, NULL);
}

static bool in_objective(const Appreciation *view, Point point)
{
    return area_contains(&view->objective->area, point_offset(point));
}

static bool is_first_function(const Appreciation *view)
{
    return view->state->active == NO_UNIT;
}

static bool enemy_within(const Appreciation *view, int distance)
{
    return view->enemy && ecw_within(view->rules, view->unit, view->enemy, distance, "", NULL, NULL);
}

static bool turn_to(Appreciation *view, const Unit *enemy)
{
    Order face = {FACE, {view->unit->id, bearing_between(view->unit, enemy)}};
    return !ecw_in_arc(view->rules, view->unit, enemy, NULL, NULL) &&
           resolve(view, face, "to face %s", name_of(view->rules, enemy));
}

/* A line turns before a long march, so that it does not cross the field sideways. */
static bool head_for(Appreciation *view, Offset goal, int short_by, const char *why, const char *what)
{
    const Unit *unit = view->unit;
    Offset from = point_offset(unit->at);
    int bearing = offset_bearing(from, goal);
    bool far = offset_distance(from, goal) - short_by > ecw_allowance(view->rules, unit);
    Order order = {FACE, {unit->id, bearing}};
    if (far && unit->formation == LINE && abs(bearing_turn(unit->facing, bearing)) > 90 &&
        resolve(view, order, "to turn toward %s", what))
        return true;
    return ecw_move_toward(view->rules, view->state, unit, goal, short_by, &order) &&
           resolve(view, order, "%s %s", why, what);
}

/* Fire */

static bool fire(Appreciation *view)
{
    const Unit *unit = view->unit, *best = NULL;
    int best_score = 0, best_value = 0;
    EACH_UNIT (target, view->state) {
        if (!unit->loaded || !is_enemy(view->rules, target, unit) ||
            !is_legal(view, (Order){FIRE, {unit->id, target->id}}))
            continue;
        int value = ecw_fire_value(view->rules, unit, target, NULL, NULL, NULL),
            losses = ecw_expected_losses(view->rules, value);
        /* A stand counts for more the fewer there are left, so fire gathers on one target. */
        int score = losses * ecw_worth(view->rules, target) * (in_objective(view, target->at) ? INSIDE : 100) / 10 /
                    (FOCUS * target->stands + 10);
        if (losses >= WORTH_A_VOLLEY && score > best_score) {
            best = target;
            best_score = score;
            best_value = value;
        }
    }
    return best && resolve(view, ((Order){FIRE, {unit->id, best->id}}), "%s is its best target, at a value of %d",
                           name_of(view->rules, best), best_value);
}

static bool load(Appreciation *view)
{
    return resolve(view, ((Order){LOAD, {view->unit->id}}), "to be ready to fire");
}

/* Charges */

static int chance_needed(const Appreciation *view, const Unit *target, Box end)
{
    const State *state = view->state;
    if (in_objective(view, target->at))
        return state->holder != side_of(view->unit) && state->deck >= view->rules->decks ? LAST_ASSAULT : ASSAULT;
    bool deserts = view->inside && !in_objective(view, point_near(end.centre));
    return !deserts                   ? (arm_of(view->rules, view->unit) == HORSE ? HORSE_CHARGE : FAIR_CHARGE)
           : view->friends_inside > 1 ? LEAVE
                                      : 101;
}

static bool charge(Appreciation *view)
{
    const Unit *unit = view->unit, *best = NULL;
    int best_score = -1, best_chance = 0;
    EACH_UNIT (target, view->state) {
        Box end;
        if (!is_enemy(view->rules, target, unit) ||
            !ecw_plan_charge(view->rules, view->state, (Order){CHARGE, {unit->id, target->id}}, &end, NULL))
            continue;
        int chance = ecw_charge_chance(view->rules, view->state, unit, target, end);
        if (chance >= chance_needed(view, target, end) + (unit->stands - target->stands) * STAKES &&
            chance * ecw_worth(view->rules, target) > best_score) {
            best = target;
            best_score = chance * ecw_worth(view->rules, target);
            best_chance = chance;
        }
    }
    if (!best)
        return false;
    Order volley = {FIRE, {unit->id, best->id}};
    if (is_first_function(view) && best_chance < FIRE_FIRST && is_legal(view, volley) &&
        ecw_expected_losses(view->rules, ecw_fire_value(view->rules, unit, best, NULL, NULL, NULL)) >= SOFTEN)
        return resolve(view, volley, "to shake %s before a charge", name_of(view->rules, best));
    return resolve(view, ((Order){CHARGE, {unit->id, best->id}}), "%s%s, with about %d chances in 10",
                   in_objective(view, best->at) ? "to clear " : "to break ",
                   in_objective(view, best->at) ? view->objective->name.text : name_of(view->rules, best),
                   (best_chance + 5) / 10);
}

/* Marching */

static bool can_hold_objective(const Appreciation *view)
{
    Offset centre = point_offset(view->objective->at);
    return arm_of(view->rules, view->unit) == FOOT || !ecw_building_on(view->rules, centre, centre);
}

static bool is_wanted_in_objective(const Appreciation *view)
{
    return !view->inside && can_hold_objective(view) && (view->friends_inside < GARRISON || view->enemies_inside > 0);
}

static bool seize(Appreciation *view)
{
    Order order;
    return is_wanted_in_objective(view) && view->friends_inside + view->enemies_inside == 0 &&
           ecw_move_toward(view->rules, view->state, view->unit, point_offset(view->objective->at), 0, &order) &&
           in_objective(view, order.arguments[1]) && resolve(view, order, "to seize %s", view->objective->name.text);
}

static bool deploy(Appreciation *view)
{
    const Unit *unit = view->unit;
    int front = view->enemy ? bearing_between(unit, view->enemy) : unit->facing;
    return unit->formation == COLUMN && (view->inside || enemy_within(view, DEPLOY_AT)) &&
           resolve(view, ((Order){FORM, {unit->id, LINE, front}}), "to be ready to fight");
}

/* The units of one grade act on the same cards, so they all go for the enemy that is handiest to their midst. */
static const Unit *quarry(const Appreciation *view)
{
    const Settings *rules = view->rules;
    const Unit *unit = view->unit, *best = NULL;
    int least = INT32_MAX;
    EACH_UNIT (target, view->state) {
        if (!is_enemy(rules, target, unit) || (arm_of(rules, unit) == HORSE && ecw_in_building(rules, target)))
            continue;
        Offset at = point_offset(target->at);
        int distances = offset_distance(point_offset(unit->at), at), count = 1;
        EACH_UNIT (fellow, view->state) {
            if (is_friend(rules, fellow, unit) && fellow->grade == unit->grade &&
                arm_of(rules, fellow) == arm_of(rules, unit)) {
                distances += offset_distance(point_offset(fellow->at), at);
                count++;
            }
        }
        int cost = distances / count + offset_distance(point_offset(view->objective->at), at) * OF_OBJECTIVE / 100 +
                   target->stands * PER_STAND;
        if (cost < least) {
            least = cost;
            best = target;
        }
    }
    return best;
}

/* Whether a unit there would be without a friend at hand, and have more than one enemy upon it. */
static bool is_rash(const Appreciation *view, Point point)
{
    int enemies = 0;
    EACH_UNIT (other, view->state) {
        if (other == view->unit || !is_fighting(view->rules, other))
            continue;
        int distance = offset_distance(point_offset(point), point_offset(other->at));
        if (side_of(other) == side_of(view->unit) && distance <= AT_HAND)
            return false;
        enemies += side_of(other) != side_of(view->unit) && distance <= RASH_AT;
    }
    return enemies > 1;
}

static bool close_in(Appreciation *view)
{
    const Unit *target = quarry(view);
    if (HARRY && arm_of(view->rules, view->unit) == HORSE) {
        const Unit *general =
            ecw_general(view->rules, view->state, other_side(side_of(view->unit)), point_offset(view->unit->at));
        if (head_for(view, point_offset(general->at), STAND_OFF, "to threaten", name_of(view->rules, general)))
            return true;
    }
    if (!target)
        return view->enemy && (head_for(view, point_offset(view->enemy->at), 3 * STAND_OFF, "to watch",
                                        name_of(view->rules, view->enemy)) ||
                               turn_to(view, view->enemy));
    if (ecw_within(view->rules, view->unit, target, ecw_allowance(view->rules, view->unit), "", NULL, NULL) &&
        turn_to(view, target))
        return true;
    Order order;
    if (arm_of(view->rules, view->unit) == HORSE &&
        ecw_move_toward(view->rules, view->state, view->unit, point_offset(target->at), STAND_OFF, &order) &&
        is_rash(view, order.arguments[1]))
        return turn_to(view, view->enemy) ||
               resolve(view, ((Order){PASS, {view->unit->id}}), "to wait for support before going on");
    return head_for(view, point_offset(target->at), STAND_OFF, "to close with", name_of(view->rules, target));
}

static bool stand_ready(Appreciation *view)
{
    return load(view) || (view->enemy && turn_to(view, view->enemy));
}

static bool is_all_shot(const Appreciation *view)
{
    for (int i = 0; i < view->unit->stands; i++)
        if (stand_of(view->rules, view->unit, i)->weapon == NO_WEAPON)
            return false;
    return true;
}

static bool keep_station(Appreciation *view, Task task)
{
    Offset from = point_offset(view->unit->at), station = point_offset(task.station);
    Order order = {FACE, {view->unit->id, offset_bearing(from, station)}};
    int off = offset_distance(from, station);
    if (off <= (task.stance == STANCE_HOLD ? INCHES_A_LENGTH * INCH : AT_STATION))
        return fire(view) || stand_ready(view) ||
               resolve(view, ((Order){PASS, {view->unit->id}}), "%s", general_reason(task));
    return ecw_move_toward(view->rules, view->state, view->unit, station, 0, &order) &&
           resolve(view, order, "%s", general_reason(task));
}

static bool lead_troops(Appreciation *view)
{
    Task task = general_task(view->rules, view->state, view->unit->id);
    if (task.stance == STANCE_WITHDRAW && keep_station(view, task))
        return true;
    const Weapon *weapon = ecw_weapon(view->rules, view->unit);
    bool wanted = is_wanted_in_objective(view), racing = wanted && view->friends_inside + view->enemies_inside == 0;
    if (seize(view) || deploy(view) || charge(view))
        return true;
    if ((!racing || enemy_within(view, ecw_allowance(view->rules, view->unit))) && fire(view))
        return true;
    if (task.stance != STANCE_FREE && keep_station(view, task))
        return true;
    if (!view->inside && view->unit->stands <= SPENT && view->unit->zone > 0 && view->state->deck < view->rules->decks)
        return fire(view) || stand_ready(view);
    if (view->inside && view->friends_inside <= GARRISON)
        return stand_ready(view);
    /* With the objective in enemy hands, only a unit that is all muskets stops to trade volleys. */
    bool skirmishing =
        weapon && (!wanted || (!racing && (is_all_shot(view) || (STORM && view->state->deck < view->rules->decks))));
    if (skirmishing && enemy_within(view, ecw_range(weapon) * SKIRMISH / 100) && load(view))
        return true;
    if (wanted && head_for(view, point_offset(view->objective->at), 0, view->enemies_inside ? "to attack" : "to reach",
                           view->objective->name.text))
        return true;
    return fire(view) || close_in(view) || stand_ready(view);
}

/* Guns */

/* The nearest enemy that the gun could fire at, if it faced that way. */
static const Unit *mark_within(const Appreciation *view, int range)
{
    const Unit *nearest = NULL;
    EACH_UNIT (target, view->state) {
        if (is_enemy(view->rules, target, view->unit) &&
            ecw_within(view->rules, view->unit, target, range, "", NULL, NULL) &&
            ecw_line_is_clear(view->rules, view->state, view->unit, target, NULL)) {
            nearest = target;
            range = gap_between(view->rules, view->unit, target);
        }
    }
    return nearest;
}

static bool serve_gun(Appreciation *view)
{
    const Unit *gun = view->unit;
    const Weapon *weapon = ecw_weapon(view->rules, gun);
    if (!weapon || !view->enemy)
        return false;
    const Unit *mark = mark_within(view, ecw_range(weapon) * (gun->formation == COLUMN ? 5 : 6) / 6);
    if (gun->formation == COLUMN)
        return mark ? resolve(view, ((Order){UNLIMBER, {gun->id, bearing_between(gun, mark)}}), "%s is in range",
                              name_of(view->rules, mark))
                    : head_for(view, point_offset(view->enemy->at), 3 * STAND_OFF, "to get a shot at",
                               name_of(view->rules, view->enemy));
    if (fire(view) || load(view))
        return true;
    return mark ? turn_to(view, mark)
                : !enemy_within(view, DEPLOY_AT) &&
                      resolve(view, ((Order){LIMBER, {gun->id}}), "it has nothing to fire at");
}

/* Routed units do not re-form beside a general who has the enemy so near. */
static bool is_threatened(const Appreciation *view, Offset post)
{
    EACH_UNIT (enemy, view->state)
        if (is_enemy(view->rules, enemy, view->unit) &&
            offset_distance(post, point_offset(enemy->at)) <= view->rules->reform_distance + CLEAR_OF)
            return true;
    return false;
}

/* The general rides behind the weighted middle of his army. */
static bool command(Appreciation *view)
{
    int x = 0, y = 0, weight = 0;
    EACH_UNIT (unit, view->state) {
        if (!is_friend(view->rules, unit, view->unit))
            continue;
        int worth = ecw_worth(view->rules, unit) / 8 + 1;
        x += point_offset(unit->at).x * worth;
        y += point_offset(unit->at).y * worth;
        weight += worth;
    }
    if (weight == 0)
        return false;
    Offset prize = point_offset(view->objective->at);
    Offset post = offset_step((Offset){x / weight + (prize.x - x / weight) * BY_OBJECTIVE / 100,
                                       y / weight + (prize.y - y / weight) * BY_OBJECTIVE / 100},
                              forward_of(view->rules, side_of(view->unit)) + 180, GENERAL_BEHIND);
    Order order;
    for (int back = 0; back < 6 && CLEAR_OF && is_threatened(view, post); back++)
        post = offset_step(post, forward_of(view->rules, side_of(view->unit)) + 180, 3 * INCH);
    return offset_distance(point_offset(view->unit->at), post) > 2 * INCH &&
           ecw_move_toward(view->rules, view->state, view->unit, post, 0, &order) &&
           resolve(view, order, "to keep near his men");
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
    Appreciation view = {rules,           state, unit, ecw_nearest_enemy(rules, state, unit), objective_of(rules),
                         .reason = reason};
    view.inside = in_objective(&view, unit->at);
    view.friends_inside = ecw_units_in_objective(rules, state, state->turn);
    view.enemies_inside = ecw_units_in_objective(rules, state, other_side(state->turn));
    Arm arm = arm_of(rules, unit);
    if (arm == GENERAL ? command(&view) : arm == GUN ? serve_gun(&view) : lead_troops(&view))
        return view.order;
    if (view.inside && arm != GENERAL)
        text_format(reason, "to hold %s", view.objective->name.text);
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
