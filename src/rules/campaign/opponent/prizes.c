/* A war over places. One blow is chosen for its worth, its odds and the time that it would take, and every element
 * makes for it, but for those that would do more good by keeping a threatened place or taking an empty one. */
#include "rules/campaign/opponent/opponent.h"

enum { THREAT_MOVES = 2, FIGHT_WORTH = 6, RELIEF_WORTH = 2, MOST_ERRANDS = MOST_NAMED };

typedef struct {
    Post post;
    int worth;
    int threat; /* the moves that the nearest enemy is from it */
} Errand;

typedef LIST(Errand, MOST_ERRANDS) Errands;

static int worth_of_place(const Appreciation *view, Square square)
{
    int place = view->rules->squares[square].place;
    const PlaceFacts *facts = &view->rules->place_facts[greater(place, 0)];
    return place == NONE || !facts->holdable ? 0 : 2 * facts->stake + 2 * facts->depot + facts->fortress;
}

static int moves_from(const Appreciation *view, Group group, Square to)
{
    int nearest = campaign_nearest(view->rules, view->state, group, to);
    return nearest == NONE ? SQUARE_UNREACHABLE : moves_between(view->rules, square_at(view, nearest), to);
}

static Group foes_within(const Appreciation *view, Square square, int moves)
{
    Group near = 0;
    EACH_ELEMENT (i, view->foes & ~group_besieged(view->state, view->foes))
        near |= moves_between(view->rules, square_at(view, i), square) <= moves ? group_of(i) : 0;
    return near;
}

static Square nearest_depot(const Appreciation *view, Square from)
{
    const Settings *rules = view->rules;
    Square nearest = NO_CELL;
    EACH (const int8_t, depot, army_of(rules, view->side)->depots) {
        Square square = square_of(rules, *depot);
        if (is_land(rules, square) && campaign_holder(view->state, *depot) != other_side(view->side) &&
            (nearest == NO_CELL || moves_between(rules, from, square) < moves_between(rules, from, nearest)))
            nearest = square;
    }
    return nearest;
}

/* What it is worth, for all that those who went there would go hungry. */
static int less_hunger(const Appreciation *view, Square square, int worth)
{
    Square depot = view->rules->supply ? nearest_depot(view, square) : NO_CELL;
    return depot != NO_CELL && moves_between(view->rules, square, depot) > view->rules->foraging.range + 1 ? worth / 2
                                                                                                           : worth;
}

/* The main effort */

/* The turns until the place would be ours, with a force that is so far off. */
static int time_for(const Appreciation *view, Square square, int moves)
{
    Group enemies = enemies_at(view, square);
    bool walled = enemies && (group_besieged(view->state, enemies) ||
                              campaign_would_stand_siege(view->rules, view->state, enemies, square));
    return campaign_turns_for(view->rules, view->side, moves) + walled;
}

static int promise_of(const Appreciation *view, Group force, Square square)
{
    const Settings *rules = view->rules;
    Group enemies = enemies_at(view, square), garrison = campaign_garrison(rules, view->state, square) & view->own;
    bool ours = campaign_holder(view->state, rules->squares[square].place) == view->side;
    int worth = (ours && !garrison ? 0 : worth_of_place(view, square)) + (enemies ? FIGHT_WORTH : 0) +
                (garrison ? RELIEF_WORTH : 0);
    int64_t moves = 0, power = 1;
    EACH_ELEMENT (i, force) {
        int own = campaign_power(&view->scales, group_of(i), NO_CELL);
        moves += (int64_t)own * lesser(moves_between(rules, square_at(view, i), square), MOST_TURNS);
        power += own;
    }
    int time = time_for(view, square, (int)((moves + power / 2) / power));
    int soonest = time_for(view, square, lesser(moves_from(view, force, square), MOST_TURNS));
    if (soonest > turns_left(view) + 1 || (garrison && soonest > campaign_provisions(rules, view->state, garrison) + 2))
        return 0;
    int chance = campaign_chance_at(view, force, square);
    return less_hunger(view, square, worth * chance * chance / (time + 2));
}

static Errand choose_blow(const Appreciation *view, Group force)
{
    Errand best = {{DUTY_NONE}};
    SquareSet tried = {0};
    for (int i = 0; force && i < view->rules->places.count + ALL_ELEMENTS; i++) {
        int foe = i - view->rules->places.count;
        if (foe < 0 ? !view->rules->place_facts[i].holdable || campaign_holder(view->state, i) == view->side
                    : !(view->foes >> foe & 1))
            continue;
        Square square = foe < 0 ? square_of(view->rules, i) : square_at(view, foe);
        int worth = square_set_has(&tried, square) ? 0 : promise_of(view, force, square);
        square_set_add(&tried, square);
        if (worth > best.worth)
            best = (Errand){{DUTY_ASSAULT, square}, worth};
    }
    return best;
}

/* Errands */

static void list_errands(const Appreciation *view, Errands *errands)
{
    const Settings *rules = view->rules;
    errands->count = 0;
    for (int place = 0; place < rules->places.count; place++) {
        Square square = square_of(rules, place);
        if (!rules->place_facts[place].holdable || enemies_at(view, square))
            continue;
        int threat = moves_from(view, view->foes & ~group_besieged(view->state, view->foes), square),
            worth = worth_of_place(view, square);
        if (campaign_holder(view->state, place) != view->side)
            errands->at[errands->count++] = (Errand){{DUTY_TAKE, square}, less_hunger(view, square, worth), threat};
        else if (threat <= THREAT_MOVES + rules->place_facts[place].fortress)
            errands->at[errands->count++] = (Errand){{DUTY_GARRISON, square}, worth, threat};
    }
}

