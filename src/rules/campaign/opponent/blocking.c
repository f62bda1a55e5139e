/* Standing in the way of an enemy that has somewhere to get to: at the far end of each crossing that it has still to
 * make, and before its goal. */
#include "rules/campaign/opponent/opponent.h"

enum { MOST_POSTS = 2 * MOST_RIVERS * MOST_CROSSINGS + MOST_ROADS + 1 };

typedef struct {
    Post post;
    int urgency;  /* the lowest is filled first */
    int deadline; /* the turns that there are to get there */
} Vacancy;

typedef struct {
    const Appreciation *view;
    Square enemy, goal;
    LIST(Vacancy, MOST_POSTS) vacancies;
} Cordon;

static void offer(Cordon *cordon, Duty duty, Square square, int urgency, int deadline)
{
    for (int i = 0; i < cordon->vacancies.count; i++)
        if (cordon->vacancies.at[i].post.square == square)
            return;
    int place = cordon->vacancies.count++;
    for (; place > 0 && cordon->vacancies.at[place - 1].urgency > urgency; place--)
        cordon->vacancies.at[place] = cordon->vacancies.at[place - 1];
    cordon->vacancies.at[place] = (Vacancy){{duty, square}, urgency, deadline};
}

/* The far bank, if the enemy has still to cross. One on its shortest road comes before one that is out of its way. */
static void offer_crossing(Cordon *cordon, Square near, Square far)
{
    const Settings *rules = cordon->view->rules;
    Square enemy = cordon->enemy, goal = cordon->goal;
    if (!is_land(rules, near) || !is_land(rules, far))
        return;
    if (moves_between(rules, near, goal) < moves_between(rules, far, goal)) {
        offer_crossing(cordon, far, near);
        return;
    }
    int march = moves_between(rules, enemy, far), direct = moves_between(rules, enemy, goal);
    if (moves_between(rules, enemy, near) < march && moves_between(rules, far, goal) < direct)
        offer(cordon, DUTY_CROSSING, far, march + 2 * (march + moves_between(rules, far, goal) - direct),
              campaign_turns_for(rules, other_side(cordon->view->side), march));
}

/* The goal itself or, where that is a way off the map, the square before it that is nearest the enemy. */
static Square last_stand(const Settings *rules, Square enemy, Square goal)
{
    Square best = goal;
    EACH_LINK(link, rules, goal)
    if (!is_land(rules, goal) && is_land(rules, link->to) &&
        moves_between(rules, enemy, link->to) < moves_between(rules, enemy, best))
        best = link->to;
    return best;
}

static void offer_blocks(Cordon *cordon)
{
    const Appreciation *view = cordon->view;
    const Settings *rules = view->rules;
    Square last = last_stand(rules, cordon->enemy, cordon->goal);
    int march = moves_between(rules, cordon->enemy, last);
    /* Whoever stands on the goal itself, as besiegers do, stays there. */
    if (group_at(rules, view->state, view->side, cordon->goal) & view->own)
        offer(cordon, DUTY_LAST_STAND, cordon->goal, 0, 0);
    else
        offer(cordon, DUTY_LAST_STAND, last, march, campaign_turns_for(rules, other_side(view->side), march));
    EACH (const River, river, rules->rivers) {
        EACH (const Edge, bridge, river->bridges)
            offer_crossing(cordon, edge_first(*bridge), edge_second(*bridge));
        EACH (const Edge, ford, river->fords)
            offer_crossing(cordon, edge_first(*ford), edge_second(*ford));
    }
    EACH (const Road, road, rules->ways)
        if (road->kind != WAY_ROAD)
            offer_crossing(cordon, square_of(rules, road->from), square_of(rules, road->to));
}

Group campaign_block(Appreciation *view, Group free)
{
    const Settings *rules = view->rules;
    int foe = other_side(view->side);
    Cordon cordon;
    cordon.view = view;
    cordon.enemy = square_at(view, campaign_main_body(rules, view->state, foe));
    cordon.goal = campaign_destination(rules, view->state, foe, cordon.enemy);
    cordon.vacancies.count = 0;
    offer_blocks(&cordon);
    EACH (const Vacancy, vacancy, cordon.vacancies) {
        int element = campaign_nearest(rules, view->state, free, vacancy->post.square);
        if (element == NONE)
            continue;
        int moves = moves_between(rules, square_at(view, element), vacancy->post.square);
        if (moves > 1 && campaign_turns_for(rules, view->side, moves) > vacancy->deadline)
            continue;
        view->posts[element] = vacancy->post;
        free &= ~group_of(element);
    }
    return free;
}
