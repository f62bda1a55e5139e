/* How a battle has come about, and so which mission it has. */
#include "rules/campaign/campaign.h"

enum { CROSSROADS_WAYS = 4 };

static void note(Situation *situation, Case one, bool fits)
{
    situation->cases |= (unsigned)fits << one;
}

/* What the attackers' approach says. `ways` has, for each of them, the link that it comes by, or null. */
static void consider_approach(const Settings *rules, Situation *situation, const Link *const *ways, const Square *from)
{
    bool all_crossed = true, all_by_pass = true, apart = false;
    EACH_ELEMENT (i, situation->attackers) {
        all_crossed &= ways[i] && ways[i]->crossing != CROSSING_NONE;
        all_by_pass &= ways[i] && is_pass(rules, ways[i]->road);
        apart |=
            ways[i] && ways[group_first(situation->attackers)] && from[i] != from[group_first(situation->attackers)];
        situation->crossed = greater(situation->crossed, ways[i] ? ways[i]->crossing : CROSSING_NONE);
    }
    situation->crossed = all_crossed ? situation->crossed : CROSSING_NONE;
    note(situation, CASE_RIVER, all_crossed);
    note(situation, CASE_FLANK, apart);
    note(situation, CASE_HEIGHTS, all_by_pass);
}

/* `hidden` are those that the enemy has not seen coming. A rematch has no surprises. */
static void consider_defenders(const Settings *rules, const State *state, Situation *situation, Group hidden)
{
    const SquareFacts *facts = &rules->squares[situation->field];
    Look look = country_at(rules, situation->field)->kind.look;
    bool marching = true, beaten = true, crossed = true, rematch = false;
    EACH_ELEMENT (i, situation->defenders) {
        const Element *element = &state->elements.at[i];
        const Link *link =
            came_from(element) == NO_CELL ? NULL : link_toward(rules, came_from(element), element->square);
        marching &= element->moved;
        beaten &= element->beaten > 0;
        crossed &= link && link->crossing != CROSSING_NONE;
        rematch |= element->dug_in;
    }
    note(situation, CASE_HEIGHTS, look == LOOK_HILLS || look == LOOK_CRAGS);
    note(situation, CASE_PITCHED, true);
    if (rematch)
        return;
    bool close = look == LOOK_WOODS || look == LOOK_HILLS || look == LOOK_CRAGS || is_pass(rules, facts->road);
    note(situation, CASE_AMBUSH, close && !marching && !(situation->defenders & ~hidden));
    note(situation, CASE_SURPRISE, !marching && !(situation->attackers & ~hidden));
    note(situation, CASE_BRIDGEHEAD, marching && crossed);
    note(situation, CASE_REARGUARD, beaten);
    note(situation, CASE_CONVOY, marching && group_baggage(state, situation->defenders));
    note(situation, CASE_CROSSROADS, marching && rules->board == MAP_PLACES && facts->links.count >= CROSSROADS_WAYS);
    note(situation, CASE_MEETING, marching);
}

static void consider_siege(const State *state, Situation *situation)
{
    Group inside = group_besieged(state, situation->attackers);
    note(situation, CASE_STORM, group_besieged(state, situation->defenders) == situation->defenders);
    note(situation, CASE_SALLY, inside == situation->attackers);
    note(situation, CASE_RELIEF, inside && inside != situation->attackers);
}

Situation campaign_situation(const Settings *rules, const State *state, Square field)
{
    int defender = campaign_defender(rules, state, field);
    Situation situation = {field, group_at(rules, state, other_side(defender), field),
                           group_at(rules, state, defender, field)};
    Link links[ALL_ELEMENTS];
    const Link *ways[ALL_ELEMENTS];
    Square from[ALL_ELEMENTS];
    Group hidden = 0;
    EACH_ELEMENT (i, situation.attackers | situation.defenders) {
        const Element *element = &state->elements.at[i];
        from[i] = came_from(element);
        const Link *link = from[i] == NO_CELL ? NULL : link_toward(rules, from[i], field);
        links[i] = (Link){.crossing = element->crossed, .road = (int8_t)(link ? link->road : NONE)};
        ways[i] = element->besieged ? NULL : &links[i];
        hidden |= element->unseen ? group_of(i) : 0;
    }
    consider_siege(state, &situation);
    consider_approach(rules, &situation, ways, from);
    consider_defenders(rules, state, &situation, hidden);
    return situation;
}

Situation campaign_prospect(const Settings *rules, const State *state, Group attackers, Group defenders, Square field)
{
    Situation situation = {field, attackers, defenders};
    const Link *ways[ALL_ELEMENTS] = {0};
    Square from[ALL_ELEMENTS] = {0};
    Group hidden = 0;
    EACH_ELEMENT (i, attackers | defenders)
        hidden |= is_veiled(state, i) ? group_of(i) : 0;
    EACH_ELEMENT (i, attackers) {
        Square here = state->elements.at[i].square;
        int least = SQUARE_UNREACHABLE;
        /* A link is the same from either end. */
        EACH_LINK(link, rules, field)
        {
            if (here != field && is_land(rules, link->to) && moves_between(rules, here, link->to) < least) {
                least = moves_between(rules, here, link->to);
                ways[i] = link;
                from[i] = link->to;
            }
        }
    }
    consider_siege(state, &situation);
    consider_approach(rules, &situation, ways, from);
    if (rules->missions)
        consider_defenders(rules, state, &situation, hidden);
    return situation;
}

Case campaign_case(const Settings *rules, const Situation *situation)
{
    Case one = rules->missions ? 0 : CASES;
    while (one < CASES && !(is_case(situation, one) && rules->situations[one] != NONE))
        one++;
    return one;
}
