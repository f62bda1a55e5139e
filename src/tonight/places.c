/* The objectives and the other named places. */
#include "tonight/evening.h"
#include "tonight/periods.h"
#include "wargame/route.h"

enum { MOST_NAMED = 4, WRONG_GROUND = 7, BARE_GROUND = 2 };

static const char *const usual_names[] = {"Ashby",   "Barrow", "Coldham", "Denholt", "Elmley",
                                          "Fairlow", "Garth",  "Hale",    "Kenning", "Lydden",
                                          "Marl",    "Norrey", "Pendle",  "Rushey",  "Wyke"};

bool places_open_the_fords(const Evening *evening)
{
    const Country *country = &evening->country;
    if (!evening->grounds[LAND_FORD] || !evening->grounds[LAND_FORD]->restricted)
        return false;
    int crossings[LANDS] = {0};
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(&country->map, cell))
        crossings[land_at(country, cell)]++;
    return crossings[LAND_FORD] > 0 && crossings[LAND_BRIDGE] == 0;
}

bool places_enters(const Evening *evening, Footing footing, Cell cell)
{
    Land land = land_at(&evening->country, cell);
    return footing_enters(footing, evening->grounds[land]) || (land == LAND_FORD && places_open_the_fords(evening));
}

void places_measure(const Evening *evening, Footing footing, Cell from, int16_t *costs)
{
    const Grid *map = &evening->country.map;
    Obstacles obstacles = {.tiling = evening->country.tiling == TILING_HEXES ? TILING_HEXES : TILING_SQUARES};
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(map, cell))
        if (!places_enters(evening, footing, cell))
            square_set_add(&obstacles.impassable, cell);
    route_costs(map, &obstacles, &(SquareSet){{0}}, &from, 1, costs);
}

/* What the line of battle can enter. */
static Footing usual_footing(const Evening *evening)
{
    Troops foot = {{"", ""}, .rating = {KIND_FOOT, QUALITY_AVERAGE}};
    return rules_footing(evening, rules_type_for(evening, &foot));
}

/* Under the player's own book, those of the period of any sample army. */
static const Node *period_of_names(const Evening *evening)
{
    const Entry *period = periods_with_army(evening->periods, evening->rolls[0].host.name.key);
    return evening->period ? evening->period : period ? period->value : NULL;
}

/* A site's name is the ground's own, so that it stays if the ground is kept. */
static const char *name_for(const Evening *evening, const Node *period, Cell cell)
{
    static const char *const endings[LANDS] = {"Heath", "Road",  "Wood", "Hill",   "",    "Fields",
                                               "Rocks", "Marsh", "",     "Bridge", "Ford"};
    const Country *country = &evening->country;
    const Node *names = period ? node_get(period, "names") : NULL;
    int count = names ? names->entries.count : COUNT_OF(usual_names);
    int number =
        country->site_at[cell] != NO_SITE ? country->site_at[cell] : country->sites.count + evening->objectives.count;
    int place = (int)((unsigned)evening->recipe.seeds[PART_GROUND] % (unsigned)count + 7U * (unsigned)number) % count;
    Land land = land_at(country, cell);
    const char *ending = periods_text(period ? node_get(period, "ending") : NULL, land_names[land], endings[land]);
    return arena_format(evening->arena, "%s%s%s", names ? names->entries.at[place].value->text : usual_names[place],
                        *ending ? " " : "", ending);
}

static bool is_wanted(Land land, GoalGround on)
{
    static const Land lands[] = {[ON_VILLAGE] = LAND_VILLAGE, [ON_HILL] = LAND_HILL, [ON_WOODS] = LAND_WOODS,
                                 [ON_FIELDS] = LAND_FIELDS,   [ON_ROAD] = LAND_ROAD, [ON_CROSSING] = LAND_BRIDGE};
    return land == lands[on] || (on == ON_CROSSING && land == LAND_FORD);
}

static bool is_crowded(const Evening *evening, Cell cell, int room)
{
    const Country *country = &evening->country;
    EACH (const NamedPlace, other, evening->objectives)
        if (square_distance(other->cell, cell) < room ||
            (country->site_at[cell] != NO_SITE && country->site_at[cell] == country->site_at[other->cell]))
            return true;
    return false;
}

