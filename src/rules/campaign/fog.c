/* Fog on the map. Both sides see every counter, but not what one stands for until it has been scouted. Some are
 * patrols, which have no troops. When one rides out from a counter that the enemy does not know, the two may secretly
 * change places. So the enemy always knows which forces a set of counters has between them, its *muddle*, and never
 * which is which. All that is hidden is in an element's Contents, and in the condition of its regiments. */
#include "rules/campaign/campaign.h"

Group campaign_muddle(const Settings *rules, const State *state, int element)
{
    Group group = group_of(element);
    EACH_ELEMENT (i, is_veiled(state, element) ? group_on_map(rules, state, side_of(rules, element)) : 0)
        group |= state->elements.at[i].muddle == state->elements.at[element].muddle ? group_of(i) : 0;
    return group;
}

static void exchange(State *state, int first, int second)
{
    Element *a = &state->elements.at[first], *b = &state->elements.at[second];
    int forces[] = {force_index(state, first), force_index(state, second)};
    Contents was = a->contents;
    a->contents = b->contents;
    b->contents = was;
    a->force = (int8_t)(forces[1] == first ? NONE : forces[1]);
    b->force = (int8_t)(forces[0] == second ? NONE : forces[0]);
    EACH (Regiment, regiment, state->regiments)
        if (regiment->element == first || regiment->element == second)
            regiment->element = (int8_t)(first + second - regiment->element);
}

/* Each muddle is put in one order, whatever the truth is, and its troops are as they were last seen. */
void campaign_forget(const Settings *rules, State *state, int side)
{
    Group veiled = 0;
    EACH_ELEMENT (i, rules->map_fog ? group_on_map(rules, state, side) : 0) {
        Element *element = &state->elements.at[i];
        if (!is_veiled(state, i))
            continue;
        veiled |= group_of(i);
        EACH_ELEMENT (other, campaign_muddle(rules, state, i) & ~veiled)
            if (force_index(state, other) < force_index(state, i))
                exchange(state, i, other);
        element->unknown = true;
        element->hunger = 0;
        element->units_lost = element->reported_lost;
    }
    EACH (Regiment, regiment, state->regiments)
        if (veiled >> regiment->element & 1)
            regiment->condition = regiment->reported;
    if (rules->map_fog)
        state->longest_lull = 0;
}

/* A position that has been forgotten is played on by guessing, with every order as likely as any other. */
static void guess(const Settings *rules, State *state, int element, Dice *dice)
{
    if (!state->elements.at[element].unknown)
        return;
    int members[MOST_ELEMENTS], count = 0;
    EACH_ELEMENT (i, campaign_muddle(rules, state, element)) {
        members[count++] = i;
        state->elements.at[i].unknown = false;
        int other = dice ? members[dice_pick(dice, side_of(rules, i), "guess", count)] : i;
        if (other != i)
            exchange(state, i, other);
    }
}

Group campaign_sight(const Settings *rules, State *state, Group group, Dice *dice, Log *log)
{
    EACH_ELEMENT (i, rules->map_fog ? group : 0) {
        Element *element = &state->elements.at[i];
        if (!is_veiled(state, i))
            continue;
        guess(rules, state, i, dice);
        element->muddle = 0;
        element->scouted = state->turn;
        bool patrol = is_patrol(rules, state, i);
        log_event(log, patrol ? RULE_PATROL : RULE_SIGHTING, side_of(rules, i), piece_of(state, i),
                  .place = spot_of(element->square), .detail = &(Group){group_of(i)});
        if (!patrol)
            continue;
        element->status = STATUS_UNFORMED;
        element->ready = false;
        element->route.count = 0;
        group &= ~group_of(i);
    }
    return group;
}

static bool is_watched(const Settings *rules, const State *state, int element)
{
    EACH_ELEMENT (i, group_on_map(rules, state, other_side(side_of(rules, element))))
        if (moves_between(rules, state->elements.at[i].square, state->elements.at[element].square) <=
            rules->scouting.range)
            return true;
    return false;
}

