/* A small force in its own fortress shuts the gates, and holds out while its provisions last. Until then there is a
 * battle only if the place is stormed, the garrison sallies, or friends come to relieve it. */
#include "rules/campaign/campaign.h"

Group campaign_garrison(const Settings *rules, const State *state, Square square)
{
    return is_fortress(rules, square) ? group_besieged(state, group_both_at(rules, state, square)) : 0;
}

bool campaign_would_stand_siege(const Settings *rules, const State *state, Group defenders, Square square)
{
    return is_fortress(rules, square) && !group_besieged(state, defenders) &&
           campaign_holder(state, rules->squares[square].place) == side_of(rules, group_first(defenders)) &&
           campaign_levy(rules, state, defenders, NO_CELL).units <= rules->siege.room;
}

void campaign_begin_siege(const Settings *rules, State *state, Group garrison, RuleId rule, Log *log)
{
    int first = group_first(garrison), side = side_of(rules, first);
    Square square = state->elements.at[first].square;
    EACH_ELEMENT (i, group_both_at(rules, state, square))
        state->elements.at[i].attacking = state->elements.at[i].unseen = false;
    EACH_ELEMENT (i, garrison)
        state->elements.at[i].besieged = 1;
    log_event(log, rule, side, piece_of(state, first),
              piece_of(state, group_first(group_at(rules, state, other_side(side), square))), .place = spot_of(square),
              .amount = campaign_provisions(rules, state, garrison), .detail = &garrison);
}

static int turns_endured(const State *state, Group garrison)
{
    return state->elements.at[group_first(garrison)].besieged - 1;
}

int campaign_provisions(const Settings *rules, const State *state, Group garrison)
{
    return greater(rules->siege.provisions - turns_endured(state, garrison), 0);
}

int campaign_walls(const Settings *rules, const State *state, Group garrison)
{
    return greater(rules->siege.walls - rules->siege.breach * greater(turns_endured(state, garrison) - 1, 0), 0);
}

bool campaign_check_assault(const Settings *rules, const State *state, VerbId verb, Square square, Error *error)
{
    if (!terrain_check_on(&rules->map, &square, "A siege", error))
        return false;
    Group garrison = campaign_garrison(rules, state, square), ours = group_at(rules, state, state->side, square);
    if (!garrison || (verb == SALLY) != ((garrison & ours) != 0))
        return fail(error, verb == SALLY ? "The %s are not besieged in %s." : "The %s are not besieging %s.",
                    side_name(rules, state->side), name_of(rules, square));
    EACH_ELEMENT (i, ours)
        if (!state->elements.at[i].beaten && campaign_check_mover(rules, state, i, NULL))
            return true;
    return campaign_check_mover(rules, state, group_first(ours), error) &&
           fail(error, "%s has just been beaten, and cannot attack yet.", tag_of(rules, group_first(ours)));
}

/* One element's throw commits them all. */
void campaign_assault(const Settings *rules, State *state, VerbId verb, Square square, Log *log)
{
    Group ours = group_at(rules, state, state->side, square);
    EACH_ELEMENT (i, ours) {
        state->elements.at[i].attacking = true;
        state->elements.at[i].ready = false;
    }
    log_event(log, verb == SALLY ? RULE_SALLY : RULE_STORM, state->side, piece_of(state, group_first(ours)),
              piece_of(state, group_first(group_at(rules, state, other_side(state->side), square))),
              .place = spot_of(square), .amount = campaign_walls(rules, state, campaign_garrison(rules, state, square)),
              .detail = &ours);
}

void campaign_surrender(const Settings *rules, State *state, Group garrison, Log *log)
{
    int first = group_first(garrison);
    Square square = state->elements.at[first].square;
    log_event(log, RULE_SURRENDER, side_of(rules, first), piece_of(state, first), .place = spot_of(square),
              .detail = &garrison);
    EACH_ELEMENT (i, garrison)
        campaign_stop(state, i);
    campaign_vacate(rules, state, square, log);
}

/* While a relief is still fighting to get in, the garrison holds on. */
void campaign_blockade(const Settings *rules, State *state, Log *log)
{
    for (int place = 0; place < rules->places.count; place++) {
        Square square = square_of(rules, place);
        Group garrison = campaign_garrison(rules, state, square);
        if (!garrison || campaign_is_embattled(rules, state, square))
            continue;
        int first = group_first(garrison), left = campaign_provisions(rules, state, garrison);
        if (left == 0) {
            campaign_surrender(rules, state, garrison, log);
            continue;
        }
        if (turns_endured(state, garrison) > 0)
            log_event(log, RULE_BLOCKADE, side_of(rules, first), piece_of(state, first), .place = spot_of(square),
                      .amount = left, .detail = &garrison);
        EACH_ELEMENT (i, garrison)
            state->elements.at[i].besieged = (int8_t)lesser(state->elements.at[i].besieged + 1, MOST_COUNTED);
    }
}