/* On ground that was diced for another mission, the nearest thing that there is will do. */
static Cell cell_for(const Evening *evening, const MissionGoal *goal, const int16_t *costs, Random *random)
{
    const Country *country = &evening->country;
    Cell wanted = ground_place(country, goal->across, goal->down), best = NO_CELL;
    int least = INT32_MAX;
    for (Cell cell = 0; cell != NO_CELL; cell = grid_next(&country->map, cell)) {
        Land land = land_at(country, cell);
        int cost = 2 * square_distance(cell, wanted) + (is_wanted(land, goal->on) ? 0 : WRONG_GROUND) +
                   (land == LAND_OPEN || land == LAND_MARSH ? BARE_GROUND : 0) +
                   (goal->on == ON_ROAD ? 0 : random_below(random, 4));
        if (costs[cell] != SQUARE_UNREACHABLE && !is_crowded(evening, cell, 2) && cost < least) {
            least = cost;
            best = cell;
        }
    }
    return best;
}

static bool is_named(const Evening *evening, const char *name)
{
    EACH (const NamedPlace, place, evening->objectives)
        if (strcmp(place->name, name) == 0)
            return true;
    EACH (const NamedPlace, place, evening->landmarks)
        if (strcmp(place->name, name) == 0)
            return true;
    return false;
}

/* Villages first, then crossings, hills and woods; and none so near another that their names would run together. */
static void name_landmarks(Evening *evening, const Node *period)
{
    static const Land worthy[] = {LAND_VILLAGE, LAND_BRIDGE, LAND_FORD, LAND_HILL, LAND_WOODS};
    evening->landmarks.count = 0;
    for (int i = 0; i < COUNT_OF(worthy); i++) {
        EACH (const Site, site, evening->country.sites) {
            const char *name = name_for(evening, period, site->cell);
            bool room = site->land == worthy[i] && evening->landmarks.count < MOST_NAMED && !is_named(evening, name) &&
                        !is_crowded(evening, site->cell, site->land == LAND_VILLAGE ? 1 : 3);
            EACH (const NamedPlace, other, evening->landmarks)
                room &= square_distance(other->cell, site->cell) > 2;
            if (room)
                evening->landmarks.at[evening->landmarks.count++] = (NamedPlace){name, site->cell};
        }
    }
}

/* For the first of the mission's places that has a name of its own, or else for any. */
static const char *name_battle(const Evening *evening, const Node *period)
{
    int number = 0;
    EACH (const MissionGoal, goal, evening->mission->objectives) {
        if (!goal->counts && goal->on == ON_VILLAGE && evening->landmarks.count > 0 &&
            land_at(&evening->country, evening->landmarks.at[0].cell) == LAND_VILLAGE)
            return evening->landmarks.at[0].name;
        if (goal->counts && goal->on != ON_ROAD && name_matches(goal->called.key, "usual"))
            return evening->objectives.at[number].name;
        number += goal->counts;
    }
    return evening->landmarks.count > 0 ? evening->landmarks.at[0].name
                                        : name_for(evening, period, evening->objectives.at[0].cell);
}

static Cell open_cell_in_row(const Evening *evening, int row)
{
    const Grid *map = &evening->country.map;
    for (int step = 0; step < map->columns; step++) {
        Cell cell = cell_at(map->columns / 2 + (step % 2 ? -(step + 1) / 2 : step / 2), row);
        if (grid_has(map, cell) && land_at(&evening->country, cell) <= LAND_ROAD)
            return cell;
    }
    return cell_at(0, row);
}

/* Even those who keep out of bad ground must be able to get from one edge to the other. */
bool places_dice(Evening *evening)
{
    const Node *period = period_of_names(evening);
    Random random = random_stream((uint64_t)evening->recipe.seeds[PART_OBJECTIVES], 0);
    Cell south = open_cell_in_row(evening, evening->country.map.rows - 1);
    int16_t costs[GRID_CELLS];
    places_measure(evening, FOOTING_PLAIN, south, costs);
    if (costs[open_cell_in_row(evening, 0)] == SQUARE_UNREACHABLE)
        return false;
    places_measure(evening, usual_footing(evening), south, costs);
    evening->objectives.count = evening->landmarks.count = 0;
    EACH (const MissionGoal, goal, evening->mission->objectives) {
        Cell cell = goal->counts ? cell_for(evening, goal, costs, &random) : NO_CELL;
        if (!goal->counts)
            continue;
        if (cell == NO_CELL)
            return false;
        const char *name =
            name_matches(goal->called.key, "usual") ? name_for(evening, period, cell) : goal->called.text;
        if (is_named(evening, name))
            name = arena_format(evening->arena, "%s %d", name, evening->objectives.count + 1);
        evening->objectives.at[evening->objectives.count++] = (NamedPlace){name, cell};
    }
    name_landmarks(evening, period);
    evening->place = name_battle(evening, period);
    return true;
}
