/* Who leads, and what becomes of him. */
#include "rules/campaign/campaign.h"

/* Of a general's character: the patience that is neither eager nor wary, and the losses short of which he saves his
 * army. */
enum { USUAL_PATIENCE = 2, CAREFUL_BREAKS_OFF_AT = 70 };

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

int campaign_commander_of(const State *state, Group group)
{
    int leader = campaign_leader(state, group);
    return leader == NONE ? NONE : state->elements.at[leader].commander;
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
void campaign_meet_fate(const Settings *rules, State *state, Group group, Fate fate, bool beaten, Log *log)
{
    static const RuleId reports[FATES] = {RULE_ESCAPE, RULE_INJURY, RULE_DEATH};
    int side = side_of(rules, group_first(group)), leader = campaign_leader(state, group);
    int successor = fate == FATE_SLAIN && leader != NONE ? campaign_spare_commander(rules, state, side) : NONE;
    if (fate != FATE_UNHURT || beaten)
        log_event(log, reports[fate], side, piece_of(state, leader), .place = spot_of(state->field),
                  .amount = successor, .detail = &group);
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

/* Character and reputation */

static const Commander *record_of(const Settings *rules, const State *state, int commander)
{
    return rules->characters && commander != NONE && commander < state->commanders.count
               ? &state->commanders.at[commander]
               : NULL;
}

const Character *campaign_character_of(const Settings *rules, const State *state, int commander)
{
    const Commander *record = record_of(rules, state, commander);
    return record && record->character != NONE ? (const Character *)campaign_character(rules, record->character) : NULL;
}

int campaign_reputation(const Settings *rules, const State *state, int commander)
{
    const Commander *record = record_of(rules, state, commander);
    return record ? (record->renown >= rules->renown_at) - (record->renown <= -rules->renown_at) : 0;
}

int campaign_haste(const Character *character)
{
    return character ? clamp(USUAL_PATIENCE - character->patience, -1, 1) : 0;
}

bool campaign_is_careful(const Character *character)
{
    return character && character->breaks_off_at >= CAREFUL_BREAKS_OFF_AT;
}

void campaign_judge_commander(const Settings *rules, State *state, Group group, Result result, Log *log)
{
    int side = side_of(rules, group_first(group)), commander = campaign_commander_of(state, group);
    if (!record_of(rules, state, commander) || result == RESULT_DRAW)
        return;
    int before = campaign_reputation(rules, state, commander), margin = 1 + result_is_major(result);
    int8_t *renown = &state->commanders.at[commander].renown;
    *renown = (int8_t)clamp(*renown + (result_winner(result) == side ? margin : -margin), -MOST_COUNTED, MOST_COUNTED);
    if (campaign_reputation(rules, state, commander) != before)
        log_event(log, RULE_REPUTATION, side, piece_of(state, campaign_leader(state, group)),
                  .place = spot_of(state->field), .amount = commander, .success = result_winner(result) == side);
}

static void find_characters(const Settings *rules, State *state, Dice *dice, Log *log)
{
    int kinds = 0;
    while (campaign_character(rules, kinds))
        kinds++;
    for (int i = 0; i < rules->commanders.count; i++) {
        Commander *record = &state->commanders.at[i];
        if (i == state->commanders.count)
            state->commanders.at[state->commanders.count++] = (Commander){rules->tempers[i]};
        if (record->character != NONE || !has_element(state, i))
            continue;
        int side = campaign_commander_side(rules, i);
        log_cue(log, RULE_CHARACTER, side, .amount = i);
        record->character = (int8_t)dice_pick(dice, side, "character", kinds);
        log_event(log, RULE_CHARACTER, side, .amount = i, .success = true);
    }
}

void campaign_heal(const Settings *rules, State *state, Dice *dice, Log *log)
{
    for (int i = 0; i < state->elements.count; i++) {
        Element *element = &state->elements.at[i];
        if (element->injured > 0 && --element->injured == 0 && element->commander != NONE &&
            element->status == STATUS_MARCHING)
            log_event(log, RULE_RECOVERY, side_of(rules, i), piece_of(state, i), .place = spot_of(element->square),
                      .detail = &(Group){group_of(i)}, .secret = is_veiled(state, i));
    }
    if (rules->characters)
        find_characters(rules, state, dice, log);
}
