/* Battles, which are always in the English hex, and the retreats that follow them. */
#include "rules/agincourt/agincourt.h"

void agincourt_attack(State *state, int attacker, int across, Log *log)
{
    state->attacker = (int8_t)attacker;
    state->across = (int8_t)across;
    log_event(log, RULE_ATTACK, attacker, .place = spot_of(state->english.hex));
}

/* Retreat */

Hex agincourt_take_aim(Trail *trail)
{
    if (trail->count == 0)
        return NO_CELL;
    Hex aim = trail->at[0];
    items_remove(ITEMS(*trail), trail->at);
    return aim;
}

Hex agincourt_retreat_step(const Settings *rules, const State *state, int side, Hex field, Hex from, Hex aim)
{
    const HexExits *exits = &rules->exits[from];
    Best best = NO_BEST;
    for (int i = 0; i < exits->count; i++) {
        Hex hex = exits->at[i];
        if (distance(rules, field, hex) <= distance(rules, field, from))
            continue;
        int off_route = aim == NO_CELL ? 0 : distance(rules, aim, hex);
        if (side == ENGLISH && !force_at(state, hex))
            best_offer(&best, hex, off_route, river_between(rules, from, hex) != NO_RIVER,
                       distance(rules, rules->english, hex));
        else if (side == FRENCH && hex != state->english.hex && french_may_enter(rules, hex))
            best_offer(&best, hex, off_route, distance(rules, rules->goal, hex), 0);
    }
    return best_hex(best);
}

static bool survives_step(const Settings *rules, Hex from, Hex to, Dice *dice, Log *log)
{
    if (to == NO_CELL) {
        log_event(log, RULE_TRAPPED, ENGLISH, ENGLISH_PIECE, .place = spot_of(from));
        return false;
    }
    if (river_between(rules, from, to) == NO_RIVER)
        return true;
    log_cue(log, RULE_CUE, ENGLISH, ENGLISH_PIECE, .place = spot_of(to));
    bool across = dice_at_least(dice, ENGLISH, "retreat", &rules->retreat_die, rules->retreat_need);
    log_event(log, RULE_FORD, ENGLISH, ENGLISH_PIECE, .from = spot_of(from), .place = spot_of(to),
              .need = rules->retreat_need, .success = across);
    return across;
}

static void english_retreat(const Settings *rules, State *state, int hexes, Dice *dice, Log *log)
{
    Army *army = &state->english;
    Hex field = army->hex;
    for (int step = 0; step < hexes && state->ending == ENDING_NONE; step++) {
        Hex from = army->hex,
            to = agincourt_retreat_step(rules, state, ENGLISH, field, from, agincourt_take_aim(&army->trail));
        if (!survives_step(rules, from, to, dice, log)) {
            agincourt_end(state, ENDING_DESTROYED, log);
            return;
        }
        army->hex = to;
        log_event(log, RULE_RETREAT, ENGLISH, ENGLISH_PIECE, .from = spot_of(from), .place = spot_of(to));
        if (to == rules->goal)
            agincourt_end(state, ENDING_ARRIVED, log);
    }
}

bool agincourt_lose_divisions(State *state, Force *force, int divisions)
{
    add_to_total(&state->french_lost, divisions);
    force->divisions -= divisions;
    if (force->divisions > 0)
        return true;
    items_remove(ITEMS(state->french), force);
    return false;
}

static void french_retreat(const Settings *rules, State *state, Force *force, int hexes, Log *log)
{
    Hex field = force->hex;
    for (int step = 0; step < hexes; step++) {
        Hex to = agincourt_retreat_step(rules, state, FRENCH, field, force->hex, agincourt_take_aim(&force->trail));
        if (to == NO_CELL) {
            log_event(log, RULE_TRAPPED, FRENCH, piece_of(force), .place = spot_of(force->hex),
                      .amount = force->divisions);
            agincourt_lose_divisions(state, force, force->divisions);
            return;
        }
        force->hex = to;
    }
    if (hexes > 0)
        log_event(log, RULE_RETREAT, FRENCH, piece_of(force), .from = spot_of(field), .place = spot_of(force->hex));
    agincourt_join(state, force, log);
}

/* Battle */

static int quick_result(const Settings *rules, const State *state, const Force *force, Dice *dice, Log *log)
{
    log_cue(log, RULE_CUE, NO_SIDE, .place = spot_of(force->hex));
    int english = dice_sum(dice, ENGLISH, "english", &rules->english_dice);
    int french = dice_sum(dice, FRENCH, "french", &rules->french_dice);
    Modifiers modifiers = {0};
    int score = english - french;
    score += modifier(&modifiers, "for numbers", -rules->division_bonus * force->divisions);
    score += modifier(&modifiers, "for hunger", -rules->week_penalty * (week_of(rules, state) - 1));
    int result = clamp(score, -best_result(rules), best_result(rules));
    log_event(log, RULE_BATTLE, ENGLISH, ENGLISH_PIECE, piece_of(force), .place = spot_of(force->hex), .amount = result,
              .success = result > 0, .modifiers = &modifiers, .detail = &score);
    return result;
}

/* Losses come first, then the English retreat, then the French. */
static void suffer(const Settings *rules, State *state, Force *force, int result, Dice *dice, Log *log)
{
    int column = result + best_result(rules);
    int lost = lesser(rules->french_losses.at[column], force->divisions);
    if (lost > 0)
        log_event(log, RULE_LOSSES, FRENCH, piece_of(force), .place = spot_of(force->hex), .amount = lost);
    bool french_remain = agincourt_lose_divisions(state, force, lost);
    if (rules->english_retreat.at[column] == RETREAT_DESTROYED)
        agincourt_end(state, ENDING_DESTROYED, log);
    else
        english_retreat(rules, state, rules->english_retreat.at[column], dice, log);
    if (french_remain && state->ending == ENDING_NONE)
        french_retreat(rules, state, force, rules->french_retreat.at[column], log);
}

void agincourt_fight(const Settings *rules, State *state, Order order, Dice *dice, Log *log)
{
    Force *force = force_at(state, state->english.hex);
    int result = order.arguments[0];
    if (order.verb == QUICK)
        result = quick_result(rules, state, force, dice, log);
    else
        log_event(log, RULE_BATTLE, ENGLISH, ENGLISH_PIECE, piece_of(force), .place = spot_of(force->hex),
                  .amount = result, .success = result > 0);
    force->acted = true;
    state->attacker = NO_SIDE;
    state->across = NO_RIVER;
    state->victor = (int8_t)(result > 0 ? ENGLISH : result < 0 ? FRENCH : NO_SIDE);
    add_to_total(&state->battles, 1);
    suffer(rules, state, force, result, dice, log);
}
