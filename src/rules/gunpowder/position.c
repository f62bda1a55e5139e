/* The position: setting it up, and what must be true of it. */
#include "rules/gunpowder/gunpowder.h"

static const char *const phases[] = {"opening", "orders", "over", NULL};

static const Field unit_fields[] = {
    UNIT_FIELDS(Unit),
    {FIELD(Unit, square), SQUARE_CELL, .word = "waiting", .help = "Where it is, or waiting to deploy."},
    {FIELD(Unit, facing), CHOICE(compass_names), .word = "forward", .fallback = "forward", .help = "The way it faces."},
    {FIELD(Unit, formation), CHOICE(gunpowder_forms), .fallback = "line", .help = "Its formation."},
    {COUNT(Unit, hits, MOST_HITS), .help = "The hits that it has taken."},
    {FLAG(Unit, acted, "no"), .label = "done for the turn", .help = "Whether it has had its order this turn."},
    {0},
};

static const Field reserve_fields[] = {
    RESERVE_FIELDS,
    {FIELD(Reserve, formation), CHOICE(gunpowder_forms), .fallback = "line", .help = "Its formation."},
    {0},
};

static const Field command_fields[] = {
    {COUNT(Command, to_dice, MOST_UNITS), .word = "unknown", .label = "units still to be diced for",
     .help = "The units still to come from its collection."},
    {RUNNING_TOTAL(Command, lost), .label = "units lost", .help = "The units that it has lost."},
    {0},
};

static const Field statistics_fields[] = {
    {RUNNING_TOTAL(Statistics, shots), .help = "Shots."},
    {RUNNING_TOTAL(Statistics, charges), .help = "Charges."},
    {RUNNING_TOTAL(Statistics, flank_charges), .help = "Those of them in the flank or rear."},
    {0},
};

const Field gunpowder_state_fields[] = {
    {FIELD(Progress, turn), NUMBER(0, MOST_TURNS), .help = "The turn, or 0 until the armies have deployed."},
    {FIELD(Progress, side), ARMY_REFERENCE, .label = "side to move", .help = "Whose turn it is."},
    {FIELD(State, phase), CHOICE(phases), .help = "Where that side's turn has got to."},
    {FIELD(State, just_moved), UNIT_REFERENCE, OR_NONE, .label = "unit that has just moved",
     .help = "A unit that has just moved, and may still choose its facing."},
    {STAGED_FIELD},
    SQUARES_STATE_FIELDS(unit_fields, reserve_fields),
    {LIST_OF(State, sides, ITEM(Command), RECORD(command_fields)), .least = SIDES, .noun = "sides",
     .called = armies_called, .help = "Each side's losses."},
    BATTLEFIELD_FIELDS(State, gunpowder_ground_name, false),
    {FIELD(State, tallies), RECORD(statistics_fields), .label = "running totals",
     .help = "Counts for the lab. They change no rule."},
    {0},
};

static void equip(const Settings *rules, int id, const Muster *muster, Unit *unit)
{
    (void)rules;
    *unit = (Unit){.troop = {id, muster->type, muster->square}, muster->facing, muster->formation};
}

static int strength(const Settings *rules, const Unit *unit)
{
    return unit->square == OFF_TABLE ? NOT_IN_PLAY : hits_left(rules, unit);
}

const BattleKit gunpowder_battle_kit = {
    .types = {LAYOUT_OF(Settings, types)},
    .grounds = {LAYOUT_OF(Settings, terrain)},
    .units = {LAYOUT_OF(State, units)},
    .definite = true,
    .equip = equip,
    .strength = strength,
    .dress = gunpowder_dress,
    .title = gunpowder_title,
    .ending = gunpowder_ending_text,
    .acted = offsetof(Unit, acted),
    .field = offsetof(State, field),
    .works = {WORK_EARTHWORKS, 1, "earthworks"},
};

static void begin(State *state)
{
    state->now.side = (int8_t)attacker_of(state);
    state->just_moved = NO_UNIT;
    state->sides.count = SIDES;
}

void gunpowder_set_up(const Settings *rules, State *state)
{
    squares_set_up(rules, state);
    begin(state);
    for (int side = 0; side < SIDES; side++)
        state->sides.at[side].to_dice = army_of(rules, side)->collection.count > 0 ? UNSAID : 0;
}

void gunpowder_stage(const Settings *rules, const Battle *battle, State *state)
{
    squares_stage(rules, battle, state);
    begin(state);
    int8_t *dug = &state->field.defences.at[battle->defender];
    *dug = (int8_t)lesser(*dug + rules->defender_digs, MOST_DEFENCES);
}

static bool check_formation(const Settings *rules, int id, int type, Form form, Error *error)
{
    return can_form(&rules->types.at[type], form) ||
           fail(error, "%s cannot be in %s.", tag_of(rules, id), gunpowder_forms[form]);
}

static bool check_units(const Settings *rules, const State *state, Error *error)
{
    EACH (const Unit, unit, state->units) {
        if (hits_left(rules, unit) <= 0)
            return fail(error, "%s cannot have %d hits, and still be in the battle.", tag_of(rules, unit->id),
                        unit->hits);
        if (!check_formation(rules, unit->id, unit->type, unit->formation, error))
            return false;
    }
    EACH (const Reserve, one, state->now.reserves)
        if (!check_formation(rules, one->id, one->type, one->formation, error))
            return false;
    return true;
}

static bool may_have_just_moved(const State *state)
{
    const Unit *unit = unit_of(state, state->just_moved);
    return unit && unit->acted && side_of(unit) == state->now.side && unit->formation != IN_SQUARE;
}

bool gunpowder_invariants(const Settings *rules, const State *state, Error *error)
{
    if (!squares_check(rules, state, error) || !check_units(rules, state, error))
        return false;
    if (state->just_moved != NO_UNIT && !may_have_just_moved(state))
        return fail(error, "%s cannot have just moved.", tag_of(rules, state->just_moved));
    bool ready = gunpowder_dicing(state) == NO_SIDE && !is_deploying(rules, state);
    return ready || state->now.turn == 0 ||
           fail(error, "Once the battle has begun, nothing can be waiting to be diced or deployed.");
}

/* A unit with too many hits is lost, and one in a formation that its type lacks goes into line. */
void gunpowder_edit(const Settings *rules, State *state)
{

    for (int i = state->units.count - 1; i >= 0; i--) {
        Unit *unit = &state->units.at[i];
        if (!can_form(type_of(rules, unit), unit->formation))
            unit->formation = IN_LINE;
        if (hits_left(rules, unit) <= 0) {
            add_to_total(&state->sides.at[side_of(unit)].lost, 1);
            items_remove(ITEMS(state->units), unit);
        }
    }
    squares_edit(rules, state);
    EACH (Reserve, one, state->now.reserves)
        if (!can_form(&rules->types.at[one->type], one->formation))
            one->formation = IN_LINE;
    if (!may_have_just_moved(state))
        state->just_moved = NO_UNIT;
}
