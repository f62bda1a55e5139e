/* A side's part of the turn: late elements come on, the rest throw, and those that pass may make one move. */
#include "rules/campaign/campaign.h"

static void bring_on(const Settings *rules, State *state, Dice *dice, Log *log)
{
    int side = state->side;
    EACH_ELEMENT (i, group_with_status(rules, state, side, STATUS_AWAITED)) {
        Element *element = &state->elements.at[i];
        if (state->turn < force_of(rules, state, i)->listed->enters ||
            group_at(rules, state, other_side(side), element->square))
            continue;
        element->status = STATUS_MARCHING;
        element->still = 0;
        element->scouted = (int16_t)(rules->map_fog ? state->turn : 0);
        log_event(log, RULE_ENTRY, side, piece_of(state, i), .place = spot_of(element->square),
                  .detail = &(Group){group_of(i)});
        campaign_occupy(rules, state, side, element->square, dice, log);
    }
}

int campaign_move_bonus(const Settings *rules, const State *state, int index, Modifiers *modifiers)
{
    const Element *element = &state->elements.at[index];
    int bonus = modifier(modifiers, "for an injured commander", element->injured ? rules->leaderless : 0);
    bonus += modifier(modifiers, "in a pass", -is_pass(rules, rules->squares[element->square].road));
    if (!rules->characters || element->injured)
        return bonus;
    int haste = campaign_haste(campaign_character_of(rules, state, element->commander));
    bonus += modifier(modifiers, haste > 0 ? "for an eager commander" : "for a wary commander", haste);
    return bonus + modifier(modifiers, "for his reputation", campaign_reputation(rules, state, element->commander));
}

/* The enemy is not shown the throw of a counter that it does not know. */
static bool passes_throw(const Settings *rules, const State *state, int index, Dice *dice, Log *log)
{
    int side = state->side, need = army_of(rules, side)->move_need;
    Spot spot = spot_of(state->elements.at[index].square);
    Group group = group_of(index);
    Modifiers modifiers = {0};
    int bonus = campaign_move_bonus(rules, state, index, log ? &modifiers : NULL);
    log_cue(log, RULE_CUE, side, piece_of(state, index), .place = spot, .success = true, .detail = &group);
    bool passed = dice_privately(dice, side, "move", &rules->move_die, need - bonus, is_veiled(state, index));
    log_event(log, RULE_THROW, side, piece_of(state, index), .place = spot, .amount = bonus, .need = need,
              .success = passed, .modifiers = &modifiers, .detail = &group);
    return passed;
}

/* An element that faces the enemy stays to fight, and coming on is an element's whole move. */
void campaign_throw_to_move(const Settings *rules, State *state, Dice *dice, Log *log)
{
    Group throwing = group_on_map(rules, state, state->side);
    bring_on(rules, state, dice, log);
    EACH_ELEMENT (i, throwing & group_on_map(rules, state, state->side)) {
        Element *element = &state->elements.at[i];
        element->moved = false;
        element->ready = !SET_REMOVE(state->resting, i) && !campaign_is_embattled(rules, state, element->square) &&
                         passes_throw(rules, state, i, dice, log);
    }
    state->phase = PHASE_MOVE;
}

bool campaign_check_mover(const Settings *rules, const State *state, int index, Error *error)
{
    const Element *element = &state->elements.at[index];
    const char *tag = tag_of(rules, index);
    if (side_of(rules, index) != state->side)
        return fail(error, "%s is not one of the %s.", tag, side_name(rules, state->side));
    if (element->status != STATUS_MARCHING)
        return fail(error, "%s is not on the map.", tag);
    if (campaign_is_embattled(rules, state, element->square))
        return fail(error, "%s faces the enemy at %s, and must stay to fight.", tag, name_of(rules, element->square));
    return element->ready || fail(error, "%s has failed its throw, or has had its move.", tag);
}

/* To join a blockade is no attack. */
static bool may_enter(const Settings *rules, const State *state, int element, Square to)
{
    Group enemies = state->elements.at[element].beaten ? group_at(rules, state, other_side(state->side), to) : 0;
    return enemies == group_besieged(state, enemies);
}

bool campaign_check_move(const Settings *rules, const State *state, int element, Square to, Error *error)
{
    Square from = state->elements.at[element].square;
    const char *tag = tag_of(rules, element);
    if (!campaign_check_mover(rules, state, element, error) || !terrain_check_on(&rules->map, &to, tag, error) ||
        !campaign_check_link(rules, from, to, tag, error))
        return false;
    if (state->elements.at[element].besieged)
        return fail(error, "%s is shut up in %s. It can only sally, or wait.", tag, name_of(rules, from));
    to = link_toward(rules, from, to)->to;
    if (rules->squares[to].exit_for != state->side && !campaign_check_land(rules, &to, tag, error))
        return false;
    return may_enter(rules, state, element, to) || fail(error, "%s has just been beaten, and cannot attack yet.", tag);
}

static bool has_a_move(const Settings *rules, const State *state, int index)
{
    const Element *element = &state->elements.at[index];
    if (!element->ready || campaign_is_embattled(rules, state, element->square))
        return false;
    if (element->besieged)
        return !element->beaten;
    EACH_LINK(link, rules, element->square)
    if (link_is_open(rules, link, state->side) && may_enter(rules, state, index, link->to))
        return true;
    return !element->beaten && campaign_garrison(rules, state, element->square);
}