static int fresh_muddle(const State *state)
{
    Group used = 0;
    EACH (const Element, element, state->elements)
        used |= group_of(element->muddle);
    return group_first(~used & ~1U);
}

static void fade(const Settings *rules, State *state, int index, Log *log)
{
    Element *element = &state->elements.at[index];
    if (is_watched(rules, state, index))
        element->scouted = state->turn;
    if (state->turn - element->scouted < rules->scouting.fades)
        return;
    log_event(log, RULE_FADE, state->side, piece_of(state, index), .place = spot_of(element->square),
              .detail = &(Group){group_of(index)});
    element->muddle = (int8_t)fresh_muddle(state);
    element->reported_lost = element->units_lost;
    EACH (Regiment, regiment, state->regiments)
        if (regiment->element == index)
            regiment->reported = regiment->condition;
}

/* The unknown counter that the enemy has most cause to fear, by what it knows, and the oldest of those; or NONE. */
static int host_for_patrol(const Settings *rules, const State *state)
{
    int host = NONE, most = 0;
    EACH_ELEMENT (i, group_on_map(rules, state, state->side)) {
        if (!is_veiled(state, i))
            continue;
        Group muddle = campaign_muddle(rules, state, i);
        int units = rules->rosters ? 0 : group_size(group_real(rules, state, muddle));
        EACH (const Regiment, regiment, state->regiments)
            units += muddle >> regiment->element & 1 && regiment->reported != CONDITION_LOST;
        if (100 * units / group_size(muddle) > most) {
            most = 100 * units / group_size(muddle);
            host = i;
        }
    }
    return host;
}

static void ride_out(const Settings *rules, State *state, int patrol, Dice *dice, Log *log)
{
    static const Name counters[] = {{"The old counter", "the-old-counter"}, {"The new counter", "the-new-counter"}};
    int host = host_for_patrol(rules, state);
    if (host == NONE)
        return;
    Element *element = &state->elements.at[patrol];
    Contents own = element->contents;
    *element = state->elements.at[host];
    element->contents = own;
    element->route.count = 0;
    Group both = group_of(host) | group_of(patrol);
    log_event(log, RULE_FEINT, state->side, .place = spot_of(element->square), .amount = host,
              .detail = &(Group){group_of(patrol)});
    log_cue(log, RULE_CUE, state->side, .place = spot_of(element->square), .success = true, .detail = &both);
    if (dice_secret_card(dice, state->side, "feint", (int[]){1, 1}, counters, COUNT_OF(counters)))
        exchange(state, host, patrol);
    log_event(log, RULE_SHUFFLE, state->side, .place = spot_of(element->square), .detail = &both);
}

static void scout(const Settings *rules, State *state, int index, Dice *dice, Log *log)
{
    Group group = group_of(index);
    Spot spot = spot_of(state->elements.at[index].square);
    log_cue(log, RULE_CUE, state->side, .place = spot, .success = true, .detail = &group);
    bool seen = dice_at_least(dice, state->side, "scouting", &rules->war_die, rules->scouting.need);
    log_event(log, RULE_SCOUT, state->side, .place = spot, .need = rules->scouting.need, .success = seen,
              .detail = &group);
    if (seen)
        campaign_sight(rules, state, group, dice, log);
}

void campaign_reconnoitre(const Settings *rules, State *state, Dice *dice, Log *log)
{
    if (!rules->map_fog)
        return;
    int side = state->side;
    EACH_ELEMENT (i, group_on_map(rules, state, side)) {
        guess(rules, state, i, dice);
        if (!is_veiled(state, i))
            fade(rules, state, i, log);
    }
    EACH_ELEMENT (i, group_with_status(rules, state, side, STATUS_UNFORMED)) {
        int found = state->elements.at[i].scouted;
        if (is_patrol(rules, state, i) && (found == 0 || state->turn - found >= rules->scouting.fades))
            ride_out(rules, state, i, dice, log);
    }
    EACH_ELEMENT (i, group_on_map(rules, state, other_side(side)))
        if (is_veiled(state, i) && is_watched(rules, state, i))
            scout(rules, state, i, dice, log);
}
