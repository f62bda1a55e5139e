/* The units: setting them up, removing them, and what must be true of them. */
#include "rules/scifi/scifi.h"

const char *const scifi_standings[] = {"ask", "always", "never", NULL};

static const char *const stages[] = {"opening", "choosing", "over", "declared", "acting", "finished", NULL};

const Name *scifi_tag(const Settings *rules, int id)
{
    return roster_tag(rules->roster, id);
}

const Name *scifi_alias(const Settings *rules, int id)
{
    return roster_alias(rules->roster, id);
}

static const Name *side_name(const Settings *rules, int side)
{
    return side < SIDES ? &rules->armies.at[side].name : NULL;
}

static const Field unit_fields[] = {
    {FIELD(Unit, id), UNIT_REFERENCE, .help = "Its tag, such as T3, which also gives its side."},
    {FIELD(Unit, type), REFERENCE(scifi_type_name, "a type of unit"), .help = "What it is."},
    {FIELD(Unit, square), CELL(scifi_place), .word = "reserve", .help = "Where it is."},
    {FIELD(Unit, strength), NUMBER(0, MOST_STRENGTH), .word = "full", .fallback = "full",
     .help = "The models or hits that it has left."},
    {FLAG(Unit, pinned, "no"), .help = "Whether it has taken cover."},
    {FLAG(Unit, overwatch, "no"), .help = "Whether it is in overwatch."},
    {FLAG(Unit, activated, "no"), .help = "Whether it has been activated this turn."},
    {0},
};

static const Field activation_fields[] = {
    {FIELD(Activation, unit), UNIT_REFERENCE, OR_NONE, .help = "The unit that is being activated."},
    {COUNT(Activation, moves, MOST_ACTIVATION_DICE), .help = "Its unspent move dice."},
    {COUNT(Activation, actions, MOST_ACTIVATION_DICE), .help = "Its unspent action dice."},
    {COUNT(Activation, either, MOST_ACTIVATION_DICE), .help = "Its unspent dice that may be either."},
    {COUNT(Activation, moves_made, MOST_ACTIVATION_DICE), .help = "The moves that it has made."},
    {FLAG(Activation, halted, "no"), .help = "Whether terrain has ended its movement."},
    {FLAG(Activation, attacked, "no"), .help = "Whether it has attacked."},
    {FLAG(Activation, exposed, "no"), .help = "Whether the enemy may fire on it from overwatch just now."},
    {FIELD(Activation, heading), CELL(scifi_place), OR_NONE, .help = "Where a journey of several moves will end."},
    {0},
};

static const Field attack_fields[] = {
    {FIELD(Attack, attacker), UNIT_REFERENCE, OR_NONE, .help = "Who attacks."},
    {FIELD(Attack, target), UNIT_REFERENCE, OR_NONE, .help = "Who is attacked."},
    {FIELD(Attack, weapon), REFERENCE(scifi_weapon_name, "a weapon"), OR_NONE, .help = "With what."},
    {COUNT(Attack, advantage, MOST_ADVANTAGE), .help = "The extra dice."},
    {0},
};

static const Field command_fields[] = {
    {FIELD(Command, fire), CHOICE(scifi_standings), .fallback = "ask", .help = "Whether to fire from overwatch."},
    {FIELD(Command, cover), CHOICE(scifi_standings), .fallback = "ask", .help = "Whether to take cover."},
    {TALLY(Command, losses), .help = "The hits that it has taken."},
    {0},
};

static const Field tally_fields[] = {
    {TALLY(Tallies, attacks), .help = "Attacks of every kind."},
    {TALLY(Tallies, hits), .help = "The hits that they did."},
    {TALLY(Tallies, assaults), .help = "Assaults."},
    {TALLY(Tallies, interrupts), .help = "Attacks from overwatch."},
    {TALLY(Tallies, pins), .help = "Times that a unit took cover."},
    {TALLY(Tallies, attacks_on_terrain), .help = "Attacks on a square that has cover."},
    {TALLY(Tallies, hits_on_terrain), .help = "The hits that they did."},
    {0},
};

const Field scifi_state_fields[] = {
    {FIELD(State, turn), NUMBER(1, MOST_TURNS), .help = "The turn."},
    {FIELD(State, side), REFERENCE(side_name, "an army"), .help = "Whose turn it is."},
    {FIELD(State, stage), CHOICE(stages), .help = "Where that side's turn has got to."},
    {LIST_OF(State, units, ITEM(Unit), RECORD(unit_fields)), .noun = "units",
     .help = "The units of both sides. A new one needs an id, a type and a square."},
    {LIST_OF(State, holders, ITEM(int8_t), REFERENCE(side_name, "an army"), .word = "nobody"), .noun = "objectives",
     .fallback = "[]", .help = "Who holds each objective."},
    {FIELD(State, activation), RECORD(activation_fields), .help = "The activation in progress."},
    {FIELD(State, attack), RECORD(attack_fields), .help = "An attack that waits for its target's choice of cover."},
    {LIST_OF(State, sides, ITEM(Command), RECORD(command_fields)), .least = SIDES, .noun = "sides",
     .help = "Each side's standing orders and losses."},
    {FIELD(State, tallies), RECORD(tally_fields), .help = "Counts for the simulator. They change no rule."},
    {0},
};

