/* Overwatch: one attack saved for the enemy's turn. */
#include "rules/scifi/scifi.h"

void scifi_set_overwatch(State *state, Log *log)
{
    Unit *unit = active_unit(state);
    unit->overwatch = true;
    log_event(log, RULE_OVERWATCH, state->now.side, piece_of(unit), .place = spot_of(unit->square));
    scifi_finish(state);
}

void scifi_watchers(const Settings *rules, const State *state, Watchers *watchers)
{
    const Unit *target = active_unit(state);
    SquareSet blockers;
    bool surveyed = false;
    watchers->count = 0;
    for (int i = 0; i < state->units.count; i++) {
        const Unit *unit = &state->units.at[i];
        if (!unit->overwatch || !fights_for(unit, other_side(state->now.side)) ||
            scifi_best_weapon(rules, unit, unit->square, target, ARMS_ANY) == NO_WEAPON)
            continue;
        if (!surveyed)
            scifi_sight_blockers(rules, state, &blockers);
        surveyed = true;
        if (square_sees(&blockers, unit->square, target->square))
            watchers->at[watchers->count++] = unit;
    }
}

void scifi_interrupt(State *state, Attack attack, Log *log)
{
    Unit *unit = unit_of(state, attack.attacker);
    unit->overwatch = false;
    state->attack = attack;
    add_to_total(&state->tallies.interrupts, 1);
    log_event(log, RULE_INTERRUPT_BEFORE + state->stage - STAGE_DECLARED, side_of(unit), piece_of(unit),
              roster_piece(attack.target), .place = spot_of(unit->square));
}
