/* Choosing a road. A battle is worth going out of the way to avoid: the more, the worse its odds. */
#include "rules/campaign/opponent/opponent.h"

enum { MOVE_COST = 4, BATTLE_COST = 6, MOST_OPEN = 256 };

bool campaign_enemy_is_near(const Appreciation *view, Square square)
{
    EACH_ELEMENT (i, view->foes)
        if (view->rules->squares[square].moves[square_at(view, i)] == 1)
            return true;
    return false;
}

/* A square that has been reached, and the first move of the way to it. */
typedef struct {
    Square square;
    int16_t cost, bound;
    const Link *first;
} Reached;

static int battle_cost(const Appreciation *view, int element, Square square)
{
    Group stack = group_at(view->rules, view->state, view->side, square_at(view, element));
    return BATTLE_COST + greater(50 - campaign_chance_at(view, stack, square), 0) / 10;
}

/* A*, bounded by the moves that there would be with no enemy about. */
const Link *campaign_first_move(const Appreciation *view, int element, Square goal)
{
    const Settings *rules = view->rules;
    Square from = square_at(view, element);
    SquareSet held = {0}, done = {0};
    EACH_ELEMENT (i, view->foes)
        square_set_add(&held, square_at(view, i));
    LIST(Reached, MOST_OPEN) open;
    open.at[0] = (Reached){from};
    open.count = moves_between(rules, from, goal) != SQUARE_UNREACHABLE;
    while (open.count > 0) {
        int best = 0;
        for (int i = 1; i < open.count; i++)
            if (ranks_before((int[]){open.at[i].bound, -open.at[i].cost},
                             (int[]){open.at[best].bound, -open.at[best].cost}, 2))
                best = i;
        Reached at = open.at[best];
        items_remove(ITEMS(open), &open.at[best]);
        if (at.square == goal)
            return at.first;
        if (square_set_has(&done, at.square))
            continue;
        square_set_add(&done, at.square);
        EACH_LINK(link, rules, at.square)
        {
            if (square_set_has(&done, link->to) || (!is_land(rules, link->to) && link->to != goal) ||
                open.count == MOST_OPEN)
                continue;
            int cost = at.cost + MOVE_COST;
            cost += link->to != goal && square_set_has(&held, link->to) ? battle_cost(view, element, link->to) : 0;
            open.at[open.count++] =
                (Reached){link->to, (int16_t)cost, (int16_t)(cost + MOVE_COST * moves_between(rules, link->to, goal)),
                          at.first ? at.first : link};
        }
    }
    return NULL;
}
