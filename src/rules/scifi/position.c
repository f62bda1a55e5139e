/* The units: setting them up, removing them, and what must be true of them. */
#include "rules/scifi/scifi.h"

const char *const scifi_standings[] = {"ask", "always", "never", NULL};

static const char *const stages[] = {"opening", "choosing", "over", "declared", "acting", "finished", NULL};

static const Field unit_fields[] = {
    UNIT_FIELDS(Unit),
    {FIELD(Unit, square), SQUARE_CELL, .word = "reserve", .help = "Where it is."},
    {FIELD(Unit, strength), NUMBER(0, MOST_STRENGTH), .word = "full", .fallback = "full",
     .help = "The models or hits that it has left."},
    {FLAG(Unit, pinned, "no"), .help = "Whether it has taken cover."},
    {FLAG(Unit, overwatch, "no"), .label = "in overwatch", .help = "Whether it is in overwatch."},
    {FLAG(Unit, activated, "no"), .help = "Whether it has been activated this turn."},
    {0},
};

static const Field reserve_fields[] = {RESERVE_FIELDS, {0}};

static const Field activation_fields[] = {
    {FIELD(Activation, unit), UNIT_REFERENCE, OR_NONE, .help = "The unit that is being activated."},
    {COUNT(Activation, moves, MOST_ACTIVATION_DICE), .label = "move dice left", .help = "Its unspent move dice."},
    {COUNT(Activation, actions, MOST_ACTIVATION_DICE), .label = "action dice left", .help = "Its unspent action dice."},
    {COUNT(Activation, either, MOST_ACTIVATION_DICE), .label = "dice left for either",
     .help = "Its unspent dice that may be either."},
    {COUNT(Activation, moves_made, MOST_ACTIVATION_DICE), .help = "The moves that it has made."},
    {FLAG(Activation, halted, "no"), .label = "halted by terrain", .help = "Whether terrain has ended its movement."},
    {FLAG(Activation, attacked, "no"), .label = "attack made", .help = "Whether it has attacked."},
    {FLAG(Activation, exposed, "no"), .label = "open to overwatch fire",
     .help = "Whether the enemy may fire on it from overwatch just now."},
    {FIELD(Activation, heading), SQUARE_CELL, OR_NONE, .label = "destination",
     .help = "Where a journey of several moves will end."},
    {0},
};

static const Field attack_fields[] = {
    {FIELD(Attack, attacker), UNIT_REFERENCE, OR_NONE, .help = "Who attacks."},
    {FIELD(Attack, target), UNIT_REFERENCE, OR_NONE, .help = "Who is attacked."},
    {FIELD(Attack, weapon), REFERENCE_TO(weapons, "a weapon"), OR_NONE, .help = "With what."},
    {COUNT(Attack, advantage, MOST_ADVANTAGE), .label = "dice for advantage", .help = "The extra dice."},
    {0},
};

static const Field command_fields[] = {
    {FIELD(Command, fire), CHOICE(scifi_standings), .fallback = "ask", .label = "fires from overwatch",
     .help = "Whether to fire from overwatch."},
    {FIELD(Command, cover), CHOICE(scifi_standings), .fallback = "ask", .label = "takes cover",
     .help = "Whether to take cover."},
    {RUNNING_TOTAL(Command, losses), .help = "The hits that it has taken."},
    {0},
};

static const Field statistics_fields[] = {
    {RUNNING_TOTAL(Statistics, attacks), .help = "Attacks of every kind."},
    {RUNNING_TOTAL(Statistics, hits), .help = "The hits that they did."},
    {RUNNING_TOTAL(Statistics, assaults), .help = "Assaults."},
    {RUNNING_TOTAL(Statistics, interrupts), .label = "attacks from overwatch", .help = "Attacks from overwatch."},
    {RUNNING_TOTAL(Statistics, pins), .label = "times pinned", .help = "Times that a unit took cover."},
    {RUNNING_TOTAL(Statistics, attacks_on_terrain), .label = "attacks into cover",
     .help = "Attacks on a square that has cover."},
    {RUNNING_TOTAL(Statistics, hits_on_terrain), .label = "hits into cover", .help = "The hits that they did."},
    {0},
};

#define BY_SIDE(member) \
    LIST_OF(State, member, ITEM(int16_t), NUMBER(0, MOST_TOTAL)), .least = SIDES, .noun = "numbers", \
                                                                  .called = armies_called, .fallback = "[0, 0]"

