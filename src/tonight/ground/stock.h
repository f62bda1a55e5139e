/* The terrain that the player owns: the lines of their collection whose army is "Terrain". */
#pragma once

#include "collection/collection.h"
#include "tonight/ground/land.h"

enum { PLENTY = 999 };

/* How many pieces there are of each. A piece is one wood, hill or village, whatever its size. Any road or river at all
 * is taken to be enough. */
typedef struct {
    int pieces[LANDS];
    bool listed; /* or else there is plenty of everything */
} TerrainStock;

/* The names of any that are not understood are added to
 * `unknown`. */
TerrainStock stock_of(const Collection *collection, Strings *unknown);
