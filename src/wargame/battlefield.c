#include "wargame/battlefield.h"

#include "base/number.h"
#include "wargame/route.h"

const char *const battlefield_edges[] = {
    [EDGE_NORTH] = "north", [EDGE_SOUTH] = "south", [EDGE_TO_CHOOSE] = "choose", NULL};

static bool check_passable(const int8_t *kind, const TerrainMap *terrain, Error *error)
{
    const TerrainKind *ground = terrain_kind(terrain, *kind);
    return !terrain_bars_some(ground) ||
           fail_at(error, kind, "The armies might never meet, since %s is %s. Choose other ground.", ground->name.text,
                   ground->impassable ? "impassable" : "restricted");
}

bool battlefield_check_plan(const Battlefield *field, const TablePlan *plan, const TerrainMap *terrain, Error *error)
{
    if (!check_passable(&plan->open, terrain, error))
        return false;
    for (int i = 0; i < plan->crossings.count; i++)
        if (!check_passable(&plan->crossings.at[i], terrain, error))
            return false;
    Obstacles obstacles;
    terrain_obstacles(terrain, &field->map, &obstacles);
    return route_spread(&field->map, &obstacles) > 0 ||
           fail_at(error, &field->map, "There is no way from the north edge to the south. Add a bridge or a gap.");
}

bool battlefield_check(const Battlefield *field, const TerrainMap *terrain, Error *error)
{
    const Grid *map = &field->map;
    if (map->columns < BATTLEFIELD_LEAST_COLUMNS || map->rows < BATTLEFIELD_LEAST_ROWS)
        return fail_at(error, map, "The map needs at least %d columns and %d rows.", BATTLEFIELD_LEAST_COLUMNS,
                       BATTLEFIELD_LEAST_ROWS);
    if (!terrain_check_map(terrain, map, error))
        return false;
    EACH (const Defence, work, field->works) {
        if (!terrain_check_on(map, &work->square, "A defence", error))
            return false;
        if (battlefield_work_at(field, work->square) != work)
            return fail_at(error, &work->square, "There is already a defence at %04d.", cell_number(work->square));
    }
    return true;
}

static const char *inches_text(Arena *arena, int tenths)
{
    Text text = text_new(arena);
    number_write_fixed(&text, tenths, 1);
    return text.data;
}

const char *battlefield_size_text(Arena *arena, const Grid *map, const TablePlan *plan, Tiling tiling)
{
    if (tiling == TILING_HEXES)
        return arena_format(arena, "%d columns of %d hexes, each %s inches across", map->columns, map->rows,
                            inches_text(arena, plan->square));
    return arena_format(arena, "%s by %s inches, in %d by %d squares of %s",
                        inches_text(arena, map->columns * plan->square), inches_text(arena, map->rows * plan->square),
                        map->columns, map->rows, inches_text(arena, plan->square));
}

const char *battlefield_features_text(Arena *arena, const BattleFeature *features, int count, const Settings *settings,
                                      const Name *(*ground)(const Settings *, int))
{
    Text text = text_new(arena);
    for (int i = 0; i < count; i++)
        sheet_write_patches(&text, ground(settings, features[i].ground)->text, features[i].count, features[i].size);
    return text.data;
}
