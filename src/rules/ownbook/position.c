/* The units: setting them up, removing them, and what must be true of them. */
#include "rules/ownbook/ownbook.h"

const char *const ownbook_fates[] = {
    [FATE_UNHURT] = "unhurt", [FATE_INJURED] = "injured", [FATE_SLAIN] = "slain", NULL};

static const char *const phases[] = {"setting out", "opening", "command", "table", "guessing", "result", "over", NULL};

static const Field unit_fields[] = {
    UNIT_FIELDS(Unit),
    {FIELD(Unit, square), SQUARE_CELL, .word = "deploy", .help = "Where it is, or deploy if it is to be placed."},
    {COUNT(Unit, hits, MOST_HITS), .help = "The hits that it has taken."},
    {LIST_OF(Unit, markers, ITEM(int8_t), REFERENCE(ownbook_marker_name, "a marker")), .noun = "markers",
     .fallback = "[]", .help = "Its markers."},
    {FIELD(Unit, foe), UNIT_REFERENCE, OR_NONE, .label = "fighting", .help = "The enemy that it is in contact with."},
    {FIELD(Unit, target), UNIT_REFERENCE, OR_NONE, .label = "shooting at", .help = "The enemy that it is shooting at."},
    {FLAG(Unit, acted, "no"), .label = "has had its order", .help = "Whether it has had its order this turn."},
    {FLAG(Unit, strikes, "no"), .label = "yet to strike",
     .help = "Whether it has yet to strike, while Sandtable guesses at the fights."},
    {FIELD(Unit, carry), NUMBER(-MOST_CARRY, MOST_CARRY), .fallback = "0", .label = "hundredths of a cell gained",
     .help = "How far it is beyond the middle of its cell."},
    {FIELD(Unit, came_from), SQUARE_CELL, OR_NONE, .label = "came from", .help = "Where it was before its last move."},
    {FIELD(Unit, old_carry), NUMBER(-MOST_CARRY, MOST_CARRY), .fallback = "0", .label = "hundredths gained before",
     .help = "How far it was beyond the middle of that cell."},
    {0},
};

static const Field reserve_fields[] = {RESERVE_FIELDS, {0}};

static const Field losses_fields[] = {
    {COUNT(Losses, units_lost, 2 * MOST_UNITS), .help = "Units that are gone."},
    {FIELD(Losses, commander), CHOICE(ownbook_fates), .fallback = "unhurt", .help = "What has become of him."},
    {0},
};

const Field ownbook_state_fields[] = {
    {FIELD(Progress, turn), NUMBER(1, MOST_TURNS), .help = "The turn."},
    {FIELD(Progress, side), ARMY_REFERENCE, .label = "side to move", .help = "Whose turn it is."},
    {FIELD(State, phase), CHOICE(phases), .help = "Where that side's turn has got to."},
    {FIELD(State, player), ARMY_REFERENCE, OR_NONE, .label = "side at the table",
     .help = "The side whose player carries out the general's orders."},
    {STAGED_FIELD},
    SQUARES_STATE_FIELDS(unit_fields, reserve_fields),
    {LIST_OF(State, sides, ITEM(Losses), RECORD(losses_fields)), .least = SIDES, .noun = "sides",
     .called = armies_called, .help = "Each side's losses."},
    BATTLEFIELD_FIELDS(State, ownbook_ground_name, false),
    {FIELD(State, winner), ARMY_REFERENCE, OR_NONE, .help = "Who has won, once it is over."},
    {FLAG(State, major, "no"), .label = "a major victory", .help = "Whether that was a major victory."},
    {FLAG(State, fights_on, "no"), .label = "past the breaking point",
     .help = "Whether the battle goes on, though an army has passed its breaking point."},
    {RUNNING_TOTAL(State, hits), .label = "hits in all", .help = "A count for the lab. It changes no rule."},
    {0},
};

static void equip(const Settings *rules, int id, const Muster *muster, Unit *unit)
{
    (void)rules;
    *unit = (Unit){
        .troop = {(int8_t)id, muster->type, muster->square}, .foe = NO_UNIT, .target = NO_UNIT, .came_from = NO_CELL};
}

