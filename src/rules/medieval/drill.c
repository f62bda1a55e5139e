/* The rule of thumb. Each unit finds the best thing that it could do, in hundredths of a fresh unit. Since a failure
 * ends the turn, the order that goes first is the one with most to gain for the risk. */
#include "rules/medieval/medieval.h"
#include "wargame/route.h"

enum {
    STEP_WORTH = 4,       /* of each point of a route's price, so twice this for a square */
    SHOT_WORTH = 10,      /* of a square with an enemy in range */
    VOLLEY_WORTH = 48,    /* of shooting before the rest go in, over and above the harm that it does */
    OBJECTIVE_WORTH = 40, /* of taking one, or of staying on one that is in danger */
    GUARD_GAP = 4,        /* an enemy so near puts it in danger */
    DUTY_WORTH = 14,      /* of each square nearer to its station */
    HOLDING_SHELTER = 4,  /* how many times as much good ground is worth to a unit that means to stay */

    BEST_MOVE = 15, /* no move is worth more */
    HURRIED = 10,   /* the urgency at which the leaders no longer wait for stragglers */
    DESPERATE = 20, /* ...and at which nobody waits for anybody */
};

/* In hundredths: how much more a loss counts for each that has gone before it; how much more it counts with the
 * commander; what its own losses count for in a melee; and how much it fears next turn's arrows, and a charge. */
enum { PER_LOSS = 30, WITH_COMMANDER = 50, OWN_HARM = 85, FIRE_THREAT = 30, CHARGE_THREAT = 60 };

typedef LIST(const Unit *, MOST_UNITS) Enemies;

typedef struct {
    const Settings *rules;
    const State *state;
    Survey survey;
    Enemies enemies;
    bool river;   /* there are crossings */
    bool holding; /* the side keeps to its own ground */
    int urgency;  /* grows as the day wears on, and faster in a lull */
    bool routed;  /* the rest have been worked out, for a unit that is free to move */
    int front;    /* the route's price for the leading foot */
    int screen;   /* ...and for the leading bows */
    int16_t route[GRID_CELLS];
} View;

typedef struct {
    Order order;
    int worth;
    const char *reason;
} Plan;

/* Of the losses that some blows can be expected to cause. The nearer a unit is to breaking, the more each counts. */
static int harm(const View *view, const Unit *target, Blows blows)
{
    int losses = lesser(medieval_mean_losses(view->rules, blows), 100 * target->figures);
    int lost = losses_of(view->rules, target);
    int weight = 100 + PER_LOSS * lost + has_commander(view->state, target) * WITH_COMMANDER * (1 + lost);
    return losses * weight / (100 * type_of(view->rules, target)->figures);
}

/* To the attacker. */
static int melee_worth(const View *view, const Unit *attacker, Square from, const Unit *defender, Square at)
{
    return harm(view, defender, medieval_onset(view->rules, view->state, attacker, from, defender, at, NULL)) -
           harm(view, attacker, medieval_resistance(view->rules, view->state, attacker, defender, at, NULL)) *
               OWN_HARM / 100;
}

/* Only where there is no general. A defender waits for the first sixth of the day. Up to its middle, he goes on waiting
 * while he is being attacked by greater numbers. In the open he does not stand to be shot down. Nor does he wait while
 * there are objectives, unless he has the most. */
static bool should_hold(const View *view, int lull)
{
    const Settings *rules = view->rules;
    const State *state = view->state;
    int side = state->now.side, enemy = other_side(side), bows[SIDES] = {0}, figures[SIDES] = {0};
    if (side != state->field.defender || 2 * state->now.turn > rules->game.turns ||
        (state->now.holders.count > 0 && objectives_leader(&state->now.holders) != side))
        return false;
    EACH (const Unit, unit, state->units) {
        bows[side_of(unit)] += has_bows(type_of(rules, unit)) * (is_weak(rules, unit) ? 1 : 2);
        figures[side_of(unit)] += unit->figures;
    }
    if (!view->river && state->last_fight > 0 && 2 * bows[side] < bows[enemy])
        return false;
    return 6 * state->now.turn <= rules->game.turns || (lull < 2 && 10 * figures[enemy] > 11 * figures[side]);
}

static void find_front(View *view)
{
    view->front = view->screen = SQUARE_UNREACHABLE;
    EACH (const Unit, unit, view->state->units) {
        const TroopType *type = type_of(view->rules, unit);
        if (side_of(unit) != view->state->now.side || type->mounted || unit->shaken || has_commander(view->state, unit))
            continue;
        view->front = lesser(view->front, view->route[unit->square]);
        if (has_bows(type))
            view->screen = lesser(view->screen, view->route[unit->square]);
    }
}

