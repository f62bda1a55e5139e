/* What the units of two armies are called. Each has a short tag, such as R3 for the Royalists' third, which is how
 * orders and positions write it; its own name may be typed instead. A unit's *id* stands for both. There is a tag for
 * every unit that a side could have, so that one can be added in mid-game. */
#pragma once

#include "base/arena.h"
#include "base/name.h"
#include "kernel/types.h"

enum { ROSTER_IDS = SIDES * MOST_UNITS, NO_UNIT = -1 };

typedef struct {
    Name tags[ROSTER_IDS];
    Name names[ROSTER_IDS];   /* null text where the scenario has no such unit */
    Name aliases[ROSTER_IDS]; /* the name, unless it could mean another unit too */
} Roster;

/* A side's units are numbered from 0. */
static inline int roster_id(int side, int number)
{
    return side * MOST_UNITS + number;
}

static inline int roster_side(int id)
{
    return id >= MOST_UNITS;
}

/* Its number in scenes and events. */
static inline int roster_piece(int id)
{
    return id + 1;
}

static inline int roster_id_of_piece(int piece)
{
    return piece - 1;
}

Roster *roster_new(Arena *arena, const Name *first_side, const Name *second_side);
void roster_enlist(Roster *roster, int id, Name name);

/* For the `names` and `aliases` of a field that refers to a unit. */
static inline const Name *roster_tag(const Roster *roster, int id)
{
    return id < ROSTER_IDS ? &roster->tags[id] : NULL;
}

static inline const Name *roster_alias(const Roster *roster, int id)
{
    return id < ROSTER_IDS ? &roster->aliases[id] : NULL;
}

/* Of one that has a name: "Rupert's Horse (R3)". */
const char *roster_title(Arena *arena, const Roster *roster, int id);
