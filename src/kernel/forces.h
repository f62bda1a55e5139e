/* The figures that a scenario calls for, in units, so that they can be set against a player's collection. */
#pragma once

#include "base/arena.h"
#include "base/name.h"
#include "kernel/types.h"

/* One side's units of one type. */
typedef struct {
    int side;
    Name type;
    int fixed; /* it always has these */
    int most;  /* ...and up to this many in all, where its army is diced or chosen from a pool */
} Need;

typedef struct Forces {
    Arena *arena;
    VECTOR(Need) needs;
    int fewest[SIDES]; /* the units in the smallest army that is diced or chosen, if the pool has them */
} Forces;

/* The need for a type, which is added if there is none yet. It lasts until the next call. */
static inline Need *forces_need(Forces *forces, int side, Name type)
{
    for (int i = 0; i < forces->needs.count; i++)
        if (forces->needs.at[i].side == side && name_matches(forces->needs.at[i].type.key, type.key))
            return &forces->needs.at[i];
    vector_add(forces->arena, &forces->needs, (Need){side, type});
    return &forces->needs.at[forces->needs.count - 1];
}

/* One unit that a side always has. */
static inline void forces_add(Forces *forces, int side, Name type)
{
    Need *need = forces_need(forces, side, type);
    need->fixed++;
    need->most++;
}
