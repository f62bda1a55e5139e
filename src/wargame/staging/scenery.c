/* What the rules for a battle have to make a table of. */
#include "wargame/general/general.h"
#include "wargame/squares.h"
#include "wargame/staging/layout.h"
#include "wargame/tabletop.h"

enum { CELL_INCHES = 6 * INCH, CROSSINGS = 1U << LOOK_STONE_BRIDGE | 1U << LOOK_WOODEN_BRIDGE | 1U << LOOK_FORD };

int scenery_ground(const Scenery *scenery, unsigned looks)
{
    for (int i = 0; i < scenery->terrain.count; i++)
        if (looks >> scenery->terrain.looks[i] & 1 && !terrain_bars_some(terrain_kind(&scenery->terrain, i)))
            return i;
    return NO_GROUND;
}

/* For rules that have no plan for a table among their settings. With nothing to cross by, a river has gaps. */
static TablePlan plan_by_looks(const Scenery *scenery, int columns, int rows)
{
    TablePlan plan = {(int8_t)clamp(columns, BATTLEFIELD_LEAST_COLUMNS, GRID_MOST),
                      (int8_t)clamp(rows, BATTLEFIELD_LEAST_ROWS, GRID_MOST), CELL_INCHES, .river = NO_GROUND};
    int open = scenery_ground(scenery, 1U << LOOK_OPEN), crossing = scenery_ground(scenery, CROSSINGS);
    plan.open = (int8_t)greater(open == NO_GROUND ? scenery_ground(scenery, ~0U) : open, 0);
    for (int i = scenery->terrain.count - 1; i >= 0; i--)
        plan.river = (int8_t)(scenery->terrain.looks[i] == LOOK_RIVER ? i : plan.river);
    plan.crossings.at[plan.crossings.count++] = (int8_t)(crossing == NO_GROUND ? plan.open : crossing);
    return plan;
}

static void survey_tabletop(const Settings *settings, Arena *arena, TerrainMap *terrain)
{
    Items grounds = items_in(settings, kit_of(settings)->grounds);
    int count = lesser(*grounds.count, MOST_TERRAIN_KINDS - 1);
    TerrainKind *kinds = arena_alloc(arena, (size_t)(count + 1) * sizeof *kinds);
    for (int i = 0; i <= count; i++) {
        const FeatureKind *own = i < count ? items_at(grounds, i) : &(FeatureKind){{"open table", "open-table"}};
        const char *symbol = arena_copy(arena, &terrain_symbols[i < count ? i + 1 : 0], 1);
        kinds[i] = (TerrainKind){own->name, {symbol, symbol}, own->look};
        kinds[i].stops = own->look != LOOK_OPEN && own->look != LOOK_HILLS && own->look != LOOK_ROAD;
        kinds[i].blocks_sight = own->look == LOOK_WOODS || (own->look >= LOOK_VILLAGE && own->look <= LOOK_RUINS);
    }
    terrain_survey(&(Grid){1, 1}, (Items){&(int){count + 1}, (char *)kinds, sizeof *kinds}, terrain, NULL);
}

const Scenery *scenery_of(const Settings *settings, Arena *arena)
{
    Scenery *scenery = arena_alloc(arena, sizeof *scenery);
    if (kit_of(settings)->general->measured) {
        const Tabletop *table = (const Tabletop *)settings;
        survey_tabletop(settings, arena, &scenery->terrain);
        scenery->plan = plan_by_looks(scenery, table->width / CELL_INCHES, table->depth / CELL_INCHES);
        return scenery;
    }
    const SquareGame *game = squares_game(settings);
    scenery->terrain = game->ground;
    scenery->plan =
        kit_of(settings)->field ? game->table : plan_by_looks(scenery, game->field.map.columns, game->field.map.rows);
    return scenery;
}
