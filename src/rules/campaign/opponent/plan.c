/* What an automatic side is making for: its own destination, or the squares that it should guard or take. */
#include "rules/campaign/opponent/opponent.h"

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
    Group all = group_real(rules, state, group_on_map(rules, state, side)), laden = group_baggage(state, all);
    return group_first(laden ? laden : all);
}

/* As if every total were equally likely. */
int campaign_turns_for(const Settings *rules, int side, int moves)
{
    int most = throw_most(&rules->move_die), totals = most - throw_least(&rules->move_die) + 1;
    return moves * totals / clamp(most - army_of(rules, side)->move_need + 1, 1, totals);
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

int campaign_chance_at(const Appreciation *view, Group ours, Square square)
{
    Group enemies = enemies_at(view, square);
    if (!enemies)
        return 100;
    ours |= group_at(view->rules, view->state, view->side, square);
    /* Those who only sit down before a fortress need be no more than a match for its garrison. */
    if (group_besieged(view->state, enemies) || campaign_would_stand_siege(view->rules, view->state, enemies, square)) {
        Situation sally = {square, enemies, ours, 1U << CASE_SALLY | 1U << CASE_PITCHED};
        return 100 - campaign_chance(&view->scales, &sally);
    }
    Situation attack = campaign_prospect(view->rules, view->state, ours, enemies, square);
    return campaign_chance(&view->scales, &attack);
}

void campaign_appreciate(const Settings *rules, const State *state, int side, Appreciation *view)
{
    int foe = other_side(side);
    *view = (Appreciation){rules,
                           state,
                           side,
                           .own = group_real(rules, state, group_on_map(rules, state, side)),
                           .foes = group_on_map(rules, state, foe),
                           .movers = campaign_movers(rules, state),
                           .winning = campaign_winner(rules, state) == side,
                           .lull = MOST_COUNTED};
    campaign_weigh(rules, state, &view->scales);
    Group free = 0;
    EACH_ELEMENT (i, view->own) {
        view->lull = lesser(view->lull, greater(state->elements.at[i].still - 1, 0));
        free |= campaign_destination(rules, state, side, square_at(view, i)) == NO_CELL ? group_of(i) : 0;
    }
    int quarry = campaign_main_body(rules, state, foe);
    bool blocking = quarry != NONE && campaign_destination(rules, state, foe, square_at(view, quarry)) != NO_CELL;
    view->glory = blocking;
    EACH (const Goal, goal, army_of(rules, side)->goals)
        view->glory |= goal->kind == GOAL_WIN;
    if (blocking && free)
        free = campaign_block(view, free);
    campaign_contest_places(view, free, blocking);
}