/* Of standing in a square, if it has an objective that the side lacks or might soon lose. */
static int worth_of_objective(const View *view, Square square)
{
    int objective = objective_in(view->rules, view->state, square);
    if (objective == NO_OBJECTIVE)
        return 0;
    int side = view->state->now.side;
    return OBJECTIVE_WORTH * (view->state->now.holders.at[objective] != side ||
                              troops_gap(ITEMS(view->state->units), other_side(side), square) <= GUARD_GAP);
}

/* The routes lead to the enemy, and to any objective that is worth a unit and has none. */
static void find_routes(View *view)
{
    const Settings *rules = view->rules;
    const State *state = view->state;
    Square goals[MOST_UNITS + MOST_OBJECTIVES];
    SquareSet crowded = view->survey.barred;
    for (int i = 0; i < view->enemies.count; i++) {
        goals[i] = view->enemies.at[i]->square;
        square_set_remove(&crowded, goals[i]);
    }
    int count = view->enemies.count;
    for (int i = 0; i < state->now.holders.count; i++) {
        goals[count] = rules->game.objectives.at[i].cell;
        count += worth_of_objective(view, goals[count]) > 0 && !square_set_has(&view->survey.barred, goals[count]);
    }
    route_costs(&state->field.map, &view->survey.ground, &crowded, goals, count, view->route);
    find_front(view);
    view->routed = true;
}

static void take_view(View *view)
{
    const Settings *rules = view->rules;
    const State *state = view->state;
    medieval_survey(rules, state, &view->survey);
    view->routed = false;
    view->enemies.count = 0;
    EACH (const Unit, unit, state->units)
        if (side_of(unit) != state->now.side)
            view->enemies.at[view->enemies.count++] = unit;

    int lull = greater(state->now.turn - state->last_fight - 1, 0);
    view->river = false;
    for (int column = 0; column < state->field.map.columns; column++)
        view->river |= view->survey.ground.impassable.columns[column] != 0;
    view->holding = !general_is_present(rules, state, state->now.side) && should_hold(view, lull);
    view->urgency = view->holding ? 0 : 5 + (state->last_fight ? 4 : 1) * lull + state->now.turn / 2;
}

/* Whether a side that is holding its ground would go there. Behind a river, that is anywhere up to the bank. */
static bool is_own_ground(const View *view, Square square)
{
    const Battlefield *field = &view->state->field;
    return !ground_at(view->rules, view->state, square)->crossing &&
           battlefield_depth(field, view->state->now.side, square) <
               (view->river ? field->map.rows / 2 : BATTLEFIELD_LINES);
}

typedef struct {
    int shot, threat, shelter;
} Prospects;

/* Those that could strike a unit, or be struck by it, anywhere within its move. */
static void find_near(const View *view, const Unit *unit, Enemies *near)
{
    const TroopType *type = type_of(view->rules, unit);
    int count = 0;
    for (int i = 0; i < view->enemies.count; i++) {
        const Unit *enemy = near->at[count] = view->enemies.at[i];
        const TroopType *theirs = type_of(view->rules, enemy);
        int reach = greater(type->range, greater(theirs->range, theirs->speed));
        count += square_distance(unit->square, enemy->square) <= type->speed + reach;
    }
    near->count = count;
}

/* What a unit could do from a square next turn, and what could be done to it first. */
static Prospects prospects_at(const View *view, const Unit *unit, const Enemies *near, Square square)
{
    const Settings *rules = view->rules;
    const TroopType *type = type_of(rules, unit);
    Prospects prospects = {0};
    int charge = 0;
    for (int i = 0; i < near->count; i++) {
        const Unit *enemy = near->at[i];
        const TroopType *theirs = type_of(rules, enemy);
        int distance = square_distance(square, enemy->square);
        if (!prospects.shot && can_shoot(type, &view->survey, square, enemy->square))
            prospects.shot = SHOT_WORTH;
        if (enemy->shaken)
            continue;
        if (distance <= theirs->speed)
            charge = greater(charge, melee_worth(view, enemy, enemy->square, unit, square));
        if (can_shoot(theirs, &view->survey, enemy->square, square))
            prospects.threat +=
                harm(view, unit, medieval_volley(rules, view->state, enemy, unit, square, NULL)) * FIRE_THREAT / 100;
    }
    prospects.threat += charge * CHARGE_THREAT / 100;
    const Ground *ground = ground_at(rules, view->state, square);
    const Defence *work = battlefield_work_at(&view->state->field, square);
    prospects.shelter = type->mounted ? -2 * ground->broken
                                      : ground->high + 2 * ground->defensible + ground->cover +
                                            2 * (work && work->side == side_of(unit));
    return prospects;
}

