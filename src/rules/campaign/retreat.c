/* The losers of a battle fall back together, one move. A garrison stays behind its walls. */
#include "rules/campaign/campaign.h"

Group campaign_fugitives(const Settings *rules, const State *state)
{
    Group losers = group_at(rules, state, state->side, state->field);
    return losers & ~group_besieged(state, losers);
}

/* Whether beaten attackers would gain by it what they had failed to take: the road ahead, or the far bank. */
static bool is_onward(const Settings *rules, const State *state, const Link *way)
{
    bool ahead = false, all_crossed = true;
    EACH_ELEMENT (i, campaign_fugitives(rules, state)) {
        const Element *element = &state->elements.at[i];
        const Link *came = came_from(element) == NO_CELL ? NULL : link_toward(rules, came_from(element), state->field);
        if (!element->attacking || !came || came_from(element) == way->to)
            return false;
        ahead |= came->facing == NONE ? rules->squares[state->field].links.count == 2 : came->facing == way->facing;
        all_crossed &= element->crossed != CROSSING_NONE;
    }
    return ahead || all_crossed;
}

bool campaign_check_retreat(const Settings *rules, const State *state, Square to, Error *error)
{
    static const char who[] = "A retreating army";
    if (!terrain_check_on(&rules->map, &to, who, error) || !campaign_check_link(rules, state->field, to, who, error))
        return false;
    const Link *way = link_toward(rules, state->field, to);
    to = way->to;
    if (!campaign_check_land(rules, &to, who, error))
        return false;
    if (!rules->retreat_onward && is_onward(rules, state, way))
        return fail(error, "Beaten attackers cannot retreat past those who beat them.");
    return !group_at(rules, state, other_side(state->side), to) ||
           fail(error, "The %s cannot retreat into the enemy at %s.", side_name(rules, state->side),
                name_of(rules, to));
}

Squares campaign_retreats(const Settings *rules, const State *state)
{
    Squares open = {0};
    EACH_LINK(link, rules, state->field)
    if (campaign_check_retreat(rules, state, link->heading, NULL))
        open.at[open.count++] = link->heading;
    return open;
}

int campaign_retreat_chooser(const Settings *rules, const State *state)
{
    return state->routed && rules->victor_chooses ? other_side(state->side) : state->side;
}

void campaign_retreat(const Settings *rules, State *state, Square to, Log *log)
{
    int loser = state->side;
    Square field = state->field;
    Group losers = campaign_fugitives(rules, state);
    to = to == NO_CELL ? to : link_toward(rules, field, to)->to;
    EACH_ELEMENT (i, losers) {
        if (to == NO_CELL)
            state->elements.at[i].status = STATUS_STOPPED;
        else
            campaign_shift(&state->elements.at[i], to);
    }
    EACH_ELEMENT (i, group_both_at(rules, state, field)) {
        state->elements.at[i].attacking = false;
        state->elements.at[i].crossed = CROSSING_NONE;
    }
    RuleId rule = to == NO_CELL                                     ? RULE_TRAPPED
                  : campaign_retreat_chooser(rules, state) == loser ? RULE_RETREAT
                                                                    : RULE_DRIVEN;
    log_event(log, rule, loser, piece_of(state, group_first(losers)), .from = spot_of(field),
              .place = spot_of(to == NO_CELL ? field : to), .detail = &losers);
    EACH_ELEMENT (i, to == NO_CELL ? losers : 0)
        campaign_stop(state, i);
    campaign_close_battle(state);
    campaign_vacate(rules, state, field, log);
    if (to != NO_CELL)
        campaign_occupy(rules, state, loser, to, NULL, log);
}
