/* Rules of thumb. A side with somewhere to get to picks its road and keeps with its baggage. Any other guards the
 * crossings in the enemy's way, takes and garrisons places, and closes in with whatever is left. */
#include "rules/campaign/campaign.h"

enum {
    SPARE_TURNS = 5, /* with fewer in hand, a marching army attacks at any odds and waits for no straggler */
    LEASH = 2,       /* the squares that an escort may get ahead of the main body */
    LAST_MOVES = 3,  /* an enemy so near its goal is attacked at any odds */
    LAST_TURNS = 3,  /* ...and so is any, so near the end, by the side that is behind */
    CLEAR_ODDS = 2,  /* the units to spare before a post is left to attack */
};

typedef struct {
    const Settings *rules;
    const State *state;
    int side;
    Group movers;
} View;

/* Where an element wants to go, and why. The reason is followed by the name of `place`, if there is one. */
typedef struct {
    Square to;
    const char *reason;
    Square place;
} Wish;

static Wish stay(const char *reason, Square place)
{
    return (Wish){NO_CELL, reason, place};
}

static Square square_at(const View *view, int element)
{
    return view->state->elements.at[element].square;
}

static Group enemies_at(const View *view, Square square)
{
    return group_at(view->rules, view->state, other_side(view->side), square);
}

static bool may_move(const View *view, int element, Square to)
{
    return to != NO_CELL && campaign_check_move(view->rules, view->state, element, to, NULL);
}

/* The units to spare if everyone who can goes into a square that has enemies in it. */
static int odds_at(const View *view, int element, Square square)
{
    Group ours = group_of(element) | group_at(view->rules, view->state, view->side, square);
    EACH_ELEMENT (i, view->movers)
        ours |= may_move(view, i, square) ? group_of(i) : 0;
    return campaign_levy(view->rules, view->state, ours, square).units -
           campaign_levy(view->rules, view->state, enemies_at(view, square), square).units;
}

static bool enemy_is_near(const View *view, Square square)
{
    for (Compass way = 0; way < COMPASS_POINTS; way++) {
        Square next = step_from(view->rules, view->side, square, way);
        if (next != NO_CELL && enemies_at(view, next))
            return true;
    }
    return false;
}

/* A battle next door that the element can join, or NO_CELL. */
static Square battle_nearby(const View *view, int element)
{
    for (Compass way = 0; way < COMPASS_POINTS; way++) {
        Square to = step_from(view->rules, view->side, square_at(view, element), way);
        if (may_move(view, element, to) && is_contested(view->rules, view->state, to))
            return to;
    }
    return NO_CELL;
}

/* Choosing a road */

/* A battle is worth going two squares out of the way to avoid. */
static int road_cost(const void *context, Square from, Square to)
{
    const View *view = context;
    if (!is_land(view->rules, from) || river_bars(view->rules, from, to))
        return 0;
    return enemies_at(view, to) ? 5 : 2;
}

/* The first step of the best road, which may be into the enemy. NO_CELL if there is none. */
static Square step_toward(const View *view, Square from, Square goal)
{
    int16_t costs[GRID_CELLS];
    square_costs_to(&view->rules->map, goal, road_cost, view, costs);
    Square best = NO_CELL;
    int least = 2 * SQUARE_UNREACHABLE;
    for (Compass way = 0; way < COMPASS_POINTS && from != goal; way++) {
        Square to = step_from(view->rules, view->side, from, way);
        int cost = to == NO_CELL ? least : 2 * (road_cost(view, from, to) + costs[to]);
        if (cost < least && (cost += enemy_is_near(view, to)) < least) {
            best = to;
            least = cost;
        }
    }
    return best;
}

/* Goes on unless that means a battle at worse odds than `least_odds`. */
static Wish advance(const View *view, int element, Wish wish, int least_odds)
{
    if (!may_move(view, element, wish.to))
        return stay("recover before attacking", NO_CELL);
    if (!enemies_at(view, wish.to))
        return wish;
    if (odds_at(view, element, wish.to) < least_odds)
        return stay("gather strength to attack", wish.to);
    return (Wish){wish.to, "force the way at", wish.to};
}