Group campaign_movers(const Settings *rules, const State *state)
{
    Group movers = 0;
    EACH_ELEMENT (i, group_on_map(rules, state, state->side))
        movers |= has_a_move(rules, state, i) ? group_of(i) : 0;
    return movers;
}

Group campaign_column(const Settings *rules, const State *state, Square from, Square to)
{
    Group column = 0;
    EACH_ELEMENT (i, group_at(rules, state, state->side, from))
        column |= state->elements.at[i].ready && campaign_check_move(rules, state, i, to, NULL) ? group_of(i) : 0;
    return column;
}

void campaign_shift(Element *element, Square to)
{
    if (element->route.count == MOST_ROUTE)
        items_remove(ITEMS(element->route), element->route.at);
    element->route.at[element->route.count++] = element->square;
    element->square = to;
    element->ready = element->attacking = element->dug_in = element->unseen = false;
    element->crossed = CROSSING_NONE;
    element->still = element->besieged = 0;
}

void campaign_vacate(const Settings *rules, State *state, Square square, Log *log)
{
    Group left = group_both_at(rules, state, square), garrison = group_besieged(state, left);
    if (!left || is_contested(rules, state, square))
        return;
    int side = side_of(rules, group_first(left));
    EACH_ELEMENT (i, left) {
        Element *element = &state->elements.at[i];
        element->attacking = element->dug_in = element->unseen = false;
        element->crossed = CROSSING_NONE;
        element->besieged = 0;
    }
    if (garrison)
        log_event(log, RULE_LIFTED, side, piece_of(state, group_first(garrison)), .place = spot_of(square),
                  .detail = &garrison);
    campaign_occupy(rules, state, side, square, NULL, log);
}

/* Counters that meet are shown for what they are, and so there may be no enemy after all, or nobody to attack it. */
static void make_contact(const Settings *rules, State *state, Group *arrivals, Square square, Dice *dice, Log *log)
{
    Group all = group_both_at(rules, state, square);
    EACH_ELEMENT (i, all)
        state->elements.at[i].unseen |= is_veiled(state, i);
    *arrivals &= campaign_sight(rules, state, all, dice, log);
    EACH_ELEMENT (i, is_contested(rules, state, square) ? 0 : all)
        state->elements.at[i].unseen = false;
}

/* Settles who attacks in a square that has just been entered, and returns the rule that tells of it. */
static RuleId engage(const Settings *rules, State *state, Group arrivals, const Link *link, bool joining,
                     bool attacking)
{
    int side = state->side;
    Group friends = group_at(rules, state, side, link->to),
          enemies = group_at(rules, state, other_side(side), link->to);
    if (!joining && enemies == group_besieged(state, enemies))
        return RULE_MOVE;
    attacking |= !joining;
    EACH_ELEMENT (i, friends | enemies)
        state->elements.at[i].attacking = attacking == (side_of(rules, i) == side);
    EACH_ELEMENT (i, arrivals)
        state->elements.at[i].crossed = (int8_t)(attacking ? link->crossing : CROSSING_NONE);
    return joining ? RULE_REINFORCE : RULE_ATTACK;
}

void campaign_move(const Settings *rules, State *state, Group group, Square to, Dice *dice, Log *log)
{
    int side = state->side;
    Square from = state->elements.at[group_first(group)].square;
    const Link *link = link_toward(rules, from, to);
    to = link->to;
    bool joining = campaign_is_embattled(rules, state, to),
         attacking = joining && campaign_defender(rules, state, to) != side;
    EACH_ELEMENT (i, group) {
        campaign_shift(&state->elements.at[i], to);
        state->elements.at[i].moved = true;
    }
    Event event = {RULE_MOVE,       side, piece_in_view(state, group_first(group)), 0, spot_of(from), spot_of(to),
                   .detail = &group};
    bool leaving = rules->squares[to].exit_for == side, told = false;
    EACH_ELEMENT (i, leaving || is_contested(rules, state, to) ? group_both_at(rules, state, to) : 0)
        told |= is_veiled(state, i);
    if (told) {
        if (log)
            log->event(log, &event);
        make_contact(rules, state, &group, to, dice, log);
    }
    Group enemies = group_at(rules, state, other_side(side), to);
    bool invests = group && enemies && !joining && campaign_would_stand_siege(rules, state, enemies, to);
    EACH_ELEMENT (i, leaving ? group : 0)
        state->elements.at[i].status = STATUS_LEFT;
    event.rule = leaving                        ? RULE_LEAVE
                 : group && enemies && !invests ? engage(rules, state, group, link, joining, attacking)
                                                : RULE_MOVE;
    event.piece = piece_in_view(state, group_first(group));
    event.target = event.rule == RULE_MOVE ? 0 : piece_of(state, group_first(enemies));
    if (log && group && (!told || event.rule != RULE_MOVE))
        log->event(log, &event);
    if (invests)
        campaign_begin_siege(rules, state, enemies, RULE_SIEGE, log);
    if (campaign_garrison(rules, state, from))
        campaign_vacate(rules, state, from, log);
    campaign_occupy(rules, state, side, to, dice, log);
}

void campaign_wait(const Settings *rules, State *state, Log *log)
{
    Group waiting = campaign_movers(rules, state);
    log_event(log, RULE_WAIT, state->side, piece_in_view(state, group_first(waiting)), .detail = &waiting);
    EACH_ELEMENT (i, waiting)
        state->elements.at[i].ready = false;
}
