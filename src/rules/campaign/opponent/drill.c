/* The order for now. A side with somewhere to get to picks its road and keeps with its baggage. Any other element makes
 * for its post. None attacks at poor odds while it can afford not to, or waits for help that is not on its way. */
#include "rules/campaign/opponent/opponent.h"

enum {
    SPARE_TURNS = 5, /* with fewer in hand, a marching army attacks at any odds and waits for no straggler */
    HASTE_TURNS = 3, /* with no more, its escorts do not wait for it either */
    LEASH = 2,       /* the moves that an escort may get ahead of the main body */
    LAST_MOVES = 3,  /* an enemy so near its goal is attacked at any odds */
    LAST_TURNS = 3,  /* ...and so is any, so near the end, by the side that is behind */
    HELP_MOVES = 3,  /* friends farther off are not waited for */
    REMNANT = 2,     /* an element with so few regiments joins another */
    ANY_ODDS = 0,
    /* Chances of winning, as percentages. */
    FAIR_ODDS = 40,
    EVEN_ODDS = 48,
    GOOD_ODDS = 55,
    CLEAR_ODDS = 70, /* before a post is left to attack */
    WORTH_WAITING = 8,
    IMPATIENCE = 15, /* less for each turn of waiting */
    TEMPER = 5,      /* less for an eager commander */
};

/* What an element wants to do, and why. The reason is followed by the name of `place`, if there is one. */
typedef struct {
    const Link *move; /* null to stay */
    const char *reason;
    Square place;
    Order other; /* in place of a move, unless it is a MOVE */
} Wish;

static Wish stay(const char *reason, Square place)
{
    return (Wish){NULL, reason, place};
}

static bool may_move(const Appreciation *view, int element, const Link *link)
{
    return link && campaign_check_move(view->rules, view->state, element, link->heading, NULL);
}

/* All who could go into a square now. */
static Group within_reach(const Appreciation *view, Square square)
{
    Group ours = 0;
    EACH_ELEMENT (i, view->movers & view->own) {
        const Link *link = moves_between(view->rules, square_at(view, i), square) == 1
                               ? link_toward(view->rules, square_at(view, i), square)
                               : NULL;
        ours |= may_move(view, i, link) ? group_of(i) : 0;
    }
    return ours;
}

/* Those who are going where this one is, and will not be long. */
static Group help_for(const Appreciation *view, int element, Square square)
{
    Group help = 0;
    EACH_ELEMENT (i, view->own & ~group_besieged(view->state, view->own)) {
        int moves = moves_between(view->rules, square_at(view, i), square);
        bool same =
            view->posts[i].duty == view->posts[element].duty && view->posts[i].square == view->posts[element].square;
        help |= moves <= (same ? HELP_MOVES : 1) && moves < turns_left(view) ? group_of(i) : 0;
    }
    return help;
}

static int temper_of(const Appreciation *view, int element)
{
    return TEMPER *
           campaign_haste(campaign_character_of(view->rules, view->state, view->state->elements.at[element].commander));
}

static int turns_waited(const Appreciation *view, int element)
{
    return greater(view->state->elements.at[element].still - 1, 0);
}

/* Goes on, unless that means a battle at worse odds than `wanted`. It will take `least` if no help is coming. */
static Wish advance(const Appreciation *view, int element, Wish wish, int wanted, int least)
{
    if (!wish.move)
        return stay("there is no road to", wish.place);
    if (!may_move(view, element, wish.move))
        return stay("recover before attacking", NO_CELL);
    Square to = wish.move->to;
    if (!enemies_at(view, to))
        return wish;
    Group ours = within_reach(view, to) | group_of(element);
    int chance = campaign_chance_at(view, ours, to) + temper_of(view, element);
    if (chance >= wanted)
        return (Wish){wish.move, wish.place == to ? "attack" : "force the way at", to};
    int later = campaign_chance_at(view, ours | help_for(view, element, to), to) + temper_of(view, element);
    if (later >= chance + WORTH_WAITING * (1 + turns_waited(view, element)))
        return stay("wait for friends who are on their way to", to);
    return chance >= least ? (Wish){wish.move, "no help is coming, so attack", to}
                           : stay("the enemy is too strong at", to);
}

/* A battle next door that the element can join, or null. */
static const Link *battle_nearby(const Appreciation *view, int element)
{
    EACH_LINK(link, view->rules, square_at(view, element))
    if (campaign_is_embattled(view->rules, view->state, link->to) && may_move(view, element, link))
        return link;
    return NULL;
}

/* The march */