/* On the scale of promise_of. A side that is not ahead thinks less of what it has: the more so as time goes on, and
 * when it has been standing still. */
static int promise_of_errand(const Appreciation *view, const Errand *errand, int element)
{
    const Settings *rules = view->rules;
    Square square = errand->post.square;
    int moves = moves_between(rules, square_at(view, element), square);
    if (moves > turns_left(view) || (errand->post.duty == DUTY_GARRISON && moves > errand->threat))
        return 0;
    Group threat =
        foes_within(view, square, errand->post.duty == DUTY_TAKE ? moves : lesser(errand->threat, THREAT_MOVES));
    bool walls = is_fortress(rules, square) &&
                 campaign_levy(rules, view->state, group_of(element), NO_CELL).units <= rules->siege.room;
    Situation attack = campaign_prospect(rules, view->state, threat, group_of(element), square);
    int chance = !threat || walls ? 100 : 100 - campaign_chance(&view->scales, &attack) * 2 / 3;
    int worth = errand->worth * chance * chance / (campaign_turns_for(rules, view->side, moves) + 2);
    if (errand->post.duty == DUTY_TAKE)
        return worth;
    worth = walls ? worth : worth / errand->threat;
    return view->winning ? worth
                         : worth >> lesser(walls ? view->lull / 2
                                                 : 2 * view->lull + 2 * view->state->turn / view->rules->turns + 1,
                                           16);
}

/* Each is taken only if it is worth more than the element adds to the main effort. */
static Group run_errands(Appreciation *view, Group free, bool blocking)
{
    Errands errands;
    int promises[MOST_ERRANDS][MOST_ELEMENTS], first = first_element(view->rules, view->side);
    list_errands(view, &errands);
    for (int i = 0; i < errands.count; i++)
        EACH_ELEMENT (element, free)
            promises[i][element - first] = promise_of_errand(view, &errands.at[i], element);
    Errand blow = blocking ? (Errand){{DUTY_NONE}} : choose_blow(view, free);
    for (Group untried = free; untried;) {
        int best = NONE, errand = 0;
        for (int i = 0; i < errands.count; i++) {
            EACH_ELEMENT (element, errands.at[i].worth ? untried : 0) {
                if (promises[i][element - first] > (best == NONE ? 0 : promises[errand][best - first])) {
                    best = element;
                    errand = i;
                }
            }
        }
        if (best == NONE)
            break;
        untried &= ~group_of(best);
        Group rest = free & ~group_of(best);
        int without = blow.worth && rest ? promise_of(view, rest, blow.post.square) : 0;
        if (promises[errand][best - first] < blow.worth - without)
            continue;
        view->posts[best] = errands.at[errand].post;
        errands.at[errand].worth = 0;
        free = rest;
        blow.worth = errands.at[errand].post.square == blow.post.square ? 0 : without;
    }
    EACH (const Errand, left, errands)
        view->vacancies += left->worth && left->post.duty == DUTY_TAKE && left->threat > THREAT_MOVES;
    return free;
}

/* A patrol rides toward the nearest of the enemy's places that nobody else is making for. */
static void post_patrols(Appreciation *view)
{
    const Settings *rules = view->rules;
    Group all = group_on_map(rules, view->state, view->side);
    EACH_ELEMENT (patrol, all & ~view->own) {
        int least = SQUARE_UNREACHABLE;
        for (int place = 0; place < rules->places.count; place++) {
            Square square = square_of(rules, place);
            bool wanted = rules->place_facts[place].holdable && campaign_holder(view->state, place) != view->side;
            EACH_ELEMENT (i, all & ~group_of(patrol))
                wanted &= view->posts[i].duty == DUTY_NONE || view->posts[i].square != square;
            if (wanted && moves_between(rules, square_at(view, patrol), square) < least) {
                least = moves_between(rules, square_at(view, patrol), square);
                view->posts[patrol] = (Post){DUTY_FEINT, square};
            }
        }
    }
}

/* The weakest that is still stronger than the garrison keeps up a siege, with any that it needs. */
static Group keep_sieges(Appreciation *view, Group free)
{
    EACH_ELEMENT (i, free) {
        Square here = square_at(view, i);
        Group garrison = campaign_garrison(view->rules, view->state, here),
              posted = group_at(view->rules, view->state, view->side, here) & ~free;
        if (garrison &&
            (garrison & view->own || foes_within(view, here, THREAT_MOVES) ||
             campaign_power(&view->scales, posted, here) < 2 * campaign_power(&view->scales, garrison, here))) {
            view->posts[i] = (Post){DUTY_SIEGE, here};
            free &= ~group_of(i);
        }
    }
    return free;
}

static Group send_for_food(Appreciation *view, Group free)
{
    EACH_ELEMENT (i, view->rules->supply && turns_left(view) > 2 ? free : 0) {
        Square depot = nearest_depot(view, square_at(view, i));
        if (depot != NO_CELL && view->state->elements.at[i].hunger > campaign_rations(view->rules, view->state, i)) {
            view->posts[i] = (Post){DUTY_SUPPLY, depot};
            free &= ~group_of(i);
        }
    }
    return free;
}

void campaign_contest_places(Appreciation *view, Group free, bool blocking)
{
    free = run_errands(view, send_for_food(view, keep_sieges(view, free)), blocking);
    Errand blow = blocking ? (Errand){{DUTY_NONE}} : choose_blow(view, free);
    EACH_ELEMENT (i, free)
        view->posts[i] = blow.post;
    post_patrols(view);
}
