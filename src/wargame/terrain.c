#include "wargame/terrain.h"

const char terrain_symbols[TERRAIN_SYMBOLS + 1] = ".abcdefghijklmnopqrstuvwxyz^~#*+=%&";

int terrain_symbol_of(const TerrainKind *kind)
{
    const char *text = kind->symbol.text;
    if (strlen(text) != 1)
        return -1;
    const char *found = strchr(terrain_symbols, text[0] >= 'A' && text[0] <= 'Z' ? text[0] - 'A' + 'a' : text[0]);
    return found ? (int)(found - terrain_symbols) : -1;
}

/* A kind's four flags lie this far apart in one word, so that a word gathers all four for as many rows. */
enum { FLAG_LANE = 16 };

static uint64_t flags_of(const TerrainKind *kind)
{
    return (uint64_t)kind->stops | (uint64_t)kind->blocks_sight << FLAG_LANE |
           (uint64_t)kind->impassable << 2 * FLAG_LANE | (uint64_t)kind->restricted << 3 * FLAG_LANE;
}

static uint64_t lane(uint64_t flags, int which)
{
    return (uint16_t)(flags >> which * FLAG_LANE);
}

bool terrain_check_map(const TerrainMap *terrain, const Grid *map, Error *error)
{
    Cell cell = 0;
    while (cell != NO_CELL && terrain_at(terrain, map, cell))
        cell = grid_next(map, cell);
    if (cell == NO_CELL)
        return true;
    error_set(error, ERROR_INPUT, &map->at[cell], "No terrain has the symbol \"%c\", in column %d of this row. Use",
              terrain_symbols[map->at[cell]], cell_column(cell) + 1);
    for (int i = 0; i < terrain->count; i++) {
        const TerrainKind *kind = terrain_kind(terrain, i);
        error_append(error, " %s (%s),", kind->symbol.text, kind->name.text);
    }
    error_append(error, " or add it to the terrain.");
    return false;
}

bool terrain_survey(const Grid *map, Items kinds, TerrainMap *terrain, Error *error)
{
    uint8_t kind_of[sizeof terrain_symbols] = {0};
    *terrain = (TerrainMap){.kinds = *map, .count = *kinds.count};
    for (int i = 0; i < terrain->count; i++) {
        const TerrainKind *kind = items_at(kinds, i);
        const Name *written = &kind->symbol;
        int symbol = terrain_symbol_of(kind);
        if (symbol < 0)
            return fail_at(error, written, "A symbol is one letter from a to z, or one of . ^ ~ # * + = %% &.");
        if (terrain->by_symbol[symbol])
            return fail_at(error, written, "\"%s\" already stands for %s. Choose another symbol.", written->text,
                           terrain->by_symbol[symbol]->name.text);
        kind_of[symbol] = (uint8_t)i;
        terrain->looks[i] = kind->look;
        terrain->by_symbol[symbol] = kind;
        terrain->flags[symbol] = flags_of(kind);
        terrain->symbols[i] = (uint8_t)symbol;
    }
    if (!terrain_check_map(terrain, map, error))
        return false;
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(map, cell))
        terrain->kinds.at[cell] = kind_of[map->at[cell]];
    return true;
}

void terrain_obstacles(const TerrainMap *terrain, const Grid *map, Obstacles *obstacles)
{
    *obstacles = (Obstacles){.tiling = terrain->tiling};
    for (int column = 0; column < map->columns; column++) {
        for (int top = 0; top < map->rows; top += FLAG_LANE) {
            const uint8_t *symbols = &map->at[cell_at(column, top)];
            uint64_t flags = 0;
            for (int row = lesser(map->rows - top, FLAG_LANE) - 1; row >= 0; row--)
                flags = 2 * flags + terrain->flags[symbols[row]];
            obstacles->stops.columns[column] |= lane(flags, 0) << top;
            obstacles->blocks_sight.columns[column] |= lane(flags, 1) << top;
            obstacles->impassable.columns[column] |= lane(flags, 2) << top;
            obstacles->restricted.columns[column] |= lane(flags, 3) << top;
        }
    }
}

bool terrain_is_used(const TerrainMap *terrain, int kind)
{
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(&terrain->kinds, cell))
        if (terrain->kinds.at[cell] == kind)
            return true;
    return false;
}

bool terrain_check_on(const Grid *map, const Cell *cell, const char *who, Error *error)
{
    return grid_has(map, *cell) || fail_at(error, cell, "%s cannot be at %04d: the map runs from 0101 to %04d.", who,
                                           cell_number(*cell), cell_number(cell_at(map->columns - 1, map->rows - 1)));
}