const Field scifi_state_fields[] = {
    {FIELD(Progress, turn), NUMBER(1, MOST_TURNS), .help = "The turn."},
    {FIELD(Progress, side), ARMY_REFERENCE, .label = "side to move", .help = "Whose turn it is."},
    {FIELD(State, stage), CHOICE(stages), .help = "Where that side's turn has got to."},
    SQUARES_STATE_FIELDS(unit_fields, reserve_fields),
    {FIELD(State, activation), RECORD(activation_fields), .help = "The activation in progress."},
    {FIELD(State, attack), RECORD(attack_fields), .help = "An attack that waits for its target's choice of cover."},
    {LIST_OF(State, sides, ITEM(Command), RECORD(command_fields)), .least = SIDES, .noun = "sides",
     .called = armies_called, .help = "Each side's standing orders and losses."},
    {BY_SIDE(units_lost), .help = "The units that each side has had destroyed."},
    {BY_SIDE(reinforcements), .label = "strength of reinforcements",
     .help = "The strength of the units that house-rule cards have given each side."},
    {FIELD(State, tallies), RECORD(statistics_fields), .label = "running totals",
     .help = "Counts for the lab. They change no rule."},
    {0},
};

static void equip(const Settings *rules, int id, const Muster *muster, Unit *unit)
{
    *unit = (Unit){.troop = {id, muster->type, muster->square}, rules->types.at[muster->type].strength};
}

static void wear(const Settings *rules, Unit *unit, int worn)
{
    (void)rules;
    unit->strength = (int8_t)armies_left_of(unit->strength, worn);
}

/* By its strength and armour, and its weapons with the dice that it has to use them. */
static TypeRating rate(const Settings *rules, int index)
{
    const UnitType *type = &rules->types.at[index];
    const int dice[] = {rules->low_dice, rules->medium_dice, rules->high_dice};
    int activation = type->leader || type->hero ? rules->leader_dice : dice[type->quality], fire = 2 * CLASSES;
    for (Class target = 0; target < CLASSES; target++)
        fire += type->firepower[target][lesser(2, type->reach)];
    return (TypeRating){type->strength * class_armour(rules, type->class) * fire * activation,
                        type->speed * activation};
}

/* A unit of an endless army is fielded anew each time that it comes back. */
static int strength(const Settings *rules, const Unit *unit)
{
    (void)rules;
    return on_table(unit) ? unit->strength : NOT_IN_PLAY;
}

const BattleKit scifi_battle_kit = {
    .types = {LAYOUT_OF(Settings, types)},
    .grounds = {LAYOUT_OF(Settings, terrain)},
    .units = {LAYOUT_OF(State, units)},
    .secrets = offsetof(State, secrets),
    .fog = &scifi_fog_kit,
    .fog_verb = CONCEDE + 1,
    .general = &scifi_general_kit,
    .records = {unit_fields, reserve_fields},
    .equip = equip,
    .wear = wear,
    .rate = rate,
    .strength = strength,
    .dress = scifi_dress,
    .ending = scifi_ending_text,
    .acted = offsetof(Unit, activated),
};

void scifi_set_up(const Settings *rules, State *state)
{
    *state = (State){.now.turn = 1, .activation = NO_ACTIVATION, .attack = NO_ATTACK, .sides.count = SIDES};
    state->units_lost.count = state->reinforcements.count = SIDES;
    squares_set_up(rules, state);
}

static bool check_units(const Settings *rules, const State *state, Error *error)
{
    EACH (const Unit, unit, state->units)
        if (unit->strength < 1 || unit->strength > type_of(rules, unit)->strength)
            return fail(error, "%s needs a strength from 1 to %d.", tag_of(rules, unit->id),
                        type_of(rules, unit)->strength);
    return squares_check(rules, state, error);
}

static bool activation_is_sound(const State *state)
{
    if (state->stage < STAGE_DECLARED)
        return state->activation.unit == NO_UNIT;
    const Unit *unit = unit_of(state, state->activation.unit);
    return unit && fights_for(unit, state->now.side) && unit->activated;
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
    if (!check_units(rules, state, error))
        return false;
    if (!activation_is_sound(state))
        return fail(error, "The active unit must be an activated one of the side whose turn it is, and on the table.");
    return check_attack(rules, state, error);
}

/* An activation or an attack that the edit has made impossible is dropped. */
void scifi_edit(const Settings *rules, State *state)
{
    for (int i = state->units.count - 1; i >= 0; i--) {
        Unit *unit = &state->units.at[i];
        int full = type_of(rules, unit)->strength;
        unit->strength = (int8_t)(unit->strength == FULL_STRENGTH ? full : lesser(unit->strength, full));
        if (unit->strength == 0)
            items_remove(ITEMS(state->units), unit);
    }
    squares_edit(rules, state);
    if (!activation_is_sound(state)) {
        state->activation = NO_ACTIVATION;
        state->stage = (int8_t)(state->stage < STAGE_DECLARED ? state->stage : STAGE_CHOOSING);
    }
    if (check_units(rules, state, NULL) && !check_attack(rules, state, NULL))
        state->attack = NO_ATTACK;
}