/* The commander's unit, once another loss could put him out. */
static bool is_precious(const View *view, const Unit *unit)
{
    return has_commander(view->state, unit) && losses_of(view->rules, unit) > 0;
}

/* How near the enemy a unit wants to be. The bows open the battle, and the commander follows his men. */
static int place_in_line(const View *view, const Unit *unit)
{
    const TroopType *type = type_of(view->rules, unit);
    if (view->front == SQUARE_UNREACHABLE || view->urgency >= DESPERATE)
        return 0;
    if (has_commander(view->state, unit))
        return view->front + is_precious(view, unit) * 3 * ROUTE_STEP;
    if (view->state->last_fight > 0 || has_bows(type) || view->holding)
        return 0;
    return view->screen != SQUARE_UNREACHABLE ? view->screen : type->mounted * view->front;
}

static int worth_on_duty(const View *view, Task task, Square square, Prospects prospects)
{
    int off = square_distance(square, (Square)task.station);
    if (task.stance == STANCE_WITHDRAW)
        return -DUTY_WORTH * off - prospects.threat;
    int worth = prospects.shot - prospects.threat + worth_of_objective(view, square);
    return task.stance == STANCE_HOLD
               ? worth + HOLDING_SHELTER * prospects.shelter - DUTY_WORTH * greater(off - 1, 0) - 3 * off
               : worth + prospects.shelter - DUTY_WORTH * off;
}

static int worth_of_square(const View *view, const Unit *unit, Task task, Square square, Prospects prospects)
{
    if (task.stance != STANCE_FREE)
        return worth_on_duty(view, task, square, prospects);
    const TroopType *type = type_of(view->rules, unit);
    /* Bows that are in range gain nothing by going nearer. */
    int route = prospects.shot ? ROUTE_STEP * type->range : greater(view->route[square], place_in_line(view, unit));
    int fear = is_precious(view, unit) ? 2 * prospects.threat : greater(prospects.threat - view->urgency / 2, 0);
    int worth = prospects.shot - STEP_WORTH * route - fear + worth_of_objective(view, square);
    if (prospects.shot && ground_at(view->rules, view->state, square)->crossing)
        worth -= STEP_WORTH;
    return worth + prospects.shelter * (view->holding ? HOLDING_SHELTER : 1);
}

static void consider(Plan *best, Order order, int worth, const char *reason)
{
    if (worth > best->worth)
        *best = (Plan){order, worth, reason};
}

static const char *reason_to_move(const View *view, const Unit *unit, Square to, Prospects here, Prospects there)
{
    if (worth_of_objective(view, to) > 0)
        return "to hold an objective";
    if (there.shot > here.shot)
        return "to bring its bows into range";
    if (view->route[to] >= view->route[unit->square])
        return there.threat < here.threat ? "to get out of danger" : "to take better ground";
    if (ground_at(view->rules, view->state, to)->crossing)
        return "to force the crossing";
    if (view->holding)
        return view->river ? "to guard the crossing" : "to meet the attack";
    return objectives_held(&view->state->now.holders, side_of(unit)) < view->state->now.holders.count
               ? "to make for an objective, or the enemy"
               : "to close with the enemy";
}

/* Stragglers go first, so that the line keeps together; but when time presses, those who can get there do. */
static int lag_of(const View *view, const Unit *unit)
{
    int lag = view->front == SQUARE_UNREACHABLE ? 0 : clamp(view->route[unit->square] - view->front, 0, 8);
    return view->urgency >= HURRIED ? 4 - lag / 2 : lesser(lag / 2, 2);
}

static void consider_moves(const View *view, const Unit *unit, Task task, const Enemies *near, const Reach *reach,
                           Plan *best)
{
    Prospects here = prospects_at(view, unit, near, unit->square);
    int now = worth_of_square(view, unit, task, unit->square, here);
    bool tethered = view->holding && task.stance == STANCE_FREE && is_own_ground(view, unit->square);
    int lag = task.stance == STANCE_FREE ? lag_of(view, unit)
                                         : lesser(square_distance(unit->square, (Square)task.station), 2);
    for (int i = 1; i < reach->count; i++) {
        Square to = reach->at[i].square;
        if (tethered && !is_own_ground(view, to) && worth_of_objective(view, to) == 0)
            continue;
        Prospects there = prospects_at(view, unit, near, to);
        int gain = worth_of_square(view, unit, task, to, there) - now;
        if (gain > 0)
            consider(best, (Order){MOVE, {unit->id, to}}, lesser(lesser(gain, 10 + gain / 4) + lag, BEST_MOVE),
                     task.stance == STANCE_FREE ? reason_to_move(view, unit, to, here, there) : general_reason(task));
    }
}