static bool has_stragglers(const Appreciation *view, int body, Square goal)
{
    EACH_ELEMENT (i, view->own)
        if (moves_between(view->rules, square_at(view, i), goal) >
                moves_between(view->rules, square_at(view, body), goal) &&
            moves_between(view->rules, square_at(view, i), square_at(view, body)) <= 2)
            return true;
    return false;
}

static Wish journey(const Appreciation *view, int element, Square goal)
{
    const Settings *rules = view->rules;
    int body = campaign_main_body(rules, view->state, view->side);
    Square here = square_at(view, element), centre = square_at(view, body);
    Wish onward = {campaign_first_move(view, element, goal), "make for", goal};
    const Link *battle = battle_nearby(view, element);
    int moves = moves_between(rules, here, goal), lead = moves_between(rules, centre, goal) - moves;
    Square next = onward.move ? onward.move->to : NO_CELL;
    if (next == goal && !enemies_at(view, goal))
        return onward;
    if (battle)
        return (Wish){battle, "join the battle at", battle->to};
    int in_hand = turns_left(view) - campaign_turns_for(rules, view->side, moves);
    int wanted = in_hand < SPARE_TURNS ? ANY_ODDS : FAIR_ODDS;
    bool danger = next != NO_CELL && (enemies_at(view, next) || campaign_enemy_is_near(view, next));
    if (in_hand <= HASTE_TURNS)
        return advance(view, element, (Wish){onward.move, "time is short, so press on to", goal}, wanted, ANY_ODDS);
    if (lead >= (danger ? 1 : LEASH))
        return stay("let the main body come up from", centre);
    if (lead <= 0 && moves_between(rules, here, centre) > 1 - lead)
        return advance(view, element,
                       (Wish){campaign_first_move(view, element, centre), "rejoin the main body at", centre}, wanted,
                       ANY_ODDS);
    if (here == centre && danger && in_hand >= SPARE_TURNS && has_stragglers(view, body, goal) &&
        turns_waited(view, element) < 2)
        return stay("let the rear close up at", here);
    return advance(view, element, onward, wanted, ANY_ODDS);
}

/* Posts */

static bool is_desperate(const Appreciation *view, Square enemy)
{
    Square goal = campaign_destination(view->rules, view->state, other_side(view->side), enemy);
    return goal != NO_CELL ? moves_between(view->rules, enemy, goal) <= LAST_MOVES
                           : turns_left(view) <= LAST_TURNS && !view->winning;
}

/* The worst odds that it will take, with no better to come. A side that is ahead has no need of a gamble. */
static int least_odds(const Appreciation *view, Square square)
{
    if (is_desperate(view, square))
        return ANY_ODDS;
    return view->winning ? EVEN_ODDS : FAIR_ODDS - IMPATIENCE * view->lull;
}

/* Whether another enemy could walk into its square while it was away. */
static bool would_uncover(const Appreciation *view, int element, Square target)
{
    EACH_ELEMENT (i, view->foes)
        if (square_at(view, i) != target &&
            moves_between(view->rules, square_at(view, i), square_at(view, element)) == 1)
            return true;
    return false;
}

/* The adjacent enemy that can be attacked at the best odds, if they are good enough. A post is left only for odds that
 * are better than it would have by waiting there to be attacked. */
static const Link *best_target(const Appreciation *view, int element, bool at_post)
{
    const Link *best = NULL;
    int best_chance = -1;
    Square here = square_at(view, element);
    EACH_LINK(link, view->rules, here)
    {
        Group enemies = enemies_at(view, link->to);
        if (!enemies || !may_move(view, element, link) || is_fortress(view->rules, link->to))
            continue;
        int chance = campaign_chance_at(view, within_reach(view, link->to) | group_of(element), link->to) +
                     temper_of(view, element);
        int wanted = is_desperate(view, link->to)             ? ANY_ODDS
                     : view->posts[element].duty == DUTY_NONE ? FAIR_ODDS
                     : view->glory                            ? EVEN_ODDS
                                                              : CLEAR_ODDS;
        if (at_post) {
            Situation held = campaign_prospect(view->rules, view->state, enemies,
                                               group_at(view->rules, view->state, view->side, here), here);
            wanted = would_uncover(view, element, link->to)
                         ? 101
                         : greater(CLEAR_ODDS, 100 - campaign_chance(&view->scales, &held));
        }
        if (chance > best_chance && chance >= wanted) {
            best = link;
            best_chance = chance;
        }
    }
    return best;
}

