#include "tonight/ground/ground.h"

#include <string.h>

enum { CELLS_TO_A_PATCH = 17, TRIES = 12 };

Cell ground_place(const Country *country, int across, int down)
{
    int column = ((country->map.columns - 1) * across + 50) / 100;
    return cell_at(country->mirrored ? country->map.columns - 1 - column : column,
                   ((country->map.rows - 1) * down + 50) / 100);
}

int ground_neighbours(const Country *country, Cell cell, Land land)
{
    int count = 0;
    for (int side = 0; side < tiling_facings(country->tiling); side++)
        count += ground_beside(country, cell, side) != NO_CELL &&
                 land_at(country, ground_beside(country, cell, side)) == land;
    return count;
}

void ground_add_site(Country *country, Cell cell, Land land)
{
    country->map.at[cell] = (uint8_t)land;
    country->stock.pieces[land]--;
    if (country->sites.count == MOST_SITES)
        return;
    country->site_at[cell] = (int8_t)country->sites.count;
    country->sites.at[country->sites.count++] = (Site){land, cell};
}

/* A patch that touched another of its kind would look like one. */
static bool suits(const Country *country, Cell cell, Land land, int site)
{
    if (cell == NO_CELL || land_at(country, cell) != LAND_OPEN ||
        (square_set_has(&country->kept_clear, cell) && land != LAND_HILL))
        return false;
    for (int way = 0; way < (country->tiling == TILING_HEXES ? HEX_SIDES : MOST_WAYS); way++) {
        Cell other = tiling_step(country->tiling, &country->map, cell, way);
        if (other != NO_CELL && land_at(country, other) == land && country->site_at[other] != site)
            return false;
    }
    return true;
}

/* Hills run in ridges, and anything else in clumps. */
static void grow(Country *country, Cell from, int cells)
{
    Land land = land_at(country, from);
    Cell patch[8] = {from};
    for (int count = 1, tries = 0; count < lesser(cells, COUNT_OF(patch)) && tries < 3 * TRIES; tries++) {
        Cell base = patch[random_below(&country->random, count)];
        Cell cell = ground_beside(country, base, random_below(&country->random, tiling_facings(country->tiling)));
        if (!suits(country, cell, land, country->site_at[from]) ||
            (land == LAND_HILL && tries < TRIES && cell_column(cell) == cell_column(base)))
            continue;
        country->map.at[cell] = (uint8_t)land;
        country->site_at[cell] = country->site_at[from];
        patch[count++] = cell;
    }
}

static int patch_size(Country *country, Land land)
{
    static const int8_t least[LANDS] = {
        [LAND_WOODS] = 2, [LAND_HILL] = 2, [LAND_FIELDS] = 1, [LAND_ROUGH] = 1, [LAND_MARSH] = 1};
    return least[land] ? least[land] + random_below(&country->random, land == LAND_WOODS ? 3 : 2) : 1;
}

static int distance_to_sites(const Country *country, Cell cell)
{
    int least = 3;
    EACH (const Site, site, country->sites)
        least = lesser(least, tiling_distance(country->tiling, cell, site->cell));
    return least;
}

/* Fields lie by a village and marsh by the water. The rest lies between the armies, with woods to the flanks, and
 * nothing crowds its neighbours. */
static int worth_of_cell(const Country *country, Cell cell, Land land)
{
    const Grid *map = &country->map;
    int from_side = lesser(cell_column(cell), map->columns - 1 - cell_column(cell));
    int from_home = lesser(cell_row(cell), map->rows - 1 - cell_row(cell));
    if (land == LAND_FIELDS)
        return 6 * ground_neighbours(country, cell, LAND_VILLAGE) + ground_neighbours(country, cell, LAND_ROAD);
    if (land == LAND_MARSH)
        return 6 * lesser(ground_neighbours(country, cell, LAND_RIVER), 1) + distance_to_sites(country, cell);
    return 2 * distance_to_sites(country, cell) + 2 * lesser(from_home, 2) +
           (land == LAND_WOODS ? from_side <= 2 : 2 * (from_side > 0));
}

static void scatter(Country *country, Land land)
{
    Cell best = NO_CELL;
    for (int i = 0, most = -1; i < (land == LAND_FIELDS || land == LAND_MARSH ? 8 : 1) * TRIES; i++) {
        int column = random_below(&country->random, country->map.columns);
        Cell cell = cell_at(column, random_below(&country->random, country->map.rows));
        if (suits(country, cell, land, NO_SITE - 1) && worth_of_cell(country, cell, land) > most) {
            most = worth_of_cell(country, cell, land);
            best = cell;
        }
    }
    if (best == NO_CELL)
        return;
    ground_add_site(country, best, land);
    grow(country, best, patch_size(country, land));
}

