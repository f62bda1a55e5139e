#include "wargame/terrain.h"

#include <string.h>

const char terrain_symbols[] = ".abcdefghijklmnopqrstuvwxyz^~#*+=%&";

/* Its place in terrain_symbols, or -1. */
static int symbol_of(const TerrainKind *kind)
{
    const char *text = kind->symbol.text;
    if (strlen(text) != 1)
        return -1;
    const char *found = strchr(terrain_symbols, text[0] >= 'A' && text[0] <= 'Z' ? text[0] - 'A' + 'a' : text[0]);
    return found ? (int)(found - terrain_symbols) : -1;
}

static bool fail_unknown(const Grid *map, Cell cell, const TerrainKind *const *kinds, int count, Error *error)
{
    error_set(error, ERROR_INPUT, &map->at[cell], "No terrain has the symbol \"%c\", in column %d of this row. Use",
              terrain_symbols[map->at[cell]], cell_column(cell) + 1);
    for (int i = 0; i < count; i++)
        error_append(error, " %s (%s),", kinds[i]->symbol.text, kinds[i]->name.text);
    error_append(error, " or add it to the terrain.");
    return false;
}

bool terrain_survey(const Grid *map, const TerrainKind *const *kinds, int count, TerrainMap *terrain, Error *error)
{
    int8_t kind_of[sizeof terrain_symbols];
    memset(kind_of, -1, sizeof kind_of);
    for (int i = 0; i < count; i++) {
        const Name *written = &kinds[i]->symbol;
        int symbol = symbol_of(kinds[i]);
        if (symbol < 0)
            return fail_at(error, written, "A symbol is one letter from a to z, or one of . ^ ~ # * + = %% &.");
        if (kind_of[symbol] >= 0)
            return fail_at(error, written, "\"%s\" already stands for %s. Choose another symbol.", written->text,
                           kinds[kind_of[symbol]]->name.text);
        kind_of[symbol] = (int8_t)i;
        terrain->looks[i] = kinds[i]->look;
    }
    terrain->kinds = *map;
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(map, cell)) {
        if (kind_of[map->at[cell]] < 0)
            return fail_unknown(map, cell, kinds, count, error);
        terrain->kinds.at[cell] = (uint8_t)kind_of[map->at[cell]];
    }
    return true;
}

bool terrain_is_used(const TerrainMap *terrain, int kind)
{
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(&terrain->kinds, cell))
        if (terrain->kinds.at[cell] == kind)
            return true;
    return false;
}

bool terrain_check_cell(const TerrainMap *terrain, const Cell *cell, const char *who, Error *error)
{
    const Grid *grid = &terrain->kinds;
    return grid_has(grid, *cell) ||
           fail_at(error, cell, "%s cannot be at %04d: the map runs from 0101 to %04d.", who, cell_number(*cell),
                   cell_number(cell_at(grid->columns - 1, grid->rows - 1)));
}