static void wear(const Settings *rules, Unit *unit, int worn)
{
    int hits = type_of(rules, unit)->profile.hits;
    unit->hits = (int8_t)(hits - armies_left_of(hits, worn));
}

static TypeRating rate(const Settings *rules, int type)
{
    return (TypeRating){3 + rules->types.at[type].quality, rules->types.at[type].pace};
}

static int strength(const Settings *rules, const Unit *unit)
{
    return unit->square == OFF_TABLE ? NOT_IN_PLAY : strength_of(rules, unit);
}

#define KIT_ON(cells) \
    { \
        .types = {LAYOUT_OF(Settings, types)}, .grounds = {LAYOUT_OF(Settings, terrain)}, \
        .units = {LAYOUT_OF(State, units)}, .secrets = offsetof(State, secrets), .fog = &ownbook_fog_kit, \
        .fog_verb = CONCEDE + 1, .general = &ownbook_general_kit, .records = {unit_fields, reserve_fields}, \
        .definite = true, .overtime = true, .equip = equip, .wear = wear, .rate = rate, .strength = strength, \
        .dress = ownbook_dress, .ending = ownbook_ending_text, .tiling = (cells), .acted = offsetof(Unit, acted), \
        .field = offsetof(State, field), .works = {WORK_STAKES, WORKS, "field defences"}, \
    }

const BattleKit ownbook_kit_of_squares = KIT_ON(TILING_DIAGONALS), ownbook_kit_of_hexes = KIT_ON(TILING_HEXES);

static void muster(State *state)
{
    state->now.turn = 1;
    state->now.side = (int8_t)other_side(state->field.defender);
    state->sides.count = SIDES;
    state->player = state->winner = NO_SIDE;
}

void ownbook_set_up(const Settings *rules, State *state)
{
    squares_set_up(rules, state);
    muster(state);
}

void ownbook_lose(State *state, Unit *unit)
{
    Losses *losses = &state->sides.at[side_of(unit)];
    losses->units_lost = (int8_t)lesser(losses->units_lost + 1, 2 * MOST_UNITS);
    items_remove(ITEMS(state->units), unit);
}

static bool can_fight(const Settings *rules, const Unit *unit, const Unit *foe)
{
    return foe && side_of(foe) != side_of(unit) && unit->square != OFF_TABLE && foe->square != OFF_TABLE &&
           cells_between(rules, unit->square, foe->square) == 1 && !is_blind(rules, unit) && !is_blind(rules, foe);
}

void ownbook_sort_out_fights(const Settings *rules, State *state)
{
    EACH (Unit, unit, state->units) {
        if (unit->foe != NO_UNIT && !can_fight(rules, unit, unit_of(state, unit->foe)))
            unit->foe = NO_UNIT;
        if (unit->target != NO_UNIT && !unit_of(state, unit->target))
            unit->target = NO_UNIT;
    }
    EACH (const Unit, unit, state->units) {
        Unit *foe = unit->foe == NO_UNIT ? NULL : unit_of(state, unit->foe);
        if (foe && foe->foe == NO_UNIT)
            foe->foe = unit->id;
    }
}

int ownbook_halted_by(const Settings *rules, const Unit *unit)
{
    EACH (const int8_t, marker, unit->markers)
        if (rules->markers.at[*marker].halts)
            return *marker;
    return -1;
}

bool ownbook_invariants(const Settings *rules, const State *state, Error *error)
{
    if (!squares_check(rules, state, error))
        return false;
    EACH (const Unit, unit, state->units) {
        const char *tag = tag_of(rules, unit->id);
        if (unit->came_from != NO_CELL && !terrain_check_on(&state->field.map, &unit->came_from, tag, error))
            return false;
        if (unit->foe != NO_UNIT && !can_fight(rules, unit, unit_of(state, unit->foe)))
            return fail(error, "%s can be fighting only an enemy that is next to it.", tag);
    }
    return true;
}

void ownbook_edit(const Settings *rules, State *state)
{
    ownbook_sort_out_fights(rules, state);
    squares_edit(rules, state);
}