static void fill_in(Country *country, const MissionPlan *mission)
{
    static const Land usual[] = {LAND_WOODS, LAND_FIELDS, LAND_WOODS, LAND_HILL,
                                 LAND_ROUGH, LAND_MARSH,  LAND_WOODS, LAND_HILL};
    int wanted = country->map.columns * country->map.rows / CELLS_TO_A_PATCH + 3 * mission->close - 1;
    for (int i = 0; wanted > 0 && i < 3 * COUNT_OF(usual); i++) {
        Land land = usual[i % COUNT_OF(usual)];
        if (country->stock.pieces[land] > 0 && (i == 0 || random_below(&country->random, 4) > 0)) {
            scatter(country, land);
            wanted--;
        }
    }
}

static Cell nearest_of(const Country *country, Cell wanted, bool (*fits)(const Country *, Cell))
{
    Cell best = wanted;
    int least = INT32_MAX;
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(&country->map, cell)) {
        int distance = 3 * abs(cell_row(cell) - cell_row(wanted)) + 2 * abs(cell_column(cell) - cell_column(wanted));
        if (fits(country, cell) && distance < least) {
            least = distance;
            best = cell;
        }
    }
    return best;
}

static bool is_open(const Country *country, Cell cell)
{
    return land_at(country, cell) == LAND_OPEN && !square_set_has(&country->kept_clear, cell);
}

static bool is_crossing(const Country *country, Cell cell)
{
    return land_at(country, cell) > LAND_RIVER;
}

static Cell place_goal(Country *country, const MissionGoal *goal)
{
    static const Land lands[] = {[ON_VILLAGE] = LAND_VILLAGE, [ON_HILL] = LAND_HILL, [ON_WOODS] = LAND_WOODS,
                                 [ON_FIELDS] = LAND_FIELDS,   [ON_ROAD] = LAND_OPEN, [ON_CROSSING] = LAND_OPEN};
    int stray = goal->on == ON_ROAD ? 0 : random_below(&country->random, 13) - 6;
    Cell wanted = ground_place(country, clamp(goal->across + stray, 0, 100), goal->down);
    Cell cell = nearest_of(country, wanted, goal->on == ON_CROSSING ? is_crossing : is_open);
    Land land = lands[goal->on];
    if (land != LAND_OPEN && country->stock.pieces[land] <= 0)
        land = country->stock.pieces[LAND_HILL] > 0 && goal->counts ? LAND_HILL : LAND_OPEN;
    if (land != LAND_OPEN)
        ground_add_site(country, cell, land);
    square_set_add(&country->kept_clear, cell);
    return cell;
}

/* The front rank of each group that starts in line, and the ways on to every crossing. */
static void keep_room(Country *country, const MissionPlan *mission)
{
    for (int side = 0; side < SIDES; side++) {
        EACH (const MissionGroup, group, (side ? &mission->defender : &mission->attacker)->groups) {
            int half = group->turn != FIELD_WORD ? 8 : lesser(group->width, 70) / 2;
            for (int across = greater(group->across - half, 0);
                 group->stands == STANDS_IN_LINE && across <= lesser(group->across + half, 100); across++)
                square_set_add(&country->kept_clear, ground_place(country, across, group->down));
        }
    }
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(&country->map, cell))
        for (int side = 0; is_crossing(country, cell) && side < tiling_facings(country->tiling); side++)
            if (ground_beside(country, cell, side) != NO_CELL)
                square_set_add(&country->kept_clear, ground_beside(country, cell, side));
}

bool ground_dice(Country *country, const MissionPlan *mission, uint64_t seed)
{
    country->random = random_stream(seed, 0);
    country->mirrored = random_below(&country->random, 2);
    memset(country->site_at, NO_SITE, sizeof country->site_at);
    Cell stops[MOST_MISSION_GOALS], goals[MOST_MISSION_GOALS];
    int count = 0;
    if (mission->river == RIVER_ACROSS)
        water_across(country, mission->river_down, cell_column(ground_place(country, 50, 0)));
    for (int i = 0; i < mission->objectives.count; i++) {
        const MissionGoal *goal = &mission->objectives.at[i];
        goals[i] = place_goal(country, goal);
        if (goal->on == ON_VILLAGE || goal->on == ON_ROAD || goal->on == ON_CROSSING)
            stops[count++] = goals[i];
    }
    keep_room(country, mission);
    if (mission->river == RIVER_MAYBE && country->stock.pieces[LAND_RIVER] > 0 &&
        random_below(&country->random, 5) < 2) {
        SquareSet dry = country->kept_clear;
        for (int i = 0; i < count; i++)
            for (int side = 0; side < tiling_facings(country->tiling); side++)
                if (ground_beside(country, stops[i], side) != NO_CELL)
                    square_set_add(&dry, ground_beside(country, stops[i], side));
        water_on_a_flank(country, &dry);
        keep_room(country, mission);
    }
    if (country->stock.pieces[LAND_ROAD] > 0 && !roads_lay(country, mission, stops, count))
        return false;
    for (int i = 0; i < mission->objectives.count; i++)
        if (land_at(country, goals[i]) != LAND_OPEN && land_at(country, goals[i]) != LAND_ROAD &&
            !land_is_wet(land_at(country, goals[i])))
            grow(country, goals[i], patch_size(country, land_at(country, goals[i])));
    fill_in(country, mission);
    return true;
}
