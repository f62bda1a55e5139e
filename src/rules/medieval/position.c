/* The units: setting them up, removing them, and what must be true of them. */
#include "rules/medieval/medieval.h"

const char *const medieval_fates[] = {
    [FATE_UNHURT] = "unhurt", [FATE_INJURED] = "injured", [FATE_SLAIN] = "slain", NULL};

static const char *const phases[] = {"opening", "compulsory", "orders", "nightfall", NULL};

const Name *medieval_tag(const Settings *rules, int id)
{
    return roster_tag(rules->roster, id);
}

static const Field unit_fields[] = {
    {FIELD(Unit, id), UNIT_REFERENCE, .help = "Its tag, such as E3, which also gives its side."},
    {FIELD(Unit, type), REFERENCE(medieval_type_name, "a troop type"), .help = "What it is."},
    {FIELD(Unit, square), CELL(NULL), .word = "deploy", .help = "Where it is, or deploy if it is to be placed."},
    {FIELD(Unit, figures), NUMBER(0, MOST_FIGURES), .word = "full", .fallback = "full",
     .help = "The figures that it has left. At 0 it counts as lost."},
    {FLAG(Unit, shaken, "no"), .help = "Whether it must rally."},
    {FLAG(Unit, activated, "no"), .help = "Whether it has had its action this turn."},
    {0},
};

static const Field command_fields[] = {
    {FIELD(Command, commander), UNIT_REFERENCE, OR_NONE, .help = "The unit that the commander is with."},
    {FIELD(Command, fate), CHOICE(medieval_fates), .fallback = "unhurt", .help = "What has become of him."},
    {COUNT(Command, units_lost, 2 * MOST_UNITS), .help = "Units destroyed or routed."},
    {0},
};

static const Field tally_fields[] = {
    {TALLY(Tallies, activations), .help = "Orders thrown for."},
    {TALLY(Tallies, failures), .help = "Those that failed."},
    {TALLY(Tallies, volleys), .help = "Times that a unit shot."},
    {TALLY(Tallies, melees), .help = "Melees."},
    {TALLY(Tallies, routs), .help = "Units that ran away."},
    {0},
};

const Field medieval_state_fields[] = {
    {FIELD(State, turn), NUMBER(1, MOST_TURNS), .help = "The turn."},
    {FIELD(State, side), REFERENCE(medieval_side_name, "an army"), .help = "Whose turn it is."},
    {FIELD(State, phase), CHOICE(phases), .help = "Where that side's turn has got to."},
    {LIST_OF(State, units, ITEM(Unit), RECORD(unit_fields)), .noun = "units",
     .help = "The units of both sides. A new one needs an id, a type and a square."},
    {LIST_OF(State, sides, ITEM(Command), RECORD(command_fields)), .least = SIDES, .noun = "sides",
     .help = "Each side's commander and losses."},
    BATTLEFIELD_FIELDS(medieval_ground_name, medieval_side_name, false),
    {COUNT(State, last_fight, MOST_TURNS), .help = "The last turn with a loss in it. Only the rule of thumb cares."},
    {FIELD(State, tallies), RECORD(tally_fields), .help = "Counts for the simulator. They change no rule."},
    {0},
};

/* Well armoured, brave and not given to charging off. */
static int steadiest_unit(const Settings *rules, const State *state, int side)
{
    int best = NO_UNIT, most = 0;
    EACH (const Unit, unit, state->units) {
        const TroopType *type = type_of(rules, unit);
        int steadiness = 2 * MOST_NEED + 2 * type->armour - type->courage - 3 * type->impetuous - type->mounted;
        if (side_of(unit) == side && steadiness > most) {
            most = steadiness;
            best = unit->id;
        }
    }
    return best;
}

static void muster(const Settings *rules, State *state)
{
    state->turn = 1;
    state->side = (int8_t)other_side(state->field.defender);
    state->sides.count = SIDES;
    for (int i = 0; i < state->units.count; i++)
        state->units.at[i].figures = type_of(rules, &state->units.at[i])->figures;
    for (int side = 0; side < SIDES; side++)
        state->sides.at[side].commander = (int8_t)steadiest_unit(rules, state, side);
}

void medieval_set_up(const Settings *rules, State *state)
{
    state->field = rules->field;
    EACH (const Army, army, rules->armies)
        for (int i = 0; i < army->units.count; i++)
            state->units.at[state->units.count++].troop = army->units.at[i].troop;
    muster(rules, state);
    for (int side = 0; side < SIDES; side++)
        for (int i = 0; i < rules->armies.at[side].units.count; i++)
            if (rules->armies.at[side].units.at[i].commander)
                state->sides.at[side].commander = (int8_t)roster_id(side, i);
}

void medieval_stage(const Settings *rules, const Battle *battle, State *state)
{
    Staging staging = staging_of(rules, state);
    battlefield_stage(&staging, battle);
    muster(rules, state);
}

void medieval_clear_losses(State *state)
{
    for (int i = state->units.count - 1; i >= 0; i--) {
        Unit *unit = &state->units.at[i];
        Command *command = &state->sides.at[side_of(unit)];
        if (unit->figures > 0)
            continue;
        command->units_lost = (int8_t)lesser(command->units_lost + 1, 2 * MOST_UNITS);
        troops_remove(TROOPS(state->units), &unit->troop);
    }
}

static bool command_is_sound(const State *state, int side)
{
    const Command *command = &state->sides.at[side];
    return command->commander == NO_UNIT || (command->fate == FATE_UNHURT && roster_side(command->commander) == side &&
                                             unit_of(state, command->commander));
}

bool medieval_invariants(const Settings *rules, const State *state, Error *error)
{
    if (state->turn > rules->turns)
        return fail(error, "It cannot be turn %d of a battle that lasts %d.", state->turn, rules->turns);
    if (!battlefield_check(&state->field, &rules->ground, error) ||
        !troops_check(TROOPS(state->units), rules->roster, &rules->ground, &state->field.map, &(SquareSet){{0}}, error))
        return false;
    EACH (const Unit, unit, state->units)
        if (unit->figures < 1 || losses_of(rules, unit) < 0)
            return fail(error, "%s needs from 1 to %d figures.", tag_of(rules, unit->id),
                        type_of(rules, unit)->figures);
    for (int side = 0; side < SIDES; side++)
        if (!command_is_sound(state, side))
            return fail(error, "The %s commander can be only with a unit of his own, and only while he is unhurt.",
                        army_name(rules, side));
    return true;
}

/* A commander whose unit has been taken away finds another. */
void medieval_edit(const Settings *rules, State *state)
{
    for (int i = 0; i < state->units.count; i++) {
        Unit *unit = &state->units.at[i];
        int full = type_of(rules, unit)->figures;
        unit->figures = (int8_t)(unit->figures == ALL_FIGURES ? full : lesser(unit->figures, full));
    }
    medieval_clear_losses(state);
    for (int side = 0; side < SIDES; side++) {
        Command *command = &state->sides.at[side];
        if (command->fate != FATE_UNHURT)
            command->commander = NO_UNIT;
        else if (!unit_of(state, command->commander))
            command->commander = (int8_t)steadiest_unit(rules, state, side);
    }
}
