/* What an automatic side is making for: its own destination, or the squares that it should guard or take. */
#include "rules/campaign/campaign.h"

enum { MOST_POSTS = 2 * MOST_RIVERS * MOST_CROSSINGS + MOST_NAMED + 1, THREAT_MOVES = 2 };

Square campaign_destination(const Settings *rules, const State *state, int side, Square from)
{
    Square nearest = NO_CELL;
    int least = SQUARE_UNREACHABLE;
    for (int place = 0; place < rules->places.count; place++) {
        Square square = square_of(rules, place);
        if (campaign_is_destination(rules, state, side, place) && moves_between(rules, from, square) < least) {
            nearest = square;
            least = moves_between(rules, from, square);
        }
    }
    return nearest;
}

int campaign_main_body(const Settings *rules, const State *state, int side)
{
    Group all = group_on_map(rules, state, side), laden = group_baggage(state, all);
    return group_first(laden ? laden : all);
}

/* As if every total were equally likely. */
int campaign_turns_for(const Settings *rules, int side, int moves)
{
    int most = throw_most(&rules->move_die), totals = most - throw_least(&rules->move_die) + 1;
    return moves * totals / clamp(most - army_of(rules, side)->move_need + 1, 1, totals);
}

typedef struct {
    Post post;
    int urgency;  /* the lowest is filled first */
    int deadline; /* the turns that there are to get there */
} Vacancy;

typedef struct {
    const Settings *rules;
    const State *state;
    int side;
    LIST(Vacancy, MOST_POSTS) vacancies;
} Plan;

static void offer(Plan *plan, Duty duty, Square square, int urgency, int deadline)
{
    for (int i = 0; i < plan->vacancies.count; i++)
        if (plan->vacancies.at[i].post.square == square)
            return;
    int place = plan->vacancies.count++;
    for (; place > 0 && plan->vacancies.at[place - 1].urgency > urgency; place--)
        plan->vacancies.at[place] = plan->vacancies.at[place - 1];
    plan->vacancies.at[place] = (Vacancy){{duty, square}, urgency, deadline};
}

/* The far bank, if the enemy has still to cross. One on its shortest road comes before one that is out of its way. */
static void offer_crossing(Plan *plan, Edge crossing, Square enemy, Square goal)
{
    const Settings *rules = plan->rules;
    Square near = edge_first(crossing), far = edge_second(crossing);
    if (!is_land(rules, near) || !is_land(rules, far))
        return;
    if (moves_between(rules, near, goal) < moves_between(rules, far, goal)) {
        near = far;
        far = edge_first(crossing);
    }
    int march = moves_between(rules, enemy, far), direct = moves_between(rules, enemy, goal);
    if (moves_between(rules, enemy, near) < march && moves_between(rules, far, goal) < direct)
        offer(plan, DUTY_CROSSING, far, march + 2 * (march + moves_between(rules, far, goal) - direct),
              campaign_turns_for(rules, other_side(plan->side), march));
}

/* The goal itself or, where that is a way off the map, the square before it that is nearest the enemy. */
static Square last_stand(const Settings *rules, Square enemy, Square goal)
{
    Square best = goal;
    for (Compass way = 0; !is_land(rules, goal) && way < COMPASS_POINTS; way++) {
        Square square = step_from(rules, rules->squares[goal].exit_for, goal, way);
        if (square != NO_CELL && moves_between(rules, enemy, square) < moves_between(rules, enemy, best))
            best = square;
    }
    return best;
}

static void offer_blocks(Plan *plan)
{
    const Settings *rules = plan->rules;
    int foe = other_side(plan->side), quarry = campaign_main_body(rules, plan->state, foe);
    if (quarry == NONE)
        return;
    Square enemy = plan->state->elements.at[quarry].square, goal = campaign_destination(rules, plan->state, foe, enemy);
    if (goal == NO_CELL)
        return;
    Square last = last_stand(rules, enemy, goal);
    int march = moves_between(rules, enemy, last);
    /* Whoever stands on the goal itself, as besiegers do, stays there. */
    if (group_at(rules, plan->state, plan->side, goal))
        offer(plan, DUTY_LAST_STAND, goal, 0, 0);
    else
        offer(plan, DUTY_LAST_STAND, last, march, campaign_turns_for(rules, foe, march));
    EACH (const River, river, rules->rivers) {
        for (int j = 0; j < river->bridges.count; j++)
            offer_crossing(plan, river->bridges.at[j], enemy, goal);
        for (int j = 0; j < river->fords.count; j++)
            offer_crossing(plan, river->fords.at[j], enemy, goal);
    }
}

int campaign_nearest(const Settings *rules, const State *state, Group group, Square to)
{
    int nearest = NONE, least = SQUARE_UNREACHABLE;
    EACH_ELEMENT (i, group) {
        int moves = moves_between(rules, state->elements.at[i].square, to);
        if (moves < least) {
            nearest = i;
            least = moves;
        }
    }
    return nearest;
}

static int moves_from(const Plan *plan, int side, Square to)
{
    int nearest = campaign_nearest(plan->rules, plan->state, group_on_map(plan->rules, plan->state, side), to);
    return nearest == NONE ? SQUARE_UNREACHABLE
                           : moves_between(plan->rules, plan->state->elements.at[nearest].square, to);
}

/* A place that is held needs a garrison only while the enemy is near. */
static void offer_places(Plan *plan)
{
    const Settings *rules = plan->rules;
    for (int place = 0; place < rules->places.count; place++) {
        if (!campaign_goal_at(rules, 0, GOAL_HOLD, place) && !campaign_goal_at(rules, 1, GOAL_HOLD, place))
            continue;
        Square square = square_of(rules, place);
        bool held = campaign_holder(plan->state, place) == plan->side;
        if (!held || moves_from(plan, other_side(plan->side), square) <= THREAT_MOVES)
            offer(plan, held ? DUTY_GARRISON : DUTY_TAKE, square, moves_from(plan, plan->side, square),
                  rules->turns - plan->state->turn + 1);
    }
}

void campaign_assign_posts(const Settings *rules, const State *state, int side, Post *posts)
{
    Plan plan = {rules, state, side};
    offer_blocks(&plan);
    offer_places(&plan);
    Group free = group_on_map(rules, state, side);
    EACH_ELEMENT (i, free)
        posts[i] = (Post){DUTY_NONE};
    EACH (const Vacancy, vacancy, plan.vacancies) {
        int element = campaign_nearest(rules, state, free, vacancy->post.square);
        if (element == NONE)
            continue;
        int moves = moves_between(rules, state->elements.at[element].square, vacancy->post.square);
        if (moves > 1 && campaign_turns_for(rules, side, moves) > vacancy->deadline)
            continue;
        posts[element] = vacancy->post;
        free &= ~group_of(element);
    }
}
