/* Activation: the dice that a unit throws, and what it may spend them on. */
#include "rules/scifi/scifi.h"

bool scifi_is_led(const Settings *rules, const State *state, const Unit *unit, Square square)
{
    for (int i = 0; i < state->units.count; i++) {
        const Unit *other = &state->units.at[i];
        if (type_of(rules, other)->leader && other != unit && fights_for(other, side_of(unit)) &&
            square_distance(other->square, square) <= 1)
            return true;
    }
    return false;
}

/* A leader or a hero never makes a unit worse, whatever the settings. */
int scifi_activation_dice(const Settings *rules, const State *state, const Unit *unit, Modifiers *modifiers)
{
    const UnitType *type = type_of(rules, unit);
    const int by_quality[] = {rules->low_dice, rules->medium_dice, rules->high_dice};
    int dice = by_quality[type->quality];
    if (type->leader || type->hero)
        dice += modifier(modifiers, type->leader ? "leader" : "hero", greater(rules->leader_dice - dice, 0));
    if (type->quality == QUALITY_LOW && dice < rules->led_dice && scifi_is_led(rules, state, unit, unit->square))
        dice += modifier(modifiers, "next to a leader", rules->led_dice - dice);
    return dice;
}

void scifi_declare_activation(State *state, Unit *unit)
{
    unit->activated = true;
    state->activation = (Activation){.unit = unit->id, .exposed = true, .heading = NO_CELL};
    state->stage = STAGE_DECLARED;
}

void scifi_throw_activation(const Settings *rules, State *state, Dice *dice, Log *log)
{
    Unit *unit = active_unit(state);
    bool was_watching = unit->overwatch;
    unit->overwatch = false;
    Modifiers modifiers = {0};
    Throw handful = throw_of(&rules->activation_die, scifi_activation_dice(rules, state, unit, &modifiers));
    int piles[MOST_PILES];
    log_cue(log, RULE_CUE, state->now.side, piece_of(unit));
    dice_sort(dice, state->now.side, "activation", &handful, rules->faces.at, rules->faces.count, piles);
    state->activation =
        (Activation){unit->id, piles[BUYS_MOVE], piles[BUYS_ACTION], piles[BUYS_EITHER], .heading = NO_CELL};
    state->stage = STAGE_ACTING;
    log_event(log, was_watching ? RULE_OVERWATCH_LAPSES : RULE_ACTIVATION, state->now.side, piece_of(unit),
              .place = spot_of(unit->square), .amount = handful.count, .modifiers = &modifiers);
    if (log && !scifi_can_act(rules, state))
        log_event(log, RULE_IDLE, state->now.side, piece_of(unit), .place = spot_of(unit->square));
}

int scifi_moves_left(const Settings *rules, const State *state)
{
    const Activation *now = &state->activation;
    return clamp(rules->most_moves - now->moves_made, 0, now->moves + now->either);
}

bool scifi_has_action(const State *state)
{
    const Activation *now = &state->activation;
    return !now->attacked && now->actions + now->either > 0;
}

bool scifi_can_unpin(const Settings *rules, const State *state)
{
    return active_unit(state)->pinned &&
           (rules->unpin == UNPIN_ODD ? scifi_moves_left(rules, state) > 0 : scifi_has_action(state));
}

bool scifi_can_act(const Settings *rules, const State *state)
{
    return scifi_has_action(state) || scifi_can_unpin(rules, state) || scifi_can_move(rules, state);
}

/* A die that may be either is kept for a later move, where there can be one and the attack does not need it. */
static int either_for_attack(const Settings *rules, int actions, int either)
{
    return rules->attack_ends_activation ? either : lesser(either, actions == 0);
}

int scifi_advantage(const Settings *rules, const State *state, int moves_first)
{
    const Activation *now = &state->activation;
    int either = now->either - greater(moves_first - now->moves, 0);
    int dice = now->actions + either_for_attack(rules, now->actions, either);
    return now->attacked || dice < 1 ? -1 : (dice - 1) * rules->advantage_dice;
}

void scifi_spend_move(State *state)
{
    Activation *now = &state->activation;
    --*(now->moves > 0 ? &now->moves : &now->either);
    now->moves_made++;
    now->exposed = true;
}

void scifi_spend_attack(const Settings *rules, State *state)
{
    Activation *now = &state->activation;
    now->either -= either_for_attack(rules, now->actions, now->either);
    now->actions = 0;
    now->attacked = now->exposed = true;
    if (rules->attack_ends_activation)
        scifi_finish(state);
}

void scifi_unpin(const Settings *rules, State *state, Log *log)
{
    Unit *unit = active_unit(state);
    unit->pinned = false;
    if (rules->unpin == UNPIN_ODD)
        scifi_spend_move(state);
    else
        scifi_finish(state);
    log_event(log, RULE_UNPIN, state->now.side, piece_of(unit), .place = spot_of(unit->square));
}

void scifi_finish(State *state)
{
    state->stage = STAGE_FINISHED;
    state->activation.exposed = true;
    state->activation.heading = NO_CELL;
}