void scifi_set_up(const Settings *rules, State *state)
{
    *state = (State){.turn = 1, .activation = NO_ACTIVATION, .attack = NO_ATTACK, .sides.count = SIDES};
    const Army *armies = rules->armies.at;
    objectives_fill(&rules->objectives, &state->holders, armies[0].defends ? 0 : armies[1].defends ? 1 : NO_SIDE);
    for (int side = 0; side < SIDES; side++) {
        for (int i = 0; i < armies[side].units.count; i++) {
            const Muster *muster = &armies[side].units.at[i];
            Unit *unit = &state->units.at[state->units.count++];
            *unit = (Unit){.troop = {roster_id(side, i), muster->type, muster->square},
                           .strength = rules->types.at[muster->type].strength};
            scifi_claim(rules, state, unit, NULL);
        }
    }
}

static bool check_unit(const Settings *rules, const State *state, const Unit *unit, Error *error)
{
    const char *tag = tag_of(rules, unit->id);
    if (unit_of(state, unit->id) != unit)
        return fail(error, "There are two units with the id %s.", tag);
    if (unit->strength < 1 || unit->strength > type_of(rules, unit)->strength)
        return fail(error, "%s needs a strength from 1 to %d.", tag, type_of(rules, unit)->strength);
    if (!on_table(unit))
        return true;
    for (const Unit *other = state->units.at; other < unit; other++)
        if (other->square == unit->square && flies(rules, other) == flies(rules, unit))
            return fail(error, "%s and %s cannot both be at %04d.", tag_of(rules, other->id), tag,
                        cell_number(unit->square));
    return scifi_check_ground(rules, unit->type, &unit->square, tag, error);
}

static bool check_units(const Settings *rules, const State *state, Error *error)
{
    for (int i = 0; i < state->units.count; i++)
        if (!check_unit(rules, state, &state->units.at[i], error))
            return false;
    return true;
}

static bool activation_is_sound(const State *state)
{
    if (state->stage < STAGE_DECLARED)
        return state->activation.unit == NO_UNIT;
    const Unit *unit = unit_of(state, state->activation.unit);
    return unit && fights_for(unit, state->side) && unit->activated;
}

static bool check_attack(const Settings *rules, const State *state, Error *error)
{
    Attack attack = state->attack;
    if (attack.attacker == NO_UNIT && attack.target == NO_UNIT)
        return true;
    int active = state->activation.unit;
    if (attack.attacker == NO_UNIT || attack.target == NO_UNIT || attack.weapon == NO_WEAPON ||
        (attack.attacker != active && attack.target != active))
        return fail(error, "An attack needs an attacker, a target and a weapon, and one of the two must be active.");
    return scifi_check_attack(rules, state, attack, error);
}

bool scifi_invariants(const Settings *rules, const State *state, Error *error)
{
    if (state->turn > rules->turns)
        return fail(error, "It cannot be turn %d of a game that lasts %d.", state->turn, rules->turns);
    if (!check_units(rules, state, error) || !objectives_check_holders(&rules->objectives, &state->holders, error))
        return false;
    if (!activation_is_sound(state))
        return fail(error, "The active unit must be an activated one of the side whose turn it is, and on the table.");
    return check_attack(rules, state, error);
}

/* An activation or an attack that the edit has made impossible is dropped. */
void scifi_edit(const Settings *rules, State *state)
{
    objectives_fill(&rules->objectives, &state->holders, NO_SIDE);
    for (int i = state->units.count - 1; i >= 0; i--) {
        Unit *unit = &state->units.at[i];
        int full = type_of(rules, unit)->strength;
        unit->strength = (int8_t)(unit->strength == FULL_STRENGTH ? full : lesser(unit->strength, full));
        if (unit->strength == 0)
            troops_remove(TROOPS(state->units), &unit->troop);
        else
            scifi_claim(rules, state, unit, NULL);
    }
    if (!activation_is_sound(state)) {
        state->activation = NO_ACTIVATION;
        state->stage = (int8_t)(state->stage < STAGE_DECLARED ? state->stage : STAGE_CHOOSING);
    }
    if (check_units(rules, state, NULL) && !check_attack(rules, state, NULL))
        state->attack = NO_ATTACK;
}
