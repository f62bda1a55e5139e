/* The English turn: hold, or march one hex. */
#include "rules/agincourt/agincourt.h"

Needs agincourt_needs(const Settings *rules, const State *state, Hex to)
{
    Needs needs = {.supply = rules->supply_on[state->day]};
    if (rules->map.at[to] == HILLS)
        needs.hills = rules->hills_need;
    if (river_between(rules, state->english.hex, to) != NO_RIVER)
        needs.river = count_forces_at(state, to) ? rules->defended_river_need : rules->river_need;
    return needs;
}

/* A march needs every throw that applies; the first failure wastes the day. */
static bool march_succeeds(const Settings *rules, const State *state, Hex to, Dice *dice, Log *log)
{
    Needs needs = agincourt_needs(rules, state, to);
    const struct {
        int rule;
        const char *label;
        const Throw *die;
        int need;
    } throws[] = {
        {RULE_SUPPLY, "supply", &rules->supply_die, needs.supply},
        {RULE_HILLS, "hills", &rules->hills_die, needs.hills},
        {RULE_RIVER, "river", &rules->river_die, needs.river},
    };
    log_cue(log, RULE_CUE, ENGLISH, ENGLISH_PIECE, .place = spot_of(to));
#pragma GCC unroll 3
    for (int i = 0; i < COUNT_OF(throws); i++) {
        if (throws[i].need == 0)
            continue;
        bool passed = dice_at_least(dice, ENGLISH, throws[i].label, throws[i].die, throws[i].need);
        log_event(log, throws[i].rule, ENGLISH, ENGLISH_PIECE, .from = spot_of(state->english.hex),
                  .place = spot_of(to), .need = throws[i].need, .success = passed);
        if (!passed)
            return false;
    }
    return true;
}

static void march(const Settings *rules, State *state, Hex to, Log *log)
{
    Hex from = state->english.hex;
    trail_add(rules, &state->english.trail, from);
    state->english.hex = to;
    log_event(log, RULE_MARCH, ENGLISH, ENGLISH_PIECE, .from = spot_of(from), .place = spot_of(to));
    if (to == rules->goal)
        agincourt_end(state, ENDING_ARRIVED, log);
    else if (count_forces_at(state, to) && !rules->hexes[to].town)
        agincourt_attack(state, ENGLISH, river_between(rules, from, to), log);
}

void agincourt_english_turn(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    log_event(log, RULE_DAY, NO_SIDE, .amount = state->day);
    state->turn = FRENCH;
    state->resting = false;
    Hex to = (Hex)order.arguments[0];
    if (order.verb != MARCH)
        log_event(log, RULE_HOLD, ENGLISH, ENGLISH_PIECE, .place = spot_of(state->english.hex));
    else if (march_succeeds(rules, state, to, dice, log))
        march(rules, state, to, log);
}

/* The direct road, whatever lies on it. */
Order agincourt_drill(const Settings *rules, const State *state, Random *random, Text *reason)
{
    (void)random;
    if (reason) {
        int left = distance(rules, rules->goal, state->english.hex);
        text_format(reason, "the direct road to %s, %d hex%s away", name_of(rules, rules->goal), left,
                    hex_plural(left));
    }
    return (Order){MARCH, {rules->hexes[state->english.hex].direct_road}};
}
