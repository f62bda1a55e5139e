/* The position: setting it up, and what must be true of it. */
#include "rules/gunpowder/gunpowder.h"

static const char *const phases[] = {"opening", "orders", "over", NULL};

#define SIDE_REFERENCE REFERENCE(gunpowder_side_name, "an army")

static const Field unit_fields[] = {
    {FIELD(Unit, id), UNIT_REFERENCE, .help = "Its tag, such as N3, which also gives its side."},
    {FIELD(Unit, type), TYPE_REFERENCE, .help = "What it is."},
    {FIELD(Unit, square), CELL(gunpowder_place), .word = "waiting", .help = "Where it is, or waiting to deploy."},
    {FIELD(Unit, facing), CHOICE(compass_names), .word = "forward", .fallback = "forward", .help = "The way it faces."},
    {FIELD(Unit, formation), CHOICE(gunpowder_forms), .fallback = "line", .help = "Its formation."},
    {COUNT(Unit, hits, MOST_HITS), .help = "The hits that it has taken."},
    {FLAG(Unit, acted, "no"), .help = "Whether it has had its order this turn."},
    {0},
};

static const Field reserve_fields[] = {
    {FIELD(Reserve, id), UNIT_REFERENCE, .help = "Its tag, which also gives its side."},
    {FIELD(Reserve, type), TYPE_REFERENCE, .help = "What it is."},
    {FIELD(Reserve, square), CELL(gunpowder_place), .word = "any", .fallback = "any",
     .help = "It comes on as near to this as it can."},
    {FIELD(Reserve, formation), CHOICE(gunpowder_forms), .fallback = "line", .help = "Its formation."},
    {FIELD(Reserve, arrival), ARRIVAL_RECORD, .fallback = "{}", .help = "When it comes on, and by which edge."},
    {0},
};

static const Field command_fields[] = {
    {COUNT(Command, to_dice, MOST_UNITS), .word = "unknown", .help = "The units still to come from its collection."},
    {TALLY(Command, lost), .help = "The units that it has lost."},
    {0},
};

static const Field tally_fields[] = {
    {TALLY(Tallies, shots), .help = "Shots."},
    {TALLY(Tallies, charges), .help = "Charges."},
    {TALLY(Tallies, flank_charges), .help = "Those of them in the flank or rear."},
    {0},
};

const Field gunpowder_state_fields[] = {
    {FIELD(State, turn), NUMBER(0, MOST_TURNS), .help = "The turn, or 0 until the armies have deployed."},
    {FIELD(State, side), SIDE_REFERENCE, .help = "Whose turn it is."},
    {FIELD(State, phase), CHOICE(phases), .help = "Where that side's turn has got to."},
    {FIELD(State, just_moved), UNIT_REFERENCE, OR_NONE,
     .help = "A unit that has just moved, and may still choose its facing."},
    {FLAG(State, staged, "no"), .help = "Whether a campaign set the battle up, so that it has no objectives."},
    {LIST_OF(State, units, ITEM(Unit), RECORD(unit_fields)), .noun = "units",
     .help = "The units of both sides. A new one needs an id, a type and a square."},
    {LIST_OF(State, reserves, ITEM(Reserve), RECORD(reserve_fields)), .noun = "reserves", .fallback = "[]",
     .help = "The units that have yet to come on."},
    {LIST_OF(State, holders, ITEM(int8_t), SIDE_REFERENCE, .word = "nobody"), .noun = "objectives", .fallback = "[]",
     .help = "Who holds each objective."},
    {LIST_OF(State, sides, ITEM(Command), RECORD(command_fields)), .least = SIDES, .noun = "sides",
     .help = "Each side's losses."},
    BATTLEFIELD_FIELDS(gunpowder_ground_name, gunpowder_side_name, false),
    {FIELD(State, tallies), RECORD(tally_fields), .help = "Counts for the simulator. They change no rule."},
    {0},
};

Staging gunpowder_staging(const Settings *rules, const State *state)
{
    return (Staging){
        .plan = &rules->table,
        .terrain = &rules->ground,
        .roster = rules->roster,
        .sides = {army_name(rules, 0), army_name(rules, 1)},
        .field = (Battlefield *)&state->field,
        .troops = TROOPS(state->units),
        .works = GUNPOWDER_WORKS,
    };
}

static void begin(State *state)
{
    state->side = (int8_t)attacker_of(state);
    state->just_moved = NO_UNIT;
    state->sides.count = SIDES;
}

void gunpowder_set_up(const Settings *rules, State *state)
{
    state->field = rules->field;
    begin(state);
    const Army *armies = rules->armies.at;
    objectives_fill(&rules->objectives, &state->holders, armies[0].holds ? 0 : armies[1].holds ? 1 : NO_SIDE);
    for (int side = 0; side < SIDES; side++) {
        state->sides.at[side].to_dice = armies[side].collection.count > 0 ? UNSAID : 0;
        for (int i = 0; i < armies[side].units.count; i++) {
            const Muster *muster = &armies[side].units.at[i];
            Troop troop = {roster_id(side, i), muster->type, muster->square};
            if (is_awaited(muster->arrival))
                state->reserves.at[state->reserves.count++] =
                    (Reserve){.troop = troop, muster->formation, muster->arrival};
            else
                state->units.at[state->units.count++] = (Unit){.troop = troop, muster->facing, muster->formation};
        }
    }
    EACH_UNIT (unit, state)
        gunpowder_claim(rules, state, unit, NULL);
}

