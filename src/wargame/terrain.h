/* Kinds of ground that a scenario defines for itself, and a map drawn in their symbols. A rule set's own record for a
 * kind of ground begins with a TerrainKind, and goes on to say what it does. */
#pragma once

#include "board/tiling.h"
#include "kernel/scene.h"
#include "wargame/items.h"

enum { MOST_TERRAIN_KINDS = 24, TERRAIN_SYMBOLS = 35 };

typedef struct {
    Name name;
    Name symbol;
    int8_t look;
    bool stops, blocks_sight, impassable; /* for rule sets that have them */
    bool restricted;                      /* closed to some troops, and so kept clear of deployment */
} TerrainKind;

/* Every symbol that a kind of ground may have. */
extern const char terrain_symbols[TERRAIN_SYMBOLS + 1];

/* The entries for a TerrainKind in the field table of a record that begins with one. */
#define TERRAIN_SYMBOL_FIELD \
    FIELD(TerrainKind, symbol), .type = FIELD_NAME, .help = "The letter or sign that stands for it on the map."
#define TERRAIN_LOOK_FIELD FIELD(TerrainKind, look), CHOICE(look_names), .fallback = "rough", .help = "How it is drawn."
/* What the map is, after its FIELD. */
#define TERRAIN_MAP .type = FIELD_GRID, .symbols = terrain_symbols

typedef struct {
    Grid kinds; /* each cell's place in the list of kinds */
    Look looks[MOST_TERRAIN_KINDS];
    /* For reading and writing any map of symbols, such as one in the state. */
    const TerrainKind *by_symbol[TERRAIN_SYMBOLS]; /* null where no kind has it */
    uint64_t flags[TERRAIN_SYMBOLS];               /* for terrain_obstacles */
    uint8_t symbols[MOST_TERRAIN_KINDS];
    int count;
    Tiling tiling;
} TerrainMap;

/* The squares whose ground has each of those flags. */
typedef struct {
    SquareSet stops, blocks_sight, impassable, restricted;
    Tiling tiling;
} Obstacles;

static inline bool terrain_bars_some(const TerrainKind *kind)
{
    return kind->impassable || kind->restricted;
}

/* By its place in the list of kinds. */
static inline const TerrainKind *terrain_kind(const TerrainMap *terrain, int kind)
{
    return terrain->by_symbol[terrain->symbols[kind]];
}

/* `map` is of symbols. A rule set may cast the answer to its own record. */
static inline const TerrainKind *terrain_at(const TerrainMap *terrain, const Grid *map, Cell cell)
{
    return terrain->by_symbol[map->at[cell]];
}

/* Its place in terrain_symbols, or -1. */
int terrain_symbol_of(const TerrainKind *kind);
/* Matches a map's symbols to a list of kinds of ground, and blames the setting at fault. */
bool terrain_survey(const Grid *map, Items kinds, TerrainMap *terrain, Error *error);
/* Whether any cell is of this kind. */
bool terrain_is_used(const TerrainMap *terrain, int kind);
/* Whether a cell is on a map. A refusal begins with `who` and blames `cell`. */
bool terrain_check_on(const Grid *map, const Cell *cell, const char *who, Error *error);
/* That every symbol on a map stands for something. */
bool terrain_check_map(const TerrainMap *terrain, const Grid *map, Error *error);
void terrain_obstacles(const TerrainMap *terrain, const Grid *map, Obstacles *obstacles);
