/* Grades, the deck, reserves, and how many functions a unit gets. */
#include "rules/ecw/ecw.h"

enum { ENTRY_SHUFFLE = 12 * INCH }; /* how far a reserve may shift to find room */

static int deck_size(const Settings *rules)
{
    return rally_card(rules) + (rules->rally == RALLY_ON_CARDS ? rules->rally_cards : 0);
}

int ecw_cards_drawn(const Settings *rules, const State *state)
{
    return state->deck * deck_size(rules) - state->cards.count;
}

void ecw_fill_deck(const Settings *rules, State *state)
{
    int count = deck_size(rules);
    for (state->cards.count = 0; state->cards.count < count; state->cards.count++)
        state->cards.at[state->cards.count] = (int8_t)lesser(state->cards.count, rally_card(rules));
}

bool ecw_card_calls(const Settings *rules, int card, Grade grade)
{
    const Card *face = &rules->cards.at[card % rules->cards.count];
    for (int i = 0; i < face->grades.count; i++)
        if (face->grades.at[i] == (int)grade)
            return true;
    return false;
}

void ecw_dice_for_grade(const Settings *rules, Unit *unit, Dice *dice, Log *log)
{
    log_cue(log, RULE_CUE, side_of(unit), piece_of(unit));
    int total = dice_sum(dice, side_of(unit), "grade", &rules->grade_die);
    unit->grade = rules->grade_table.at[clamp(total, 1, rules->grade_table.count) - 1];
    log_event(log, RULE_GRADE, side_of(unit), piece_of(unit));
}

static int draw(const Settings *rules, State *state, Dice *dice)
{
    int left[MOST_KINDS_OF_CARD] = {0};
    for (int i = 0; i < state->cards.count; i++)
        left[state->cards.at[i]]++;
    int card = dice_card(dice, NO_SIDE, "card", left, rules->card_names.at, rules->card_names.count);
    items_remove(ITEMS(state->cards), memchr(state->cards.at, card, (size_t)state->cards.count));
    return card;
}

bool ecw_find_entry(const Settings *rules, const State *state, int id, Muster *muster, Spot *spot)
{
    Compass edge = muster->arrival.edge == UNSAID ? army_of(rules, roster_side(id))->base : muster->arrival.edge;
    Unit unit;
    muster->facing = (int16_t)bearing_wrap(90 * (int)edge + 180);
    ecw_battle_kit.equip(rules, id, muster, &unit);
    Box box = box_of(rules, &unit);
    box.centre = ecw_on_edge(rules, edge, box.centre);
    bool found = tabletop_find_room(rules, state, &unit, ecw_has_room, &box, ENTRY_SHUFFLE);
    muster->at = point_near(box.centre);
    *spot = spot_of(muster->at);
    return found;
}

static void call_reserves(const Settings *rules, State *state, Dice *dice, Log *log)
{
    Unit *unit = state->units.at + state->units.count;
    reserves_call(rules, state, &state->reserves, state->turn, state->deck, ecw_find_entry, dice, log);
    for (; unit < state->units.at + state->units.count; unit++) {
        ecw_place(rules, state, unit, box_of(rules, unit), log);
        if (unit->grade == GRADE_DICED)
            ecw_dice_for_grade(rules, unit, dice, log);
    }
}

/* The general moves on any card of his side, so somebody is always called, if only to rest. */
static void call_units(const Settings *rules, State *state, Dice *dice, Log *log)
{
    state->phase = PHASE_ORDERS;
    state->turn = (int8_t)(state->drawn / rules->cards.count);
    log_event(log, RULE_CARD, state->turn);
    call_reserves(rules, state, dice, log);
    EACH_UNIT (unit, state) {
        unit->called = side_of(unit) == state->turn && unit->stands > 0 &&
                       (arm_of(rules, unit) == GENERAL || ecw_card_calls(rules, state->drawn, unit->grade));
        add_to_total(&unit->waited, unit->zone);
    }
    EACH_UNIT (unit, state) {
        if (unit->called && SET_REMOVE(state->resting, unit->id)) {
            log_event(log, RULE_PASS, state->turn, piece_of(unit));
            ecw_end_activation(state, unit);
        }
    }
}

static void end_deck(const Settings *rules, State *state, Log *log)
{
    if (rules->rally == RALLY_AT_END_OF_DECK && state->drawn != rally_card(rules)) {
        ecw_start_rally(rules, state, log);
    } else if (state->deck >= rules->decks) {
        ecw_end(state, ENDING_OBJECTIVE, state->holder, log);
    } else {
        state->deck++;
        ecw_fill_deck(rules, state);
        log_event(log, RULE_SHUFFLE, NO_SIDE, .amount = state->deck);
    }
}

void ecw_next_card(const Settings *rules, State *state, Dice *dice, Log *log)
{
    EACH_UNIT (unit, state) {
        if (unit->grade == GRADE_DICED) {
            ecw_dice_for_grade(rules, unit, dice, log);
            return;
        }
    }
    if (state->cards.count == 0) {
        end_deck(rules, state, log);
        return;
    }
    log_cue(log, RULE_CUE, NO_SIDE);
    state->drawn = (int8_t)draw(rules, state, dice);
    if (state->drawn == rally_card(rules))
        ecw_start_rally(rules, state, log);
    else
        call_units(rules, state, dice, log);
}

void ecw_end_activation(State *state, Unit *unit)
{
    unit->called = false;
    state->active = NO_UNIT;
    state->moved = false;
    state->phase = PHASE_CARD;
    EACH_UNIT (other, state)
        if (other->called && other->stands > 0 && side_of(other) == state->turn)
            state->phase = PHASE_ORDERS;
}

void ecw_end_function(const Settings *rules, State *state, Unit *unit, bool moved, Dice *dice, Log *log)
{
    bool again = state->active == NO_UNIT && arm_of(rules, unit) != GENERAL && rules->second_function > 0 &&
                 (rules->second_for_all || ecw_weapon(rules, unit));
    if (again) {
        log_cue(log, RULE_CUE, side_of(unit), piece_of(unit));
        again = dice_at_most(dice, side_of(unit), "second function", &rules->chance_dice, rules->second_function);
        log_event(log, RULE_SECOND, side_of(unit), piece_of(unit), .need = rules->second_function, .success = again);
    }
    if (!again) {
        ecw_end_activation(state, unit);
        return;
    }
    state->active = unit->id;
    state->moved = moved;
}
