/* The settings and the position of a battle under the player's own book. The position is only a sketch of the table:
 * a unit is in a cell, and remembers how far it is from the middle of it. */
#pragma once

#include "wargame/deployment.h"
#include "wargame/fog/fog.h"
#include "wargame/general/general.h"
#include "wargame/kinds.h"
#include "wargame/staging/fit.h"
#include "wargame/turns.h"

enum {
    MOST_TURNS = 99,
    MOST_TYPES = 40,
    MOST_HITS = 99,
    MOST_MARKERS = MARKERS - MARKER_OF_BOOK,
    TENTHS = 10,      /* the book's own distances are kept in these */
    CELL_WIDTH = 100, /* the sketch's are in hundredths of a cell */
    MOST_CARRY = 150,
};

typedef enum { IN_INCHES, IN_CENTIMETRES, IN_CELLS } BookMeasure;
typedef enum { ALL_AT_ONCE, ONE_AT_A_TIME } Activation;

/* What the book says of a kind of unit. In a type, any of these may be UNSAID. */
typedef struct {
    int16_t move, range;
    int8_t hits;
} Profile;

typedef struct {
    Name name;
    int8_t kind, quality, icon;
    Profile own;

    /* From prepare.c. */
    Profile profile;
    int pace, reach; /* its move and its range, on the sketch */
} TroopType;

typedef struct {
    TerrainKind kind;
    bool cover;
} Ground;

typedef struct {
    Name name;
    bool halts;
} BookMarker;

/* settings.c says what each of these means. */
struct Settings {
    SquareGame game;
    Name book;
    int8_t measure, activation;
    bool hexes;
    int breaking_point;
    Profile kinds[UNIT_KINDS];
    LIST(BookMarker, MOST_MARKERS) markers;
    LIST(TroopType, MOST_TYPES) types;
    LIST(Ground, MOST_TERRAIN_KINDS) terrain;

    char cell_names[2][32]; /* for cards, one and several: "square of 15 cm" */
};

struct Unit {
    TROOP_MEMBERS;
    int8_t hits;
    LIST(int8_t, MOST_MARKERS) markers;
    int8_t foe;    /* the enemy that it is fighting hand to hand, or NO_UNIT */
    int8_t target; /* ...and that it was told to shoot at in this turn */
    bool acted;
    bool strikes;      /* it has yet to, while Sandtable is guessing at the fights */
    int16_t carry;     /* how far it is beyond the middle of its cell, on its line of march */
    Square came_from;  /* in the latest turn, or NO_CELL */
    int16_t old_carry; /* that it had there */
};

typedef enum {
    PHASE_SETTING_OUT,
    PHASE_OPENING,
    PHASE_COMMAND, /* a general gives his orders, or a player tells of their own turn */
    PHASE_TABLE,   /* the player carries a general's out */
    PHASE_GUESSING,
    PHASE_RESULT,
    PHASE_OVER
} Phase;

typedef struct {
    int8_t units_lost, commander;
} Losses;

struct State {
    Progress now;
    Battlefield field;
    int8_t phase;
    int8_t player; /* the side that last took a turn on the table, or NO_SIDE */
    int8_t winner;
    bool major;
    bool fights_on; /* an army has passed its breaking point, and the player says that it stands */
    LIST(Unit, ROSTER_IDS) units;
    LIST(Losses, SIDES) sides;
    int16_t hits; /* in all, for the lab */
    Secrets secrets;
};

/* Null if there is none. Like strchr, these leave `const` to the caller. */
static inline Unit *unit_of(const State *state, int id)
{
    return units_find(ITEMS(state->units), id);
}

static inline Unit *unit_at(const State *state, Square square)
{
    return troops_at(ITEMS(state->units), square);
}

static inline const TroopType *type_of(const Settings *rules, const Unit *unit)
{
    return &rules->types.at[unit->type];
}

/* Only the player says that a unit is gone, however many hits it has. */
static inline int strength_of(const Settings *rules, const Unit *unit)
{
    return greater(type_of(rules, unit)->profile.hits - unit->hits, 1);
}

static inline bool is_battered(const Settings *rules, const Unit *unit)
{
    return 2 * unit->hits >= type_of(rules, unit)->profile.hits;
}

static inline const Ground *ground_at(const Settings *rules, const State *state, Square square)
{
    return (const Ground *)terrain_at(&rules->game.ground, &state->field.map, square);
}

static inline bool counts_cells(const Settings *rules)
{
    return rules->measure == IN_CELLS;
}

static inline int cells_between(const Settings *rules, Square a, Square b)
{
    return tiling_distance(kit_of(rules)->tiling, a, b);
}
