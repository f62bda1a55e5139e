/* Units on a grid of squares, and where they may stand. A rule set's Unit begins with TROOP_MEMBERS, and goes on to
 * hold its strength and so on. A refusal that is given `who` begins with it, and blames `square`. */
#pragma once

#include "board/reach.h"
#include "wargame/terrain.h"
#include "wargame/units.h"

enum { OFF_TABLE = FIELD_WORD }; /* a unit's square */
enum { FAR_OFF = 2 * GRID_MOST };

/* Skirmishers enter restricted ground. Flyers enter any, share a square with a unit on the ground, and take no
 * objective. */
typedef enum { FOOTING_PLAIN, FOOTING_SKIRMISHES, FOOTING_FLIES } Footing;

typedef struct {
    int8_t id, type;
    Square square;
} Troop;

#define TROOP_MEMBERS \
    union { \
        Troop troop; \
        struct { \
            int8_t id, type; \
            Square square; \
        }; \
    }

static inline Troop *troops_item(Items troops, int index)
{
    return items_at(troops, index);
}

/* The rule set's own record, or null. */
static inline void *troops_at(Items troops, Square square)
{
    for (int i = 0; i < *troops.count; i++)
        if (troops_item(troops, i)->square == square)
            return troops_item(troops, i);
    return NULL;
}

/* A side's nearest unit on the table, or null. Of several, the first in the list. */
static inline void *troops_nearest(Items troops, int side, Square square)
{
    /* The distance and the place in the list as one number, so that finding the least needs no branch. */
    int least = INT32_MAX;
    for (int i = 0; i < *troops.count; i++) {
        const Troop *troop = troops_item(troops, i);
        if (roster_side(troop->id) == side && troop->square != OFF_TABLE)
            least = lesser(least, square_distance(troop->square, square) * ROSTER_IDS + i);
    }
    return least == INT32_MAX ? NULL : troops_item(troops, least % ROSTER_IDS);
}

/* How far off that unit is, or FAR_OFF. */
static inline int troops_gap(Items troops, int side, Square square)
{
    const Troop *nearest = troops_nearest(troops, side, square);
    return nearest ? square_distance(nearest->square, square) : FAR_OFF;
}

static inline bool footing_enters(Footing footing, const TerrainKind *ground)
{
    return footing == FOOTING_FLIES || (!ground->impassable && (!ground->restricted || footing == FOOTING_SKIRMISHES));
}

/* Adds their squares to a set. */
void troops_occupy(Items troops, SquareSet *squares);
/* Whether a unit could stand in a square, other units aside. */
bool troops_check_ground(const Settings *settings, const Grid *map, Footing footing, const Square *square,
                         const char *who, Error *error);
/* For `prepare`: that the scenario's units have room where it puts them. */
bool troops_check_armies(const Settings *settings, Error *error);
/* That each has an id of its own and, unless it is off the table, room where it stands. */
bool troops_check(const Settings *settings, const State *state, Error *error);
/* Whether a unit with this reach, of so many `steps`, can move to a square. */
bool troops_check_move(const Settings *settings, const State *state, const Troop *troop, const Reach *reach, int steps,
                       Square to, Error *error);
/* The square of an edge that a type of unit can come on at, or NO_CELL. It is the nearest to `wanted` or, if that is
 * NO_CELL, to the middle; and of two, the lower numbered. */
Square troops_entry(const Settings *settings, const State *state, int type, Compass edge, Square wanted);
