/* Dicing a table to suit a mission: a river, then the places that it needs, then roads between them, then the rest. */
#pragma once

#include "base/random.h"
#include "board/tiling.h"
#include "tonight/ground/stock.h"
#include "tonight/missions.h"

enum { MOST_SITES = 40, NO_SITE = -1 };

/* One wood, hill, village or crossing. */
typedef struct {
    Land land;
    Cell cell;
} Site;

typedef struct {
    Grid map; /* of Land */
    Tiling tiling;
    bool mirrored; /* the mission is turned left for right */
    LIST(Site, MOST_SITES) sites;
    int8_t site_at[GRID_CELLS];

    /* While it is being diced. */
    Random random;
    TerrainStock stock;
    SquareSet kept_clear; /* of woods and the like */
} Country;

/* `map` has its size, and `tiling` and `stock` are set. False if this seed gives none that will do. */
bool ground_dice(Country *country, const MissionPlan *mission, uint64_t seed);
/* The cell that is so far across and down, as a mission gives it. */
Cell ground_place(const Country *country, int across, int down);

static inline Land land_at(const Country *country, Cell cell)
{
    return country->map.at[cell];
}

static inline bool land_is_wet(Land land)
{
    return land >= LAND_RIVER;
}

/* The cell across one of its sides, or NO_CELL. There are tiling_facings of them. */
static inline Cell ground_beside(const Country *country, Cell cell, int side)
{
    return tiling_step(country->tiling, &country->map, cell, side);
}

/* For this folder alone. */

int ground_neighbours(const Country *country, Cell cell, Land land);
void ground_add_site(Country *country, Cell cell, Land land);
/* water.c. Any bridge is near the column `bridge`. */
void water_across(Country *country, int down, int bridge);
void water_on_a_flank(Country *country, const SquareSet *avoided);
/* roads.c. `stops` are the places that they must serve, the chief first. False if they came out in a tangle. */
bool roads_lay(Country *country, const MissionPlan *mission, const Cell *stops, int count);
