/* The armies as they stand: setting up, what makes a position sound, and changing one by hand. */
#include "rules/ecw/ecw.h"

const char *const ecw_endings[] = {[ENDING_NONE] = "none",
                                   [ENDING_OBJECTIVE] = "objective",
                                   [ENDING_BROKEN] = "broken",
                                   [ENDING_CONCEDED] = "conceded",
                                   NULL};

static const char *const phases[] = {
    [PHASE_CARD] = "card",   [PHASE_ORDERS] = "orders",       [PHASE_SUPPORT] = "support",
    [PHASE_RALLY] = "rally", [PHASE_CHALLENGE] = "challenge", NULL};

static const Field unit_fields[] = {
    UNIT_FIELDS(Unit),
    {FIELD(Unit, grade), CHOICE(ecw_grades), .word = "diced", .fallback = "average", .help = "Which cards call it."},
    {FIELD(Unit, at), .type = FIELD_POINT, .word = "off", .label = "position", .help = CENTRE_HELP},
    {FIELD(Unit, facing), .type = FIELD_BEARING, .fallback = "n", .help = "The way that it faces."},
    {FIELD(Unit, formation), CHOICE(ecw_formations), .fallback = "line", .help = "A gun in column is limbered."},
    {FIELD(Unit, stands), NUMBER(0, MOST_STANDS), .fallback = "5", .help = "Its stands on the field."},
    {FIELD(Unit, zone), NUMBER(0, MOST_STANDS), .fallback = "0", .label = "stands in the Rally Zone",
     .help = "Its stands in the Rally Zone."},
    {FLAG(Unit, loaded, "yes"), .help = "Whether it is loaded."},
    {FLAG(Unit, called, "no"), .label = "waiting to act",
     .help = "Whether it has yet to act on this card, or to throw in this rally."},
    {FLAG(Unit, may_support, "no"), .label = "able to support the gun",
     .help = "Whether it is near enough to fight for the gun that has been charged."},
    {RUNNING_TOTAL(Unit, waited), .label = "cards waited in the Rally Zone",
     .help = "The cards that its stands in the Zone have waited, added up."},
    {0},
};

static const Field reserve_fields[] = {
    UNIT_FIELDS(Reserve),
    {FIELD(Reserve, grade), CHOICE(ecw_grades), .word = "diced", .fallback = "diced", .help = "Which cards call it."},
    {FIELD(Reserve, at), .type = FIELD_POINT, .label = "place of arrival",
     .help = "It comes on level with this point."},
    {FIELD(Reserve, formation), CHOICE(ecw_formations), .fallback = "line", .help = "A gun in column is limbered."},
    {ARRIVAL_FIELD(Reserve)},
    {0},
};

DEFINE_ENDING_CALLED(ecw_rules)

