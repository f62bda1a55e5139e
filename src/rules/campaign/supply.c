/* Supply is traced to a depot, clear of the enemy's counters and places. Without it, an element eats what it carries,
 * and then goes hungry. A garrison lives on its fortress's provisions instead. */
#include "rules/campaign/campaign.h"

static bool is_barred(const Settings *rules, const State *state, int side, Square square)
{
    Group enemies = group_at(rules, state, other_side(side), square);
    int place = rules->squares[square].place;
    return enemies || (place != NONE && campaign_holder(state, place) == other_side(side));
}

/* The map is searched one move at a time, and a river is followed to its end within each. */
int campaign_supply_line(const Settings *rules, const State *state, int side, Square square)
{
    Square found[GRID_CELLS];
    SquareSet seen = {0};
    int count = 1;
    square_set_add(&seen, found[0] = square);
    for (int moves = 0, first = 0; moves <= rules->foraging.range && first < count; moves++) {
        int last = count;
        for (int by_river = 1; by_river >= 0; by_river--) {
            for (int i = first; i < (by_river ? count : last); i++) {
                if (places_have(&army_of(rules, side)->depots, rules->squares[found[i]].place) &&
                    campaign_holder(state, rules->squares[found[i]].place) != other_side(side))
                    return moves;
                EACH_LINK(link, rules, found[i])
                {
                    if ((link->crossing == CROSSING_BOATS) != by_river || is_pass(rules, link->road) ||
                        square_set_has(&seen, link->to) || !link_is_open(rules, link, side) ||
                        is_barred(rules, state, side, link->to))
                        continue;
                    square_set_add(&seen, found[count++] = link->to);
                }
            }
            last = by_river ? count : last;
        }
        first = last;
    }
    return NONE;
}

int campaign_rations(const Settings *rules, const State *state, int element)
{
    Group stack = group_at(rules, state, side_of(rules, element), state->elements.at[element].square);
    return group_baggage(state, stack) ? greater(rules->foraging.with_baggage, rules->foraging.carried)
                                       : rules->foraging.carried;
}

/* A fit regiment is worn or, where all are, one deserts. The last never does. Returns it, or NONE. */
static int victim_in(const State *state, int element)
{
    int victim = NONE;
    for (int i = 0; i < state->regiments.count; i++) {
        const Regiment *one = &state->regiments.at[i], *worst = &state->regiments.at[greater(victim, 0)];
        if (serves_in(one, group_of(element)) &&
            (victim == NONE || ranks_before((int[]){one->condition, one->experience},
                                            (int[]){worst->condition, worst->experience + 1}, 2)))
            victim = i;
    }
    bool last = victim != NONE && state->regiments.at[victim].condition == CONDITION_WORN &&
                campaign_regiment_count(state, group_of(element)) == 1;
    return last ? NONE : victim;
}

static void go_hungry(const Settings *rules, State *state, int index, Dice *dice, Log *log)
{
    Element *element = &state->elements.at[index];
    Group group = group_of(index);
    int victim = victim_in(state, index);
    if (rules->rosters && victim == NONE)
        return;
    log_cue(log, RULE_CUE, state->side, piece_of(state, index), .place = spot_of(element->square), .success = true,
            .detail = &group);
    bool fed =
        dice_privately(dice, state->side, "hunger", &rules->war_die, rules->foraging.need, is_veiled(state, index));
    if (!fed && victim != NONE)
        state->regiments.at[victim].condition++;
    else if (!fed)
        element->units_lost = (int8_t)lesser(element->units_lost + 1, MOST_UNITS);
    log_event(log, RULE_HUNGER, state->side, piece_of(state, index), .place = spot_of(element->square),
              .amount = victim, .need = rules->foraging.need, .success = fed, .detail = &group);
}

void campaign_feed(const Settings *rules, State *state, Dice *dice, Log *log)
{
    EACH_ELEMENT (i, group_real(rules, state, group_on_map(rules, state, state->side))) {
        Element *element = &state->elements.at[i];
        bool supplied = !rules->supply || element->besieged ||
                        campaign_supply_line(rules, state, state->side, element->square) != NONE;
        int rations = supplied ? 0 : campaign_rations(rules, state, i);
        if (supplied != (element->hunger == 0))
            log_event(log, supplied ? RULE_SUPPLIED : RULE_CUT_OFF, state->side, piece_of(state, i),
                      .place = spot_of(element->square), .amount = rations, .detail = &(Group){group_of(i)},
                      .secret = is_veiled(state, i));
        element->hunger = (int8_t)(supplied ? 0 : lesser(element->hunger + 1, MOST_COUNTED));
        if (element->hunger > rations)
            go_hungry(rules, state, i, dice, log);
    }
}
