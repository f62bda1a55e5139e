#include "view/contrast/map.h"

#include "board/grid.h"
#include "kernel/map_kit.h"

#include <string.h>

enum { MOST_CELLS_NAMED = 6 };

typedef struct {
    const Field *field;
    const Grid *grid;
    const json_t *kinds; /* by name; null where the field has choices */
} Map;

/* The cells that have gone from one kind of ground to another. */
typedef struct {
    const char *was, *is;
    Strings cells;
} Repainting;

typedef VECTOR(Repainting) Repaintings;

static bool find_map(const Scenario *scenario, const json_t *settings, Map *map)
{
    const MapKit *kit = scenario->rules->map_kit;
    for (const MapTool *tool = kit ? kit->tools : NULL; tool && tool->path; tool++) {
        const Field *field = field_find(scenario->rules->settings_fields, tool->path);
        if (field && field->type == FIELD_GRID) {
            *map = (Map){field, (const void *)((const char *)scenario->settings + field->offset),
                         tool->kinds ? json_object_get(settings, tool->kinds) : NULL};
            return true;
        }
    }
    return false;
}

static const char *ground_at(Map map, Cell cell)
{
    int value = map.grid->at[cell];
    const char *name;
    json_t *kind;
    json_object_foreach ((json_t *)map.kinds, name, kind) {
        const char *symbol = json_string_value(json_object_get(kind, "symbol"));
        if (symbol && *symbol == map.field->symbols[value])
            return name;
    }
    return map.field->choices ? map.field->choices[value] : "other ground";
}

static void note_cell(Arena *arena, Repaintings *all, const char *was, const char *is, Cell cell)
{
    int place = 0;
    while (place < all->count && (strcmp(all->at[place].was, was) != 0 || strcmp(all->at[place].is, is) != 0))
        place++;
    if (place == all->count)
        vector_add(arena, all, (Repainting){was, is});
    vector_add(arena, &all->at[place].cells, arena_format(arena, "%04d", cell_number(cell)));
}

static void tell_repainting(Arena *arena, Map before, Map after, Strings *lines)
{
    Repaintings all = {0};
    for (int column = 0; column < after.grid->columns; column++) {
        for (int row = 0; row < after.grid->rows; row++) {
            Cell cell = cell_at(column, row);
            const char *was = ground_at(before, cell), *is = ground_at(after, cell);
            if (before.grid->at[cell] != after.grid->at[cell] && strcmp(was, is) != 0)
                note_cell(arena, &all, was, is, cell);
        }
    }
    EACH (Repainting, one, all) {
        int count = one->cells.count;
        if (count > MOST_CELLS_NAMED) {
            one->cells.count = MOST_CELLS_NAMED;
            one->cells.at[MOST_CELLS_NAMED - 1] = arena_format(arena, "%d more", count - MOST_CELLS_NAMED + 1);
        }
        vector_add(arena, lines,
                   arena_format(arena, "Map: %s now %s (%s %s)", text_listed(arena, one->cells, " and "), one->is,
                                count == 1 ? "was" : "were", one->was));
    }
}

const char *contrast_maps(Arena *arena, const Scenario *before, const Scenario *after, Strings *lines)
{
    json_t *old = scenario_settings(before), *new = scenario_settings(after);
    Map was, is;
    bool mapped = find_map(before, old, &was) && find_map(after, new, &is);
    if (mapped && was.grid->columns == is.grid->columns && was.grid->rows == is.grid->rows)
        tell_repainting(arena, was, is, lines);
    else if (mapped)
        vector_add(arena, lines,
                   arena_format(arena, "Map: now %d across and %d down (was %d and %d)", is.grid->columns,
                                is.grid->rows, was.grid->columns, was.grid->rows));
    json_decref(old);
    json_decref(new);
    return mapped ? is.field->name : NULL;
}