const Field ecw_state_fields[] = {
    {LIST_OF(State, units, ITEM(Unit), RECORD(unit_fields)), .noun = "units", .help = "The units of both sides."},
    {RESERVES_FIELD(State, reserve_fields)},
    {LIST_OF(State, resting, ITEM(int8_t), UNIT_REFERENCE), .noun = "units", .fallback = "[]",
     .label = "units that miss their next card", .help = "The units that do nothing on the next card that calls them."},
    {FIELD(State, deck), NUMBER(1, MOST_DECKS), .help = "Which deck is being played."},
    {LIST_OF(State, cards, ITEM(int8_t), REFERENCE_TO(card_names, "a card")), .noun = "cards", .label = "cards left",
     .help = "The cards left in it."},
    {FIELD(State, drawn), REFERENCE_TO(card_names, "a card"), OR_NONE, .label = "last card drawn",
     .help = "The last card drawn."},
    {FIELD(State, phase), CHOICE(phases), .help = "What comes next."},
    {FIELD(State, turn), ARMY_REFERENCE, .label = "side to act", .help = "Whose card or challenge it is."},
    {FIELD(State, active), UNIT_REFERENCE, OR_NONE, .label = "active unit",
     .help = "The unit that has a second function to use, or has charged a gun."},
    {FLAG(State, moved, "no"), .label = "first function was a move", .help = "Whether its first function was a move."},
    {FIELD(State, gun), UNIT_REFERENCE, OR_NONE, .label = "gun under attack", .help = "The gun that has been charged."},
    {FIELD(State, holder), ARMY_REFERENCE, OR_NONE, .label = "holder of the objective",
     .help = "Who holds the objective."},
    {FIELD(State, ending), CHOICE(ecw_endings), .called = ending_called, .fallback = "none",
     .help = "How the battle ended."},
    {FIELD(State, winner), ARMY_REFERENCE, OR_NONE, .help = "Who won it."},
    {RUNNING_TOTAL(State, volleys), .help = "The times that units have fired."},
    {RUNNING_TOTAL(State, melees), .help = "The charges that have struck home."},
    {RUNNING_TOTAL(State, bolted), .label = "units that have bolted",
     .help = "The units that have failed a challenge."},
    {RUNNING_TOTAL(State, rally_throws), .label = "throws to rally", .help = "The stands that have thrown to rally."},
    {RUNNING_TOTAL(State, rally_waits), .label = "cards waited to rally",
     .help = "The cards that they had waited, added up."},
    {0},
};

static void equip(const Settings *rules, int id, const Muster *muster, Unit *unit)
{
    const Troop *troop = &rules->troops.at[muster->type];
    *unit = (Unit){
        .id = id,
        .type = muster->type,
        .grade = troop->arm == GENERAL ? AVERAGE : muster->grade,
        .formation = muster->formation,
        .at = muster->at,
        .facing = muster->facing == FACING_FORWARD ? forward_of(rules, roster_side(id)) : muster->facing,
        .stands = troop->stands.count,
        .loaded = true,
    };
}

static void wear(const Settings *rules, Unit *unit, int worn)
{
    (void)rules;
    unit->stands = (int8_t)armies_left_of(unit->stands, worn);
}

/* By its stands, its combat value and its fire at close range. A gun never fights hand to hand. */
static TypeRating rate(const Settings *rules, int type)
{
    const Troop *troop = &rules->troops.at[type];
    int fire = 0, melee = rules->combat_value + troop->melee + rules->stand_bonus * troop->stands.count;
    const Weapon *weapon = NULL;
    EACH (const int8_t, stand, troop->stands) {
        int carried = rules->stands.at[*stand].weapon;
        weapon = carried == NO_WEAPON ? weapon : &rules->weapons.at[carried];
        fire += carried == NO_WEAPON ? 0 : weapon->per_stand;
    }
    fire += weapon ? weapon->values.at[0] : 0;
    return (TypeRating){troop->stands.count * (fire / 2 + (troop->arm <= HORSE ? melee : 0)), troop->move};
}

/* A routed unit is still in the game while it has stands in the Zone. Generals do not fight. */
static int strength(const Settings *rules, const Unit *unit)
{
    return arm_of(rules, unit) != GENERAL && unit->stands + unit->zone > 0 ? unit->stands : NOT_IN_PLAY;
}

const BattleKit ecw_battle_kit = {
    .types = {LAYOUT_OF(Settings, troops)},
    .grounds = {LAYOUT_OF(Settings, grounds)},
    .units = {LAYOUT_OF(State, units)},
    .secrets = offsetof(State, secrets),
    .fog = &ecw_fog_kit,
    .fog_verb = CONCEDE + 1,
    .general = &ecw_general_kit,
    .records = {unit_fields, reserve_fields},
    .turn = "deck",
    .equip = equip,
    .wear = wear,
    .rate = rate,
    .strength = strength,
    .dress = ecw_dress_piece,
    .ending = ecw_ending_text,
};

void ecw_set_up(const Settings *rules, State *state)
{
    *state = (State){.deck = 1,
                     .drawn = NO_CARD,
                     .active = NO_UNIT,
                     .gun = NO_UNIT,
                     .holder = armies_holder(rules),
                     .winner = NO_SIDE};
    reserves_set_up(rules, state, &state->reserves);
    ecw_fill_deck(rules, state);
}