static Wish besiege(const Appreciation *view, int element)
{
    const Settings *rules = view->rules;
    Square here = square_at(view, element);
    Group garrison = campaign_garrison(rules, view->state, here), ours = group_at(rules, view->state, view->side, here);
    Order assault = {garrison & ours ? SALLY : STORM, {here}};
    Situation situation = campaign_prospect(rules, view->state, ours, enemies_at(view, here), here);
    int chance = campaign_chance(&view->scales, &situation) + temper_of(view, element),
        left = campaign_provisions(rules, view->state, garrison);
    bool in_time = left < turns_left(view), may = campaign_check_assault(rules, view->state, assault.verb, here, NULL);
    if (assault.verb == SALLY)
        return may && (chance >= CLEAR_ODDS || (in_time && left <= 1))
                   ? (Wish){NULL, chance >= CLEAR_ODDS ? "the besiegers are weak at" : "the food is nearly gone in",
                            here, assault}
                   : stay("hold out in", here);
    bool pressed = campaign_enemy_is_near(view, here) || view->state->elements.at[element].hunger > 0;
    int wanted = !in_time    ? turns_left(view) <= 2 && !view->winning ? ANY_ODDS : GOOD_ODDS
                 : left == 0 ? 101
                 : pressed   ? GOOD_ODDS
                             : 90;
    return may && chance >= wanted
               ? (Wish){NULL, in_time ? "the walls can be carried at" : "there is no time to starve out", here, assault}
               : stay("keep up the blockade of", here);
}

/* It keeps clear of whatever would show it up. */
static Wish feign(const Appreciation *view, int element)
{
    Post post = view->posts[element];
    const Link *link = post.duty == DUTY_FEINT ? campaign_first_move(view, element, post.square) : NULL;
    int place = link ? view->rules->squares[link->to].place : NONE;
    bool safe = may_move(view, element, link) && !enemies_at(view, link->to) &&
                (place == NONE || !view->rules->place_facts[place].holdable ||
                 campaign_holder(view->state, place) == view->side);
    return (Wish){safe ? link : NULL, "", NO_CELL};
}

/* A remnant joins friends who have the same post. A large element splits when there are empty places to be had, and no
 * enemy to fear. */
static Wish regroup(const Appreciation *view, int element)
{
    const Settings *rules = view->rules;
    Square here = square_at(view, element);
    int regiments = view->scales.units[element] / 100, foe = campaign_nearest(rules, view->state, view->foes, here);
    EACH_ELEMENT (other, regiments <= REMNANT ? group_at(rules, view->state, view->side, here) & view->own : 0) {
        Order join = {JOIN, {element, other}};
        if (view->posts[other].duty == view->posts[element].duty &&
            view->posts[other].square == view->posts[element].square &&
            (other < element || !(view->movers >> other & 1)) &&
            campaign_check_regrouping(rules, view->state, join, NULL))
            return (Wish){NULL, "too few are left to march alone", NO_CELL, join};
    }
    Order split = {SPLIT, {element}};
    bool unwatched = foe == NONE || moves_between(rules, square_at(view, foe), here) > HELP_MOVES;
    if (view->vacancies > 1 && regiments >= rules->most_units * 2 / 3 && unwatched &&
        campaign_check_regrouping(rules, view->state, split, NULL))
        return (Wish){NULL, "there are empty places to be taken", NO_CELL, split};
    return stay(NULL, NO_CELL);
}

static Wish close_in(const Appreciation *view, int element)
{
    int quarry = campaign_nearest(view->rules, view->state, view->foes, square_at(view, element));
    if (quarry == NONE)
        return stay("there is no enemy to seek", NO_CELL);
    Square enemy = square_at(view, quarry);
    Wish closer = {campaign_first_move(view, element, enemy), "close in on the enemy at", enemy};
    bool late = view->state->turn * 2 > view->rules->turns;
    return advance(view, element, closer, late ? FAIR_ODDS - IMPATIENCE : FAIR_ODDS,
                   FAIR_ODDS - IMPATIENCE * (late + turns_waited(view, element)));
}

