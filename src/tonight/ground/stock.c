#include "tonight/ground/stock.h"

#include <string.h>

const char *const land_names[] = {"open",  "road",  "woods", "hill",   "village", "fields",
                                  "rough", "marsh", "river", "bridge", "ford",    NULL};

/* The first that a name has is taken, so a "river bridge" is a bridge. */
static const struct {
    Land land;
    const char *const *words;
} pieces[] = {
    {LAND_BRIDGE, NAMES("bridge")},
    {LAND_FORD, NAMES("ford")},
    {LAND_HILL, NAMES("hill", "ridge", "slope", "dune", "knoll")},
    {LAND_WOODS, NAMES("wood", "forest", "tree", "orchard", "copse", "jungle", "grove")},
    {LAND_FIELDS, NAMES("field", "hedge", "crop", "enclosure", "wall", "fence", "vineyard")},
    {LAND_VILLAGE, NAMES("village", "town", "building", "house", "farm", "ruin", "hut", "church", "cottage", "bunker")},
    {LAND_ROUGH, NAMES("rough", "rock", "scrub", "crater", "broken")},
    {LAND_MARSH, NAMES("marsh", "swamp", "bog", "fen")},
    {LAND_RIVER, NAMES("river", "stream", "creek")},
    {LAND_ROAD, NAMES("road", "track", "lane", "path")},
};

static Land land_called(const char *key)
{
    for (int i = 0; i < COUNT_OF(pieces); i++)
        for (const char *const *word = pieces[i].words; *word; word++)
            if (strstr(key, *word))
                return pieces[i].land;
    return LAND_OPEN;
}

TerrainStock stock_of(const Collection *collection, Strings *unknown)
{
    TerrainStock stock = {0};
    EACH (const Holding, holding, collection->holdings) {
        if (!collection_is_terrain(holding->army.key))
            continue;
        Land land = land_called(holding->type.key);
        stock.listed = true;
        stock.pieces[land] = lesser(stock.pieces[land] + holding->painted + holding->unpainted, PLENTY);
        if (land == LAND_OPEN)
            vector_add(collection->arena, unknown, holding->type.text);
    }
    /* A ford is only a gap in the river. */
    for (Land land = 0; land < LANDS; land++)
        if (!stock.listed || land == LAND_OPEN || land == LAND_FORD)
            stock.pieces[land] = PLENTY;
    return stock;
}