int ecw_send_to_zone(Unit *unit, int stands)
{
    stands = lesser(stands, unit->stands);
    unit->stands -= stands;
    unit->zone += stands;
    if (unit->stands == 0) {
        unit->at = NO_POINT;
        unit->called = false;
    }
    return stands;
}

void ecw_remove(Unit *unit)
{
    ecw_send_to_zone(unit, unit->stands);
    unit->zone = 0;
    unit->waited = 0;
}

static bool check_unit(const Settings *rules, const State *state, const Unit *unit, Error *error)
{
    const char *tag = tag_of(rules, unit->id);
    int full = troop_of(rules, unit)->stands.count;
    if (unit_with(state, unit->id) != unit)
        return fail(error, "There are two units called %s.", tag);
    if (unit->stands + unit->zone > full)
        return fail(error, "%s has only %d stand%s, on the field and in the Zone together.", tag, full, plural(full));
    if ((unit->stands == 0) != (unit->at == NO_POINT))
        return fail(error, "%s must be on the table if it has stands on the field, and off it if it has none.", tag);
    if (unit->grade == GRADE_DICED && state->phase != PHASE_CARD)
        return fail(error, "%s needs a grade.", tag);
    /* A general may be left in a crowd that he has no room to get out of. */
    if (arm_of(rules, unit) == GENERAL)
        return (unit->stands > 0 && unit->zone == 0 && tabletop_beyond(&rules->table, point_offset(unit->at)) <= 0) ||
               fail(error, "%s is a general, and stays on the table.", tag);
    return unit->stands == 0 || ecw_has_room(rules, state, unit, box_of(rules, unit), error);
}

/* Whether whoever is to decide has something to decide about. */
static bool phase_fits(const Settings *rules, const State *state)
{
    const Unit *active = unit_with(state, state->active), *gun = unit_with(state, state->gun);
    if (state->phase == PHASE_SUPPORT)
        return active && gun && is_fighting(rules, active) && side_of(active) == state->turn &&
               is_enemy(rules, gun, active) && arm_of(rules, gun) == GUN;
    if (state->gun != NO_UNIT)
        return false;
    if (state->phase != PHASE_ORDERS)
        return state->active == NO_UNIT;
    EACH_UNIT (unit, state)
        if (ecw_may_act(state, unit))
            return true;
    return false;
}

bool ecw_invariants(const Settings *rules, const State *state, Error *error)
{
    bool has_general[SIDES] = {false};
    EACH_UNIT (unit, state) {
        if (!check_unit(rules, state, unit, error))
            return false;
        has_general[side_of(unit)] |= arm_of(rules, unit) == GENERAL;
    }
    if (!has_general[0] || !has_general[1])
        return fail(error, "Each army needs a general.");
    return reserves_check(rules, state, &state->reserves, error) &&
           (phase_fits(rules, state) ||
            fail(error, "The phase, the side to act and the active unit do not go together."));
}

void ecw_mend_phase(const Settings *rules, State *state)
{
    if (!phase_fits(rules, state)) {
        state->active = state->gun = NO_UNIT;
        state->moved = false;
        state->phase = PHASE_ORDERS;
        state->phase = phase_fits(rules, state) ? PHASE_ORDERS : PHASE_CARD;
    }
}

void ecw_edit(const Settings *rules, State *state)
{
    EACH_UNIT (unit, state) {
        /* The field is the truth, so stands put back on it come out of the Zone. */
        int full = troop_of(rules, unit)->stands.count;
        unit->zone = clamp(full - unit->stands, 0, unit->zone);
        if (unit->stands == 0)
            unit->at = NO_POINT;
    }
    ecw_mend_phase(rules, state);
    if (state->ending == ENDING_NONE && state->drawn != NO_CARD && ecw_invariants(rules, state, NULL))
        ecw_judge(rules, state, NULL);
}
