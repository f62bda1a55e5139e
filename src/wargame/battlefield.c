#include "wargame/battlefield.h"

#include "base/number.h"
#include "wargame/route.h"

#include <string.h>

const char *const battlefield_edges[] = {
    [EDGE_NORTH] = "north", [EDGE_SOUTH] = "south", [EDGE_TO_CHOOSE] = "choose", NULL};

static bool check_passable(const int8_t *kind, const TerrainMap *terrain, Error *error)
{
    const TerrainKind *ground = terrain->by_symbol[terrain->symbols[*kind]];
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

void battlefield_stage(const Staging *staging, const Battle *battle)
{
    Battlefield *field = staging->field;
    field->map.columns = staging->plan->columns;
    field->map.rows = staging->plan->rows;
    memset(field->map.at, staging->terrain->symbols[staging->plan->open], sizeof field->map.at);
    EACH (const BattleFeature, one, battle->features)
        if (one->count > 0 && one->size > 0)
            field->features.at[field->features.count++] =
                (BattleFeature){one->ground, lesser(one->count, MOST_PATCHES), lesser(one->size, MOST_PATCH_SIZE)};
    field->crossings = (int8_t)clamp(battle->crossings, 0, MOST_CROSSINGS);
    field->defender = (int8_t)battle->defender;
    field->edge = EDGE_TO_CHOOSE;
    field->defences.count = SIDES;
    for (int side = 0; side < SIDES; side++) {
        const BattleForce *force = &battle->forces[side];
        field->defences.at[side] = (int8_t)clamp(force->defences, 0, MOST_DEFENCES);
        for (int i = 0; i < force->troops.count; i++)
            *troops_item(staging->troops, (*staging->troops.count)++) =
                (Troop){roster_id(side, i), force->troops.at[i], OFF_TABLE};
    }
}

static int facing_of(const Battlefield *field, const Defence *work)
{
    return battlefield_home(field, work->side) == NORTH ? 180 : 0;
}

void battlefield_dress_work(const Settings *settings, const void *work, Scene *scene)
{
    scene->works.at[scene->works.count - 1].facing = facing_of((const Battlefield *)settings, work);
}

void battlefield_show(const Staging *staging, Scene *scene)
{
    const Battlefield *field = staging->field;
    Look looks[TERRAIN_SYMBOLS] = {0};
    for (int symbol = 0; symbol < TERRAIN_SYMBOLS; symbol++)
        if (staging->terrain->by_symbol[symbol])
            looks[symbol] = staging->terrain->by_symbol[symbol]->look;
    scene_set_grid(scene, BOARD_SQUARES, &field->map, looks);
    scene->square = staging->plan->square;
    EACH (const Defence, work, field->works)
        vector_add(scene->arena, &scene->works, (SceneWork){work->kind, spot_of(work->square), facing_of(field, work)});
}

static const char *inches_text(Arena *arena, int tenths)
{
    Text text = text_new(arena);
    number_write_fixed(&text, tenths, 1);
    return text.data;
}

const char *battlefield_size_text(Arena *arena, const Grid *map, const TablePlan *plan)
{
    return arena_format(arena, "%s by %s inches, in %d by %d squares of %s",
                        inches_text(arena, map->columns * plan->square), inches_text(arena, map->rows * plan->square),
                        map->columns, map->rows, inches_text(arena, plan->square));
}
