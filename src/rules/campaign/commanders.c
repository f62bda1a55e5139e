/* Who leads, and what becomes of him. */
#include "rules/campaign/campaign.h"

int campaign_leader(const State *state, Group group)
{
    int leader = NONE;
    EACH_ELEMENT (i, group) {
        const Element *element = &state->elements.at[i];
        if (element->commander != NONE && !element->injured &&
            (leader == NONE || element->commander < state->elements.at[leader].commander))
            leader = i;
    }
    return leader;
}

int campaign_commander_side(const Settings *rules, int commander)
{
    return commander >= army_of(rules, 0)->commanders.count;
}

static bool has_element(const State *state, int commander)
{
    EACH (const Element, element, state->elements)
        if (element->commander == commander)
            return true;
    return false;
}

int campaign_spare_commander(const Settings *rules, const State *state, int side)
{
    for (int i = 0; i < rules->commanders.count; i++)
        if (campaign_commander_side(rules, i) == side && !TIMES_IN(state->slain, i) && !has_element(state, i))
            return i;
    return NONE;
}

/* Nothing that befalls a deputy outlasts the battle. */
void campaign_meet_fate(const Settings *rules, State *state, int side, Fate fate, bool beaten, Log *log)
{
    static const RuleId reports[FATES] = {RULE_ESCAPE, RULE_INJURY, RULE_DEATH};
    Group group = group_at(rules, state, side, state->field);
    int leader = campaign_leader(state, group);
    int successor = fate == FATE_SLAIN && leader != NONE ? campaign_spare_commander(rules, state, side) : NONE;
    if (fate != FATE_UNHURT || beaten)
        log_event(log, reports[fate], side, piece_of(leader), .place = spot_of(state->field), .amount = successor,
                  .detail = &group);
    if (leader == NONE)
        return;
    Element *element = &state->elements.at[leader];
    if (fate == FATE_INJURED)
        element->injured = (int8_t)(1 + rules->recovery);
    if (fate != FATE_SLAIN)
        return;
    if (state->slain.count < COUNT_OF(state->slain.at))
        state->slain.at[state->slain.count++] = element->commander;
    element->commander = (int8_t)successor;
}

void campaign_heal(const Settings *rules, State *state, Log *log)
{
    for (int i = 0; i < state->elements.count; i++) {
        Element *element = &state->elements.at[i];
        if (element->injured > 0 && --element->injured == 0 && element->commander != NONE &&
            element->status == STATUS_MARCHING)
            log_event(log, RULE_RECOVERY, side_of(rules, i), piece_of(i), .place = spot_of(element->square));
    }
}