/* The march */

static bool has_stragglers(const View *view, int body, Square goal)
{
    EACH_ELEMENT (i, group_on_map(view->rules, view->state, view->side))
        if (moves_between(view->rules, square_at(view, i), goal) >
                moves_between(view->rules, square_at(view, body), goal) &&
            moves_between(view->rules, square_at(view, i), square_at(view, body)) <= 2)
            return true;
    return false;
}

static Wish journey(const View *view, int element, Square goal)
{
    const Settings *rules = view->rules;
    int body = campaign_main_body(rules, view->state, view->side);
    Square here = square_at(view, element), centre = square_at(view, body), battle = battle_nearby(view, element);
    Wish onward = {step_toward(view, here, goal), "make for", goal};
    int moves = moves_between(rules, here, goal), lead = moves_between(rules, centre, goal) - moves;
    if (onward.to == goal && !enemies_at(view, goal))
        return onward;
    if (battle != NO_CELL)
        return (Wish){battle, "join the battle at", battle};
    int in_hand = rules->turns - view->state->turn + 1 - campaign_turns_for(rules, view->side, moves);
    int least_odds = in_hand < SPARE_TURNS ? -MOST_UNITS : 0;
    bool danger = onward.to != NO_CELL && (enemies_at(view, onward.to) || enemy_is_near(view, onward.to));
    if (in_hand <= 1)
        return advance(view, element, (Wish){onward.to, "time is short, so press on to", goal}, least_odds);
    if (lead >= (danger ? 1 : LEASH))
        return stay("let the main body come up from", centre);
    if (lead <= 0 && moves_between(rules, here, centre) > 1 - lead)
        return advance(view, element, (Wish){step_toward(view, here, centre), "rejoin the main body at", centre},
                       least_odds);
    if (here == centre && danger && in_hand >= SPARE_TURNS && has_stragglers(view, body, goal))
        return stay("let the rear close up at", here);
    return advance(view, element, onward, least_odds);
}

/* Guarding, taking and closing in */

static bool is_desperate(const View *view, Square enemy)
{
    const Settings *rules = view->rules;
    Square goal = campaign_destination(rules, view->state, other_side(view->side), enemy);
    if (goal != NO_CELL)
        return moves_between(rules, enemy, goal) <= LAST_MOVES;
    return rules->turns - view->state->turn < LAST_TURNS && campaign_winner(rules, view->state) != view->side;
}

/* The adjacent enemy that can be attacked at the best odds, if they are good enough. */
static Square best_target(const View *view, int element, bool at_post)
{
    Square best = NO_CELL;
    int best_odds = -2 * MOST_UNITS;
    for (Compass way = 0; way < COMPASS_POINTS; way++) {
        Square to = step_from(view->rules, view->side, square_at(view, element), way);
        if (!may_move(view, element, to) || !enemies_at(view, to))
            continue;
        int odds = odds_at(view, element, to);
        if (odds > best_odds && (at_post ? odds >= CLEAR_ODDS : odds >= 0 || is_desperate(view, to))) {
            best = to;
            best_odds = odds;
        }
    }
    return best;
}

static Wish serve(const View *view, int element, Post post)
{
    static const char *const duties[] = {[DUTY_CROSSING] = "block the crossing at",
                                         [DUTY_LAST_STAND] = "bar the way at",
                                         [DUTY_TAKE] = "take",
                                         [DUTY_GARRISON] = "garrison"};
    Square here = square_at(view, element), battle = battle_nearby(view, element);
    bool at_post = post.duty != DUTY_NONE && post.square == here;
    if (battle != NO_CELL && !(at_post && post.duty == DUTY_LAST_STAND))
        return (Wish){battle, "join the battle at", battle};
    Square target = best_target(view, element, at_post);
    if (target != NO_CELL)
        return (Wish){target, "fall on the enemy at", target};
    if (at_post)
        return stay(duties[post.duty], here);
    if (post.duty != DUTY_NONE)
        return advance(view, element, (Wish){step_toward(view, here, post.square), duties[post.duty], post.square}, 0);
    Group enemies = group_on_map(view->rules, view->state, other_side(view->side));
    int quarry = campaign_nearest(view->rules, view->state, enemies, here);
    if (quarry == NONE)
        return stay("there is no enemy to seek", NO_CELL);
    Square enemy = square_at(view, quarry);
    Wish closer = {step_toward(view, here, enemy), "close in on the enemy at", enemy};
    return advance(view, element, closer, view->state->turn * 2 > view->rules->turns ? -CLEAR_ODDS : 0);
}