static Wish serve(const Appreciation *view, int element)
{
    static const char *const duties[] = {[DUTY_CROSSING] = "block the crossing at",
                                         [DUTY_LAST_STAND] = "bar the way at",
                                         [DUTY_TAKE] = "take",
                                         [DUTY_GARRISON] = "garrison",
                                         [DUTY_SUPPLY] = "fall back for food toward",
                                         [DUTY_ASSAULT] = "gather against"};
    Post post = view->posts[element];
    Square here = square_at(view, element);
    bool at_post = post.duty != DUTY_NONE && post.square == here;
    if (campaign_garrison(view->rules, view->state, here) &&
        (at_post || post.duty == DUTY_NONE || view->state->elements.at[element].besieged))
        return besiege(view, element);
    const Link *battle = battle_nearby(view, element);
    bool fixed = at_post && (post.duty == DUTY_LAST_STAND ||
                             (post.duty == DUTY_GARRISON && battle && would_uncover(view, element, battle->to)));
    if (battle && !fixed)
        return (Wish){battle, "join the battle at", battle->to};
    Wish regrouping = view->rules->rosters ? regroup(view, element) : stay(NULL, NO_CELL);
    if (regrouping.reason)
        return regrouping;
    bool striking = post.duty == DUTY_ASSAULT && moves_between(view->rules, here, post.square) == 1;
    bool intent = post.duty == DUTY_TAKE && !at_post && !view->glory;
    const Link *target = striking || intent ? NULL : best_target(view, element, at_post);
    if (target)
        return (Wish){target, "fall on the enemy at", target->to};
    if (at_post)
        return stay(duties[post.duty], here);
    if (post.duty == DUTY_NONE)
        return close_in(view, element);
    Wish onward = {campaign_first_move(view, element, post.square), duties[post.duty], post.square};
    int least = least_odds(view, onward.move ? onward.move->to : here);
    return advance(view, element, onward,
                   post.duty == DUTY_ASSAULT ? lesser(CLEAR_ODDS, least + 3 * IMPATIENCE) : FAIR_ODDS, least);
}

/* In fog, its reasons would give its plan away. */
static Order explained(const Settings *rules, Order order, Wish wish, Text *reason)
{
    if (rules->map_fog && order.verb != RETREAT)
        wish = stay("secret orders", NO_CELL);
    text_add(reason, wish.reason);
    if (wish.place != NO_CELL)
        text_format(reason, " %s", name_of(rules, wish.place));
    return order;
}

static Wish wish_of(const Appreciation *view, int element, Square goal)
{
    if (is_patrol(view->rules, view->state, element))
        return feign(view, element);
    bool held_up = campaign_garrison(view->rules, view->state, square_at(view, element)) &&
                   (goal == square_at(view, element) || view->state->elements.at[element].besieged);
    return held_up ? besiege(view, element) : goal == NO_CELL ? serve(view, element) : journey(view, element, goal);
}

/* The rear moves first, so that those ahead can see whether it has closed up. */
static Order choose_move(const Settings *rules, const State *state, Text *reason)
{
    Appreciation view;
    Wish wishes[ALL_ELEMENTS];
    campaign_appreciate(rules, state, state->side, &view);
    int first = NONE, farthest = -1;
    EACH_ELEMENT (i, view.movers) {
        Square here = square_at(&view, i), goal = campaign_destination(rules, state, view.side, here);
        wishes[i] = wish_of(&view, i, goal);
        if (wishes[i].other.verb != MOVE)
            return explained(rules, wishes[i].other, wishes[i], reason);
        int moves = goal == NO_CELL ? 0 : moves_between(rules, here, goal);
        if (wishes[i].move && moves > farthest) {
            first = i;
            farthest = moves;
        }
    }
    if (first == NONE)
        return explained(rules, (Order){WAIT}, wishes[group_first(view.movers)], reason);
    Square from = square_at(&view, first), to = wishes[first].move->heading;
    Group column = campaign_column(rules, state, from, to);
    bool together = group_size(column) > 1;
    EACH_ELEMENT (i, column)
        together &= wishes[i].move == wishes[first].move;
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

/* Losers who fall back into a place that is not theirs take it. */
static Order choose_retreat(const Settings *rules, const State *state, Text *reason)
{
    Squares open = campaign_retreats(rules, state);
    Square point = rallying_point(rules, state), best = NO_CELL;
    bool own = campaign_retreat_chooser(rules, state) == state->side;
    int best_worth = 0;
    EACH (const Square, heading, open) {
        Square to = link_toward(rules, state->field, *heading)->to;
        int worth = group_at(rules, state, state->side, to) ? 1 : 0, place = rules->squares[to].place;
        worth -= point == NO_CELL ? 0 : 2 * moves_between(rules, to, point);
        worth += place == NONE
                     ? 0
                     : rules->place_facts[place].stake * (campaign_holder(state, place) == state->side ? 1 : 2);
        if (best == NO_CELL || (own ? worth > best_worth : worth < best_worth)) {
            best = *heading;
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
    if (state->phase == PHASE_RETREAT)
        return choose_retreat(rules, state, reason);
    if (state->phase != PHASE_MOVE) {
        text_add(reason, "the army's usual mixture");
        return (Order){FIELD_ARMY};
    }
    if (!rules->map_fog)
        return choose_move(rules, state, reason);
    State known = *state;
    campaign_forget(rules, &known, other_side(state->side));
    return choose_move(rules, &known, reason);
}
