/* The automatic player. It weighs every force (odds.c), gives each of its own a post (plan.c), and finds each the road
 * there (roads.c) and the order for now (drill.c). It works from what its side knows, and no more. */
#pragma once

#include "rules/campaign/campaign.h"

/* odds.c */

/* What each counter is likely to be. For one that is unknown, it is the mean of all that it could be. */
typedef struct {
    const Settings *rules;
    const State *state;
    int16_t real[ALL_ELEMENTS];                   /* the chance that it is no patrol, as a percentage */
    int units[ALL_ELEMENTS], power[ALL_ELEMENTS]; /* in hundredths of a usual unit; only with rosters */
} Scales;

void campaign_weigh(const Settings *rules, const State *state, Scales *scales);
/* Of some elements of one side, if they fought in a square, which may be NO_CELL. */
int campaign_power(const Scales *scales, Group group, Square square);
/* That the attackers win, as a percentage of the battles that are not drawn. */
int campaign_chance(const Scales *scales, const Situation *situation);
Order campaign_estimate(const Settings *rules, State *state, Random *random);

/* plan.c */

typedef enum {
    DUTY_NONE,
    DUTY_CROSSING,
    DUTY_LAST_STAND,
    DUTY_TAKE,
    DUTY_GARRISON,
    DUTY_SIEGE,
    DUTY_SUPPLY,
    DUTY_ASSAULT, /* the main effort, which all the rest share */
    DUTY_FEINT,
} Duty;

typedef struct {
    Duty duty;
    Square square;
} Post;

/* One side's view of the war, as it decides. */
typedef struct {
    const Settings *rules;
    const State *state;
    int side;
    Scales scales;
    Group own, foes, movers; /* the first has no patrols */
    bool winning;            /* if it ended now */
    bool glory;              /* a battle is worth fighting for its own sake: it scores, or holds the enemy up */
    int lull;                /* the whole turns since any of its own moved or fought */
    Post posts[ALL_ELEMENTS];
    int vacancies; /* places that it would take, if it had the elements */
} Appreciation;

static inline Square square_at(const Appreciation *view, int element)
{
    return view->state->elements.at[element].square;
}

static inline Group enemies_at(const Appreciation *view, Square square)
{
    return group_at(view->rules, view->state, other_side(view->side), square);
}

static inline int turns_left(const Appreciation *view)
{
    return view->rules->turns - view->state->turn + 1;
}

void campaign_appreciate(const Settings *rules, const State *state, int side, Appreciation *view);
/* That these win, if they and any friends there fight whoever is in a square. */
int campaign_chance_at(const Appreciation *view, Group ours, Square square);
/* The side's nearest destination from a square, or NO_CELL. */
Square campaign_destination(const Settings *rules, const State *state, int side, Square from);
/* The element that the rest of a side keep with: the one with the baggage, or else the first. NONE if there is none. */
int campaign_main_body(const Settings *rules, const State *state, int side);
/* The element of a group that has the shortest road to a square, or NONE if none has a road. */
int campaign_nearest(const Settings *rules, const State *state, Group group, Square to);
/* How many turns a side can expect so many moves to take. */
int campaign_turns_for(const Settings *rules, int side, int moves);

/* blocking.c. Gives posts in the way of an enemy that has somewhere to get to, and returns those who have none. */
Group campaign_block(Appreciation *view, Group free);
/* prizes.c. The same for taking and keeping places. All who are left make the main effort. */
void campaign_contest_places(Appreciation *view, Group free, bool blocking);

/* roads.c */

/* The first move of the best road, which may be into the enemy. Null if there is none. */
const Link *campaign_first_move(const Appreciation *view, int element, Square goal);
bool campaign_enemy_is_near(const Appreciation *view, Square square);

/* drill.c */
Order campaign_drill(const Settings *rules, const State *state, Random *random, Text *reason);