static void consider_blows(const View *view, const Unit *unit, Task task, const Enemies *near, const Reach *reach,
                           Plan *best)
{
    const Settings *rules = view->rules;
    const TroopType *type = type_of(rules, unit);
    int zeal = (task.stance == STANCE_FREE) * view->urgency / 2 - is_precious(view, unit) * HURRIED / 2;
    for (int i = 0; i < near->count; i++) {
        const Unit *enemy = near->at[i];
        const char *why = is_precious(view, enemy)                 ? "their commander is at risk"
                          : enemy->shaken || is_weak(rules, enemy) ? "the target is near breaking"
                                                                   : NULL;
        if (can_shoot(type, &view->survey, unit->square, enemy->square)) {
            int worth = harm(view, enemy, medieval_volley(rules, view->state, unit, enemy, enemy->square, NULL));
            consider(best, (Order){SHOOT, {unit->id, enemy->id}}, worth ? worth + VOLLEY_WORTH : 0,
                     why ? why : "it is the best target in range");
        }
        if (square_distance(unit->square, enemy->square) > type->speed)
            continue;
        Square from = medieval_contact(rules, &view->survey, reach, unit, enemy);
        if (from == NO_CELL)
            continue;
        int worth = melee_worth(view, unit, from, enemy, enemy->square);
        int ground = (worth_of_objective(view, enemy->square) - worth_of_objective(view, unit->square)) / 2;
        consider(best, (Order){ATTACK, {unit->id, enemy->id}}, worth + zeal + ground + 5 * (worth > 0),
                 worth <= 0 ? "the attack must be pressed"
                 : why      ? why
                            : "it should have the better of the melee");
    }
}

static bool is_within_a_charge(const View *view, const Unit *unit, const Enemies *near)
{
    for (int i = 0; i < near->count; i++)
        if (square_distance(unit->square, near->at[i]->square) <= type_of(view->rules, unit)->speed)
            return true;
    return false;
}

/* It does not look for a move if no move could be worth more than `floor`. */
static Plan plan_for(View *view, const Unit *unit, int floor)
{
    Reach reach;
    Enemies near;
    Plan plan = {{END}};
    Task task = general_task(view->rules, view->state, unit->id);
    bool in_place = task.station == unit->square;
    find_near(view, unit, &near);
    bool stays = floor >= BEST_MOVE || (task.stance == STANCE_STAND && in_place);
    if (near.count == 0 && stays)
        return plan;
    reach.count = 0;
    if (!stays || is_within_a_charge(view, unit, &near))
        medieval_reach(view->rules, view->state, &view->survey, unit, &reach);
    if (task.stance != STANCE_WITHDRAW || in_place)
        consider_blows(view, unit, task, &near, &reach, &plan);
    if (plan.order.verb == SHOOT || plan.worth >= BEST_MOVE || stays)
        return plan;
    if (task.stance == STANCE_FREE && !view->routed)
        find_routes(view);
    consider_moves(view, unit, task, &near, &reach, &plan);
    return plan;
}

static void consider_unit(View *view, const Unit *unit, Plan *first)
{
    const TroopType *type = type_of(view->rules, unit);
    const int16_t *odds = view->rules->odds_of_obeying;
    Plan plan = plan_for(view, unit, first->worth / greater(odds[type->move], 1));
    if (plan.order.verb != END)
        consider(first, plan.order, plan.worth * odds[medieval_activation_need(type, plan.order.verb)], plan.reason);
}

static bool has_a_shot(const View *view, const Unit *unit)
{
    const TroopType *type = type_of(view->rules, unit);
    for (int i = 0; has_bows(type) && i < view->enemies.count; i++)
        if (can_shoot(type, &view->survey, unit->square, view->enemies.at[i]->square))
            return true;
    return false;
}

/* The bows shoot before the rest go in. */
Order medieval_drill(const Settings *rules, const State *state, Random *random, Text *reason)
{
    (void)random;
    if (is_deploying(rules, state))
        return medieval_drill_deployment(rules, state, reason);
    View view;
    view.rules = rules;
    view.state = state;
    take_view(&view);
    Plan first = {{END}, 0, "nobody else has anything to do"};
    LIST(const Unit *, MOST_UNITS) rest;
    rest.count = 0;
    EACH (const Unit, unit, state->units) {
        if (is_ready(state, unit) && has_a_shot(&view, unit))
            consider_unit(&view, unit, &first);
        else if (is_ready(state, unit))
            rest.at[rest.count++] = unit;
    }
    for (int i = 0; i < rest.count && first.order.verb != SHOOT; i++)
        consider_unit(&view, rest.at[i], &first);
    text_add(reason, first.reason);
    return first.order;
}
