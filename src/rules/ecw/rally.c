/* Morale, the Rally Zone and challenges. */
#include "rules/ecw/ecw.h"

const Unit *ecw_general(const Settings *rules, const State *state, int side, Offset from)
{
    const Unit *nearest = NULL;
    int least = INT32_MAX;
    EACH_UNIT (unit, state) {
        if (side_of(unit) != side || arm_of(rules, unit) != GENERAL)
            continue;
        int squared = offset_squared(offset_between(from, point_offset(unit->at)));
        if (squared < least) {
            least = squared;
            nearest = unit;
        }
    }
    return nearest;
}

/* Only whole inches count. */
int ecw_morale(const Settings *rules, const State *state, const Unit *unit, Modifiers *modifiers)
{
    int away = gap_between(rules, unit, ecw_general(rules, state, side_of(unit), point_offset(unit->at))) / INCH;
    return rules->morale + modifier(modifiers, "distance from the general", -rules->morale_per_inch * away);
}

bool ecw_test_morale(const Settings *rules, const State *state, const Unit *unit, int rule, Dice *dice, Log *log)
{
    Modifiers modifiers = {0};
    int morale = ecw_morale(rules, state, unit, &modifiers);
    log_cue(log, RULE_CUE, side_of(unit), piece_of(unit), .amount = rule);
    bool passed = dice_at_most(dice, side_of(unit), "morale", &rules->chance_dice, morale);
    log_event(log, rule, rule == RULE_CHALLENGE ? state->turn : side_of(unit), piece_of(unit),
              .place = spot_of(unit->at), .need = morale, .success = passed, .modifiers = &modifiers);
    return passed;
}

static Unit *next_to_rally(const State *state)
{
    EACH_UNIT (unit, state)
        if (unit->called && unit->zone > 0)
            return unit;
    return NULL;
}

void ecw_start_rally(const Settings *rules, State *state, Log *log)
{
    int waiting = 0;
    EACH_UNIT (unit, state) {
        unit->called = unit->zone > 0;
        waiting += unit->zone;
    }
    state->drawn = (int8_t)rally_card(rules);
    state->phase = PHASE_RALLY;
    log_event(log, RULE_RALLY, NO_SIDE, .amount = waiting);
    if (waiting == 0)
        ecw_offer_challenge(rules, state, 0);
}

/* By the general who is farthest to the rear, unless he is threatened. False if the table has no room. */
static bool reform(const Settings *rules, State *state, Unit *unit, Dice *dice, Log *log)
{
    int side = side_of(unit);
    const Unit *general = ecw_general(
        rules, state, side,
        ecw_on_edge(rules, army_of(rules, side)->base, (Offset){rules->table.width / 2, rules->table.depth / 2}));
    bool threatened = false;
    EACH_UNIT (other, state)
        threatened = threatened || (is_enemy(rules, other, unit) &&
                                    ecw_within(rules, other, general, rules->reform_distance, "threat", dice, log));
    unit->formation = LINE;
    unit->facing = (int16_t)forward_of(rules, side);
    unit->loaded = false;
    Box box = box_of(rules, unit), his = box_of(rules, general);
    box.centre = threatened ? ecw_on_edge(rules, army_of(rules, side)->base, his.centre)
                            : offset_step(his.centre, box.facing + 180, (box.depth + his.depth + INCH) / 2);
    bool found = tabletop_find_room(rules, state, unit, ecw_has_room, &box, TABLE_MOST);
    log_event(log, RULE_REFORM, side, piece_of(unit), piece_of(general),
              .place = found ? spot_of(point_near(box.centre)) : 0, .success = !threatened);
    if (found)
        ecw_place(rules, state, unit, box, log);
    return found;
}

static void rally(const Settings *rules, State *state, Unit *unit, Dice *dice, Log *log)
{
    Throw each = throw_of(&rules->chance_dice, unit->zone);
    log_cue(log, RULE_CUE, side_of(unit), piece_of(unit));
    int back = dice_lows(dice, side_of(unit), "rally", &each, rules->rally_chance);
    log_event(log, RULE_STANDS_RALLY, side_of(unit), piece_of(unit), .amount = back, .need = rules->rally_chance,
              .success = back > 0);
    add_to_total(&state->rally_throws, unit->zone);
    add_to_total(&state->rally_waits, unit->waited);
    unit->waited = 0;
    unit->called = false;
    unit->zone = (int8_t)back;
    if (back > 0 && (unit->stands > 0 || reform(rules, state, unit, dice, log))) {
        unit->stands += back;
        unit->zone = 0;
    }
}

void ecw_rally_next(const Settings *rules, State *state, Dice *dice, Log *log)
{
    Unit *unit = next_to_rally(state);
    if (unit) /* an edit may have left none */
        rally(rules, state, unit, dice, log);
    if (!next_to_rally(state))
        ecw_offer_challenge(rules, state, 0);
}

void ecw_offer_challenge(const Settings *rules, State *state, int side)
{
    for (; rules->challenges && side < SIDES; side++) {
        EACH_UNIT (unit, state) {
            if (side_of(unit) != side && is_fighting(rules, unit) && !is_blind(rules, unit)) {
                state->phase = PHASE_CHALLENGE;
                state->turn = (int8_t)side;
                return;
            }
        }
    }
    state->phase = PHASE_CARD;
}

void ecw_challenge(const Settings *rules, State *state, Unit *target, Dice *dice, Log *log)
{
    if (!ecw_test_morale(rules, state, target, RULE_CHALLENGE, dice, log)) {
        ecw_remove(target);
        add_to_total(&state->bolted, 1);
    }
    ecw_offer_challenge(rules, state, state->turn + 1);
}
