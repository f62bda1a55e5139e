/* The small signs of which a map is made: drawn from the side on an engraved map, and from above on a survey. */
#pragma once

#include "draw/svg/pen.h"

typedef enum {
    SYMBOL_HILL,
    SYMBOL_PEAK,
    SYMBOL_TREE,
    SYMBOL_POPLAR,
    SYMBOL_BUSH,
    SYMBOL_ROCKS,
    SYMBOL_TUFT,
    SYMBOL_REEDS,
    SYMBOL_HOUSE,
    SYMBOL_COTTAGE,
    SYMBOL_CHURCH,
    SYMBOL_WALL,
    SYMBOL_ARCH,
    SYMBOL_CRATER,
    SYMBOL_PIT,
    SYMBOL_FORT,
    SYMBOL_TOWN,
    SYMBOL_LANDMARK,
    SYMBOL_TOWER,
    SYMBOL_KEEP,
    SYMBOL_SHIP,
    /* These look the same on both kinds of map. A crossing runs from north to south. */
    SYMBOL_STONE_BRIDGE,
    SYMBOL_WOODEN_BRIDGE,
    SYMBOL_FORD,
    SYMBOL_STAKE,
    SYMBOL_PAVISE,
    SYMBOL_CRAG,
    SYMBOL_EARTHWORK,
    SYMBOL_TRENCH,
    SYMBOL_WIRE,
    SYMBOLS,
} Symbol;

void symbol_draw(Picture *picture, Symbol symbol, Vec centre, double scale);
