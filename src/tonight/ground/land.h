/* The kinds of ground that a table is diced in, before any rules say what they do. */
#pragma once

typedef enum {
    LAND_OPEN,
    LAND_ROAD,
    LAND_WOODS,
    LAND_HILL,
    LAND_VILLAGE,
    LAND_FIELDS,
    LAND_ROUGH,
    LAND_MARSH,
    LAND_RIVER,
    LAND_BRIDGE,
    LAND_FORD,
    LANDS
} Land;

/* Indexed by Land; ends with null. */
extern const char *const land_names[];