static Order explained(const Settings *rules, Order order, Wish wish, Text *reason)
{
    text_add(reason, wish.reason);
    if (wish.place != NO_CELL)
        text_format(reason, " %s", name_of(rules, wish.place));
    return order;
}

/* The rear moves first, so that those ahead can see whether it has closed up. */
static Order choose_move(const Settings *rules, const State *state, Text *reason)
{
    View view = {rules, state, state->side, campaign_movers(rules, state)};
    Post posts[ALL_ELEMENTS];
    Wish wishes[ALL_ELEMENTS];
    campaign_assign_posts(rules, state, view.side, posts);
    int first = NONE, farthest = -1;
    EACH_ELEMENT (i, view.movers) {
        Square here = square_at(&view, i), goal = campaign_destination(rules, state, view.side, here);
        wishes[i] = goal == NO_CELL ? serve(&view, i, posts[i]) : journey(&view, i, goal);
        int moves = goal == NO_CELL ? 0 : moves_between(rules, here, goal);
        if (wishes[i].to != NO_CELL && moves > farthest) {
            first = i;
            farthest = moves;
        }
    }
    if (first == NONE)
        return explained(rules, (Order){WAIT}, wishes[group_first(view.movers)], reason);
    Square from = square_at(&view, first), to = wishes[first].to;
    Group column = campaign_column(rules, state, from, to);
    bool together = group_size(column) > 1;
    EACH_ELEMENT (i, column)
        together &= wishes[i].to == to;
    return explained(rules, together ? (Order){MARCH, {from, to}} : (Order){MOVE, {first, to}}, wishes[first], reason);
}

/* Retreat */

/* The square that the losers most want to be near: their own goal, the enemy's, their other elements, or none. */
static Square rallying_point(const Settings *rules, const State *state)
{
    for (int side = state->side, tried = 0; tried < SIDES; side = other_side(side), tried++) {
        Square goal = campaign_destination(rules, state, side, state->field);
        if (goal != NO_CELL)
            return goal;
    }
    Group others = group_on_map(rules, state, state->side) & ~group_at(rules, state, state->side, state->field);
    int nearest = campaign_nearest(rules, state, others, state->field);
    return nearest == NONE ? NO_CELL : state->elements.at[nearest].square;
}

static Order choose_retreat(const Settings *rules, const State *state, Text *reason)
{
    Squares open = campaign_retreats(rules, state);
    Square point = rallying_point(rules, state), best = NO_CELL;
    bool own = campaign_retreat_chooser(rules, state) == state->side;
    int best_worth = 0;
    for (int i = 0; i < open.count; i++) {
        int worth = group_at(rules, state, state->side, open.at[i]) ? 1 : 0;
        worth -= point == NO_CELL ? 0 : 2 * moves_between(rules, open.at[i], point);
        if (best == NO_CELL || (own ? worth > best_worth : worth < best_worth)) {
            best = open.at[i];
            best_worth = worth;
        }
    }
    const char *why = point == NO_CELL ? "one way is as good as another"
                      : own            ? "stay as near as may be to"
                                       : "drive them away from";
    return explained(rules, (Order){RETREAT, {best}}, stay(why, point), reason);
}

Order campaign_drill(const Settings *rules, const State *state, Random *random, Text *reason)
{
    (void)random;
    if (state->phase == PHASE_MOVE)
        return choose_move(rules, state, reason);
    if (state->phase == PHASE_RETREAT)
        return choose_retreat(rules, state, reason);
    text_add(reason, "the army's usual mixture");
    return (Order){FIELD_ARMY};
}
