/* Typed units on a grid of squares. A rule set's own record for a unit begins with TROOP_MEMBERS, and goes on to hold
 * its strength and so on; TROOPS(list) lets what is here work on a LIST of those. */
#pragma once

#include "board/square.h"
#include "wargame/roster.h"
#include "wargame/terrain.h"

enum { OFF_TABLE = FIELD_WORD }; /* a unit's square */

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

typedef struct {
    int *count;
    char *first;
    size_t stride;
} Troops;

/* Like strchr, this leaves `const` to the caller. */
#define TROOPS(list) ((Troops){(int *)&(list).count, (char *)(list).at, sizeof(list).at[0]})

static inline Troop *troops_item(Troops troops, int index)
{
    return (Troop *)(troops.first + (size_t)index * troops.stride);
}

/* These two give the rule set's own record, or null. */
static inline void *troops_find(Troops troops, int id)
{
    for (int i = 0; i < *troops.count; i++)
        if (troops_item(troops, i)->id == id)
            return troops_item(troops, i);
    return NULL;
}

static inline void *troops_at(Troops troops, Square square)
{
    for (int i = 0; i < *troops.count; i++)
        if (troops_item(troops, i)->square == square)
            return troops_item(troops, i);
    return NULL;
}

/* Moves those after it, so no pointer to a unit outlives this. */
void troops_remove(Troops troops, Troop *troop);
/* Adds their squares to a set. */
void troops_occupy(Troops troops, SquareSet *squares);
/* Whether a unit could stand in a square, other units aside. A refusal begins with `who` and blames `square`. */
bool troops_check_ground(const TerrainMap *terrain, const Grid *map, const Square *square, const char *who,
                         Error *error);
/* That each has an id of its own and, unless it is off the table, a square that is not yet `taken`. Takes them. */
bool troops_check(Troops troops, const Roster *roster, const TerrainMap *terrain, const Grid *map, SquareSet *taken,
                  Error *error);
