/* The units: setting them up, removing them, and what must be true of them. */
#include "rules/medieval/medieval.h"

const char *const medieval_fates[] = {
    [FATE_UNHURT] = "unhurt", [FATE_INJURED] = "injured", [FATE_SLAIN] = "slain", NULL};

static const char *const phases[] = {"opening", "compulsory", "orders", "nightfall", NULL};

static const Field unit_fields[] = {
    UNIT_FIELDS(Unit),
    {FIELD(Unit, square), SQUARE_CELL, .word = "deploy", .help = "Where it is, or deploy if it is to be placed."},
    {FIELD(Unit, figures), NUMBER(0, MOST_FIGURES), .word = "full", .fallback = "full",
     .help = "The figures that it has left. At 0 it counts as lost."},
    {FLAG(Unit, shaken, "no"), .help = "Whether it must rally."},
    {FLAG(Unit, activated, "no"), .help = "Whether it has had its action this turn."},
    {0},
};

static const Field reserve_fields[] = {RESERVE_FIELDS, {0}};

static const Field command_fields[] = {
    {FIELD(Command, commander), UNIT_REFERENCE, OR_NONE, .label = "unit with the commander",
     .help = "The unit that the commander is with."},
    {FIELD(Command, fate), CHOICE(medieval_fates), .fallback = "unhurt", .label = "commander",
     .help = "What has become of him."},
    {COUNT(Command, units_lost, 2 * MOST_UNITS), .help = "Units destroyed or routed."},
    {0},
};

static const Field statistics_fields[] = {
    {RUNNING_TOTAL(Statistics, activations), .label = "orders thrown for", .help = "Orders thrown for."},
    {RUNNING_TOTAL(Statistics, failures), .label = "orders failed", .help = "Those that failed."},
    {RUNNING_TOTAL(Statistics, volleys), .help = "Times that a unit shot."},
    {RUNNING_TOTAL(Statistics, melees), .help = "Melees."},
    {RUNNING_TOTAL(Statistics, routs), .help = "Units that ran away."},
    {0},
};

const Field medieval_state_fields[] = {
    {FIELD(Progress, turn), NUMBER(1, MOST_TURNS), .help = "The turn."},
    {FIELD(Progress, side), ARMY_REFERENCE, .label = "side to move", .help = "Whose turn it is."},
    {FIELD(State, phase), CHOICE(phases), .help = "Where that side's turn has got to."},
    {STAGED_FIELD},
    SQUARES_STATE_FIELDS(unit_fields, reserve_fields),
    {LIST_OF(State, sides, ITEM(Command), RECORD(command_fields)), .least = SIDES, .noun = "sides",
     .called = armies_called, .help = "Each side's commander and losses."},
    BATTLEFIELD_FIELDS(State, medieval_ground_name, false),
    {COUNT(State, last_fight, MOST_TURNS), .label = "last turn with a loss",
     .help = "The last turn with a loss in it. Only the rule of thumb cares."},
    {FIELD(State, tallies), RECORD(statistics_fields), .label = "running totals",
     .help = "Counts for the lab. They change no rule."},
    {0},
};

static void equip(const Settings *rules, int id, const Muster *muster, Unit *unit)
{
    *unit = (Unit){.troop = {id, muster->type, muster->square}, rules->types.at[muster->type].figures};
}

static void wear(const Settings *rules, Unit *unit, int worn)
{
    (void)rules;
    unit->figures = (int8_t)armies_left_of(unit->figures, worn);
}

/* By the hits that it can take, and those that it gives in the way that suits it best. */
static TypeRating rate(const Settings *rules, int index)
{
    const TroopType *type = &rules->types.at[index];
    int faces = rules->best_face + 1;
    int close = 2 * faces - type->attack_hits - type->defence_hits;
    int far = has_bows(type) ? 3 * (faces - type->shooting_hits) + faces - type->defence_hits : 0;
    return (TypeRating){type->figures * (type->armour + 1) * greater(greater(close, far), 1), type->speed};
}

static int strength(const Settings *rules, const Unit *unit)
{
    (void)rules;
    return unit->square == OFF_TABLE ? NOT_IN_PLAY : unit->figures;
}

const BattleKit medieval_battle_kit = {
    .types = {LAYOUT_OF(Settings, types)},
    .grounds = {LAYOUT_OF(Settings, terrain)},
    .units = {LAYOUT_OF(State, units)},
    .secrets = offsetof(State, secrets),
    .fog = &medieval_fog_kit,
    .fog_verb = CONCEDE + 1,
    .general = &medieval_general_kit,
    .records = {unit_fields, reserve_fields},
    .definite = true,
    .equip = equip,
    .wear = wear,
    .rate = rate,
    .strength = strength,
    .dress = medieval_dress,
    .title = medieval_title,
    .ending = medieval_ending_text,
    .acted = offsetof(Unit, activated),
    .field = offsetof(State, field),
    .works = {WORK_STAKES, 2, "stakes or pavises"},
};

/* Well armoured, brave and not given to charging off. */
static int steadiest_unit(const Settings *rules, const State *state, int side)
{
    int best = NO_UNIT, most = 0;
    EACH (const Unit, unit, state->units) {
        const TroopType *type = type_of(rules, unit);
        int steadiness = 2 * MOST_NEED + 2 * type->armour - type->courage - 3 * type->impetuous - type->mounted;
        if (side_of(unit) == side && steadiness > most && !is_blind(rules, unit)) {
            most = steadiness;
            best = unit->id;
        }
    }
    return best;
}

void medieval_find_commanders(const Settings *rules, State *state)
{
    for (int side = 0; side < SIDES; side++) {
        Command *command = &state->sides.at[side];
        if (command->fate != FATE_UNHURT)
            command->commander = NO_UNIT;
        else if (!unit_of(state, command->commander))
            command->commander = (int8_t)steadiest_unit(rules, state, side);
    }
}

static void muster(const Settings *rules, State *state)
{
    state->now.turn = 1;
    state->now.side = (int8_t)other_side(state->field.defender);
    state->sides.count = SIDES;

    for (int side = 0; side < SIDES; side++)
        state->sides.at[side].commander = (int8_t)steadiest_unit(rules, state, side);
}

void medieval_set_up(const Settings *rules, State *state)
{
    squares_set_up(rules, state);
    muster(rules, state);
    for (int side = 0; side < SIDES; side++)
        for (int i = 0; i < army_of(rules, side)->units.count; i++)
            if (army_of(rules, side)->units.at[i].commander)
                state->sides.at[side].commander = (int8_t)roster_id(side, i);
}

void medieval_clear_losses(State *state)
{
    for (int i = state->units.count - 1; i >= 0; i--) {
        Unit *unit = &state->units.at[i];
        Command *command = &state->sides.at[side_of(unit)];
        if (unit->figures > 0)
            continue;
        command->units_lost = (int8_t)lesser(command->units_lost + 1, 2 * MOST_UNITS);
        items_remove(ITEMS(state->units), unit);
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
    if (!squares_check(rules, state, error))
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

void medieval_edit(const Settings *rules, State *state)
{
    EACH (Unit, unit, state->units) {
        int full = type_of(rules, unit)->figures;
        unit->figures = (int8_t)(unit->figures == ALL_FIGURES ? full : lesser(unit->figures, full));
    }
    medieval_clear_losses(state);
    squares_edit(rules, state);
    medieval_find_commanders(rules, state);
}
