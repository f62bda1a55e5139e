/* The settings and the position of a gunpowder battle, and the plainest questions about them. */
#pragma once

#include "wargame/deployment.h"
#include "wargame/fields.h"
#include "wargame/objectives.h"

enum { MOST_TURNS = 99, MOST_TYPES = 24, MOST_MOVE = 6, MOST_EXTRA_MOVE = 3, MOST_RANGE = 24, MOST_HITS = 99 };
enum { MOST_BONUS = 20, UNSAID = FIELD_WORD };

/* Settings */

typedef enum { ARM_FOOT, ARM_SKIRMISHERS, ARM_HORSE, ARM_GUNS, ARM_VEHICLES } Arm;
typedef enum { CHARGES_NEVER, CHARGES_IN_COLUMN, CHARGES_ALWAYS } Charges;
typedef enum { IN_LINE, IN_COLUMN, IN_SQUARE, FORMS } Form;

typedef struct {
    Name name;
    int8_t arm, move, range, fire, charges, charge, hits, icon;
    bool column, square, armoured, indirect;
} UnitType;

typedef struct {
    TerrainKind kind;
    bool cover, high, road, all_round;
} Ground;

/* When and where a reserve comes on. */
typedef struct {
    int8_t turn, need, edge;
} Arrival;

typedef struct {
    Name name;
    int8_t type;
    Square square;
    int8_t facing, formation;
    Arrival arrival;
} Muster;

typedef struct {
    int8_t type, count;
} Stock;

typedef struct {
    Name name;
    LIST(Muster, MOST_UNITS) units;
    LIST(Stock, MOST_TYPES) collection;
    Throw size;
    bool holds;
} Army;

struct Settings {
    Battlefield field;
    TablePlan table;
    int8_t turns, breaks_at, major_odds, defender_digs;
    int8_t column_move, road_move;
    Throw attack_die, reserve_die;
    int8_t flank_times, cover_divides, armour_divides, square_fire, fire_at_column, fire_at_square;
    LIST(UnitType, MOST_TYPES) types;
    LIST(Ground, MOST_TERRAIN_KINDS) terrain;
    Objectives objectives;
    LIST(Army, SIDES) armies;

    /* Worked out by prepare */
    TerrainMap ground;
    const Roster *roster;
    int mean_throw; /* of the attack die, in hundredths */
};

/* State */

typedef struct {
    TROOP_MEMBERS;
    int8_t facing, formation, hits;
    bool acted;
} Unit;

/* Its `square` is where it would like to come on, or OFF_TABLE for the middle of its edge. */
typedef struct {
    TROOP_MEMBERS;
    int8_t formation;
    Arrival arrival;
} Reserve;

typedef struct {
    int8_t to_dice; /* units still to come from the collection; UNSAID until the army's size is thrown */
    int16_t lost;
} Command;

typedef struct {
    int16_t shots, charges, flank_charges;
} Tallies;

typedef enum { PHASE_OPENING, PHASE_ORDERS, PHASE_OVER } Phase;

struct State {
    Battlefield field;
    int8_t turn; /* 0 while the armies are diced and deployed */
    int8_t side, phase;
    int8_t just_moved; /* a unit that may still choose its facing */
    bool staged;       /* by a campaign: the scenario's own units and objectives play no part */
    LIST(Unit, ROSTER_IDS) units;
    LIST(Reserve, ROSTER_IDS) reserves;
    Holders holders;
    LIST(Command, SIDES) sides;
    Tallies tallies;
};

/* Lookups. Like strchr, these leave `const` to the caller. */

#define EACH_UNIT(unit, state) \
    for (const Unit *(unit) = (state)->units.at; (unit) < (state)->units.at + (state)->units.count; (unit)++)

static inline Unit *unit_of(const State *state, int id)
{
    return troops_find(TROOPS(state->units), id);
}

static inline Unit *unit_at(const State *state, Square square)
{
    return troops_at(TROOPS(state->units), square);
}

static inline int side_of(const Unit *unit)
{
    return roster_side(unit->id);
}

static inline int piece_of(const Unit *unit)
{
    return roster_piece(unit->id);
}

static inline const UnitType *type_of(const Settings *rules, const Unit *unit)
{
    return &rules->types.at[unit->type];
}

static inline const char *tag_of(const Settings *rules, int id)
{
    return rules->roster->tags[id].text;
}

static inline const char *army_name(const Settings *rules, int side)
{
    return rules->armies.at[side].name.text;
}

static inline const Ground *ground_at(const Settings *rules, const State *state, Square square)
{
    return (const Ground *)terrain_at(&rules->ground, &state->field.map, square);
}

static inline int hits_left(const Settings *rules, const Unit *unit)
{
    return type_of(rules, unit)->hits - unit->hits;
}

static inline bool can_form(const UnitType *type, Form form)
{
    return form == IN_LINE || (form == IN_COLUMN ? type->column : type->square);
}

static inline bool can_enter(const UnitType *type, const Ground *ground)
{
    return !ground->kind.impassable && (!ground->kind.restricted || type->arm == ARM_SKIRMISHERS);
}

/* A unit that has not been told otherwise has its back to its own edge. */
static inline Compass facing_of(const State *state, const Unit *unit)
{
    return unit->facing == UNSAID ? compass_opposite(battlefield_home(&state->field, side_of(unit)))
                                  : (Compass)unit->facing;
}

static inline bool awaits_orders(const State *state, const Unit *unit)
{
    return side_of(unit) == state->side && !unit->acted;
}

static inline int attacker_of(const State *state)
{
    return other_side(state->field.defender);
}

static inline bool is_awaited(Arrival arrival)
{
    return arrival.turn != UNSAID || arrival.need != UNSAID;
}
