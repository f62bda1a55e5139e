/* The settings and the position of a gunpowder battle, and the plainest questions about them. */
#pragma once

#include "wargame/deployment.h"
#include "wargame/turns.h"

enum { MOST_TURNS = 99, MOST_TYPES = MOST_STOCKS, MOST_MOVE = 6, MOST_EXTRA_MOVE = 3, MOST_RANGE = 24, MOST_HITS = 99 };
enum { MOST_BONUS = 20 };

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

struct Settings {
    SquareGame game;
    int8_t breaks_at, major_odds, defender_digs;
    int8_t column_move, road_move;
    Throw attack_die;
    int8_t flank_times, cover_divides, armour_divides, square_fire, fire_at_column, fire_at_square;
    LIST(UnitType, MOST_TYPES) types;
    LIST(Ground, MOST_TERRAIN_KINDS) terrain;

    /* Worked out by prepare */
    int mean_throw; /* of the attack die, in hundredths */
};

/* State */

struct Unit {
    TROOP_MEMBERS;
    int8_t facing, formation, hits;
    bool acted;
};

typedef struct {
    int8_t to_dice; /* units still to come from the collection; UNSAID until the army's size is thrown */
    int16_t lost;
} Command;

typedef struct {
    int16_t shots, charges, flank_charges;
} Statistics;

typedef enum { PHASE_OPENING, PHASE_ORDERS, PHASE_OVER } Phase;

struct State {
    Progress now; /* its turn is 0 while the armies are diced and deployed */
    Battlefield field;
    int8_t phase;
    int8_t just_moved; /* a unit that may still choose its facing */
    LIST(Unit, ROSTER_IDS) units;
    LIST(Command, SIDES) sides;
    Statistics tallies;
};

/* Lookups. Like strchr, these leave `const` to the caller. */

static inline Unit *unit_of(const State *state, int id)
{
    return units_find(ITEMS(state->units), id);
}

static inline Unit *unit_at(const State *state, Square square)
{
    return troops_at(ITEMS(state->units), square);
}

static inline const UnitType *type_of(const Settings *rules, const Unit *unit)
{
    return &rules->types.at[unit->type];
}

static inline const Ground *ground_at(const Settings *rules, const State *state, Square square)
{
    return (const Ground *)terrain_at(&rules->game.ground, &state->field.map, square);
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
    return side_of(unit) == state->now.side && !unit->acted;
}

static inline int attacker_of(const State *state)
{
    return other_side(state->field.defender);
}

static inline bool is_over(const State *state)
{
    return state->phase == PHASE_OVER || is_conceded(state);
}