void gunpowder_stage(const Settings *rules, const Battle *battle, State *state)
{
    Staging staging = gunpowder_staging(rules, state);
    battlefield_stage(&staging, battle);
    begin(state);
    state->staged = true;
    for (int i = 0; i < state->units.count; i++)
        state->units.at[i].facing = UNSAID;
    int8_t *dug = &state->field.defences.at[battle->defender];
    *dug = (int8_t)lesser(*dug + rules->defender_digs, MOST_DEFENCES);
}

bool gunpowder_check_ground(const Settings *rules, const Grid *map, int type, const Square *square, const char *who,
                            Error *error)
{
    if (!troops_check_ground(&rules->ground, map, square, who, error))
        return false;
    const TerrainKind *ground = terrain_at(&rules->ground, map, *square);
    return can_enter(&rules->types.at[type], (const Ground *)ground) ||
           fail_at(error, square, "%s cannot be at %04d: only skirmishers enter the %s.", who, cell_number(*square),
                   ground->name.text);
}

static bool check_formation(const Settings *rules, const Troop *troop, Form form, Error *error)
{
    return can_form(&rules->types.at[troop->type], form) ||
           fail(error, "%s cannot be in %s.", tag_of(rules, troop->id), gunpowder_forms[form]);
}

static bool check_units(const Settings *rules, const State *state, Error *error)
{
    const Grid *map = &state->field.map;
    if (!troops_check(TROOPS(state->units), rules->roster, &rules->ground, map, &(SquareSet){{0}}, error))
        return false;
    EACH_UNIT (unit, state) {
        const char *tag = tag_of(rules, unit->id);
        if (hits_left(rules, unit) <= 0)
            return fail(error, "%s cannot have %d hits, and still be in the battle.", tag, unit->hits);
        if (!check_formation(rules, &unit->troop, unit->formation, error) ||
            (unit->square != OFF_TABLE && !gunpowder_check_ground(rules, map, unit->type, &unit->square, tag, error)))
            return false;
    }
    return true;
}

static bool check_reserves(const Settings *rules, const State *state, Error *error)
{
    EACH (const Reserve, one, state->reserves) {
        const char *tag = tag_of(rules, one->id);
        if (unit_of(state, one->id) || troops_find(TROOPS(state->reserves), one->id) != one)
            return fail(error, "There are two units with the id %s.", tag);
        if (!check_formation(rules, &one->troop, one->formation, error) ||
            (one->square != OFF_TABLE && !terrain_check_on(&state->field.map, &one->square, tag, error)))
            return false;
    }
    return true;
}

static bool check_objectives(const Settings *rules, const State *state, Error *error)
{
    if (state->staged)
        return state->holders.count == 0 || fail(error, "A campaign's battle has no objectives to hold.");
    EACH (const Place, place, rules->objectives)
        if (!terrain_check_on(&state->field.map, &place->cell, place->name.text, error))
            return false;
    return objectives_check_holders(&rules->objectives, &state->holders, error);
}

static bool may_have_just_moved(const State *state)
{
    const Unit *unit = unit_of(state, state->just_moved);
    return unit && unit->acted && side_of(unit) == state->side && unit->formation != IN_SQUARE;
}

bool gunpowder_invariants(const Settings *rules, const State *state, Error *error)
{
    if (state->turn > rules->turns)
        return fail(error, "It cannot be turn %d of a game that lasts %d.", state->turn, rules->turns);
    if (!battlefield_check(&state->field, &rules->ground, error) || !check_units(rules, state, error) ||
        !check_reserves(rules, state, error) || !check_objectives(rules, state, error))
        return false;
    if (state->just_moved != NO_UNIT && !may_have_just_moved(state))
        return fail(error, "%s cannot have just moved.", tag_of(rules, state->just_moved));
    Staging staging = gunpowder_staging(rules, state);
    bool ready = gunpowder_dicing(state) == NO_SIDE && deployment_now(&staging).stage == DEPLOYMENT_DONE;
    return ready || state->turn == 0 ||
           fail(error, "Once the battle has begun, nothing can be waiting to be diced or deployed.");
}

/* A unit with too many hits is lost, and one in a formation that its type lacks goes into line. */
void gunpowder_edit(const Settings *rules, State *state)
{
    if (!state->staged)
        objectives_fill(&rules->objectives, &state->holders, NO_SIDE);
    for (int i = state->units.count - 1; i >= 0; i--) {
        Unit *unit = &state->units.at[i];
        if (!can_form(type_of(rules, unit), unit->formation))
            unit->formation = IN_LINE;
        if (hits_left(rules, unit) <= 0) {
            add_to_tally(&state->sides.at[side_of(unit)].lost, 1);
            troops_remove(TROOPS(state->units), &unit->troop);
        } else if (state->turn > 0) {
            gunpowder_claim(rules, state, unit, NULL);
        }
    }
    EACH (Reserve, one, state->reserves)
        if (!can_form(&rules->types.at[one->type], one->formation))
            one->formation = IN_LINE;
    if (!may_have_just_moved(state))
        state->just_moved = NO_UNIT;
}
